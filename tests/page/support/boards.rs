//! Playing on a board.

use super::{
    locator::{Locator, find, press},
    tab::go,
};

/// All six pieces are down and red is to move; `se-s` wins.
pub const MOVING: &str = "#/terni-lapilli?first=red&moves=c.ne.n.e.se.w";
/// From a first placement: the starter wins in five moves.
pub const QUICK_WIN: &str = "c n e s w";
/// Whoever starts, the position after these moves has stood three times.
pub const REPEATED: &str = "n.ne.e.se.sw.nw.n-c.se-s.c-n.s-se.n-c.se-s.c-n.s-se";
/// The shortest game of Brainvita, which leaves 26 marbles.
pub const DEAD_END: &str = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5";

/// The board being played on. Pictures of boards have no points.
pub fn board() -> Locator {
    find("svg[data-board]:has([data-point])")
}

pub fn point(name: &str) -> Locator {
    find(&format!("[data-point={name}]"))
}

pub fn occupied() -> Locator {
    find("[data-point][data-piece]")
}

pub fn status() -> Locator {
    find("[role=status]")
}

pub fn note() -> Locator {
    find(".note")
}

/// A player's card.
pub fn player(side: &str) -> Locator {
    find(&format!("[data-side='{side}']"))
}

pub async fn turn() -> String {
    status().attribute("data-turn").await
}

pub async fn turn_is(side: &str) {
    status().has("data-turn", side).await;
}

pub async fn result_is(result: &str) {
    status().has("data-result", result).await;
}

pub async fn score_is(side: &str, score: u32) {
    let shown = player(side).find(".score > :last-child");
    shown.has_texts(&[&score.to_string()]).await;
    player(side).has("data-score", &score.to_string()).await;
}

/// Clicks through moves such as `c n ne-e`, checking that each lands.
pub async fn play(moves: &str) {
    for mv in moves.split([' ', '.']) {
        let mut landed = "";
        for name in mv.split('-') {
            point(name).click().await;
            landed = name;
        }
        point(landed).attribute("data-piece").await;
    }
}

/// What stands where, by the points' names: `c:red n:green`.
pub fn pieces() -> String {
    let [names, sides] = ["data-point", "data-piece"].map(|name| occupied().attributes(name));
    let mut all: Vec<_> = names
        .iter()
        .zip(sides)
        .map(|(name, side)| format!("{name}:{side}"))
        .collect();
    all.sort();
    all.join(" ")
}

pub async fn pieces_are(wanted: &str) {
    board().is_there().await;
    board()
        .expect(wanted, |_| pieces(), |found| found == wanted)
        .await;
}

pub async fn new_game() {
    press("New game").await;
    press("Start").await;
}

/// Goes to the list, and finds its entries.
pub async fn saved_games() -> Locator {
    go("#/saved").await;
    find("h1").says("Saved games").await;
    find("li.kept")
}
