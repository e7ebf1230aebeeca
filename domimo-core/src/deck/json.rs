use alloc::string::String;
use alloc::vec::Vec;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::builder::check_tag;
use super::{Card, CardDraft, Deck};
use crate::json::{self, Json};
use crate::limits::MAX_CARDS;
use crate::{Language, Result};

impl Deck {
    /// Reads `{"language", "cards", "themes"}`, in which a card is its text or an object.
    ///
    /// # Errors
    ///
    /// `invalid_input` for anything else, then those of [`Deck::new`].
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(Json::parse(text)?, Language::default())
    }

    /// The deck as [`Deck::from_json`] reads it.
    pub fn to_json(&self) -> String {
        json::write(self)
    }

    /// `language` is for a deck that does not give its own.
    pub(crate) fn read(json: Json<'_>, language: Language) -> Result<Self> {
        Self::read_sharing(json, language, None)
    }

    /// Gives `known`, or a built-in deck, in place of a copy of it.
    pub(crate) fn read_sharing(
        json: Json<'_>,
        language: Language,
        known: Option<&Self>,
    ) -> Result<Self> {
        let (language, cards, themes) = read_drafts(json, language)?;
        let is_same = |deck: &Self| {
            *deck.language() == language
                && deck.entries(deck.cards()) == cards
                && deck.entries(deck.themes()) == themes
        };
        let same = known.cloned().into_iter().chain(Self::builtins_for(&language)).find(is_same);
        same.map_or_else(|| Self::new(language, cards, themes), Ok)
    }

    fn entries<'a>(&'a self, cards: &'a [Card]) -> Vec<ListedCard<'a>> {
        let packet = |card: &Card| Some(&*self.packet_names()[self.packet_of(card.id())?]);
        cards.iter().map(|card| ListedCard { card, packet: packet(card) }).collect()
    }
}

/// A deck's language, cards and themes, as written.
pub(super) fn read_drafts(
    json: Json<'_>,
    language: Language,
) -> Result<(Language, Vec<CardDraft>, Vec<CardDraft>)> {
    let drafts = |list: Json<'_>| list.list(MAX_CARDS, CardDraft::read);
    let mut fields = json.strict_fields(&["language", "cards", "themes"])?;
    Ok((
        fields.optional("language", read_language)?.unwrap_or(language),
        fields.required("cards", drafts)?,
        fields.optional("themes", drafts)?.unwrap_or_default(),
    ))
}

pub(crate) fn read_language(json: Json<'_>) -> Result<Language> {
    let tag = json.string()?;
    check_tag(&tag)?;
    Ok(Language::new(&tag))
}

impl Serialize for Deck {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(Some(3))?;
        object.serialize_entry("language", self.language().tag())?;
        object.serialize_entry("cards", &self.entries(self.cards()))?;
        object.serialize_entry("themes", &self.entries(self.themes()))?;
        object.end()
    }
}

json::deserialize_as_json!(Deck);

struct ListedCard<'a> {
    card: &'a Card,
    packet: Option<&'a str>,
}

impl PartialEq<CardDraft> for ListedCard<'_> {
    fn eq(&self, CardDraft { text, family, key, packet }: &CardDraft) -> bool {
        (self.card.text(), self.card.family(), self.card.key(), self.packet)
            == (text, family, key.as_deref(), packet.as_deref())
    }
}

impl Serialize for ListedCard<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { card, packet } = *self;
        if card.family().is_empty() && card.key().is_none() && packet.is_none() {
            return to.serialize_str(card.text());
        }
        let mut object = to.serialize_map(None)?;
        card.write_fields(&mut object)?;
        packet.map_or(Ok(()), |packet| object.serialize_entry("packet", packet))?;
        object.end()
    }
}
