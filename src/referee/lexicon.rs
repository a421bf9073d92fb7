//! Look-ups in the compiled-in word tables, which are read where they lie.

use std::ops::Range;
use std::sync::LazyLock;

use fst::raw::{Fst, Node};

use super::fold::UMLAUTS;
use super::inflection::presumed_lemmas;
use super::record::{FIRST_LETTER, IN_DECK, KIND, Kinds, Link, SHORT_FORM, STANDING, Standing};
use super::vocabulary::{ENGLISH, FRENCH, GERMAN, PORTUGUESE, SPANISH, Vocabulary};
use crate::language::Language;

type WordTable = Fst<&'static [u8]>;

macro_rules! lexicon {
    ($vocabulary:ident, $code:literal) => {{
        static LEXICON: Lexicon = Lexicon {
            vocabulary: &$vocabulary,
            words: LazyLock::new(|| {
                table(include_bytes!(concat!("../../config/words/", $code, ".fst")))
            }),
            phrases: LazyLock::new(|| {
                table(include_bytes!(concat!("../../config/words/", $code, "-phrases.fst")))
            }),
        };
        &LEXICON
    }};
}

const STANDINGS: [Standing; 5] =
    [Standing::Unknown, Standing::Rare, Standing::Name, Standing::Known, Standing::Everyday];
const LINKS: [Link; 10] = [
    Link::Lemma,
    Link::SecondLemma,
    Link::Homograph,
    Link::Root,
    Link::Part,
    Link::TellingRoot,
    Link::BuriedRoot,
    Link::Distant,
    Link::Synonym,
    Link::Accented,
];

/// What the tables say of one folded word.
#[derive(Clone, Debug, Default)]
pub struct Lexeme {
    pub standing: Standing,
    pub kinds: Kinds,
    links: Vec<(Link, String)>,
}

impl Lexeme {
    pub fn linked(&self, wanted: &'static [Link]) -> impl Iterator<Item = &str> + Clone {
        self.links.iter().filter(|(link, _)| wanted.contains(link)).map(|(_, word)| word.as_str())
    }
}

/// All that the referee knows of one language.
pub struct Lexicon {
    pub vocabulary: &'static Vocabulary,
    words: LazyLock<Option<WordTable>>,
    phrases: LazyLock<Option<WordTable>>,
}

impl Lexicon {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => lexicon!(ENGLISH, "en"),
            Language::Spanish => lexicon!(SPANISH, "es"),
            Language::French => lexicon!(FRENCH, "fr"),
            Language::German => lexicon!(GERMAN, "de"),
            Language::Portuguese => lexicon!(PORTUGUESE, "pt"),
        }
    }

    /// A word that is not listed is taken to inflect regularly, or to have an umlaut spelt out.
    pub fn lexeme(&self, word: &str) -> Lexeme {
        let mut lexeme = self.listed(word).unwrap_or_default();
        if lexeme.standing > Standing::Unknown {
            return lexeme;
        }
        if self.vocabulary.stemmer.is_none() && word.bytes().all(|b| b.is_ascii_lowercase()) {
            lexeme.links.extend(presumed_lemmas(word).map(|lemma| (Link::Lemma, lemma)));
        }
        let own_letters = self.vocabulary.orthography.own_letters;
        for (umlaut, pair) in UMLAUTS.iter().filter(|(umlaut, _)| own_letters.contains(umlaut)) {
            let respelt = word.replace(pair, umlaut);
            if let Some(listed) =
                self.listed(&respelt).filter(|listed| listed.standing > Standing::Unknown)
            {
                lexeme.links.extend(listed.links.into_iter().chain([(Link::Lemma, respelt)]));
            }
        }
        lexeme
    }

    pub fn phrase(&self, spaced_words: &str) -> Option<KnownPhrase> {
        self.phrases.as_ref()?.get(spaced_words).map(|output| KnownPhrase(output.value()))
    }

    fn listed(&self, word: &str) -> Option<Lexeme> {
        let table = self.words.as_ref()?;
        let node = walk(table, table.root(), word.as_bytes())?;
        let mut lexeme = Lexeme { standing: standing_at(table, node), ..Lexeme::default() };
        for step in node.transitions().take_while(|step| step.inp < FIRST_LETTER) {
            let tails = table.node(step.addr);
            if step.inp == KIND {
                lexeme.kinds = Kinds::from_codes(tails.transitions().map(|kind| kind.inp));
            }
            let Some(&link) = LINKS.iter().find(|&&link| link as u8 == step.inp) else { continue };
            for cut in tails.transitions() {
                let kept = word.as_bytes().get(..word.len().checked_sub(cut.inp.into())?)?;
                each_ending(table, table.node(cut.addr), &mut kept.to_vec(), &mut |other| {
                    lexeme.links.push((link, String::from_utf8_lossy(other).into_owned()));
                });
            }
        }
        Some(lexeme)
    }

    pub fn standing(&self, word: &str) -> Standing {
        let Some(table) = self.words.as_ref() else { return Standing::Unknown };
        walk(table, table.root(), word.as_bytes())
            .map_or(Standing::Unknown, |node| standing_at(table, node))
    }

    /// The everyday words and the names that are one edit from `word`.
    pub fn neighbours(&self, word: &str) -> Vec<String> {
        let mut found = Vec::new();
        let Some(table) = self.words.as_ref() else { return found };
        let mut node = table.root();
        for at in 0..=word.len() {
            let (head, tail) = word.as_bytes().split_at(at);
            let mut consider = |middle: &[u8], rest: &[u8]| {
                let end = walk(table, node, middle).and_then(|node| walk(table, node, rest));
                if end.is_some_and(|end| {
                    matches!(standing_at(table, end), Standing::Everyday | Standing::Name)
                }) {
                    found.extend(String::from_utf8([head, middle, rest].concat()));
                }
            };
            for letter in node.transitions().map(|step| step.inp).filter(u8::is_ascii_lowercase) {
                consider(&[letter], tail);
                if let [_, rest @ ..] = tail {
                    consider(&[letter], rest);
                }
            }
            if let [first, second, rest @ ..] = tail {
                consider(&[*second, *first], rest);
            }
            let [letter, rest @ ..] = tail else { break };
            consider(&[], rest);
            let Some(next) = walk(table, node, &[*letter]) else { break };
            node = next;
        }
        found
    }
}

/// A name of several words.
#[derive(Clone, Copy)]
pub struct KnownPhrase(u64);

impl KnownPhrase {
    /// Whether the phrase is a kind of, or another name for, what these of its words name.
    pub fn is_kind_of(self, mut words: Range<usize>) -> bool {
        words.all(|word| self.0 >> word & 1 == 1)
    }

    /// Whether these of its words will do for the whole, as "Everest" does for "Mount Everest".
    pub fn shortens_to(self, mut words: Range<usize>) -> bool {
        words.all(|word| self.0 >> (SHORT_FORM + word) & 1 == 1)
    }

    pub fn is_in_deck(self) -> bool {
        self.0 & IN_DECK != 0
    }
}

fn table(bytes: &'static [u8]) -> Option<WordTable> {
    Fst::new(bytes).ok()
}

fn walk<'t>(table: &'t WordTable, from: Node<'t>, bytes: &[u8]) -> Option<Node<'t>> {
    bytes
        .iter()
        .try_fold(from, |node, &b| Some(table.node(node.transition_addr(node.find_input(b)?))))
}

fn standing_at(table: &WordTable, word_end: Node<'_>) -> Standing {
    let code = walk(table, word_end, &[STANDING]).and_then(|node| node.transitions().next());
    code.and_then(|code| STANDINGS.into_iter().find(|&standing| standing as u8 == code.inp))
        .unwrap_or_default()
}

fn each_ending(
    table: &WordTable,
    node: Node<'_>,
    bytes: &mut Vec<u8>,
    visit: &mut impl FnMut(&[u8]),
) {
    if node.is_final() {
        visit(bytes);
    }
    for step in node.transitions() {
        bytes.push(step.inp);
        each_ending(table, table.node(step.addr), bytes, visit);
        bytes.pop();
    }
}
