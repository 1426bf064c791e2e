//! A round's pairings, the way to the other rounds, and the bar that says what is awaited.

use std::rc::Rc;

use lapilli_tournament::{Pairing, PlayerId, Tournament};
use yew::prelude::*;

use super::{name::name, pairing::PairingCard};
use crate::{
    art,
    browser::address,
    components::controls::{Button, icon, text},
    hooks::use_settings,
    model::tournament::Change,
    text::{
        Word, count, t,
        tournament::{bye, missing_results, progress, remark, round_title},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tournament: Rc<Tournament>,
    /// Without it, the results can only be read.
    #[prop_or_default]
    pub onchange: Option<Callback<Change>>,
    /// What the host is told of the latest round.
    #[prop_or(Word::TournamentTapWinner)]
    pub advice: Word,
    /// Given a round and a pairing, draws the control that leads to its game.
    pub control: Callback<(usize, usize), Html>,
    /// Given the same, says what a pairing with no result waits for.
    #[prop_or_default]
    pub state: Option<Callback<(usize, usize), String>>,
    #[prop_or_default]
    pub you: Option<PlayerId>,
    /// What else stands in the bar.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RoundPanel(props: &Props) -> Html {
    use_settings();
    let (tournament, latest) = (&props.tournament, props.tournament.round_index());
    use_effect_with(latest, |_| address::scroll_to_top());
    // An earlier round stays on show until it is left, so that a round that starts by itself
    // never takes a correction.
    let earlier = use_state(|| None::<usize>);
    let shown = earlier.unwrap_or(latest).min(latest);
    let show = |round: usize| {
        let earlier = earlier.setter();
        move |()| earlier.set((round < latest).then_some(round))
    };
    let pair = |onchange: &Callback<Change>, change| {
        let show_latest = show(latest);
        onchange.reform(move |()| {
            show_latest(());
            change
        })
    };
    let paired_again = use_memo(
        (tournament.clone(), props.onchange.is_some()),
        |(it, is_host)| is_host.then(|| Change::PairAgain.tried_on(it))?,
    );
    let offers_pairing_again = (*paired_again)
        .as_ref()
        .is_some_and(|again| shown < latest || !has_same_pairs(tournament, again));
    let advice = match shown == latest {
        true => t(props.advice).into(),
        false if offers_pairing_again => count(Word::TournamentPairAgainLine, latest + 1),
        false => t(Word::TournamentCorrecting).into(),
    };
    html! {
        <>
            <section class="pairings">
                <div class="pairings-head">
                    <h2 aria-live="polite">{ text(&round_title(tournament, shown)) }</h2>
                    if latest > 0 {
                        <Button class="round" icon={art::ICON_PREVIOUS} label={Word::TournamentEarlier}
                            disabled={shown == 0} onclick={show(shown.saturating_sub(1))} />
                        <Button class="round" icon={art::ICON_NEXT} label={Word::TournamentLater}
                            disabled={shown == latest} onclick={show(shown + 1)} />
                    }
                </div>
                if props.onchange.is_some() {
                    <p class="aside">{ text(&advice) }</p>
                }
                { pairings(props, shown) }
            </section>
            <div class={classes!("tournament-progress", tournament.is_over().then_some("over"))}>
                if tournament.is_over() {
                    { icon(art::ICON_TROPHY) }
                }
                <p role="status">
                    { text(&progress(tournament)) }
                    if !tournament.has_all_results() {
                        <small translate="no">{ text(&[" ", &missing_results(tournament)].concat()) }</small>
                    }
                </p>
                { props.children.clone() }
                if let Some(onchange) = &props.onchange {
                    <div class="tournament-next">
                        if offers_pairing_again {
                            <Button class="plain" label={Word::TournamentPairAgain} onclick={pair(onchange, Change::PairAgain)} />
                        }
                        if !tournament.is_last_round() {
                            <Button class="primary" label={Word::TournamentNextRound} disabled={!tournament.has_all_results()}
                                onclick={pair(onchange, Change::NextRound)} />
                        }
                    </div>
                }
            </div>
        </>
    }
}

fn has_same_pairs(one: &Tournament, other: &Tournament) -> bool {
    let [one, other] = [one, other].map(Tournament::round);
    let is_in_other = |pairing: &Pairing| {
        let [first, second] = pairing.players;
        (other.pairing_with(first)).is_some_and(|it| it.players.contains(&second))
    };
    one.byes == other.byes
        && one.pairings.len() == other.pairings.len()
        && one.pairings.iter().all(is_in_other)
}

fn pairings(props: &Props, round: usize) -> Html {
    let tournament = &*props.tournament;
    let (shown, rows) = (&tournament.rounds()[round], tournament.standings());
    let card = |(index, pairing): (usize, &Pairing)| {
        let ruling = move |verdict| Change::Result {
            round,
            pairing: index,
            result: Some(verdict),
        };
        let remark = match &props.state {
            Some(state) if pairing.result.is_none() => state.emit((round, index)),
            _ => remark(pairing, &rows).into(),
        };
        let card = PairingCard {
            tournament,
            round,
            index,
            is_yours: props.you.is_some_and(|you| pairing.players.contains(&you)),
            onverdict: props.onchange.as_ref().map(|it| it.reform(ruling)),
            control: props.control.emit((round, index)),
            remark,
        };
        card.draw()
    };
    html! {
        <div key={round} class="pairings-list">
            { for shown.pairings.iter().enumerate().map(card) }
            for &player in &shown.byes {
                <p class="bye">
                    <strong>{ name(tournament.name(player)) }</strong>
                    <small>{ text(&bye(tournament)) }</small>
                </p>
            }
        </div>
    }
}
