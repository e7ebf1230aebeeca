//! Gives each command and event, read or made, the subclass of its type.

use domimo_core as core;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::command::Command;
use crate::convert::ToPython;
use crate::error::OrRaise;
use crate::event::Event;
use crate::generated::{commands, events};
use crate::record::{Record, json_methods};

impl Record for Command {
    fn write(&self) -> String {
        self.0.to_json()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        commands::wrap(py, core::Command::from_json(text).or_raise()?)
    }
}

json_methods!(Command);

impl Event {
    pub fn list(py: Python<'_>, events: Vec<core::Event>) -> PyResult<Bound<'_, PyList>> {
        PyList::new(py, events.into_iter().map(Typed))
    }
}

/// Converts to the class of the event's type.
struct Typed(core::Event);

impl<'py> IntoPyObject<'py> for Typed {
    type Target = Event;
    type Output = Bound<'py, Event>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        events::wrap(py, self.0)
    }
}

impl ToPython for core::Event {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(events::wrap(py, self.clone())?.into_any().unbind())
    }
}

impl Record for Event {
    fn write(&self) -> String {
        self.0.to_json()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        events::wrap(py, core::Event::from_json(text).or_raise()?)
    }
}

json_methods!(Event);
