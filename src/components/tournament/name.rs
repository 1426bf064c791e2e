use yew::prelude::*;

use crate::components::controls::text;

/// A player's name, in its own direction and safe from a browser's translator.
pub fn name(name: &str) -> Html {
    html! { <bdi translate="no">{ text(name) }</bdi> }
}
