//! Keeping clients up to date.

use alloc::boxed::Box;

use serde::Serialize;

use super::{Room, Updates};
use crate::error::detail;
use crate::limits::MAX_UPDATE_EVENTS;
use crate::{Result, Seat, View};

/// Counters stay within what every language's `int` holds.
const COUNTER_MASK: u32 = i32::MAX as u32;

/// Numbers the states of a room. An event's `seq` is used again after an undo or a rematch, but a
/// cursor never is.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Feed {
    pub(super) revision: u32,
    /// The oldest cursor that events can bring up to date, and the `seq` of the next event then.
    pub(super) first_cursor: u32,
    pub(super) first_seq: u32,
}

impl Feed {
    pub(super) fn new(next_seq: u32) -> Self {
        Self { revision: 0, first_cursor: 1, first_seq: next_seq }
    }

    pub(super) fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1) & COUNTER_MASK;
    }

    /// Voids every cursor given so far, as the log that had `old_length` events is replaced.
    pub(super) fn cut(&mut self, old_length: u32, new_length: u32) {
        (self.first_cursor, self.first_seq) = (self.cursor(old_length + 1), new_length);
    }

    fn cursor(self, next_seq: u32) -> u32 {
        self.first_cursor.wrapping_add(next_seq - self.first_seq) & COUNTER_MASK
    }

    /// The first event that a client has not seen, if it can catch up from there.
    fn resume(self, cursor: u32, next_seq: u32) -> Option<u32> {
        let missed = self.cursor(next_seq).checked_sub(cursor)?;
        let is_recent = missed <= next_seq - self.first_seq && missed as usize <= MAX_UPDATE_EVENTS;
        is_recent.then(|| next_seq - missed)
    }
}

impl Room {
    /// What to send a seat, or with `None` a spectator. `cursor` is that of its last updates, or 0.
    /// It gets the events since then, or a fresh view if that is too long ago, or was before an
    /// undo or a rematch.
    ///
    /// # Errors
    ///
    /// `unknown_player` if there is no such seat.
    pub fn updates(&self, viewer: impl Into<Option<Seat>>, cursor: u32) -> Result<Updates> {
        let (viewer, next_seq) = (viewer.into(), self.game.table().next_seq);
        let (view, events) = match self.feed.resume(cursor, next_seq) {
            Some(since) => (None, self.game.events(viewer, since)?.collect()),
            None => (Some(self.game.view(viewer)?), Box::default()),
        };
        Ok(Updates {
            cursor: self.feed.cursor(next_seq),
            view,
            events,
            status: self.status(viewer)?,
        })
    }
}

impl Updates {
    /// A client's view after these updates, from the one that it had, if any.
    ///
    /// # Errors
    ///
    /// `invalid_input` if they do not follow that view. The client should then ask with cursor 0.
    pub fn follow(&self, view: Option<&View>) -> Result<View> {
        let start = self.view.as_ref().or(view);
        let start = start.ok_or_else(|| detail!(missing_field, name = "view").invalid_input())?;
        self.events.iter().try_fold(start.clone(), |view, event| view.after(event))
    }
}
