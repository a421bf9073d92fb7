//! The names by which an entry can be given.

use super::answer::Answer;
use super::fold::{UMLAUTS, fold};
use super::lexicon::Lexicon;
use super::term::{Term, terms};
use super::vocabulary::Role;
use crate::deck::Entry;

/// Every name that scores, the entry's own text first.
pub fn answers(entry: &Entry) -> Vec<Answer<'_>> {
    let lexicon = Lexicon::of(entry.language);
    let mut answers = banned_answers(entry);
    answers.extend(entry.accept.iter().flat_map(|name| as_written(name, lexicon)));
    let reworded: Vec<_> = answers.iter().filter_map(|answer| reworded(answer, lexicon)).collect();
    answers.extend(reworded);
    answers
}

/// The names that a describer may not say, the entry's own text first.
pub fn banned_answers(entry: &Entry) -> Vec<Answer<'_>> {
    let names = std::iter::once(&entry.text).chain(&entry.also);
    names.flat_map(|name| as_written(name, Lexicon::of(entry.language))).collect()
}

/// The answers in one name: itself without its note, and any alternatives that it spells out.
fn as_written<'a>(name: &'a str, lexicon: &'static Lexicon) -> Vec<Answer<'a>> {
    let read = |text: &'a str| Answer::new(text.trim(), lexicon);
    let name = name.trim();
    let (main, note) = split_note(name);
    let mut answers = Vec::from_iter(read(main).or_else(|| read(name)));
    // A title may open with an aside: "(I Can't Get No) Satisfaction".
    let title = name.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    answers.extend(title.and_then(|(_, title)| read(title)));
    if let Some((opening, other)) = note.split_once(' ')
        && lexicon.vocabulary.roles_of(&opening.replace('.', "").to_lowercase()).has(Role::Or)
    {
        answers.extend(read(other));
    }
    if main.contains('/') {
        // AC/DC, 24/7 and Face/Off are each one name.
        let is_name = |answer: &Answer<'_>| {
            answer.text.chars().filter(|c| c.is_lowercase()).count() >= 2
                && !answer.terms.iter().all(|term| term.is_any(&[Role::Grammar, Role::Particle]))
        };
        let sides = main.split('/').map(|side| read(side).filter(is_name));
        answers.extend(sides.collect::<Option<Vec<_>>>().into_iter().flatten());
    }
    answers.extend(without_umlauts(main, lexicon));
    answers
}

/// A note closes an entry, as in "Mercury (planet)".
fn split_note(name: &str) -> (&str, &str) {
    let inner = name.strip_suffix([')', ']', '）']);
    inner.and_then(|rest| rest.rsplit_once(['(', '[', '（'])).unwrap_or((name, ""))
}

/// "Loewe" for Löwe.
fn without_umlauts<'a>(name: &'a str, lexicon: &'static Lexicon) -> Option<Answer<'a>> {
    let has_umlaut = |text: &str| text.contains(['ä', 'ö', 'ü', 'Ä', 'Ö', 'Ü']);
    if !has_umlaut(name) {
        return None;
    }
    let mut terms = terms(name, lexicon);
    for term in terms.iter_mut().filter(|term| has_umlaut(term.word.typed)) {
        let lower = term.word.typed.to_lowercase();
        let respelt = UMLAUTS.iter().fold(lower, |text, (umlaut, pair)| text.replace(umlaut, pair));
        term.word.text = fold(&respelt);
    }
    Answer::of_terms(name.trim(), terms)
}

/// The same name in another order, or without its middle initial.
fn reworded<'a>(answer: &Answer<'a>, lexicon: &'static Lexicon) -> Option<Answer<'a>> {
    if answer.terms.len() < 2 {
        return None;
    }
    let written = terms(answer.text, lexicon);
    let halves = written.iter().position(|term| term.is(Role::And)).and_then(|at| {
        let (first, [and, second @ ..]) = written.split_at_checked(at)? else { return None };
        Some([second, std::slice::from_ref(and), first].concat())
    });
    let are_names = |a: &Term<'_>, b: &Term<'_>| a.is_capitalised() && b.is_capitalised();
    let reworded = match &answer.terms[..] {
        // "Jerry and Tom".
        _ if halves.is_some() => halves?,
        // "Dog walking" for Walking the dog.
        [verb, object] if verb.is_action() && !object.is_capitalised() && written.len() > 2 => {
            vec![object.clone(), verb.clone()]
        }
        // "Putzt die Zähne" for Zähne putzen.
        [object, verb] if verb.is_action() && !verb.is_capitalised() => {
            vec![verb.clone(), object.clone()]
        }
        // "Liberty statue".
        [thing, of, name] if of.is(Role::Of) && are_names(thing, name) => {
            vec![name.clone(), thing.clone()]
        }
        [first, initial, surname]
            if initial.is_letter()
                && initial.is_capitalised()
                && are_names(first, surname)
                && !first.is_letter()
                && initial.number.is_none() =>
        {
            vec![first.clone(), surname.clone()]
        }
        _ => return None,
    };
    Answer::of_terms(answer.text, reworded)
}
