// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Enums and plain records.

use crate::names::named_enum;

named_enum! {
    /// How well a bot plays.
    pub enum Level {
        /// Any card, cell and legal word, on any deck. It objects to nothing.
        Random = "random",
        /// Knows few words, is slow, has no plan and bluffs readily.
        Easy = "easy",
        /// Knows many words, and plays as far out as it can.
        Medium = "medium",
        /// Knows every word, is quick, covers its rivals and gets rid of awkward cards
        /// first.
        Hard = "hard",
        /// Is quicker still, and in strategy mode tries its moves in imagined games.
        Expert = "expert",
    }
}
