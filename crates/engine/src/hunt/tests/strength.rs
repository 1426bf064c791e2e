//! How well the levels play. The values here come from `lapilli analyse aadu-puli --tables`.

use fastrand::Rng;
use lapilli_rules::{Game, Move, Side};

use super::{expert, game, play_out, winner};
use crate::contest::should_stop;
use crate::hunt::Player;
use crate::hunt::book::Book;
use crate::hunt::fate::Fate;
use crate::hunt::state::State;
use crate::{Level, Value};

#[test]
fn the_book_knows_the_one_losing_reply_to_c3() {
    let game = game("c3");
    let mut values = expert().analyse(&game, 0);
    assert_eq!(
        values.pop(),
        Some((game.board().parse_move("d4-e4").unwrap(), Value::Loss(None)))
    );
    assert!(values.len() == 5 && values.iter().all(|&(_, value)| value == Value::Draw));
}

#[test]
fn a_book_reads_back_as_it_was_written() {
    let state = State::of(game("a4 c4-c3 f2").position());
    let steps = state.steps();
    let decided = [
        (state.after(steps[0]), Fate::Win),
        (state.after(steps[1]), Fate::Loss),
    ];
    let book = Book::decode(&Book::encode(decided.into_iter()));
    assert_eq!(
        [0, 1, 2].map(|nth| book.fate_of(state, steps[nth])),
        [Fate::Loss, Fate::Win, Fate::Draw]
    );
}

#[test]
fn expert_finishes_won_positions() {
    let won = [
        "c3 d4-e4",
        "b2 d4-d3 f4 c4-b4 a3 d3-d2 b3 b4-a4 a2 d2-e2 f2 e2-e3 f3 apex-c4 apex c4-b4 d4 b4-c4 e4 e3-d3 \
         c2 c4-c3 c1 a4-b4 e2 b4-a4 c4 d3-e3 e1 a4-b4 c2-d2 c3-d3",
        "b3 c4-c3 a4 d4-d3 f3 apex-b4 d2 c3-c2 a3 c2-e2 d2 b4-b2 d1 d3-c3 d3 e2-c2 b3",
        // The weights alone keep this win but never bring it nearer.
        "a4 d4-d3 d1 apex-e4 f3 c4-c3 f4 d3-d4 apex d4-d3 e1 c3-c2 b1 c2-d2 c1 d3-e3 b3 e3-e2 b2 \
         d2-d3 a3 d3-d2 b4 d2-c2 a2 e2-f2 c4 f2-e2 d2 e4-e3 b3-c3 e3-d3 a3-b3 d3-e3",
    ];
    for game in won.map(game) {
        let end = play_out(&mut expert(), game.clone(), [Some(Level::Expert); 2], 1);
        assert_eq!(winner(&end), Some(game.turn()));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let ladder = [
        None,
        Some(Level::Novice),
        Some(Level::Normal),
        Some(Level::Expert),
    ];
    let mut player = expert();
    for (pair, games) in ladder.windows(2).zip([200, 40, 10]) {
        let mut points = 0;
        for seed in 0..games {
            let side = Side::BOTH[seed as usize % 2];
            let mut levels = [pair[0]; 2];
            levels[side.index()] = pair[1];
            let end = play_out(&mut player, game(""), levels, seed);
            points += winner(&end).map_or(1, |winner| 2 * u64::from(winner == side));
        }
        assert!(
            points * 100 >= 70 * 2 * games,
            "{pair:?}: {points} points in {games} games"
        );
    }
}

/// Looks no further than its own move: captures or threatens as the tigers; as the goats, keeps
/// them safe and crowds the tigers.
fn beginner(game: &Game, rng: &mut Rng) -> Option<Move> {
    let state = State::of(game.position());
    let mut steps = state.steps();
    rng.shuffle(&mut steps);
    let best = steps.into_iter().max_by_key(|&step| {
        let next = state.after(step);
        let in_danger = next.goats_in_danger().count_ones() as i32;
        if state.tigers_to_move() {
            (step.captures().into(), in_danger)
        } else {
            (-in_danger, -(next.steps().len() as i32))
        }
    });
    Some(best?.to_move())
}

#[test]
fn a_beginner_can_beat_novice_from_either_side() {
    let (mut player, mut rng) = (Player::new(), Rng::with_seed(1));
    for side in Side::BOTH {
        let mut wins = 0;
        for seed in 0..100 {
            let mut game = game("");
            while !should_stop(&game) {
                let choice = if game.turn() == side {
                    beginner(&game, &mut rng)
                } else {
                    player.best(&game, Level::Novice, seed)
                };
                game.play(choice.unwrap()).unwrap();
            }
            wins += u32::from(winner(&game) == Some(side));
        }
        assert!(wins >= 10, "{side:?} won {wins} of 100");
    }
}
