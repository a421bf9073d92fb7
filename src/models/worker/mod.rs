//! Runs a model off the async thread, and keeps it in memory only while it is in use.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

/// A model that failed to load is not tried again sooner, since that may mean a download.
const RETRY_AFTER: Duration = Duration::from_secs(30);

/// Why a job was not done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    /// The model could not be fetched, loaded or run. The text is for the host, not for players.
    #[error("{0}")]
    Failed(String),
    #[error("the processor cannot keep up")]
    Behind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JobPriority {
    Urgent,
    Background,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub threads: usize,
    /// The most jobs that may wait. One more pushes out the job that is last in line.
    pub queue: usize,
    /// How long a thread waits for work. The last one to stop lets go of the model.
    pub idle: Duration,
}

/// A handle on a model `M`. It costs nothing until its first job, and clones share one model.
pub struct Worker<M>(Arc<Shared<M>>);

struct Shared<M> {
    limits: Limits,
    load: Box<dyn Fn() -> anyhow::Result<M> + Send + Sync>,
    model: Mutex<ModelSlot<M>>,
    queue: Mutex<Queue<M>>,
    job_added: Condvar,
}

enum ModelSlot<M> {
    /// The threads hold the strong references.
    Model(Weak<M>),
    Failed(Instant, Unavailable),
}

struct Queue<M> {
    /// By priority, and then in order of arrival.
    jobs: BTreeMap<(JobPriority, u64), ModelJob<M>>,
    arrivals: u64,
    threads: usize,
    idle_threads: usize,
}

type ModelJob<M> = Box<dyn FnOnce(Result<&M, Unavailable>) + Send>;

impl<M> Clone for Worker<M> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<M: Send + Sync + 'static> Worker<M> {
    pub fn new(
        limits: Limits,
        load: impl Fn() -> anyhow::Result<M> + Send + Sync + 'static,
    ) -> Self {
        let queue = Queue { jobs: BTreeMap::new(), arrivals: 0, threads: 0, idle_threads: 0 };
        Self(Arc::new(Shared {
            limits,
            load: Box::new(load),
            model: Mutex::new(ModelSlot::Model(Weak::new())),
            queue: Mutex::new(queue),
            job_added: Condvar::new(),
        }))
    }

    /// Queues `work` at once, without blocking. Dropping the future cancels it, if it has not begun.
    pub fn run<T, F>(
        &self,
        priority: JobPriority,
        work: F,
    ) -> impl Future<Output = Result<T, Unavailable>> + Send + use<M, T, F>
    where
        T: Send + 'static,
        F: FnOnce(&M) -> anyhow::Result<T> + Send + 'static,
    {
        let (sender, receiver) = oneshot::channel();
        let job = move |model: Result<&M, Unavailable>| {
            if !sender.is_closed() {
                sender.send(model.and_then(|model| guarded(|| work(model)))).ok();
            }
        };
        self.enqueue(priority, Box::new(job));
        async { receiver.await.unwrap_or(Err(Unavailable::Behind)) }
    }

    /// Queues background work that nobody waits for. It is dropped if it cannot be done.
    pub fn run_unattended(&self, work: impl FnOnce(&M) + Send + 'static) {
        let job = move |model: Result<&M, Unavailable>| {
            if let Ok(model) = model {
                catch_unwind(AssertUnwindSafe(|| work(model))).ok();
            }
        };
        self.enqueue(JobPriority::Background, Box::new(job));
    }

    /// Fetches and loads the model ahead of need, as a lobby should.
    pub fn warm_up(&self) -> impl Future<Output = Result<(), Unavailable>> + Send + use<M> {
        self.run(JobPriority::Urgent, |_| Ok(()))
    }

    fn enqueue(&self, priority: JobPriority, job: ModelJob<M>) {
        let mut queue = self.0.queue.lock();
        queue.arrivals += 1;
        let place = (priority, queue.arrivals);
        queue.jobs.insert(place, job);
        if queue.jobs.len() > self.0.limits.queue {
            queue.jobs.pop_last();
        }
        self.0.job_added.notify_one();
        if queue.jobs.len() > queue.idle_threads && queue.threads < self.0.limits.threads {
            let shared = Arc::clone(&self.0);
            match thread::Builder::new().name("model".to_owned()).spawn(move || shared.serve()) {
                Ok(_) => queue.threads += 1,
                Err(_) => drop(queue.jobs.remove(&place)),
            }
        }
    }
}

impl<M> Shared<M> {
    fn serve(&self) {
        let mut held = None;
        while let Some(job) = self.next_job() {
            let model = self.model();
            job(model.as_deref().map_err(Unavailable::clone));
            held = model.ok();
        }
        drop(held);
    }

    /// `None` tells the calling thread to stop.
    fn next_job(&self) -> Option<ModelJob<M>> {
        let mut queue = self.queue.lock();
        queue.idle_threads += 1;
        self.job_added.wait_while_for(&mut queue, |queue| queue.jobs.is_empty(), self.limits.idle);
        queue.idle_threads -= 1;
        let job = queue.jobs.pop_first().map(|(_, job)| job);
        queue.threads -= usize::from(job.is_none());
        job
    }

    fn model(&self) -> Result<Arc<M>, Unavailable> {
        let mut loaded = self.model.lock();
        let known = match &*loaded {
            ModelSlot::Model(model) => model.upgrade().map(Ok),
            ModelSlot::Failed(at, error) => {
                (at.elapsed() < RETRY_AFTER).then(|| Err(error.clone()))
            }
        };
        known.unwrap_or_else(|| {
            let outcome = guarded(&self.load).map(Arc::new);
            *loaded = match &outcome {
                Ok(model) => ModelSlot::Model(Arc::downgrade(model)),
                Err(error) => ModelSlot::Failed(Instant::now(), error.clone()),
            };
            outcome
        })
    }
}

/// A panic inside a model costs one job, not the thread that every game shares.
fn guarded<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, Unavailable> {
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|_| Err(anyhow::anyhow!("the model crashed")));
    outcome.map_err(|error| Unavailable::Failed(format!("{error:#}")))
}

#[cfg(test)]
mod tests;
