//! What the commands say of peg solitaire alone.

use std::io::{self, Write};

use anyhow::{Context, Result};
use lapilli_engine::{Engine, Value};
use lapilli_rules::{Family, Game, Move, Rules, Side};

/// Warns of a finish that the position class allows and the search rules out. Play can go on, for
/// the fewest marbles.
pub fn warn_of_finish(engine: &mut Engine, game: &Game) -> io::Result<()> {
    let rules = game.rules();
    let Some(hole) = rules.finish().filter(|_| !rules.is_standard_brainvita()) else {
        return Ok(());
    };
    match engine.prospect(&game.after_moves(0)) {
        Some(Value::Left { centre: false, .. }) => writeln!(
            io::stderr(),
            "warning: a finish in {} is impossible from this start: a full search finds no way there",
            game.board().name(hole)
        ),
        _ => Ok(()),
    }
}

pub fn write_values(game: &Game, values: &[(Move, Value)], out: &mut impl Write) -> io::Result<()> {
    let mut finishing = Vec::new();
    for &(mv, value) in values {
        let name = game.board().move_name(mv);
        writeln!(out, "{name} {value}")?;
        finishing.extend(value.is_perfect().then_some(name));
    }
    // `left 1` does not say where.
    match game.rules().finish().map(|hole| game.board().name(hole)) {
        Some(hole) if !finishing.is_empty() => {
            writeln!(io::stderr(), "to finish in {hole}: {}", finishing.join(" "))
        }
        Some(hole) => writeln!(io::stderr(), "no move was found to finish in {hole}"),
        None => Ok(()),
    }
}

/// Prints the result of following hints from the start, then the jumps.
pub fn solve(rules: Rules, out: &mut impl Write) -> Result<()> {
    let (mut engine, mut game) = (Engine::new(), Game::new(rules, Side::First));
    warn_of_finish(&mut engine, &game)?;
    let best = engine.prospect(&game).context("this is not solitaire")?;
    writeln!(out, "start {best}")?;
    while let Some(hint) = engine.hint(&game, 0) {
        game.play(hint.mv)?;
        writeln!(out, "{}", game.board().move_name(hint.mv))?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Count {
    /// Count jumps and moves in standard brainvita too, as in all other solitaire
    #[arg(long)]
    count: bool,
}

impl Count {
    /// A line such as `jumps 31, moves 18`, or nothing.
    pub fn line(&self, game: &Game) -> String {
        let is_wanted = self.count || !game.rules().is_standard_brainvita();
        if game.id().family() == Family::Pegs && is_wanted {
            format!("jumps {}, moves {}\n", game.moves().len(), game.chains())
        } else {
            String::new()
        }
    }
}
