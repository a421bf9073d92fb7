//! A call's audio, in and out.

mod driver;
mod speaker;

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Interval, MissedTickBehavior, interval};

use super::call::Credentials;
use super::reorder::Packet;
use crate::call_listener::CallListener;
use crate::clock;
use crate::ids::UserId;
use crate::speech::Sound;
use speaker::Speaker;

pub const JOINS_CALLS: bool = true;

/// How often packets that are waiting for a missing one are looked at.
const CHECK_EVERY: Duration = Duration::from_millis(20);

/// One connection to a voice server. Dropping it hangs up.
pub struct Media {
    events: mpsc::Receiver<MediaEvent>,
    sounds: mpsc::UnboundedSender<Sound>,
    speakers: HashMap<UserId, Speaker>,
    checks: Interval,
}

pub enum MediaEvent {
    Connected,
    /// The reason is for the log.
    Lost(String),
    /// To be handed to [`Media::decode`].
    Audio(Arrival),
}

pub enum Arrival {
    Packet(UserId, Packet),
    /// Time has passed, so a missing packet may have to be given up.
    Nothing,
}

impl Media {
    pub fn connect(credentials: Credentials) -> Self {
        let (events, sounds) = driver::start(credentials);
        let mut checks = interval(CHECK_EVERY);
        checks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        Self { events, sounds, speakers: HashMap::new(), checks }
    }

    /// Is safe to cancel.
    pub async fn next(&mut self) -> MediaEvent {
        tokio::select! {
            biased;
            event = self.events.recv() => {
                event.unwrap_or_else(|| MediaEvent::Lost("its thread stopped".to_owned()))
            }
            _ = self.checks.tick(), if self.speakers.values().any(Speaker::is_waiting) => {
                MediaEvent::Audio(Arrival::Nothing)
            }
        }
    }

    /// The only place where audio is decoded. What the listener does not want is dropped unopened.
    pub fn decode(&mut self, arrival: Arrival, listener: &mut CallListener) {
        let now = match arrival {
            Arrival::Packet(user, packet) => {
                let arrived = packet.arrived;
                if listener.wants(user, arrived) {
                    self.speakers.entry(user).or_default().add(packet);
                }
                arrived
            }
            Arrival::Nothing => clock::now(),
        };
        self.speakers.retain(|&user, _| listener.wants(user, now));
        for (&user, speaker) in &mut self.speakers {
            for (arrived, chunk) in speaker.decode(now) {
                listener.push(user, arrived, &chunk);
            }
        }
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.sounds.send(sound);
    }
}
