//! Reads the files under `text/`. The build script uses it, so a fault fails the build.

use std::collections::BTreeSet;

pub const LANGUAGES: [&str; 4] = ["en", "es", "it", "ta"];

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    pub texts: [String; LANGUAGES.len()],
}

pub fn parse(source: &str) -> Result<Vec<Entry>, String> {
    let mut entries: Vec<Entry> = Vec::new();
    for line in source
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some(name) = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            entries.push(Entry {
                name: name.to_owned(),
                texts: Default::default(),
            });
            continue;
        }
        let unreadable = || format!("cannot read \"{line}\"");
        let (code, text) = line.split_once(' ').ok_or_else(unreadable)?;
        let language = LANGUAGES
            .iter()
            .position(|&known| known == code)
            .ok_or_else(unreadable)?;
        let entry = entries.last_mut().ok_or_else(unreadable)?;
        if !std::mem::replace(&mut entry.texts[language], text.trim().to_owned()).is_empty() {
            return Err(format!("{} has two texts in {code}", entry.name));
        }
    }
    entries.iter().try_for_each(check)?;
    Ok(entries)
}

fn check(entry: &Entry) -> Result<(), String> {
    let read = |code, text: &str| {
        Blanks::of(text).map_err(|fault| format!("{} has {fault} in {code}", entry.name))
    };
    let english = read(LANGUAGES[0], &entry.texts[0])?;
    for (code, text) in LANGUAGES.into_iter().zip(&entry.texts) {
        if text.is_empty() {
            return Err(format!("{} has no text in {code}", entry.name));
        }
        let blanks = read(code, text)?;
        let given = &english.shown | &english.counted;
        if blanks.shown != english.shown || !blanks.counted.is_subset(&given) {
            return Err(format!(
                "{} has other blanks in {code} than in en",
                entry.name
            ));
        }
    }
    Ok(())
}

/// The values that a text takes, by their digits.
#[derive(Default)]
struct Blanks {
    /// Those written out: `{0}`.
    shown: BTreeSet<u8>,
    /// Those that choose a singular or a plural: `{0|move|moves}`.
    counted: BTreeSet<u8>,
}

impl Blanks {
    fn of(text: &str) -> Result<Blanks, String> {
        let mut blanks = Blanks::default();
        for rest in text.split('{').skip(1) {
            let (blank, _) = rest.split_once('}').ok_or("a blank that is not closed")?;
            match blank.split('|').map(str::as_bytes).collect::<Vec<_>>()[..] {
                [&[digit @ b'0'..=b'9']] => blanks.shown.insert(digit),
                // Two forms agree with a number, and three with a player.
                [&[digit @ b'0'..=b'9'], _, _] | [&[digit @ b'0'..=b'9'], _, _, _] => {
                    blanks.counted.insert(digit)
                }
                _ => return Err(format!("{{{blank}}}, not {{0}} or {{0|singular|plural}},")),
            };
        }
        Ok(blanks)
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_whole_entry_is_read() {
        let entries =
            parse("# Note\n[Hi]\nen Hi {0}\nes Hola {0}\nit Ciao {0}\nta {0} வணக்கம்").unwrap();
        assert_eq!(entries[0].name, "Hi");
        assert_eq!(entries[0].texts[2], "Ciao {0}");
    }

    #[test]
    fn a_plural_has_two_forms_and_a_number_to_choose_by() {
        let with = |spanish| {
            parse(&format!(
                "[N]\nen {{0}} left\nes {spanish}\nit {{0}}\nta {{0}}"
            ))
        };
        assert!(with("{0|Queda|Quedan} {0}").is_ok());
        for (spanish, fault) in [
            (
                "{0|Queda} {0}",
                "{0|Queda}, not {0} or {0|singular|plural},",
            ),
            ("{0|Queda|Quedan {0}", "a blank that is not closed"),
            ("{1|Queda|Quedan} {0}", "other blanks"),
            ("{0|Queda|Quedan}", "other blanks"),
        ] {
            let said = with(spanish).unwrap_err();
            assert!(said.starts_with(&format!("N has {fault} in es")), "{said}");
        }
    }

    #[test]
    fn a_missing_text_or_blank_is_refused() {
        assert_eq!(
            parse("[Hi]\nen Hi\nes Hola\nta வணக்கம்").unwrap_err(),
            "Hi has no text in it"
        );
        let lost_blank = parse("[Hi]\nen Hi {0}\nes Hola\nit Ciao {0}\nta {0}");
        assert_eq!(
            lost_blank.unwrap_err(),
            "Hi has other blanks in es than in en"
        );
    }
}
