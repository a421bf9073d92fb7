//! WAV files, for `parlour judge` and for the browser.

use std::io::{Cursor, Read};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::{Audio, SampleRate};

const LONGEST: Duration = Duration::from_secs(30);

/// Reads a recording of up to 30 seconds, and mixes its channels into one.
pub fn read_wav(file: impl Read) -> Result<Audio> {
    let mut reader = match WavReader::new(file) {
        Ok(reader) => reader,
        Err(hound::Error::Unsupported) => bail!("it is a compressed WAV file. Save it as PCM"),
        Err(error) => bail!("it is not a WAV file that can be read ({error})"),
    };
    let spec = reader.spec();
    let rate = SampleRate::new(spec.sample_rate)
        .with_context(|| format!("its sample rate of {} Hz is unusable", spec.sample_rate))?;
    let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
    let mut interleaved: Box<dyn Iterator<Item = hound::Result<f32>>> = match spec.sample_format {
        SampleFormat::Float => Box::new(reader.samples()),
        SampleFormat::Int => {
            Box::new(reader.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)))
        }
    };
    let (mut samples, most) = (Vec::new(), rate.samples_in(LONGEST));
    while let Some(first) = interleaved.next() {
        let others = interleaved.by_ref().take(usize::from(spec.channels) - 1);
        match std::iter::once(first).chain(others).sum::<hound::Result<f32>>() {
            Ok(sum) => samples.push(sum / f32::from(spec.channels)),
            // A recorder that writes to a pipe declares more samples than it goes on to write.
            Err(hound::Error::IoError(_)) => break,
            Err(error) => bail!("its samples cannot be read ({error}). Save it as 16-bit PCM"),
        }
        ensure!(samples.len() <= most, "it is over {} seconds long", LONGEST.as_secs());
    }
    Ok(Audio { rate, samples })
}

/// One channel of 16-bit PCM.
pub(super) fn write_wav(rate: SampleRate, samples: &[i16]) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: rate.hertz(),
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(bytes: &[u8]) -> String {
        read_wav(bytes).err().unwrap().to_string()
    }

    #[test]
    fn every_depth_and_number_of_channels_reads_alike() {
        use SampleFormat::{Float, Int};
        for (sample_format, bits, channels) in
            [(Int, 8, 1), (Int, 16, 2), (Int, 24, 6), (Int, 32, 1), (Float, 32, 2)]
        {
            let spec =
                WavSpec { channels, sample_rate: 44_100, bits_per_sample: bits, sample_format };
            let mut bytes = Cursor::new(Vec::new());
            let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
            for _ in 0..3 * channels {
                match sample_format {
                    Int => writer.write_sample(1_i32 << (bits - 2)).unwrap(),
                    Float => writer.write_sample(0.5_f32).unwrap(),
                }
            }
            writer.finalize().unwrap();
            let audio = read_wav(&bytes.into_inner()[..]).unwrap();
            assert_eq!((audio.rate.hertz(), audio.samples), (44_100, vec![0.5; 3]));
        }
    }

    #[test]
    fn a_file_shorter_than_its_header_says_gives_what_it_has() {
        let bytes = write_wav(SampleRate::OPUS, &[1; 10]).unwrap();
        assert_eq!(read_wav(&bytes[..bytes.len() - 5]).unwrap().samples.len(), 7);
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let rate = SampleRate::new(4_000).unwrap();
        let silence = |samples| write_wav(rate, &vec![0; samples]).unwrap();
        assert_eq!(read_wav(&silence(120_000)[..]).unwrap().duration(), LONGEST);
        assert_eq!(refusal(&silence(120_001)), "it is over 30 seconds long");
        assert!(refusal(b"OggS and so on").starts_with("it is not a WAV file"));
        assert!(refusal(b"").starts_with("it is not a WAV file"));
    }
}
