use lapilli_engine::Level;
use lapilli_rules::Rules;

use super::plan::Plan;
use crate::model::{self, Action, Entry, Library, Moment, Seats, Visit};

/// A game that is kept nowhere but in its component.
pub fn fresh_visit(rules: Rules, seats: Seats, now: &Moment) -> Visit {
    let entry = Entry {
        fragment: model::home(rules.id()),
        memo: String::new(),
    };
    let mut visit = Visit::open(entry, Library::default(), false, now);
    if rules != rules.id().into() {
        let start = Action::NewGame {
            rules,
            seats,
            clear_score: false,
        };
        visit.act(start, now);
    } else if seats != [None; 2] {
        visit.act(Action::Seat(seats), now);
    }
    visit
}

/// The computer at the game that follows the `last` one's.
pub fn demonstration(plan: &Plan, last: Option<&Visit>, now: &Moment) -> Visit {
    let mut later = plan
        .games
        .iter()
        .cycle()
        .skip_while(|&&id| last.is_some_and(|last| last.play.game().id() != id));
    let id = last.and(later.nth(1).copied()).unwrap_or(plan.first);
    let mut visit = fresh_visit(
        plan.rules(id),
        [Some(Level::Normal), Some(Level::Novice)],
        now,
    );
    visit.act(Action::Run(true), now);
    visit
}
