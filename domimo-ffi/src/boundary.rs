//! What stands between a C caller and safe Rust: pointer checks, and the net under panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

use domimo_core::{Detail, Error};

use crate::codes::{code_of, status_of};
use crate::status::*;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

pub(crate) enum Failure {
    Core(Error),
    NullPointer,
    InvalidUtf8,
    OutOfRange,
    ShortBuffer,
    InvalidSize,
    Panic,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Failure {
    fn status(&self) -> domimo_status {
        match self {
            Self::Core(error) => status_of(error.code()),
            Self::NullPointer => DOMIMO_NULL_POINTER,
            Self::InvalidUtf8 => DOMIMO_INVALID_UTF8,
            Self::OutOfRange => DOMIMO_OUT_OF_RANGE,
            Self::ShortBuffer => DOMIMO_SHORT_BUFFER,
            Self::InvalidSize => DOMIMO_INVALID_SIZE,
            Self::Panic => DOMIMO_PANIC,
        }
    }

    fn into_error(self) -> Error {
        let code = code_of(self.status()).to_string_lossy();
        match self {
            Self::Core(error) => error,
            _ => Error::custom(&code, Detail::from_key(&format!("c_{code}"), &[])),
        }
    }
}

/// Runs the body of an export that has no `out_error`.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> domimo_status {
    caught(body).map_or_else(|failure| failure.status(), |()| DOMIMO_OK)
}

/// Runs the body of an export, and hands over its error if the caller wants it.
pub(crate) unsafe fn report(
    out_error: *mut *mut impl From<Error>,
    body: impl FnOnce() -> Outcome,
) -> domimo_status {
    caught(body).map_or_else(|failure| unsafe { fail(failure, out_error) }, |()| DOMIMO_OK)
}

fn caught(body: impl FnOnce() -> Outcome) -> Outcome {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(Failure::Panic))
}

#[cold]
unsafe fn fail(failure: Failure, out_error: *mut *mut impl From<Error>) -> domimo_status {
    let status = failure.status();
    if out_error.is_null() {
        return status;
    }
    let hand_over = || unsafe { give(out_error, failure.into_error().into()) };
    caught(hand_over).map_or(DOMIMO_PANIC, |()| status)
}

pub(crate) unsafe fn borrow<'a, T>(handle: *const T) -> Outcome<&'a T> {
    unsafe { handle.as_ref() }.ok_or(Failure::NullPointer)
}

pub(crate) unsafe fn borrow_mut<'a, T>(handle: *mut T) -> Outcome<&'a mut T> {
    unsafe { handle.as_mut() }.ok_or(Failure::NullPointer)
}

pub(crate) unsafe fn list<'a, T>(items: *const T, count: u32) -> Outcome<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if items.is_null() => Err(Failure::NullPointer),
        _ if count as usize > isize::MAX as usize / size_of::<T>() => Err(Failure::OutOfRange),
        _ => Ok(unsafe { slice::from_raw_parts(items, count as usize) }),
    }
}

pub(crate) fn item<T>(items: &[T], index: u32) -> Outcome<&T> {
    items.get(index as usize).ok_or(Failure::OutOfRange)
}

/// A length for C. The core's limits keep every list and borrowed text far below 2³².
pub(crate) fn count(length: usize) -> u32 {
    u32::try_from(length).expect("a length fits in 32 bits")
}

pub(crate) unsafe fn put<T>(out: *mut T, value: T) -> Outcome {
    if out.is_null() {
        return Err(Failure::NullPointer);
    }
    unsafe { out.write(value) };
    Ok(())
}

/// Copies `items` to the caller's buffer, unless there is none, and tells them `length`.
pub(crate) unsafe fn copy_out<T: Copy>(
    items: &[T],
    length: u32,
    buffer: *mut T,
    capacity: u32,
    out_length: *mut u32,
) -> Outcome {
    if out_length.is_null() || (buffer.is_null() && capacity != 0) {
        return Err(Failure::NullPointer);
    }
    if !buffer.is_null() {
        if items.len() > capacity as usize {
            return Err(Failure::ShortBuffer);
        }
        unsafe { buffer.copy_from(items.as_ptr(), items.len()) };
    }
    unsafe { put(out_length, length) }
}

/// Makes `value` a handle that the caller owns.
pub(crate) unsafe fn give<T>(out: *mut *mut T, value: T) -> Outcome {
    if out.is_null() {
        return Err(Failure::NullPointer);
    }
    unsafe { put(out, Box::into_raw(Box::new(value))) }
}

/// Frees what [`give`] gave. Any thread may, hence the bound.
pub(crate) unsafe fn free<T: Send + Sync>(handle: *mut T) {
    if !handle.is_null() {
        _ = catch_unwind(AssertUnwindSafe(|| drop(unsafe { Box::from_raw(handle) })));
    }
}

#[test]
fn a_panic_becomes_a_status_and_an_error() {
    let mut error: *mut Error = std::ptr::null_mut();
    assert_eq!(unsafe { report(&mut error, || panic!("a bug")) }, DOMIMO_PANIC);
    assert_eq!(unsafe { Box::from_raw(error) }.code(), "panic");
}
