//! A small field can pair itself into a corner: after three rounds, six players may be left as two
//! threes, who can only repeat. So a round is passed over if the later ones could not follow it.

use std::collections::VecDeque;

use super::costs::{Costs, DEAD_END, REPEAT};

/// A larger field has too many opponents to run out of them in any likely number of rounds.
const MOST_SEATS: usize = 22;
const MOST_TRIES: usize = 64;
const MOST_STEPS: usize = 20_000;

pub(super) fn cheapest_with_a_future(costs: &Costs, later_rounds: usize) -> Vec<[usize; 2]> {
    if costs.seats > MOST_SEATS {
        return costs.cheapest();
    }
    let mut tries = VecDeque::from([costs.clone()]);
    for _ in 0..MOST_TRIES {
        let Some(tried) = tries.pop_front() else {
            break;
        };
        let round = tried.cheapest();
        if round.iter().any(|&pair| tried.of(pair) >= DEAD_END) {
            continue;
        }
        if Future::after(costs, &round).holds(later_rounds) {
            return round;
        }
        tries.extend(round.into_iter().map(|pair| {
            let mut without = tried.clone();
            without.add(pair, DEAD_END);
            without
        }));
    }
    costs.cheapest()
}

/// A search for rounds with no repeat and no second bye.
struct Future {
    /// For each seat, a bit for each other that it may still meet.
    open: Vec<u32>,
    steps: usize,
}

impl Future {
    fn after(costs: &Costs, round: &[[usize; 2]]) -> Future {
        let mut future = Future {
            open: vec![0; costs.seats],
            steps: 0,
        };
        for a in 0..costs.seats {
            for b in a + 1..costs.seats {
                if costs.of([a, b]) < REPEAT && !round.contains(&[a, b]) {
                    future.toggle(a, b);
                }
            }
        }
        future
    }

    /// Whether that many rounds can follow, or as many as there are opponents for.
    /// A search that runs too long gives them the benefit of the doubt.
    fn holds(mut self, rounds: usize) -> bool {
        let opponents = self.open.iter().map(|open| open.count_ones() as usize);
        let rounds = opponents.fold(rounds, usize::min);
        self.fills(0, rounds)
    }

    fn fills(&mut self, unpaired: u32, rounds: usize) -> bool {
        self.steps += 1;
        if unpaired == 0 {
            return rounds == 0 || self.fills((1 << self.open.len()) - 1, rounds - 1);
        }
        let a = unpaired.trailing_zeros() as usize;
        let choices = self.open[a] & unpaired;
        self.steps > MOST_STEPS
            || (a..self.open.len())
                .filter(|b| choices >> b & 1 == 1)
                .any(|b| {
                    self.toggle(a, b);
                    let filled = self.fills(unpaired ^ (1 << a) ^ (1 << b), rounds);
                    self.toggle(a, b);
                    filled
                })
    }

    fn toggle(&mut self, a: usize, b: usize) {
        self.open[a] ^= 1 << b;
        self.open[b] ^= 1 << a;
    }
}
