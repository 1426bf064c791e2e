//! The one screen on which Cassino is played, watched, learnt or reviewed.

use std::rc::Rc;

use lapilli_cassino::{Cards, Move, Outcome, Rules};
use yew::prelude::*;

use super::{
    CardScene, count::count_sheet, face::move_chips, felt::Felt, keys, rivals::rivals,
    running_count::running_count, seats::seats, use_choice::use_choice,
};
use crate::{
    browser::{focus, sound},
    components::controls::text,
    hooks::use_settings,
    model::cassino::{Played, Spread, latest_plays, leftovers},
    store::settings::Switch,
    text::{Word, cards, fill, t},
};

/// A status of more characters than this is set smaller.
const LONG_STATUS: usize = 90;

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub class: &'static str,
    pub scene: Rc<CardScene>,
    /// By seat, more about each player.
    #[prop_or_default]
    pub details: Vec<Html>,
    /// Makes each player's card a button, which gives its seat's index.
    #[prop_or_default]
    pub onseat: Option<Callback<usize>>,
    /// By side, the score of the players' series.
    #[prop_or_default]
    pub series: Vec<u32>,
    /// Stands in place of the cards while the scene has no view.
    #[prop_or_default]
    pub cover: Html,
    /// With none, the table is only looked at: it has no verbs, and makes no sound.
    #[prop_or_default]
    pub onmove: Option<Callback<Move>>,
    /// Takes the place of whose turn it is, or how the hand ended.
    #[prop_or_default]
    pub sentence: Option<String>,
    /// Quieter words under it. What the chosen cards allow takes their place.
    #[prop_or_default]
    pub note: String,
    /// Buttons for what the position invites, beside the sentence.
    #[prop_or_default]
    pub steps: Html,
    pub masthead: Html,
    #[prop_or_default]
    pub tools: Html,
    /// Takes the place of the list of plays.
    #[prop_or_default]
    pub below: Option<Html>,
    /// A line under that list.
    #[prop_or_default]
    pub aside: String,
    /// Alerts and dialogs.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn CardScreen(props: &Props) -> Html {
    let (scene, public) = (&props.scene, &props.scene.public);
    let settings = use_settings();
    let is_audible = !settings.is_on(Switch::Muted) && props.onmove.is_some();
    let (choosing, ontap) = use_choice(scene, &props.onmove.clone().unwrap_or_default());
    let (spread, cloth) = (use_spread(scene, is_audible), settings.cloth());
    use_focus_moving_on((
        public.plays(),
        scene.view.is_some(),
        choosing.values.is_empty(),
    ));

    let plays = latest_plays(public, &scene.moves);
    let felt = Felt {
        scene,
        choosing: &choosing,
        ontap: &ontap,
    };
    let may_move = scene.turn().is_some();
    let sentence = (props.sentence.clone())
        .unwrap_or_else(|| cards::standing(public, scene.resigned, &scene.names, may_move));
    // A hint's words stay for as long as it is being followed.
    let is_following = scene.marked.is_some_and(|mv| choosing.choice.leads_to(mv));
    let note = (choosing.refusal.map(cards::refusal))
        .or_else(|| {
            choosing
                .advice(scene)
                .filter(|_| !is_following || props.note.is_empty())
        })
        .or_else(|| Some(props.note.clone()).filter(|note| !note.is_empty()))
        .unwrap_or_else(|| quiet_note(scene, plays.last()));
    let is_long = sentence.chars().chain(note.chars()).count() > LONG_STATUS;
    let (turn, result) = standing_attributes(scene);
    html! {
        <main class={classes!("play", "card-screen", props.class)}>
            { props.masthead.clone() }
            { seats(scene, &props.details, &props.series, props.onseat.as_ref()) }
            <div class="table">
                <div class={classes!("felt", may_move.then_some("live"))} data-board={Rules::SLUG} data-cloth={cloth}
                    translate="no" onkeydown={keys::onkeydown}>
                    { rivals(scene, &plays) }
                    if public.is_hand_over() {
                        { count_sheet(scene) }
                    } else {
                        { felt.middle(&spread) }
                        { felt.held(&props.cover) }
                        if props.onmove.is_some() {
                            { felt.verbs() }
                        }
                    }
                </div>
            </div>
            <div class={if is_long { "status long" } else { "status" }}>
                <div>
                    // One live region holds the play and its consequence, so they are announced once, together.
                    <p role="status" data-turn={turn} data-result={result}>
                        <span class="unseen">{ text(&news(scene, plays.last())) }</span>
                        <span>{ text(&sentence) }</span>
                    </p>
                    <p class={if choosing.refusal.is_some() { "note refused" } else { "note" }} aria-live="polite">{ text(&note) }</p>
                </div>
                <div class="steps">{ props.steps.clone() }</div>
            </div>
            { props.tools.clone() }
            <div class="below">
                { props.below.clone().unwrap_or_else(|| play_list(scene, &plays)) }
                if !public.is_hand_over() {
                    { running_count(scene) }
                }
                if !props.aside.is_empty() {
                    <p class="aside">{ text(&props.aside) }</p>
                }
            </div>
            { props.children.clone() }
        </main>
    }
}

/// Between hands, the turn is the next leader's.
fn standing_attributes(scene: &CardScene) -> (Option<String>, Option<String>) {
    let public = &scene.public;
    let next_leader = (public.leader().index() + 1) % public.rules().players();
    let mover = public.to_move().map_or(next_leader, |seat| seat.index());
    match scene.outcome() {
        None => (Some((mover + 1).to_string()), None),
        Some(Outcome::Win(side)) => (None, Some((side.index() + 1).to_string())),
        Some(Outcome::Draw) => (None, Some("draw".into())),
    }
}

/// What a screen reader hears of the last play, and of any deal or count that followed it.
fn news(scene: &CardScene, last: Option<&Played>) -> String {
    let Some(&last) = last else {
        return String::new();
    };
    let public = &scene.public;
    let is_dealt = |seat| public.held_count(seat) == Rules::CARDS_DEALT;
    let deal = match public.rules().seats().all(is_dealt) {
        true if public.undealt() == 0 => [t(Word::CardsLastDeal), ". "].concat(),
        true => [t(Word::CardsNewDeal), " "].concat(),
        false if public.is_hand_over() => cards::scores(public, &scene.names) + ". ",
        false => String::new(),
    };
    format!("{} {deal}", cards::play(last, &scene.names))
}

fn quiet_note(scene: &CardScene, last: Option<&Played>) -> String {
    let public = &scene.public;
    let left = leftovers(public, &scene.moves).unwrap_or_default();
    match public.last_taker() {
        Some(side) if !left.is_empty() => fill(
            Word::CardsLeftovers,
            &[
                &cards::side(public.rules(), side, &scene.names),
                &left.len().to_string(),
            ],
        ),
        _ if last.is_some_and(|played| played.is_sweep) => t(Word::CardsSweep).into(),
        _ if scene.turn().is_some() => t(Word::CardsChooseHeld).into(),
        _ => String::new(),
    }
}

fn play_list(scene: &CardScene, plays: &[Played]) -> Html {
    let item = |&played: &Played| {
        html! {
            <li key={played.number} data-number={played.number.to_string()}>
                <span class="unseen">{ text(&cards::play(played, &scene.names)) }</span>
                <span class="called" aria-hidden="true">{ text(scene.name(played.seat)) }</span>
                <span aria-hidden="true">{ text(&cards::deed(played.mv)) }</span>
                { move_chips(played.mv, 5) }
            </li>
        }
    };
    html! {
        <section class="moves">
            <h2>{ text(t(Word::Moves)) }</h2>
            <div class="scroll" tabindex="0" role="group" aria-label={t(Word::Moves)}>
                <div>
                    if plays.is_empty() {
                        <p>{ text(t(Word::NoMoves)) }</p>
                    } else {
                        <ol class="card-plays" translate="no">{ for plays.iter().map(item) }</ol>
                    }
                </div>
            </div>
        </section>
    }
}

/// The loose cards' places. A play that has just been added leaves its traces in them, and makes its sound.
#[hook]
fn use_spread(scene: &CardScene, is_audible: bool) -> Rc<Spread> {
    let last = use_mut_ref(|| (scene.public.plays(), Spread::default()));
    let played = scene.moves.last().copied();
    use_memo(scene.public, move |public| {
        let (plays, spread) = last.take();
        let played = played.filter(|_| public.plays() == plays + 1);
        if let Some(mv) = played.filter(|_| is_audible) {
            sound::card_played(mv, public.outcome().is_some());
        }
        let spread = spread.then(
            public.table().loose(),
            played.map_or(Cards::NONE, Move::table_cards),
        );
        last.replace((public.plays(), spread.clone()));
        spread
    })
}

/// Keeps the keyboard's focus in the game whenever `stage` changes, since the control that had it is used up.
#[hook]
fn use_focus_moving_on(stage: (usize, bool, bool)) {
    let is_playing = use_mut_ref(|| false);
    if !focus::is_lost() {
        is_playing.replace(focus::is_within(".felt, .card-screen .steps"));
    }
    use_effect_with(stage, move |_| {
        if *is_playing.borrow() && (focus::is_lost() || focus::is_within(".verbs")) {
            keys::move_on();
        }
    });
}
