//! Answers that need no game to look at.

use std::time::Duration;

use super::controls::{button, rows};
use super::game;
use super::text::{clip, escape, list, seconds};
use crate::games::GameKind;
use crate::ids::ChannelId;
use crate::protocol::{ChannelInfo, Delivery, Message, Mistake, Permission, Press, Tone};

pub const NO_GAME: &str = "There's no game here. `/start` opens one.";
pub const OLD_GAME: &str = "That button is from an earlier game. `/board` shows what's on now, and `/start` opens a new one.";
pub const NOT_IN_DM: &str = "That only works in a server's channel. Try it there!";
pub const BUSY: &str = "I'm swamped in this channel, and didn't take that. Try again in a moment.";
pub const CANNOT_SAVE: &str = "⚠️ I can't save just now, so that didn't count. Try again in a moment, and tell whoever hosts me if it goes on.";
pub const STALLED: &str = "⚠️ I can't save just now, so play is on hold. I'll keep trying.";
pub const BROKE: &str = "Something went wrong on my side, and that didn't count. Please try again.";
pub const SET_ASIDE: &str = "⚠️ I couldn't read the game saved for this channel, so I've set it aside for my host. `/start` opens a new one.";
pub const NOT_DESCRIBING: &str = "Hello! I pass on clues from here only while you're describing. To play, use `/start` or `/join` in a server's channel; `/rules` explains the rest.";
pub const WHICH_GAME: &str = "You're describing in more than one channel, so I didn't pass that on. Send it as a **reply** to the entry it's for.";
pub const GOING_OFFLINE: &str =
    "🔌 I have to go offline. Nothing is lost: I'll call you when I'm back.";
pub const NOT_FORGOTTEN: &str =
    "⚠️ I couldn't finish erasing your records. Please use `/forget-me` again in a moment.";
pub const FORGOTTEN: &str = "Done: I've forgotten you. You're welcome back any time.";

pub fn rules(kind: GameKind) -> Message {
    let other = match kind {
        GameKind::Describe => GameKind::Around,
        GameKind::Around => GameKind::Describe,
    };
    let other = button(
        &format!("Rules of {}", game::title(other)),
        Tone::Plain,
        &Press::Rules(other),
        None,
    );
    Message { rows: rows([other]), ..game::rules(kind).into() }
}

pub fn mistake(mistake: &Mistake) -> Message {
    match mistake {
        Mistake::Unknown => "I don't know that one. `/rules` explains how to play.".into(),
        Mistake::Missing(option) => {
            format!("That needs its `{option}` option. Add it and try again.").into()
        }
        Mistake::Invalid { option, why } => {
            format!("That `{option}` won't do: {}.", escape(&clip(why, 300))).into()
        }
    }
}

pub fn cards(delivery: Delivery) -> Message {
    match delivery {
        Delivery::Dm => "Your secret entries come by DM. `/cards here` puts them in the game's channel instead, for your eyes only.".into(),
        Delivery::Here => "Your secret entries appear in the game's channel, for your eyes only. `/cards dm` sends them by DM instead.".into(),
    }
}

pub fn confirm_forgetting() -> Message {
    let text = "This erases your records and preferences on every server, and takes you out of any game you're in. \
        Decks you made stay with their servers, without your name. It can't be undone.";
    Message {
        rows: rows([button("Yes, forget me", Tone::Danger, &Press::ForgetMe, None)]),
        ..text.into()
    }
}

/// The answer to `/start`, with anything about the channel that will spoil the game.
pub fn opened(place: &ChannelInfo) -> String {
    let loss = |permission| match permission {
        Permission::AttachFiles => "show the board",
        Permission::AddReactions => "mark right guesses",
        _ => "mark right guesses or catch up after an outage",
    };
    let gaps = place.missing.iter().map(|&gap| {
        format!("⚠️ Without the **{}** permission here I can't {}.", permission(gap), loss(gap))
    });
    let fix = (!place.missing.is_empty()).then(|| GRANT.to_owned());
    let lines =
        ["Your lobby is open, and you're in it.".to_owned()].into_iter().chain(gaps).chain(fix);
    lines.chain(place.slowmode.map(slowmode)).collect::<Vec<_>>().join("\n")
}

const GRANT: &str = "A server manager can allow it under Edit Channel → Permissions.";

fn slowmode(gap: Duration) -> String {
    format!(
        "⚠️ Slowmode here allows each player one guess every {}. Turn it off under Edit Channel, or play in another channel.",
        seconds(gap)
    )
}

pub fn cannot_play(missing: impl Iterator<Item = Permission>) -> Message {
    format!(
        "I can't run a game here without {}. {GRANT}",
        list(missing.map(|gap| format!("**{}**", permission(gap))))
    )
    .into()
}

/// For a message whose file Discord would not take.
pub fn unattached(message: Message) -> Message {
    let excuse =
        "⚠️ I couldn't attach the file. Check that I have **Attach Files** here, and try again.";
    format!("{}\n{excuse}", clip(&message.text, Message::MAX_CHARS - excuse.len())).into()
}

pub fn muted(channel: ChannelId) -> Message {
    format!(
        "I can't post in <#{channel}>, so your game there is on hold. I need **View Channel** and **Send Messages**, and a thread must be unlocked. {GRANT} Then use `/go` there."
    )
    .into()
}

fn permission(permission: Permission) -> &'static str {
    match permission {
        Permission::ViewChannel => "View Channel",
        Permission::SendMessages => "Send Messages",
        Permission::SendInThreads => "Send Messages in Threads",
        Permission::AddReactions => "Add Reactions",
        Permission::ReadHistory => "Read Message History",
        Permission::AttachFiles => "Attach Files",
    }
}
