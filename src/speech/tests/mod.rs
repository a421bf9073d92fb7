//! Tests of the pure parts use a tone for a voice. Those in `spoken` need the model and espeak-ng.

mod endpoints;
mod ordering;
mod spoken;

use std::time::Duration;

use super::{Audio, SampleRate};

/// A tone at each `(milliseconds, amplitude)` in turn.
fn tones(rate: SampleRate, parts: &[(u64, f32)]) -> Audio {
    let part = |&(millis, amplitude): &(u64, f32)| {
        let count = rate.samples_in(Duration::from_millis(millis));
        (0..count).map(move |n| amplitude * (n as f32 * 0.3).sin())
    };
    Audio { rate, samples: parts.iter().flat_map(part).collect() }
}

/// `audio` in the 20 ms chunks of a call, each with its offset.
fn chunks(audio: &Audio) -> impl Iterator<Item = (Duration, Audio)> {
    const CHUNK: Duration = Duration::from_millis(20);
    let pieces = audio.samples.chunks(audio.rate.samples_in(CHUNK)).zip(0..);
    pieces.map(|(samples, n)| (CHUNK * n, Audio { rate: audio.rate, samples: samples.to_vec() }))
}
