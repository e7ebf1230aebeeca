//! The core's errors as `domimo.DomimoError`.

use std::fmt::Display;

use domimo_core::{Detail, Error, Language};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use serde_json::{Value, json};

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| raise(&error))
    }
}

#[cold]
pub fn raise(error: &Error) -> PyErr {
    Python::attach(|py| exception(py, error).map_or_else(|failure| failure, PyErr::from_value))
}

/// An error whose data the core's types cannot hold, or cannot be given from outside.
pub fn raise_with_data(code: &str, detail: Detail, data: Value) -> PyErr {
    let mut fields = json!(Error::custom(code, detail));
    for (name, value) in data.as_object().into_iter().flatten() {
        fields[name] = value.clone();
    }
    let (Ok(error) | Err(error)) = Error::from_json(&fields.to_string());
    raise(&error)
}

/// `key` is one of the catalogue's.
pub fn invalid_input(field: &str, key: &str, values: &[(&str, &dyn Display)]) -> PyErr {
    raise(&Error::InvalidInput(Detail::from_key(key, values).with_field(field)))
}

/// `what` is code, and so the same in every language.
pub fn expected(field: &str, what: &str) -> PyErr {
    invalid_input(field, "expected", &[("what", &what)])
}

pub fn too_many(field: &str, limit: usize) -> PyErr {
    let detail = Detail::from_key("too_many_items", &[("limit", &limit)]).with_field(field);
    raise_with_data("limit_exceeded", detail, json!({ "limit": limit }))
}

pub fn not_unicode(field: &str) -> PyErr {
    invalid_input(field, "not_unicode", &[])
}

/// This package's refusal of a save's Python value, under the code that a save's faults have. Any
/// other exception stays as it is.
pub fn as_invalid_save(py: Python<'_>, cause: PyErr) -> PyErr {
    let reworded = || {
        if !cause.get_type(py).is(class(py)?) {
            return Ok(cause.clone_ref(py));
        }
        let wording = |name| cause.value(py).getattr(name)?.extract::<String>();
        Ok(raise(&Error::InvalidSave(Detail::new(wording("message")?, wording("message_fr")?))))
    };
    let (Ok(error) | Err(error)) = reworded();
    error
}

/// `None` if Python itself finds that a value's type cannot do what was asked. What a user's method
/// or a signal handler raises has a traceback, and is passed on.
pub fn if_supported<T>(py: Python<'_>, outcome: PyResult<T>) -> PyResult<Option<T>> {
    match outcome {
        Err(error) if error.is_instance_of::<PyTypeError>(py) && error.traceback(py).is_none() => {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

/// As Rust text: formatting a Python string runs signal handlers, and loses what they raise.
pub fn class_name(class: &Bound<'_, PyType>) -> PyResult<String> {
    Ok(class.name()?.to_string_lossy().into_owned())
}

fn class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "domimo", "DomimoError")
}

pub fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Bound<'py, PyAny>> {
    let parts =
        (error.code(), error.to_string(), error.message(&Language::FRENCH), error.to_json());
    class(py)?.call_method1(pyo3::intern!(py, "_new"), parts)
}
