//! Finds the row that names a table's columns, and with it the delimiter.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::fault;
use super::names::{ColumnKind, is_kind};
use super::prose::{is_set_apart, is_title};
use super::rows::{CellText, DELIMITERS, Row, Sheet};
use crate::Result;
use crate::error::Excerpt;

/// More rows than this, right above a header, are cards unless they read like titles.
const MAX_PLAIN_TITLES: usize = 3;

pub(super) struct Header<'s, 'a> {
    pub(super) delimiter: char,
    pub(super) row: &'s Row<'a>,
    /// The headings that name a role, from left to right.
    pub(super) roles: Vec<(ColumnKind, CellText<'a>)>,
    above: &'s [Row<'a>],
    /// The first few rows under it.
    pub(super) below: &'s [Row<'a>],
}

impl<'s, 'a> Header<'s, 'a> {
    /// The first of the rows that name the most roles, if the file has several columns.
    pub(super) fn find(sheet: &'s Sheet<'a>) -> Result<Option<Self>> {
        let candidates = sheet.samples.iter().flat_map(|(delimiter, rows)| {
            (0..rows.len()).map(|index| Self::new(*delimiter, rows, index))
        });
        let best = candidates.filter(Self::is_plausible).min_by_key(|header| {
            (Reverse(header.role_count()), header.row.cells.len() == 1, header.row.line)
        });
        best.map(|header| header.check().map(|()| header)).transpose()
    }

    pub(super) fn column(&self, role: ColumnKind) -> Option<usize> {
        self.roles.iter().find(|(named, _)| *named == role).map(|(_, cell)| cell.column)
    }

    pub(super) fn cell(&self, row: &Row<'a>, role: ColumnKind) -> Option<CellText<'a>> {
        row.cell(self.column(role)?)
    }

    fn new(delimiter: char, rows: &'s [Row<'a>], index: usize) -> Self {
        let (above, row, below) = (&rows[..index], &rows[index], &rows[index + 1..]);
        let roles =
            row.cells.iter().filter_map(|&cell| Some((ColumnKind::of_heading(cell.source)?, cell)));
        Self { delimiter, row, roles: roles.collect(), above, below }
    }

    /// Whether this may as well be the first row of a grid of cards: `chat,carte,lune,table`.
    pub(super) fn may_be_cards(&self) -> bool {
        let is_word = |cell: &CellText<'_>| cell.source.starts_with(char::is_alphabetic);
        let is_full = |row: &Row<'_>| row.cells.len() >= self.row.cells.len();
        2 * self.role_count() <= self.row.cells.len()
            && self.column(ColumnKind::Kind).is_none()
            && self.below.first().is_some_and(|row| is_full(row) && row.cells.iter().all(is_word))
    }

    fn role_count(&self) -> usize {
        self.roles.iter().fold(0_u8, |set, &(role, _)| set | 1 << role as u8).count_ones() as usize
    }

    /// *Carte* and *mot* are also cards, and kinds of card, so one name alone proves little.
    fn is_plausible(&self) -> bool {
        if self.column(ColumnKind::Text).is_none() || self.row.width == 1 {
            return false;
        }
        let is_most = |count: usize| 2 * count > self.below.len();
        let texts = self.below.iter().filter_map(|row| self.cell(row, ColumnKind::Text));
        let kinds = texts.filter(|text| is_kind(text.source)).count();
        if kinds > 0 && kinds == self.below.len() && self.column(ColumnKind::Kind).is_none() {
            return false;
        }
        if self.role_count() > 1 {
            return true;
        }
        let has_columns = |row: &Row<'_>| row.cells.len() > 1;
        let is_no_card = |row: &Row<'_>| is_title(row) || row.cells.len() < self.row.cells.len();
        let is_prose = self.delimiter == ',' && self.row.source.contains(", ");
        let is_table = is_most(self.below.iter().filter(|row| row.width > 1).count());
        (has_columns(self.row) || self.below.iter().any(has_columns))
            && (is_table || self.above.is_empty() && !is_prose)
            && (self.is_set_apart() || self.above.iter().all(is_no_card))
    }

    fn is_set_apart(&self) -> bool {
        self.above.last().is_none_or(|above| is_set_apart(above, self.row, self.below.first()))
    }

    fn check(&self) -> Result<()> {
        for (index, (role, second)) in self.roles.iter().enumerate() {
            if let Some((_, first)) = self.roles[..index].iter().find(|(other, _)| other == role) {
                let (first, second) = (Excerpt(first.source), Excerpt(second.source));
                return Err(fault!(self.row.line, file_twin_columns, first, second));
            }
        }
        let hides_a_name = |cell: &&CellText<'_>| {
            !cell.is_quoted
                && ColumnKind::of_heading(cell.source).is_none()
                && cell.source.split(DELIMITERS).any(|part| ColumnKind::of_heading(part).is_some())
        };
        if let Some(cell) = self.row.cells.iter().find(hides_a_name) {
            return Err(mixed_delimiters(self.row.line, cell.source));
        }
        if let Some(card) = self.card_above() {
            let header = self.row.line;
            return Err(fault!(card.line, file_card_above_header, header));
        }
        Ok(())
    }

    /// A card that sorting the sheet has put above the header.
    fn card_above(&self) -> Option<&'s Row<'a>> {
        let packet = |row| self.cell(row, ColumnKind::Packet).map(|cell| cell.source);
        let is_known_packet = |name| self.below.iter().any(|row| packet(row) == Some(name));
        let mut texts = (self.above.iter())
            .filter(|row| self.cell(row, ColumnKind::Text).is_some() && !is_title(row));
        let are_many = !self.is_set_apart() && texts.clone().count() > MAX_PLAIN_TITLES;
        texts.find(|row| {
            are_many
                || self.cell(row, ColumnKind::Kind).is_some_and(|kind| is_kind(kind.source))
                || packet(row).is_some_and(is_known_packet)
        })
    }

    /// The width of a row with nothing to spare. Some programs end all but the header with one
    /// more delimiter.
    pub(super) fn usual_width(&self) -> usize {
        let is_all_longer =
            self.below.len() > 2 && self.below.iter().all(|row| row.width > self.row.width);
        let narrowest = self.below.iter().map(|row| row.width).min();
        narrowest.filter(|_| is_all_longer).unwrap_or(self.row.width)
    }
}

pub(super) fn mixed_delimiters(line: u32, cell: &str) -> crate::Error {
    fault!(line, file_columns_in_cell, cell = Excerpt(cell))
}
