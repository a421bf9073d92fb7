//! The running clock. It starts from the wall clock and never jumps, whatever that one does.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use crate::time::Moment;

static START: LazyLock<(Instant, Moment)> = LazyLock::new(|| {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (Instant::now(), Moment(0) + since_epoch)
});

pub fn now() -> Moment {
    let (instant, moment) = *START;
    moment + instant.elapsed()
}

pub async fn sleep_until(moment: Moment) {
    tokio::time::sleep(moment.since(now())).await;
}
