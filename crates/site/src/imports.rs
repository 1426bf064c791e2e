//! Numbers a program's imports. wasm-bindgen ends each name with a hash, which does not compress.

use std::collections::HashMap;

const HASH_LENGTH: usize = 16;

/// Overwrites each hash with a number of the same length, alike in the wasm and in its script.
pub fn number(wasm: &mut [u8], script: &mut [u8]) {
    let mut numbers = HashMap::new();
    for word in script.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_') {
        let hash = word.rsplit(|&byte| byte == b'_').next().unwrap_or_default();
        if word.starts_with(b"__wbg_")
            && hash.len() == HASH_LENGTH
            && hash.iter().all(u8::is_ascii_hexdigit)
        {
            let number = format!("{:0HASH_LENGTH$}", numbers.len());
            numbers.entry(hash.to_vec()).or_insert(number);
        }
    }
    for bytes in [wasm, script] {
        for start in 1..=bytes.len().saturating_sub(HASH_LENGTH) {
            let place = start..start + HASH_LENGTH;
            if bytes[start - 1] == b'_'
                && let Some(number) = numbers.get(&bytes[place.clone()])
            {
                bytes[place].copy_from_slice(number.as_bytes());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_sides_get_the_same_numbers_and_nothing_else_changes() {
        let mut script = *b"__wbg_a_0123456789abcdef(__wbg_b_fedcba9876543210,x_00112233445566aa)";
        let mut wasm = *b"x_00112233445566aa\x18__wbg_b_fedcba9876543210";
        super::number(&mut wasm, &mut script);
        assert_eq!(
            &script,
            b"__wbg_a_0000000000000000(__wbg_b_0000000000000001,x_00112233445566aa)"
        );
        assert_eq!(&wasm, b"x_00112233445566aa\x18__wbg_b_0000000000000001");
    }
}
