// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! A class for each command, whose attributes are built when they are read.

#![allow(unused_variables, reason = "every field is bound alike")]

use crate::argument::{Given, plain, plain_or};
use crate::command::{Command, read_arguments};
use crate::convert::ToPython;
use crate::record::fields;
use domimo_core as core;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// Lays a card and announces the word that links it.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct PlaceCard;

fields!(PlaceCard: card, x, y, word, linked);

#[pymethods]
impl PlaceCard {
    #[new]
    #[pyo3(
            signature = (card=None, x=None, y=None, word=None, linked=None, **unknown),
            text_signature = "(card, x, y, word='', linked=None)"
        )]
    fn new<'py>(
        py: Python<'py>,
        card: Given<'_, 'py>,
        x: Given<'_, 'py>,
        y: Given<'_, 'py>,
        word: Given<'_, 'py>,
        linked: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || {
                Some(core::Command::place_card(
                    plain(card)?,
                    core::Cell::new(plain(x)?, plain(y)?),
                    plain_or(word, "")?,
                ))
            };
            match ordinary() {
                Some(command) if unknown.is_none() && linked.is_none() => Ok(command),
                _ => read_arguments(
                    py,
                    "place_card",
                    &[("card", card), ("x", x), ("y", y), ("word", word), ("linked", linked)],
                    unknown,
                ),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }

    /// The id of a card in the player's hand.
    #[getter]
    fn card(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::PlaceCard { card, .. } => card.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("card")),
        }
    }

    /// Where it goes. This is its column.
    #[getter]
    fn x(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::PlaceCard { cell, .. } => cell.x.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("x")),
        }
    }

    /// Where it goes. This is its row.
    #[getter]
    fn y(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::PlaceCard { cell, .. } => cell.y.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("y")),
        }
    }

    /// The announcement. It may be blank when words are not checked.
    #[getter]
    fn word(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::PlaceCard { word, .. } => word.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("word")),
        }
    }

    /// A guard: the ids that the player saw as linked to the cell, in any order. The command is
    /// `stale` if they have changed.
    #[getter]
    fn linked(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::PlaceCard { linked, .. } => linked.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("linked")),
        }
    }
}

/// Objects to a link. The referee's word is final; in strategy mode it opens a ballot.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct Challenge;

fields!(Challenge: placement);

#[pymethods]
impl Challenge {
    #[new]
    #[pyo3(
            signature = (placement=None, **unknown),
            text_signature = "(placement)"
        )]
    fn new<'py>(
        py: Python<'py>,
        placement: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::challenge(plain(placement)?));
            match ordinary() {
                Some(command) if unknown.is_none() => Ok(command),
                _ => read_arguments(py, "challenge", &[("placement", placement)], unknown),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }

    /// The placement objected to.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::Challenge { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }
}

/// Votes on the link under ballot.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct Vote;

fields!(Vote: placement, accept);

#[pymethods]
impl Vote {
    #[new]
    #[pyo3(
            signature = (placement=None, accept=None, **unknown),
            text_signature = "(placement, accept)"
        )]
    fn new<'py>(
        py: Python<'py>,
        placement: Given<'_, 'py>,
        accept: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::vote(plain(placement)?, plain(accept)?));
            match ordinary() {
                Some(command) if unknown.is_none() => Ok(command),
                _ => read_arguments(
                    py,
                    "vote",
                    &[("placement", placement), ("accept", accept)],
                    unknown,
                ),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }

    /// The placement under ballot.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::Vote { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Whether the link should stand.
    #[getter]
    fn accept(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::Vote { accept, .. } => accept.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("accept")),
        }
    }
}

/// Ends a round that is closing.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct EndRound;

fields!(EndRound: );

#[pymethods]
impl EndRound {
    #[new]
    #[pyo3(
            signature = (**unknown),
            text_signature = "()"
        )]
    fn new<'py>(
        py: Python<'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::end_round());
            match ordinary() {
                Some(command) if unknown.is_none() => Ok(command),
                _ => read_arguments(py, "end_round", &[], unknown),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }
}

/// The host's clock has run out.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct Timeout;

fields!(Timeout: timer);

#[pymethods]
impl Timeout {
    #[new]
    #[pyo3(
            signature = (timer=None, **unknown),
            text_signature = "(timer=None)"
        )]
    fn new<'py>(
        py: Python<'py>,
        timer: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::timeout());
            match ordinary() {
                Some(command) if unknown.is_none() && timer.is_none() => Ok(command),
                _ => read_arguments(py, "timeout", &[("timer", timer)], unknown),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }

    /// A guard: the view's `timer` when the host started its clock. The command is `stale` if
    /// it has moved on.
    #[getter]
    fn timer(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::Timeout { timer, .. } => timer.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("timer")),
        }
    }
}

/// For a room only: no objection to this link, or to any before it. During its ballot, this
/// is a vote to accept.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct Waive;

fields!(Waive: placement);

#[pymethods]
impl Waive {
    #[new]
    #[pyo3(
            signature = (placement=None, **unknown),
            text_signature = "(placement)"
        )]
    fn new<'py>(
        py: Python<'py>,
        placement: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::waive(plain(placement)?));
            match ordinary() {
                Some(command) if unknown.is_none() => Ok(command),
                _ => read_arguments(py, "waive", &[("placement", placement)], unknown),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }

    /// The placement that is fine by the sender.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match &slf.as_super().get().0 {
            core::Command::Waive { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }
}

/// For a room only: the player has no move. A strategy turn is forfeited. A speed round
/// ends once every player has passed on the same table.
#[pyclass(module = "domimo", frozen, extends = Command)]
pub struct PassTurn;

fields!(PassTurn: );

#[pymethods]
impl PassTurn {
    #[new]
    #[pyo3(
            signature = (**unknown),
            text_signature = "()"
        )]
    fn new<'py>(
        py: Python<'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let command = {
            let ordinary = || Some(core::Command::pass_turn());
            match ordinary() {
                Some(command) if unknown.is_none() => Ok(command),
                _ => read_arguments(py, "pass_turn", &[], unknown),
            }
        };
        Ok(PyClassInitializer::from(Command(command?)).add_subclass(Self))
    }
}

/// The value as an instance of its own class.
pub fn wrap(py: Python<'_>, value: core::Command) -> PyResult<Bound<'_, Command>> {
    let base = |value| PyClassInitializer::from(Command(value));
    Ok(match value {
        core::Command::PlaceCard { .. } => {
            Bound::new(py, base(value).add_subclass(PlaceCard))?.into_super()
        }
        core::Command::Challenge { .. } => {
            Bound::new(py, base(value).add_subclass(Challenge))?.into_super()
        }
        core::Command::Vote { .. } => Bound::new(py, base(value).add_subclass(Vote))?.into_super(),
        core::Command::EndRound { .. } => {
            Bound::new(py, base(value).add_subclass(EndRound))?.into_super()
        }
        core::Command::Timeout { .. } => {
            Bound::new(py, base(value).add_subclass(Timeout))?.into_super()
        }
        core::Command::Waive { .. } => {
            Bound::new(py, base(value).add_subclass(Waive))?.into_super()
        }
        core::Command::PassTurn { .. } => {
            Bound::new(py, base(value).add_subclass(PassTurn))?.into_super()
        }
        _ => Bound::new(py, base(value))?,
    })
}

pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<PlaceCard>()?;
    module.add_class::<Challenge>()?;
    module.add_class::<Vote>()?;
    module.add_class::<EndRound>()?;
    module.add_class::<Timeout>()?;
    module.add_class::<Waive>()?;
    module.add_class::<PassTurn>()?;
    Ok(())
}
