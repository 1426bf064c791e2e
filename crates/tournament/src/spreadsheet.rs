//! The standings as a file for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::Tournament;

/// Without this mark, Excel reads the file in the computer's old code page.
const UTF8_MARK: &str = "\u{feff}";

/// Place, name, points, tie-break, won, drawn, lost, byes and withdrawn.
pub type Headings<'a> = [&'a str; 9];

/// Excel wants `;` as the `separator` wherever the decimal mark is a comma.
pub fn standings_csv(tournament: &Tournament, headings: Headings, separator: u8) -> String {
    let file = write(tournament, headings, separator).expect("rows of one length fit in memory");
    String::from_utf8_lossy(&file).into_owned()
}

fn write(tournament: &Tournament, headings: Headings, separator: u8) -> csv::Result<Vec<u8>> {
    let mut file = WriterBuilder::new()
        .delimiter(separator)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(UTF8_MARK));
    file.write_record(headings)?;
    for row in tournament.standings() {
        let player = &tournament.players()[row.player];
        let counts = [
            row.points,
            row.tie_break,
            row.won,
            row.drawn,
            row.lost,
            row.byes,
        ];
        let mut cells = vec![row.place.to_string(), as_text(&player.name)];
        cells.extend(counts.map(|count| count.to_string()));
        cells.push(if player.withdrawn { "✓" } else { "" }.to_owned());
        file.write_record(cells)?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe keeps a name from being read as a formula, a number or a date. One also goes
/// after a comma or semicolon, where a spreadsheet set to the other separator would start a cell.
fn as_text(name: &str) -> String {
    let mut text = String::new();
    let mut starts_cell = true;
    for c in name.chars() {
        let is_formula = "=+-@＝＋－＠".contains(c);
        let is_number = text.is_empty() && (c.is_numeric() || ".($€£#".contains(c));
        if starts_cell && (is_formula || is_number) {
            text.push('\'');
        }
        text.push(c);
        starts_cell = matches!(c, ',' | ';') || (starts_cell && matches!(c, ' ' | '"'));
    }
    text
}
