//! `assist=off`.

use super::tab::*;

const PAIRING: &str = "?first=red&red=Ana&green=Ben&assist=off";

fn is_forbidden(tab: &mut Tab) -> bool {
    let before = tab.table.play.open.played.clone();
    let seats = [EXPERT, EXPERT];
    for action in [
        Action::Hint,
        Action::Run(true),
        Action::Undo,
        Action::GoBack(0),
        Action::Seat(seats),
        Action::Choose(Side::First, SeatChoice::Computer(Level::Expert)),
    ] {
        tab.act(action);
        if tab.table.play.need().is_some() || tab.table.play.open.played != before {
            return false;
        }
    }
    tab.table.play.threats(true) == 0
}

#[test]
fn no_way_into_the_game_brings_help() {
    let mut tab = open(&format!("#/terni-lapilli{PAIRING}"));
    assert!(is_forbidden(&mut tab));
    tab.tap("c n e");
    assert!(is_forbidden(&mut tab));
    tab.reload();
    assert!(is_forbidden(&mut tab));

    let address = tab.table.address.fragment.clone();
    assert!(is_forbidden(&mut open(&address)), "on another device");
    let bare = address.replace("&assist=off", "");
    assert!(is_forbidden(&mut tab.device.open(&bare)), "in a second tab");
    assert!(!is_forbidden(&mut open(&bare)));
    assert!(saved_games::forbids_help_with(
        &tab.device.kept(),
        tab.game()
    ));

    let mut solitaire = open("#/brainvita?assist=off");
    solitaire.tap("d2-d4");
    assert!(is_forbidden(&mut solitaire));
}

#[test]
fn help_returns_at_the_end_and_goes_again_for_a_rematch() {
    let mut tab = open(&format!("#/terni-lapilli{PAIRING}"));
    tab.tap(RED_WINS);
    tab.act(Action::Rematch);
    tab.reload();
    tab.tap(RED_WINS.trim_end_matches(" w"));
    assert!(is_forbidden(&mut tab));
    assert!(
        tab.device.open("#/").table.play.can_hint(),
        "the device's own game"
    );
    tab.tap("w");
    tab.act(Action::Undo);
    assert!(tab.table.play.can_hint());
    tab.tap("se");
    assert!(tab.table.play.can_hint() && tab.length() == 5);
}

#[test]
fn the_third_repetition_draws_in_rota_too() {
    for slug in ["terni-lapilli", "rota"] {
        let mut tab = open(&format!("#/{slug}?assist=off"));
        tab.tap(PLACED);
        tab.tap(SHUFFLE);
        tab.reload();
        tab.tap("n-c");
        assert_eq!((tab.length(), tab.score()), (14, [1, 1]), "{slug}");
        assert_eq!(tab.table.play.offer(), Some(Offer::Rematch));
        assert_eq!(
            open(&tab.table.address.fragment).played().points(),
            Some([1, 1])
        );
    }
}

#[test]
fn the_move_limit_draws() {
    let mut tab = open("#/terni-lapilli?assist=off");
    let mut rng = fastrand::Rng::with_seed(1);
    while tab.table.play.forbids_help() {
        let goes_on = |&mv: &lapilli_rules::Move| {
            let mut game = tab.game().clone();
            game.play(mv).is_ok() && game.outcome().is_none() && game.repetitions() < 3
        };
        let moves: Vec<_> = tab
            .game()
            .legal_moves()
            .into_iter()
            .filter(goes_on)
            .collect();
        tab.act(tab.reply(Answer::Move(rng.choice(moves).unwrap())));
    }
    assert_eq!((tab.length(), tab.score()), (200, [1, 1]));
}
