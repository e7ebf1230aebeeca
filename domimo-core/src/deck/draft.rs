use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Excerpt, detail};
use crate::json::{self, Fields, Json};
use crate::limits::MAX_CARDS;
use crate::{Result, WordFlaw, words};

/// The most words in one card's `family` list.
const MAX_FAMILY_WORDS: usize = MAX_CARDS;

/// A card or a theme as a designer writes it, before [`Deck::new`](super::Deck::new) checks it.
///
/// ```
/// let mut sea = domimo_core::CardDraft::from("mer");
/// sea.family = vec!["océanique".into()];
/// sea.key = Some("sea.png".into());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CardDraft {
    /// What is printed on the card. It must be a valid announcement.
    pub text: String,
    /// Words to forbid with this card, beyond those that the library knows.
    pub family: Vec<String>,
    /// The game's own label for the card, which the library passes on.
    pub key: Option<String>,
    /// The card's printed colour. Either every card has one or none has; a theme never has.
    pub packet: Option<String>,
}

impl From<String> for CardDraft {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for CardDraft {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl CardDraft {
    /// The draft with its words trimmed, if they are all valid.
    pub(crate) fn checked(mut self) -> Result<Self> {
        if self.family.len() > MAX_FAMILY_WORDS {
            return Err(json::too_many(MAX_FAMILY_WORDS).at_field("family"));
        }
        check_text(&mut self.text)?;
        for (index, word) in self.family.iter_mut().enumerate() {
            check_text(word).map_err(|error| error.at_index(index).at_field("family"))?;
        }
        Ok(self)
    }

    /// The bytes that the draft's strings take in JSON, with their quotes and commas.
    pub(super) fn json_size(&self) -> usize {
        let strings = self.family.iter().chain([&self.text]).chain(&self.key).chain(&self.packet);
        strings.map(|text| json::string_size(text)).sum()
    }

    /// Reads a card of a deck: its text alone, or an object.
    pub(super) fn read(json: Json<'_>) -> Result<Self> {
        if json.is_string() {
            return json.string().map(Self::from);
        }
        if !json.is_object() {
            return Err(detail!(expected_card).invalid_input());
        }
        let mut fields = json.strict_fields(&["text", "family", "key", "packet"])?;
        let packet = fields.optional("packet", Json::string)?;
        Ok(Self { packet, ..Self::read_fields(&mut fields)? })
    }

    pub(super) fn read_fields(fields: &mut Fields<'_>) -> Result<Self> {
        let family = fields.optional("family", |list| list.list(MAX_FAMILY_WORDS, Json::string))?;
        Ok(Self {
            text: fields.required("text", Json::string)?,
            family: family.unwrap_or_default(),
            key: fields.optional("key", Json::string)?,
            packet: None,
        })
    }
}

fn check_text(text: &mut String) -> Result<()> {
    match words::validate(text) {
        Ok(trimmed) if trimmed.len() == text.len() => {}
        Ok(trimmed) => *text = trimmed.into(),
        Err(flaw) => {
            let text = Excerpt(text);
            let detail = match flaw {
                WordFlaw::Blank => detail!(text_blank, text),
                WordFlaw::TooLong => detail!(text_too_long, text),
                WordFlaw::NoLetter => detail!(text_without_letter, text),
                WordFlaw::ControlCharacter => detail!(text_with_control, text),
            };
            return Err(detail.invalid_deck());
        }
    }
    Ok(())
}
