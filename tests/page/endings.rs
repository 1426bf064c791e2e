//! What the end of a game says.

use crate::support::*;

#[wasm_bindgen_test]
async fn it_gives_the_series_and_the_turning_move_to_try_again() {
    open("#/tic-tac-toe?first=x&x=Ann&o=Bob").await;
    play("c n ne e sw").await;
    note().says("Series: Ann (2), Bob (0).").await;
    note().says("It turned at move 2: Bob").await;
    press("Try again from here").await;
    occupied().has_count(1).await;
    turn_is("o").await;
    back().await;
    result_is("x").await;
}

#[wasm_bindgen_test]
async fn a_faultless_draw_has_no_turning_move() {
    open("#/tic-tac-toe?first=x").await;
    play("c ne n s w e se nw sw").await;
    note().says("Nobody made a mistake").await;
    control("Try again from here").has_count(0).await;
}

#[wasm_bindgen_test]
async fn against_the_computer_it_speaks_to_the_person() {
    let game = "#/tic-tac-toe?first=x&moves=c.n.ne.e.sw&level=normal";
    open(&format!("{game}&computer=o")).await;
    status().says("You win").await;
    open(&format!("{game}&computer=x")).await;
    status().says("You lost to Normal").await;
}
