//! One person's Opus packets, made into sound.

use std::time::Duration;

use opus2::{Channels, Decoder};

use crate::discord::voice::reorder::{Packet, Reorder};
use crate::speech::{Audio, SampleRate};
use crate::time::Moment;

/// Opus decodes to the model's own rate, which saves resampling.
const RATE: SampleRate = SampleRate::MODEL;
const USUAL_PACKET: Duration = Duration::from_millis(20);
const LONGEST_PACKET: Duration = Duration::from_millis(120);
/// More lost packets in a row than this are left as silence.
const MOST_CONCEALED: u16 = 5;

pub struct Speaker {
    packets: Reorder,
    /// `None` if there was no memory for one.
    decoder: Option<Decoder>,
}

impl Default for Speaker {
    fn default() -> Self {
        let decoder = Decoder::new(RATE.hertz(), Channels::Mono).ok();
        Self { packets: Reorder::default(), decoder }
    }
}

impl Speaker {
    pub fn add(&mut self, packet: Packet) {
        self.packets.add(packet);
    }

    pub fn is_waiting(&self) -> bool {
        self.packets.is_waiting()
    }

    /// The chunks that are ready, each with the moment at which it arrived.
    pub fn decode(&mut self, now: Moment) -> Vec<(Moment, Audio)> {
        let mut chunks = vec![];
        while let Some((lost, packet)) = self.packets.pop(now) {
            let mut samples = vec![];
            if (1..=MOST_CONCEALED).contains(&lost) {
                // Opus guesses at all but the last, of which this packet may carry a rough copy.
                (1..lost).for_each(|_| samples.extend(self.run_decoder(&[], USUAL_PACKET, false)));
                samples.extend(self.run_decoder(&packet.opus, USUAL_PACKET, true));
            }
            samples.extend(self.run_decoder(&packet.opus, LONGEST_PACKET, false));
            chunks.push((packet.arrived, Audio { rate: RATE, samples }));
        }
        chunks
    }

    /// A packet that is not Opus gives no samples.
    fn run_decoder(&mut self, opus: &[u8], room: Duration, recovers: bool) -> Vec<f32> {
        let mut samples = vec![0.0; RATE.samples_in(room)];
        let decoder = self.decoder.as_mut();
        let count = decoder.and_then(|it| it.decode_float(opus, &mut samples, recovers).ok());
        samples.truncate(count.unwrap_or(0));
        samples
    }
}
