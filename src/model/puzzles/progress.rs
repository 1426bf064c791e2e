use std::collections::BTreeSet;

use lapilli_engine::puzzles::Puzzle;

/// The ids of the puzzles that were solved without a hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleProgress(pub BTreeSet<String>);

impl PuzzleProgress {
    pub fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&puzzle.id)
    }

    /// The first after a place that is not solved, going round the list; or else just the next.
    pub fn next<'a>(&self, all: &'a [Puzzle], place: usize) -> &'a Puzzle {
        let mut later = all[place + 1..].iter().chain(&all[..place]);
        let unsolved = later.find(|puzzle| !self.has(puzzle));
        unsolved.unwrap_or(&all[(place + 1) % all.len()])
    }
}

/// The slugs of the games whose puzzles stand unfolded in the list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenPuzzleGroups(pub BTreeSet<String>);
