//! Statuses and the error codes that they stand for.

use std::ffi::{CStr, c_char};

use crate::generated::statuses::CODES;
use crate::status::*;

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
