//! Addresses that have yet to be written as a [`Route`](super::Route).

use lapilli_rules::{Game, GameId, Link, Rules};

use crate::{
    games::solitaire::is_chosen,
    model::{self, Players},
};

pub const PUZZLES: &str = "#/puzzles";
pub const SAVED: &str = "#/saved";
pub const CLEAR: &str = "#/saved/clear";
pub const EXHIBIT: &str = "#/exhibit";
pub const TOURNAMENT: &str = "#/tournament";
pub const REMOTE: &str = "#/remote";
pub const ROOM: &str = "#/room";

/// The pages that load after the play page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Cassino,
    Review,
    Puzzles,
    Saved,
    Print,
    Remote,
    Tournament,
    Room,
    Lesson,
    History,
    /// Where a position of peg solitaire is set up.
    Position,
    /// Where an exhibit is set up. The exhibit itself is named before the `#`.
    Exhibit,
}

impl Page {
    /// The page that a link names, and the rest of its path. `None` is the play page.
    pub fn of(link: &Link) -> Option<(Page, &str)> {
        let (name, rest) = link.path().split_once('/').unwrap_or((link.path(), ""));
        let page = match name {
            "cassino" => Page::Cassino,
            "review" => Page::Review,
            "puzzles" => Page::Puzzles,
            "saved" => Page::Saved,
            "print" => Page::Print,
            "remote" => Page::Remote,
            "tournament" => Page::Tournament,
            "room" => Page::Room,
            "learn" => Page::Lesson,
            "history" => Page::History,
            "position" => Page::Position,
            "exhibit" => Page::Exhibit,
            _ => return None,
        };
        Some((page, rest))
    }
}

/// The play page's dialogs. The second program draws them, which keeps the first small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    NewGame,
    Opponent,
    Games,
    Help,
    Menu,
    Share,
}

impl Sheet {
    pub const ALL: [Sheet; 6] = [
        Sheet::NewGame,
        Sheet::Opponent,
        Sheet::Games,
        Sheet::Help,
        Sheet::Menu,
        Sheet::Share,
    ];
}

/// `more` is as in [`model::query`].
pub fn review(game: &Game, players: &Players, more: &str) -> String {
    format!(
        "#/review/{}?{}",
        game.id(),
        model::query(game, players, more)
    )
}

pub fn print(rules: Rules) -> String {
    ["#/print/", &model::start_path(rules)].concat()
}

/// The table of the seat that this browser keeps under a name.
pub fn remote_table(name: &str) -> String {
    format!("{REMOTE}/table/{name}")
}

pub fn position(rules: Rules) -> String {
    ["#/position/", &model::start_path(rules)].concat()
}

/// A lesson keeps a start of peg solitaire, and has no house rules.
pub fn lesson(rules: Rules) -> String {
    let rules = if is_chosen(rules) {
        rules
    } else {
        rules.id().into()
    };
    ["#/learn/", &model::start_path(rules)].concat()
}

/// A part of the room that this browser keeps under a name; its hub if `part` is empty.
pub fn room(name: &str, part: &str) -> String {
    [ROOM, name, part].join("/").trim_end_matches('/').into()
}

/// A lesson whose way back leads to the address `from`.
pub fn lesson_from(id: GameId, from: &str) -> String {
    format!("{}?from={}", lesson(id.into()), model::escape(from))
}

pub fn history(id: GameId) -> String {
    ["#/history/", id.slug()].concat()
}
