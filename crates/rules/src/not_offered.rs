use std::fmt;

use crate::{GameId, HouseRule};

/// A house rule that belongs to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotOffered {
    pub game: GameId,
    pub rule: HouseRule,
}

impl fmt::Display for NotOffered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is not a house rule of {}, which has ",
            self.rule, self.game
        )?;
        let offered: Vec<_> = self
            .game
            .house_rules()
            .iter()
            .map(|rule| rule.slug())
            .collect();
        if offered.is_empty() {
            f.write_str("none")
        } else {
            f.write_str(&offered.join(", "))
        }
    }
}

impl std::error::Error for NotOffered {}
