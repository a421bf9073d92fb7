//! Sides, segments and standings, in words.

use std::cmp::Reverse;

use crate::config::Mode;
use crate::deck::Pile;
use crate::games::describe::{Describe, Owner, Segment, Side};
use crate::language::Language;
use crate::picture::Look;
use crate::view::Narrator;
use crate::view::text::{bold, category, colour, labelled};
use crate::wording::say;

pub fn plain_side(narrator: Narrator<'_>, game: &Describe, side: Side) -> String {
    match game.owner(side) {
        Some(Owner::Team(team)) => colour(narrator.language, team),
        Some(Owner::Player(player)) => narrator.plain_name(player),
        Some(Owner::Everybody) => say!(narrator.language, "describe-the-team"),
        None => say!(narrator.language, "party-someone"),
    }
}

pub fn side(narrator: Narrator<'_>, game: &Describe, side: Side) -> String {
    format!("{} {}", Look(side.0).emoji(), bold(&plain_side(narrator, game, side)))
}

pub fn pile(language: Language, pile: Pile) -> String {
    match pile {
        Pile::Of(named) => category(language, named),
        Pile::Spade => say!(language, "category-any"),
    }
}

pub fn segment(language: Language, game: &Describe, at: Segment) -> String {
    match at {
        Segment::START => say!(language, "describe-start"),
        _ if at == game.finish() => say!(language, "describe-finish"),
        _ if at > game.finish() => say!(language, "describe-segment-past-finish", number = at.0),
        _ if at.is_control() => say!(language, "describe-segment-control", number = at.0),
        _ => {
            say!(language, "describe-segment", number = at.0, category = pile(language, at.pile()))
        }
    }
}

pub fn standings(narrator: Narrator<'_>, game: &Describe) -> String {
    let mut sides: Vec<_> = game.roster().sides().collect();
    sides.sort_by_key(|&side| Reverse(game.segment_of(side)));
    let places = sides
        .iter()
        .map(|&each| format!("{} {}", side(narrator, game, each), game.segment_of(each).0));
    let progress = sides.first().filter(|_| game.options().mode == Mode::Together).map(|&team| {
        let (language, turns) = (narrator.language, game.turns_taken(team));
        match game.to_beat() {
            Some(best) => {
                say!(language, "describe-turns-taken-and-best", turns = turns, best = best)
            }
            None => say!(language, "describe-turns-taken", turns = turns),
        }
    });
    places
        .chain([format!("🏁 {}", game.finish().0)])
        .chain(progress)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Who is on which side, a line for each. A free-for-all needs none.
pub fn teams(narrator: Narrator<'_>, game: &Describe) -> Vec<String> {
    let line = |team| {
        let members: Vec<_> = game.roster().members(team).collect();
        labelled(narrator.language, &side(narrator, game, team), &narrator.names(&members))
    };
    game.roster().sides().filter(|_| game.options().mode != Mode::FreeForAll).map(line).collect()
}

/// The teams, and then the standings.
pub fn line_ups(narrator: Narrator<'_>, game: &Describe) -> String {
    [teams(narrator, game), vec![standings(narrator, game)]].concat().join("\n")
}
