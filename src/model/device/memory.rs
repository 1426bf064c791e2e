use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::texts::Texts;

/// Texts in memory: a backup, or a test's storage. Its clones share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl FromIterator<(String, String)> for Memory {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(entries: I) -> Memory {
        Memory(Rc::new(RefCell::new(entries.into_iter().collect())))
    }
}

impl Texts for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn entries(&self, start: &str) -> Vec<(String, String)> {
        let texts = self.0.borrow();
        let found = texts.iter().filter(|(key, _)| key.starts_with(start));
        found
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect()
    }

    fn is_saving(&self) -> bool {
        true
    }
}
