//! The page's export file: a heading, then records with a divider above each.
//!
//! ```
//! use lapilli_rules::export;
//!
//! let file = "Terni Lapilli saved games: 1\n---\nId: 7\nGame: tic-tac-toe\nMoves: c";
//! let entries = export::entries(file).expect("it has the heading")?;
//! assert_eq!(export::header(&entries[0].text, "id").as_deref(), Some("7"));
//! assert_eq!(entries[0].record()?.game.moves().len(), 1);
//! # Ok::<(), lapilli_rules::RecordError>(())
//! ```

use super::remarks::before_remark;
use super::text::{fold, is_decoration, plain_lines, split_header};
use super::{Problem, Record, RecordError};
use crate::name::{excerpt, is_dash, same_name};

/// The key of the header that marks an export file. Its value is [`VERSION`].
pub const HEADING: &str = "Terni Lapilli saved games";
pub const VERSION: &str = "1";
pub const DIVIDER: &str = "---";

/// One game of an export file, not yet read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    lines_above: usize,
}

impl Entry {
    #[doc(hidden)]
    pub fn lines_above(&self) -> usize {
        self.lines_above
    }

    /// An error gives its line in the whole file.
    pub fn record(&self) -> Result<Record, RecordError> {
        self.text.parse().map_err(|error: RecordError| RecordError {
            line: Some(self.lines_above + error.line.unwrap_or(1)),
            ..error
        })
    }
}

/// The games of an export file, or `None` if the text is not one.
pub fn entries(text: &str) -> Option<Result<Vec<Entry>, RecordError>> {
    let plain = plain_lines(text);
    let versions = values(&plain, HEADING)
        .map(before_remark)
        .collect::<Vec<_>>();
    if versions.is_empty() {
        return None;
    }
    Some(match versions.iter().find(|&&version| version != VERSION) {
        _ if text.len() > Record::MOST_BYTES => Err(Problem::TooLarge.into()),
        Some(version) => Err(Problem::UnknownFormat(excerpt(version)).into()),
        None => Ok(split(&plain)),
    })
}

/// The value of a record's first header with this key.
pub fn header(record: &str, key: &str) -> Option<String> {
    headers(record, key).into_iter().next()
}

/// The values of a record's headers with this key, with plain spaces and hyphens and no remark.
pub fn headers(record: &str, key: &str) -> Vec<String> {
    let plain = plain_lines(record);
    values(&plain, key).map(before_remark).map(fold).collect()
}

fn values<'a>(text: &'a str, key: &str) -> impl Iterator<Item = &'a str> {
    let headers = text.lines().filter_map(split_header);
    headers
        .filter(move |header| same_name(header.0, key))
        .map(|header| header.1)
}

/// The lines since the last divider.
#[derive(Default)]
struct Part {
    entry: Entry,
    /// Whether a divider stands between it and the heading. If none does, it may be only a title.
    is_listed: bool,
    has_format: bool,
    has_game: bool,
    has_moves: bool,
}

impl Part {
    fn into_entry(self) -> Option<Entry> {
        let is_blank = self.entry.text.lines().all(is_decoration);
        (self.has_game || (self.is_listed && !is_blank)).then_some(self.entry)
    }
}

fn split(text: &str) -> Vec<Entry> {
    let (mut parts, mut part, mut below_heading) = (Vec::new(), Part::default(), false);
    for (index, line) in text.lines().enumerate() {
        let key = split_header(line).map_or("", |header| header.0);
        let is = |name| same_name(name, key);
        let mut begin = |part: &mut Part, lines_above, is_listed| {
            parts.push(std::mem::take(part));
            (part.entry.lines_above, part.is_listed) = (lines_above, is_listed);
        };
        if is(HEADING) {
            below_heading = true;
            begin(&mut part, index + 1, false);
        } else if is_divider(line) {
            begin(&mut part, index + 1, below_heading);
        } else {
            // A word processor makes a border of a divider, and copying then loses it.
            let opens_a_record = is("id") || is("game") || (is("format") && part.has_format);
            if part.has_game && part.has_moves && opens_a_record {
                begin(&mut part, index, true);
            }
            part.has_format |= is("format");
            part.has_game |= is("game");
            part.has_moves |= is("moves");
            part.entry.text.extend([line, "\n"]);
        }
    }
    parts
        .into_iter()
        .chain([part])
        .filter_map(Part::into_entry)
        .collect()
}

/// Three hyphens, or whatever an editor has made of them.
fn is_divider(line: &str) -> bool {
    let line = line.trim();
    line == DIVIDER || (!line.is_ascii() && line.chars().all(is_dash))
}
