//! A spreadsheet of a game's own links.

use alloc::string::String;
use alloc::vec::Vec;

use super::graph::Row;
use super::{Strength, checked};
use crate::deck::import::read_cells;
use crate::error::{Excerpt, detail};
use crate::{Language, Result};

/// What a header may call each column.
const WORD: &[&str] = &["word", "words", "mot", "mots"];
const CARD: &[&str] = &["card", "cards", "carte", "cartes"];
const STRENGTH: &[&str] = &["strength", "force"];

const STRONG: &[&str] = &["strong", "fort", "forte", ""];
const LOOSE: &[&str] = &["loose", "weak", "faible", "lâche"];

pub(super) fn read_rows(data: &[u8], language: &Language) -> Result<Vec<Row>> {
    let lines = read_cells(data, language).map_err(|error| error.into_detail().invalid_input())?;
    let header = lines.first().and_then(|(_, cells)| read_header(cells));
    let (word, card, strength) = header.unwrap_or((0, 1, Some(2)));
    let read = |cells: &[String]| {
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        if cell(word).is_empty() || cell(card).is_empty() {
            return Err(detail!(link_needs_word_and_card).invalid_input());
        }
        Ok((checked(cell(word))?, checked(cell(card))?, read_strength(strength.map_or("", cell))?))
    };
    let rows = lines.iter().skip(usize::from(header.is_some()));
    rows.map(|(line, cells)| read(cells).map_err(|error| error.at_line(*line))).collect()
}

/// The columns of the word, the card and the strength, if this row names them.
fn read_header(cells: &[String]) -> Option<(usize, usize, Option<usize>)> {
    let column = |names| cells.iter().position(|cell| is_one_of(cell, names));
    let is_a_link = cells.iter().any(|cell| !cell.is_empty() && read_strength(cell).is_ok());
    (!is_a_link).then_some((column(WORD)?, column(CARD)?, column(STRENGTH)))
}

fn read_strength(cell: &str) -> Result<Strength> {
    match () {
        () if is_one_of(cell, STRONG) => Ok(Strength::Strong),
        () if is_one_of(cell, LOOSE) => Ok(Strength::Loose),
        () => Err(detail!(unknown_strength, text = Excerpt(cell)).invalid_input()),
    }
}

fn is_one_of(cell: &str, names: &[&str]) -> bool {
    names.contains(&&*cell.to_lowercase())
}
