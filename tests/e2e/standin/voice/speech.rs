//! Speech made by espeak-ng and encoded as a client would, and an ear for the bot's notes.

use std::f32::consts::TAU;
use std::process::Command;

use opus2::{Application, Bitrate, Channels, Decoder, Encoder};

const ESPEAK_RATE: f64 = 22_050.0;
const WAV_HEADER: usize = 44;
/// The nearest rate that Opus takes.
const RATE: u32 = 24_000;
const PACKET: usize = RATE as usize / 50;
/// Samples quieter than this, at the end, are the synthesiser's pause and not the word.
const QUIET: u16 = 100;

pub struct Speech {
    pub(super) packets: Vec<Vec<u8>>,
}

impl Speech {
    pub fn of(words: &str) -> Self {
        let espeak = Command::new("espeak-ng")
            .args(["--stdout", "-v", "en-us", "-s", "150", words])
            .output();
        let wav = espeak.expect("espeak-ng on PATH").stdout;
        let (samples, _) = wav[WAV_HEADER..].as_chunks();
        let mut samples: Vec<_> = samples.iter().copied().map(i16::from_le_bytes).collect();
        samples.truncate(samples.iter().rposition(|it| it.unsigned_abs() > QUIET).unwrap());
        let mut samples = resample(&samples);
        samples.resize(samples.len().next_multiple_of(PACKET), 0);

        let mut encoder = Encoder::new(RATE, Channels::Mono, Application::Voip).unwrap();
        encoder.set_bitrate(Bitrate::Bits(32_000)).unwrap();
        encoder.set_inband_fec(true).unwrap();
        encoder.set_packet_loss_perc(5).unwrap();
        let encode = |packet| encoder.encode_vec(packet, 1275).unwrap();
        Self { packets: samples.chunks(PACKET).map(encode).collect() }
    }
}

fn resample(samples: &[i16]) -> Vec<i16> {
    let places = (0..).map(|n| f64::from(n) * ESPEAK_RATE / f64::from(RATE));
    let between = |place: f64| {
        let &[before, after] = samples.get(place as usize..)?.first_chunk()?;
        Some((f64::from(before) * (1.0 - place.fract()) + f64::from(after) * place.fract()) as i16)
    };
    places.map_while(between).collect()
}

/// Whether any 20 ms of these packets is mostly a tone of this pitch.
pub fn has_note(packets: &[Vec<u8>], hertz: f32) -> bool {
    let mut decoder = Decoder::new(RATE, Channels::Mono).unwrap();
    packets.iter().any(|packet| {
        let mut samples = [0.0; PACKET];
        decoder.decode_float(packet, &mut samples, false).expect("20 ms of Opus");
        let along = |wave: fn(f32) -> f32| -> f32 {
            let phases = (0..).map(|n: u16| wave(TAU * hertz * f32::from(n) / RATE as f32));
            samples.iter().zip(phases).map(|(sample, phase)| sample * phase).sum()
        };
        let tone = 2.0 * (along(f32::sin).powi(2) + along(f32::cos).powi(2)) / PACKET as f32;
        let all: f32 = samples.iter().map(|sample| sample * sample).sum();
        all > 0.1 && tone > 0.5 * all
    })
}
