//! The parts that pages are made of.

pub mod board;
pub mod cards;
pub mod class_list;
pub mod controls;
pub mod daily_puzzle;
pub mod dialog;
pub mod dropped_files;
pub mod frame;
pub mod help;
pub mod history_article;
pub mod house_rules;
pub mod line_art;
pub mod link_box;
pub mod load_alert;
pub mod masthead;
pub mod menu;
pub mod move_list;
pub mod pegs_guide;
pub mod player_card;
pub mod qr;
pub mod question;
pub mod remote;
pub mod seat_dialog;
pub mod start;
pub mod table_screen;
pub mod tournament;
