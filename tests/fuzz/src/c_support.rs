//! What the targets for the C ABI share.

use std::ptr::null_mut;

use domimo_abi::error::{domimo_error, domimo_error_read};
use domimo_abi::generated::errors::domimo_error_info;
use domimo_abi::status::*;
use domimo_abi::text::domimo_str;

/// A zeroed C struct with its `size` set.
macro_rules! sized {
    ($type:ty) => {{
        let mut value: $type = std::mem::zeroed();
        value.size = size_of::<$type>() as u32;
        value
    }};
}

pub(crate) use sized;

pub struct Input<'a>(pub &'a [u8]);

impl<'a> Input<'a> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    /// Mostly small, sometimes at an extreme, such as the host or -1.
    pub fn number(&mut self) -> u32 {
        match u32::from(self.byte()) {
            byte @ ..200 => byte % 5,
            byte @ ..240 => byte - 200,
            byte @ ..248 => (1 << 31) + byte - 244,
            byte => u32::MAX - byte % 3,
        }
    }

    pub fn text(&mut self) -> domimo_str {
        let length = usize::from(self.byte() % 24).min(self.0.len());
        as_text(self.0.split_off(..length).unwrap_or_default())
    }
}

pub fn as_text(bytes: &[u8]) -> domimo_str {
    domimo_str { data: bytes.as_ptr().cast(), length: bytes.len() as u32 }
}

/// Owns at most one handle. A call that makes another replaces it.
pub struct Slot<T>(pub *mut T, pub unsafe extern "C" fn(*mut T));

impl<T> Slot<T> {
    pub fn fill(&mut self, make: impl FnOnce(&mut *mut T) -> domimo_status) -> domimo_status {
        let mut made = null_mut();
        let status = make(&mut made);
        if !made.is_null() {
            assert_eq!(status, DOMIMO_OK, "a failed call wrote its output");
            *self = Self(made, self.1);
        }
        status
    }

    pub fn clear(&mut self) -> domimo_status {
        *self = Self(null_mut(), self.1);
        DOMIMO_OK
    }
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        unsafe { self.1(self.0) }
    }
}

/// A call never panics, and its error agrees with its status.
pub fn check_outcome(call: u8, status: domimo_status, failure: &Slot<domimo_error>) {
    assert_ne!(status, DOMIMO_PANIC, "call {call} panicked");
    if !failure.0.is_null() {
        let mut info = unsafe { sized!(domimo_error_info) };
        assert_eq!(unsafe { domimo_error_read(failure.0, &mut info) }, DOMIMO_OK);
        assert_eq!(info.status, status);
    }
}
