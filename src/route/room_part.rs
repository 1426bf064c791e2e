use std::fmt;

/// What follows a member's place in the address of a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomPart {
    Hub,
    /// Leads on to the member's game, or else to the hub.
    Back,
    /// The door, for one more member on this device.
    AddMember,
    Table(String),
    Tournament,
    NewTournament,
    Projector,
}

impl RoomPart {
    pub fn read(path: &str) -> RoomPart {
        match path.split_once('/').unwrap_or((path, "")) {
            ("back", _) => RoomPart::Back,
            ("add", _) => RoomPart::AddMember,
            ("table", id) => RoomPart::Table(id.into()),
            ("tournament", "new") => RoomPart::NewTournament,
            ("tournament", _) => RoomPart::Tournament,
            ("projector", _) => RoomPart::Projector,
            _ => RoomPart::Hub,
        }
    }

    pub fn table(&self) -> Option<&str> {
        match self {
            RoomPart::Table(id) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for RoomPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RoomPart::Hub => Ok(()),
            RoomPart::Back => f.write_str("/back"),
            RoomPart::AddMember => f.write_str("/add"),
            RoomPart::Table(id) => write!(f, "/table/{id}"),
            RoomPart::Tournament => f.write_str("/tournament"),
            RoomPart::NewTournament => f.write_str("/tournament/new"),
            RoomPart::Projector => f.write_str("/projector"),
        }
    }
}
