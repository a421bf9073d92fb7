//! Plain lists: an entry a line, or entries with commas between them.

use super::line::{self, DELIMITERS};
use crate::deck::draft::{Draft, Written, tidy};
use crate::deck::{Category, Note};

/// A line with fewer pieces than this is a title such as "Eat, Pray, Love" rather than a list.
const FEWEST_IN_A_RUN: usize = 4;

/// The lines that hold entries.
pub struct List<'a>(Vec<ListItem<'a>>);

#[derive(Clone, Copy)]
struct ListItem<'a> {
    line: usize,
    /// Without its bullet, its number and a spreadsheet's empty cells.
    text: &'a str,
    /// From the heading above it.
    category: Option<Category>,
    /// It had a bullet, or was indented.
    is_inset: bool,
    has_empty_cell: bool,
}

impl<'a> List<'a> {
    /// Notes the comments and headings that it leaves out. `text` starts on `first_line`.
    pub fn new(text: &'a str, first_line: usize, draft: &mut Draft) -> Self {
        let is_padding = |c: char| c.is_whitespace() || DELIMITERS.contains(&c);
        let lines = (first_line..)
            .zip(text.lines())
            .map(|(number, whole)| (number, whole, whole.trim_matches(is_padding)))
            .filter(|(.., text)| !text.is_empty() && !line::is_rule(text));
        // If every line looks like a heading, that is only how the entries are dressed.
        let has_headings = lines.clone().any(|(.., text)| line::heading(text).is_none());

        let bare_headings = bare_headings(text, first_line);

        let (mut items, mut category) = (Vec::new(), None);
        for (line, whole, text) in lines {
            let heading = line::heading(text).filter(|_| has_headings);
            let heading = heading.or(bare_headings.contains(&line).then_some(text));
            if let Some(words) = line::comment(text).or(heading) {
                draft.note(Note::Heading { line, text: tidy(text) });
                category = Category::from_name(words);
                continue;
            }
            let after_bullet = line::after_bullet(text);
            items.push(ListItem {
                line,
                text: after_bullet.unwrap_or(text),
                category,
                is_inset: after_bullet.is_some() || whole.starts_with(char::is_whitespace),
                has_empty_cell: whole.trim_end_matches(' ').ends_with(DELIMITERS),
            });
        }
        Self(items).without_numbering().split_after_categories()
    }

    /// The first line, if these are really the rows of a table that lacks its header.
    pub fn start_of_table(&self) -> Option<usize> {
        let is_table = self.0.len() > 1
            && self.0.iter().any(|item| line::has_columns(item.text))
            && self.is_mostly(|item| item.has_empty_cell || line::has_columns(item.text));
        is_table.then(|| self.0[0].line)
    }

    pub fn read(&self, draft: &mut Draft) {
        let is_lone = self.0.len() == 1;
        let has_runs = self.has_runs();
        if !is_lone && let Some(doubt) = self.doubt(has_runs) {
            draft.note(doubt);
        }
        for (at, &ListItem { line, text, category, .. }) in self.0.iter().enumerate() {
            let mut pieces = line::pieces(text);
            let opens_section = at == 0 || self.0[at - 1].line + 1 < line;
            let heads_run = self.0.get(at + 1).is_some_and(|next| is_run(next.text));
            if has_runs && pieces.len() == 1 && opens_section && heads_run {
                draft.note(Note::Heading { line, text: tidy(text) });
                continue;
            }
            if !has_runs && pieces.len() > 1 {
                if is_lone || is_run(text) || line::has_columns(text) {
                    draft.note(Note::EntryLikeList { line, text: tidy(text) });
                }
                pieces = vec![text];
            }
            for piece in pieces.into_iter().map(str::trim) {
                let unquoted = line::unquoted(piece);
                let names = unquoted.as_deref().unwrap_or(piece);
                draft.add(line, Written { category, names, ..Written::default() });
                if draft.is_overfull() {
                    return;
                }
            }
        }
    }

    /// Whether commas separate its entries: on most lines, or round most of its words.
    fn has_runs(&self) -> bool {
        // In "Otter: river, fur, swim, paws" they do not.
        let is_list =
            |item: &ListItem| is_run(item.text) && (self.0.len() == 1 || !item.text.contains(": "));
        let counts = self.0.iter().map(|item| line::pieces(item.text).len());
        let (between_commas, alone): (Vec<_>, Vec<_>) = counts.partition(|&count| count > 1);
        let between_commas: usize = between_commas.into_iter().sum();
        let is_long_list = between_commas > FEWEST_IN_A_RUN && between_commas >= 3 * alone.len();
        let has_definitions =
            self.is_mostly(|item| line::has_two_parts(item.text) && !is_list(item));
        self.is_mostly(is_list) || is_long_list && self.0.iter().any(is_list) && !has_definitions
    }

    /// What the list as a whole might have meant instead.
    fn doubt(&self, has_runs: bool) -> Option<Note> {
        let first_inset = self.0.iter().find(|item| item.is_inset);
        let inset = self.0.iter().filter(|item| item.is_inset).count();
        if has_runs {
            Some(Note::SplitAtCommas)
        } else if inset < self.0.len() && inset * 2 >= self.0.len() {
            first_inset.map(|item| Note::InsetLines { line: item.line })
        } else {
            self.is_mostly(|item| line::has_two_parts(item.text)).then_some(Note::TwoParts)
        }
    }

    /// One number alone may be part of its entry, as in "1. FC Köln". Any style but "1." and "1)"
    /// must count up from the first, or else "12 Angry Men" would lose its number.
    fn without_numbering(mut self) -> Self {
        let mut place = 1;
        let unnumber = |item: &ListItem<'a>| {
            let in_sequence = line::after_label(item.text, place).inspect(|_| place += 1);
            line::after_number(item.text).or(in_sequence)
        };
        let unnumbered: Vec<_> = self.0.iter().map(unnumber).collect();
        if self.0.len() > 1 && unnumbered.iter().flatten().count() * 2 > self.0.len() {
            for (item, rest) in self.0.iter_mut().zip(unnumbered) {
                item.text = rest.unwrap_or(item.text);
            }
        }
        self
    }

    /// Reads "People: Cher, Pelé" as two entries and their category, if most lines are like that.
    fn split_after_categories(self) -> Self {
        if !self.is_mostly(|item| line::after_category(item.text).is_some()) {
            return self;
        }
        let split = |item: ListItem<'a>| match line::after_category(item.text) {
            Some((category, rest)) => line::pieces(rest)
                .into_iter()
                .map(|text| ListItem { text: text.trim(), category: Some(category), ..item })
                .filter(|item| !item.text.is_empty())
                .collect(),
            None => vec![item],
        };
        Self(self.0.into_iter().flat_map(split).collect())
    }

    fn is_mostly(&self, test: impl Fn(&ListItem) -> bool) -> bool {
        self.0.iter().filter(|item| test(item)).count() * 2 > self.0.len()
    }
}

/// Whether a line is several entries with commas between them.
fn is_run(text: &str) -> bool {
    line::pieces(text).len() >= FEWEST_IN_A_RUN
}

/// The lines that open a paragraph with a category's name alone. One such could be an entry.
fn bare_headings(text: &str, first_line: usize) -> Vec<usize> {
    let above = std::iter::once("").chain(text.lines());
    let is_heading = |(above, text): &(&str, &str)| {
        above.trim().is_empty() && Category::from_name(text.trim()).is_some()
    };
    let paragraphs = text.lines().filter(|text| text.trim().is_empty()).count() + 1;
    let lines = (first_line..).zip(above.zip(text.lines()));
    let headings: Vec<_> =
        lines.filter(|(_, pair)| is_heading(pair)).map(|(line, _)| line).collect();
    if headings.len() > 1 && headings.len() * 2 >= paragraphs { headings } else { vec![] }
}
