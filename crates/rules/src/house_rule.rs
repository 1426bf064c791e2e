use std::{fmt, str::FromStr};

use crate::{UnknownName, name::same_name};

/// A reading of the rules on which players really differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HouseRule {
    /// Three neighbours on the rim also win.
    RimLines,
    /// Pieces move along the diameters alone.
    SpokesOnly,
    /// A side with no legal move passes instead of losing.
    BlockedPasses,
}

impl HouseRule {
    pub const ALL: &[HouseRule] = &[
        HouseRule::RimLines,
        HouseRule::SpokesOnly,
        HouseRule::BlockedPasses,
    ];

    pub fn slug(self) -> &'static str {
        match self {
            HouseRule::RimLines => "rim-lines",
            HouseRule::SpokesOnly => "spokes-only",
            HouseRule::BlockedPasses => "blocked-passes",
        }
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl FromStr for HouseRule {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let rules = || HouseRule::ALL.iter().copied();
        rules()
            .find(|rule| same_name(rule.slug(), name))
            .ok_or_else(|| UnknownName::new("house rule", name, rules().map(HouseRule::slug)))
    }
}
