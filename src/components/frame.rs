use yew::Html;

use super::controls::{element, group, link};
use crate::{browser::address, text::Word};

/// The heading and the way back that every page but the play page has. It names the tab too.
pub fn frame(class: &'static str, title: &str, body: Html) -> Html {
    frame_from(&address::last_game(), class, title, body)
}

/// A [`frame`] whose way back leads to the given address.
pub fn frame_from(game: &str, class: &'static str, title: &str, body: Html) -> Html {
    address::set_title(title);
    let back = link("round", "previous", Word::BackToGame, game);
    let head = group("header", "masthead", [back, element("h1", "", title)]);
    group("div", "page", [head, group("main", class, [body])])
}
