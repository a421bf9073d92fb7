//! One game's ears: audio goes in, and words come out. This is the async shell round the pure parts.

use std::time::Duration;

use futures::future::{BoxFuture, Fuse};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use tokio::time::{Interval, MissedTickBehavior, interval, timeout};

use super::streams::{InPlay, Spoken, Streams};
use super::utterance_queue::{Heard, Progress, UtteranceId, UtteranceQueue};
use super::{Audio, Recogniser, SpeakerRole};
use crate::clock;
use crate::ids::UserId;
use crate::models::{JobPriority, Unavailable, Worker};
use crate::time::Moment;

const TICK: Duration = Duration::from_millis(25);
/// How far `Progress` moves between one report and the next.
const REPORT_STEP: Duration = Duration::from_millis(50);
/// Words that take longer than this are of no use to a game.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Debug)]
pub enum ListenerEvent {
    /// The model has been fetched and loaded. No audio is wanted before this.
    Ready,
    Heard(Heard),
    /// Comes about twenty times a second, and never goes back.
    Progress(Progress),
    /// The model would not load, or a guess went unheard. Only the first trouble is reported.
    Trouble(Unavailable),
}

type PendingRecognition =
    BoxFuture<'static, (UtteranceId, SpeakerRole, Result<String, Unavailable>)>;

/// Dropping it discards all the audio that it holds, and cancels its waiting jobs.
pub struct Listener {
    worker: Worker<Recogniser>,
    loading: Fuse<BoxFuture<'static, Result<(), Unavailable>>>,
    is_ready: bool,
    has_reported_trouble: bool,
    streams: Streams,
    queue: UtteranceQueue,
    recognitions: FuturesUnordered<PendingRecognition>,
    reported: Progress,
    ticks: Interval,
}

impl Listener {
    /// Starts loading the model. Every listener should share one [`Recogniser::worker`].
    pub fn new(worker: Worker<Recogniser>) -> Self {
        let mut ticks = interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        Self {
            loading: worker.warm_up().boxed().fuse(),
            worker,
            is_ready: false,
            has_reported_trouble: false,
            streams: Streams::default(),
            queue: UtteranceQueue::default(),
            recognitions: FuturesUnordered::new(),
            reported: Progress::default(),
            ticks,
        }
    }

    /// Says what is in play from `from` on. With `None`, no new utterance is listened to.
    pub fn set_in_play(&mut self, from: Moment, in_play: Option<InPlay>) {
        self.streams.set_in_play(from, in_play);
    }

    /// Whether audio spoken at `at` would be used. Ask before decoding it.
    pub fn wants(&self, speaker: UserId, at: Moment) -> bool {
        self.is_ready && self.streams.wants(speaker, at)
    }

    /// Takes a speaker's next chunk, which starts at `at`. Chunks should be in order, and no more
    /// than about a tenth of a second long. Silence may be sent or left out.
    pub fn push(&mut self, speaker: UserId, at: Moment, chunk: &Audio) {
        if self.is_ready {
            let spoken = self.streams.push(speaker, at, chunk, clock::now());
            self.recognise(spoken);
        }
    }

    /// Discards whatever is held of somebody who no longer agrees to be heard.
    pub fn forget(&mut self, speaker: UserId) {
        self.streams.forget(speaker);
        self.queue.forget(speaker);
    }

    /// Must be awaited all the time, since it also keeps time. It is safe to cancel in a `select!`.
    pub async fn next(&mut self) -> ListenerEvent {
        loop {
            if let Some(heard) = self.queue.pop() {
                return ListenerEvent::Heard(heard);
            }
            if let Some(until) = self.progress() {
                return ListenerEvent::Progress(until);
            }
            let trouble = tokio::select! {
                loaded = &mut self.loading => {
                    self.is_ready = loaded.is_ok();
                    let Err(trouble) = loaded else { return ListenerEvent::Ready };
                    Some(trouble)
                }
                Some((id, role, outcome)) = self.recognitions.next() => {
                    // Clues are the first thing shed under load, and the game is whole without them.
                    let trouble = outcome.as_ref().err().filter(|_| role == SpeakerRole::Guesser).cloned();
                    self.queue.resolve(id, outcome.unwrap_or_default());
                    trouble
                }
                _ = self.ticks.tick() => {
                    let spoken = self.streams.tick(clock::now());
                    self.recognise(spoken);
                    None
                }
            };
            if let Some(trouble) = trouble.filter(|_| !self.has_reported_trouble) {
                self.has_reported_trouble = true;
                return ListenerEvent::Trouble(trouble);
            }
        }
    }

    fn progress(&mut self) -> Option<Progress> {
        let (was, is) = (self.reported, self.queue.heard_until(self.streams.open(), clock::now()));
        let advance = is.guesses.since(was.guesses).max(is.everything.since(was.everything));
        (advance >= REPORT_STEP).then(|| {
            self.reported.guesses = is.guesses.max(was.guesses);
            self.reported.everything = is.everything.max(was.everything);
            self.reported
        })
    }

    fn recognise(&mut self, utterances: Vec<Spoken>) {
        for spoken in utterances {
            let (id, role) = (self.queue.add(&spoken), spoken.role);
            let priority = match role {
                SpeakerRole::Guesser => JobPriority::Urgent,
                SpeakerRole::Describer => JobPriority::Background,
            };
            let job = self.worker.run(priority, move |recogniser| {
                let recognition =
                    recogniser.hear(&spoken.utterance.audio, &spoken.in_play.entry, role)?;
                Ok(recognition.into_words())
            });
            let outcome =
                timeout(PATIENCE, job).map(|done| done.unwrap_or(Err(Unavailable::Behind)));
            self.recognitions.push(outcome.map(move |outcome| (id, role, outcome)).boxed());
        }
    }
}
