//! Moves that a table of links suggests.

use domimo_core::{self as core, Strength};
use pyo3::prelude::*;
use serde_json::json;

use crate::card::Card;
use crate::command::Command;
use crate::error::OrRaise;
use crate::generated::commands;
use crate::record::{Record, fields, json_methods};
use crate::{argument, json};

/// A complete legal move, with a link that the table accepts.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Hint {
    card: core::Card,
    /// The cell's column.
    #[pyo3(get)]
    x: i32,
    /// The cell's row.
    #[pyo3(get)]
    y: i32,
    /// What to announce.
    #[pyo3(get)]
    word: String,
    strength: Strength,
}

impl From<&core::Hint> for Hint {
    fn from(hint: &core::Hint) -> Self {
        let core::Cell { x, y } = hint.cell();
        Self {
            card: hint.card().clone(),
            x,
            y,
            word: hint.word().into(),
            strength: hint.strength(),
        }
    }
}

impl Record for Hint {
    fn write(&self) -> String {
        let Self { card, x, y, word, strength } = self;
        json!({"card": card, "x": x, "y": y, "word": word, "strength": strength}).to_string()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        let [card, x, y, word, strength] =
            json::fields(py, text, ["card", "x", "y", "word", "strength"])?;
        let hint = Self {
            card: core::Card::from_json(&json::dumps(&card)?).or_raise()?,
            x: argument::integer(&x, "x")?,
            y: argument::integer(&y, "y")?,
            word: argument::string(&word, "word")?.into(),
            strength: argument::name(&strength, "strength")?,
        };
        Bound::new(py, hint)
    }
}

json_methods!(Hint);
fields!(Hint: card, x, y, word, strength);

#[pymethods]
impl Hint {
    /// The `Card` to lay.
    #[getter]
    fn card(&self) -> Card {
        Card::from(&self.card)
    }

    /// `"strong"` if the word is strong for every card, otherwise `"loose"`.
    #[getter]
    fn strength(&self) -> &'static str {
        self.strength.name()
    }

    /// The `PlaceCard` that plays the move.
    #[getter]
    fn command<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Command>> {
        let cell = core::Cell::new(self.x, self.y);
        commands::wrap(py, core::Command::place_card(self.card.id(), cell, &self.word))
    }
}
