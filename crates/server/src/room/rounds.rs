//! A tournament's pairings become tables, and its rounds follow each other.

use std::sync::Arc;

use lapilli_protocol::{Contest, Refusal, Stage, TournamentPlan};
use lapilli_rules::Side;
use lapilli_tournament::PlayerId;

use super::draft::RoomDraft;
use crate::table::{Clock, Pairing, Play, TableState};

/// The tournament takes care that each player has the opening side as often as the other.
pub(super) fn new_game(plan: &TournamentPlan) -> Result<Play, Refusal> {
    Play::new(&plan.game, &plan.rules, 2, Side::First)
}

impl RoomDraft {
    /// To be called last: lays what the tournament needs, and numbers the room's next version.
    pub fn finish(&mut self) {
        self.keep_contest_going();
        let listings = self.tables.iter().filter_map(|table| table.listing());
        self.room.listings = listings.collect();
        self.room.list_results_of_pairings();
        self.room.version += 1;
    }

    /// Pairs the next round when it is due, and makes the tables agree with the pairings.
    fn keep_contest_going(&mut self) {
        let waited_for = self.room.next_round_at.take();
        let Some(contest) = self.room.contest.as_mut().filter(|_| !self.room.is_ended) else {
            return;
        };
        let tournament = &mut contest.tournament;
        if let Some(pause) = contest.plan.pause_seconds
            && tournament.has_all_results()
            && !tournament.is_last_round()
        {
            let due = waited_for.unwrap_or(self.uptime + i64::from(pause) * 1000);
            if due > self.uptime {
                self.room.next_round_at = Some(due);
            } else if let Err(error) = tournament.next_round() {
                tracing::error!(room = self.room.id, %error, "a round cannot be paired");
            }
        }
        let (round, pairings) = (tournament.round_index(), &tournament.round().pairings);
        let is_open = |place: usize| pairings.get(place).is_some_and(|it| it.result.is_none());
        for table in &mut self.tables {
            let place = table.pairing.map(|terms| terms.place);
            let is_due = place.is_some_and(|(of_round, place)| of_round == round && is_open(place));
            if is_due && table.withdrawn.is_some() {
                *table = Arc::new(table.after_return(self.uptime));
            }
        }
        // A finished table stays for one more round, so that its players can see how it ended.
        self.tables
            .retain(|table| match table.pairing.map(|terms| terms.place) {
                None => true,
                Some((of_round, _)) if table.stage() == Stage::Over => of_round + 1 >= round,
                Some((of_round, place)) => of_round == round && is_open(place),
            });
        let has_table = |place: usize| {
            let mut laid = self.tables.iter().filter_map(|table| table.pairing);
            laid.any(|terms| terms.place == (round, place))
        };
        let unlaid = (0..pairings.len()).filter(|&place| is_open(place) && !has_table(place));
        for place in unlaid.collect::<Vec<_>>() {
            self.tables.extend(self.table_for(place).map(Arc::new));
        }
    }

    fn table_for(&self, place: usize) -> Option<TableState> {
        let Contest { plan, tournament } = self.room.contest.as_ref()?;
        let pairing = &tournament.round().pairings[place];
        let played = pairing.games.len();
        let seat = |player: &PlayerId| Some(self.room.member(plan.players[*player]).ok()?.seat());
        let seats = pairing
            .sides(played)
            .iter()
            .map(seat)
            .collect::<Option<_>>()?;
        let mut table = self.new_table(new_game(plan).ok()?, seats, None);
        table.pairing = Some(Pairing {
            place: (tournament.round_index(), place),
            games: tournament.format().games.saturating_sub(played) as u32,
            move_limit: plan.move_limit,
        });
        table.clock = plan.clock.map(|control| Clock::new(control, 2));
        Some(table)
    }
}
