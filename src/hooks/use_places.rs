//! How this browser's tables and rooms stand.

use std::collections::BTreeMap;

use gloo::utils::document;
use lapilli_protocol::{MAX_LISTED, Place, Reply, Request};
use yew::prelude::*;

use super::{
    use_answer::{Answer, use_answer},
    use_ticks::use_ticks,
};
use crate::{browser::chance::seconds_now, store::seats};

/// A seat that the server does not know is kept this long, in case the server is the one at fault.
const KEPT_SECONDS: u64 = 60 * 24 * 3600;

const REFRESH_MS: u32 = 5_000;

/// What the server has said of each token.
type Places = BTreeMap<String, Option<Place>>;

/// Asks about the seats a batch at a time, and again every few seconds while the page is in sight.
/// With an empty `url` it asks nothing.
#[hook]
pub fn use_places(url: AttrValue) -> (Places, Answer) {
    let places = use_state(Places::new);
    let unasked = use_state(|| (0, all_tokens()));
    let batch: Vec<String> = unasked.1.iter().take(MAX_LISTED).cloned().collect();
    let question = (!batch.is_empty() && !url.is_empty()).then(|| {
        (
            unasked.0,
            Request::List {
                tokens: batch.clone(),
            },
        )
    });
    let answer = use_answer(url, question);
    let (known, rest) = (places.clone(), unasked.clone());
    use_effect_with(answer.reply().cloned(), move |reply| {
        if let Some(Reply::Places { places }) = reply {
            let mut all = (*known).clone();
            all.extend(batch.into_iter().zip(places.iter().cloned()));
            forget_the_lost(&all);
            known.set(all);
            rest.set((rest.0, rest.1.iter().skip(MAX_LISTED).cloned().collect()));
        }
    });
    let ticks = use_ticks(Some(REFRESH_MS));
    use_effect_with(ticks, move |&ticks| {
        if ticks > 0 && unasked.1.is_empty() && !document().hidden() {
            unasked.set((ticks, all_tokens()));
        }
    });
    ((*places).clone(), answer)
}

fn all_tokens() -> Vec<String> {
    seats::all()
        .into_iter()
        .map(|(_, seat)| seat.token)
        .collect()
}

fn forget_the_lost(places: &Places) {
    for (name, seat) in seats::all() {
        let is_lost = matches!(
            places.get(&seat.token),
            Some(None | Some(Place::Lost { .. }))
        );
        if is_lost && seat.seen_at.saturating_add(KEPT_SECONDS) < seconds_now() {
            seats::forget(&name);
        }
    }
}
