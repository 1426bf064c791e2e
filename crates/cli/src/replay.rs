//! `lapilli replay`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lapilli_rules::{Game, Problem, Record};

use crate::{diagram, setup::HouseRules};

#[derive(clap::Args)]
pub struct Args {
    /// A record file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    house: HouseRules,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let name = args.file.display();
    let bytes = read(&args.file).with_context(|| format!("cannot read {name}"))?;
    let game = replay(&bytes, &args.house).with_context(|| name.to_string())?;
    Ok(writeln!(
        out,
        "{}{}",
        diagram::draw(&game),
        diagram::standing(&game)
    )?)
}

/// Reads just enough to tell that a file is too large.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(Record::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `--rules` stands in for a missing `Rules:` line, and must agree with one that is there.
fn replay(bytes: &[u8], house: &HouseRules) -> Result<Game> {
    let names = house.names().collect::<Vec<_>>().join(", ");
    if names.is_empty() || bytes.len() > Record::MOST_BYTES {
        return Ok(Record::from_bytes(bytes)?.game);
    }
    let game = match format!("{}\nRules: {names}", Record::decode(bytes)).parse::<Record>() {
        Err(error) if matches!(error.problem, Problem::Repeated(_)) => {
            Record::from_bytes(bytes)?.game
        }
        record => record?.game,
    };
    ensure!(
        game.rules() == house.of(game.id())?,
        "its Rules line disagrees with --rules {names}"
    );
    Ok(game)
}
