//! Every speaker's audio, cut into utterances and matched to the entry that was in play.
//!
//! This is pure: the time is an argument, and no model is involved.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::endpointer::{Endpointer, Utterance};
use super::{Audio, SpeakerRole};
use crate::deck::Entry;
use crate::ids::UserId;
use crate::time::Moment;

/// How long after it was spoken a chunk may still be on its way.
pub const IN_TRANSIT: Duration = Duration::from_millis(150);
/// How long a guess may run on after its entry has left play. With the time to judge it, this fits
/// in the two seconds that a game will wait.
const RUN_ON: Duration = Duration::from_millis(1200);
/// Longer than any utterance lasts.
const HISTORY: Duration = Duration::from_secs(30);

/// An entry, and those who have agreed to be heard guessing or describing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InPlay {
    pub entry: Entry,
    pub guessers: Vec<UserId>,
    pub describers: Vec<UserId>,
}

impl InPlay {
    fn role_of(&self, speaker: UserId) -> Option<SpeakerRole> {
        let describer = self.describers.contains(&speaker).then_some(SpeakerRole::Describer);
        describer.or(self.guessers.contains(&speaker).then_some(SpeakerRole::Guesser))
    }
}

/// An utterance, with all that is needed to judge it.
pub struct Spoken {
    pub speaker: UserId,
    pub role: SpeakerRole,
    pub in_play: Arc<InPlay>,
    pub utterance: Utterance,
}

/// What was in play from each moment on.
#[derive(Default)]
struct Timeline(VecDeque<(Moment, Option<Arc<InPlay>>)>);

impl Timeline {
    fn part(&self, speaker: UserId, at: Moment) -> Option<(SpeakerRole, &Arc<InPlay>)> {
        let in_play = self.0.iter().rfind(|(from, _)| *from <= at)?.1.as_ref()?;
        Some((in_play.role_of(speaker)?, in_play))
    }

    /// When an utterance that began at `began` must end, because what is in play has changed.
    fn cut_off(&self, speaker: UserId, began: Moment) -> Option<Moment> {
        let (change, _) = self.0.iter().find(|(from, _)| *from > began)?;
        let is_guess = matches!(self.part(speaker, began), Some((SpeakerRole::Guesser, _)));
        Some(if is_guess { *change + RUN_ON } else { *change })
    }

    fn assign(&self, speaker: UserId, utterance: Utterance) -> Option<Spoken> {
        let (role, in_play) = self.part(speaker, utterance.began)?;
        Some(Spoken { speaker, role, in_play: Arc::clone(in_play), utterance })
    }
}

struct Stream {
    endpointer: Endpointer,
    last_arrival: Moment,
}

#[derive(Default)]
pub struct Streams {
    timeline: Timeline,
    streams: BTreeMap<UserId, Stream>,
}

impl Streams {
    /// Replaces anything that was set for `from` or later.
    pub fn set_in_play(&mut self, from: Moment, in_play: Option<InPlay>) {
        let changes = &mut self.timeline.0;
        changes.retain(|(at, _)| *at < from);
        // A closing is set ahead of time, so only an entry's start says what is now long past.
        while in_play.is_some() && changes.get(1).is_some_and(|(at, _)| *at + HISTORY < from) {
            changes.pop_front();
        }
        if changes.back().and_then(|(_, last)| last.as_deref()) != in_play.as_ref() {
            changes.push_back((from, in_play.map(Arc::new)));
        }
    }

    pub fn wants(&self, speaker: UserId, at: Moment) -> bool {
        self.role_of(speaker, at).is_some()
    }

    /// Somebody who is in the middle of an utterance keeps the role in which they began it.
    fn role_of(&self, speaker: UserId, at: Moment) -> Option<SpeakerRole> {
        let open = self.streams.get(&speaker).and_then(|stream| stream.endpointer.open_since());
        let part = |at| self.timeline.part(speaker, at);
        open.and_then(part).or_else(|| part(at)).map(|(role, _)| role)
    }

    /// Takes a chunk that starts at `at` and arrived `now`, and gives the utterances that it ends.
    pub fn push(&mut self, speaker: UserId, at: Moment, chunk: &Audio, now: Moment) -> Vec<Spoken> {
        let Some(role) = self.role_of(speaker, at) else { return Vec::new() };
        let fresh = || Stream { endpointer: Endpointer::new(role, chunk.rate), last_arrival: now };
        let stream = self.streams.entry(speaker).or_insert_with(fresh);
        let mut utterances = Vec::new();
        if stream.endpointer.rate() != chunk.rate {
            utterances.extend(std::mem::replace(stream, fresh()).endpointer.cut());
        }
        stream.last_arrival = now;
        stream.endpointer.set_role(role);
        utterances.extend(stream.endpointer.push(at, &chunk.samples));
        let began = stream.endpointer.open_since();
        let cut_off = began.and_then(|began| self.timeline.cut_off(speaker, began));
        if cut_off.is_some_and(|cut_off| at + chunk.duration() >= cut_off) {
            utterances.extend(stream.endpointer.cut());
        }
        utterances.into_iter().filter_map(|found| self.timeline.assign(speaker, found)).collect()
    }

    /// Ends the utterances of speakers whose audio has stopped coming.
    pub fn tick(&mut self, now: Moment) -> Vec<Spoken> {
        let mut spoken = Vec::new();
        self.streams.retain(|&speaker, Stream { endpointer, last_arrival }| {
            let is_quiet = now >= *last_arrival + IN_TRANSIT;
            if is_quiet && endpointer.closes_at().is_some_and(|end| now >= end) {
                spoken.extend(endpointer.cut().and_then(|cut| self.timeline.assign(speaker, cut)));
            }
            now < *last_arrival + HISTORY
        });
        spoken
    }

    pub fn forget(&mut self, speaker: UserId) {
        self.streams.remove(&speaker);
    }

    /// The role and the beginning of each utterance that has not ended yet.
    pub fn open(&self) -> impl Iterator<Item = (SpeakerRole, Moment)> {
        self.streams.iter().filter_map(|(&speaker, stream)| {
            let began = stream.endpointer.open_since()?;
            Some((self.timeline.part(speaker, began)?.0, began))
        })
    }
}
