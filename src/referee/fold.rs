//! Text as the referee reads it: words without case, Latin accents, punctuation or emoji.

use unicode_normalization::char::{compose, decompose_compatible, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::markup::without_markup;

/// How umlauts are typed on a keyboard without them.
pub const UMLAUTS: [(&str, &str); 3] = [("ä", "ae"), ("ö", "oe"), ("ü", "ue")];
const EMOJI_STYLE: char = '\u{fe0f}';
/// A sign that stands for more letters than this, such as ﷺ, is left as it is.
const LONGEST_LIGATURE: usize = 4;

/// The text without case, accents, spacing or punctuation: what makes two entries the same.
/// Empty if there is nothing to guess. Seen entries are stored under it, so it must not change.
pub fn fold(text: &str) -> String {
    let plain = without_markup(text);
    let words = read(&plain, &Orthography::PLAIN);
    if words.iter().all(|word| word.typed == "&") {
        return String::new();
    }
    words.iter().map(|word| word.text.as_str()).collect()
}

/// How a language is written, where that changes what its words are.
pub struct Orthography {
    /// Letters that are not just another with an accent: "año" is not "ano".
    pub own_letters: &'static str,
    /// Words that are joined to the next by an apostrophe: "l'eau".
    pub elisions: &'static [&'static str],
    /// How "&" is read.
    pub and: &'static str,
}

impl Orthography {
    pub const PLAIN: Self = Self { own_letters: "", elisions: &[], and: "and" };
}

/// What parts a word from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// A hyphen or the like, with no space.
    Tight,
    Space,
    /// The start of a sentence, clause or item in a list.
    Pause,
}

#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// Folded.
    pub text: String,
    pub typed: &'a str,
    pub gap: Gap,
    /// Where in `text` the last apostrophe stood.
    apostrophe: Option<usize>,
}

impl<'a> Word<'a> {
    /// A word for letters that are already folded.
    pub fn spelt(letters: &'a str) -> Self {
        Self { text: letters.to_owned(), typed: letters, gap: Gap::Space, apostrophe: None }
    }

    pub fn follows_pause(&self) -> bool {
        self.gap == Gap::Pause
    }

    /// As typed but in lower case, if folding took an accent from it.
    pub fn accented(&self) -> Option<String> {
        if self.typed.is_ascii() {
            return None;
        }
        let lower = self.typed.to_lowercase().replace('ß', "ss");
        let accented: String = lower.nfc().filter(|c| c.is_alphanumeric()).collect();
        let is_accented = |c| matches!(c, 'à'..='ÿ') && !self.text.contains(c);
        accented.contains(is_accented).then_some(accented)
    }

    /// Without a possessive or a contracted verb, so that "she'll" is not a shell.
    pub fn bare(&self) -> &str {
        match self.apostrophe.and_then(|at| self.text.split_at_checked(at)) {
            Some((word, "s" | "d" | "m" | "ll" | "re" | "ve")) => word,
            Some((word, "t")) if word.ends_with('n') => "not",
            _ => &self.text,
        }
    }
}

pub fn words<'a>(text: &'a str, orthography: &Orthography) -> Vec<Word<'a>> {
    let mut words = read(text, orthography);
    for word in words.iter_mut().filter(|word| !word.text.is_ascii()) {
        word.text = word.text.chars().filter_map(usual_form).collect();
    }
    words
}

fn read<'a>(text: &'a str, orthography: &Orthography) -> Vec<Word<'a>> {
    let mut reader = Reader::new(text, orthography);
    let mut chars = text.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        let next = chars.peek().map(|&(_, next)| next);
        let after_digit = reader.word.ends_with(|c: char| c.is_ascii_digit());
        match c {
            _ if next == Some(EMOJI_STYLE) || is_lettered_emoji(c) => reader.part(Gap::Space),
            '\'' | '’' | '‘' | 'ʼ' | '´' => reader.apostrophe(),
            '*' | '`' | '\\' => {}
            '|' | '~' if next == Some(c) => drop(chars.next()),
            ',' if after_digit && next == Some('0') => {}
            '&' => reader.sign(at, orthography.and),
            '+' | '#' if reader.ends_at(at) && !next.is_some_and(char::is_alphanumeric) => {
                reader.sign(at, if c == '+' { "plus" } else { "sharp" });
            }
            _ if c.is_ascii_alphanumeric() || is_whole_syllable(c) => reader.letter(at, c),
            _ if is_invisible(c) => {}
            _ if c.is_alphanumeric() || is_combining_mark(c) => reader.letter(at, c),
            ',' | '.' | ';' | ':' | '!' | '?' | '/' | '|' | '(' | ')' | '\n' | '…' | '—' | '、'
            | '。' | '，' => reader.part(Gap::Pause),
            '-' | '_' | '‐' | '‑' => reader.part(Gap::Tight),
            _ => reader.part(Gap::Space),
        }
    }
    reader.part(Gap::Pause);
    reader.words
}

struct Reader<'a, 'o> {
    orthography: &'o Orthography,
    text: &'a str,
    words: Vec<Word<'a>>,
    word: String,
    start: usize,
    end: usize,
    gap: Gap,
    apostrophe: Option<usize>,
}

impl<'a, 'o> Reader<'a, 'o> {
    fn new(text: &'a str, orthography: &'o Orthography) -> Self {
        let (words, word) = (Vec::new(), String::new());
        Self { orthography, text, words, word, start: 0, end: 0, gap: Gap::Pause, apostrophe: None }
    }

    fn ends_at(&self, at: usize) -> bool {
        at > 0 && self.end == at
    }

    fn apostrophe(&mut self) {
        if self.orthography.elisions.contains(&self.word.as_str()) {
            self.part(Gap::Tight);
        } else if !self.word.is_empty() {
            self.apostrophe = Some(self.word.len());
        }
    }

    fn letter(&mut self, at: usize, c: char) {
        if self.word.is_empty() {
            self.start = at;
        }
        self.end = at + c.len_utf8();
        if c.is_ascii() || is_whole_syllable(c) {
            return self.word.push(c.to_ascii_lowercase());
        }
        let mut pieces = 0;
        decompose_compatible(c, |_| pieces += 1);
        if pieces > LONGEST_LIGATURE {
            return self.word.push(c);
        }
        decompose_compatible(c, |piece| piece.to_lowercase().for_each(|piece| self.piece(piece)));
    }

    /// Adds a letter or a mark.
    fn piece(&mut self, piece: char) {
        let marked = self.word.chars().next_back().and_then(|base| compose(base, piece));
        match marked.filter(|&letter| self.orthography.own_letters.contains(letter)) {
            Some(letter) => {
                self.word.pop();
                self.word.push(letter);
            }
            None => push_folded(&mut self.word, piece),
        }
    }

    /// A one-byte sign that is read aloud as `word`.
    fn sign(&mut self, at: usize, word: &str) {
        self.part(Gap::Space);
        (self.start, self.end) = (at, at + 1);
        self.word.push_str(word);
        self.part(Gap::Space);
    }

    fn part(&mut self, gap: Gap) {
        if self.word.is_empty() {
            self.gap = self.gap.max(gap);
            return;
        }
        let word = std::mem::take(&mut self.word);
        let is_composed = word.is_ascii() || is_nfc_quick(word.chars()) == IsNormalized::Yes;
        self.words.push(Word {
            text: if is_composed { word } else { word.nfc().collect() },
            typed: self.text.get(self.start..self.end).unwrap_or_default(),
            gap: std::mem::replace(&mut self.gap, gap),
            apostrophe: self.apostrophe.take(),
        });
    }
}

fn push_folded(word: &mut String, c: char) {
    match c {
        'ß' => word.push_str("ss"),
        'æ' => word.push_str("ae"),
        'œ' => word.push_str("oe"),
        'þ' => word.push_str("th"),
        'đ' | 'ð' => word.push('d'),
        'ħ' => word.push('h'),
        'ı' => word.push('i'),
        'ł' => word.push('l'),
        'ø' => word.push('o'),
        'ς' => word.push('σ'),
        // In other scripts a mark is part of the spelling.
        _ if is_combining_mark(c) => {
            word.extend(word.ends_with(|base| base > '\u{2ff}').then_some(c))
        }
        _ if c.is_alphanumeric() => word.push(c),
        _ => {}
    }
}

/// One form for the letters of other scripts that people type in several, and none for the marks
/// that they mostly leave out.
fn usual_form(c: char) -> Option<char> {
    Some(match c {
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ί' | 'ϊ' | 'ΐ' => 'ι',
        'ό' => 'ο',
        'ύ' | 'ϋ' | 'ΰ' => 'υ',
        'ώ' => 'ω',
        'ё' => 'е',
        'أ' | 'إ' | 'آ' | 'ٱ' => 'ا',
        'ک' => 'ك',
        'ی' | 'ى' | 'ئ' => 'ي',
        'ة' | 'ۀ' | 'ہ' => 'ه',
        'ؤ' => 'و',
        // Russian stress, Hebrew points and Arabic vowels.
        '\u{301}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' | '\u{670}' => return None,
        _ => c,
    })
}

/// Ideographs and Hangul, which folding leaves as they are.
fn is_whole_syllable(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

/// Emoji that Unicode also counts as letters.
fn is_lettered_emoji(c: char) -> bool {
    matches!(c, 'ℹ' | '\u{1f150}'..='\u{1f2ff}')
}

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{640}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}'
        | '\u{ffa0}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}
