//! No save or address, however damaged, may panic or give a table that cannot be saved again.

use lapilli_rules::{GameId, Link, Record, Side};

use crate::{
    mangle::mangled,
    route,
    state::{Lot, Table},
};

const SAVES: [&str; 3] = [
    "Save: 1\nId: 7\nShown: 3\nScore: 4 2\nSeats: human expert\nSwapped: 0\nAided: 1\nBest: none\n\n\
     Format: 1\nGame: terni-lapilli\nRules: rim-lines\nFirst: red\nRed: Livia\nMoves: c n ne e sw\n",
    "Save: 1\nId: 8\nShown: 5\nScore: 4294967295 0\nSeats: novice human\nSwapped: 1\nAided: 0\nBest: none\n\n\
     Format: 1\nGame: aadu-puli\nFirst: goats\nGoats: கவி\nMoves: b3 c4-c3 e2 d4-e4\nResult: tigers resigned\n",
    "Save: 1\nId: 9\nShown: 1\nScore: 0 0\nSeats: human human\nSwapped: 0\nAided: 0\nBest: 3\n\n\
     Format: 1\nGame: brainvita\nPlayer: Bo\nMoves: d2-d4 f3-d3\n",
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
