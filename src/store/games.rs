//! Saved games, and the entries that their servers have seen.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::{Connection, SqliteConnection};

use super::records::{self, Ledger};
use super::{Result, Store, answers};
use crate::deck::{Seen, SeenChanges};
use crate::ids::{ChannelId, MessageId, ServerId};
use crate::party::{Party, Pause};
use crate::protocol::Notice;
use crate::time::Moment;

/// The form of [`Saved`]. A change that an earlier release could not read needs a new number, and
/// one that cannot read earlier snapshots as they are also needs an upgrade in [`Saved::read`].
const VERSION: i64 = 2;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub party: Party,
    /// Committed, but not yet known to have been delivered.
    pub notices: Vec<Notice>,
    /// The lobby or the live board, which is still replaced after a restart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live: Option<MessageId>,
}

#[derive(Debug)]
pub enum Loaded {
    Nothing,
    Game { server: ServerId, saved: Box<Saved>, saved_at: Moment },
    Unreadable,
}

/// One change to one game: all of it is written, or none.
pub struct Commit<'a> {
    pub server: ServerId,
    pub channel: ChannelId,
    pub at: Moment,
    /// What is on disk now.
    pub before: Option<&'a Party>,
    pub saved: &'a Saved,
    pub seen: &'a SeenChanges,
}

impl Saved {
    pub(super) fn read(version: i64, snapshot: &[u8]) -> Option<Self> {
        let saved: Self = serde_json::from_slice(snapshot).ok()?;
        ((1..=VERSION).contains(&version) && saved.party.is_valid()).then_some(saved)
    }

    fn needs_waking(&self) -> bool {
        self.party.needs_waking()
            || (!self.notices.is_empty() && self.party.pause() != Some(Pause::Muted))
    }

    /// How long it is kept if nobody touches it.
    fn retention(&self) -> Duration {
        match self.party.game() {
            Some(_) if !self.party.is_finished() => 90 * DAY,
            None if !self.party.has_history() => DAY,
            _ => 14 * DAY,
        }
    }
}

/// Makes saving a game and the entries it has dealt a single statement. Each statement costs a
/// hand-over between threads, and a guess waits for them all.
pub(super) const SAVES: &str = "
    CREATE TEMP VIEW saves AS SELECT *, NULL AS dealt FROM games;
    CREATE TEMP TRIGGER save INSTEAD OF INSERT ON saves BEGIN
        INSERT INTO games VALUES (
            new.channel, new.server, new.saved_at, new.expires_at, new.restless, new.version,
            new.snapshot
        ) ON CONFLICT DO UPDATE SET
            saved_at = new.saved_at, expires_at = new.expires_at, restless = new.restless,
            version = new.version, snapshot = new.snapshot;
        INSERT OR IGNORE INTO seen SELECT new.server, value FROM json_each(new.dealt);
    END";

impl Store {
    pub async fn commit(&self, commit: Commit<'_>) -> Result<()> {
        self.commits.count(self.write(commit).await)
    }

    async fn write(&self, commit: Commit<'_>) -> Result<()> {
        let Commit { server, channel, before, saved, seen, .. } = commit;
        let replaces = before.is_some_and(|before| before.id() != saved.party.id());
        let ledger = Ledger::of(&saved.party)
            .filter(|ledger| replaces || before.and_then(Ledger::of).as_ref() != Some(ledger));
        let kept = answers::newly_kept(before, &saved.party);
        let mut writer = self.writer.lock().await;

        if !replaces && ledger.is_none() && kept.is_empty() && seen.forgotten.is_empty() {
            return save(&mut writer, &commit).await;
        }

        let mut transaction = writer.begin().await?;
        sqlx::query(
            "DELETE FROM seen WHERE server = ? AND entry IN (SELECT value FROM json_each(?))",
        )
        .bind(server)
        .bind(serde_json::to_string(&seen.forgotten)?)
        .execute(&mut *transaction)
        .await?;
        save(&mut transaction, &commit).await?;
        if replaces {
            records::seal(&mut transaction, server, channel).await?;
        }
        for accepted in kept {
            answers::add(&mut transaction, server, accepted).await?;
        }
        if let Some(ledger) = ledger {
            ledger.write(&mut transaction, server, channel).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn load(&self, channel: ChannelId) -> Result<Loaded> {
        let row: Option<(ServerId, Moment, i64, Vec<u8>)> = sqlx::query_as(
            "SELECT server, saved_at, version, CAST(snapshot AS BLOB) FROM games WHERE channel = ?",
        )
        .bind(channel)
        .fetch_optional(&mut *self.reader.lock().await)
        .await?;
        let Some((server, saved_at, version, snapshot)) = row else { return Ok(Loaded::Nothing) };
        let saved = Saved::read(version, &snapshot).map(Box::new);
        Ok(saved.map_or(Loaded::Unreadable, |saved| Loaded::Game { server, saved, saved_at }))
    }

    /// Frees the channel, and keeps its game in `unreadable_games`.
    pub async fn set_aside(&self, channel: ChannelId) -> Result<Option<ServerId>> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        let query = sqlx::query_scalar(
            "INSERT INTO unreadable_games
             SELECT channel, server, saved_at, version, snapshot FROM games WHERE channel = ?
             RETURNING server",
        );
        let server = query.bind(channel).fetch_all(&mut *transaction).await?.pop();
        remove(&mut transaction, channel).await?;
        transaction.commit().await?;
        Ok(server)
    }

    /// Its players' records stay.
    pub async fn remove_game(&self, channel: ChannelId) -> Result<()> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        remove(&mut transaction, channel).await?;
        Ok(transaction.commit().await?)
    }

    /// Most recently played first.
    pub async fn channels_to_wake(&self) -> Result<Vec<ChannelId>> {
        let query =
            sqlx::query_scalar("SELECT channel FROM games WHERE restless ORDER BY saved_at DESC");
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?)
    }

    pub async fn expired_channels(&self, now: Moment) -> Result<Vec<ChannelId>> {
        let query = sqlx::query_scalar("SELECT channel FROM games WHERE expires_at <= ?").bind(now);
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?)
    }

    /// When any game was last saved.
    pub async fn last_saved_at(&self) -> Result<Moment> {
        let query = sqlx::query_scalar("SELECT coalesce(max(saved_at), 0) FROM games");
        Ok(query.fetch_one(&mut *self.reader.lock().await).await?)
    }

    pub async fn channels_of(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        let query = sqlx::query_scalar("SELECT channel FROM games WHERE server = ?").bind(server);
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?)
    }

    pub async fn seen(&self, server: ServerId) -> Result<Seen> {
        let query =
            sqlx::query_scalar::<_, String>("SELECT entry FROM seen WHERE server = ?").bind(server);
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?.into_iter().collect())
    }
}

async fn save(connection: &mut SqliteConnection, commit: &Commit<'_>) -> Result<()> {
    sqlx::query("INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
        .bind(commit.channel)
        .bind(commit.server)
        .bind(commit.at)
        .bind(commit.at + commit.saved.retention())
        .bind(commit.saved.needs_waking())
        .bind(VERSION)
        .bind(serde_json::to_string(commit.saved)?)
        .bind(serde_json::to_string(&commit.seen.seen)?)
        .execute(connection)
        .await?;
    Ok(())
}

async fn remove(connection: &mut SqliteConnection, channel: ChannelId) -> Result<()> {
    let query =
        sqlx::query_scalar("DELETE FROM games WHERE channel = ? RETURNING server").bind(channel);
    for server in query.fetch_all(&mut *connection).await? {
        records::seal(connection, server, channel).await?;
    }
    Ok(())
}
