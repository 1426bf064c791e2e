use std::collections::HashMap;
use std::time::Duration;

use lapilli_cassino::Cards;
use lapilli_protocol::{Action, MemberId, Reply, Request, Room, Sight, Stage, TournamentPlan};
use lapilli_tournament::{Format, PlayerId, System, Verdict};

use super::client::{Client, has_turn};
use super::moves::any_move;

/// Swiss, two games a pairing, with no pause and no clock.
pub fn plan(
    game: &str,
    players: impl IntoIterator<Item = MemberId>,
    rounds: usize,
) -> TournamentPlan {
    TournamentPlan {
        game: game.into(),
        rules: Vec::new(),
        players: players.into_iter().collect(),
        format: Format {
            system: System::Swiss { rounds },
            games: 2,
        },
        pause_seconds: Some(0),
        move_limit: None,
        clock: None,
    }
}

/// A table's id, and which of its games.
type GameId = (String, u32);

/// Plays a tournament at random, and panics at any refusal or if the server goes back on its word.
pub struct Pupil {
    pub guest: Client,
    /// Before each action.
    pub thinks: Duration,
    pub moves_made: usize,
    dice: fastrand::Rng,
    /// Sent, but the server died first.
    unanswered: Option<Request>,
    /// The longest list of moves seen in each game; a tournament has no take-backs.
    moves: HashMap<GameId, Vec<String>>,
    /// The cards held after so many moves.
    hands: HashMap<(GameId, usize), Cards>,
    rounds: Vec<Vec<[PlayerId; 2]>>,
    /// The winner, by the pairing's round and place, and the game.
    results: HashMap<((usize, usize), u32), Option<MemberId>>,
}

impl Pupil {
    pub fn new(guest: Client, seed: u64) -> Self {
        Self {
            guest,
            thinks: Duration::ZERO,
            moves_made: 0,
            dice: fastrand::Rng::with_seed(seed),
            unanswered: None,
            moves: HashMap::new(),
            hands: HashMap::new(),
            rounds: Vec::new(),
            results: HashMap::new(),
        }
    }

    /// Plays until the tournament is over, or gives none if the socket closes first.
    pub async fn play(&mut self, on_answer: impl Fn()) -> Option<()> {
        loop {
            self.hold_to_its_word();
            if let Some(request) = &self.unanswered {
                self.guest.send(request).await;
                let answer = self.guest.answer().await?;
                assert!(
                    matches!(answer, Ok(Reply::Done { .. })),
                    "{request:?}: {answer:?}"
                );
                self.unanswered = None;
                on_answer();
            } else if is_over(self.guest.room()) {
                self.check_results();
                return Some(());
            } else if let Some(request) = self.choose() {
                self.unanswered = Some(request);
                if !self.thinks.is_zero() {
                    tokio::time::sleep(self.thinks).await;
                }
            } else {
                let news = self.guest.next().await?;
                assert!(!matches!(news, Reply::Error(_)), "{news:?}");
            }
        }
    }

    fn choose(&mut self) -> Option<Request> {
        let room = self.guest.room();
        let mut own = room.tables.iter().filter(|it| it.seats_member(room.you));
        let listing = own.find(|listing| listing.stage != Stage::Over)?;
        let table = self.guest.mirror.table(&listing.id)?;
        let seat = table.seats.iter().find(|seat| seat.yours)?;
        let is_started = table.seats.iter().all(|seat| seat.joined);
        let is_finished = table.result.is_some() && Some(table.round) == table.rounds;
        let is_paused = is_started && table.turn.is_none() && !is_finished;
        let action = if has_turn(table) {
            self.moves_made += 1;
            any_move(table, &mut self.dice)
        } else if !seat.joined || (is_paused && !seat.ready) {
            Action::Ready
        } else {
            return None;
        };
        Some(self.guest.request(&table.id, action))
    }

    fn hold_to_its_word(&mut self) {
        self.guest.frames.clear();
        let room = self.guest.room();
        let rounds = room.contest.iter().flat_map(|it| it.tournament.rounds());
        let rounds: Vec<Vec<_>> = rounds
            .map(|round| round.pairings.iter().map(|it| it.players).collect())
            .collect();
        assert!(rounds.starts_with(&self.rounds), "a round was paired again");
        self.rounds = rounds;
        for table in &self.guest.mirror.tables {
            let game = (table.id.clone(), table.round);
            let earlier = self.moves.insert(game.clone(), table.moves.clone());
            assert!(
                table.moves.starts_with(&earlier.unwrap_or_default()),
                "a move was lost"
            );
            if let Some(Sight::Seat(view)) = table.cards.as_ref().map(|cards| &cards.sight)
                && table.turn.is_some()
            {
                let held = self.hands.entry((game, table.moves.len()));
                assert_eq!(
                    *held.or_insert(view.held()),
                    view.held(),
                    "a hand was dealt again"
                );
            }
            let pairing = room.listing(&table.id).and_then(|listing| listing.pairing);
            if let Some((result, pairing)) = table.result.as_ref().zip(pairing) {
                let winner = result
                    .winners
                    .first()
                    .and_then(|&seat| table.seats[seat].member);
                let known = self.results.entry((pairing, table.round));
                assert_eq!(*known.or_insert(winner), winner, "a result changed");
            }
        }
    }

    /// Every game is in the tournament once, and those that this pupil saw end are there as seen.
    fn check_results(&self) {
        let contest = self.guest.room().contest.as_ref().unwrap();
        let (rounds, games) = (
            contest.tournament.rounds(),
            contest.tournament.format().games,
        );
        let mut pairings = rounds.iter().flat_map(|round| &round.pairings);
        assert!(pairings.all(|pairing| pairing.games.len() == games));
        assert!(!self.results.is_empty());
        for (&((round, place), game), &winner) in &self.results {
            let pairing = &rounds[round].pairings[place];
            let is_winner = |&player: &PlayerId| Some(contest.plan.players[player]) == winner;
            let seen = pairing.players.iter().position(is_winner);
            assert_eq!(
                pairing.games[game as usize - 1],
                seen.map_or(Verdict::Draw, Verdict::won_by)
            );
        }
    }
}

fn is_over(room: &Room) -> bool {
    room.contest
        .as_ref()
        .is_some_and(|it| it.tournament.is_over())
}
