//! `lapilli moves`

use std::io::Write;

use anyhow::Result;

use crate::setup::{self, History, Variant};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    history: History,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    for name in setup::legal_names(&args.history.replay(&args.variant)?) {
        writeln!(out, "{name}")?;
    }
    Ok(())
}
