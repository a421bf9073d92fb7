//! The wording of Describe.

mod awards;
mod entry;
mod fix;
pub mod foul;
mod news;
pub mod pictures;
mod prompt;
mod recap;
mod refusal;
mod sides;

pub use entry::secret;
pub use fix::fix_menu;
pub use news::{narrate, open};
pub use pictures::board;
pub use prompt::{call_privately, prompt};
pub use refusal::refusal;
pub use sides::line_ups;

use crate::games::{self, describe::Move};
use crate::language::Language;
use crate::party::PartyAction;
use crate::protocol::Press;
use crate::wording::say;

pub fn rules(language: Language) -> String {
    say!(language, "describe-rules")
}

fn press(play: Move) -> Press {
    Press::Do(PartyAction::Play(games::Move::Describe(play)))
}
