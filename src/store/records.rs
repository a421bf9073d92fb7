//! Players' records, and servers' best results.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::games::{Bests, Contest, Feats, Finish, GameKind, Merit, Rules, Score, Tally};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::party::Party;

/// What one game has added to the records so far.
#[derive(PartialEq)]
pub(super) struct Ledger<'a> {
    game: GameKind,
    scores: Vec<(UserId, &'a str, Score)>,
    result: Option<(Contest, Merit)>,
}

impl<'a> Ledger<'a> {
    pub fn of(party: &'a Party) -> Option<Self> {
        // Only a person whose name is known gets a record.
        let named = |score: Score| Some((score.player.user()?, party.name(score.player)?, score));
        Some(Self {
            game: party.kind(),
            scores: party.game()?.scores().into_iter().filter_map(named).collect(),
            result: party.game()?.result(),
        })
    }

    /// Replaces what the channel's game had added before.
    pub async fn write(
        self,
        connection: &mut SqliteConnection,
        server: ServerId,
        channel: ChannelId,
    ) -> Result<()> {
        clear(connection, server, channel).await?;
        for (player, name, Score { finish, feats, .. }) in self.scores {
            sqlx::query("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .bind(server)
                .bind(channel)
                .bind(player)
                .bind(serde_json::to_value(self.game)?.as_str())
                .bind(name)
                .bind(finish.is_some())
                .bind(finish == Some(Finish::Won))
                .bind(feats.described)
                .bind(feats.guessed)
                .bind(feats.best_turn)
                .bind(feats.fastest_answer.and_then(|took| u32::try_from(took.as_millis()).ok()))
                .execute(&mut *connection)
                .await?;
        }
        if let Some((Contest(contest), Merit(merit))) = self.result {
            sqlx::query("INSERT INTO bests VALUES (?, ?, ?, ?)")
                .bind(server)
                .bind(channel)
                .bind(contest)
                .bind(merit)
                .execute(connection)
                .await?;
        }
        Ok(())
    }
}

/// Folds the channel's rows into the totals, now that its game can no longer be corrected.
pub(super) async fn seal(
    connection: &mut SqliteConnection,
    server: ServerId,
    channel: ChannelId,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO records
             SELECT server, 0, player, game, name, played, won, described, guessed, best_turn, fastest_ms
             FROM records WHERE server = $1 AND channel = $2
         ON CONFLICT DO UPDATE SET
             name = excluded.name,
             played = played + excluded.played,
             won = won + excluded.won,
             described = described + excluded.described,
             guessed = guessed + excluded.guessed,
             best_turn = max(best_turn, excluded.best_turn),
             fastest_ms = coalesce(min(fastest_ms, excluded.fastest_ms), fastest_ms, excluded.fastest_ms);
         INSERT INTO bests
             SELECT server, 0, contest, merit FROM bests WHERE server = $1 AND channel = $2
         ON CONFLICT DO UPDATE SET merit = max(merit, excluded.merit)",
    )
    .bind(server)
    .bind(channel)
    .execute(&mut *connection)
    .await?;
    clear(connection, server, channel).await
}

async fn clear(
    connection: &mut SqliteConnection,
    server: ServerId,
    channel: ChannelId,
) -> Result<()> {
    sqlx::query(
        "DELETE FROM records WHERE server = $1 AND channel = $2;
         DELETE FROM bests WHERE server = $1 AND channel = $2",
    )
    .bind(server)
    .bind(channel)
    .execute(connection)
    .await?;
    Ok(())
}

const ROWS_OF_PLAYER: &str = "SELECT * FROM own WHERE player = $3";

/// Whoever has no game still open has just one row, so an index can pick the best of those.
const ROWS_OF_CONTENDERS: &str = "
    WITH open AS (
        SELECT * FROM own WHERE channel < 0 UNION ALL SELECT * FROM own WHERE channel > 0
    ), best_of_the_rest AS (
        SELECT * FROM own WHERE channel = 0 AND player NOT IN (SELECT player FROM open)
            AND played + described + guessed > 0
        ORDER BY won DESC, described + guessed DESC, played LIMIT 10
    )
    SELECT * FROM open
    UNION ALL SELECT * FROM own WHERE channel = 0 AND player IN (SELECT player FROM open)
    UNION ALL SELECT * FROM best_of_the_rest";

type TallyRow = (String, u32, u32, u32, u32, u32, Option<u32>);

impl Store {
    /// The records of `player`, or of the server's ten best at each game. Best first within a game.
    /// A player who has neither finished a game nor scored in one has no record.
    pub async fn tallies(&self, server: ServerId, player: Option<UserId>) -> Result<Vec<Tally>> {
        let rows = if player.is_some() { ROWS_OF_PLAYER } else { ROWS_OF_CONTENDERS };
        let totals = format!(
            "WITH own AS NOT MATERIALIZED (SELECT * FROM records WHERE server = $1 AND game = $2)
             SELECT coalesce(max(name) FILTER (WHERE channel <> 0), max(name)),
                    sum(played), sum(won), sum(described), sum(guessed),
                    max(best_turn), min(fastest_ms)
             FROM ({rows}) GROUP BY player HAVING sum(played + described + guessed) > 0
             ORDER BY sum(won) DESC, sum(described + guessed) DESC, sum(played) LIMIT 10"
        );
        let mut tallies = vec![];
        for &game in GameKind::ALL {
            let rows: Vec<TallyRow> = sqlx::query_as(&totals)
                .bind(server)
                .bind(serde_json::to_value(game)?.as_str())
                .bind(player)
                .fetch_all(&mut *self.reader.lock().await)
                .await?;
            for (name, played, won, described, guessed, best_turn, fastest_ms) in rows {
                let fastest_answer = fastest_ms.map(|ms| Duration::from_millis(ms.into()));
                let feats = Feats { described, guessed, best_turn, fastest_answer };
                tallies.push(Tally { name, game, played, won, feats });
            }
        }
        Ok(tallies)
    }

    pub async fn bests(&self, server: ServerId) -> Result<Bests> {
        let query = "SELECT contest, max(merit) FROM bests WHERE server = ? GROUP BY contest";
        let rows =
            sqlx::query_as(query).bind(server).fetch_all(&mut *self.reader.lock().await).await?;
        Ok(rows.into_iter().map(|(contest, merit)| (Contest(contest), Merit(merit))).collect())
    }
}
