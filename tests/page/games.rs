//! The wheel's relatives for two, each played to its end.

use crate::support::*;

async fn pick_game(title: &str, slug: &str) {
    press("Games").await;
    press(title).await;
    board().has("data-board", slug).await;
}

#[wasm_bindgen_test]
async fn each_game_keeps_its_own_game_and_score() {
    open("#").await;
    let winner = turn().await;
    play(QUICK_WIN).await;
    pick_game("Achi", "achi").await;
    score_is(&winner, 0).await;
    play("sw").await;
    let achi = pieces();
    pick_game("Terni Lapilli", "terni-lapilli").await;
    score_is(&winner, 2).await;
    reload().await;
    pick_game("Achi", "achi").await;
    pieces_are(&achi).await;
}

#[wasm_bindgen_test]
async fn rota_achi_and_nine_holes_are_won_by_moving_a_piece() {
    for (game, first, moves) in [
        ("rota", "bronze", "c ne n e se w se-s"),
        ("achi", "green", "n c ne s e w e-se c-e se-c s-se c-nw"),
        ("nine-holes", "red", "n s ne se w c w-nw"),
    ] {
        open(&format!("#/{game}?first={first}")).await;
        play(moves).await;
        result_is(first).await;
        score_is(first, 2).await;
    }
}

#[wasm_bindgen_test]
async fn rota_starts_with_a_toss_and_never_ties() {
    open("#/rota").await;
    let starter = format!("#piece-{}", turn().await);
    find(".toss .heads").has("href", &starter).await;
    status().says("wins the toss").await;
    go(&format!("#/rota?first=bronze&moves={REPEATED}")).await;
    press("Start again").await;
    pieces_are("").await;
    score_is("bronze", 0).await;
    score_is("silver", 0).await;
}

#[wasm_bindgen_test]
async fn in_tic_tac_toe_a_rematch_swaps_the_tokens_and_the_score_follows_the_person() {
    open("#/tic-tac-toe").await;
    play(QUICK_WIN).await;
    result_is("x").await;
    press("Rematch").await;
    status().has_texts(&["Player 2’s turn: place an X."]).await;
    play("c ne n s w e se nw sw").await;
    result_is("draw").await;
    find(".score > :last-child").has_texts(&["3", "1"]).await;
    score_is("o", 3).await;
}

#[wasm_bindgen_test]
async fn theme_changes_the_look_which_is_remembered_for_that_game() {
    for (game, look) in [
        ("terni-lapilli", "look-wood"),
        ("brainvita", "marbles-ember"),
    ] {
        open(&format!("#/{game}")).await;
        press("Theme").await;
        reload().await;
        assert!(board().attribute("class").await.contains(look), "{game}");
    }
}

#[wasm_bindgen_test]
async fn aadu_puli_shows_captures_and_goats_to_place() {
    open("#/aadu-puli").await;
    find("h1").says("ஆடுபுலி ஆட்டம்").await;
    play("c3").await;
    point("c4").click().await;
    find(".target").has_count(2).await;
    find(".target.jump").has_count(1).await;
    point("c2").click().await;
    player("goats").says("14 to place").await;
    player("tigers").says("Goats captured:1/5").await;
    go("#/aadu-puli?moves=b1.c4-c2").await;
    alert().says("jumps only over a goat").await;
}

#[wasm_bindgen_test]
async fn the_goats_win_by_trapping_every_tiger() {
    open("#/aadu-puli").await;
    play("e4 c4-b4 b3 d4-c4 c3 b4-a4 a2 c4-b4 c2 apex-c4 d4 a4-a3 apex b4-a4 b4").await;
    player("goats").says("3/3").await;
    result_is("goats").await;
}

#[wasm_bindgen_test]
async fn the_tigers_win_by_capturing_five_goats() {
    open("#/aadu-puli").await;
    play("c3 c4-c2 c3 c2-c4 c3 c4-c2 c3 c2-c4 c3 c4-c2").await;
    player("tigers").says("5/5").await;
    result_is("tigers").await;
}

#[wasm_bindgen_test]
async fn after_30_moves_each_rematch_draws_and_reverses_the_roles() {
    let placed = "b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3".split(' ');
    let goats = placed.chain(["f2-f3", "f3-f2"].into_iter().cycle());
    let tigers = ["apex-b4", "b4-apex"].into_iter().cycle();
    let moves: Vec<_> = goats
        .zip(tigers)
        .flat_map(<[_; 2]>::from)
        .take(60)
        .collect();
    open("#/aadu-puli").await;
    play(&moves[..59].join(" ")).await;
    control("Rematch").has_count(0).await;
    play(moves[59]).await;
    press("Rematch").await;
    find(".score > :last-child").has_texts(&["1", "1"]).await;
    status().has_texts(&["Goats to play: place a goat."]).await;
}
