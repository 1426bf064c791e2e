use super::{
    lineup::Lineup,
    person::{Person, PersonId, Player, Strength},
    roster::People,
};

/// What is chosen by tapping a player's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatChoice<L> {
    Known(PersonId),
    Guest,
    /// Someone else, by name. A name that the device knows is that person.
    Newcomer(String),
    Computer(L),
    /// A name for the person who sits there.
    Rename(String),
    /// The person who sits there leaves the device.
    Forget,
}

impl SeatChoice<usize> {
    /// The same choice, made among `levels`.
    pub fn at_level<L: Strength>(self, levels: &[L]) -> SeatChoice<L> {
        match self {
            SeatChoice::Known(id) => SeatChoice::Known(id),
            SeatChoice::Guest => SeatChoice::Guest,
            SeatChoice::Newcomer(name) => SeatChoice::Newcomer(name),
            SeatChoice::Computer(rank) => SeatChoice::Computer(levels[rank]),
            SeatChoice::Rename(name) => SeatChoice::Rename(name),
            SeatChoice::Forget => SeatChoice::Forget,
        }
    }
}

impl<L: Strength> SeatChoice<L> {
    /// Who sits where once this is chosen for a seat. Someone who sits elsewhere changes places.
    pub fn apply(self, lineup: &Lineup<L>, seat: usize, people: &mut People) -> Lineup<L> {
        let lineup = &lineup.among(people);
        let before = lineup.seats()[seat].clone();
        let player = match (self, before.person()) {
            (SeatChoice::Computer(level), _) => Some(Player::Computer(level)),
            (SeatChoice::Guest, _) => Some(Player::called("")),
            (SeatChoice::Known(id), _) => people.with_id(id).cloned().map(Player::Person),
            (SeatChoice::Newcomer(name), _) => named(None, &name, lineup, people),
            (SeatChoice::Rename(name), Some(person)) => named(Some(person), &name, lineup, people),
            (SeatChoice::Forget, Some(person)) => {
                people.forget(person.id);
                Some(Player::called(""))
            }
            (SeatChoice::Rename(_) | SeatChoice::Forget, None) => None,
        };
        let Some(player) = player else {
            return lineup.clone();
        };
        let is_them =
            |other: &Player<L>| !player.name().is_empty() && other.identity() == player.identity();
        let left = match lineup.seats().iter().position(is_them) {
            Some(other) => lineup.with(other, before),
            None => lineup.clone(),
        };
        let after = left.with(seat, player).with_guests(people);
        if let Some(person) = after.seats()[seat].person() {
            let is_alone = after.people().count() == 1;
            let place = if is_alone { 0 } else { after.place_of(seat) };
            people.note_regular(place, people.with_id(person.id).map(|known| known.id));
        }
        after
    }
}

/// The person who is to have a name: the one `renamed`, or a newcomer. For a guest or a newcomer, a name
/// that the device knows means that person, if they are not at the table. Anyone else stays who they are.
fn named<L: Strength>(
    renamed: Option<&Person>,
    name: &str,
    lineup: &Lineup<L>,
    people: &mut People,
) -> Option<Player<L>> {
    let name = Some(lapilli_names::clean(name)).filter(|name| !name.is_empty())?;
    let is_named = renamed.is_some_and(|person| !person.name.is_empty());
    let is_away = |known: &&Person| !is_named && lineup.people().all(|seated| seated != *known);
    if let Some(known) = people.with_name(&name).filter(is_away) {
        return Some(Player::Person(known.clone()));
    }
    let others = (lineup.people().chain(people.known()))
        .filter(|other| renamed.is_none_or(|person| person.id != other.id));
    let name = lapilli_names::distinct(&name, others.map(|other| other.name.as_str()));
    let id = renamed.map_or_else(
        || people.recognise(&Person::called(&name, 0)).id,
        |person| person.id,
    );
    Some(Player::Person(people.name(id, &name)))
}
