//! Remarks: in braces, which may span lines, or from `#` to the end of a line.

use super::{Problem, RecordError, field::Field};

#[derive(Default)]
pub(super) struct Remarks<'a> {
    /// The line with a brace that has yet to be closed.
    opened: Option<Field<'a>>,
}

impl<'a> Remarks<'a> {
    pub fn is_open(&self) -> bool {
        self.opened.is_some()
    }

    pub fn open(&mut self, line: Field<'a>) {
        self.opened = Some(line);
    }

    /// The parts of the next line that lie outside remarks.
    pub fn outside(&mut self, line: Field<'a>) -> Vec<Field<'a>> {
        let (mut parts, mut rest) = (Vec::new(), line.text);
        loop {
            if self.is_open() {
                let Some((_, after)) = rest.split_once('}') else {
                    return parts;
                };
                (self.opened, rest) = (None, after);
            }
            let (text, remark) = rest.split_at(rest.find(['#', '{']).unwrap_or(rest.len()));
            parts.push(Field { text, ..line });
            if !remark.starts_with('{') {
                return parts;
            }
            (self.opened, rest) = (Some(line), remark);
        }
    }

    /// A brace left open would swallow the rest of the game unseen.
    pub fn finish(self) -> Result<(), RecordError> {
        match self.opened {
            Some(line) => Err(line.error(Problem::UnclosedRemark)),
            None => Ok(()),
        }
    }
}

/// A header's value less the remark that ends it, unless that is all there is.
pub(super) fn before_remark(value: &str) -> &str {
    let bare = value.split_once('#').map_or(value, |(before, _)| before);
    let bare = bare.trim_end();
    let braced = bare
        .strip_suffix('}')
        .and_then(|rest| rest.rsplit_once('{'));
    match braced.map_or(bare, |(before, _)| before.trim_end()) {
        "" => value,
        bare => bare,
    }
}
