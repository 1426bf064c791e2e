//! Particular games: how they end, and why a move is refused.

use lapilli_rules::{
    DrawReason, Ending, EndingError, Game, GameId, IllegalMove, Link, Outcome, Side, WinReason,
};

fn game(link: &str) -> Game {
    let link = Link::parse(link);
    link.game(link.path().parse().unwrap()).unwrap()
}

fn won(winner: Side, by: WinReason) -> Option<Outcome> {
    Some(Outcome::Won { winner, by })
}

const SHUFFLE: &str = "n.ne.e.se.sw.nw.n-c.se-s.c-n.s-se.n-c.se-s.c-n.s-se";

#[test]
fn a_line_wins_during_placement_too() {
    assert_eq!(
        game("terni-lapilli?first=green&moves=c.n.e.s.w").outcome(),
        won(Side::Second, WinReason::Line)
    );
}

#[test]
fn the_rim_wins_only_by_house_rule() {
    assert_eq!(game("terni-lapilli?moves=nw.c.n.s.ne").outcome(), None);
    assert_eq!(
        game("terni-lapilli?rules=rim-lines&moves=nw.c.n.s.ne").outcome(),
        won(Side::First, WinReason::Line)
    );
}

#[test]
fn a_blocked_side_loses_or_passes() {
    for (start, moves) in [
        ("terni-lapilli?rules=spokes-only", "e.c.n.ne.nw.s"),
        ("nine-holes?rules=", "e.c.n.nw.ne.se"),
    ] {
        assert_eq!(
            game(&format!("{start}&moves={moves}")).outcome(),
            won(Side::Second, WinReason::Block)
        );
        let passing = game(&format!("{start}.blocked-passes&moves={moves}"));
        assert_eq!(
            (passing.outcome(), passing.passed(), passing.turn()),
            (None, Some(Side::First), Side::Second)
        );
    }
}

#[test]
fn a_full_board_draws_unless_the_last_mark_wins() {
    assert_eq!(
        game("tic-tac-toe?moves=c.ne.n.s.w.e.se.nw.sw").outcome(),
        Some(Outcome::Drawn(DrawReason::FullBoard))
    );
    assert_eq!(
        game("tic-tac-toe?moves=c.n.ne.sw.w.e.se.s.nw").outcome(),
        won(Side::First, WinReason::Line)
    );
}

#[test]
fn the_third_repetition_may_be_claimed_but_not_in_rota() {
    let mut repeated = game(&format!("terni-lapilli?moves={SHUFFLE}"));
    assert_eq!(repeated.outcome(), None);
    assert_eq!(
        repeated.after_moves(13).can_end(Ending::Repetition),
        Err(EndingError::NotRepeated)
    );
    assert_eq!(repeated.end(Ending::Repetition), Ok(()));
    assert_eq!(
        repeated.outcome(),
        Some(Outcome::Drawn(DrawReason::Repetition))
    );
    assert_eq!(
        game(&format!("rota?moves={SHUFFLE}")).can_end(Ending::Repetition),
        Err(EndingError::NeverDrawn)
    );
}

#[test]
fn the_goats_win_by_trapping_and_the_tigers_by_five_captures() {
    let trapped = "e4.c4-b4.b3.d4-c4.c3.b4-a4.a2.c4-b4.c2.apex-c4.d4.a4-a3.apex.b4-a4.b4";
    assert_eq!(
        game(&format!("aadu-puli?moves={trapped}")).outcome(),
        won(Side::First, WinReason::Block)
    );
    let eaten = game("aadu-puli?moves=c3.c4-c2.c3.c2-c4.c3.c4-c2.c3.c2-c4.c3.c4-c2");
    assert_eq!(
        (eaten.after_moves(9).outcome(), eaten.outcome()),
        (None, won(Side::Second, WinReason::Captures))
    );
}

#[test]
fn the_move_limit_is_thirty_each() {
    let mut game = Game::new(GameId::AaduPuli.into(), Side::First);
    while game.moves().len() < 60 {
        assert_eq!(game.can_end(Ending::MoveLimit), Err(EndingError::TooEarly));
        let quiet = |mv: &_| {
            game.board().jumped(*mv).is_none()
                && game
                    .rules()
                    .moves(&game.rules().after(game.position(), *mv))
                    .len()
                    > 1
        };
        game.play(game.legal_moves().into_iter().rfind(quiet).unwrap())
            .unwrap();
    }
    assert_eq!(game.can_end(Ending::MoveLimit), Ok(()));
}

#[test]
fn a_tournament_draws_the_third_repetition_and_at_its_move_limit() {
    let mut game = game(&format!("rota?moves={SHUFFLE}"));
    assert_eq!(game.tournament_draw(14), Some(Ending::Repetition));
    game.undo();
    assert_eq!(game.tournament_draw(14), None);
    assert_eq!(game.tournament_draw(13), Some(Ending::MoveLimit));
    let alone = Game::new(GameId::Brainvita.into(), Side::First);
    assert_eq!(alone.tournament_draw(0), None);
}

#[test]
fn a_refusal_names_the_rule() {
    let placed = "moves=n.ne.e.se.sw.nw";
    for (link, mv, rule) in [
        ("achi?moves=c".into(), "c", IllegalMove::Occupied),
        ("achi?moves=c.n".into(), "c-e", IllegalMove::MustPlace),
        (format!("rota?{placed}"), "c", IllegalMove::NothingInHand),
        (format!("rota?{placed}"), "s-c", IllegalMove::NoPiece),
        (format!("rota?{placed}"), "ne-c", IllegalMove::NotYours),
        (format!("rota?{placed}"), "n-s", IllegalMove::NotAdjacent),
        (
            format!("terni-lapilli?rules=spokes-only&{placed}"),
            "sw-s",
            IllegalMove::RimClosed,
        ),
        (
            "aadu-puli?moves=b1".into(),
            "c4-c2",
            IllegalMove::NoGoatToJump,
        ),
        (
            "aadu-puli?moves=b1".into(),
            "apex-c3",
            IllegalMove::NoGoatToJump,
        ),
        (
            "aadu-puli?moves=b1".into(),
            "c4-b3",
            IllegalMove::OutOfTigersReach,
        ),
        ("brainvita".into(), "d3-d4", IllegalMove::NotAJump),
        (
            "brainvita?moves=d2-d4".into(),
            "d1-d3",
            IllegalMove::NoMarbleToJump,
        ),
    ] {
        let game = game(&link);
        assert_eq!(
            game.check(game.board().parse_move(mv).unwrap()),
            Err(rule),
            "{link} {mv}"
        );
    }
}
