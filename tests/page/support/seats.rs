//! Choosing who plays.

use super::boards::player;

/// Gives whoever plays a side this name.
pub async fn rename(side: &str, name: &str) {
    player(side).find("input").fill(name).await;
    player(side).find("input").press_key("Enter").await;
}

pub async fn name_is(side: &str, name: &str) {
    assert_eq!(player(side).find("input").value().await, name);
}
