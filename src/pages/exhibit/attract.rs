//! What the exhibit shows while nobody is there: the computer, playing each game in turn.

use std::rc::Rc;

use lapilli_rules::GameId;
use web_sys::Element;
use yew::prelude::*;

use super::screen::ExhibitTable;
use crate::{
    browser::{chance, focus, site},
    components::controls::text,
    hooks::{use_delay, use_loose_table, use_settings},
    model::exhibit::{LooseTable, Plan},
    text::{Word, t},
};

/// A game ends after so many moves, and stays on show for so long.
const MOST_MOVES: usize = 60;
const LINGER_MS: u32 = 4000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Rc<Plan>,
    /// Is given the game on show.
    pub onstart: Callback<GameId>,
}

#[component]
pub fn Attract(Props { plan, onstart }: &Props) -> Html {
    use_settings();
    let (table, onaction, onreplace) =
        use_loose_table(|| LooseTable::demonstration(plan, None, &chance::now()));
    let (play, button) = (&table.play, use_node_ref());
    let id = play.game().id();
    let is_over = play.need().is_none() || play.game().moves().len() >= MOST_MOVES;
    let is_due = use_delay(is_over.then_some(play.open.played.id), LINGER_MS);
    let (last, games) = (table.clone(), plan.clone());
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            onreplace.emit(LooseTable::demonstration(
                &games,
                Some(&last),
                &chance::now(),
            ));
        } else {
            site::take_any_update();
        }
    });
    use_effect_with(button.clone(), |button| {
        drop(button.cast::<Element>().inspect(focus::give_to))
    });
    html! {
        <div data-attract="">
            <div inert=true aria-hidden="true">
                <ExhibitTable {plan} {table} {onaction} />
            </div>
            <main class="attract">
                <h1><button ref={button} type="button" onclick={onstart.reform(move |_| id)}>{ text(t(Word::TouchToPlay)) }</button></h1>
            </main>
        </div>
    }
}
