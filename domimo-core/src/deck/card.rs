use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::CardDraft;
use crate::json::{self, Json};
use crate::shared::Shared;
use crate::words::{Family, WordKey};
use crate::{CardId, Language, Result};

/// A card or a theme. Cloning one is cheap, and it displays as its text.
#[derive(Clone)]
pub struct Card(pub(super) Shared<Face>);

pub(super) struct Face {
    id: CardId,
    text: String,
    family: Vec<String>,
    key: Option<String>,
    language: Language,
    word_key: WordKey,
    forbidden: Family,
}

impl Face {
    /// Analyses a draft that has been [checked](CardDraft::checked).
    pub(super) fn new(id: CardId, draft: CardDraft, language: &Language) -> Self {
        let CardDraft { text, family, key, .. } = draft;
        let listed: Vec<&str> = family.iter().map(String::as_str).collect();
        let forbidden = Family::new(&text, &listed, language);
        let word_key = WordKey::new(&text, language);
        Self { id, text, family, key, language: language.clone(), word_key, forbidden }
    }
}

impl Card {
    /// The card's number in its deck.
    pub fn id(&self) -> CardId {
        self.0.id
    }

    /// What is printed on the card.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The words that the deck adds to the card's family.
    pub fn family(&self) -> &[String] {
        &self.0.family
    }

    /// The game's own label for the card, such as the name of its picture.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// Reads a card as a view's JSON has it.
    ///
    /// # Errors
    ///
    /// `invalid_input`, naming the field, for anything else.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read_alone(Json::parse(text)?)
    }

    pub(crate) fn word_key(&self) -> WordKey {
        self.0.word_key
    }

    pub(crate) fn forbidden(&self) -> &Family {
        &self.0.forbidden
    }

    /// The most bytes that the card takes in a view's JSON.
    pub(crate) fn json_size(&self) -> usize {
        let Face { text, family, key, .. } = &*self.0;
        let strings = family.iter().chain([text]).chain(key).map(|text| json::string_size(text));
        r#"{"id":20000,"text":"family":[],"key":}"#.len() + strings.sum::<usize>()
    }

    pub(super) fn new(id: CardId, draft: CardDraft, language: &Language) -> Self {
        Self(Shared::new(Face::new(id, draft, language)))
    }

    /// The same card, with its words analysed in `language`.
    pub(crate) fn read_in(&self, language: &Language) -> Self {
        if self.0.language == *language {
            return self.clone();
        }
        Self::new(self.id(), self.to_draft(), language)
    }

    pub(super) fn to_draft(&self) -> CardDraft {
        let Face { text, family, key, .. } = &*self.0;
        CardDraft { text: text.clone(), family: family.clone(), key: key.clone(), packet: None }
    }

    /// Reads a card whose language is not known yet.
    pub(crate) fn read_alone(json: Json<'_>) -> Result<Self> {
        Self::read(json, &Language::default())
    }

    pub(crate) fn read(json: Json<'_>, language: &Language) -> Result<Self> {
        let mut fields = json.fields()?;
        let id = fields.required("id", CardId::read)?;
        let draft = CardDraft::read_fields(&mut fields)?.checked();
        Ok(Self::new(id, draft.map_err(|error| error.into_detail().invalid_input())?, language))
    }

    pub(super) fn write_fields<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        object.serialize_entry("text", self.text())?;
        if !self.family().is_empty() {
            object.serialize_entry("family", self.family())?;
        }
        self.key().map_or(Ok(()), |key| object.serialize_entry("key", key))
    }
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(&*self.0, &*other.0)
            || (self.id(), self.text(), self.family(), self.key())
                == (other.id(), other.text(), other.family(), other.key())
    }
}

impl Eq for Card {}

impl Hash for Card {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id(), self.text()).hash(state);
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Card({}, {:?})", self.id(), self.text())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl AsRef<str> for Card {
    fn as_ref(&self) -> &str {
        self.text()
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("id", &self.id())?;
        self.write_fields(&mut object)?;
        object.end()
    }
}
