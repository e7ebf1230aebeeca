//! A spreadsheet that is no deck, decoded and cut as a deck file is.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::rows::{CellText, DELIMITERS, Row, Sheet};
use super::{encoding, text};
use crate::{Language, Result};

/// The line and the cells of each row that is neither blank nor a comment. Empty cells keep their
/// place, except at the end of a row.
pub(crate) fn read(data: &[u8], language: &Language) -> Result<Vec<(u32, Vec<String>)>> {
    let text = text::checked(&encoding::decode(data, None, language)?.0)?;
    let sheet = Sheet::new(&text);
    let cell_count = |rows: &[Row<'_>]| rows.iter().map(|row| row.cells.len()).sum::<usize>();
    let finest = sheet.samples.iter().min_by_key(|(_, rows)| Reverse(cell_count(rows)));
    let delimiter = sheet.declared.or(finest.map(|(delimiter, _)| *delimiter));
    let texts = |row: Row<'_>| {
        let columns = 0..=row.cells[row.cells.len() - 1].column;
        let text = |column| row.cell(column).map(CellText::text).unwrap_or_default();
        (row.line, columns.map(text).collect())
    };
    let rows = sheet.rows(delimiter.unwrap_or(DELIMITERS[0]));
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_comment)).map(|row| row.map(texts)).collect()
}
