use std::rc::Rc;

use lapilli_rules::Game;
use web_sys::Element;
use yew::prelude::*;

use super::controls::{Button, text};
use crate::{
    hooks::{use_delay, use_settings},
    text::{Word, names, phrases, t},
};

/// Earlier moves are listed on request, so that a long game draws as fast as a short one.
const RECENT_MOVES: usize = 30;
const EARLIER_MOVES: usize = 200;
/// A move is listed this long after the board shows it, since the list costs a fifth of its frame.
const LIST_DELAY_MS: u32 = 80;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Rc<Game>,
    /// As in [`pointed_move`].
    pub onpoint: Callback<Option<usize>>,
}

/// A game's moves, the newest last.
#[component]
pub fn MoveList(Props { game, onpoint }: &Props) -> Html {
    use_settings();
    let listed = use_state(|| RECENT_MOVES);
    let (played, last_end) = (game.moves().len(), use_mut_ref(|| game.moves().len()));
    let is_due = use_delay(Some(played as u32), LIST_DELAY_MS);
    let end = if is_due {
        played
    } else {
        played.min(*last_end.borrow())
    };
    last_end.replace(end);
    let first = end.saturating_sub(*listed) / 2 * 2;
    let item = |index: usize| {
        let side = game.positions()[index].turn();
        html! {
            <Item key={index} number={index + 1} is_reply={side != game.starter()}
                piece={names::piece(game.id(), side)} words={phrases::spoken_move(game, game.moves()[index])}
                notation={game.board().move_name(game.moves()[index])} />
        }
    };
    let title = t(if game.id().sides().len() == 1 {
        Word::Jumps
    } else {
        Word::Moves
    });
    html! {
        <section class="moves">
            <h2>{ text(title) }</h2>
            <div class="scroll" tabindex="0" role="group" aria-label={title}>
                <div>
                    if first > 0 {
                        <Button class="plain" label={Word::EarlierMoves} onclick={move |()| listed.set(*listed + EARLIER_MOVES)} />
                    }
                    if end == 0 {
                        <p>{ text(t(phrases::no_moves(game))) }</p>
                    } else {
                        <ol class={(game.id().sides().len() == 2).then_some("by-side")} translate="no"
                            onpointerover={onpoint.reform(|event: PointerEvent| pointed_move(&event))} onpointerleave={onpoint.reform(|_| None)}>
                            { for (first..end).map(item) }
                        </ol>
                    }
                </div>
            </div>
        </section>
    }
}

/// How many moves come before the one in a list that an event is about.
pub fn pointed_move(event: &Event) -> Option<usize> {
    let item = event
        .target_unchecked_into::<Element>()
        .closest("[data-number]")
        .ok()??;
    item.get_attribute("data-number")?
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    number: usize,
    /// A side keeps its column, so a pass leaves a gap.
    is_reply: bool,
    piece: &'static str,
    words: String,
    notation: String,
}

#[component]
fn Item(props: &ItemProps) -> Html {
    let number = AttrValue::from(props.number.to_string());
    html! {
        <li class={props.is_reply.then_some("reply")} value={&number} data-number={&number}>
            <span class="unseen">{ text(&[props.piece, " "].concat()) }</span>
            { text(&props.words) }
            // Where points have no names but their coordinates, the words are the notation.
            if !props.notation.contains(|c: char| c.is_ascii_digit()) {
                <small aria-hidden="true">{ text(&props.notation) }</small>
            }
        </li>
    }
}
