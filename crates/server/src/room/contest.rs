//! What the host does to a room's tournament.

use std::sync::Arc;

use lapilli_protocol::{Contest, MemberId, Refusal, Stage, TournamentPlan, Why};
use lapilli_rules::{Game, Record};
use lapilli_tournament::{Error, Pairing, Tournament, Verdict};

use super::draft::RoomDraft;
use super::rounds::new_game;
use crate::refusals::{not_allowed, require};
use crate::secret;
use crate::table::Play;

const LONGEST_SECONDS: u32 = 24 * 60 * 60;

fn refusal(error: Error) -> Refusal {
    match error {
        Error::TooFewPlayers => Why::TooFewPlayers.into(),
        _ => not_allowed(&error.to_string()),
    }
}

/// The plan as it is kept: checked, and with its names and defaults spelt out.
fn read_plan(plan: &TournamentPlan) -> Result<TournamentPlan, Refusal> {
    let play = new_game(plan)?;
    let move_limit = plan
        .move_limit
        .unwrap_or(Game::TOURNAMENT_MOVE_LIMIT as u32);
    let is_reachable = (1..=Record::MOST_MOVES).contains(&(move_limit as usize));
    require(is_reachable, "a move limit is 1 to 10,000")?;
    let is_fair = plan.clock.is_none_or(|clock| {
        (1..=LONGEST_SECONDS).contains(&clock.seconds) && clock.increment <= LONGEST_SECONDS
    });
    require(is_fair, "a clock gives from a second to a day")?;
    Ok(TournamentPlan {
        game: play.slug().into(),
        rules: play.house_rules(),
        move_limit: matches!(play, Play::Board(_)).then_some(move_limit),
        ..plan.clone()
    })
}

impl RoomDraft {
    pub(super) fn contest(&mut self) -> Result<&mut Contest, Refusal> {
        let contest = self.room.contest.as_mut();
        contest.ok_or_else(|| not_allowed("the room has no tournament"))
    }

    pub(super) fn start_contest(&mut self, plan: &TournamentPlan) -> Result<(), Refusal> {
        require(!self.room.has_tournament_on(), "a tournament is on")?;
        let plan = read_plan(plan)?;
        let mut names = Vec::new();
        for (place, member) in plan.players.iter().enumerate() {
            require(
                !plan.players[..place].contains(member),
                "a member is entered twice",
            )?;
            names.push(&self.room.member(*member)?.shown.name);
        }
        let tournament =
            Tournament::start(&names, plan.format, secret::number()).map_err(refusal)?;
        for &member in &plan.players {
            self.room.member_mut(member)?.shown.claims = None;
        }
        self.close_contest();
        self.room.contest = Some(Contest { plan, tournament });
        Ok(())
    }

    pub(super) fn close_contest(&mut self) {
        self.room.contest = None;
        self.tables.retain(|table| table.pairing.is_none());
    }

    pub(super) fn extend_contest(&mut self) -> Result<(), Refusal> {
        self.contest()?.tournament.extend().map_err(refusal)
    }

    pub(super) fn enter(&mut self, member: MemberId) -> Result<(), Refusal> {
        let shown = &mut self.room.member_mut(member)?.shown;
        shown.claims = None;
        let name = shown.name.clone();
        let contest = self.contest()?;
        match contest.player_of(member) {
            Some(player) => contest.tournament.bring_back(player).map_err(refusal)?,
            None => {
                contest.tournament.join(&name).map_err(refusal)?;
                contest.plan.players.push(member);
            }
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, member: MemberId) -> Result<(), Refusal> {
        let contest = self.contest()?;
        let player = contest.player_of(member).ok_or(Why::NoSuchMember)?;
        contest.tournament.withdraw(player).map_err(refusal)?;
        let mut tables = self.tables.iter();
        let suspended = tables.find_map(|table| {
            let is_on = table.pairing.is_some() && table.stage() == Stage::Playing;
            let seat = table.seat_of_member(member).filter(|_| is_on)?;
            Some(table.after_withdrawal(seat, self.uptime))
        });
        if let Some(table) = suspended {
            self.replace(table);
        }
        Ok(())
    }

    pub(super) fn rename_player(&mut self, member: MemberId, name: &str) -> Result<(), Refusal> {
        if let Some(contest) = &mut self.room.contest
            && let Some(player) = contest.player_of(member)
        {
            contest.tournament.rename(player, name).map_err(refusal)?;
        }
        Ok(())
    }

    pub(super) fn set_result(
        &mut self,
        (round, pairing): (usize, usize),
        result: Option<Verdict>,
    ) -> Result<(), Refusal> {
        let tournament = &mut self.contest()?.tournament;
        tournament
            .set_result(round, pairing, result)
            .map_err(refusal)?;
        if result.is_none() {
            let is_current = round == tournament.round_index();
            require(is_current, "only the current round can be played again")?;
            let players = tournament.round().pairings[pairing].players;
            let are_present = players
                .iter()
                .all(|&id| !tournament.players()[id].withdrawn);
            require(are_present, "one of its players has withdrawn")?;
            self.tables.retain(|table| {
                table
                    .pairing
                    .is_none_or(|terms| terms.place != (round, pairing))
            });
        }
        Ok(())
    }

    /// Naming the round keeps two presses, or a press and the end of the pause, from pairing two.
    pub(super) fn pair_round_after(&mut self, round: usize) -> Result<(), Refusal> {
        let tournament = &mut self.contest()?.tournament;
        if round < tournament.round_index() {
            return Ok(());
        }
        tournament.next_round().map_err(refusal)
    }

    /// A game goes on if its two players still meet.
    pub(super) fn pair_again(&mut self, round: usize) -> Result<(), Refusal> {
        let contest = self.contest()?;
        let is_current = round == contest.tournament.round_index();
        require(is_current, "only the current round can be paired again")?;
        let earlier = contest.tournament.round().pairings.clone();
        contest.tournament.pair_again().map_err(refusal)?;
        let pairings = &contest.tournament.round().pairings;
        let new_place = |old: &Pairing| {
            let mut pairings = pairings.iter();
            pairings.position(|new| new.players.iter().all(|id| old.players.contains(id)))
        };
        let new_places: Vec<_> = earlier.iter().map(new_place).collect();
        self.tables.retain_mut(|table| {
            let Some(mut terms) = table.pairing.filter(|terms| terms.place.0 == round) else {
                return true;
            };
            let Some(&Some(place)) = new_places.get(terms.place.1) else {
                return false;
            };
            terms.place.1 = place;
            let table = Arc::make_mut(table);
            table.pairing = Some(terms);
            table.version += 1;
            true
        });
        Ok(())
    }
}
