//! A queue for each destination, with a task only while it has work.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

/// Longer than a game can idle before it sleeps, so a live message is not forgotten during play.
const FORGET_AFTER: Duration = Duration::from_secs(35 * 60);

/// The work that waits for one destination, and what is known of that destination.
pub trait Lane: Default + Send + 'static {
    type Key: Copy + Eq + Hash + Send;
    type Job: Send;

    fn next(&mut self) -> Next<Self::Job>;
}

/// Does the jobs of one kind of lane, one at a time for each destination.
pub trait LaneWorker<L: Lane>: Send + Sync + Sized + 'static {
    fn lanes(&self) -> &Lanes<L>;

    fn run(&self, key: L::Key, job: L::Job) -> impl Future<Output = ()> + Send;

    /// Adds work to a lane, and sees that a task will do it.
    fn push(self: &Arc<Self>, key: L::Key, add: impl FnOnce(&mut L)) {
        self.lanes().with_slot(key, |slot| {
            add(&mut slot.lane);
            match &slot.waker {
                Some(waker) => waker.notify_one(),
                None => {
                    let waker = slot.waker.insert(Arc::default()).clone();
                    tokio::spawn(work::<L, Self>(self.clone(), key, waker));
                }
            }
        });
    }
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
    /// Wakes the lane's task, while it has one.
    waker: Option<Arc<Notify>>,
    used_at: Instant,
}

impl<L: Lane> Lanes<L> {
    /// Changes what a lane knows, making the lane if need be.
    pub fn update(&self, key: L::Key, change: impl FnOnce(&mut L)) {
        self.with_slot(key, |slot| change(&mut slot.lane));
    }

    /// Does nothing if there is no such lane.
    pub fn visit<T>(&self, key: L::Key, visit: impl FnOnce(&mut L) -> T) -> Option<T> {
        self.0.lock().get_mut(&key).map(|slot| visit(&mut slot.lane))
    }

    pub fn are_idle(&self) -> bool {
        self.0.lock().values().all(|slot| slot.waker.is_none())
    }

    pub fn drop_unused(&self) {
        let mut slots = self.0.lock();
        slots.retain(|_, slot| slot.waker.is_some() || slot.used_at.elapsed() < FORGET_AFTER);
    }

    fn with_slot<T>(&self, key: L::Key, visit: impl FnOnce(&mut Slot<L>) -> T) -> T {
        let (used_at, mut slots) = (Instant::now(), self.0.lock());
        let slot =
            slots.entry(key).or_insert_with(|| Slot { lane: L::default(), waker: None, used_at });
        slot.used_at = used_at;
        visit(slot)
    }
}

async fn work<L: Lane, W: LaneWorker<L>>(worker: Arc<W>, key: L::Key, waker: Arc<Notify>) {
    loop {
        let next = worker.lanes().with_slot(key, |slot| {
            let next = slot.lane.next();
            slot.waker.take_if(|_| matches!(next, Next::Idle));
            next
        });
        match next {
            Next::Run(job) => worker.run(key, job).await,
            Next::Wait(until) => drop(timeout_at(until, waker.notified()).await),
            Next::Idle => return,
        }
    }
}
