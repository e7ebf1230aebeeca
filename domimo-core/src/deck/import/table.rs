//! Reads the rows under a header.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::header::Header;
use super::names::ColumnKind::{self, Family, Key, Kind, Packet, Text, Theme};
use super::rows::{CellText, Row, Sheet, is_blank, tidy};
use super::shape::{check_shape, is_rule, repeats_header};
use super::{Builder, Skipped, fault, note};
use crate::error::Excerpt;
use crate::limits::MAX_CARDS;
use crate::{CardDraft, Result};

/// The most ignored columns that the report names.
const COLUMNS_NAMED: usize = 12;

pub(super) fn read<'a>(
    sheet: &Sheet<'a>,
    header: &Header<'_, 'a>,
    deck: &mut Builder,
) -> Result<()> {
    let mut table = Spreadsheet {
        header,
        themes: Vec::new(),
        packet_spellings: BTreeMap::new(),
        skipped: Skipped::default(),
        ignored_columns: BTreeSet::new(),
        first_coloured_theme: None,
    };
    for row in sheet.rows(header.delimiter) {
        table.add(&row?, deck)?;
        if table.themes.len() > MAX_CARDS {
            break;
        }
    }
    table.finish(deck)
}

struct Spreadsheet<'t, 'a> {
    header: &'t Header<'t, 'a>,
    /// Held back, since themes are numbered after the cards.
    themes: Vec<CardCells<'a>>,
    /// By its name in lower case, a packet as it was first written.
    packet_spellings: BTreeMap<String, String>,
    skipped: Skipped<'a>,
    ignored_columns: BTreeSet<usize>,
    first_coloured_theme: Option<u32>,
}

/// The cells of a card or a theme.
struct CardCells<'a> {
    line: u32,
    text: CellText<'a>,
    family: Option<CellText<'a>>,
    key: Option<CellText<'a>>,
}

impl CardCells<'_> {
    fn draft(&self) -> CardDraft {
        let family = self.family.map(CellText::verbatim).unwrap_or_default();
        let words = family.split([',', ';', '|', '\n']).filter(|word| !word.chars().all(is_blank));
        CardDraft {
            text: self.text.text(),
            family: words.take(MAX_CARDS + 1).map(tidy).collect(),
            key: self.key.map(CellText::verbatim),
            packet: None,
        }
    }
}

impl<'a> Spreadsheet<'_, 'a> {
    fn add(&mut self, row: &Row<'a>, deck: &mut Builder) -> Result<()> {
        let (header, line) = (self.header, row.line);
        if line == header.row.line {
            return Ok(());
        }
        if line < header.row.line
            || row.is_comment()
            || is_rule(row)
            || repeats_header(header, row)?
        {
            self.skipped.add(row);
            return Ok(());
        }
        check_shape(header, row)?;
        let [text, kind, packet, family, key, theme] =
            [Text, Kind, Packet, Family, Key, Theme].map(|role| header.cell(row, role));
        let is_theme = kind.map_or(Ok(false), |kind| is_theme(kind, line))?;
        self.add_ignored_columns(row);
        match text.map(|text| CardCells { line, text, family, key }) {
            Some(entry) if is_theme => {
                self.first_coloured_theme = self.first_coloured_theme.or(packet.map(|_| line));
                self.themes.push(entry);
            }
            Some(entry) => {
                let packet = packet.map(|packet| self.packet_name(packet));
                let card = CardDraft { packet, ..entry.draft() };
                deck.add_card(card).map_err(|error| error.at_line(line))?;
            }
            None if packet.or(family).or(key).is_some() || kind.is_some() && theme.is_none() => {
                return Err(fault!(line, file_row_without_text));
            }
            None if theme.is_none() => self.skipped.add(row),
            None => {}
        }
        self.themes.extend(theme.map(|text| CardCells { line, text, family: None, key: None }));
        Ok(())
    }

    /// Keeps one more than are named, to know that there are more.
    fn add_ignored_columns(&mut self, row: &Row<'a>) {
        for cell in &row.cells {
            let is_read =
                self.header.roles.iter().any(|(_, heading)| heading.column == cell.column);
            if !is_read && self.ignored_columns.len() <= COLUMNS_NAMED {
                self.ignored_columns.insert(cell.column);
            }
        }
    }

    fn packet_name(&mut self, cell: CellText<'_>) -> String {
        let name = cell.text();
        self.packet_spellings.entry(name.to_lowercase()).or_insert(name).clone()
    }

    fn finish(self, deck: &mut Builder) -> Result<()> {
        for theme in &self.themes {
            deck.add_theme(theme.draft()).map_err(|error| error.at_line(theme.line))?;
        }
        let columns = self.ignored_column_names();
        self.skipped.report(deck);
        let (line, text) = (self.header.row.line, Excerpt(self.header.row.source));
        if self.header.may_be_cards() {
            deck.add_note(note!("header_assumed", line, file_header_row_assumed, text));
        }
        if !columns.is_empty() {
            deck.add_note(note!("columns_ignored", line, file_columns_ignored, columns));
        }
        if let Some(line) = self.first_coloured_theme {
            deck.add_note(note!("theme_packet_ignored", line, file_theme_packet));
        }
        Ok(())
    }

    /// Their headings, or failing that their numbers.
    fn ignored_column_names(&self) -> String {
        let name = |(index, &column): (usize, &usize)| match self.header.row.cell(column) {
            _ if index == COLUMNS_NAMED => "…".into(),
            Some(heading) => Excerpt(heading.source).to_string(),
            None => format!("#{}", column + 1),
        };
        Vec::from_iter(self.ignored_columns.iter().enumerate().map(name)).join(", ")
    }
}

fn is_theme(kind: CellText<'_>, line: u32) -> Result<bool> {
    match ColumnKind::named(kind.source) {
        Some(Text) => Ok(false),
        Some(Theme) => Ok(true),
        _ => Err(fault!(line, file_unknown_kind, kind = Excerpt(kind.source))),
    }
}
