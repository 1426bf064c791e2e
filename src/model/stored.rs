//! The library as keys and texts. Each text has the form of a link. See `docs/records.md`.

use std::{fmt::Write, rc::Rc, str::FromStr};

use lapilli_rules::{GameId, Link};

use super::{
    ASSIST_OFF, Library, Moment, PlayedGame, Player, Players, SaveError,
    library::name_of_start,
    linked_game::{escape, is_unassisted},
    released,
    series::{Membership, Series},
};

pub const VERSION: u32 = 2;
pub const GAMES: &str = "game/";

/// What was found in storage.
#[derive(Debug, Default)]
pub struct Contents {
    /// What storage holds in this version's form.
    pub stored: Library,
    /// The same, with the first release's boards taken in.
    pub library: Library,
    /// The keys that could not be read and are in the way, with why. A saved game is in nobody's way.
    pub unreadable: Vec<(String, SaveError)>,
}

/// Whether the library is kept under a key.
pub fn owns(key: &str) -> bool {
    let folder = key.split('/').next().unwrap_or("");
    ["game", "series", "table", "visit", "best", "names"].contains(&folder)
}

pub fn read(entries: &[(String, String)], now: &Moment) -> Contents {
    let (mut stored, mut boards, mut unreadable) = (Library::default(), Vec::new(), Vec::new());
    for (key, text) in entries {
        match read_entry(&mut stored, key, text) {
            Ok(Some(board)) => boards.push(board),
            Ok(None) => {}
            Err(error) => unreadable.push((key.clone(), error)),
        }
    }
    let is_own = |key: &str| stored.own.iter().flatten().any(|&id| game_key(id) == key);
    unreadable.retain(|(key, _)| !key.starts_with(GAMES) || is_own(key));
    let mut library = stored.clone();
    for board in boards {
        board.move_into(&mut library, now);
    }
    Contents {
        stored,
        library,
        unreadable,
    }
}

fn read_entry(
    library: &mut Library,
    key: &str,
    text: &str,
) -> Result<Option<released::Board>, SaveError> {
    let (folder, name) = key.split_once('/').unwrap_or((key, ""));
    if folder == "game" && text.starts_with("Date:") {
        let id = name.parse().ok().filter(|&id| game_key(id) == key);
        library.put(released::saved_game(
            id.ok_or(SaveError::Damaged("id"))?,
            text,
        )?);
        return Ok(None);
    }
    let fields = Fields(Link::parse(text));
    let is_board = matches!(folder, "table" | "visit");
    match fields.value("save")? {
        1 if is_board => return released::Board::read(&fields, name, folder == "table").map(Some),
        VERSION => {}
        ..VERSION => return Err(SaveError::Damaged("save")),
        _ => return Err(SaveError::Newer),
    }
    // The id comes last, so a text that was cut short is noticed.
    let id = || match fields.value::<u32>("id") {
        Ok(id) if id.to_string() == name => Ok(id),
        _ => Err(SaveError::Damaged("id")),
    };
    match folder {
        "game" => drop(library.put(read_game(&fields, id()?)?)),
        "series" => library.series.push(Series {
            id: id()?,
            game: fields.game_id()?,
            players: fields.players(["player1", "player2"])?,
            carried: fields.pair("carried")?,
        }),
        "table" => library.own[fields.named_game(name)? as usize] = Some(fields.value("id")?),
        "best" => {
            let start = fields
                .0
                .game(fields.game_id()?)
                .map_err(SaveError::Game)?
                .rules();
            if name_of_start(start) != name {
                return Err(SaveError::Damaged("game"));
            }
            library.achieve(start, fields.value("left")?);
        }
        "names" => {
            library.names = fields
                .players(["player1", "player2"])?
                .0
                .map(|player| player.name().into())
        }
        _ => return Err(SaveError::Damaged("save")),
    }
    Ok(None)
}

fn read_game(fields: &Fields, id: u32) -> Result<PlayedGame, SaveError> {
    let has = |key| fields.0.get(key).is_some();
    let mut played = fields.played_game(id, fields.players(["player1", "player2"])?)?;
    played.date = fields.text("date")?.into();
    (played.helped, played.traded, played.remote) = (has("helped"), has("traded"), has("remote"));
    played.unassisted = is_unassisted(&fields.0);
    if has("next1") && played.is_finished() {
        played.next_players = Some(fields.players(["next1", "next2"])?);
    }
    if has("series") {
        let [series, swapped] = fields.pair("series")?;
        played.series = Some(Membership {
            series,
            swapped: swapped != 0,
        });
    }
    Ok(played)
}

pub fn game_key(id: u32) -> String {
    format!("{GAMES}{id}")
}

/// What to write (`Some`) and remove (`None`) to make storage that holds `before` hold `after`.
/// Nothing is written before what it refers to.
pub fn changes(before: &Library, after: &Library) -> Vec<(String, Option<String>)> {
    let mut changes = Vec::new();
    for series in after
        .series
        .iter()
        .filter(|series| !before.series.contains(series))
    {
        let Series {
            id,
            game,
            carried: [first, second],
            ..
        } = series;
        let players = write_players("player", &series.players);
        let text = format!("{game}?save={VERSION}{players}&carried={first}.{second}&id={id}");
        changes.push((format!("series/{id}"), Some(text)));
    }
    for played in after
        .games
        .iter()
        .filter(|&played| before.game(played.id) != Some(played))
    {
        changes.push((game_key(played.id), Some(write_game(played))));
    }
    if after.names != before.names {
        let players = write_players("player", &Players::people(&after.names));
        changes.push((
            "names".into(),
            Some(format!("names?save={VERSION}{players}")),
        ));
    }
    for (start, left) in after
        .bests
        .iter()
        .filter(|best| !before.bests.contains(best))
    {
        let joint = if start.contains('?') { '&' } else { '?' };
        let text = format!("{start}{joint}save={VERSION}&left={left}");
        changes.push((format!("best/{start}"), Some(text)));
    }
    for (index, game) in GameId::ALL.iter().enumerate() {
        if after.own[index] != before.own[index] {
            let text = after.own[index].map(|id| format!("{game}?save={VERSION}&id={id}"));
            changes.push((format!("table/{game}"), text));
        }
    }
    for gone in before
        .games
        .iter()
        .filter(|played| after.game(played.id).is_none())
    {
        changes.push((game_key(gone.id), None));
    }
    for series in &before.series {
        if after.series.iter().all(|kept| kept.id != series.id) {
            changes.push((format!("series/{}", series.id), None));
        }
    }
    changes
}

fn write_game(played: &Rc<PlayedGame>) -> String {
    let mut text = format!(
        "{}?save={VERSION}&{}&shown={}{}",
        played.game.id(),
        Link::query(&played.furthest),
        played.shown(),
        write_players("player", &played.players),
    );
    if let Some(players) = &played.next_players {
        text += &write_players("next", players);
    }
    if let Some(Membership { series, swapped }) = played.series {
        let _ = write!(text, "&series={series}.{}", u32::from(swapped));
    }
    let marks = [
        (played.helped, "&helped"),
        (played.traded, "&traded"),
        (played.remote, "&remote"),
        (played.unassisted, ASSIST_OFF),
    ];
    for (is_set, mark) in marks {
        if is_set {
            text += mark;
        }
    }
    let _ = write!(text, "&date={}&id={}", escape(&played.date), played.id);
    text
}

fn write_players(key: &str, players: &Players) -> String {
    let write = |place: usize, player: &Player| match player {
        Player::Person { number, name } => format!("&{key}{place}={number}.{}", escape(name)),
        Player::Computer(level) => format!("&{key}{place}={}", level.slug()),
    };
    write(1, &players.0[0]) + &write(2, &players.0[1])
}

/// A stored text, whose faults are named by their fields.
pub(super) struct Fields(pub Link);

impl Fields {
    pub fn text(&self, key: &'static str) -> Result<&str, SaveError> {
        self.0.get(key).ok_or(SaveError::Damaged(key))
    }

    pub fn value<T: FromStr>(&self, key: &'static str) -> Result<T, SaveError> {
        self.text(key)?.parse().map_err(|_| SaveError::Damaged(key))
    }

    pub fn pair(&self, key: &'static str) -> Result<[u32; 2], SaveError> {
        let parse =
            |(first, second): (&str, &str)| Some([first.parse().ok()?, second.parse().ok()?]);
        self.text(key)?
            .split_once('.')
            .and_then(parse)
            .ok_or(SaveError::Damaged(key))
    }

    fn game_id(&self) -> Result<GameId, SaveError> {
        self.0
            .path()
            .parse()
            .map_err(|_| SaveError::Damaged("game"))
    }

    /// The game, which must be the one that the key names.
    pub fn named_game(&self, name: &str) -> Result<GameId, SaveError> {
        self.game_id()
            .ok()
            .filter(|id| id.slug() == name)
            .ok_or(SaveError::Damaged("game"))
    }

    fn players(&self, keys: [&'static str; 2]) -> Result<Players, SaveError> {
        let player = |key| {
            let text = self.text(key)?;
            match text.split_once('.').unwrap_or((text, "")) {
                ("0", name) => Ok(Player::person(0, name)),
                ("1", name) => Ok(Player::person(1, name)),
                _ => self.value(key).map(Player::Computer),
            }
        };
        Ok(Players([player(keys[0])?, player(keys[1])?]))
    }

    /// The moves, which run as far as Redo does, with `shown` of them on the board.
    pub fn played_game(&self, id: u32, players: Players) -> Result<PlayedGame, SaveError> {
        self.text("first")?;
        let game = self.0.game(self.game_id()?).map_err(SaveError::Game)?;
        let mut played = PlayedGame::new(id, game, players, "");
        let shown = self.value::<u32>("shown")? as usize;
        if shown > played.shown() {
            return Err(SaveError::Damaged("moves"));
        }
        played.show(shown);
        Ok(played)
    }
}
