//! What all events have in common.

use std::borrow::Cow;

use domimo_core as core;
use pyo3::prelude::*;

use crate::error::OrRaise;
use crate::json;
use crate::record;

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
}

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
