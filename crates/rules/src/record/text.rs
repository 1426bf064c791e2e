//! Lines and headers, whatever an editor or a chat has done to them.

use std::fmt::Display;

use crate::name::{is_dash, same_name};

/// Headers that people add and that change nothing.
const FREE_TEXT_HEADERS: &[&str] = &[
    "date", "event", "title", "note", "notes", "comment", "site", "place",
];

/// Whether a line is a header such as `Note` or `Note #2`. It may hold any text.
pub fn is_free_text(line: &str) -> bool {
    let key = line
        .split_once([':', '：'])
        .map(|(key, _)| key.split_once('#').map_or(key, |(key, _)| key));
    key.is_some_and(|key| {
        FREE_TEXT_HEADERS.iter().any(|free| same_name(free, key)) && !key.contains(['{', '}'])
    })
}

/// Whether a line of free text ends in a remark that the lines below go on with. A brace that none of
/// them closes before the next header is just a character.
pub fn remark_runs_on<'a>(line: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let last_brace = line.matches(['{', '}']).next_back();
    let mut below = below.take_while(|line| split_header(line).is_none());
    last_brace == Some("{") && below.find_map(|line| line.matches(['{', '}']).next()) == Some("}")
}

/// Whether a file was refused for not being UTF-8: the message quotes what could not be decoded, or
/// the file is full of the zeros that UTF-16 with no byte-order mark leaves.
pub fn stems_from_encoding(text: &str, error: &impl Display) -> bool {
    let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
    text.contains("\0:\0") || (is_garbled(text) && is_garbled(&error.to_string()))
}

pub fn ends_line(c: char) -> bool {
    matches!(
        c,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

/// What editors and chats slip into a text unseen. The joiners stay, as names need them.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// The text with nothing invisible in it, and `\n` for every kind of line end.
pub(super) fn plain_lines(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if ends_line(c) { '\n' } else { c })
        .collect()
}

/// The text with a plain space for every kind of space, and a hyphen for every kind of dash.
pub(super) fn fold(text: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if is_dash(c) => '-',
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// The key and the value of a header line, each trimmed.
pub fn split_header(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    let key = key.trim();
    // "3: ne sw" is a numbered move, and "ne {best: sw}" a move with a remark.
    let is_moves = key.starts_with(|c: char| c.is_ascii_digit()) || key.contains(['#', '{', '}']);
    (!is_moves).then_some((key, value.trim()))
}

/// Whether a line is blank, or only rules off or underlines.
pub fn is_decoration(line: &str) -> bool {
    line.trim()
        .chars()
        .all(|c| c.is_ascii_punctuation() || is_dash(c))
}
