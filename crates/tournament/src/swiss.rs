//! Swiss pairing, as the perfect matching of least cost.

mod costs;
mod look_ahead;

use fastrand::Rng;

use crate::PlayerId;
use crate::history::History;
use costs::{
    Costs, GAP_IN_POINTS, LATECOMERS_BYE, LOT, POINT_OF_A_BYE, REPEAT, SAME_SIDE_DUE, SECOND_BYE,
};

pub(crate) fn pairs(
    history: &History,
    present: &[PlayerId],
    later_rounds: usize,
    lots: &mut Rng,
) -> Vec<[PlayerId; 2]> {
    let seats = present.len().next_multiple_of(2);
    let mut costs = Costs {
        seats,
        cells: vec![0; seats * seats],
    };
    let fewest_byes = present
        .iter()
        .map(|&id| history.byes[id])
        .min()
        .unwrap_or(0);
    for (a, &player) in present.iter().enumerate() {
        for b in a + 1..seats {
            let cost = match present.get(b) {
                Some(&opponent) => cost_of_pair(history, player, opponent),
                None => cost_of_bye(history, player, fewest_byes),
            };
            costs.add([a, b], cost + i128::from(lots.u8(..LOT)));
        }
    }
    let chosen = look_ahead::cheapest_with_a_future(&costs, later_rounds).into_iter();
    chosen
        .filter_map(|[a, b]| Some([present[a], *present.get(b)?]))
        .collect()
}

fn cost_of_pair(history: &History, a: PlayerId, b: PlayerId) -> i128 {
    let squared = |number: usize| (number as i128).pow(2);
    let same_side_due = history.openings[a] * history.openings[b] > 0;
    REPEAT * squared(history.meetings(a, b))
        + GAP_IN_POINTS * squared(history.points[a].abs_diff(history.points[b]))
        + SAME_SIDE_DUE * i128::from(same_side_due)
}

fn cost_of_bye(history: &History, player: PlayerId, fewest_byes: usize) -> i128 {
    SECOND_BYE * i128::from(history.byes[player] > fewest_byes)
        + LATECOMERS_BYE * i128::from(history.opponents[player].is_empty())
        + POINT_OF_A_BYE * history.points[player] as i128
}
