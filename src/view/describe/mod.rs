//! The wording of Describe.

mod awards;
mod entry;
mod fix;
mod news;
mod prompt;
mod recap;
mod refusal;
mod sides;

pub use entry::secret;
pub use fix::fix_menu;
pub use news::{narrate, open};
pub use prompt::{call_privately, prompt};
pub use refusal::refusal;
pub use sides::{board, line_ups};

use crate::games::{self, describe::Move};
use crate::party::PartyAction;
use crate::protocol::Press;

pub const RULES: &str = include_str!("rules.md");

fn press(play: Move) -> Press {
    Press::Do(PartyAction::Play(games::Move::Describe(play)))
}
