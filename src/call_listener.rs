//! Listens for one game, whichever front end brings the audio: it follows the table's cues, and
//! reports what the table should be told.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tokio::time::{Interval, interval};
use tracing::warn;

use crate::clock;
use crate::ids::{PlayerId, SaidId, UserId};
use crate::models::{Unavailable, Worker};
use crate::protocol::{CallEnding, CallNews, CallOrder, CallTrouble, Cue};
use crate::said::{Said, Way};
use crate::speech::{Audio, Heard, Listener, ListenerEvent, Progress, Recogniser, SpeakerRole};
use crate::time::Moment;

/// The model is let go when idle, and the first guess after a long lobby must not wait for it.
const KEEP_LOADED_EVERY: Duration = Duration::from_secs(60);
/// A chunk that arrives further than this from where its speech left off begins a new stretch.
const JITTER: Duration = Duration::from_millis(100);

pub struct CallListener {
    listener: Listener,
    worker: Worker<Recogniser>,
    keep_loaded: Interval,
    is_ready: bool,
    /// When the entry in play closes, until that has been heard past.
    closes: Option<Moment>,
    /// A clue waits for any guess that began before it ended, which it may only have echoed.
    clues: VecDeque<Heard>,
    heard_until: Progress,
    /// Where each speaker's last chunk ended.
    reached: HashMap<UserId, Moment>,
}

#[derive(Debug)]
pub enum ListenerReport {
    /// The model is loaded.
    Ready,
    Said(Said),
    News(CallNews),
}

impl CallListener {
    /// Starts loading the model.
    pub fn new(worker: Worker<Recogniser>) -> Self {
        Self {
            listener: Listener::new(worker.clone()),
            worker,
            keep_loaded: interval(KEEP_LOADED_EVERY),
            is_ready: false,
            closes: None,
            clues: VecDeque::new(),
            heard_until: Progress::default(),
            reached: HashMap::new(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Joining, leaving and playing sounds are the front end's to do.
    pub fn obey(&mut self, order: CallOrder) {
        match order {
            CallOrder::Listen(cue) => self.follow(cue),
            CallOrder::Forget(speaker) => self.forget(speaker),
            CallOrder::Join { .. } | CallOrder::Leave | CallOrder::Play(_) => {}
        }
    }

    fn follow(&mut self, cue: Option<Cue>) {
        self.closes = cue.as_ref().and_then(|cue| cue.closes);
        self.listener.set_in_play(clock::now(), cue.map(|cue| cue.in_play));
        if let Some(closes) = self.closes {
            self.listener.set_in_play(closes, None);
        }
    }

    fn forget(&mut self, speaker: UserId) {
        self.listener.forget(speaker);
        self.clues.retain(|clue| clue.speaker != speaker);
    }

    /// Whether audio spoken at `at` may be decoded.
    #[cfg_attr(not(feature = "voice"), allow(dead_code, reason = "only a call's audio is encoded"))]
    pub fn wants(&self, speaker: UserId, at: Moment) -> bool {
        self.listener.wants(speaker, at)
    }

    /// Takes a speaker's next chunk, whose last sample had been spoken when it `arrived`.
    pub fn push(&mut self, speaker: UserId, arrived: Moment, chunk: &Audio) {
        let (began, reached) =
            (arrived - chunk.duration(), self.reached.entry(speaker).or_default());
        let follows_on = began.since(*reached).max(reached.since(began)) <= JITTER;
        let at = if follows_on { *reached } else { began };
        *reached = at + chunk.duration();
        self.listener.push(speaker, at, chunk);
    }

    /// Must be awaited all the time. It is safe to cancel.
    pub async fn next(&mut self) -> ListenerReport {
        loop {
            let Progress { guesses, everything } = self.heard_until;
            let closes = self.closes.filter(|&closes| closes <= everything);
            // Once the entry has closed there are no more guesses to wait for.
            if let Some(clue) =
                self.clues.pop_front_if(|it| it.ended <= guesses || closes.is_some())
            {
                return ListenerReport::Said(said(clue));
            }
            if let Some(closes) = closes {
                self.closes = None;
                return ListenerReport::News(CallNews::HeardUntil(closes));
            }
            let event = tokio::select! {
                event = self.listener.next() => event,
                _ = self.keep_loaded.tick(), if self.is_ready => {
                    drop(self.worker.warm_up());
                    continue;
                }
            };
            match event {
                ListenerEvent::Ready => {
                    self.is_ready = true;
                    return ListenerReport::Ready;
                }
                ListenerEvent::Heard(clue) if clue.role == SpeakerRole::Describer => {
                    self.clues.push_back(clue)
                }
                ListenerEvent::Heard(guess) => return ListenerReport::Said(said(guess)),
                ListenerEvent::Progress(until) => self.heard_until = until,
                ListenerEvent::Trouble(trouble) => {
                    return ListenerReport::News(self.news_of(&trouble));
                }
            }
        }
    }

    fn news_of(&self, trouble: &Unavailable) -> CallNews {
        warn!("cannot recognise speech: {trouble}");
        if self.is_ready {
            CallNews::Trouble(CallTrouble::Behind)
        } else {
            CallNews::Ended(CallEnding::NoModel)
        }
    }
}

fn said(Heard { speaker, began, ended, words, .. }: Heard) -> Said {
    Said {
        id: SaidId::NO_MESSAGE,
        author: PlayerId::Person(speaker),
        name: None,
        text: words,
        way: Way::Spoken { ended },
        at: began,
    }
}
