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

    /// As deck files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::World => "world",
            Self::Object => "object",
            Self::Action => "action",
            Self::Nature => "nature",
            Self::Random => "random",
        }
    }

    /// Takes any letter case, and plurals.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let singular =
            if name == "people" { "person" } else { name.strip_suffix('s').unwrap_or(&name) };
        Self::ALL.into_iter().find(|category| category.name() == singular)
    }
}

/// What a turn's entries are drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Of(Category),
    /// ♠ entries: each from a category picked at random.
    Spade,
}

impl Pile {
    /// `None` if an entry may be from any category.
    pub fn category(self) -> Option<Category> {
        match self {
            Self::Of(category) => Some(category),
            Self::Spade => None,
        }
    }
}
