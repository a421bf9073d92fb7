//! Rhyme, as far as spelling shows it.

use crate::referee::inflection::is_vowel;
use crate::referee::spelling::sound;
use crate::referee::term::Term;

/// Unstressed endings, before which the rhyme begins: hammer does not rhyme with thunder.
const WEAK_ENDINGS: [&str; 13] =
    ["ing", "er", "or", "le", "el", "en", "on", "et", "ey", "ie", "y", "a", "o"];
/// The spellings of each long vowel. "_e" stands for a consonant and a silent "e".
const LONG_VOWELS: [&[&str]; 7] = [
    &["a_e", "ai", "ay", "ea", "ei", "eigh", "ey"],
    &["e_e", "ee", "ea", "ie", "ey"],
    &["i_e", "y_e", "igh", "ie", "y", "uy", "eye"],
    &["o_e", "oa", "ow", "oe", "ough"],
    &["u_e", "oo", "ew", "ue", "ui", "oe"],
    &["ou", "ow", "ough"],
    &["oi", "oy"],
];

/// A word from its last stressed vowel on.
struct Rime {
    vowel: String,
    rest: String,
}

pub fn rhyme(a: &Term<'_>, b: &Term<'_>) -> bool {
    let (Some(a), Some(b)) = (Rime::of(a), Rime::of(b)) else { return false };
    let spells_both =
        |spellings: &&[&str]| [&a, &b].iter().all(|rime| spellings.contains(&&*rime.vowel));
    a.rest == b.rest && (a.vowel == b.vowel || LONG_VOWELS.iter().any(spells_both))
}

impl Rime {
    fn of(term: &Term<'_>) -> Option<Self> {
        let (word, vocabulary) = (term.text(), term.vocabulary());
        let is_voiced = |c| is_vowel(c) || c == 'y';
        let weak = WEAK_ENDINGS.iter().find_map(|&ending| {
            let stem = word.strip_suffix(ending)?;
            // The "le" of "table" is a syllable, and that of "whale" is not.
            (stem.contains(is_voiced) && !stem.ends_with(is_voiced)).then_some((stem, ending))
        });
        let (stem, ending) = weak.unwrap_or((word, ""));
        let before_silent_e = stem
            .strip_suffix('e')
            .filter(|stem| stem.contains(is_voiced) && !stem.ends_with(is_voiced));
        let body = before_silent_e.unwrap_or(stem);
        let onset = body.trim_end_matches(|c| !is_voiced(c)).trim_end_matches(is_voiced);
        let rime = body.strip_prefix(onset).filter(|rime| rime.starts_with(is_voiced))?;
        let coda = rime.trim_start_matches(is_voiced);
        let coda = coda.strip_prefix("gh").or(coda.strip_prefix('w')).unwrap_or(coda);
        let vowel = rime.strip_suffix(coda)?;
        let is_lengthened = before_silent_e.is_some() && vowel.len() == 1 && coda.len() == 1;
        let silent_e = before_silent_e.map_or("", |_| "e");
        Some(Self {
            vowel: if is_lengthened { format!("{vowel}_e") } else { vowel.to_owned() },
            rest: sound(&format!("{coda}{silent_e}"), vocabulary).trim_end_matches('e').to_owned()
                + &sound(ending, vocabulary),
        })
    }
}
