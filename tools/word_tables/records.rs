//! A word table as it is written, in the layout that `referee::record` describes.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::referee::record::{KIND, Link, NounKind, STANDING, Standing};
use crate::shared_start;

#[derive(Default)]
pub struct Records(BTreeSet<Vec<u8>>);

impl Records {
    pub fn standing(&mut self, word: &str, standing: Standing) {
        self.0.insert([word.as_bytes(), &[STANDING, standing as u8]].concat());
    }

    pub fn kind(&mut self, word: &str, kind: NounKind) {
        self.0.insert([word.as_bytes(), &[KIND, kind as u8]].concat());
    }

    pub fn link(&mut self, word: &str, link: Link, other: &str) -> Result<()> {
        let kept = shared_start(word, other);
        let cut = u8::try_from(word.len() - kept)?;
        self.0.insert([word.as_bytes(), &[link as u8, cut], &other.as_bytes()[kept..]].concat());
        Ok(())
    }

    pub fn into_bytes(self) -> Result<Vec<u8>> {
        Ok(fst::Set::from_iter(self.0)?.into_fst().into_inner())
    }
}
