//! The game on a table, of whichever kind.

use lapilli_cassino as cassino;
use lapilli_protocol::{Reason, Refusal};
use lapilli_rules::{Game, GameId, Record, Rules, Side};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::secret;

#[derive(Clone)]
pub enum Play {
    Board(Game),
    Cards(Box<cassino::Game>),
}

fn bad_game(why: impl ToString) -> Refusal {
    Refusal::new(Reason::BadGame, why.to_string())
}

fn illegal(why: impl ToString) -> Refusal {
    Refusal::new(Reason::IllegalMove, why.to_string())
}

impl Play {
    /// A new game from its names. `starter` counts where a lot decides who starts.
    pub fn new(
        game: &str,
        house_rules: &[String],
        players: usize,
        starter: Side,
    ) -> Result<Self, Refusal> {
        if game == cassino::Rules::SLUG {
            let mut rules = cassino::Rules::new(players).map_err(bad_game)?;
            for name in house_rules {
                rules = rules.with(name.parse().map_err(bad_game)?);
            }
            return Ok(Self::dealt(rules));
        }
        match players {
            2 => Self::board(game, house_rules, starter),
            _ => Err(bad_game("a board game has two seats")),
        }
    }

    pub fn board(game: &str, house_rules: &[String], starter: Side) -> Result<Self, Refusal> {
        let id: GameId = game.parse().map_err(bad_game)?;
        if id.sides().len() != 2 {
            return Err(bad_game(format!("{id} is not a game for two")));
        }
        let rules = house_rules
            .iter()
            .try_fold(Rules::from(id), |rules, name| {
                rules
                    .with(name.parse().map_err(bad_game)?)
                    .map_err(bad_game)
            })?;
        Ok(Self::Board(Game::new(rules, starter)))
    }

    fn dealt(rules: cassino::Rules) -> Self {
        Self::Cards(Box::new(cassino::Game::new(rules, secret::pack())))
    }

    /// The same game from the start.
    pub fn again(&self) -> Self {
        match self {
            Self::Board(game) => Self::Board(Game::new(game.rules(), game.starter())),
            Self::Cards(game) => Self::dealt(game.rules()),
        }
    }

    pub fn slug(&self) -> &'static str {
        match self {
            Self::Board(game) => game.id().slug(),
            Self::Cards(_) => cassino::Rules::SLUG,
        }
    }

    pub fn house_rules(&self) -> Vec<String> {
        match self {
            Self::Board(game) => {
                let rules = game.rules().house_rules();
                rules.map(|rule| rule.slug().into()).collect()
            }
            Self::Cards(game) => {
                let rules = game.rules().house_rules();
                rules.map(|rule| rule.slug().into()).collect()
            }
        }
    }

    pub fn players(&self) -> usize {
        match self {
            Self::Board(game) => game.id().sides().len(),
            Self::Cards(game) => game.rules().players(),
        }
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::Board(game) => game.moves().len(),
            Self::Cards(game) => game.hands().map(|hand| hand.moves.len()).sum(),
        }
    }

    /// The names of the moves after the first `kept`.
    pub fn moves_after(&self, kept: usize) -> Vec<String> {
        match self {
            Self::Board(game) => {
                let moves = game.moves().iter().skip(kept);
                moves.map(|&made| game.board().move_name(made)).collect()
            }
            Self::Cards(game) => {
                let moves = game.hands().flat_map(|hand| &hand.moves).skip(kept);
                moves.map(ToString::to_string).collect()
            }
        }
    }

    /// How many moves from the start this shares with an earlier state of the same game.
    pub fn moves_kept_from(&self, earlier: &Self) -> usize {
        match (self, earlier) {
            (Self::Board(game), Self::Board(earlier)) => {
                let pairs = game.moves().iter().zip(earlier.moves());
                pairs.take_while(|(now, then)| now == then).count()
            }
            // No card is ever taken back.
            _ => self.move_count().min(earlier.move_count()),
        }
    }

    pub fn make(&mut self, name: &str) -> Result<(), Refusal> {
        if self.move_count() >= Record::MOST_MOVES {
            return Err(Refusal::new(
                Reason::GameTooLong,
                "a record holds no more moves: resign or agree a draw",
            ));
        }
        match self {
            Self::Board(game) => {
                let wanted = game.board().parse_move(name).map_err(illegal)?;
                game.play(wanted).map_err(illegal)
            }
            Self::Cards(game) => game.play(name.parse().map_err(illegal)?).map_err(illegal),
        }
    }

    /// Every hidden card is in it.
    pub fn record(&self) -> String {
        match self {
            Self::Board(game) => Record::from(game.clone()).to_string(),
            Self::Cards(game) => cassino::Record::from(cassino::Game::clone(game)).to_string(),
        }
    }
}

/// Once the game is over: the seats that won, or none in a draw.
pub fn card_winners(game: &cassino::Game) -> Option<Vec<usize>> {
    let outcome = game.position().public().outcome()?;
    Some(card_seats(game, |side| {
        outcome == cassino::Outcome::Win(side)
    }))
}

/// The seats that win when one gives up: the other side, or of two others whichever leads.
pub fn card_winners_without(game: &cassino::Game, loser: usize) -> Vec<usize> {
    let (rules, public) = (game.rules(), game.position().public());
    let lost = rules.seats().nth(loser).map(|seat| rules.side_of(seat));
    let others = rules.sides().filter(|&side| Some(side) != lost);
    let best = others.map(|side| public.score(side)).max();
    card_seats(game, |side| {
        Some(side) != lost && Some(public.score(side)) == best
    })
}

fn card_seats(game: &cassino::Game, wanted: impl Fn(cassino::Side) -> bool) -> Vec<usize> {
    let rules = game.rules();
    let seats = rules.seats().filter(|&seat| wanted(rules.side_of(seat)));
    seats.map(cassino::Seat::index).collect()
}

/// A game is stored as its record, and replayed through the rules each time that it is read.
impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.record())
    }
}

impl<'de> Deserialize<'de> for Play {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let game = text.lines().find_map(|line| line.strip_prefix("Game: "));
        if game == Some(cassino::Rules::SLUG) {
            let record: cassino::Record = text.parse().map_err(D::Error::custom)?;
            Ok(Self::Cards(Box::new(record.game)))
        } else {
            let record: Record = text.parse().map_err(D::Error::custom)?;
            Ok(Self::Board(record.game))
        }
    }
}
