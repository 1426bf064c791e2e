//! Solves any position of any board, within a budget, and says whether its answer is proved.

mod beam;
mod exhaustive;
mod goal;
mod grid;
mod layout;
mod pagodas;
mod plan;
mod scramble;
mod table;
mod weights;

use std::collections::BTreeMap;

use lapilli_rules::{Move, Point, Position, Rules};

pub use plan::Effort;
pub use scramble::{Size, scramble};

use crate::{Hint, Reason, Value};
use goal::End;
use layout::Layout;
use plan::{Finding, Plan};

/// Enough for every position of several games.
const MOST_REMEMBERED: usize = 256;

/// For one game of peg solitaire. An answer depends on the position alone.
pub struct GeneralSolver {
    rules: Rules,
    layout: Layout,
    /// Earlier answers, which a new search would only repeat.
    findings: BTreeMap<u64, Finding>,
}

impl GeneralSolver {
    pub fn new(rules: Rules) -> GeneralSolver {
        GeneralSolver {
            rules,
            layout: Layout::of(rules.id()),
            findings: BTreeMap::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn prospect(&mut self, position: &Position) -> Value {
        value(&self.find(position))
    }

    pub fn hint(&mut self, position: &Position) -> Option<Hint> {
        let finding = self.find(position);
        let (marbles, centre) = (finding.best.marbles(), finding.best == End::PERFECT);
        Some(Hint {
            mv: self.layout.mv(finding.marbles, finding.jump?)?,
            reason: match finding.is_proved() {
                true => Reason::Leaves { marbles, centre },
                false => Reason::LeavesAtMost { marbles },
            },
        })
    }

    /// Every legal move, best first.
    pub fn analyse(&self, position: &Position, effort: Effort) -> Vec<(Move, Value)> {
        let marbles = self.layout.cells(position.occupied());
        let named = |(jump, after)| Some((self.layout.mv(marbles, jump)?, value(&after)));
        let jumps = self.plan(effort).jumps(marbles);
        let mut moves: Vec<_> = jumps.into_iter().filter_map(named).collect();
        moves.sort_unstable_by_key(|&(mv, value)| (value.shortfall(), !value.is_proved(), mv));
        moves
    }

    fn find(&mut self, position: &Position) -> Finding {
        let marbles = self.layout.cells(position.occupied());
        if let Some(&finding) = self.findings.get(&marbles) {
            return finding;
        }
        if self.findings.len() == MOST_REMEMBERED {
            self.findings.clear();
        }
        let finding = self.plan(Effort::FULL).position(marbles);
        self.findings.insert(marbles, finding);
        finding
    }

    fn plan(&self, effort: Effort) -> Plan<'_> {
        let finish = self.layout.cells(self.rules.goal().map_or(0, Point::bit));
        Plan::new(&self.layout.grid, finish, effort)
    }
}

fn value(finding: &Finding) -> Value {
    let (marbles, centre) = (finding.best.marbles(), finding.best == End::PERFECT);
    match finding.is_proved() {
        true => Value::Left { marbles, centre },
        false => Value::LeftAtMost { marbles },
    }
}
