//! Saved games: old ones, and damaged ones.

use serde_json::{Value, json};

use super::sketch::Sitting;
use crate::games::around::{Around, Move};
use crate::games::{Action, Colour, Game, Occupant, Rules};

/// One game in each phase, a line each, holding cards that are in no pile. Never rewrite these.
const FROZEN: &str = include_str!("saves.jsonl");

fn resumed(game: Around) -> Sitting {
    let seats = [Colour::Red, Colour::Blue].map(|colour| (colour, Occupant::Computer));
    let mut sitting = Sitting::new(&seats, false, 1).unwrap();
    sitting.game = game;
    sitting
}

#[test]
fn a_game_saved_in_any_phase_can_be_played_to_its_end() {
    for saved in FROZEN.lines() {
        let mut sitting = resumed(serde_json::from_str(saved).unwrap());
        while !sitting.game.is_over() {
            sitting.wake();
        }
        assert!(sitting.game.scores().iter().all(|score| score.finish.is_some()));
    }
}

/// The JSON pointer to every value.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(n, v)| (n.to_string(), v)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, v)| (name.clone(), v)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{here}/{key}")));
    below.chain([here.clone()]).collect()
}

#[test]
fn a_damaged_save_is_refused_or_plays_on() {
    let damage = [
        json!([]),
        json!(127),
        json!(u32::MAX),
        json!("yellow"),
        json!("small"),
        json!("safe"),
        json!("over"),
    ];
    let (mut refused, mut played) = (0, 0);
    for saved in FROZEN.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        for pointer in pointers(&saved, String::new()) {
            for wrong in &damage {
                let mut damaged = saved.clone();
                *damaged.pointer_mut(&pointer).unwrap() = wrong.clone();
                let Ok(Game::Around(game)) = serde_json::from_value(json!({ "around": damaged }))
                else {
                    refused += 1;
                    continue;
                };
                let mut sitting = resumed(*game);
                assert_eq!(
                    sitting.game.is_over(),
                    sitting.apply(Action::Skip { by: crate::ids::person(1) }).is_err()
                );
                played += 1;
            }
        }
    }
    assert!(refused > played && played > 0);
}

#[test]
fn a_move_is_short_enough_for_a_button() {
    let saved = [Move::Roll, Move::Choose(12), Move::AutoRoll, Move::Back].map(|m| json!(m));
    assert_eq!(json!(saved), json!(["roll", { "choose": 12 }, "auto_roll", "back"]));
}
