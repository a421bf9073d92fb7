//! The parts that small words play, in any language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Article,
    And,
    /// A word that an answer can do without: "your".
    Optional,
    /// "The", "of" and the like: free for any clue, even when the entry has them.
    Grammar,
    /// A word that pads a guess without being one: "could", "answer".
    Filler,
    /// A word that may open a clue or trail after a guess: "ok", "maybe".
    Aside,
    /// Grammar in most sentences, but meaningful in some entries: "can".
    SometimesGrammar,
    /// The "up" of "give up".
    Particle,
    /// The small word in "da Vinci" or "de Janeiro", which few can spell.
    NameParticle,
    /// Opens a written alternative: "Aubergine (or eggplant)".
    Or,
    Of,
    Is,

    /// Denies what follows it: "not".
    Denial,
    /// Denies only the very next word, and after another guess takes that one back instead.
    No,
    /// Carries a denial on to the next word: "not really a penguin".
    Hedge,
    /// Ends a denial.
    But,
    /// The player, talking about themselves: "I".
    Speaker,
    /// Says what sort of thing a guess is, and names no other: "Titanic film".
    Classifier,
    /// Turns an animal into something else: "gummy".
    Imitation,
    /// Ties a noun to the one it is named after: "máquina de café".
    Joiner,
    /// Steers the guessers, when a clause has nothing else in it: "warmer".
    Steering,

    Starts,
    Ends,
    /// Follows "starts", "ends" or "rhymes".
    With,
    /// Follows "starts" or "ends" only.
    In,
    /// "Word" or "name".
    Word,
    /// One word for "first letter".
    Initial,
    First,
    Last,
    /// "Letter", in any form.
    Letter,
    /// Letters, or else the people in a story.
    Characters,
    /// Shows that characters are letters: "five characters long".
    Long,
    /// The "number" of "number of letters".
    Number,
    /// Shows that a letter comes next: "capital".
    BeforeLetter,
    /// Shows that a letter came last: the "as" of "A as in apple".
    AfterLetter,
    /// A letter that is also a word: "a".
    WordLetter,
    /// A letter that stands for a word in chat: "u".
    ChatLetter,
    /// Follows a letter in an everyday name: "T shaped".
    Lettered,
    Double,
    Alphabet,
    /// What is done with the letters that go in envelopes.
    Posting,
    /// Turns one word into another: "swap", "without".
    Change,
    /// Reorders a word: "anagram", "backwards".
    Shuffle,
    Rhymes,
    Sounds,
    /// Follows "sounds".
    Like,
    /// Stands for the entry before "rhymes": "it", "which".
    Subject,
    /// Follows "rhymes with" and gives no rhyme.
    Nothing,
}

impl Role {
    /// The wider role that every word with this one also has.
    fn wider(self) -> Option<Self> {
        match self {
            Self::Article | Self::And => Some(Self::Optional),
            Self::Optional => Some(Self::Grammar),
            Self::Grammar | Self::Aside => Some(Self::Filler),
            Self::Particle => Some(Self::SometimesGrammar),
            _ => None,
        }
    }
}

/// The roles of one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles(u64);

impl Roles {
    pub fn add(&mut self, role: Role) {
        for role in std::iter::successors(Some(role), |role| role.wider()) {
            self.0 |= 1 << role as u8;
        }
    }

    pub fn has(self, role: Role) -> bool {
        self.0 >> role as u8 & 1 == 1
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
