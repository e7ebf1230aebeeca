//! Deck files, as people save them.
//!
//! Bytes become text (`encoding`), which is `json` or is cut into `rows`. Rows under a `header` are
//! a `table`, if they have its `shape`; any others must be a `list`.

mod code_page;
mod encoding;
mod header;
mod json;
mod list;
mod names;
mod prose;
mod rows;
mod shape;
mod table;

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Builder, Deck, DeckNote};
use crate::error::{Excerpt, detail};
use crate::{Detail, Error, Language, Result};

use header::Header;
use rows::{CellText, DELIMITERS, Row, Sheet};

impl Deck {
    /// Reads a deck file: JSON (a deck or a bare list of cards), a list with one card a line, or a
    /// spreadsheet's CSV or TSV, in any usual encoding. `language` is for a deck that does not give
    /// its own. Whatever was skipped or assumed is in the deck's [report](Deck::report).
    ///
    /// A table needs a header, in French or English, with the column `text`. It may have `kind`,
    /// `packet`, `family`, `key` and `theme`, and other columns are ignored.
    ///
    /// ```
    /// use domimo_core::{Deck, Language};
    ///
    /// let file = b"Mot;Type;Famille\r\nmer;carte;marin, maritime\r\n\xE9t\xE9;th\xE8me;\r\n";
    /// let deck = Deck::parse(file, Language::FRENCH)?;
    /// assert_eq!(deck.cards()[0].family(), ["marin", "maritime"]);
    /// assert_eq!(deck.themes()[0].text(), "été");
    /// # Ok::<(), domimo_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `invalid_deck`, with the line, for a file that is wrong or could be read in two ways;
    /// `limit_exceeded` past the [`limits`](crate::limits).
    pub fn parse(data: &[u8], language: Language) -> Result<Self> {
        crate::json::check_size(data.len())?;
        if let Some(deck) = json::as_written(data, &language) {
            return Ok(deck);
        }
        let (text, encoding_note) = encoding::decode(data, &language)?;
        if json::is_meant(&text) {
            return json::read(&text, language);
        }
        let mut deck = Builder::new(language)?;
        if let Some(note) = encoding_note {
            deck.add_note(note);
        }
        let sheet = Sheet::new(&text);
        match Header::find(&sheet)? {
            Some(header) => table::read(&sheet, &header, &mut deck)?,
            None => list::read(&sheet, &mut deck)?,
        }
        deck.finish()
    }
}

/// The line and the cells of each row of a spreadsheet that is neither blank nor a comment. Empty
/// cells keep their place, except at the end of a row.
#[allow(dead_code)]
pub(crate) fn read_cells(data: &[u8], language: &Language) -> Result<Vec<(u32, Vec<String>)>> {
    crate::json::check_size(data.len())?;
    let (text, _) = encoding::decode(data, language)?;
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

fn fault(line: u32, detail: Detail) -> Error {
    detail.at_line(line).invalid_deck()
}

fn note(code: &'static str, line: u32, detail: Detail) -> DeckNote {
    DeckNote::new(code, Vec::new(), detail.at_line(line))
}

/// The line, from 1, of what comes after `before`.
fn line_after(before: &str) -> u32 {
    before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1
}

/// Rows that hold something, but no card: titles, comments and repeated headers.
#[derive(Default)]
struct Skipped<'a> {
    first: Option<(u32, &'a str)>,
    count: usize,
}

impl<'a> Skipped<'a> {
    fn add(&mut self, row: &Row<'a>) {
        self.first.get_or_insert((row.line, row.source));
        self.count += 1;
    }

    fn report(self, deck: &mut Builder) {
        let Some((line, source)) = self.first else { return };
        let text = Excerpt(source.trim_matches(rows::is_padding));
        let detail = match self.count {
            1 => detail!(file_line_ignored, text),
            count => detail!(file_lines_ignored, count, text),
        };
        deck.add_note(note("lines_ignored", line, detail));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_their_line_and_their_column() {
        let file = b"# mes liens\r\n\xE9t\xE9; mer ;0,5\r\n\r\n\"a;b\";;2;\r\n";
        let rows = read_cells(file, &Language::FRENCH).unwrap();
        let row = |line, cells: [&str; 3]| (line, cells.map(String::from).to_vec());
        assert_eq!(rows, [row(2, ["été", "mer", "0,5"]), row(4, ["a;b", "", "2"])]);
    }
}
