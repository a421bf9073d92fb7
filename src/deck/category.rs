use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Person,
    World,
    Object,
    Action,
    Nature,
    Random,
}

impl Category {
    pub const ALL: [Self; 6] =
        [Self::Person, Self::World, Self::Object, Self::Action, Self::Nature, Self::Random];
}

/// What a turn's entries are drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Of(Category),
    /// ♠ entries: each from a category picked at random.
    Spade,
}
