//! The board's shape: three rings of squares on a grid, round the Safe House.

use serde::{Deserialize, Serialize};

/// Up is inward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Outer,
    Middle,
    Inner,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Outer, Self::Middle, Self::Inner];

    /// Squares from one corner up to the next. The inner level has just room for every symbol.
    pub const fn side(self) -> u8 {
        Cell::ACROSS - 1 - 2 * self as u8
    }

    const fn length(self) -> u8 {
        4 * self.side()
    }

    pub fn up(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn down(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }

    /// Clockwise from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.length()).map(move |index| Square { level: self, index })
    }
}

/// Where a home stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
}

impl Corner {
    pub const CLOCKWISE: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomRight, Self::BottomLeft];

    pub fn opposite(self) -> Self {
        Self::CLOCKWISE[(self as usize + 2) % 4]
    }

    /// The square beside this home.
    pub fn square(self) -> Square {
        Square { level: Level::Outer, index: self as u8 * Level::Outer.side() }
    }
}

/// A place on the grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const ACROSS: u8 = 10;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "(Level, u8)", try_from = "(Level, u8)")]
pub struct Square {
    level: Level,
    index: u8,
}

impl Square {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().flat_map(Level::squares)
    }

    pub fn level(self) -> Level {
        self.level
    }

    /// How far this square is past the last corner of its level.
    pub fn offset(self) -> u8 {
        self.index % self.level.side()
    }

    /// Negative steps go anticlockwise.
    pub fn along(self, steps: i8) -> Self {
        let index =
            (i16::from(self.index) + i16::from(steps)).rem_euclid(self.level.length().into());
        Self { index: index as u8, ..self }
    }

    /// This square and then the rest of its level, clockwise.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        (0..self.level.length() as i8).map(move |steps| self.along(steps))
    }

    /// The same square as seen from the opposite home.
    pub fn opposite(self) -> Self {
        self.along(2 * self.level.side() as i8)
    }

    /// What a triangle here points at on a neighbouring level: straight across, or from corner to
    /// corner.
    pub fn facing(self, level: Level) -> Self {
        let offset = match self.offset() {
            0 => 0,
            offset => offset as i8 + self.level as i8 - level as i8,
        };
        Self { level, index: self.index / self.level.side() * level.side() }.along(offset)
    }

    /// The squares of `level` that touch this one, diagonals included.
    pub fn neighbours(self, level: Level) -> impl Iterator<Item = Self> {
        let (here, facing) = (self.cell(), self.facing(level));
        (-2..=2).map(move |steps| facing.along(steps)).filter(move |square| {
            let there = square.cell();
            here.column.abs_diff(there.column) <= 1 && here.row.abs_diff(there.row) <= 1
        })
    }

    pub fn cell(self) -> Cell {
        let near = self.level as u8;
        let far = Cell::ACROSS - 1 - near;
        let (column, row) = match self.index / self.level.side() {
            0 => (near + self.offset(), near),
            1 => (far, near + self.offset()),
            2 => (far - self.offset(), far),
            _ => (near, far - self.offset()),
        };
        Cell { column, row }
    }
}

impl From<Square> for (Level, u8) {
    fn from(square: Square) -> Self {
        (square.level, square.index)
    }
}

impl TryFrom<(Level, u8)> for Square {
    type Error = &'static str;

    fn try_from((level, index): (Level, u8)) -> Result<Self, Self::Error> {
        (index < level.length()).then_some(Self { level, index }).ok_or("no such square")
    }
}
