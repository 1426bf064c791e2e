//! A tournament in a room: its card in the hub, its page and its projector view.

mod card;
mod countdown;
mod dialogs;
mod page;
mod projector;
mod running;
mod set_up;

pub use card::TournamentCard;
pub use page::TournamentPage;
pub use projector::Projector;
