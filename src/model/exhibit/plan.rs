//! What a curator has asked for, as the query of an address.

use lapilli_rules::{GameId, Link, Rules};
use lapilli_words::LANGUAGES;
use percent_encoding::percent_decode_str;

use crate::{
    games::solitaire::is_chosen,
    route::{Route, escape},
};

pub const LONGEST_CAPTION: usize = 300;
/// The seconds without a touch that can be asked for.
pub const IDLE: std::ops::RangeInclusive<u32> = 2..=3600;
const USUAL_IDLE: u32 = 90;
const LONGEST_WARNING_MS: u32 = 15_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Never empty.
    pub games: Vec<GameId>,
    pub first: GameId,
    /// A start of peg solitaire for the first game, in place of the usual.
    pub start: Option<Rules>,
    /// With none, the browser's.
    pub language: Option<&'static str>,
    pub caption: String,
    pub idle_seconds: u32,
    /// Whether the screen lies flat between two visitors.
    pub is_facing: bool,
}

impl Plan {
    /// Nobody is there to read an error, so what makes no sense is passed over.
    pub fn read(query: &str, fragment: &str) -> Plan {
        let get = |key: &str| {
            let value = query
                .split(['?', '&'])
                .find_map(|part| part.strip_prefix(key)?.strip_prefix('='));
            percent_decode_str(&value.unwrap_or("").replace('+', " "))
                .decode_utf8_lossy()
                .into_owned()
        };
        let mut games: Vec<GameId> = Vec::new();
        for id in get("games")
            .split(['.', ','])
            .filter_map(|slug| slug.parse().ok())
        {
            games.extend(Some(id).filter(|id| !games.contains(id)));
        }
        let link = Link::parse(fragment);
        let named = link.path().parse().ok();
        let first = named.filter(|id| games.is_empty() || games.contains(id));
        let first = first.or(games.first().copied()).unwrap_or(GameId::ALL[0]);
        if games.is_empty() {
            games.push(first);
        }
        let language = get("lang").to_ascii_lowercase();
        Plan {
            games,
            first,
            is_facing: query
                .split(['?', '&'])
                .any(|part| matches!(part, "face-to-face" | "face-to-face=1" | "face-to-face=on")),
            start: link
                .game(first)
                .ok()
                .map(|game| game.rules())
                .filter(|&rules| named == Some(first) && is_chosen(rules)),
            language: LANGUAGES
                .map(|each| each.0)
                .into_iter()
                .find(|&code| language.split('-').next() == Some(code)),
            caption: get("caption")
                .trim()
                .chars()
                .take(LONGEST_CAPTION)
                .collect(),
            idle_seconds: nearest_idle(&get("idle")),
        }
    }

    /// What follows `index.html`.
    pub fn address(&self) -> String {
        let games: Vec<&str> = self.games.iter().map(|id| id.slug()).collect();
        let mut address = format!(
            "?exhibit&idle={}&games={}",
            self.idle_seconds,
            games.join(".")
        );
        address.extend(self.is_facing.then_some("&face-to-face"));
        address.extend(self.language.map(|code| format!("&lang={code}")));
        address.extend(
            (!self.caption.is_empty()).then(|| format!("&caption={}", escape(&self.caption))),
        );
        address + &Route::Play(self.rules(self.first).into()).to_string()
    }

    pub fn rules(&self, id: GameId) -> Rules {
        let start = self.start.filter(|start| start.id() == id);
        start.unwrap_or(id.into())
    }

    /// Whether it has so much to show that the words must be set smaller.
    pub fn is_crowded(&self) -> bool {
        self.games.len() > 3 || self.caption.chars().count() > 50
    }

    pub fn reset_ms(&self) -> u32 {
        self.idle_seconds * 1000
    }

    /// The question takes the last part of the idle time.
    pub fn question_ms(&self) -> u32 {
        self.reset_ms() - (self.reset_ms() / 3).min(LONGEST_WARNING_MS)
    }
}

/// The idle time as it was typed, if it can be had exactly.
pub fn exact_idle(typed: &str) -> Option<u32> {
    let nearest = nearest_idle(typed);
    (typed.parse() == Ok(f64::from(nearest))).then_some(nearest)
}

fn nearest_idle(typed: &str) -> u32 {
    let seconds = typed
        .parse()
        .map_or(USUAL_IDLE, |seconds: f64| seconds.round() as u32);
    seconds.clamp(*IDLE.start(), *IDLE.end())
}

/// Adds or removes a game.
pub fn with_game(games: &[GameId], id: GameId, on: bool) -> Vec<GameId> {
    let is_offered = |each: &GameId| {
        if *each == id {
            on
        } else {
            games.contains(each)
        }
    };
    GameId::ALL.iter().copied().filter(is_offered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_survives_its_address() {
        let plan = Plan {
            games: vec![GameId::Achi, GameId::Brainvita],
            first: GameId::Brainvita,
            start: Rules::from(GameId::Brainvita).with_empty(0b101).ok(),
            language: Some("ta"),
            caption: "<b>Room 3</b> & #4: 1+1?".into(),
            idle_seconds: 45,
            is_facing: true,
        };
        let address = plan.address();
        let (query, fragment) = address.split_at(address.find('#').unwrap());
        assert_eq!(Plan::read(query, fragment), plan);
    }

    #[test]
    fn an_idle_time_is_exact_or_refused_and_an_address_gets_the_nearest() {
        let typed = ["2", "30.0", "3600", "30.5", "99999", "1", "-5", "", "NaN"];
        assert_eq!(typed.map(exact_idle)[..3], [2, 30, 3600].map(Some));
        assert_eq!(typed.map(exact_idle)[3..], [None; 6]);
        assert_eq!(["30.4", "99999999999"].map(nearest_idle), [30, 3600]);
    }

    #[test]
    fn what_makes_no_sense_is_passed_over() {
        let plan = Plan::read(
            "?exhibit&idle=soon&games=chess.rota.rota&lang=xx",
            "#/saved",
        );
        assert_eq!(plan.address(), "?exhibit&idle=90&games=rota#/rota");
        assert_eq!(
            Plan::read("?exhibit&idle=0", "").address(),
            "?exhibit&idle=2&games=terni-lapilli#/terni-lapilli"
        );
    }
}
