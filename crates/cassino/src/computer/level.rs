use std::{fmt, str::FromStr};

use lapilli_rules::UnknownName;
use serde::{Deserialize, Serialize};

use crate::text::same_name;

/// How well the computer plays, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Novice,
    /// The baseline that the others are measured against. The page does not offer it.
    Greedy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Novice, Level::Greedy, Level::Normal, Level::Expert];

    pub fn slug(self) -> &'static str {
        match self {
            Level::Novice => "novice",
            Level::Greedy => "greedy",
            Level::Normal => "normal",
            Level::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Level, UnknownName> {
        let mut levels = Level::ALL.into_iter();
        levels
            .find(|level| same_name(level.slug(), name))
            .ok_or_else(|| UnknownName::new("level", name, Level::ALL.map(Level::slug)))
    }
}
