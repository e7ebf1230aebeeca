//! Python values as JSON text, so that the core's readers give every verdict.

use std::borrow::Cow;

use domimo_core::limits::MAX_INPUT_BYTES;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyFrozenSet, PyList, PySet, PyString};

use crate::argument::{self, Number, is_binary};
use crate::error::{class_name, invalid_input, not_unicode};

/// Deeper than the core reads, so that it refuses a cyclic value in its own words.
const GIVE_UP_DEPTH: usize = 100;

/// JSON text that was given as `str` or `bytes`.
pub fn text<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    if value.is_instance_of::<PyString>() {
        return argument::string(value, "").map(Cow::Borrowed);
    }
    let bytes = argument::bytes(value)?.ok_or_else(|| invalid_input("", "expected_json", &[]))?;
    String::from_utf8(bytes).map(Cow::Owned).map_err(|_| not_unicode(""))
}

/// The JSON of a value that was given either as text or as a dict.
pub fn text_or_dumps<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    if value.is_instance_of::<PyString>() || is_binary(value) {
        return text(value);
    }
    dumps(value).map(Cow::Owned)
}

/// A value that is too large or too deep is cut off just past the limit, for the core to refuse.
pub fn dumps(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut writer = Writer::default();
    match writer.value(value) {
        Ok(()) | Err(Stop::PastLimit) => Ok(writer.text),
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// A call's arguments as one JSON object, with the keywords that its signature does not know.
pub fn dumps_arguments<'py>(
    py: Python<'py>,
    known: &[(&str, Option<&Bound<'py, PyAny>>)],
    unknown: Option<&Bound<'py, PyDict>>,
) -> PyResult<String> {
    let fields = unknown.map_or_else(|| Ok(PyDict::new(py)), PyDictMethods::copy)?;
    for (name, value) in known {
        value.map_or(Ok(()), |value| fields.set_item(name, value))?;
    }
    dumps(&fields)
}

pub fn loads<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((text,))
}

/// Some fields of a JSON object that the core has no reader for; a missing one is `None`.
pub fn fields<'py, const N: usize>(
    py: Python<'py>,
    text: &str,
    names: [&str; N],
) -> PyResult<[Bound<'py, PyAny>; N]> {
    let text = text.trim_start_matches('\u{feff}');
    // Checked here, so that whatever Python's reader raises can be passed on.
    if serde_json::from_str::<serde_json::Map<_, _>>(text).is_err() {
        return Err(invalid_input("", "expected_object", &[]));
    }
    let object = loads(py, text)?;
    Ok(names.map(|name| object.get_item(name).unwrap_or_else(|_| py.None().into_bound(py))))
}

pub fn write(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the library's types have string keys and no floats")
}

enum Stop {
    PastLimit,
    Failed(PyErr),
}

impl From<PyErr> for Stop {
    fn from(error: PyErr) -> Self {
        Self::Failed(error)
    }
}

enum Step {
    Field(String),
    Index(usize),
}

#[derive(Default)]
struct Writer {
    text: String,
    path: Vec<Step>,
}

impl Writer {
    fn value(&mut self, value: &Bound<'_, PyAny>) -> Result<(), Stop> {
        if self.text.len() > MAX_INPUT_BYTES || self.path.len() > GIVE_UP_DEPTH {
            return Err(Stop::PastLimit);
        }
        if let Some(scalar) = self.scalar(value)? {
            self.text += &scalar;
            Ok(())
        } else if is_mapping(value)? {
            self.object(value)
        } else if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
            self.list(&sorted(value)?)
        } else if is_record(value)? {
            self.text += &text(&value.call_method0("to_json")?)?;
            Ok(())
        } else {
            self.list(value)
        }
    }

    fn scalar(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        if value.is_none() {
            return Ok(Some("null".into()));
        }
        if let Ok(string) = value.cast::<PyString>() {
            return Ok(Some(write(&self.string(string)?)));
        }
        Ok(match Number::of(value)? {
            None => None,
            Some(Number::Bool(flag)) => Some(flag.to_string()),
            Some(Number::Integer(number)) => Some(number.to_string()),
            Some(Number::Float(number)) if number.is_finite() => Some(format!("{number:?}")),
            Some(Number::Float(_)) => {
                return Err(invalid_input(&self.field(), "expected_finite_number", &[]));
            }
        })
    }

    fn string<'a>(&self, string: &'a Bound<'_, PyString>) -> PyResult<&'a str> {
        string.to_str().map_err(|_| not_unicode(&self.field()))
    }

    fn object(&mut self, mapping: &Bound<'_, PyAny>) -> Result<(), Stop> {
        self.text.push('{');
        // A copy, since a value's methods or another thread may change the mapping.
        let items = mapping.py().get_type::<PyList>().call1((mapping.call_method0("items")?,))?;
        for (index, item) in items.try_iter()?.enumerate() {
            let (name, value): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item?.extract()?;
            let Ok(name) = name.cast::<PyString>() else {
                return Err(invalid_input(&self.field(), "expected_string_keys", &[]).into());
            };
            let name = self.string(name)?;
            self.text.extend((index > 0).then_some(','));
            self.text += &write(&name);
            self.text.push(':');
            self.nested(Step::Field(name.chars().take(64).collect()), &value)?;
        }
        self.text.push('}');
        Ok(())
    }

    fn list(&mut self, value: &Bound<'_, PyAny>) -> Result<(), Stop> {
        let Some(items) = argument::items(value)? else {
            let kind = class_name(&value.get_type())?;
            return Err(invalid_input(&self.field(), "unusable_type", &[("kind", &kind)]).into());
        };
        self.text.push('[');
        for (index, item) in items.enumerate() {
            self.text.extend((index > 0).then_some(','));
            self.nested(Step::Index(index), &item?)?;
        }
        self.text.push(']');
        Ok(())
    }

    fn nested(&mut self, step: Step, value: &Bound<'_, PyAny>) -> Result<(), Stop> {
        self.path.push(step);
        self.value(value)?;
        self.path.pop();
        Ok(())
    }

    /// The path to the value being written, as the core spells it: `deck.cards[3].text`.
    fn field(&self) -> String {
        let steps = self.path.iter().enumerate().map(|(depth, step)| match step {
            Step::Field(name) if depth == 0 => name.clone(),
            Step::Field(name) => format!(".{name}"),
            Step::Index(index) => format!("[{index}]"),
        });
        steps.collect()
    }
}

/// Asked of Python, because a cast to `PyMapping` would lose an exception such as Ctrl-C's.
fn is_mapping(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    static MAPPING: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if value.is_instance_of::<PyList>() {
        return Ok(false);
    }
    Ok(value.is_instance_of::<PyDict>()
        || value.is_instance(MAPPING.import(value.py(), "collections.abc", "Mapping")?)?)
}

/// Whether it is one of this package's values, which write their own JSON.
fn is_record(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    let class = value.get_type();
    Ok(class.hasattr("to_json")? && class.getattr("__module__")?.eq("domimo")?)
}

/// A set's own order changes from run to run, and would change a deal with it.
fn sorted<'py>(set: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let builtins = set.py().import("builtins")?;
    let options = PyDict::new(set.py());
    options.set_item("key", builtins.getattr("repr")?)?;
    builtins.call_method("sorted", (set,), Some(&options))
}
