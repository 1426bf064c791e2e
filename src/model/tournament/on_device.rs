use std::rc::Rc;

use lapilli_rules::{Game, Rules, Side};
use lapilli_tournament::{Pairing, Player, Round, Tournament};

use crate::{
    model::boards::{Players, game_address},
    route::Route,
};

#[derive(Clone, Debug, PartialEq)]
pub struct DeviceTournament {
    /// Tells it from one that another tab has started since.
    pub id: u32,
    pub rules: Rules,
    pub tournament: Rc<Tournament>,
}

/// The names that wait for Start, so that a reload does not lose a list half typed.
#[derive(Clone, Debug, PartialEq)]
pub struct DraftNames(pub Vec<String>);

impl DeviceTournament {
    pub fn names(&self) -> Vec<String> {
        let players = self.tournament.players().iter();
        players.map(|player| player.name.clone()).collect()
    }

    /// The address of a pairing's game, which gives no help.
    pub fn link(&self, pairing: &Pairing) -> String {
        let names = pairing
            .players
            .map(|id| self.tournament.name(id).to_owned());
        let game = Game::new(self.rules, Side::First);
        Route::Play(game_address(&game, &Players::named(&names)).with("assist", "off")).to_string()
    }

    /// Whether this is the same tournament at a later point, with all that `earlier` holds.
    pub fn continues(&self, earlier: &DeviceTournament) -> bool {
        let (now, then) = (&self.tournament, &earlier.tournament);
        let keeps_player = |(now, then): (&Player, &Player)| {
            now.name == then.name && (now.withdrawn || !then.withdrawn)
        };
        let keeps_result = |(now, then): (&Pairing, &Pairing)| then.result.is_none() || now == then;
        let keeps_round = |(now, then): (&Round, &Round)| {
            now.players().eq(then.players())
                && now.pairings.iter().zip(&then.pairings).all(keeps_result)
        };
        self.id == earlier.id
            && self.results() > earlier.results()
            && now.players().len() >= then.players().len()
            && now.rounds().len() >= then.rounds().len()
            && now.players().iter().zip(then.players()).all(keeps_player)
            && now.rounds().iter().zip(then.rounds()).all(keeps_round)
    }

    fn results(&self) -> usize {
        let rounds = self.tournament.rounds().iter();
        let pairings = rounds.flat_map(|round| &round.pairings);
        pairings.filter(|pairing| pairing.result.is_some()).count()
    }
}
