//! Points, tie-breaks and places.

use std::cmp::Reverse;

use crate::early_leavers::early_leavers;
use crate::{Player, PlayerId, Round, System, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Those whom nothing separates share one.
    pub place: usize,
    pub points: usize,
    /// In Swiss, the opponents' points. In everyone-plays-everyone, Sonneborn-Berger: each
    /// opponent's points times the points scored against them.
    pub tie_break: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub byes: usize,
    /// They left so early that their pairings count for no one, and they stand last.
    pub is_struck_out: bool,
}

/// A pairing that counts, as one of its players sees it.
#[derive(Clone, Copy)]
struct Meeting {
    opponent: PlayerId,
    scored: usize,
    conceded: usize,
    is_forfeit: bool,
}

/// The leader first.
pub(crate) fn of(
    system: System,
    players: &[Player],
    rounds: &[Round],
    stopped: bool,
) -> Vec<Standing> {
    let struck_out = match system {
        System::Everyone => early_leavers(players, rounds, stopped),
        System::Swiss { .. } => Vec::new(),
    };
    let mut meetings = meetings(players.len(), rounds, &struck_out);
    let row = |player: PlayerId| {
        let scores = || meetings[player].iter().map(|meeting| meeting.scored);
        let [lost, drawn, won] = [0, 1, 2].map(|wanted| scores().filter(|&s| s == wanted).count());
        let has_bye = |round: &&Round| round.byes.contains(&player);
        let byes = rounds.iter().filter(has_bye).count();
        Standing {
            player,
            points: scores().sum::<usize>() + byes * system.bye_points(),
            won,
            drawn,
            lost,
            byes,
            is_struck_out: struck_out.contains(&player),
            ..Standing::default()
        }
    };
    let mut rows: Vec<_> = (0..players.len()).map(row).collect();
    let points: Vec<_> = rows.iter().map(|row| row.points).collect();
    for (row, met) in rows.iter_mut().zip(&mut meetings) {
        row.tie_break = match system {
            System::Everyone => met.iter().map(|it| it.scored * points[it.opponent]).sum(),
            // As FIDE has it, a bye or a forfeit is a pairing against someone with one's own score.
            System::Swiss { .. } => {
                let forfeits = met.extract_if(.., |it| it.is_forfeit).count();
                let opponents: usize = met.iter().map(|it| points[it.opponent]).sum();
                opponents + (forfeits + row.byes) * row.points
            }
        };
    }

    let mut places = Vec::new();
    for level in split(rows, |row| (!row.is_struck_out, row.points)) {
        let by_tie_break = |level| split(level, |row| row.tie_break);
        let by_results = |level| split_by_results(level, &meetings);
        match system {
            System::Everyone => places.extend(by_results(level).into_iter().flat_map(by_tie_break)),
            System::Swiss { .. } => {
                places.extend(by_tie_break(level).into_iter().flat_map(by_results))
            }
        }
    }
    let mut rows = Vec::new();
    for level in places {
        let place = rows.len() + 1;
        rows.extend(level.into_iter().map(|row| Standing { place, ..row }));
    }
    rows
}

/// By player.
fn meetings(players: usize, rounds: &[Round], struck_out: &[PlayerId]) -> Vec<Vec<Meeting>> {
    let mut meetings = vec![Vec::new(); players];
    for pairing in rounds.iter().flat_map(|round| &round.pairings) {
        if let Some(result) = pairing.result.filter(|&result| result != Verdict::Unplayed)
            && !pairing.players.iter().any(|id| struck_out.contains(id))
        {
            for place in 0..2 {
                let [player, opponent] = pairing.sides(place);
                meetings[player].push(Meeting {
                    opponent,
                    scored: result.points()[place],
                    conceded: result.points()[1 - place],
                    is_forfeit: pairing.forfeit,
                });
            }
        }
    }
    meetings
}

/// The groups that are level on this measure, the highest first.
fn split<K: Ord>(mut rows: Vec<Standing>, measure: impl Fn(&Standing) -> K) -> Vec<Vec<Standing>> {
    rows.sort_by_cached_key(|row| Reverse(measure(row)));
    let levels = rows.chunk_by(|a, b| measure(a) == measure(b));
    levels.map(<[Standing]>::to_vec).collect()
}

/// Splits players by their results among themselves, and again among any whom that leaves level.
fn split_by_results(level: Vec<Standing>, meetings: &[Vec<Meeting>]) -> Vec<Vec<Standing>> {
    let group: Vec<_> = level.iter().map(|row| row.player).collect();
    let lead = |row: &Standing| -> isize {
        let within = meetings[row.player]
            .iter()
            .filter(|it| group.contains(&it.opponent));
        within
            .map(|it| it.scored as isize - it.conceded as isize)
            .sum()
    };
    let parts = split(level, lead);
    if parts.len() == 1 {
        return parts;
    }
    let split_again = |part| split_by_results(part, meetings);
    parts.into_iter().flat_map(split_again).collect()
}
