//! Erasing a person, or a server that has removed the bot.

use sqlx::Connection;

use super::{Result, Store};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::time::Moment;

const TABLES_BY_SERVER: [&str; 11] = [
    "games",
    "unreadable_games",
    "seen",
    "decks",
    "removed_decks",
    "accepted_answers",
    "settings",
    "server_languages",
    "records",
    "bests",
    "departures",
];

impl Store {
    /// The game that was saved last comes first.
    pub async fn channels_mentioning(&self, person: UserId) -> Result<Vec<ChannelId>> {
        let query = sqlx::query_scalar(
            "SELECT channel FROM games WHERE instr(snapshot, ?) ORDER BY saved_at DESC",
        )
        .bind(String::from(person));
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?)
    }

    /// Erases a person from everything but saved games, which their tables must rewrite first.
    pub async fn forget(&self, person: UserId) -> Result<()> {
        let mut writer = self.writer.lock().await;
        let mut transaction = writer.begin().await?;
        sqlx::query(
            "DELETE FROM records WHERE player = $1;
             DELETE FROM cards_here WHERE player = $1;
             DELETE FROM listening_consents WHERE player = $1;
             UPDATE removed_decks SET creator = NULL WHERE creator = $1;
             UPDATE decks SET creator = NULL WHERE creator = $1;
             DELETE FROM unreadable_games WHERE instr(snapshot, $2)",
        )
        .bind(person)
        .bind(String::from(person))
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        drop(writer);
        // Old copies of the pages are still in the log.
        self.checkpoint().await
    }

    pub async fn note_departure(&self, server: ServerId, now: Moment) -> Result<()> {
        let query =
            sqlx::query("INSERT OR IGNORE INTO departures VALUES (?, ?)").bind(server).bind(now);
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    pub async fn note_return(&self, server: ServerId) -> Result<()> {
        let query = sqlx::query("DELETE FROM departures WHERE server = ?").bind(server);
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    /// Notes the servers that came or went while the bot was offline, given those it is in now.
    pub async fn note_servers(&self, present: &[ServerId], now: Moment) -> Result<()> {
        let known = TABLES_BY_SERVER
            .map(|table| format!("SELECT DISTINCT server FROM {table}"))
            .join(" UNION ");
        let known: Vec<ServerId> =
            sqlx::query_scalar(&known).fetch_all(&mut *self.reader.lock().await).await?;
        sqlx::query(
            "INSERT OR IGNORE INTO departures SELECT value, $3 FROM json_each($1) WHERE value NOT IN (SELECT value FROM json_each($2));
             DELETE FROM departures WHERE server IN (SELECT value FROM json_each($2))",
        )
        .bind(serde_json::to_string(&known)?)
        .bind(serde_json::to_string(present)?)
        .bind(now)
        .execute(&mut *self.writer.lock().await)
        .await?;
        Ok(())
    }

    /// Returns the servers that were erased.
    pub async fn erase_servers_gone_since(&self, cutoff: Moment) -> Result<Vec<ServerId>> {
        let query =
            sqlx::query_scalar("SELECT server FROM departures WHERE left_at <= ?").bind(cutoff);
        let gone: Vec<ServerId> = query.fetch_all(&mut *self.reader.lock().await).await?;
        for &server in &gone {
            let mut writer = self.writer.lock().await;
            let mut transaction = writer.begin().await?;
            for table in TABLES_BY_SERVER {
                sqlx::query(&format!("DELETE FROM {table} WHERE server = ?"))
                    .bind(server)
                    .execute(&mut *transaction)
                    .await?;
            }
            transaction.commit().await?;
        }
        Ok(gone)
    }
}
