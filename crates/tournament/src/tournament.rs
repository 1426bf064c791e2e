use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::history::History;
use crate::{
    Error, Format, MOST_PLAYERS, Pairing, Player, PlayerId, Round, Standing, System, Verdict,
    everyone, soundness, standings, swiss,
};

pub(crate) mod changes;
pub(crate) mod reports;

/// It always has a round. Rounds, pairings and games are counted from 0. A method that fails
/// changes nothing, and what is deserialised is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tournament {
    format: Format,
    seed: u32,
    players: Vec<Player>,
    rounds: Vec<Round>,
    stopped: bool,
}

#[derive(Deserialize)]
struct Unchecked {
    format: Format,
    seed: u32,
    players: Vec<Player>,
    rounds: Vec<Round>,
    stopped: bool,
}

impl TryFrom<Unchecked> for Tournament {
    type Error = Error;

    fn try_from(read: Unchecked) -> Result<Tournament, Error> {
        soundness::check(read.format, &read.players, &read.rounds)?;
        Ok(Tournament {
            format: read.format,
            seed: read.seed,
            players: read.players,
            rounds: read.rounds,
            stopped: read.stopped,
        })
    }
}

impl Tournament {
    /// Pairs the first round. The `seed` draws lots between equally good pairings.
    pub fn start(
        names: &[impl AsRef<str>],
        format: Format,
        seed: u32,
    ) -> Result<Tournament, Error> {
        format.check()?;
        let mut tournament = Tournament {
            format,
            seed,
            players: Vec::new(),
            rounds: Vec::new(),
            stopped: false,
        };
        for name in names {
            tournament.join(name.as_ref())?;
        }
        if names.len() < 2 {
            return Err(Error::TooFewPlayers);
        }
        tournament.next_round()?;
        Ok(tournament)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Empty if there is no such player.
    pub fn name(&self, player: PlayerId) -> &str {
        self.players.get(player).map_or("", |player| &player.name)
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The place in [`rounds`](Self::rounds) of the latest.
    pub fn round_index(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.round_index()]
    }

    /// How many rounds there will be in all, as far as is known now.
    pub fn planned_rounds(&self) -> usize {
        let present = self.present();
        match self.format.system {
            _ if self.stopped || present.len() < 2 => self.rounds.len(),
            System::Swiss { rounds } => rounds,
            System::Everyone => {
                self.rounds.len() + everyone::rounds_left(&self.history(), &present)
            }
        }
    }

    pub fn is_last_round(&self) -> bool {
        self.planned_rounds() <= self.rounds.len()
    }

    pub fn is_over(&self) -> bool {
        self.has_all_results() && self.is_last_round()
    }

    pub fn has_all_results(&self) -> bool {
        self.rounds.iter().all(Round::is_complete)
    }

    /// The round and the place in it of each pairing that has no result.
    pub fn missing_results(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rounds.iter().enumerate().flat_map(|(index, round)| {
            let places = 0..round.pairings.len();
            let open = places.filter(|&place| round.pairings[place].result.is_none());
            open.map(move |place| (index, place))
        })
    }

    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(
            self.format.system,
            &self.players,
            &self.rounds,
            self.stopped,
        )
    }

    /// The same state always gives the same round.
    pub fn next_round(&mut self) -> Result<(), Error> {
        if !self.has_all_results() {
            return Err(Error::ResultsMissing);
        }
        if self.is_last_round() {
            return Err(Error::Over);
        }
        let (history, present, index) = (self.history(), self.present(), self.rounds.len());
        let pairs = match self.format.system {
            System::Everyone => everyone::pairs(&history, &present, index),
            System::Swiss { rounds } => {
                let mut lots = Rng::with_seed(u64::from(self.seed) << 32 | index as u64);
                swiss::pairs(&history, &present, rounds - index - 1, &mut lots)
            }
        };
        self.rounds.push(history.round_of(pairs, &present));
        Ok(())
    }

    /// Whether the latest round holds no game, and no result but forfeits.
    pub fn may_pair_again(&self) -> bool {
        let is_untouched = |pairing: &Pairing| {
            pairing.games.is_empty() && (pairing.result.is_none() || pairing.forfeit)
        };
        self.round().pairings.iter().all(is_untouched)
    }

    /// Pairs the latest round afresh, from the results and the players as they now stand.
    pub fn pair_again(&mut self) -> Result<(), Error> {
        if !self.may_pair_again() {
            return Err(Error::Begun);
        }
        let mut again = self.clone();
        again.rounds.pop();
        again.stopped = false;
        again.next_round()?;
        self.rounds = again.rounds;
        Ok(())
    }

    /// Makes this round the last, as when the lesson is nearly over.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Takes back [`stop`](Self::stop), and adds a round to a Swiss tournament that has none left.
    pub fn extend(&mut self) -> Result<(), Error> {
        let mut longer = Tournament {
            stopped: false,
            ..self.clone()
        };
        if let System::Swiss { rounds } = &mut longer.format.system {
            *rounds = (*rounds).max(self.rounds.len() + 1);
        }
        if longer.format.check().is_err() || longer.is_last_round() {
            return Err(Error::Over);
        }
        *self = longer;
        Ok(())
    }

    /// Reports a pairing's next game. Its last game settles it.
    pub fn report_game(
        &mut self,
        round: usize,
        pairing: usize,
        game: usize,
        verdict: Verdict,
    ) -> Result<(), Error> {
        let games = self.format.games;
        let pairing = self.pairing_mut(round, pairing)?;
        if pairing.result.is_some() || game != pairing.games.len() || game >= games {
            return Err(Error::GameNotDue);
        }
        pairing.games.push(verdict);
        if pairing.games.len() == games {
            pairing.result = Some(pairing.result_of_games());
        }
        Ok(())
    }

    /// Sets or corrects the result of any round's pairing. Later rounds stay as they were paired.
    /// `None` opens the pairing again, with no game played.
    pub fn set_result(
        &mut self,
        round: usize,
        pairing: usize,
        result: Option<Verdict>,
    ) -> Result<(), Error> {
        let pairing = self.pairing_mut(round, pairing)?;
        (pairing.result, pairing.forfeit) = (result, false);
        if result.is_none() {
            pairing.games.clear();
        }
        Ok(())
    }

    /// A latecomer has no points, and plays from the next round.
    pub fn join(&mut self, name: &str) -> Result<PlayerId, Error> {
        if self.players.len() == MOST_PLAYERS {
            return Err(Error::TooManyPlayers);
        }
        let id = self.players.len();
        let name = self.name_for(id, name)?;
        self.players.push(Player {
            name,
            withdrawn: false,
        });
        Ok(id)
    }

    pub fn rename(&mut self, player: PlayerId, name: &str) -> Result<(), Error> {
        let name = self.name_for(player, name)?;
        self.player_mut(player)?.name = name;
        Ok(())
    }

    /// They are paired no more, and forfeit this round's pairing if it has no result.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Error> {
        self.player_mut(player)?.withdrawn = true;
        self.settle_forfeit(player);
        Ok(())
    }

    /// They play again, and a pairing that they forfeited in this round goes on where it stood.
    pub fn bring_back(&mut self, player: PlayerId) -> Result<(), Error> {
        self.player_mut(player)?.withdrawn = false;
        self.settle_forfeit(player);
        Ok(())
    }

    /// Makes the player's unfinished pairing agree with who is present.
    fn settle_forfeit(&mut self, player: PlayerId) {
        let latest = self.round_index();
        for pairing in &mut self.rounds[latest].pairings {
            if pairing.players.contains(&player) && (pairing.result.is_none() || pairing.forfeit) {
                pairing.result = match pairing.players.map(|id| self.players[id].withdrawn) {
                    [false, false] => None,
                    [false, true] => Some(Verdict::First),
                    [true, false] => Some(Verdict::Second),
                    [true, true] => pairing.result.or(Some(Verdict::Unplayed)),
                };
                pairing.forfeit = pairing.result.is_some();
            }
        }
    }

    fn name_for(&self, player: PlayerId, name: &str) -> Result<String, Error> {
        if lapilli_names::clean(name).is_empty() {
            return Err(Error::BlankName);
        }
        let others = (0..self.players.len()).filter(|&id| id != player);
        Ok(lapilli_names::distinct(
            name,
            others.map(|id| self.name(id)),
        ))
    }

    fn present(&self) -> Vec<PlayerId> {
        (0..self.players.len())
            .filter(|&id| !self.players[id].withdrawn)
            .collect()
    }

    fn history(&self) -> History {
        History::of(self.format.system, self.players.len(), &self.rounds)
    }

    fn player_mut(&mut self, player: PlayerId) -> Result<&mut Player, Error> {
        self.players.get_mut(player).ok_or(Error::NoSuchPlayer)
    }

    fn pairing_mut(&mut self, round: usize, pairing: usize) -> Result<&mut Pairing, Error> {
        let round = self.rounds.get_mut(round);
        round
            .and_then(|round| round.pairings.get_mut(pairing))
            .ok_or(Error::NoSuchPairing)
    }
}
