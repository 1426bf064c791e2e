//! Mounts the real play page in a browser and clicks through it.
#![cfg(target_arch = "wasm32")]

use gloo::utils::{body, document, window};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, MouseEvent, MouseEventInit};

wasm_bindgen_test_configure!(run_in_browser);

async fn drawn() {
    yew::scheduler::flush().await;
}

async fn open(fragment: &str) -> impl FnOnce() + use<> {
    window()
        .session_storage()
        .unwrap()
        .unwrap()
        .clear()
        .unwrap();
    window().location().set_hash(fragment).unwrap();
    // The change of address is announced in a task of its own; the page is mounted after it.
    yew::platform::time::sleep(std::time::Duration::ZERO).await;
    let root = document().create_element("div").unwrap();
    body().append_child(&root).unwrap();
    let unmount = terni_lapilli::mount_play(root);
    drawn().await;
    unmount
}

fn find(selector: &str) -> Element {
    document()
        .query_selector(selector)
        .unwrap()
        .unwrap_or_else(|| panic!("no {selector}"))
}

fn count(selector: &str) -> u32 {
    document().query_selector_all(selector).unwrap().length()
}

async fn click(selector: &str) {
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    find(selector)
        .dispatch_event(&MouseEvent::new_with_mouse_event_init_dict("click", &init).unwrap())
        .unwrap();
    drawn().await;
}

async fn play(moves: &str) {
    for point in moves.split([' ', '-']) {
        click(&format!("[data-point={point}]")).await;
    }
}

fn status(attribute: &str) -> Option<String> {
    find("[role=status]").get_attribute(attribute)
}

#[wasm_bindgen_test]
async fn two_people_play_a_whole_game_and_a_rematch() {
    let unmount = open("#/terni-lapilli?first=red").await;
    assert_eq!(count("svg[data-board=terni-lapilli] circle[data-point]"), 9);
    play("c ne n e se w").await;
    assert_eq!(
        (count("[data-piece=red]"), count("[data-piece=green]")),
        (3, 3)
    );
    play("c").await;
    assert_eq!(count(".target"), 3);
    play("se-s").await;
    assert_eq!(status("data-result").as_deref(), Some("red"));
    assert_eq!(
        find(".motto").text_content().as_deref(),
        Some("Terni Lapilli")
    );

    play("w-sw").await;
    assert_eq!(count("[data-point=w][data-piece=green]"), 1);

    click(".status .primary").await;
    assert_eq!(
        (count("[data-piece]"), status("data-turn").as_deref()),
        (0, Some("green"))
    );
    assert_eq!(
        find("[data-side=red] .score").text_content().as_deref(),
        Some("Score2")
    );
    unmount();
    drawn().await;
}

#[wasm_bindgen_test]
async fn the_same_board_plays_the_games_of_capture() {
    for (fragment, moves, pieces) in [
        ("#/aadu-puli?first=goats", "c3 c4-c2", 3),
        ("#/brainvita?moves=d2-d4", "f3-d3", 30),
    ] {
        let unmount = open(fragment).await;
        play(moves).await;
        assert_eq!(count("[data-piece]"), pieces, "{fragment}");
        unmount();
        drawn().await;
    }
}
