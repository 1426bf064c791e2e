//! Keeps one table in storage, without ever overwriting what it has not read.

use lapilli_rules::GameId;

use super::{
    dice,
    storage::{Refused, Store},
};
use crate::state::{SaveError, Table};

/// What storage holds that this tab has not seen.
pub enum News {
    Table(Box<Table>),
    /// The save is gone: the device was cleared.
    Cleared,
    Unreadable(SaveError),
}

pub struct Keeper {
    store: Store,
    id: GameId,
    /// The text last read or written.
    seen: Option<String>,
    /// Set while the key holds unreadable data of which there is no copy.
    guarding: bool,
    /// Whether the game on the page is not being saved.
    pub failing: bool,
}

impl Keeper {
    pub fn new(store: Store, id: GameId) -> Keeper {
        Keeper {
            store,
            id,
            seen: None,
            guarding: false,
            failing: false,
        }
    }

    /// Whether this is a game opened from a link, which belongs to one tab.
    pub fn is_visit(&self) -> bool {
        self.store == Store::Tab
    }

    fn key(&self) -> String {
        [
            if self.is_visit() { "visit/" } else { "table/" },
            self.id.slug(),
        ]
        .concat()
    }

    /// Whether storage can be read, and holds no table here.
    pub fn is_vacant(&self) -> bool {
        self.store.read(&self.key()) == Ok(None)
    }

    pub fn news(&mut self) -> Option<News> {
        let stored = self
            .store
            .read(&self.key())
            .inspect_err(|Refused| self.failing = true)
            .ok()?;
        if stored == self.seen {
            return None;
        }
        let was_open = std::mem::replace(&mut self.seen, stored).is_some();
        self.guarding = false;
        let Some(text) = &self.seen else {
            return Some(News::Cleared);
        };
        Some(match Table::from_save(text, self.id) {
            Ok(table) => News::Table(Box::new(table)),
            Err(error) => {
                // A newer version running in another tab goes on using the key.
                self.guarding =
                    (was_open && error == SaveError::Newer) || self.set_aside(text).is_err();
                self.failing |= self.guarding;
                if !self.guarding {
                    self.store.remove(&self.key());
                    self.seen = None;
                }
                News::Unreadable(error)
            }
        })
    }

    fn set_aside(&self, text: &str) -> Result<(), Refused> {
        Store::Device.write(&format!("unreadable/{}/{}", self.id, dice::roll()), text)
    }

    pub fn save(&mut self, table: &Table) {
        let text = table.to_save();
        self.failing = self.guarding || self.store.write(&self.key(), &text).is_err();
        if !self.failing {
            self.seen = Some(text);
        }
    }
}
