//! The saved games in this browser's storage.

use gloo::utils::window;

use super::archive::{self, Kept};
use crate::browser::{address, dice, saved_games::FOLDER, site, storage::Store};

/// This tab has changed the list. The browser's own `storage` event tells only the other tabs.
pub const CHANGED_EVENT: &str = "lapilli-saved";
const SET_ASIDE: &str = "unreadable/";

#[derive(Debug, Default, PartialEq)]
pub struct Shelf {
    /// Newest first.
    pub games: Vec<Kept>,
    /// The keys of saves and games that could not be read.
    pub unreadable: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Arrived {
    pub added: usize,
    pub known: usize,
    /// Those for which storage had no room.
    pub refused: usize,
}

pub fn key(id: u32) -> String {
    format!("{FOLDER}{id}")
}

pub fn load() -> Shelf {
    let mut shelf = Shelf {
        games: Vec::new(),
        unreadable: Store::Device.keys(SET_ASIDE),
    };
    for name in Store::Device.keys(FOLDER) {
        let id = name[FOLDER.len()..]
            .parse()
            .ok()
            .filter(|&id| key(id) == name);
        match Store::Device
            .get(&name)
            .and_then(|text| Kept::read(&text).ok())
        {
            Some(kept) if id.is_some() => shelf.games.push(Kept { id, ..kept }),
            _ => shelf.unreadable.push(name),
        }
    }
    shelf
        .games
        .sort_by(|a, b| (&b.date, b.id).cmp(&(&a.date, a.id)));
    shelf.unreadable.sort();
    shelf
}

pub fn add(games: Vec<Kept>) -> Arrived {
    let mut arrived = Arrived::default();
    let Shelf {
        games: mut list,
        unreadable,
    } = load();
    for mut game in games {
        game.id = game.id.filter(|&id| !unreadable.contains(&key(id)));
        match archive::place(&game, &list, dice::roll) {
            None => arrived.known += 1,
            Some(id) if Store::Device.write(&key(id), &game.stored()).is_ok() => {
                list.retain(|kept| kept.id != Some(id));
                list.push(Kept {
                    id: Some(id),
                    ..game
                });
                arrived.added += 1;
            }
            Some(_) => arrived.refused += 1,
        }
    }
    site::tell(CHANGED_EVENT, "");
    arrived
}

pub fn remove(key: &str) {
    Store::Device.remove(key);
    site::tell(CHANGED_EVENT, "");
}

/// Removes all that tells of the players, and starts the site afresh: the play page has games in memory.
pub fn clear_device() {
    let belongs_to_device =
        |key: &str| matches!(key, "language" | "scheme" | "muted") || key.starts_with("look-");
    for store in [Store::Device, Store::Tab] {
        for key in store.keys("").iter().filter(|key| !belongs_to_device(key)) {
            store.remove(key);
        }
    }
    address::replace("#/");
    let _ = window().location().reload();
}
