//! Commands, going in and coming out.

use std::ffi::c_char;

use domimo_core::Command;

use crate::boundary::{Outcome, free, give, guard, report};
use crate::error::domimo_error;
use crate::generated::commands::domimo_command;
use crate::sized::read;
use crate::status::domimo_status;
use crate::store::Stored;
use crate::text::{copy_text, read_text};

pub(crate) unsafe fn read_command(given: *const domimo_command) -> Outcome<Command> {
    unsafe { read(given)?.to_command() }
}

pub(crate) unsafe fn give_command(out: *mut *mut domimo_command, command: &Command) -> Outcome {
    unsafe { give(out.cast(), Stored::new(|store| domimo_command::new(command, store))) }
}

/// Reads an object such as {"type": "challenge", "placement": 3}.
/// Memory: free it with domimo_command_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_command_from_json(
    json: *const c_char,
    json_length: u32,
    out_command: *mut *mut domimo_command,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give_command(out_command, &Command::from_json(read_text(json, json_length)?)?)
        })
    }
}

/// Writes a command as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_command_to_json(
    command: *const domimo_command,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&read_command(command)?.to_json(), buffer, capacity, out_length) })
}

/// Frees a command that the library stored in an `out_command`, and no other.
/// Memory: ends the word and the ids that it came with. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_command_free(command: *mut domimo_command) {
    unsafe { free(command.cast::<Stored<domimo_command>>()) }
}
