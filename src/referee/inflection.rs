//! The regular endings of English, read backwards.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordEnding {
    S,
    Ed,
    Ing,
    /// "-er" and "-est".
    Degree,
}

/// Every spelling of which `word` could be a regular form, whether or not it is a word.
pub fn regular_stems(word: &str) -> Vec<(WordEnding, String)> {
    let mut stems = Vec::new();
    if let Some(stem) = word.strip_suffix('s').filter(|stem| !stem.ends_with('s')) {
        stems.push((WordEnding::S, stem.to_owned()));
    }
    if let Some(stem) = word.strip_suffix("es") {
        if ["s", "x", "z", "ch", "sh", "o"].iter().any(|end| stem.ends_with(end)) {
            stems.push((WordEnding::S, stem.to_owned()));
        }
        stems.extend(stem.strip_suffix('i').map(|stem| (WordEnding::S, format!("{stem}y"))));
    }
    stems.extend(word.strip_suffix("men").map(|stem| (WordEnding::S, format!("{stem}man"))));
    let endings = [
        ("ed", WordEnding::Ed),
        ("ing", WordEnding::Ing),
        ("er", WordEnding::Degree),
        ("est", WordEnding::Degree),
    ];
    for (suffix, ending) in endings {
        if let Some(stump) = word.strip_suffix(suffix) {
            // "Skiing" is not from "sky", which would keep its "y".
            let keeps_y =
                |stem: &String| suffix == "ing" && stem.ends_with('y') && !stump.ends_with('y');
            stems.extend(
                before_a_vowel(stump)
                    .into_iter()
                    .filter(|stem| !keeps_y(stem))
                    .map(|stem| (ending, stem)),
            );
        }
    }
    stems.retain(|(_, stem)| stem.len() >= 3);
    stems
}

/// What a word that no dictionary has may be a form of: "photobombing" of "photobomb".
pub fn presumed_lemmas(word: &str) -> impl Iterator<Item = String> {
    let stems = regular_stems(word).into_iter();
    stems.filter_map(|(ending, stem)| (ending != WordEnding::Degree).then_some(stem))
}

/// The words that are spelt `stump` before an ending that starts with a vowel: "hop" gives
/// "hope", "hopp" gives "hop", and "tri" gives "try".
pub fn before_a_vowel(stump: &str) -> Vec<String> {
    let mut stems = vec![format!("{stump}e")];
    if !must_double(stump) {
        stems.push(stump.to_owned());
    }
    let mut letters = stump.chars();
    let (last, rest) = (letters.next_back(), letters.as_str());
    match last {
        Some('i') => stems.push(format!("{rest}y")),
        Some('k') if rest.ends_with("ic") => stems.push(rest.to_owned()),
        Some(last) if rest.ends_with(last) && !is_vowel(last) => stems.push(rest.to_owned()),
        _ => {}
    }
    stems
}

/// One short vowel and one consonant, as in "car", which "caring" cannot come from.
fn must_double(word: &str) -> bool {
    let mut from_vowel = word.chars().skip_while(|&c| !is_vowel(c)).skip(1);
    from_vowel.next().is_some_and(|c| !is_vowel(c) && !"wxy".contains(c))
        && from_vowel.next().is_none()
}

pub fn is_vowel(c: char) -> bool {
    matches!(c, 'a' | 'e' | 'i' | 'o' | 'u' | 'ä' | 'ö' | 'ü')
}
