//! Cards.

use domimo_core::CardDraft;

use crate::boundary::Outcome;
use crate::sized::Growable;
use crate::text::{domimo_str, read_texts};

/// A card or a theme. Other structs point to it, and a list of cards is a list of pointers, so
/// that it can grow: `info.hand[0]->text.data`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_card {
    /// The size of this struct.
    pub size: u32,
    /// Its index in the deck; themes are numbered on after the cards. Ignored going in.
    pub id: u32,
    /// What is printed on it.
    pub text: domimo_str,
    /// The game's own label for it, such as a picture's name. `data` is NULL if it has none.
    pub key: domimo_str,
    /// Its printed colour, which only a deck tells. `data` is NULL if it has none.
    pub packet: domimo_str,
    /// The words that the deck adds to its family.
    pub family: *const domimo_str,
    /// Their number.
    pub family_count: u32,
}

unsafe impl Growable for domimo_card {}

impl domimo_card {
    pub(crate) unsafe fn to_draft(self) -> Outcome<CardDraft> {
        unsafe {
            let mut draft = CardDraft::from(self.text.read()?);
            let family = read_texts(self.family, self.family_count)?;
            draft.family = family.into_iter().map(String::from).collect();
            draft.key = self.key.read_optional()?.map(String::from);
            draft.packet = self.packet.read_optional()?.map(String::from);
            Ok(draft)
        }
    }
}
