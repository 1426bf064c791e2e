//! Brings a game that the goats have won to its end.
//!
//! Each proof is sound, but goats who followed a new one at every move could go round for ever.
//! They must keep to one, or change to a shorter. An answer may depend on the game alone,
//! so the proofs of their earlier moves are worked out again, exactly as they were.

use super::eval::{UNIT, WIN_LINE};
use super::ledger::Ledger;
use super::past::{Past, Run};
use super::prover::{Proof, Prover};
use super::search::Candidate;
use super::table::Table;

/// The most that one position may take to prove.
const PROVING_NODES: u64 = 3_000_000;
/// What each move spends on a shorter proof.
const SHORTENING_NODES: u64 = 50_000;

/// Hardly any win scores less after a search, unless it gives up goats.
const PROMISING: i32 = WIN_LINE - UNIT / 2;
/// What a position gets that scores less.
const GLANCING_NODES: u64 = 100_000;

/// A proved win for the goats, who are to move, and the nodes used. `choice` is the search's.
pub fn winning_move(
    table: &Table,
    ledger: &mut Ledger,
    past: &Past,
    choice: Candidate,
) -> (Option<Proof>, u64) {
    let (now, stale, run) = (past.now(), past.stale(), past.final_run(&table.long_wins));
    let (mut known, mut nodes) = (Proof::of(choice), 0);
    if choice.score < PROMISING && run.below == u8::MAX {
        let mut prover = Prover::new(&table.weights, &table.long_wins, u8::MAX, ledger, &stale);
        (known, nodes) = (prover.find(now, GLANCING_NODES), prover.nodes);
        if known.is_none() {
            return (None, nodes);
        }
    }
    let (kept, more) = kept_proof(table, ledger, run);
    nodes += more;
    let is_stale = |state| stale.binary_search(&state).is_ok();
    // The earlier moves may have been a person's, who did not keep to the proof.
    let allows_a_draw = |proof: Proof| {
        let next = now.after(proof.step);
        is_stale(next) || next.any_step(|reply| is_stale(next.after(reply)))
    };
    if kept.is_some_and(|kept| !allows_a_draw(kept)) {
        return (kept, nodes);
    }
    let mut prover = Prover::new(&table.weights, &table.long_wins, u8::MAX, ledger, &stale);
    let fresh = known
        .or_else(|| prover.find(now, PROVING_NODES))
        .map(|proof| prover.shorten(now, proof, SHORTENING_NODES));
    // A draw that the tigers may claim is still better than a win thrown away.
    (fresh.or(kept), nodes + prover.nodes)
}

/// The proof that the goats' latest moves have led to.
fn kept_proof(table: &Table, ledger: &mut Ledger, run: Run) -> (Option<Proof>, u64) {
    let mut prover = Prover::new(
        &table.weights,
        &table.long_wins,
        run.below,
        ledger,
        &run.stale,
    );
    // Only a run from a listed win is sure to have a proof.
    let mut nodes = PROVING_NODES / if run.below < u8::MAX { 1 } else { 3 };
    let mut kept = None;
    for state in run.positions {
        kept = prover
            .find(state, nodes)
            .map(|proof| prover.shorten(state, proof, SHORTENING_NODES));
        nodes = SHORTENING_NODES;
    }
    (kept, prover.nodes)
}
