use integer_blossom::min_weight_perfect_matching;

// What a pair costs, the gravest first. Each outweighs all that follow, summed over a whole round.
pub(super) const SECOND_BYE: i128 = 1 << 96;
pub(super) const REPEAT: i128 = 1 << 72;
/// A choice that leaves a later round with nothing but repeats.
pub(super) const DEAD_END: i128 = 1 << 64;
pub(super) const LATECOMERS_BYE: i128 = 1 << 60;
pub(super) const POINT_OF_A_BYE: i128 = 1 << 48;
pub(super) const GAP_IN_POINTS: i128 = 1 << 24;
pub(super) const SAME_SIDE_DUE: i128 = 1 << 16;
pub(super) const LOT: u8 = u8::MAX;

/// The cost of each pair of seats. With an odd number, the last seat is empty: the bye.
#[derive(Clone)]
pub(super) struct Costs {
    pub(super) seats: usize,
    /// Row by row. Only a seat's costs with later seats are read.
    pub(super) cells: Vec<i128>,
}

impl Costs {
    pub(super) fn of(&self, [a, b]: [usize; 2]) -> i128 {
        self.cells[a * self.seats + b]
    }

    pub(super) fn add(&mut self, [a, b]: [usize; 2], cost: i128) {
        self.cells[a * self.seats + b] += cost;
    }

    pub(super) fn cheapest(&self) -> Vec<[usize; 2]> {
        let mates = min_weight_perfect_matching(&self.cells, self.seats);
        let pairs = mates.into_iter().enumerate().map(|(a, b)| [a, b]);
        pairs.filter(|[a, b]| a < b).collect()
    }
}
