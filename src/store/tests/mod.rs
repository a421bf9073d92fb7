mod erasure;
mod games;
mod records;

use tempfile::TempDir;

use super::*;
use crate::deck::SeenChanges;
use crate::ids::{ChannelId, ServerId, UserId};
use crate::party::Party;
use crate::party::tests::{Group, caller, secs};
use crate::time::Moment;

const SERVER: ServerId = ServerId(10);
const CHANNEL: ChannelId = ChannelId(20);

struct Scratch {
    store: Store,
    location: Location,
    _folder: TempDir,
}

impl Scratch {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let location: Location =
            format!("sqlite://{}/new/parlour.db", folder.path().display()).parse().unwrap();
        Self { store: Store::open(&location).await.unwrap(), location, _folder: folder }
    }

    async fn party(&self) -> Option<Party> {
        match self.store.load(CHANNEL).await.unwrap() {
            Loaded::Game { saved, .. } => Some(saved.party),
            Loaded::Nothing | Loaded::Unreadable => None,
        }
    }

    async fn try_save(&self, group: &Group, seen: &SeenChanges) -> Result<()> {
        let (before, saved) = (
            self.party().await,
            &Saved { party: group.party.clone(), notices: vec![], live: None },
        );
        self.store
            .commit(Commit {
                server: SERVER,
                channel: CHANNEL,
                at: group.now,
                before: before.as_ref(),
                saved,
                seen,
            })
            .await
    }

    async fn save(&self, group: &Group) {
        self.try_save(group, &SeenChanges::default()).await.unwrap();
    }

    async fn execute(&self, sql: &str) {
        sqlx::query(sql).execute(&mut *self.store.writer.lock().await).await.unwrap();
    }

    async fn column(&self, sql: &str) -> Vec<String> {
        sqlx::query_scalar(sql).fetch_all(&mut *self.store.reader.lock().await).await.unwrap()
    }

    /// Played, won, described, guessed and best turn.
    async fn record(&self, player: u64) -> Option<[u32; 5]> {
        let tally = self.store.tallies(SERVER, Some(UserId(player))).await.unwrap().pop()?;
        Some([
            tally.played,
            tally.won,
            tally.feats.described,
            tally.feats.guessed,
            tally.feats.best_turn,
        ])
    }
}

fn dealt(seen: &[&str], forgotten: &[&str]) -> SeenChanges {
    let owned = |keys: &[&str]| keys.iter().map(ToString::to_string).collect();
    SeenChanges { seen: owned(seen), forgotten: owned(forgotten) }
}
