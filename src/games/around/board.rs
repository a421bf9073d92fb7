//! Which symbol each square bears.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Level, Square};

/// A face of the die, and the mark on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    Star,
    Plus,
    Circle,
    /// The blue triangle.
    Up,
    /// The red triangle.
    Down,
}

impl Symbol {
    pub const ALL: [Self; 5] = [Self::Star, Self::Plus, Self::Circle, Self::Up, Self::Down];
}

#[expect(clippy::expect_used, reason = "compiled in, and read by every test of the game")]
static BOARD: LazyLock<Board> = LazyLock::new(|| {
    Board::parse(include_str!("../../../config/around/board.toml")).expect("a valid board.toml")
});

/// One side of each level. The other three repeat it, so no home has an advantage.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Board {
    outer: Vec<Symbol>,
    middle: Vec<Symbol>,
    inner: Vec<Symbol>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum BoardFlaw {
    #[error(transparent)]
    Syntax(#[from] toml::de::Error),
    #[error("a side of the {0:?} level takes {side} squares", side = .0.side())]
    Length(Level),
    #[error("the {0:?} level has no {1:?}")]
    Missing(Level, Symbol),
}

impl Board {
    fn parse(text: &str) -> Result<Self, BoardFlaw> {
        let board: Self = toml::from_str(text)?;
        for level in Level::ALL {
            let side = board.side(level);
            if side.len() != usize::from(level.side()) {
                return Err(BoardFlaw::Length(level));
            }
            if let Some(symbol) = Symbol::ALL.into_iter().find(|symbol| !side.contains(symbol)) {
                return Err(BoardFlaw::Missing(level, symbol));
            }
        }
        Ok(board)
    }

    fn side(&self, level: Level) -> &[Symbol] {
        match level {
            Level::Outer => &self.outer,
            Level::Middle => &self.middle,
            Level::Inner => &self.inner,
        }
    }
}

impl Square {
    pub fn symbol(self) -> Symbol {
        BOARD.side(self.level())[usize::from(self.offset())]
    }

    /// The first square that bears `symbol`, clockwise from this one and counting it.
    pub(super) fn seek(self, symbol: Symbol) -> Self {
        self.onwards().find(|square| square.symbol() == symbol).unwrap_or(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_inner(inner: &str) -> Result<Board, BoardFlaw> {
        let all = "'star', 'plus', 'circle', 'up', 'down'";
        Board::parse(&format!(
            "outer = [{all}, 'up', 'up', 'up', 'up']\nmiddle = [{all}, 'up', 'up']\ninner = [{inner}]"
        ))
    }

    #[test]
    fn a_board_needs_whole_sides_that_bear_every_symbol() {
        assert!(with_inner("'star', 'plus', 'circle', 'up', 'down'").is_ok());
        assert_eq!(with_inner("'star'").unwrap_err(), BoardFlaw::Length(Level::Inner));
        assert_eq!(
            with_inner("'star', 'plus', 'circle', 'down', 'down'").unwrap_err(),
            BoardFlaw::Missing(Level::Inner, Symbol::Up)
        );
        assert!(matches!(with_inner("'moon'"), Err(BoardFlaw::Syntax(_))));
    }

    #[test]
    fn the_board_looks_the_same_from_every_home() {
        for square in Square::all() {
            let here = square.cell();
            let turned = Square::all().find(|other| {
                (other.cell().column, other.cell().row) == (9 - here.row, here.column)
            });
            assert_eq!(turned.map(Square::symbol), Some(square.symbol()));
        }
    }

    #[test]
    fn the_neighbours_of_a_square_are_all_that_touch_it() {
        for square in Square::all() {
            for level in [square.level().up(), square.level().down()].into_iter().flatten() {
                let touches = |other: &Square| {
                    let (here, there) = (square.cell(), other.cell());
                    here.row.abs_diff(there.row).max(here.column.abs_diff(there.column)) == 1
                };
                let mut neighbours: Vec<_> = square.neighbours(level).collect();
                neighbours.sort();
                assert_eq!(neighbours, level.squares().filter(touches).collect::<Vec<_>>());
                assert!(touches(&square.facing(level)));
            }
        }
    }
}
