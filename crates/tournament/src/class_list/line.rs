//! Whether a single line is several people, or one person's record.

use super::cell::{has_several_words, is_address, is_words, name_in};
use super::heading::meaning;
use super::rows::Row;

/// Two may be a surname and a given name, or a name and a note.
const FEWEST_NAMES: usize = 3;
/// In a record these are written just as a given name is.
const GENDERS: &str = "male female boy girl hombre mujer niño niña masculino femenino \
    maschio femmina ஆண் பெண்";

/// A row for each person, if the row is a message's recipients or names written alike.
pub(super) fn people_in(row: &Row) -> Option<Vec<Row>> {
    let cells = Vec::from_iter(row.iter().filter(|cell| !cell.trim().is_empty()));
    let has_address = |cell: &&String| cell.split_whitespace().any(is_address);
    let first = cells.first()?;
    let is_like_first = |cell: &&String| {
        could_be_name(cell)
            && capitals(cell) == capitals(first)
            && (has_several_words(cell) || !has_several_words(first))
    };
    let are_people = cells.iter().all(has_address)
        || (cells.len() >= FEWEST_NAMES && cells.iter().all(is_like_first));
    are_people.then(|| cells.iter().map(|&cell| vec![cell.clone()]).collect())
}

fn could_be_name(cell: &str) -> bool {
    let word = cell.trim().to_lowercase();
    is_words(cell) && meaning(cell).is_none() && !GENDERS.split(' ').any(|it| it == word)
}

/// Whether its last word has capitals, and small letters: "ADHD" and "Nut allergy" are unlike "Ana".
fn capitals(cell: &str) -> [bool; 2] {
    let name = name_in(cell, true);
    let last = name.rsplit(' ').next().unwrap_or_default();
    [char::is_uppercase, char::is_lowercase].map(|case| last.contains(case))
}
