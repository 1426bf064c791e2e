use crate::letters;
use crate::unseen::{is_gap, is_hidden, shapes_its_neighbour};

/// In characters.
pub const LONGEST_NAME: usize = 32;

/// Tamil reads each of these as one letter, where Unicode finds two.
const TAMIL_LIGATURES: [(&str, &str); 3] = [("க்", "ஷ"), ("ஸ்", "ரீ"), ("ஶ்", "ரீ")];

/// One line with nothing hidden in it, empty if it would look blank. A long name ends in `…`.
/// Cleaning it again changes nothing.
pub fn clean(name: &str) -> String {
    clean_within(name, LONGEST_NAME)
}

/// The same, where a name may have `longest` characters.
pub fn clean_within(name: &str, longest: usize) -> String {
    let shown: String = name.chars().filter(|&c| !is_hidden(c)).collect();
    let words = shown
        .split(is_gap)
        .filter(|word| !word.chars().all(shapes_its_neighbour));
    let line = words.collect::<Vec<_>>().join(" ");
    if line.chars().count() <= longest {
        return line;
    }
    let start = whole_letters(&line, longest.saturating_sub(1)).trim_end();
    if start.chars().all(shapes_its_neighbour) {
        return String::new();
    }
    [start, "…"].concat()
}

/// The letters at the start of `line` that fit in so many characters.
fn whole_letters(line: &str, characters: usize) -> &str {
    let is_in_ligature = |&(before, after): &(&str, &str)| {
        let spans = |&(first, second)| before.ends_with(first) && after.starts_with(second);
        TAMIL_LIGATURES.iter().any(spans)
    };
    // What follows the first character that does not fit cannot move a cut.
    let end = line
        .char_indices()
        .nth(characters + 1)
        .map_or(line.len(), |(end, _)| end);
    letters::starts(&line[..end])
        .into_iter()
        .map(|start| line.split_at(start))
        .take_while(|(before, _)| before.chars().count() <= characters)
        .filter(|cut| !is_in_ligature(cut))
        .last()
        .map_or("", |(before, _)| before)
}
