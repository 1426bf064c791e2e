//! No save or address, however damaged, may panic or give a table that cannot be saved again.

use lapilli_rules::{GameId, Link, Record, Side};

use crate::{
    mangle::mangled,
    route,
    state::{Lot, Table},
};

const SAVES: [&str; 3] = [
    "terni-lapilli?save=1&first=red&rules=rim-lines&moves=c.n.ne.e.sw&red=Livia\
     &shown=3&score=4.2&seats=human.expert&swapped=0&aided=1&best=none&id=7",
    "aadu-puli?save=1&first=goats&moves=b3.c4-c3.e2.d4-e4&result=tigers-resigned&goats=Jos%c3%a9\
     &shown=5&score=4294967295.0&seats=novice.human&swapped=1&aided=0&best=none&id=8",
    "brainvita?save=1&first=marble&moves=d2-d4.f3-d3&marble=Bo\
     &shown=1&score=0.0&seats=human.human&swapped=0&aided=0&best=3&id=9",
];

const ADDRESSES: [&str; 3] = [
    "#/terni-lapilli?first=green&rules=rim-lines&moves=c.n.se&computer=red&level=expert&green=Jos%c3%a9",
    "#/aadu-puli?first=goats&moves=b3.c4-c3&result=tigers-resigned&computer=both",
    "#/brainvita?first=marble&moves=d2-d4.f3-d3&marble=Bo",
];

const LOT: Lot = Lot {
    starter: Side::First,
    id: 1,
};

fn exercise(mut table: Table) {
    let id = table.game().id();
    for step in [
        Table::undo,
        Table::redo,
        Table::redo,
        |table: &mut Table| table.rematch(2),
    ] {
        let save = table.to_save();
        assert_eq!(
            Table::from_save(&save, id).map(|table| table.to_save()),
            Ok(save)
        );
        step(&mut table);
    }
}

#[test]
fn a_mangled_save_is_refused_or_playable() {
    let mut read = 0;
    for bytes in mangled(&SAVES, 20_000) {
        for id in [GameId::TerniLapilli, GameId::AaduPuli, GameId::Brainvita] {
            if let Ok(table) = Table::from_save(&Record::decode(&bytes), id) {
                exercise(table);
                read += 1;
            }
        }
    }
    assert!(read > 500, "{read}");
}

#[test]
fn a_mangled_address_is_refused_or_playable() {
    let mut read = 0;
    for bytes in mangled(&ADDRESSES, 10_000) {
        let link = Link::parse(&String::from_utf8_lossy(&bytes));
        let table = route::game_id(link.path()).and_then(|id| route::linked_table(&link, id, LOT));
        if let Ok(Some(table)) = table {
            exercise(table);
            read += 1;
        }
    }
    assert!(read > 500, "{read}");
}
