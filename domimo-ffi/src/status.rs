//! What every call returns.

use std::ffi::{CStr, c_char};

use crate::generated::errors::CODES;

/// DOMIMO_OK, a misuse of the ABI (below 100), a bad input (from 100) or a refused command
/// (from 200).
pub type domimo_status = u32;

/// Success.
pub const DOMIMO_OK: domimo_status = 0;
/// A required pointer is NULL.
pub const DOMIMO_NULL_POINTER: domimo_status = 1;
/// A text is not UTF-8.
pub const DOMIMO_INVALID_UTF8: domimo_status = 2;
/// An index is past the end of its list.
pub const DOMIMO_OUT_OF_RANGE: domimo_status = 3;
/// A buffer is too small.
pub const DOMIMO_SHORT_BUFFER: domimo_status = 4;
/// A struct's `size` is wrong, or it sets a field that this release does not have.
pub const DOMIMO_INVALID_SIZE: domimo_status = 5;
/// A bug in the library, caught at the boundary. Free the handles that the call was given.
pub const DOMIMO_PANIC: domimo_status = 6;
/// An error read from JSON has a code that this release does not know.
pub const DOMIMO_UNKNOWN_ERROR: domimo_status = 7;

const ABI_CODES: &[(domimo_status, &CStr)] = &[
    (DOMIMO_OK, c"ok"),
    (DOMIMO_NULL_POINTER, c"null_pointer"),
    (DOMIMO_INVALID_UTF8, c"invalid_utf8"),
    (DOMIMO_OUT_OF_RANGE, c"out_of_range"),
    (DOMIMO_SHORT_BUFFER, c"short_buffer"),
    (DOMIMO_INVALID_SIZE, c"invalid_size"),
    (DOMIMO_PANIC, c"panic"),
    (DOMIMO_UNKNOWN_ERROR, c"unknown_error"),
];

pub(crate) fn code_of(status: domimo_status) -> &'static CStr {
    ABI_CODES
        .iter()
        .chain(CODES)
        .find(|known| known.0 == status)
        .map_or(c"unknown_error", |known| known.1)
}

/// Never `DOMIMO_OK`, whatever code a forged error claims.
pub(crate) fn status_of(code: &str) -> domimo_status {
    let mut failures = ABI_CODES.iter().chain(CODES).filter(|known| known.0 != DOMIMO_OK);
    let known = failures.find(|known| known.1.to_bytes() == code.as_bytes());
    known.map_or(DOMIMO_UNKNOWN_ERROR, |known| known.0)
}

/// A status's code, such as "same_family"; "unknown_error" if it is not a status.
/// Memory: the string is static. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn domimo_status_code(status: domimo_status) -> *const c_char {
    code_of(status).as_ptr()
}
