use lapilli_rules::Side;

/// The time and the dice. They arrive with each action, so that the model stays pure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// In ISO 8601.
    pub date: String,
    pub random: u32,
}

impl Moment {
    /// The side that the lot falls to.
    pub fn lot(&self) -> Side {
        Side::BOTH[(self.random >> 31) as usize]
    }
}
