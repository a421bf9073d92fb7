use unicode_normalization::UnicodeNormalization;

/// The text without case, accents, spacing or punctuation: what makes two entries the same.
/// Empty if there is nothing to guess.
pub fn fold(text: &str) -> String {
    text.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
