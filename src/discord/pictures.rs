//! Draws pictures at delivery, one at a time and off the async thread.

use std::time::Duration;

use tokio::sync::Semaphore;
use tracing::warn;

use crate::picture::Scene;
use crate::protocol::File;

/// A message waits no longer than this for its picture, and then goes without.
const TIMEOUT: Duration = Duration::from_secs(3);

/// Held while a picture is being drawn.
static DRAWING: Semaphore = Semaphore::const_new(1);

pub async fn draw(scene: &Scene) -> Option<File> {
    tokio::time::timeout(TIMEOUT, queue_and_draw(scene)).await.ok()?
}

async fn queue_and_draw(scene: &Scene) -> Option<File> {
    let permit = DRAWING.acquire().await.ok()?;
    let (name, scene) = (scene.file_name().to_owned(), scene.clone());
    let drawing = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        scene.draw()
    });
    let bytes =
        drawing.await.ok()?.inspect_err(|error| warn!(%error, "cannot draw a picture")).ok()?;
    Some(File { name, bytes: bytes.to_vec() })
}
