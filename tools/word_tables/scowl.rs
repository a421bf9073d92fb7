//! SCOWL's word lists, which say what is a real word.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::referee::fold::fold;
use crate::referee::record::Standing;

const COMMONPLACE: u8 = 10;
/// The last of SCOWL's levels for each standing. Beyond 60 the lists hold many common typos.
const EVERYDAY: u8 = 35;
const KNOWN: u8 = 60;
const RARE: u8 = 70;
const RARE_NAME: u8 = 80;

#[derive(Default)]
pub struct Scowl {
    standings: BTreeMap<String, Standing>,
    /// Spellings that are not used everywhere.
    regional: BTreeSet<String>,
    /// Words in the main lists of some region.
    standard: BTreeSet<String>,
    /// Words in lower case that are not abbreviations, by their lowest level.
    levels: BTreeMap<String, u8>,
}

impl Scowl {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut scowl = Self::default();
        for file in folder.read_dir()? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            let Some((list, level)) = name.rsplit_once('.') else { continue };
            let Some((region, kind)) = list.split_once('-') else { continue };
            let level: u8 = level.parse()?;
            let doubtful = region == "variant_3" || kind == "hacker";
            let standing = match (kind, level) {
                _ if doubtful => continue,
                ("words" | "contractions", ..=EVERYDAY) => Standing::Everyday,
                ("words" | "contractions", ..=KNOWN) => Standing::Known,
                (_, ..=KNOWN) => Standing::Name,
                ("words", ..=RARE) | ("upper" | "proper-names", ..=RARE_NAME) => Standing::Rare,
                _ => continue,
            };
            for word in crate::read(&file.path())?.lines().filter(|word| !word.ends_with("'s")) {
                let word = fold(word);
                scowl.admit(&word, standing);
                if kind == "words" {
                    if region != "english" {
                        scowl.regional.insert(word.clone());
                    }
                    if !region.contains("variant") && level <= KNOWN {
                        scowl.standard.insert(word.clone());
                    }
                    let lowest = scowl.levels.entry(word).or_insert(level);
                    *lowest = level.min(*lowest);
                }
            }
        }
        Ok(scowl)
    }

    /// Lists a word, or raises its standing.
    pub fn admit(&mut self, word: &str, standing: Standing) {
        let held = self.standings.entry(word.to_owned()).or_default();
        *held = standing.max(*held);
    }

    pub fn words(&self) -> impl Iterator<Item = (&str, Standing)> {
        self.standings.iter().map(|(word, &standing)| (word.as_str(), standing))
    }

    pub fn standing(&self, word: &str) -> Standing {
        self.standings.get(word).copied().unwrap_or_default()
    }

    /// Whether it is a word in lower case, however rare.
    pub fn has_word(&self, word: &str) -> bool {
        self.levels.contains_key(word)
    }

    /// Whether the spelling is standard nowhere, as "coco" is.
    pub fn is_variant(&self, word: &str) -> bool {
        !self.standard.contains(word)
    }

    /// Whether it is among the few thousand words that are in every other sentence.
    pub fn is_commonplace(&self, word: &str) -> bool {
        self.levels.get(word).is_some_and(|&level| level <= COMMONPLACE)
    }

    pub fn is_regional(&self, word: &str) -> bool {
        self.regional.contains(word)
    }
}
