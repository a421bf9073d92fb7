//! Servers' own decks, kept as canonical CSV.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};

use super::{Result, Store};
use crate::config::{DeckChoice, DeckName};
use crate::deck::Deck;
use crate::ids::{RemovedDeckId, ServerId, UserId};
use crate::language::Language;
use crate::time::Moment;

/// How long a deck that was replaced or deleted can be put back.
const UNDO_PERIOD: Duration = Duration::from_secs(24 * 60 * 60);
/// How many such decks are kept for one server. The oldest go first.
const MOST_REMOVED: u32 = 20;

pub struct StoredDeck {
    /// `None` once they have asked to be forgotten.
    pub creator: Option<UserId>,
    pub entries: usize,
    pub csv: String,
    pub language: Language,
}

impl StoredDeck {
    /// Takes long enough, for a large deck, to belong off the async thread.
    pub fn unpack(&self) -> Option<Deck> {
        Some(Deck::from_csv(&self.csv)?.in_language(self.language))
    }
}

/// A deck that was replaced or deleted, and can be put back.
pub struct RemovedDeck {
    id: RemovedDeckId,
    pub name: DeckName,
    pub creator: Option<UserId>,
    pub entries: usize,
    /// The server's default, if deleting the deck cleared it.
    pub default_choice: Option<DeckChoice>,
}

impl Store {
    pub async fn deck(&self, server: ServerId, name: &DeckName) -> Result<Option<StoredDeck>> {
        let query = sqlx::query_as(
            "SELECT creator, entries, csv, language FROM decks WHERE server = ? AND name = ?",
        )
        .bind(server)
        .bind(name.as_str());
        let row: Option<(_, u32, _, _)> =
            query.fetch_optional(&mut *self.reader.lock().await).await?;
        Ok(row.map(|(creator, entries, csv, language)| StoredDeck {
            creator,
            entries: entries as usize,
            csv,
            language,
        }))
    }

    /// Each deck's name and size, by name.
    pub async fn decks(&self, server: ServerId) -> Result<Vec<(DeckName, usize)>> {
        let query =
            sqlx::query_as("SELECT name, entries FROM decks WHERE server = ? ORDER BY name")
                .bind(server);
        let rows: Vec<(String, u32)> = query.fetch_all(&mut *self.reader.lock().await).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(name, size)| Some((name.try_into().ok()?, size as usize)))
            .collect())
    }

    /// For a deck that is new or has only grown. One that exists keeps its first creator.
    pub async fn save_deck(
        &self,
        server: ServerId,
        name: &DeckName,
        creator: UserId,
        deck: &Deck,
    ) -> Result<()> {
        write(&mut *self.writer.lock().await, server, name, creator, deck).await
    }

    /// As [`Self::save_deck`], but any deck that had the name can be put back.
    pub async fn replace_deck(
        &self,
        server: ServerId,
        name: &DeckName,
        creator: UserId,
        deck: &Deck,
        now: Moment,
    ) -> Result<Option<RemovedDeckId>> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        let removed = keep_copy(&mut transaction, server, name, None, now).await?;
        write(&mut transaction, server, name, creator, deck).await?;
        drop_oldest_copies(&mut transaction, server).await?;
        transaction.commit().await?;
        Ok(removed)
    }

    pub async fn save_deck_language(
        &self,
        server: ServerId,
        name: &DeckName,
        language: Language,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE decks SET language = ? WHERE server = ? AND name = ?")
            .bind(language)
            .bind(server)
            .bind(name.as_str());
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    pub async fn delete_deck(
        &self,
        server: ServerId,
        name: &DeckName,
        default_choice: Option<&DeckChoice>,
        now: Moment,
    ) -> Result<Option<RemovedDeckId>> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        let removed = keep_copy(&mut transaction, server, name, default_choice, now).await?;
        sqlx::query("DELETE FROM decks WHERE server = ? AND name = ?")
            .bind(server)
            .bind(name.as_str())
            .execute(&mut *transaction)
            .await?;
        drop_oldest_copies(&mut transaction, server).await?;
        transaction.commit().await?;
        Ok(removed)
    }

    pub async fn removed_deck(
        &self,
        server: ServerId,
        id: RemovedDeckId,
        now: Moment,
    ) -> Result<Option<RemovedDeck>> {
        let query = sqlx::query_as(
            "SELECT name, creator, entries, default_choice FROM removed_decks
             WHERE id = ? AND server = ? AND expires_at > ?",
        )
        .bind(id)
        .bind(server)
        .bind(now);
        let row: Option<(String, _, u32, Option<String>)> =
            query.fetch_optional(&mut *self.reader.lock().await).await?;
        Ok(row.and_then(|(name, creator, entries, choice)| {
            let default_choice = choice.and_then(|choice| choice.try_into().ok());
            let (name, entries) = (name.try_into().ok()?, entries as usize);
            Some(RemovedDeck { id, name, creator, entries, default_choice })
        }))
    }

    /// Any deck that has the name by now is removed in its turn, and its ID returned.
    pub async fn restore_deck(
        &self,
        server: ServerId,
        removed: &RemovedDeck,
        now: Moment,
    ) -> Result<Option<RemovedDeckId>> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        let displaced = keep_copy(&mut transaction, server, &removed.name, None, now).await?;
        sqlx::query(
            "INSERT OR REPLACE INTO decks (server, name, creator, entries, csv, language)
             SELECT server, name, creator, entries, csv, language FROM removed_decks WHERE id = $1;
             DELETE FROM removed_decks WHERE id = $1",
        )
        .bind(removed.id)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(displaced)
    }

    /// Erases the removed decks that can no longer be put back.
    pub async fn erase_removed_decks(&self, now: Moment) -> Result<()> {
        let query = sqlx::query("DELETE FROM removed_decks WHERE expires_at <= ?").bind(now);
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }
}

async fn write(
    connection: &mut SqliteConnection,
    server: ServerId,
    name: &DeckName,
    creator: UserId,
    deck: &Deck,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO decks (server, name, creator, entries, csv, language)
         VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT DO UPDATE SET entries = $4, csv = $5, language = $6",
    )
    .bind(server)
    .bind(name.as_str())
    .bind(creator)
    .bind(deck.len() as i64)
    .bind(deck.to_csv())
    .bind(deck.language())
    .execute(connection)
    .await?;
    Ok(())
}

/// Copies a deck, if there is one, to `removed_decks`. IDs count on from the time, so that an old
/// Undo button never comes to mean another deck.
async fn keep_copy(
    connection: &mut SqliteConnection,
    server: ServerId,
    name: &DeckName,
    default_choice: Option<&DeckChoice>,
    now: Moment,
) -> Result<Option<RemovedDeckId>> {
    let query = sqlx::query_scalar(
        "INSERT INTO removed_decks
             (id, server, name, creator, entries, csv, language, expires_at, default_choice)
         SELECT max($3, (SELECT coalesce(max(id), 0) + 1 FROM removed_decks)),
             server, name, creator, entries, csv, language, $4, $5
         FROM decks WHERE server = $1 AND name = $2
         RETURNING id",
    )
    .bind(server)
    .bind(name.as_str())
    .bind(now)
    .bind(now + UNDO_PERIOD)
    .bind(default_choice.map(DeckChoice::to_string));
    Ok(query.fetch_all(connection).await?.pop())
}

async fn drop_oldest_copies(connection: &mut SqliteConnection, server: ServerId) -> Result<()> {
    let query = sqlx::query(
        "DELETE FROM removed_decks WHERE id IN
         (SELECT id FROM removed_decks WHERE server = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
    );
    query.bind(server).bind(MOST_REMOVED).execute(connection).await?;
    Ok(())
}
