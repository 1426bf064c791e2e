//! The browser's storage, under the site's own prefix. It may be blocked or full.

use web_sys::Storage;

const PREFIX: &str = "terni-lapilli/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// Shared by every tab, and kept.
    Device,
    /// This tab's own; it survives a reload.
    Tab,
}

impl Store {
    fn open(self) -> Result<Storage, Refused> {
        let window = gloo::utils::window();
        let storage = if self == Store::Device {
            window.local_storage()
        } else {
            window.session_storage()
        };
        storage.ok().flatten().ok_or(Refused)
    }

    pub fn read(self, key: &str) -> Result<Option<String>, Refused> {
        self.open()?
            .get_item(&[PREFIX, key].concat())
            .map_err(|_| Refused)
    }

    /// The value, if there is one and it can be read.
    pub fn get(self, key: &str) -> Option<String> {
        self.read(key).ok().flatten()
    }

    /// A refused write leaves the old value whole.
    pub fn write(self, key: &str, value: &str) -> Result<(), Refused> {
        self.open()?
            .set_item(&[PREFIX, key].concat(), value)
            .map_err(|_| Refused)
    }

    /// The keys that start with `start`.
    pub fn keys(self, start: &str) -> Vec<String> {
        let Ok(storage) = self.open() else {
            return Vec::new();
        };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0))
            .filter_map(key)
            .filter(|key| key.starts_with(start))
            .collect()
    }

    pub fn remove(self, key: &str) {
        let _ = self
            .open()
            .map(|storage| storage.remove_item(&[PREFIX, key].concat()));
    }
}
