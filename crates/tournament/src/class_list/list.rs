use lapilli_names::{clean, distinct};

use super::rows::{Row, cell, filled};
use super::table::Table;
use crate::MOST_PLAYERS;

const MOST_NAME_COLUMNS: usize = 2;
/// Of a wider table, the rest cannot be chosen by a tap.
const MOST_COLUMNS: usize = 64;

/// A list with its reader's choices. Its text may hold private columns, so it cannot be
/// serialised: only its [`names`](Self::names) are ever stored or sent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    text: String,
    table: Table,
    chosen_columns: Option<Vec<usize>>,
    brought_back: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub index: usize,
    /// Empty if it has none.
    pub heading: String,
    pub is_name: bool,
}

impl ClassList {
    pub fn read(text: &str) -> ClassList {
        ClassList {
            text: text.to_owned(),
            table: Table::read(text),
            ..ClassList::default()
        }
    }

    /// A list that reads as these names.
    pub fn of_names(names: &[String]) -> ClassList {
        let with_all_rows = |line: fn(&String) -> String| {
            let mut list = ClassList::read(&names.iter().map(line).collect::<String>());
            list.brought_back = list.table.rows.clone();
            list
        };
        let plain = with_all_rows(|name| format!("{name}\n"));
        if plain.names() == names {
            return plain;
        }
        with_all_rows(|name| match name.contains([',', '"']) {
            true => format!("\"{}\"\n", name.replace('"', "\"\"")),
            false => format!("{name}\n"),
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The choices outlast a correction, but not a different list.
    pub fn edited(&self, text: &str) -> ClassList {
        let mut list = ClassList::read(text);
        let (rows, earlier) = (&list.table.rows, &self.table.rows);
        let is_kept = |row: &Row| rows.contains(row);
        if earlier.first().is_some_and(is_kept) || earlier.last().is_some_and(is_kept) {
            list.chosen_columns = self.chosen_columns.clone();
            list.brought_back = self.brought_back.clone();
        }
        list
    }

    /// As others will see them: cleaned and told apart. There may be more than a tournament holds.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for row in (0..self.table.rows.len()).filter(|&row| self.is_listed(row)) {
            let name = match names.len() < MOST_PLAYERS {
                true => distinct(&self.name(row), names.iter().map(String::as_str)),
                false => self.name(row),
            };
            names.extend(Some(name).filter(|name| !name.is_empty()));
        }
        names
    }

    /// The rows taken for a title or a heading, each with the name that it would give.
    pub fn left_out(&self) -> Vec<(usize, String)> {
        let rows = (0..self.table.rows.len()).filter(|&row| !self.is_listed(row));
        let named = rows.map(|row| (row, self.name(row)));
        named.filter(|(_, name)| !name.is_empty()).collect()
    }

    pub fn bring_back(&mut self, row: usize) {
        self.brought_back.extend(self.table.rows.get(row).cloned());
    }

    /// Those that hold anything.
    pub fn columns(&self) -> Vec<Column> {
        let Table { rows, heading, .. } = &self.table;
        let is_used = |&index: &usize| rows.iter().any(|row| !cell(row, index).trim().is_empty());
        let column = |index| Column {
            index,
            heading: clean(heading.as_ref().map_or("", |row| cell(row, index))),
            is_name: self.name_columns().contains(&index),
        };
        (0..MOST_COLUMNS).filter(is_used).map(column).collect()
    }

    /// Adds a column to the name, or takes it away. A third takes the place of the first.
    pub fn toggle_column(&mut self, index: usize) {
        let mut columns = self.name_columns().to_vec();
        if columns.contains(&index) {
            columns.retain(|&column| column != index);
        } else {
            columns.push(index);
        }
        let surplus = columns.len().saturating_sub(MOST_NAME_COLUMNS);
        self.chosen_columns = Some(columns.split_off(surplus));
    }

    fn name_columns(&self) -> &[usize] {
        (self.chosen_columns.as_ref()).unwrap_or(&self.table.name_columns)
    }

    fn is_listed(&self, row: usize) -> bool {
        self.table.is_person(row) || self.brought_back.contains(&self.table.rows[row])
    }

    fn name(&self, index: usize) -> String {
        let row = &self.table.rows[index];
        let is_caption = !self.table.is_person(index) && filled(row) == 1;
        clean(&match is_caption {
            true => self.table.name(&vec![row.concat()], &[0]),
            false => self.table.name(row, self.name_columns()),
        })
    }
}
