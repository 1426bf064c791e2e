//! Reads the files under `text/`. The build script uses it, so a fault fails the build.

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
    for (code, text) in LANGUAGES.iter().zip(&entry.texts) {
        if text.is_empty() {
            return Err(format!("{} has no text in {code}", entry.name));
        }
        if blanks(text) != blanks(&entry.texts[0]) {
            return Err(format!(
                "{} has other blanks in {code} than in en",
                entry.name
            ));
        }
    }
    Ok(())
}

fn blanks(text: &str) -> std::collections::BTreeSet<&str> {
    text.split('{')
        .skip(1)
        .map(|rest| rest.split('}').next().unwrap_or(rest))
        .collect()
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
