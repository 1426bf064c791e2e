//! A room's tournament: its pairings become tables, and their games its results.

use std::sync::Arc;

use lapilli_protocol::{Contest, MemberId, Refusal, Stage, TournamentPlan, Why};
use lapilli_rules::{Game, Record, Side};
use lapilli_tournament::{Error, PlayerId, Tournament, Verdict};

use super::RoomDraft;
use crate::refusals::{not_allowed, require};
use crate::secret;
use crate::table::{Clock, Pairing, Play, TableState};

const LONGEST_SECONDS: u32 = 24 * 60 * 60;

fn refusal(error: Error) -> Refusal {
    match error {
        Error::TooFewPlayers => Why::TooFewPlayers.into(),
        _ => not_allowed(&error.to_string()),
    }
}

fn player_of(contest: &Contest, member: MemberId) -> Option<PlayerId> {
    contest.plan.players.iter().position(|&id| id == member)
}

/// The tournament takes care that each player has the opening side as often as the other.
fn new_game(plan: &TournamentPlan) -> Result<Play, Refusal> {
    Play::new(&plan.game, &plan.rules, 2, Side::First)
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
        let earlier = self.room.contest.as_ref();
        let is_free = earlier.is_none_or(|contest| contest.tournament.is_over());
        require(is_free, "a tournament is on")?;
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
        let name = self.room.member(member)?.shown.name.clone();
        let contest = self.contest()?;
        match player_of(contest, member) {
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
        let player = player_of(contest, member).ok_or(Why::NoSuchMember)?;
        contest.tournament.withdraw(player).map_err(refusal)?;
        self.desert(member, |table| {
            table.pairing.is_some() && table.stage() == Stage::Playing
        });
        Ok(())
    }

    pub(super) fn rename_player(&mut self, member: MemberId, name: &str) -> Result<(), Refusal> {
        if let Some(contest) = &mut self.room.contest
            && let Some(player) = player_of(contest, member)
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

    /// Passes on the result of a pairing's game, if it has one.
    pub(super) fn report_game(&mut self, table: &TableState) {
        let (Some(contest), Some(terms), Some(ended)) =
            (&mut self.room.contest, table.pairing, table.verdict())
        else {
            return;
        };
        let (round, place) = terms.place;
        let rounds = contest.tournament.rounds();
        let Some(pairing) = rounds
            .get(round)
            .and_then(|round| round.pairings.get(place))
        else {
            return;
        };
        let winner = ended.winners.first().and_then(|&seat| {
            let member = table.seats.get(seat)?.member?;
            pairing.place_of(player_of(contest, member)?)
        });
        let (game, verdict) = (
            pairing.games.len(),
            winner.map_or(Verdict::Draw, Verdict::won_by),
        );
        // It is refused if a withdrawal has settled the pairing.
        let _ = contest.tournament.report_game(round, place, game, verdict);
    }

    /// Pairs the next round when it is due, and makes the tables agree with the pairings.
    pub(super) fn keep_contest_going(&mut self) {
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
