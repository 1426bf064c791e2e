//! What a position is worth without looking ahead.
//!
//! The fitted evaluation looks at twelve overlapping patches of eight points (six
//! and their mirror images). What stands on a patch is a number in base three that
//! picks a weight, and the weights add up to log-odds in the goats' favour.

use super::geometry::{MIRROR, points};
use super::state::{State, Step};
use super::ways::WAYS;

/// One unit of log-odds.
pub const UNIT: i32 = 16;
/// The score at which a win and a draw are equally likely.
pub const WIN_LINE: i32 = 3 * UNIT;

const PATCHES: [[u8; 8]; 6] = [
    [0, 1, 2, 3, 4, 5, 8, 9],
    [1, 2, 3, 7, 8, 9, 13, 14],
    [7, 8, 9, 13, 14, 15, 19, 20],
    [0, 2, 3, 4, 8, 9, 10, 15],
    [9, 10, 14, 15, 16, 19, 20, 21],
    [0, 2, 3, 8, 9, 14, 15, 19],
];
const THREES: [usize; 8] = [1, 3, 9, 27, 81, 243, 729, 2187];
const PATTERNS: usize = 3 * THREES[7];

/// Values of [`State::stage`].
const STAGES: usize = 256;
/// Stages that play alike share a page of weights: a bias for each stage, then the patterns.
pub const PAGE: usize = STAGES + PATCHES.len() * PATTERNS;
pub const WEIGHTS: usize = 20 * PAGE;

/// Where each stage's page starts.
static PAGE_STARTS: [u32; STAGES] = {
    let mut starts = [0; STAGES];
    let mut stage = 0;
    while stage < STAGES {
        let (in_hand, captured, turn) = (stage >> 4, stage >> 1 & 7, stage & 1);
        // The line between a goat win and a draw is the subtle one, and lies at few captures.
        let group = match (captured, in_hand) {
            (3.., _) => 0,
            (_, 0) => 1 + captured,
            (2, _) => 4,
            (1, ..5) => 5,
            (1, _) => 6,
            (_, ..4) => 7,
            (_, ..8) => 8,
            _ => 9,
        };
        starts[stage] = ((group * 2 + turn) * PAGE) as u32;
        stage += 1;
    }
    starts
};

/// The twelve pattern numbers, 16 bits each, so that a move updates four with one addition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patterns([u64; 3]);

/// The points behind one of the twelve pattern numbers, from its lowest digit up.
const fn patch(lane: usize) -> [usize; 8] {
    let mut points = [0; 8];
    let mut place = 0;
    while place < 8 {
        let point = PATCHES[lane / 2][place] as usize;
        points[place] = if lane.is_multiple_of(2) {
            point
        } else {
            MIRROR[point] as usize
        };
        place += 1;
    }
    points
}

/// What a goat on each point adds to the patterns. A tiger adds twice as much.
static DIGITS: [[u64; 3]; 32] = {
    let mut digits = [[0; 3]; 32];
    let mut lane = 0;
    while lane < PATCHES.len() * 2 {
        let mut place = 0;
        while place < 8 {
            let point = patch(lane)[place];
            digits[point][lane / 4] += (THREES[place] as u64) << (lane % 4 * 16);
            place += 1;
        }
        lane += 1;
    }
    digits
};

impl Patterns {
    pub fn of(state: State) -> Self {
        Self(std::array::from_fn(|word| {
            let first =
                |lane: usize| ((STAGES + (word * 4 + lane) / 2 * PATTERNS) as u64) << (lane * 16);
            let sum = |set| points(set).map(|point| DIGITS[point][word]).sum::<u64>();
            (0..4).map(first).sum::<u64>() + sum(state.goats()) + 2 * sum(state.tigers())
        }))
    }

    #[inline(always)]
    pub fn after(self, step: Step, by_tiger: bool) -> Self {
        let (from, to, prey) = (
            &DIGITS[step.from()],
            &DIGITS[step.to()],
            &DIGITS[step.prey()],
        );
        Self(std::array::from_fn(|word| {
            if by_tiger {
                self.0[word] + 2 * to[word] - 2 * from[word] - prey[word]
            } else {
                self.0[word] + to[word] - from[word]
            }
        }))
    }

    /// The weights that count, as places in the page of the stage.
    #[inline(always)]
    pub fn places(self, stage: u8) -> [u16; 13] {
        std::array::from_fn(|lane| match self.0.get(lane / 4) {
            Some(word) => (word >> (lane % 4 * 16)) as u16,
            None => stage.into(),
        })
    }
}

pub fn page_start(stage: u8) -> usize {
    PAGE_STARTS[usize::from(stage)] as usize
}

/// Scores are for the goats.
pub trait Evaluation {
    /// Whether the search is the long one that looks for the way to finish.
    const CLOSES_IN: bool = false;

    /// Scores positions of one stage, given with their patterns.
    fn scorer(&self, stage: u8) -> impl Fn(State, Patterns) -> i32;

    /// The score after a goat is placed on each point; meaningless where the point is not empty.
    fn placements(&self, state: State, patterns: Patterns) -> [i32; 32] {
        let mut scores = [0; 32];
        for step in points(state.empty()).map(Step::place) {
            let next = state.after(step);
            scores[step.to()] = self.scorer(next.stage())(next, patterns.after(step, false));
        }
        scores
    }
}

/// Any 16-bit index, and a goat more.
const WINDOW: usize = (1 << 16) + PATTERNS;

/// Padded so that every page can be read through any 16-bit index without a bounds check.
pub struct Weights(Vec<i8>);

impl Weights {
    pub fn new(weights: impl Iterator<Item = i8>) -> Self {
        Self(
            weights
                .chain(std::iter::repeat(0))
                .take(WEIGHTS + WINDOW)
                .collect(),
        )
    }
}

impl Evaluation for Weights {
    #[inline(always)]
    fn scorer(&self, stage: u8) -> impl Fn(State, Patterns) -> i32 {
        let page = &self.0[page_start(stage)..][..WINDOW];
        #[inline(always)]
        move |_, patterns| {
            patterns
                .places(stage)
                .iter()
                .map(|&place| i32::from(page[usize::from(place)]))
                .sum()
        }
    }

    /// A placed goat changes only the four or so patches that hold its point, so going patch by
    /// patch scores every placement for the price of a few.
    #[inline(never)]
    fn placements(&self, state: State, patterns: Patterns) -> [i32; 32] {
        let stage = state.after_of::<false>(Step::place(0)).stage();
        let page = &self.0[page_start(stage)..][..WINDOW];
        let places = patterns.places(stage).map(usize::from);
        let unchanged: i32 = places.iter().map(|&place| i32::from(page[place])).sum();
        let mut scores = [unchanged; 32];
        // Written out so that every point and offset is a constant.
        macro_rules! add_patches {
            ($($lane:literal)*) => {$(
                let weights = &page[places[$lane]..];
                for place in 0..8 {
                    scores[const { patch($lane) }[place]] += i32::from(weights[THREES[place]]) - i32::from(weights[0]);
                }
            )*};
        }
        add_patches!(0 1 2 3 4 5 6 7 8 9 10 11);
        scores
    }
}

/// The tigers' steps that capture nothing.
#[inline(always)]
fn room(state: State) -> i32 {
    WAYS.open_links(state.tigers(), state.empty()).count_ones() as i32
}

/// For a game that looks won. The weights say how sure a win is but not how near,
/// so among positions that the goats look to be winning this prefers those with cramped tigers.
pub struct ClosingIn<'a> {
    weights: &'a Weights,
    for_each_step_denied: i32,
}

impl<'a> ClosingIn<'a> {
    pub fn new(weights: &'a Weights, root: State) -> Self {
        Self {
            weights,
            // Placement moves the game on by itself.
            for_each_step_denied: if root.in_hand() == 0 { 10 } else { 0 },
        }
    }
}

impl Evaluation for ClosingIn<'_> {
    const CLOSES_IN: bool = true;

    #[inline(always)]
    fn scorer(&self, stage: u8) -> impl Fn(State, Patterns) -> i32 {
        const AMPLE_ROOM: i32 = 8;
        let scorer = self.weights.scorer(stage);
        #[inline(always)]
        move |state, patterns| {
            let score = scorer(state, patterns);
            if score <= WIN_LINE {
                return score;
            }
            let bonus = (AMPLE_ROOM - room(state)).max(0) * self.for_each_step_denied;
            // The bonus fades as the win grows doubtful, so that it does not buy a draw.
            score + bonus * (score - WIN_LINE).min(WIN_LINE) / WIN_LINE
        }
    }

    fn placements(&self, state: State, patterns: Patterns) -> [i32; 32] {
        self.weights.placements(state, patterns)
    }
}

/// Counts what a thoughtful beginner would: captures, goats in danger and the tigers' room.
/// It needs no table.
pub struct RuleOfThumb;

impl Evaluation for RuleOfThumb {
    fn scorer(&self, _: u8) -> impl Fn(State, Patterns) -> i32 {
        |state, _| {
            let in_danger = state.goats_in_danger().count_ones() as i32;
            // The goats can usually answer one threat, and the tigers can carry out one.
            let doomed = in_danger > i32::from(!state.tigers_to_move());
            let lost = state.captured() as i32 * UNIT + i32::from(doomed) * UNIT * 3 / 4;
            2 * UNIT - lost - 2 * room(state) - 2 * in_danger
        }
    }
}

/// The chance of a win less that of a loss, in thousandths.
pub fn expectation(score: i32) -> i16 {
    let chance = |score: i32| 1.0 / (1.0 + (-score as f32 / UNIT as f32).exp());
    (999.0 * (chance(score - WIN_LINE) - chance(-score - WIN_LINE))).round() as i16
}
