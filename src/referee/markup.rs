//! The parts of a Discord message that players see as pictures or names rather than as words.

/// Longer than any mention, timestamp or custom emoji.
const LONGEST_TAG: usize = 64;
const PICTURE_SIGNS: [&str; 7] =
    ["tenor.", "giphy.", "gph.is", "klipy.", "imgur.", "discordapp.", ".gif"];

/// The message with a space in place of each mention, custom emoji and link to a GIF.
pub fn without_markup(message: &str) -> String {
    let mut plain = String::with_capacity(message.len());
    for chunk in message.split_inclusive(char::is_whitespace) {
        let link = chunk.find("https://").or_else(|| chunk.find("http://"));
        let (text, link) = chunk.split_at(link.unwrap_or(chunk.len()));
        let mut pieces = text.split('<');
        plain.extend(pieces.next());
        for piece in pieces {
            plain.push(' ');
            let tag = piece.split_once('>').filter(|(tag, _)| is_tag(tag));
            plain.push_str(tag.map_or(piece, |(_, rest)| rest));
        }
        let is_picture = PICTURE_SIGNS.iter().any(|sign| link.contains(sign));
        plain.push_str(if is_picture { " " } else { link });
    }
    plain
}

fn is_tag(tag: &str) -> bool {
    tag.len() <= LONGEST_TAG
        && ["@", "#", ":", "a:", "t:", "/"].iter().any(|start| tag.starts_with(start))
        && tag.contains(|c: char| c.is_ascii_digit())
}
