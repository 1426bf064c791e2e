//! An action on its way to the database.

use lapilli_protocol::{Action, RoomAction};

pub struct Attempt {
    /// The id of the token's room, or of its table outside a room.
    pub place: String,
    /// The hash of the actor's token.
    pub holder: String,
    pub id: String,
    pub seen: u64,
    pub action: AnyAction,
    pub longest_name: u32,
    /// Whether it is time to drop the token's older answers.
    pub prunes: bool,
}

pub enum AnyAction {
    AtTable(Action),
    AtRoomTable(String, Action),
    InRoom(RoomAction),
}

impl Attempt {
    pub fn room_table(&self) -> Option<&str> {
        match &self.action {
            AnyAction::AtRoomTable(table, _) => Some(table),
            _ => None,
        }
    }
}
