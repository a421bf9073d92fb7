use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc;

use super::JobPriority::{Background, Urgent};
use super::*;

const LIMITS: Limits = Limits { threads: 1, queue: 3, idle: Duration::from_secs(60) };

/// Reports its own loading and dropping.
struct Watched(mpsc::Sender<&'static str>);

impl Drop for Watched {
    fn drop(&mut self) {
        self.0.send("dropped").ok();
    }
}

#[tokio::test]
async fn the_model_is_loaded_on_need_and_dropped_when_idle() {
    let (report, reports) = mpsc::channel();
    let worker = Worker::new(Limits { idle: Duration::ZERO, ..LIMITS }, move || {
        report.send("loaded")?;
        Ok(Watched(report.clone()))
    });
    assert_eq!(worker.0.queue.lock().threads, 0);
    assert!(reports.try_recv().is_err());
    for _ in 0..2 {
        worker.warm_up().await.unwrap();
        assert_eq!([reports.recv().unwrap(), reports.recv().unwrap()], ["loaded", "dropped"]);
    }
}

#[tokio::test]
async fn urgent_jobs_go_first_and_a_full_queue_sheds_the_last_in_line() {
    let worker = Worker::new(LIMITS, || Ok(AtomicUsize::new(0)));
    let ((begin, begun), (release, released)) = (oneshot::channel(), mpsc::channel());
    let _busy = worker.run(Urgent, move |_| {
        begin.send(()).unwrap();
        Ok(released.recv()?)
    });
    begun.await.unwrap();

    let count = |priority| worker.run(priority, |done| Ok(done.fetch_add(1, SeqCst)));
    drop(count(Urgent));
    let (early, late, urgent) = (count(Background), count(Background), count(Urgent));
    assert_eq!(late.await, Err(Unavailable::Behind));
    release.send(()).unwrap();
    assert_eq!((urgent.await, early.await), (Ok(0), Ok(1)));
}

#[tokio::test]
async fn a_failure_to_load_is_reported_to_each_job_without_trying_again() {
    let attempts = AtomicUsize::new(0);
    let worker = Worker::<()>::new(LIMITS, move || {
        anyhow::bail!("attempt {}", attempts.fetch_add(1, SeqCst) + 1)
    });
    for _ in 0..2 {
        assert_eq!(worker.warm_up().await, Err(Unavailable::Failed("attempt 1".to_owned())));
    }
}

#[tokio::test]
async fn a_job_that_panics_fails_alone() {
    let worker = Worker::new(LIMITS, || Ok(()));
    let crash = worker.run(Urgent, |()| -> anyhow::Result<()> { panic!("on purpose") });
    assert!(matches!(crash.await, Err(Unavailable::Failed(_))));
    assert_eq!(worker.warm_up().await, Ok(()));
}
