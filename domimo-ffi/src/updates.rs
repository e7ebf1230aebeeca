//! What a room sends its clients.

use std::ffi::c_char;
use std::ptr;

use domimo_core::{RoomStatus, Updates};

use crate::boundary::{Outcome, borrow, free, give, guard, put, report};
use crate::error::domimo_error;
use crate::event::domimo_events;
use crate::generated::records::domimo_room_status;
use crate::status::domimo_status;
use crate::store::Stored;
use crate::text::{copy_text, read_text};
use crate::view::domimo_view;

/// What brings a client up to date: either a fresh view or events, and the room's status. They
/// never change, and outlive their room.
pub struct domimo_updates {
    pub(crate) updates: Updates,
}

pub(crate) unsafe fn give_status(
    out: *mut *mut domimo_room_status,
    status: &RoomStatus,
) -> Outcome {
    unsafe { give(out.cast(), Stored::new(|store| domimo_room_status::new(status, store))) }
}

/// The cursor to ask with next time.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_cursor(
    updates: *const domimo_updates,
    out_cursor: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_cursor, borrow(updates)?.updates.cursor) })
}

/// The view that replaces the client's, or NULL if the events bring it up to date.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_view(
    updates: *const domimo_updates,
    out_view: *mut *mut domimo_view,
) -> domimo_status {
    guard(|| unsafe {
        match &borrow(updates)?.updates.view {
            Some(view) => give(out_view, domimo_view::new(view.clone())),
            None => put(out_view, ptr::null_mut()),
        }
    })
}

/// The events that the client has not seen; none if there is a fresh view.
/// Memory: free them with domimo_events_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_events(
    updates: *const domimo_updates,
    out_events: *mut *mut domimo_events,
) -> domimo_status {
    guard(|| unsafe {
        give(out_events, domimo_events::new(borrow(updates)?.updates.events.iter().cloned()))
    })
}

/// The room's status.
/// Memory: free it with domimo_room_status_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_status(
    updates: *const domimo_updates,
    out_status: *mut *mut domimo_room_status,
) -> domimo_status {
    guard(|| unsafe { give_status(out_status, &borrow(updates)?.updates.status) })
}

/// A client's view after these updates. `view` is the one that it had, or NULL at first.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_follow(
    updates: *const domimo_updates,
    view: *const domimo_view,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let before = view.as_ref().map(|held| &held.view);
            give(out_view, domimo_view::new(borrow(updates)?.updates.follow(before)?))
        })
    }
}

/// Writes updates as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_to_json(
    updates: *const domimo_updates,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        copy_text(&borrow(updates)?.updates.to_json(), buffer, capacity, out_length)
    })
}

/// Reads updates that a server sent, even from a later release.
/// Memory: free them with domimo_updates_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_from_json(
    json: *const c_char,
    json_length: u32,
    out_updates: *mut *mut domimo_updates,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let updates = Updates::from_json(read_text(json, json_length)?)?;
            give(out_updates, domimo_updates { updates })
        })
    }
}

/// Frees updates.
/// Memory: what they gave goes on. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_updates_free(updates: *mut domimo_updates) {
    unsafe { free(updates) }
}

/// Reads the `json` of a status.
/// Memory: free it with domimo_room_status_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_status_from_json(
    json: *const c_char,
    json_length: u32,
    out_status: *mut *mut domimo_room_status,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give_status(out_status, &RoomStatus::from_json(read_text(json, json_length)?)?)
        })
    }
}

/// Frees a status that the library stored in an `out_status`, and no other.
/// Memory: ends all that it points to. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_status_free(status: *mut domimo_room_status) {
    unsafe { free(status.cast::<Stored<domimo_room_status>>()) }
}
