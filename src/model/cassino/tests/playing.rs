//! One game on the table.

use lapilli_cassino::{IllegalMove, Rank};

use super::seated::*;

#[test]
fn a_choice_offers_what_is_legal_and_names_what_stands_in_the_way() {
    let game = dealt_here("players=2").table.played.game.clone();
    let (turn, table) = (
        game.position().turn().unwrap(),
        game.position().public().table(),
    );
    let choice = |card: &str, with: &str| Choice {
        card: card.parse().ok(),
        with: with.parse().unwrap_or_default(),
    };
    for mv in turn.moves() {
        let chosen = Choice {
            card: Some(mv.card()),
            with: mv.table_cards(),
        };
        assert_eq!(chosen.moves(Verb::of(mv), turn, table), Ok(vec![mv]));
    }
    let value = |number| Rank::new(number).unwrap();
    for (card, with, rule) in [
        ("3d", "4s", IllegalMove::ValueNotHeld(value(7))),
        ("8s", "5c4s", IllegalMove::WrongSum(value(8))),
    ] {
        assert_eq!(
            choice(card, with).obstacle(turn, table),
            Some(Refusal::Illegal(rule))
        );
    }
    assert_eq!(
        choice("", "4s").moves(Verb::Take, turn, table),
        Err(Refusal::NoHeldCard)
    );
    assert_eq!(
        choice("3d", "4s").moves(Verb::Trail, turn, table),
        Err(Refusal::TrailsAlone)
    );
}

#[test]
fn a_card_keeps_its_place_and_a_new_one_fills_a_gap() {
    let cards = |text: &str| text.parse().unwrap_or_default();
    let card = |text: &str| text.parse().unwrap();
    let taken = Spread::default()
        .then(cards("ac2d5c"), cards(""))
        .then(cards("ac5c"), cards("2d"));
    assert_eq!(
        taken.0,
        [
            Place::Holds(card("ac")),
            Place::Left(card("2d")),
            Place::Holds(card("5c"))
        ]
    );
    assert_eq!(
        taken.then(cards("ac5cks"), cards("")).0[1],
        Place::Holds(card("ks"))
    );
}

#[test]
fn a_finished_hand_tells_its_sweeps_and_its_leftovers() {
    let (device, mut last_play_swept) = (TestDevice::default(), false);
    for round in 0..400 {
        if round >= 10 && last_play_swept {
            break;
        }
        let mut seated = device.sit("#/cassino?players=2&rules=one-hand");
        while let Some(turn) = seated.table.played.game.position().turn() {
            let most = turn
                .shortlist(64)
                .into_iter()
                .filter(|mv| !matches!(mv, Move::Build { .. }));
            let mv = most.max_by_key(|mv| mv.table_cards().len()).unwrap();
            for action in [Action::Uncover, Action::Play(mv)] {
                seated.act(action);
            }
        }
        let (public, moves) = (
            seated.table.played.public(),
            seated.table.played.hand_moves(),
        );
        let plays = latest_plays(public, moves);
        let counted: usize = public.rules().sides().map(|side| public.sweeps(side)).sum();
        assert_eq!(
            plays.iter().filter(|played| played.is_sweep).count(),
            counted
        );
        assert_eq!(
            leftovers(public, moves).unwrap().is_empty(),
            plays[47].is_sweep
        );
        last_play_swept |= plays[47].is_sweep;
    }
    assert!(last_play_swept);
}

#[test]
fn two_people_see_a_hand_only_when_they_ask() {
    let mut seated = dealt_here("players=2");
    seated.act(play("3d"));
    assert!(seated.table.view().is_none() && !seated.table.played.has_begun());
    seated.act(Action::Uncover);
    assert_eq!(seated.table.view().unwrap().held().to_string(), "2c3d5h8s");
    assert!(seated.device.sit(HOME).table.view().is_none());
    for (action, is_helped) in [
        (play("3d"), false),
        (Action::Undo, true),
        (Action::Redo, true),
    ] {
        seated.act(Action::Uncover);
        seated.act(action);
        assert!(seated.table.view().is_none() && seated.table.covered().is_some());
        assert_eq!(seated.table.played.helped, is_helped);
    }
}

#[test]
fn seeing_what_was_hidden_marks_the_game_as_helped() {
    let choose = |seat, choice| Action::Choose(Rules::default().seat(seat).unwrap(), choice);
    for (is_answered, action, is_helped) in [
        (false, Action::Undo, false),
        (true, Action::Undo, true),
        (false, Action::Shared, true),
        (false, choose(0, SeatChoice::Computer(Level::Normal)), true),
        (true, choose(1, SeatChoice::Newcomer("Bo".into())), true),
        (true, choose(0, SeatChoice::Rename("Ann".into())), false),
        (false, choose(1, SeatChoice::Computer(Level::Expert)), false),
    ] {
        let mut seated = dealt_here("computer=2");
        seated.act(play("3d"));
        let late = Action::Moved(seated.table.ticket, "2h".parse::<Move>().ok());
        if is_answered {
            seated.act(late.clone());
        }
        seated.act(action.clone());
        let before = seated.table.played.clone();
        if action != Action::Shared {
            seated.act(late);
        }
        assert_eq!(
            (seated.device.sit(HOME).table.played, before.helped),
            (before, is_helped),
            "{action:?}"
        );
    }
}

#[test]
fn unassisted_play_has_no_help() {
    let mut seated = dealt_here("players=2&rules=one-hand&assist=off");
    seated.play_any();
    seated.reload();
    seated.choose(1, SeatChoice::Computer(Level::Expert));
    seated.act(Action::Uncover);
    assert!(
        !seated.table.can_hint()
            && !seated.table.played.can_undo()
            && seated.table.need().is_none()
    );
    seated.finish();
    assert!(seated.table.played.review().is_some());
}

#[test]
fn a_link_leaves_the_own_game_alone_and_a_bad_one_says_why() {
    let mut own = dealt_here("computer=2");
    own.act(play("3d"));
    let device = own.device.clone();
    let mut linked = device.sit("#/cassino?players=3&computer=2.3");
    let dealt = linked.table.played.clone();
    linked.reload();
    assert_eq!(linked.table.played, dealt);
    let stored = device.contents();
    assert!(
        device
            .sit(&format!("#/cassino?deck={DECK}&moves=3d"))
            .table
            .played
            .helped
    );
    for bad in [
        "players=5",
        "deck=3d8s",
        "id=1",
        &format!("deck={DECK}&moves=3d-b7-4s"),
    ] {
        let table = device.sit(&format!("#/cassino?{bad}")).table;
        assert_eq!(
            (table.fault.is_some(), &table.played),
            (true, &own.table.played),
            "{bad}"
        );
    }
    assert_eq!(device.contents(), stored);
}

#[test]
fn a_games_own_links_make_no_copy_of_it() {
    let mut seated = dealt_here("players=2");
    let mut links = Vec::new();
    for mv in ["3d", "2h"] {
        seated.act(Action::Uncover);
        seated.act(play(mv));
        links.push(seated.table.played.link().to_string());
    }
    for device in [seated.device, TestDevice::default()] {
        for (link, mv) in [(&links[0], "2h"), (&links[1], "8s"), (&links[0], "2h")] {
            let mut opened = device.sit(link);
            opened.act(Action::Uncover);
            opened.act(play(mv));
        }
        let lengths: Vec<_> = device
            .card_games()
            .iter()
            .map(|played| played.hand_moves().len())
            .collect();
        assert_eq!(lengths, [3]);
    }
}
