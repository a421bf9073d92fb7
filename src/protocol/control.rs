//! The IDs of buttons, menus and forms. Each carries all that it means, so it works after a restart.
//!
//! A button's is `channel.game.step:press`, with the press as JSON, and `choice:` in front if it is a
//! choice within a step. A menu's ID holds the stamp and each of its values a press.

use serde::{Deserialize, Serialize};

use super::{Command, DeckCommand, Mistake, TableCommand};
use crate::config::DeckName;
use crate::deck::Category;
use crate::games::{Game, GameKind, Rules, Step};
use crate::ids::{AnswerId, ChannelId, GameId, RemovedDeckId};
use crate::party::PartyAction;

const CHOICE: &str = "choice:";
const FORM: &str = "form:";
const RESTORE_DECK: &str = "restore-deck:";

/// The game that a control was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub channel: ChannelId,
    pub game: GameId,
    /// `None` if it lasts the whole game.
    pub step: Option<Step>,
}

/// What a control does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Replace,
    Rematch,
    Reopen,
    Options,
    Ask(PartyAction),
    ShowEntry,
    Rules(GameKind),
    Answers(usize),
    RemoveAnswer(AnswerId),
    ForgetMe,
    ListenInCall,
    StopListening,
    ListenToMe(bool),
    #[serde(untagged)]
    Do(PartyAction),
}

impl Stamp {
    fn encode(self) -> String {
        let step = self.step.map(|Step(step)| step.to_string()).unwrap_or_default();
        format!("{}.{}.{step}", self.channel, self.game)
    }

    fn decode(text: &str) -> Option<Self> {
        let mut parts = text.split('.').map(str::parse::<u64>);
        Some(Self {
            channel: ChannelId(parts.next()?.ok()?),
            game: GameId(parts.next()?.ok()?),
            step: parts.next()?.ok().and_then(|step| step.try_into().ok()).map(Step),
        })
    }

    /// `None` for a control that belongs to no game.
    pub fn of_control(id: &str) -> Option<Self> {
        Self::decode(id.trim_start_matches(CHOICE).split_once(':')?.0)
    }
}

/// The ID of a menu. `serial` tells apart the menus of one message.
pub fn menu_id(stamp: Option<Stamp>, serial: usize) -> String {
    format!("{}:{serial}", stamp.map(Stamp::encode).unwrap_or_default())
}

impl Press {
    pub fn value(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn button_id(&self, stamp: Option<Stamp>) -> String {
        let is_choice = matches!(self, Self::Do(PartyAction::Play(play)) if Game::is_choice(play));
        let prefix = if is_choice { CHOICE } else { "" };
        format!("{prefix}{}:{}", stamp.map(Stamp::encode).unwrap_or_default(), self.value())
    }
}

impl From<Press> for Command {
    fn from(press: Press) -> Self {
        match press {
            Press::Replace => Self::Table(TableCommand::Replace),
            Press::Rematch => Self::Table(TableCommand::Rematch),
            Press::Reopen => Self::Table(TableCommand::Reopen),
            Press::Options => Self::Table(TableCommand::Options),
            Press::Ask(action) => Self::Table(TableCommand::Ask(action)),
            Press::ShowEntry => Self::Table(TableCommand::ShowEntry),
            Press::Rules(game) => Self::Table(TableCommand::Rules(Some(game))),
            Press::Answers(from) => Self::Answers { from },
            Press::RemoveAnswer(id) => Self::RemoveAnswer(id),
            Press::ForgetMe => Self::ForgetMe { confirmed: true },
            Press::ListenInCall => Self::Table(TableCommand::ListenInCall),
            Press::StopListening => Self::Table(TableCommand::StopListening),
            Press::ListenToMe(agrees) => Self::Listen(Some(agrees)),
            Press::Do(action) => action.into(),
        }
    }
}

/// The ID of the form that adds entries to a deck.
pub fn form_id(name: &DeckName, category: Option<Category>) -> String {
    format!("{FORM}{}", serde_json::json!([name, category]))
}

/// The ID of the button that puts back a deck that was replaced or deleted.
pub fn restore_deck_id(removed: RemovedDeckId) -> String {
    format!("{RESTORE_DECK}{removed}")
}

/// `value` is what was picked from a menu or typed in a form.
pub fn decode(id: &str, value: Option<&str>) -> (Command, Option<Stamp>) {
    if let Some(Ok(removed)) = id.strip_prefix(RESTORE_DECK).map(str::parse) {
        return (Command::Deck(DeckCommand::Restore(RemovedDeckId(removed))), None);
    }
    let decoded = match id.strip_prefix(FORM) {
        Some(form) => serde_json::from_str(form).ok().map(|(name, category)| {
            let lines = value.unwrap_or_default().to_owned();
            (Command::Deck(DeckCommand::Add { name, category, lines }), None)
        }),
        None => id.trim_start_matches(CHOICE).split_once(':').and_then(|(stamp, press)| {
            let press: Press = serde_json::from_str(value.unwrap_or(press)).ok()?;
            Some((press.into(), Stamp::decode(stamp)))
        }),
    };
    decoded.unwrap_or((Command::Mistaken(Mistake::Unknown), None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Colour, Move, SetupChange, around, describe};
    use crate::ids::person;
    use crate::party::LobbyChange;

    fn play(play: describe::Move) -> Press {
        Press::Do(PartyAction::Play(Move::Describe(play)))
    }

    #[test]
    fn buttons_already_in_channels_keep_their_meaning() {
        let stamp = |step| Some(Stamp { channel: ChannelId(7), game: GameId(9), step });
        let arrange = |change| Press::Do(PartyAction::Arrange(change));
        let mixed = SetupChange::Describe(describe::SetupChange::Mixed(true));
        let quick_start = SetupChange::Around(around::SetupChange::QuickStart(true));
        for (id, press, stamp) in [
            (
                r#"7.9.:{"join":"red"}"#,
                Press::Do(PartyAction::Join(Some(Colour::Red))),
                stamp(None),
            ),
            (r#"7.9.:{"arrange":"shuffle"}"#, arrange(LobbyChange::Shuffle), stamp(None)),
            (r#"7.9.:{"arrange":{"first":null}}"#, arrange(LobbyChange::First(None)), stamp(None)),
            (r#"7.9.:{"arrange":{"mixed":true}}"#, arrange(LobbyChange::Game(mixed)), stamp(None)),
            (
                r#"7.9.:{"arrange":{"quick_start":true}}"#,
                arrange(LobbyChange::Game(quick_start)),
                stamp(None),
            ),
            (r#"7.9.3:"go""#, Press::Do(PartyAction::Go), stamp(Some(Step(3)))),
            (r#"7.9.:"rematch""#, Press::Rematch, stamp(None)),
            (r#":"forget_me""#, Press::ForgetMe, None),
            (
                r#"choice:7.9.0:{"play":{"describe":"forward"}}"#,
                play(describe::Move::Forward),
                stamp(Some(Step(0))),
            ),
        ] {
            assert_eq!(press.button_id(stamp), id);
            assert_eq!(decode(id, None), (press.into(), stamp));
            assert_eq!(Stamp::of_control(id), stamp);
        }
    }

    #[test]
    fn the_longest_button_fits_discords_hundred_characters() {
        let stamp = Stamp {
            channel: ChannelId(u64::MAX),
            game: GameId(9_999_999_999_999),
            step: Some(Step(99_999)),
        };
        let id =
            play(describe::Move::Transfer(person(i64::MAX.unsigned_abs()))).button_id(Some(stamp));
        assert!(id.len() <= 100, "{id}");
    }

    #[test]
    fn an_id_that_is_not_ours_is_a_mistake() {
        for id in ["", "go", "1.2.3:", "form:[", "choice:x:{}"] {
            assert_eq!(decode(id, None), (Command::Mistaken(Mistake::Unknown), None));
        }
    }
}
