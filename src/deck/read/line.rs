//! What one line of a plain list looks like.

use crate::deck::Category;

/// What separates cells in a spreadsheet's text.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// What separates items in running text: those, and the commas of Chinese, Japanese and Arabic.
const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '、', '،'];
/// The last is Word's, from its Symbol font.
const BULLETS: [char; 12] = ['-', '*', '•', '–', '·', '◦', '▪', '●', '○', '☐', '☑', '\u{f0b7}'];
/// What people put between a word and its meaning.
const JOINERS: [&str; 6] = [": ", ", ", " - ", " – ", " — ", "="];

/// The pieces between a line's commas, semicolons and tabs.
pub fn pieces(text: &str) -> Vec<&str> {
    split(text, &SEPARATORS)
}

/// Prose puts a space after a comma, where a spreadsheet puts the next cell.
pub fn has_columns(text: &str) -> bool {
    let starts_cell = |cell: &str| cell.starts_with(|c: char| c.is_alphanumeric() || c == '"');
    let names_category = |cell: &str| Category::from_name(cell.trim()).is_some();
    let parts = || text.split([',', ';', '|']);
    unquoted(text).is_none()
        && (text.contains('\t')
            || split(text, &DELIMITERS).into_iter().skip(1).any(starts_cell)
            || (parts().count() > 1 && parts().any(names_category)))
}

/// Whether it could be a word and something about it, as in "Otter: a river animal".
pub fn has_two_parts(text: &str) -> bool {
    JOINERS.iter().any(|joiner| text.contains(joiner))
}

/// The words of a comment or a Markdown heading. A hashtag is neither.
pub fn comment(text: &str) -> Option<&str> {
    let after_hashes = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    let words = after_hashes.filter(|rest| rest.is_empty() || rest.starts_with(' '));
    words.or_else(|| text.strip_prefix("//")).map(|words| words.trim().trim_end_matches(':'))
}

/// The words of a heading such as `Animals:`, `[Animals]`, `**Animals**` or `== Animals ==`.
pub fn heading(text: &str) -> Option<&str> {
    let wrappers = [("", ":"), ("[", "]"), ("**", "**"), ("==", "=="), ("--", "--")];
    let inside = |(open, close): (&str, &str)| text.strip_prefix(open)?.strip_suffix(close);
    let words = wrappers.into_iter().find_map(inside)?;
    Some(words.trim_matches(|c: char| !c.is_alphanumeric()))
}

/// The category that opens a line such as "People: Cher, Pelé", and what follows it.
pub fn after_category(text: &str) -> Option<(Category, &str)> {
    let (label, rest) = text.split_once(':')?;
    Some((Category::from_name(label.trim())?, rest))
}

/// Whether it is only a line drawn across the page.
pub fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| matches!(c, '-' | '=' | '_' | '*' | '~'))
}

/// What follows a bullet. The signs in "-40 degrees" and "*NSYNC" are not bullets.
pub fn after_bullet(text: &str) -> Option<&str> {
    let unspaced =
        text.strip_prefix(['-', '•']).filter(|rest| rest.starts_with(char::is_alphabetic));
    let item = unspaced.or_else(|| after_space(text.strip_prefix(BULLETS)?))?;
    let after_box = ["[ ] ", "[x] ", "[X] "].into_iter().find_map(|it| item.strip_prefix(it));
    let item = after_box.unwrap_or(item);
    Some(item.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(item))
}

/// What follows "1." or "1)".
pub fn after_number(text: &str) -> Option<&str> {
    let digits = text.find(|c: char| !c.is_ascii_digit()).filter(|&digits| digits > 0)?;
    after_space(text[digits..].strip_prefix(['.', ')'])?)
}

/// What follows the number or letter of the item at `place`, counting from 1, in any style:
/// "3 - ", "(3) ", "3.Otter" or "c) ".
pub fn after_label(text: &str, place: usize) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let letter = ('a'..='z').nth(place.checked_sub(1)?);
    let after_letter = || text.strip_prefix(letter?).filter(|rest| rest.starts_with(['.', ')']));
    let rest = text.strip_prefix(&place.to_string()).or_else(after_letter)?;
    let item = rest.trim_start_matches(['.', ')', ':', '-', '–', ' ']);
    let is_decimal =
        rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit()) && !rest.starts_with(' ');
    Some(item).filter(|item| item.len() < rest.len() && !item.is_empty() && !is_decimal)
}

/// The inside of text that is one quoted cell, as a spreadsheet saves a single column.
pub fn unquoted(text: &str) -> Option<String> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    inside.split("\"\"").all(|run| !run.contains('"')).then(|| inside.replace("\"\"", "\""))
}

fn after_space(text: &str) -> Option<&str> {
    text.starts_with(char::is_whitespace).then(|| text.trim_start())
}

/// Splits at each separator that is neither inside quotation marks nor part of a number.
fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let pairs_its_quotes = text.matches('"').count().is_multiple_of(2);
    let (mut pieces, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in text.char_indices() {
        is_quoted ^= c == '"' && pairs_its_quotes;
        if separators.contains(&c) && !is_quoted && !groups_thousands(text, at) {
            pieces.push(&text[start..at]);
            start = at + c.len_utf8();
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// Whether the character at `at` is a comma such as the one in "20,000".
fn groups_thousands(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let digits_after = |after: &str| after.bytes().take_while(u8::is_ascii_digit).count();
    before.ends_with(|c: char| c.is_ascii_digit())
        && rest.strip_prefix(',').map(digits_after) == Some(3)
}
