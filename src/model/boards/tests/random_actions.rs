//! Whatever is done, in any order, in two tabs: the score is what the games say, no finished game
//! changes, and none is lost or listed twice.

use fastrand::Rng;
use lapilli_rules::Rules;

use super::tab::*;

#[derive(Debug)]
enum Step {
    Act(Action),
    Open(String),
    Review(Game),
    Reload,
}

fn random_step(dice: &mut Rng, tab: &Tab, rules: Rules) -> Step {
    let seats = [(); 2].map(|()| EXPERT.filter(|_| dice.u8(..3) == 0));
    let saved = dice.choice(tab.device.games());
    match (dice.u8(..40), dice.choice(tab.game().legal_moves()), saved) {
        (0..=2, ..) => Step::Act(Action::Undo),
        (3 | 4, ..) => Step::Act(Action::Redo),
        (5, ..) => Step::Act(Action::Seat(seats)),
        (6, ..) => Step::Act(Action::NewGame {
            rules,
            seats,
            clear_score: false,
        }),
        (7, ..) => Step::Act(dice.choice([Action::ClaimDraw, Action::Share]).unwrap()),
        (8, ..) if rules.id().sides().len() == 2 => {
            let name = dice.choice(["Ana", "Bo", "é #&"]).unwrap();
            let choices = [
                SeatChoice::Rename(name.into()),
                SeatChoice::Newcomer(name.into()),
                SeatChoice::Guest,
                SeatChoice::Computer(Level::Novice),
            ];
            Step::Act(Action::Choose(
                Side::BOTH[dice.usize(..2)],
                dice.choice(choices).unwrap(),
            ))
        }
        (9 | 10, ..) => Step::Reload,
        (11, ..) => Step::Open(home(rules.id())),
        (12, _, Some(saved)) => Step::Open(link(&saved)),
        (13, _, Some(saved)) => Step::Open(bare_link(&saved)),
        (14, ..) => Step::Open(tab.retry_at(dice.usize(..=tab.length()))),
        (15, ..) => Step::Review(tab.game().clone()),
        (_, Some(mv), _) => Step::Act(tab.reply(Answer::Move(mv))),
        (_, None, _) => Step::Act(Action::Rematch),
    }
}

fn take(step: &Step, tab: &mut Tab) {
    match step {
        Step::Act(action) => tab.act(action.clone()),
        Step::Open(fragment) => *tab = tab.device.open(fragment),
        Step::Review(game) => saved_games::mark_reviewed(&mut tab.device.kept(), game),
        Step::Reload => tab.reload(),
    }
}

/// The score of some players, counted from nothing but the list of games.
fn counted(games: &[PlayedGame], players: &Players) -> Vec<u32> {
    let mut score = vec![0, 0];
    let identities = |players: &Players| [0, 1].map(|seat| players.identity_at(seat));
    for played in games {
        if let Some((earners, points)) = played.earners().zip(played.points()) {
            let [first, second] = identities(&earners);
            let orders = [[first.clone(), second.clone()], [second, first]];
            if let Some(swapped) = orders
                .iter()
                .position(|order| *order == identities(players))
            {
                (0..2).for_each(|side| score[side ^ swapped] += u32::from(points[side]));
            }
        }
    }
    score
}

fn check_kept(before: &[PlayedGame], device: &TestDevice, step: &Step, on_board: u32) {
    let mut changed = 0;
    for old in before {
        let new = saved_games::get(&device.kept(), old.id)
            .unwrap_or_else(|| panic!("{step:?} lost {old:?}"));
        let is_stepped = matches!(step, Step::Act(Action::Undo)) && old.id == on_board;
        if old.is_finished() && !is_stepped {
            let players =
                |played: &PlayedGame| Side::BOTH.map(|side| played.players[side].identity());
            assert_eq!(
                (&new.game, &new.date, players(&new)),
                (&old.game, &old.date, players(old)),
                "{step:?}"
            );
        }
        assert!(new.helped || !old.helped, "{step:?}");
        changed += usize::from(new.game != old.game);
    }
    let added = device.games().len().saturating_sub(before.len());
    let may_play = usize::from(matches!(step, Step::Act(_)));
    // A link with no identity may take a game between the same players further.
    let may_catch_up = usize::from(matches!(step, Step::Open(_) | Step::Reload));
    assert!(
        added <= may_play && changed + added <= may_play + may_catch_up,
        "{step:?} changed {changed} games and added {added}"
    );
}

#[test]
fn games_and_scores_hold_true_under_random_actions() {
    let (mut finished, mut scored) = (0, 0);
    for seed in 0..18 {
        let mut dice = Rng::with_seed(seed);
        let rules = Rules::from(GameId::ALL[seed as usize % GameId::ALL.len()]);
        let device = TestDevice::default();
        let mut tabs = [(); 2].map(|()| device.open(&home(rules.id())));
        for _ in 0..200 {
            let tab = &mut tabs[usize::from(dice.u8(..8) == 0)];
            let (step, before) = (random_step(&mut dice, tab, rules), device.games());
            take(&step, tab);
            check_kept(&before, &device, &step, tab.played().id);
            let after = device.games();
            for players in after
                .iter()
                .filter_map(PlayedGame::earners)
                .chain([tab.players().clone()])
            {
                let score = players.rivalry(rules.id()).score(&device.kept());
                assert_eq!(score, counted(&after, &players), "seed {seed}, {step:?}");
            }
            if !matches!(step, Step::Review(_)) {
                let copy = TestDevice::holding(&device.contents());
                let again = copy.enter(tab.table.address.clone(), false);
                assert_eq!(again.game(), tab.game(), "seed {seed}, {step:?}");
            }
        }
        let games = device.games();
        finished += games.iter().filter(|played| played.is_finished()).count();
        scored += games
            .iter()
            .filter(|played| played.points().and(played.earners()).is_some())
            .count();
    }
    assert!(finished > 50 && scored > 10, "{finished} {scored}");
}
