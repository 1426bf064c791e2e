use lapilli_engine::Reason;
use lapilli_rules::{Game, GameId, IllegalMove, Outcome, Point};

use super::*;

const RED_WINS: &str = "c n e s w";
const PLACED: &str = "n ne e se sw nw";
const SHUFFLE: &str = "n-c se-s c-n s-se n-c se-s c-n s-se";
const EXPERT: Seat = Seat::Computer(Level::Expert);

fn start(id: GameId) -> State {
    State::new(Table::new(Game::new(id.into(), Side::First), 1), 0)
}

fn point(state: &State, name: &str) -> Point {
    state.table.game().board().point(name).unwrap()
}

fn tap(state: &mut State, names: &str) {
    for name in names.split([' ', '-']) {
        state.reduce(Action::Gesture(Gesture::Tap(point(state, name))));
    }
}

fn played(id: GameId, moves: &str) -> State {
    let mut state = start(id);
    tap(&mut state, moves);
    state
}

fn reply(state: &State, answer: Answer) -> Action {
    Action::Reply {
        ticket: state.ticket,
        reply: Some(Reply {
            answer,
            table_missing: false,
        }),
    }
}

fn computer_move(state: &State, name: &str) -> Action {
    reply(
        state,
        Answer::Move(state.table.game().board().parse_move(name).unwrap()),
    )
}

fn scores(state: &State) -> [u32; 2] {
    Side::BOTH.map(|side| state.table.score(side))
}

fn length(state: &State) -> usize {
    state.table.game().moves().len()
}

#[test]
fn a_piece_is_picked_up_switched_and_let_go() {
    let mut state = played(GameId::TerniLapilli, PLACED);
    for (name, selected) in [
        ("n", Some("n")),
        ("e", Some("e")),
        ("e", None),
        ("sw", Some("sw")),
    ] {
        tap(&mut state, name);
        assert_eq!(
            state.hand,
            Hand {
                selected: selected.map(|name| point(&state, name)),
                refusal: None
            }
        );
    }
    state.reduce(Action::Gesture(Gesture::Release));
    assert_eq!(state.hand, Hand::default());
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
        let mut state = played(GameId::TerniLapilli, moves);
        let before = state.table.clone();
        tap(&mut state, taps);
        assert_eq!(
            (state.hand.refusal, state.table),
            (Some(refusal), before),
            "{moves}, {taps}"
        );
    }
}

#[test]
fn undo_and_redo_cannot_inflate_the_score() {
    let mut state = played(GameId::TerniLapilli, RED_WINS);
    for _ in 0..3 {
        assert_eq!(scores(&state), [2, 0]);
        state.reduce(Action::Undo);
        assert_eq!(scores(&state), [0, 0]);
        state.reduce(Action::Redo);
    }
    state.reduce(Action::Rematch { id: 2 });
    state.reduce(Action::Undo);
    assert_eq!(
        (scores(&state), state.table.game().turn()),
        ([2, 0], Side::Second)
    );
}

#[test]
fn the_score_follows_the_person_when_the_tokens_swap() {
    let mut state = played(GameId::TicTacToe, RED_WINS);
    state.reduce(Action::Rename(Side::First, "Livia".into()));
    state.reduce(Action::Rematch { id: 2 });
    assert_eq!(
        (state.table.name(Side::Second), scores(&state)),
        ("Livia", [0, 2])
    );
    assert_eq!(state.table.game().turn(), Side::First);
}

#[test]
fn name_and_score_follow_a_person_who_changes_sides_with_the_computer() {
    let mut state = played(GameId::Achi, RED_WINS);
    state.reduce(Action::Rename(Side::First, "Livia".into()));
    state.reduce(Action::Rematch { id: 2 });
    state.reduce(Action::Seat([Seat::Human, EXPERT]));
    state.reduce(Action::Seat([EXPERT, Seat::Human]));
    assert_eq!(
        (state.table.record().names, scores(&state)),
        (["".into(), "Livia".into()], [0, 2])
    );
}

#[test]
fn a_claimed_draw_scores_one_each_and_can_be_undone() {
    let mut state = played(GameId::TerniLapilli, &format!("{PLACED} {SHUFFLE}"));
    assert_eq!(state.offer(), Some(Offer::ClaimDraw));
    state.reduce(Action::End(Ending::Repetition));
    assert_eq!(scores(&state), [1, 1]);
    state.reduce(Action::Undo);
    assert_eq!((scores(&state), length(&state)), ([0, 0], 14));
    state.reduce(Action::Redo);
    assert_eq!(scores(&state), [1, 1]);
    assert_eq!(
        played(GameId::Rota, &format!("{PLACED} {SHUFFLE}")).offer(),
        Some(Offer::StartAgain)
    );
}

#[test]
fn against_the_computer_undo_and_redo_stop_on_the_players_turn() {
    let mut state = start(GameId::Achi);
    state.reduce(Action::Seat([EXPERT, Seat::Human]));
    state.reduce(computer_move(&state, "c"));
    assert!(!state.table.can_undo());
    tap(&mut state, "n");
    assert_eq!(state.need(), Some(Need::Move(Level::Expert)));
    tap(&mut state, "s");
    assert_eq!(
        (length(&state), state.hand.refusal),
        (2, Some(Refusal::NotYourTurn))
    );
    state.reduce(computer_move(&state, "e"));
    state.reduce(Action::Undo);
    assert_eq!((length(&state), state.need()), (1, None));
    state.reduce(Action::Redo);
    assert_eq!(length(&state), 3);
}

#[test]
fn an_answer_for_an_earlier_position_never_lands() {
    let lot = Lot {
        starter: Side::Second,
        id: 2,
    };
    let seats = [Seat::Human, EXPERT];
    for change in [
        Action::Undo,
        Action::NewGame {
            rules: GameId::Achi.into(),
            seats,
            lot,
            clear_score: false,
        },
        Action::Seat([Seat::Human; 2]),
    ] {
        let mut state = played(GameId::Achi, "c");
        state.reduce(Action::Seat(seats));
        let answer = computer_move(&state, "n");
        state.reduce(change);
        let before = state.clone();
        state.reduce(answer);
        assert_eq!(state, before);
    }
}

#[test]
fn the_computer_stops_playing_itself_at_the_third_repetition() {
    for (id, drawn) in [(GameId::TerniLapilli, true), (GameId::Rota, false)] {
        let mut state = played(id, PLACED);
        state.reduce(Action::Seat([EXPERT; 2]));
        for name in SHUFFLE.split(' ') {
            assert!(state.need().is_some());
            state.reduce(computer_move(&state, name));
        }
        assert_eq!(
            (state.need(), state.table.game().outcome().is_some()),
            (None, drawn)
        );
    }
}

#[test]
fn only_an_unaided_result_is_kept_as_the_best() {
    let (opening, last) = ("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4", "d7-d5");
    let mut state = played(GameId::Brainvita, opening);
    let mut aided = state.clone();
    tap(&mut state, last);
    assert_eq!(
        state.table.game().outcome(),
        Some(Outcome::Left {
            marbles: 26,
            centre: false
        })
    );
    state.reduce(Action::Rematch { id: 2 });
    assert_eq!(state.table.best(), Some(26));

    aided.reduce(Action::Hint);
    let mv = aided.table.game().board().parse_move(last).unwrap();
    aided.reduce(reply(
        &aided,
        Answer::Hint(Hint {
            mv,
            reason: Reason::LooksBest,
        }),
    ));
    assert_eq!((length(&aided), aided.table.best()), (6, None));
}

#[test]
fn a_name_cannot_break_a_line_or_turn_the_text() {
    assert_eq!(clean_name(" a\nb\u{202e}c "), "abc");
    assert_eq!(clean_name(&"é".repeat(99)).chars().count(), LONGEST_NAME);
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let text = include_str!("../../tests/fixtures/save-1.txt");
    let mut state = State::new(Table::from_save(text, GameId::TerniLapilli).unwrap(), 0);
    assert_eq!(
        (
            state.table.name(Side::First),
            scores(&state),
            length(&state)
        ),
        ("Livia", [4, 1], 2)
    );
    assert_eq!(state.table.seats(), [Seat::Human, EXPERT]);
    assert_eq!(state.table.to_save(), text);
    state.reduce(Action::Redo);
    assert_eq!(length(&state), 4);
    assert_eq!(
        Table::from_save(&text.replace("save=1", "save=2"), GameId::TerniLapilli),
        Err(SaveError::Newer)
    );
    assert_eq!(
        Table::from_save(text, GameId::Rota),
        Err(SaveError::Damaged("game"))
    );
}

#[test]
fn whatever_is_done_the_table_survives_a_save() {
    let mut dice = fastrand::Rng::with_seed(44);
    for rules in Rules::all() {
        let mut state = State::new(Table::new(Game::new(rules, Side::Second), 1), 0);
        for _ in 0..400 {
            let legal = state.table.game().legal_moves();
            let action = match (dice.u8(..20), dice.choice(legal)) {
                (0 | 1, _) => Action::Undo,
                (2, _) => Action::Redo,
                (3, _) => Action::End(Ending::Repetition),
                (4, _) => {
                    Action::Seat([(); 2].map(|()| if dice.bool() { EXPERT } else { Seat::Human }))
                }
                (5, _) => Action::Rename(
                    Side::First,
                    (0..dice.usize(..4))
                        .map(|_| dice.choice([' ', '#', ':', 'é', '\n', 'x']).unwrap())
                        .collect(),
                ),
                (_, Some(mv)) => reply(&state, Answer::Move(mv)),
                (_, None) => Action::Rematch { id: dice.u32(..) },
            };
            state.reduce(action);
            assert_eq!(
                Table::from_save(&state.table.to_save(), rules.id()).as_ref(),
                Ok(&state.table)
            );
        }
    }
}
