//! Cuts text into rows and cells.
//!
//! `csv-core` accepts anything, so it would let an unclosed quote swallow the rest of the file, and
//! it does not see a quote that comes after a stray space.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::UnicodeNormalization;

use super::fault;
use super::text::line_after;
use crate::Result;
use crate::error::detail;
use crate::limits::MAX_CARDS;

/// In order of preference: a comma is the likeliest to be mere punctuation.
pub(super) const DELIMITERS: [char; 4] = [';', '\t', '|', ','];

/// How many rows are looked at to find the delimiter and the header.
const SAMPLE_ROWS: usize = 40;

/// Longer text is no card, and so is not worth tidying.
const MAX_TIDY_BYTES: usize = 4096;

/// A file's text, less any `sep=` line.
pub(super) struct Sheet<'a> {
    text: &'a str,
    first_line: u32,
    /// The delimiter that a `sep=` line gave.
    pub(super) declared: Option<char>,
    /// The first rows, as each possible delimiter cuts them.
    pub(super) samples: Vec<(char, Vec<Row<'a>>)>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let start = text.trim_start_matches(is_blank);
        let (first, rest) = start.split_once('\n').unwrap_or((start, ""));
        let declared = declared_delimiter(first);
        let body = if declared.is_some() { rest } else { text };
        let first_line = line_after(&text[..text.len() - body.len()]);
        let mut sheet = Self { text: body, first_line, declared, samples: Vec::new() };
        let sample = |delimiter| {
            (delimiter, sheet.rows(delimiter).map_while(Result::ok).take(SAMPLE_ROWS).collect())
        };
        let is_other = |&other: &char| Some(other) != declared && body.contains(other);
        let others = DELIMITERS.into_iter().filter(is_other);
        sheet.samples = declared.into_iter().chain(others).map(sample).collect();
        sheet
    }

    /// The rows that hold something.
    pub(super) fn rows(&self, delimiter: char) -> Rows<'a> {
        Rows { rest: self.text, line: self.first_line, delimiter }
    }
}

fn declared_delimiter(line: &str) -> Option<char> {
    let (name, value) = line.trim_start_matches('"').split_once('=')?;
    let mut marks = value.trim_matches([' ', '"']).chars();
    let delimiter =
        if value.starts_with("\\t") { marks.nth(1).map(|_| '\t') } else { marks.next() };
    let is_declaration = name.trim().eq_ignore_ascii_case("sep")
        && marks.all(|mark| is_padding(mark) || mark == '"');
    delimiter.filter(|delimiter| is_declaration && !delimiter.is_alphanumeric())
}

pub(super) struct Row<'a> {
    /// The line on which it begins.
    pub(super) line: u32,
    pub(super) source: &'a str,
    /// Only those that hold something: one at least.
    pub(super) cells: Vec<CellText<'a>>,
    /// The number of cells, empty ones included.
    pub(super) width: usize,
}

impl<'a> Row<'a> {
    pub(super) fn cell(&self, column: usize) -> Option<CellText<'a>> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(self.cells[index])
    }

    pub(super) fn first_text(&self) -> &'a str {
        self.cells[0].source
    }

    pub(super) fn is_comment(&self) -> bool {
        !self.cells[0].is_quoted && self.first_text().starts_with("# ")
    }
}

#[derive(Clone, Copy)]
pub(super) struct CellText<'a> {
    pub(super) column: usize,
    /// Trimmed and without its own quotes, but with those inside still doubled.
    pub(super) source: &'a str,
    pub(super) is_quoted: bool,
}

impl CellText<'_> {
    pub(super) fn verbatim(self) -> String {
        if self.is_quoted { self.source.replace("\"\"", "\"") } else { self.source.into() }
    }

    pub(super) fn text(self) -> String {
        tidy(&self.verbatim())
    }
}

/// The text as it looks: composed, trimmed, with single plain spaces and nothing invisible.
pub(super) fn tidy(text: &str) -> String {
    let text = text.trim_matches(is_blank);
    if text.len() > MAX_TIDY_BYTES {
        return text.into();
    }
    let mut tidy = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)).nfc() {
        if !c.is_whitespace() || c.is_control() {
            tidy.push(c);
        } else if !tidy.ends_with(' ') {
            tidy.push(' ');
        }
    }
    tidy
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || matches!(c, '\u{200E}' | '\u{200F}')
}

pub(super) fn is_padding(c: char) -> bool {
    is_blank(c) || DELIMITERS.contains(&c)
}

/// The joiners are not among these: Persian and emoji need them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}' | '\u{202A}'..='\u{202C}' | '\u{2060}' | '\u{FEFF}')
}

pub(super) struct Rows<'a> {
    rest: &'a str,
    line: u32,
    delimiter: char,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let after_empty_lines = self.rest.trim_start_matches('\n');
            self.line += (self.rest.len() - after_empty_lines.len()) as u32;
            self.rest = after_empty_lines;
            match self.read_row() {
                Ok(row) if row.cells.is_empty() => {}
                row => return Some(row.inspect_err(|_| self.rest = "")),
            }
        }
        None
    }
}

impl<'a> Rows<'a> {
    fn read_row(&mut self) -> Result<Row<'a>> {
        let mut row = Row { line: self.line, source: self.rest, cells: Vec::new(), width: 0 };
        loop {
            let (source, is_quoted) = self.read_cell()?;
            let source = source.trim_matches(is_blank);
            if !source.is_empty() {
                row.cells.push(CellText { column: row.width, source, is_quoted });
            }
            row.width += 1;
            if row.cells.len() > MAX_CARDS {
                let detail = detail!(file_too_many_cells, most = MAX_CARDS);
                return Err(detail.at_line(row.line).limit_exceeded(MAX_CARDS));
            }
            let Some(rest) = self.rest.strip_prefix(self.delimiter) else { break };
            self.rest = rest;
        }
        row.source = &row.source[..row.source.len() - self.rest.len()];
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        Ok(row)
    }

    /// Reads up to the next delimiter or line end that is not between quotes.
    fn read_cell(&mut self) -> Result<(&'a str, bool)> {
        let ends = [self.delimiter, '\n'];
        let up_to_end = |text: &'a str| text.split_at(text.find(ends).unwrap_or(text.len()));
        let start = self.rest.trim_start_matches(|c| is_blank(c) && !ends.contains(&c));
        let Some(opened) = start.strip_prefix('"') else {
            let source;
            (source, self.rest) = up_to_end(start);
            return Ok((source, false));
        };
        if let Some((inside, after)) = split_at_closing_quote(opened) {
            let (trailing, rest) = up_to_end(after);
            self.rest = rest;
            if trailing.chars().all(is_blank) {
                self.line += line_after(inside) - 1;
                return Ok((inside, true));
            }
            // The quotes of `"Titanic" le film` are part of the text.
            if !inside.contains(ends) && !trailing.contains('"') && trailing.starts_with(is_blank) {
                return Ok((&start[..start.len() - rest.len()], false));
            }
        }
        Err(fault!(self.line, file_open_quote))
    }
}

fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => return Some((&text[..text.len() - rest.len() - 1], rest)),
        }
    }
}
