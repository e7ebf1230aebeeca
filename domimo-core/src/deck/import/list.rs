//! Reads a file with one card a line, which may be a spreadsheet's only column, or all on one line.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::header::mixed_delimiters;
use super::names::ColumnKind;
use super::prose::{has_only_prose_commas, is_set_apart, is_title, speaks_of_a_deck};
use super::rows::{DELIMITERS, Row, Sheet};
use super::{Builder, Skipped, fault, note};
use crate::error::Excerpt;
use crate::limits::MAX_CARDS;
use crate::{Error, Result};

/// The most lines of title above a list's header.
const MAX_TITLE_ROWS: usize = 4;

pub(super) fn read(sheet: &Sheet<'_>, deck: &mut Builder) -> Result<()> {
    let delimiter = sheet.declared.or_else(|| likeliest_delimiter(sheet));
    let (mut rows, mut skipped) = (Vec::new(), Skipped::default());
    for row in sheet.rows(delimiter.unwrap_or(DELIMITERS[0])) {
        let mut row = row?;
        if row.is_comment() {
            skipped.add(&row);
        } else if rows.len() <= MAX_TITLE_ROWS + 1 + MAX_CARDS {
            row.cells.truncate(2);
            row.cells.shrink_to_fit();
            rows.push(row);
        } else {
            break;
        }
    }
    let header = find_header(&rows)?;
    let cards = &rows[header.map_or(0, |index| index + 1)..];
    check_one_column(cards, delimiter)?;
    if sheet.declared.is_none() {
        check_no_other_delimiter(cards, delimiter, header.is_some())?;
    }
    rows[..header.unwrap_or(0)].iter().for_each(|title| skipped.add(title));
    skipped.report(deck);
    report_header(header.map(|index| &rows[index]), cards, deck);
    let is_bulleted =
        cards.len() > 1 && cards.iter().all(|row| after_bullet(row.first_text()).is_some());
    for row in cards {
        check_not_a_section(row)?;
        let text = row.cells[0].text();
        let text = after_bullet(&text).filter(|_| is_bulleted).unwrap_or(&text);
        deck.add_card(text.into()).map_err(|error| error.at_line(row.line))?;
    }
    Ok(())
}

/// Any titles and header, then the one row that lists the cards, if the file has that shape.
pub(super) fn on_one_line<'a>(sheet: &Sheet<'a>) -> Option<Vec<Row<'a>>> {
    sheet.samples.iter().find_map(|&(delimiter, _)| {
        let rows: Vec<_> =
            sheet.rows(delimiter).take(MAX_TITLE_ROWS + 3).collect::<Result<_>>().ok()?;
        let (cards, above) = rows.split_last().filter(|_| rows.len() <= MAX_TITLE_ROWS + 2)?;
        let names = cards.cells.iter().filter_map(|cell| ColumnKind::of_heading(cell.source));
        let is_heading = |row: &Row<'_>| row.cells.len() == 1 && (is_header(row) || is_title(row));
        let is_list = cards.cells.len() > 2.max(2 * names.count()) && !cards.is_comment();
        (is_list && above.iter().all(is_heading)).then_some(rows)
    })
}

pub(super) fn read_line(rows: &[Row<'_>], deck: &mut Builder) -> Result<()> {
    let (above, cards) = (&rows[..rows.len() - 1], &rows[rows.len() - 1]);
    let mut skipped = Skipped::default();
    above.iter().for_each(|heading| skipped.add(heading));
    skipped.report(deck);
    let added = cards.cells.iter().try_for_each(|cell| deck.add_card(cell.text().into()));
    added.map_err(|error| error.at_line(cards.line))
}

/// The delimiter that cuts the most rows, if any does.
fn likeliest_delimiter(sheet: &Sheet<'_>) -> Option<char> {
    let counts = sheet.samples.iter().map(|(delimiter, rows)| {
        let is_cut = |row: &&Row<'_>| {
            let is_prose = !row.cells[0].is_quoted && has_only_prose_commas(row.source);
            row.width > 1 && !(*delimiter == ',' && is_prose)
        };
        (*delimiter, rows.iter().filter(is_cut).count())
    });
    let best = counts.filter(|&(_, count)| count > 0).min_by_key(|&(_, count)| Reverse(count));
    best.map(|(delimiter, _)| delimiter)
}

fn is_header(row: &Row<'_>) -> bool {
    ColumnKind::named(row.first_text().trim_end_matches(':')) == Some(ColumnKind::Text)
}

/// The index of the header. *Carte* may as well be a card, so below the first line it is a header
/// only if what comes before it is plainly a title.
fn find_header(rows: &[Row<'_>]) -> Result<Option<usize>> {
    let is_alone = |row: &Row<'_>| row.cells.len() == 1 && is_header(row);
    let index = match rows.iter().take(MAX_TITLE_ROWS + 1).position(is_alone) {
        Some(index @ 1..) if index + 1 < rows.len() => index,
        index => return Ok(index.filter(|&index| index == 0)),
    };
    let (titles, header, first_card) = (&rows[..index], &rows[index], &rows[index + 1]);
    let is_capitalised = |row: &Row<'_>| row.first_text().starts_with(char::is_uppercase);
    let is_phrase = |row: &Row<'_>| row.first_text().contains(' ');
    let stands_out =
        |row: &Row<'_>| is_capitalised(row) && (is_phrase(row) || !is_capitalised(first_card));
    if !titles.iter().all(|row| is_title(row) || stands_out(row) || is_phrase(row)) {
        return Ok(None);
    }
    let is_set_apart = is_set_apart(&titles[index - 1], header, Some(first_card));
    if titles.iter().any(is_title) || is_set_apart && stands_out(&titles[0]) {
        return Ok(Some(index));
    }
    if !is_set_apart && !stands_out(&titles[0]) && !speaks_of_a_deck(titles[0].first_text()) {
        return Ok(None);
    }
    Err(fault!(header.line, file_card_or_header, name = Excerpt(header.first_text())))
}

fn check_one_column(cards: &[Row<'_>], delimiter: Option<char>) -> Result<()> {
    let may_be_indented = delimiter == Some('\t');
    let has_columns = |row: &&Row<'_>| {
        row.cells.len() > 1 || row.cells[0].column != cards[0].cells[0].column && !may_be_indented
    };
    if let Some(row) = cards.iter().find(has_columns) {
        return Err(unnamed_columns(row));
    }
    match cards.iter().take(MAX_TITLE_ROWS + 1).find(|row| is_uncut_header(row.first_text())) {
        Some(row) => Err(mixed_delimiters(row.line, row.first_text())),
        None => Ok(()),
    }
}

/// Commas are text if they read like it, and either a header says so or most cards have none. Rows
/// that are full of them are lists of cards.
fn check_no_other_delimiter(
    cards: &[Row<'_>],
    delimiter: Option<char>,
    has_header: bool,
) -> Result<()> {
    // A spreadsheet that pads a row with its own delimiter means any other as text.
    let is_padded = |row: &Row<'_>| row.width > 1 && delimiter != Some('\t');
    let mut bare = cards.iter().filter(|row| !row.cells[0].is_quoted && !is_padded(row));
    let with_commas =
        |least| bare.clone().filter(|row| row.first_text().matches(',').count() >= least).count();
    let allows_commas =
        (has_header || 2 * with_commas(1) <= cards.len()) && 2 * with_commas(3) < cards.len();
    let has_columns = |text: &str| {
        text.contains([';', '\t', '|'])
            || text.contains(',') && !(allows_commas && has_only_prose_commas(text))
    };
    bare.find(|row| has_columns(row.first_text())).map_or(Ok(()), |row| Err(unnamed_columns(row)))
}

/// A header whose columns are lined up with spaces, or quoted all together.
fn is_uncut_header(text: &str) -> bool {
    let parts = text.split(DELIMITERS).flat_map(|part| part.split("  ")).take(MAX_TITLE_ROWS * 8);
    let roles =
        Vec::from_iter(parts.filter_map(|part| ColumnKind::named(part.trim_matches(['"', ' ']))));
    roles.len() > 1 && roles.contains(&ColumnKind::Text)
}

fn unnamed_columns(row: &Row<'_>) -> Error {
    fault!(row.line, file_no_header, text = Excerpt(row.source.trim()))
}

/// What follows a heading such as `Thèmes :` is not meant as cards.
fn check_not_a_section(row: &Row<'_>) -> Result<()> {
    let text = row.first_text();
    let name = text.trim_matches([':', '[', ']']);
    let is_heading = name.len() < text.len() || name.ends_with(['s', 'S']);
    if !is_heading || ColumnKind::named(name) != Some(ColumnKind::Theme) {
        return Ok(());
    }
    Err(fault!(row.line, file_heading, text = Excerpt(text)))
}

fn report_header(header: Option<&Row<'_>>, cards: &[Row<'_>], deck: &mut Builder) {
    if let Some(header) = header {
        let name = Excerpt(header.first_text());
        deck.add_note(note!("header_assumed", header.line, file_header_assumed, name));
    }
    let names_themes =
        |row: &Row<'_>| ColumnKind::named(row.first_text()) == Some(ColumnKind::Theme);
    let doubtful = match header.map(Row::first_text) {
        // `Cartes` could be the title, and `mot` the header.
        Some(name) => (cards.first().filter(|row| is_header(row) && name.ends_with(['s', 'S'])))
            .or_else(|| cards.iter().skip(1).find(|row| row.first_text() == name)),
        None => (cards.first().filter(|row| is_title(row) || names_themes(row)))
            .or_else(|| cards.iter().take(MAX_TITLE_ROWS + 1).find(|row| is_header(row))),
    };
    if let Some(row) = doubtful {
        let text = Excerpt(row.first_text());
        deck.add_note(note!("possible_header", row.line, file_possible_header, text));
    }
}

/// The text of `- chat` or of `12. chat`.
fn after_bullet(text: &str) -> Option<&str> {
    let (bullet, rest) = text.split_once(char::is_whitespace)?;
    let is_number = |digits: &str| digits.parse::<u16>().is_ok();
    let is_bullet = matches!(bullet, "-" | "*" | "•" | "–")
        || bullet.strip_suffix(['.', ')']).is_some_and(is_number);
    is_bullet.then_some(rest)
}
