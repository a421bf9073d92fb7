//! A party's state, and what time alone does to it.

use std::collections::BTreeMap;
use std::mem::replace;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::timers::ActivityTimers;
use super::{Caller, Ending, Halt, Lobby, PartyAction, PartyEvent, Pause, Refusal, Setup};
use crate::games::{Action, Context, Game, GameKind, Rules, SecretInPlay, SetupRules};
use crate::ids::{ChannelId, GameId, PlayerId, UserId};
use crate::language::Language;
use crate::said::Said;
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
    proposal: Option<Setup>,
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

    fn in_lobby(id: GameId, starter: &Caller, lobby: Lobby, now: Moment) -> Self {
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

    /// Becomes a new game with the same people and options: begun, or back in the lobby if they no
    /// longer make one.
    pub fn rematch(
        &mut self,
        id: GameId,
        caller: &Caller,
        context: &mut Context<'_>,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        if self.is_open_to_all() && self.is_finished() {
            return Ok(vec![self.start_over(id, caller, self.lobby.setup().clone(), context)?]);
        }
        let opened = self.reopen(id, caller, context.now)?;
        let has_begun = self.act(caller, PartyAction::Begin, context).is_ok();
        Ok(if has_begun { vec![PartyEvent::Began] } else { opened })
    }

    /// Becomes a new lobby, with the same people seated and the same options.
    pub fn reopen(
        &mut self,
        id: GameId,
        caller: &Caller,
        now: Moment,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        if !self.is_finished() {
            return Err(Refusal::AlreadyBegun);
        }
        let mut lobby = self.lobby_as_left();
        if !lobby.people().contains(&caller.player()) {
            return Err(Refusal::NotSeated);
        }
        for forgotten in lobby.people().into_iter().filter(|player| player.is_forgotten()) {
            lobby.leave(forgotten);
        }
        let mut names = std::mem::take(&mut self.names);
        names.retain(|&user, _| lobby.people().contains(&PlayerId::Person(user)));
        let kicked = std::mem::take(&mut self.kicked);
        let earlier =
            replace(self, Self { names, kicked, ..Self::in_lobby(id, caller, lobby, now) });
        self.follow(&earlier, now);
        self.call = earlier.call;
        Ok(vec![PartyEvent::Opened])
    }

    /// Keeps a `/start` that found this game asleep, for [`Self::replace`].
    pub fn propose(&mut self, setup: Setup) {
        if self.pause() == Some(Pause::Asleep) {
            self.proposal = Some(setup);
        }
    }

    /// Gives up a sleeping game for the one that `/start` proposed. Anybody may.
    pub fn replace(
        &mut self,
        id: GameId,
        caller: &Caller,
        context: &mut Context<'_>,
    ) -> Result<Vec<PartyEvent>, Refusal> {
        let setup = self.proposal().cloned().ok_or(Refusal::AlreadyBegun)?;
        let event = self.start_over(id, caller, setup, context)?;
        Ok(vec![PartyEvent::Replaced { by: caller.player() }, event])
    }

    fn start_over(
        &mut self,
        id: GameId,
        caller: &Caller,
        setup: Setup,
        context: &mut Context<'_>,
    ) -> Result<PartyEvent, Refusal> {
        let (mut next, event) = Self::start(id, caller, setup, context)?;
        next.follow(self, context.now);
        *self = next;
        Ok(event)
    }

    /// What [`Self::replace`] would start.
    pub fn proposal(&self) -> Option<&Setup> {
        self.proposal.as_ref().filter(|_| self.pause() == Some(Pause::Asleep))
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

    /// Whether a restart must take the game up without waiting for a player to ask.
    pub fn needs_waking(&self) -> bool {
        self.running_game().is_some_and(Game::is_in_motion)
            || self.call().is_some()
            || !self.computer_views().is_empty()
    }

    /// When the party next needs [`Self::wake`]. A sleeping or finished one needs nothing.
    pub fn deadline(&self) -> Option<Moment> {
        let game = self.running_game().and_then(Game::deadline);
        [game, self.nudge_at(), self.offer_skip_at(), self.idle_at()].into_iter().flatten().min()
    }

    /// The moment up to which everything must have been heard before [`Self::wake`] acts on it.
    /// Falling asleep counts while the game is listening, since it would lose a missed answer.
    pub fn must_hear_until(&self) -> Option<Moment> {
        let game = self.running_game()?;
        let asleep_at = game.listening_since().and(self.idle_at());
        game.must_hear_until().into_iter().chain(asleep_at).min()
    }

    /// Does whatever is due. It is harmless before the deadline.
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
            // A game without seats is nobody's to come back to, so `/start` may replace it at once.
            let cause = if self.is_open_to_all() { Pause::Asleep } else { Pause::Deserted };
            events.extend(self.suspend(cause, context));
        }
        if self.nudge_at().is_some_and(|nudge_at| now >= nudge_at) {
            self.timers.note_nudge();
            events.push(PartyEvent::Nudged);
        }
        if self.offer_skip_at().is_some_and(|offer_at| now >= offer_at) {
            self.timers.note_skip_offer();
            events.push(PartyEvent::SkipOffered);
        }
        events
    }

    /// Play stopped at `since` through nobody's fault, and nobody's time counts from before now.
    pub fn halt(
        &mut self,
        cause: Halt,
        since: Moment,
        missed: Vec<Said>,
        context: &mut Context<'_>,
    ) -> Vec<PartyEvent> {
        if self.pause().is_some() || self.is_finished() {
            return vec![];
        }
        let halt = Action::Halt { since, missed: missed.clone() };
        let mut events = self.drive(halt, context).unwrap_or_default();
        missed.iter().for_each(|said| self.learn_name(said));
        if !events.is_empty() {
            events.insert(0, PartyEvent::Halted(cause));
        }
        events
    }

    /// Takes up a game that was last saved at `since`. One that has been idle meanwhile falls
    /// asleep without a word, since nobody is there to read it.
    pub fn restart(&mut self, since: Moment, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let events = self.halt(Halt::Restart, since, vec![], context);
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
        let halted = match cause {
            Pause::By(by) => self.with_game(context.now, |game| Ok(game.pause(by, context))),
            _ => self.drive(Action::halt(context.stamped), context),
        };
        let halted = halted.unwrap_or_default();
        match &mut self.stage {
            Stage::Playing { game, pause } if !game.is_over() => *pause = Some(cause),
            _ => return halted,
        }
        [vec![PartyEvent::Paused(cause)], halted].concat()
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

    fn lobby_as_left(&self) -> Lobby {
        self.game().map_or_else(|| self.lobby.clone(), |game| self.lobby.after(game))
    }

    /// The game, if it waits for somebody with no timer running.
    fn waiting_game(&self) -> Option<&Game> {
        self.running_game().filter(|game| !self.awaited().is_empty() && game.countdown().is_none())
    }

    fn nudge_at(&self) -> Option<Moment> {
        self.waiting_game().and(self.timers.nudge_at())
    }

    /// Skip is offered once it would work for any player.
    fn offer_skip_at(&self) -> Option<Moment> {
        let game = self.waiting_game().filter(|game| game.can_skip())?;
        let is_safe = !game.players().into_iter().any(|player| game.may_interrupt_rivals(player));
        self.timers.offer_skip_at().filter(|_| is_safe)
    }

    fn idle_at(&self) -> Option<Moment> {
        (!self.is_finished() && self.pause() != Some(Pause::Asleep)).then(|| self.timers.idle_at())
    }
}

fn people(mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    players.retain(|player| !player.is_computer());
    players
}
