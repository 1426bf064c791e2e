//! Progress on standard error. Nothing is drawn unless that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar over `total` things, which clears itself when dropped.
pub fn bar(things: &'static str, total: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style)
        .with_message(things)
        .with_finish(ProgressFinish::AndClear)
}
