//! Adds games from files to the saved games. They count in no score.

use super::records::{Filed, FiledGame};
use crate::model::checksum::checksum;
use crate::model::{
    boards::{self, Arrivals, PlayedGame},
    cassino::{self, CardGame},
    device::{Device, Kin, NoRoom, unused_id},
    moment::Moment,
    people::People,
};

/// What became of a file's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New, or further on than they were here.
    pub added: usize,
    /// Listed here already.
    pub known: usize,
    /// With no move, and so not worth listing.
    pub empty: usize,
    /// Left out for want of room, so that they are not taken for saved.
    pub refused: usize,
}

pub fn import(device: &mut Device, games: Vec<Filed>, now: &Moment) -> Imported {
    let (people, mut arrivals) = (device.one(), Arrivals::default());
    let mut imported = Imported::default();
    for filed in games {
        let is_added = device.attempt(|device| match filed {
            Filed::Board(filed) => board_game(device, *filed, &people, &mut arrivals, now),
            Filed::Cards(record) => card_game(device, *record, &people, now),
        });
        *match is_added {
            Ok(Some(true)) => &mut imported.added,
            Ok(Some(false)) => &mut imported.known,
            Ok(None) => &mut imported.empty,
            Err(NoRoom) => &mut imported.refused,
        } += 1;
    }
    imported
}

/// Whether it was added; `None` if it has not begun.
fn board_game(
    device: &mut Device,
    filed: FiledGame,
    people: &People,
    arrivals: &mut Arrivals,
    now: &Moment,
) -> Option<bool> {
    // A file with no identity gets one from what it holds, so that it arrives only once.
    let contents = || boards::game_address(&filed.game, &filed.players).to_string() + &filed.date;
    let id = filed.id.unwrap_or_else(|| checksum(&contents()));
    let mut played = PlayedGame::new(
        id,
        filed.game,
        filed.players.recognised(people),
        &filed.date,
    );
    (played.traded, played.credit.is_match) = (true, false);
    if !played.has_begun() {
        return None;
    }
    let is_another_day = |kept: &PlayedGame| {
        kept.is_finished() && !played.date.is_empty() && kept.date != played.date
    };
    let kin = match filed
        .id
        .is_none()
        .then(|| arrivals.by_names(device, &played))
    {
        Some(Kin::Earlier(kept) | Kin::Same(kept)) if is_another_day(&kept) => {
            boards::by_identity(device, &played)
        }
        Some(Kin::Stranger(_)) | None => boards::by_identity(device, &played),
        Some(kin) => kin,
    };
    match kin {
        Kin::Earlier(_) | Kin::Same(_) => return Some(false),
        Kin::Later(kept) => {
            let mut caught_up = kept.caught_up(&played, people, now);
            if !played.date.is_empty() {
                caught_up.date = played.date;
            }
            boards::saved_games::keep(device, &kept, &caught_up);
        }
        Kin::Stranger(id) => {
            played.id = id;
            boards::saved_games::put(device, &played);
            arrivals.note(&played);
        }
    }
    Some(true)
}

fn card_game(
    device: &mut Device,
    record: lapilli_cassino::Record,
    people: &People,
    now: &Moment,
) -> Option<bool> {
    let identity = record.id;
    let mut played = CardGame::from(record).recast(|lineup| lineup.recognised(people));
    if !played.has_begun() {
        return None;
    }
    played.id = identity.unwrap_or_else(|| unused_id::<CardGame>(device, now.random));
    let kept = match cassino::saved_games::kin(device, &played, identity.is_some()) {
        Kin::Earlier(_) | Kin::Same(_) => return Some(false),
        Kin::Later(kept) => kept.caught_up(&played),
        Kin::Stranger(id) => CardGame { id, ..played },
    };
    cassino::saved_games::put(device, &kept);
    Some(true)
}
