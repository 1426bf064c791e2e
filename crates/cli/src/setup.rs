//! The arguments that name a game and the moves so far.

use anyhow::{Context, Result, bail};
use lapilli_rules::{Game, GameId, HouseRule, Rules, Side};

#[derive(clap::Args)]
pub struct HouseRules {
    /// House rules, comma-separated: rim-lines, spokes-only, blocked-passes
    #[arg(long = "rules", value_name = "LIST")]
    lists: Vec<String>,
}

impl HouseRules {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.lists
            .iter()
            .flat_map(|list| list.split(','))
            .map(str::trim)
            .filter(|name| !name.is_empty())
    }

    pub fn of(&self, id: GameId) -> Result<Rules> {
        self.names().try_fold(id.into(), |rules: Rules, name| {
            Ok(rules.with(name.parse::<HouseRule>()?)?)
        })
    }
}

#[derive(clap::Args)]
pub struct Variant {
    /// terni-lapilli, rota, achi, nine-holes, tic-tac-toe, aadu-puli or brainvita
    #[arg(value_name = "GAME")]
    pub id: GameId,
    #[command(flatten)]
    house: HouseRules,
}

impl Variant {
    pub fn rules(&self) -> Result<Rules> {
        self.house.of(self.id)
    }
}

#[derive(clap::Args)]
pub struct History {
    /// The moves so far: a point (ne) or from-to (ne-c)
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Who moved first, where a lot decides [default: red or bronze]
    #[arg(long, value_name = "SIDE")]
    first: Option<String>,
}

impl History {
    pub fn replay(&self, variant: &Variant) -> Result<Game> {
        let id = variant.id;
        let first = self
            .first
            .as_deref()
            .map_or(Ok(Side::First), |name| id.parse_side(name))?;
        let mut game = Game::new(variant.rules()?, first);
        if game.starter() != first {
            bail!(
                "in {id} the first move always belongs to {}",
                id.side_name(game.starter())
            );
        }
        let names = self
            .moves
            .iter()
            .flat_map(|text| text.split([' ', ',']))
            .filter(|name| !name.is_empty());
        for (before, name) in names.enumerate() {
            play_named(&mut game, name)
                .with_context(|| format!("move {}, {name:?}", before + 1))?;
        }
        Ok(game)
    }
}

/// Plays a move, or says why not and which moves are legal.
pub fn play_named(game: &mut Game, name: &str) -> Result<()> {
    let cause = match game.board().parse_move(name).map(|mv| game.play(mv)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(illegal)) => illegal.to_string(),
        Err(unknown) => unknown.to_string(),
    };
    match legal_names(game).join(" ") {
        legal if legal.is_empty() => bail!(cause),
        legal => bail!("{cause}\nlegal moves: {legal}"),
    }
}

pub fn legal_names(game: &Game) -> Vec<String> {
    game.legal_moves()
        .into_iter()
        .map(|mv| game.board().move_name(mv))
        .collect()
}
