//! Single arguments, read as the core reads the same value in JSON.

use std::convert::identity;
use std::str::FromStr;

use domimo_core::{CardId, Error, Language, PlacementId, Seat};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyIterator, PyList, PyMemoryView,
    PyString,
};

use crate::error::{if_supported, invalid_input, not_unicode, raise, too_many};

/// An argument that may be left out or `None`, and is otherwise not yet checked.
pub type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Above this, a float may be a rounded copy of the integer that was meant.
const MAX_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

/// An iterable may have no end.
const MAX_ITEMS: usize = 1_000_000;

/// A number of Python's or of a library such as numpy.
pub enum Number {
    Bool(bool),
    /// Saturated, which is out of range for every field.
    Integer(i128),
    Float(f64),
}

impl Number {
    pub fn of(value: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        if let Some(number) = plain::<i64>(Some(value)) {
            return Ok(Some(Self::Integer(number.into())));
        }
        if value.is_instance_of::<PyDict>() || value.is_instance_of::<PyList>() {
            return Ok(None);
        }
        if let Ok(flag) = value.extract::<bool>() {
            return Ok(Some(Self::Bool(flag)));
        }
        static INDEX: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = value.py();
        let index = INDEX.import(py, "operator", "index")?.call1((value,));
        if let Some(index) = if_supported(py, index)? {
            let bound = if index.lt(0)? { -i128::MAX } else { i128::MAX };
            return Ok(Some(Self::Integer(index.extract().unwrap_or(bound))));
        }
        if !value.is_instance_of::<PyFloat>() && !value.hasattr("as_integer_ratio")? {
            return Ok(None);
        }
        match value.extract() {
            Err(error) if has_no_float(py, &error) => Ok(Some(Self::Float(f64::NAN))),
            float => Ok(if_supported(py, float)?.map(Self::Float)),
        }
    }

    pub fn whole(self) -> Option<i128> {
        match self {
            Self::Integer(number) => Some(number),
            Self::Float(number) if number.fract() == 0.0 && number.abs() <= MAX_EXACT_FLOAT => {
                Some(number as i128)
            }
            _ => None,
        }
    }
}

/// How a huge `Fraction` and a signalling `Decimal` refuse to become a float.
fn has_no_float(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyOverflowError>(py)
        || error.is_instance_of::<PyValueError>(py) && error.traceback(py).is_none()
}

/// What an ordinary `int`, `bool` or `str` can stand for: the case that must be fast.
pub trait Plain<'a>: Sized {
    fn of(value: &'a Bound<'_, PyAny>) -> Option<Self>;
}

macro_rules! plain_numbers {
    ($($type:ty: $make:expr),+) => {$(
        impl Plain<'_> for $type {
            fn of(value: &Bound<'_, PyAny>) -> Option<Self> {
                value.cast_exact::<PyInt>().ok()?.extract().ok().map($make)
            }
        }
    )+};
}

plain_numbers!(i32: identity, u32: identity, u64: identity, i64: identity);
plain_numbers!(Seat: Seat, CardId: CardId, PlacementId: PlacementId);

impl Plain<'_> for bool {
    fn of(value: &Bound<'_, PyAny>) -> Option<Self> {
        value.cast_exact::<PyBool>().ok().map(PyBoolMethods::is_true)
    }
}

impl<'a> Plain<'a> for &'a str {
    fn of(value: &'a Bound<'_, PyAny>) -> Option<Self> {
        value.cast_exact::<PyString>().ok()?.to_str().ok()
    }
}

/// The argument, if it is given and ordinary.
#[inline]
pub fn plain<'a, T: Plain<'a>>(value: Given<'a, '_>) -> Option<T> {
    T::of(value?)
}

/// The argument if it is ordinary, or `default` if it is left out.
#[inline]
pub fn plain_or<'a, T: Plain<'a>>(value: Given<'a, '_>, default: T) -> Option<T> {
    value.map_or(Some(default), T::of)
}

pub fn whole_number(value: &Bound<'_, PyAny>, field: &str) -> PyResult<i128> {
    let number = Number::of(value)?.and_then(Number::whole);
    number.ok_or_else(|| invalid_input(field, "expected_whole_number", &[]))
}

pub fn integer<T: TryFrom<i128>>(value: &Bound<'_, PyAny>, field: &str) -> PyResult<T> {
    let number = whole_number(value, field)?;
    T::try_from(number).map_err(|_| out_of_range(field, number))
}

/// Any number but a flag. Whether it is finite is for the core to say.
pub fn float(value: &Bound<'_, PyAny>, field: &str) -> PyResult<f64> {
    if let Ok(number) = value.cast_exact::<PyFloat>() {
        return Ok(number.value());
    }
    match Number::of(value)? {
        Some(Number::Integer(number)) => Ok(number as f64),
        Some(Number::Float(number)) => Ok(number),
        _ => Err(invalid_input(field, "expected_finite_number", &[])),
    }
}

pub fn out_of_range(field: &str, number: i128) -> PyErr {
    invalid_input(field, "out_of_range", &[("number", &number)])
}

pub fn string<'a>(value: &'a Bound<'_, PyAny>, field: &str) -> PyResult<&'a str> {
    let string = value.cast::<PyString>();
    let string = string.map_err(|_| invalid_input(field, "expected_string", &[]))?;
    string.to_str().map_err(|_| not_unicode(field))
}

pub fn boolean(value: &Bound<'_, PyAny>, field: &str) -> PyResult<bool> {
    value.extract().map_err(|_| invalid_input(field, "expected_python_flag", &[]))
}

/// One of an enum's names.
pub fn name<T: FromStr<Err = Error>>(value: &Bound<'_, PyAny>, field: &str) -> PyResult<T> {
    string(value, field)?.parse().map_err(|error: Error| {
        raise(
            &error.detail().map_or(error.clone(), |detail| {
                Error::InvalidInput(detail.clone().with_field(field))
            }),
        )
    })
}

/// `None` unless the value is iterable and is not text, which would be taken letter by letter.
pub fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyIterator>>> {
    if value.is_instance_of::<PyString>() || is_binary(value) {
        return Ok(None);
    }
    if_supported(value.py(), value.try_iter())
}

pub fn list<'py, T>(
    value: &Bound<'py, PyAny>,
    field: &str,
    read: impl Fn(&Bound<'py, PyAny>, &str) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let items =
        items(value)?.ok_or_else(|| invalid_input(field, "expected_list", &[]))?.enumerate();
    let read = |(index, item): (usize, PyResult<_>)| match index {
        MAX_ITEMS => Err(too_many(field, MAX_ITEMS)),
        _ => read(&item?, &format!("{field}[{index}]")),
    };
    items.map(read).collect()
}

/// The contents of `bytes`, a `bytearray` or a `memoryview`; `None` for anything else.
pub fn bytes(value: &Bound<'_, PyAny>) -> PyResult<Option<Vec<u8>>> {
    if !is_binary(value) {
        return Ok(None);
    }
    let bytes = value.py().get_type::<PyBytes>().call1((value,))?;
    Ok(Some(bytes.cast::<PyBytes>()?.as_bytes().to_vec()))
}

/// French unless another is named.
pub fn language(tag: Given<'_, '_>) -> PyResult<Language> {
    let tag = tag.map(|tag| string(tag, "language")).transpose()?;
    Ok(tag.map(Language::new).unwrap_or_default())
}

pub fn is_binary(value: &Bound<'_, PyAny>) -> bool {
    value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || value.is_instance_of::<PyMemoryView>()
}
