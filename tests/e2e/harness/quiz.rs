//! A deck with clues, from which a test can tell the answer as a player would.

use super::Player;
use crate::standin::{File, Message};

const STEMS: [&str; 8] = ["Zorb", "Quux", "Plim", "Vrax", "Gwop", "Snib", "Thrug", "Klef"];
const ENDINGS: [&str; 5] = ["lat", "ington", "ovich", "eroo", "umpus"];

fn answer(number: usize) -> String {
    format!("{}{}", STEMS[number % STEMS.len()], ENDINGS[number / STEMS.len()])
}

/// The answer to the last clue in a message, if it has one.
pub fn answer_to(message: &Message) -> Option<String> {
    let (_, rest) = message.content.rsplit_once("clue to riddle ")?;
    Some(answer(rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?))
}

impl Player {
    /// Gives the server a deck called "quiz".
    pub async fn import_quiz(&self) {
        let rows = (0..STEMS.len() * ENDINGS.len()).map(|number| {
            let clues = ["hard", "fair", "easy"].map(|it| format!("{it} clue to riddle {number}"));
            format!("{},{}\n", answer(number), clues.join("|"))
        });
        let file = File::new("quiz.csv", format!("entry,clues\n{}", rows.collect::<String>()));
        let answer = self.command_with("/deck import name:quiz file:quiz.csv", &[file]).await;
        answer.says_privately("Saved");
    }

    /// Waits for an entry's first clue, and gives its answer.
    pub async fn solves_next(&self) -> String {
        answer_to(&self.sees("hard clue").await).expect("a clue from the quiz")
    }
}
