//! Which puzzles have been solved: the format's number, then their IDs, with spaces between.

use std::{cell::RefCell, collections::BTreeSet};

use crate::{browser::storage::Store, text::Word};

const KEY: &str = "puzzles";
const KEPT_ASIDE: &str = "puzzles-unreadable";
const FORMAT: &str = "1";

thread_local! {
    /// So that progress lasts the visit even where nothing can be stored.
    static THIS_VISIT: RefCell<BTreeSet<String>> = RefCell::default();
}

pub struct Progress {
    solved: BTreeSet<String>,
    /// What the player should know about the storing of it.
    pub warning: Option<Word>,
}

impl Progress {
    pub fn load() -> Progress {
        let (mut solved, warning) = match Store::Device
            .read(KEY)
            .map(|text| text.as_deref().map(read))
        {
            Ok(Some(Some(solved))) => (solved, None),
            Ok(Some(None)) => (BTreeSet::new(), Some(Word::ProgressUnreadable)),
            Ok(None) => (BTreeSet::new(), None),
            Err(_) => (BTreeSet::new(), Some(Word::ProgressNotSaved)),
        };
        THIS_VISIT.with_borrow(|unsaved| solved.extend(unsaved.iter().cloned()));
        Progress { solved, warning }
    }

    /// Adds to what is stored now, so that no other tab's progress is lost.
    pub fn with_solved(id: &str) -> Progress {
        let mut progress = Progress::load();
        progress.solved.insert(id.to_owned());
        let unreadable = Store::Device.get(KEY).filter(|text| read(text).is_none());
        let aside = unreadable.map_or(Ok(()), |text| Store::Device.write(KEPT_ASIDE, &text));
        if aside
            .and_then(|()| Store::Device.write(KEY, &write(&progress.solved)))
            .is_err()
        {
            THIS_VISIT.with_borrow_mut(|unsaved| unsaved.insert(id.to_owned()));
            progress.warning = Some(Word::ProgressNotSaved);
        }
        progress
    }

    pub fn has(&self, id: &str) -> bool {
        self.solved.contains(id)
    }
}

fn read(text: &str) -> Option<BTreeSet<String>> {
    let mut words = text.split(' ');
    (words.next() == Some(FORMAT)).then(|| words.map(str::to_owned).collect())
}

fn write(solved: &BTreeSet<String>) -> String {
    solved
        .iter()
        .fold(FORMAT.to_owned(), |text, id| text + " " + id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_is_read_and_written() {
        let stored = "1 0a1b2c ffee00";
        assert_eq!(
            read(stored).map(|solved| (solved.len(), write(&solved))),
            Some((2, stored.to_owned()))
        );
        assert_eq!((read("2 0a1b2c"), read("")), (None, None));
    }
}
