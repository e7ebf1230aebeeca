//! What to show players.

use domimo_core::{self as core, Error, Seat};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::argument::{self, Given};
use crate::error::{OrRaise, expected};
use crate::event::Event;
use crate::report::DeckReport;
use crate::view::View;
use crate::{json, record};

/// Errors, events, reports and drawings in one language, with the players' names.
///
/// A seat that has no name is counted from 1. A language that the library does not speak gets
/// English. `catalogue` replaces sentences, in the form that the attribute of that name has, as text
/// or as UTF-8 bytes. Show what it gives as plain text.
#[pyclass(module = "domimo", frozen)]
pub struct Messages {
    pub messages: core::Messages,
    /// The arguments, for a pickle.
    language: String,
    names: Vec<String>,
    own_catalogue: String,
}

#[pymethods]
impl Messages {
    #[new]
    #[pyo3(
        signature = (language=None, names=None, *, catalogue=None),
        text_signature = "(language='fr', names=None, *, catalogue=None)"
    )]
    fn new(
        language: Given<'_, '_>,
        names: Given<'_, '_>,
        catalogue: Given<'_, '_>,
    ) -> PyResult<Self> {
        let language = argument::language(language)?;
        let name =
            |name: &Bound<'_, PyAny>, field: &str| argument::string(name, field).map(String::from);
        let names = names.map_or(Ok(Vec::new()), |names| argument::list(names, "names", name))?;
        let own_catalogue = catalogue.map(json::text).transpose()?.unwrap_or_default().into_owned();
        let messages = core::Messages::new(&language).with_names(&names);
        let messages = messages.with_catalogue(&own_catalogue).or_raise()?;
        Ok(Self { messages, language: language.tag().into(), names, own_catalogue })
    }

    /// Every sentence, as `key = sentence` lines: the file to translate.
    #[getter]
    fn catalogue(&self) -> String {
        self.messages.catalogue()
    }

    /// The keys that the game's own catalogue has not given.
    #[getter]
    fn untranslated(&self) -> Vec<&'static str> {
        self.messages.untranslated()
    }

    /// A seat's name, or else "Player 1" for seat 0.
    fn player(&self, seat: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.player(Seat(argument::integer(seat, "seat")?)))
    }

    /// Why a command or an input was refused, from a `DomimoError`, its dict or its JSON text.
    fn error(&self, error: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.error(&Error::from_json(&json::text_or_dumps(error)?).or_raise()?))
    }

    /// What happened. It never names a card that was drawn, so anybody may be shown it.
    fn event(&self, event: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.event(&*Event::argument(event)?))
    }

    /// Why a bot objected, from one of a status's `doubts`, its dict or its JSON text.
    fn doubt(&self, doubt: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.doubt(&core::Doubt::from_json(&json::text_or_dumps(doubt)?).or_raise()?))
    }

    /// A deck's report.
    fn report(&self, report: &Bound<'_, PyAny>) -> PyResult<String> {
        let report =
            report.cast::<DeckReport>().map_err(|_| expected("report", "domimo.DeckReport"))?;
        Ok(self.messages.report(&report.get().0))
    }

    /// A view, as `View.to_text` draws it.
    fn to_text(&self, view: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.to_text(&*View::argument(view)?))
    }

    /// A view, as `View.to_svg` draws it.
    fn to_svg(&self, view: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.messages.to_svg(&*View::argument(view)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let keywords = [("catalogue", &self.own_catalogue)].into_py_dict(py)?;
        record::reduce_to_call::<Self>((&self.language, &self.names), keywords)
    }
}
