use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::history::History;
use crate::{
    Error, Format, MOST_PLAYERS, Pairing, PlayerId, Round, Standing, System, Verdict, everyone,
    standings, swiss,
};

mod changes;
mod reading;
mod reports;

pub use changes::Changes;
pub use reports::Report;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}

/// It always has a round. Rounds, pairings and games are counted from 0. A method that fails
/// changes nothing, and what is deserialised is checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "reading::Unchecked")]
pub struct Tournament {
    format: Format,
    seed: u32,
    players: Vec<Player>,
    rounds: Vec<Round>,
    stopped: bool,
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

    pub fn standings(&self) -> Vec<Standing> {
        standings::of(&self.history(), &self.rounds)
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
        pairing.result = result;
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

    /// They keep their points and are paired no more. An unfinished pairing goes to the opponent.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Error> {
        self.player_mut(player)?.withdrawn = true;
        for pairing in self.rounds.iter_mut().flat_map(|round| &mut round.pairings) {
            if let Some(place) = pairing.place_of(player) {
                pairing.result.get_or_insert(Verdict::won_by(1 - place));
            }
        }
        Ok(())
    }

    /// One who withdrew plays again from the next round.
    pub fn bring_back(&mut self, player: PlayerId) -> Result<(), Error> {
        self.player_mut(player)?.withdrawn = false;
        Ok(())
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
        History::of(self.players.len(), &self.rounds)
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
