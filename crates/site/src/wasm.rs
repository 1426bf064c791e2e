//! Refuses a program that the oldest browsers could not compile.

use anyhow::{Context, Result};
use wasmparser::{Validator, WasmFeatures};

/// All that every browser in `browserslist` has. Each new Rust may turn on more by default.
const SUPPORTED: WasmFeatures = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

pub fn check_features(wasm: &[u8]) -> Result<()> {
    Validator::new_with_features(SUPPORTED)
        .validate_all(wasm)
        .map(drop)
        .context("the oldest supported browsers cannot compile it")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module whose one function is this instruction, on the function itself.
    fn module(opcode: u8) -> Vec<u8> {
        let start = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x06\x01\x04\0";
        [&start[..], &[opcode, 0, 0x0b]].concat()
    }

    #[test]
    fn a_call_passes_and_a_tail_call_does_not() {
        check_features(&module(0x10)).unwrap();
        let error = check_features(&module(0x12)).unwrap_err();
        assert!(format!("{error:#}").contains("tail call"), "{error:#}");
    }
}
