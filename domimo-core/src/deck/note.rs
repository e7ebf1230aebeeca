use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::catalogue::Catalogue;
use crate::error::detail;
use crate::json::Json;
use crate::limits::MAX_CARDS;
use crate::{Card, CardId, Deck, Detail, Language, Result};

/// One thing that a deck's designer may want to fix. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckNote {
    code: Cow<'static, str>,
    cards: Vec<Card>,
    detail: Detail,
}

impl DeckNote {
    pub(crate) fn new(code: &'static str, cards: Vec<Card>, detail: Detail) -> Self {
        Self { code: code.into(), cards, detail }
    }

    pub(crate) fn read(json: Json<'_>, deck: &Deck) -> Result<Self> {
        let card = |id| {
            let number = CardId::read(id)?;
            deck.card(number).cloned().ok_or_else(|| detail!(out_of_range, number).invalid_input())
        };
        let mut fields = json.fields()?;
        let code = fields.required("code", Json::printable)?;
        let cards = fields.required("cards", |ids| ids.list(MAX_CARDS, card))?;
        Ok(Self { cards, detail: Detail::read(&mut fields, &code)?, code: code.into() })
    }

    /// The stable code. Later releases may add others.
    ///
    /// - About the cards: `repeated_card`, `same_family` and `too_few_cards`.
    /// - About how a file was read: `header_assumed`, `possible_header`, `lines_ignored`,
    ///   `columns_ignored`, `theme_packet_ignored` and `encoding_guessed`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The cards or themes concerned, by id; none for a note about the file.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The line of the deck's file, from 1, for a note about the file.
    pub fn line(&self) -> Option<u32> {
        self.detail.line()
    }

    /// A sentence for the designer, in `language` if the library speaks it and otherwise in English.
    pub fn message(&self, language: &Language) -> String {
        self.worded(&Catalogue::of(language))
    }

    pub(crate) fn worded(&self, catalogue: &Catalogue) -> String {
        self.detail.worded(catalogue)
    }
}

impl fmt::Display for DeckNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.detail.fmt(f)
    }
}

impl Serialize for DeckNote {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("code", self.code())?;
        object.serialize_entry("cards", &Vec::from_iter(self.cards.iter().map(Card::id)))?;
        self.line().map_or(Ok(()), |line| object.serialize_entry("line", &line))?;
        object.serialize_entry("message", &self.to_string())?;
        object.serialize_entry("message_fr", &self.message(&Language::FRENCH))?;
        object.end()
    }
}
