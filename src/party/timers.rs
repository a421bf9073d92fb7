//! How long it is since anybody, the starter or the awaited players were active.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::time::Moment;

const NUDGE_AFTER: Duration = Duration::from_secs(40);
const SKIP_AFTER: Duration = Duration::from_secs(60);
/// Rivals who may be playing aloud can be skipped only once nobody has done anything for this long.
const SILENCE_BEFORE_INTERRUPTING: Duration = Duration::from_secs(3 * 60);
const STARTER_QUIET_AFTER: Duration = Duration::from_secs(5 * 60);
const IDLE_AFTER: Duration = Duration::from_secs(30 * 60);
/// Talk is noted no more often than this, since each note is a write to disk.
const TALK_INTERVAL: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActivityTimers {
    /// When the awaited players were called, or last did anything.
    waiting_since: Moment,
    nudged: bool,
    #[serde(default)]
    skip_offered: bool,
    anybody_seen: Moment,
    starter_seen: Moment,
}

/// Which timers a player restarts by being active.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    pub is_starter: bool,
    pub is_awaited: bool,
}

impl ActivityTimers {
    pub fn new(now: Moment) -> Self {
        Self {
            waiting_since: now,
            nudged: false,
            skip_offered: false,
            anybody_seen: now,
            starter_seen: now,
        }
    }

    pub fn restart_wait(&mut self, now: Moment) {
        (self.waiting_since, self.nudged, self.skip_offered) = (now, false, false);
    }

    pub fn note_action(&mut self, activity: Activity, now: Moment) {
        self.note(activity, now, Duration::ZERO);
    }

    pub fn note_talk(&mut self, activity: Activity, now: Moment) {
        self.note(activity, now, TALK_INTERVAL);
    }

    fn note(&mut self, activity: Activity, now: Moment, interval: Duration) {
        let marks = [
            (true, &mut self.anybody_seen),
            (activity.is_starter, &mut self.starter_seen),
            (activity.is_awaited, &mut self.waiting_since),
        ];
        for (applies, mark) in marks {
            if applies && now.since(*mark) >= interval {
                *mark = now;
            }
        }
    }

    /// While an answer is being sought, anybody's guess shows that play is going on.
    pub fn nudge_at(&self, is_guessing: bool) -> Option<Moment> {
        let guessed_at = Some(self.anybody_seen).filter(|_| is_guessing);
        let since = guessed_at.map_or(self.waiting_since, |at| at.max(self.waiting_since));
        (!self.nudged).then_some(since + NUDGE_AFTER)
    }

    pub fn note_nudge(&mut self) {
        self.nudged = true;
    }

    pub fn skip_at(&self) -> Moment {
        self.waiting_since + SKIP_AFTER
    }

    pub fn offer_skip_at(&self) -> Option<Moment> {
        (!self.skip_offered).then_some(self.skip_at())
    }

    pub fn note_skip_offer(&mut self) {
        self.skip_offered = true;
    }

    pub fn interrupt_at(&self) -> Moment {
        self.anybody_seen + SILENCE_BEFORE_INTERRUPTING
    }

    pub fn quiet_for(&self, now: Moment) -> Duration {
        now.since(self.anybody_seen)
    }

    pub fn idle_at(&self) -> Moment {
        self.anybody_seen + IDLE_AFTER
    }

    pub fn is_starter_quiet(&self, now: Moment) -> bool {
        now >= self.starter_seen + STARTER_QUIET_AFTER
    }
}
