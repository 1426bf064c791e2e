//! Playing Cassino.

use super::locator::{Locator, find, press};

fn sorted() -> impl Iterator<Item = String> {
    let of_rank = |rank| "cdhs".chars().map(move |suit| format!("{rank}{suit}"));
    "a23456789tjqk".chars().flat_map(of_rank)
}

/// The pack that begins with these cards, and goes on sorted.
pub fn pack(top: &str) -> Vec<String> {
    let top: Vec<String> = top.split(' ').map(String::from).collect();
    let rest: Vec<_> = sorted().filter(|card| !top.contains(card)).collect();
    [top, rest].concat()
}

/// The 48 plays of a hand for two in which both only trail.
pub fn trails(pack: &[String]) -> Vec<String> {
    let dealt = [&pack[..8], &pack[12..]].concat();
    let in_turn = |deal: &[String]| [0, 4, 1, 5, 2, 6, 3, 7].map(|index| deal[index].clone());
    dealt.chunks(8).flat_map(in_turn).collect()
}

pub fn card(name: &str) -> Locator {
    find(&format!("[data-card='{name}']"))
}

/// The button that hides a hand until its holder has the device.
pub fn cover() -> Locator {
    find(".held button:not([data-card])")
}

/// The cards that lie face up in a place, sorted: `2c 3d`.
pub fn cards_in(place: &str) -> String {
    let shown = find(&format!("[data-place={place}]")).attributes("data-card");
    let all: Vec<_> = sorted().filter(|card| shown.contains(card)).collect();
    all.join(" ")
}

pub async fn cards_are(place: &str, wanted: &str) {
    let felt = find("[data-board=cassino]");
    felt.is_there().await;
    felt.expect(wanted, |_| cards_in(place), |found| found == wanted)
        .await;
}

/// Chooses cards, such as `8s 3d`, and presses a verb.
pub async fn play_cards(names: &str, verb: &str) {
    for name in names.split(' ') {
        card(name).click().await;
    }
    press(verb).await;
    let played = format!("[data-card='{}'][data-place=hand]", &names[..2]);
    find(&played).has_count(0).await;
}

pub async fn trail_any() {
    let held = find("[data-place=hand]").attribute("data-card").await;
    play_cards(&held, "Trail").await;
}
