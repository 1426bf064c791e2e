use std::fmt;

use lapilli_rules::UnknownName;

use crate::{DealError, IllegalMove, NotationError, PackError, PlayersError};

/// Why a file could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The line of the file, from 1.
    pub line: Option<usize>,
    /// The move at fault: its number in the game, from 1, and its text.
    pub at_move: Option<(usize, String)>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    TooLarge,
    TooManyMoves,
    /// A name, a move or another part that matters was saved in some other encoding.
    NotUtf8,
    /// A `{` with no `}` after it.
    UnclosedRemark,
    UnknownFormat(String),
    OtherGame(String),
    /// A header that every record needs.
    Missing(&'static str),
    Repeated(String),
    /// A line that is neither a header, cards nor moves.
    Unreadable(String),
    Players(String),
    UnknownRule(UnknownName),
    /// A name or a computer for a seat that the game lacks.
    NoSeat {
        given: String,
        players: usize,
    },
    UnknownLevel(UnknownName),
    /// Several levels, but not one for each computer.
    Levels,
    /// A result that the moves do not bear out.
    WrongResult(String),
    Pack(PackError),
    /// A pack for a hand that the moves do not reach.
    Deal(DealError),
    /// A move in a hand that has no pack.
    NoDeck,
    Notation(NotationError),
    Illegal(IllegalMove),
}

impl Problem {
    pub(super) fn on_line(self, line: usize) -> RecordError {
        RecordError {
            line: Some(line),
            ..self.into()
        }
    }
}

impl From<Problem> for RecordError {
    fn from(problem: Problem) -> RecordError {
        RecordError {
            line: None,
            at_move: None,
            problem,
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some((number, text)) = &self.at_move {
            write!(f, "move {number}, \"{text}\": ")?;
        }
        self.problem.fmt(f)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::TooLarge => {
                f.write_str("the record is larger than 1 MiB, the most that is read")
            }
            Problem::TooManyMoves => {
                f.write_str("the record has more than 10,000 moves, the most that are read")
            }
            Problem::NotUtf8 => lapilli_rules::Problem::NotUtf8.fmt(f),
            Problem::UnclosedRemark => f.write_str("a remark opens with \"{\" and has no \"}\""),
            Problem::UnknownFormat(format) => {
                write!(
                    f,
                    "format \"{format}\" is unknown; this version reads format 1"
                )
            }
            Problem::OtherGame(game) => write!(f, "the game is \"{game}\", not cassino"),
            Problem::Missing(header) => write!(f, "the record has no \"{header}:\" line"),
            Problem::Repeated(header) => {
                write!(f, "\"{header}\" is given twice; a record holds one game")
            }
            Problem::Unreadable(text) => write!(
                f,
                "\"{text}\" is no header of this game's record (Format, Game, Players, Rules, Seat 1 to Seat 4, Computer, Level, Helped, Deck, Moves, Result)"
            ),
            Problem::Players(given) => write!(f, "{PlayersError}, not \"{given}\""),
            Problem::UnknownRule(error) | Problem::UnknownLevel(error) => error.fmt(f),
            Problem::NoSeat { given, players } => {
                write!(
                    f,
                    "there is no seat \"{given}\"; the seats are 1 to {players}"
                )
            }
            Problem::Levels => f.write_str("give one level, or one for each computer"),
            Problem::WrongResult(result) => write!(
                f,
                "the moves do not give the result \"{result}\"; write the score, \"seat 1 wins\", \"draw\" or \"seat 1 resigned\""
            ),
            Problem::Pack(error) => error.fmt(f),
            Problem::Deal(error) => error.fmt(f),
            Problem::NoDeck => f.write_str("this move begins a hand that has no \"Deck:\" line"),
            Problem::Notation(error) => error.fmt(f),
            Problem::Illegal(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for RecordError {}
