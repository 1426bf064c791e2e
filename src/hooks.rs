//! What joins components to the browser and to the model.

mod taking_seats;
mod use_answer;
mod use_cassino;
mod use_computer;
mod use_connection;
mod use_delay;
mod use_downloads;
mod use_event;
mod use_outlook;
mod use_places;
mod use_room;
mod use_route;
#[allow(dead_code)]
mod use_saved;
mod use_seat;
mod use_seat_storage;
mod use_series;
mod use_server;
mod use_settings;
mod use_ticks;
mod use_wake_lock;

pub use taking_seats::{go_to_seat, take_seat};
pub use use_answer::use_look;
pub use use_cassino::{use_card_computer, use_cassino};
pub use use_computer::use_computer;
pub use use_delay::use_delay;
pub use use_downloads::{Downloads, Part, Progress, use_downloads};
pub use use_event::{filtered, use_event};
pub use use_outlook::{Asked, use_outlook};
pub use use_places::use_places;
pub use use_room::{RoomHandle, RoomProps, use_watch};
pub use use_route::{Arrival, use_route};
#[allow(unused_imports)]
pub use use_saved::{SavedHandle, use_on_store_change, use_saved, use_store_changes};
pub use use_seat::{SeatHandle, use_seat};
pub use use_series::{Change, Series, use_series};
pub use use_server::use_server;
pub use use_settings::{use_settings, use_stored_settings};
pub use use_ticks::use_ticks;
pub use use_wake_lock::use_wake_lock;
