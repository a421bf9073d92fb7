//! Why not, and what to do instead.

use super::text::{clip, colour, seconds};
use super::{Narrator, game, lobby};
use crate::party::Refusal;
use crate::protocol::Message;

impl Narrator<'_> {
    pub fn refuse(self, refusal: &Refusal) -> Message {
        let words: String = match refusal {
            Refusal::Game(refusal) => game::refusal(self, refusal),
            Refusal::Over => return self.with_prompt("That game is over."),
            Refusal::Paused => return self.with_prompt("The game is paused."),
            Refusal::NotPaused => return self.with_prompt("The game isn't paused."),
            Refusal::AlreadyBegun => return self.with_prompt("The game has already begun."),
            Refusal::NotSeated if self.party.is_finished() => "That's for those who played. `/start` opens a new game.".into(),
            Refusal::NotSeated => "You're not in this game. `/join` gets you a seat.".into(),
            Refusal::NotPlaying(_) => "They aren't in this game. `/board` shows who is.".into(),
            Refusal::AlreadySeated if self.party.lobby().has_colours() => {
                "You're already in. To switch, pick another colour: press its button, or use `/join team`.".into()
            }
            Refusal::AlreadySeated => "You're already in. Press **Begin** when everybody is here.".into(),
            Refusal::Full => "Every seat is taken. You can watch, or `/start` a game in another channel.".into(),
            Refusal::SeatTaken(taken) => format!("{} is taken. Pick another colour.", colour(self.language, *taken)),
            Refusal::NoComputer => "There's no computer player to remove.".into(),
            Refusal::Unready(unready) => lobby::unready(self, *unready),
            Refusal::NotBegun => "The game hasn't begun. Press **Begin**, or use `/go`, when everybody is here.".into(),
            Refusal::NobodyAwaited => "Nobody is holding things up. Play will move on in a moment.".into(),
            Refusal::TooSoonToSkip { wait } => format!("Give them a minute. You can skip them in {}.", seconds(self.language, *wait)),
            Refusal::NotInCharge => format!(
                "That's for {}, who started the game, or a moderator. If they leave or go quiet for five minutes, any player may. You can always `/leave`.",
                self.name(self.party.starter())
            ),
        };
        clip(&words, Message::MAX_CHARS).into()
    }
}
