use lapilli_protocol::{Action, Sight, Table};
use lapilli_rules::Game;

/// A legal move for a seat that has the turn.
pub fn any_move(table: &Table, dice: &mut fastrand::Rng) -> Action {
    Action::Move(match table.cards.as_ref().map(|cards| &cards.sight) {
        Some(Sight::Seat(view)) => {
            let moves = view.turn().unwrap().shortlist(3);
            dice.choice(moves).unwrap().to_string()
        }
        _ => {
            let game = table.board_game().unwrap();
            game.board()
                .move_name(dice.choice(game.legal_moves()).unwrap())
        }
    })
}

/// A move that captures nothing, and that lets the game go on whatever the reply.
pub fn quiet_move(game: &Game) -> String {
    let goes_on = |chosen| {
        let mut next = game.clone();
        next.play(chosen).unwrap();
        game.board()
            .jumped(chosen)
            .filter(|_| game.id().slug() == "aadu-puli")
            .is_none()
            && next.outcome().is_none()
            && {
                let rules = next.rules();
                next.legal_moves().into_iter().any(|reply| {
                    next.board().jumped(reply).is_none()
                        && rules
                            .outcome(&rules.after(next.position(), reply))
                            .is_none()
                })
            }
    };
    game.board().move_name(
        game.legal_moves()
            .into_iter()
            .find(|&chosen| goes_on(chosen))
            .unwrap(),
    )
}
