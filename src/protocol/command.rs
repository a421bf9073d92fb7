//! What a person asks for, by slash command, button or form alike.

use serde::Deserialize;

use super::slash::ParamKind;
use crate::config::{DeckName, Preferences};
use crate::deck::Category;
use crate::games::{Game, GameKind, Rules};
use crate::ids::{AnswerId, RemovedDeckId, UserId};
use crate::language::Language;
use crate::party::{PartyAction, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Table(TableCommand),
    /// Without a delivery, asks which is in force.
    Cards(Option<Delivery>),
    /// Whether the caller agrees to be heard in a call. Without an answer, asks which is in force.
    Listen(Option<bool>),
    Deck(DeckCommand),
    /// Lists the answers that the server accepts, from this one of them on.
    Answers {
        from: usize,
    },
    RemoveAnswer(AnswerId),
    /// With no changes and no reset, only shows them.
    Settings {
        changes: Preferences,
        language: Option<Language>,
        reset: bool,
    },
    Stats(Option<UserId>),
    Leaderboard,
    Help,
    ForgetMe {
        confirmed: bool,
    },
    /// Asks for deck names to complete what has been typed.
    Suggest {
        typed: String,
        to_play: bool,
    },
    /// A command that could not be read is owed an answer too.
    Mistaken(Mistake),
}

/// A command about the game in one channel.
#[derive(Clone, Debug, PartialEq)]
pub enum TableCommand {
    Start(Setup),
    /// Puts the lobby that `/start` proposed in place of a sleeping game.
    Replace,
    Rematch,
    /// Opens a lobby with the last game's players and options.
    Reopen,
    /// Shows the options that the lobby has no room for.
    Options,
    /// Asks the caller whether they mean it, and changes nothing.
    Ask(PartyAction),
    Do(PartyAction),
    Board,
    Rules(Option<GameKind>),
    ShowEntry,
    ListenInCall,
    StopListening,
    /// Stands in for the second half of a double tap, which is refused in the game's language.
    DoubleTap,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeckCommand {
    Import {
        name: DeckName,
        file: Upload,
        /// `None` for the server's.
        language: Option<Language>,
    },
    OpenForm {
        name: DeckName,
        category: Option<Category>,
    },
    Add {
        name: DeckName,
        category: Option<Category>,
        lines: String,
    },
    List,
    Export(DeckName),
    Delete(DeckName),
    SetLanguage(DeckName, Language),
    /// Puts back a deck that was replaced or deleted.
    Restore(RemovedDeckId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Upload {
    Bytes(Vec<u8>),
    /// Refused by its stated size, without being fetched.
    TooBig,
    Unavailable,
}

/// Where a person's secret entries go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Dm,
    /// The game's channel, visible to them alone.
    Here,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Unknown,
    Missing(&'static str),
    Invalid { option: &'static str, kind: ParamKind },
}

impl DeckCommand {
    /// Whether it can change the server's decks.
    pub fn is_edit(&self) -> bool {
        !matches!(self, Self::OpenForm { .. } | Self::List | Self::Export(_))
    }

    /// What was typed in a form, which a refusal must not lose.
    pub fn typed(&self) -> Option<&str> {
        match self {
            Self::Add { lines, .. } => Some(lines),
            _ => None,
        }
    }
}

impl Command {
    /// Whether it is still carried out after its sender has been told that it failed.
    pub fn counts_when_late(&self) -> bool {
        matches!(self, Self::Table(TableCommand::Do(PartyAction::Play(play))) if Game::counts_when_late(play))
    }
}

impl From<PartyAction> for Command {
    fn from(action: PartyAction) -> Self {
        Self::Table(TableCommand::Do(action))
    }
}
