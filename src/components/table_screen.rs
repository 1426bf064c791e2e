//! The one screen on which a game is played, solved or reviewed.

use std::rc::Rc;

use lapilli_engine::Value;
use lapilli_rules::{Game, Move, Outcome};
use yew::prelude::*;

use super::{
    board::{Arrow, Board, Scene},
    controls::text,
    move_list::MoveList,
};
use crate::{
    browser::{focus, sound},
    hooks::use_settings,
    model::boards::{Gesture, Hand},
    store::settings::Switch,
    text::{faults, phrases},
};

/// A status of more characters than this is set smaller.
const LONG_STATUS: usize = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Rows of set heights round the board, and the moves. `index.html` holds the same, empty, for the first paint.
    Play,
    /// The board, and a panel under it or beside it.
    Study,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    #[prop_or_default]
    pub class: &'static str,
    pub game: Rc<Game>,
    /// The players' names, by side, as they stand in a sentence.
    pub names: [String; 2],
    /// A board with a new key is a new board, whose pieces do not slide over from the last one's places.
    #[prop_or_default]
    pub board_key: usize,
    pub hand: Hand,
    #[prop_or(true)]
    pub may_move: bool,
    #[prop_or_default]
    pub arrows: Vec<(Move, Arrow)>,
    #[prop_or_default]
    pub values: Vec<(Move, Value)>,
    /// The points to warn of, as a bit set.
    #[prop_or_default]
    pub threats: u64,
    /// Whether the points are named, if that is not left to the setting.
    #[prop_or_default]
    pub named: Option<bool>,
    /// Shows a coin tossed for the starter. The number tells one toss from the last.
    #[prop_or_default]
    pub toss: Option<u32>,
    /// Whether a move that has just been added makes a sound.
    #[prop_or(true)]
    pub audible: bool,
    pub ongesture: Callback<Gesture>,
    /// How the game stands.
    pub sentence: String,
    /// Quieter words under it. The reason for a refused gesture takes their place.
    pub note: String,
    /// Buttons for what the position invites, beside the sentence.
    #[prop_or_default]
    pub steps: Html,
    pub masthead: Html,
    pub players: Html,
    pub tools: Html,
    /// A line under the moves.
    #[prop_or_default]
    pub aside: String,
    /// Alerts and dialogs.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TableScreen(props: &Props) -> Html {
    let (settings, game) = (use_settings(), &props.game);
    use_move_sound(game, props.audible && !settings.is_on(Switch::Muted));
    // A step goes once it is taken, and the keyboard's focus must not go with it.
    let step_had_focus = focus::is_within(".steps");
    use_effect(move || {
        if step_had_focus {
            focus::rescue_to_board();
        }
    });

    let pointed = use_state_eq(|| None);
    // Advice names its points, and only compass points can be found without a label.
    let is_advising = !props.arrows.is_empty() && game.board().point("n").is_none();
    let mut scene = Scene {
        threats: props.threats,
        named: props
            .named
            .unwrap_or(is_advising || settings.is_on(Switch::Coordinates)),
        selected: props.hand.selected,
        is_kept: props.hand.is_kept,
        arrows: props.arrows.clone(),
        values: props.values.clone(),
        toss: props.toss.map(|number| (game.starter(), number)),
        ..Scene::of(game, settings.look(game.id()))
    };
    if let Some(&mv) = pointed.and_then(|index: usize| game.moves().get(index)) {
        scene.arrows.push((mv, Arrow::Pointed));
    }
    if !props.may_move {
        scene.legal.clear();
    }
    let key = format!("{} {}", game.id(), props.board_key);
    let board = html! { <div class="table"><Board {key} scene={Rc::new(scene)} ongesture={&props.ongesture} /></div> };
    match props.layout {
        Layout::Play => html! {
            <main class={classes!("play", props.class)}>
                { props.masthead.clone() }
                { props.players.clone() }
                { board }
                { status(props) }
                { props.tools.clone() }
                <div class="below">
                    <MoveList key={game.id().slug()} {game} onpoint={move |index| pointed.set(index)} />
                    if !props.aside.is_empty() {
                        <p class="aside">{ text(&props.aside) }</p>
                    }
                </div>
                { props.children.clone() }
            </main>
        },
        Layout::Study => html! {
            <div class="page">
                { props.masthead.clone() }
                <main class={classes!("study", props.class)}>
                    { board }
                    <div class="panel">
                        { props.players.clone() }
                        { status(props) }
                        { props.children.clone() }
                        { props.tools.clone() }
                    </div>
                </main>
            </div>
        },
    }
}

fn status(props: &Props) -> Html {
    let game = &props.game;
    let turn = game
        .outcome()
        .is_none()
        .then(|| game.id().side_name(game.turn()));
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Won { winner, .. } => game.id().side_name(winner).into(),
        Outcome::Drawn(_) => "draw".into(),
        Outcome::Left { marbles, .. } => marbles.to_string(),
    });
    let note = props
        .hand
        .refusal
        .map_or(&*props.note, |refusal| faults::refusal(refusal));
    let is_long = props.sentence.chars().chain(note.chars()).count() > LONG_STATUS;
    html! {
        <div class={if is_long { "status long" } else { "status" }}>
            <div>
                // One live region holds the move and its consequence, so they are announced once, together.
                <p role="status" data-turn={turn} data-result={result}>
                    <span class="unseen">{ text(&(phrases::last_move(game, &props.names) + " ")) }</span>
                    <span>{ text(&props.sentence) }</span>
                </p>
                <p class={if props.hand.refusal.is_some() { "note refused" } else { "note" }} aria-live="polite">{ text(note) }</p>
            </div>
            <div class="steps">{ props.steps.clone() }</div>
        </div>
    }
}

#[hook]
fn use_move_sound(game: &Rc<Game>, audible: bool) {
    let last = use_mut_ref(|| game.clone());
    use_effect_with(game.clone(), move |game| {
        let last = last.replace(game.clone());
        if audible
            && game.moves().len() > last.moves().len()
            && game.moves().starts_with(last.moves())
        {
            sound::last_move(game);
        }
    });
}
