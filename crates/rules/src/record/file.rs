//! Reads a record file, as people save and type it.

use super::{
    Problem, Record, RecordError,
    fields::{Field, Fields},
    result,
};
use crate::{
    GameId, Side,
    name::{excerpt, same_name},
};

/// Headers that people add and that change nothing.
const REMARKS: &[&str] = &[
    "date", "event", "title", "note", "notes", "comment", "site", "place",
];

pub(super) fn ends_line(c: char) -> bool {
    matches!(
        c,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}'
    )
}

/// What editors and chats slip into a text unseen. The joiners stay, as names need them.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    if text.len() > Record::MOST_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let text: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter(|&c| !is_invisible(c))
        .collect();
    let headers = Headers::gather(&text)?;
    if let Some(format) = headers
        .format
        .filter(|format| !matches!(format.text, "1" | "1.0"))
    {
        return Err(format.error(Problem::UnknownFormat(excerpt(format.text))));
    }
    let id = headers.game.ok_or(Problem::Missing("Game"))?.game()?;
    let names = headers.names(id)?;
    // Guessing who started could name the wrong winner.
    if id.starts_by_lot() && headers.fields.first.is_none() {
        return Err(Problem::Missing("First").into());
    }
    if headers.moves.is_none() {
        return Err(Problem::Missing("Moves").into());
    }
    let mut game = headers.fields.replay(id)?;
    if let Some(field) = headers.result {
        result::apply(&mut game, field.text).map_err(|problem| field.error(problem))?;
    }
    Ok(Record::new(game, names))
}

#[derive(Default)]
struct Headers<'a> {
    format: Option<Field<'a>>,
    game: Option<Field<'a>>,
    moves: Option<Field<'a>>,
    result: Option<Field<'a>>,
    fields: Fields<'a>,
    /// Headers that may be players' names, once the game is known; and whether each stood above all others.
    others: Vec<(&'a str, Field<'a>, bool)>,
}

impl<'a> Headers<'a> {
    fn gather(text: &'a str) -> Result<Headers<'a>, RecordError> {
        let mut headers = Headers::default();
        let (mut in_title, mut in_moves) = (true, false);
        for (index, line) in text.split(ends_line).map(str::trim).enumerate() {
            let field = |text| Field {
                line: Some(index + 1),
                text,
            };
            if line.starts_with('#') || line.chars().all(|c| c.is_ascii_punctuation()) {
                continue;
            }
            // "3: ne sw" is a numbered move, not a header.
            let header = line
                .split_once([':', '：'])
                .filter(|_| !line.starts_with(|c: char| c.is_ascii_digit()));
            let Some((key, value)) = header else {
                if in_moves {
                    headers.fields.moves.push(field(line));
                } else if !in_title {
                    return Err(field(line).error(Problem::Unreadable(excerpt(line))));
                }
                continue;
            };
            let value = field(value.trim());
            in_moves = same_name(key, "moves");
            if in_moves {
                headers.fields.moves.push(value);
            }
            if let Some(slot) = headers.slot(key) {
                in_title = false;
                if slot.replace(value).is_some() {
                    return Err(value.error(Problem::Repeated(excerpt(key.trim()))));
                }
            } else if !REMARKS.iter().any(|remark| same_name(remark, key)) {
                headers.others.push((key.trim(), value, in_title));
            }
        }
        Ok(headers)
    }

    fn slot(&mut self, key: &str) -> Option<&mut Option<Field<'a>>> {
        let slots = [
            ("format", &mut self.format),
            ("game", &mut self.game),
            ("moves", &mut self.moves),
            ("rules", &mut self.fields.rules),
            ("first", &mut self.fields.first),
            ("result", &mut self.result),
        ];
        let key = if same_name(key, "rule") || same_name(key, "house rules") {
            "rules"
        } else {
            key
        };
        slots
            .into_iter()
            .find(|(name, _)| same_name(name, key))
            .map(|(_, slot)| slot)
    }

    fn names(&self, id: GameId) -> Result<[String; 2], RecordError> {
        let mut names = [String::new(), String::new()];
        for &(key, value, in_title) in &self.others {
            let alone = (id.sides().len() == 1 && same_name(key, "player")).then_some(Side::First);
            match id.parse_side(key).ok().or(alone) {
                Some(side) if !names[side.index()].is_empty() => {
                    return Err(value.error(Problem::Repeated(excerpt(key))));
                }
                Some(side) => names[side.index()] = value.text.to_owned(),
                None if in_title => {}
                None => return Err(value.error(Problem::Unreadable(excerpt(key)))),
            }
        }
        Ok(names)
    }
}
