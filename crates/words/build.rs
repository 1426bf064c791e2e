//! Turns the files under `text/` into the `Word` enum and one pack for each language.

#[path = "src/catalogue.rs"]
mod catalogue;

use std::{env, error::Error, fs, path::PathBuf};

use catalogue::{Entry, LANGUAGES};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=text");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut entries = read_folder("text/play")?;
    fs::write(out.join("en-play.txt"), pack(&entries, 0))?;
    entries.extend(read_folder("text/more")?);
    for (language, code) in LANGUAGES.iter().enumerate() {
        fs::write(out.join(format!("{code}.txt")), pack(&entries, language))?;
    }
    let names: String = entries
        .iter()
        .map(|entry| format!("    {},\n", entry.name))
        .collect();
    let header =
        "/// A piece of text that the page shows.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]";
    fs::write(
        out.join("word.rs"),
        format!("{header}\npub enum Word {{\n{names}}}\n"),
    )?;
    Ok(())
}

fn read_folder(folder: &str) -> Result<Vec<Entry>, Box<dyn Error>> {
    let mut files = fs::read_dir(folder)?
        .map(|file| Ok(file?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let mut entries = Vec::new();
    for file in files {
        let parsed = catalogue::parse(&fs::read_to_string(&file)?);
        entries.extend(parsed.map_err(|fault| format!("{}: {fault}", file.display()))?);
    }
    Ok(entries)
}

fn pack(entries: &[Entry], language: usize) -> String {
    entries
        .iter()
        .map(|entry| format!("{}\n", entry.texts[language]))
        .collect()
}
