use super::{
    lineup::Lineup,
    person::{Person, Player, Strength},
};

/// Whose result a game will be. It is the players' own only if they have made all its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit<L> {
    /// False for a retry, a position that came in a link or a file, and a game on a server.
    pub is_match: bool,
    /// Whether two players have moved for one seat, other than two levels of the computer.
    pub has_changed_hands: bool,
    /// By seat, who has moved there, with no name. Of several levels it is the weakest.
    pub movers: Vec<Player<L>>,
}

impl<L: Strength> Credit<L> {
    pub fn new(lineup: &Lineup<L>, is_match: bool) -> Credit<L> {
        Credit {
            is_match,
            has_changed_hands: false,
            movers: lineup.seats().iter().map(nameless).collect(),
        }
    }

    /// A seat is about to move. At a game's first move, whatever Undo has taken back is forgotten.
    pub fn note_move(&mut self, lineup: &Lineup<L>, seat: usize, is_first: bool) {
        if is_first {
            *self = Credit::new(lineup, self.is_match);
        }
        match (&mut self.movers[seat], &lineup.seats()[seat]) {
            (Player::Computer(weakest), Player::Computer(level)) => *weakest = *level.min(weakest),
            (mover, player) => self.has_changed_hands |= *mover != nameless(player),
        }
    }

    /// Other players sit down. One who takes a guest's seat is taken to be that guest, saying who they are.
    pub fn note_seats(
        &mut self,
        before: &Lineup<L>,
        after: &Lineup<L>,
        has_moved: impl Fn(usize) -> bool,
    ) {
        for (seat, (old, new)) in before.seats().iter().zip(after.seats()).enumerate() {
            let signs = old.is_guest() && new.person().is_some() && self.movers[seat] == *old;
            if signs || !has_moved(seat) {
                self.movers[seat] = nameless(new);
            }
        }
    }

    /// The players in whose series the result counts, if it counts.
    pub fn earners(&self, lineup: &Lineup<L>) -> Option<Lineup<L>> {
        let mut earners = lineup.clone();
        for (seat, (mover, player)) in self.movers.iter().zip(lineup.seats()).enumerate() {
            match (mover, player) {
                (Player::Computer(_), Player::Computer(_)) => {
                    earners = earners.with(seat, mover.clone())
                }
                _ if *mover == nameless(player) => {}
                _ => return None,
            }
        }
        (self.is_match && !self.has_changed_hands).then_some(earners)
    }

    /// Follows players who are known by other ids from now on, seat for seat.
    pub fn follow(&mut self, before: &Lineup<L>, after: &Lineup<L>) {
        for (mover, (old, new)) in self
            .movers
            .iter_mut()
            .zip(before.seats().iter().zip(after.seats()))
        {
            if *mover == nameless(old) {
                *mover = nameless(new);
            }
        }
    }
}

fn nameless<L: Strength>(player: &Player<L>) -> Player<L> {
    match player {
        Player::Person(person) => Player::Person(Person {
            id: person.id,
            name: String::new(),
        }),
        Player::Computer(level) => Player::Computer(*level),
    }
}
