//! The small values that name a seat, a card, a placement or a cell.

use alloc::vec::Vec;
use core::fmt;

use serde::Serialize;

use crate::Result;
use crate::json::{Fields, Json};

macro_rules! number {
    ($(#[$meta:meta])* $type:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[serde(transparent)]
        pub struct $type(pub u32);

        impl $type {
            pub(crate) fn read(json: Json<'_>) -> Result<Self> {
                json.integer().map(Self)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

number! {
    /// A player's seat, numbered clockwise from 0.
    Seat
}

number! {
    /// A card's index in its deck. Themes are numbered on after the cards.
    CardId
}

number! {
    /// The number of an accepted `PlaceCard`, counted from 0 through the whole game.
    PlacementId
}

impl Seat {
    /// The seat as an index into a list by seat, such as the scores.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number that people are shown.
    pub(crate) fn counted_from_one(self) -> u64 {
        u64::from(self.0) + 1
    }
}

impl CardId {
    pub(crate) fn are_distinct(mut ids: Vec<Self>) -> bool {
        ids.sort_unstable();
        ids.is_sorted_by(|a, b| a < b)
    }
}

/// Who sends a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actor {
    /// The program that owns the clock. It sees what a spectator sees.
    Host,
    /// A player.
    Seat(Seat),
}

impl Actor {
    /// The actor's seat, or `None` for the host.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Host => None,
            Self::Seat(seat) => Some(seat),
        }
    }
}

impl From<Seat> for Actor {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

impl From<Option<Seat>> for Actor {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Host, Self::Seat)
    }
}

/// A square of the table. The theme is at (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards in the library's drawings.
    pub y: i32,
}

impl Cell {
    pub(crate) const THEME: Self = Self::new(0, 0);

    /// One step right, left, down and up.
    pub(crate) const DIRECTIONS: [Self; 4] =
        [Self::new(1, 0), Self::new(-1, 0), Self::new(0, 1), Self::new(0, -1)];

    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number of steps from the theme: what a card here scores in strategy mode.
    pub const fn distance(self) -> u32 {
        self.x.unsigned_abs().saturating_add(self.y.unsigned_abs())
    }

    pub(crate) const fn step(self, direction: Self) -> Self {
        Self::new(self.x.saturating_add(direction.x), self.y.saturating_add(direction.y))
    }

    pub(crate) fn read(fields: &mut Fields<'_>) -> Result<Self> {
        Ok(Self::new(fields.required("x", Json::integer)?, fields.required("y", Json::integer)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
