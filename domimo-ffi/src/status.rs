//! What every call returns.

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
