//! The page's surroundings. The real engine answers, though on the page's own thread.

use std::cell::RefCell;

use js_sys::{Promise, Uint8Array};
use lapilli_engine::{
    Engine, Level,
    messages::{self, Answer, Notice, Question, Reply},
};
use lapilli_rules::{Game, GameId, Move};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::locator::{find, settle, until};

#[wasm_bindgen(module = "/tests/page/support/site.js")]
extern "C" {
    #[wasm_bindgen(js_name = standIn)]
    fn stand_in(answer: JsValue, ready: Vec<u8>);
    /// Keeps the computer thinking.
    #[wasm_bindgen(js_name = holdComputer)]
    pub fn hold_computer();
    #[wasm_bindgen(js_name = releaseComputer)]
    pub fn release_computer();
    #[wasm_bindgen(js_name = soundsPlayed)]
    pub fn sounds_played() -> Vec<String>;
    #[wasm_bindgen(js_name = takeDownload)]
    fn take_download() -> Option<Promise>;
    #[wasm_bindgen(js_name = setFiles)]
    fn set_files(input: &Element, contents: Vec<Uint8Array>);
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(engine_with_tables());
}

pub(super) fn surround_page() {
    let answer = Closure::<dyn Fn(Vec<u8>) -> Vec<u8>>::new(|request: Vec<u8>| answer(&request));
    stand_in(answer.into_js_value(), Notice::Ready.write());
}

fn engine_with_tables() -> Engine {
    let mut engine = Engine::default();
    for (id, table) in [
        (GameId::AaduPuli, lapilli_tables::AADU_PULI),
        (GameId::Brainvita, lapilli_tables::BRAINVITA),
    ] {
        engine.load_table(id, table).unwrap();
    }
    engine
}

fn answer(request: &[u8]) -> Vec<u8> {
    if let Some(answer) = lapilli_cassino::messages::reply(request) {
        return [Notice::Done(None).write(), answer].concat();
    }
    let (game, question) = messages::read_request(request).unwrap();
    let answer = ENGINE.with_borrow_mut(|engine| engine.answer(&game, question));
    let reply = answer.map(|answer| Reply {
        answer,
        table_missing: false,
    });
    Notice::Done(reply).write()
}

/// What Expert would play, unless the game is over.
pub fn best_move(game: &Game) -> Option<Move> {
    let question = Question::Best {
        level: Level::Expert,
        seed: 0,
    };
    match ENGINE.with_borrow_mut(|engine| engine.answer(game, question)) {
        Some(Answer::Move(mv)) => Some(mv),
        _ => None,
    }
}

/// The text of the next file that the page saves.
pub async fn downloaded() -> String {
    let file = until(|| take_download().ok_or("no file was saved".into())).await;
    JsFuture::from(file).await.unwrap().as_string().unwrap()
}

/// Answers the page's file picker.
pub async fn pick_files(contents: &[impl AsRef<[u8]>]) {
    let contents = contents.iter().map(|file| file.as_ref().into()).collect();
    set_files(&find("input[type=file]").element().await, contents);
    settle().await;
}
