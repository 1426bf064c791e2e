//! Points, ties, changes of mind and stored state.

use lapilli_tournament::*;
use serde_json::{Value, json};

fn swiss(names: &[&str], rounds: usize) -> Tournament {
    let system = System::Swiss { rounds };
    Tournament::start(names, Format { system, games: 2 }, 7).unwrap()
}

/// Each round is pairs of letters, the winner first.
fn played(names: &[&str], rounds: &[&str]) -> Value {
    let pairing = |pair: &str| json!({ "players": pair.bytes().map(|b| b - b'A').collect::<Vec<_>>(), "result": "first" });
    let round = |round: &&str| json!({ "pairings": round.split(' ').map(pairing).collect::<Vec<_>>(), "byes": [] });
    json!({
        "format": { "system": { "swiss": { "rounds": 5 } }, "games": 2 },
        "seed": 0,
        "stopped": false,
        "players": names.iter().map(|name| json!({ "name": name })).collect::<Vec<_>>(),
        "rounds": rounds.iter().map(round).collect::<Vec<_>>(),
    })
}

fn order(stored: Value) -> String {
    let tournament: Tournament = serde_json::from_value(stored).unwrap();
    let row = |row: Standing| format!("{}{}", row.place, tournament.name(row.player));
    tournament
        .standings()
        .into_iter()
        .map(row)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn ties_go_to_opponents_points_then_to_the_result_between_them() {
    let four = ["A", "B", "C", "D"];
    assert_eq!(order(played(&four, &["AB CD"])), "1A 1C 3B 3D");
    assert_eq!(order(played(&four, &["AB CD", "DA"])), "1D 2A 2C 4B");
    assert_eq!(
        order(played(&four, &["BA DC", "AC BD", "AD CB"])),
        "1B 2A 3D 4C"
    );
    assert_eq!(
        order(played(&four, &["AB CD", "BC AD", "CA BD"])),
        "1A 1B 1C 4D"
    );
}

#[test]
fn two_games_settle_a_pairing_and_none_counts_twice() {
    use Verdict::*;
    for (games, result) in [
        ([First, Second], Draw),
        ([Draw, Second], Second),
        ([First, First], First),
    ] {
        let mut tournament = swiss(&["A", "B"], 1);
        assert_eq!(
            tournament.report_game(0, 0, 1, Draw),
            Err(Error::GameNotDue)
        );
        for (game, verdict) in games.into_iter().enumerate() {
            assert_eq!(tournament.next_round(), Err(Error::ResultsMissing));
            tournament.report_game(0, 0, game, verdict).unwrap();
            assert_eq!(
                tournament.report_game(0, 0, game, verdict),
                Err(Error::GameNotDue)
            );
        }
        assert_eq!(tournament.round().pairings[0].result, Some(result));
        assert!(tournament.is_over());
    }
}

#[test]
fn reports_keep_a_copy_up_until_more_than_results_has_changed() {
    let mut tournament = swiss(&["A", "B", "C", "D"], 2);
    let mut copy = tournament.clone();
    tournament.report_game(0, 1, 0, Verdict::First).unwrap();
    let [report] = &tournament.reports_since(&copy).unwrap()[..] else {
        panic!("one pairing has changed")
    };
    copy.take_report(report).unwrap();
    assert_eq!(copy, tournament);

    let (mut elsewhere, mut overlong) = (report.clone(), report.clone());
    elsewhere.round = 1;
    overlong.games.push(Verdict::Draw);
    assert_eq!(copy.take_report(&elsewhere), Err(Error::NoSuchPairing));
    assert_eq!(copy.take_report(&overlong), Err(Error::GameNotDue));
    tournament.withdraw(0).unwrap();
    assert_eq!(tournament.reports_since(&copy), None);
}

#[test]
fn a_withdrawal_gives_up_the_pairing_and_a_latecomer_is_not_sent_to_rest() {
    let mut tournament = swiss(&["A", "B", "C"], 3);
    let [leaver, opponent] = tournament.round().pairings[0].players;
    tournament.withdraw(leaver).unwrap();
    let rows = tournament.standings();
    let points: Vec<_> = rows.iter().map(|row| row.points).collect();
    assert_eq!((points, rows[2].player), (vec![2, 2, 0], leaver));
    let late = tournament.join("a").unwrap();
    assert_eq!(tournament.name(late), "a (2)");
    tournament.next_round().unwrap();
    assert_eq!(tournament.round().byes, [opponent]);
}

#[test]
fn it_can_stop_early_and_go_on_longer() {
    let mut tournament = swiss(&["A", "B"], 2);
    tournament.set_result(0, 0, Some(Verdict::Draw)).unwrap();
    tournament.stop();
    assert!(tournament.is_over());
    for round in 1..MOST_ROUNDS {
        tournament.extend().unwrap();
        tournament.next_round().unwrap();
        tournament
            .set_result(round, 0, Some(Verdict::Draw))
            .unwrap();
        assert!(tournament.is_over());
    }
    assert_eq!(tournament.extend(), Err(Error::Over));
}

#[test]
fn damaged_state_is_refused() {
    let sound = played(&["A", "B", "C", "D"], &["AB CD"]);
    for (path, value) in [
        ("/rounds", json!([])),
        ("/rounds/0/pairings", json!([])),
        ("/rounds/0/byes", json!([0])),
        ("/rounds/0/pairings/0/players", json!([0, 4])),
        ("/rounds/0/pairings/0/players", json!([0, 0])),
        (
            "/rounds/0/pairings/0",
            json!({ "players": [0, 1], "games": ["draw", "draw"] }),
        ),
        ("/players/1/name", json!("A")),
        ("/players/1/name", json!("")),
        ("/format/games", json!(0)),
        ("/format/system/swiss/rounds", json!(1000)),
    ] {
        let mut damaged = sound.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        assert!(
            serde_json::from_value::<Tournament>(damaged).is_err(),
            "{path}"
        );
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = ["=1+1", "Núñez, \"Ana\"", "007", "x;@SUM(A1)"];
    let tournament = serde_json::from_value(played(&names, &["AB CD"])).unwrap();
    assert_eq!(
        standings_csv(&tournament, ["h"; 9], b','),
        "\u{feff}h,h,h,h,h,h,h,h,h\r\n1,'=1+1,2,0,1,0,0,0,\r\n1,'007,2,0,1,0,0,0,\r\n\
         3,\"Núñez, \"\"Ana\"\"\",0,2,0,0,1,0,\r\n3,x;'@SUM(A1),0,2,0,0,1,0,\r\n"
    );
}
