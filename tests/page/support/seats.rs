//! Choosing who plays, by tapping a player's card. A side is `red` or the like, or in Cassino a seat's number.

use super::{
    boards::player,
    locator::{control, dialog, press},
};

pub async fn tap_card(side: &str) {
    player(side).find("button").click().await;
    dialog().is_there().await;
}

/// Presses one of the dialog's choices: a known person's name, `Guest`, or a level.
pub async fn seat(side: &str, choice: &str) {
    tap_card(side).await;
    press(choice).await;
    dialog().has_count(0).await;
}

/// Names a guest, or corrects a person's name.
pub async fn rename(side: &str, name: &str) {
    type_name(side, "Rename", name).await;
}

pub async fn seat_someone_new(side: &str, name: &str) {
    type_name(side, "Someone new", name).await;
}

async fn type_name(side: &str, step: &str, name: &str) {
    tap_card(side).await;
    // A guest is asked at once.
    if control(step).count() > 0 {
        press(step).await;
    }
    dialog().find("input").fill(name).await;
    press("Done").await;
    dialog().has_count(0).await;
}

pub async fn name_is(side: &str, name: &str) {
    player(side).find(".name, .called").has_texts(&[name]).await;
}

/// The names that a card's dialog offers.
pub async fn known_people(side: &str) -> Vec<String> {
    tap_card(side).await;
    let names = dialog()
        .find("fieldset")
        .containing("Person")
        .find("[aria-pressed]")
        .texts();
    press("Close").await;
    names.into_iter().filter(|name| name != "Guest").collect()
}
