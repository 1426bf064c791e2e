use unicase::UniCase;

use crate::cleaning::{LONGEST_NAME, clean, clean_within};
use crate::unseen::shapes_its_neighbour;

/// What is compared: the cleaned name with its case folded, and only what can be seen of it.
pub fn key(name: &str) -> String {
    let mut seen = clean(name);
    seen.retain(|c| !shapes_its_neighbour(c));
    UniCase::unicode(seen).to_folded_case()
}

pub fn same(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// The cleaned name, as `Sam (2)` if a `Sam` in any letter case is `taken`. A blank one stays empty.
pub fn distinct<'a>(name: &str, taken: impl IntoIterator<Item = &'a str>) -> String {
    let taken: Vec<_> = taken.into_iter().map(key).collect();
    let (mut free, mut number) = (clean(name), 1);
    while !free.is_empty() && taken.contains(&key(&free)) {
        number += 1;
        let suffix = format!(" ({number})");
        free = clean(&(clean_within(name, LONGEST_NAME - suffix.len()) + &suffix));
    }
    free
}
