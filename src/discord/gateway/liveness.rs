//! Noticing a connection that has died without a word, as one does when Wi-Fi drops.
//!
//! Discord's own heartbeats are 41 s apart, so a quiet connection is tested with extra ones.

use std::time::Duration;

use tokio::time::Instant;

/// A connection that has been quiet this long is sent a heartbeat.
const QUIET: Duration = Duration::from_secs(2);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);
/// Keeps the extra heartbeats to half of the 120 commands that Discord allows a minute.
const HEARTBEAT_GAP: Duration = Duration::from_secs(1);

pub struct Liveness {
    last_frame: Instant,
    last_heartbeat: Instant,
    is_heartbeat_wanted: bool,
    awaits_answer: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Check {
    SendHeartbeat,
    GiveUp,
}

impl Liveness {
    pub fn new(now: Instant) -> Self {
        Self {
            last_frame: now,
            last_heartbeat: now,
            is_heartbeat_wanted: false,
            awaits_answer: false,
        }
    }

    /// Any frame shows that the connection is alive.
    pub fn note_frame(&mut self, now: Instant) {
        (self.last_frame, self.is_heartbeat_wanted, self.awaits_answer) = (now, false, false);
    }

    pub fn note_heartbeat(&mut self, now: Instant) {
        (self.last_heartbeat, self.awaits_answer) = (now, true);
    }

    pub fn want_heartbeat(&mut self) {
        self.is_heartbeat_wanted = true;
    }

    pub fn last_frame(&self) -> Instant {
        self.last_frame
    }

    /// What to do if no frame comes first, and when.
    pub fn next_check(&self) -> (Check, Instant) {
        if self.awaits_answer {
            (Check::GiveUp, self.last_heartbeat + ANSWER_TIMEOUT)
        } else if self.is_heartbeat_wanted {
            (Check::SendHeartbeat, self.last_heartbeat + HEARTBEAT_GAP)
        } else {
            (Check::SendHeartbeat, self.last_frame + QUIET)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_connection_is_given_up_within_four_seconds() {
        let start = Instant::now();
        let mut liveness = Liveness::new(start);
        let (check, at) = liveness.next_check();
        assert_eq!(check, Check::SendHeartbeat);
        liveness.note_heartbeat(at);
        assert_eq!(liveness.next_check(), (Check::GiveUp, start + Duration::from_secs(4)));
    }

    #[test]
    fn however_many_are_wanted_sixty_heartbeats_take_a_minute() {
        let start = Instant::now();
        let mut liveness = Liveness::new(start);
        for _ in 0..60 {
            liveness.want_heartbeat();
            let (_, at) = liveness.next_check();
            liveness.note_heartbeat(at);
            liveness.note_frame(at);
        }
        assert_eq!(liveness.last_frame() - start, Duration::from_secs(60));
    }
}
