//! No save or address, however damaged, may panic or give a game that cannot be saved again.

use super::tab::*;
use crate::mangle::mangled;

const STORES: [&str; 3] = [
    include_str!("../../../../tests/fixtures/storage-3.txt"),
    include_str!("../../../../tests/fixtures/storage-1.txt"),
    include_str!("../../../../tests/fixtures/storage-2.txt"),
];

const ADDRESSES: [&str; 4] = [
    "#/terni-lapilli?first=green&rules=rim-lines&moves=c.n.se&computer=red&level=expert&green=Jos%c3%a9",
    "#/aadu-puli?first=goats&moves=b3.c4-c3&result=tigers-resigned&computer=both",
    "#/brainvita?first=marble&moves=d2-d4.f3-d3&marble=Bo&retry=1",
    "#/tic-tac-toe?moves=c.n.e&shown=1&id=21&held=21",
];

fn exercise(mut tab: Tab) {
    for action in [Action::Undo, Action::Redo, Action::Redo, Action::Rematch] {
        tab.act(action);
        let before = (tab.game().clone(), tab.score());
        tab.reload();
        assert_eq!(
            (tab.game().clone(), tab.score()),
            before,
            "{:?}",
            tab.table.address
        );
    }
}

#[test]
fn mangled_storage_is_refused_or_playable() {
    let mut refused = 0;
    for bytes in mangled(&STORES, 1000) {
        let device = TestDevice::holding(&String::from_utf8_lossy(&bytes));
        exercise(device.open("#/tic-tac-toe"));
        refused += device.back_up().matches("unreadable/").count();
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_mangled_address_is_refused_or_playable() {
    let mut read = 0;
    for bytes in mangled(&ADDRESSES, 4000) {
        let fragment = String::from_utf8_lossy(&bytes).into_owned();
        let tab = TestDevice::default().enter(
            Entry {
                memo: fragment.clone(),
                fragment,
            },
            false,
        );
        read += usize::from(tab.table.fault.is_none());
        exercise(tab);
    }
    assert!(read > 200, "{read}");
}
