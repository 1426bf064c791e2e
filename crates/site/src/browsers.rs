//! The oldest browsers that the site supports, as the file `browserslist` states them.

/// Each browser's name and its oldest version, such as `("safari", "15.4")`.
pub fn oldest() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../browserslist")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_once(" >= ").expect("a line is NAME >= VERSION"))
}
