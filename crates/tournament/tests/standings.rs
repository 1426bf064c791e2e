//! The standings' rules, in particular cases and under random latecomers, leavers and corrections.

use fastrand::Rng;
use lapilli_tournament::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SWISS: System = System::Swiss { rounds: 5 };

fn start(players: usize, system: System, seed: u32) -> Tournament {
    let names: Vec<_> = ('A'..).take(players).map(String::from).collect();
    Tournament::start(&names, Format { system, games: 1 }, seed).unwrap()
}

/// Settles the round's open pairings, and pairs the next if there is one.
fn play_round(tournament: &mut Tournament, mut verdict: impl FnMut([PlayerId; 2]) -> Verdict) {
    for (round, place) in Vec::from_iter(tournament.missing_results()) {
        let result = verdict(tournament.rounds()[round].pairings[place].players);
        tournament.set_result(round, place, Some(result)).unwrap();
    }
    if !tournament.is_over() {
        tournament.next_round().unwrap();
    }
}

fn play_out(tournament: &mut Tournament, verdict: impl Fn([PlayerId; 2]) -> Verdict) {
    while !tournament.is_over() {
        play_round(tournament, &verdict);
    }
}

/// Pairs of letters, the winner first. Every other pairing is drawn.
fn wins(list: &str) -> impl Fn([PlayerId; 2]) -> Verdict {
    move |[a, b]| {
        let beats = |a, b| list.contains(&String::from_iter([a, b].map(letter)));
        match (beats(a, b), beats(b, a)) {
            (true, _) => Verdict::First,
            (_, true) => Verdict::Second,
            _ => Verdict::Draw,
        }
    }
}

fn letter(player: PlayerId) -> char {
    char::from(b'A' + player as u8)
}

/// Each row as its place, name, points and tie-break.
fn table(tournament: &Tournament) -> String {
    let row = |row: Standing| {
        let name = tournament.name(row.player);
        format!("{}{name} {}/{}", row.place, row.points, row.tie_break)
    };
    Vec::from_iter(tournament.standings().into_iter().map(row)).join(", ")
}

#[test]
fn a_rest_scores_nothing_so_a_latecomer_is_level() {
    let mut tournament = start(2, System::Everyone, 0);
    tournament.join("C").unwrap();
    play_out(&mut tournament, wins(""));
    assert_eq!(table(&tournament), "1A 2/4, 1B 2/4, 1C 2/4");
}

#[test]
fn where_everyone_plays_everyone_ties_go_to_their_results_then_to_sonneborn_berger() {
    let mut tournament = start(4, System::Everyone, 0);
    play_out(&mut tournament, wins("BA AC AD CB BD DC"));
    assert_eq!(table(&tournament), "1B 4/12, 2A 4/8, 3D 2/4, 4C 2/8");
    let mut tournament = start(4, System::Everyone, 0);
    play_out(&mut tournament, wins("AD BC CD"));
    assert_eq!(table(&tournament), "1B 4/11, 2A 4/9, 3C 3/6, 4D 1/4");
}

#[test]
fn a_leaver_counts_only_after_half_of_their_pairings() {
    let left_after = |wins_wanted: usize| {
        let mut tournament = start(5, System::Everyone, 0);
        let won = |it: &Tournament| it.standings().iter().map(|row| row.won).sum::<usize>();
        while won(&tournament) < wins_wanted {
            play_round(&mut tournament, wins("BA BC BD BE"));
        }
        tournament.withdraw(1).unwrap();
        play_out(&mut tournament, wins(""));
        tournament
    };
    assert_eq!(
        table(&left_after(1)),
        "1A 3/9, 1C 3/9, 1D 3/9, 1E 3/9, 5B 0/0"
    );
    assert!(table(&left_after(2)).contains("B 4/"));
}

#[test]
fn going_home_after_the_end_changes_nothing() {
    let mut stopped = start(8, System::Everyone, 0);
    stopped.stop();
    let mut deserted = start(6, System::Everyone, 0);
    for leaver in 2..6 {
        deserted.withdraw(leaver).unwrap();
    }
    for mut tournament in [stopped, deserted] {
        play_out(&mut tournament, |_| Verdict::First);
        let at_the_end = tournament.standings();
        for player in 0..6 {
            tournament.withdraw(player).unwrap();
        }
        assert_eq!(tournament.standings(), at_the_end);
    }
}

#[test]
fn in_swiss_a_bye_or_a_forfeit_is_an_opponent_with_ones_own_score() {
    let mut tournament = start(3, SWISS, 0);
    let [leaver, _] = tournament.round().pairings[0].players;
    tournament.withdraw(leaver).unwrap();
    let rows = tournament.standings();
    let scores: Vec<_> = rows.iter().map(|it| (it.points, it.tie_break)).collect();
    assert_eq!(scores, [(2, 2), (2, 2), (0, 0)]);
}

#[test]
fn a_corrected_result_lets_an_untouched_round_be_paired_again() {
    let mut tournament = start(4, SWISS, 0);
    let [[a, b], [c, _]] = [0, 1].map(|place| tournament.round().pairings[place].players);
    play_round(&mut tournament, |_| Verdict::First);
    let opponents = |it: &Tournament| it.round().pairing_with(c).unwrap().players;
    assert!(opponents(&tournament).contains(&a));
    tournament.set_result(0, 0, Some(Verdict::Second)).unwrap();
    tournament.stop();
    tournament.pair_again().unwrap();
    assert!(opponents(&tournament).contains(&b) && tournament.is_last_round());
    tournament.set_result(1, 0, Some(Verdict::Draw)).unwrap();
    assert_eq!(tournament.pair_again(), Err(Error::Begun));
}

/// One thing that a class does to a tournament.
fn disturb(tournament: &mut Tournament, rng: &mut Rng) {
    use Verdict::*;
    let someone = rng.usize(..tournament.players().len());
    let round = rng.usize(..tournament.rounds().len());
    let pairing = rng.usize(..tournament.rounds()[round].pairings.len());
    let event = rng.u8(..10);
    let mut verdict = |_| [First, Second, First, Draw, Unplayed][rng.usize(..5)];
    let correction = Some(verdict([0, 0]));
    match event {
        0 => drop(tournament.join("Late")),
        1 | 2 => tournament.withdraw(someone).unwrap(),
        3 => tournament.bring_back(someone).unwrap(),
        4 | 5 => tournament.set_result(round, pairing, correction).unwrap(),
        6 => drop(tournament.pair_again()),
        _ => play_round(tournament, verdict),
    }
}

/// A player's settled pairings: the opponent, the points scored, and whether it was a forfeit.
fn results(tournament: &Tournament, player: PlayerId) -> Vec<(PlayerId, usize, bool)> {
    let result = |round: &Round| {
        let pairing = round.pairing_with(player)?;
        let place = pairing.place_of(player)?;
        let result = pairing.result.filter(|&it| it != Verdict::Unplayed)?;
        let opponent = pairing.players[1 - place];
        Some((opponent, result.points()[place], pairing.forfeit))
    };
    tournament.rounds().iter().filter_map(result).collect()
}

fn check_standings(tournament: &Tournament) {
    let is_swiss = tournament.format().system != System::Everyone;
    let rows = tournament.standings();
    let row_of = |player| rows.iter().find(|row| row.player == player).unwrap();
    for row in &rows {
        let mut results = results(tournament, row.player);
        let played = results.iter().filter(|result| !result.2).count();
        let has_left = tournament.players()[row.player].withdrawn;
        let left_early = !is_swiss && has_left && 2 * played < rows.len() - 1;
        // Only one who was in the last round can have stayed to the end.
        match tournament.round().has(row.player) {
            true => assert!(left_early || !row.is_struck_out),
            false => assert_eq!(row.is_struck_out, left_early),
        }
        results.retain(|result| !row.is_struck_out && !row_of(result.0).is_struck_out);

        let scored: usize = results.iter().map(|result| result.1).sum();
        let byes = if is_swiss { row.byes } else { 0 };
        assert_eq!(row.points, scored + 2 * byes);
        assert_eq!(scored, 2 * row.won + row.drawn);
        assert_eq!(results.len(), row.won + row.drawn + row.lost);
        let worth = |&(opponent, scored, is_forfeit): &(_, usize, _)| match (is_swiss, is_forfeit) {
            (true, true) => row.points,
            (true, false) => row_of(opponent).points,
            (false, _) => scored * row_of(opponent).points,
        };
        let tie_break = results.iter().map(worth).sum::<usize>() + byes * row.points;
        assert_eq!(row.tie_break, tie_break);
        let ahead = rows.iter().filter(|other| other.place < row.place);
        assert_eq!(row.place, ahead.count() + 1);
    }

    let measure = |row: &Standing| {
        let tie_break = if is_swiss { row.tie_break } else { 0 };
        (!row.is_struck_out, row.points, tie_break)
    };
    assert!(rows.is_sorted_by(|a, b| measure(a) >= measure(b)));
    for level in rows.chunk_by(|a, b| measure(a) == measure(b)) {
        assert!(level.iter().all(|row| row.place >= level[0].place));
        if let [a, b] = level
            && !a.is_struck_out
        {
            let mut between = results(tournament, a.player);
            between
                .retain(|&(opponent, _, forfeit)| opponent == b.player && !(is_swiss && forfeit));
            let lead: isize = between.iter().map(|it| it.1 as isize - 1).sum();
            assert!((lead, a.tie_break) >= (0, b.tie_break));
            assert_eq!(a.place == b.place, (lead, a.tie_break) == (0, b.tie_break));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_standings_keep_their_rules_whatever_a_class_does(
        players in 2..=12_usize,
        system in prop_oneof![Just(System::Everyone), Just(SWISS)],
        seed: u32,
    ) {
        let mut rng = Rng::with_seed(seed.into());
        let mut tournament = start(players, system, seed);
        for _ in 0..30 {
            disturb(&mut tournament, &mut rng);
            check_standings(&tournament);

            let mut undone = tournament.clone();
            let someone = rng.usize(..players);
            if !tournament.players()[someone].withdrawn {
                undone.withdraw(someone).unwrap();
                undone.bring_back(someone).unwrap();
            }
            prop_assert_eq!(&undone, &tournament, "a withdrawal taken back leaves no trace");
        }
        let stored = serde_json::to_string(&tournament).unwrap();
        prop_assert_eq!(serde_json::from_str::<Tournament>(&stored).unwrap(), tournament);
    }
}
