//! Structs that begin with their size, so that a caller and a library of different ages agree.

use std::slice;

use crate::boundary::{Failure, Outcome};

/// A larger `size` was never set, and must not be trusted as far as touching that much memory.
const MAX_SIZE: usize = 4096;

/// # Safety
///
/// The type is `repr(C)`, begins with `size: u32`, and is valid whatever its bytes. Its pointers
/// are only ever read through.
pub(crate) unsafe trait Growable: Copy {
    /// The size in the first release. A struct that gains a field pins it, and puts the field past
    /// it: an older caller's trailing padding may hold anything.
    const FIRST_SIZE: usize = size_of::<Self>();
    const SIZE: u32 = size_of::<Self>() as u32;

    /// What an older caller means by the fields that it does not have.
    fn defaults() -> Self {
        unsafe { std::mem::zeroed() }
    }
}

/// The bytes of the caller's struct that this release knows, and those past them.
unsafe fn extent<T: Growable>(theirs: *const T) -> Outcome<(usize, usize)> {
    if theirs.is_null() {
        return Err(Failure::NullPointer);
    }
    let size = unsafe { theirs.cast::<u32>().read() } as usize;
    if !(T::FIRST_SIZE..=MAX_SIZE).contains(&size) {
        return Err(Failure::InvalidSize);
    }
    Ok((size.min(size_of::<T>()), size.saturating_sub(size_of::<T>())))
}

pub(crate) unsafe fn read<T: Growable>(theirs: *const T) -> Outcome<T> {
    let mut ours = T::defaults();
    unsafe {
        let ((known, later), bytes) = (extent(theirs)?, theirs.cast::<u8>());
        if slice::from_raw_parts(bytes.add(known), later).iter().any(|&byte| byte != 0) {
            return Err(Failure::InvalidSize);
        }
        bytes.copy_to((&raw mut ours).cast(), known);
    }
    Ok(ours)
}

/// Fills in all but `size`, so that the caller can use the struct again.
pub(crate) unsafe fn fill<T: Growable>(theirs: *mut T, ours: &T) -> Outcome {
    let start = size_of::<u32>();
    unsafe {
        let ((known, later), bytes) = (extent(theirs)?, theirs.cast::<u8>());
        bytes.add(start).copy_from((&raw const *ours).cast::<u8>().add(start), known - start);
        bytes.add(known).write_bytes(0, later);
    }
    Ok(())
}
