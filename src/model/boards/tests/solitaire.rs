//! Peg solitaire's boards and starts, on the play page.

use lapilli_engine::Value;
use lapilli_rules::Rules;

use super::tab::*;

/// Solves the triangle from `a1` to `a1`. Its last two jumps are by one marble.
const TRIANGLE: &str =
    "a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 b5-b3 d5-b5 a5-c5 c5-c3 b2-d4 e5-c3 c3-a3 a3-a1";

fn rules(address: &str) -> Rules {
    open(address).game().rules()
}

fn start(tab: &mut Tab, address: &str) {
    tab.act(Action::NewGame {
        rules: rules(address),
        seats: [None; 2],
        clear_score: false,
    });
}

#[test]
fn a_marble_that_can_jump_again_stays_in_hand() {
    let (opening, _) = TRIANGLE.split_once(" c3-a3 a3-a1").unwrap();
    // It goes on with one tap, with the usual two, and after being put down.
    for rest in ["a3 a1", "c3-a3 a3-a1", "c3 c3 c3 a3 a1"] {
        let mut tab = played("triangle-solitaire", opening);
        assert_eq!(tab.table.play.hand.selected, tab.game().board().point("c3"));
        tab.tap(rest);
        assert_eq!((tab.length(), tab.table.play.hand.selected), (13, None));
    }
    assert_eq!(played("brainvita", "d2-d4").table.play.hand.selected, None);
}

#[test]
fn new_game_changes_the_board_and_a_reload_and_a_second_tab_follow() {
    let mut tab = played("brainvita", "d2-d4");
    let chosen = "#/french-solitaire?empty=d3&finish=d2";
    start(&mut tab, chosen);
    tab.tap("d1-d3");
    assert_eq!(tab.table.address.fragment, "#/french-solitaire");
    tab.reload();
    for tab in [&tab, &tab.device.open("#/french-solitaire")] {
        assert_eq!((tab.game().rules(), tab.length()), (rules(chosen), 1));
    }
    assert_eq!(tab.device.open("#/brainvita").length(), 1);
    tab.act(Action::Undo);
    tab.act(Action::Rematch);
    assert_eq!(tab.game().rules(), rules(chosen));
}

#[test]
fn each_start_has_its_own_best() {
    let mut tab = played("triangle-solitaire", TRIANGLE);
    start(&mut tab, "#/triangle-solitaire?finish=a1");
    tab.tap(TRIANGLE);
    tab.device
        .open("#/brainvita?finish=d4")
        .tap(SHORTEST_SOLITAIRE);
    let best = |address| tab.device.best(rules(address));
    assert_eq!(best("#/triangle-solitaire"), Some(1));
    assert_eq!(best("#/triangle-solitaire?finish=a1"), Some(0));
    assert_eq!(best("#/triangle-solitaire?empty=a2"), None);
    assert_eq!(best("#/brainvita"), Some(26));
}

#[test]
fn the_values_of_first_jumps_are_help_outside_the_standard_game() {
    for (id, helped) in [
        (GameId::Brainvita, false),
        (GameId::TriangleSolitaire, true),
    ] {
        let mut tab = open(&home(id));
        let value = Value::Left {
            marbles: 1,
            centre: false,
        };
        tab.act(tab.reply(Answer::Values(vec![(tab.game().legal_moves()[0], value)])));
        assert_eq!(tab.table.play.open.played.helped, helped);
    }
}

#[test]
fn a_link_can_ask_for_solitaire_to_be_solved() {
    assert!(open("#/brainvita?empty=c1&solve=1").table.play.is_solving());
    assert!(!open("#/achi?first=red&solve=1").table.play.is_solving());
}
