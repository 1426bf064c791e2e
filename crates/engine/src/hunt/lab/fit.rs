//! Makes the page's table from the solved game.
//!
//! Games supply positions, the tables label them, and the weights are fitted to the
//! labels by ordinal logistic regression. Each round's games follow the weights so
//! far, so the fit meets the positions that its own mistakes lead to.

use fastrand::Rng;

use super::is_held_out;
use crate::hunt::book::{BOOK_MOVES, Book};
use crate::hunt::eval::{Patterns, UNIT, WEIGHTS, WIN_LINE, page_start};
use crate::hunt::fate::Fate;
use crate::hunt::state::State;
use crate::hunt::table::Table;
use crate::hunt::truth::{Tables, TablesError};

const ROUNDS: usize = 30;
const GAMES_A_ROUND: usize = 28_000;
const MOVES_A_GAME: usize = 60;
const FINAL_PASSES: usize = 3;
const LEARNING_RATE: f32 = 0.05;
/// A position that pulls on the weights less than this is nearly always dropped.
const FAINT_PULL: f32 = 0.02;

/// The bytes of `static/tables/aadu-puli.bin`. `report` is told the steps done, and of how many.
pub fn fit(tables: &Tables, mut report: impl FnMut(usize, usize)) -> Result<Vec<u8>, TablesError> {
    let book = Book::encode(decided_openings(tables)?.into_iter());
    let mut fit = Fit::new(tables);
    for round in 0..ROUNDS {
        report(round, ROUNDS + FINAL_PASSES);
        fit.play_and_learn(GAMES_A_ROUND)?;
    }
    for pass in 0..FINAL_PASSES {
        report(ROUNDS + pass, ROUNDS + FINAL_PASSES);
        fit.learn(0, |done| {
            LEARNING_RATE * (1.0 - (pass as f32 + done) / FINAL_PASSES as f32)
        });
    }
    Ok(Table::encode(
        fit.weights
            .iter()
            .map(|weight| (weight * UNIT as f32).round() as i8),
        book,
    ))
}

fn decided_openings(tables: &Tables) -> Result<Vec<(State, Fate)>, TablesError> {
    let mut decided = Vec::new();
    let mut layer = vec![State::START];
    for _ in 0..BOOK_MOVES {
        layer = super::next_layer(&super::next_layer(&layer));
        for &state in &layer {
            decided
                .extend(Some((state, tables.fate(state)?)).filter(|&(_, fate)| fate != Fate::Draw));
        }
    }
    Ok(decided)
}

/// Which way, and how hard, a position's fate for the goats pulls its score.
fn pull(score: f32, fate: Fate) -> f32 {
    const LINE: f32 = (WIN_LINE / UNIT) as f32;
    let chance = |odds: f32| 1.0 / (1.0 + (-odds).exp());
    match fate {
        Fate::Loss => -chance(score + LINE),
        Fate::Draw => chance(-LINE - score) - chance(score - LINE),
        Fate::Win => chance(LINE - score),
    }
}

fn places(state: State, patterns: Patterns) -> [usize; 13] {
    patterns
        .places(state.stage())
        .map(|place| page_start(state.stage()) + usize::from(place))
}

struct Fit<'a> {
    tables: &'a Tables,
    weights: Vec<f32>,
    /// Positions, and their fate for the goats.
    samples: Vec<(State, Fate)>,
    rng: Rng,
}

/// A move in a game of the fit.
#[derive(Clone, Copy)]
struct Choice {
    next: State,
    score: f32,
    appeal: f32,
}

impl<'a> Fit<'a> {
    fn new(tables: &'a Tables) -> Self {
        Self {
            tables,
            weights: vec![0.0; WEIGHTS],
            samples: Vec::new(),
            rng: Rng::with_seed(1),
        }
    }

    fn score(&self, places: &[usize]) -> f32 {
        places.iter().map(|&place| self.weights[place]).sum()
    }

    fn play_and_learn(&mut self, games: usize) -> Result<(), TablesError> {
        let known = self.samples.len();
        for _ in 0..games {
            self.play_a_game()?;
        }
        self.learn(known, |_| LEARNING_RATE);
        Ok(())
    }

    /// One pass of gradient descent over the samples from `first` on.
    fn learn(&mut self, first: usize, rate: impl Fn(f32) -> f32) {
        const LIMIT: f32 = i8::MAX as f32 / UNIT as f32;
        self.rng.shuffle(&mut self.samples[first..]);
        let samples = &self.samples[first..];
        for (index, &(state, fate)) in samples.iter().enumerate() {
            let places = places(state, Patterns::of(state));
            let nudge = pull(self.score(&places), fate) * rate(index as f32 / samples.len() as f32);
            for place in places {
                self.weights[place] = (self.weights[place] + nudge).clamp(-LIMIT, LIMIT);
            }
        }
    }

    fn play_a_game(&mut self) -> Result<(), TablesError> {
        // For each side: how often it moves at random, and how much it blurs its scores otherwise.
        let slips = [[0.0, 0.03, 0.2], [0.03, 0.2, 0.6]].map(|rates| rates[self.rng.usize(..3)]);
        let blurs = [(); 2].map(|()| [2.0, 5.0, 12.0][self.rng.usize(..3)]);
        // Sides that keep the value reach the long wins and the narrow draws, which are the hard cases.
        let guided = self.rng.u8(..4) > 0;
        let (mut state, mut fate) = (State::START, Fate::Draw);
        let mut choices = Vec::new();
        for _ in 0..MOVES_A_GAME {
            let side = usize::from(state.tigers_to_move());
            let slipping = self.rng.f32() < slips[side];
            self.list_choices(
                state,
                if slipping { 1000.0 } else { blurs[side] },
                &mut choices,
            );
            let mut rest = choices.iter();
            let Some(&(mut choice)) = rest.next() else {
                break;
            };
            let mut next_fate = self.label(choice)?;
            while guided
                && !slipping
                && next_fate != fate
                && let Some(&other) = rest.next()
            {
                (choice, next_fate) = (other, self.label(other)?);
            }
            if let Some(&other) = self.rng.choice(rest) {
                self.label(other)?;
            }
            (state, fate) = (choice.next, next_fate);
            if state.is_eaten() {
                break;
            }
        }
        Ok(())
    }

    /// The moves, the most appealing first.
    fn list_choices(&mut self, state: State, blur: f32, choices: &mut Vec<Choice>) {
        let (patterns, tigers) = (Patterns::of(state), state.tigers_to_move());
        choices.clear();
        let mut steps = state.steps();
        // The table must not depend on the order in which the generator finds moves.
        if tigers {
            steps.sort_by_key(|step| (!step.captures(), step.from(), step.prey(), step.to()));
        } else {
            steps.sort_by_key(|step| (step.to(), step.from()));
        }
        for step in steps {
            let next = state.after(step);
            let score = self.score(&places(next, patterns.after(step, tigers)));
            let appeal = if tigers { -score } else { score } + self.rng.f32() * blur;
            choices.push(Choice {
                next,
                score,
                appeal,
            });
        }
        choices.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    }

    /// Looks up the fate of a move for the goats, and keeps it as a sample if it may teach something.
    fn label(&mut self, Choice { next, score, .. }: Choice) -> Result<Fate, TablesError> {
        let fate = self.tables.fate(next)?;
        let fate = if next.tigers_to_move() { -fate } else { fate };
        let teaches = pull(score, fate).abs() > FAINT_PULL || self.rng.u8(..8) == 0;
        if teaches && !next.is_eaten() && !is_held_out(next) {
            self.samples.push((next, fate));
        }
        Ok(fate)
    }
}
