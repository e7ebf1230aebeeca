// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Enums and plain records.

use crate::Result;
use crate::json::Json;
use crate::names::named_enum;
use alloc::string::String;
use serde::Serialize;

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
        /// The word and the cards are known, and it fits one of them too little.
        Reject = "reject",
        /// The links do not know the word, or know too little of a card.
        Unknown = "unknown",
    }
}

/// How well a word goes with some cards.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Opinion {
    /// Whether the link holds.
    pub verdict: Verdict,
    /// From 0 to 1, against the cards that are known. A link holds from 0.5.
    pub score: f64,
    /// The text of the card that fits least. An unknown word has none.
    pub weakest: Option<String>,
}

impl Opinion {
    /// The record as a JSON object with the same fields.
    pub fn to_json(&self) -> String {
        crate::json::write(self)
    }

    /// Reads what `to_json` wrote, in this release or a later one.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?)
    }

    pub(crate) fn read(json: Json<'_>) -> Result<Self> {
        let fields = &mut json.fields()?;
        Ok(Self {
            verdict: fields.required("verdict", Json::name)?,
            score: fields.required("score", Json::float)?,
            weakest: fields.optional("weakest", Json::string)?,
        })
    }
}
