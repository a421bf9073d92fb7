use super::*;
use crate::config::{DeckName, Preferences};
use crate::deck;

/// A database with something of `SERVER`'s in every table but `bests`.
async fn lived_in() -> Scratch {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    group.win();
    scratch.save(&group).await;
    scratch.store.set_aside(CHANNEL).await.unwrap();
    scratch.try_save(&group, &dealt(&["cat"], &[])).await.unwrap();
    let (name, deck) =
        (DeckName::try_from("ours".to_owned()).unwrap(), deck::read_list("Cat").unwrap().deck);
    scratch.store.save_deck(SERVER, &name, UserId(1), &deck).await.unwrap();
    scratch.store.replace_deck(SERVER, &name, UserId(1), &deck, Moment(0)).await.unwrap();
    scratch.store.save_settings(SERVER, &Preferences::default()).await.unwrap();
    scratch
}

async fn tables_with_rows(scratch: &Scratch) -> Vec<String> {
    let mut tables = vec![];
    for table in scratch
        .column("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sqlx%'")
        .await
    {
        tables.extend(scratch.column(&format!("SELECT '{table}' FROM {table} LIMIT 1")).await);
    }
    tables
}

#[tokio::test]
async fn a_server_is_erased_from_every_table_once_its_grace_period_is_over() {
    let scratch = lived_in().await;
    scratch.store.note_departure(SERVER, Moment(100)).await.unwrap();
    scratch.store.erase_servers_gone_since(Moment(99)).await.unwrap();
    assert_eq!(tables_with_rows(&scratch).await.len(), 8);
    scratch.store.erase_servers_gone_since(Moment(100)).await.unwrap();
    assert_eq!(tables_with_rows(&scratch).await, [""; 0]);
}

#[tokio::test]
async fn a_server_that_left_while_the_bot_was_offline_is_noticed_and_spared_if_it_returns() {
    let scratch = lived_in().await;
    scratch.store.note_servers(&[ServerId(11)], Moment(100)).await.unwrap();
    assert_eq!(scratch.column("SELECT server || '' FROM departures").await, ["10"]);
    scratch.store.note_servers(&[SERVER], Moment(200)).await.unwrap();
    scratch.store.erase_servers_gone_since(Moment(i64::MAX)).await.unwrap();
    assert!(scratch.party().await.is_some());
}

#[tokio::test]
async fn forgetting_a_person_spares_their_deck_and_everybody_elses_record() {
    let scratch = lived_in().await;
    let team_mates = scratch.record(3).await.unwrap();
    scratch.store.forget(UserId(1)).await.unwrap();
    assert_eq!([scratch.record(1).await, scratch.record(3).await], [None, Some(team_mates)]);
    assert_eq!(scratch.column("SELECT name FROM decks WHERE creator IS NULL").await, ["ours"]);
    assert_eq!(
        scratch.column("SELECT name FROM removed_decks WHERE creator IS NULL").await,
        ["ours"]
    );
    assert!(!tables_with_rows(&scratch).await.contains(&"unreadable_games".to_owned()));
}

#[tokio::test]
async fn a_removed_deck_is_kept_for_its_own_server_and_for_a_day() {
    const DAY: Moment = Moment(24 * 60 * 60 * 1000);
    let scratch = lived_in().await;
    let (store, name) = (&scratch.store, DeckName::try_from("ours".to_owned()).unwrap());
    let id = store.delete_deck(SERVER, &name, None, Moment(0)).await.unwrap().unwrap();
    assert!(store.removed_deck(SERVER, id, Moment(DAY.0 - 1)).await.unwrap().is_some());
    assert!(store.removed_deck(ServerId(11), id, Moment(0)).await.unwrap().is_none());
    assert!(store.removed_deck(SERVER, id, DAY).await.unwrap().is_none());
    store.erase_removed_decks(DAY).await.unwrap();
    assert_eq!(scratch.column("SELECT name FROM removed_decks").await, [""; 0]);
}
