//! Finds the header, which tells both the layout and the delimiter.

use super::line::{self, DELIMITERS};
use crate::deck::Category;

/// How many lines with text in them may stand above a header.
const MAX_TITLE_LINES: usize = 20;
/// The same above a lone "Entry", which further down is just an entry.
const MAX_LIST_TITLE_LINES: usize = 2;
/// How much of a file is enough to tell a header from a row.
const SAMPLE_LINES: usize = 50;
const SAMPLE_COLUMNS: usize = 10;

pub struct Header<'a> {
    pub layout: Layout,
    pub delimiter: char,
    pub line: usize,
    pub has_title: bool,
    /// The file from the header on.
    pub text: &'a str,
}

/// In order of how surely a line is the header of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    EntryPerRow,
    CardPerRow,
    /// A row an entry, but with only one heading that we know.
    EntryAmongOthers,
    /// One column under a heading.
    List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Entry,
    /// Names the entries if nothing is headed "Entry".
    Word,
    /// Names the entries if nothing is headed "Entry" or "Word".
    Terms,
    Category,
    Also,
    Accept,
    /// A cell holds a list, which line breaks may separate.
    Clues,
    /// A cell holds prose, in which a line break is only a space.
    Clue,
    Of(Category),
    Unknown,
}

impl Heading {
    /// The headings that may name the entries, best first.
    pub const OF_ENTRIES: [Self; 3] = [Self::Entry, Self::Word, Self::Terms];

    pub fn of(cell: &str) -> Self {
        let name = cell.split('(').next().unwrap_or(cell);
        let letters: String = name.chars().filter(|c| c.is_alphabetic()).collect();
        match letters.to_lowercase().as_str() {
            "entry" | "entries" => Self::Entry,
            "word" | "words" | "answer" | "name" | "phrase" | "term" => Self::Word,
            "terms" | "phrases" | "answers" | "names" | "prompt" | "prompts" | "wordlist" => {
                Self::Terms
            }
            "category" | "categories" => Self::Category,
            "also" | "alias" | "aliases" | "alsoaccept" | "alternatives" => Self::Also,
            "accept" | "accepts" | "accepted" => Self::Accept,
            "clues" | "hints" => Self::Clues,
            "clue" | "hint" | "definition" | "definitions" | "question" => Self::Clue,
            other => Category::from_name(other).map_or(Self::Unknown, Self::Of),
        }
    }
}

impl<'a> Header<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let mut rest = text;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, line)| {
            let from_here = rest;
            rest = &rest[line.len()..];
            (number, line, from_here)
        });
        let written = lines.filter(|(_, line, _)| line.contains(char::is_alphanumeric));
        let sample: Vec<_> = written.take(SAMPLE_LINES).collect();
        let texts: &Vec<_> =
            &sample.iter().map(|&(_, line, _)| line.trim_end_matches('\n')).collect();
        let candidates = sample.iter().take(MAX_TITLE_LINES + 1).enumerate().flat_map(
            |(index, &(line, _, text))| {
                DELIMITERS.into_iter().filter_map(move |delimiter| {
                    let (above, below) = (&texts[..index], &texts[index + 1..]);
                    let layout =
                        Candidate { above, text: texts[index], below, delimiter }.layout()?;
                    Some(Self { layout, delimiter, line, has_title: index > 0, text })
                })
            },
        );
        candidates.min_by_key(|header| header.layout)
    }

    pub fn heading(&self) -> &'a str {
        self.text.lines().next().unwrap_or_default()
    }

    /// A header that was typed above an export may not have its delimiter.
    pub fn delimiter_below(&self) -> char {
        let rows =
            || self.below().lines().filter(|text| !text.trim().is_empty()).take(SAMPLE_LINES);
        let is_used = |&delimiter: &char| are_most(rows(), |text| text.contains(delimiter));
        [self.delimiter, '\t', ';'].into_iter().find(is_used).unwrap_or(self.delimiter)
    }

    pub fn below(&self) -> &'a str {
        self.text.split_once('\n').map_or("", |(_, below)| below)
    }
}

/// A line that may be the header, among the other lines with text in them.
struct Candidate<'a> {
    above: &'a [&'a str],
    text: &'a str,
    below: &'a [&'a str],
    delimiter: char,
}

impl Candidate<'_> {
    fn layout(&self) -> Option<Layout> {
        let headings: Vec<_> = self.filled_cells(self.text).map(Heading::of).collect();
        let has = |heading| headings.contains(&heading);
        let is_lone = self.above.is_empty() && self.below.is_empty();
        if (is_lone && has(Heading::Unknown)) || self.is_among_rows_with_categories() {
            return None;
        }

        let has_entries = Heading::OF_ENTRIES.into_iter().any(has);
        let has_optional = [Heading::Accept, Heading::Clues, Heading::Clue].into_iter().any(has);
        let known = [has_entries, has(Heading::Category), has(Heading::Also)];
        let categories = Category::ALL.into_iter().filter(|&category| has(Heading::Of(category)));
        let title: Vec<_> =
            self.above.iter().filter(|text| line::comment(text).is_none()).collect();
        let is_near_top = title.len() <= MAX_LIST_TITLE_LINES;
        let opens_file = self.above.is_empty() && line::comment(self.text).is_none();

        if known.into_iter().filter(|&found| found).count() >= 2 || (has_entries && has_optional) {
            Some(Layout::EntryPerRow)
        } else if categories.count() >= 2 {
            (opens_file || self.has_rows_below()).then_some(Layout::CardPerRow)
        } else if has(Heading::Entry) && is_near_top {
            Some(if headings.len() == 1 { Layout::List } else { Layout::EntryAmongOthers })
        } else if has_entries && headings.len() == 1 {
            title.is_empty().then_some(Layout::List)
        } else if has_entries {
            // "Name, rank and number" could be an entry, so the other lines must bear it out.
            let is_title = |text: &&str| self.filled_cells(text).count() == 1;
            let has_table = self.has_rows_below() && title.into_iter().all(is_title);
            let is_header =
                is_near_top && has_table && (opens_file || line::has_columns(self.text));
            is_header.then_some(Layout::EntryAmongOthers)
        } else {
            let is_header = has(Heading::Category) && headings.len() > 1 && self.above.is_empty();
            is_header.then_some(Layout::EntryAmongOthers)
        }
    }

    /// Whether it is a row such as `random,Nature`, with a category where the others have theirs.
    fn is_among_rows_with_categories(&self) -> bool {
        let is_category = |cell: &str| matches!(Heading::of(cell), Heading::Of(_));
        let mut cells = self.text.split(self.delimiter).take(SAMPLE_COLUMNS).enumerate();
        cells.any(|(column, cell)| {
            let others = (self.above.iter().chain(self.below))
                .filter(|text| text.contains(self.delimiter))
                .filter_map(|text| text.split(self.delimiter).nth(column))
                .filter(|cell| !cell.trim().is_empty());
            is_category(cell) && are_most(others, is_category)
        })
    }

    fn has_rows_below(&self) -> bool {
        are_most(self.below.iter().copied(), |text| text.contains(self.delimiter))
    }

    fn filled_cells<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        text.split(self.delimiter).filter(|cell| cell.contains(char::is_alphanumeric))
    }
}

fn are_most<'a>(texts: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    texts.map(|text| if test(text) { 1 } else { -1 }).sum::<i32>() > 0
}
