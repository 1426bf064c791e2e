//! Drives the model as the page does: through addresses, actions and storage.

mod players;
mod playing;
mod random_actions;
mod seated;
mod storing;
