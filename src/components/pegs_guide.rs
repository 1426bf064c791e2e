use lapilli_rules::{Rules, Side};
use yew::prelude::*;

use super::controls::{text, token};
use crate::{
    games::profile,
    hooks::use_settings,
    text::{Word, sentences, solitaire},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
}

/// Peg solitaire in brief, for the panel of a wide screen: a picture of a jump, the goal, and the rules.
#[component]
pub fn PegsGuide(&Props { rules }: &Props) -> Html {
    let look = use_settings().look(rules.id());
    let marble = |class, number| token(class, profile(rules.id()).piece_art(Side::First, number));
    html! {
        <section class="pegs-guide">
            <div class={classes!("pegs-jump", look.class)}>
                { marble("token tint-0", 0) }
                { marble("token tint-1", 1) }
                { token("token", look.socket) }
            </div>
            <h2>{ text(&solitaire::goal(rules)) }</h2>
            <p>{ text(&sentences(&[Word::HowPegsRemove, Word::HowPegsChains, Word::HowPegsBest])) }</p>
        </section>
    }
}
