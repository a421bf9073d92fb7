//! The four sounds that let people play without watching the screen.

use std::f32::consts::TAU;
use std::time::Duration;

use super::SampleRate;
use super::wav::write_wav;

/// Quiet enough to talk over.
const VOLUME: f32 = 0.22;
/// Each note fades in and out over this many seconds, since a sudden edge clicks.
const FADE: f32 = 0.006;

/// The strength of each harmonic, from the fundamental up.
const BELL: &[f32] = &[1.0, 0.25, 0.08];
const BUZZER: &[f32] = &[0.8, 0.4, 0.45, 0.2, 0.25, 0.1, 0.12];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Start,
    RightAnswer,
    TenSeconds,
    Time,
}

struct MusicalNote {
    start: Duration,
    length: Duration,
    hertz: f32,
    harmonics: &'static [f32],
    /// How many times the note falls by a factor of e over its length.
    decay: f32,
}

impl Sound {
    pub const ALL: [Self; 4] = [Self::Start, Self::RightAnswer, Self::TenSeconds, Self::Time];
    pub const RATE: SampleRate = SampleRate::OPUS;

    /// One channel at [`Self::RATE`].
    pub fn pcm(self) -> Vec<i16> {
        let mut mix: Vec<f32> = Vec::new();
        for note in self.notes() {
            let (start, length) =
                (Self::RATE.samples_in(note.start), Self::RATE.samples_in(note.length));
            mix.resize(mix.len().max(start + length), 0.0);
            for (n, sample) in mix[start..start + length].iter_mut().enumerate() {
                *sample += note.at(Self::RATE.duration_of(n).as_secs_f32());
            }
        }
        mix.into_iter().map(|sample| (sample * VOLUME * f32::from(i16::MAX)) as i16).collect()
    }

    pub fn wav(self) -> Vec<u8> {
        #[expect(clippy::expect_used, reason = "the format is fixed, and memory takes any write")]
        write_wav(Self::RATE, &self.pcm()).expect("a sound can be written as WAV")
    }

    fn notes(self) -> Vec<MusicalNote> {
        let bell = |start, length, hertz| MusicalNote {
            start: Duration::from_millis(start),
            length: Duration::from_millis(length),
            hertz,
            harmonics: BELL,
            decay: 4.0,
        };
        let buzz = |start, length, hertz| MusicalNote {
            harmonics: BUZZER,
            decay: 0.5,
            ..bell(start, length, hertz)
        };
        match self {
            // A rising major chord.
            Self::Start => vec![bell(0, 200, 523.3), bell(120, 200, 659.3), bell(240, 400, 784.0)],
            // The shortest, since the next clue follows at once.
            Self::RightAnswer => vec![bell(0, 120, 1046.5), bell(70, 280, 1568.0)],
            Self::TenSeconds => {
                vec![bell(0, 90, 880.0), bell(180, 90, 880.0), bell(360, 90, 880.0)]
            }
            Self::Time => vec![buzz(0, 250, 233.1), buzz(270, 550, 174.6)],
        }
    }
}

impl MusicalNote {
    fn at(&self, seconds: f32) -> f32 {
        let length = self.length.as_secs_f32();
        let fade = (seconds.min(length - seconds) / FADE).min(1.0);
        let wave = (1_u8..).zip(self.harmonics).map(|(multiple, strength)| {
            strength * (TAU * self.hertz * f32::from(multiple) * seconds).sin()
        });
        wave.sum::<f32>() * fade * (-self.decay * seconds / length).exp()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::speech::{Audio, read_wav};

    #[test]
    fn each_sound_is_short_audible_and_free_of_clicks() {
        for sound in Sound::ALL {
            let pcm = sound.pcm();
            let peak = pcm.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            assert!((5_000..20_000).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(pcm[0] == 0 && pcm[pcm.len() - 1].abs() < 50, "{sound:?}");

            let audio = read_wav(&sound.wav()[..]).unwrap();
            assert!(audio.duration() < Duration::from_secs(1), "{sound:?}");
            assert!(audio.samples == Audio::from_pcm(Sound::RATE, &pcm).samples, "{sound:?}");
        }
    }
}
