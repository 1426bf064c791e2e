//! Opening and leaving dialogs, the history, and where the keyboard's focus goes.

use crate::support::*;

#[wasm_bindgen_test]
async fn back_closes_each_dialog_and_keeps_the_game_and_the_next_back_leaves_it() {
    for name in ["Menu", "How to play", "New game", "Share"] {
        open("#/rota").await;
        go("#/achi?first=red").await;
        play("c").await;
        press(name).await;
        dialog().is_there().await;
        back().await;
        dialog().has_count(0).await;
        play("n").await;
        pieces_are("c:red n:green").await;
        back().await;
        board().has("data-board", "rota").await;
    }
}

#[wasm_bindgen_test]
async fn a_dialog_that_was_closed_by_its_button_costs_no_extra_back() {
    open("#/rota").await;
    go("#/achi?first=red").await;
    press("Menu").await;
    press("Close").await;
    play("c").await;
    back().await;
    board().has("data-board", "rota").await;
    forward().await;
    pieces_are("c:red").await;
}

#[wasm_bindgen_test]
async fn back_never_rewinds_a_game_from_a_link_even_after_a_dialog_and_a_reload() {
    open("#/rota").await;
    go("#/tic-tac-toe?moves=c&x=Bob").await;
    press("Menu").await;
    press("Close").await;
    play("n e").await;
    reload().await;
    occupied().has_count(3).await;
    back().await;
    board().has("data-board", "rota").await;
    forward().await;
    occupied().has_count(3).await;
}

#[wasm_bindgen_test]
async fn the_focus_outlasts_undo_rematch_and_next_puzzle() {
    open("#").await;
    play("c").await;
    press("Undo").await;
    control("Undo").is_disabled().await;
    control("Undo").has_focus().await;
    play(QUICK_WIN).await;
    press("Rematch").await;
    find("[data-point]").has_focus().await;

    go("#/puzzles/today").await;
    press("Next puzzle").await;
    find("h1, h2").says("Puzzle ").await;
    find("h1, h2").does_not_say("of the day").await;
    control("Next puzzle").has_focus().await;
}

#[wasm_bindgen_test]
async fn a_long_game_has_a_link_and_a_file_and_says_why_it_has_no_code() {
    let moves = format!("c.n.se.sw.w.e{}", ".c-ne.n-nw.ne-c.nw-n".repeat(70));
    open(&format!("#/terni-lapilli?first=red&moves={moves}")).await;
    press("Share").await;
    assert!(dialog().find("input").value().await.contains(&moves));
    dialog().says("too long for a QR code").await;
    press("Save as a file").await;
    let file = downloaded().await;
    let (head, written) = file.split_once("Moves: ").unwrap();
    assert!(
        head.contains("Format: 1\nGame: terni-lapilli\nFirst: red\n"),
        "{head}"
    );
    assert!(written.split_whitespace().eq(moves.split('.')));
}
