//! The cells where a card may go.

use domimo_core::{self as core, OpenCell};
use pyo3::prelude::*;
use smallvec::SmallVec;

use crate::argument::{integer, list};
use crate::json;
use crate::record::{Record, fields, json_methods};

/// A cell where a card may go. The theme is at (0, 0).
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Cell {
    cell: core::Cell,
    linked: SmallVec<[u32; 6]>,
}

impl From<OpenCell<'_>> for Cell {
    fn from(open: OpenCell<'_>) -> Self {
        Self { cell: open.cell(), linked: open.linked().map(|card| card.id().0).collect() }
    }
}

impl Record for Cell {
    fn write(&self) -> String {
        format!(r#"{{"x":{},"y":{},"linked":{}}}"#, self.x(), self.y(), json::write(&self.linked()))
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        let [x, y, linked] = json::fields(py, text, ["x", "y", "linked"])?;
        let cell = core::Cell::new(integer(&x, "x")?, integer(&y, "y")?);
        Bound::new(py, Self { cell, linked: list(&linked, "linked", integer)?.into() })
    }
}

json_methods!(Cell);
fields!(Cell: x, y, linked);

#[pymethods]
impl Cell {
    /// The column, growing to the right.
    #[getter]
    fn x(&self) -> i32 {
        self.cell.x
    }

    /// The row, growing downwards in drawings.
    #[getter]
    fn y(&self) -> i32 {
        self.cell.y
    }

    /// The ids of the cards that a word must connect with a card laid here.
    #[getter]
    fn linked(&self) -> Vec<u32> {
        self.linked.to_vec()
    }
}
