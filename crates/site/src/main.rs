//! Trunk's post-build hook: turns what Trunk staged into the site.
//!
//! It is a program apart from `xtask`, which is still running when the hook is built: Windows
//! would not let Cargo replace it.

mod browsers;
mod compress;
mod files;
mod imports;
mod layout;
mod loader;
mod scripts;
mod scrub;
mod styles;
mod wasm;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use files::Files;

fn main() -> Result<()> {
    let folder = |variable| env::var_os(variable).context("only Trunk runs this program");
    let stage = PathBuf::from(folder("TRUNK_STAGING_DIR")?);
    let source = PathBuf::from(folder("TRUNK_SOURCE_DIR")?);
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let mut files = files::read(&stage)?;
    files.extend(files::read(&source.join("static"))?);
    for (code, pack) in lapilli_words::packs() {
        let for_play = pack
            .split_inclusive('\n')
            .take(lapilli_words::ENGLISH_FOR_PLAY.lines().count());
        files.insert(
            format!("lang/{code}-play.txt"),
            for_play.collect::<String>().into(),
        );
        files.insert(format!("lang/{code}.txt"), pack.into());
    }
    files::replace(&stage, &assemble(files, release)?)
}

fn assemble(mut files: Files, release: bool) -> Result<Files> {
    styles::bundle(&mut files, release)?;
    loader::link(&mut files)?;
    if !release {
        // A cache would hide each edit until the second reload.
        files.remove("sw.js");
        return Ok(layout::arrange(files));
    }
    for (name, content) in &mut files {
        if name.ends_with(".wasm") {
            wasm::check_features(content).with_context(|| name.clone())?;
            scrub::local_paths(content);
        }
    }
    let mut script = files.remove("app.js").context("Trunk made no app.js")?;
    let wasm = files
        .get_mut("app_bg.wasm")
        .context("Trunk made no app_bg.wasm")?;
    imports::number(wasm, &mut script);
    files.insert("app.js".into(), script);
    let mut site = layout::arrange(files);
    scripts::minify_all(&mut site)?;
    compress::add_copies(&mut site)?;
    Ok(site)
}
