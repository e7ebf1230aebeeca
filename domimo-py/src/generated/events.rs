// Generated from domimo-core/protocol/protocol.toml. Do not edit.
//! A class for each event, whose attributes are built when they are read.

#![allow(unused_variables, reason = "every field is bound alike")]

use crate::convert::ToPython;
use crate::event::Event;
use crate::record::fields;
use domimo_core as core;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;

/// The table is cleared and a theme is laid. Hands are empty until the draws that follow.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct RoundStarted;

fields!(RoundStarted after seq: round, referee, theme);

#[pymethods]
impl RoundStarted {
    /// The round, from 0.
    #[getter]
    fn round(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundStarted { round, .. } => round.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("round")),
        }
    }

    /// Its referee, in speed mode.
    #[getter]
    fn referee(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundStarted { referee, .. } => referee.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("referee")),
        }
    }

    /// Its theme.
    #[getter]
    fn theme(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundStarted { theme, .. } => theme.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("theme")),
        }
    }
}

/// Cards join the end of a hand.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct CardsDrawn;

fields!(CardsDrawn after seq: player, count, cards);

#[pymethods]
impl CardsDrawn {
    /// Who drew.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardsDrawn { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// How many cards.
    #[getter]
    fn count(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardsDrawn { count, .. } => count.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("count")),
        }
    }

    /// The cards, for that player's eyes only.
    #[getter]
    fn cards(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardsDrawn { cards, .. } => cards.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("cards")),
        }
    }
}

/// A card is laid, covering any card that was on its cell.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct CardPlaced;

fields!(CardPlaced after seq: placement, player, card, x, y, word, covered, linked);

#[pymethods]
impl CardPlaced {
    /// The number by which a challenge or a vote names it.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.id().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Who laid it.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.player().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// The card laid.
    #[getter]
    fn card(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.card().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("card")),
        }
    }

    /// Where it lies. The theme is at (0, 0). This is its column.
    #[getter]
    fn x(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.cell().x.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("x")),
        }
    }

    /// Where it lies. The theme is at (0, 0). This is its row.
    #[getter]
    fn y(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.cell().y.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("y")),
        }
    }

    /// The announcement, trimmed, as typed. Empty if it was only spoken.
    #[getter]
    fn word(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.word().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("word")),
        }
    }

    /// Whether a later card lies on top of it.
    #[getter]
    fn covered(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.is_covered().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("covered")),
        }
    }

    /// The cards that the word had to connect it with, when it was laid.
    #[getter]
    fn linked(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardPlaced(record) => record.linked().to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("linked")),
        }
    }
}

/// A player objects to a link. In strategy mode this opens a ballot with their vote to
/// refuse.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct Challenged;

fields!(Challenged after seq: placement, player);

#[pymethods]
impl Challenged {
    /// The placement objected to.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::Challenged { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Who objects.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::Challenged { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }
}

/// A player votes, after the challenge.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct VoteCast;

fields!(VoteCast after seq: placement, player, accept);

#[pymethods]
impl VoteCast {
    /// The placement under ballot.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::VoteCast { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Who votes.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::VoteCast { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// Whether they accept the link.
    #[getter]
    fn accept(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::VoteCast { accept, .. } => accept.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("accept")),
        }
    }
}

/// The ballot closes and the card stays.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct LinkUpheld;

fields!(LinkUpheld after seq: placement);

#[pymethods]
impl LinkUpheld {
    /// The placement that stands.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::LinkUpheld { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }
}

/// Speed mode: a challenged card goes back to the end of its player's hand.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct CardReturned;

fields!(CardReturned after seq: placement, player, card, x, y);

#[pymethods]
impl CardReturned {
    /// The placement taken back.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardReturned { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Its author.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardReturned { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// The card.
    #[getter]
    fn card(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardReturned { card, .. } => card.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("card")),
        }
    }

    /// The cell that it leaves. This is its column.
    #[getter]
    fn x(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardReturned { cell, .. } => cell.x.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("x")),
        }
    }

    /// The cell that it leaves. This is its row.
    #[getter]
    fn y(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardReturned { cell, .. } => cell.y.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("y")),
        }
    }
}

/// Strategy mode: the ballot closes, and the refused card leaves its cell to become the
/// theme.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct ThemeReplaced;

fields!(ThemeReplaced after seq: placement, player, card, x, y);

#[pymethods]
impl ThemeReplaced {
    /// The placement refused.
    #[getter]
    fn placement(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::ThemeReplaced { placement, .. } => placement.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("placement")),
        }
    }

    /// Its author.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::ThemeReplaced { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// The card, now the theme.
    #[getter]
    fn card(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::ThemeReplaced { card, .. } => card.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("card")),
        }
    }

    /// The cell that it leaves. This is its column.
    #[getter]
    fn x(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::ThemeReplaced { cell, .. } => cell.x.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("x")),
        }
    }

    /// The cell that it leaves. This is its row.
    #[getter]
    fn y(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::ThemeReplaced { cell, .. } => cell.y.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("y")),
        }
    }
}

/// Strategy mode: a player who ran out of time loses a card, face up.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct CardForfeited;

fields!(CardForfeited after seq: player, card);

#[pymethods]
impl CardForfeited {
    /// Who loses it.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardForfeited { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }

    /// The card.
    #[getter]
    fn card(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::CardForfeited { card, .. } => card.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("card")),
        }
    }
}

/// Strategy mode: the turn passes, also to the seat that may end a closing round.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct TurnStarted;

fields!(TurnStarted after seq: player);

#[pymethods]
impl TurnStarted {
    /// The seat to move.
    #[getter]
    fn player(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::TurnStarted { player, .. } => player.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("player")),
        }
    }
}

/// No more cards may be laid, but challenges go on until the round is ended.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct RoundClosing;

fields!(RoundClosing after seq: );

#[pymethods]
impl RoundClosing {}

/// Speed mode: a returned card reopens play.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct RoundResumed;

fields!(RoundResumed after seq: );

#[pymethods]
impl RoundResumed {}

/// A round is scored.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct RoundEnded;

fields!(RoundEnded after seq: round, points, scores);

#[pymethods]
impl RoundEnded {
    /// The round, from 0.
    #[getter]
    fn round(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundEnded { round, .. } => round.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("round")),
        }
    }

    /// By seat, the points of this round.
    #[getter]
    fn points(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundEnded { points, .. } => points.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("points")),
        }
    }

    /// By seat, the points so far.
    #[getter]
    fn scores(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::RoundEnded { scores, .. } => scores.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("scores")),
        }
    }
}

/// The game is finished.
#[pyclass(module = "domimo", frozen, extends = Event)]
pub struct GameEnded;

fields!(GameEnded after seq: scores, winners);

#[pymethods]
impl GameEnded {
    /// By seat, the final scores.
    #[getter]
    fn scores(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::GameEnded { scores, .. } => scores.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("scores")),
        }
    }

    /// The seats with the highest score, ascending.
    #[getter]
    fn winners(slf: &Bound<'_, Self>) -> PyResult<Py<PyAny>> {
        match slf.as_super().get().0.kind() {
            core::EventKind::GameEnded { winners, .. } => winners.to_python(slf.py()),
            _ => Err(PyAttributeError::new_err("winners")),
        }
    }
}

/// The value as an instance of its own class.
pub fn wrap(py: Python<'_>, value: core::Event) -> PyResult<Bound<'_, Event>> {
    let base = |value| PyClassInitializer::from(Event(value));
    Ok(match value.kind() {
        core::EventKind::RoundStarted { .. } => {
            Bound::new(py, base(value).add_subclass(RoundStarted))?.into_super()
        }
        core::EventKind::CardsDrawn { .. } => {
            Bound::new(py, base(value).add_subclass(CardsDrawn))?.into_super()
        }
        core::EventKind::CardPlaced { .. } => {
            Bound::new(py, base(value).add_subclass(CardPlaced))?.into_super()
        }
        core::EventKind::Challenged { .. } => {
            Bound::new(py, base(value).add_subclass(Challenged))?.into_super()
        }
        core::EventKind::VoteCast { .. } => {
            Bound::new(py, base(value).add_subclass(VoteCast))?.into_super()
        }
        core::EventKind::LinkUpheld { .. } => {
            Bound::new(py, base(value).add_subclass(LinkUpheld))?.into_super()
        }
        core::EventKind::CardReturned { .. } => {
            Bound::new(py, base(value).add_subclass(CardReturned))?.into_super()
        }
        core::EventKind::ThemeReplaced { .. } => {
            Bound::new(py, base(value).add_subclass(ThemeReplaced))?.into_super()
        }
        core::EventKind::CardForfeited { .. } => {
            Bound::new(py, base(value).add_subclass(CardForfeited))?.into_super()
        }
        core::EventKind::TurnStarted { .. } => {
            Bound::new(py, base(value).add_subclass(TurnStarted))?.into_super()
        }
        core::EventKind::RoundClosing { .. } => {
            Bound::new(py, base(value).add_subclass(RoundClosing))?.into_super()
        }
        core::EventKind::RoundResumed { .. } => {
            Bound::new(py, base(value).add_subclass(RoundResumed))?.into_super()
        }
        core::EventKind::RoundEnded { .. } => {
            Bound::new(py, base(value).add_subclass(RoundEnded))?.into_super()
        }
        core::EventKind::GameEnded { .. } => {
            Bound::new(py, base(value).add_subclass(GameEnded))?.into_super()
        }
        _ => Bound::new(py, base(value))?,
    })
}

pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<RoundStarted>()?;
    module.add_class::<CardsDrawn>()?;
    module.add_class::<CardPlaced>()?;
    module.add_class::<Challenged>()?;
    module.add_class::<VoteCast>()?;
    module.add_class::<LinkUpheld>()?;
    module.add_class::<CardReturned>()?;
    module.add_class::<ThemeReplaced>()?;
    module.add_class::<CardForfeited>()?;
    module.add_class::<TurnStarted>()?;
    module.add_class::<RoundClosing>()?;
    module.add_class::<RoundResumed>()?;
    module.add_class::<RoundEnded>()?;
    module.add_class::<GameEnded>()?;
    Ok(())
}
