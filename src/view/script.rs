//! What is to be posted after one input.

use super::text::{clip, length};
use crate::protocol::{Message, Placement, Post};

#[derive(Default)]
pub struct Script {
    /// To be saved with the game before they are posted.
    pub notices: Vec<(Placement, Message)>,
    /// The rest, which are not worth keeping across a restart.
    pub posts: Vec<Post>,
    /// News that has yet to be gathered into a notice.
    pub(super) lines: Vec<String>,
    /// Follows all the news.
    pub(super) footer: Option<String>,
    pub(super) shows_board: bool,
    /// The news is to be followed by whoever is awaited, and their buttons.
    pub(super) prompts: bool,
}

impl Script {
    pub(super) fn say(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// Says something after which the players need telling what comes next.
    pub(super) fn say_and_prompt(&mut self, line: impl Into<String>) {
        self.say(line);
        self.prompts = true;
    }

    /// Whether a notice already takes the place of the live message.
    pub(super) fn replaces_live(&self) -> bool {
        self.notices.iter().any(|(placement, _)| placement.replaces())
    }

    pub(super) fn announce(&mut self, placement: Placement, message: Message) {
        let (earlier, last) = split(message);
        self.notices.extend(earlier.into_iter().map(|part| (Placement::Plain, part)));
        self.notices.push((placement, last));
    }
}

/// Cuts a long message between lines. The last part keeps the controls, the pings and the picture.
fn split(mut message: Message) -> (Vec<Message>, Message) {
    let mut parts: Vec<String> = vec![];
    for line in message.text.lines().rev().map(|line| clip(line, Message::MAX_CHARS)) {
        match parts.last_mut() {
            Some(part) if length(part) + length(&line) < Message::MAX_CHARS => {
                *part = format!("{line}\n{part}")
            }
            _ => parts.push(line),
        }
    }
    let mut parts = parts.into_iter();
    message.text = parts.next().unwrap_or_default();
    (parts.rev().filter(|part| !part.trim().is_empty()).map(Message::from).collect(), message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::UserId;

    #[test]
    fn a_long_recap_is_cut_between_lines_and_calls_the_next_player_last() {
        let lines: Vec<_> = (0..60).map(|n| format!("{n:080}")).collect();
        let mut script = Script::default();
        script.announce(
            Placement::Plain,
            Message { pings: vec![UserId(1)], ..lines.join("\n").into() },
        );

        let parts: Vec<_> = script.notices.iter().map(|(_, part)| part).collect();
        assert_eq!(parts.iter().flat_map(|part| part.text.lines()).collect::<Vec<_>>(), lines);
        assert!(parts.iter().all(|part| part.text.len() <= Message::MAX_CHARS));
        assert_eq!(parts.iter().map(|part| part.pings.len()).collect::<Vec<_>>(), [0, 0, 1]);
    }
}
