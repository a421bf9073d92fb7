//! The one list of games.

/// Calls the macro `$define` with every game, as `folder::Type`. The first is the default.
///
/// A game's name is stored in saves, records and buttons, so it never changes. A game that is
/// listed here without its [`Rules`](super::Rules) or its view does not compile.
macro_rules! with_games {
    ($define:ident) => {
        $define! { describe::Describe, around::Around, quickfire::Quickfire }
    };
}
pub(crate) use with_games;
