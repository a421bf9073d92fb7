//! Discord's voice calls: at most one in each server, listened to for one game.
//!
//! A `call` joins through the gateway, and rejoins when it must. Its `media` carries the audio.

mod call;
#[cfg_attr(not(feature = "voice"), path = "no_media.rs")]
mod media;
mod reorder;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::gateway::Gateway;
use super::incoming::{ServerCalls, VoiceServer, VoiceState};
use crate::host::Host;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::models::Worker;
use crate::protocol::{CallEnding, CallNews, CallOrder, CallerCall, Input, Receipt};
use crate::speech::Recogniser;
use call::{Call, Signal, Venue};

pub use media::JOINS_CALLS;

pub struct Calls {
    gateway: Arc<Gateway>,
    host: Arc<Host>,
    recogniser: Worker<Recogniser>,
    bot: OnceLock<UserId>,
    /// The call that each person is in, in each server where anybody is in one.
    people: Mutex<HashMap<ServerId, HashMap<UserId, ChannelId>>>,
    joined: Mutex<HashMap<ServerId, Joined>>,
}

/// A server's latest call, which may be ending or over.
struct Joined {
    game: ChannelId,
    /// Dropping it makes the bot leave.
    signals: Option<mpsc::UnboundedSender<Signal>>,
    task: JoinHandle<()>,
}

impl Joined {
    fn is_live(&self) -> bool {
        self.signals.as_ref().is_some_and(|signals| !signals.is_closed())
    }

    fn signal(&self, signal: Signal) {
        if let Some(signals) = &self.signals {
            let _ = signals.send(signal);
        }
    }
}

impl Calls {
    pub fn new(gateway: Arc<Gateway>, host: Arc<Host>, recogniser: Worker<Recogniser>) -> Self {
        let (people, joined) = Default::default();
        Self { gateway, host, recogniser, bot: OnceLock::new(), people, joined }
    }

    pub fn obey(self: &Arc<Self>, game: ChannelId, order: CallOrder) {
        if let CallOrder::Join { server, call } = order {
            return self.join(Venue { server, call, game });
        }
        let mut joined = self.joined.lock();
        joined.retain(|_, it| !it.task.is_finished());
        for it in joined.values_mut().filter(|it| it.game == game) {
            match order {
                CallOrder::Leave => it.signals = None,
                _ => it.signal(Signal::Order(order.clone())),
            }
        }
    }

    /// Where `person` could have the game in `channel` listened to.
    pub fn call_of(&self, person: UserId, server: ServerId, channel: ChannelId) -> CallerCall {
        if let Some(other) = self.other_game(server, channel) {
            return CallerCall::Busy(other);
        }
        let people = self.people.lock();
        let call = people.get(&server).and_then(|people| people.get(&person));
        call.map_or(CallerCall::None, |&call| CallerCall::In(call))
    }

    pub fn note_bot(&self, bot: UserId) {
        let _ = self.bot.set(bot);
    }

    /// Takes a server's calls as they stand after a gap in the gateway's events.
    pub fn note_server(&self, calls: &ServerCalls) {
        self.change_people(calls.server(), |people| *people = calls.people().collect());
    }

    pub fn forget_server(&self, server: ServerId) {
        self.change_people(server, HashMap::clear);
    }

    pub fn note_voice_state(&self, state: VoiceState) {
        let Some(server) = state.server() else { return };
        if self.bot.get() == Some(&state.user()) {
            self.signal(server, Signal::OwnState(state));
        } else if !state.is_bot() {
            self.change_people(server, |people| {
                people.remove(&state.user());
                people.extend(state.call().map(|call| (state.user(), call)));
            });
        }
    }

    pub fn note_voice_server(&self, voice_server: VoiceServer) {
        self.signal(voice_server.server(), Signal::Server(voice_server));
    }

    fn join(self: &Arc<Self>, venue: Venue) {
        if let Some(other) = self.other_game(venue.server, venue.game) {
            return self.tell(venue.game, CallNews::Ended(CallEnding::Busy(other)));
        }
        let (signals, inbox) = mpsc::unbounded_channel();
        let mut joined = self.joined.lock();
        let earlier = joined.remove(&venue.server).map(|earlier| earlier.task);
        let calls = self.clone();
        let task = tokio::spawn(async move {
            // Its last act is to leave, which must not undo this joining.
            if let Some(earlier) = earlier {
                let _ = earlier.await;
            }
            Call::new(calls, venue).run(inbox).await;
        });
        joined.insert(venue.server, Joined { game: venue.game, signals: Some(signals), task });
    }

    fn other_game(&self, server: ServerId, game: ChannelId) -> Option<ChannelId> {
        let joined = self.joined.lock();
        joined.get(&server).filter(|it| it.is_live() && it.game != game).map(|it| it.game)
    }

    fn is_empty(&self, server: ServerId, call: ChannelId) -> bool {
        let people = self.people.lock();
        people.get(&server).is_none_or(|people| people.values().all(|&theirs| theirs != call))
    }

    fn change_people(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut HashMap<UserId, ChannelId>),
    ) {
        let mut servers = self.people.lock();
        let mut people = servers.remove(&server).unwrap_or_default();
        change(&mut people);
        servers.extend((!people.is_empty()).then_some((server, people)));
        drop(servers);
        self.signal(server, Signal::PeopleMoved);
    }

    fn signal(&self, server: ServerId, signal: Signal) {
        if let Some(joined) = self.joined.lock().get(&server) {
            joined.signal(signal);
        }
    }

    fn tell(&self, game: ChannelId, news: CallNews) {
        self.host.send(Input::Receipt(game, Receipt::Call(news)));
    }
}
