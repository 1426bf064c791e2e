//! The exact result of every reachable position of the opening.
//!
//! The table stores no positions. A result is spelt as answers to "is it 2?",
//! "is it 1?", "is it 3?", "is it 4?" and so on, and each answer is the parity
//! of some bits in a window of the table, both chosen by a hash of the position
//! and the question (a ribbon retrieval structure). Building it is solving that
//! system of equations, so every answer is right, at little over a bit apiece.

use std::fmt;

use super::marbles::{HOLES, Marbles};

/// The file is little-endian 64-bit words: this, the fewest marbles that a
/// covered position has, the bits, and a checksum of all that went before.
const MAGIC: u64 = u64::from_le_bytes(*b"LAPPEGS1");

/// The width of an equation's window.
const WINDOW: usize = u128::BITS as usize;

/// Why some bytes are not a Brainvita table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// Another kind of file, or another version of the format.
    UnknownFormat,
    /// Cut short or altered.
    Damaged,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownFormat => {
                "this is not a Brainvita table in a format that this version reads"
            }
            Self::Damaged => "the Brainvita table is cut short or damaged",
        })
    }
}

impl std::error::Error for TableError {}

#[derive(Clone)]
pub(super) struct Table {
    fewest_marbles: u64,
    /// At least three words, so that a window fits.
    bits: Vec<u64>,
}

impl Table {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, TableError> {
        let (words, rest) = bytes.as_chunks();
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        match words.as_slice() {
            [MAGIC, fewest_marbles, bits @ .., sum]
                if rest.is_empty()
                    && bits.len() >= 3
                    && *sum == checksum(&words[..words.len() - 1]) =>
            {
                Ok(Self {
                    fewest_marbles: *fewest_marbles,
                    bits: bits.to_vec(),
                })
            }
            [MAGIC, ..] => Err(TableError::Damaged),
            _ => Err(TableError::UnknownFormat),
        }
    }

    pub(super) fn covers(&self, marbles: &Marbles) -> bool {
        u64::from(marbles.count()) >= self.fewest_marbles
    }

    /// The fewest marbles that can be left, if the table covers this stage of the game.
    pub(super) fn get(&self, marbles: &Marbles) -> Option<u8> {
        if !self.covers(marbles) {
            return None;
        }
        guesses().find(|&guess| {
            let (start, picks) = equation(marbles.key(), guess, self.bits.len());
            parity(&self.bits, start, picks)
        })
    }
}

/// Every result, the commonest first.
fn guesses() -> impl Iterator<Item = u8> {
    [2, 1].into_iter().chain(3..HOLES as u8)
}

/// Where the window for a question starts, and which of its bits count. The first always does.
fn equation(key: u32, guess: u8, words: usize) -> (usize, u128) {
    let place = mix(u64::from(key) << 8 | u64::from(guess));
    let starts = (words * 64 - WINDOW) as u64;
    let picks = u128::from(mix(!place)) << 64 | u128::from(mix(place));
    ((((place >> 32) * starts) >> 32) as usize, picks | 1)
}

fn parity(bits: &[u64], start: usize, picks: u128) -> bool {
    let (word, shift) = (start / 64, start % 64);
    let word = |offset: usize| u128::from(bits.get(word + offset).copied().unwrap_or(0));
    let window = (word(0) | word(1) << 64) >> shift | word(2) << 64 << (64 - shift);
    (window & picks).count_ones() % 2 == 1
}

/// SplitMix64's output function, a permutation. It is part of the file format.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

fn checksum(words: &[u64]) -> u64 {
    words.iter().fold(0, |sum, word| mix(sum ^ word))
}

/// The file for these keys and results, which must be those of every
/// reachable position with at least `fewest_marbles`.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn write(fewest_marbles: u8, results: &[(u32, u8)]) -> Vec<u8> {
    let mut answers = Vec::new();
    for &(key, left) in results {
        answers.extend(
            guesses()
                .take_while(|&guess| guess != left)
                .map(|guess| (key, guess, false)),
        );
        answers.push((key, left, true));
    }
    // The equations need a few per cent more unknowns than there are of them.
    let mut words = answers.len() / 62 + 3;
    let bits = loop {
        match solve(&answers, words) {
            Some(bits) => break bits,
            None => words += words / 200 + 1,
        }
    };
    let mut file = vec![MAGIC, fewest_marbles.into()];
    file.extend(bits);
    file.push(checksum(&file));
    file.into_iter().flat_map(u64::to_le_bytes).collect()
}

/// Gaussian elimination within the band. `None` if the equations contradict each other.
#[cfg(not(target_arch = "wasm32"))]
fn solve(answers: &[(u32, u8, bool)], words: usize) -> Option<Vec<u64>> {
    let mut equations: Vec<_> = answers
        .iter()
        .map(|&(key, guess, answer)| (equation(key, guess, words), answer))
        .collect();
    equations.sort_unstable();
    let mut rows = vec![(0, false); words * 64];
    for ((mut start, mut picks), mut answer) in equations {
        while picks != 0 && rows[start].0 != 0 {
            picks ^= rows[start].0;
            answer ^= rows[start].1;
            let skipped = picks.trailing_zeros() % u128::BITS;
            start += skipped as usize;
            picks >>= skipped;
        }
        if picks != 0 {
            rows[start] = (picks, answer);
        } else if answer {
            return None;
        }
    }
    let mut bits = vec![0; words];
    for (start, &(picks, answer)) in rows.iter().enumerate().rev() {
        bits[start / 64] |= u64::from(parity(&bits, start, picks) != answer) << (start % 64);
    }
    Some(bits)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Some opening positions with made-up results.
    fn example() -> Vec<(u32, u8)> {
        let mut dice = fastrand::Rng::with_seed(1);
        let mut results = BTreeMap::new();
        for _ in 0..500 {
            let mut marbles = Marbles::start();
            while let Some(jump) = dice.choice(marbles.jumps().collect::<Vec<_>>()) {
                marbles = marbles.after(jump);
                results.insert(marbles.key(), dice.u8(1..=marbles.count()));
            }
        }
        results
            .into_iter()
            .filter(|&(key, _)| Marbles::from_key(key).count() >= 24)
            .collect()
    }

    #[test]
    fn gives_back_every_result_written() {
        let results = example();
        let table = Table::read(&write(24, &results)).unwrap();
        for (key, left) in results {
            assert_eq!(table.get(&Marbles::from_key(key)), Some(left));
        }
        assert_eq!(table.get(&Marbles::from_holes(1 << 16)), None);
    }

    #[test]
    fn refuses_any_cut_or_flipped_bit() {
        let file = write(24, &example()[..20]);
        for at in 0..file.len() {
            let error = Some(if at < 8 {
                TableError::UnknownFormat
            } else {
                TableError::Damaged
            });
            assert_eq!(Table::read(&file[..at]).err(), error);
            let mut altered = file.clone();
            altered[at] ^= 1 << (at % 8);
            assert_eq!(Table::read(&altered).err(), error);
        }
        assert_eq!(
            Table::read(&[&file[..], &[0]].concat()).err(),
            Some(TableError::Damaged)
        );
    }
}
