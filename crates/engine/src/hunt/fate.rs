//! Win, draw or loss.

use std::ops::Neg;

use crate::Value;

/// The result of perfect play, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Loss,
    Draw,
    Win,
}

impl Neg for Fate {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl From<Fate> for Value {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Loss => Self::Loss(None),
            Fate::Draw => Self::Draw,
            Fate::Win => Self::Win(None),
        }
    }
}
