//! Finds where one speaker's utterances begin and end, by loudness alone.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Audio, SampleRate, SpeakerRole};
use crate::time::Moment;

const FRAME: Duration = Duration::from_millis(10);

/// Frames kept on each side of the speech, since words start and finish softly.
const LEAD_IN: usize = 15;
const TAIL: usize = 20;
/// Fewer loud frames than this are a click or a tap.
const FEWEST_LOUD: usize = 6;
/// The background is the quietest of this many recent frames.
const BACKGROUND_FRAMES: usize = 150;
/// Long talk is split at the quietest stretch of `DIP` frames among its last `SPLIT_FRAMES`.
const SPLIT_FRAMES: usize = 150;
const DIP: usize = 8;

/// Speech is louder than all three of: this level, the background and the utterance's own echo.
const QUIETEST_SPEECH: f32 = 0.002;
const ABOVE_BACKGROUND: f32 = 3.0;
const BELOW_PEAK: f32 = 0.03;

/// A chunk that is stamped up to this late still joins the one before it.
const JITTER: Duration = Duration::from_millis(60);

impl SpeakerRole {
    /// The silence that ends an utterance. A guesser's is most of the wait for a verdict.
    fn pause(self) -> Duration {
        Duration::from_millis(if self == Self::Guesser { 300 } else { 500 })
    }

    fn longest_utterance(self) -> Duration {
        Duration::from_secs(if self == Self::Guesser { 4 } else { 5 })
    }
}

pub struct Utterance {
    pub began: Moment,
    pub ended: Moment,
    pub audio: Audio,
}

struct AudioFrame {
    at: Moment,
    samples: Vec<f32>,
    /// The root mean square of the samples.
    level: f32,
    is_loud: bool,
}

pub struct Endpointer {
    role: SpeakerRole,
    rate: SampleRate,
    /// Samples too few to make a frame yet.
    leftover: Vec<f32>,
    /// Where the last whole frame ended.
    reached: Option<Moment>,
    recent_levels: VecDeque<f32>,
    /// The open utterance or, if none of them is loud, the lead-in to the next.
    frames: Vec<AudioFrame>,
}

impl Endpointer {
    pub fn new(role: SpeakerRole, rate: SampleRate) -> Self {
        let recent_levels = VecDeque::from([0.0; BACKGROUND_FRAMES]);
        Self { role, rate, leftover: Vec::new(), reached: None, recent_levels, frames: Vec::new() }
    }

    /// The utterances of a whole recording.
    pub fn split(role: SpeakerRole, recording: &Audio) -> Vec<Utterance> {
        let mut endpointer = Self::new(role, recording.rate);
        let mut utterances = endpointer.push(Moment(0), &recording.samples);
        utterances.extend(endpointer.cut());
        utterances
    }

    pub fn rate(&self) -> SampleRate {
        self.rate
    }

    pub fn set_role(&mut self, role: SpeakerRole) {
        self.role = role;
    }

    /// When the open utterance began, if there is one.
    pub fn open_since(&self) -> Option<Moment> {
        self.loud().next().map(|frame| frame.at)
    }

    /// When the open utterance will be over, unless more speech comes.
    pub fn closes_at(&self) -> Option<Moment> {
        self.loud().next_back().map(|frame| frame.at + FRAME + self.role.pause())
    }

    /// Takes samples that start at `at`, and gives the utterances that they complete. Time that was
    /// skipped counts as silence, since a client that is not talking sends nothing.
    pub fn push(&mut self, at: Moment, samples: &[f32]) -> Vec<Utterance> {
        let size = self.rate.samples_in(FRAME);
        let mut utterances = Vec::new();
        if let Some(reached) = self.reached.filter(|&reached| at.since(reached) > JITTER) {
            self.leftover.clear();
            let skipped =
                (0..).map(|n| reached + FRAME * n).take_while(|&start| start + FRAME <= at);
            for start in skipped.take(BACKGROUND_FRAMES) {
                utterances.extend(self.add_frame(start, vec![0.0; size]));
            }
        }
        let start = at - self.rate.duration_of(self.leftover.len());
        let mut all = std::mem::take(&mut self.leftover);
        all.extend(samples.iter().map(|s| if s.is_finite() { s.clamp(-1.0, 1.0) } else { 0.0 }));
        self.reached = Some(start);
        for (n, frame) in all.chunks_exact(size).enumerate() {
            utterances
                .extend(self.add_frame(start + self.rate.duration_of(n * size), frame.to_vec()));
        }
        self.leftover = all.chunks_exact(size).remainder().to_vec();
        utterances
    }

    /// Ends the open utterance here and now.
    pub fn cut(&mut self) -> Option<Utterance> {
        let last_loud = self.frames.iter().rposition(|frame| frame.is_loud)?;
        self.take(self.frames.len().min(last_loud + 1 + TAIL))
    }

    fn loud(&self) -> impl DoubleEndedIterator<Item = &AudioFrame> {
        self.frames.iter().filter(|frame| frame.is_loud)
    }

    fn add_frame(&mut self, at: Moment, samples: Vec<f32>) -> Option<Utterance> {
        let level = level(&samples);
        self.recent_levels.pop_front();
        self.recent_levels.push_back(level);
        let background = self.recent_levels.iter().copied().fold(level, f32::min);
        let peak = self.loud().map(|frame| frame.level).fold(0.0, f32::max);
        let threshold = QUIETEST_SPEECH.max(background * ABOVE_BACKGROUND).max(peak * BELOW_PEAK);
        self.frames.push(AudioFrame { at, samples, level, is_loud: level > threshold });
        self.reached = Some(at + FRAME);

        let Some(closes_at) = self.closes_at() else {
            self.frames.drain(..self.frames.len().saturating_sub(LEAD_IN));
            return None;
        };
        if at + FRAME >= closes_at {
            self.cut()
        } else if FRAME * self.frames.len() as u32 >= self.role.longest_utterance() {
            self.take(self.quietest_dip())
        } else {
            None
        }
    }

    fn quietest_dip(&self) -> usize {
        let dips = self.frames.windows(DIP).enumerate().rev().take(SPLIT_FRAMES);
        let dips = dips.map(|(at, dip)| (at, dip.iter().map(|frame| frame.level).sum::<f32>()));
        dips.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.frames.len(), |(at, _)| at + DIP / 2)
    }

    /// Removes the first `count` frames, which make an utterance if enough of them are loud.
    fn take(&mut self, count: usize) -> Option<Utterance> {
        let frames: Vec<_> = self.frames.drain(..count).collect();
        let loud: Vec<_> = frames.iter().filter(|f| f.is_loud).map(|frame| frame.at).collect();
        let (&began, &last) =
            loud.first().zip(loud.last()).filter(|_| loud.len() >= FEWEST_LOUD)?;
        let samples = frames.into_iter().flat_map(|frame| frame.samples).collect();
        Some(Utterance { began, ended: last + FRAME, audio: Audio { rate: self.rate, samples } })
    }
}

/// Measured about the mean, because a cheap microphone adds a constant offset.
fn level(samples: &[f32]) -> f32 {
    let count = samples.len() as f32;
    let mean = samples.iter().sum::<f32>() / count;
    (samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() / count).sqrt()
}
