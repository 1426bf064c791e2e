//! The computer as an opponent and an adviser.

use crate::support::*;

const AGAINST_GREEN: &str = "#/achi?first=red&computer=green&level=expert";

#[wasm_bindgen_test]
async fn nothing_moves_out_of_turn_while_it_thinks() {
    open(AGAINST_GREEN).await;
    hold_computer();
    play("c").await;
    point("n").click().await;
    note().says("not your turn").await;
    pieces_are("c:red").await;
    release_computer();
    turn_is("red").await;
    occupied().has_count(2).await;
}

#[wasm_bindgen_test]
async fn undo_takes_back_the_players_own_move_too() {
    open(AGAINST_GREEN).await;
    play("ne").await;
    occupied().has_count(2).await;
    press("Undo").await;
    pieces_are("").await;
    turn_is("red").await;
}

#[wasm_bindgen_test]
async fn a_blocked_side_loses_or_passes_be_it_a_person_or_the_computer() {
    let one_from_a_block = "#/nine-holes?first=red&moves=e.c.n.nw.ne";
    open(&format!("{one_from_a_block}&computer=red")).await;
    play("se").await;
    status().says("You win!").await;
    note().says("A player with no move loses.").await;
    result_is("green").await;

    open(&format!("{one_from_a_block}&computer=green&level=expert")).await;
    status().says("You lost to Expert.").await;
    note().says("A player with no move loses.").await;

    open(&format!(
        "{one_from_a_block}&computer=red&rules=blocked-passes"
    ))
    .await;
    play("se").await;
    status().says("Computer cannot move and passes").await;
    turn_is("green").await;
}

#[wasm_bindgen_test]
async fn it_finishes_a_won_game_here_against_itself() {
    open("#/achi?first=red&computer=both&level=expert").await;
    result_is("red").await;
    find(".moves li").has_count(9).await;
}

#[wasm_bindgen_test]
async fn a_hint_draws_a_best_move_and_gives_its_reason() {
    for (link, hint) in [
        ("#/achi?first=red", "Hint: centre wins in 5."),
        ("#/tic-tac-toe?moves=c.ne.n", "Hint: south stops X’s line."),
        (
            "#/tic-tac-toe?moves=ne",
            "Hint: centre is the only move that does not lose.",
        ),
    ] {
        open(link).await;
        note().does_not_say("Hint").await;
        press("Hint").await;
        note().has_texts(&[hint]).await;
        find(".arrow").has_count(1).await;
    }
}

#[wasm_bindgen_test]
async fn move_values_mark_every_legal_move_by_sign() {
    open("#/achi?first=red").await;
    switch_in_menu("Show move values").await;
    let signs = ["+5", "=", "=", "=", "=", "−4", "−4", "−4", "−4"];
    find(".badge").has_texts(&signs).await;
    point("c")
        .has("aria-label", "centre, empty, wins in 5")
        .await;
    go(MOVING).await;
    find(".badge").has_count(5).await;
}

#[wasm_bindgen_test]
async fn claim_draw_stays_after_it_has_answered() {
    let (before, last) = REPEATED.rsplit_once('.').unwrap();
    open(&format!(
        "#/terni-lapilli?first=red&moves={before}&computer=red&level=novice"
    ))
    .await;
    play(last).await;
    find("[role=status]:not([data-turn=red])").is_there().await;
    press("Claim draw").await;
    result_is("draw").await;
}
