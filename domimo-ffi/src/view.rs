//! Views, with or without a game behind them.

use std::ffi::c_char;

use domimo_core::{CardId, Cell, View};

use crate::boundary::{borrow, free, give, guard, item, put, report};
use crate::command::read_command;
use crate::error::domimo_error;
use crate::event::domimo_events;
use crate::generated::commands::domimo_command;
use crate::generated::records::domimo_placement;
use crate::sized::fill;
use crate::status::domimo_status;
use crate::store::Lazy;
use crate::text::{copy_text, domimo_str, read_language, read_text};
use crate::view_parts::{domimo_cell, domimo_view_info};

/// What one seat, or a spectator, knows: a snapshot that never changes and outlives its game.
pub struct domimo_view {
    pub(crate) view: View,
    info: Lazy<domimo_view_info>,
    board: Lazy<Vec<domimo_placement>>,
    cells: Lazy<Vec<domimo_cell>>,
    used_words: Lazy<Vec<domimo_str>>,
}

impl domimo_view {
    pub(crate) fn new(view: View) -> Self {
        let (board, cells, used_words) = (Lazy::new(), Lazy::new(), Lazy::new());
        Self { view, info: Lazy::new(), board, cells, used_words }
    }
}

/// Reads all of a view but its board, cells and used words, which it counts.
/// Memory: borrowed from `view`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_read(
    view: *const domimo_view,
    out_info: *mut domimo_view_info,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_view { view, info, .. } = borrow(view)?;
        fill(out_info, info.get(|store| domimo_view_info::new(view, store)))
    })
}

/// Reads the placement at an index below `board_count`. The oldest comes first.
/// Memory: borrowed from `view`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_placement(
    view: *const domimo_view,
    index: u32,
    out_placement: *mut domimo_placement,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_view { view, board, .. } = borrow(view)?;
        let board = board.get(|store| {
            view.board().iter().map(|placement| domimo_placement::new(placement, store)).collect()
        });
        fill(out_placement, item(board, index)?)
    })
}

/// Reads the open cell at an index below `cell_count`.
/// Memory: borrowed from `view`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_cell(
    view: *const domimo_view,
    index: u32,
    out_cell: *mut domimo_cell,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_view { view, cells, .. } = borrow(view)?;
        let cells =
            cells.get(|store| view.cells().map(|cell| domimo_cell::new(cell, store)).collect());
        fill(out_cell, item(cells, index)?)
    })
}

/// Reads the remembered announcement at an index below `used_word_count`. The oldest comes first.
/// Memory: borrowed from `view`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_used_word(
    view: *const domimo_view,
    index: u32,
    out_word: *mut domimo_str,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_view { view, used_words, .. } = borrow(view)?;
        let words =
            used_words.get(|store| view.used_words().map(|word| store.text(word)).collect());
        put(out_word, *item(words, index)?)
    })
}

/// The verdict that the game would give the viewer, or the host for a spectator's view.
/// Memory: only `out_error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_check(
    view: *const domimo_view,
    command: *const domimo_command,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow(view)?.view.check(&read_command(command)?)?)) }
}

/// Judges only the word for a card in hand and a cell, whatever the turn: feedback while typing.
/// Memory: only `out_error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_check_word(
    view: *const domimo_view,
    card: u32,
    x: i32,
    y: i32,
    word: *const c_char,
    word_length: u32,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let word = read_text(word, word_length)?;
            Ok(borrow(view)?.view.check_word(CardId(card), Cell::new(x, y), word)?)
        })
    }
}

/// The view that follows the event at `index`, which must be the next one. After all of a command's
/// events, it equals the game's own. On DOMIMO_INVALID_INPUT, ask the server for a fresh view.
/// Memory: free the new view with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_after(
    view: *const domimo_view,
    events: *const domimo_events,
    index: u32,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let next = borrow(view)?.view.after(item(&borrow(events)?.events, index)?)?;
            give(out_view, domimo_view::new(next))
        })
    }
}

/// Whether two views tell the same viewer the same things, as a flag.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_equals(
    view: *const domimo_view,
    other: *const domimo_view,
    out_equal: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_equal, (borrow(view)?.view == borrow(other)?.view).into()) })
}

/// Reads a view that a server sent.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_from_json(
    json: *const c_char,
    json_length: u32,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_view, domimo_view::new(View::from_json(read_text(json, json_length)?)?))
        })
    }
}

/// Writes a view as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_to_json(
    view: *const domimo_view,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(view)?.view.to_json(), buffer, capacity, out_length) })
}

/// Draws a view as text for a terminal: in French for "fr", otherwise in English.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_to_text(
    view: *const domimo_view,
    language: *const c_char,
    language_length: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(view)?.view.to_text(&read_language(language, language_length)?);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Draws a view as an SVG picture.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_to_svg(
    view: *const domimo_view,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(view)?.view.to_svg(), buffer, capacity, out_length) })
}

/// Frees a view.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_view_free(view: *mut domimo_view) {
    unsafe { free(view) }
}
