//! The cells where a card may go.

use domimo_core as core;
use pyo3::prelude::*;

use crate::argument::{integer, list};
use crate::json;
use crate::record::{Record, fields, json_methods};
use crate::view::View;

/// A cell where a card may go. The theme is at (0, 0).
#[pyclass(module = "domimo", frozen, eq)]
pub struct Cell {
    cell: core::Cell,
    linked: Linked,
}

enum Linked {
    Listed(Box<[u32]>),
    /// A player reads few of a view's cells, so a line is worked out when it is asked for.
    InView(Py<View>),
}

impl Cell {
    pub fn of(view: &Bound<'_, View>, cell: core::Cell) -> Self {
        Self { cell, linked: Linked::InView(view.clone().unbind()) }
    }
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.cell == other.cell && self.linked() == other.linked()
    }
}

impl Record for Cell {
    fn write(&self) -> String {
        format!(r#"{{"x":{},"y":{},"linked":{}}}"#, self.x(), self.y(), json::write(&self.linked()))
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        let [x, y, linked] = json::fields(py, text, ["x", "y", "linked"])?;
        let cell = core::Cell::new(integer(&x, "x")?, integer(&y, "y")?);
        Bound::new(
            py,
            Self { cell, linked: Linked::Listed(list(&linked, "linked", integer)?.into()) },
        )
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
        match &self.linked {
            Linked::Listed(ids) => ids.to_vec(),
            Linked::InView(view) => {
                view.get().view.linked(self.cell).map(|card| card.id().0).collect()
            }
        }
    }
}
