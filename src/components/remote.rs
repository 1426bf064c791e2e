//! What a table for two and a room share: the ways in, and the screen of a game at a server.

pub mod catch_up;
mod clock;
mod code_box;
pub mod connections;
pub mod front_door;
pub mod invitation;
pub mod join;
pub mod move_link;
pub mod name_form;
pub mod name_picker;
pub mod notice;
pub mod offers;
mod rejoin;
pub mod screen;
pub mod server;
pub mod trouble;
