//! The games' rules: pure, with time and chance as arguments.

mod accepted_answer;
mod any_game;
pub mod around;
mod colour;
mod context;
pub mod describe;
pub mod quickfire;
mod registry;
mod rules;
mod score;
mod seat_view;
mod setup;
mod unsaved;

pub use accepted_answer::AcceptedAnswer;
pub use any_game::{Event, Game, GameKind, GameSetup, Move, Refusal, SetupChange};
pub use colour::Colour;
pub use context::{Context, ServerFacts};
pub(crate) use registry::with_games;
pub use rules::{Action, Rules, SecretInPlay, SecretNo, SpokenEntry, Step, skipped_by};
pub use score::{Bests, Contest, Feats, Finish, Merit, Score, Tally};
pub use seat_view::{Overheard, SeatView};
pub use setup::{Colours, MOST_COMPUTERS, MissingClues, Occupant, Seating, SetupRules, SpokenPlay};
