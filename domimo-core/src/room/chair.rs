//! Who has a seat, and what the room remembers of them.

use alloc::string::String;

use serde::Serialize;

use crate::error::{Excerpt, detail};
use crate::words::is_control;
use crate::{Bot, Result};

const MAX_NAME_LENGTH: usize = 64;

/// A person or a bot, to be given a seat. A name converts to a person, and a bot to an unnamed bot.
#[derive(Clone, Debug)]
pub struct Occupant {
    name: String,
    bot: Option<Bot>,
}

impl Occupant {
    /// A person, whose commands come through [`Room::send`](crate::Room::send).
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), bot: None }
    }

    /// A bot with a name.
    pub fn bot(name: impl Into<String>, bot: Bot) -> Self {
        Self { name: name.into(), bot: Some(bot) }
    }
}

impl From<&str> for Occupant {
    fn from(name: &str) -> Self {
        Self::person(name)
    }
}

impl From<Bot> for Occupant {
    fn from(bot: Bot) -> Self {
        Self::bot("", bot)
    }
}

#[derive(Clone)]
pub(super) struct Chair {
    pub(super) name: String,
    /// The seat's own bot, never a stand-in.
    pub(super) bot: Option<Bot>,
    pub(super) left_at: Option<f64>,
    pub(super) has_stand_in: bool,
    /// In the games before this one.
    pub(super) record: Record,
    pub(super) duties: Duties,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Record {
    pub(super) total: i32,
    pub(super) wins: u32,
}

/// Where a seat stands in this speed round, or in this strategy turn or ballot.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Duties {
    /// When its bot will have thought of a move.
    pub(super) moves_at: Option<f64>,
    /// When its bot will have judged a link.
    pub(super) judges_at: Option<f64>,
    /// The end of its wait after a returned card.
    pub(super) waits_until: Option<f64>,
    /// It has waived every placement below this number.
    pub(super) first_unjudged: u32,
    /// It has no move on the table as it stands.
    pub(super) has_passed: bool,
    pub(super) returned_cards: u32,
}

impl Chair {
    pub(super) fn new(Occupant { name, bot }: Occupant) -> Self {
        let (record, duties) = Default::default();
        Self { name: name.trim().into(), bot, left_at: None, has_stand_in: false, record, duties }
    }

    pub(super) fn check_name(&self) -> Result<()> {
        let text = Excerpt(&self.name);
        if self.name.chars().count() > MAX_NAME_LENGTH {
            return Err(detail!(text_too_long, text).invalid_setup());
        }
        if self.name.contains(is_control) {
            return Err(detail!(text_with_control, text).invalid_setup());
        }
        Ok(())
    }

    /// Whether that is news.
    pub(super) fn leave(&mut self, now: f64) -> bool {
        let was_here = self.left_at.is_none();
        self.left_at.get_or_insert(now);
        was_here
    }

    /// Whether that is news.
    pub(super) fn rejoin(&mut self) -> bool {
        if self.has_stand_in {
            (self.has_stand_in, self.duties.has_passed) = (false, false);
        }
        self.left_at.take().is_some()
    }
}
