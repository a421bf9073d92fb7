//! What players, pieces, places and cards are called.

use crate::games::Colour;
use crate::games::around::{Around, Effect, Hop, Level, Piece, Place, Seat, Size, Symbol};
use crate::view::Narrator;
use crate::view::text::{bold, clip, colour};

/// With names this short, the busiest board fits in one message.
const LONGEST_NAME: usize = 18;

/// Puts names to colours.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub narrator: Narrator<'a>,
    pub game: &'a Around,
}

impl Cast<'_> {
    pub fn plain_name(self, seat: Colour) -> String {
        match self.game.seat(seat).and_then(Seat::person) {
            Some(person) => clip(self.narrator.plain_name(person), LONGEST_NAME),
            None => format!("{} computer", colour(seat)),
        }
    }

    pub fn name(self, seat: Colour) -> String {
        bold(&self.plain_name(seat))
    }
}

pub fn dot(seat: Colour) -> char {
    match seat {
        Colour::Red => '🔴',
        Colour::Blue => '🔵',
        Colour::Green => '🟢',
        Colour::Yellow => '🟡',
    }
}

/// Discord's emoji for a plus cannot be seen on its dark theme, so two of these are plain text.
pub fn symbol(symbol: Symbol) -> char {
    match symbol {
        Symbol::Star => '⭐',
        Symbol::Plus => '✚',
        Symbol::Circle => '◯',
        Symbol::Up => '🔼',
        Symbol::Down => '🔻',
    }
}

pub fn size(piece: Piece) -> &'static str {
    match piece.size {
        Size::Medium => "medium",
        Size::Small => "small",
    }
}

/// `piece`, in a sentence about `subject`.
pub fn piece(piece: Piece, subject: Colour) -> String {
    if piece.colour == subject {
        format!("own {}", size(piece))
    } else {
        format!("{}'s {}", colour(piece.colour), size(piece))
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Outer => "outer",
        Level::Middle => "middle",
        Level::Inner => "inner",
    }
}

/// Where a piece goes: "up to middle", "back home".
pub fn course(hop: Hop) -> String {
    match (hop.meets.filter(|_| hop.bounces()), hop.onto) {
        (Some(small), _) => format!("back home, off {}", piece(small, hop.piece.colour)),
        (_, Place::Home) => "back home".into(),
        (_, Place::Safe) => "into the Safe House".into(),
        (_, Place::On(square)) => {
            let way = match (hop.from.height(), hop.onto.height()) {
                (0, _) => "from home to",
                (from, to) if from < to => "up to",
                (from, to) if from > to => "down to",
                _ => "along",
            };
            format!("{way} {}", level(square.level()))
        }
    }
}

/// ", pinning Green's small", or nothing.
pub fn pinning(hop: Hop) -> String {
    let pinned = hop.meets.filter(|_| !hop.bounces());
    pinned.map(|other| format!(", pinning {}", piece(other, hop.piece.colour))).unwrap_or_default()
}

/// The text of a card, as an order to whoever it is played on.
pub fn order(effect: Effect) -> String {
    match effect {
        Effect::Up => "go up one level".into(),
        Effect::Down => "drop one level".into(),
        Effect::Out => "bring a piece out of home".into(),
        Effect::Home => "send a piece back home".into(),
        Effect::Restart => "back to the corner square".into(),
        Effect::Along(steps @ 0..) => format!("forward {steps}"),
        Effect::Along(steps) => format!("back {}", steps.unsigned_abs()),
        Effect::Across => "cross to the far side".into(),
        Effect::Pounce => "jump on a rival on the same level".into(),
        Effect::Swap => "swap with a rival one level in".into(),
        Effect::Again => "take another turn".into(),
        Effect::Rest => "miss a turn".into(),
    }
}
