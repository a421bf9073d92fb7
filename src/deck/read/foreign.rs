//! Formats in which other games keep their words. Read as a list, each would give nonsense.

use super::line;
use crate::deck::Format;

/// How many lines are enough to tell a format by.
const SAMPLE_LINES: usize = 200;

pub fn format_of(text: &str) -> Option<Format> {
    let is_content = |text: &&str| !text.trim().is_empty() && line::comment(text.trim()).is_none();
    let lines: Vec<_> =
        text.lines().map(str::trim_end).filter(is_content).take(SAMPLE_LINES).collect();
    if opens_json(lines.first()?.trim_start()) {
        Some(Format::Json)
    } else if lines.iter().copied().any(underlines_markdown_header) {
        Some(Format::MarkdownTable)
    } else {
        is_yaml(&lines).then_some(Format::Yaml)
    }
}

/// Goes by the opening alone, since JSON written by hand is seldom valid. An assignment may come
/// first, as in `words = [`.
fn opens_json(first_line: &str) -> bool {
    let opens = |text: &str| {
        let inside = text.strip_prefix(['{', '[']).map(str::trim_start);
        inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\'', '{', '[']))
    };
    opens(first_line) || first_line.split_once('=').is_some_and(|(_, value)| opens(value.trim()))
}

fn underlines_markdown_header(text: &str) -> bool {
    text.contains('|') && text.contains("--") && text.chars().all(|c| "|-: ".contains(c))
}

/// Bullets under headings are valid YAML too, but mean just what they say. So this also looks for
/// something that a list would not have: a setting, a question as a key, or a document marker.
fn is_yaml(lines: &[&str]) -> bool {
    let is_nested = |text: &str| text.starts_with("- ") || text.starts_with(' ');
    let is_setting = |text: &str| !text.trim_start().starts_with("- ") && text.contains(": ");
    let is_marker = |text: &str| text == "---";
    let fits =
        |text: &str| is_nested(text) || is_setting(text) || text.ends_with(':') || is_marker(text);
    let has_key =
        lines.iter().any(|text| text.ends_with(':') || (is_nested(text) && is_setting(text)));
    has_key
        && lines.iter().copied().all(fits)
        && lines.iter().copied().any(is_nested)
        && (is_marker(lines[0])
            || lines.iter().any(|text| is_setting(text) || text.ends_with("?:")))
}
