//! A game with a friend far away.

use super::tab::*;

fn begun(slug: &str, side: &str) -> Tab {
    open(&format!("#/{slug}?first={side}&{side}=Ann&you={side}"))
}

fn waiting(device: &TestDevice) -> Vec<(usize, bool)> {
    let games = saved_games::by_link(&device.kept());
    games
        .iter()
        .map(|played| (played.game.moves().len(), played.waits_for_you()))
        .collect()
}

#[test]
fn each_friend_moves_only_their_own_side_and_both_end_with_one_scored_game() {
    let (mut tab, mut other) = (begun("achi", "red"), TestDevice::default());
    for (turn, name) in RED_WINS.split(' ').enumerate() {
        tab.reload();
        assert_eq!(tab.played().your_side(), Some(Side::BOTH[turn % 2]));
        assert_eq!(waiting(&tab.device), [(turn, true)]);
        assert!(!tab.table.can_send_move() && !tab.played().can_undo());
        tab.tap(name);
        tab.tap("nw");
        tab.act(Action::Seat([EXPERT; 2]));
        assert_eq!(
            (
                tab.length(),
                tab.players().level(),
                tab.table.play.can_hint()
            ),
            (turn + 1, None, false)
        );
        assert!(
            tab.table.can_send_move() && tab.played().can_undo() && tab.played().waits_for_you()
        );
        let sent = tab.share();
        assert!(!tab.played().can_undo() && !tab.played().waits_for_you());
        // Opening one's own link changes no sides.
        assert_eq!(tab.device.open(&sent).played(), tab.played());
        (other, tab) = (tab.device.clone(), other.open(&sent));
    }
    assert_eq!([other.listed(), tab.device.listed()], [["Ann/ 5"]; 2]);
    assert_eq!(
        [other.open(&link(tab.played())).score(), tab.score()],
        [[2, 0]; 2]
    );
    assert_eq!([waiting(&other), waiting(&tab.device)], [[]; 2]);
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_and_an_older_link_opens_the_game_as_it_stands() {
    let mut ann = begun("achi", "red");
    ann.tap("n");
    ann.act(Action::Undo);
    ann.tap("c");
    let first = ann.share();
    let mut friend = open(&first);
    friend.tap("n");
    friend.act(Action::Undo);
    friend.act(Action::Undo);
    friend.tap("s");
    let mut again = friend.device.open(&first);
    again.tap("e");
    assert_eq!((again.length(), again.device.listed().len()), (2, 1));
}

#[test]
fn games_that_wait_for_you_are_listed_first_and_survive_a_backup() {
    let mut sent = begun("achi", "red");
    let device = sent.device.clone();
    device.open("#/rota?first=bronze&you=bronze");
    sent.tap("c");
    sent.share();
    let restored = TestDevice::default();
    restored.restore(&device.back_up()).unwrap();
    assert_eq!(
        [waiting(&device), waiting(&restored)],
        [[(0, true), (1, false)]; 2]
    );
    assert!(!device.open("#/achi").played().has_begun());
}

#[test]
fn a_rematch_is_by_link_too_with_the_friend_to_start() {
    for (slug, side, next) in [
        ("achi", "red", Side::First),
        ("tic-tac-toe", "x", Side::Second),
    ] {
        let mut ann = open(&format!(
            "#/{slug}?first={side}&{side}=Ann&you={side}&moves=c.n.e.s"
        ));
        ann.tap("w");
        assert_eq!(ann.table.play.offer(), None);
        let mut other = open(&ann.share());
        assert!(ann.table.can_send_move() && !other.table.can_send_move());
        ann.act(Action::Rematch);
        other.act(Action::Rematch);
        assert_eq!(ann.played().id, other.played().id);
        assert_eq!(
            (ann.played().your_side(), ann.players()[next].name()),
            (Some(next), "Ann")
        );
        assert!(ann.played().is_unsent());
        let friend = open(&ann.share());
        assert!(friend.table.play.may_move() && friend.played().your_side() == Some(!next));
    }
}

#[test]
fn an_ordinary_link_plays_on_for_both_and_can_be_sent_on_if_it_has_moves_and_two_names() {
    for (query, is_offered) in [
        ("moves=c&red=Ann&green=Bob", true),
        ("moves=c&red=Ann", false),
        ("red=Ann&green=Bob", false),
    ] {
        let mut tab = open(&format!("#/achi?first=red&{query}"));
        assert_eq!(tab.table.can_send_move(), is_offered);
        let before = tab.length();
        tab.tap("n e");
        assert_eq!(
            (tab.length(), tab.table.can_send_move()),
            (before + 2, is_offered),
            "{query}"
        );
    }
}

#[test]
fn the_first_stored_version_opens() {
    let device = TestDevice::holding(include_str!("../../../../tests/fixtures/by-link-1.txt"));
    assert_eq!(waiting(&device), [(2, false)]);
}
