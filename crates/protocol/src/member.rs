use serde::{Deserialize, Serialize};

/// Names a member within one room, and is never used again there.
pub type MemberId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// No two are alike: a second Maya is `Maya (2)`.
    pub name: String,
    /// False for a host who only runs the room.
    pub plays: bool,
    /// 2 for each win and 1 for each draw, outside tournaments.
    pub score: u32,
    /// The games that made the score.
    pub games: u32,
    /// The member whose name this one gave at the door, until the host says whether they are one person.
    /// It may be one who has gone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claims: Option<MemberId>,
}
