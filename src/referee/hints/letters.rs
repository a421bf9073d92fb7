//! Hints that name the entry's true letters: its first, its last or a doubled one.

use super::{HintWord, REACH, ends_clause, foul_if};
use crate::referee::Breach;
use crate::referee::fold::Gap;
use crate::referee::number::Notation;
use crate::referee::record::Standing;
use crate::referee::term::Term;
use crate::referee::vocabulary::Role;

/// Which end of the entry a hint is about.
#[derive(Clone, Copy, PartialEq)]
enum End {
    First,
    Last,
}

pub fn breach(hint: &HintWord<'_>) -> Option<Breach> {
    let key = hint.key;
    let is_letter_at = |role| {
        key.is(Role::Letter)
            && (hint.follows(1, role) || hint.after.first().is_some_and(|next| next.is(role)))
    };
    let gives_first = key.is(Role::Starts)
        && (is_said_with(hint, End::First) || letter_leads(hint))
        || key.is(Role::Word) && is_letter_word(hint)
        || (key.is(Role::Initial) || is_letter_at(Role::First)) && is_named(hint, End::First)
        || key.is(Role::Letter) && is_shared(hint)
        || key.is_letter() && (stands_alone(hint) || is_spelt_out(hint))
        || gives_initials(hint);
    let gives_others = || {
        key.is(Role::Ends) && is_said_with(hint, End::Last)
            || is_letter_at(Role::Last) && is_named(hint, End::Last)
            || key.is_letter() && spells_the_start(hint)
            || key.is(Role::Double) && is_doubled(hint)
    };
    foul_if(gives_first, Breach::FirstLetter).or_else(|| foul_if(gives_others(), Breach::Spelling))
}

/// The letters that `term` stands for, if it is used as letters before `rest`.
fn as_letters<'t>(term: &'t Term<'_>, rest: &[Term<'_>], is_announced: bool) -> Option<&'t str> {
    let next = rest.first().filter(|next| !next.follows_pause());
    let is_last = next.is_none_or(|next| next.is(Role::AfterLetter));
    let are_letters = if term.is(Role::WordLetter) {
        // Not "starts with a seed", nor "begins with I do".
        is_announced
            || is_last
            || term.word.typed == "A" && next.is_some_and(|next| next.is(Role::Grammar))
    } else if term.is_letter() {
        next.is_none_or(|next| next.word.gap != Gap::Tight || next.is_letter())
    } else if let Some(letter) = term.vocabulary().letter_named(term.text()).filter(|_| is_last) {
        return Some(letter);
    } else {
        // "Starts with car" for Carpet.
        is_last && !term.is_filler()
            || term.text().len() <= 4 && term.lexeme().standing < Standing::Known
    };
    let is_figure = term.number.is_some_and(|number| number.notation != Notation::Roman);
    (are_letters && !is_figure).then(|| term.text())
}

/// Whether the entry has these letters at that end.
fn are_true(hint: &HintWord<'_>, letters: &str, end: End) -> bool {
    let mut longer = hint.spellings().filter(|spelling| spelling.len() > letters.len());
    match end {
        End::Last => longer.any(|spelling| spelling.ends_with(letters)),
        End::First => {
            let own_words = hint.answers.iter().take(1).flat_map(|own| &own.terms);
            let initials = own_words.filter_map(|word| word.text().chars().next());
            longer.any(|spelling| spelling.starts_with(letters))
                || letters.len() > 1 && initials.eq(letters.chars())
        }
    }
}

/// "Starts with g".
fn is_said_with(hint: &HintWord<'_>, end: End) -> bool {
    match hint.after.iter().take(3).position(|term| term.is_any(&[Role::With, Role::In])) {
        Some(link) => comes_next(hint, hint.after.get(link + 1..).unwrap_or_default(), end),
        None => {
            matches!(hint.after, [letter, rest @ ..] if is_bare_letter(hint, letter, end) && ends_clause(rest))
        }
    }
}

/// "G starts it", or "mit G am Anfang".
fn letter_leads(hint: &HintWord<'_>) -> bool {
    let is_first = |letter: &Term<'_>| is_bare_letter(hint, letter, End::First);
    let recent = hint.before.get(hint.before.len().saturating_sub(3)..).unwrap_or_default();
    recent.last().is_some_and(|letter| letter.follows_pause() && !letter.is(Role::Filler) && is_first(letter))
        || recent.windows(2).any(|pair| matches!(pair, [with, letter] if with.is(Role::With) && !letter.is(Role::Filler) && is_first(letter)))
}

fn is_bare_letter(hint: &HintWord<'_>, letter: &Term<'_>, end: End) -> bool {
    letter.is_letter() && are_true(hint, letter.text(), end)
}

/// Whether `rest` opens with the true letter, perhaps after "a", "the letter" or the like.
fn comes_next(hint: &HintWord<'_>, mut rest: &[Term<'_>], end: End) -> bool {
    let mut is_announced = false;
    for _ in 0..REACH {
        let [next, more @ ..] = rest else { break };
        if as_letters(next, more, is_announced).is_some_and(|letters| are_true(hint, letters, end))
        {
            return true;
        }
        is_announced = next.is(Role::BeforeLetter);
        let leads_on = [Role::Is, Role::Of, Role::Subject, Role::Article, Role::First, Role::Last];
        if !is_announced && !next.is_any(&leads_on) {
            break;
        }
        rest = more;
    }
    false
}

/// "First letter is g", or "g is the first letter".
fn is_named(hint: &HintWord<'_>, end: End) -> bool {
    let is_of_alphabet = hint.after.iter().take(4).any(|term| term.is(Role::Alphabet));
    let recent = hint.before.get(hint.before.len().saturating_sub(4)..).unwrap_or_default();
    let leads = recent.windows(2).any(|pair| {
        matches!(pair, [letter, verb] if verb.is(Role::Is)
            && as_letters(letter, &[], true).is_some_and(|letters| are_true(hint, letters, end)))
    });
    !is_of_alphabet && (leads || comes_next(hint, hint.after, end))
}

/// "Starts with the same letter as goat".
fn is_shared(hint: &HintWord<'_>) -> bool {
    let [link, other, ..] = hint.after else { return false };
    link.is(Role::AfterLetter)
        && !link.is(Role::And)
        && (1..=4)
            .any(|steps| hint.follows(steps, Role::Starts) || hint.follows(steps, Role::First))
        && other.text().get(..1).is_some_and(|letter| are_true(hint, letter, End::First))
}

/// "M comme maman", or "ein Beruf mit C". In "c comme chien" the letter may be "c'est".
fn is_spelt_out(hint: &HintWord<'_>) -> bool {
    let letter = hint.key;
    let has_example = matches!(hint.after, [link, example, ..]
        if link.is(Role::AfterLetter) && !link.is(Role::And) && !link.follows_pause()
            && !example.is_filler() && example.text().starts_with(letter.text()));
    let is_last = hint
        .after
        .iter()
        .take_while(|next| !next.follows_pause())
        .take(REACH)
        .all(|next| next.is(Role::Steering) && !next.is(Role::Grammar));
    let follows_with = letter.is_capitalised() && hint.follows(1, Role::With) && is_last;
    !letter.is(Role::WordLetter)
        && (has_example && !letter.is(Role::ChatLetter) || follows_with)
        && are_true(hint, letter.text(), End::First)
}

/// The single letters in a row from the key on, and the words after them.
fn letters_from_key<'a>(hint: &HintWord<'a>) -> (String, &'a [Term<'a>]) {
    let more = hint.after.iter().take(REACH).take_while(|term| term.is_letter());
    let rest = hint.after.get(more.clone().count()..).unwrap_or_default();
    ([hint.key].into_iter().chain(more).map(Term::text).collect(), rest)
}

/// "R a s p and then a fruit".
fn spells_the_start(hint: &HintWord<'_>) -> bool {
    let (letters, _) = letters_from_key(hint);
    letters.len() >= 3 && are_true(hint, &letters, End::First)
}

/// A clause that is only the initials of the entry's words: "Y.O." or "YO" for Yoko Ono.
fn gives_initials(hint: &HintWord<'_>) -> bool {
    let key = hint.key;
    let is_capitals = || key.word.typed.chars().all(char::is_uppercase) && !key.is_filler();
    if !key.follows_pause() || !(key.is_letter() || is_capitals()) {
        return false;
    }
    let (letters, rest) =
        if key.is_letter() { letters_from_key(hint) } else { (key.text().to_owned(), hint.after) };
    let initials = hint.own_words().filter_map(|word| word.text().chars().next());
    letters.len() > 1 && ends_clause(rest) && initials.eq(letters.chars())
}

/// "Double f".
fn is_doubled(hint: &HintWord<'_>) -> bool {
    let [letter, rest @ ..] = hint.after else { return false };
    letter.is_letter()
        && ends_clause(rest)
        && hint.spellings().any(|spelling| spelling.contains(&letter.text().repeat(2)))
}

/// "A g word", or "a word with g".
fn is_letter_word(hint: &HintWord<'_>) -> bool {
    let is_article = hint.follows(1, Role::WordLetter) && !hint.follows(2, Role::BeforeLetter);
    let leads = hint.before.last().is_some_and(|letter| is_bare_letter(hint, letter, End::First));
    let trails = matches!(hint.after, [with, letter, rest @ ..]
        if with.is(Role::With) && is_bare_letter(hint, letter, End::First) && ends_clause(rest));
    leads && !is_article && !hint.key.follows_pause() || trails
}

/// The first letter with no word to say so: "big cat, L", "S planet".
fn stands_alone(hint: &HintWord<'_>) -> bool {
    let letter = hint.key;
    let is_chat =
        letter.is(Role::WordLetter) || letter.is(Role::ChatLetter) && !letter.is_capitalised();
    let opens_clause = letter.follows_pause()
        || letter.word.gap == Gap::Space
            && (hint.follows(1, Role::Article) || hint.follows(1, Role::Letter));
    // The full stops of "J. K. Rowling" and "U.S." are no pauses.
    let is_among_letters = hint.nearby(1).any(Term::is_letter) && letter.follows_pause();
    let is_initial = hint
        .own_words()
        .take(1)
        .any(|word| word.text().len() > 1 && word.text().starts_with(letter.text()));
    if is_chat || !opens_clause || is_among_letters || !is_initial {
        return false;
    }
    let Some((next, rest)) = hint.after.split_first() else {
        // "Shaped like a C" is about the thing.
        return letter.follows_pause()
            || hint.follows(1, Role::Letter)
            || hint.follows(2, Role::Subject);
    };
    // A letter may be part of a name: "T. rex", "G force".
    let is_name = next.lexeme().standing < Standing::Everyday
        || next.is(Role::Lettered)
        || letter.lexicon.phrase(&format!("{} {}", letter.text(), next.text())).is_some();
    !is_name
        && match next.word.gap {
            Gap::Tight => false,
            Gap::Space => next.lexeme().kinds.is_noun() && ends_clause(rest),
            Gap::Pause => letter.follows_pause() && !next.is_capitalised(),
        }
}
