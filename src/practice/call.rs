//! The practice table's call: a page's microphone goes in, and the game's sounds come out.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::seats::Seat;
use super::{CHANNEL, Pane, Practice};
use crate::call_listener::{CallListener, ListenerReport};
use crate::clock;
use crate::ids::UserId;
use crate::language::Language;
use crate::protocol::{CallNews, CallOrder, Command, Input, Receipt, Reply, TableCommand};
use crate::speech::{Audio, SampleRate, Sound};
use crate::time::Moment;
use crate::wording::say;

/// A page that has fallen further behind than this is sending speech too late to use.
const LONGEST_CHUNK: Duration = Duration::from_secs(1);

/// What pages are told of the call. `page/microphone.js` declares the same shape.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PracticeCall {
    is_on: bool,
    /// The latest sound, by its place in [`Sound::ALL`].
    sound: Option<usize>,
    sounds_played: u64,
    /// Dropping it stops the listening.
    #[serde(skip)]
    signals: Option<UnboundedSender<PageSignal>>,
}

enum PageSignal {
    Order(CallOrder),
    Audio { speaker: UserId, arrived: Moment, chunk: Audio },
}

impl PracticeCall {
    fn signal(&self, signal: PageSignal) {
        if let Some(signals) = &self.signals {
            let _ = signals.send(signal);
        }
    }
}

pub(super) fn routes() -> Router<Arc<Practice>> {
    Router::new()
        .route("/seats/{seat}/microphone", post(open_microphone))
        .route("/seats/{seat}/audio", post(take_audio))
        .route("/sounds/{sound}", get(sound))
}

impl Practice {
    pub(super) fn obey(&self, order: CallOrder) {
        self.change(|room| match order {
            CallOrder::Join { .. } => {
                let (signals, inbox) = mpsc::unbounded_channel();
                (room.call.is_on, room.call.signals) = (true, Some(signals));
                let (host, listener) =
                    (self.host.clone(), CallListener::new(self.recogniser.clone()));
                tokio::spawn(listen(listener, inbox, move |input| host.send(input)));
            }
            CallOrder::Leave => (room.call.is_on, room.call.signals) = (false, None),
            CallOrder::Play(sound) => {
                room.call.sound = Sound::ALL.iter().position(|&known| known == sound);
                room.call.sounds_played += 1;
            }
            CallOrder::Listen(_) | CallOrder::Forget(_) => {
                room.call.signal(PageSignal::Order(order))
            }
        });
    }
}

async fn listen(
    mut listener: CallListener,
    mut signals: UnboundedReceiver<PageSignal>,
    send: impl Fn(Input),
) {
    let tell = |news| Input::Receipt(CHANNEL, Receipt::Call(news));
    loop {
        tokio::select! {
            biased;
            signal = signals.recv() => match signal {
                Some(PageSignal::Order(order)) => listener.obey(order),
                Some(PageSignal::Audio { speaker, arrived, chunk }) => listener.push(speaker, arrived, &chunk),
                None => return,
            },
            report = listener.next() => send(match report {
                ListenerReport::Ready => tell(CallNews::Listening),
                ListenerReport::News(news) => tell(news),
                ListenerReport::Said(said) => Input::Chat(CHANNEL, said),
            }),
        }
    }
}

/// The one button stands for both **Listen in our call** and `/listen on`. Gives whether it worked;
/// if not, the seat has been told why.
async fn open_microphone(State(table): State<Arc<Practice>>, seat: Seat) -> Json<bool> {
    let listen = Command::Table(TableCommand::ListenInCall);
    match table.ask(&seat, Pane::Channel, listen, None, false).await {
        Some(Reply::Done(_)) => {
            table.ask(&seat, Pane::Channel, Command::Listen(Some(true)), None, false).await;
            Json(true)
        }
        refusal => {
            refusal.and_then(|refusal| table.show_answer(&seat, Pane::Channel, refusal));
            Json(false)
        }
    }
}

#[derive(Deserialize)]
struct AudioFormat {
    rate: u32,
}

/// The body is one channel of little-endian 16-bit samples, which have only just been spoken.
async fn take_audio(
    State(table): State<Arc<Practice>>,
    seat: Seat,
    Query(AudioFormat { rate }): Query<AudioFormat>,
    body: Bytes,
) -> Result<Json<()>, (StatusCode, String)> {
    let (samples, odd_byte) = body.as_chunks();
    let is_usable =
        |rate: &SampleRate| odd_byte.is_empty() && rate.duration_of(samples.len()) <= LONGEST_CHUNK;
    let Some(rate) = SampleRate::new(rate).filter(is_usable) else {
        let why = say!(Language::default(), "practice-bad-audio");
        return Err((StatusCode::UNPROCESSABLE_ENTITY, why));
    };
    let samples: Vec<_> = samples.iter().copied().map(i16::from_le_bytes).collect();
    let (arrived, chunk) = (clock::now(), Audio::from_pcm(rate, &samples));
    table.room.lock().call.signal(PageSignal::Audio { speaker: seat.id, arrived, chunk });
    Ok(Json(()))
}

async fn sound(Path(place): Path<usize>) -> Result<impl IntoResponse, StatusCode> {
    let sound = Sound::ALL.get(place).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, "audio/wav")], sound.wav()))
}
