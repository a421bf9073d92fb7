//! What people do at a party, and who may do it.

use super::timers::Role;
use super::{Caller, Ending, Party, PartyAction, PartyEvent, Pause, Refusal, Stage, Surroundings};
use crate::games::describe::{self, CardNo, Describe, Speech};
use crate::games::{self, Action, Context, Game, Move, Rules};
use crate::ids::UserId;
use crate::time::Moment;

type Outcome = Result<Vec<PartyEvent>, Refusal>;

impl Party {
    /// A refusal leaves the party as it was.
    pub fn act(
        &mut self,
        caller: &Caller,
        action: PartyAction,
        surroundings: &mut Surroundings<'_>,
    ) -> Outcome {
        let now = surroundings.context.now;
        self.permit(caller, &action, now)?;
        let role = self.role(caller.id);
        let is_joining = matches!(action, PartyAction::Join(_));
        let events = match self.stage {
            Stage::Lobby => self.act_in_lobby(caller.id, action, surroundings)?,
            _ => self.act_in_game(caller.id, action, &mut surroundings.context)?,
        };
        if is_joining || !self.names.contains_key(&caller.id) {
            self.names.insert(caller.id, caller.name.clone());
        }
        self.timers.note_action(role, now);
        Ok(events)
    }

    fn permit(&self, caller: &Caller, action: &PartyAction, now: Moment) -> Result<(), Refusal> {
        let players = self.players();
        let is_seated = players.contains(&caller.id);
        let starter_is_about =
            players.contains(&self.starter) && !self.timers.is_starter_quiet(now);
        match action {
            PartyAction::Play(_) if self.game().is_some() && is_seated => Ok(()),
            _ if self.is_finished() => Err(Refusal::Over),
            PartyAction::Join(_) => Ok(()),
            PartyAction::Kick(_) | PartyAction::End if caller.is_moderator => Ok(()),
            _ if !is_seated => Err(Refusal::NotSeated),
            PartyAction::Kick(_) | PartyAction::End
                if caller.id != self.starter && starter_is_about =>
            {
                Err(Refusal::NotInCharge)
            }
            _ => Ok(()),
        }
    }

    fn act_in_lobby(
        &mut self,
        by: UserId,
        action: PartyAction,
        surroundings: &mut Surroundings<'_>,
    ) -> Outcome {
        let context = &mut surroundings.context;
        match action {
            PartyAction::Join(colour) => self.lobby.join(by, colour)?,
            PartyAction::Arrange(arrangement) => self.lobby.arrange(arrangement, surroundings)?,
            PartyAction::Leave => return self.remove(by, by, context),
            PartyAction::Kick(player) => return self.remove(by, player, context),
            PartyAction::End => return Ok(self.end(Ending::By(by))),
            PartyAction::Go | PartyAction::Begin => {
                self.stage = Stage::Playing { game: self.lobby.begin(surroundings)?, pause: None };
                self.timers.wait_afresh(surroundings.context.now);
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
        by: UserId,
        action: PartyAction,
        context: &mut Context<'_>,
    ) -> Outcome {
        let go = self.game().and_then(Game::go).map(|play| Action::Play { by, play });
        match (action, self.pause()) {
            (PartyAction::Join(colour), _) => {
                self.drive(Action::Join { player: by, colour }, context)
            }
            (PartyAction::Leave, _) => self.remove(by, by, context),
            (PartyAction::Kick(player), _) => self.remove(by, player, context),
            (PartyAction::End, _) => Ok(self.end(Ending::By(by))),
            (PartyAction::Arrange(_) | PartyAction::Begin, _) => Err(Refusal::AlreadyBegun),
            (PartyAction::Resume, Some(_)) => self.resume(by, context),
            (PartyAction::Go, Some(_)) => {
                let mut events = self.resume(by, context)?;
                // From an awaited describer, the one Go also starts their turn.
                events.extend(go.and_then(|go| self.drive(go, context).ok()).unwrap_or_default());
                Ok(events)
            }
            (PartyAction::Play(play), Some(_)) if !play.is_correction() => Err(Refusal::Paused),
            (PartyAction::Play(play), _) => self.drive(Action::Play { by, play }, context),
            (PartyAction::Pause | PartyAction::Skip, Some(_)) => Err(Refusal::Paused),
            (PartyAction::Resume, None) => Err(Refusal::NotPaused),
            (PartyAction::Go, None) => self.drive(go.ok_or(Refusal::NotPaused)?, context),
            (PartyAction::Pause, None) => Ok(self.suspend(Pause::By(by), context)),
            (PartyAction::Skip, None) => self.skip(by, context),
        }
    }

    fn resume(&mut self, by: UserId, context: &mut Context<'_>) -> Outcome {
        let resumed = self.drive(Action::Resume, context)?;
        if let Stage::Playing { pause, .. } = &mut self.stage {
            *pause = None;
        }
        self.timers.wait_afresh(context.now);
        Ok([vec![PartyEvent::Resumed { by }], resumed].concat())
    }

    fn skip(&mut self, by: UserId, context: &mut Context<'_>) -> Outcome {
        let players = self.awaited();
        if players.is_empty() {
            return Err(Refusal::NobodyAwaited);
        }
        if context.now < self.timers.skip_at() {
            return Err(Refusal::TooSoonToSkip { wait: self.timers.skip_at().since(context.now) });
        }
        Ok([vec![PartyEvent::Skipped { by, players }], self.drive(Action::Skip, context)?].concat())
    }

    pub(super) fn remove(
        &mut self,
        by: UserId,
        player: UserId,
        context: &mut Context<'_>,
    ) -> Outcome {
        if !self.players().contains(&player) {
            return Err(Refusal::NotPlaying(player));
        }
        let mut events = vec![];
        if by != player {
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

    /// A message from the channel, or from a describer's DM.
    pub fn hear(&mut self, speech: Speech<'_>, context: &mut Context<'_>) -> Vec<PartyEvent> {
        let is_in_play = self.describe().is_some_and(|game| game.desk().is_some());
        if is_in_play && self.players().contains(&speech.by) {
            self.timers.note_talk(self.role(speech.by), context.now);
        }
        self.with_describe(context.now, |game| game.hear(speech, context))
    }

    /// `card` reached a describer at `at`.
    pub fn shown(&mut self, card: CardNo, at: Moment) -> Vec<PartyEvent> {
        self.with_describe(at, |game| game.shown(card, at))
    }

    fn with_describe(
        &mut self,
        now: Moment,
        act: impl FnOnce(&mut Describe) -> Vec<describe::Event>,
    ) -> Vec<PartyEvent> {
        let events = self.with_game(now, |game| match game {
            Game::Describe(game) => Ok(act(game).into_iter().map(games::Event::Describe).collect()),
            _ => Ok(vec![]),
        });
        events.unwrap_or_default()
    }

    pub(super) fn drive(&mut self, action: Action<Move>, context: &mut Context<'_>) -> Outcome {
        self.with_game(context.now, |game| game.apply(action, context))
    }

    /// The wait begins again whenever the game wants something new, and its end lifts a pause.
    fn with_game(
        &mut self,
        now: Moment,
        act: impl FnOnce(&mut Game) -> Result<Vec<games::Event>, games::Refusal>,
    ) -> Outcome {
        let Stage::Playing { game, pause } = &mut self.stage else { return Err(Refusal::NotBegun) };
        let wanted = |game: &Game| (game.step(), game.awaited(), game.is_racing());
        let before = wanted(game);
        let events = act(game).map_err(Refusal::Game)?;
        if game.is_over() {
            *pause = None;
        }
        if wanted(game) != before {
            self.timers.wait_afresh(now);
        }
        Ok(events.into_iter().map(PartyEvent::Game).collect())
    }

    fn role(&self, player: UserId) -> Role {
        Role { is_starter: player == self.starter, is_awaited: self.awaited().contains(&player) }
    }
}
