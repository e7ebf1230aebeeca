//! The built-in decks, each analysed once, on first use.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use once_cell::race::OnceBox;

use super::card::Face;
use super::{Card, Contents, Deck};
use crate::shared::Shared;
use crate::words::CODES;
use crate::{CardId, Error, Language, Result};

/// What comes before the language in the name of each size of deck.
const SIZES: [&str; 2] = ["", "large-"];

/// By language and size: the cards, a blank line and the themes. It is empty if there is no deck.
const TEXTS: &[[&str; SIZES.len()]] = include!(concat!(env!("OUT_DIR"), "/decks.rs"));

static ANALYSED: [[OnceBox<Contents>; SIZES.len()]; TEXTS.len()] =
    [const { [const { OnceBox::new() }; SIZES.len()] }; TEXTS.len()];

impl Deck {
    /// A built-in deck. `"fr"` and `"en"` have 144 cards and 24 themes, and `"large-fr"` and
    /// `"large-en"` have 400 and 60. Cards have the same ids in both languages, which may be
    /// written as any [`Language`] is.
    ///
    /// # Errors
    ///
    /// `invalid_input` for any other name.
    pub fn builtin(name: &str) -> Result<Self> {
        let mut sizes = SIZES.iter().enumerate();
        let named =
            |(size, prefix)| Self::of_size(&Language::new(name.strip_prefix(prefix)?), size);
        sizes.find_map(named).ok_or_else(|| {
            let names = names();
            Error::unknown_name(name, &Vec::from_iter(names.iter().map(String::as_str)))
        })
    }

    /// The name by which [`Deck::builtin`] gives this deck, if it is a built-in one.
    pub fn builtin_name(&self) -> Option<String> {
        let is_this = |size| Self::of_size(self.language(), size).as_ref() == Some(self);
        let size = (0..SIZES.len()).position(is_this)?;
        Some([SIZES[size], self.language().tag()].concat())
    }

    pub(super) fn builtins_for(language: &Language) -> impl Iterator<Item = Self> {
        (0..SIZES.len()).filter_map(|size| Self::of_size(language, size))
    }

    /// The usual built-in deck of a language, if it has one.
    pub(crate) fn builtin_for(language: &Language) -> Option<Self> {
        Self::of_size(language, 0)
    }

    fn of_size(language: &Language, size: usize) -> Option<Self> {
        let number = language.data_number()?;
        let text = Some(TEXTS[number][size]).filter(|text| !text.is_empty())?;
        let analysed =
            ANALYSED[number][size].get_or_init(|| analyse(Language::with_data(number), text));
        Some(Self(Shared::Builtin(analysed)))
    }
}

/// The built-in French deck.
impl Default for Deck {
    fn default() -> Self {
        Self::builtin_for(&Language::default()).expect("the default language has a deck")
    }
}

fn names() -> Vec<String> {
    let mut names = Vec::new();
    for (code, texts) in CODES.iter().zip(TEXTS) {
        let sizes = SIZES.iter().zip(texts).filter(|(_, text)| !text.is_empty());
        names.extend(sizes.map(|(prefix, _)| format!("{prefix}{code}")));
    }
    names
}

fn analyse(language: Language, text: &str) -> Box<Contents> {
    let (cards, themes) = text.split_once("\n\n").expect("a blank line comes before the themes");
    let mut ids = (0..).map(CardId);
    let mut pile = |texts: &str| {
        let faces =
            texts.lines().zip(&mut ids).map(|(text, id)| Face::new(id, text.into(), &language));
        faces.map(|face| Card(Shared::Builtin(Box::leak(Box::new(face))))).collect()
    };
    Box::new(Contents { cards: pile(cards), themes: pile(themes), language, ..Contents::default() })
}
