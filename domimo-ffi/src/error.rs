//! The detail of a failure.

use std::ffi::c_char;

use domimo_core::{Error, Language};

use crate::boundary::{borrow, free, give, guard, report};
use crate::codes::status_of;
use crate::constants::DOMIMO_NONE;
use crate::generated::errors::domimo_error_info;
use crate::sized::fill;
use crate::status::domimo_status;
use crate::store::{Lazy, Store};
use crate::text::{copy_text, read_text};

/// Why a call failed.
pub struct domimo_error {
    pub(crate) error: Error,
    info: Lazy<domimo_error_info>,
}

impl From<Error> for domimo_error {
    fn from(error: Error) -> Self {
        Self { error, info: Lazy::new() }
    }
}

fn describe(error: &Error, store: &mut Store) -> domimo_error_info {
    let mut info = domimo_error_info {
        status: status_of(error.code()),
        code: store.text(error.code()),
        message: store.text(&error.message(&Language::ENGLISH)),
        message_fr: store.text(&error.message(&Language::FRENCH)),
        ..domimo_error_info::with_data(error, store)
    };
    if let Error::SameFamily { card, .. } = error {
        info.card_id = card.id().0;
    }
    if let Some(detail) = error.detail() {
        info.field = store.text(detail.field().unwrap_or_default());
        info.line = detail.line().unwrap_or(DOMIMO_NONE);
    }
    info
}

/// Reads an error's code, messages and data.
/// Memory: borrowed from `error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_error_read(
    error: *const domimo_error,
    out_info: *mut domimo_error_info,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_error { error, info } = borrow(error)?;
        fill(out_info, info.get(|store| describe(error, store)))
    })
}

/// Reads an error that a server sent, even one from a later release, into `out_parsed`.
/// Memory: free it with domimo_error_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_error_from_json(
    json: *const c_char,
    json_length: u32,
    out_parsed: *mut *mut domimo_error,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_parsed, Error::from_json(read_text(json, json_length)?)?.into())
        })
    }
}

/// Writes an error as JSON: its code, its data and both messages.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_error_to_json(
    error: *const domimo_error,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(error)?.error.to_json(), buffer, capacity, out_length) })
}

/// Frees an error.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_error_free(error: *mut domimo_error) {
    unsafe { free(error) }
}
