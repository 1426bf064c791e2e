//! Reads and writes the files.

use lapilli_cassino as cassino;
use lapilli_engine::Level;
use lapilli_rules::{Game, Problem, Record, RecordError, Side, export};

use crate::model::{
    boards::{COMPUTER_NAMES, PlayedGame, Players, Seats},
    cassino::CardGame,
};

/// A record has no header for the computer, so a `Note` starts with this and gives the level of each
/// player who has the computer's name. Among them, a person is `none`.
const LEVEL_NOTE: &str = "computer level ";

/// A game from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledGame {
    /// Names the game on every device that it is carried to.
    pub id: Option<u32>,
    /// In ISO 8601; empty if it is not known.
    pub date: String,
    pub game: Game,
    pub players: Players,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Contents {
    Game(Filed),
    /// The entries of an export, each read by itself.
    List(Vec<Result<Filed, Unreadable>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filed {
    Board(Box<FiledGame>),
    Cards(Box<cassino::Record>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Board(RecordError),
    Cards(cassino::RecordError),
}

pub fn read(text: &str) -> Result<Contents, Unreadable> {
    let board = |read: Result<Record, _>, text: &str, unnoted| {
        Ok(Filed::Board(Box::new(filed(
            read.map_err(Unreadable::Board)?,
            text,
            unnoted,
        ))))
    };
    let cards = |read: Result<_, _>| Ok(Filed::Cards(Box::new(read.map_err(Unreadable::Cards)?)));
    let entry = |entry: &export::Entry| match cassino::Record::is_cassino(&entry.text) {
        true => cards(cassino::Record::from_entry(entry)),
        // The first release's exports gave the computer its name and no note.
        false => board(entry.record(), &entry.text, Some(Level::default())),
    };
    if text.len() > Record::MOST_BYTES {
        return Err(Unreadable::Board(Problem::TooLarge.into()));
    }
    match export::entries(text) {
        Some(entries) => Ok(Contents::List(
            entries
                .map_err(Unreadable::Board)?
                .iter()
                .map(entry)
                .collect(),
        )),
        None if cassino::Record::is_cassino(text) => cards(text.parse()).map(Contents::Game),
        None => board(text.parse(), text, None).map(Contents::Game),
    }
}

/// With no note, whoever has the computer's name plays at the level `unnoted`, or is a person.
fn filed(record: Record, text: &str, unnoted: Option<Level>) -> FiledGame {
    let header = |key| export::header(text, key);
    let names = record.names.each_ref().map(String::as_str);
    FiledGame {
        id: header("Id").and_then(|id| id.parse().ok()),
        date: header("Date")
            .filter(|date| is_time(date))
            .unwrap_or_default(),
        players: Players::read(
            record.game.id(),
            names,
            levels(names, &export::headers(text, "Note"), unnoted),
        ),
        game: record.game,
    }
}

fn levels(names: [&str; 2], notes: &[String], unnoted: Option<Level>) -> Seats {
    let noted = notes.iter().find_map(|note| note.strip_prefix(LEVEL_NOTE));
    let mut noted = noted
        .unwrap_or("")
        .split_whitespace()
        .map(|level| level.parse().ok())
        .cycle();
    names.map(|name| {
        COMPUTER_NAMES
            .contains(&name)
            .then(|| noted.next().unwrap_or(unnoted))?
    })
}

/// Whether a text starts as `2026-03-01` does, so that sorting texts sorts times.
fn is_time(text: &str) -> bool {
    let fits = |(byte, model): (u8, u8)| byte == model || (model == b'0' && byte.is_ascii_digit());
    (10..=30).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_graphic())
        && text.bytes().zip(*b"0000-00-00").all(fits)
}

/// One game, as a record file.
pub fn write(played: &PlayedGame) -> String {
    format!(
        "Id: {}\n{}",
        played.id,
        record(&played.game, &played.credited())
    )
}

fn record(game: &Game, players: &Players) -> String {
    let names = players.written();
    let is_noted = |side: &&Side| COMPUTER_NAMES.contains(&&*names[side.index()]);
    let level = |&side: &Side| players[side].level().map_or("none", Level::slug);
    let mut levels: Vec<&str> = game
        .id()
        .sides()
        .iter()
        .filter(is_noted)
        .map(level)
        .collect();
    levels.dedup();
    let note = (!levels.is_empty()).then(|| format!("Note: {LEVEL_NOTE}{}\n", levels.join(" ")));
    format!(
        "{}{}",
        note.unwrap_or_default(),
        Record::new(game.clone(), names)
    )
}

/// One file, or several if one would be too large to import.
pub fn export(games: &[PlayedGame], card_games: &[CardGame]) -> Vec<String> {
    let boards = games.iter().map(|played| {
        let record = record(&played.game, &played.credited());
        format!("Id: {}\nDate: {}\n{record}", played.id, played.date)
    });
    let cards = card_games
        .iter()
        .map(|played| played.dated_record().to_string());
    let mut files: Vec<String> = Vec::new();
    for record in boards.chain(cards) {
        let entry = format!("\n{}\n{record}", export::DIVIDER);
        match files.last_mut() {
            // The margin is for a journey that turns the line ends into CRLF.
            Some(file) if file.len() + entry.len() <= Record::MOST_BYTES / 8 * 7 => *file += &entry,
            _ => files.push(format!("{}: {}\n{entry}", export::HEADING, export::VERSION)),
        }
    }
    files
}
