//! Reads gestures as moves. Every page with a board shares it.

use lapilli_rules::{Game, IllegalMove, Move, Point};

/// What a player did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap(Point),
    /// The start of a drag.
    Lift(Point),
    Drop {
        from: Point,
        to: Point,
    },
    /// Escape, or a drag that came to nothing.
    Release,
}

/// Why a gesture did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// The piece has nowhere to go.
    Stuck,
    /// An empty point, with no piece picked up.
    PickFirst,
    NotYourTurn,
}

/// The piece that a player holds, and why their last gesture was refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub selected: Option<Point>,
    /// Whether that piece has just jumped, and stays in hand to jump again.
    pub is_kept: bool,
    pub refusal: Option<Refusal>,
}

impl Hand {
    /// The legal move that a gesture completes, if it completes one.
    pub fn apply(&mut self, game: &Game, gesture: Gesture) -> Option<Move> {
        let outcome = self.read(game, gesture);
        self.refusal = outcome.err();
        self.is_kept &= outcome.is_err();
        let mv = outcome.ok().flatten()?;
        self.selected = None;
        Some(mv)
    }

    /// The hand after a move: empty, unless a marble can jump again.
    pub fn after_move(game: &Game) -> Hand {
        let jumps_on = |&hole: &Point| {
            game.id().sides().len() == 1 && game.rules().reach(game.position(), hole) != 0
        };
        let selected = game.moves().last().map(|mv| mv.to()).filter(jumps_on);
        Hand {
            selected,
            is_kept: selected.is_some(),
            refusal: None,
        }
    }

    /// For a gesture made while another player, or the computer, is to move.
    pub fn out_of_turn(gesture: Gesture) -> Hand {
        Hand {
            refusal: (gesture != Gesture::Release).then_some(Refusal::NotYourTurn),
            ..Hand::default()
        }
    }

    fn read(&mut self, game: &Game, gesture: Gesture) -> Result<Option<Move>, Refusal> {
        let position = game.position();
        let attempt = |mv| game.check(mv).map(|()| Some(mv)).map_err(Refusal::Illegal);
        let point = match gesture {
            Gesture::Release => return self.select(None),
            _ if game.outcome().is_some() => return Err(Refusal::Illegal(IllegalMove::GameOver)),
            Gesture::Drop { from, to } if from == to => return Ok(None),
            Gesture::Drop { from, to } => return attempt(Move::Go { from, to }),
            // Whoever picks up a marble that was kept in hand means to jump with it.
            Gesture::Tap(point) if self.selected == Some(point) && !self.is_kept => {
                return self.select(None);
            }
            Gesture::Tap(point) | Gesture::Lift(point) => point,
        };
        let own = position.piece_at(point).map(|side| side == game.turn());
        match (own, self.selected) {
            (Some(true), _) if position.in_hand(game.turn()) > 0 => {
                Err(Refusal::Illegal(IllegalMove::MustPlace))
            }
            _ if position.in_hand(game.turn()) > 0 => attempt(Move::Place(point)),
            (Some(true), _) if game.rules().reach(position, point) == 0 => Err(Refusal::Stuck),
            (Some(true), _) => self.select(Some(point)),
            (_, Some(from)) => attempt(Move::Go { from, to: point }),
            (Some(false), None) => Err(Refusal::Illegal(IllegalMove::NotYours)),
            (None, None) => Err(Refusal::PickFirst),
        }
    }

    fn select(&mut self, point: Option<Point>) -> Result<Option<Move>, Refusal> {
        self.selected = point;
        Ok(None)
    }
}
