//! The pool of HTTPS connections.

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Client;
use tokio::time::Instant;

/// How long a request waits for its answer, unless it says otherwise.
pub const TIMEOUT: Duration = Duration::from_secs(4);
/// Enough for a burst. With too few, each burst pays for new TLS handshakes, which cause the next.
const MOST_IDLE: usize = 256;

pub struct Connections {
    client: Mutex<Client>,
    replaced_at: Mutex<Instant>,
}

impl Connections {
    pub fn new() -> reqwest::Result<Self> {
        Ok(Self { client: Mutex::new(new_client()?), replaced_at: Mutex::new(Instant::now()) })
    }

    pub fn client(&self) -> Client {
        self.client.lock().clone()
    }

    /// Starts a new pool, unless that has been done since `sent_at`. Call it when a request that
    /// was sent then has timed out: after a change of network, each idle connection would do the same.
    pub async fn replace(&self, sent_at: Instant) {
        {
            let mut replaced_at = self.replaced_at.lock();
            if *replaced_at > sent_at {
                return;
            }
            *replaced_at = Instant::now();
        }
        // A new client reads the system's certificates from disk.
        if let Ok(Ok(client)) = tokio::task::spawn_blocking(new_client).await {
            *self.client.lock() = client;
        }
    }
}

fn new_client() -> reqwest::Result<Client> {
    Client::builder().use_rustls_tls().timeout(TIMEOUT).pool_max_idle_per_host(MOST_IDLE).build()
}
