//! Two tabs of one device, doing anything in any order.

use super::seated::*;

fn any_action(dice: &mut fastrand::Rng, table: &CardTable) -> Action {
    let (count, name) = (dice.usize(2..=4), dice.choice(["Ann", "Bo"]).unwrap());
    let choices = [
        SeatChoice::Newcomer(name.into()),
        SeatChoice::Rename(name.into()),
        SeatChoice::Guest,
        SeatChoice::Computer(Level::Novice),
    ];
    match dice.u8(..7) {
        0 => Action::Undo,
        1 => Action::Redo,
        2 => Action::Uncover,
        3 => Action::Shared,
        4 => Action::Choose(
            dice.choice(table.played.rules().seats().collect::<Vec<_>>())
                .unwrap(),
            dice.choice(choices).unwrap(),
        ),
        5 if table.played.is_finished() => Action::Rematch,
        _ => Action::NewGame {
            rules: Rules::new(count).unwrap().with(HouseRule::OneHand),
            levels: (0..count)
                .map(|_| (dice.u8(..3) == 0).then_some(Level::Novice))
                .collect(),
            clear_score: false,
        },
    }
}

#[test]
fn no_game_is_lost_or_changed_and_the_score_is_what_the_games_say() {
    let mut finished = 0;
    for seed in 0..12 {
        let (device, mut dice) = (TestDevice::default(), fastrand::Rng::with_seed(seed));
        let mut tabs = [(); 2].map(|()| device.sit("#/cassino?rules=one-hand"));
        for _ in 0..60 {
            let (before, seated) = (device.card_games(), &mut tabs[dice.usize(..2)]);
            let mut undone = None;
            match dice.u8(..6) {
                0 => seated.reload(),
                1 | 2 => (0..dice.usize(1..40)).for_each(|_| seated.play_any()),
                _ => {
                    let action = any_action(&mut dice, &seated.table);
                    undone = (action == Action::Undo).then_some(seated.table.played.id);
                    seated.act(action);
                }
            }
            for old in before {
                let new = saved_games::get(&device.kept(), old.id)
                    .expect("a game that had begun is kept");
                assert!(new.helped >= old.helped);
                assert!(
                    !old.is_finished()
                        || (&new.game, &new.credit) == (&old.game, &old.credit)
                        || undone == Some(old.id)
                );
            }
            let (table, games) = (&seated.table, device.card_games());
            let (rules, lineup) = (table.played.rules(), &table.played.lineup);
            let is_theirs = |played: &&CardGame| {
                played.earners().is_some_and(|earners| {
                    earners.rivalry_under(played.rules()).name == lineup.rivalry_under(rules).name
                })
            };
            let awarded = games
                .iter()
                .filter(is_theirs)
                .filter_map(CardGame::points)
                .flatten();
            assert_eq!(
                table.score.iter().sum::<u32>(),
                awarded.map(u32::from).sum::<u32>()
            );
            if let Some(view) = table.view() {
                assert!(lineup.level_at(view.seat()).is_none());
                assert!(
                    lineup.people().count() == 1 || table.played.to_move() == Some(view.seat())
                );
            }
        }
        finished += device
            .card_games()
            .iter()
            .filter(|played| played.is_finished())
            .count();
    }
    assert!(finished > 12, "{finished}");
}
