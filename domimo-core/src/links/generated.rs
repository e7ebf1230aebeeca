// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Enums and plain records.

use crate::names::named_enum;

named_enum! {
    /// How readily a word brings a card to mind.
    pub enum Strength {
        /// Most people see the link at once.
        Strong = "strong",
        /// A player accepts it after a second's thought.
        Loose = "loose",
    }
}

named_enum! {
    /// What the links make of an announcement.
    pub enum Verdict {
        /// The word goes with every card.
        Accept = "accept",
        /// The word and the cards are known, and it misses one at least.
        Reject = "reject",
        /// The links have never heard of the word, or of a card.
        Unknown = "unknown",
    }
}
