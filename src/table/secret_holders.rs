//! Who holds a secret in which channel, so that a DM can find its game.

use std::collections::HashMap;
use std::time::Duration;

use crate::ids::{ChannelId, PlayerId};
use crate::time::Moment;

/// A clue can still be on its way this long after its turn, and must not reach another game.
const LINGER: Duration = Duration::from_secs(10);

/// Each holder's channels, with when they gave up their secret there if they have.
#[derive(Default)]
pub struct SecretHolders(HashMap<PlayerId, HashMap<ChannelId, Option<Moment>>>);

impl SecretHolders {
    pub fn update(&mut self, channel: ChannelId, were: &[PlayerId], are: &[PlayerId], now: Moment) {
        let marks = were
            .iter()
            .map(|holder| (holder, Some(now)))
            .chain(are.iter().map(|holder| (holder, None)));
        for (&holder, stopped) in marks {
            self.0.entry(holder).or_default().insert(channel, stopped);
        }
    }

    pub fn close(&mut self, channel: ChannelId, now: Moment) {
        for stopped in self.0.values_mut().filter_map(|channels| channels.get_mut(&channel)) {
            stopped.get_or_insert(now);
        }
    }

    pub fn channels_of(&self, holder: PlayerId, now: Moment) -> Vec<ChannelId> {
        let channels = self.0.get(&holder).into_iter().flatten();
        channels
            .filter(|(_, stopped)| is_current(**stopped, now))
            .map(|(&channel, _)| channel)
            .collect()
    }

    pub fn prune(&mut self, now: Moment) {
        self.0.retain(|_, channels| {
            channels.retain(|_, stopped| is_current(*stopped, now));
            !channels.is_empty()
        });
    }
}

fn is_current(stopped: Option<Moment>, now: Moment) -> bool {
    stopped.is_none_or(|stopped| now < stopped + LINGER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_that_just_ended_still_makes_a_clue_ambiguous() {
        let (ana, mut holders) = ([crate::ids::person(1)], SecretHolders::default());
        holders.update(ChannelId(1), &[], &ana, Moment(0));
        holders.update(ChannelId(2), &[], &ana, Moment(0));
        holders.update(ChannelId(1), &ana, &[], Moment(1_000));
        assert_eq!(holders.channels_of(ana[0], Moment(2_000)).len(), 2);
        assert_eq!(holders.channels_of(ana[0], Moment(11_000)), [ChannelId(2)]);
    }
}
