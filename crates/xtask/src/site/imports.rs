//! Renumbers a program's imports.
//!
//! wasm-bindgen ends each import's name with a random-looking hash, in the wasm and again in its
//! script. Hashes do not compress, so they cost the first load about 2.5 KB; a count does.

use std::collections::BTreeMap;

const PREFIX: &[u8] = b"__wbg_";
const HASH_LENGTH: usize = 16;

/// Each name keeps its length, so no offset in the wasm moves.
pub fn renumber(wasm: &mut [u8], script: &mut [u8]) {
    let mut numbers = BTreeMap::new();
    for start in hashes(script) {
        let next = format!("{:0HASH_LENGTH$x}", numbers.len());
        let hash = &mut script[start..start + HASH_LENGTH];
        let number = numbers.entry(hash.to_vec()).or_insert(next);
        hash.copy_from_slice(number.as_bytes());
    }
    for start in hashes(wasm) {
        let hash = &mut wasm[start..start + HASH_LENGTH];
        if let Some(number) = numbers.get(hash) {
            hash.copy_from_slice(number.as_bytes());
        }
    }
}

/// Where the hash of each `__wbg_name_HASH` starts.
fn hashes(bytes: &[u8]) -> Vec<usize> {
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let hash_start = |start: usize| {
        let name = &bytes[start..][..bytes[start..].iter().take_while(in_name).count()];
        let hash = name.rsplit(|&byte| byte == b'_').next()?;
        let is_hash = hash.len() == HASH_LENGTH && hash.iter().all(u8::is_ascii_hexdigit);
        is_hash.then(|| start + name.len() - HASH_LENGTH)
    };
    let names = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(PREFIX));
    names.filter_map(hash_start).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_gets_the_same_number_in_both_files() {
        let mut script = *b"__wbg_init(); __wbg_a_f249a2a76caa9a55: x, __wbg_a_d864b623500ae65d: y";
        let mut wasm = *b"\x18__wbg_a_d864b623500ae65d\0 f249a2a76caa9a55";
        super::renumber(&mut wasm, &mut script);
        assert_eq!(
            &script,
            b"__wbg_init(); __wbg_a_0000000000000000: x, __wbg_a_0000000000000001: y"
        );
        assert_eq!(&wasm, b"\x18__wbg_a_0000000000000001\0 f249a2a76caa9a55");
    }
}
