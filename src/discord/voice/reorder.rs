//! Puts one speaker's packets back in order. Packets that are in order never wait.

use std::time::Duration;

use crate::time::Moment;

/// How long a missing packet is waited for.
const PATIENCE: Duration = Duration::from_millis(60);
/// A packet this far behind is not late: its sender has begun counting again.
const MOST_LATE: u16 = 50;

/// It has no `Debug`, so that no log can hold anybody's voice.
pub struct Packet {
    pub sequence: u16,
    pub arrived: Moment,
    pub opus: Vec<u8>,
}

#[derive(Default)]
pub struct Reorder {
    expected: Option<u16>,
    waiting: Vec<Packet>,
}

impl Reorder {
    /// A repeat is dropped, and so is a packet that has already been given up.
    pub fn add(&mut self, packet: Packet) {
        let expected = *self.expected.get_or_insert(packet.sequence);
        let is_late = (1..=MOST_LATE).contains(&expected.wrapping_sub(packet.sequence));
        if !is_late && self.waiting.iter().all(|other| other.sequence != packet.sequence) {
            self.waiting.push(packet);
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The next packet to play, after how many were lost before it.
    pub fn pop(&mut self, now: Moment) -> Option<(u16, Packet)> {
        let expected = self.expected?;
        let gaps = self.waiting.iter().map(|packet| packet.sequence.wrapping_sub(expected));
        let (lost, index) = gaps.zip(0..).min()?;
        if lost > 0 && self.waiting.iter().all(|packet| now < packet.arrived + PATIENCE) {
            return None;
        }
        let packet = self.waiting.remove(index);
        self.expected = Some(packet.sequence.wrapping_add(1));
        Some((lost, packet))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes one packet every 20 ms, and gives `(lost, sequence)` in the order of playing.
    fn played(sequences: &[u16]) -> Vec<(u16, u16)> {
        let (mut reorder, mut played) = (Reorder::default(), vec![]);
        let arrivals = sequences.iter().copied().map(Some).chain([None; 4]);
        for (sequence, now) in arrivals.zip((0..).map(|step| Moment(step * 20))) {
            if let Some(sequence) = sequence {
                reorder.add(Packet { sequence, arrived: now, opus: vec![] });
            }
            let ready = std::iter::from_fn(|| reorder.pop(now));
            played.extend(ready.map(|(lost, packet)| (lost, packet.sequence)));
        }
        played
    }

    #[test]
    fn swapped_packets_are_put_right_across_the_wrap_and_repeats_are_dropped() {
        assert_eq!(played(&[65534, 0, 0, 65535, 1, 0]), [(0, 65534), (0, 65535), (0, 0), (0, 1)]);
    }

    #[test]
    fn a_lost_packet_is_given_up_and_ignored_if_it_comes_after_all() {
        assert_eq!(played(&[1, 3, 4, 5, 6, 2]), [(0, 1), (1, 3), (0, 4), (0, 5), (0, 6)]);
    }

    #[test]
    fn a_sender_that_begins_counting_again_is_followed() {
        let sequences = played(&[9000, 7, 8]).into_iter().map(|(_, sequence)| sequence);
        assert_eq!(sequences.collect::<Vec<_>>(), [9000, 7, 8]);
    }
}
