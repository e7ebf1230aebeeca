//! The core's values in Python.

use domimo_core::{self as core, CardId, PlacementId, Seat};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::card::Card;

pub trait ToPython {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>>;
}

macro_rules! to_python {
    ($($($type:ty),+: |$value:ident| $converted:expr;)+) => {$($(
        impl ToPython for $type {
            fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
                let $value = self;
                $converted.into_py_any(py)
            }
        }
    )+)+};
}

to_python! {
    bool, u32, i32, f64, str, String: |value| value;
    Seat, CardId, PlacementId: |id| id.0;
    core::Card: |card| Card::from(card);
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.as_ref().map_or_else(|| Ok(py.None()), |value| value.to_python(py))
    }
}

impl<T: ToPython> ToPython for [T] {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let items: Vec<_> = self.iter().map(|item| item.to_python(py)).collect::<PyResult<_>>()?;
        PyList::new(py, items)?.into_py_any(py)
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.as_slice().to_python(py)
    }
}
