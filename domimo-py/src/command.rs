//! Commands. A constructor takes ordinary arguments as they are, and has the core read any others
//! as JSON, so that a typed command and its dict get the same verdict.

use std::borrow::Cow;

use domimo_core as core;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::argument::Given;
use crate::error::{OrRaise, invalid_input};
use crate::json;

/// Something that a player or the host asks of a game. Who asks is an argument of `Game.apply`.
#[pyclass(module = "domimo", frozen, subclass, eq)]
#[derive(PartialEq)]
pub struct Command(pub core::Command);

impl Command {
    /// A typed command, its dict or its JSON text.
    #[inline]
    pub fn argument<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, core::Command>> {
        match value.cast::<Self>() {
            Ok(command) => Ok(Cow::Borrowed(&command.get().0)),
            Err(_) => {
                core::Command::from_json(&json::text_or_dumps(value)?).or_raise().map(Cow::Owned)
            }
        }
    }
}

/// Has the core read a constructor's arguments.
#[cold]
pub fn read_arguments<'py>(
    py: Python<'py>,
    kind: &str,
    known: &[(&str, Given<'_, 'py>)],
    unknown: Option<&Bound<'py, PyDict>>,
) -> PyResult<core::Command> {
    if unknown.map_or(Ok(false), |unknown| unknown.contains("type"))? {
        return Err(invalid_input("", "unknown_field", &[("name", &"type")]));
    }
    let kind = PyString::new(py, kind).into_any();
    let known = [&[("type", Some(&kind))], known].concat();
    core::Command::from_json(&json::dumps_arguments(py, &known, unknown)?).or_raise()
}

#[pymethods]
impl Command {
    /// The command's `type` in JSON, such as `"place_card"`.
    #[getter]
    fn r#type(&self) -> &'static str {
        self.0.name()
    }
}
