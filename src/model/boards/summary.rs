use lapilli_rules::GameId;

use super::players::Players;

/// What can be told of a saved game without replaying it: enough to list or search thousands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: u32,
    pub game: GameId,
    pub date: String,
    pub has_begun: bool,
}

/// The same with its players as they are kept, which cost more to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub summary: Summary,
    pub players: Players,
}
