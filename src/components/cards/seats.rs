//! The players above the table, each with their side's points and captures.

use lapilli_cassino::{Outcome, Seat};
use yew::prelude::*;

use super::CardScene;
use crate::{
    components::controls::text,
    text::{Word, count, fill, t},
};

/// `details` say more about each player, such as the computer's level.
pub fn seats(
    scene: &CardScene,
    details: &[Html],
    series: &[u32],
    onseat: Option<&Callback<usize>>,
) -> Html {
    let (public, rules) = (&scene.public, scene.public.rules());
    let seat = |seat: Seat| {
        let side = rules.side_of(seat);
        let state = match scene.outcome() {
            Some(outcome) => (outcome == Outcome::Win(side)).then_some("winner"),
            None => (public.to_move() == Some(seat)).then_some("to-move"),
        };
        let (taken, sweeps) = (public.pile(side).len(), public.sweeps(side));
        html! {
            <div class={classes!("card-seat", state)} data-seat={seat.to_string()} data-team={(side.index() + 1).to_string()}
                data-side={seat.to_string()} data-score={series.get(side.index()).unwrap_or(&0).to_string()}>
                <p class="called">{ text(scene.name(seat)) }</p>
                <p class="points"><span class="unseen">{ text(&[t(Word::CardsPoints), " "].concat()) }</span>{ text(&public.score(side).to_string()) }</p>
                <p class="pile">
                    <span class="taken" data-count={taken.to_string()}>{ text(&count(Word::CardsTaken, taken)) }</span>
                    if sweeps > 0 {
                        <span class="sweeps" role="img" aria-label={count(Word::CardsSweeps, sweeps)} data-count={sweeps.to_string()} />
                    }
                    if let Some(detail) = details.get(seat.index()).filter(|detail| **detail != Html::default()) {
                        <span class="detail">{ detail.clone() }</span>
                    }
                </p>
                if let Some(onseat) = onseat {
                    <button type="button" aria-haspopup="dialog" aria-label={fill(Word::ChangePlayer, &[scene.name(seat)])}
                        onclick={onseat.reform(move |_| seat.index())} />
                }
            </div>
        }
    };
    html! { <div class="card-seats" data-count={rules.players().to_string()}>{ for rules.seats().map(seat) }</div> }
}
