//! Who a request comes from.

use crate::settings::Limits;

/// The socket that is asking.
#[derive(Clone)]
pub struct Caller {
    pub socket: String,
    pub address: String,
    /// The hash of its token; empty before `hello`.
    pub holder: String,
    pub limits: &'static Limits,
}
