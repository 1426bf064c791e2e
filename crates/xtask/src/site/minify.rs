//! Drops comments and indentation. Compression gains most of what a real minifier would add,
//! and one would have to be compiled before anyone's first game.

pub fn style(source: &str) -> String {
    let mut output = String::new();
    let mut chars = source.chars().peekable();
    let mut gap = false;
    while let Some(c) = chars.next() {
        if c == '/' && chars.next_if_eq(&'*').is_some() {
            while chars
                .next()
                .is_some_and(|c| c != '*' || chars.next_if_eq(&'/').is_none())
            {}
            continue;
        }
        if c.is_ascii_whitespace() {
            gap = true;
            continue;
        }
        // A space matters before `:` and `(`, and around the operators of `calc`.
        let after_word = output.ends_with(|last| !"{};,:>(".contains(last));
        if std::mem::take(&mut gap) && after_word && !"{};,>)".contains(c) {
            output.push(' ');
        }
        if c == '}' && output.ends_with(';') {
            output.pop();
        }
        output.push(c);
        match c {
            '\\' => output.extend(chars.next()),
            '"' | '\'' => {
                while let Some(inner) = chars.next() {
                    output.push(inner);
                    if inner == '\\' {
                        output.extend(chars.next());
                    } else if inner == c {
                        break;
                    }
                }
            }
            _ => {}
        }
    }
    output
}

/// Keeps every line break, and touches only comments that start a line.
pub fn script(source: &str) -> String {
    let mut output = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        if let Some((_, after)) = rest
            .strip_prefix("/*")
            .and_then(|text| text.split_once("*/"))
        {
            rest = after.trim_start();
            continue;
        }
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !line.starts_with("//") {
            output.extend([line.trim_end(), "\n"]);
        }
        rest = after.trim_start();
    }
    output
}

pub fn markup(source: &str) -> String {
    let mut text = String::new();
    let mut rest = source;
    while let Some((before, comment)) = rest.split_once("<!--") {
        text.push_str(before);
        rest = comment.split_once("-->").map_or("", |(_, after)| after);
    }
    text.push_str(rest);
    let lines = text
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_style_keeps_the_spaces_that_mean_something() {
        let source = "/* a **/ @media (a: 1) and (b >= 2) {\n a :hover > b, c {\n top: calc(1px + 2px);\n}\n}";
        assert_eq!(
            style(source),
            "@media (a:1) and (b>= 2){a :hover>b,c{top:calc(1px + 2px)}}"
        );
    }

    #[test]
    fn a_style_keeps_its_strings() {
        assert_eq!(
            style(r#"a { content: "/* \" ;}  " 'b  c'; }"#),
            r#"a{content:"/* \" ;}  " 'b  c'}"#
        );
    }

    #[test]
    fn a_script_loses_only_comments_that_start_a_line() {
        let source = "// a\n/**\n * b\n */\nlet c = '//';\n\n  /** @type {D} */ (d).e(); // f\n";
        assert_eq!(script(source), "let c = '//';\n(d).e(); // f\n");
    }

    #[test]
    fn markup_keeps_words_apart() {
        assert_eq!(
            markup("<p>\n  a <!-- b\n c -->\n  d\n</p>"),
            "<p>\na\nd\n</p>\n"
        );
    }
}
