//! Matches texts by the words that they share. The model blurs rare words, which tell the most.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rust_stemmers::{Algorithm, Stemmer};

/// The words of two letters or more.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 1)
}

/// The different stems of a text's words, hashed and sorted.
pub struct Keywords(Box<[u32]>);

impl Keywords {
    pub fn of(text: &str) -> Self {
        let (stemmer, text) = (Stemmer::create(Algorithm::English), text.to_lowercase());
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let mut stems: Vec<_> =
            words(&text).map(|word| hasher.hash_one(stemmer.stem(word)) as u32).collect();
        stems.sort_unstable();
        stems.dedup();
        Self(stems.into())
    }

    /// A score for each of `texts`. A shared word adds 1 if no other text has it, and nothing if
    /// they all do.
    pub fn matches(&self, texts: &[&Self]) -> Vec<f32> {
        let mut scores = vec![0.0; texts.len()];
        let count = texts.len() as f32;
        for stem in &self.0 {
            let has_it = |&at: &usize| texts[at].0.binary_search(stem).is_ok();
            let holders: Vec<_> = (0..texts.len()).filter(has_it).collect();
            let rarity = (count / holders.len() as f32).log(count.max(2.0));
            holders.into_iter().for_each(|at| scores[at] += rarity);
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_word_counts_in_any_form_and_a_word_that_all_have_does_not() {
        let texts = ["The stripes", "The trunk, the trunk", "The spots"].map(Keywords::of);
        assert_eq!(Keywords::of("the STRIPED one").matches(&texts.each_ref()), [1.0, 0.0, 0.0]);
    }
}
