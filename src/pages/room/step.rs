//! A member's next step, at the head of the hub. It holds the page's one loud button.

use yew::prelude::*;

use super::{listing::TableCard, medallion::medallion, tournament::TournamentCard};
use crate::{
    art,
    components::controls::{Button, text},
    hooks::RoomHandle,
    model::remote::NextStep,
    text::{Word, fill, names, t},
};

pub fn step_card(room: &RoomHandle, step: NextStep, onstart: Callback<()>) -> Html {
    let you = room.room.you;
    let body = match step {
        NextStep::Table(listing) => html! {
            <ul><TableCard key={&*listing.id} room={room.clone()} listing={listing.clone()} is_live=true is_next=true /></ul>
        },
        NextStep::Tournament => html! { <TournamentCard room={room.clone()} is_next=true /> },
        NextStep::Invite => html! { <p class="step-line">{ text(t(Word::RoomStepInvite)) }</p> },
        NextStep::StartGame => html! {
            <div class="step-row">
                <p class="step-line">{ text(t(Word::RoomStepStart)) }</p>
                <Button class="primary" icon={art::ICON_NEW} label={Word::RoomStartGame} onclick={onstart} />
            </div>
        },
    };
    html! {
        <section class="card next-step">
            <h2 class="step-for">
                { medallion(room.room.member(you)) }
                { text(&fill(Word::RoomNextStep, &[&names::isolated(room.name_of(you))])) }
            </h2>
            { body }
        </section>
    }
}
