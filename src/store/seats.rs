//! This browser's seats at tables and in rooms, each under a name of its own. A token is the only proof
//! of a seat, so none goes into a backup.

use std::cmp::Reverse;

use lapilli_protocol::Key;

use super::access::{change, device};
use crate::{
    browser::chance::seconds_now,
    model::{
        device::{Device, SaveError, Saved},
        remote::{LiveUntil, StoredSeat, WrongCodes},
    },
    route::{RoomPart, Route},
};

impl Saved for StoredSeat {
    const KEY: &str = "remote";
    const VERSION: u32 = StoredSeat::FORMAT;

    fn version(text: &str) -> Option<u32> {
        let seat: serde_json::Value = serde_json::from_str(text).ok()?;
        seat["format"].as_u64()?.try_into().ok()
    }

    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        serde_json::from_str(text).map_err(|_| SaveError::Damaged("seat"))
    }

    fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Saved for WrongCodes {
    const KEY: &str = "wrong-codes";
    const VERSION: u32 = 1;
    const IN_TAB: bool = true;

    fn version(_: &str) -> Option<u32> {
        Some(1)
    }

    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        // Nothing here is worth setting aside.
        Ok(serde_json::from_str(text).unwrap_or_default())
    }

    fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Saved for LiveUntil {
    const KEY: &str = "in-room-until";
    const VERSION: u32 = 1;

    fn version(_: &str) -> Option<u32> {
        Some(1)
    }

    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        Ok(LiveUntil(text.parse().unwrap_or_default()))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

/// Whether someone on this device may be called to a game in a room.
pub fn is_in_live_room() -> bool {
    device().one::<LiveUntil>().0 > seconds_now()
}

fn note_live_rooms(device: &mut Device) {
    let seats = device.all::<StoredSeat>();
    match seats.map(|(_, seat)| seat.live_until).max().unwrap_or(0) {
        0 => device.remove::<LiveUntil>(""),
        until => device.put("", &LiveUntil(until)),
    }
}

pub fn load(name: &str) -> Option<StoredSeat> {
    device().get(name)
}

/// Every seat with its name, the latest first.
pub fn all() -> Vec<(String, StoredSeat)> {
    let mut seats: Vec<(String, StoredSeat)> = device().all().collect();
    seats.sort_by_key(|(name, seat)| Reverse((seat.seen_at, name.clone())));
    seats
}

/// False if it will not outlast the page.
pub fn save(name: &str, mut seat: StoredSeat) -> bool {
    seat.seen_at = seconds_now();
    change(|device| {
        device.put(name, &seat);
        note_live_rooms(device);
        device.is_saving()
    })
}

pub fn forget(name: &str) {
    change(|device| {
        device.remove::<StoredSeat>(name);
        note_live_rooms(device);
    });
}

/// Where the seat kept under a name is taken up again.
pub fn address(name: &str, seat: &StoredSeat) -> String {
    match seat.in_room {
        true => Route::Room {
            seat: name.into(),
            part: RoomPart::Back,
        },
        false => Route::RemoteTable(name.into()),
    }
    .to_string()
}

/// The address of a seat's table, if this browser has that seat. In a room, the table's id follows a dot.
pub fn table_of_seat(name: &str) -> Option<String> {
    match name.split_once('.') {
        Some((name, table)) => {
            let (seat, part) = (name.into(), RoomPart::Table(table.into()));
            load(name).map(|_| Route::Room { seat, part }.to_string())
        }
        None => load(name).map(|seat| address(name, &seat)),
    }
}

/// The address of the seat that an invitation link leads back to.
pub fn known_by(key: &Key) -> Option<String> {
    let Key::Secret(secret) = key else {
        return None;
    };
    all()
        .into_iter()
        .find(|(_, seat)| seat.invitation.as_ref() == Some(secret))
        .map(|(name, seat)| address(&name, &seat))
}

/// The address of the table at which a saved game is being played, if this browser has a seat there.
pub fn table_of_game(id: u32) -> Option<String> {
    let is_there = |(_, seat): &(String, StoredSeat)| seat.kept.is_some_and(|kept| kept.1 == id);
    all()
        .into_iter()
        .find(is_there)
        .map(|(name, _)| Route::RemoteTable(name).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::device::{Memory, Texts};

    /// A seat as the first release stored it. Never edit it.
    const FORMAT_1: &str = r#"{"format":1,"token":"0123456789abcdef0123456789abcdef","seen_at":1790000000,"opening":null,"invitation":null,"waiting":[{"id":"a","version":2,"action":{"move":"c"},"at":[1,0]}]}"#;

    #[test]
    fn a_released_seat_is_read_and_a_later_one_is_not() {
        let memory = Memory::default();
        memory.set("remote/old", FORMAT_1);
        memory.set(
            "remote/new",
            &FORMAT_1.replace("\"format\":1", "\"format\":2"),
        );
        let device = Device::in_memory(memory);
        assert_eq!(device.get::<StoredSeat>("old").unwrap().waiting.len(), 1);
        assert_eq!(device.find::<StoredSeat>("new"), Err(SaveError::Newer));
    }
}
