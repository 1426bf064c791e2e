//! A game written down: as a file, and as a link.

mod error;
mod headers;
mod lines;
mod link;
mod players;
mod replay;
mod result;

use std::{fmt, str::FromStr};

pub use error::{Problem, RecordError};
use lapilli_rules::{export::Entry, record_text::stems_from_encoding};
pub use players::Player;

use crate::{Game, HouseRule, Rules, Seat};
use headers::Headers;

const MOVES_IN_A_LINE: usize = 12;

/// A game and who played it. Reading one replays it, so it is always legal. It shows every hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// By [`Seat::index`]. Those of seats that the game lacks are not written.
    pub players: [Player; Seat::MOST],
    /// Who gave up a game that the moves do not finish.
    pub resigned: Option<Seat>,
    pub helped: bool,
    /// Names the game on every device that it is carried to.
    pub id: Option<u32>,
    /// In ISO 8601; empty if it is not known.
    pub date: String,
}

impl Record {
    /// The longest file that is read.
    pub const MOST_BYTES: usize = lapilli_rules::Record::MOST_BYTES;
    /// The longest game that is read.
    pub const MOST_MOVES: usize = lapilli_rules::Record::MOST_MOVES;

    /// Whether a record, sound or not, says that it is of Cassino and so is for this reader.
    pub fn is_cassino(text: &str) -> bool {
        let text = lines::Plain::of(text).text;
        let game = Headers::gather(&text).game;
        game.is_some_and(|game| replay::names_cassino(game.text))
    }

    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        if bytes.len() > Record::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        lapilli_rules::Record::decode(bytes).parse()
    }

    /// Reads one game of an export. An error gives its line in the whole file.
    pub fn from_entry(entry: &Entry) -> Result<Record, RecordError> {
        entry
            .text
            .parse()
            .map_err(|error: RecordError| RecordError {
                line: Some(entry.lines_above() + error.line.unwrap_or(1)),
                ..error
            })
    }

    fn house_rules(&self, separator: &str) -> String {
        let slugs = self.game.rules().house_rules().map(HouseRule::slug);
        joined(slugs, separator)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record {
            game,
            players: Default::default(),
            resigned: None,
            helped: false,
            id: None,
            date: String::new(),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        let plain = lines::Plain::of(text);
        // A brace left open would swallow the rest of the game unseen.
        if let Some(line) = plain.brace_opened_on {
            return Err(Problem::UnclosedRemark.on_line(line));
        }
        let headers = Headers::gather(&plain.text);
        let mut names = headers.names.iter().flatten();
        if let Some(name) = names.find(|name| name.text.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(Problem::NotUtf8.on_line(name.line));
        }
        replay::read(&headers).map_err(|error| match stems_from_encoding(text, &error) {
            true => RecordError {
                line: error.line,
                ..Problem::NotUtf8.into()
            },
            false => error,
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.game.rules();
        let mut header = |key: &str, value: &str| match value {
            "" => Ok(()),
            _ => writeln!(f, "{key}: {value}"),
        };
        header("Id", &joined(self.id, ""))?;
        header("Date", replay::date(&self.date))?;
        header("Format", "1")?;
        header("Game", Rules::SLUG)?;
        header("Players", &rules.players().to_string())?;
        header("Rules", &self.house_rules(", "))?;
        for (seat, name) in self.names() {
            // The reader would take that character for a fault of the file.
            let name = name.replace(char::REPLACEMENT_CHARACTER, "?");
            header(&format!("Seat {seat}"), &name)?;
        }
        header("Computer", &self.computer_seats(", "))?;
        header("Level", &self.computer_levels(", "))?;
        header("Helped", if self.helped { "yes" } else { "" })?;
        for hand in self.game.hands() {
            header("Deck", &hand.pack.to_string())?;
        }
        f.write_str("Moves:")?;
        for (i, mv) in self.game.moves().enumerate() {
            let starts_line = i > 0 && i % MOVES_IN_A_LINE == 0;
            write!(f, "{}{mv}", if starts_line { '\n' } else { ' ' })?;
        }
        f.write_str("\n")?;
        match self.resigned {
            Some(seat) => writeln!(f, "Result: seat {seat} resigned"),
            None => Ok(()),
        }
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}
