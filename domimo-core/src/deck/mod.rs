//! Cards and decks.

mod builder;
mod builtin;
mod card;
mod draft;
#[cfg(feature = "import")]
pub(crate) mod import;
mod json;
mod note;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use crate::shared::Shared;
use crate::{CardId, Language, Result};

use builder::Builder;
pub use card::Card;
pub use draft::CardDraft;
#[cfg(feature = "import")]
pub use import::ParseOptions;
pub(crate) use json::read_language;
pub use note::DeckNote;

/// Cards and themes, checked and analysed once. Cloning a deck is cheap, and any number of games
/// on any number of threads can share one.
///
/// ```
/// use domimo_core::{Deck, Language};
///
/// let deck = Deck::new(Language::FRENCH, ["brosse", "parfum"], ["corps humain"])?;
/// assert_eq!(deck.themes()[0].id().0, 2);
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Deck(Shared<Contents>);

#[derive(Default)]
struct Contents {
    language: Language,
    cards: Vec<Card>,
    themes: Vec<Card>,
    /// By card, the number of its packet; empty unless the deck names its colours.
    packet_numbers: Vec<usize>,
    packet_names: Option<Arc<[String]>>,
    /// How its file was read, which is no part of the deck's value.
    file_notes: Vec<DeckNote>,
}

impl Deck {
    /// Checks a deck. A French or English one without themes takes the built-in themes.
    ///
    /// # Errors
    ///
    /// `invalid_deck` if there is no card or no theme, if a text is not a valid announcement or
    /// if only some cards name a packet; `limit_exceeded` past the [`limits`](crate::limits).
    pub fn new(
        language: Language,
        cards: impl IntoIterator<Item: Into<CardDraft>>,
        themes: impl IntoIterator<Item: Into<CardDraft>>,
    ) -> Result<Self> {
        Builder::with_drafts(language, cards, themes)?.finish()
    }

    /// The language whose rules judge the words.
    pub fn language(&self) -> &Language {
        &self.0.language
    }

    /// The cards, by id.
    pub fn cards(&self) -> &[Card] {
        &self.0.cards
    }

    /// The themes, whose ids follow the cards'.
    pub fn themes(&self) -> &[Card] {
        &self.0.themes
    }

    /// The card or theme with this id.
    pub fn card(&self, id: CardId) -> Option<&Card> {
        let index = id.0 as usize;
        self.cards().get(index).or_else(|| self.themes().get(index - self.cards().len()))
    }

    /// The printed colours, by packet number; empty if the deck has none.
    pub fn packet_names(&self) -> &[String] {
        self.0.packet_names.as_deref().unwrap_or_default()
    }

    /// The number of a card's packet, if the deck has printed colours.
    pub fn packet_of(&self, card: CardId) -> Option<usize> {
        self.0.packet_numbers.get(card.0 as usize).copied()
    }

    pub(crate) fn file_notes(&self) -> &[DeckNote] {
        &self.0.file_notes
    }

    pub(crate) fn shared_packet_names(&self) -> Option<Arc<[String]>> {
        self.0.packet_names.clone()
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        let Contents { language, cards, themes, packet_numbers, packet_names, file_notes: _ } =
            &*self.0;
        core::ptr::eq(&*self.0, &*other.0)
            || (language, cards, themes) == (&other.0.language, &other.0.cards, &other.0.themes)
                && (packet_numbers, packet_names)
                    == (&other.0.packet_numbers, &other.0.packet_names)
    }
}

impl Eq for Deck {}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cards, themes) = (self.cards().len(), self.themes().len());
        write!(f, "Deck({}, {cards} cards, {themes} themes)", self.language())
    }
}
