//! What goes into a game and what comes out of it.

mod command;
mod event;
mod event_kind;
mod placement;
mod rules;
mod settings;
mod setup;

pub use command::Command;
pub(crate) use event::Clock;
pub use event::Event;
pub use event_kind::EventKind;
pub use placement::Placement;
pub(crate) use placement::{LaidCard, read_word};
pub use rules::Rules;
pub(crate) use settings::Settings;
pub use setup::Setup;
