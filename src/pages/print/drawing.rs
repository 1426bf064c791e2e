//! Boards and pieces in line art. Lengths are millimetres, and every drawing is as wide as the text.

use lapilli_rules::{Family, GameId, Point, Rules, Side};
use yew::Html;

use crate::{
    components::controls::tag,
    text::{Word, fill, names, t},
};

/// What A4 and Letter both leave between their margins. `print.css` has the same figure.
const WIDTH: f32 = 186.0;
const BETWEEN_PIECES: f32 = 1.5;

// The marks on the pieces, drawn for a piece of radius 10.
const SUN: &str = "M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0M0-4.4V-7M0 4.4V7M-4.4 0H-7M4.4 0H7\
    M3.1-3.1 5-5M-3.1-3.1-5-5M3.1 3.1 5 5M-3.1 3.1-5 5";
const SPRIG: &str = "M0 7.2V-2.5M0-2.5Q-2.3-5 0-7.5Q2.3-5 0-2.5M0 1Q-4.3 .6-4.8-3.5Q-.9-3 0 1Q4.3 .6 4.8-3.5Q.9-3 0 1\
    M0 5.2Q-4.6 5-5.3 1Q-1 1.3 0 5.2Q4.6 5 5.3 1Q1 1.3 0 5.2";
const TEMPLE: &str = "M-5.8-2.6 0-6.4 5.8-2.6ZM-4.2-2.6V3.6M-1.4-2.6V3.6M1.4-2.6V3.6M4.2-2.6V3.6M-5.2 3.6H5.2M-5.8 5H5.8";
const CROSS: &str = "M-5-5 5 5M5-5-5 5";
const NOUGHT: &str = "M-5.8 0a5.8 5.8 0 1 0 11.6 0a5.8 5.8 0 1 0-11.6 0";
const GOAT: &str = "M-2.8-2.8H2.8L1.7 3.8Q0 5.4-1.7 3.8ZM-1.5-2.8Q-1.8-7-5-6M1.5-2.8Q1.8-7 5-6\
    M-2.8-2.6Q-5.6-3-6.8-.6Q-4.2-.2-2.6-1.4M2.8-2.6Q5.6-3 6.8-.6Q4.2-.2 2.6-1.4M-1.2-.6v.5M1.2-.6v.5M-.8 4.5 0 7.4 .8 4.5";
const TIGER: &str = "M-3-5Q0-6 3-5C5-8 8-5 5.4-2.8Q8 5 0 6.4Q-8 5-5.4-2.8C-8-5-5-8-3-5M0-5.4V-2.4M-1.6-4H1.6\
    M-3.2-1.2-1.7-.6M3.2-1.2 1.7-.6M-1 1.4H1L0 2.6ZM-2.2 3.8Q0 4.8 0 2.6Q0 4.8 2.2 3.8M-6 .4-4 .9M-5.6 2.8-3.9 2.4M6 .4 4 .9M5.6 2.8 3.9 2.4";
const SHINE: &str = "M-6.6-1A6.7 6.7 0 0 1-1-6.6";

struct Sizes {
    /// Between the outermost points, left to right.
    span: f32,
    piece_radius: f32,
    point_radius: f32,
}

/// The three-in-a-row boards are 14 cm across. The others are as large as leaves room for their many pieces.
fn sizes(id: GameId) -> Sizes {
    let (span, piece_radius, point_radius) = match id.family() {
        // The points are the middles of the cells.
        Family::Align if id == GameId::TicTacToe => (140.0 * 2.0 / 3.0, 12.5, 140.0 / 6.0),
        Family::Align => (140.0, 10.0, 11.0),
        Family::Hunt => (135.0, 9.0, 4.5),
        Family::Pegs => (120.0, 7.5, 8.0),
    };
    Sizes {
        span,
        piece_radius,
        point_radius,
    }
}

pub fn board(rules: Rules) -> Html {
    let (id, board) = (rules.id(), rules.board());
    let Sizes {
        span, point_radius, ..
    } = sizes(id);
    let reach = |along: fn((i16, i16)) -> i16| {
        f32::from(
            board
                .points()
                .map(|point| along(board.place(point)))
                .max()
                .unwrap_or(1),
        )
    };
    let scale = span / 2.0 / reach(|place| place.0);
    let spot = |point: Point| {
        let (x, y) = board.place(point);
        (f32::from(x) * scale, f32::from(y) * scale)
    };
    let mut lines = String::new();
    for line in board.lines() {
        for (index, (x, y)) in line.map(spot).enumerate() {
            lines += &format!("{}{x:.2} {y:.2}", if index == 0 { 'M' } else { 'L' });
        }
    }
    let mut parts = Vec::new();
    if lines.is_empty() {
        let (wall, edge) = (point_radius, 3.0 * point_radius);
        parts.push(path("lines", &format!("M-{wall} -{edge}V{edge}M{wall} -{edge}V{edge}M-{edge} -{wall}H{edge}M-{edge} {wall}H{edge}")));
    } else {
        parts.push(path("lines", &lines));
        parts.extend(
            board
                .ring()
                .next()
                .map(|_| circle("lines ring", (0.0, 0.0), span / 2.0)),
        );
        parts.extend(
            board
                .points()
                .map(|point| circle("paper-point", spot(point), point_radius)),
        );
    }
    // The start is marked where the rules do not say it: the tigers' points, and the one empty hole.
    let start = rules.start(Side::First);
    let tigers = Point::each(start.pieces(Side::Second));
    parts.extend(tigers.map(|point| mark(id, Side::Second, spot(point), point_radius)));
    if id.family() == Family::Pegs {
        let empty = Point::each(board.all() & !start.occupied());
        parts.extend(empty.map(|point| circle("paper-point", spot(point), point_radius / 3.0)));
    }
    let half = reach(|place| place.1) * scale + point_radius + 0.5;
    svg(
        "paper-board",
        &fill(Word::BoardOf, &[names::game(id).0]),
        -half,
        2.0 * half,
        parts,
    )
}

/// Every piece that a game needs.
fn set(rules: Rules) -> Vec<Side> {
    let start = rules.start(Side::First);
    let each = |&side: &Side| {
        std::iter::repeat_n(
            side,
            start.pieces(side).count_ones() as usize + usize::from(start.in_hand(side)),
        )
    };
    rules.id().sides().iter().flat_map(each).collect()
}

pub fn pieces(rules: Rules) -> Html {
    let (set, radius) = (set(rules), sizes(rules.id()).piece_radius);
    let pitch = 2.0 * radius + BETWEEN_PIECES;
    let rows = set.len().div_ceil((WIDTH / pitch) as usize);
    let mut parts = Vec::new();
    for (row, sides) in set.chunks(set.len().div_ceil(rows)).enumerate() {
        for (column, &side) in sides.iter().enumerate() {
            let x = (column as f32 - (sides.len() - 1) as f32 / 2.0) * pitch;
            let spot = (x, (row as f32 + 0.5) * pitch);
            parts.extend([
                circle("cut-out", spot, radius),
                mark(rules.id(), side, spot, radius),
            ]);
        }
    }
    svg("", t(Word::PrintPieces), 0.0, rows as f32 * pitch, parts)
}

fn mark(id: GameId, side: Side, (x, y): (f32, f32), radius: f32) -> Html {
    let name = id.side_name(side);
    let outline = match name {
        "red" | "bronze" => SUN,
        "green" => SPRIG,
        "silver" => TEMPLE,
        "x" => CROSS,
        "o" => NOUGHT,
        "goats" => GOAT,
        "tigers" => TIGER,
        _ => SHINE,
    };
    let transform = format!("translate({x:.2} {y:.2}) scale({})", radius / 10.0);
    tag(
        "path",
        &[
            ("class", &["ink ink-", name].concat()),
            ("d", outline),
            ("transform", &transform),
        ],
        vec![],
    )
}

fn path(class: &str, outline: &str) -> Html {
    tag("path", &[("class", class), ("d", outline)], vec![])
}

fn circle(class: &str, (x, y): (f32, f32), radius: f32) -> Html {
    let [x, y, radius] = [x, y, radius].map(|length| format!("{length:.2}"));
    tag(
        "circle",
        &[("class", class), ("cx", &x), ("cy", &y), ("r", &radius)],
        vec![],
    )
}

fn svg(class: &str, label: &str, top: f32, height: f32, parts: Vec<Html>) -> Html {
    let view = format!("-{} {top:.2} {WIDTH} {height:.2}", WIDTH / 2.0);
    tag(
        "svg",
        &[
            ("class", class),
            ("viewBox", &view),
            ("role", "img"),
            ("aria-label", label),
        ],
        parts,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_its_whole_set() {
        let counts: Vec<usize> = GameId::ALL.iter().map(|&id| set(id.into()).len()).collect();
        assert_eq!(counts, [6, 6, 6, 6, 9, 18, 32]);
    }
}
