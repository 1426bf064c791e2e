//! Which rows of a list are people, and which columns their names.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::{has_number, has_several_words, is_surname, is_words, name_in};
use super::heading::{Heading, is_no_person, meaning, meanings, name_columns};
use super::line::people_in;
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
        let rows = match (&rows[..], delimiter) {
            ([line], b',' | b';') => people_in(line).unwrap_or(rows),
            _ => rows,
        };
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
        self.body.contains(&row)
            && self.heading.as_ref() != Some(&self.rows[row])
            && !is_no_person(cell(&self.rows[row], 0))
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
        let is_alone = |row: &&Row| filled(row) == 1;
        let mut records = body.iter().skip_while(is_alone);
        let has_bare_names = records.any(|row| is_alone(&row) && is_words(&row.concat()));
        let is_wide = mostly(body, |row| filled(row) > 2) && !has_bare_names;
        let parted = &body[body.iter().take_while(is_alone).count()..];
        let names = first_column(parted, is_words).unwrap_or(0);
        let is_caption = |row: &&Row| {
            let text = row.concat();
            // A pupil may lack a note, but hardly all the columns that the others have.
            let lacks_only_a_note = !is_wide && is_words(cell(row, names));
            filled(row) == 1
                && (text.trim_end().ends_with(':')
                    || (self.is_numbered && !has_number(&text))
                    || (is_table && !is_words(&text))
                    || (is_table && self.heading.is_none() && !lacks_only_a_note))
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
        let first = |test: fn(&str) -> bool| first_column(body, test);
        let has_letter = |cell: &str| name_in(cell, true).contains(char::is_alphabetic);
        vec![first(is_words).or_else(|| first(has_letter)).unwrap_or(0)]
    }
}

/// The first in which most cells pass.
fn first_column(rows: &[Row], test: fn(&str) -> bool) -> Option<usize> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..width).find(|&column| mostly(rows, |row| test(cell(row, column))))
}

/// A surname, a comma, a space and more: what follows a whole name is a note.
/// Given names vary, where a class or a gender repeats.
fn are_surname_first(rows: &[Row]) -> bool {
    let is_name = |row: &Row| {
        filled(row) == 2
            && matches!(&row[..], [family, given, ..]
            if is_words(family) && is_words(given) && given.starts_with(char::is_whitespace))
    };
    let given_names: HashSet<_> = rows.iter().map(|row| cell(row, 1)).collect();
    let has_surname = |row: &Row| is_name(row) && is_surname(cell(row, 0));
    mostly(rows, has_surname) && 2 * given_names.len() >= rows.len()
}

/// Of the first rows that could be a heading, the widest: a title may speak of names too.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let could_be = |&index: &usize| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let is_under_titles = rows[..index].iter().all(|it| filled(it) < filled(row));
        let meanings = meanings(row);
        let is_only_mention = meanings.iter().flatten().count() == 1;
        let follows_names = |column| follows_names(column, below, is_under_titles);
        let is_note = |column| {
            let text = cell(row, column).to_lowercase();
            let is_in_doubt = !is_under_titles || text.contains("preferred");
            is_only_mention && is_in_doubt && has_several_words(&text) && follows_names(column)
        };
        let is_role = |column| {
            let comes_again = |row: &Row| meaning(cell(row, column)) == Some(Heading::Pupil);
            below.iter().any(comes_again) || follows_names(column)
        };
        let mut columns = meanings.iter().enumerate();
        columns.any(|(column, meaning)| match meaning {
            None => false,
            Some(Heading::Other) => is_under_titles && filled(row) > 1 && !could_be_person(row),
            Some(Heading::Pupil) => is_under_titles && !is_role(column),
            Some(_) => (index == 0 || !below.is_empty()) && !is_note(column),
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

/// Whether an earlier column is likelier to hold the names, so that "Student" is someone's role,
/// or "Preferred name" a note. Between equals, a top row with several beneath it is believed.
fn follows_names(column: usize, below: &[Row], is_top: bool) -> bool {
    let own = likeness(column, below);
    let is_believed = is_top && below.len() > 1;
    let mut earlier = (0..column).filter_map(|column| likeness(column, below));
    earlier.any(|it| Some(it) > own || (Some(it) == own && !is_believed))
}

/// How like names a column is, the likest last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Likeness {
    SingleWords,
    WholeNames,
}

/// None unless it holds words that differ, but for a few namesakes.
fn likeness(column: usize, rows: &[Row]) -> Option<Likeness> {
    let cells = rows.iter().map(|row| cell(row, column));
    let different: HashSet<_> = cells.filter(|cell| is_words(cell)).collect();
    // "Ben Okafor", but not "Nut allergy".
    let is_whole_name = |row: &Row| {
        let name = name_in(cell(row, column), true);
        name.rsplit_once(' ').is_some_and(|(first, last)| {
            !(first.starts_with(char::is_uppercase) && last.starts_with(char::is_lowercase))
        })
    };
    (4 * different.len() >= 3 * rows.len()).then(|| match mostly(rows, is_whole_name) {
        true => Likeness::WholeNames,
        false => Likeness::SingleWords,
    })
}
