//! The characters that draw nothing.

/// White space, control characters, and the letters that look like a space.
pub(crate) fn is_gap(c: char) -> bool {
    let fillers = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    c.is_whitespace() || c.is_control() || fillers.contains(&c) || c == '\u{1d159}'
}

/// No name needs these, and some turn the direction of the text that follows the name.
pub(crate) fn is_hidden(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{200b}'
            | '\u{200e}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
    )
}

/// Joiners, variation selectors and tags. Scripts, emoji and flags need them beside a letter.
pub(crate) fn shapes_its_neighbour(c: char) -> bool {
    matches!(
        c,
        '\u{180b}'..='\u{180f}'
            | '\u{200c}'..='\u{200d}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
