//! `static/tables/aadu-puli.bin`: a header, a checksum, the weights and the book.

use std::{error, fmt};

use super::book::Book;
use super::checksum::checksum;
use super::eval::{WEIGHTS, Weights};

const MAGIC: &[u8; 7] = b"aadupul";
const VERSION: u8 = 1;

pub struct Table {
    pub weights: Weights,
    pub book: Book,
}

/// Why the computer's table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    NotThisTable,
    Version(u8),
    Damaged,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotThisTable => f.write_str("this is not the table for aadu-puli"),
            Self::Version(found) => write!(
                f,
                "the table for aadu-puli has format {found}; this program reads format {VERSION}"
            ),
            Self::Damaged => f.write_str("the table for aadu-puli is damaged or cut short"),
        }
    }
}

impl error::Error for TableError {}

impl Table {
    pub fn decode(bytes: &[u8]) -> Result<Self, TableError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(TableError::NotThisTable)?;
        let (&version, rest) = rest.split_first().ok_or(TableError::Damaged)?;
        if version != VERSION {
            return Err(TableError::Version(version));
        }
        let (&seal, body) = rest.split_first_chunk().ok_or(TableError::Damaged)?;
        let (weights, book) = body.split_at_checked(WEIGHTS).ok_or(TableError::Damaged)?;
        if u64::from_le_bytes(seal) != checksum(0, body) {
            return Err(TableError::Damaged);
        }
        Ok(Self {
            weights: Weights::new(weights.iter().map(|byte| byte.cast_signed())),
            book: Book::decode(book),
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn encode(weights: impl Iterator<Item = i8>, book: Vec<u8>) -> Vec<u8> {
        let body: Vec<u8> = weights.map(i8::cast_unsigned).chain(book).collect();
        [
            &MAGIC[..],
            &[VERSION],
            &checksum(0, &body).to_le_bytes(),
            &body,
        ]
        .concat()
    }
}
