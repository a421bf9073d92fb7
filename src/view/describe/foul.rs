//! Why a clue was a foul.

use crate::games::describe::Foul;
use crate::language::Language;
use crate::referee::Breach;
use crate::view::Narrator;
use crate::view::text::{clip, escape};
use crate::wording::say;

/// A sentence that names who fouled and the rule. The entry must be out of play.
pub(super) fn cause(narrator: Narrator<'_>, foul: &Foul) -> String {
    let language = narrator.language;
    match foul {
        Foul::Called { by } => say!(language, "foul-called", player = narrator.name(*by)),
        Foul::Typed { describer, breach } => {
            let (describer, (rule, word)) = (narrator.name(*describer), rule_and_word(breach));
            say!(language, "foul-typed", describer = describer, rule = rule, word = quotable(word))
        }
    }
}

/// For a describer whose clue was not passed on.
pub(super) fn held_back(language: Language, breach: &Breach) -> String {
    let (rule, word) = rule_and_word(breach);
    say!(language, "foul-held-back", rule = rule, word = quotable(word))
}

/// The reason alone, without Markdown.
pub fn reason(language: Language, breach: &Breach) -> String {
    let (rule, word) = rule_and_word(breach);
    say!(language, "foul-reason", rule = rule, word = word)
}

/// A word from a clue, made safe to repeat.
pub(super) fn quotable(word: &str) -> String {
    escape(&clip(word, 80))
}

/// The rule's key in the Fluent file, and the word at fault if there is one.
fn rule_and_word(breach: &Breach) -> (&'static str, &str) {
    match breach {
        Breach::SaidAnswer { word } => ("said-answer", word),
        Breach::SaidPart { word } => ("said-part", word),
        Breach::Derivative { word } => ("derivative", word),
        Breach::Disguise => ("disguise", ""),
        Breach::FirstLetter => ("first-letter", ""),
        Breach::Spelling => ("spelling", ""),
        Breach::Length => ("length", ""),
        Breach::Rhyme => ("rhyme", ""),
    }
}
