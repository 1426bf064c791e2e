//! Distances and directions on the board, which is 1,000 units across.

use js_sys::Math;
use lapilli_rules::{Board, Point};

pub type Spot = (i32, i32);

/// The largest target, so that a focus ring still hugs its piece.
const LARGEST_TARGET: i32 = 112;
/// The smallest, which is a fingertip on a phone. Where two overlap, a tap goes to the nearer point.
const SMALLEST_TARGET: i32 = 63;

pub fn place(board: &Board, point: Point) -> Spot {
    let (x, y) = board.place(point);
    (x.into(), y.into())
}

pub fn distance(a: Spot, b: Spot) -> i32 {
    let (dx, dy) = (f64::from(a.0 - b.0), f64::from(a.1 - b.1));
    (dx * dx + dy * dy).sqrt() as i32
}

/// The spot `length` along the way from `a` to `b`, and `aside` to the right of it.
pub fn towards(a: Spot, b: Spot, length: i32, aside: i32) -> Spot {
    let (dx, dy, whole) = (b.0 - a.0, b.1 - a.1, distance(a, b).max(1));
    (
        a.0 + (dx * length - dy * aside) / whole,
        a.1 + (dy * length + dx * aside) / whole,
    )
}

pub fn nearest(board: &Board, spot: Spot) -> Option<Point> {
    board
        .points()
        .min_by_key(|&point| distance(place(board, point), spot))
}

/// The radius of the circles that take taps: as large as keeps them apart, within limits.
pub fn target_radius(board: &Board) -> i32 {
    let gaps = board.points().flat_map(|a| {
        board
            .points()
            .take(a.index())
            .map(move |b| distance(place(board, a), place(board, b)))
    });
    (gaps.fold(2 * LARGEST_TARGET, i32::min) / 2).max(SMALLEST_TARGET)
}

/// Where an arrow key leads: the nearest point that way, preferring one straight ahead.
pub fn beyond(board: &Board, from: Point, direction: Spot) -> Option<Point> {
    let origin = place(board, from);
    let cost = |point| {
        let (x, y) = place(board, point);
        let (dx, dy) = (x - origin.0, y - origin.1);
        let ahead = dx * direction.0 + dy * direction.1;
        (ahead > 0).then(|| {
            (
                ahead + 3 * (dx * direction.1 - dy * direction.0).abs(),
                point,
            )
        })
    };
    board
        .points()
        .filter_map(cost)
        .min()
        .map(|(_, point)| point)
}

/// The spot at a distance from the centre, and so many radians anticlockwise from straight below it.
pub fn round_from_foot(radius: f64, angle: f64) -> Spot {
    (
        (radius * Math::sin(angle)) as i32,
        (radius * Math::cos(angle)) as i32,
    )
}

#[cfg(test)]
mod tests {
    use lapilli_rules::Rules;

    use super::*;

    #[test]
    fn goats_and_tigers_stand_a_fingertip_apart() {
        let rules = Rules::from(lapilli_rules::GameId::AaduPuli);
        assert_eq!(target_radius(rules.board()), 128 / 2);
    }

    #[test]
    fn arrow_keys_reach_every_point_from_every_other() {
        for board in Rules::all().into_iter().map(Rules::board) {
            for start in board.points() {
                let mut reached = vec![start];
                let mut next = 0;
                while let Some(&from) = reached.get(next) {
                    next += 1;
                    for to in [(0, 1), (1, 0), (0, -1), (-1, 0)]
                        .into_iter()
                        .filter_map(|way| beyond(board, from, way))
                    {
                        if !reached.contains(&to) {
                            reached.push(to);
                        }
                    }
                }
                assert_eq!(reached.len(), board.points().len());
            }
        }
    }
}
