//! The saved games as text: one in storage, and all of them in an export file. See `docs/records.md`.

use lapilli_rules::{Problem, Record, RecordError};

const HEADING: &str = "Terni Lapilli saved games";
const VERSION: &str = "1";
const DIVIDER: &str = "---";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Names the game on every device that it is carried to.
    pub id: Option<u32>,
    /// When it was last played, in ISO 8601; empty if that is not known.
    pub date: String,
    pub record: Record,
}

impl Kept {
    pub fn read(text: &str) -> Result<Kept, RecordError> {
        let header = |key| text.lines().find_map(|line| value(line, key));
        Ok(Kept {
            id: header("Id").and_then(|id| id.parse().ok()),
            date: header("Date")
                .filter(|date| is_time(date))
                .unwrap_or("")
                .to_owned(),
            record: text.parse()?,
        })
    }

    /// As it stands in storage, where its id is its key.
    pub fn stored(&self) -> String {
        format!("Date: {}\n{}", self.date, self.record)
    }

    /// Whether this is the other game, as far or further on.
    fn continues(&self, other: &Kept) -> bool {
        let (this, other) = (&self.record.game, &other.record.game);
        this == other
            || (other.ending().is_none()
                && this.moves().starts_with(other.moves())
                && this.after_moves(other.moves().len()) == *other)
    }
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    let name = name.trim_start_matches('\u{feff}').trim();
    name.eq_ignore_ascii_case(key).then_some(value.trim())
}

/// Whether a text starts as `2026-03-01` does, so that sorting texts sorts times.
fn is_time(text: &str) -> bool {
    let fits = |(byte, model): (u8, u8)| byte == model || (model == b'0' && byte.is_ascii_digit());
    (10..=30).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_graphic())
        && text.bytes().zip(*b"0000-00-00").all(fits)
}

/// One file, or several if one would be too large to import.
pub fn export(games: &[Kept]) -> Vec<String> {
    let mut files: Vec<String> = Vec::new();
    for game in games {
        let id = game.id.map_or(String::new(), |id| format!("Id: {id}\n"));
        let entry = format!("\n{DIVIDER}\n{id}{}", game.stored());
        match files.last_mut() {
            // The margin is for a journey that turns the line ends into CRLF.
            Some(file) if file.len() + entry.len() <= Record::MOST_BYTES / 8 * 7 => *file += &entry,
            _ => files.push(format!("{HEADING}: {VERSION}\n{entry}")),
        }
    }
    files
}

/// The entries of an export file, each read by itself. `None` if the text is not such a file.
pub fn import(text: &str) -> Option<Result<Vec<Result<Kept, RecordError>>, RecordError>> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let is_divider = |line: &&str| line.trim() == DIVIDER;
    let mut parts = lines.split(is_divider);
    let head = parts.next()?;
    let version = head.iter().find_map(|line| value(line, HEADING))?;
    if version != VERSION {
        return Some(Err(Problem::UnknownFormat(
            version.chars().take(20).collect(),
        )
        .into()));
    }
    // A game whose divider was lost lies with the heading.
    let stray = head.iter().any(|line| value(line, "Game").is_some());
    let mut above = if stray { 0 } else { head.len() + 1 };
    let mut entries = Vec::new();
    for part in stray.then_some(head).into_iter().chain(parts) {
        if part.iter().any(|line| !line.trim().is_empty()) {
            entries.push(Kept::read(&part.join("\n")).map_err(|mut error| {
                error.line = Some(above + error.line.unwrap_or(1));
                error
            }));
        }
        above += part.len() + 1;
    }
    Some(Ok(entries))
}

/// The id to store an arriving game under; `None` if the list already has it.
pub fn place(arriving: &Kept, list: &[Kept], mut fresh_id: impl FnMut() -> u32) -> Option<u32> {
    if list
        .iter()
        .any(|kept| kept.date == arriving.date && kept.record == arriving.record)
    {
        return None;
    }
    let holder = |id| list.iter().find(|kept| kept.id == Some(id));
    match arriving.id.map(|id| (id, holder(id))) {
        Some((id, None)) => Some(id),
        Some((_, Some(kept))) if kept.continues(arriving) => None,
        Some((id, Some(kept))) if arriving.continues(kept) => Some(id),
        // Played on in two ways, it is now two games.
        _ => std::iter::repeat_with(&mut fresh_id).find(|&id| holder(id).is_none()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXPORT_1: &str = include_str!("../../../tests/data/export-1.txt");

    fn entries(text: &str) -> Vec<Result<Kept, RecordError>> {
        import(text).unwrap().unwrap()
    }

    fn games(text: &str) -> Vec<Kept> {
        entries(text).into_iter().map(Result::unwrap).collect()
    }

    fn achi(id: u32, day: u32, moves: &str) -> Kept {
        Kept::read(&format!(
            "Id: {id}\nDate: 2026-03-{day:02}\nGame: achi\nFirst: red\nMoves: {moves}"
        ))
        .unwrap()
    }

    #[test]
    fn version_1_is_read_and_written() {
        let list = games(EXPORT_1);
        assert_eq!(
            list.iter().map(|game| game.id).collect::<Vec<_>>(),
            [Some(7), Some(4_000_000_000), Some(12)]
        );
        assert_eq!(list[0].date, "2026-03-02T09:30:00.000Z");
        assert_eq!(list[0].record.names, ["Livia", "கவி"]);
        assert_eq!(export(&list), [EXPORT_1]);
    }

    #[test]
    fn an_export_survives_an_editor() {
        let edited = [
            format!("\u{feff}{}", EXPORT_1.replace('\n', "\r\n")),
            EXPORT_1.replace('\n', "\r"),
            format!("Class 4\n\n{}\n---\n", EXPORT_1.replace('\n', " \n\n")),
            EXPORT_1.replacen("---", "", 1),
        ];
        for text in edited {
            assert_eq!(games(&text), games(EXPORT_1), "{text}");
        }
    }

    #[test]
    fn a_bad_entry_names_its_line_and_spares_the_rest() {
        let text = EXPORT_1.replace("c4-c3", "c4-f2");
        let read = entries(&text);
        assert_eq!(
            read.iter().map(Result::is_ok).collect::<Vec<_>>(),
            [true, false, true]
        );
        let line = text
            .lines()
            .position(|line| line.contains("c4-f2"))
            .unwrap()
            + 1;
        assert_eq!(read[1].as_ref().unwrap_err().line, Some(line));
    }

    #[test]
    fn other_files_are_told_apart() {
        assert_eq!(import("Game: achi\n---\nMoves: c"), None);
        let newer = import(&EXPORT_1.replacen(": 1", ": 2", 1));
        assert_eq!(newer, Some(Err(Problem::UnknownFormat("2".into()).into())));
    }

    #[test]
    fn a_game_arrives_once_and_displaces_only_its_own_past() {
        let list = [achi(1, 1, "c n")];
        let cases = [
            (achi(1, 1, "c n"), None),
            (achi(2, 1, "c n"), None),
            (achi(1, 2, "c"), None),
            (achi(1, 2, "c n s"), Some(1)),
            (achi(2, 2, "c n"), Some(2)),
            (achi(1, 2, "c s"), Some(9)),
        ];
        for (arriving, expected) in cases {
            let mut ids = [1, 9].into_iter();
            assert_eq!(
                place(&arriving, &list, || ids.next().unwrap()),
                expected,
                "{arriving:?}"
            );
        }
    }

    #[test]
    fn a_huge_list_is_split_into_files_that_can_be_imported() {
        let list: Vec<Kept> = (0..12_000).map(|id| achi(id, 1, "c n ne e sw")).collect();
        let files = export(&list);
        assert_eq!(files.len(), 2);
        assert!(
            files
                .iter()
                .all(|file| file.replace('\n', "\r\n").len() <= Record::MOST_BYTES)
        );
        assert_eq!(
            files
                .iter()
                .flat_map(|file| games(file))
                .collect::<Vec<_>>(),
            list
        );
    }

    #[test]
    fn a_mangled_export_is_refused_or_read_for_good() {
        let mut read = 0;
        for bytes in crate::mangle::mangled(&[EXPORT_1], 3000) {
            let Some(Ok(entries)) = import(&Record::decode(&bytes)) else {
                continue;
            };
            let list: Vec<Kept> = entries.into_iter().flatten().collect();
            assert_eq!(
                export(&list)
                    .iter()
                    .flat_map(|file| games(file))
                    .collect::<Vec<_>>(),
                list
            );
            read += list.len();
        }
        assert!(read > 1000, "{read}");
    }
}
