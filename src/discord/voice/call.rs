//! One call, from asking to join it until leaving it.

use std::future::pending;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep, sleep_until};
use tracing::{info, warn};

use super::Calls;
use super::media::{Media, MediaEvent};
use crate::call_listener::{CallListener, ListenerReport};
use crate::discord::incoming::{VoiceServer, VoiceState};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::protocol::{CallEnding, CallNews, CallOrder, CallTrouble, Input};

/// Discord gives no answer at all to a bot that may not join.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A moderator's move or removal closes the connection too, and the gateway says so within this.
const EXPLANATION_TIME: Duration = Duration::from_secs(1);
/// Long enough for the last sound to finish.
const PARTING_TIME: Duration = Duration::from_secs(1);
/// A group that changes calls together, or a list of people that is still on its way after a
/// restart, leaves the call looking empty for a moment.
const EMPTY_TIME: Duration = Duration::from_secs(3);
const FIRST_ATTEMPTS: u32 = 2;
const LATER_ATTEMPTS: u32 = 10;

#[derive(Clone, Copy)]
pub struct Venue {
    pub server: ServerId,
    pub call: ChannelId,
    /// The text channel whose game is listened to.
    pub game: ChannelId,
}

/// What the table or the gateway has to say to a call.
pub enum Signal {
    Order(CallOrder),
    OwnState(VoiceState),
    Server(VoiceServer),
    PeopleMoved,
}

/// All that a voice server asks of a newcomer.
pub struct Credentials {
    pub venue: Venue,
    pub bot: UserId,
    pub session: String,
    pub endpoint: String,
    pub token: String,
}

pub struct Call {
    calls: Arc<Calls>,
    venue: Venue,
    listener: CallListener,
    /// The gateway's two answers, which come in either order.
    session: Option<String>,
    voice_server: Option<VoiceServer>,
    media: Option<Media>,
    /// When to ask to join again. `None` while connected.
    retry_at: Option<Instant>,
    attempts_left: u32,
    has_connected: bool,
    /// When to leave, if nobody has come by then.
    empty_at: Option<Instant>,
}

impl Call {
    pub fn new(calls: Arc<Calls>, venue: Venue) -> Self {
        Self {
            listener: CallListener::new(calls.recogniser.clone()),
            calls,
            venue,
            session: None,
            voice_server: None,
            media: None,
            retry_at: Some(Instant::now()),
            attempts_left: FIRST_ATTEMPTS,
            has_connected: false,
            empty_at: None,
        }
    }

    /// Returns once the bot has left, which it does when the signals' sender is dropped.
    pub async fn run(mut self, mut signals: UnboundedReceiver<Signal>) {
        self.count_people();
        let ending = loop {
            let step = tokio::select! {
                biased;
                signal = signals.recv() => match signal {
                    Some(signal) => self.take_signal(signal),
                    None => break None,
                },
                event = next_event(&mut self.media) => {
                    self.take_media_event(event);
                    Continue(())
                }
                report = self.listener.next() => self.pass_on(report),
                () = sleep_until_some(self.retry_at) => self.ask_to_join(),
                () = sleep_until_some(self.empty_at) => Break(CallEnding::Empty),
            };
            if let Break(ending) = step {
                break Some(ending);
            }
        };
        drop(signals);
        let Self { calls, venue, listener, media, .. } = self;
        drop(listener);
        match ending {
            Some(ending) => calls.tell(venue.game, CallNews::Ended(ending)),
            None if media.is_some() => sleep(PARTING_TIME).await,
            None => {}
        }
        info!(call = %venue.call, ?ending, "leaving a call");
        calls.gateway.update_voice_state(venue.server, None);
    }

    fn take_signal(&mut self, signal: Signal) -> ControlFlow<CallEnding> {
        match signal {
            Signal::Order(CallOrder::Play(sound)) => {
                self.media.iter().for_each(|it| it.play(sound))
            }
            Signal::Order(order) => self.listener.obey(order),
            Signal::OwnState(state) => return self.take_own_state(state),
            Signal::Server(voice_server) => {
                self.voice_server = Some(voice_server);
                self.connect();
            }
            Signal::PeopleMoved => self.count_people(),
        }
        Continue(())
    }

    fn take_own_state(&mut self, state: VoiceState) -> ControlFlow<CallEnding> {
        let Some(call) = state.call() else {
            // Without a session, this is the leaving with which each attempt begins.
            return if self.session.is_some() { Break(CallEnding::Removed) } else { Continue(()) };
        };
        if call != self.venue.call {
            self.venue.call = call;
            self.tell(CallNews::Moved(call));
            self.count_people();
        }
        if state.is_deafened {
            self.tell(CallNews::Trouble(CallTrouble::Deafened));
        } else if state.is_suppressed {
            self.tell(CallNews::Trouble(CallTrouble::MayNotSpeak));
        }
        self.session = Some(state.session_id);
        self.connect();
        Continue(())
    }

    fn ask_to_join(&mut self) -> ControlFlow<CallEnding> {
        self.retry_at = Some(Instant::now() + ANSWER_TIMEOUT);
        let (gateway, Venue { server, call, .. }) = (&self.calls.gateway, self.venue);
        if self.has_connected {
            self.tell(CallNews::Trouble(CallTrouble::Dropped));
        }
        if !gateway.is_connected() {
            return Continue(());
        }
        let Some(left) = self.attempts_left.checked_sub(1) else {
            return Break(CallEnding::CannotJoin);
        };
        (self.attempts_left, self.session, self.voice_server, self.media) =
            (left, None, None, None);
        // After a crash or a drop Discord may think that the bot is still there, and not answer.
        gateway.update_voice_state(server, None);
        gateway.update_voice_state(server, Some(call));
        Continue(())
    }

    /// Does nothing until the gateway has given both its answers, and uses each server once.
    fn connect(&mut self) {
        let Some((session, &bot)) = self.session.clone().zip(self.calls.bot.get()) else { return };
        let Some(VoiceServer { endpoint, token, .. }) = self.voice_server.take() else { return };
        let venue = self.venue;
        self.media = endpoint
            .map(|endpoint| Media::connect(Credentials { venue, bot, session, endpoint, token }));
        self.retry_at = Some(Instant::now() + CONNECT_TIMEOUT);
    }

    fn take_media_event(&mut self, event: MediaEvent) {
        match event {
            MediaEvent::Connected => {
                info!(call = %self.venue.call, "joined a call");
                (self.retry_at, self.attempts_left) = (None, LATER_ATTEMPTS);
                self.has_connected = true;
                self.tell_if_listening();
            }
            MediaEvent::Lost(why) => {
                warn!(call = %self.venue.call, "no voice connection: {why}");
                self.media = None;
                self.retry_at = Some(Instant::now() + EXPLANATION_TIME);
            }
            MediaEvent::Audio(arrival) => {
                if let Some(media) = &mut self.media {
                    media.decode(arrival, &mut self.listener);
                }
            }
        }
    }

    fn pass_on(&mut self, report: ListenerReport) -> ControlFlow<CallEnding> {
        match report {
            ListenerReport::Ready => self.tell_if_listening(),
            ListenerReport::News(CallNews::Ended(ending)) => return Break(ending),
            ListenerReport::News(news) => self.tell(news),
            ListenerReport::Said(said) => self.calls.host.send(Input::Chat(self.venue.game, said)),
        }
        Continue(())
    }

    fn count_people(&mut self) {
        let is_empty = self.calls.is_empty(self.venue.server, self.venue.call);
        self.empty_at = is_empty.then(|| self.empty_at.unwrap_or(Instant::now() + EMPTY_TIME));
    }

    fn tell_if_listening(&self) {
        if self.retry_at.is_none() && self.listener.is_ready() {
            self.tell(CallNews::Listening);
        }
    }

    fn tell(&self, news: CallNews) {
        self.calls.tell(self.venue.game, news);
    }
}

async fn next_event(media: &mut Option<Media>) -> MediaEvent {
    match media {
        Some(media) => media.next().await,
        None => pending().await,
    }
}

async fn sleep_until_some(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => pending().await,
    }
}
