//! Text as rows of cells.

use lapilli_names::clean;

/// Between two that part as many lines, the earlier wins: a comma may be part of a name.
const DELIMITERS: [u8; 4] = *b"\t;|,";

/// Its cells keep the spaces around them.
pub(super) type Row = Vec<String>;

/// The rows that hold anything, and the delimiter that parts the most of them.
pub(super) fn read(text: &str) -> (Vec<Row>, u8) {
    let readings = DELIMITERS.map(|delimiter| (read_with(text, delimiter), delimiter));
    let parted = |(rows, _): &(Vec<Row>, u8)| rows.iter().filter(|row| row.len() > 1).count();
    let spaced = read_spaced(text).map(|rows| (rows, b'\t'));
    let last_wins = readings.into_iter().chain(spaced).rev();
    last_wins.max_by_key(parted).unwrap_or_default()
}

/// Mail and PDF turn tabs into runs of spaces. None unless most lines have one.
fn read_spaced(text: &str) -> Option<Vec<Row>> {
    let with_tabs = |line: &str| {
        let indent = if line.starts_with("  ") { "\t" } else { "" };
        let cells = line.split("  ").filter(|cell| !cell.trim().is_empty());
        format!("{indent}{}\n", Vec::from_iter(cells).join("\t"))
    };
    let tabbed: String = text.split(['\r', '\n']).map(with_tabs).collect();
    let rows = read_with(&tabbed, b'\t');
    (!text.contains('\t') && mostly(&rows, |row| filled(row) > 1)).then_some(rows)
}

fn read_with(text: &str, delimiter: u8) -> Vec<Row> {
    // A quoted cell may hold a line break, but a stray quote must not swallow the names below it.
    let quotes_pair_up = text.matches('"').count().is_multiple_of(2);
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(quotes_pair_up)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten();
    rows.map(|row| row.iter().map(str::to_owned).collect())
        .filter(|row: &Row| filled(row) > 0)
        .collect()
}

pub(super) fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// How many of its cells hold anything.
pub(super) fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !clean(cell).is_empty()).count()
}

/// Whether over half of the rows pass.
pub(super) fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}
