//! The open question: its hints, what it is worth, and the button that skips it.

use super::scores::lives;
use crate::games;
use crate::games::quickfire::{Hint, Move, Question, Quickfire};
use crate::party::PartyAction;
use crate::protocol::{Message, Press, Row, Tone};
use crate::view::Narrator;
use crate::view::controls::rows;
use crate::view::text::{bold, category, escape};
use crate::wording::say;

/// Every hint so far.
pub fn whole(narrator: Narrator<'_>, game: &Quickfire, question: &Question) -> Message {
    message(narrator, game, question, question.hints())
}

/// The newest hint alone, which keeps the channel readable.
pub fn latest(narrator: Narrator<'_>, game: &Quickfire, question: &Question) -> Message {
    message(narrator, game, question, question.hints().last().into_iter())
}

fn message<'a>(
    narrator: Narrator<'_>,
    game: &Quickfire,
    question: &Question,
    hints: impl Iterator<Item = Hint<'a>>,
) -> Message {
    let language = narrator.language;
    let worth = say!(language, "quickfire-worth", points = question.points_at(narrator.now));
    let named = question.category().map(|it| format!("**{}**", category(language, it)));
    let heading: Vec<_> = named.into_iter().chain([worth, lives(game)]).collect();
    let hints = hints.map(|hint| match hint {
        Hint::Clue(clue) => format!("💡 {}", bold(clue)),
        Hint::Shape(answer) => format!("🔤 {}", escape(&shape(answer))),
    });
    let lines: Vec<_> = [heading.join(" · ")].into_iter().chain(hints).collect();
    Message { rows: skip_button(narrator, game), ..lines.join("\n").into() }
}

fn skip_button(narrator: Narrator<'_>, game: &Quickfire) -> Vec<Row> {
    let label = say!(narrator.language, "quickfire-button-skip", skips = game.skips());
    let skip = Press::Do(PartyAction::Play(games::Move::Quickfire(Move::Skip)));
    rows((game.skips() > 0).then(|| narrator.button(&label, Tone::Plain, skip)))
}

/// The first letter, a blank for each of the others, and the words' lengths as a crossword gives them.
fn shape(answer: &str) -> String {
    let is_letter = |c: &char| !c.is_whitespace() && !c.is_ascii_punctuation() && *c != '’';
    // The first letter of a one-letter answer would be all of it.
    let mut shows_next = answer.chars().filter(is_letter).count() > 1;
    let (mut words, mut lengths) = (vec![], vec![]);
    for word in answer.split_whitespace() {
        let shown = word.chars().map(|c| {
            let is_hidden = is_letter(&c) && !std::mem::take(&mut shows_next);
            String::from(if is_hidden { '_' } else { c })
        });
        words.push(shown.collect::<Vec<_>>().join(" "));
        let parts = word.split('-').map(|part| part.chars().filter(is_letter).count());
        let parts: Vec<_> = parts.filter(|&count| count > 0).map(|it| it.to_string()).collect();
        lengths.extend((!parts.is_empty()).then(|| parts.join("-")));
    }
    format!("{} ({})", words.join(" / "), lengths.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_shows_the_first_letter_and_the_punctuation() {
        for (answer, shown) in [
            ("Snail", "S _ _ _ _ (5)"),
            ("Ice age", "I _ _ / _ _ _ (3, 3)"),
            ("Yo-yo", "Y _ - _ _ (2-2)"),
            ("Tom & Al’s", "T _ _ / & / _ _ ’ _ (3, 3)"),
            ("Élan", "É _ _ _ (4)"),
            ("X", "_ (1)"),
        ] {
            assert_eq!(shape(answer), shown);
        }
    }
}
