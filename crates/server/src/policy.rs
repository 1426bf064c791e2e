//! The site's content security policy.

const STRICT: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'self'; form-action 'self'";
/// Safari before 16 does not know `'wasm-unsafe-eval'`, and runs wasm only where it may run `eval`.
const FOR_OLD_SAFARI: &str =
    "default-src 'self'; script-src 'self' 'unsafe-eval'; base-uri 'self'; form-action 'self'";

/// A page or a worker runs under the policy that came with its own file. No other file's counts.
pub fn depends_on_browser(path: &str) -> bool {
    ["/", ".html", ".js"].iter().any(|end| path.ends_with(end))
}

pub fn for_browser(user_agent: &str) -> &'static str {
    if is_old_safari(user_agent) {
        FOR_OLD_SAFARI
    } else {
        STRICT
    }
}

/// Every browser on iOS is the system's Safari within. An iPad that calls itself a Mac gives only
/// Safari's version, and an app on it may give none, which has to count as old.
fn is_old_safari(user_agent: &str) -> bool {
    let before_version = match user_agent.contains("like Mac OS X") {
        true => " OS ",
        false => " Version/",
    };
    let version = user_agent.split_once(before_version).and_then(|(_, rest)| {
        let major = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        major.parse::<u32>().ok()
    });
    // Chrome and its kin say `AppleWebKit/537`.
    user_agent.contains("AppleWebKit/6") && version.is_none_or(|major| major < 16)
}
