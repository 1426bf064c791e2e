//! Plain lines, whatever an editor, a chat or a commentator has added.

use lapilli_rules::record_text::{
    ends_line, is_free_text, is_invisible, remark_runs_on, split_header,
};

use super::headers::seat_named_by;

pub(super) struct Plain {
    /// With `\n` for each line end, nothing invisible and no remark. Lines keep their numbers.
    pub text: String,
    /// The line of a remark that is never closed.
    pub brace_opened_on: Option<usize>,
}

impl Plain {
    pub fn of(text: &str) -> Plain {
        let text = text.replace("\r\n", "\n").replace(is_invisible, "");
        let mut plain = Plain {
            text: String::with_capacity(text.len()),
            brace_opened_on: None,
        };
        let mut in_title = true;
        let mut lines = (1..).zip(text.split(ends_line));
        while let Some((number, line)) = lines.next() {
            let header = split_header(line);
            let in_remark = plain.brace_opened_on.is_some();
            in_title &= in_remark || header.is_none() || is_free_text(line);
            if !in_remark && header.is_some_and(|(key, _)| seat_named_by(key).is_some()) {
                plain.text.push_str(line);
            } else if !in_remark && header.is_none() && is_free_text(line) {
                // "Note #2: ..." would lose its colon with what looks like a remark.
                plain.text.push_str("Note:");
            } else {
                plain.push_outside_remarks(line, number);
            }
            let is_title = in_title && !line.trim_start().starts_with('{');
            if !in_remark && (is_title || is_free_text(line)) {
                let runs_on = remark_runs_on(line, lines.clone().map(|below| below.1));
                plain.brace_opened_on = runs_on.then_some(number);
            }
            plain.text.push('\n');
        }
        plain
    }

    fn push_outside_remarks(&mut self, line: &str, number: usize) {
        for c in line.chars() {
            match (self.brace_opened_on, c) {
                (None, '#') => break,
                (None, '{') => self.brace_opened_on = Some(number),
                (None, _) => self.text.push(c),
                (Some(_), '}') => {
                    self.brace_opened_on = None;
                    self.text.push(' ');
                }
                (Some(_), _) => {}
            }
        }
    }
}

/// A name as a header can hold it: a line break would start a header of its own.
pub(super) fn one_line(name: &str) -> String {
    let name = name.replace(is_invisible, "").replace(ends_line, " ");
    name.trim().to_owned()
}
