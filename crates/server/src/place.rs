//! What a token can belong to.

use std::sync::Arc;

use lapilli_protocol::Why;

use crate::room::RoomState;
use crate::table::TableState;

/// One version of a stored row.
#[derive(Clone)]
pub enum State {
    Table(Arc<TableState>),
    Room(Arc<RoomState>),
}

impl State {
    pub fn id(&self) -> &str {
        match self {
            Self::Table(table) => &table.id,
            Self::Room(room) => &room.id,
        }
    }

    pub fn version(&self) -> u64 {
        match self {
            Self::Table(table) => table.version,
            Self::Room(room) => room.version,
        }
    }

    /// The name that a token goes by here, or why it no longer has a place.
    pub fn name_of(&self, holder: &str) -> Result<&str, Why> {
        match self {
            Self::Table(table) => table.seat_of(holder).map(|seat| &*table.seats[seat].name),
            Self::Room(room) => room.member_of(holder).map(|member| &*member.shown.name),
        }
    }
}
