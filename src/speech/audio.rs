//! Sound in memory: one channel, with samples from -1 to 1.

use std::time::Duration;

use anyhow::Result;
use rubato::{
    Resampler, SincFixedIn, SincInterpolationParameters, SincInterpolationType, WindowFunction,
};

/// Samples a second, within the range that recorders use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SampleRate(u32);

impl SampleRate {
    pub const OPUS: Self = Self(48_000);
    pub const MODEL: Self = Self(16_000);

    pub fn new(hertz: u32) -> Option<Self> {
        (4_000..=384_000).contains(&hertz).then_some(Self(hertz))
    }

    pub fn hertz(self) -> u32 {
        self.0
    }

    pub fn samples_in(self, span: Duration) -> usize {
        (span.as_secs_f64() * f64::from(self.0)).round() as usize
    }

    pub fn duration_of(self, samples: usize) -> Duration {
        Duration::from_secs_f64(samples as f64 / f64::from(self.0))
    }
}

/// It has no `Debug`, so that no log can hold anybody's voice.
#[derive(Clone)]
pub struct Audio {
    pub rate: SampleRate,
    pub samples: Vec<f32>,
}

impl Audio {
    pub fn from_pcm(rate: SampleRate, samples: &[i16]) -> Self {
        Self { rate, samples: samples.iter().map(|&sample| f32::from(sample) / 32_768.0).collect() }
    }

    pub fn duration(&self) -> Duration {
        self.rate.duration_of(self.samples.len())
    }

    pub(super) fn resampled(&self, rate: SampleRate) -> Result<Vec<f32>> {
        if rate == self.rate || self.samples.is_empty() {
            return Ok(self.samples.clone());
        }
        let filter = SincInterpolationParameters {
            sinc_len: 128,
            f_cutoff: 0.95,
            oversampling_factor: 64,
            interpolation: SincInterpolationType::Nearest,
            window: WindowFunction::Hann2,
        };
        let ratio = f64::from(rate.0) / f64::from(self.rate.0);
        let mut resampler = SincFixedIn::new(ratio, 1.0, filter, self.samples.len(), 1)?;
        Ok(resampler.process(&[&self.samples], None)?.concat())
    }
}
