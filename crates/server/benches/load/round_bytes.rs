//! The bytes that pair the first and the last round of 128 who all play each other.

use lapilli_protocol::{MAX_MEMBERS, MemberId, RoomAction};
use lapilli_tournament::{System, Verdict};

use crate::harness::{Client, Db, plan};
use crate::targets::Targets;

pub async fn measure(db: &Db) -> Targets {
    let server = db.serve(&[]).await;
    let mut host = Client::open_room(&server, "Pupil 0", true, &[]).await;
    for number in 1..MAX_MEMBERS {
        let name = format!("Pupil {number}");
        Client::enter(&server, host.link(), &name).await.unwrap();
    }
    let mut everyone = plan("tic-tac-toe", 0..MAX_MEMBERS as MemberId, 1);
    (everyone.format.system, everyone.pause_seconds) = (System::Everyone, None);

    let mut bytes = vec![pair(&mut host, RoomAction::StartTournament(everyone)).await];
    for round in 0..MAX_MEMBERS - 2 {
        for pairing in 0..MAX_MEMBERS / 2 {
            let result = Some(Verdict::First);
            let set = RoomAction::SetResult {
                round,
                pairing,
                result,
            };
            host.order(set).await.unwrap();
        }
        bytes.push(pair(&mut host, RoomAction::RoundAfter(round)).await);
    }
    let [first, second, last] = [0, 1, MAX_MEMBERS - 2].map(|round| bytes[round] as f64 / 1000.0);
    println!("  to a member, to pair round 1, 2 and 127: {first:.1}, {second:.1} and {last:.1} KB");
    vec![(
        "round 127 within 1.5 times the bytes of round 1",
        last <= 1.5 * first,
    )]
}

/// All that a player is sent for it.
async fn pair(player: &mut Client, action: RoomAction) -> usize {
    player.catch_up().await;
    player.frames.clear();
    player.order(action).await.unwrap();
    player.frames.iter().map(String::len).sum()
}
