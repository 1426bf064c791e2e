//! What the model knows of keeping things: values by type and name. `store` says where, and in what form.

mod glance;
mod identity;
mod kept;
mod memory;
mod saved;
mod texts;

pub use glance::Glance;
pub use identity::{Kin, trace, unused_id};
pub use kept::{Device, NoRoom, SET_ASIDE};
pub use memory::Memory;
pub use saved::{SaveError, Saved};
pub use texts::Texts;
