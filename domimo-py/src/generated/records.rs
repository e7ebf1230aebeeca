// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! Plain records.

#![allow(unused_variables, reason = "every field is bound alike")]

use crate::convert::ToPython;
use crate::record::{core_record, fields, read_keywords};
use domimo_core as core;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// House rules. The default is the rulebook's game, and an option of the other mode is
/// ignored.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Rules(pub core::Rules);

core_record!(Rules);
fields!(Rules: hand_size, cards_per_player, referee_plays, covered_cards_score, majority, word_memory, family_scope, check_words, rounds, referee_moves);

#[pymethods]
impl Rules {
    /// The cards in a full hand, 1 to 8.
    #[getter]
    fn hand_size(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.hand_size.to_python(py)
    }

    /// Strategy: the cards that each player draws in all, up to 64. One hand if not given.
    #[getter]
    fn cards_per_player(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.cards_per_player.to_python(py)
    }

    /// Speed: the referee is dealt in, and the next seat judges the referee's cards.
    #[getter]
    fn referee_plays(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.referee_plays.to_python(py)
    }

    /// Strategy: covered cards keep their points.
    #[getter]
    fn covered_cards_score(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.covered_cards_score.to_python(py)
    }

    /// Strategy: whose majority refuses a link.
    #[getter]
    fn majority(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.majority.to_python(py)
    }

    /// Speed: how long a word stays used.
    #[getter]
    fn word_memory(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.word_memory.to_python(py)
    }

    /// The cards whose families an announcement must avoid.
    #[getter]
    fn family_scope(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.family_scope.to_python(py)
    }

    /// Off for spoken play: no family or reuse check, and the word may be blank.
    #[getter]
    fn check_words(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.check_words.to_python(py)
    }

    /// Speed: the number of rounds, up to one for each player, which is the default.
    #[getter]
    fn rounds(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.rounds.to_python(py)
    }

    /// Speed: where the referee's job goes after a round. Packets move clockwise, so by default
    /// the referee always holds the same one.
    #[getter]
    fn referee_moves(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.referee_moves.to_python(py)
    }
}

/// A card laid on the table, with the word that was announced.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Placement(pub core::Placement);

core_record!(Placement);
fields!(Placement: placement, player, card, x, y, word, covered, linked);

#[pymethods]
impl Placement {
    /// The number by which a challenge or a vote names it.
    #[getter]
    fn placement(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.id().to_python(py)
    }

    /// Who laid it.
    #[getter]
    fn player(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.player().to_python(py)
    }

    /// The card laid.
    #[getter]
    fn card(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.card().to_python(py)
    }

    /// Where it lies. The theme is at (0, 0). This is its column.
    #[getter]
    fn x(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.cell().x.to_python(py)
    }

    /// Where it lies. The theme is at (0, 0). This is its row.
    #[getter]
    fn y(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.cell().y.to_python(py)
    }

    /// The announcement, trimmed, as typed. Empty if it was only spoken.
    #[getter]
    fn word(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.word().to_python(py)
    }

    /// Whether a later card lies on top of it.
    #[getter]
    fn covered(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.is_covered().to_python(py)
    }

    /// The cards that the word had to connect it with, when it was laid.
    #[getter]
    fn linked(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.linked().to_python(py)
    }
}

/// The votes so far on a challenged placement.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Ballot(pub core::Ballot);

core_record!(Ballot);
fields!(Ballot: placement, accept, refuse);

#[pymethods]
impl Ballot {
    /// The placement under ballot.
    #[getter]
    fn placement(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.placement().to_python(py)
    }

    /// The seats that accept the link, in voting order.
    #[getter]
    fn accept(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.accept().to_python(py)
    }

    /// The seats that refuse it, in voting order, starting with the challenger.
    #[getter]
    fn refuse(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.refuse().to_python(py)
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (**options), text_signature = "(*, hand_size=4, cards_per_player=None, referee_plays=False, covered_cards_score=False, majority='opponents', word_memory='round', family_scope='linked', check_words=True, rounds=None, referee_moves='clockwise')")]
    fn new(py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        read_keywords(py, options, core::Rules::from_json).map(Self)
    }
}

impl ToPython for core::Mode {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Phase {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Majority {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::WordMemory {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::FamilyScope {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Rotation {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Restriction {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::WordFlaw {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Guard {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Strength {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Verdict {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Level {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.name().to_python(py)
    }
}

impl ToPython for core::Rules {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Rules(self.clone()))?.into_any())
    }
}

impl ToPython for core::Placement {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Placement(self.clone()))?.into_any())
    }
}

impl ToPython for core::Ballot {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Ballot(self.clone()))?.into_any())
    }
}

pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Rules>()?;
    module.add_class::<Placement>()?;
    module.add_class::<Ballot>()?;
    Ok(())
}
