//! Checks of the solver for any position, shared by the tests and the benchmark.

use std::collections::HashMap;

use fastrand::Rng;
use lapilli_engine::{Engine, Hint, Reason, Value, dice};
use lapilli_rules::{Game, GameId, Outcome, Point, Rules, Side};

pub const BOARDS: [GameId; 3] = [
    GameId::Brainvita,
    GameId::FrenchSolitaire,
    GameId::TriangleSolitaire,
];

/// Tries every jump from every position, with no bound and none of the solver's code.
pub struct PlainSearch {
    rules: Rules,
    /// The marbles left, or 0 for one on the goal.
    results: HashMap<u64, u8>,
}

impl PlainSearch {
    pub fn new(rules: Rules) -> PlainSearch {
        PlainSearch {
            rules,
            results: HashMap::new(),
        }
    }

    /// Whether the engine's result, hint and value of every move are all proved and right.
    pub fn agrees_with(&mut self, engine: &mut Engine, game: &Game) -> bool {
        let best = self.value(game.position().occupied());
        let mut after = |mv| self.value(game.rules().after(game.position(), mv).occupied());
        let (values, hint) = (engine.analyse(game), engine.hint(game, 0));
        engine.prospect(game) == Some(best)
            && hint.is_none_or(|hint| after(hint.mv) == best)
            && hint.is_some() == game.outcome().is_none()
            && values.len() == game.legal_moves().len()
            && values.iter().all(|&(mv, value)| value == after(mv))
            && values.is_sorted_by_key(|(_, value)| -value.rank())
    }

    fn value(&mut self, marbles: u64) -> Value {
        let result = self.result(marbles);
        Value::Left {
            marbles: result.max(1),
            centre: result == 0,
        }
    }

    fn result(&mut self, marbles: u64) -> u8 {
        if Some(marbles) == self.rules.goal().map(Point::bit) {
            return 0;
        } else if let Some(&result) = self.results.get(&marbles) {
            return result;
        }
        let mut best = marbles.count_ones() as u8;
        for from in Point::each(marbles) {
            for &(over, to) in self.rules.board().jumps(from) {
                if marbles & over.bit() != 0 && marbles & to.bit() == 0 {
                    best = best.min(self.result(marbles ^ from.bit() ^ over.bit() ^ to.bit()));
                }
            }
        }
        self.results.insert(marbles, best);
        best
    }
}

/// A game from these marbles; `None` if the board is full or bare.
pub fn set_up(id: GameId, marbles: u64) -> Option<Game> {
    let rules = Rules::from(id);
    let rules = rules.with_empty(rules.board().all() ^ marbles).ok()?;
    Some(Game::new(rules, Side::First))
}

/// From 1 to `most` marbles, each number as likely as another, in holes drawn by lot.
pub fn random_game(id: GameId, most: u32, dice: &mut Rng) -> Game {
    let mut holes: Vec<Point> = Rules::from(id).board().points().collect();
    dice::shuffle(&mut holes, dice);
    let count = dice.u32(1..=most.min(holes.len() as u32 - 1));
    let marbles = holes[..count as usize].iter().map(|hole| hole.bit()).sum();
    set_up(id, marbles).expect("there is a marble and an empty hole")
}

/// The same start with each finishing hole that its class allows.
pub fn with_each_finish(game: &Game) -> Vec<Game> {
    let finishes = Point::each(game.rules().finishes());
    let rules = finishes.filter_map(|hole| game.rules().with_finish(hole).ok());
    rules.map(|rules| Game::new(rules, Side::First)).collect()
}

/// Plays hints to the end. Gives the result, unless a hint fell short of an earlier promise.
pub fn follow_hints(mut game: Game, mut hint: impl FnMut(&Game) -> Option<Hint>) -> Option<Value> {
    let mut promised = i32::MIN;
    while let Some(Hint { mv, reason }) = hint(&game) {
        let promise = match reason {
            Reason::Leaves { marbles, centre } => Value::Left { marbles, centre },
            Reason::LeavesAtMost { marbles } => Value::Left {
                marbles,
                centre: false,
            },
            _ => return None,
        };
        promised = Some(promise.rank()).filter(|&rank| rank >= promised)?;
        game.play(mv).ok()?;
    }
    let Outcome::Left { marbles, centre } = game.outcome()? else {
        return None;
    };
    Some(Value::Left { marbles, centre }).filter(|end| end.rank() >= promised)
}
