//! One client's conversation: who it is, and what it asks for.

mod acting;
mod client;
mod entering;
mod feed;
mod requests;

pub use client::Session;
