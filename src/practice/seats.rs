//! The people at the table. Their names are saved, since a saved game knows them by number.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::ids::UserId;
use crate::language::Language;
use crate::wording::say;

const FIRST_NAMES: [&str; 4] = ["Ana", "Ben", "Cleo", "Dev"];
const MOST_SEATS: usize = 12;
/// As for a nickname on Discord.
const MOST_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub id: UserId,
    pub name: String,
}

impl Seat {
    pub fn is_added(&self) -> bool {
        self.id.0 > FIRST_NAMES.len() as u64
    }
}

pub struct Seats {
    /// The names of the seats that were added, one to a line. A removed seat leaves an empty line,
    /// so that no number is used twice.
    file: PathBuf,
    added: Vec<String>,
}

#[derive(Debug)]
pub enum SeatError {
    BadName,
    Taken,
    Full,
    Permanent,
    Unsaved(io::Error),
}

impl SeatError {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::BadName => say!(language, "practice-bad-name", most = MOST_CHARS),
            Self::Taken => say!(language, "practice-name-taken"),
            Self::Full => say!(language, "practice-table-full", most = MOST_SEATS),
            Self::Permanent => say!(language, "practice-seat-permanent"),
            Self::Unsaved(error) => {
                say!(language, "practice-seat-unsaved", error = error.to_string())
            }
        }
    }
}

impl Seats {
    pub fn load(file: &Path) -> io::Result<Self> {
        let text = match fs::read_to_string(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            text => text?,
        };
        Ok(Self { file: file.to_owned(), added: text.lines().map(str::to_owned).collect() })
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Seat> {
        let names = FIRST_NAMES.into_iter().chain(self.added.iter().map(String::as_str));
        (1..)
            .zip(names)
            .filter(|(_, name)| !name.is_empty())
            .map(|(number, name)| Seat { id: UserId(number), name: name.to_owned() })
    }

    pub(super) fn get(&self, id: UserId) -> Option<Seat> {
        self.iter().find(|seat| seat.id == id)
    }

    pub(super) fn named(&self, name: &str) -> Option<Seat> {
        self.iter().find(|seat| seat.name.to_lowercase() == name.to_lowercase())
    }

    pub(super) fn add(&mut self, name: &str) -> Result<UserId, SeatError> {
        let (name, count) = (name.trim(), self.iter().count());
        if !(1..=MOST_CHARS).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(SeatError::BadName);
        }
        if self.named(name).is_some() {
            return Err(SeatError::Taken);
        }
        if count >= MOST_SEATS {
            return Err(SeatError::Full);
        }
        self.save([&self.added[..], &[name.to_owned()]].concat())?;
        Ok(UserId((FIRST_NAMES.len() + self.added.len()) as u64))
    }

    pub(super) fn remove(&mut self, seat: &Seat) -> Result<(), SeatError> {
        let mut added = self.added.clone();
        added.iter_mut().find(|name| **name == seat.name).ok_or(SeatError::Permanent)?.clear();
        self.save(added)
    }

    fn save(&mut self, added: Vec<String>) -> Result<(), SeatError> {
        let draft = self.file.with_extension("new");
        fs::write(&draft, added.join("\n") + "\n").map_err(SeatError::Unsaved)?;
        fs::rename(&draft, &self.file).map_err(SeatError::Unsaved)?;
        self.added = added;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_that_is_refused_is_not_kept() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("seats");
        let mut seats = Seats::load(&file).unwrap();
        for name in [" ", "two\nlines", &"é".repeat(33)] {
            assert!(matches!(seats.add(name), Err(SeatError::BadName)), "{name}");
        }
        assert!(matches!(seats.add(" ANA "), Err(SeatError::Taken)));
        for number in 5..=12 {
            assert_eq!(seats.add(&format!("Zoë {number}")).unwrap(), UserId(number));
        }
        assert!(matches!(seats.add("Late"), Err(SeatError::Full)));
        assert!(Seats::load(&file).unwrap().iter().eq(seats.iter()));
    }

    #[test]
    fn a_removed_seat_keeps_its_number_to_itself() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("seats");
        let mut seats = Seats::load(&file).unwrap();
        for name in ["Eve", "Finn", "Gus"] {
            seats.add(name).unwrap();
        }
        for name in ["Eve", "Gus"] {
            seats.remove(&seats.named(name).unwrap()).unwrap();
        }
        assert!(matches!(seats.remove(&seats.named("Ana").unwrap()), Err(SeatError::Permanent)));

        let mut seats = Seats::load(&file).unwrap();
        assert_eq!(seats.add("Eve").unwrap(), UserId(8));
        assert_eq!(seats.iter().map(|seat| seat.id.0).collect::<Vec<_>>(), [1, 2, 3, 4, 6, 8]);
    }
}
