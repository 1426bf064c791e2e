//! The lines of Re-Join.

use lapilli_protocol::{Place, Proposal};
use lapilli_rules::GameId;

use super::{Word, count, fill, names, refusals, t, tables};

/// A place, in words.
pub struct Line {
    pub title: String,
    pub detail: String,
    pub state: String,
    /// Whether it waits for this player.
    pub calls: bool,
    /// In seconds since 1970.
    pub changed_at: Option<u64>,
}

impl Line {
    pub fn of(place: &Place) -> Option<Line> {
        Some(match place {
            Place::Table {
                game,
                seats,
                turn,
                offer,
                result,
                changed_at,
                ..
            } => {
                let (id, [first, second]): (GameId, &[_; 2]) =
                    (game.parse().ok()?, seats[..].try_into().ok()?);
                let name = |seat: usize| {
                    seats
                        .get(seat)
                        .map(|seat| names::isolated(&seat.name))
                        .unwrap_or_default()
                };
                let is_mine = |seat: usize| seats.get(seat).is_some_and(|seat| seat.yours);
                let (state, calls) =
                    match (seats.iter().position(|seat| !seat.joined), offer, *turn) {
                        (Some(missing), ..) => {
                            (fill(Word::RemoteWaitingFor, &[&name(missing)]), false)
                        }
                        (_, Some(offer), _) if !is_mine(offer.by) => match (offer.proposal, result)
                        {
                            (Proposal::Rematch, Some(_)) => {
                                (fill(Word::RemoteOffersRematch, &[&name(offer.by)]), true)
                            }
                            _ => (t(Word::RemoteYourAnswer).into(), true),
                        },
                        (.., Some(seat)) if is_mine(seat) => (t(Word::RemoteYourTurn).into(), true),
                        (.., Some(seat)) => (fill(Word::RemoteTheirTurn, &[&name(seat)]), false),
                        (_, Some(offer), _) => (
                            fill(
                                Word::RemoteAwaitingAnswer,
                                &[&name(usize::from(offer.by == 0))],
                            ),
                            false,
                        ),
                        _ => (tables::ending(result.as_ref()?, name), false),
                    };
                Line {
                    title: fill(Word::RemoteVersus, &[&name(0), &name(1)]),
                    detail: format!("{} · {}–{}", names::game(id), first.score, second.score),
                    state,
                    calls,
                    changed_at: Some(*changed_at),
                }
            }
            Place::Room {
                host,
                name,
                members,
                games,
                ended,
                changed_at,
                ..
            } => Line {
                title: fill(Word::RoomOf, &[&names::isolated(host)]),
                detail: format!(
                    "{} · {}",
                    names::isolated(name),
                    count(Word::RoomMemberCount, *members)
                ),
                state: match (ended, games) {
                    (true, _) => t(Word::RoomEnded).into(),
                    (_, 0) => String::new(),
                    _ => t(Word::RoomGameWaits).into(),
                },
                calls: !ended && *games > 0,
                changed_at: Some(*changed_at),
            },
            Place::Lost { why } => Line {
                title: t(Word::RemoteLostSeat).into(),
                detail: String::new(),
                state: t(refusals::cause(*why).unwrap_or(Word::RemoteNoSeat)).into(),
                calls: false,
                changed_at: None,
            },
        })
    }
}
