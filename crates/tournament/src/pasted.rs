//! A class list, as it comes from a spreadsheet or a word processor.

use lapilli_names::{clean, distinct};

/// A cell names its column if it has one of these words, and no others but [`QUALIFIERS`].
const HEADINGS: &str = "name names surname forename player players pupil pupils student students \
    nombre nombres apellido apellidos alumno alumnos jugadores nome nomi cognome alunno alunni \
    giocatori பெயர் பெயர்கள்";
const QUALIFIERS: &str =
    "first last full family given of the s no roll de del y completo e dell மாணவர்";
/// How many rows of title may stand above the names of several columns.
const MOST_TITLE_ROWS: usize = 3;

/// A name a line, cleaned and told apart. Blank lines, numbering and a heading are dropped, and
/// the columns of a row are joined. There may be more names than a tournament holds.
pub fn read_names(text: &str) -> Vec<String> {
    let mut rows = rows(text);
    rows.retain(|row| row.iter().any(|cell| !clean(cell).is_empty()));
    let names_columns = |(place, row): (usize, &Vec<String>)| {
        let mut cells = row.iter().flat_map(|cell| cell.split([',', ';']));
        (place == 0 || row.len() > 1) && cells.any(is_heading)
    };
    let mut top = rows.iter().enumerate().take(MOST_TITLE_ROWS + 1);
    if let Some(heading) = top.position(names_columns) {
        rows.drain(..=heading);
    }
    let lines: Vec<_> = rows.iter().map(|row| join_cells(row)).collect();
    let starts_with_digit = |line: &&String| line.starts_with(|c: char| c.is_ascii_digit());
    let is_numbered = lines.iter().filter(starts_with_digit).count() * 2 > lines.len().max(2);

    let mut names: Vec<String> = Vec::new();
    for line in &lines {
        let name = distinct(bare(line, is_numbered), names.iter().map(String::as_str));
        names.extend(Some(name).filter(|name| !name.is_empty()));
    }
    names
}

fn rows(text: &str) -> Vec<Vec<String>> {
    let read = |quoting: bool| -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(b'\t')
            .has_headers(false)
            .flexible(true)
            .quoting(quoting);
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        records
            .map(|row| row.iter().map(|cell| cell.trim().to_owned()).collect())
            .collect()
    };
    // A quoted cell may hold a line break, but a stray quote must not swallow the names below it.
    read(text.matches('"').count().is_multiple_of(2))
}

fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let words = || (cell.split([' ', ':', '.', '\'', '’'])).filter(|word| !word.is_empty());
    words().any(|word| is_in(HEADINGS, word))
        && words().all(|word| is_in(HEADINGS, word) || is_in(QUALIFIERS, word))
}

/// Leaves out the columns of numbers, dates, classes and e-mail addresses.
fn join_cells(row: &[String]) -> String {
    if let [only] = row {
        return only.clone();
    }
    let is_figure = |cell: &&str| {
        cell.chars()
            .all(|c| c.is_ascii_digit() || ".,/-:#()% ".contains(c))
    };
    let cells: Vec<_> = row
        .iter()
        .map(String::as_str)
        .filter(|cell| !is_figure(cell))
        .collect();
    let is_words = |cell: &&str| !cell.contains(|c: char| c.is_ascii_digit() || c == '@');
    let words: Vec<_> = cells.iter().copied().filter(is_words).collect();
    if words.is_empty() { cells } else { words }.join(" ")
}

/// The line without its number, bullet, enclosing quotes or trailing commas.
fn bare(line: &str, is_numbered: bool) -> &str {
    let bullets = ["•", "·", "◦", "▪", "- ", "– ", "* "];
    let unbulleted = bullets.iter().find_map(|bullet| line.strip_prefix(bullet));
    let name = unbulleted
        .or(after_number(line, is_numbered))
        .unwrap_or(line);
    let name = name.trim().trim_end_matches([',', ';']);
    let unquoted = name
        .strip_prefix(['"', '“'])
        .and_then(|rest| rest.strip_suffix(['"', '”']));
    unquoted.unwrap_or(name)
}

/// "50 Cent" keeps his number, unless most of the list has one.
fn after_number(line: &str, is_numbered: bool) -> Option<&str> {
    let digits = line.trim_start_matches(['#', '(']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start_matches([' ', '.', ')', ':', ',', ';', '-', '–', 'º', '°']);
    let mark = &rest[..rest.len() - name.len()];
    let is_marked = !mark.trim().is_empty() || digits.len() < line.len();
    let is_date = !mark.ends_with(' ') && name.starts_with(|c: char| c.is_ascii_digit());
    let has_number = rest.len() < digits.len() && !mark.is_empty() && !is_date;
    (has_number && (is_marked || is_numbered)).then_some(name)
}
