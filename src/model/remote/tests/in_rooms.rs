use lapilli_protocol::{Action, Reply, Request};
use lapilli_rules::GameId;
use serde_json::{Value, json};

use crate::model::{
    boards::Gesture,
    remote::{RoomSeats, SeatEvent, SeatState, StoredSeat, games::game_id},
};

const NAMES: [&str; 2] = ["asha", "ben"];
const NOW_MS: f64 = 1_800_000_000_000.0;

fn hear(seats: &mut RoomSeats, member: usize, reply: Value) {
    let reply: Box<Reply> = serde_json::from_value(reply).unwrap();
    seats.apply(
        NAMES[member],
        SeatEvent::Heard {
            reply,
            now_ms: NOW_MS,
            stored: None,
        },
    );
}

fn room(you: usize, stage: &str, ended: bool) -> Value {
    let member =
        |id: usize| json!({"id": id, "name": NAMES[id], "plays": true, "score": 0, "games": 0});
    let seat = |id| json!({"member": id, "joined": stage != "waiting", "left": false});
    json!({
        "type": "room", "id": "r", "version": 1, "you": you, "host": 0, "members": [member(0), member(1)],
        "expected": [], "ended": ended, "kept_days": 30,
        "tables": [{"id": "t", "laid": 1, "game": "tic-tac-toe", "rules": [], "seats": [seat(0), seat(1)], "stage": stage, "pairing": [0, 0]}],
    })
}

fn table(you: usize, moves: &[&str]) -> Value {
    let seat = |id: usize, side| json!({"name": NAMES[id], "side": side, "joined": true, "yours": id == you, "score": 0, "member": id});
    json!({
        "type": "table", "id": "t", "version": 2 + moves.len(), "round": 1, "game": "tic-tac-toe", "rules": [], "first": "x",
        "moves": moves, "seats": [seat(0, "x"), seat(1, "o")], "turn": moves.len() % 2,
    })
}

/// Two members of one browser, who are paired.
fn paired(stage: &str) -> RoomSeats {
    let mut seats = RoomSeats::default();
    for (member, name) in NAMES.into_iter().enumerate() {
        seats.open(
            name.into(),
            SeatState::new(StoredSeat::new(Request::Ping, true, name.into()), true),
        );
        for reply in [
            json!({"type": "welcome", "seated": true}),
            room(member, stage, false),
            table(member, &[]),
        ] {
            hear(&mut seats, member, reply);
        }
    }
    seats
}

fn tap(seats: &mut RoomSeats, point: &str) {
    let rules = lapilli_rules::Rules::from(GameId::TicTacToe);
    let gesture = Gesture::Tap(rules.board().point(point).unwrap());
    seats.apply(
        NAMES[0],
        SeatEvent::Gesture {
            table: "t".into(),
            gesture,
            id: point.into(),
        },
    );
}

fn waiting(seats: &RoomSeats) -> [Vec<Action>; 2] {
    NAMES.map(|name| {
        seats.seats[name]
            .remote
            .waiting_at("t")
            .map(|(action, _)| action.clone())
            .collect()
    })
}

fn moves(names: &[&str]) -> Vec<Action> {
    names
        .iter()
        .map(|&name| Action::Move(name.into()))
        .collect()
}

#[test]
fn one_tap_joins_both_and_holds_their_clocks() {
    let mut seats = paired("waiting");
    seats.apply(
        NAMES[1],
        SeatEvent::Act {
            table: "t".into(),
            action: Action::Ready,
            id: "a".into(),
        },
    );
    assert_eq!(waiting(&seats), [[Action::Standby], [Action::Standby]]);
}

#[test]
fn quick_taps_on_a_shared_board_wait_for_each_turn_whichever_connection_hears_first() {
    for order in [[0, 1], [1, 0]] {
        let mut seats = paired("playing");
        ["c", "n", "e"]
            .into_iter()
            .for_each(|point| tap(&mut seats, point));
        assert_eq!(waiting(&seats), [moves(&["c"]), moves(&[])]);
        assert_eq!(seats.acting_at("t"), Some("asha"));
        order
            .into_iter()
            .for_each(|member| hear(&mut seats, member, table(member, &["c"])));
        hear(
            &mut seats,
            0,
            json!({"type": "done", "id": "c", "version": 3}),
        );
        assert_eq!(waiting(&seats), [moves(&[]), moves(&["n"])]);
        assert_eq!(seats.acting_at("t"), Some("ben"));
        hear(&mut seats, 0, table(0, &["c", "n"]));
        assert_eq!(waiting(&seats)[0], moves(&["e"]));
    }
}

#[test]
fn a_tap_out_of_sight_is_not_played_after_an_outage() {
    let mut seats = paired("playing");
    NAMES
        .into_iter()
        .for_each(|name| seats.apply(name, SeatEvent::Lost));
    ["c", "n"]
        .into_iter()
        .for_each(|point| tap(&mut seats, point));
    hear(&mut seats, 1, json!({"type": "welcome", "seated": true}));
    hear(&mut seats, 1, table(1, &["c"]));
    assert_eq!(waiting(&seats), [moves(&["c"]), moves(&[])]);
}

#[test]
fn a_room_calls_for_a_day_after_a_visit_and_not_once_it_has_ended() {
    let mut seats = paired("playing");
    let hours_left = |seats: &RoomSeats| {
        seats.seats["asha"]
            .remote
            .seat
            .live_until
            .saturating_sub(NOW_MS as u64 / 1000)
            / 3600
    };
    assert_eq!(
        hours_left(&seats),
        0,
        "being connected unasked renews nothing"
    );
    seats.apply("asha", SeatEvent::Visited { now_ms: NOW_MS });
    assert_eq!(hours_left(&seats), 12);
    hear(&mut seats, 0, room(0, "over", true));
    assert_eq!(hours_left(&seats), 0);
}

#[test]
fn a_game_that_is_taken_up_again_is_saved_again() {
    let mut seats = paired("playing");
    let id = game_id(seats.seats["asha"].remote.mirror.table("t").unwrap(), 1);
    seats.apply("asha", SeatEvent::KeptFinished(id));
    assert_eq!(seats.seats["asha"].remote.seat.kept_finished, [id]);
    hear(&mut seats, 0, table(0, &[]));
    assert!(seats.seats["asha"].remote.seat.kept_finished.is_empty());
}
