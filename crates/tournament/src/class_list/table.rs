//! Which rows of a list are people, and which columns their names.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::{has_number, is_words, name_in};
use super::heading::{Heading, meaning, meanings, name_columns};
use super::rows::{self, Row, cell, filled, mostly};

const MOST_TITLE_ROWS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub heading: Option<Row>,
    /// The rows under the titles and the heading, and above any footer.
    body: Range<usize>,
    pub name_columns: Vec<usize>,
    /// The first comma of a line is part of its name, as in "Okafor, Ben".
    has_comma_in_names: bool,
    is_numbered: bool,
}

impl Table {
    pub fn read(text: &str) -> Table {
        let (rows, delimiter) = rows::read(text);
        let heading_row = heading_row(&rows);
        let heading = heading_row.map(|index| rows[index].clone());
        let below = heading_row.map_or(0, |index| index + 1);
        let has_comma_in_names = delimiter == b','
            && heading.as_ref().is_none_or(|row| filled(row) == 1)
            && are_surname_first(&rows[below..]);
        let mut table = Table {
            is_numbered: mostly(&rows[below..], |row| has_number(cell(row, 0))),
            body: below..rows.len(),
            rows,
            heading,
            name_columns: Vec::new(),
            has_comma_in_names,
        };
        table.body = table.without_captions();
        table.name_columns = table.find_name_columns();
        table
    }

    pub fn is_person(&self, row: usize) -> bool {
        // A printed register repeats its heading on each page.
        self.body.contains(&row) && self.heading.as_ref() != Some(&self.rows[row])
    }

    /// As it is written: neither cleaned nor told from its namesakes.
    pub fn name(&self, row: &Row, columns: &[usize]) -> String {
        let part = |&column: &usize| name_in(cell(row, column), self.is_numbered);
        let parts = columns.iter().map(part).filter(|part| !part.is_empty());
        let keeps_comma = self.has_comma_in_names && columns == [0, 1];
        Vec::from_iter(parts).join(if keeps_comma { ", " } else { " " })
    }

    /// A caption stands alone above or below rows that are numbered or have several columns.
    fn without_captions(&self) -> Range<usize> {
        let body = &self.rows[self.body.clone()];
        let is_table = mostly(body, |row| filled(row) > 1);
        let is_wide = mostly(body, |row| filled(row) > 2);
        let is_caption = |row: &&Row| {
            let text = row.concat();
            let is_unparted = row.len() == 1 && !self.has_comma_in_names;
            filled(row) == 1
                && (text.trim_end().ends_with(':')
                    || (self.is_numbered && !has_number(&text))
                    || (is_table && !is_words(&text))
                    || (is_table && self.heading.is_none() && (is_wide || is_unparted)))
        };
        let above = body.iter().take_while(is_caption).count();
        let is_footer = |row: &&Row| is_caption(row) && !is_words(&row.concat());
        let below = body[above..].iter().rev().take_while(is_footer).count();
        self.body.start + above..self.body.end - below
    }

    fn find_name_columns(&self) -> Vec<usize> {
        if self.has_comma_in_names {
            return vec![0, 1];
        }
        let headed = name_columns(&meanings(self.heading.as_deref().unwrap_or_default()));
        if !headed.is_empty() {
            return headed;
        }
        let body = &self.rows[self.body.clone()];
        let width = body.iter().map(Vec::len).max().unwrap_or(0);
        let first = |test: fn(&str) -> bool| {
            (0..width).find(|&column| mostly(body, |row| test(cell(row, column))))
        };
        let has_letter = |cell: &str| name_in(cell, true).contains(char::is_alphabetic);
        vec![first(is_words).or_else(|| first(has_letter)).unwrap_or(0)]
    }
}

/// Two parts, with a space after the comma. Given names vary, where a class or a gender repeats.
fn are_surname_first(rows: &[Row]) -> bool {
    let is_name = |row: &Row| {
        filled(row) == 2
            && matches!(&row[..], [family, given, ..]
            if is_words(family) && is_words(given) && given.starts_with(char::is_whitespace))
    };
    let given_names: HashSet<_> = rows.iter().map(|row| cell(row, 1)).collect();
    mostly(rows, is_name) && 2 * given_names.len() >= rows.len()
}

/// Of the first rows that could be a heading, the widest: a title may speak of names too.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let could_be = |&index: &usize| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let is_under_titles = rows[..index].iter().all(|it| filled(it) < filled(row));
        let mut columns = meanings(row).into_iter().enumerate();
        columns.any(|(column, meaning)| match meaning {
            None => false,
            Some(Heading::Other) => is_under_titles && filled(row) > 1 && !could_be_person(row),
            Some(Heading::Pupil) => is_under_titles && !is_role(column, below),
            Some(_) => index == 0 || !below.is_empty(),
        })
    };
    let top = (0..rows.len().min(MOST_TITLE_ROWS + 1)).filter(could_be);
    top.rev().max_by_key(|&index| filled(&rows[index]))
}

/// Whether the row starts with something other than the name that it speaks of, as a note would.
fn could_be_person(row: &Row) -> bool {
    let first_words = row.iter().find(|cell| is_words(cell));
    first_words.is_some_and(|cell| meaning(cell).is_none() && cell.trim().contains(' '))
}

/// "Student" is a role where it comes again, or follows a column that could be the names.
fn is_role(column: usize, below: &[Row]) -> bool {
    let could_be_names = |column: usize| {
        let cells = below.iter().map(|row| cell(row, column));
        let different: HashSet<_> = cells.filter(|cell| is_words(cell)).collect();
        different.len() == below.len()
    };
    let comes_again = |row: &Row| meaning(cell(row, column)) == Some(Heading::Pupil);
    below.iter().any(comes_again) || (0..column).any(could_be_names)
}
