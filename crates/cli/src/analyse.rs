//! `lapilli analyse`

use std::io::Write;

use anyhow::Result;

use crate::setup::{History, Variant};
use crate::tables;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    history: History,
    #[command(flatten)]
    folder: crate::hunt::Folder,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let game = args.history.replay(&args.variant)?;
    if args.folder.is_given() {
        return crate::hunt::analyse(&args.folder, &game, out);
    }
    let values = tables::engine_for(game.id())?.analyse(&game);
    for (mv, value) in values {
        writeln!(out, "{} {value}", game.board().move_name(mv))?;
    }
    Ok(())
}
