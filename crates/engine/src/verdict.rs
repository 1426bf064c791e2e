//! What the engine says about a move, in terms that every game shares.

use lapilli_rules::Move;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Novice,
    #[default]
    Normal,
    Expert,
}

/// What a move leads to, for the side that makes it.
///
/// A distance counts the moves of both sides to the end, this one included. It
/// is `None` where the result is certain but its distance is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(Option<u16>),
    Draw,
    Loss(Option<u16>),
    /// The fewest marbles that can be left, and whether a last one can end in the centre.
    Left {
        marbles: u8,
        centre: bool,
    },
    /// An estimate, from -1000 (surely lost) to 1000 (surely won).
    Score(i16),
}

/// A best move and why it is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub reason: Reason,
}

/// Why a move is best. A count is of the mover's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    WinsIn(u16),
    /// Keeps a win whose distance is not known.
    KeepsWin,
    StopsLine,
    OnlyMove,
    HoldsDraw,
    /// Every move loses; this one loses last.
    LastsLongest,
    Captures,
    SavesGoat,
    TrapsTiger,
    Threatens,
    /// Nothing is proved; the search likes this move most.
    LooksBest,
    Leaves {
        marbles: u8,
        centre: bool,
    },
}
