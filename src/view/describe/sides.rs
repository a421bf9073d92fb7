//! Sides, segments and standings, in words and as a picture.

use std::cmp::Reverse;

use crate::config::Mode;
use crate::deck::{Category, Pile};
use crate::games::describe::{Describe, Phase, Segment, Side};
use crate::picture::{Look, Piece, Scene, Standing, TrackScene};
use crate::view::Narrator;
use crate::view::text::{bold, colour, count};

pub fn plain_side(narrator: Narrator<'_>, game: &Describe, side: Side) -> String {
    match (game.options().mode, game.roster().founder(side)) {
        (Mode::FreeForAll, Some(player)) => narrator.plain_name(player).to_owned(),
        (Mode::Together, _) => "The team".to_owned(),
        _ => colour(side.colour()).to_owned(),
    }
}

pub fn side(narrator: Narrator<'_>, game: &Describe, side: Side) -> String {
    format!("{} {}", Look(side.0).emoji(), bold(&plain_side(narrator, game, side)))
}

pub fn pile(pile: Pile) -> &'static str {
    match pile {
        Pile::Of(Category::Person) => "Person",
        Pile::Of(Category::World) => "World",
        Pile::Of(Category::Object) => "Object",
        Pile::Of(Category::Action) => "Action",
        Pile::Of(Category::Nature) => "Nature",
        Pile::Of(Category::Random) => "Random",
        Pile::Spade => "♠ any category",
    }
}

pub fn segment(game: &Describe, at: Segment) -> String {
    match at {
        Segment::START => "START".into(),
        _ if at == game.finish() => "FINISH".into(),
        _ if at > game.finish() => format!("{}, past FINISH", at.0),
        _ if at.is_control() => format!("{} (♠ Control)", at.0),
        _ => format!("{} ({})", at.0, pile(at.pile())),
    }
}

pub fn standings(narrator: Narrator<'_>, game: &Describe) -> String {
    let mut sides: Vec<_> = game.roster().sides().collect();
    sides.sort_by_key(|&side| Reverse(game.segment_of(side)));
    let places = sides
        .iter()
        .map(|&each| format!("{} {}", side(narrator, game, each), game.segment_of(each).0));
    let progress = sides.first().filter(|_| game.options().mode == Mode::Together).map(|&team| {
        let best =
            game.to_beat().map(|best| format!(" (the best here is {best})")).unwrap_or_default();
        format!("{} taken{best}", count(game.turns_taken(team), "turn", "turns"))
    });
    places
        .chain([format!("🏁 {}", game.finish().0)])
        .chain(progress)
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Who is on which side, and then the standings.
pub fn line_ups(narrator: Narrator<'_>, game: &Describe) -> String {
    let teams =
        game.roster().sides().filter(|_| game.options().mode != Mode::FreeForAll).map(|team| {
            let members: Vec<_> = game.roster().members(team).collect();
            format!("{}: {}", side(narrator, game, team), narrator.names(&members))
        });
    teams.chain([standings(narrator, game)]).collect::<Vec<_>>().join("\n")
}

pub fn board(narrator: Narrator<'_>, game: &Describe) -> Scene {
    let piece = |side: Side| Piece {
        look: Look(side.0),
        name: plain_side(narrator, game, side),
        at: game.segment_of(side),
        from: game
            .last_strides()
            .iter()
            .find(|stride| stride.side == side)
            .map(|stride| stride.from),
        standing: match game.phase() {
            Phase::Over { winners } if winners.contains(&side) => Standing::Winner,
            _ if game.side_in_play() == Some(side) => Standing::Next,
            _ => Standing::Waiting,
        },
    };
    Scene::Track(TrackScene {
        finish: game.finish(),
        pieces: game.roster().sides().map(piece).collect(),
    })
}
