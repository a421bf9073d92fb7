//! Finds the header, which tells both the layout and the delimiter.

use crate::deck::Category;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// How many lines with text in them may stand above a header.
const MAX_TITLE_LINES: usize = 20;
/// The same above a lone "Entry", which further down is just an entry.
const MAX_LIST_TITLE_LINES: usize = 2;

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
    pub fn of(cell: &str) -> Self {
        let name = cell.split('(').next().unwrap_or(cell);
        let letters: String = name.chars().filter(|c| c.is_alphabetic()).collect();
        match letters.to_lowercase().as_str() {
            "entry" | "entries" => Self::Entry,
            "word" | "words" | "answer" | "name" | "phrase" | "term" => Self::Word,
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
        let candidates = written.take(MAX_TITLE_LINES + 1).enumerate().flat_map(
            |(above, (number, line, text))| {
                DELIMITERS.into_iter().filter_map(move |delimiter| {
                    let layout = layout_under(line, delimiter, above)?;
                    Some(Self { layout, delimiter, line: number, has_title: above > 0, text })
                })
            },
        );
        candidates.min_by_key(|header| header.layout)
    }

    pub fn below(&self) -> &'a str {
        self.text.split_once('\n').map_or("", |(_, below)| below)
    }
}

fn layout_under(line: &str, delimiter: char, lines_above: usize) -> Option<Layout> {
    let cells = line.split(delimiter).filter(|cell| cell.contains(char::is_alphanumeric));
    let headings: Vec<_> = cells.map(Heading::of).collect();
    let has = |heading| headings.contains(&heading);
    let categories = Category::ALL.into_iter().filter(|&category| has(Heading::Of(category)));
    let is_first = lines_above == 0;

    let known =
        [has(Heading::Entry) || has(Heading::Word), has(Heading::Category), has(Heading::Also)];
    let has_optional = [Heading::Accept, Heading::Clues, Heading::Clue].into_iter().any(has);
    if known.into_iter().filter(|&found| found).count() >= 2 || (known[0] && has_optional) {
        Some(Layout::EntryPerRow)
    } else if categories.count() >= 2 {
        Some(Layout::CardPerRow)
    } else if has(Heading::Entry) && lines_above <= MAX_LIST_TITLE_LINES {
        Some(if headings.len() == 1 { Layout::List } else { Layout::EntryAmongOthers })
    } else if has(Heading::Category) && headings.len() > 1 && is_first {
        Some(Layout::EntryAmongOthers)
    } else {
        None
    }
}
