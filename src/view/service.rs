//! Answers that need no game to look at.

use super::controls::{button, rows};
use super::game;
use super::text::{clip, length, list, seconds};
use crate::config::DeckName;
use crate::games::GameKind;
use crate::ids::ChannelId;
use crate::language::Language;
use crate::protocol::slash::ParamKind;
use crate::protocol::{ChannelInfo, Delivery, Message, Mistake, Permission, Press, Tone};
use crate::wording::say;

pub fn no_game(language: Language) -> String {
    say!(language, "service-no-game")
}

pub fn old_game(language: Language) -> String {
    say!(language, "service-old-game")
}

pub fn not_in_dm(language: Language) -> String {
    say!(language, "service-not-in-dm")
}

pub fn double_tap(language: Language) -> String {
    say!(language, "service-double-tap")
}

pub fn busy(language: Language) -> String {
    say!(language, "service-busy")
}

pub fn cannot_save(language: Language) -> String {
    say!(language, "service-cannot-save")
}

pub fn stalled(language: Language) -> String {
    say!(language, "service-stalled")
}

pub fn broke(language: Language) -> String {
    say!(language, "service-broke")
}

pub fn set_aside(language: Language) -> String {
    say!(language, "service-set-aside")
}

pub fn which_game(language: Language) -> String {
    say!(language, "service-which-game")
}

pub fn going_offline(language: Language) -> String {
    say!(language, "service-going-offline")
}

pub fn not_forgotten(language: Language) -> String {
    say!(language, "service-not-forgotten")
}

pub fn forgotten(language: Language) -> String {
    say!(language, "service-forgotten")
}

pub fn rules(language: Language, kind: GameKind) -> Message {
    let others = GameKind::ALL.iter().filter(|&&other| other != kind).map(|&other| {
        let label = say!(language, "service-other-rules", game = game::title(language, other));
        button(&label, Tone::Plain, &Press::Rules(other), None)
    });
    Message { rows: rows(others), ..game::rules(language, kind).into() }
}

pub fn mistake(language: Language, mistake: &Mistake) -> Message {
    Message::from(match mistake {
        Mistake::Unknown => say!(language, "service-unknown-command"),
        Mistake::Missing(option) => say!(language, "service-option-missing", option = *option),
        Mistake::Invalid { option, kind } => invalid_option(language, option, *kind),
    })
}

/// Discord's app checks every kind of option but a deck's name, so the rest are seldom seen.
fn invalid_option(language: Language, option: &str, kind: ParamKind) -> String {
    let longest = DeckName::MAX_CHARS;
    match kind {
        ParamKind::Deck { to_play: true } => say!(language, "service-bad-deck", most = longest),
        ParamKind::Deck { to_play: false } => {
            say!(language, "service-bad-deck-name", most = longest)
        }
        ParamKind::Number((least, most)) => {
            say!(language, "service-bad-number", option = option, least = least, most = most)
        }
        ParamKind::OneOf(_) | ParamKind::Flag | ParamKind::Person | ParamKind::File => {
            say!(language, "service-bad-option", option = option)
        }
    }
}

pub fn cards(language: Language, delivery: Delivery) -> Message {
    Message::from(match delivery {
        Delivery::Dm => say!(language, "service-cards-by-dm"),
        Delivery::Here => say!(language, "service-cards-here"),
    })
}

pub fn confirm_forgetting(language: Language) -> Message {
    let label = say!(language, "service-forget-me-button");
    Message {
        rows: rows([button(&label, Tone::Danger, &Press::ForgetMe, None)]),
        ..say!(language, "service-confirm-forgetting").into()
    }
}

/// Anything about the channel that will spoil a game, a line for each.
pub(super) fn warnings(language: Language, channel: &ChannelInfo) -> Vec<String> {
    let mut lines: Vec<_> = channel.missing.iter().map(|&it| lacking(language, it)).collect();
    if !channel.missing.is_empty() {
        lines.push(say!(language, "service-how-to-grant"));
    }
    if let Some(gap) = channel.slowmode {
        lines.push(say!(language, "service-slowmode", time = seconds(language, gap)));
    }
    lines
}

fn lacking(language: Language, missing: Permission) -> String {
    let name = permission(language, missing);
    match missing {
        Permission::AttachFiles => say!(language, "service-lacks-files", permission = name),
        Permission::AddReactions => say!(language, "service-lacks-reactions", permission = name),
        Permission::Connect => say!(language, "service-lacks-connect", permission = name),
        _ => say!(language, "service-lacks-history", permission = name),
    }
}

pub fn cannot_play(language: Language, missing: impl Iterator<Item = Permission>) -> Message {
    let missing: Vec<_> = missing.collect();
    if missing.contains(&Permission::ViewPrivateThread) {
        return say!(language, "service-private-thread").into();
    }
    let names = missing.into_iter().map(|missing| format!("**{}**", permission(language, missing)));
    say!(language, "service-cannot-play", permissions = list(language, names)).into()
}

/// For a message whose file Discord would not take.
pub fn unattached(language: Language, message: Message) -> Message {
    let excuse = format!("\n{}", say!(language, "service-unattached"));
    (clip(&message.text, Message::MAX_CHARS.saturating_sub(length(&excuse))) + &excuse).into()
}

pub fn muted(language: Language, channel: ChannelId) -> Message {
    say!(language, "service-muted", channel = format!("<#{channel}>")).into()
}

fn permission(language: Language, permission: Permission) -> String {
    match permission {
        Permission::ViewChannel | Permission::ViewPrivateThread => {
            say!(language, "permission-view-channel")
        }
        Permission::SendMessages => say!(language, "permission-send-messages"),
        Permission::SendInThreads => say!(language, "permission-send-in-threads"),
        Permission::AddReactions => say!(language, "permission-add-reactions"),
        Permission::ReadHistory => say!(language, "permission-read-history"),
        Permission::AttachFiles => say!(language, "permission-attach-files"),
        Permission::Connect => say!(language, "permission-connect"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::protocol::Command;
    use crate::protocol::slash::{self, Args};

    #[test]
    fn a_bad_option_is_explained_wholly_in_the_games_language() {
        for (name, values, words) in [
            ("start", json!({"seconds": 4}), "`seconds` braucht eine ganze Zahl von 5 bis 300."),
            ("start", json!({"deck": "witze + filme"}), "etwa `witze + standard`."),
            ("deck add", json!({"name": "a+b"}), "Der Name eines Decks hat 1 bis 32 Zeichen"),
            ("join", json!({"team": "pink"}), "Wähl einen der Werte"),
        ] {
            let args = Args { values: serde_json::from_value(values).unwrap(), file: None };
            let Command::Mistaken(made) = slash::parse(name, args) else { panic!("/{name}") };
            let text = mistake(Language::German, &made).text;
            assert!(text.contains(words), "{text}");
        }
    }
}
