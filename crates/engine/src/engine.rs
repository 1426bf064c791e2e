//! One door to the three families' solvers.

use std::error::Error;

use lapilli_rules::{Family, Game, GameId, Move, Rules};

use crate::{
    Hint, Level, Value,
    align::Solution,
    messages::{Answer, Question},
};

/// The computer player and analyst for every game. Each solver is made when first needed, then kept.
///
/// An answer depends only on the game, the seed and the tables loaded.
#[derive(Default)]
pub struct Engine {
    solutions: Vec<Solution>,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The file under `static/tables/` that makes the computer stronger or quicker at a game.
    pub fn table_name(id: GameId) -> Option<&'static str> {
        match id.family() {
            Family::Align => None,
            Family::Hunt => Some("aadu-puli.bin"),
            Family::Pegs => Some("brainvita.bin"),
        }
    }

    /// Takes the bytes of that file. A damaged one changes nothing.
    pub fn load_table(
        &mut self,
        id: GameId,
        _bytes: &[u8],
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        Err(format!("{id} has no table").into())
    }

    /// The move that a level makes; `None` once the game is over.
    pub fn best(&mut self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        self.solution(game.rules())?
            .best(game, level, seed_for_move(game, seed))
    }

    /// A best move and why; `None` once the game is over.
    pub fn hint(&mut self, game: &Game, seed: u64) -> Option<Hint> {
        self.solution(game.rules())?
            .hint(game, seed_for_move(game, seed))
    }

    /// Every legal move with its value, best first.
    pub fn analyse(&mut self, game: &Game) -> Vec<(Move, Value)> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        self.solution(game.rules())
            .map_or_else(Vec::new, |solution| solution.analyse(game.position()))
    }

    /// What the worker tells the page; `None` if the question does not fit the game as it stands.
    pub fn answer(&mut self, game: &Game, question: Question) -> Option<Answer> {
        Some(match question {
            Question::Best { level, seed } => Answer::Move(self.best(game, level, seed.into())?),
            Question::Hint { seed } => Answer::Hint(self.hint(game, seed.into())?),
            Question::Values | Question::Glance => {
                let values = self.analyse(game);
                Answer::Values(self.counting_passes(game, values))
            }
            Question::Outlook => return None,
        })
    }

    /// Restates distances as [`Answer::Values`] promises them.
    fn counting_passes(
        &mut self,
        game: &Game,
        mut values: Vec<(Move, Value)>,
    ) -> Vec<(Move, Value)> {
        if let Some(solution) = self.solution(game.rules()) {
            for (mv, value) in &mut values {
                let turns = 2 * solution.winners_moves(game.position(), *mv);
                match value {
                    Value::Win(moves) => *moves = Some(turns - 1),
                    Value::Loss(moves) => *moves = Some(turns),
                    _ => {}
                }
            }
        }
        values
    }

    fn solution(&mut self, rules: Rules) -> Option<&Solution> {
        if !self
            .solutions
            .iter()
            .any(|solution| solution.rules() == rules)
        {
            self.solutions.push(Solution::new(rules)?);
        }
        self.solutions
            .iter()
            .find(|solution| solution.rules() == rules)
    }
}

/// One seed kept for a whole game must not give the same throw of the dice at every move.
fn seed_for_move(game: &Game, seed: u64) -> u64 {
    fastrand::Rng::with_seed(seed ^ (game.moves().len() as u64) << 32).u64(..)
}
