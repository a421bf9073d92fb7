//! The answers that a server accepts beyond its decks' own, for its managers.

use super::controls::{add_menus, button, rows};
use super::text::{bold, clip, escape};
use crate::games::AcceptedAnswer;
use crate::ids::AnswerId;
use crate::language::Language;
use crate::protocol::{Message, Press, Tone};
use crate::wording::say;

/// So many lines fit in a message, however long their words.
const PAGE: usize = 10;
const LONGEST_ENTRY: usize = 40;

pub fn managers_only(language: Language) -> Message {
    say!(language, "answers-managers-only").into()
}

/// The page that starts at `from`, with a menu that removes any answer on it.
pub fn list(language: Language, answers: &[(AnswerId, AcceptedAnswer)], from: usize) -> Message {
    // Answers may have been removed since the button for this page was made.
    let from = if from < answers.len() { from } else { 0 };
    let page = || answers.iter().skip(from).take(PAGE);
    let line =
        |guess: String, entry: String| say!(language, "answers-line", guess = guess, entry = entry);
    let lines =
        page().map(|(_, it)| line(escape(&it.answer), bold(&clip(&it.entry, LONGEST_ENTRY))));
    let heading = say!(language, "answers-heading", count = answers.len());
    let text = [heading].into_iter().chain(lines.map(|line| format!("- {line}")));

    let choice = |(id, it): &(AnswerId, AcceptedAnswer)| {
        (line(it.answer.clone(), it.entry.clone()), Press::RemoveAnswer(*id))
    };
    let mut controls = vec![];
    let choices: Vec<_> = page().map(choice).collect();
    add_menus(&mut controls, &say!(language, "answers-menu"), None, &choices);
    let next = from + PAGE;
    controls.extend(rows((next < answers.len()).then(|| {
        button(&say!(language, "answers-button-older"), Tone::Plain, &Press::Answers(next), None)
    })));
    Message { rows: controls, ..text.collect::<Vec<_>>().join("\n").into() }
}

pub fn removed(language: Language, removed: Option<AcceptedAnswer>) -> Message {
    let Some(AcceptedAnswer { entry, answer }) = removed else {
        return say!(language, "answers-already-removed").into();
    };
    say!(language, "answers-removed", guess = escape(&answer), entry = bold(&entry)).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::text::length;

    #[test]
    fn the_longest_answers_fit_a_page_and_the_last_page_leads_no_further() {
        let longest = AcceptedAnswer { entry: "*".repeat(100), answer: "*".repeat(40) };
        let answers: Vec<_> = (0..15).map(|id| (AnswerId(id), longest.clone())).collect();
        let [first, last] = [0, PAGE].map(|from| list(Language::default(), &answers, from));
        assert!(length(&first.text) <= Message::MAX_CHARS);
        assert_eq!([first.rows.len(), last.rows.len(), last.text.lines().count()], [2, 1, 6]);
    }
}
