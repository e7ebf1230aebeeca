//! Cards.

use domimo_core as core;
use pyo3::prelude::*;

use crate::record::{core_record, fields};

/// A card or a theme. `str(card)` is its text.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Card(pub core::Card);

impl Card {
    pub fn all(cards: &[core::Card]) -> Vec<Self> {
        cards.iter().map(Self::from).collect()
    }
}

impl From<&core::Card> for Card {
    fn from(card: &core::Card) -> Self {
        Self(card.clone())
    }
}

core_record!(Card);
fields!(Card: id, text);

#[pymethods]
impl Card {
    /// The card's number in its deck.
    #[getter]
    fn id(&self) -> u32 {
        self.0.id().0
    }

    /// What is printed on the card.
    #[getter]
    fn text(&self) -> &str {
        self.0.text()
    }

    /// The words that the deck adds to the card's family.
    #[getter]
    fn family(&self) -> &[String] {
        self.0.family()
    }

    /// The game's own label for the card, such as the name of its picture, or `None`.
    #[getter]
    fn key(&self) -> Option<&str> {
        self.0.key()
    }

    fn __str__(&self) -> &str {
        self.0.text()
    }
}
