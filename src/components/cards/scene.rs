use lapilli_cassino::{Cards, Move, Outcome, Public, Seat, Turn, View};

use crate::model::cassino::winner;

/// All that is drawn. A card that is not in it is nowhere in the document.
#[derive(Clone, Debug, PartialEq)]
pub struct CardScene {
    pub public: Public,
    /// The seat whose cards lie at the foot of the table. A watcher has none.
    pub view: Option<View>,
    /// Other seats' cards, where a review shows them.
    pub open_hands: Vec<(Seat, Cards)>,
    /// By seat, as they stand in a sentence.
    pub names: Vec<String>,
    /// Any number of this hand's last moves, oldest first.
    pub moves: Vec<Move>,
    pub resigned: Option<Seat>,
    /// The places of the seats that a server has named as the winners.
    pub declared: Option<Vec<usize>>,
    pub may_move: bool,
    /// A move that a hint, a lesson or a review points out.
    pub marked: Option<Move>,
}

impl CardScene {
    pub fn new(public: Public, view: Option<View>, names: Vec<String>, moves: Vec<Move>) -> Self {
        CardScene {
            public,
            view,
            open_hands: Vec::new(),
            names,
            moves,
            resigned: None,
            declared: None,
            may_move: true,
            marked: None,
        }
    }

    /// The viewer's choice, if it is theirs to make now.
    pub(super) fn turn(&self) -> Option<Turn<'_>> {
        self.view
            .as_ref()
            .filter(|_| self.may_move && self.resigned.is_none())?
            .turn()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let Some(winners) = &self.declared else {
            return winner(&self.public, self.resigned);
        };
        let rules = self.public.rules();
        let first = winners.first().and_then(|&place| rules.seat(place));
        Some(first.map_or(Outcome::Draw, |seat| Outcome::Win(rules.side_of(seat))))
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }
}
