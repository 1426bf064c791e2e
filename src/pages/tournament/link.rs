//! A pairing's link, and the results that are too rare for a button of their own.

use lapilli_tournament::Verdict;
use yew::prelude::*;

use crate::{
    browser::sharing,
    components::{
        controls::{Button, text},
        dialog::Dialog,
        link_box::LinkBox,
    },
    hooks::use_settings,
    model::tournament::{Change, DeviceTournament},
    text::{
        Word,
        tournament::{link_advice, versus},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kept: DeviceTournament,
    pub round: usize,
    pub pairing: usize,
    pub onchange: Callback<Change>,
    pub onclose: Callback<()>,
}

#[component]
pub fn PairingLink(props: &Props) -> Html {
    use_settings();
    let (tournament, round, pairing) = (&props.kept.tournament, props.round, props.pairing);
    let Some(paired) = (tournament.rounds().get(round)).and_then(|it| it.pairings.get(pairing))
    else {
        return Html::default();
    };
    let link = props.kept.link(paired);
    let settle = |result| {
        let onchange = props.onchange.clone();
        props.onclose.reform(move |()| {
            onchange.emit(Change::Result {
                round,
                pairing,
                result,
            })
        })
    };
    html! {
        <Dialog title={Word::TournamentLinkTitle} onclose={&props.onclose}>
            <div class="share">
                <p>
                    <strong translate="no">{ text(&versus(tournament, paired)) }</strong>
                    <br />
                    { text(&link_advice(tournament)) }
                </p>
                <LinkBox address={sharing::absolute(&link)} />
                <div class="actions">
                    <Button class="plain" label={Word::TournamentPlayHere} href={link} />
                    if paired.result.is_some() {
                        <Button class="plain" label={Word::TournamentClear} onclick={settle(None)} />
                    } else {
                        <Button class="plain" label={Word::TournamentUnplayed} onclick={settle(Some(Verdict::Unplayed))} />
                    }
                </div>
            </div>
        </Dialog>
    }
}
