//! Named numbers, and the core's values that they stand for.

use domimo_core::{Actor, Detail, Error, Seat, limits};

/// No seat, card, placement or number.
pub const DOMIMO_NONE: u32 = 0xFFFF_FFFF;
/// The actor that owns the clock. As a viewer, it sees what a spectator sees.
pub const DOMIMO_HOST: u32 = 0xFFFF_FFFE;
/// The viewer who has no seat. It is not an actor.
pub const DOMIMO_SPECTATOR: u32 = 0xFFFF_FFFD;

/// The most seats at a table.
pub const DOMIMO_MAX_PLAYERS: u32 = 8;
/// The most bytes in any one input.
pub const DOMIMO_MAX_INPUT_BYTES: u32 = 16_777_216;
/// The most cards in a deck, and separately the most themes.
pub const DOMIMO_MAX_CARDS: u32 = 10_000;
/// The most bytes of text in a deck.
pub const DOMIMO_MAX_DECK_TEXT_BYTES: u32 = 4_194_304;
/// The most placements in a game.
pub const DOMIMO_MAX_PLACEMENTS: u32 = 10_000;

const _: () = assert!(
    DOMIMO_MAX_PLAYERS as usize == limits::MAX_PLAYERS
        && DOMIMO_MAX_INPUT_BYTES as usize == limits::MAX_INPUT_BYTES
        && DOMIMO_MAX_CARDS as usize == limits::MAX_CARDS
        && DOMIMO_MAX_DECK_TEXT_BYTES as usize == limits::MAX_DECK_TEXT_BYTES
        && DOMIMO_MAX_PLACEMENTS as usize == limits::MAX_PLACEMENTS
);

pub(crate) fn to_actor(actor: u32) -> Actor {
    if actor == DOMIMO_HOST { Actor::Host } else { Actor::Seat(Seat(actor)) }
}

pub(crate) fn to_viewer(viewer: u32) -> Option<Seat> {
    to_actor(viewer).seat().filter(|_| viewer != DOMIMO_SPECTATOR)
}

pub(crate) fn seat_or_none(seat: Option<Seat>) -> u32 {
    seat.map_or(DOMIMO_NONE, |seat| seat.0)
}

/// An enum of the core whose variants are constants in C. None is 0, so that a field left unset is
/// refused.
pub(crate) trait Constant: Copy + PartialEq + 'static {
    const VALUES: &[(u32, Self)];

    fn to_c(self) -> u32 {
        Self::VALUES.iter().find(|known| known.1 == self).map_or(0, |known| known.0)
    }

    fn from_c(value: u32, field: &str) -> Result<Self, Error> {
        let known = Self::VALUES.iter().find(|known| known.0 == value);
        known.map(|known| known.1).ok_or_else(|| unknown_constant(value, field))
    }
}

pub(crate) fn unknown_constant(value: u32, field: &str) -> Error {
    let detail = Detail::from_key("unknown_constant", &[("value", &value)]);
    Error::InvalidInput(detail.with_field(field))
}
