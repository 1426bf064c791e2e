//! The order of names in the reader's language.

use js_sys::{Array, Intl::Collator, Object, Reflect};
use wasm_bindgen::JsValue;

use super::language;

/// `Á` stands with `A`, and `Sam (2)` before `Sam (10)`.
pub fn sort_by_name<T>(items: &mut [T], name: impl Fn(&T) -> &str) {
    let options = Object::new();
    let _ = Reflect::set(&options, &"numeric".into(), &JsValue::TRUE);
    let language = Some(language::current()).filter(|code| !code.is_empty());
    let languages: Array = language.into_iter().map(JsValue::from).collect();
    let compare = Collator::new(&languages, &options).compare();
    let is_in_order = |one: &T, other: &T| {
        let order = compare.call2(&JsValue::NULL, &name(one).into(), &name(other).into());
        order.ok().and_then(|order| order.as_f64()).unwrap_or(0.0) <= 0.0
    };
    // An insertion sort: the lists are short, and the standard sort weighs on the first load.
    for next in 1..items.len() {
        let place = items[..next].partition_point(|sorted| is_in_order(sorted, &items[next]));
        (place..next).rev().for_each(|at| items.swap(at, at + 1));
    }
}
