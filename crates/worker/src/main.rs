//! The engine in a Web Worker. The page sends one request at a time: see `lapilli_engine::messages`.

mod tables;

use std::cell::Cell;

use js_sys::Int32Array;
use lapilli_engine::Engine;
use lapilli_engine::messages::{self, Notice, Reply};
use lapilli_rules::Family;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use tables::Tables;

thread_local! {
    /// Taken out for the length of a request, which may wait for the network.
    static KEPT: Cell<Option<(Engine, Tables)>> = const { Cell::new(None) };
}

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let request = event.data().as_string().unwrap_or_default();
        wasm_bindgen_futures::spawn_local(
            async move { post(&Notice::Done(reply(&request).await)) },
        );
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Notice::Ready);
}

async fn reply(request: &str) -> Option<Reply> {
    let (game, question) = messages::read_request(request)?;
    let (mut engine, mut tables) = KEPT.take().unwrap_or_default();
    let table_missing = !tables.provide(&mut engine, game.id()).await;
    if game.id().family() == Family::Hunt {
        post(&Notice::Searching);
    }
    let answer = engine.answer(&game, question);
    KEPT.set(Some((engine, tables)));
    Some(Reply {
        answer: answer?,
        table_missing,
    })
}

fn post(notice: &Notice) {
    scope()
        .post_message(&Int32Array::from(&notice.write()[..]))
        .unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
