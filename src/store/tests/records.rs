use sqlx::{Connection, SqliteConnection};

use super::*;
use crate::config::Mode;
use crate::games::describe::{self, CardNo, Fix};
use crate::games::{Contest, GameKind, Merit, Move};
use crate::ids::GameId;
use crate::party::PartyAction;
use crate::store::migrations::Migrations;

fn fix(group: &mut Group, fix: Fix) {
    group.act(2, PartyAction::Play(Move::Describe(describe::Move::Fix(fix)))).unwrap();
}

fn rematch(group: &mut Group, id: u64) {
    group.with(|party, context| party.rematch(GameId(id), &caller(1), context)).unwrap();
}

#[tokio::test]
async fn records_follow_a_correction_down_as_well_as_up() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    group.turn(3, 4);
    scratch.save(&group).await;
    assert_eq!(scratch.record(1).await, Some([0, 0, 4, 0, 4]));
    fix(&mut group, Fix::Strike(CardNo(1)));
    scratch.save(&group).await;
    assert_eq!(
        [scratch.record(1).await, scratch.record(3).await],
        [Some([0, 0, 3, 0, 3]), Some([0, 0, 0, 3, 0])]
    );
}

#[tokio::test]
async fn a_win_that_is_taken_back_leaves_the_records() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    group.win();
    scratch.save(&group).await;
    assert_eq!(
        [scratch.record(1).await, scratch.record(2).await],
        [Some([1, 1, 11, 0, 10]), Some([1, 0, 0, 0, 0])]
    );
    fix(&mut group, Fix::Replay);
    scratch.save(&group).await;
    assert_eq!([scratch.record(1).await, scratch.record(2).await], [Some([0, 0, 10, 0, 10]), None]);
}

#[tokio::test]
async fn records_add_up_over_games_in_one_row_a_player_and_outlast_them() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    for id in 2..5 {
        group.win();
        scratch.save(&group).await;
        rematch(&mut group, id);
        scratch.save(&group).await;
    }
    scratch.store.remove_game(CHANNEL).await.unwrap();
    assert_eq!(scratch.record(1).await, Some([3, 3, 33, 0, 10]));
    assert_eq!(scratch.column("SELECT name FROM records").await.len(), 4);

    let leaders = scratch.store.tallies(SERVER, None).await.unwrap();
    assert_eq!(leaders.iter().map(|leader| leader.won).collect::<Vec<_>>(), [3, 3, 0, 0]);
    assert_eq!(scratch.store.tallies(ServerId(11), None).await.unwrap(), []);
}

#[tokio::test]
async fn the_best_run_is_the_fewest_turns_at_that_length_and_timer() {
    let (scratch, mut group) =
        (Scratch::new().await, Group::begun(GameKind::Describe, Mode::Together, 2));
    let contest = Contest("together:10:60".into());
    for (id, turns, best) in [(2, &[4, 6][..], 2), (3, &[10], 1), (4, &[3, 3, 4], 1)] {
        for &entries in turns {
            group.turn(3 - group.party.awaited()[0].number(), entries);
        }
        scratch.save(&group).await;
        assert_eq!(
            scratch.store.bests(SERVER).await.unwrap(),
            [(contest.clone(), Merit(-best))].into()
        );
        rematch(&mut group, id);
    }
}

#[tokio::test]
async fn version_ones_best_runs_become_bests() {
    let mut connection = SqliteConnection::connect("sqlite::memory:").await.unwrap();
    for migration in Migrations::all() {
        sqlx::raw_sql(&migration.sql).execute(&mut connection).await.unwrap();
        if migration.version == 1 {
            let run = "INSERT INTO runs VALUES (10, 0, 28, 60, 7)";
            sqlx::query(run).execute(&mut connection).await.unwrap();
        }
    }
    let best: (String, i64) = sqlx::query_as("SELECT contest, merit FROM bests")
        .fetch_one(&mut connection)
        .await
        .unwrap();
    assert_eq!(best, ("together:28:60".into(), -7));
}

#[tokio::test]
async fn a_record_goes_by_the_name_from_the_latest_game() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    group.win();
    scratch.save(&group).await;
    rematch(&mut group, 2);
    scratch.save(&group).await;
    scratch.execute("UPDATE records SET name = 'Zed'").await;
    group.turn(3, 3);
    scratch.save(&group).await;
    let tallies = scratch.store.tallies(SERVER, Some(UserId(1))).await.unwrap();
    assert_eq!(tallies[0].name, "Player1");
}

#[tokio::test]
async fn a_race_under_way_puts_nobody_on_the_leaderboard() {
    let scratch = Scratch::new().await;
    scratch.save(&Group::begun(GameKind::Around, Mode::Teams, 2)).await;
    assert_eq!(scratch.store.tallies(SERVER, None).await.unwrap(), []);
    scratch.store.remove_game(CHANNEL).await.unwrap();
    assert_eq!(scratch.store.tallies(SERVER, None).await.unwrap(), []);
}
