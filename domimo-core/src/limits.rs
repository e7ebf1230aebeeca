//! The sizes that the library refuses to go past.

/// The most seats at a table.
pub const MAX_PLAYERS: usize = 8;

/// The most bytes in any one input: a setup, a command, a view, an event, a save or a deck file.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// The most cards in a deck, and separately the most themes.
pub const MAX_CARDS: usize = 10_000;

/// The most bytes of text in a deck, counted as JSON writes them. With it, the save of the
/// longest game on the largest deck stays under [`MAX_INPUT_BYTES`].
pub const MAX_DECK_TEXT_BYTES: usize = 4 << 20;

/// The most placements in a game.
pub const MAX_PLACEMENTS: usize = 10_000;

/// The most that the words of a game's own links times their cards may come to. It takes two bits
/// for each.
pub const MAX_LINK_PAIRS: usize = 1 << 29;

pub(crate) const MAX_HAND_SIZE: usize = 8;
pub(crate) const MAX_CARDS_PER_PLAYER: u32 = 64;
pub(crate) const MAX_BOARD_SIZE: usize = MAX_PLAYERS * MAX_CARDS_PER_PLAYER as usize;

/// A client that is further behind gets a fresh view.
#[cfg(feature = "bots")]
pub(crate) const MAX_UPDATE_EVENTS: usize = 256;
#[cfg(feature = "bots")]
pub(crate) const MAX_DOUBTS: usize = MAX_PLAYERS;
