//! Iterative-deepening alpha-beta. Nothing here allocates.
//!
//! A node is one move played and its position scored. Moves are tried in the order
//! of those scores, and the further a score falls short of what the side already
//! has, the less deeply its move is searched.

use super::eval::{Evaluation, Patterns, UNIT};
use super::geometry::points;
use super::memory::{Finding, Memory};
use super::queue::Queue;
use super::state::{CAPTURES_TO_WIN, MOST_STEPS, State, Step};

/// The score of a game won at the root; each move on the way takes one off.
pub const WON: i32 = 30_000;
const MOST_PLIES: usize = 96;
/// Scores beyond this are proved.
pub const PROVED: i32 = WON - 1000;
const INFINITY: i32 = WON + 1;
/// Depth is counted in fractions of a move.
const PLY: i32 = 16;
/// Of the tally that tells most positions at a glance that they are no repetition.
const SLOTS: usize = 1024;

/// A move at the root.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub step: Step,
    /// Added to an unproved score, to vary the play or to weaken it.
    pub whim: i32,
    pub score: i32,
}

/// Which scores a search must get exactly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Best,
    All,
}

pub struct Search<'a, E> {
    evaluation: &'a E,
    memory: &'a mut Memory,
    /// Positions of the game so far that count as drawn if they come again, sorted.
    stale: &'a [State],
    path: [State; MOST_PLIES],
    /// How many of `stale` and `path` fall in each slot.
    passed: [u16; SLOTS],
    /// One for each ply, so that no node has to clear a fresh one.
    queues: [Queue; MOST_PLIES],
    budget: u64,
    nodes: u64,
}

impl<'a, E: Evaluation> Search<'a, E> {
    pub fn new(evaluation: &'a E, memory: &'a mut Memory, stale: &'a [State]) -> Self {
        memory.forget(E::CLOSES_IN);
        let mut passed = [0; SLOTS];
        for &state in stale {
            passed[slot(state)] += 1;
        }
        Self {
            evaluation,
            memory,
            stale,
            path: [State::START; MOST_PLIES],
            passed,
            queues: [Queue::EMPTY; MOST_PLIES],
            budget: 0,
            nodes: 0,
        }
    }

    /// Scores the candidates, puts the best first and returns the nodes used.
    /// Two moves deep is searched whatever the budget.
    pub fn rank(
        mut self,
        root: State,
        candidates: &mut [Candidate],
        budget: u64,
        wanted: Wanted,
    ) -> u64 {
        self.path[0] = root;
        self.passed[slot(root)] += 1;
        for plies in 2..MOST_PLIES as i32 {
            self.budget = if plies == 2 { u64::MAX } else { budget };
            self.deepen(root, candidates, plies * PLY, wanted);
            let open = if wanted == Wanted::All {
                candidates.len()
            } else {
                1
            };
            // A proof may be longer than need be until the search is as deep as the proof is long.
            let settled = candidates
                .iter()
                .take(open)
                .all(|candidate| WON - candidate.score.abs() < plies);
            if settled || self.nodes >= budget {
                break;
            }
        }
        self.nodes
    }

    fn deepen(&mut self, root: State, candidates: &mut [Candidate], depth: i32, wanted: Wanted) {
        let patterns = Patterns::of(root);
        let mut alpha = -INFINITY;
        let mut scores = [0; MOST_STEPS];
        for index in 0..candidates.len() {
            let Candidate { step, whim, .. } = candidates[index];
            let (next, patterns) = (
                root.after(step),
                patterns.after(step, root.tigers_to_move()),
            );
            let sway = |score: i32, by: i32| {
                if score.abs() < PROVED {
                    score + by
                } else {
                    score
                }
            };
            let floor = sway(alpha, -whim);
            self.nodes += 1;
            let mut score = INFINITY;
            if alpha > -INFINITY {
                score = -self.search(next, patterns, depth - PLY, -floor - 1, -floor, 1);
            }
            if score > floor {
                score = -self.search(next, patterns, depth - PLY, -INFINITY, -floor, 1);
            }
            if self.is_spent() {
                return;
            }
            scores[index] = sway(score, whim);
            if wanted == Wanted::Best && score > floor {
                alpha = scores[index];
                candidates[index].score = alpha;
                candidates[..=index].rotate_right(1);
            }
        }
        if wanted == Wanted::All {
            for (candidate, score) in candidates.iter_mut().zip(scores) {
                candidate.score = score;
            }
            candidates.sort_unstable_by_key(|candidate| (-candidate.score, candidate.step));
        }
    }

    fn is_spent(&self) -> bool {
        self.nodes >= self.budget
    }

    fn is_repeated(&self, state: State, ply: usize) -> bool {
        self.passed[slot(state)] > 0
            && (self.path[..ply].contains(&state) || self.stale.binary_search(&state).is_ok())
    }

    #[inline(always)]
    fn search(
        &mut self,
        state: State,
        patterns: Patterns,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        if state.tigers_to_move() {
            self.search_side::<true>(state, patterns, depth, alpha, beta, ply)
        } else if state.is_eaten() {
            ply as i32 - WON
        } else {
            self.search_side::<false>(state, patterns, depth, alpha, beta, ply)
        }
    }

    fn search_side<const TIGERS: bool>(
        &mut self,
        state: State,
        patterns: Patterns,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        let (lost, winning) = (ply as i32 - WON, WON - ply as i32 - 1);
        if TIGERS && state.captured() + 1 == CAPTURES_TO_WIN && state.any_capture(|_| true) {
            return winning;
        }
        if self.is_repeated(state, ply) {
            return 0;
        }
        if alpha >= winning {
            return winning;
        }
        if depth <= PLY || ply + 1 == MOST_PLIES {
            return self.last_move::<TIGERS>(state, patterns, beta, ply);
        }

        let mut favourite = Step::NONE;
        if let Some(found) = self.memory.recall(state) {
            let (floor, ceiling) = (from_root(found.floor, ply), from_root(found.ceiling, ply));
            let deep_enough = i32::from(found.depth) >= depth;
            if floor >= beta && (deep_enough || floor > PROVED) {
                return floor;
            }
            if ceiling <= alpha && (deep_enough || ceiling < -PROVED) {
                return ceiling;
            }
            favourite = found.step;
        }

        let queue = &mut self.queues[ply];
        queue.len = 0;
        any_scored::<TIGERS>(self.evaluation, state, patterns, |step, score| {
            queue.push(step, score, step == favourite);
            false
        });
        self.nodes += queue.len as u64;

        // The way to the trap lies where the tigers have little choice.
        let extension = match queue.len {
            1 if TIGERS && E::CLOSES_IN => PLY,
            2 if TIGERS && E::CLOSES_IN => PLY / 2,
            _ => 0,
        };
        self.path[ply] = state;
        self.passed[slot(state)] += 1;
        let first_alpha = alpha;
        let (mut best, mut best_step) = (lost, favourite);
        for tried in 0.. {
            let Some((step, glance)) = self.queues[ply].pop() else {
                break;
            };
            // A capture counts as half a move, so that exchanges are followed further.
            let full = if step.captures() {
                depth - PLY / 2
            } else {
                depth - PLY + extension
            };
            // The limit lets a deeper iteration reach every move, however poor it looks.
            let reduced = full - reduction::<E>(alpha, glance, tried).min(PLY + depth / 3);
            if reduced <= 0 && glance <= alpha && tried > 0 {
                // The rest look no better, so they would be cut short too.
                best = best.max(glance);
                break;
            }
            let (next, patterns) = (state.after_of::<TIGERS>(step), patterns.after(step, TIGERS));
            let mut reply =
                |depth, beta: i32| -self.search(next, patterns, depth, -beta, -alpha, ply + 1);
            let mut score = INFINITY;
            if tried > 0 {
                score = reply(reduced, alpha + 1);
            }
            if score > alpha && (tried == 0 || reduced < full || score < beta) {
                score = reply(full, beta);
            }
            if self.is_spent() {
                return 0;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_step) = (score, step);
                if score >= beta {
                    break;
                }
            }
        }
        self.passed[slot(state)] -= 1;
        let floor = if best > first_alpha {
            from_here(best, ply)
        } else {
            -INFINITY as i16
        };
        let ceiling = if best < beta {
            from_here(best, ply)
        } else {
            INFINITY as i16
        };
        self.memory.store(
            state,
            Finding {
                floor,
                ceiling,
                depth: depth as i16,
                step: best_step,
            },
        );
        best
    }

    #[inline(always)]
    fn last_move<const TIGERS: bool>(
        &mut self,
        state: State,
        patterns: Patterns,
        beta: i32,
        ply: usize,
    ) -> i32 {
        let (mut best, mut count) = (ply as i32 - WON, 0);
        any_scored::<TIGERS>(self.evaluation, state, patterns, |_, score| {
            count += 1;
            best = best.max(score);
            best >= beta
        });
        self.nodes += count;
        best
    }
}

#[inline(always)]
fn slot(state: State) -> usize {
    state.scatter(SLOTS.ilog2())
}

/// Like [`State::any_step`], with the score after each step for the side that makes it.
#[inline(always)]
fn any_scored<const TIGERS: bool>(
    evaluation: &impl Evaluation,
    state: State,
    patterns: Patterns,
    mut visit: impl FnMut(Step, i32) -> bool,
) -> bool {
    if !TIGERS && state.in_hand() > 0 {
        let scores = evaluation.placements(state, patterns);
        // All are scored by now, so none is left out.
        return points(state.empty())
            .fold(false, |any, to| any | visit(Step::place(to), scores[to]));
    }
    let [quiet, capturing] = state.next_stages();
    let score = evaluation.scorer(quiet);
    if TIGERS {
        state.any_capture(
            #[inline(always)]
            |step| {
                visit(
                    step,
                    -evaluation.scorer(capturing)(
                        state.after_of::<true>(step),
                        patterns.after(step, true),
                    ),
                )
            },
        ) || state.any_tiger_step(
            #[inline(always)]
            |step| {
                visit(
                    step,
                    -score(state.after_of::<true>(step), patterns.after(step, true)),
                )
            },
        )
    } else {
        state.any_step_of::<false>(
            #[inline(always)]
            |step| {
                visit(
                    step,
                    score(state.after_of::<false>(step), patterns.after(step, false)),
                )
            },
        )
    }
}

/// How much less deeply to search a move that scores `glance` at first sight.
#[inline(always)]
fn reduction<E: Evaluation>(alpha: i32, glance: i32, tried: usize) -> i32 {
    if alpha.abs() > PROVED {
        return 0;
    }
    let shortfall = (alpha - glance).clamp(0, 5 * UNIT);
    // Between positions that are all won, a shortfall says less.
    let quarters = if E::CLOSES_IN { 2 } else { 5 };
    shortfall * quarters / 4 + tried as i32 + 2
}

/// A stored proof counts its moves from its own position, not from the root.
fn from_here(score: i32, ply: usize) -> i16 {
    (if score.abs() > PROVED {
        score + score.signum() * ply as i32
    } else {
        score
    }) as i16
}

fn from_root(score: i16, ply: usize) -> i32 {
    let score = i32::from(score);
    if score.abs() > PROVED {
        score - score.signum() * ply as i32
    } else {
        score
    }
}
