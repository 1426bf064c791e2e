use lapilli_rules::{Game, Outcome};
use yew::Html;

use super::controls::{element, group, tag};
use crate::text::phrases;

/// The sentence that says how the game stands, a quieter note under it, and a place for one button.
pub fn status(
    game: &Game,
    players: &[String; 2],
    sentence: &str,
    note: &str,
    action: Html,
) -> Html {
    let side = |side| game.id().side_name(side).to_owned();
    let (key, value) = match game.outcome() {
        None => ("data-turn", side(game.turn())),
        Some(Outcome::Won { winner, .. }) => ("data-result", side(winner)),
        Some(Outcome::Drawn(_)) => ("data-result", "draw".into()),
        Some(Outcome::Left { marbles, .. }) => ("data-result", marbles.to_string()),
    };
    // One live region holds the move and its consequence, so they are announced once, together.
    let said = vec![
        element("span", "unseen", &(phrases::last_move(game, players) + " ")),
        element("span", "", sentence),
    ];
    let status = tag("p", &[("role", "status"), (key, &value)], said);
    let note = tag(
        "p",
        &[("class", "note"), ("aria-live", "polite")],
        vec![element("span", "", note)],
    );
    group("div", "status", [group("div", "", [status, note]), action])
}
