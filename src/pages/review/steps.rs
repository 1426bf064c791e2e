//! The buttons that go through the game: by steps, and to any move.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::{
    art,
    components::{
        controls::{Button, text, token},
        move_list::pointed_move,
    },
    games::profile,
    hooks::use_settings,
    model::review::{Analysis, Step},
    text::{Word, names, phrases, t},
};

/// A long game is listed by pages, of which the one with the present move is drawn.
const PAGE: usize = 100;

pub fn stepper(at: usize, length: usize, onstep: &Callback<Step>) -> Html {
    let button = |icon, label, step, disabled: bool| {
        html! { <Button class="round" {icon} {label} {disabled} onclick={onstep.reform(move |()| step)} /> }
    };
    html! {
        <div class="stepper">
            { button(art::ICON_FIRST, Word::FirstMove, Step::Show(0), at == 0) }
            { button(art::ICON_PREVIOUS, Word::PreviousMove, Step::By(-1), at == 0) }
            <p class="counter">{ text(&format!("{at} / {length}")) }</p>
            { button(art::ICON_NEXT, Word::NextMove, Step::By(1), at == length) }
            { button(art::ICON_LAST, Word::LastMove, Step::Show(length), at == length) }
        </div>
    }
}

pub fn fault_mark(sign: &str) -> Html {
    html! { <b class="fault" aria-hidden="true">{ text(sign) }</b> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub analysis: Rc<Analysis>,
    pub at: usize,
    /// Whether one marble's consecutive jumps share a number.
    pub counts_chains: bool,
    pub onshow: Callback<usize>,
    pub onpoint: Callback<Option<usize>>,
}

#[component]
pub fn MoveButtons(
    &Props {
        ref analysis,
        at,
        counts_chains,
        ref onshow,
        ref onpoint,
    }: &Props,
) -> Html {
    use_settings();
    let game = analysis.review.game();
    let current = analysis.mistake(at).map(|_| at).or(at.checked_sub(1));
    let list = use_node_ref();
    use_effect_with((list.clone(), current), |(list, _)| {
        follow(list);
    });
    let first = current.unwrap_or(0) / PAGE * PAGE;
    let end = game.moves().len().min(first + PAGE);
    let item = |index: usize| {
        let side = game.positions()[index].turn();
        let fault = analysis
            .mistake(index)
            .map(|_| match analysis.turning_point == Some(index) {
                true => ("??", Word::DecidingMistake),
                false => ("?", Word::Mistake),
            });
        // A mistake is shown on the position before it, where the better move can be drawn.
        let shown = index + usize::from(fault.is_none());
        let chains = |jumps| game.after_moves(jumps).chains();
        let number = match counts_chains {
            false => (index + 1).to_string(),
            true if chains(index + 1) > chains(index) => chains(index + 1).to_string(),
            true => "…".into(),
        };
        html! {
            <li key={index} data-number={(index + 1).to_string()}>
                <button type="button" aria-current={(current == Some(index)).then_some("step")} onclick={onshow.reform(move |_| shown)}>
                    <small>{ text(&number) }</small>
                    { token("token", profile(game.id()).piece_art(side, index)) }
                    <span class="unseen">{ text(&format!(" {} ", names::piece(game.id(), side))) }</span>
                    <span>{ text(&phrases::spoken_move(game, game.moves()[index])) }</span>
                    if let Some((sign, word)) = fault {
                        { fault_mark(sign) }
                        <span class="unseen">{ text(&[", ", t(word)].concat()) }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <>
            if first > 0 {
                <Button class="plain" label={Word::EarlierMoves} onclick={onshow.reform(move |()| first - 1)} />
            }
            <ol ref={list} class="steps-list" aria-label={t(Word::Moves)}
                onpointerover={onpoint.reform(|event: PointerEvent| pointed_move(&event))} onpointerleave={onpoint.reform(|_| None)}>
                { for (first..end).map(item) }
            </ol>
            if end < game.moves().len() {
                <Button class="plain" label={Word::LaterMoves} onclick={onshow.reform(move |()| end + 1)} />
            }
        </>
    }
}

/// Scrolls the list, and nothing round it, so that the present move is in view.
fn follow(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let item = list
        .query_selector("[aria-current]")
        .ok()?
        .or(list.first_element_child())?;
    let (outer, inner) = (
        list.get_bounding_client_rect(),
        item.get_bounding_client_rect(),
    );
    let hidden = (inner.top() - outer.top()).min(0.0) + (inner.bottom() - outer.bottom()).max(0.0);
    list.scroll_by_with_x_and_y(0.0, hidden);
    None
}
