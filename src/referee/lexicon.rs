//! Look-ups in the compiled-in word tables, which are read where they lie.

use std::ops::Range;
use std::sync::LazyLock;

use fst::raw::{Fst, Node};

use super::inflection::presumed_lemmas;
use super::record::{FIRST_LETTER, IN_DECK, KIND, Kinds, Link, SHORT_FORM, STANDING, Standing};
use super::vocabulary::{ENGLISH, Vocabulary};
use crate::language::Language;

type Table = Fst<&'static [u8]>;

macro_rules! table {
    ($file:literal) => {
        LazyLock::new(|| Fst::new(&include_bytes!(concat!("../../config/words/", $file))[..]).ok())
    };
}

static PHRASES: LazyLock<Option<Table>> = table!("phrases.fst");

const STANDINGS: [Standing; 5] =
    [Standing::Unknown, Standing::Rare, Standing::Name, Standing::Known, Standing::Everyday];
const LINKS: [Link; 9] = [
    Link::Lemma,
    Link::SecondLemma,
    Link::Homograph,
    Link::Root,
    Link::Part,
    Link::Core,
    Link::Trace,
    Link::Echo,
    Link::Synonym,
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
    words: LazyLock<Option<Table>>,
}

impl Lexicon {
    pub fn of(_: Language) -> &'static Self {
        static EN: Lexicon = Lexicon { vocabulary: &ENGLISH, words: table!("words.fst") };
        &EN
    }

    /// A word that is not listed is taken to inflect regularly.
    pub fn lexeme(&self, word: &str) -> Lexeme {
        let mut lexeme = self.listed(word).unwrap_or_default();
        if lexeme.standing == Standing::Unknown && word.bytes().all(|b| b.is_ascii_lowercase()) {
            lexeme.links.extend(presumed_lemmas(word).map(|lemma| (Link::Lemma, lemma)));
        }
        lexeme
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
pub struct Phrase(u64);

impl Phrase {
    pub fn find(spaced_words: &str) -> Option<Self> {
        PHRASES.as_ref()?.get(spaced_words).map(|output| Self(output.value()))
    }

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

fn walk<'t>(table: &'t Table, from: Node<'t>, bytes: &[u8]) -> Option<Node<'t>> {
    bytes
        .iter()
        .try_fold(from, |node, &b| Some(table.node(node.transition_addr(node.find_input(b)?))))
}

fn standing_at(table: &Table, word_end: Node<'_>) -> Standing {
    let code = walk(table, word_end, &[STANDING]).and_then(|node| node.transitions().next());
    code.and_then(|code| STANDINGS.into_iter().find(|&standing| standing as u8 == code.inp))
        .unwrap_or_default()
}

fn each_ending(table: &Table, node: Node<'_>, bytes: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
    if node.is_final() {
        visit(bytes);
    }
    for step in node.transitions() {
        bytes.push(step.inp);
        each_ending(table, table.node(step.addr), bytes, visit);
        bytes.pop();
    }
}
