//! Who holds which cards, and whose the points are.

use super::seated::*;

const NORMAL: SeatChoice<Level> = SeatChoice::Computer(Level::Normal);

#[test]
fn giving_a_seat_to_the_computer_uncovers_nobodys_cards() {
    for (plays, seat) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)] {
        let mut seated = dealt_here("players=2");
        (0..plays).for_each(|_| seated.play_any());
        seated.act(Action::Uncover);
        seated.choose(seat, NORMAL);
        for _ in 0..2 {
            assert!(seated.table.view().is_none(), "{plays} {seat}");
            assert_eq!(seated.table.covered().unwrap().index(), 1 - seat);
            seated.reload();
        }
        seated.act(Action::Uncover);
        (0..2).for_each(|_| seated.play_any());
        assert!(seated.table.view().is_some());
    }
}

#[test]
fn nobody_plays_against_cards_that_they_have_held() {
    let mut seated = dealt_here("computer=2");
    let first_deal = seated.table.played.game.clone();
    seated.choose(0, NORMAL);
    seated.choose(1, SeatChoice::Guest);
    assert!(seated.table.played.game != first_deal && !seated.table.played.helped);
}

#[test]
fn points_follow_the_players_through_rematches_names_and_deleting() {
    for count in 2..=4 {
        let mut seated =
            TestDevice::default().sit(&format!("#/cassino?players={count}&rules=one-hand"));
        let mut expected = vec![0; count];
        for _ in 0..4 {
            seated.finish();
            let played = seated.table.played.clone();
            let points = played.points().unwrap();
            for seat in 0..count {
                expected[played.lineup.place_of(seat)] += u32::from(points[seat % points.len()]);
            }
            assert_eq!(
                CardPlayers::of_record(&played.record()).among(&seated.device.people()),
                played.lineup
            );
            seated.act(Action::Rematch);
            assert_eq!(seated.scores(), expected);
        }
        for names in [["Anm", "Bp", "Cu", "Do"], ["Ann", "Bo", "Cy", "Di"]] {
            (0..count).for_each(|seat| seated.choose(seat, SeatChoice::Rename(names[seat].into())));
            assert_eq!(seated.scores(), expected);
        }
        let rules = Rules::new(count).unwrap().with(HouseRule::OneHand);
        for (level, scores) in [(Some(Level::Expert), vec![0; count]), (None, expected)] {
            seated.act(Action::NewGame {
                rules,
                levels: vec![level; count],
                clear_score: false,
            });
            assert_eq!(seated.scores(), scores);
        }
        seated.finish();
        let before = seated.scores();
        saved_games::delete(&mut seated.device.kept(), seated.table.played.id);
        seated.act(Action::Rematch);
        assert_eq!(seated.scores(), before);
    }
}

#[test]
fn a_game_counts_against_the_weakest_level_that_moved_in_it() {
    let mut seated = dealt_here("computer=2&level=novice&rules=one-hand");
    (0..46).for_each(|_| seated.play_any());
    seated.choose(1, SeatChoice::Computer(Level::Expert));
    seated.reload();
    seated.finish();
    assert_eq!(seated.scores(), [0, 0]);
    seated.choose(1, SeatChoice::Computer(Level::Novice));
    assert_eq!(seated.scores().iter().sum::<u32>(), 2);
}

#[test]
fn a_game_that_changed_hands_or_came_half_played_counts_for_nothing() {
    let mut handed = dealt_here("players=2&rules=one-hand");
    (0..4).for_each(|_| handed.play_any());
    handed.choose(1, NORMAL);
    let linked =
        TestDevice::default().sit(&format!("#/cassino?rules=one-hand&deck={DECK}&moves=3d"));
    for mut seated in [handed, linked] {
        seated.finish();
        assert_eq!(seated.scores(), [0, 0]);
    }
}
