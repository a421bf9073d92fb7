//! A queue for each destination, with a task only while it has work.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::discord::Bot;

/// Longer than a game can idle before it sleeps, so a live message is not forgotten during play.
const FORGET_AFTER: Duration = Duration::from_secs(35 * 60);

pub trait Lane: Default + Send + 'static {
    type Key: Copy + Eq + Hash + Send;
    type Job: Send;

    fn all(bot: &Bot) -> &Lanes<Self>;
    fn next(&mut self) -> Next<Self::Job>;
    fn run(bot: &Bot, key: Self::Key, job: Self::Job) -> impl Future<Output = ()> + Send;
}

pub enum Next<Job> {
    Run(Job),
    /// Ask again then, or sooner if more work comes.
    Wait(Instant),
    Idle,
}

impl<Job> From<Option<Job>> for Next<Job> {
    fn from(job: Option<Job>) -> Self {
        job.map_or(Self::Idle, Self::Run)
    }
}

pub struct Lanes<L: Lane>(Mutex<HashMap<L::Key, Slot<L>>>);

impl<L: Lane> Default for Lanes<L> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

struct Slot<L> {
    lane: L,
    /// How to rouse the lane's task, while it has one.
    worker: Option<Arc<Notify>>,
    used: Instant,
}

impl<L: Lane> Lanes<L> {
    /// Adds work, and sees that a task will do it.
    pub fn push(&self, bot: &Arc<Bot>, key: L::Key, add: impl FnOnce(&mut L)) {
        self.with_slot(key, |slot| {
            add(&mut slot.lane);
            match &slot.worker {
                Some(worker) => worker.notify_one(),
                None => drop(tokio::spawn(work::<L>(
                    bot.clone(),
                    key,
                    slot.worker.insert(Arc::default()).clone(),
                ))),
            }
        });
    }

    /// Changes what a lane knows, making the lane if need be.
    pub fn set(&self, key: L::Key, change: impl FnOnce(&mut L)) {
        self.with_slot(key, |slot| change(&mut slot.lane));
    }

    /// Does nothing if there is no such lane.
    pub fn visit<Seen>(&self, key: L::Key, visit: impl FnOnce(&mut L) -> Seen) -> Option<Seen> {
        self.0.lock().get_mut(&key).map(|slot| visit(&mut slot.lane))
    }

    pub fn are_idle(&self) -> bool {
        self.0.lock().values().all(|slot| slot.worker.is_none())
    }

    pub fn tidy(&self) {
        self.0.lock().retain(|_, slot| slot.worker.is_some() || slot.used.elapsed() < FORGET_AFTER);
    }

    fn with_slot<Seen>(&self, key: L::Key, visit: impl FnOnce(&mut Slot<L>) -> Seen) -> Seen {
        let (used, mut slots) = (Instant::now(), self.0.lock());
        let slot =
            slots.entry(key).or_insert_with(|| Slot { lane: L::default(), worker: None, used });
        slot.used = used;
        visit(slot)
    }
}

async fn work<L: Lane>(bot: Arc<Bot>, key: L::Key, rouse: Arc<Notify>) {
    loop {
        let next = L::all(&bot).with_slot(key, |slot| {
            let next = slot.lane.next();
            slot.worker.take_if(|_| matches!(next, Next::Idle));
            next
        });
        match next {
            Next::Run(job) => L::run(&bot, key, job).await,
            Next::Wait(until) => drop(timeout_at(until, rouse.notified()).await),
            Next::Idle => return,
        }
    }
}
