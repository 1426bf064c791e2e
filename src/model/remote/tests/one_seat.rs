use lapilli_protocol::{Action, Key, OutOfStep, Reason, Refusal, Reply, Request, RoomAction, Why};
use lapilli_rules::Game;
use serde_json::json;

use crate::model::remote::{seat::Waiting, *};

/// A seat as the first release stored it, with a move on its way. Never edit it.
const FORMAT_1: &str = r#"{"format":1,"token":"0123456789abcdef0123456789abcdef","seen_at":1790000000,"opening":null,"invitation":null,"waiting":[{"id":"a","version":2,"action":{"move":"c"},"at":[1,0]}]}"#;
/// A place in a room, with a move and a host's action on their way. Never edit it.
const IN_ROOM: &str = r#"{"format":1,"token":"0123456789abcdef0123456789abcdef","seen_at":1790000000,"opening":null,"invitation":null,"waiting":[{"id":"a","version":2,"action":{"move":"c"},"table":"t","at":[1,0]},{"id":"b","version":2,"action":"resign","table":"t","at":[1,1]},{"id":"c","version":9,"action":{"move_device":{"member":1,"secret":"s"}},"table":null,"at":[0,0]}],"kept":null,"in_room":true,"kept_from_room":[7]}"#;

fn seat(stored: &str) -> StoredSeat {
    serde_json::from_str(stored).unwrap()
}

fn reply(json: serde_json::Value) -> Reply {
    serde_json::from_value(json).unwrap()
}

fn table(version: u64, moves: &[&str]) -> Reply {
    let sitter = |side, yours| json!({"name": side, "side": side, "joined": true, "yours": yours, "score": 0});
    reply(json!({
        "type": "table", "id": "t", "version": version, "round": 1, "game": "tic-tac-toe", "rules": [], "first": "x",
        "moves": moves, "seats": [sitter("x", true), sitter("o", false)], "host": 0, "turn": 0,
    }))
}

fn resumed(stored: &str, version: u64, moves: &[&str]) -> Remote {
    let mut remote = Remote::new(seat(stored));
    assert_eq!(
        remote.next_request(),
        None,
        "nothing is sent before the welcome"
    );
    remote.hear(Reply::Welcome { seated: true }).unwrap();
    remote.hear(table(version, moves)).unwrap();
    remote
}

fn act(id: &str, version: u64, action: Action) -> Option<Request> {
    Some(Request::Act {
        id: id.into(),
        table: None,
        version,
        action,
    })
}

fn centre() -> Option<Request> {
    act("a", 2, Action::Move("c".into()))
}

fn refusal(code: Reason) -> Refusal {
    Refusal {
        id: Some("a".into()),
        ..Refusal::new(code, "")
    }
}

fn shown(remote: &Remote) -> Option<Game> {
    remote.game(&remote.mirror.tables[0])
}

fn moves_shown(remote: &Remote) -> usize {
    shown(remote).unwrap().moves().len()
}

#[test]
fn a_move_shows_at_once_and_is_sent_once_on_each_connection() {
    let mut remote = resumed(FORMAT_1, 2, &[]);
    assert_eq!(moves_shown(&remote), 1);
    assert!(!seating::may_move(
        &remote.mirror.tables[0],
        &shown(&remote).unwrap()
    ));
    assert_eq!(
        [remote.next_request(), remote.next_request()],
        [centre(), None]
    );
    remote.lose_connection();
    remote.hear(Reply::Welcome { seated: true }).unwrap();
    assert_eq!(remote.next_request(), centre());
}

#[test]
fn a_move_whose_answer_was_lost_is_not_shown_twice_and_the_next_builds_on_it() {
    let mut remote = resumed(FORMAT_1, 4, &["c", "n"]);
    assert_eq!((moves_shown(&remote), remote.next_request()), (2, centre()));
    remote.act("t", Action::Resign, "b".into());
    remote.act("t", Action::Resign, "second tap".into());
    remote
        .hear(Reply::Done {
            id: "a".into(),
            version: 3,
        })
        .unwrap();
    assert_eq!(remote.next_request(), act("b", 4, Action::Resign));
    assert_eq!(remote.seat.waiting.len(), 1);
}

#[test]
fn a_move_comes_as_a_change_and_one_that_fits_nothing_is_noticed() {
    let change = |kept| {
        reply(
            json!({"type": "table_change", "id": "t", "version": 5, "kept": kept, "moves": ["e"], "turn": 1}),
        )
    };
    let mut remote = resumed(FORMAT_1, 4, &["c", "n"]);
    assert_eq!(remote.hear(change(3)), Err(OutOfStep));
    assert_eq!((remote.hear(change(2)), moves_shown(&remote)), (Ok(()), 3));
}

#[test]
fn a_refused_move_is_rolled_back_but_an_outage_keeps_it() {
    let mut remote = resumed(FORMAT_1, 2, &[]);
    remote.next_request();
    remote
        .hear(Reply::Error(refusal(Reason::Unavailable)))
        .unwrap();
    assert_eq!((moves_shown(&remote), remote.next_request()), (1, None));
    remote.try_again();
    assert_eq!(remote.next_request(), centre());
    remote.hear(Reply::Error(refusal(Reason::Stale))).unwrap();
    assert_eq!((moves_shown(&remote), remote.next_request()), (0, None));
    assert_eq!(
        remote.trouble,
        Some(Trouble::MoveRefused(refusal(Reason::Stale)))
    );
}

#[test]
fn in_a_room_a_refusal_drops_only_what_was_built_on_it() {
    let mut remote = resumed(IN_ROOM, 2, &[]);
    assert!(
        matches!(remote.next_request(), Some(Request::Act { table: Some(table), .. }) if table == "t")
    );
    remote.hear(Reply::Error(refusal(Reason::Stale))).unwrap();
    let action = RoomAction::MoveDevice {
        member: 1,
        secret: "s".into(),
    };
    assert_eq!(
        remote.next_request(),
        Some(Request::ActInRoom {
            id: "c".into(),
            version: 9,
            action
        })
    );
}

#[test]
fn a_token_is_given_up_only_if_it_never_had_a_seat() {
    let joining = |reply| {
        let mut seat = seat(FORMAT_1);
        seat.opening = Some(Request::Join {
            key: Key::Code("123456".into()),
            name: None,
            watches: false,
        });
        let mut remote = Remote::new(seat);
        remote.hear(reply).unwrap();
        remote
    };
    let unreadable = joining(table(2, &["c", "c"]));
    assert_eq!(
        (unreadable.token_is_void(), unreadable.seat.opening),
        (false, None)
    );
    for (code, void) in [
        (Reason::WrongProtocol, false),
        (Reason::ForeignOrigin, false),
        (Reason::TableGone, false),
        (Reason::WrongCode, true),
    ] {
        assert_eq!(
            joining(Reply::Error(refusal(code))).token_is_void(),
            void,
            "{code:?}"
        );
    }
    let mut reissued = resumed(FORMAT_1, 2, &[]);
    reissued.hear(Reply::Error(Why::Reissued.into())).unwrap();
    assert!(matches!(reissued.trouble, Some(Trouble::Final(_))) && !reissued.token_is_void());
}

#[test]
fn two_tabs_keep_each_others_actions_and_drop_the_answered() {
    let queue = |ids: &str| {
        let mut seat = seat(FORMAT_1);
        let named = |id: char| Waiting {
            id: id.into(),
            ..seat.waiting[0].clone()
        };
        seat.waiting = ids.chars().map(named).collect();
        seat
    };
    for (before, now, stored, merged) in [
        ("", "b", "a", "ab"),
        ("a", "", "ab", "b"),
        ("a", "ab", "", "b"),
        ("", "a", "a", "a"),
    ] {
        assert_eq!(
            queue(now).merged(&queue(before), queue(stored)),
            queue(merged)
        );
    }
}

#[test]
fn what_cannot_be_read_is_not_taken() {
    assert!(shown(&resumed(FORMAT_1, 3, &["c", "c"])).is_none());
}
