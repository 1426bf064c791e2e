//! The bytes that a move costs early in a game, and after a thousand moves.

use crate::harness::{Client, Db};
use crate::rota::{self, RoomTable};
use crate::targets::Targets;

/// Move numbers and versions gain a digit now and then.
const DIGITS: f64 = 1.05;

pub async fn measure(db: &Db) -> Targets {
    let server = db.serve(&[]).await;
    let mut table = RoomTable::start(Client::gather(&server, ["Livia", "Marcus"]).await).await;
    let mut bytes = Vec::new();
    for name in rota::moves().take(1000) {
        bytes.push(table.play(name).await as f64 / 2.0);
    }
    let [early, late] = [10..110, 900..1000].map(|moves| bytes[moves].iter().sum::<f64>() / 100.0);
    let kilobytes = bytes.iter().sum::<f64>() / 1000.0;
    println!(
        "  bytes to a player for a move: {early:.0} in moves 11 to 110, {late:.0} in 901 to 1,000; {kilobytes:.0} KB in all"
    );
    vec![("bytes a move do not grow", late <= DIGITS * early)]
}
