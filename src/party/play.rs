//! What people do at a party, and who may do it.

use super::vigil::Role;
use super::{Caller, Deed, Ending, Happening, Party, Pause, Refusal, Stage, Surroundings};
use crate::games::describe::{self, CardNo, Describe, Speech};
use crate::games::{self, Action, Context, Game, Move, Rules};
use crate::ids::UserId;
use crate::time::Moment;

type Outcome = Result<Vec<Happening>, Refusal>;

impl Party {
    /// A refusal leaves the party as it was.
    pub fn act(
        &mut self,
        caller: &Caller,
        deed: Deed,
        surroundings: &mut Surroundings<'_>,
    ) -> Outcome {
        let now = surroundings.context.now;
        self.permit(caller, &deed, now)?;
        let role = self.role(caller.id);
        let is_joining = matches!(deed, Deed::Join(_));
        let happenings = match self.stage {
            Stage::Lobby => self.act_in_lobby(caller.id, deed, surroundings)?,
            _ => self.act_in_game(caller.id, deed, &mut surroundings.context)?,
        };
        if is_joining || !self.names.contains_key(&caller.id) {
            self.names.insert(caller.id, caller.name.clone());
        }
        self.vigil.note_deed(role, now);
        Ok(happenings)
    }

    fn permit(&self, caller: &Caller, deed: &Deed, now: Moment) -> Result<(), Refusal> {
        let players = self.players();
        let is_seated = players.contains(&caller.id);
        let starter_is_about = players.contains(&self.starter) && !self.vigil.is_starter_quiet(now);
        match deed {
            Deed::Play(_) if self.game().is_some() && is_seated => Ok(()),
            _ if self.is_finished() => Err(Refusal::Over),
            Deed::Join(_) => Ok(()),
            Deed::Kick(_) | Deed::End if caller.is_moderator => Ok(()),
            _ if !is_seated => Err(Refusal::NotSeated),
            Deed::Kick(_) | Deed::End if caller.id != self.starter && starter_is_about => {
                Err(Refusal::NotInCharge)
            }
            _ => Ok(()),
        }
    }

    fn act_in_lobby(
        &mut self,
        by: UserId,
        deed: Deed,
        surroundings: &mut Surroundings<'_>,
    ) -> Outcome {
        let context = &mut surroundings.context;
        match deed {
            Deed::Join(colour) => self.lobby.join(by, colour)?,
            Deed::Arrange(arrangement) => self.lobby.arrange(arrangement, surroundings)?,
            Deed::Leave => return self.remove(by, by, context),
            Deed::Kick(player) => return self.remove(by, player, context),
            Deed::End => return Ok(self.end(Ending::By(by))),
            Deed::Go | Deed::Begin => {
                self.stage = Stage::Playing { game: self.lobby.begin(surroundings)?, pause: None };
                self.vigil.wait_afresh(surroundings.context.now);
                return Ok(vec![Happening::LobbyClosed, Happening::Began]);
            }
            Deed::Resume | Deed::Play(_) | Deed::Pause | Deed::Skip => {
                return Err(Refusal::NotBegun);
            }
        }
        Ok(vec![Happening::LobbyChanged])
    }

    fn act_in_game(&mut self, by: UserId, deed: Deed, context: &mut Context<'_>) -> Outcome {
        let go = self.game().and_then(Game::go).map(|play| Action::Play { by, play });
        match (deed, self.pause()) {
            (Deed::Join(colour), _) => self.drive(Action::Join { player: by, colour }, context),
            (Deed::Leave, _) => self.remove(by, by, context),
            (Deed::Kick(player), _) => self.remove(by, player, context),
            (Deed::End, _) => Ok(self.end(Ending::By(by))),
            (Deed::Arrange(_) | Deed::Begin, _) => Err(Refusal::AlreadyBegun),
            (Deed::Resume, Some(_)) => self.resume(by, context),
            (Deed::Go, Some(_)) => {
                let mut happenings = self.resume(by, context)?;
                // From an awaited describer, the one Go also starts their turn.
                happenings
                    .extend(go.and_then(|go| self.drive(go, context).ok()).unwrap_or_default());
                Ok(happenings)
            }
            (Deed::Play(play), Some(_)) if !play.is_correction() => Err(Refusal::Paused),
            (Deed::Play(play), _) => self.drive(Action::Play { by, play }, context),
            (Deed::Pause | Deed::Skip, Some(_)) => Err(Refusal::Paused),
            (Deed::Resume, None) => Err(Refusal::NotPaused),
            (Deed::Go, None) => self.drive(go.ok_or(Refusal::NotPaused)?, context),
            (Deed::Pause, None) => Ok(self.suspend(Pause::By(by), context)),
            (Deed::Skip, None) => self.skip(by, context),
        }
    }

    fn resume(&mut self, by: UserId, context: &mut Context<'_>) -> Outcome {
        let resumed = self.drive(Action::Resume, context)?;
        if let Stage::Playing { pause, .. } = &mut self.stage {
            *pause = None;
        }
        self.vigil.wait_afresh(context.now);
        Ok([vec![Happening::Resumed { by }], resumed].concat())
    }

    fn skip(&mut self, by: UserId, context: &mut Context<'_>) -> Outcome {
        let players = self.awaited();
        if players.is_empty() {
            return Err(Refusal::NobodyAwaited);
        }
        if context.now < self.vigil.skip_at() {
            return Err(Refusal::TooSoonToSkip { wait: self.vigil.skip_at().since(context.now) });
        }
        Ok([vec![Happening::Skipped { by, players }], self.drive(Action::Skip, context)?].concat())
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
        let mut happenings = vec![];
        if by != player {
            happenings.push(Happening::Kicked { by, player });
        }
        if self.players() == [player] {
            happenings.extend(self.end(Ending::Emptied));
        } else if self.stage == Stage::Lobby {
            self.lobby.leave(player);
            happenings.push(Happening::LobbyChanged);
        } else {
            happenings.extend((by == player).then_some(Happening::Left(player)));
            happenings.extend(self.drive(Action::Leave(player), context)?);
        }
        Ok(happenings)
    }

    /// A message from the channel, or from a describer's DM.
    pub fn hear(&mut self, speech: Speech<'_>, context: &mut Context<'_>) -> Vec<Happening> {
        let is_in_play = self.describe().is_some_and(|game| game.desk().is_some());
        if is_in_play && self.players().contains(&speech.by) {
            self.vigil.note_talk(self.role(speech.by), context.now);
        }
        self.with_describe(context.now, |game| game.hear(speech, context))
    }

    /// `card` reached a describer at `at`.
    pub fn shown(&mut self, card: CardNo, at: Moment) -> Vec<Happening> {
        self.with_describe(at, |game| game.shown(card, at))
    }

    fn with_describe(
        &mut self,
        now: Moment,
        act: impl FnOnce(&mut Describe) -> Vec<describe::Event>,
    ) -> Vec<Happening> {
        let happenings = self.with_game(now, |game| match game {
            Game::Describe(game) => Ok(act(game).into_iter().map(games::Event::Describe).collect()),
            _ => Ok(vec![]),
        });
        happenings.unwrap_or_default()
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
            self.vigil.wait_afresh(now);
        }
        Ok(events.into_iter().map(Happening::Game).collect())
    }

    fn role(&self, player: UserId) -> Role {
        Role { is_starter: player == self.starter, is_awaited: self.awaited().contains(&player) }
    }
}
