//! The transposition table.

use super::state::{State, Step};

const INDEX_BITS: u32 = 19;
/// A short search keeps to a part of the table that fits the processor's cache.
const SHORT_INDEX_BITS: u32 = 14;
const ENTRIES: usize = 1 << INDEX_BITS;
/// A state leaves the top byte of its word free.
const SEARCH_SHIFT: u32 = 56;

/// What a search found: the score lies from `floor` to `ceiling`.
#[derive(Clone, Copy)]
pub struct Finding {
    pub floor: i16,
    pub ceiling: i16,
    pub depth: i16,
    pub step: Step,
}

pub struct Memory {
    entries: Box<[(u64, Finding); ENTRIES]>,
    search: u8,
    index_bits: u32,
}

const BLANK: (u64, Finding) = (
    0,
    Finding {
        floor: 0,
        ceiling: 0,
        depth: 0,
        step: Step::NONE,
    },
);

impl Memory {
    pub fn new() -> Self {
        let entries = vec![BLANK; ENTRIES]
            .try_into()
            .ok()
            .expect("the length is that of the array");
        Self {
            entries,
            search: 0,
            index_bits: INDEX_BITS,
        }
    }

    /// Makes the next answer depend on its own seed and budget alone.
    pub fn forget(&mut self, for_long_search: bool) {
        self.index_bits = if for_long_search {
            INDEX_BITS
        } else {
            SHORT_INDEX_BITS
        };
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.entries.fill(BLANK);
        }
    }

    #[inline(always)]
    fn locate(&self, state: State) -> (usize, u64) {
        let index = state.scatter(self.index_bits);
        (
            index % ENTRIES,
            state.bits() | u64::from(self.search) << SEARCH_SHIFT,
        )
    }

    #[inline(always)]
    pub fn recall(&self, state: State) -> Option<Finding> {
        let (index, key) = self.locate(state);
        let (stored, finding) = self.entries[index];
        (stored == key).then_some(finding)
    }

    #[inline(always)]
    pub fn store(&mut self, state: State, finding: Finding) {
        let (index, key) = self.locate(state);
        self.entries[index] = (key, finding);
    }
}
