//! New decks made from others.

use std::collections::{HashMap, HashSet};

use super::packed::{DeckBuilder, EntryRef};
use super::{Category, Deck, Fault, Faults, MAX_ALIASES};
use crate::referee::fold;

/// What became of the entries that were added to a deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    /// Entries that the deck lacked.
    pub entries: usize,
    /// Aliases that went to entries which it had.
    pub aliases: usize,
    /// Entries that brought nothing new.
    pub repeats: usize,
}

impl Deck {
    /// This deck with the aliases of `more` that it lacks, followed by the entries that it lacks.
    pub fn with(&self, more: &Self) -> Result<(Self, Additions), Faults> {
        let mut unmatched: HashMap<_, _> = more.iter().map(|entry| (entry.key, entry)).collect();
        let mut builder = DeckBuilder::default();
        let mut additions = Additions::default();
        for entry in self.iter() {
            let Some(again) = unmatched.remove(entry.key) else {
                builder.push(entry);
                continue;
            };
            let mut names: Vec<_> = entry.names.split('|').collect();
            let known: HashSet<_> = names.iter().copied().map(fold).collect();
            let had = names.len();
            names.extend(again.names.split('|').filter(|name| !known.contains(&fold(name))));
            if names.len() > 1 + MAX_ALIASES {
                return Err(Fault::NoRoomForAliases(again.text_and_also().0.to_owned()).into());
            }
            additions.aliases += names.len() - had;
            additions.repeats += usize::from(names.len() == had);
            builder.push(EntryRef { names: &names.join("|"), ..entry });
        }
        additions.entries = unmatched.len();
        for entry in more.iter().filter(|entry| unmatched.contains_key(entry.key)) {
            builder.push(entry);
        }
        Ok((builder.build()?, additions))
    }

    /// The same entries, all in one category.
    pub fn filed_under(&self, category: Category) -> Result<Self, Faults> {
        let mut builder = DeckBuilder::default();
        for entry in self.iter() {
            builder.push(EntryRef { category: Some(category), ..entry });
        }
        builder.build()
    }

    /// How many of this deck's entries `other` does not have.
    pub fn count_missing_from(&self, other: &Self) -> usize {
        let kept: HashSet<_> = other.iter().map(|entry| entry.key).collect();
        self.iter().filter(|entry| !kept.contains(entry.key)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::{read, read_list};

    fn deck(list: &str) -> Deck {
        read_list(list).unwrap().deck
    }

    #[test]
    fn adding_keeps_what_was_there_and_counts_what_is_new() {
        let more = deck("JAM|jelly|Preserve\nPram\nTea").filed_under(Category::Object).unwrap();
        let (both, additions) = deck("Jam|Jelly\nTea").with(&more).unwrap();
        assert_eq!(
            both.to_csv(),
            "category,entry,also\n,Jam,Jelly|Preserve\n,Tea,\nobject,Pram,\n"
        );
        assert_eq!(additions, Additions { entries: 1, aliases: 1, repeats: 1 });
        assert_eq!(both.count_missing_from(&deck("tea\nToast")), 2);
    }

    #[test]
    fn an_entry_keeps_its_clues_when_it_gains_an_alias() {
        let quiz = read(b"entry,accept,clues\nJam,Conserve,On toast").unwrap().deck;
        let (quiz, _) = quiz.with(&deck("Jam|Jelly")).unwrap();
        assert!(quiz.to_csv().ends_with("\n,Jam,Jelly,Conserve,On toast\n"));
    }

    #[test]
    fn adding_cannot_take_an_entry_past_its_limit_of_aliases() {
        let aliases: String = (0..MAX_ALIASES).map(|number| format!("|{number}")).collect();
        let refused = deck(&format!("Jam{aliases}")).with(&deck("jam|Jelly"));
        assert_eq!(refused, Err(Fault::NoRoomForAliases("jam".into()).into()));
    }
}
