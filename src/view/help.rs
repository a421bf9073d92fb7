//! What Parlour is and what to do now: for `/help`, a mention of the bot, and a stray DM.

use super::controls::{button, rows};
use super::text::clip;
use super::{Narrator, game, lobby};
use crate::games::GameKind;
use crate::ids::{ChannelId, PlayerId, UserId};
use crate::language::Language;
use crate::party::Stage;
use crate::protocol::{Message, Press, Row, Tone};
use crate::wording::say;

/// Leaves room in a message for what goes round the advice.
const LONGEST_ADVICE: usize = 1000;

/// What one person should do about one channel's lobby or game. Anybody may read it.
#[derive(Debug)]
pub struct Advice {
    pub is_seated: bool,
    language: Language,
    channel: ChannelId,
    game: GameKind,
    text: String,
    /// The controls, if play is waiting for this person to use one.
    rows: Vec<Row>,
}

impl Narrator<'_> {
    /// `None` once the channel is free for another game.
    pub fn advice(self, player: PlayerId) -> Option<Advice> {
        let Self { language, channel, party, .. } = self;
        let is_seated = party.players().contains(&player);
        let may_play = is_seated || party.is_open_to_all();
        let text = match party.stage() {
            Stage::Ended => return None,
            Stage::Playing { .. } if party.is_finished() => return None,
            _ if !may_play => {
                say!(language, "help-not-seated", game = game::title(language, party.kind()))
            }
            Stage::Lobby => match party.lobby().unready() {
                Some(why) => lobby::unready(self, why),
                None => say!(language, "help-lobby-ready"),
            },
            Stage::Playing { pause: Some(_), .. } => say!(language, "help-paused"),
            Stage::Playing { game, .. } => game::advice(self, game, player),
        };
        let is_called = party.awaited().contains(&player) || may_play && party.pause().is_some();
        let prompt = party.game().filter(|_| is_called).map(|game| self.prompt(game));
        let (text, rows) = (clip(&text, LONGEST_ADVICE), prompt.unwrap_or_default().rows);
        Some(Advice { is_seated, language, channel, game: party.kind(), text, rows })
    }
}

impl Advice {
    /// For a reader who is not looking at the game's channel.
    pub fn for_dm(self) -> Self {
        let (language, channel) = (self.language, format!("<#{}>", self.channel));
        let game = game::title(language, self.game);
        let place = say!(language, "help-playing-in", game = game, channel = channel);
        Self { text: format!("{place} {}", self.text), ..self }
    }
}

/// `language` serves if there is no game to take one from.
pub fn help(language: Language, advice: Option<Advice>) -> Message {
    let language = advice.as_ref().map_or(language, |advice| advice.language);
    let games = GameKind::ALL.iter().map(|&kind| format!("- {}", game::blurb(language, kind)));
    let mut lines = vec![say!(language, "help-about")];
    lines.extend(games);
    lines.push(say!(language, "help-how-to-start"));
    lines.extend(
        advice.as_ref().map(|it| format!("\n{}", say!(language, "help-now", advice = &it.text))),
    );

    let rules = GameKind::ALL.iter().map(|&kind| {
        let label = say!(language, "service-other-rules", game = game::title(language, kind));
        button(&label, Tone::Plain, &Press::Rules(kind), None)
    });
    let controls = advice.map(|advice| advice.rows).filter(|rows| !rows.is_empty());
    Message { rows: controls.unwrap_or_else(|| rows(rules)), ..lines.join("\n").into() }
}

/// The whole channel reads this, so it is short. It notifies nobody.
pub fn answer_mention(language: Language, person: UserId, advice: Option<Advice>) -> Message {
    let (language, advice, rows) = match advice {
        Some(Advice { language, text, rows, .. }) => (language, text, rows),
        None => (language, say!(language, "service-no-game"), vec![]),
    };
    let text = say!(language, "help-mention", player = format!("<@{person}>"), advice = advice);
    Message { rows, ..text.into() }
}

pub fn answer_dm(language: Language, advice: Option<Advice>) -> Message {
    match advice {
        Some(Advice { text, rows, .. }) => Message { rows, ..text.into() },
        None => say!(language, "help-stranger").into(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::narrator;
    use crate::config::Mode;
    use crate::games::GameKind;
    use crate::ids::person;
    use crate::party::PartyAction;
    use crate::party::tests::Group;

    /// Each case is a player, words in their advice, and whether it comes with controls.
    #[track_caller]
    fn assert_advises(group: &Group, cases: &[(u64, &str, bool)]) {
        for &(player, words, has_controls) in cases {
            let advice = narrator(group).advice(person(player)).unwrap();
            assert!(advice.text.contains(words), "{player}: {advice:?}");
            assert_eq!(!advice.rows.is_empty(), has_controls, "{player}: {advice:?}");
        }
    }

    #[test]
    fn advice_follows_a_game_of_describe_from_its_lobby_to_its_end() {
        let mut group = Group::gather(GameKind::Describe, Mode::Teams, 4);
        assert_advises(&group, &[(2, "**Begin**", false), (9, "`/join`", false)]);
        group.act(1, PartyAction::Begin).unwrap();
        assert_advises(&group, &[(1, "**Go**", true), (2, "waiting for **Player1**", false)]);
        group.act(1, PartyAction::Go).unwrap();
        group.deliver();
        assert_advises(
            &group,
            &[(1, "You're describing", true), (3, "You're guessing", false), (2, "`/foul`", false)],
        );
        group.act(2, PartyAction::Pause).unwrap();
        assert_advises(&group, &[(4, "paused", true), (9, "`/join`", false)]);
        group.act(1, PartyAction::End).unwrap();
        assert!(narrator(&group).advice(person(1)).is_none());
    }

    #[test]
    fn a_racer_is_told_to_roll_to_wait_or_to_come_back() {
        let mut group = Group::begun(GameKind::Around, Mode::Teams, 2);
        assert_advises(&group, &[(1, "**Roll**", true), (2, "up to **Player1**", false)]);
        group.wait(crate::party::tests::secs(76));
        assert_advises(&group, &[(1, "marked as away", false)]);
    }
}
