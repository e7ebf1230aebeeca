use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Card, CardDraft, Contents, Deck};
use crate::error::{Excerpt, detail};
use crate::limits::{MAX_CARDS, MAX_DECK_TEXT_BYTES};
use crate::shared::Shared;
use crate::{CardId, Language, Result};

/// Checks a deck card by card, so that each reader can say where a fault is. Words are analysed
/// only at the end, so that a refusal is quick.
pub(super) struct Builder {
    deck: Contents,
    cards: Vec<CardDraft>,
    themes: Vec<CardDraft>,
    packet_names: Vec<String>,
    packet_numbers: BTreeMap<String, usize>,
    text_bytes: usize,
}

impl Builder {
    pub(super) fn new(language: Language) -> Result<Self> {
        check_tag(language.tag())?;
        Ok(Self {
            deck: Contents { language, ..Contents::default() },
            cards: Vec::new(),
            themes: Vec::new(),
            packet_names: Vec::new(),
            packet_numbers: BTreeMap::new(),
            text_bytes: 0,
        })
    }

    pub(super) fn with_drafts(
        language: Language,
        cards: impl IntoIterator<Item: Into<CardDraft>>,
        themes: impl IntoIterator<Item: Into<CardDraft>>,
    ) -> Result<Self> {
        let mut deck = Self::new(language)?;
        for (index, card) in cards.into_iter().enumerate() {
            deck.add_card(card.into()).map_err(|error| error.at_index(index).at_field("cards"))?;
        }
        deck.add_themes(themes)?;
        Ok(deck)
    }

    pub(super) fn add_themes(
        &mut self,
        themes: impl IntoIterator<Item: Into<CardDraft>>,
    ) -> Result<()> {
        themes.into_iter().enumerate().try_for_each(|(index, theme)| {
            self.add_theme(theme.into()).map_err(|error| error.at_index(index).at_field("themes"))
        })
    }

    pub(super) fn add_card(&mut self, draft: CardDraft) -> Result<()> {
        let mut draft = self.admit(draft, self.cards.len())?;
        if !self.cards.is_empty() && draft.packet.is_none() != self.packet_names.is_empty() {
            let detail = detail!(mixed_packets);
            return Err(detail.invalid_deck());
        }
        if let Some(name) = draft.packet.take() {
            let number = self.packet_numbers.entry(name).or_insert_with_key(|name| {
                self.packet_names.push(name.clone());
                self.packet_names.len() - 1
            });
            self.deck.packet_numbers.push(*number);
        }
        self.cards.push(draft);
        Ok(())
    }

    pub(super) fn add_theme(&mut self, draft: CardDraft) -> Result<()> {
        let draft = self.admit(draft, self.themes.len())?;
        if draft.packet.is_some() {
            let detail = detail!(theme_with_packet);
            return Err(detail.invalid_deck());
        }
        self.themes.push(draft);
        Ok(())
    }

    #[cfg(feature = "import")]
    pub(super) fn add_note(&mut self, note: super::DeckNote) {
        self.deck.file_notes.push(note);
    }

    pub(super) fn finish(mut self) -> Result<Deck> {
        if self.cards.is_empty() {
            return Err(detail!(no_cards).invalid_deck());
        }
        if self.themes.is_empty() {
            self.add_builtin_themes()?;
        }
        if !self.packet_names.is_empty() {
            self.deck.packet_names = Some(self.packet_names.into());
        }
        let analyse = |(draft, id)| Card::new(CardId(id), draft, &self.deck.language);
        let first_theme = self.cards.len() as u32;
        self.deck.cards = self.cards.into_iter().zip(0..).map(analyse).collect();
        self.deck.themes = self.themes.into_iter().zip(first_theme..).map(analyse).collect();
        Ok(Deck(Shared::new(self.deck)))
    }

    fn add_builtin_themes(&mut self) -> Result<()> {
        let builtin = Deck::builtin_for(&self.deck.language)
            .ok_or_else(|| detail!(no_theme).invalid_deck())?;
        builtin.themes().iter().try_for_each(|theme| self.add_theme(theme.to_draft()))
    }

    fn admit(&mut self, draft: CardDraft, pile_size: usize) -> Result<CardDraft> {
        if pile_size == MAX_CARDS {
            let detail = detail!(too_many_cards, most = MAX_CARDS);
            return Err(detail.limit_exceeded(MAX_CARDS));
        }
        let draft = draft.checked()?;
        self.text_bytes += draft.json_size();
        if self.text_bytes > MAX_DECK_TEXT_BYTES {
            let mib = MAX_DECK_TEXT_BYTES >> 20;
            let detail = detail!(too_much_text, mib);
            return Err(detail.limit_exceeded(MAX_DECK_TEXT_BYTES));
        }
        Ok(draft)
    }
}

pub(super) fn check_tag(tag: &str) -> Result<()> {
    let is_tag_byte = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    if (1..=64).contains(&tag.len()) && tag.bytes().all(is_tag_byte) {
        return Ok(());
    }
    let tag = Excerpt(tag);
    let detail = detail!(bad_language_tag, tag);
    Err(detail.invalid_deck())
}
