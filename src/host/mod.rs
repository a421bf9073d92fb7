//! Takes every input from a front end to whoever deals with it.

mod commands;
mod deck_editor;
mod decks;
mod double_taps;
mod help;
mod routing;
mod tables;
mod upkeep;

use std::sync::Arc;

use tokio::sync::{Mutex, mpsc, oneshot};
use tracing::warn;

use crate::attempts::Attempts;
use crate::clock;
use crate::config::Config;
use crate::ids::{ChannelId, ServerId};
use crate::language::Language;
use crate::protocol::{HeardUntil, Post, Status};
use crate::store::{self, Store};
use crate::table::{DeckLibrary, InboxItem, Services};
use double_taps::DoubleTaps;
use help::RecentAnswers;
use tables::Tables;

pub struct Host {
    services: Arc<Services>,
    tables: Arc<Tables>,
    answers: parking_lot::Mutex<RecentAnswers>,
    double_taps: parking_lot::Mutex<DoubleTaps>,
    /// Decks and settings are read, changed and written back, so one edit goes at a time.
    editing: Mutex<()>,
}

impl Host {
    /// The front end must drain the posts promptly, and call [`Self::run_upkeep`] once it can deliver.
    pub async fn new(
        store: Store,
        config: &Config,
        library: DeckLibrary,
        heard_until: HeardUntil,
        joins_calls: bool,
    ) -> store::Result<(Arc<Self>, mpsc::UnboundedReceiver<Post>)> {
        // Saved games hold moments, which must not come to lie in the future.
        clock::advance_to(store.last_saved_at().await?);
        let (posts, outbox) = mpsc::unbounded_channel();
        let services =
            Arc::new(Services::new(store, config, library, heard_until, joins_calls, posts).await?);
        let tables = Arc::new(Tables::new(services.clone()));
        Ok((
            Arc::new(Self {
                services,
                tables,
                answers: parking_lot::Mutex::default(),
                double_taps: parking_lot::Mutex::new(DoubleTaps::new()),
                editing: Mutex::default(),
            }),
            outbox,
        ))
    }

    /// Pauses every running turn. Later input is refused.
    pub async fn shut_down(&self) {
        self.tables.shut_down().await;
        if let Err(error) = self.services.store.checkpoint().await {
            warn!(%error, "the latest changes are still in the database's -wal file; keep it");
        }
    }

    /// Wakes the channel's table if need be.
    pub async fn status(&self, channel: ChannelId) -> Status {
        let (asker, status) = oneshot::channel();
        self.tables.deliver(channel, InboxItem::Status(asker));
        status.await.unwrap_or_default()
    }

    pub fn language_of(&self, server: ServerId) -> Language {
        self.services.languages.of_server(server)
    }

    pub async fn can_save(&self) -> bool {
        self.services.store.try_writing().await.is_ok()
    }

    pub fn saves(&self) -> &Attempts {
        &self.services.store.commits
    }

    pub fn tables_awake(&self) -> usize {
        self.tables.channels().len()
    }
}
