//! What one cell says.

const BULLETS: [&str; 7] = ["•", "·", "◦", "▪", "- ", "– ", "* "];
/// Too wide for a slip of the thumb, so once a tab.
const WIDE_GAP: &str = "   ";

/// The cell without its number, bullet or enclosing quotes, and without any e-mail address.
pub(super) fn name_in(cell: &str, is_numbered: bool) -> String {
    let cell = cell.trim();
    let unbulleted = BULLETS.iter().find_map(|bullet| cell.strip_prefix(bullet));
    let rest = unbulleted.or(after_number(cell, is_numbered));
    // In a row with another delimiter than the rest, the name is what comes first.
    let mut parts = rest.unwrap_or(cell).trim().split(['\t', ';', '|']);
    let part = parts.next().unwrap_or_default();
    let words = part
        .split(WIDE_GAP)
        .next()
        .unwrap_or(part)
        .split_whitespace();
    let name: Vec<_> = words.filter(|word| !is_address(word)).collect();
    let name = name.join(" ");
    let unquoted = (name.strip_prefix(['"', '“'])).and_then(|it| it.strip_suffix(['"', '”']));
    unquoted.unwrap_or(&name).trim_end_matches(',').to_owned()
}

/// No figure or address, and more than a code of one letter.
pub(super) fn is_words(cell: &str) -> bool {
    let name = name_in(cell, true);
    let letters = name.chars().filter(|c| c.is_alphabetic()).count();
    letters > 1 && !name.contains(char::is_numeric)
}

pub(super) fn has_number(cell: &str) -> bool {
    after_number(cell.trim(), true).is_some()
}

pub(super) fn has_several_words(cell: &str) -> bool {
    name_in(cell, true).contains(' ')
}

/// One word, or one after particles, as in "van der Berg".
pub(super) fn is_surname(cell: &str) -> bool {
    let name = name_in(cell, true);
    name.rsplit_once(' ').is_none_or(|(particles, last)| {
        !particles.contains(char::is_uppercase) && last.starts_with(char::is_uppercase)
    })
}

pub(super) fn is_address(word: &str) -> bool {
    (word.split_once('@')).is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// "50 Cent" keeps his number, unless most of the list has one.
fn after_number(cell: &str, is_numbered: bool) -> Option<&str> {
    let digits = cell.trim_start_matches(['#', '(']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start_matches(|c: char| c.is_whitespace() || ".):-–º°".contains(c));
    let mark = &rest[..rest.len() - name.len()];
    let is_marked = !mark.trim().is_empty() || digits.len() < cell.len();
    let is_date = !mark.ends_with(' ') && name.starts_with(|c: char| c.is_ascii_digit());
    let has_number = rest.len() < digits.len() && !mark.is_empty() && !is_date;
    (has_number && (is_marked || is_numbered)).then_some(name)
}
