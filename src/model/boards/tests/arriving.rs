//! A game has one identity, and nothing else that arrives ever replaces it.

use super::tab::*;

const ANN_AND_BOB: &str = "#/achi?first=red&red=Ann&green=Bob&moves=c.n";

#[test]
fn a_link_with_no_identity_continues_only_a_game_between_both_its_players() {
    for (players, listed) in [
        ("red=Ann&green=Cy", vec!["Ann/Cy 5", "Ann/Bob 3"]),
        ("red=Ann", vec!["Ann/ 5", "Ann/Bob 3"]),
        ("red=Bob&green=Ann", vec!["Bob/Ann 5", "Ann/Bob 3"]),
        ("", vec!["/ 5", "Ann/Bob 3"]),
        ("red=ann&green=BOB", vec!["ann/BOB 5"]),
    ] {
        let mut tab = open(ANN_AND_BOB);
        tab.tap("ne");
        tab.device
            .open(&format!("#/achi?first=red&{players}&moves=c.n.ne.sw"))
            .tap("e");
        assert_eq!(tab.device.listed(), listed);
    }
}

#[test]
fn two_people_who_trade_links_end_with_one_game_and_the_same_score_each() {
    let (mut tab, mut other) = (open("#/achi"), TestDevice::default());
    for (turn, name) in RED_WINS.split(' ').enumerate() {
        match turn {
            1 => tab.name(Side::Second, "Bp"),
            3 => tab.name(Side::Second, "Bo"),
            _ => {}
        }
        tab.tap(name);
        let sent = tab.share();
        (other, tab) = (tab.device.clone(), other.open(&sent));
    }
    assert_eq!(
        [other.listed(), tab.device.listed()],
        [["/Bo 5"], ["/Bo 5"]]
    );
    assert_eq!([tab.score(), other.open("#/achi").score()], [[2, 0]; 2]);
}

#[test]
fn the_same_line_traded_twice_is_two_games_each() {
    let (mut tab, mut other) = (open("#/tic-tac-toe"), TestDevice::default());
    for moves in [RED_WINS; 2] {
        tab = tab.device.open("#/tic-tac-toe?moves=");
        for name in moves.split(' ') {
            tab.tap(name);
            let sent = tab.share();
            (other, tab) = (tab.device.clone(), other.open(&sent));
        }
    }
    assert_eq!(
        [other.listed(), tab.device.listed()],
        [["/ 5"; 2], ["/ 5"; 2]]
    );
}

#[test]
fn an_older_link_makes_no_copy_until_it_goes_another_way() {
    for make_link in [link, bare_link] {
        let mut tab = open("#/achi?first=red&red=Ann&green=Bob");
        tab.tap("c n");
        let older = make_link(tab.played());
        tab.tap("e s w");
        let before = tab.device.contents();
        let mut opened = tab.device.open(&older);
        assert_eq!(opened.table.standing.latest, Some(tab.played().address()));
        opened.tap("e");
        opened.reload();
        opened.tap("s w");
        assert_eq!((opened.length(), tab.device.contents()), (5, before));

        for _ in 0..2 {
            tab.device.open(&older).tap("ne");
            assert_eq!(tab.device.listed(), ["Ann/Bob 3", "Ann/Bob 5"]);
        }
        let mut branch = tab.device.open(&older);
        branch.tap("ne s sw");
        assert_eq!((branch.score(), tab.device.listed().len()), ([2, 0], 2));
    }
}

#[test]
fn one_position_sent_to_two_friends_becomes_two_games() {
    let mut tab = played("achi", "c");
    let sent = tab.share();
    let replies = ["n", "s"].map(|name| {
        let mut friend = open(&sent);
        friend.tap(name);
        friend.share()
    });
    for reply in [&replies[0], &replies[1], &replies[1], &replies[0]] {
        tab.device.open(reply).tap("e");
    }
    assert_eq!(tab.device.listed(), ["/ 3", "/ 3"]);
}

#[test]
fn the_same_move_in_the_same_nameless_link_makes_no_second_game() {
    let device = TestDevice::default();
    for _ in 0..2 {
        device.open("#/achi?first=red&moves=c.n").tap("ne");
    }
    assert_eq!(device.listed(), ["/ 3"]);
}

#[test]
fn other_peoples_links_leave_the_devices_game_and_people_alone() {
    let mut tab = played("achi", "c");
    tab.name(Side::First, "Ann");
    tab.name(Side::Second, "Bob");
    for players in ["red=Xena&green=Yuri", "red=Ann&green=Bob"] {
        tab.device
            .open(&format!("#/achi?first=red&moves=c.n.e.s.w&{players}"));
    }
    tab.device.open(&format!(
        "#/achi?first=red&moves=c.n&red=Xena&green=Yuri&id={}",
        tab.played().id
    ));
    assert_eq!(tab.device.listed(), ["Ann/Bob 1"]);
    assert_eq!(tab.device.known(), ["Ann", "Bob"]);
}

#[test]
fn the_players_own_game_is_itself_when_it_is_opened_from_the_list() {
    let mut tab = played("achi", "c n e");
    tab = tab.device.open(&link(tab.played()));
    tab.act(Action::Undo);
    tab.tap("e s w");
    assert_eq!(
        (&*tab.table.address.fragment, tab.device.listed().len()),
        ("#/achi", 1)
    );
    assert_eq!(tab.device.open(&link(tab.played())).score(), [2, 0]);
}

#[test]
fn stepping_through_a_saved_game_changes_nothing() {
    let mut tab = played("achi", RED_WINS);
    let address = link(tab.played());
    tab.act(Action::Rematch);
    let before = tab.device.contents();
    let mut opened = tab.device.open(&address);
    opened.act(Action::Undo);
    opened.reload();
    opened.act(Action::Redo);
    assert_eq!((opened.length(), tab.device.contents()), (5, before));

    opened.act(Action::Undo);
    opened.tap("ne");
    assert_eq!(tab.device.listed(), ["/ 5", "/ 5"]);
}

#[test]
fn two_embedded_positions_keep_to_themselves_and_are_not_scored() {
    let device = TestDevice::default();
    let fragments = ["#/achi?first=red&moves=c", "#/achi?first=red&moves=c.n.e.s"];
    let mut boards = fragments.map(|fragment| device.enter(entry(fragment), true));
    boards.iter_mut().for_each(|board| board.tap("w"));
    boards.iter_mut().for_each(Tab::reload);
    assert_eq!(boards.each_ref().map(Tab::length), [2, 5]);
    assert_eq!(
        boards
            .each_ref()
            .map(|board| &*board.table.address.fragment),
        fragments
    );
    assert_eq!(device.open("#/achi").score(), [0, 0]);
}
