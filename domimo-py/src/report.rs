//! What a designer would want to know about a deck.

use domimo_core::{self as core, Language};
use pyo3::prelude::*;

use crate::argument::{self, Given};
use crate::deck::Card;
use crate::error::OrRaise;
use crate::json;
use crate::record::fields;

/// How many players a deck can seat, and what its designer may want to fix. It prints in English.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct DeckReport(pub core::DeckReport);

#[pymethods]
impl DeckReport {
    /// The notes about the deck's file, then about its cards, then about its themes.
    #[getter]
    fn notes(&self) -> Vec<DeckNote> {
        self.0.notes().iter().cloned().map(DeckNote).collect()
    }

    /// The most players that the deck can be dealt to, or 0 if it is too small for any game.
    #[pyo3(signature = (mode, rules=None))]
    fn max_players(&self, mode: &Bound<'_, PyAny>, rules: Given<'_, '_>) -> PyResult<u32> {
        let rules = rules
            .map(|rules| core::Rules::from_json(&json::dumps(rules)?).or_raise())
            .transpose()?
            .unwrap_or_default();
        Ok(self.0.max_players(argument::name(mode, "mode")?, &rules))
    }

    /// A summary and the notes, in English.
    #[getter]
    fn message(&self) -> String {
        self.0.message(&Language::ENGLISH)
    }

    /// The same in French.
    #[getter]
    fn message_fr(&self) -> String {
        self.0.message(&Language::FRENCH)
    }

    /// The counts, the seats under the default rules and the notes, as JSON text.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The same as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::loads(py, &self.to_json())
    }

    fn __str__(&self) -> String {
        self.message()
    }

    fn __repr__(&self) -> String {
        format!("<DeckReport: {}>", self.message())
    }
}

/// One remark of a deck's report.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct DeckNote(core::DeckNote);

fields!(DeckNote: code, cards, line, message);

#[pymethods]
impl DeckNote {
    /// The stable code, such as `"same_family"`.
    #[getter]
    fn code(&self) -> &str {
        self.0.code()
    }

    /// The cards concerned.
    #[getter]
    fn cards(&self) -> Vec<Card> {
        Card::all(self.0.cards())
    }

    /// The line of the deck's file, from 1, or `None`.
    #[getter]
    fn line(&self) -> Option<u32> {
        self.0.line()
    }

    /// The remark in English.
    #[getter]
    fn message(&self) -> String {
        self.0.message(&Language::ENGLISH)
    }

    /// The remark in French.
    #[getter]
    fn message_fr(&self) -> String {
        self.0.message(&Language::FRENCH)
    }

    fn __str__(&self) -> String {
        self.message()
    }
}
