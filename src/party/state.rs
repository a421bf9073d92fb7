//! A party's state, and what can be asked of it.

use std::collections::BTreeMap;
use std::mem::replace;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::timers::ActivityTimers;
use super::{Caller, Ending, Lobby, PartyAction, PartyEvent, Pause, Refusal, Setup};
use crate::games::{Context, Game, GameKind, Rules, SecretInPlay, SetupRules};
use crate::ids::{ChannelId, GameId, PlayerId, UserId};
use crate::language::Language;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    id: GameId,
    pub(super) starter: PlayerId,
    pub(super) names: BTreeMap<UserId, String>,
    /// Kept once the game has begun, for the rematch.
    pub(super) lobby: Lobby,
    pub(super) stage: Stage,
    #[serde(rename = "vigil")]
    pub(super) timers: ActivityTimers,
    /// The `/start` that found this game asleep, in case its caller chooses to replace it.
    pub(super) proposal: Option<Setup>,
    /// How many people have been forgotten, which numbers the next.
    #[serde(default)]
    pub(super) forgotten: u32,
    /// When each player who was kicked may come back.
    #[serde(default)]
    pub(super) kicked: BTreeMap<PlayerId, Moment>,
    #[serde(default)]
    pub(super) history: History,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) call: Option<ChannelId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    /// Includes a game that has been won, whose result can still be corrected.
    Playing {
        game: Game,
        pause: Option<Pause>,
    },
    Ended,
}

impl Party {
    /// What `/start` makes: a lobby, or a game under way if it is one that has no lobby.
    pub fn start(
        id: GameId,
        caller: &Caller,
        setup: Setup,
        context: &mut Context<'_>,
    ) -> Result<(Self, PartyEvent), Refusal> {
        let mut party = Self::open(id, caller, setup, context.now)?;
        if !party.is_open_to_all() {
            return Ok((party, PartyEvent::Opened));
        }
        party.act(caller, PartyAction::Begin, context)?;
        Ok((party, PartyEvent::Began))
    }

    /// A lobby with its caller seated.
    pub fn open(id: GameId, caller: &Caller, setup: Setup, now: Moment) -> Result<Self, Refusal> {
        let mut lobby = Lobby::new(setup);
        lobby.join(caller.player(), None)?;
        Ok(Self::in_lobby(id, caller, lobby, now))
    }

    pub(super) fn in_lobby(id: GameId, starter: &Caller, lobby: Lobby, now: Moment) -> Self {
        let names = [(starter.id, starter.name.clone())].into();
        Self {
            id,
            starter: starter.player(),
            names,
            lobby,
            stage: Stage::Lobby,
            timers: ActivityTimers::new(now),
            proposal: None,
            forgotten: 0,
            kicked: BTreeMap::new(),
            history: History::default(),
            call: None,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn starter(&self) -> PlayerId {
        self.starter
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// A game that was saved without a language is English.
    pub fn language(&self) -> Language {
        self.lobby.setup().language.unwrap_or_default()
    }

    pub fn kind(&self) -> GameKind {
        self.lobby.setup().game.kind()
    }

    /// Whether the game has no lobby and no seats.
    pub fn is_open_to_all(&self) -> bool {
        self.lobby.setup().game.is_open_to_all()
    }

    /// Whether the lobby and the game agree. A saved party that fails is not loaded.
    pub fn is_valid(&self) -> bool {
        self.game().is_none_or(|game| game.kind() == self.kind())
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn name(&self, player: PlayerId) -> Option<&str> {
        self.names.get(&player.user()?).map(String::as_str)
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Playing { game, .. } => Some(game),
            Stage::Lobby | Stage::Ended => None,
        }
    }

    pub fn secret(&self) -> Option<SecretInPlay<'_>> {
        self.game()?.secret()
    }

    /// The game, unless it is paused.
    pub(super) fn running_game(&self) -> Option<&Game> {
        self.game().filter(|_| self.pause().is_none())
    }

    pub fn pause(&self) -> Option<Pause> {
        match self.stage {
            Stage::Playing { pause, .. } => pause,
            Stage::Lobby | Stage::Ended => None,
        }
    }

    /// Leaves out computers, as does [`Self::awaited`].
    pub fn players(&self) -> Vec<PlayerId> {
        match &self.stage {
            Stage::Lobby => self.lobby.people(),
            Stage::Playing { game, .. } => people(game.players()),
            Stage::Ended => vec![],
        }
    }

    pub fn awaited(&self) -> Vec<PlayerId> {
        people(self.running_game().map(Game::awaited).unwrap_or_default())
    }

    /// Whether the channel is free for another game.
    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Ended || self.game().is_some_and(Game::is_over)
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<PartyEvent> {
        self.lobby = self.lobby_as_left();
        let was_lobby = replace(&mut self.stage, Stage::Ended) == Stage::Lobby;
        was_lobby
            .then_some(PartyEvent::LobbyClosed)
            .into_iter()
            .chain([PartyEvent::Ended(ending)])
            .collect()
    }

    pub(super) fn lobby_as_left(&self) -> Lobby {
        self.game().map_or_else(|| self.lobby.clone(), |game| self.lobby.after(game))
    }
}

fn people(mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    players.retain(|player| !player.is_computer());
    players
}
