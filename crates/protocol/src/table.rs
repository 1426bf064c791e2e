use lapilli_cassino::{Public, View};
use lapilli_rules::{Ending, Game, GameId, Rules};
use serde::{Deserialize, Serialize};

use crate::MemberId;

/// A table as one token sees it, whether from a seat or watching.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: String,
    /// Rises with every change, take-backs included.
    pub version: u64,
    /// Counts the games at this table from 1.
    pub round: u32,
    /// The games of a tournament's pairing; none where players may go on for ever.
    pub rounds: Option<u32>,
    pub game: String,
    pub rules: Vec<String>,
    /// The side that started a board game.
    pub first: Option<String>,
    /// In Cassino, those of all its hands.
    pub moves: Vec<String>,
    pub move_limit: Option<u32>,
    /// In Cassino they are in the order of play, and move round by one for each new game.
    pub seats: Vec<Seat>,
    /// Outside a room, the seat of whoever laid the table.
    pub host: Option<usize>,
    /// The seat to move; none until all have joined, between hands, and once the game is over.
    pub turn: Option<usize>,
    pub offer: Option<Offer>,
    pub result: Option<Verdict>,
    pub invitation: Option<Invitation>,
    pub clock: Option<Clock>,
    /// Cassino's, once all have joined.
    pub cards: Option<Cards>,
}

impl Table {
    /// A board game, replayed. An ending that its rules lack, such as a tournament's draw in Rota, is in `result` alone.
    pub fn board_game(&self) -> Option<Game> {
        let id: GameId = self.game.parse().ok()?;
        let with = |rules: Rules, name: &String| rules.with(name.parse().ok()?).ok();
        let rules = self.rules.iter().try_fold(Rules::from(id), with)?;
        let mut game = Game::new(rules, id.parse_side(self.first.as_ref()?).ok()?);
        for name in &self.moves {
            game.play(game.board().parse_move(name).ok()?).ok()?;
        }
        let loser = |result: &Verdict| {
            let winner = self.seats.get(*result.winners.first()?)?;
            Some(!id.parse_side(&winner.side).ok()?)
        };
        let ending = self.result.as_ref().and_then(|result| match result.by {
            Cause::Resignation => loser(result).map(Ending::Resigned),
            Cause::Time => loser(result).map(Ending::OutOfTime),
            Cause::Agreement => Some(Ending::Agreement),
            Cause::Repetition => Some(Ending::Repetition),
            Cause::MoveLimit => Some(Ending::MoveLimit),
            Cause::Play => None,
        });
        if let Some(ending) = ending {
            let _ = game.end(ending);
        }
        Some(game)
    }

    /// The seat whose clock is running, whether or not its player is connected.
    pub fn running_clock(&self) -> Option<usize> {
        let held = &self.clock.as_ref()?.held;
        self.turn.filter(|seat| !held.contains(seat))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Empty while a room's seat is open.
    pub name: String,
    /// The side that it plays in the current game, such as `red`; in Cassino its number, from `1`.
    pub side: String,
    pub joined: bool,
    /// Whether the receiver holds it.
    pub yours: bool,
    /// At this table: 2 for each win and 1 for each draw, the current game included once it is over.
    pub score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<MemberId>,
    /// Whether it has asked for the next hand, or for a pairing's second game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ready: bool,
    /// Whether its player has got up, so that there can be no rematch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// Whether the computer is standing in for its player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub computer: bool,
}

/// The ways into an empty seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub seat: usize,
    /// None once it has expired, or while too many codes are waiting.
    pub code: Option<String>,
    pub code_seconds: u64,
    /// None once it has expired.
    pub secret: Option<String>,
    pub secret_seconds: u64,
}

/// What takes every player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    TakeBack,
    Rematch,
}

/// A proposal that waits for the other players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    pub by: usize,
    /// The other seats that have accepted, where more than two play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub agreed: Vec<usize>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The seats that won; none in a draw.
    pub winners: Vec<usize>,
    pub by: Cause,
    /// The seat that resigned or ran out of time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loser: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The moves themselves end it.
    Play,
    /// Also when a player is removed or withdrawn.
    Resignation,
    Agreement,
    Repetition,
    MoveLimit,
    Time,
}

/// The time left as the message was sent. Only the server says when it has run out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// By seat.
    pub milliseconds: Vec<u64>,
    /// The seats whose players have yet to see the board, and are charged nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<usize>,
}

/// What the receiver may see of a game of Cassino.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    /// Counts from 1.
    pub hand: u32,
    pub sight: Sight,
    /// The whole game as a record file, once its last hand is counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    Seat(View),
    Watcher(Public),
}

impl Sight {
    pub fn public(&self) -> &Public {
        match self {
            Sight::Seat(view) => view.public(),
            Sight::Watcher(public) => public,
        }
    }
}

/// A table's next state within one game. The fields from `turn` on replace the table's; one left out is null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableChange {
    pub id: String,
    pub version: u64,
    /// How many of the moves known so far still stand.
    pub kept: usize,
    /// The moves that follow those.
    pub moves: Vec<String>,
    /// If they have changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<Seat>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Invitation>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
}
