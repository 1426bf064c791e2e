//! Results as changes, so that a copy can be kept up without being sent every round again.

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::{Error, Verdict};

/// How one pairing now stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub round: usize,
    pub pairing: usize,
    pub games: Vec<Verdict>,
    pub result: Option<Verdict>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeit: bool,
}

impl Tournament {
    /// What makes `earlier` into this. None if they differ in more than games and results.
    pub fn reports_since(&self, earlier: &Tournament) -> Option<Vec<Report>> {
        let terms = |it: &Tournament| (it.format, it.seed, it.stopped, it.rounds.len());
        if terms(self) != terms(earlier) || self.players != earlier.players {
            return None;
        }
        let mut reports = Vec::new();
        for (round, (now, then)) in self.rounds.iter().zip(&earlier.rounds).enumerate() {
            if now.byes != then.byes || !now.players().eq(then.players()) {
                return None;
            }
            let pairs = now.pairings.iter().zip(&then.pairings).enumerate();
            let changed = pairs.filter(|(_, (now, then))| now != then);
            reports.extend(changed.map(|(pairing, (now, _))| Report {
                round,
                pairing,
                games: now.games.clone(),
                result: now.result,
                forfeit: now.forfeit,
            }));
        }
        Some(reports)
    }

    pub fn take_report(&mut self, report: &Report) -> Result<(), Error> {
        if report.games.len() >= self.format.games + usize::from(report.result.is_some()) {
            return Err(Error::GameNotDue);
        }
        let pairing = self.pairing_mut(report.round, report.pairing)?;
        (pairing.games, pairing.result) = (report.games.clone(), report.result);
        pairing.forfeit = report.forfeit;
        Ok(())
    }
}
