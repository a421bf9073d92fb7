use serde_json::{Value, json};

use super::*;
use crate::ids::PlayerId;
use crate::party::PartyAction;
use crate::party::tests::RandomStep;

/// A game in each phase, as version 1 saved it. Never edit a line; a new version gets a new file.
const VERSION_1: &str = include_str!("version_1.jsonl");

/// Whether `new` still holds everything that `old` did.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            let is_same_key = |new: &str, old: &str| holds(&json!(new), &json!(old));
            old.iter().all(|(old_key, old)| {
                new.iter().any(|(new_key, new)| is_same_key(new_key, old_key) && holds(new, old))
            })
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        (Value::String(_), Value::String(_)) if new != old => {
            let player = |saved: &Value| serde_json::from_value::<PlayerId>(saved.clone()).ok();
            player(old).is_some_and(PlayerId::is_forgotten) && player(old) == player(new)
        }
        _ => new == old,
    }
}

fn remove_keys(value: &mut Value, keys: &[&str]) {
    if let Value::Object(fields) = value {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
        fields.values_mut().for_each(|field| remove_keys(field, keys));
    }
}

/// A line of version 1, less the other game's options, which every lobby held and none used, and
/// less what Describe noted about the seconds before the restart.
fn meaningful(line: &str) -> Value {
    let mut saved: Value = serde_json::from_str(line).unwrap();
    if let Some(game) = saved.pointer_mut("/party/stage/playing/game/describe") {
        remove_keys(game, &["in_dm", "held_until", "skipped"]);
    }
    for pointer in ["/party/lobby/setup", "/party/proposal"] {
        if let Some(Value::Object(setup)) = saved.pointer_mut(pointer) {
            let is_around = setup["game"] == "around";
            let unused: &[_] = if is_around { &["mode", "preferences"] } else { &["quick_start"] };
            setup.retain(|key, _| !unused.contains(&key.as_str()));
        }
    }
    saved
}

#[test]
fn a_game_of_describe_that_play_cannot_reach_is_not_loaded() {
    let mut group = Group::of_four();
    group.act(1, PartyAction::Go).unwrap();
    let saved = json!(Saved { party: group.party, notices: vec![], live: None });
    assert!(Saved::read(2, saved.to_string().as_bytes()).is_some());
    for (pointer, damage) in [
        ("/roster", json!({})),
        ("/roster/1/0/player", json!("@1")),
        ("/options/mode", json!("together")),
        ("/last_dealt", json!(7)),
        ("/phase/timed/turn/side", json!(9)),
        ("/phase/timed/desk/describers", json!([])),
        ("/phase", json!({ "over": { "winners": [] } })),
    ] {
        let mut damaged = saved.clone();
        let pointer = format!("/party/stage/playing/game/describe{pointer}");
        *damaged.pointer_mut(&pointer).unwrap() = damage;
        assert!(Saved::read(2, damaged.to_string().as_bytes()).is_none(), "{pointer}");
    }
}

#[test]
fn every_phase_that_version_one_saved_opens_whole_and_plays_on() {
    for line in VERSION_1.lines() {
        let saved = Saved::read(1, line.as_bytes()).unwrap_or_else(|| panic!("cannot read {line}"));
        assert!(holds(&serde_json::to_value(&saved).unwrap(), &meaningful(line)), "{line}");

        let mut group = Group::of_four();
        group.party = saved.party.clone();
        let _ = group.perform(&RandomStep::Restart);
        let played = group.perform(&RandomStep::PlayOn(0));
        assert!(saved.party.is_finished() || played.is_ok(), "{played:?} in {line}");
    }
}

#[tokio::test]
async fn a_game_and_its_seen_entries_are_written_together_or_not_at_all() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    scratch.try_save(&group, &dealt(&["cat", "dog"], &[])).await.unwrap();
    let before = group.party.clone();
    group.act(1, PartyAction::Go).unwrap();

    scratch
        .execute("CREATE TRIGGER full BEFORE INSERT ON seen BEGIN SELECT raise(ABORT, 'full'); END")
        .await;
    assert!(scratch.try_save(&group, &dealt(&["eel"], &["cat"])).await.is_err());
    assert_eq!(scratch.party().await, Some(before));
    assert_eq!(scratch.column("SELECT entry FROM seen").await, ["cat", "dog"]);

    scratch.execute("DROP TRIGGER full").await;
    scratch.try_save(&group, &dealt(&["eel"], &["cat"])).await.unwrap();
    assert_eq!(scratch.party().await, Some(group.party));
    assert_eq!(scratch.column("SELECT entry FROM seen").await, ["dog", "eel"]);
}

#[tokio::test]
async fn only_a_game_in_motion_is_taken_up_at_start_up() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    scratch.save(&group).await;
    assert_eq!(scratch.store.channels_to_wake().await.unwrap(), []);
    group.act(1, PartyAction::Go).unwrap();
    scratch.save(&group).await;
    assert_eq!(scratch.store.channels_to_wake().await.unwrap(), [CHANNEL]);
}

#[tokio::test]
async fn a_game_in_play_keeps_for_ninety_days_and_a_won_one_for_a_fortnight() {
    let (scratch, mut group) = (Scratch::new().await, Group::of_four());
    for days in [90, 14] {
        scratch.save(&group).await;
        let expiry = group.now + secs(days * 24 * 3600);
        assert_eq!(scratch.store.expired_channels(expiry - secs(1)).await.unwrap(), []);
        assert_eq!(scratch.store.expired_channels(expiry).await.unwrap(), [CHANNEL]);
        if !group.party.is_finished() {
            group.win();
        }
    }
}

#[tokio::test]
async fn a_second_bot_is_kept_out_of_the_database() {
    let scratch = Scratch::new().await;
    assert!(matches!(Store::open(&scratch.location).await, Err(OpenError::InUse(_))));
}

#[test]
fn only_an_sqlite_file_will_do() {
    for url in ["postgres://localhost/parlour", "sqlite::memory:", "sqlite://"] {
        assert!(matches!(url.parse::<Location>(), Err(OpenError::NotSqlite)), "{url}");
    }
    assert!(matches!("sqlite://~/a.db".parse::<Location>(), Err(OpenError::Tilde)));
    assert_eq!("sqlite://a.db?mode=rwc".parse::<Location>().unwrap(), "a.db".parse().unwrap());
}
