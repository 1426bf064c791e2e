//! Setting up a position of peg solitaire.

mod draft;
mod drafts;

pub use draft::Draft;
pub use drafts::{Drafts, Edit};
