//! Results that the search has already proved.

use super::marbles::KEY_BITS;

/// A cache of fixed size. It forgets its oldest results, which costs time and
/// never exactness: a bucket and an entry together hold the whole key.
#[derive(Clone)]
pub(super) struct Memo {
    /// Newest first. An entry is the low 24 bits of the hash above the result, or 0.
    buckets: Vec<[u32; 4]>,
    bucket_bits: u32,
}

impl Memo {
    /// 4 MiB: ample for the positions below the table.
    pub(super) const SMALL: u32 = 18;
    /// 64 MiB: for searching from the opening.
    pub(super) const LARGE: u32 = 22;

    /// Takes no memory until the first result is stored.
    pub(super) fn new(bucket_bits: u32) -> Self {
        Self {
            buckets: Vec::new(),
            bucket_bits,
        }
    }

    pub(super) fn get(&self, key: u32) -> Option<u8> {
        let (bucket, tag) = self.locate(key);
        let entry = self
            .buckets
            .get(bucket)?
            .iter()
            .find(|&&entry| entry & !0xff == tag)?;
        Some(*entry as u8).filter(|&left| left != 0)
    }

    pub(super) fn insert(&mut self, key: u32, left: u8) {
        if self.buckets.is_empty() {
            self.buckets = vec![[0; 4]; 1 << self.bucket_bits];
        }
        let (bucket, tag) = self.locate(key);
        let [first, second, third, _] = self.buckets[bucket];
        self.buckets[bucket] = [tag | u32::from(left), first, second, third];
    }

    fn locate(&self, key: u32) -> (usize, u32) {
        // Multiplying by an odd number permutes the keys.
        let hash = key.wrapping_mul(0x13c6_ef37) & ((1 << KEY_BITS) - 1);
        ((hash >> (KEY_BITS - self.bucket_bits)) as usize, hash << 8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_memo_forgets_but_never_mistakes() {
        let mut memo = Memo::new(5);
        let left = |key: u32| (key % 31 + 1) as u8;
        let keys = || (0..1 << KEY_BITS).step_by(4099);
        assert_eq!(memo.get(0), None);
        for key in keys() {
            assert_eq!(memo.get(key), None);
            memo.insert(key, left(key));
            assert_eq!(memo.get(key), Some(left(key)));
        }
        assert!(keys().all(|key| memo.get(key).is_none_or(|found| found == left(key))));
        assert_eq!(keys().filter_map(|key| memo.get(key)).count(), 128);
    }
}
