//! A table on a device, and all that the tests share.

pub use lapilli_cassino::{HouseRule, Level, Move, Pack, Rules};
use lapilli_rules::Link;

pub use crate::{
    model::{cassino::*, people::SeatChoice},
    store::tests::TestDevice,
};

pub const HOME: &str = "#/cassino";
pub const DECK: &str = "3d8s5h2c7c9dtd2h5cac2d4sadahas2s3c3h3s4c4d4h5d5s6c6d6h6s7d7h7s8c8d8h9c9h9stcthtsjcjdjhjsqcqdqhqskckdkhks";

pub struct Seated {
    pub device: TestDevice,
    pub table: CardTable,
}

fn chance(device: &TestDevice) -> Chance {
    let now = device.now();
    let mut dice = fastrand::Rng::with_seed(now.random.into());
    let pack = Pack::shuffled(|| dice.u32(..));
    Chance { now, pack }
}

impl TestDevice {
    pub fn sit(&self, address: &str) -> Seated {
        self.sit_with(address, &chance(self))
    }

    fn sit_with(&self, address: &str, chance: &Chance) -> Seated {
        Seated {
            table: CardTable::open(&Link::parse(address), false, &mut self.kept(), chance),
            device: self.clone(),
        }
    }

    pub fn card_games(&self) -> Vec<CardGame> {
        saved_games::listed(&self.kept()).collect()
    }
}

/// A game from the known pack, as if it had been dealt here.
pub fn dealt_here(parameters: &str) -> Seated {
    let device = TestDevice::default();
    let pack = DECK.parse().unwrap();
    device.sit_with(
        &format!("{HOME}?{parameters}"),
        &Chance {
            pack,
            ..chance(&device)
        },
    )
}

pub fn play(mv: &str) -> Action {
    Action::Play(mv.parse().unwrap())
}

impl Seated {
    pub fn act(&mut self, action: Action) {
        self.table
            .act(action, &mut self.device.kept(), &chance(&self.device));
    }

    pub fn choose(&mut self, seat: usize, choice: SeatChoice<Level>) {
        self.act(Action::Choose(
            self.table.played.rules().seat(seat).unwrap(),
            choice,
        ));
    }

    pub fn reload(&mut self) {
        *self = self.device.sit(
            &self
                .table
                .address()
                .map_or(HOME.into(), |route| route.to_string()),
        );
    }

    /// Whoever is to move makes some legal play.
    pub fn play_any(&mut self) {
        let Some(turn) = self.table.played.game.position().turn() else {
            return self.act(Action::NextHand);
        };
        let moves = turn.shortlist(1);
        let mv = moves[self.device.now().random as usize / 7 % moves.len()];
        match self.table.need() {
            Some(Need::Move(..)) => self.act(Action::Moved(self.table.ticket, Some(mv))),
            _ => [Action::Uncover, Action::Play(mv)]
                .into_iter()
                .for_each(|action| self.act(action)),
        }
    }

    pub fn finish(&mut self) {
        while !self.table.played.is_finished() {
            self.play_any();
        }
    }

    /// By the players' places.
    pub fn scores(&self) -> Vec<u32> {
        let (lineup, score) = (&self.table.played.lineup, &self.table.score);
        (0..lineup.len())
            .map(|place| score[lineup.seat_of(place) % score.len()])
            .collect()
    }
}
