//! Servers' settings, who may be listened to, and where people take their entries.

use std::collections::{HashMap, HashSet};

use super::{Result, Store};
use crate::config::Preferences;
use crate::ids::{ServerId, UserId};
use crate::language::Language;
use crate::protocol::Delivery;

impl Store {
    pub async fn settings(&self, server: ServerId) -> Result<Preferences> {
        let query =
            sqlx::query_scalar("SELECT preferences FROM settings WHERE server = ?").bind(server);
        let saved: Option<String> = query.fetch_optional(&mut *self.reader.lock().await).await?;
        Ok(saved.map(|saved| serde_json::from_str(&saved)).transpose()?.unwrap_or_default())
    }

    pub async fn save_settings(&self, server: ServerId, settings: &Preferences) -> Result<()> {
        let query = sqlx::query("INSERT OR REPLACE INTO settings VALUES (?, ?)")
            .bind(server)
            .bind(serde_json::to_string(settings)?);
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    pub async fn server_languages(&self) -> Result<HashMap<ServerId, Language>> {
        let query = sqlx::query_as("SELECT server, language FROM server_languages");
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?.into_iter().collect())
    }

    pub async fn save_server_language(
        &self,
        server: ServerId,
        language: Option<Language>,
    ) -> Result<()> {
        let query = match language {
            Some(language) => sqlx::query("INSERT OR REPLACE INTO server_languages VALUES (?, ?)")
                .bind(server)
                .bind(language),
            None => sqlx::query("DELETE FROM server_languages WHERE server = ?").bind(server),
        };
        query.execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    pub async fn cards_here(&self) -> Result<HashSet<UserId>> {
        let query = sqlx::query_scalar("SELECT player FROM cards_here");
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?.into_iter().collect())
    }

    pub async fn listening_consents(&self) -> Result<HashSet<UserId>> {
        let query = sqlx::query_scalar("SELECT player FROM listening_consents");
        Ok(query.fetch_all(&mut *self.reader.lock().await).await?.into_iter().collect())
    }

    pub async fn save_listening_consent(&self, player: UserId, agrees: bool) -> Result<()> {
        let sql = if agrees {
            "INSERT OR IGNORE INTO listening_consents VALUES (?)"
        } else {
            "DELETE FROM listening_consents WHERE player = ?"
        };
        sqlx::query(sql).bind(player).execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }

    pub async fn save_delivery(&self, player: UserId, delivery: Delivery) -> Result<()> {
        let sql = match delivery {
            Delivery::Here => "INSERT OR IGNORE INTO cards_here VALUES (?)",
            Delivery::Dm => "DELETE FROM cards_here WHERE player = ?",
        };
        sqlx::query(sql).bind(player).execute(&mut *self.writer.lock().await).await?;
        Ok(())
    }
}
