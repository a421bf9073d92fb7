//! What players, pieces, places and cards are called.

use crate::games::around::{Around, Effect, EffectCard, Hop, Level, Piece, Place, Size, Symbol};
use crate::games::{Colour, Occupant};
use crate::language::Language;
use crate::view::Narrator;
use crate::view::text::{bold, clip, colour, escape};
use crate::wording::say;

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
        self.occupant_name(seat, self.game.seat(seat).map(|seat| seat.occupant))
    }

    /// Whoever held `seat` in the log's line with this index.
    pub fn plain_name_at(self, line: usize, seat: Colour) -> String {
        match self.game.race().log().former_occupant(seat, line) {
            Some(former) => self.occupant_name(seat, Some(former)),
            None => self.plain_name(seat),
        }
    }

    fn occupant_name(self, seat: Colour, occupant: Option<Occupant>) -> String {
        let language = self.narrator.language;
        match occupant.and_then(Occupant::player) {
            Some(person) => clip(&self.narrator.plain_name(person), LONGEST_NAME),
            None => say!(language, "around-computer", colour = colour(language, seat)),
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

/// The key that messages select on.
pub fn size_key(piece: Piece) -> &'static str {
    match piece.size {
        Size::Medium => "medium",
        Size::Small => "small",
    }
}

pub fn size(language: Language, piece: Piece) -> String {
    say!(language, "around-size", size = size_key(piece))
}

/// `piece`, in a sentence about `subject`.
pub fn piece(language: Language, piece: Piece, subject: Colour) -> String {
    let size = size_key(piece);
    if piece.colour == subject {
        say!(language, "around-own-piece", size = size)
    } else {
        say!(language, "around-rival-piece", colour = colour(language, piece.colour), size = size)
    }
}

/// The key that messages select on.
pub fn level_key(level: Level) -> &'static str {
    match level {
        Level::Outer => "outer",
        Level::Middle => "middle",
        Level::Inner => "inner",
    }
}

/// Where a piece goes, in a sentence about `subject`: "small up to the middle level".
pub fn movement(language: Language, hop: Hop, subject: Colour) -> String {
    let owner = hop.piece.colour;
    let mover = if owner == subject {
        size(language, hop.piece)
    } else {
        piece(language, hop.piece, subject)
    };
    match (hop.meets.filter(|_| hop.bounces()), hop.onto) {
        (Some(small), _) => say!(
            language,
            "around-move-bounce",
            piece = mover,
            other = piece(language, small, owner)
        ),
        (_, Place::Home) => say!(language, "around-move-home", piece = mover),
        (_, Place::Safe) => say!(language, "around-move-safe", piece = mover),
        (_, Place::On(square)) => {
            let way = match (hop.from.height(), hop.onto.height()) {
                (0, _) => "out",
                (from, to) if from < to => "up",
                (from, to) if from > to => "down",
                _ => "along",
            };
            let level = level_key(square.level());
            say!(language, "around-move-to-level", piece = mover, way = way, level = level)
        }
    }
}

/// Adds to `movement` the piece that the hop pins, if it pins one.
pub fn with_pinning(language: Language, movement: String, hop: Hop) -> String {
    let Some(pinned) = hop.meets.filter(|_| !hop.bounces()) else { return movement };
    let other = piece(language, pinned, hop.piece.colour);
    say!(language, "around-move-pinning", movement = movement, other = other)
}

/// Escaped, since a host may write their own cards.
pub fn card_name(language: Language, card: &EffectCard) -> String {
    let words = card.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let key = words.collect::<Vec<_>>().join("-").to_lowercase();
    escape(&say!(language, "around-card-name", card = key, name = card.name.to_string()))
}

/// The text of a card, as an order to whoever it is played on.
pub fn order(language: Language, effect: Effect) -> String {
    match effect {
        Effect::Up => say!(language, "around-order-up"),
        Effect::Down => say!(language, "around-order-down"),
        Effect::Out => say!(language, "around-order-out"),
        Effect::Home => say!(language, "around-order-home"),
        Effect::Restart => say!(language, "around-order-restart"),
        Effect::Along(steps @ 0..) => say!(language, "around-order-forward", squares = steps),
        Effect::Along(steps) => say!(language, "around-order-back", squares = steps.unsigned_abs()),
        Effect::Across => say!(language, "around-order-across"),
        Effect::Pounce => say!(language, "around-order-pounce"),
        Effect::Swap => say!(language, "around-order-swap"),
        Effect::Again => say!(language, "around-order-again"),
        Effect::Rest => say!(language, "around-order-rest"),
    }
}
