//! The tables that the page fetches, built in so that the command plays the same moves anywhere.

use anyhow::Result;
use lapilli_engine::Engine;
use lapilli_rules::GameId;

pub fn engine_for(_id: GameId) -> Result<Engine> {
    Ok(Engine::new())
}
