//! What the page asks the worker, and what it is told.
//!
//! A request is text in the form of a link, which the page can write already. A reply is a short
//! list of numbers. Page and worker are always of one build, so neither form is versioned.

use lapilli_rules::{Game, Link, Move};

use crate::{Hint, Level, Reason, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// The computer's move.
    Best {
        level: Level,
        seed: u32,
    },
    Hint {
        seed: u32,
    },
    /// The value of every legal move.
    Values,
    /// The same from a shorter search, for going through a whole game.
    Glance,
    /// How a game of Brainvita stands.
    Outlook,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub answer: Answer,
    /// The game's table could not be loaded, and the answer was found without it.
    pub table_missing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    Move(Move),
    Hint(Hint),
    /// Best first. A pass counts in a distance here, so that half of it, rounded up, is always the
    /// number of moves that the winner makes.
    Values(Vec<(Move, Value)>),
    Outlook {
        /// The best result still possible.
        marbles: u8,
        /// The number of moves after which one marble was last within reach.
        last_perfect: usize,
    },
}

/// What the worker posts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// It has loaded, and takes a request.
    Ready,
    /// It has begun a search that may take longer than starting a new worker would.
    Searching,
    /// It has finished a request, with `None` if that had no answer.
    Done(Option<Reply>),
}

/// Writes a request.
pub fn request(game: &Game, question: Question) -> String {
    let (kind, seed) = match question {
        Question::Best { level, seed } => (level.slug(), seed),
        Question::Hint { seed } => ("hint", seed),
        Question::Values => ("values", 0),
        Question::Glance => ("glance", 0),
        Question::Outlook => ("outlook", 0),
    };
    let (seed, query) = (seed.to_string(), Link::query(game));
    [
        game.id().slug(),
        "?ask=",
        kind,
        "&seed=",
        &seed,
        "&",
        &query,
    ]
    .concat()
}

/// Reads a request, replaying its game by the rules.
pub fn read_request(text: &str) -> Option<(Game, Question)> {
    let link = Link::parse(text);
    let seed = link.get("seed")?.parse().ok()?;
    let question = match link.get("ask")? {
        "hint" => Question::Hint { seed },
        "values" => Question::Values,
        "glance" => Question::Glance,
        "outlook" => Question::Outlook,
        level => Question::Best {
            level: level.parse().ok()?,
            seed,
        },
    };
    Some((link.game(link.path().parse().ok()?).ok()?, question))
}

const READY: i32 = 0;
const SEARCHING: i32 = 1;
const NO_ANSWER: i32 = 2;
const MOVE: i32 = 3;
const HINT: i32 = 4;
const VALUES: i32 = 5;
const OUTLOOK: i32 = 6;

/// Stands for a placement's missing origin, and for an unknown distance.
const NONE: i32 = -1;

impl Notice {
    pub fn write(&self) -> Vec<i32> {
        let reply = match self {
            Notice::Ready => return vec![READY],
            Notice::Searching => return vec![SEARCHING],
            Notice::Done(None) => return vec![NO_ANSWER],
            Notice::Done(Some(reply)) => reply,
        };
        let (kind, body) = match &reply.answer {
            Answer::Move(mv) => (MOVE, write_move(*mv).to_vec()),
            Answer::Hint(hint) => (
                HINT,
                [write_move(hint.mv), write_reason(hint.reason)].concat(),
            ),
            Answer::Values(values) => {
                let pairs = values
                    .iter()
                    .flat_map(|&(mv, value)| [write_move(mv), write_value(value)]);
                (VALUES, pairs.flatten().collect())
            }
            Answer::Outlook {
                marbles,
                last_perfect,
            } => (OUTLOOK, vec![i32::from(*marbles), *last_perfect as i32]),
        };
        [vec![kind, i32::from(reply.table_missing)], body].concat()
    }

    /// Anything unreadable is a request finished with no answer.
    pub fn read(numbers: &[i32]) -> Notice {
        match numbers {
            [READY] => Notice::Ready,
            [SEARCHING] => Notice::Searching,
            [kind, missing, body @ ..] => {
                Notice::Done(read_answer(*kind, body).map(|answer| Reply {
                    answer,
                    table_missing: *missing != 0,
                }))
            }
            _ => Notice::Done(None),
        }
    }
}

fn read_answer(kind: i32, body: &[i32]) -> Option<Answer> {
    Some(match (kind, body) {
        (MOVE, &[from, to]) => Answer::Move(read_move(from, to)?),
        (HINT, &[from, to, kind, count]) => Answer::Hint(Hint {
            mv: read_move(from, to)?,
            reason: read_reason(kind, count)?,
        }),
        (VALUES, _) => {
            let mut values = Vec::new();
            for &[from, to, kind, count] in body.as_chunks().0 {
                values.push((read_move(from, to)?, read_value(kind, count)?));
            }
            Answer::Values(values)
        }
        (OUTLOOK, &[marbles, moves]) => Answer::Outlook {
            marbles: marbles as u8,
            last_perfect: moves as usize,
        },
        _ => return None,
    })
}

fn write_move(mv: Move) -> [i32; 2] {
    [
        mv.from().map_or(NONE, |from| from.index() as i32),
        mv.to().index() as i32,
    ]
}

fn read_move(from: i32, to: i32) -> Option<Move> {
    let point = |index: i32| lapilli_rules::Point::each(1u64.checked_shl(index as u32)?).next();
    let to = point(to)?;
    Some(point(from).map_or(Move::Place(to), |from| Move::Go { from, to }))
}

fn write_value(value: Value) -> [i32; 2] {
    match value {
        Value::Win(moves) => [0, moves.map_or(NONE, i32::from)],
        Value::Draw => [1, 0],
        Value::Loss(moves) => [2, moves.map_or(NONE, i32::from)],
        Value::Score(score) => [3, score.into()],
        Value::Left { marbles, centre } => [4 + i32::from(centre), marbles.into()],
    }
}

fn read_value(kind: i32, count: i32) -> Option<Value> {
    Some(match kind {
        0 => Value::Win(count.try_into().ok()),
        1 => Value::Draw,
        2 => Value::Loss(count.try_into().ok()),
        3 => Value::Score(count as i16),
        4 | 5 => Value::Left {
            marbles: count as u8,
            centre: kind == 5,
        },
        _ => return None,
    })
}

fn write_reason(reason: Reason) -> [i32; 2] {
    match reason {
        Reason::WinsIn(moves) => [0, moves.into()],
        Reason::Leaves { marbles, centre } => [1 + i32::from(centre), marbles.into()],
        Reason::KeepsWin => [3, 0],
        Reason::StopsLine => [4, 0],
        Reason::OnlyMove => [5, 0],
        Reason::HoldsDraw => [6, 0],
        Reason::LastsLongest => [7, 0],
        Reason::Captures => [8, 0],
        Reason::SavesGoat => [9, 0],
        Reason::TrapsTiger => [10, 0],
        Reason::Threatens => [11, 0],
        Reason::LooksBest => [12, 0],
    }
}

fn read_reason(kind: i32, count: i32) -> Option<Reason> {
    Some(match kind {
        0 => Reason::WinsIn(count as u16),
        1 | 2 => Reason::Leaves {
            marbles: count as u8,
            centre: kind == 2,
        },
        3 => Reason::KeepsWin,
        4 => Reason::StopsLine,
        5 => Reason::OnlyMove,
        6 => Reason::HoldsDraw,
        7 => Reason::LastsLongest,
        8 => Reason::Captures,
        9 => Reason::SavesGoat,
        10 => Reason::TrapsTiger,
        11 => Reason::Threatens,
        12 => Reason::LooksBest,
        _ => return None,
    })
}
