//! A position that is being set up. It may have no marble or no empty hole, which no game may.

use lapilli_rules::{Board, GameId, Link, Point, Problem, RecordError, Rules, StartError};

use crate::games::solitaire::{boards, finishing_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: GameId,
    pub marbles: u64,
    pub finish: Option<Point>,
}

impl From<Rules> for Draft {
    fn from(rules: Rules) -> Draft {
        Draft {
            id: rules.id(),
            marbles: rules.board().all() & !rules.empty_holes(),
            finish: rules.finish(),
        }
    }
}

impl Draft {
    /// What an address holds, and what was wrong with any part that had to be left out.
    pub fn read(named: Result<GameId, RecordError>, link: &Link) -> (Draft, Option<RecordError>) {
        let id = named.clone().ok().filter(|id| boards().contains(id));
        let mut draft = Draft::from(Rules::from(id.unwrap_or(boards()[0])));
        let board = draft.board();
        if let Some(Ok(empty)) = link.get("empty").map(|list| board.parse_holes(list)) {
            draft.marbles = board.all() & !empty;
        }
        let start = link.game(draft.id);
        draft.finish = start.as_ref().ok().and_then(|game| game.rules().finish());
        // The page itself says that a board is bare or full.
        let is_fault = |error: &RecordError| {
            !matches!(
                error.problem,
                Problem::Start(StartError::NoMarble | StartError::NoEmptyHole)
            )
        };
        (draft, named.err().or(start.err().filter(is_fault)))
    }

    /// The parameters of its address.
    pub fn query(self) -> String {
        let board = self.board();
        let empty = board.names(board.all() & !self.marbles).join(".");
        let finish = self
            .finish
            .map(|hole| ["&finish=", board.name(hole)].concat());
        format!("empty={empty}{}", finish.unwrap_or_default())
    }

    pub fn board(self) -> &'static Board {
        Rules::from(self.id).board()
    }

    pub fn rules(self) -> Result<Rules, StartError> {
        let start = Rules::from(self.id).with_empty(self.board().all() & !self.marbles)?;
        Ok(finishing_in(start, self.finish))
    }

    /// Another position, which has no finish until one is chosen for it.
    pub fn with_marbles(self, marbles: u64) -> Draft {
        Draft {
            marbles,
            finish: None,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(address: &str) -> (Draft, Option<RecordError>) {
        let link = Link::parse(address);
        Draft::read(Ok(link.path().parse().unwrap()), &link)
    }

    #[test]
    fn any_draft_survives_its_address() {
        let (aimed, _) = read("french-solitaire?empty=d3&finish=d2");
        assert!(aimed.finish.is_some());
        for draft in [
            aimed,
            aimed.with_marbles(0),
            aimed.with_marbles(aimed.board().all()),
        ] {
            assert_eq!(
                read(&format!("{}?{}", draft.id, draft.query())),
                (draft, None)
            );
        }
    }

    #[test]
    fn an_impossible_finish_is_named_and_the_marbles_stay() {
        let (draft, fault) = read("brainvita?empty=c1&finish=d4");
        assert_eq!(
            (draft.finish, draft.query().ends_with("empty=c1")),
            (None, true)
        );
        assert!(matches!(fault.unwrap().problem, Problem::Start(_)));
    }
}
