//! The games of one kind between the same players, and their score.

use super::{
    lineup::Lineup,
    person::{MOST_SEATS, PersonId, Strength},
};
use crate::model::device::Device;

/// A series' results. Points are in the order of the sides in its name.
///
/// It holds each result under its game's id, and not the games themselves. So a score is counted
/// without reading any, deleting one takes no point away, and two copies merge exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// Points from before results were kept one by one.
    pub carried: [u32; MOST_SEATS],
    pub results: Vec<(u32, [u8; MOST_SEATS])>,
}

impl Series {
    pub fn merged(mut self, other: Series) -> Series {
        for (own, theirs) in self.carried.iter_mut().zip(other.carried) {
            *own = theirs.max(*own);
        }
        self.results.extend(other.results);
        self.results.sort_by_key(|result| result.0);
        self.results.dedup_by_key(|result| result.0);
        self
    }

    /// Removes every series in which a person plays.
    pub fn forget(device: &mut Device, person: PersonId) {
        let id = person.to_string();
        for (name, _) in device.find_all::<Series>() {
            if name.split(['/', '+']).any(|player| player == id) {
                device.remove::<Series>(&name);
            }
        }
    }
}

/// Who meets whom at which game. It names their series, wherever each of them sits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// The game's slug, then the sides in a set order: `achi/1234/expert`. Partners are joined by `+`.
    pub name: String,
    /// For each side at the table, where it stands in that name.
    ranks: Vec<usize>,
}

impl Rivalry {
    /// Partners sit opposite each other.
    pub fn new<L: Strength>(slug: &str, lineup: &Lineup<L>, sides: usize) -> Rivalry {
        let team = |side| {
            (side..lineup.len())
                .step_by(sides)
                .map(|seat| lineup.identity_at(seat))
                .collect()
        };
        Rivalry::between(slug, (0..sides).map(team).collect())
    }

    /// `teams` has the identities of each side's players.
    pub fn between(slug: &str, teams: Vec<Vec<String>>) -> Rivalry {
        let named: Vec<String> = teams.iter().map(|team| ranked(team).1.join("+")).collect();
        let (ranks, ordered) = ranked(&named);
        Rivalry {
            name: [slug, "/", &ordered.join("/")].concat(),
            ranks,
        }
    }

    /// Each side's points.
    pub fn score(&self, device: &Device) -> Vec<u32> {
        let series: Series = device.get(&self.name).unwrap_or_default();
        let total = |&rank: &usize| {
            let counted = series
                .results
                .iter()
                .map(|result| u32::from(result.1[rank]));
            counted.fold(series.carried[rank], u32::saturating_add)
        };
        self.ranks.iter().map(total).collect()
    }

    /// Puts what is given by side into the series' order.
    pub fn in_order<T: Copy + Default>(&self, by_side: &[T]) -> [T; MOST_SEATS] {
        let mut ordered = [T::default(); MOST_SEATS];
        for (&rank, &value) in self.ranks.iter().zip(by_side) {
            ordered[rank] = value;
        }
        ordered
    }

    /// Sets a game's result, as each side's points, or takes it back.
    pub fn record(&self, device: &mut Device, game: u32, points: Option<&[u8]>) {
        device.update(&self.name, |series: &mut Series| {
            series.results.retain(|result| result.0 != game);
            series
                .results
                .extend(points.map(|points| (game, self.in_order(points))));
        });
    }

    /// Ends the series. Its games stay, and count for nothing.
    pub fn clear(&self, device: &mut Device) {
        device.remove::<Series>(&self.name);
    }
}

/// Where each of a few texts stands once they are sorted, and the texts in that order.
fn ranked(texts: &[String]) -> (Vec<usize>, Vec<&str>) {
    let numbered = || texts.iter().zip(0..);
    let rank = |own| numbered().filter(|&other| other < own).count();
    let ranks: Vec<usize> = numbered().map(rank).collect();
    let mut ordered = vec![""; texts.len()];
    for (text, &rank) in texts.iter().zip(&ranks) {
        ordered[rank] = text;
    }
    (ranks, ordered)
}
