use crate::Game;

/// A game and its players' names. Reading one replays it, so it is always legal.
///
/// ```
/// use lapilli_rules::Record;
///
/// let record: Record = "Game: Achi\nFirst: red\nMoves: 1. c n 2. ne".parse()?;
/// assert_eq!(record.to_string(), "Format: 1\nGame: achi\nFirst: red\nMoves: c n ne\n");
/// # Ok::<(), lapilli_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// By [`Side::index`](crate::Side::index); empty where a player has none.
    pub names: [String; 2],
}

impl Record {
    /// The longest file that is read.
    pub const MOST_BYTES: usize = 1 << 20;
    /// The longest game that is read.
    pub const MOST_MOVES: usize = 10_000;

    pub fn new(game: Game, names: [String; 2]) -> Record {
        Record { game, names }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record::new(game, Default::default())
    }
}
