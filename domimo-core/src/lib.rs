#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "bots")]
mod bots;
mod catalogue;
mod deck;
mod error;
mod game;
mod ids;
mod json;
pub mod limits;
#[cfg(feature = "bots")]
mod links;
mod messages;
mod modes;
mod names;
mod protocol;
mod report;
#[cfg(feature = "bots")]
mod room;
mod shared;
#[cfg(feature = "bots")]
mod simulation;
mod table;
mod view;
mod words;

#[cfg(feature = "bots")]
pub use bots::{Bot, Hint, Level};
#[cfg(feature = "import")]
pub use deck::ParseOptions;
pub use deck::{Card, CardDraft, Deck, DeckNote};
pub use error::{Detail, Error, Result};
pub use game::{Events, Game};
pub use ids::{Actor, CardId, Cell, PlacementId, Seat};
#[cfg(feature = "bots")]
pub use links::{Links, Opinion, Strength, Verdict};
pub use messages::Messages;
pub use protocol::{Command, Event, EventKind, Placement, Rules, Setup};
pub use report::DeckReport;
#[cfg(feature = "bots")]
pub use room::{Countdown, Doubt, Occupant, Pace, Room, RoomStatus, SeatStatus, Updates};
#[cfg(feature = "bots")]
pub use simulation::{
    CardTally, Entrant, Guests, LineTally, PacketTally, PlayerTally, RoundTally, Simulation, Tally,
};
pub use table::Ballot;
pub use view::{OpenCell, View};
pub use words::{Language, same_family, same_word};

// begin generated enums
pub use names::generated::{
    FamilyScope, Guard, Majority, Mode, Phase, Restriction, Rotation, WordFlaw, WordMemory,
};
// end generated
