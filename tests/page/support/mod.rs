//! Using the page as a person would. Every action and check waits for the state that it needs.

mod boards;
mod cards;
mod locator;
mod seats;
mod site;
mod tab;

pub use boards::*;
pub use cards::*;
pub use locator::*;
pub use seats::*;
pub use site::*;
pub use tab::*;
pub use wasm_bindgen_test::wasm_bindgen_test;
