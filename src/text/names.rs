//! What games, sides, points and players are called.

use lapilli_engine::Level;
use lapilli_rules::{Board, GameId, HouseRule, Point, Record, Side};

use super::{Word, count, fill, t};
use crate::state::Table;

/// A game's name, and a line about it.
pub fn game(id: GameId) -> (&'static str, &'static str) {
    let (name, line) = match id {
        GameId::Rota => (Word::Rota, Word::RotaLine),
        GameId::Achi => (Word::Achi, Word::AchiLine),
        GameId::NineHoles => (Word::NineHoles, Word::NineHolesLine),
        GameId::TicTacToe => (Word::TicTacToe, Word::TicTacToeLine),
        GameId::AaduPuli => (Word::AaduPuli, Word::AaduPuliLine),
        GameId::Brainvita => (Word::Brainvita, Word::BrainvitaLine),
        _ => (Word::TerniLapilli, Word::TerniLapilliLine),
    };
    (t(name), t(line))
}

fn side_words(id: GameId, side: Side) -> (Word, Word) {
    match id.side_name(side) {
        "red" => (Word::Red, Word::RedPiece),
        "green" => (Word::Green, Word::GreenPiece),
        "bronze" => (Word::Bronze, Word::BronzePiece),
        "silver" => (Word::Silver, Word::SilverPiece),
        "x" => (Word::Cross, Word::Cross),
        "o" => (Word::Nought, Word::Nought),
        "goats" => (Word::Goats, Word::Goat),
        "tigers" => (Word::Tigers, Word::Tiger),
        _ => (Word::Player, Word::Marble),
    }
}

pub fn side(id: GameId, side: Side) -> &'static str {
    t(side_words(id, side).0)
}

/// One piece of a side.
pub fn piece(id: GameId, side: Side) -> &'static str {
    t(side_words(id, side).1)
}

/// A point as it is spoken: compass points in full, the others by their coordinates.
pub fn point(board: &Board, point: Point) -> &'static str {
    t(match board.name(point) {
        "n" => Word::North,
        "ne" => Word::NorthEast,
        "e" => Word::East,
        "se" => Word::SouthEast,
        "s" => Word::South,
        "sw" => Word::SouthWest,
        "w" => Word::West,
        "nw" => Word::NorthWest,
        "c" => Word::Centre,
        "apex" => Word::Apex,
        coordinates => return coordinates,
    })
}

pub fn level(level: Level) -> &'static str {
    t(match level {
        Level::Novice => Word::Novice,
        Level::Normal => Word::Normal,
        Level::Expert => Word::Expert,
    })
}

/// A house rule's name, and what it changes.
pub fn house_rule(rule: HouseRule) -> (&'static str, &'static str) {
    let (name, line) = match rule {
        HouseRule::RimLines => (Word::RimLines, Word::RimLinesLine),
        HouseRule::SpokesOnly => (Word::SpokesOnly, Word::SpokesOnlyLine),
        _ => (Word::BlockedPasses, Word::BlockedPassesLine),
    };
    (t(name), t(line))
}

/// What a player is called until a name is typed. Where a rematch swaps the sides, it cannot be the side's name.
pub fn unnamed(table: &Table, which: Side) -> String {
    let id = table.game().id();
    if table.is_computer_opponent(which) {
        t(Word::Computer).into()
    } else if id.starts_by_lot() || id.sides().len() == 1 {
        side(id, which).into()
    } else {
        count(
            Word::PlayerNumber,
            if table.order()[0] == which { 1u8 } else { 2 },
        )
    }
}

/// Both players' names, by side, ready to stand in a sentence.
pub fn players(table: &Table) -> [String; 2] {
    Side::BOTH.map(|side| {
        if table.name(side).is_empty() {
            unnamed(table, side)
        } else {
            isolated(table.name(side))
        }
    })
}

/// The table's game as it is kept and reviewed, where a computer opponent goes by its name.
pub fn record(table: &Table) -> Record {
    let mut record = table.record();
    for side in Side::BOTH {
        if table.is_computer_opponent(side) {
            record.names[side.index()] = t(Word::Computer).into();
        }
    }
    record
}

/// Keeps a right-to-left name from reordering the sentence around it.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() {
        name.into()
    } else {
        ["\u{2068}", name, "\u{2069}"].concat()
    }
}

/// A player's name with their side, where the name does not tell it.
pub(super) fn with_role(id: GameId, name: &str, which: Side) -> String {
    if id.starts_by_lot() || name == side(id, which) {
        name.into()
    } else {
        fill(Word::NameAndRole, &[name, side(id, which)])
    }
}
