//! Shrinks the script that wasm-bindgen writes for a program.

use std::{collections::BTreeMap, ops::Range};

const PREFIX: &[u8] = b"__wbg_";
const HASH_LENGTH: usize = 16;

/// Takes the place of wasm-bindgen's many ways to fetch and start a program: the loader has compiled it.
const START: &str = "export default async ({ module_or_path: module }) =>
__wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
";

/// A script that is not laid out as expected is left whole.
pub fn drop_fetching(script: &mut Vec<u8>) {
    let find = |text: &str| super::find(script, text.as_bytes());
    let needed = [
        "function __wbg_get_imports()",
        "function __wbg_finalize_init(instance, module)",
    ];
    if let Some(cut) = find("async function __wbg_load(")
        && needed
            .into_iter()
            .all(|text| find(text).is_some_and(|place| place < cut))
    {
        script.splice(cut.., START.bytes());
    }
}

/// Each import has a name and a hash, in the wasm and again in its script. They compress badly, and
/// cost the first load about 3 KB more than a count does. Lengths are kept, so no offset in the wasm moves.
pub fn renumber(wasm: &mut [u8], script: &mut [u8]) {
    let mut numbers = BTreeMap::new();
    for place in names(script) {
        let next = format!("{:0width$}", numbers.len(), width = place.len());
        let name = &mut script[place];
        let number = numbers.entry(name.to_vec()).or_insert(next);
        name.copy_from_slice(number.as_bytes());
    }
    for place in names(wasm) {
        let name = &mut wasm[place];
        if let Some(number) = numbers.get(name) {
            name.copy_from_slice(number.as_bytes());
        }
    }
}

/// Where the `name_HASH` of each `__wbg_name_HASH` stands.
fn names(bytes: &[u8]) -> Vec<Range<usize>> {
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let name_at = |start: usize| {
        let place = start..start + bytes[start..].iter().take_while(in_name).count();
        let hash = bytes[place.clone()].rsplit(|&byte| byte == b'_').next()?;
        (hash.len() == HASH_LENGTH && hash.iter().all(u8::is_ascii_hexdigit)).then_some(place)
    };
    let prefixes = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(PREFIX));
    prefixes
        .filter_map(|start| name_at(start + PREFIX.len()))
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_familiar_script_is_cut() {
        let kept =
            "function __wbg_get_imports() {} function __wbg_finalize_init(instance, module) {} ";
        let rest = "async function __wbg_load() {}";
        for (before, after) in [
            ([kept, rest], [kept, super::START]),
            ([rest, kept], [rest, kept]),
        ] {
            let mut script = before.concat().into_bytes();
            super::drop_fetching(&mut script);
            assert_eq!(script, after.concat().into_bytes());
        }
    }

    #[test]
    fn a_name_gets_the_same_number_in_both_files() {
        let mut script = *b"__wbg_init(); __wbg_a_f249a2a76caa9a55: x, __wbg_a_d864b623500ae65d: y";
        let mut wasm = *b"\x18__wbg_a_d864b623500ae65d\0 f249a2a76caa9a55";
        super::renumber(&mut wasm, &mut script);
        assert_eq!(
            &script,
            b"__wbg_init(); __wbg_000000000000000000: x, __wbg_000000000000000001: y"
        );
        assert_eq!(&wasm, b"\x18__wbg_000000000000000001\0 f249a2a76caa9a55");
    }
}
