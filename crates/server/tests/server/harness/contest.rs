use lapilli_protocol::{Action, Listing, Stage};
use lapilli_tournament::Tournament;

use super::client::Client;

pub fn tournament(guest: &Client) -> &Tournament {
    &guest.room().contest.as_ref().unwrap().tournament
}

pub fn open_tables(guest: &Client) -> Vec<Listing> {
    let tables = guest.room().tables.iter();
    tables
        .filter(|it| it.stage != Stage::Over)
        .cloned()
        .collect()
}

/// Both press Join. `members` are in the order of their ids; the table's are given by seat.
pub async fn begin<'a>(members: &'a mut [Client], table: &Listing) -> [&'a mut Client; 2] {
    let seats = [0, 1].map(|seat| table.seats[seat].member.unwrap() as usize);
    let mut players = members.get_disjoint_mut(seats).unwrap();
    for player in &mut players {
        player.act(&table.id, Action::Ready).await.unwrap();
    }
    players
}
