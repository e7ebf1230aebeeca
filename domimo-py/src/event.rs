//! What all events have in common.

use std::borrow::Cow;

use domimo_core as core;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::OrRaise;
use crate::generated::events::wrap;
use crate::json;
use crate::record::{self, Record, json_methods};

/// Something that happened in a game, as one viewer may see it.
///
/// An event of a type from a later release is of this class itself, and `to_dict` gives it whole.
#[pyclass(module = "domimo", frozen, subclass, eq)]
#[derive(PartialEq)]
pub struct Event(pub core::Event);

impl Event {
    /// A typed event, its dict or its JSON text.
    pub fn argument<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, core::Event>> {
        match value.cast::<Self>() {
            Ok(event) => Ok(Cow::Borrowed(&event.get().0)),
            Err(_) => {
                core::Event::from_json(&json::text_or_dumps(value)?).or_raise().map(Cow::Owned)
            }
        }
    }

    pub fn list(py: Python<'_>, events: Vec<core::Event>) -> PyResult<Bound<'_, PyList>> {
        PyList::new(py, events.into_iter().map(Typed))
    }
}

/// Converts to the class of the event's type.
pub struct Typed(pub core::Event);

impl<'py> IntoPyObject<'py> for Typed {
    type Target = Event;
    type Output = Bound<'py, Event>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        wrap(py, self.0)
    }
}

impl Record for Event {
    fn write(&self) -> String {
        self.0.to_json()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        wrap(py, core::Event::from_json(text).or_raise()?)
    }
}

json_methods!(Event);

#[pymethods]
impl Event {
    /// The event's place in the game's log, from 0. It is the same for every viewer.
    #[getter]
    fn seq(&self) -> u32 {
        self.0.seq()
    }

    /// The event's `type` in JSON, such as `"card_placed"`.
    #[getter]
    fn r#type(&self) -> &str {
        self.0.kind().name()
    }

    /// A view's `step` once the event's command is done.
    #[getter]
    fn step(&self) -> Option<u32> {
        self.0.step()
    }

    /// A view's `timer` once the event's command is done.
    #[getter]
    fn timer(&self) -> Option<u32> {
        self.0.timer()
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        record::describe(slf, &["seq", "type"])
    }
}
