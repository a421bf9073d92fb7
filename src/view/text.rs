//! Small pieces of English and Markdown.

use std::fmt::Display;
use std::time::Duration;

use crate::games::Colour;
use crate::ids::UserId;

const ZERO_WIDTH_SPACE: char = '\u{200b}';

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

pub fn clip(text: &str, most_chars: usize) -> String {
    if text.chars().count() <= most_chars {
        return text.to_owned();
    }
    text.chars().take(most_chars.saturating_sub(1)).chain(['…']).collect()
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Notifies only in a message that lists the same people in its `pings`.
pub fn mentions(players: &[UserId]) -> String {
    list(players.iter().map(|player| format!("<@{player}>")))
}

pub fn count(number: impl Into<u64>, one: &str, many: &str) -> String {
    match number.into() {
        1 => format!("1 {one}"),
        number => format!("{number} {many}"),
    }
}

/// Rounded up, so that time in hand never reads as none.
pub fn seconds(span: Duration) -> String {
    format!("{} s", span.as_millis().div_ceil(1000))
}

pub fn tenths(span: Duration) -> String {
    format!("{:.1} s", span.as_secs_f32())
}

pub fn colour(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "Red",
        Colour::Blue => "Blue",
        Colour::Green => "Green",
        Colour::Yellow => "Yellow",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
