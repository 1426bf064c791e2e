//! The list of saved games, and the ways in and out of it.

use crate::support::*;

const EXPORT: &str = include_str!("../data/export-1.txt");
const RECORD: &str = "Game: achi\nFirst: green\nGreen: Ada\nMoves: c n\n";

fn games() -> Locator {
    find("li.kept")
}

#[wasm_bindgen_test]
async fn a_finished_game_is_listed_and_can_be_opened_saved_and_deleted() {
    open("#/achi?first=red&red=%3Cb%3EAda").await;
    play("c n ne e sw").await;
    saved_games().await.has_count(1).await;
    for words in ["Achi", "Green", "<b>Ada wins", " 20"] {
        games().says(words).await;
    }
    let review = control("Review").attribute("href").await;
    assert!(
        review.starts_with("#/review/achi?first=red&moves=c.n.ne.e.sw"),
        "{review}"
    );
    press("Save as a file").await;
    let file = downloaded().await;
    assert!(
        file.ends_with("Format: 1\nGame: achi\nFirst: red\nRed: <b>Ada\nMoves: c n ne e sw\n"),
        "{file}"
    );
    press("Open").await;
    result_is("red").await;
    back().await;
    press("Delete").await;
    press("Cancel").await;
    games().has_count(1).await;
    press("Delete").await;
    press("Delete").await;
    page().says("No games yet").await;
    find(".kept-list").has_focus().await;
}

#[wasm_bindgen_test]
async fn a_game_in_progress_is_exported() {
    open("#/rota").await;
    play("c n").await;
    saved_games().await;
    press("Export all").await;
    assert!(downloaded().await.contains("Moves: c n\n"));
}

#[wasm_bindgen_test]
async fn an_export_comes_back_whole_newest_first_and_only_once() {
    let mut parts: Vec<_> = EXPORT.split("\n---\n").collect();
    parts[1..].reverse();
    open("#/saved").await;
    pick_files(&[parts.join("\n---\n")]).await;
    press("Done").await;
    games().has_count(3).await;
    let wanted = [
        ["Livia wins", "2 Mar 2026"],
        ["Tigers", " resigned"],
        ["Bo", "Unfinished, at move 2"],
    ];
    for (entry, words) in games().texts().iter().zip(wanted) {
        assert!(words.iter().all(|part| entry.contains(part)), "{entry}");
    }
    press("Export all").await;
    assert_eq!(downloaded().await, EXPORT);
    pick_files(&[EXPORT]).await;
    dialog().says("Games added: 0. Already here: 3.").await;
    games().has_count(3).await;
}

#[wasm_bindgen_test]
async fn several_records_join_the_list_which_is_shown_by_parts() {
    let records: Vec<_> = (0..25).map(|name| format!("{RECORD}Red: {name}")).collect();
    open("#/saved").await;
    pick_files(&records).await;
    press("Done").await;
    games().has_count(24).await;
    press("Show older games").await;
    games().has_count(25).await;
}

#[wasm_bindgen_test]
async fn a_picked_file_opens_in_utf_16_too() {
    let marked = format!("\u{feff}{RECORD}");
    let bytes: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    open("#/saved").await;
    pick_files(&[bytes]).await;
    pieces_are("c:green n:red").await;
    status().says("Ada").await;
}

#[wasm_bindgen_test]
async fn a_name_that_is_not_utf_8_gets_advice_on_saving_the_file() {
    open("#/saved").await;
    pick_files(&[b"Game: achi\nFirst: green\nGreen: Jos\xe9\nMoves: c n\n"]).await;
    alert().says("Save As, and pick the encoding UTF-8").await;
}

#[wasm_bindgen_test]
async fn what_could_not_be_read_is_offered_as_it_was() {
    open_with(
        "#/rota",
        &[("table/rota", "rota?save=9"), ("game/5", "torn")],
    )
    .await;
    alert().is_there().await;
    saved_games().await;
    control("Save as a file").has_count(2).await;
    let mut files = Vec::new();
    for row in ["first", "last"] {
        find(&format!("li:{row}-child button"))
            .named("Save as a file")
            .click()
            .await;
        files.push(downloaded().await);
    }
    assert_eq!(files, ["torn", "rota?save=9"]);
}

#[wasm_bindgen_test]
async fn an_entry_names_the_level_and_the_house_rules() {
    open("#/terni-lapilli?first=red&rules=rim-lines&computer=green&level=expert").await;
    play("c").await;
    saved_games().await.says("Expert").await;
    games().says("Rim lines").await;
}

#[wasm_bindgen_test]
async fn a_game_that_is_not_listed_is_never_said_to_be_here_already() {
    open("#/saved").await;
    let unplayed = "Game: achi\nFirst: red\nMoves:\n";
    for _ in 0..2 {
        pick_files(&[unplayed, unplayed]).await;
        dialog()
            .says(&format!("Already here: {}.", games().count()))
            .await;
        press("Done").await;
    }
}
