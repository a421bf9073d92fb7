//! The labels and the alt text of the board and the spinner.

use super::sides::plain_side;
use crate::deck::{Category, Pile};
use crate::games::describe::{Describe, Phase, Segment, Side, Spin};
use crate::language::Language;
use crate::picture::Scene;
use crate::picture::describe::{
    DescribePicture, DrawnPiece, Labels, Look, PieceState, PileLabels, Spinner,
};
use crate::view::Narrator;
use crate::view::text::{category, clip, labelled};
use crate::wording::say;

/// With names this short, the alt text of ten pieces is within Discord's limit.
const LONGEST_NAME: usize = 32;

pub fn board(narrator: Narrator<'_>, game: &Describe) -> Scene {
    let piece = |side: Side| DrawnPiece {
        look: Look(side.0),
        name: plain_side(narrator, game, side),
        at: game.segment_of(side),
        from: game
            .last_moves()
            .iter()
            .find(|piece_move| piece_move.side == side)
            .map(|piece_move| piece_move.from),
        state: match game.phase() {
            Phase::Over { winners } if winners.contains(&side) => PieceState::Winner,
            _ if game.side_in_play() == Some(side) => PieceState::Next,
            _ => PieceState::Waiting,
        },
    };
    let (language, pieces) = (narrator.language, game.roster().sides().map(piece).collect());
    with_alt_text(
        language,
        DescribePicture { finish: game.finish(), pieces, labels: labels(language) },
    )
}

pub fn labels(language: Language) -> Labels {
    let piles = Category::ALL.into_iter().map(Pile::Of).chain([Pile::Spade]).map(|pile| {
        let name = pile_name(language, pile);
        let next = say!(language, "describe-picture-next-category", category = &name);
        PileLabels { pile, name, next }
    });
    Labels {
        start: say!(language, "describe-start"),
        finish: say!(language, "describe-finish"),
        piles: piles.collect(),
        next: say!(language, "describe-picture-next"),
        next_at_finish: say!(language, "describe-picture-next-at-finish"),
        winner: say!(language, "describe-picture-winner"),
        looks: vec![
            say!(language, "describe-look-circle"),
            say!(language, "describe-look-square"),
            say!(language, "describe-look-heart"),
            say!(language, "describe-look-star"),
            say!(language, "describe-look-diamond"),
            say!(language, "describe-look-umbrella"),
            say!(language, "describe-look-blossom"),
            say!(language, "describe-look-drop"),
            say!(language, "describe-look-ghost"),
            say!(language, "describe-look-top-hat"),
        ],
    }
}

fn pile_name(language: Language, pile: Pile) -> String {
    match pile {
        Pile::Of(named) => category(language, named),
        Pile::Spade => say!(language, "category-control"),
    }
}

pub fn with_alt_text(language: Language, board: DescribePicture) -> Scene {
    let opening = say!(language, "describe-alt-board", finish = board.finish.0);
    let pieces = board.ranked().into_iter().map(|piece| in_words(language, piece, board.finish));
    let alt_text = [opening].into_iter().chain(pieces).collect::<Vec<_>>().join(" ");
    Scene::new(board, alt_text)
}

fn in_words(language: Language, piece: &DrawnPiece, finish: Segment) -> String {
    let category = pile_name(language, piece.at.pile());
    let place = match piece.at {
        Segment::START => say!(language, "describe-alt-on-start", category = category),
        at if at == finish => say!(language, "describe-alt-on-finish"),
        at if at > finish => say!(language, "describe-alt-past-finish", places = at.0 - finish.0),
        at => say!(language, "describe-alt-on-segment", number = at.0, category = category),
    };
    let moved = match piece.gain() {
        0 => None,
        gain @ 1.. => Some(say!(language, "describe-alt-forward", places = gain)),
        loss => Some(say!(language, "describe-alt-back", places = -loss)),
    };
    let state = match piece.state {
        PieceState::Waiting => None,
        PieceState::Next => Some(say!(language, "describe-alt-next")),
        PieceState::Winner => Some(say!(language, "describe-alt-wins")),
    };
    let facts: Vec<_> = [place].into_iter().chain(moved).chain(state).collect();
    let name = clip(&piece.name.replace(char::is_control, ""), LONGEST_NAME);
    format!("{}.", labelled(language, &name, &facts.join(", ")))
}

pub fn spinner(language: Language, spin: Spin) -> Scene {
    let (sector, places) = (sector(spin), spin.places());
    let spinner = Spinner {
        spin,
        spinning: say!(language, "describe-spinner-spinning"),
        sector: say!(language, "describe-spinner-sector", sector = sector),
        prize: say!(language, "describe-spinner-prize", places = places),
    };
    Scene::new(spinner, say!(language, "describe-alt-spinner", sector = sector, places = places))
}

/// The key that messages select on.
fn sector(spin: Spin) -> &'static str {
    match spin {
        Spin::WideGreen => "wide-green",
        Spin::NarrowGreen => "narrow-green",
        Spin::Orange => "orange",
        Spin::Red => "red",
    }
}
