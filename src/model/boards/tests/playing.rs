//! One game on the board.

use lapilli_engine::{Hint, Reason};
use lapilli_rules::IllegalMove;

use super::tab::*;

#[test]
fn a_piece_is_picked_up_switched_and_let_go() {
    let mut tab = played("terni-lapilli", PLACED);
    for (name, selected) in [("n", "n"), ("e", "e"), ("e", ""), ("sw", "sw")] {
        tab.tap(name);
        assert_eq!(
            tab.table.play.hand,
            Hand {
                is_kept: false,
                selected: tab.game().board().point(selected),
                refusal: None
            }
        );
    }
    tab.act(Action::Gesture(Gesture::Release));
    assert_eq!(tab.table.play.hand, Hand::default());
}

#[test]
fn a_refused_tap_says_why_and_changes_nothing() {
    for (moves, taps, refusal) in [
        ("c", "c", Refusal::Illegal(IllegalMove::Occupied)),
        ("c n", "c", Refusal::Illegal(IllegalMove::MustPlace)),
        (PLACED, "ne", Refusal::Illegal(IllegalMove::NotYours)),
        (PLACED, "c", Refusal::PickFirst),
        (PLACED, "n s", Refusal::Illegal(IllegalMove::NotAdjacent)),
        ("n c se ne w nw", "n", Refusal::Stuck),
        (RED_WINS, "ne", Refusal::Illegal(IllegalMove::GameOver)),
    ] {
        let mut tab = played("terni-lapilli", moves);
        let before = tab.table.play.open.clone();
        tab.tap(taps);
        assert_eq!(
            (tab.table.play.hand.refusal, tab.table.play.open),
            (Some(refusal), before),
            "{moves}, {taps}"
        );
    }
}

#[test]
fn a_claimed_draw_scores_one_each_and_can_be_undone() {
    let mut tab = played("terni-lapilli", &format!("{PLACED} {SHUFFLE}"));
    assert_eq!(tab.table.play.offer(), Some(Offer::ClaimDraw));
    tab.act(Action::ClaimDraw);
    assert_eq!(tab.score(), [1, 1]);
    tab.act(Action::Undo);
    assert_eq!((tab.score(), tab.length()), ([0, 0], 14));
    tab.act(Action::Redo);
    assert_eq!(tab.score(), [1, 1]);
    assert_eq!(
        played("rota", &format!("{PLACED} {SHUFFLE}"))
            .table
            .play
            .offer(),
        Some(Offer::StartAgain)
    );
}

#[test]
fn a_draw_can_be_claimed_after_the_computer_has_answered() {
    let mut tab = open("#/terni-lapilli?first=red&computer=red");
    tab.play(&format!("{PLACED} {SHUFFLE} sw-w"));
    tab.act(Action::ClaimDraw);
    assert_eq!((tab.length(), tab.score()), (14, [1, 1]));
}

#[test]
fn against_the_computer_undo_and_redo_stop_on_the_players_turn() {
    let mut tab = open("#/achi");
    tab.act(Action::Seat([EXPERT, None]));
    tab.play("c");
    assert!(!tab.table.play.open.played.can_undo());
    tab.tap("n");
    assert_eq!(tab.table.play.need(), Some(Need::Move(Level::Expert)));
    tab.tap("s");
    assert_eq!(
        (tab.length(), tab.table.play.hand.refusal),
        (2, Some(Refusal::NotYourTurn))
    );
    tab.play("e");
    tab.act(Action::Undo);
    assert_eq!((tab.length(), tab.table.play.need()), (1, None));
    tab.act(Action::Redo);
    assert_eq!(tab.length(), 3);
}

#[test]
fn an_answer_for_an_earlier_position_never_lands() {
    let seats = [None, EXPERT];
    let new_game = Action::NewGame {
        rules: GameId::Achi.into(),
        seats,
        clear_score: false,
    };
    for change in [Action::Undo, new_game, Action::Seat([None; 2])] {
        let mut tab = played("achi", "c");
        tab.act(Action::Seat(seats));
        let answer = tab.computer_move("n");
        tab.act(change);
        let before = tab.table.play.clone();
        tab.act(answer);
        assert_eq!(tab.table.play, before);
    }
}

#[test]
fn the_computer_stops_playing_itself_at_the_third_repetition() {
    for (slug, drawn) in [("terni-lapilli", true), ("rota", false)] {
        let mut tab = played(slug, PLACED);
        tab.act(Action::Seat([EXPERT; 2]));
        tab.play(SHUFFLE);
        assert_eq!(
            (tab.table.play.need(), tab.game().outcome().is_some()),
            (None, drawn)
        );
    }
}

#[test]
fn the_computer_only_pauses_after_playing_itself_for_long() {
    let (mut tab, mut dice) = (
        open("#/aadu-puli?computer=both"),
        fastrand::Rng::with_seed(3),
    );
    while tab.table.play.need().is_some() {
        let goes_on = |mv: &_| {
            let mut game = tab.game().clone();
            game.play(*mv).is_ok() && game.outcome().is_none() && game.repetitions() < 3
        };
        let mut quiet = tab.game().legal_moves();
        quiet.retain(|mv| tab.game().board().jumped(*mv).is_none() && goes_on(mv));
        let mv = dice.choice(quiet).unwrap_or(tab.game().legal_moves()[0]);
        tab.act(tab.reply(Answer::Move(mv)));
    }
    assert_eq!((tab.length(), tab.game().outcome()), (300, None));
}

#[test]
fn only_an_unaided_result_is_kept_as_the_best() {
    let best = |tab: &Tab| tab.device.best(GameId::Brainvita);
    let (opening, last) = SHORTEST_SOLITAIRE.rsplit_once(' ').unwrap();
    assert_eq!(best(&played("brainvita", SHORTEST_SOLITAIRE)), Some(26));

    let mut hinted = played("brainvita", opening);
    hinted.act(Action::Hint);
    let mv = hinted.game().board().parse_move(last).unwrap();
    hinted.act(hinted.reply(Answer::Hint(Hint {
        mv,
        reason: Reason::LooksBest,
    })));
    assert_eq!((hinted.length(), best(&hinted)), (6, None));

    let mut reviewed = played("brainvita", opening);
    let game = reviewed.game().clone();
    saved_games::mark_reviewed(&mut reviewed.device.kept(), &game);
    reviewed.reload();
    reviewed.act(Action::Undo);
    reviewed.act(Action::Redo);
    reviewed.tap(last);
    assert_eq!((reviewed.length(), best(&reviewed)), (6, None));

    let mut retried = hinted.device.open(&hinted.retry_at(0));
    retried.tap(SHORTEST_SOLITAIRE);
    assert_eq!(best(&retried), None);
    retried.act(Action::Rematch);
    retried.tap(SHORTEST_SOLITAIRE);
    assert_eq!(best(&retried), Some(26));
}

#[test]
fn a_bare_game_opens_the_players_own() {
    for fragment in [
        "",
        "#",
        "#/",
        "#/rota",
        "#rota",
        "#/rota?utm_source=x",
        "#/Rota/",
    ] {
        let table = open(fragment).table;
        assert_eq!(
            (table.play.open.place, table.fault),
            (Place::Own, None),
            "{fragment}"
        );
    }
}

#[test]
fn a_link_carries_its_players() {
    let fragment = "#/achi?first=red&moves=c&red=A%20%26%20B%3f&computer=green&level=expert";
    let mut tab = open(fragment);
    assert_eq!(
        (tab.players().levels(), tab.names()),
        ([None, EXPERT], ["A & B?", ""])
    );
    assert_eq!(tab.share(), format!("{fragment}&id={}", tab.played().id));
}

#[test]
fn a_bad_link_names_its_fault() {
    for (fragment, fault) in [
        ("#/chess", "chess"),
        ("#/achi?first=red&level=god", "god"),
        ("#/achi?computer=blue", "blue"),
    ] {
        let Some(Fault::Link(error)) = open(fragment).table.fault else {
            panic!("{fragment}")
        };
        assert!(error.to_string().contains(fault), "{fragment}");
    }
}

#[test]
fn a_reload_never_draws_the_lot_again() {
    for fragment in ["#/rota", "#/rota?computer=silver"] {
        let tab = open(fragment);
        let other_lot = Moment {
            random: u32::MAX,
            ..tab.device.now()
        };
        let again = BoardTable::open(
            tab.table.address.clone(),
            false,
            &mut tab.device.kept(),
            &other_lot,
        );
        assert_eq!(
            (tab.table.play.drawn, again.play.drawn, again.play.game()),
            (true, false, tab.game()),
            "{fragment}"
        );
    }
}
