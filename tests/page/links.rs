//! Games that travel as links and files, and which saved game an arrival is.

use crate::support::*;

/// Each saved game's moves, sorted.
async fn saved_moves() -> Vec<String> {
    saved_games().await;
    press("Export all").await;
    let file = downloaded().await;
    let moves = file.lines().filter_map(|line| line.strip_prefix("Moves: "));
    let mut moves: Vec<_> = moves.map(String::from).collect();
    moves.sort();
    moves
}

async fn shared_link() -> String {
    press("Share").await;
    let link = dialog().find("input").value().await;
    press("Close").await;
    link[link.find('#').unwrap()..].into()
}

#[wasm_bindgen_test]
async fn a_link_between_other_players_never_overwrites_a_game() {
    open("#/achi?first=red&red=Ann&green=Bob&moves=c.n").await;
    play("ne").await;
    go("#/achi?first=red&red=Ann&green=Cy&moves=c.n.ne.sw").await;
    play("e").await;
    assert_eq!(saved_moves().await, ["c n ne", "c n ne sw e"]);
}

#[wasm_bindgen_test]
async fn a_link_between_other_players_never_overwrites_an_imported_game() {
    open("#/saved").await;
    let record = |moves| format!("Game: achi\nFirst: red\nRed: Ann\nGreen: Bob\nMoves: {moves}\n");
    pick_files(&[record("c n ne"), record("s")]).await;
    press("Done").await;
    go("#/achi?first=red&red=Ann&green=Cy&moves=c.n.ne.sw").await;
    play("e").await;
    assert_eq!(saved_moves().await, ["c n ne", "c n ne sw e", "s"]);
}

#[wasm_bindgen_test]
async fn a_link_with_no_identity_continues_a_game_only_if_it_names_both_its_players() {
    for (names, games) in [("&red=Ann&green=Bob", 1), ("&red=Ann", 2), ("", 2)] {
        open(&format!("#/achi?first=red&moves=c.n{names}")).await;
        play("ne").await;
        go(&format!("#/achi?first=red&moves=c.n.ne.sw{names}")).await;
        play("e").await;
        assert_eq!(saved_moves().await.len(), games, "{names}");
    }
}

#[wasm_bindgen_test]
async fn trading_links_leaves_one_game_and_an_older_link_makes_no_copy() {
    open("#/achi?first=red").await;
    play("c").await;
    let sent = shared_link().await;
    let answer = sent.replace("moves=c", "moves=c.n");
    go(&answer).await;
    play("ne").await;
    go("#/rota").await;
    go(&answer).await;
    board().has("data-board", "achi").await;
    assert_eq!(saved_moves().await, ["c n ne"]);
}

#[wasm_bindgen_test]
async fn a_link_that_parts_from_its_game_replaces_nothing() {
    open("#/achi?first=red").await;
    play("c n").await;
    let sent = shared_link().await;
    go(&sent.replace("moves=c.n", "moves=c.s.e")).await;
    play("w").await;
    assert_eq!(saved_moves().await, ["c n", "c s e w"]);
}
