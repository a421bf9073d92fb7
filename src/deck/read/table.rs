//! Decks with columns: an entry a row, or a card a row under category headings.

use super::header::{Header, Heading, Layout};
use super::line;
use super::rows::{FileRow, rows};
use crate::deck::canonical::unguard;
use crate::deck::draft::{Draft, Written, items, tidy};
use crate::deck::{Category, LineFault, Note};

pub fn read(header: &Header, draft: &mut Draft) {
    let delimiter = header.delimiter_below();
    let heading = header.heading().replace(header.delimiter, delimiter.encode_utf8(&mut [0; 4]));
    let text = format!("{heading}\n{}", header.below());
    let mut rows = rows(&text, delimiter, header.line);
    let Some(first) = rows.next() else { return };
    let mut table = match Sheet::under(&first, header.layout) {
        Ok(table) => table,
        Err(fault) => return draft.fault(header.line, fault),
    };
    for row in rows {
        if let Err(fault) = table.read_row(&row, draft) {
            draft.fault(row.line, fault);
        }
        if draft.is_overfull() {
            break;
        }
    }
}

struct Sheet {
    columns: Vec<Column>,
}

struct Column {
    heading: String,
    role: ColumnRole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnRole {
    Entry,
    Category,
    Also,
    Accept,
    Clues,
    Clue,
    EntryOf(Category),
    Unused { noted: bool },
}

impl Sheet {
    fn under(header: &FileRow, layout: Layout) -> Result<Self, LineFault> {
        if header.has_unclosed_quote {
            return Err(LineFault::UnclosedQuote);
        }
        let has = |heading: &Heading| header.cells.iter().any(|cell| Heading::of(cell) == *heading);
        let of_entries = Heading::OF_ENTRIES.into_iter().find(has);
        let role = |cell| match (layout, Heading::of(cell)) {
            (Layout::CardPerRow, Heading::Of(category)) => ColumnRole::EntryOf(category),
            (Layout::CardPerRow, _) => ColumnRole::Unused { noted: false },
            (_, heading) if Some(heading) == of_entries => ColumnRole::Entry,
            (_, Heading::Category) => ColumnRole::Category,
            (_, Heading::Also) => ColumnRole::Also,
            (_, Heading::Accept) => ColumnRole::Accept,
            (_, Heading::Clues) => ColumnRole::Clues,
            (_, Heading::Clue) => ColumnRole::Clue,
            _ => ColumnRole::Unused { noted: false },
        };
        let columns: Vec<_> = header
            .cells
            .iter()
            .map(|cell| Column { heading: tidy(cell), role: role(cell) })
            .collect();

        let with_role = |role| columns.iter().filter(move |column| column.role == role);
        if let Some(second) =
            with_role(ColumnRole::Entry).nth(1).or(with_role(ColumnRole::Category).nth(1))
        {
            return Err(LineFault::RepeatedHeading(second.heading.clone()));
        }
        let holds_entries =
            |column: &Column| matches!(column.role, ColumnRole::Entry | ColumnRole::EntryOf(_));
        if !columns.iter().any(holds_entries) {
            return Err(LineFault::NoEntryColumn);
        }
        Ok(Self { columns })
    }

    fn read_row(&mut self, row: &FileRow, draft: &mut Draft) -> Result<(), LineFault> {
        if row.has_unclosed_quote {
            return Err(LineFault::UnclosedQuote);
        }
        // A comment is known only in place of a category, since an entry may begin with a hash.
        if let Some(text) = row.cells.get(0).filter(|cell| line::comment(cell).is_some())
            && self.columns.first().is_some_and(|first| first.role == ColumnRole::Category)
            && Heading::of(text) == Heading::Unknown
        {
            draft.note(Note::Heading { line: row.line, text: tidy(text) });
            return Ok(());
        }
        let mut extra = row.cells.iter().skip(self.columns.len()).map(tidy);
        if let Some(cell) = extra.find(|cell| !cell.is_empty()) {
            return Err(LineFault::ExtraCell(cell));
        }
        if self.is_repeated_by(row) {
            return Ok(());
        }

        let [mut entry, mut category, mut also, mut accept, mut clues] =
            [const { String::new() }; 5];
        let mut card = Vec::new();
        for (number, (column, cell)) in (1..).zip(self.columns.iter_mut().zip(&row.cells)) {
            match column.role {
                ColumnRole::Entry => entry = tidy(&unguard(cell)),
                ColumnRole::Category => category = tidy(cell),
                ColumnRole::Also => also.extend(["|", &unguard(cell).replace('\n', "|")]),
                ColumnRole::Accept => accept.extend(["|", &unguard(cell).replace('\n', "|")]),
                ColumnRole::Clues => clues.extend(["|", &unguard(cell).replace('\n', "|")]),
                ColumnRole::Clue => clues.extend(["|", &unguard(cell)]),
                ColumnRole::EntryOf(category) => card.push((category, cell)),
                ColumnRole::Unused { noted: false } if !cell.trim().is_empty() => {
                    let heading = column.heading.clone();
                    draft.note(Note::UnusedColumn { column: number, heading });
                    column.role = ColumnRole::Unused { noted: true };
                }
                ColumnRole::Unused { .. } => {}
            }
        }

        card.sort_by_key(|&(category, _)| category);
        for (category, cell) in card {
            let (category, names) = (Some(category), &unguard(cell));
            draft.add(row.line, Written { category, names, ..Written::default() });
        }

        let category = match Heading::of(&category) {
            Heading::Of(category) => Some(category),
            _ if category.is_empty() => None,
            _ => return Err(LineFault::UnknownCategory(category)),
        };
        if !entry.is_empty() {
            let names = &(entry + &also);
            draft.add(row.line, Written { category, names, accept: &accept, clues: &clues });
        } else if let Some(alias) = items(&also).next() {
            return Err(LineFault::AliasWithoutEntry(alias));
        } else if category.is_some() || items(&accept).chain(items(&clues)).next().is_some() {
            draft.note(Note::NoEntry { line: row.line });
        }
        Ok(())
    }

    /// The header comes again where one file was pasted under another.
    fn is_repeated_by(&self, row: &FileRow) -> bool {
        row.cells.len() == self.columns.len()
            && (self.columns.iter().zip(&row.cells))
                .all(|(column, cell)| tidy(cell).eq_ignore_ascii_case(&column.heading))
    }
}
