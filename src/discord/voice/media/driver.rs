//! songbird, which speaks the voice gateway and both layers of encryption.
//!
//! Each connection has a thread and a runtime of its own, so that neither its cryptography nor a
//! fault in it can hold up a game.

use std::collections::HashMap;
use std::io::Cursor;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use async_trait::async_trait;
use parking_lot::Mutex;
use songbird::driver::{DecodeMode, Scheduler, SchedulerConfig};
use songbird::events::context_data::RtpData;
use songbird::input::RawAdapter;
use songbird::packet::Packet as _;
use songbird::{Config, ConnectionInfo, CoreEvent, Driver, Event, EventContext, EventHandler};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};

use super::{Arrival, MediaEvent};
use crate::clock;
use crate::discord::voice::call::Credentials;
use crate::discord::voice::reorder::Packet;
use crate::ids::UserId;
use crate::speech::{Audio, Sound};

/// Two seconds of ten people talking. Packets past this are dropped.
const MOST_QUEUED: usize = 1000;
/// songbird's tasks are given this long to stop their mixer.
const HANG_UP_TIME: Duration = Duration::from_millis(100);

/// The connection lasts until the sender of sounds is dropped.
pub fn start(credentials: Credentials) -> (Receiver<MediaEvent>, UnboundedSender<Sound>) {
    let (events, received) = mpsc::channel(MOST_QUEUED);
    let (sounds, to_play) = mpsc::unbounded_channel();
    let serve = move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let outcome = runtime
            .map_err(anyhow::Error::from)
            .and_then(|runtime| runtime.block_on(drive(credentials, events.clone(), to_play)));
        if let Err(error) = outcome {
            let _ = events.blocking_send(MediaEvent::Lost(error.to_string()));
        }
    };
    // If there is no thread, the events' channel closes, which is taken as a lost connection.
    let _ = thread::Builder::new().name("call".to_owned()).spawn(serve);
    (received, sounds)
}

async fn drive(
    credentials: Credentials,
    events: Sender<MediaEvent>,
    mut to_play: UnboundedReceiver<Sound>,
) -> Result<()> {
    // songbird's own decoding would hand DAVE's trailer to Opus, and would decode everybody.
    let config = Config::default()
        .decode_mode(DecodeMode::Decrypt)
        .scheduler(Scheduler::new(SchedulerConfig::default()));
    let mut driver = Driver::new(config);
    let forwarder = Forwarder { events, speakers: Arc::default() };
    for event in [
        CoreEvent::DriverConnect,
        CoreEvent::DriverDisconnect,
        CoreEvent::SpeakingStateUpdate,
        CoreEvent::RtpPacket,
    ] {
        driver.add_global_event(event.into(), forwarder.clone());
    }
    // The outcome comes as an event.
    drop(driver.connect(connection_info(credentials).context("Discord gave an ID of zero")?));
    while let Some(sound) = to_play.recv().await {
        let Audio { rate, samples } = Audio::from_pcm(Sound::RATE, &sound.pcm());
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        driver.play_input(RawAdapter::new(Cursor::new(bytes), rate.hertz(), 1).into());
    }
    drop(driver);
    tokio::time::sleep(HANG_UP_TIME).await;
    Ok(())
}

fn connection_info(credentials: Credentials) -> Option<ConnectionInfo> {
    let Credentials { venue, bot, session, endpoint, token } = credentials;
    Some(ConnectionInfo {
        channel_id: NonZeroU64::new(venue.call.0)?.into(),
        guild_id: NonZeroU64::new(venue.server.0)?.into(),
        user_id: NonZeroU64::new(bot.0)?.into(),
        session_id: session,
        endpoint,
        token,
    })
}

#[derive(Clone)]
struct Forwarder {
    events: Sender<MediaEvent>,
    /// Who is behind each RTP source.
    speakers: Arc<Mutex<HashMap<u32, UserId>>>,
}

#[async_trait]
impl EventHandler for Forwarder {
    async fn act(&self, context: &EventContext<'_>) -> Option<Event> {
        match context {
            EventContext::DriverConnect(_) => self.events.send(MediaEvent::Connected).await.ok()?,
            EventContext::DriverDisconnect(lost) => {
                let why = format!("{:?}, {:?}", lost.kind, lost.reason);
                self.events.send(MediaEvent::Lost(why)).await.ok()?
            }
            EventContext::SpeakingStateUpdate(speaking) => {
                self.speakers.lock().insert(speaking.ssrc, UserId(speaking.user_id?.0));
            }
            EventContext::RtpPacket(data) => {
                self.events.try_send(MediaEvent::Audio(self.arrival(data)?)).ok()?
            }
            _ => {}
        }
        None
    }
}

impl Forwarder {
    fn arrival(&self, data: &RtpData) -> Option<Arrival> {
        let rtp = data.rtp();
        let speaker = *self.speakers.lock().get(&rtp.get_ssrc())?;
        let end = rtp.payload().len().checked_sub(data.payload_end_pad)?;
        let opus = rtp.payload().get(data.payload_offset..end).filter(|opus| !opus.is_empty())?;
        let sequence = rtp.get_sequence().into();
        Some(Arrival::Packet(
            speaker,
            Packet { sequence, arrived: clock::now(), opus: opus.to_vec() },
        ))
    }
}
