//! A party's state, and what time alone does to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::timers::ActivityTimers;
use super::{Caller, Ending, Halt, Lobby, PartyAction, PartyEvent, Pause, Refusal, Setup};
use crate::config::{Defaults, Options};
use crate::games::describe::Describe;
use crate::games::{Action, Context, Game, Rules};
use crate::ids::{GameId, UserId};
use crate::time::Moment;

/// What a party may draw on from outside.
pub struct Surroundings<'a> {
    pub context: Context<'a>,
    pub defaults: &'a Defaults,
    /// The server's best in Together with the lobby's options, for a game about to begin.
    pub best: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    id: GameId,
    pub(super) starter: UserId,
    pub(super) names: BTreeMap<UserId, String>,
    /// Kept once the game has begun, for the rematch.
    pub(super) lobby: Lobby,
    pub(super) stage: Stage,
    #[serde(rename = "vigil")]
    pub(super) timers: ActivityTimers,
    /// The `/start` that found this game asleep, in case its caller chooses to replace it.
    pub proposal: Option<Setup>,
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
    /// A lobby with its caller seated.
    pub fn open(id: GameId, caller: &Caller, setup: Setup, now: Moment) -> Result<Self, Refusal> {
        let mut lobby = Lobby::new(setup);
        lobby.join(caller.id, None)?;
        Ok(Self::gather(id, caller, lobby, now))
    }

    fn gather(id: GameId, starter: &Caller, lobby: Lobby, now: Moment) -> Self {
        let names = [(starter.id, starter.name.clone())].into();
        Self {
            id,
            starter: starter.id,
            names,
            lobby,
            stage: Stage::Lobby,
            timers: ActivityTimers::new(now),
            proposal: None,
        }
    }

    /// Becomes a new game with the same people and options: begun, or back in the lobby if they no
    /// longer make one.
    pub fn rematch(
        &mut self,
        id: GameId,
        caller: &Caller,
        surroundings: &mut Surroundings<'_>,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        if !self.is_finished() {
            return Err(Refusal::AlreadyBegun);
        }
        let mut lobby = self.lobby_as_left();
        if !lobby.people().contains(&caller.id) {
            return Err(Refusal::NotSeated);
        }
        for erased in lobby.people().into_iter().filter(|player| player.is_erased()) {
            lobby.leave(erased);
        }
        let mut names = std::mem::take(&mut self.names);
        names.retain(|person, _| lobby.people().contains(person));
        *self = Self { names, ..Self::gather(id, caller, lobby, surroundings.context.now) };
        let has_begun = self.act(caller, PartyAction::Begin, surroundings).is_ok();
        Ok(vec![if has_begun { PartyEvent::Began } else { PartyEvent::Opened }])
    }

    /// Gives up a sleeping game for the lobby that `/start` proposed. Anybody may.
    pub fn replace(
        &mut self,
        id: GameId,
        caller: &Caller,
        now: Moment,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        let setup = self.proposal.clone().filter(|_| self.pause() == Some(Pause::Asleep));
        *self = Self::open(id, caller, setup.ok_or(Refusal::AlreadyBegun)?, now)?;
        Ok(vec![PartyEvent::Replaced { by: caller.id }, PartyEvent::Opened])
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn starter(&self) -> UserId {
        self.starter
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// The options of the game that Begin or Rematch would start.
    pub fn next_options(&self, defaults: &Defaults) -> Options {
        match self.game() {
            Some(game) => self.lobby.after(game).options(defaults),
            None => self.lobby.options(defaults),
        }
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn name(&self, player: UserId) -> Option<&str> {
        self.names.get(&player).map(String::as_str)
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Playing { game, .. } => Some(game),
            Stage::Lobby | Stage::Ended => None,
        }
    }

    pub fn describe(&self) -> Option<&Describe> {
        self.game()?.describe()
    }

    pub fn pause(&self) -> Option<Pause> {
        match self.stage {
            Stage::Playing { pause, .. } => pause,
            Stage::Lobby | Stage::Ended => None,
        }
    }

    pub fn players(&self) -> Vec<UserId> {
        match &self.stage {
            Stage::Lobby => self.lobby.people(),
            Stage::Playing { game, .. } => game.players(),
            Stage::Ended => vec![],
        }
    }

    pub fn awaited(&self) -> Vec<UserId> {
        match &self.stage {
            Stage::Playing { game, pause: None } => game.awaited(),
            _ => vec![],
        }
    }

    /// The channel is free for another game.
    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Ended || self.game().is_some_and(Game::is_over)
    }

    /// Play is in motion with nobody due to press anything, so a restart must take it up unasked.
    pub fn needs_waking(&self) -> bool {
        let Stage::Playing { game, pause: None } = &self.stage else { return false };
        match game.describe() {
            Some(describe) => describe.desk().is_some(),
            None => !game.is_over() && game.deadline().is_some(),
        }
    }

    /// When the party next needs [`Self::wake`]. A sleeping or finished one needs nothing.
    pub fn deadline(&self) -> Option<Moment> {
        let game = self.game().filter(|_| self.pause().is_none()).and_then(Game::deadline);
        [game, self.nudge_at(), self.idle_at()].into_iter().flatten().min()
    }

    /// When somebody runs out of time, if [`Self::wake`] will hold their silence against them.
    pub fn forfeit_at(&self) -> Option<Moment> {
        let game = self.game().filter(|_| !self.awaited().is_empty())?;
        game.describe().map_or_else(|| game.deadline(), Describe::overtime_since)
    }

    /// Harmless before the deadline.
    pub fn wake(&mut self, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let now = context.now;
        if self.idle_at().is_some_and(|idle_at| now >= idle_at) {
            return match self.stage {
                Stage::Lobby => self.end(Ending::Expired),
                _ => self.suspend(Pause::Asleep, context),
            };
        }
        if self.pause().is_some() {
            return vec![];
        }
        let mut events = self.drive(Action::Wake, context).unwrap_or_default();
        if self.game().is_some_and(|game| game.is_deserted() && !game.is_over()) {
            events.extend(self.suspend(Pause::Deserted, context));
        } else if self.nudge_at().is_some_and(|nudge_at| now >= nudge_at) {
            self.timers.note_nudge();
            events.push(PartyEvent::Nudged);
        }
        events
    }

    /// Play stopped at `since` through nobody's fault, and nobody's time counts from before now.
    pub fn halt(
        &mut self,
        cause: Halt,
        since: Moment,
        context: &mut Context<'_>,
    ) -> Vec<PartyEvent> {
        if self.pause().is_some() {
            return vec![];
        }
        let mut events = self.drive(Action::Halt { since }, context).unwrap_or_default();
        if !events.is_empty() {
            events.insert(0, PartyEvent::Halted(cause));
        }
        events.extend(self.drive(Action::Resume, context).unwrap_or_default());
        events
    }

    /// Takes up a game that was last saved at `since`. One that has been idle meanwhile drops off
    /// without a word, since nobody is there to read it.
    pub fn restart(&mut self, since: Moment, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let events = self.halt(Halt::Restart, since, context);
        if self.idle_at().is_some_and(|idle_at| context.now >= idle_at) {
            self.wake(context);
            return vec![];
        }
        events
    }

    /// Pauses a game that is under way.
    pub fn suspend(&mut self, cause: Pause, context: &mut Context<'_>) -> Vec<PartyEvent> {
        if self.is_finished() || self.pause() == Some(cause) {
            return vec![];
        }
        let halted =
            self.drive(Action::Halt { since: context.stamped }, context).unwrap_or_default();
        match &mut self.stage {
            Stage::Playing { game, pause } if !game.is_over() => *pause = Some(cause),
            _ => return halted,
        }
        [vec![PartyEvent::Paused(cause)], halted].concat()
    }

    pub(super) fn end(&mut self, ending: Ending) -> Vec<PartyEvent> {
        self.lobby = self.lobby_as_left();
        let was_lobby = std::mem::replace(&mut self.stage, Stage::Ended) == Stage::Lobby;
        was_lobby
            .then_some(PartyEvent::LobbyClosed)
            .into_iter()
            .chain([PartyEvent::Ended(ending)])
            .collect()
    }

    fn lobby_as_left(&self) -> Lobby {
        self.game().map_or_else(|| self.lobby.clone(), |game| self.lobby.after(game))
    }

    fn nudge_at(&self) -> Option<Moment> {
        let is_waiting =
            !self.awaited().is_empty() && self.game().is_some_and(|game| !game.is_racing());
        self.timers.nudge_at().filter(|_| is_waiting)
    }

    fn idle_at(&self) -> Option<Moment> {
        (!self.is_finished() && self.pause() != Some(Pause::Asleep)).then(|| self.timers.idle_at())
    }
}
