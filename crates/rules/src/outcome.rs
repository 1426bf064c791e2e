use crate::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won {
        winner: Side,
        by: WinReason,
    },
    Drawn(DrawReason),
    /// No jump is left in solitaire. `centre` is true for one marble, in the centre or whichever
    /// other hole is the [`Rules::goal`](crate::Rules::goal).
    Left {
        marbles: u8,
        centre: bool,
    },
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Won { winner, .. } => Some(winner),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WinReason {
    Line,
    /// The other side has no legal move.
    Block,
    Captures,
    Resignation,
    /// The other side's clock ran out.
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawReason {
    FullBoard,
    Repetition,
    Agreement,
    MoveLimit,
}

/// An ending that the moves do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Ending {
    Resigned(Side),
    /// A draw claimed when a position stands for the third time.
    Repetition,
    Agreement,
    /// A draw in Aadu Puli Aattam once each side has made 30 moves.
    MoveLimit,
    /// This side's clock ran out.
    OutOfTime(Side),
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Outcome {
        match ending {
            Ending::Resigned(side) => Outcome::Won {
                winner: !side,
                by: WinReason::Resignation,
            },
            Ending::OutOfTime(side) => Outcome::Won {
                winner: !side,
                by: WinReason::Time,
            },
            Ending::Repetition => Outcome::Drawn(DrawReason::Repetition),
            Ending::Agreement => Outcome::Drawn(DrawReason::Agreement),
            Ending::MoveLimit => Outcome::Drawn(DrawReason::MoveLimit),
        }
    }
}
