//! The solver for any position. `cargo xtask bench solitaire` makes these checks at full size.

use fastrand::Rng;
use lapilli_engine::messages::{self, Answer, Question};
use lapilli_engine::pegs::{PAR_MOVES, Size, par, scramble};
use lapilli_engine::{Engine, Value, review::Review};
use lapilli_lab::pegs::trial::{
    BOARDS, PlainSearch, follow_hints, random_game, set_up, with_each_finish,
};
use lapilli_rules::{Game, GameId, Link, Outcome};

fn game(id: GameId, query: &str) -> Game {
    Link::parse(query).game(id).unwrap()
}

fn left(marbles: u8, centre: bool) -> Value {
    Value::Left { marbles, centre }
}

fn follow_fresh_hints(game: Game) -> Option<Value> {
    follow_hints(game, |game| Engine::new().hint(game, 0))
}

#[test]
fn small_positions_are_exact_with_and_without_a_finish() {
    let (dice, engine) = (&mut Rng::with_seed(1), &mut Engine::new());
    for id in BOARDS {
        for _ in 0..60 {
            let free = random_game(id, 14, dice);
            for game in with_each_finish(&free).iter().take(2).chain([&free]) {
                let mut plain = PlainSearch::new(game.rules());
                assert!(plain.agrees_with(engine, game), "{game:?}");
            }
        }
    }
}

#[test]
fn fresh_hints_play_a_start_to_its_proved_best() {
    for (id, query, best) in [
        (GameId::Brainvita, "?empty=c1", left(1, false)),
        (GameId::Brainvita, "?finish=d1", left(1, true)),
        (GameId::FrenchSolitaire, "?empty=d3", left(1, false)),
        (GameId::FrenchSolitaire, "?empty=d4", left(2, false)),
        (GameId::TriangleSolitaire, "?finish=a1", left(1, true)),
        (GameId::TriangleSolitaire, "?finish=b3", left(1, false)),
    ] {
        let game = game(id, query);
        let prospect = Engine::new().prospect(&game).unwrap();
        assert_eq!(prospect, best, "{id} {query}");
        assert_eq!(follow_fresh_hints(game), Some(best), "{id} {query}");
    }
}

#[test]
fn fresh_hints_reach_the_value_given_to_a_move() {
    let dice = &mut Rng::with_seed(2);
    for _ in 0..12 {
        let mut game = random_game(GameId::FrenchSolitaire, 36, dice);
        if let Some((mv, value)) = dice.choice(Engine::new().glance(&game)) {
            game.play(mv).unwrap();
            assert!(follow_fresh_hints(game).unwrap().rank() >= value.rank());
        }
    }
}

#[test]
fn a_scramble_has_its_size_and_can_be_played_down_to_one() {
    for id in BOARDS {
        let sets = Size::ALL.map(|size| scramble(id, size, 7));
        assert!(sets.is_sorted_by(|small, large| small.count_ones() < large.count_ones()));
        assert_ne!(sets[2], scramble(id, Size::Large, 8));
        for marbles in sets {
            let game = set_up(id, marbles).unwrap();
            assert_eq!(follow_fresh_hints(game), Some(left(1, false)));
        }
    }
    assert_eq!(scramble(GameId::Achi, Size::Small, 0), 0);
}

#[test]
fn par_ends_in_the_centre_in_18_moves() {
    let (marbles, centre) = (1, true);
    assert_eq!(par().outcome(), Some(Outcome::Left { marbles, centre }));
    assert_eq!((par().chains(), PAR_MOVES), (18, 18));
}

#[test]
fn the_outlook_and_the_review_name_the_jump_that_lost_the_start_s_best() {
    let mut engine = Engine::new();
    let mut game = game(GameId::TriangleSolitaire, "?empty=a3&finish=a3");
    let mut kept = 0;
    while let Some(&(mv, value)) = engine.analyse(&game).last() {
        kept += usize::from(value == left(1, true));
        game.play(mv).unwrap();
    }
    let request = messages::request(&game, Question::Outlook);
    let (sent, question) = messages::read_request(&request).unwrap();
    assert_eq!(sent, game);
    let outlook = Answer::Outlook {
        marbles: game.position().occupied().count_ones() as u8,
        perfect: false,
        proved: true,
        last_perfect: kept,
    };
    assert_eq!(engine.answer(&sent, question), Some(outlook));
    let mut review = Review::new(game);
    while let Some(wanted) = review.wanted() {
        review.learn(engine.glance(&wanted));
    }
    assert_eq!(review.turning_point().unwrap().index, kept);
}

#[test]
fn a_review_claims_no_more_than_is_proved() {
    let game = game(GameId::FrenchSolitaire, "?moves=e1-c1");
    let (played, other) = (game.moves()[0], game.board().parse_move("c3-c1").unwrap());
    let at_most = |marbles| Value::LeftAtMost { marbles };
    assert_eq!(
        [1, 3].map(|marbles| at_most(marbles).to_string()),
        ["left 1", "at-most 3"]
    );
    for (better, worse, best, is_mistake) in [
        (left(1, false), at_most(3), left(1, false), false),
        (left(2, false), at_most(3), at_most(2), false),
        (at_most(2), left(3, false), at_most(2), true),
        (left(2, false), left(3, false), left(2, false), true),
    ] {
        let mut review = Review::new(game.clone());
        review.learn(vec![(other, better), (played, worse)]);
        assert_eq!(review.value(0), Some(best));
        assert_eq!(review.mistake(0).is_some(), is_mistake);
    }
}
