//! No message, in any order, panics the server or puts an illegal move in a game.

use std::collections::HashSet;

use fastrand::Rng;
use lapilli_protocol::{Action, Key, Proposal, Reason, Refusal, Reply, Request, Table};
use lapilli_rules::Rules;
use serde_json::{Value, json};

use crate::harness::{Db, Player, Server, join, look, new_token, seats};

on_both_databases!(any_messages_in_any_order_leave_only_legal_games);

const SEEDS: u64 = 16;
const STEPS: usize = 150;

async fn any_messages_in_any_order_leave_only_legal_games(db: &Db) {
    let server = db
        .serve(&["--guesses-per-address=9999,1", "--guesses-in-all=9999,1"])
        .await;
    let mut tally = Tally::default();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        run(&server, Rng::with_seed(seed), &mut tally).await;
    }
    assert!(
        tally.moves > 100 && tally.reasons.len() >= 8,
        "too tame to prove much: {tally:?}"
    );
    let (status, log) = server.stop().await;
    assert!(
        status.success() && !log.contains("panicked") && !log.contains("ERROR"),
        "{log}"
    );
}

#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    reasons: HashSet<String>,
}

async fn run(server: &Server, mut dice: Rng, tally: &mut Tally) {
    let two_player = Rules::all()
        .into_iter()
        .filter(|rules| rules.id().sides().len() == 2);
    let rules = dice.choice(two_player.collect::<Vec<_>>()).unwrap();
    let names: Vec<_> = rules.house_rules().map(|rule| rule.slug()).collect();
    let [host, guest] = Player::pair(
        server.player().await,
        server.player().await,
        rules.id().slug(),
        &names,
    )
    .await;
    let mut clients = [host, guest, server.player().await];

    for _ in 0..STEPS {
        let before = clients[0].table().clone();
        let who = dice.usize(..3);
        let mut message = serde_json::to_value(request(&mut dice, &clients[0])).unwrap();
        if dice.u8(..5) == 0 {
            spoil(&mut dice, &mut message);
        }
        let text = message.to_string();
        let text = if dice.u8(..30) == 0 {
            &text[..text.floor_char_boundary(dice.usize(..text.len()))]
        } else {
            &text
        };
        let client = &mut clients[who];
        let held = client.mirror.table(&before.id);
        let held = held.map(|table| [0, 1].map(|seat| table.seats[seat].yours));
        client.send_text(text).await;
        let answers = drain(client).await;
        for answer in &answers {
            if let Err(refusal) = answer {
                assert_ne!(refusal.code, Reason::Unavailable, "{text}");
                tally.reasons.insert(format!("{:?}", refusal.code));
            }
        }
        // The host is never unseated, so its view is the table's history.
        drain(&mut clients[0]).await;
        let after = clients[0].table();
        if answers.iter().any(Result::is_err) {
            assert_eq!(
                (after.version, &after.moves, &after.result),
                (before.version, &before.moves, &before.result),
                "{text}"
            );
        }
        tally.moves += usize::from(check_step(
            &before,
            after,
            held.unwrap_or_default(),
            &message,
        ));

        // Whoever was unseated, or wandered off to a table of their own, comes back as a stranger.
        for client in &mut clients[1..] {
            let open = drain(client).await.last() == Some(&Ok(Reply::Pong));
            if !open || client.mirror.tables.iter().any(|seen| seen.id != before.id) {
                *client = server.player().await;
            }
        }
    }
}

/// All that a client has been sent, up to the answer to a ping or the socket's end.
async fn drain(client: &mut Player) -> Vec<Result<Reply, Refusal>> {
    client.send(&Request::Ping).await;
    let mut answers = Vec::new();
    while answers.last() != Some(&Ok(Reply::Pong))
        && let Some(answer) = client.answer().await
    {
        answers.push(answer);
    }
    answers
}

/// Holds one step against the rules, and says whether it was a move.
fn check_step(before: &Table, after: &Table, held: [bool; 2], message: &Value) -> bool {
    let [old, new] = [before, after].map(|table| table.board_game().unwrap());
    assert!(after.version <= before.version + 1);
    assert!(
        after
            .seats
            .iter()
            .zip(&before.seats)
            .all(|(after, before)| after.score >= before.score)
    );
    if new == old {
        return false;
    }
    assert!(
        held.contains(&true),
        "a stranger changed the game with {message}"
    );
    if new.moves().len() <= old.moves().len() {
        assert!(old.moves().starts_with(new.moves()), "{message}");
        let consented = before.offer.as_ref().is_some_and(|offer| !held[offer.by]);
        assert!(
            consented || message["action"] == "resign" || message["action"] == "claim_draw",
            "{message}"
        );
        return false;
    }
    assert!(held[before.turn.unwrap()], "out of turn: {message}");
    let mut expected = old;
    expected
        .play(
            expected
                .board()
                .parse_move(message["action"]["move"].as_str().unwrap())
                .unwrap(),
        )
        .unwrap();
    assert_eq!(new, expected);
    true
}

fn request(dice: &mut Rng, host: &Player) -> Request {
    let table = host.table();
    let key = match &table.invitation {
        Some(_) if dice.bool() => host.link(),
        Some(_) => host.code(),
        None if dice.bool() => Key::Code("12345".into()),
        None => Key::Secret(new_token()),
    };
    match dice.u8(..30) {
        _ if table.invitation.is_some() && dice.bool() => join(key),
        0 => join(key),
        1 => look(key),
        2 => Request::hello(&host.token),
        3 => Request::Host {
            game: "achi".into(),
            rules: vec![],
            seats: seats(["A", "B"], [dice.bool(), dice.bool()]),
        },
        4 => Request::List {
            tokens: vec![host.token.clone(); dice.usize(..60)],
        },
        _ => {
            let version = if dice.u8(..8) == 0 {
                dice.u64(..table.version + 2)
            } else {
                table.version
            };
            Request::Act {
                id: dice.u16(..400).to_string(),
                table: None,
                version,
                action: action(dice, host),
            }
        }
    }
}

fn action(dice: &mut Rng, host: &Player) -> Action {
    let game = host.game();
    let board = game.board();
    let proposal = dice
        .choice([Proposal::Draw, Proposal::TakeBack, Proposal::Rematch])
        .unwrap();
    let [from, to] = [(); 2].map(|()| board.name(dice.choice(board.points()).unwrap()));
    match (dice.u8(..40), dice.choice(game.legal_moves())) {
        (0, _) => Action::Resign,
        (1, _) => Action::ClaimDraw,
        (2, _) => Action::Decline,
        (3, _) => Action::Renew,
        (4, _) => Action::Reissue(dice.usize(..3)),
        (5..8, _) => Action::Offer(proposal),
        (8..11, _) => Action::Accept(proposal),
        (11..13, _) => Action::Move(to.into()),
        (13..15, _) => Action::Move(format!("{from}-{to}")),
        (_, Some(legal)) => Action::Move(board.move_name(legal)),
        (_, None) => Action::Offer(Proposal::Rematch),
    }
}

/// Puts something unexpected somewhere in a message.
pub fn spoil(dice: &mut Rng, value: &mut Value) {
    let part = match value {
        Value::Object(fields) => dice.choice(fields.values_mut()),
        Value::Array(items) => dice.choice(items.iter_mut()),
        _ => None,
    };
    if let Some(part) = part {
        return spoil(dice, part);
    }
    let noise: String = (0..dice.usize(..50)).map(|_| dice.char(..)).collect();
    let oddities = [
        json!(null),
        json!(-1),
        json!(u64::MAX),
        json!(1e300),
        json!([[]]),
        json!({}),
        json!(""),
        json!("\0'\\"),
        json!("-"),
        json!(noise),
    ];
    *value = dice.choice(oddities).unwrap();
}
