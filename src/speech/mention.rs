//! Whether a transcript has one of the entry's names in it.

use super::SpeakerRole;
use crate::deck::Entry;
use crate::referee::{Breach, ClueVerdict, GuessVerdict, judge_clue, judge_guess};

/// The words on each side that can change what a name means: "not a bear", "bear market".
const CONTEXT: usize = 2;
/// A name may be spoken as this many more words than the entry has: "U S A", "nineteen eighty".
const EXTRA_WORDS: usize = 3;

pub fn mentions(transcript: &str, entry: &Entry, role: SpeakerRole) -> bool {
    match role {
        SpeakerRole::Guesser => has_right_guess(transcript, entry),
        SpeakerRole::Describer => {
            matches!(
                judge_clue(entry, transcript, None),
                ClueVerdict::Foul(Breach::SaidAnswer { .. })
            )
        }
    }
}

/// The referee refuses a typed list, which anybody could paste. People do rattle off guesses aloud,
/// so each stretch of words is put to it alone, and then with the words before and after.
fn has_right_guess(transcript: &str, entry: &Entry) -> bool {
    let words: Vec<_> = transcript.split_whitespace().collect();
    let verdict = |start: usize, end: usize| {
        judge_guess(entry, &words[start..end.min(words.len())].join(" "))
    };
    let is_right = |start, end| verdict(start, end) == GuessVerdict::Correct;
    // The model may write a run without its commas, and then "coffee rabbit" is not one thing.
    let is_bare_run = !transcript.contains(',') && verdict(0, words.len()) == GuessVerdict::Wrong;
    let suits_what_follows = |start, end| match verdict(start, end + CONTEXT) {
        GuessVerdict::Correct => true,
        GuessVerdict::Close => is_bare_run,
        GuessVerdict::Wrong => false,
    };
    let longest = entry.text.split_whitespace().count() + EXTRA_WORDS;
    let holds_up = |start: usize, end: usize| {
        is_right(start, end)
            && is_right(start.saturating_sub(CONTEXT), end)
            && suits_what_follows(start, end)
    };
    is_right(0, words.len())
        || (0..words.len())
            .any(|start| (start + 1..=words.len()).take(longest).any(|end| holds_up(start, end)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_counts_in_a_run_but_not_when_it_is_denied_or_names_something_else() {
        for (text, transcript, is_right) in [
            ("Giraffe", "Is it a giraffe?", true),
            ("Giraffe", "Lion, tiger, zebra, camel, giraffe, horse, hippo, rhino.", true),
            ("Ice cream", "cake jelly trifle pudding ice cream custard pie tart", true),
            ("Coffee", "Tiger monkey coffee rabbit", true),
            ("Coffee", "Is it a coffee table?", false),
            ("Giraffe", "Well, it is not a giraffe.", false),
            ("Horse", "Crab, shark, whale, sea horse, squid.", false),
            ("Giraffe", "", false),
        ] {
            let entry = Entry { text: text.to_owned(), ..Entry::default() };
            assert_eq!(
                mentions(transcript, &entry, SpeakerRole::Guesser),
                is_right,
                "{transcript}"
            );
        }
    }
}
