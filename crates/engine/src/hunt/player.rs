//! The computer: its levels, its analysis and its hints.

use fastrand::Rng;
use lapilli_rules::{Game, Move};

use super::book::Book;
use super::eval::{ClosingIn, RuleOfThumb, UNIT, WIN_LINE, expectation};
use super::fate::Fate;
use super::memory::Memory;
use super::proof::moves_to_end;
use super::search::{Candidate, PROVED, Search, WON, Wanted};
use super::state::{State, Step};
use super::table::{Table, TableError};
use crate::{Hint, Level, Reason, Value};

/// How a level plays.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub nodes: u64,
    /// For a second search, when the game looks won but the first proves nothing.
    pub closing_nodes: u64,
    /// The most that chance may add to the score of a move.
    pub whim: i32,
    pub uses_table: bool,
}

impl Style {
    pub const EXPERT: Self = Self {
        nodes: 300_000,
        closing_nodes: 8_000_000,
        whim: 1,
        uses_table: true,
    };

    pub fn of(level: Level) -> Self {
        match level {
            Level::Novice => Self {
                nodes: 0,
                closing_nodes: 0,
                whim: 2 * UNIT,
                uses_table: false,
            },
            Level::Normal => Self {
                nodes: 2_000,
                closing_nodes: 0,
                whim: UNIT / 4,
                uses_table: false,
            },
            Level::Expert => Self::EXPERT,
        }
    }
}

/// Plays Aadu Puli Aattam for either side. An answer depends only on the game,
/// the seed or budget, and whether the table is loaded.
///
/// ```
/// use lapilli_engine::{Level, hunt::Player};
/// use lapilli_rules::{Game, GameId, Side};
///
/// let mut game = Game::new(GameId::AaduPuli.into(), Side::First);
/// let choice = Player::new().best(&game, Level::Normal, 7);
/// assert_eq!(choice.map(|mv| game.play(mv)), Some(Ok(())));
/// ```
pub struct Player {
    table: Option<Table>,
    memory: Memory,
    /// The nodes of the last search.
    pub(super) nodes: u64,
}

impl Default for Player {
    fn default() -> Self {
        Self::new()
    }
}

impl Player {
    pub fn new() -> Self {
        Self {
            table: None,
            memory: Memory::new(),
            nodes: 0,
        }
    }

    /// Takes the bytes of `static/tables/aadu-puli.bin`. Without them Expert, analysis
    /// and hints still work, less well. After an error the player is as it was.
    pub fn load_table(&mut self, bytes: &[u8]) -> Result<(), TableError> {
        self.table = Some(Table::decode(bytes)?);
        Ok(())
    }

    /// None once the game is over.
    pub fn best(&mut self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        let state = State::in_play(game)?;
        Some(
            self.choose(game, state.steps(), Style::of(level), seed)?
                .step
                .to_move(),
        )
    }

    /// Every legal move, best first.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Vec<(Move, Value)> {
        let Some(state) = State::in_play(game) else {
            return Vec::new();
        };
        let mut candidates: Vec<_> = state
            .steps()
            .into_iter()
            .map(|step| Candidate {
                step,
                whim: 0,
                score: 0,
            })
            .collect();
        // To a solver no repetition ends the game, so the moves that led here do not count.
        self.rank(
            state,
            &[],
            &mut candidates,
            Style {
                nodes,
                ..Style::EXPERT
            },
            Wanted::All,
        );
        let value = |Candidate { step, score, .. }| {
            let most = if score.abs() > PROVED { 6 } else { 4 };
            let moves = moves_to_end(state.after(step), most).map(|moves| moves + 1);
            match self.book_for(state) {
                _ if score > PROVED || moves.is_some_and(|moves| moves % 2 == 1) => {
                    Value::Win(moves)
                }
                _ if score < -PROVED || moves.is_some() => Value::Loss(moves),
                Some(book) => book.fate_of(state, step).into(),
                None => Value::Score(expectation(score)),
            }
        };
        let mut values: Vec<_> = candidates
            .into_iter()
            .map(|candidate| (candidate.step.to_move(), value(candidate)))
            .collect();
        values.sort_by_key(|&(_, value)| match value {
            Value::Win(moves) => (0, moves.map_or(i32::MAX, i32::from)),
            Value::Loss(moves) => (2, -moves.map_or(i32::MAX, i32::from)),
            _ => (1, 0),
        });
        values
    }

    /// Expert's move, and the plainest thing that is true of it.
    pub fn hint(&mut self, game: &Game, seed: u64) -> Option<Hint> {
        let state = State::in_play(game)?;
        let Candidate { step, score, .. } =
            self.choose(game, state.steps(), Style::EXPERT, seed)?;
        let next = state.after(step);
        let grows = |count: fn(State) -> u32| count(next).count_ones() > count(state).count_ones();
        let known = self.book_for(state).map(|book| book.fate_of(state, step));
        let reason = if score > PROVED {
            Reason::WinsIn(((WON - score + 1) / 2) as u16)
        } else if state.steps().len() == 1 {
            Reason::OnlyMove
        } else if score < -PROVED {
            Reason::LastsLongest
        } else if step.captures() {
            Reason::Captures
        } else if state.tigers_to_move() && next.goats_in_danger() & !state.goats_in_danger() != 0 {
            Reason::Threatens
        } else if !state.tigers_to_move()
            && state.goats_in_danger() != 0
            && next.goats_in_danger() == 0
        {
            Reason::SavesGoat
        } else if !state.tigers_to_move() && grows(State::trapped_tigers) {
            Reason::TrapsTiger
        } else {
            match known {
                Some(Fate::Win) => Reason::KeepsWin,
                Some(Fate::Draw) => Reason::HoldsDraw,
                _ => Reason::LooksBest,
            }
        };
        Some(Hint {
            mv: step.to_move(),
            reason,
        })
    }

    fn book_for(&self, state: State) -> Option<&Book> {
        self.table
            .as_ref()
            .filter(|_| Book::covers(state))
            .map(|table| &table.book)
    }

    /// The best of `steps` in the game's present position.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        mut steps: Vec<Step>,
        mut style: Style,
        seed: u64,
    ) -> Option<Candidate> {
        let state = State::of(game.position());
        if let Some(book) = self.book_for(state).filter(|_| style.uses_table) {
            let best = steps.iter().map(|&step| book.fate_of(state, step)).max();
            steps.retain(|&step| Some(book.fate_of(state, step)) == best);
            // What is left is sound, so there is room for variety.
            style.whim = UNIT / 2;
            style.closing_nodes = 0;
        }
        if steps.len() == 1 {
            (style.nodes, style.closing_nodes) = (0, 0);
        }
        // Callers may keep one seed for a whole game. Draws are 32-bit to agree between wasm and native.
        let mut rng = Rng::with_seed(seed ^ state.bits().rotate_left(game.moves().len() as u32));
        steps.sort_by_cached_key(|_| rng.u32(..));
        let mut candidates: Vec<_> = steps
            .into_iter()
            .map(|step| Candidate {
                step,
                whim: rng.i32(0..=style.whim),
                score: 0,
            })
            .collect();
        self.rank(
            state,
            &stale_positions(&recent_positions(game), 2),
            &mut candidates,
            style,
            Wanted::Best,
        );
        let looks_won = (WIN_LINE..PROVED).contains(&candidates.first()?.score);
        if looks_won && style.closing_nodes > 0 {
            self.close_in(game, &mut candidates, style.closing_nodes);
        }
        candidates.first().copied()
    }

    /// Ranks the moves again, looking for the way to finish.
    fn close_in(&mut self, game: &Game, candidates: &mut [Candidate], nodes: u64) {
        /// The only way to win may lead back through a position, so that is allowed for this many moves.
        const PATIENCE: usize = 20;
        let Some(table) = &self.table else {
            return;
        };
        let root = State::of(game.position());
        let recent = recent_positions(game);
        let stale = stale_positions(&recent, if recent.len() > PATIENCE { 1 } else { 2 });
        let evaluation = ClosingIn::new(&table.weights, root);
        self.nodes += Search::new(&evaluation, &mut self.memory, &stale).rank(
            root,
            candidates,
            nodes,
            Wanted::Best,
        );
    }

    fn rank(
        &mut self,
        root: State,
        stale: &[State],
        candidates: &mut [Candidate],
        style: Style,
        wanted: Wanted,
    ) {
        self.nodes = match self.table.as_ref().filter(|_| style.uses_table) {
            Some(table) => Search::new(&table.weights, &mut self.memory, stale).rank(
                root,
                candidates,
                style.nodes,
                wanted,
            ),
            None => Search::new(&RuleOfThumb, &mut self.memory, stale).rank(
                root,
                candidates,
                style.nodes,
                wanted,
            ),
        };
    }
}

/// The positions since the last placement or capture, sorted.
fn recent_positions(game: &Game) -> Vec<State> {
    const RECENT: usize = 300;
    let now = State::of(game.position());
    let earlier = game.positions().iter().rev().take(RECENT).map(State::of);
    let mut states: Vec<_> = earlier
        .take_while(|state| state.in_hand() == 0 && state.captured() == now.captured())
        .collect();
    states.sort_unstable();
    states
}

/// Those that have stood so many times. After two, a third lets either side claim a draw.
fn stale_positions(recent: &[State], times: usize) -> Vec<State> {
    recent
        .chunk_by(State::eq)
        .filter(|same| same.len() >= times)
        .map(|same| same[0])
        .collect()
}
