//! Lists of events.

use std::ffi::c_char;

use domimo_core::Event;

use crate::boundary::{borrow, count, free, give, guard, item, put, report};
use crate::error::domimo_error;
use crate::generated::events::domimo_event;
use crate::sized::fill;
use crate::status::domimo_status;
use crate::store::Lazy;
use crate::text::{copy_text, read_text};

/// Events in order, as one viewer may see them. The list never changes and outlives its game.
pub struct domimo_events {
    pub(crate) events: Vec<Event>,
    flat: Lazy<Vec<domimo_event>>,
}

impl domimo_events {
    pub(crate) fn new(events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: Vec::from_iter(events), flat: Lazy::new() }
    }
}

/// The number of events in the list.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_events_count(
    events: *const domimo_events,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_count, count(borrow(events)?.events.len())) })
}

/// Reads the event at an index.
/// Memory: borrowed from `events`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_events_get(
    events: *const domimo_events,
    index: u32,
    out_event: *mut domimo_event,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_events { events, flat } = borrow(events)?;
        let flat =
            flat.get(|store| events.iter().map(|event| domimo_event::new(event, store)).collect());
        fill(out_event, item(flat, index)?)
    })
}

/// Reads one event that a server sent, even one from a later release, into a list of one.
/// Memory: free it with domimo_events_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_events_from_json(
    json: *const c_char,
    json_length: u32,
    out_events: *mut *mut domimo_events,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_events, domimo_events::new([Event::from_json(read_text(json, json_length)?)?]))
        })
    }
}

/// Writes the event at an index as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_events_to_json(
    events: *const domimo_events,
    index: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        copy_text(&item(&borrow(events)?.events, index)?.to_json(), buffer, capacity, out_length)
    })
}

/// Frees a list of events.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_events_free(events: *mut domimo_events) {
    unsafe { free(events) }
}
