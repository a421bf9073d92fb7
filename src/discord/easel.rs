//! Draws pictures at delivery, one at a time and off the async thread.

use std::time::Duration;

use tokio::sync::Semaphore;
use tracing::warn;

use crate::picture::Scene;
use crate::protocol::File;

/// A message waits no longer than this for its picture, and then goes without.
const PATIENCE: Duration = Duration::from_secs(3);

static EASEL: Semaphore = Semaphore::const_new(1);

pub async fn draw(scene: &Scene) -> Option<File> {
    tokio::time::timeout(PATIENCE, draw_in_turn(scene)).await.ok()?
}

async fn draw_in_turn(scene: &Scene) -> Option<File> {
    let turn = EASEL.acquire().await.ok()?;
    let (name, scene) = (scene.file_name().to_owned(), scene.clone());
    let drawing = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        scene.draw()
    });
    let bytes =
        drawing.await.ok()?.inspect_err(|error| warn!(%error, "cannot draw a picture")).ok()?;
    Some(File { name, bytes: bytes.to_vec() })
}
