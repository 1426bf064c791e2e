//! The parts that pages are made of.

pub mod board;
pub mod controls;
pub mod dialog;
pub mod frame;
pub mod move_list;
pub mod player;
pub mod status;
