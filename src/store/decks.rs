//! Servers' own decks, kept as canonical CSV.

use super::{Result, Store};
use crate::config::DeckName;
use crate::deck::Deck;
use crate::ids::{ServerId, UserId};

pub struct StoredDeck {
    /// `None` once they have asked to be forgotten.
    pub creator: Option<UserId>,
    pub csv: String,
}

impl Store {
    pub async fn deck(&self, server: ServerId, name: &DeckName) -> Result<Option<StoredDeck>> {
        let query = sqlx::query_as("SELECT creator, csv FROM decks WHERE server = ? AND name = ?")
            .bind(server)
            .bind(name.as_str());
        let row = query.fetch_optional(&mut *self.reader.lock().await).await?;
        Ok(row.map(|(creator, csv)| StoredDeck { creator, csv }))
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

    /// A deck that is replaced keeps its first creator.
    pub async fn save_deck(
        &self,
        server: ServerId,
        name: &DeckName,
        creator: UserId,
        deck: &Deck,
    ) -> Result<()> {
        sqlx::query("INSERT INTO decks VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO UPDATE SET entries = $4, csv = $5")
            .bind(server)
            .bind(name.as_str())
            .bind(creator)
            .bind(deck.len() as i64)
            .bind(deck.to_csv())
            .execute(&mut *self.writer.lock().await)
            .await?;
        Ok(())
    }

    pub async fn delete_deck(&self, server: ServerId, name: &DeckName) -> Result<()> {
        let query = sqlx::query("DELETE FROM decks WHERE server = ? AND name = ?")
            .bind(server)
            .bind(name.as_str());
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }
}
