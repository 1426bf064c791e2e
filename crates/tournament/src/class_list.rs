//! A class list, as it is typed or comes from a spreadsheet or a school's system.

mod cell;
mod heading;
mod line;
mod list;
mod rows;
mod table;

pub use list::{ClassList, Column};
