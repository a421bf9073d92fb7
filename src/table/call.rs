//! A table's voice call: when to be in it, what to listen for, and how long to wait for words.

use std::time::Duration;

use super::handler::Handler;
use super::machine::Posting;
use crate::games::{Context, Rules, SpokenEntry};
use crate::ids::{ChannelId, PlayerId, UserId, users};
use crate::party::{PartyEvent, Refusal, Stage};
use crate::protocol::{
    CallNews, CallOrder, CallStage, CallTrouble, CallerCall, Cue, Message, Placement, Post, Reply,
    Request,
};
use crate::speech::InPlay;
use crate::time::Moment;
use crate::view::{self, Narrator};

/// How long a deadline waits for speech. With a turn's own second of grace, that makes two.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// What the front end has been told and has answered. A restart begins again from nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct CallState {
    pub stage: CallStage,
    joined: Option<ChannelId>,
    cue: Option<Cue>,
    heard_until: Moment,
    /// The news that the channel has had, so that a bad line cannot flood it.
    told: Vec<Told>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Told {
    Listening,
    Back,
    Trouble(CallTrouble),
}

impl CallState {
    /// Puts a deadline off while speech that began in time may still be on its way.
    pub fn postpone(&self, deadline: Moment) -> Moment {
        let closes = self.cue.as_ref().and_then(|cue| cue.closes);
        let is_unheard =
            closes.is_some_and(|closes| self.heard_until < closes && closes < deadline);
        if is_unheard && self.stage == CallStage::Listening {
            deadline + LONGEST_WAIT
        } else {
            deadline
        }
    }

    /// Gives whether this is the first time.
    fn tell_once(&mut self, news: Told) -> bool {
        let is_new = !self.told.contains(&news);
        self.told.extend(is_new.then_some(news));
        is_new
    }
}

impl Handler<'_> {
    /// Brings the front end into line with the game. It follows every input.
    pub fn steer_call(&mut self) {
        let wanted =
            self.table.party().and_then(|party| party.call()).filter(|_| {
                self.front_end.joins_calls && self.table.posting != Posting::ShuttingDown
            });
        if wanted != self.table.call.joined {
            self.table.call = CallState { joined: wanted, ..CallState::default() };
            match self.table.server().zip(wanted) {
                Some((server, call)) => {
                    self.table.call.stage = CallStage::Joining;
                    self.order(CallOrder::Join { server, call });
                }
                None => self.order(CallOrder::Leave),
            }
        }
        let cue = wanted.and_then(|_| self.cue());
        if cue != self.table.call.cue {
            self.table.call.cue.clone_from(&cue);
            self.order(CallOrder::Listen(cue));
        }
    }

    pub fn start_listening(
        &mut self,
        request: &Request,
        context: &mut Context<'_>,
    ) -> Result<Reply, Refusal> {
        let language = self.table.language();
        let Some(party) = self.table.party() else {
            return Ok(Reply::Private(view::service::no_game(language).into()));
        };
        party.permit_call_change(&request.caller)?;
        if let Some(obstacle) = self.obstacle_to_listening(context) {
            return Ok(Reply::Private(obstacle.into()));
        }
        let refusal = match request.place.call {
            CallerCall::None => view::call::join_first(language),
            CallerCall::Busy(other) => view::call::busy(language, other),
            CallerCall::In(call) => {
                self.set_call(Some(call), context);
                return Ok(Reply::Done(String::new()));
            }
        };
        Ok(Reply::Private(refusal.into()))
    }

    pub fn stop_listening(
        &mut self,
        request: &Request,
        context: &mut Context<'_>,
    ) -> Result<Reply, Refusal> {
        let Some(party) = self.table.party().filter(|party| party.call().is_some()) else {
            return Ok(Reply::Private(view::call::not_listening(self.table.language()).into()));
        };
        party.permit_call_change(&request.caller)?;
        self.set_call(None, context);
        self.announce(context, |narrator| narrator.call_stopped(request.caller.player()));
        Ok(Reply::Done(String::new()))
    }

    /// A lobby that is being listened to may have turned to another language or deck.
    pub fn leave_call_if_unfit(&mut self, context: &Context<'_>) {
        if self.table.call.joined.is_some()
            && let Some(obstacle) = self.obstacle_to_listening(context)
        {
            self.set_call(None, context);
            self.announce(context, |_| obstacle.into());
        }
    }

    fn obstacle_to_listening(&self, context: &Context<'_>) -> Option<String> {
        self.narrator(context)?.obstacle_to_listening()
    }

    pub fn take_call_news(&mut self, news: CallNews, context: &mut Context<'_>) {
        let Some(joined) = self.table.call.joined else { return };
        let state = &mut self.table.call;
        match news {
            CallNews::HeardUntil(moment) => state.heard_until = moment,
            CallNews::Listening => {
                state.stage = CallStage::Listening;
                let was_dropped = state.told.contains(&Told::Trouble(CallTrouble::Dropped));
                if state.tell_once(Told::Listening) {
                    self.announce(context, |narrator| narrator.call_joined(joined));
                } else if was_dropped && state.tell_once(Told::Back) {
                    self.announce(context, |narrator| narrator.call_back());
                }
                self.refresh_lobby(context);
            }
            CallNews::Moved(call) => {
                state.joined = Some(call);
                // Whoever is in the new call has not been told that the bot is listening.
                state.told.clear();
                self.set_call(Some(call), context);
            }
            CallNews::Trouble(trouble) => {
                if trouble == CallTrouble::Dropped {
                    state.stage = CallStage::Joining;
                }
                if state.tell_once(Told::Trouble(trouble)) {
                    self.announce(context, |narrator| narrator.call_trouble(trouble));
                }
            }
            CallNews::Ended(ending) => {
                self.set_call(None, context);
                self.announce(context, |narrator| narrator.call_ended(joined, ending));
            }
        }
    }

    pub fn note_consent(&mut self, person: UserId, context: &mut Context<'_>) {
        let is_seated =
            self.table.party().is_some_and(|it| it.players().contains(&PlayerId::Person(person)));
        if self.table.call.stage == CallStage::Off || !is_seated {
            return;
        }
        if !(self.front_end.may_hear)(person) {
            self.order(CallOrder::Forget(person));
        }
        self.refresh_lobby(context);
    }

    pub fn play_sounds(&mut self, events: &[PartyEvent], context: &Context<'_>) {
        if self.table.call.stage == CallStage::Listening
            && let Some(sound) = self.narrator(context).and_then(|narrator| narrator.sound(events))
        {
            self.order(CallOrder::Play(sound));
        }
    }

    fn cue(&self) -> Option<Cue> {
        let SpokenEntry { entry, guessers, describers, closes } =
            self.table.party()?.game()?.spoken_entry()?;
        let agreed = |players: &[PlayerId]| -> Vec<UserId> {
            users(players).into_iter().filter(|&user| (self.front_end.may_hear)(user)).collect()
        };
        let (guessers, describers) = (agreed(&guessers), agreed(describers));
        Some(Cue { in_play: InPlay { entry: entry.clone(), guessers, describers }, closes })
    }

    fn set_call(&mut self, call: Option<ChannelId>, context: &Context<'_>) {
        if let Some((_, party)) = &mut self.table.party {
            party.set_call(call);
        }
        self.steer_call();
        self.refresh_lobby(context);
    }

    fn refresh_lobby(&mut self, context: &Context<'_>) {
        if self.table.party().is_some_and(|party| *party.stage() == Stage::Lobby) {
            self.tell(&[PartyEvent::LobbyChanged], context);
        }
    }

    /// The notice is not kept, since a restart would make it untrue.
    fn announce(&mut self, context: &Context<'_>, write: impl FnOnce(Narrator<'_>) -> Message) {
        let message = self.narrator(context).map(write);
        if let Some(message) = message.filter(|_| self.table.posting == Posting::Open) {
            let notice = self.table.notices.number(Placement::Plain, message, context.now);
            self.posts.push(Post::Announce(self.table.channel, notice));
        }
    }

    fn order(&mut self, order: CallOrder) {
        self.posts.push(Post::Call(self.table.channel, order));
    }
}
