//! How the rest of the front end watches and steers a running shard.

use std::time::Duration;

use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, timeout};

/// Long enough for a heartbeat to wait its turn and be answered, or for a prompt resume.
const CONFIRM_TIMEOUT: Duration = Duration::from_secs(3);

pub struct ShardHandle {
    /// When a frame last came, if the shard has a session and has caught up with it.
    last_frame: watch::Sender<Option<Instant>>,
    pub(super) heartbeat_wanted: Notify,
    pub(super) reconnect_wanted: Notify,
    commands: mpsc::UnboundedSender<String>,
}

impl ShardHandle {
    /// Also gives the commands that the shard is to send.
    pub fn new() -> (Self, mpsc::UnboundedReceiver<String>) {
        let (commands, to_send) = mpsc::unbounded_channel();
        let handle = Self {
            last_frame: watch::Sender::default(),
            heartbeat_wanted: Notify::new(),
            reconnect_wanted: Notify::new(),
            commands,
        };
        (handle, to_send)
    }

    pub fn is_connected(&self) -> bool {
        self.last_frame.borrow().is_some()
    }

    /// Whether the connection still carries frames. If so, all that came before has been handled.
    pub async fn confirm_alive(&self) -> bool {
        let (asked_at, mut last_frame) = (Instant::now(), self.last_frame.subscribe());
        self.heartbeat_wanted.notify_one();
        timeout(CONFIRM_TIMEOUT, last_frame.wait_for(|at| *at >= Some(asked_at))).await.is_ok()
    }

    /// Replaces the connection and resumes on the new one. Does nothing while there is none.
    pub fn reconnect(&self) {
        self.reconnect_wanted.notify_waiters();
    }

    /// Sends a command as soon as the shard is connected.
    pub fn send(&self, json: String) {
        let _ = self.commands.send(json);
    }

    pub(super) fn note_frame(&self) {
        self.last_frame.send_replace(Some(Instant::now()));
    }

    pub(super) fn note_disconnected(&self) {
        self.last_frame.send_replace(None);
    }
}
