use lapilli_engine::Level;
use lapilli_rules::Rules;

use super::plan::Plan;
use crate::{
    model::{
        Entry, Moment,
        boards::{Action, BoardTable, Seats},
        device::{Device, Memory},
    },
    route::Route,
};

/// A table with a device of its own, so that its games and scores go when it does.
#[derive(Clone)]
pub struct LooseTable {
    pub table: BoardTable,
    device: Device,
}

impl LooseTable {
    pub fn new(rules: Rules, seats: Seats, now: &Moment) -> LooseTable {
        let entry = Entry {
            fragment: Route::Play(rules.id().into()).to_string(),
            memo: String::new(),
        };
        let mut device = Device::in_memory(Memory::default());
        let table = BoardTable::open(entry, false, &mut device, now);
        let mut loose = LooseTable { table, device };
        if rules != rules.id().into() {
            let start = Action::NewGame {
                rules,
                seats,
                clear_score: false,
            };
            loose.act(start, now);
        } else if seats != [None; 2] {
            loose.act(Action::Seat(seats), now);
        }
        loose
    }

    /// The computer at the game that follows the `last` one's.
    pub fn demonstration(plan: &Plan, last: Option<&BoardTable>, now: &Moment) -> LooseTable {
        let mut later = plan
            .games
            .iter()
            .cycle()
            .skip_while(|&&id| last.is_some_and(|last| last.play.game().id() != id));
        let id = last.and(later.nth(1).copied()).unwrap_or(plan.first);
        let mut loose = LooseTable::new(
            plan.rules(id),
            [Some(Level::Normal), Some(Level::Novice)],
            now,
        );
        loose.act(Action::Run(true), now);
        loose
    }

    pub fn act(&mut self, action: Action, now: &Moment) {
        self.table.act(action, &mut self.device, now);
    }
}
