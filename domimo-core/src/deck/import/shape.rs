//! Rows of a table that do not line up with its header.

use super::fault;
use super::header::{Header, mixed_delimiters};
use super::names::ColumnKind;
use super::prose::has_only_prose_commas;
use super::rows::{CellText, Row};
use crate::Result;
use crate::error::Excerpt;

/// A line drawn across the table, as under a Markdown header.
pub(super) fn is_rule(row: &Row<'_>) -> bool {
    let is_dashes = |cell: &CellText<'_>| cell.source.trim_matches(':').bytes().all(|b| b == b'-');
    row.cells.len() > 1 && row.cells.iter().all(is_dashes)
}

/// Pasting two sheets together repeats the header, which must then be in the same order.
pub(super) fn repeats_header(header: &Header<'_, '_>, row: &Row<'_>) -> Result<bool> {
    let Header { roles, row: headings, .. } = header;
    if row.cells.len() < roles.len().max(2) {
        return Ok(false);
    }
    if roles.len() == 1 {
        let is_same = |cell: &CellText<'_>| {
            headings.cell(cell.column).is_some_and(|at| at.source.eq_ignore_ascii_case(cell.source))
        };
        return Ok(row.cells.iter().all(is_same));
    }
    let role_at = |column| ColumnKind::of_heading(row.cell(column)?.source);
    if roles.iter().all(|&(role, heading)| role_at(heading.column) == Some(role)) {
        return Ok(true);
    }
    // Under `carte;type`, the row `type;carte` is a card.
    let is_reordered = roles.iter().all(|(_, at)| row.cells.iter().any(|c| c.source == at.source));
    if is_reordered && header.column(ColumnKind::Kind).is_none() {
        return Err(fault!(row.line, file_second_header));
    }
    Ok(false)
}

/// Refuses a row whose cells may not be under their headings.
pub(super) fn check_shape<'a>(header: &Header<'_, 'a>, row: &Row<'a>) -> Result<()> {
    let only = row.first_text();
    let has_columns = || only.contains([';', '\t', '|']) || !has_only_prose_commas(only);
    if row.width == 1 && !row.cells[0].is_quoted && has_columns() {
        return Err(mixed_delimiters(row.line, only));
    }
    if let Some(cell) = stray_cell(header, row) {
        let (text, delimiter) = (Excerpt(cell.source), header.delimiter.escape_default());
        return Err(fault!(row.line, file_extra_cell, text, delimiter));
    }
    // Two stray quotes would otherwise make one label of all the rows between them.
    let mut labels =
        [ColumnKind::Packet, ColumnKind::Key].into_iter().filter_map(|role| header.cell(row, role));
    if let Some(label) = labels.find(|label| label.source.contains('\n')) {
        return Err(fault!(row.line, file_multiline_label, label = Excerpt(label.source)));
    }
    Ok(())
}

/// A cell past the header's end, a kind with no heading, or the rest of a cell that an unquoted
/// delimiter has cut.
fn stray_cell<'a>(header: &Header<'_, 'a>, row: &Row<'a>) -> Option<CellText<'a>> {
    let is_unnamed = |cell: &CellText<'_>| header.row.cell(cell.column).is_none();
    let is_long = header.delimiter != '\t' && row.width > header.usual_width();
    let after = |role| row.cell(header.cell(row, role).filter(|cell| !cell.is_quoted)?.column + 1);
    let has_prose_comma = || {
        header.delimiter == ',' && row.source.contains(", ") && !header.row.source.contains(", ")
    };
    let is_stray = |cell: &CellText<'_>| {
        cell.column >= header.row.width
            || is_unnamed(cell) && ColumnKind::named(cell.source) == Some(ColumnKind::Theme)
    };
    (after(ColumnKind::Family).filter(|next| is_long || is_unnamed(next)))
        .or_else(|| after(ColumnKind::Text).filter(|_| is_long && has_prose_comma()))
        .or_else(|| row.cells.iter().copied().find(is_stray))
}
