//! A tournament's rounds, results and standings, in words.

use lapilli_protocol::NoGame;
use lapilli_tournament::{Pairing, Standing, System, Tournament, Verdict};

use super::{Word, count, fill, joined, names::isolated, sentences, t};

/// More would push the pairings off a phone's screen.
const MOST_NAMED: usize = 2;

pub fn round_title(tournament: &Tournament, round: usize) -> String {
    let [round, rounds] = [round + 1, tournament.planned_rounds()].map(|number| number.to_string());
    fill(Word::TournamentRoundOf, &[&round, &rounds])
}

/// Who has won, or else how many results are to come.
pub fn progress(tournament: &Tournament) -> String {
    match tournament.missing_results().count() {
        0 if tournament.is_last_round() => winners(tournament),
        0 => t(Word::TournamentAllIn).into(),
        awaited => count(Word::TournamentAwaited, awaited),
    }
}

fn winners(tournament: &Tournament) -> String {
    let rows = tournament.standings().into_iter();
    let first = rows.filter(|row| row.place == 1);
    let names = Vec::from_iter(first.map(|row| isolated(tournament.name(row.player))));
    match &names[..] {
        [name] => fill(Word::TournamentWinner, &[name]),
        _ => fill(Word::TournamentWinners, &[&names.join(", ")]),
    }
}

/// The pairings that hold up the next round. One of an earlier round says which.
pub fn missing_results(tournament: &Tournament) -> String {
    let named = |(round, place): (usize, usize)| {
        let players = versus(tournament, &tournament.rounds()[round].pairings[place]);
        match round == tournament.round_index() {
            true => players,
            false => [round_title(tournament, round), players].join(": "),
        }
    };
    let mut missing = tournament.missing_results();
    let mut parts = Vec::from_iter(missing.by_ref().take(MOST_NAMED).map(named));
    parts.extend(missing.next().map(|_| "…".into()));
    parts.join(" · ")
}

pub fn versus(tournament: &Tournament, pairing: &Pairing) -> String {
    let [first, second] = pairing.players.map(|id| isolated(tournament.name(id)));
    fill(Word::TournamentVersus, &[&first, &second])
}

/// What a pairing's points do not tell, or nothing.
pub fn remark(pairing: &Pairing, rows: &[Standing]) -> &'static str {
    let is_struck_out = |row: &Standing| row.is_struck_out && pairing.players.contains(&row.player);
    match pairing.result {
        Some(Verdict::Unplayed) => t(Word::TournamentUnplayed),
        Some(_) if rows.iter().any(is_struck_out) => t(Word::TournamentNotCounted),
        Some(_) if pairing.forfeit => t(Word::TournamentForfeit),
        _ => "",
    }
}

/// What a pairing's link does.
pub fn link_advice(tournament: &Tournament) -> String {
    let lines = [Word::TournamentLinkLine, Word::TournamentRematchLine];
    sentences(&lines[..tournament.format().games])
}

pub fn bye(tournament: &Tournament) -> String {
    let worth = match tournament.format().system {
        System::Everyone => Word::TournamentRestLine,
        System::Swiss { .. } => Word::TournamentByeLine,
    };
    [Word::TournamentBye, worth].map(t).join(": ")
}

pub fn tie_break(tournament: &Tournament) -> &'static str {
    t(match tournament.format().system {
        System::Everyone => Word::TournamentSonnebornBerger,
        System::Swiss { .. } => Word::TournamentOpponents,
    })
}

pub fn scoring(tournament: &Tournament) -> &'static str {
    t(match tournament.format().system {
        System::Everyone => Word::TournamentScoringEveryone,
        System::Swiss { .. } => Word::TournamentScoringSwiss,
    })
}

/// That a player has withdrawn, or nothing.
pub fn withdrawal(tournament: &Tournament, row: &Standing) -> String {
    let has_left = tournament.players()[row.player].withdrawn;
    let parts = [
        has_left.then(|| t(Word::TournamentWithdrawn)),
        row.is_struck_out.then(|| t(Word::TournamentNotCounted)),
    ];
    joined(&parts, " · ")
}

/// Why a room's member has no game in this round.
pub fn no_game(why: NoGame) -> &'static str {
    t(match why {
        NoGame::Bye => Word::TournamentYouRest,
        NoGame::Late => Word::TournamentYouAreLate,
        NoGame::TooLate => Word::TournamentYouAreTooLate,
        NoGame::Withdrawn => Word::TournamentYouWithdrew,
        NoGame::NotEntered => Word::TournamentYouWatch,
    })
}
