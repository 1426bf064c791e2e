//! What a table invites, in words and in buttons.

use js_sys::Date;
use lapilli_protocol::{Action, Proposal, Table};
use lapilli_rules::{Ending, Game};
use yew::prelude::*;

use crate::{
    components::controls::Button,
    hooks::{SeatHandle, use_delay},
    model::remote::{
        Arrival, Offers, Standing,
        seating::{self, is_mine, must_answer},
    },
    text::{
        Word, fill, t,
        tables::{asks, awaited, name},
    },
};

/// A note and the buttons beside it. `game` is the table's, if it is a board game.
#[hook]
pub fn use_next_step(seat: &SeatHandle, table: &Table, game: Option<&Game>) -> (String, Html) {
    let (arrival, was_read) = use_arrival(table);
    let step = |class, label: Word, action| {
        let disabled = matches!(action, Action::Accept(_)) && !was_read;
        html! { <Button key={label as usize} {class} {label} {disabled} onclick={seat.on(&table.id, action)} /> }
    };
    let rematch = |class| step(class, Word::Rematch, Action::Offer(Proposal::Rematch));
    let gone = table.seats.iter().position(|seat| seat.left);
    let (state, is_casual) = (&seat.state, table.rounds.is_none());
    let (note, steps) = match &table.offer {
        _ if seating::is_watched(table) => Default::default(),
        Some(offer) if must_answer(table) => {
            let asks = fill(asks(offer.proposal, table, game), &[&name(table, offer.by)]);
            let note = match arrival {
                Arrival::Changed => fill(Word::RemoteOfferChanged, &[&asks]),
                Arrival::InPlaceOfMine => fill(Word::RemoteInsteadOfYours, &[&asks]),
                _ => asks,
            };
            // Accept takes the place of Rematch, which this player may be about to tap.
            let answers = [
                step("plain", Word::RemoteDecline, Action::Decline),
                step(
                    "primary",
                    Word::RemoteAccept,
                    Action::Accept(offer.proposal),
                ),
            ];
            (note, answers.into_iter().collect())
        }
        Some(offer) => {
            let note = match arrival {
                Arrival::InPlaceOfTheirs => fill(
                    Word::RemoteInsteadOfTheirs,
                    &[&name(table, usize::from(offer.by == 0))],
                ),
                _ => awaited(table, |seat| {
                    seat != offer.by && !offer.agreed.contains(&seat)
                }),
            };
            (note, step("plain", Word::RemoteWithdraw, Action::Decline))
        }
        None if table.result.is_some() => match (gone, table.rounds) {
            (Some(gone), _) => (
                fill(Word::RoomHasLeftTable, &[&name(table, gone)]),
                Html::default(),
            ),
            (_, None) => (String::new(), rematch("primary")),
            (_, Some(rounds)) if table.round < rounds => {
                ready_step(seat, table, Word::RoomNextGame)
            }
            _ => Default::default(),
        },
        None => match game {
            Some(game) if game.repetitions() >= 3 && is_casual => {
                let (note, label) = match game.id().can_draw() {
                    true => (Word::MayClaimDraw, Word::ClaimDraw),
                    false => (Word::MayStartAgain, Word::StartAgain),
                };
                (t(note).into(), step("plain", label, Action::ClaimDraw))
            }
            Some(game) if game.can_end(Ending::MoveLimit).is_ok() && is_casual => {
                (t(Word::MayRematch).into(), rematch("plain"))
            }
            _ => Default::default(),
        },
    };
    // A lost connection or a refusal matters more than what may be done.
    let note = match state.is_cut_off {
        true if state.remote.seat.waiting.is_empty() => t(Word::RemoteReconnecting).into(),
        true => t(Word::RemoteWillSend).into(),
        _ if gone.is_none() && state.remote.declined_at.as_ref() == Some(&table.id) => {
            match table.seats.len() {
                2 => fill(
                    Word::RemoteDeclined,
                    &[&name(table, usize::from(is_mine(table, 0)))],
                ),
                _ => t(Word::RoomOfferDeclined).into(),
            }
        }
        _ if note.is_empty() && !state.is_saved => t(Word::RemoteNotSaved).into(),
        _ => note,
    };
    (note, steps)
}

/// The button that every player presses to go on, and after it the names of those who have not.
pub fn ready_step(seat: &SeatHandle, table: &Table, label: Word) -> (String, Html) {
    match table.seats.iter().any(|seat| seat.yours && seat.ready) {
        true => (
            awaited(table, |seat| !table.seats[seat].ready),
            Html::default(),
        ),
        false => (
            String::new(),
            html! { <Button class="primary" {label} onclick={seat.on(&table.id, Action::Ready)} /> },
        ),
    }
}

/// How the table's offer came, and whether there has been time to read it.
#[hook]
fn use_arrival(table: &Table) -> (Arrival, bool) {
    let standing = table.offer.as_ref().map(|offer| Standing {
        proposal: offer.proposal,
        is_mine: is_mine(table, offer.by),
    });
    let offers = use_mut_ref(Offers::default);
    offers.borrow_mut().see(standing, Date::now());
    let (arrival, number) = (offers.borrow().arrival, offers.borrow().count);
    let was_read = use_delay(standing.map(|_| number), arrival.wait_ms());
    // A finished game has no offer but a rematch.
    (
        arrival,
        was_read || (table.result.is_some() && arrival == Arrival::Fresh),
    )
}
