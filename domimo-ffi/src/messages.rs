//! What to show players.

use std::ffi::c_char;

use domimo_core::{Doubt, Messages, Seat};

use crate::boundary::{borrow, free, give, guard, item, report};
use crate::deck_report::domimo_deck_report;
use crate::error::domimo_error;
use crate::event::domimo_events;
use crate::status::domimo_status;
use crate::text::{copy_text, domimo_str, read_language, read_text, read_texts};
use crate::view::domimo_view;

/// Sentences in one language, with the players' names. Show what it writes as plain text.
pub struct domimo_messages {
    pub(crate) messages: Messages,
}

/// The library's sentences in a language, or in English if it has none, with a name for each seat.
/// A `catalogue` that is not empty replaces some, in the form that domimo_messages_catalogue writes.
/// Memory: free them with domimo_messages_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_new(
    language: *const c_char,
    language_length: u32,
    names: *const domimo_str,
    name_count: u32,
    catalogue: *const c_char,
    catalogue_length: u32,
    out_messages: *mut *mut domimo_messages,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let messages = Messages::new(&read_language(language, language_length)?)
                .with_names(read_texts(names, name_count)?)
                .with_catalogue(read_text(catalogue, catalogue_length)?)?;
            give(out_messages, domimo_messages { messages })
        })
    }
}

/// Writes every sentence, as `key = sentence` lines: the file to translate.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_catalogue(
    messages: *const domimo_messages,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.catalogue();
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Writes a seat's name, or else "Player 1" for seat 0.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_player(
    messages: *const domimo_messages,
    seat: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.player(Seat(seat));
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Writes why a command or an input was refused.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_error(
    messages: *const domimo_messages,
    error: *const domimo_error,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.error(&borrow(error)?.error);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Writes a sentence for the event at an index. It never names a card that was drawn.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_event(
    messages: *const domimo_messages,
    events: *const domimo_events,
    index: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.event(item(&borrow(events)?.events, index)?);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Writes why a bot objected, from the `json` of a domimo_doubt.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_doubt(
    messages: *const domimo_messages,
    json: *const c_char,
    json_length: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let doubt = Doubt::from_json(read_text(json, json_length)?)?;
        copy_text(&borrow(messages)?.messages.doubt(&doubt), buffer, capacity, out_length)
    })
}

/// Writes a deck's report.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_report(
    messages: *const domimo_messages,
    report: *const domimo_deck_report,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.report(&borrow(report)?.report);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Draws a view as domimo_view_to_text does.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_to_text(
    messages: *const domimo_messages,
    view: *const domimo_view,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.to_text(&borrow(view)?.view);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Draws a view as domimo_view_to_svg does.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_to_svg(
    messages: *const domimo_messages,
    view: *const domimo_view,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(messages)?.messages.to_svg(&borrow(view)?.view);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Frees messages.
/// Memory: none. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_messages_free(messages: *mut domimo_messages) {
    unsafe { free(messages) }
}
