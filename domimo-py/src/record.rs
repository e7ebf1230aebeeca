//! What the immutable values have in common: a JSON form, pickling, patterns and a `repr`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use domimo_core::Error;
use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::error::{OrRaise, class_name, exception, invalid_input};
use crate::json;

/// A class whose whole value is its JSON.
pub trait Record: PyClass {
    fn write(&self) -> String;

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>>;
}

/// Makes a [`Record`] of a class that only wraps the core's type of the same name.
macro_rules! core_record {
    ($type:ident) => {
        impl $crate::record::Record for $type {
            fn write(&self) -> String {
                $crate::json::write(&self.0)
            }

            fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
                let value = domimo_core::$type::from_json(text);
                Bound::new(py, Self($crate::error::OrRaise::or_raise(value)?))
            }
        }

        $crate::record::json_methods!($type);
    };
}

/// Gives a [`Record`] its conversions, its hash, and pickles that hold only its JSON.
macro_rules! json_methods {
    ($type:ident) => {
        #[pymethods]
        impl $type {
            /// The value as JSON text.
            fn to_json(&self) -> String {
                $crate::record::Record::write(self)
            }

            /// The value as plain data: what `json.loads` makes of `to_json()`.
            fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
                $crate::json::loads(py, &self.to_json())
            }

            /// Reads what `to_json` wrote, as `str` or as UTF-8 `bytes`.
            #[classmethod]
            fn from_json<'py>(
                class: &Bound<'py, pyo3::types::PyType>,
                text: &Bound<'py, PyAny>,
            ) -> PyResult<Bound<'py, Self>> {
                $crate::record::read_as(class, &$crate::json::text(text)?)
            }

            /// Reads what `to_dict` gave.
            #[classmethod]
            fn from_dict<'py>(
                class: &Bound<'py, pyo3::types::PyType>,
                data: &Bound<'py, PyAny>,
            ) -> PyResult<Bound<'py, Self>> {
                $crate::record::read_as(class, &$crate::json::dumps(data)?)
            }

            // Through the base class, since a later release may know an event that is unknown now.
            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
                Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
            }

            fn __copy__(slf: Py<Self>) -> Py<Self> {
                slf
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(slf: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
                slf
            }

            fn __hash__(&self) -> u64 {
                $crate::record::hash(self.to_json())
            }
        }
    };
}

/// Names the attributes that a positional pattern binds, and that the `repr` shows `after` another.
macro_rules! fields {
    ($type:ident $(after $first:ident)?: $($field:ident),*) => {
        #[pymethods]
        impl $type {
            #[classattr]
            fn __match_args__(py: Python<'_>) -> PyResult<Bound<'_, pyo3::types::PyTuple>> {
                $crate::record::names(py, &[$(stringify!($field)),*])
            }

            fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
                $crate::record::describe(slf, &[$(stringify!($first),)? $(stringify!($field)),*])
            }
        }
    };
}

pub(crate) use {core_record, fields, json_methods};

/// Reads a record that must be of `class`, which may be one of `T`'s subclasses.
pub fn read_as<'py, T: Record>(class: &Bound<'py, PyType>, text: &str) -> PyResult<Bound<'py, T>> {
    let record = T::read(class.py(), text)?;
    if record.as_any().is_instance(class)? {
        return Ok(record);
    }
    let (wanted, found) = (class_name(class)?, class_name(&record.as_any().get_type())?);
    Err(invalid_input("type", "expected_not", &[("wanted", &wanted), ("found", &found)]))
}

/// Has the core read a constructor's keywords.
pub fn read_keywords<T>(
    py: Python<'_>,
    keywords: Option<&Bound<'_, PyDict>>,
    from_json: fn(&str) -> domimo_core::Result<T>,
) -> PyResult<T> {
    from_json(&json::dumps_arguments(py, &[], keywords)?).or_raise()
}

pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

pub fn names<'py>(py: Python<'py>, names: &[&str]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, names)
}

/// `Class(name=value, ...)`, leaving out what is `None`.
pub fn describe(object: &Bound<'_, PyAny>, names: &[&str]) -> PyResult<String> {
    let mut shown = Vec::new();
    for name in names {
        let value = object.getattr(name)?;
        if !value.is_none() {
            shown.push(format!("{name}={}", value.repr()?.to_string_lossy()));
        }
    }
    Ok(format!("{}({})", class_name(&object.get_type())?, shown.join(", ")))
}

/// What `__reduce__` returns for a class whose constructor has keyword-only arguments.
pub fn reduce_to_call<'py, T: PyClass>(
    arguments: impl IntoPyObject<'py>,
    keywords: Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = keywords.py();
    let construct = py.import("copyreg")?.getattr("__newobj_ex__")?;
    (construct, (py.get_type::<T>(), arguments, keywords)).into_pyobject(py)
}

#[pyfunction(name = "_error_from_json")]
pub fn error_from_json<'py>(text: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    exception(text.py(), &Error::from_json(&json::text(text)?).or_raise()?)
}

#[pyfunction(name = "_error_from_dict")]
pub fn error_from_dict<'py>(data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    exception(data.py(), &Error::from_json(&json::dumps(data)?).or_raise()?)
}
