//! Players' names, which are the only free text.

use lapilli_names::{clean_within, distinct};
use lapilli_protocol::{MAX_MEMBERS, Reason, Refusal};

/// A name as it is kept.
pub fn read(typed: &str, longest: u32) -> Result<String, Refusal> {
    let name = clean_within(typed, longest as usize);
    if name.is_empty() {
        return Err(Refusal::new(Reason::BadName, "the name looks blank"));
    }
    Ok(name)
}

/// A member's name, told apart from those `taken`.
pub fn read_distinct<'a>(
    typed: &str,
    taken: impl IntoIterator<Item = &'a str>,
    longest: u32,
) -> Result<String, Refusal> {
    let longest = longest.min(lapilli_names::LONGEST_NAME as u32);
    Ok(distinct(&read(typed, longest)?, taken))
}

/// The names that a room expects. Blank ones are dropped, long ones cut and namesakes numbered.
pub fn read_list(typed: &[String], longest: u32) -> Result<Vec<String>, Refusal> {
    let mut names: Vec<String> = Vec::new();
    for typed in typed {
        names.extend(read_distinct(typed, names.iter().map(String::as_str), longest).ok());
        if names.len() > MAX_MEMBERS {
            let why = format!("a room expects {MAX_MEMBERS} names at most");
            return Err(Refusal::new(Reason::BadName, why));
        }
    }
    Ok(names)
}
