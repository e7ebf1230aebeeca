//! A spreadsheet of a game's own links.

use alloc::string::String;
use alloc::vec::Vec;

use super::graph::Row;
use super::{Strength, checked};
use crate::deck::import::cells;
use crate::error::{Excerpt, detail};
use crate::{Language, Result};

/// What a header may call each column.
const WORD: &[&str] = &["word", "words", "clue", "clues", "mot", "mots", "indice", "indices"];
const CARD: &[&str] = &["card", "cards", "carte", "cartes"];
const STRENGTH: &[&str] = &["strength", "force"];

const STRONG: &[&str] = &["strong", "fort", "forte", ""];
const LOOSE: &[&str] = &["loose", "weak", "faible", "lâche"];

/// A row's line in the file, and its cells.
type NumberedRow = (u32, Vec<String>);

/// Where the word, the card and the strength are.
type Columns = (usize, usize, Option<usize>);

pub(super) fn read_rows(data: &[u8], language: &Language) -> Result<Vec<Row>> {
    let lines = cells::read(data, language).map_err(|error| error.into_detail().invalid_input())?;
    let is_title =
        |(_, cells): &&NumberedRow| cells.iter().filter(|cell| !cell.is_empty()).count() < 2;
    let titles = lines.iter().take_while(is_title).count();
    let header = lines.get(titles).and_then(|(_, cells)| Some((cells, read_header(cells)?)));
    let (word, card, strength) = header.map_or_else(|| usual_columns(&lines), |(_, at)| Ok(at))?;
    let strength = strength.or_else(|| unnamed_strengths(&lines, [word, card]));
    let read = |cells: &[String]| {
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        if cell(word).is_empty() || cell(card).is_empty() {
            return Err(detail!(link_needs_word_and_card).invalid_input());
        }
        Ok((checked(cell(word))?, checked(cell(card))?, read_strength(strength.map_or("", cell))?))
    };
    let rows = (lines.iter().skip(header.map_or(0, |_| titles)))
        .filter(|(_, cells)| header.is_none_or(|(names, _)| cells != names));
    rows.map(|(line, cells)| read(cells).map_err(|error| error.at_line(*line))).collect()
}

/// With no header, the first three that are in use, unless the second holds the strengths.
fn usual_columns(lines: &[NumberedRow]) -> Result<Columns> {
    let start = |(_, cells): &NumberedRow| cells.iter().position(|cell| !cell.is_empty());
    let word = lines.iter().filter_map(start).min();
    let word = word.ok_or_else(|| detail!(no_links).invalid_input())?;
    let cards = lines.iter().filter_map(|(_, cells)| cells.get(word + 1));
    let names = [STRENGTH, STRONG, LOOSE];
    let kinds = names.map(|names| cards.clone().filter(|cell| is_one_of(cell, names)).count());
    if kinds.iter().sum::<usize>() == lines.len() && !kinds.contains(&lines.len()) {
        return Err(detail!(link_needs_word_and_card).at_line(lines[0].0).invalid_input());
    }
    Ok((word, word + 1, Some(word + 2)))
}

/// The first other column with a loose link in it, whatever the header calls it.
fn unnamed_strengths(lines: &[NumberedRow], taken: [usize; 2]) -> Option<usize> {
    let mut cells = lines.iter().flat_map(|(_, cells)| cells.iter().enumerate());
    Some(cells.find(|(column, cell)| !taken.contains(column) && is_one_of(cell, LOOSE))?.0)
}

/// The columns, if this row names them.
fn read_header(cells: &[String]) -> Option<Columns> {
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
