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
    items.sort_by(|one, other| {
        let order = compare.call2(&JsValue::NULL, &name(one).into(), &name(other).into());
        let order = order.ok().and_then(|order| order.as_f64()).unwrap_or(0.0);
        (order as i32).cmp(&0)
    });
}
