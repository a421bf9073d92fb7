//! Markdown, lengths, and the small pieces that many messages share.

use std::fmt::Display;
use std::time::Duration;

use crate::deck::Category;
use crate::games::Colour;
use crate::language::Language;
use crate::wording::say;

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// As in "Red: Ann and Bob".
pub fn labelled(language: Language, label: &str, text: &str) -> String {
    say!(language, "labelled", label = label, text = text)
}

/// What a person typed, as one line that neither formats nor mentions.
pub fn escape(typed: &str) -> String {
    let mut escaped = String::with_capacity(typed.len());
    let mut chars = typed.trim().chars().peekable();
    while let Some(c) = chars.next() {
        let opens_block = escaped.is_empty() && matches!(c, '#' | '-' | '>');
        let numbers_item = c == '.'
            && !escaped.is_empty()
            && escaped.bytes().all(|b| b.is_ascii_digit())
            && chars.peek() == Some(&' ');
        if opens_block
            || numbers_item
            || matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']')
        {
            escaped.push('\\');
        }
        let is_layout =
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        escaped.push(if is_layout { ' ' } else { c });
        // A backslash does not stop a mention, but a break in its spelling does.
        if matches!(c, '@' | '<') && chars.peek().is_some_and(|next| !next.is_whitespace()) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

pub fn bold(typed: &str) -> String {
    format!("**{}**", escape(typed))
}

/// The length that counts towards Discord's limits, in UTF-16 units: never less than Discord finds.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Cuts `text` to a [`length`] of `most`, ending in an ellipsis if anything is lost.
pub fn clip(text: &str, most: usize) -> String {
    if length(text) <= most {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|c| {
        used += c.len_utf16();
        used < most
    });
    kept.chain(['…']).collect()
}

/// "a", "a and b", "a, b and c".
pub fn list(language: Language, items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            say!(language, "list", others = rest.join(", "), last = last)
        }
        _ => items.concat(),
    }
}

/// Rounded up, so that time in hand never reads as none.
pub fn seconds(language: Language, span: Duration) -> String {
    say!(language, "seconds", seconds = span.as_millis().div_ceil(1000))
}

pub fn tenths(language: Language, span: Duration) -> String {
    let tenths = (span.as_millis() + 50) / 100;
    say!(language, "seconds-and-tenths", whole = tenths / 10, tenths = tenths % 10)
}

pub fn colour(language: Language, colour: Colour) -> String {
    match colour {
        Colour::Red => say!(language, "colour-red"),
        Colour::Blue => say!(language, "colour-blue"),
        Colour::Green => say!(language, "colour-green"),
        Colour::Yellow => say!(language, "colour-yellow"),
    }
}

pub fn category(language: Language, category: Category) -> String {
    match category {
        Category::Person => say!(language, "category-person"),
        Category::World => say!(language, "category-world"),
        Category::Object => say!(language, "category-object"),
        Category::Action => say!(language, "category-action"),
        Category::Nature => say!(language, "category-nature"),
        Category::Random => say!(language, "category-random"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_an_emoji_as_two_and_never_splits_one() {
        assert_eq!(clip("🦄🦄", 4), "🦄🦄");
        assert_eq!(clip("🦄🦄🦄", 4), "🦄…");
        assert_eq!(clip("abcde", 4), "abc…");
    }

    #[test]
    fn typed_text_neither_formats_nor_mentions() {
        for (typed, shown) in [
            ("Rubik's Cube", "Rubik's Cube"),
            ("Yo-yo #1", "Yo-yo #1"),
            ("**x** ||y|| `z`", r"\*\*x\*\* \|\|y\|\| \`z\`"),
            ("[a](https://b)", r"\[a\](https://b)"),
            ("# big\n> quote", r"\# big > quote"),
            ("1. first", r"1\. first"),
            ("@everyone", "@\u{200b}everyone"),
            ("<@1>", "<\u{200b}@\u{200b}1>"),
            ("a\u{202e}b\\", r"a b\\"),
        ] {
            assert_eq!(escape(typed), shown);
        }
    }
}
