//! What a designer would want to know about a deck.

use domimo_core::{self as core, Language};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::argument::{self, Given};
use crate::card::Card;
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
    fn notes(slf: &Bound<'_, Self>) -> Vec<DeckNote> {
        let note = |index| DeckNote { report: slf.clone().unbind(), index };
        (0..slf.get().0.notes().len()).map(note).collect()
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        let read = py.import("domimo._native")?.getattr("_report_from_json")?;
        Ok((read, (self.to_json(), self.0.deck().to_json())))
    }
}

#[pyfunction(name = "_report_from_json")]
pub fn report_from_json(report: &str, deck: &str) -> PyResult<DeckReport> {
    let deck = core::Deck::from_json(deck).or_raise()?;
    core::DeckReport::from_json(report, &deck).or_raise().map(DeckReport)
}

/// One remark of a deck's report.
#[pyclass(module = "domimo", frozen, eq)]
pub struct DeckNote {
    report: Py<DeckReport>,
    index: usize,
}

#[pyfunction(name = "_note_of_report")]
pub fn note_of_report(report: Py<DeckReport>, index: usize) -> PyResult<DeckNote> {
    if index >= report.get().0.notes().len() {
        return Err(argument::out_of_range("index", index as i128));
    }
    Ok(DeckNote { report, index })
}

impl DeckNote {
    fn note(&self) -> &core::DeckNote {
        &self.report.get().0.notes()[self.index]
    }
}

impl PartialEq for DeckNote {
    fn eq(&self, other: &Self) -> bool {
        self.note() == other.note()
    }
}

fields!(DeckNote: code, cards, line, message);

#[pymethods]
impl DeckNote {
    /// The stable code, such as `"same_family"`.
    #[getter]
    fn code(&self) -> &str {
        self.note().code()
    }

    /// The cards concerned.
    #[getter]
    fn cards(&self) -> Vec<Card> {
        Card::all(self.note().cards())
    }

    /// The line of the deck's file, from 1, or `None`.
    #[getter]
    fn line(&self) -> Option<u32> {
        self.note().line()
    }

    /// The remark in English.
    #[getter]
    fn message(&self) -> String {
        self.note().message(&Language::ENGLISH)
    }

    /// The remark in French.
    #[getter]
    fn message_fr(&self) -> String {
        self.note().message(&Language::FRENCH)
    }

    fn __str__(&self) -> String {
        self.message()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let read = py.import("domimo._native")?.getattr("_note_of_report")?;
        (read, (&self.report, self.index)).into_pyobject(py)
    }
}
