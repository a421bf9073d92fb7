//! What people do at a party, and who may do it.

use std::time::Duration;

use super::timers::Activity;
use super::{Caller, Ending, Party, PartyAction, PartyEvent, Pause, Refusal, Stage};
use crate::games::{self, Action, Context, Game, Move, Rules, SecretNo, skipped_by};
use crate::ids::PlayerId;
use crate::said::Said;
use crate::time::Moment;

type Outcome = Result<Vec<PartyEvent>, Refusal>;

/// How long a player who was kicked must stay out.
const KICKED_FOR: Duration = Duration::from_secs(10 * 60);

impl Party {
    /// A refusal leaves the party as it was.
    pub fn act(
        &mut self,
        caller: &Caller,
        action: PartyAction,
        context: &mut Context<'_>,
    ) -> Outcome {
        let now = context.now;
        self.permit(caller, &action, now)?;
        let activity = self.activity_of(caller.player());
        let is_joining = matches!(action, PartyAction::Join(_));
        let events = match self.stage {
            Stage::Lobby => self.act_in_lobby(caller.player(), action, context)?,
            _ => self.act_in_game(caller.player(), action, context)?,
        };
        if is_joining || !self.names.contains_key(&caller.id) {
            self.names.insert(caller.id, caller.name.clone());
        }
        self.timers.note_action(activity, now);
        Ok(events)
    }

    fn permit(&self, caller: &Caller, action: &PartyAction, now: Moment) -> Result<(), Refusal> {
        let players = self.players();
        let kicked = self.kicked_for(caller.player(), now).map(|wait| Refusal::JustKicked { wait });
        let needs_no_seat =
            self.is_open_to_all() && *action != PartyAction::Leave && kicked.is_none();
        let is_seated = needs_no_seat || players.contains(&caller.player());
        let starter_is_about =
            players.contains(&self.starter) && !self.timers.is_starter_quiet(now);
        match action {
            PartyAction::Play(_) if self.game().is_some() && is_seated => Ok(()),
            _ if self.is_finished() => Err(Refusal::Over),
            PartyAction::Join(_) => kicked.map_or(Ok(()), Err),
            PartyAction::Kick(_) | PartyAction::End if caller.is_moderator => Ok(()),
            _ if !is_seated => Err(kicked.unwrap_or(Refusal::NotSeated)),
            PartyAction::Kick(_) | PartyAction::End
                if caller.player() != self.starter && starter_is_about =>
            {
                Err(Refusal::NotInCharge)
            }
            _ => Ok(()),
        }
    }

    /// How much longer a player who was kicked must stay out.
    pub(super) fn kicked_for(&self, player: PlayerId, at: Moment) -> Option<Duration> {
        self.kicked.get(&player).filter(|&&until| at < until).map(|until| until.since(at))
    }

    fn act_in_lobby(
        &mut self,
        by: PlayerId,
        action: PartyAction,
        context: &mut Context<'_>,
    ) -> Outcome {
        match action {
            PartyAction::Join(colour) => self.lobby.join(by, colour)?,
            PartyAction::Arrange(change) => self.lobby.change(change, context)?,
            PartyAction::Leave => return self.remove(by, by, context),
            PartyAction::Kick(user) => return self.remove(by, PlayerId::Person(user), context),
            PartyAction::End => return Ok(self.end(Ending::By(by))),
            PartyAction::Go | PartyAction::Begin => {
                self.stage = Stage::Playing { game: self.lobby.begin(context)?, pause: None };
                self.timers.restart_wait(context.now);
                self.history.note_beginning(&self.lobby.setup().game, &context.server.settings);
                return Ok(vec![PartyEvent::LobbyClosed, PartyEvent::Began]);
            }
            PartyAction::Resume | PartyAction::Play(_) | PartyAction::Pause | PartyAction::Skip => {
                return Err(Refusal::NotBegun);
            }
        }
        Ok(vec![PartyEvent::LobbyChanged])
    }

    fn act_in_game(
        &mut self,
        by: PlayerId,
        action: PartyAction,
        context: &mut Context<'_>,
    ) -> Outcome {
        let go = self.game().and_then(Game::go).map(|play| Action::Play { by, play });
        match (action, self.pause()) {
            (PartyAction::Join(colour), _) => {
                self.drive(Action::Join { player: by, colour }, context)
            }
            (PartyAction::Leave, _) => self.remove(by, by, context),
            (PartyAction::Kick(user), _) => self.remove(by, PlayerId::Person(user), context),
            (PartyAction::End, _) => Ok(self.end_game(by, context)),
            (PartyAction::Arrange(_) | PartyAction::Begin, _) => Err(Refusal::AlreadyBegun),
            (PartyAction::Resume, Some(_)) => self.resume(by, context),
            (PartyAction::Go, Some(_)) => {
                let mut events = self.resume(by, context)?;
                // From an awaited player, the one Go also starts their turn.
                events.extend(go.and_then(|go| self.drive(go, context).ok()).unwrap_or_default());
                Ok(events)
            }
            (PartyAction::Play(play), Some(_)) if !Game::is_correction(&play) => {
                Err(Refusal::Paused)
            }
            (PartyAction::Play(play), _) => self.drive(Action::Play { by, play }, context),
            (PartyAction::Pause | PartyAction::Skip, Some(_)) => Err(Refusal::Paused),
            (PartyAction::Resume, None) => Err(Refusal::NotPaused),
            (PartyAction::Go, None) => self.drive(go.ok_or(Refusal::NotPaused)?, context),
            (PartyAction::Pause, None) => {
                let halted = self.with_game(context.now, |game| game.pause(by, context))?;
                Ok(self.enter_pause(Pause::By(by), halted))
            }
            (PartyAction::Skip, None) => self.skip(by, context),
        }
    }

    fn end_game(&mut self, by: PlayerId, context: &mut Context<'_>) -> Vec<PartyEvent> {
        if let Stage::Playing { game, pause } = &mut self.stage
            && let Some(events) = game.finish_early(context)
        {
            *pause = None;
            let events = events.into_iter().map(PartyEvent::Game);
            return [PartyEvent::FinishedEarly { by }].into_iter().chain(events).collect();
        }
        self.end(Ending::By(by))
    }

    fn resume(&mut self, by: PlayerId, context: &mut Context<'_>) -> Outcome {
        let resumed = self.drive(Action::Resume, context)?;
        if let Stage::Playing { pause, .. } = &mut self.stage {
            *pause = None;
        }
        self.timers.restart_wait(context.now);
        Ok([vec![PartyEvent::Resumed { by }], resumed].concat())
    }

    fn skip(&mut self, by: PlayerId, context: &mut Context<'_>) -> Outcome {
        let players = skipped_by(by, self.awaited());
        if players.is_empty() {
            let play = self.game().and_then(Game::skip_move).ok_or(Refusal::NobodyAwaited)?;
            return self.drive(Action::Play { by, play }, context);
        }
        // A game that cannot skip says why itself, however long it has waited.
        if let Some(game) = self.game().filter(|game| game.can_skip()) {
            let wait = self.timers.interrupt_at().since(context.now);
            if game.may_interrupt_rivals(by) && !wait.is_zero() {
                return Err(Refusal::MayBePlayingAloud { wait });
            }
            let wait = self.timers.skip_at().since(context.now);
            if !wait.is_zero() {
                return Err(Refusal::TooSoonToSkip { wait });
            }
        }
        let events = self.drive(Action::Skip { by }, context)?;
        Ok([vec![PartyEvent::Skipped { by, players }], events].concat())
    }

    pub(super) fn remove(
        &mut self,
        by: PlayerId,
        player: PlayerId,
        context: &mut Context<'_>,
    ) -> Outcome {
        if !self.players().contains(&player) {
            return Err(Refusal::NotPlaying(player));
        }
        let mut events = vec![];
        if by != player {
            self.kicked.insert(player, context.now + KICKED_FOR);
            events.push(PartyEvent::Kicked { by, player });
        }
        if self.players() == [player] {
            events.extend(self.end(Ending::Emptied));
        } else if self.stage == Stage::Lobby {
            self.lobby.leave(player);
            events.push(PartyEvent::LobbyChanged);
        } else {
            events.extend((by == player).then_some(PartyEvent::Left(player)));
            events.extend(self.drive(Action::Leave(player), context)?);
        }
        Ok(events)
    }

    pub fn hear(&mut self, said: &Said, context: &mut Context<'_>) -> Vec<PartyEvent> {
        if self.kicked_for(said.author, said.at).is_some() {
            return vec![];
        }
        let is_listening = self.game().and_then(Game::listening_since).is_some();
        let activity = self.activity_of(said.author);
        let events = self.with_game(context.now, |game| Ok(game.hear(said, context)));
        if is_listening && self.players().contains(&said.author) {
            self.timers.note_talk(activity, context.now);
        }
        self.learn_name(said);
        events.unwrap_or_default()
    }

    /// Keeps the name of somebody who has become a player by speaking.
    pub(super) fn learn_name(&mut self, said: &Said) {
        if let (Some(user), Some(name)) = (said.author.user(), &said.name)
            && !self.names.contains_key(&user)
            && self.players().contains(&said.author)
        {
            self.names.insert(user, name.clone());
        }
    }

    /// The secret with this number reached one of its holders at `at`.
    pub fn secret_shown(&mut self, secret: SecretNo, at: Moment) -> Vec<PartyEvent> {
        self.with_game(at, |game| Ok(game.secret_shown(secret, at))).unwrap_or_default()
    }

    pub(super) fn drive(&mut self, action: Action<Move>, context: &mut Context<'_>) -> Outcome {
        self.with_game(context.now, |game| game.apply(action, context))
    }

    /// The wait begins again whenever the game wants something new, and its end lifts a pause.
    pub(super) fn with_game(
        &mut self,
        now: Moment,
        act: impl FnOnce(&mut Game) -> Result<Vec<games::Event>, games::Refusal>,
    ) -> Outcome {
        let Stage::Playing { game, pause } = &mut self.stage else { return Err(Refusal::NotBegun) };
        let wanted = |game: &Game| (game.step(), game.awaited(), game.countdown().is_some());
        let before = wanted(game);
        let events = act(game).map_err(Refusal::Game)?;
        if game.is_over() {
            *pause = None;
        }
        if wanted(game) != before {
            self.timers.restart_wait(now);
        }
        Ok(events.into_iter().map(PartyEvent::Game).collect())
    }

    fn activity_of(&self, player: PlayerId) -> Activity {
        Activity {
            is_starter: player == self.starter,
            is_awaited: self.awaited().contains(&player),
        }
    }
}
