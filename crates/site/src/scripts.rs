//! Minifies scripts for the oldest browsers.

use anyhow::{Context, Result, anyhow, bail};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::browsers;
use crate::files::Files;

/// It is for browsers older than any target, so it is published as it was written.
const FOR_ANY_BROWSER: &str = "/trouble.js";

pub fn minify_all(site: &mut Files) -> Result<()> {
    for (name, content) in site {
        if name.ends_with(".js") && !name.ends_with(FOR_ANY_BROWSER) {
            let minified = minify(str::from_utf8(content)?).with_context(|| name.clone())?;
            *content = minified.into();
        }
    }
    Ok(())
}

fn minify(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    // The top-level names of a classic script are global, and are left as they are.
    let mut parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let options = MinifierOptions {
        compress: Some(CompressOptions {
            target: targets()?,
            ..CompressOptions::default()
        }),
        ..MinifierOptions::default()
    };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(minified.scoping);
    Ok(printer.build(&parsed.program).code)
}

fn targets() -> Result<EngineTargets> {
    let oldest: Vec<String> = browsers::oldest()
        .map(|(name, version)| [name.trim_end_matches("_saf"), version].concat())
        .collect();
    EngineTargets::from_target_list(&oldest).map_err(|error| anyhow!("{error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_other_scripts_use_keeps_its_name() {
        let module = minify("export function shown(hidden) { return hidden; } // Gone.").unwrap();
        assert_eq!(module, "export function shown(e){return e}");
        assert_eq!(minify("let global = f();").unwrap(), "let global=f();");
    }

    #[test]
    fn a_mistake_fails_the_build() {
        assert!(minify("let = = 1;").is_err());
    }
}
