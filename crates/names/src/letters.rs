//! Where Unicode lets a text be cut between letters. The page asks the browser, which has the tables.

/// The byte at which each letter starts.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn starts(line: &str) -> Vec<usize> {
    use unicode_segmentation::UnicodeSegmentation;

    line.grapheme_indices(true)
        .map(|(start, _)| start)
        .collect()
}

/// The byte at which each letter starts. Firefox before 125 cannot say, and gets only those that are sure.
#[cfg(target_arch = "wasm32")]
pub(crate) fn starts(line: &str) -> Vec<usize> {
    use js_sys::Intl::Segments;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = Intl)]
        type Segmenter;
        #[wasm_bindgen(catch, constructor, js_namespace = Intl)]
        fn new() -> Result<Segmenter, JsValue>;
        #[wasm_bindgen(method)]
        fn segment(this: &Segmenter, text: &str) -> Segments;
    }

    let letters = Segmenter::new().map(|segmenter| segmenter.segment(line));
    let (mut starts, mut unit) = (Vec::new(), 0);
    for (byte, character) in line.char_indices() {
        let letter = letters
            .as_ref()
            .ok()
            .and_then(|letters| letters.containing(unit));
        if letter.map_or(character.is_ascii(), |letter| letter.index() == unit) {
            starts.push(byte);
        }
        unit += character.len_utf16() as u32;
    }
    starts
}
