//! The parts that pages are made of.

pub mod board;
pub mod controls;
pub mod dialog;
pub mod frame;
pub mod house_rules;
pub mod link_box;
pub mod move_list;
pub mod overlay;
pub mod player;
pub mod qr;
pub mod status;
