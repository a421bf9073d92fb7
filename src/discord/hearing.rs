//! What has come over the gateway: when, whether it is new, and whether the line has gone dead.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use parking_lot::Mutex;

use super::recent::Recent;
use super::timeline::Timeline;
use crate::clock;
use crate::protocol::HeardUntil;
use crate::time::Moment;

/// Discord echoes the bot's messages over the gateway. This long without a word after one is a dead
/// line, which serenity would take over a minute to notice.
const ECHO_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Hearing {
    pub heard_until: HeardUntil,
    pub timeline: Mutex<Timeline>,
    /// When the gateway session began. Nothing from before then will be replayed.
    began: Mutex<Moment>,
    heard: Mutex<Recent<u64, (), 8192>>,
    echo: Mutex<Echo>,
}

#[derive(Default)]
struct Echo {
    own_id: u64,
    /// The lack of an echo means nothing until one has come.
    has_come: bool,
    /// When the oldest message still unechoed was sent.
    awaited: Option<Moment>,
}

impl Hearing {
    pub fn new(heard_until: HeardUntil) -> Self {
        Self {
            heard_until,
            timeline: Mutex::default(),
            began: Mutex::default(),
            heard: Mutex::default(),
            echo: Mutex::default(),
        }
    }

    /// Notes the arrival of something with this ID, and gives the moment it was made.
    pub fn stamp(&self, snowflake: u64) -> Moment {
        let made = self.timeline.lock().observe(snowflake, clock::now());
        self.heard_until.beat(made);
        made
    }

    /// False for a repeat, and so for an edit that left the text as it was.
    pub fn is_news(&self, snowflake: u64, text: &str) -> bool {
        self.heard.lock().insert(digest((snowflake, text)), ())
    }

    /// Notes a message that the bot has sent, and gives the moment it was made.
    pub fn expect_echo(&self, snowflake: u64) -> Moment {
        let made = self.timeline.lock().observe(snowflake, clock::now());
        let awaited = &mut self.echo.lock().awaited;
        *awaited = awaited.filter(|&sent| self.is_unanswered(sent)).or(Some(made));
        made
    }

    pub fn note_session(&self, own_id: u64) {
        let now = clock::now();
        self.echo.lock().own_id = own_id;
        *self.began.lock() = now;
        self.heard_until.beat(now);
    }

    pub fn has_gap_after(&self, since: Moment) -> bool {
        since < *self.began.lock()
    }

    pub fn note_author(&self, author: u64) {
        let mut echo = self.echo.lock();
        echo.has_come |= author == echo.own_id;
    }

    /// For a new connection, which owes no echoes.
    pub fn forget_echoes(&self) {
        self.echo.lock().awaited = None;
    }

    pub fn has_echoed(&self) -> bool {
        self.echo.lock().has_come
    }

    /// When the bot sent a message, if the gateway has not said a word since.
    pub fn silent_since(&self) -> Option<Moment> {
        let echo = self.echo.lock();
        echo.awaited.filter(|&sent| echo.has_come && self.is_unanswered(sent))
    }

    pub fn has_gone_dead(&self) -> bool {
        self.silent_since().is_some_and(|sent| clock::now().since(sent) >= ECHO_TIMEOUT)
    }

    /// Allows a second, since a message and its echo are converted with offsets that may differ.
    fn is_unanswered(&self, sent: Moment) -> bool {
        self.heard_until.last() + Duration::from_secs(1) < sent
    }
}

/// The same in every run of one build.
pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
