//! What the computer has said of a hand of Cassino so far.

use lapilli_cassino::Judgement;

/// How many plays a review marks, at most.
const MOST_MARKED: usize = 5;

#[derive(Clone, Default, PartialEq)]
pub struct Judging {
    /// For the hand's first plays, so far.
    pub judged: Vec<Judgement>,
    pub has_failed: bool,
}

impl Judging {
    /// The indices of the plays that cost most, the costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costly: Vec<usize> = (0..self.judged.len())
            .filter(|&index| self.judged[index].is_costly())
            .collect();
        costly.sort_by_key(|&index| std::cmp::Reverse(self.judged[index].cost_tenths));
        costly.truncate(MOST_MARKED);
        costly
    }
}
