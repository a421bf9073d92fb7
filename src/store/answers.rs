//! The answers that each server accepts beyond its decks' own.

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::games::{AcceptedAnswer, Rules};
use crate::ids::{AnswerId, ServerId};
use crate::party::Party;

/// A server that has more loses its oldest.
const MOST_KEPT: u32 = 1000;

impl Store {
    /// Newest first.
    pub async fn accepted_answers(
        &self,
        server: ServerId,
    ) -> Result<Vec<(AnswerId, AcceptedAnswer)>> {
        let sql =
            "SELECT id, entry, answer FROM accepted_answers WHERE server = ? ORDER BY id DESC";
        let rows =
            sqlx::query_as(sql).bind(server).fetch_all(&mut *self.reader.lock().await).await?;
        Ok(rows
            .into_iter()
            .map(|(id, entry, answer)| (id, AcceptedAnswer { entry, answer }))
            .collect())
    }

    /// Gives what was removed, unless it had gone already.
    pub async fn remove_answer(
        &self,
        server: ServerId,
        id: AnswerId,
    ) -> Result<Option<AcceptedAnswer>> {
        let sql =
            "DELETE FROM accepted_answers WHERE server = ? AND id = ? RETURNING entry, answer";
        let query = sqlx::query_as(sql).bind(server).bind(id);
        let mut removed = query.fetch_all(&mut *self.writer.lock().await).await?;
        Ok(removed.pop().map(|(entry, answer)| AcceptedAnswer { entry, answer }))
    }
}

/// The answers that a party has asked to keep since it was last saved.
pub(super) fn newly_kept<'a>(before: Option<&Party>, party: &'a Party) -> Vec<&'a AcceptedAnswer> {
    let known = before.and_then(Party::game).map(Rules::answers_to_keep).unwrap_or_default();
    let mut kept = party.game().map(Rules::answers_to_keep).unwrap_or_default();
    kept.retain(|answer| !known.contains(answer));
    kept
}

pub(super) async fn add(
    connection: &mut SqliteConnection,
    server: ServerId,
    accepted: &AcceptedAnswer,
) -> Result<()> {
    sqlx::query(
        "INSERT OR IGNORE INTO accepted_answers (server, entry, answer) VALUES ($1, $2, $3);
         DELETE FROM accepted_answers WHERE id IN (
             SELECT id FROM accepted_answers WHERE server = $1 ORDER BY id DESC LIMIT -1 OFFSET $4
         )",
    )
    .bind(server)
    .bind(&accepted.entry)
    .bind(&accepted.answer)
    .bind(MOST_KEPT)
    .execute(connection)
    .await?;
    Ok(())
}
