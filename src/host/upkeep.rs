//! What the host does unasked: taking up games after a restart, and throwing out what has expired.

use std::sync::Arc;
use std::time::Duration;

use tracing::error;

use super::Host;
use crate::clock;
use crate::store::Result;

/// Between games taken up at start-up, so that their messages come as a trickle.
const WAKING_GAP: Duration = Duration::from_millis(100);
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);
/// How long a server that removed the bot has to change its mind.
const GRACE_PERIOD: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Host {
    /// Never returns. Games that are only waiting for a player stay on disk until one comes.
    pub async fn run_upkeep(self: Arc<Self>) {
        match self.services.store.channels_to_wake().await {
            Ok(channels) => {
                for channel in channels {
                    self.tables.wake(channel);
                    tokio::time::sleep(WAKING_GAP).await;
                }
            }
            Err(error) => {
                error!(%error, "cannot list interrupted games; each resumes when a player next acts")
            }
        }
        loop {
            if let Err(error) = self.sweep().await {
                error!(%error, "cannot clear out expired data; trying again in an hour");
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self) -> Result<()> {
        let (now, store) = (clock::now(), &self.services.store);
        self.services.secret_holders.lock().prune(now);
        for channel in store.expired_channels(now).await? {
            if !self.tables.channels().contains(&channel) {
                store.remove_game(channel).await?;
            }
        }
        store.erase_removed_decks(now).await?;
        for server in store.erase_servers_gone_since(now - GRACE_PERIOD).await? {
            self.services.languages.forget(server);
        }
        Ok(())
    }
}
