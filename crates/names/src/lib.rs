//! People's names: made safe to show, compared, and told apart, alike in the page and the server.
//!
//! Its items are public only so that those two can reach them, and may change in any release.

mod cleaning;
mod comparing;
mod letters;
mod unseen;

#[doc(hidden)]
pub use {
    cleaning::{LONGEST_NAME, clean, clean_within},
    comparing::{distinct, key, same},
};
