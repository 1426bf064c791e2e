use std::{cell::RefCell, rc::Rc};

use super::{
    glance::Glance,
    memory::Memory,
    saved::{SaveError, Saved},
    texts::Texts,
};
use crate::model::checksum::checksum;

/// What could not be read is moved under this folder, untouched, when its key is needed.
pub const SET_ASIDE: &str = "unreadable/";

thread_local! {
    /// Readable for certain. It spares each move the reading of the whole game that it overwrites.
    static LAST_WRITTEN: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Storage refused a change, which has been taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// All that a device keeps. Each value is read when it is asked for, so a long history costs nothing
/// until it is listed, and another tab's work is never missed. A type's one value has the name `""`.
#[derive(Clone)]
pub struct Device {
    lasting: Rc<dyn Texts>,
    tab: Rc<dyn Texts>,
    has_changed: bool,
    /// During an attempt, each changed key with what it held, oldest first.
    journal: Option<Vec<(String, Option<String>)>>,
}

impl Device {
    pub fn new(lasting: Rc<dyn Texts>, tab: Rc<dyn Texts>) -> Device {
        Device {
            lasting,
            tab,
            has_changed: false,
            journal: None,
        }
    }

    /// A device that keeps nothing beyond itself.
    pub fn in_memory(lasting: Memory) -> Device {
        Device::new(Rc::new(lasting), Rc::new(Memory::default()))
    }

    pub fn find<T: Saved>(&self, name: &str) -> Result<Option<T>, SaveError> {
        let text = self.text::<T>(name);
        text.map(|text| read(name, &text)).transpose()
    }

    /// As [`Device::find`], taking what cannot be read for absent.
    pub fn get<T: Saved>(&self, name: &str) -> Option<T> {
        self.find(name).ok()?
    }

    /// A type's one value, or its default.
    pub fn one<T: Saved + Default>(&self) -> T {
        self.get("").unwrap_or_default()
    }

    /// A value as it is stored, readable or not.
    pub fn text<T: Saved>(&self, name: &str) -> Option<String> {
        self.texts(T::IN_TAB).get(&key(T::KEY, name))
    }

    /// Every named value of a type, in no order. This reads them all.
    pub fn find_all<T: Saved>(
        &self,
    ) -> impl Iterator<Item = (String, Result<T, SaveError>)> + use<T> {
        self.read_all::<T, T>(T::read)
    }

    /// The same for a part of each.
    pub fn glances<G: Glance>(
        &self,
    ) -> impl Iterator<Item = (String, Result<G, SaveError>)> + use<G> {
        self.read_all::<G::Whole, G>(G::read)
    }

    fn read_all<T: Saved, V>(
        &self,
        read: fn(&str, &str) -> Result<V, SaveError>,
    ) -> impl Iterator<Item = (String, Result<V, SaveError>)> + use<T, V> {
        let entries = self.texts(T::IN_TAB).entries(&[T::KEY, "/"].concat());
        entries.into_iter().map(move |(mut name, text)| {
            name.drain(..=T::KEY.len());
            let value = check_version::<T>(&text).and_then(|()| read(&name, &text));
            (name, value)
        })
    }

    /// As [`Device::find_all`], passing over what cannot be read.
    pub fn all<T: Saved>(&self) -> impl Iterator<Item = (String, T)> + use<T> {
        let all = self.find_all();
        all.filter_map(|(name, value)| Some((name, value.ok()?)))
    }

    /// What could not be read under that name is first set aside.
    pub fn put<T: Saved>(&mut self, name: &str, value: &T) {
        let is_readable = |text: &str| read::<T>(name, text).is_ok();
        self.replace(T::IN_TAB, &key(T::KEY, name), value.write(), &is_readable);
    }

    /// Changes a value as it stands now.
    pub fn update<T: Saved + Default, R>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let mut value = self.get(name).unwrap_or_default();
        let outcome = change(&mut value);
        self.put(name, &value);
        outcome
    }

    pub fn remove<T: Saved>(&mut self, name: &str) {
        self.write(T::IN_TAB, &key(T::KEY, name), None);
    }

    /// Moves a value out of the way if it cannot be read, and says why. It goes only once its copy is stored.
    pub fn set_aside_if_unreadable<T: Saved>(&mut self, name: &str) -> Option<SaveError> {
        let text = self.text::<T>(name)?;
        let fault = read::<T>(name, &text).err()?;
        self.copy_aside(&key(T::KEY, name), &text);
        self.remove_if_saving::<T>(name);
        Some(fault)
    }

    /// Removes what has been copied, unless storage has refused the copy.
    pub fn remove_if_saving<T: Saved>(&mut self, name: &str) {
        if self.is_saving() {
            self.remove::<T>(name);
        }
    }

    /// Makes a change whole, or not at all if storage refuses any of it.
    pub fn attempt<R>(&mut self, change: impl FnOnce(&mut Device) -> R) -> Result<R, NoRoom> {
        self.journal = Some(Vec::new());
        let outcome = change(self);
        let journal = self.journal.take().unwrap_or_default();
        if self.is_saving() || journal.is_empty() {
            return Ok(outcome);
        }
        for (key, text) in journal.into_iter().rev() {
            self.write(false, &key, text.as_deref());
        }
        Err(NoRoom)
    }

    /// Every key that outlasts the tab, with its text.
    pub fn entries(&self, start: &str) -> Vec<(String, String)> {
        self.lasting.entries(start)
    }

    /// Removes every key that does not `stay`.
    pub fn clear(&mut self, stays: impl Fn(&str) -> bool) {
        for in_tab in [false, true] {
            for (key, _) in self.texts(in_tab).entries("") {
                if !stays(&key) {
                    self.write(in_tab, &key, None);
                }
            }
        }
    }

    pub fn is_saving(&self) -> bool {
        self.lasting.is_saving()
    }

    /// Whether anything has been written through this handle.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    fn texts(&self, in_tab: bool) -> &dyn Texts {
        if in_tab { &*self.tab } else { &*self.lasting }
    }

    fn replace(
        &mut self,
        in_tab: bool,
        key: &str,
        text: String,
        is_readable: &dyn Fn(&str) -> bool,
    ) {
        match self.texts(in_tab).get(key) {
            Some(old) if old == text => return,
            Some(old) if !LAST_WRITTEN.with_borrow(|last| *last == old) && !is_readable(&old) => {
                self.copy_aside(key, &old)
            }
            _ => {}
        }
        self.write(in_tab, key, Some(&text));
        LAST_WRITTEN.set(text);
    }

    fn copy_aside(&mut self, key: &str, text: &str) {
        let copy = format!("{SET_ASIDE}{key}/{}", checksum(text));
        self.write(false, &copy, Some(text));
    }

    fn write(&mut self, in_tab: bool, key: &str, text: Option<&str>) {
        if let Some(journal) = self.journal.as_mut().filter(|_| !in_tab) {
            journal.push((key.into(), self.lasting.get(key)));
        }
        match text {
            Some(text) => self.texts(in_tab).set(key, text),
            None => self.texts(in_tab).remove(key),
        }
        self.has_changed = true;
    }
}

fn key(folder: &str, name: &str) -> String {
    let joint = if folder.is_empty() || name.is_empty() {
        ""
    } else {
        "/"
    };
    [folder, joint, name].concat()
}

fn read<T: Saved>(name: &str, text: &str) -> Result<T, SaveError> {
    check_version::<T>(text)?;
    T::read(name, text)
}

fn check_version<T: Saved>(text: &str) -> Result<(), SaveError> {
    match T::version(text) {
        Some(version) if version > T::VERSION => Err(SaveError::Newer),
        Some(1..) => Ok(()),
        _ => Err(SaveError::Damaged("save")),
    }
}
