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

/// How long a room waits, in seconds. A wait that has no length is turned off.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Pace(pub core::Pace);

core_record!(Pace);
fields!(Pace: turn, objection, vote, round, absence, penalty, thinking);

#[pymethods]
impl Pace {
    /// For a strategy move, from the end of the pause for objections.
    #[getter]
    fn turn(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.turn.to_python(py)
    }

    /// For objections, after a strategy placement and before a round ends.
    #[getter]
    fn objection(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.objection.to_python(py)
    }

    /// For a ballot.
    #[getter]
    fn vote(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.vote.to_python(py)
    }

    /// For a speed round.
    #[getter]
    fn round(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.round.to_python(py)
    }

    /// For a person who has left, before a bot stands in.
    #[getter]
    fn absence(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.absence.to_python(py)
    }

    /// Before a player whose card was returned may lay another.
    #[getter]
    fn penalty(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.penalty.to_python(py)
    }

    /// Multiplies every bot's delay. At 0, bots act at once.
    #[getter]
    fn thinking(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.thinking.to_python(py)
    }
}

/// Who has a seat, and what the room awaits from them.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct SeatStatus(pub core::SeatStatus);

core_record!(SeatStatus);
fields!(SeatStatus: name, level, away, stand_in_at, to_place, to_judge, to_vote, to_end, ready_at, passed, total, wins);

#[pymethods]
impl SeatStatus {
    /// The seat's name, which may be empty.
    #[getter]
    fn name(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.name.to_python(py)
    }

    /// The level of the bot that is playing the seat, perhaps as a stand-in.
    #[getter]
    fn level(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.level.to_python(py)
    }

    /// Whether the seat's person has left.
    #[getter]
    fn away(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.away.to_python(py)
    }

    /// When a bot will take over from the person who has left.
    #[getter]
    fn stand_in_at(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.stand_in_at.to_python(py)
    }

    /// Whether the seat may lay a card or pass, now or at `ready_at`.
    #[getter]
    fn to_place(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.to_place.to_python(py)
    }

    /// The latest placement that the seat has yet to challenge or waive.
    #[getter]
    fn to_judge(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.to_judge.to_python(py)
    }

    /// The placement on which its vote is awaited.
    #[getter]
    fn to_vote(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.to_vote.to_python(py)
    }

    /// Whether the seat may end the round, now or at `ready_at`.
    #[getter]
    fn to_end(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.to_end.to_python(py)
    }

    /// Until when its move is `too_early`. The wait is shorter if everybody waives.
    #[getter]
    fn ready_at(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.ready_at.to_python(py)
    }

    /// Speed: whether its person has passed on the table as it stands.
    #[getter]
    fn passed(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.passed.to_python(py)
    }

    /// Its points in the room's finished games.
    #[getter]
    fn total(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.total.to_python(py)
    }

    /// How many of those games it won, alone or not.
    #[getter]
    fn wins(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.wins.to_python(py)
    }
}

/// Why a bot challenged a link or voted to refuse it.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Doubt(pub core::Doubt);

core_record!(Doubt);
fields!(Doubt: seq, player, placement, word, weakest);

#[pymethods]
impl Doubt {
    /// The `seq` of the event in which it did.
    #[getter]
    fn seq(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.seq.to_python(py)
    }

    /// The bot's seat.
    #[getter]
    fn player(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.player.to_python(py)
    }

    /// The placement.
    #[getter]
    fn placement(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.placement.to_python(py)
    }

    /// The announcement.
    #[getter]
    fn word(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.word.to_python(py)
    }

    /// The text of the card that the word fits least, if the bot can tell.
    #[getter]
    fn weakest(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.weakest.to_python(py)
    }
}

/// What a room adds to a view. Times are on the room's clock.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct RoomStatus(pub core::RoomStatus);

core_record!(RoomStatus);
fields!(RoomStatus: viewer, now, revision, seats, countdown, deadline, pace, games_played, leaders, doubts);

#[pymethods]
impl RoomStatus {
    /// Who it is for, unless it is for a spectator.
    #[getter]
    fn viewer(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.viewer.to_python(py)
    }

    /// The latest time that the room has been given.
    #[getter]
    fn now(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.now.to_python(py)
    }

    /// Changes whenever a view or a status does, apart from `now`.
    #[getter]
    fn revision(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.revision.to_python(py)
    }

    /// By seat, who is there and what is awaited.
    #[getter]
    fn seats(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.seats.to_python(py)
    }

    /// The clock that is running.
    #[getter]
    fn countdown(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.countdown.to_python(py)
    }

    /// When it runs out.
    #[getter]
    fn deadline(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.deadline.to_python(py)
    }

    /// The full length of each wait.
    #[getter]
    fn pace(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.pace.to_python(py)
    }

    /// The room's finished games. A fair match has one for each seat.
    #[getter]
    fn games_played(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.games_played.to_python(py)
    }

    /// The seats with the highest total, once a game is finished.
    #[getter]
    fn leaders(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.leaders.to_python(py)
    }

    /// The bots' latest objections in this game, oldest first.
    #[getter]
    fn doubts(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.doubts.to_python(py)
    }
}

/// What brings a client up to date: either a fresh view or events, and the status.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Updates(pub core::Updates);

core_record!(Updates);
fields!(Updates: cursor, view, events, status);

#[pymethods]
impl Updates {
    /// What to ask with next time.
    #[getter]
    fn cursor(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.cursor.to_python(py)
    }

    /// A view that replaces the client's.
    #[getter]
    fn view(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.view.to_python(py)
    }

    /// The events for the client's view to follow.
    #[getter]
    fn events(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.events.to_python(py)
    }

    /// The room's status.
    #[getter]
    fn status(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.status.to_python(py)
    }
}

/// How well a word goes with some cards.
#[pyclass(module = "domimo", frozen, eq)]
#[derive(PartialEq)]
pub struct Opinion(pub core::Opinion);

core_record!(Opinion);
fields!(Opinion: verdict, score, weakest);

#[pymethods]
impl Opinion {
    /// Whether the link holds.
    #[getter]
    fn verdict(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.verdict.to_python(py)
    }

    /// From 0 to 1, against the cards that are known. A link holds from 0.5.
    #[getter]
    fn score(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.score.to_python(py)
    }

    /// The text of the card that fits least. An unknown word has none.
    #[getter]
    fn weakest(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.weakest.to_python(py)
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

#[pymethods]
impl Pace {
    #[new]
    #[pyo3(signature = (**options), text_signature = "(*, turn=60.0, objection=5.0, vote=20.0, round=120.0, absence=30.0, penalty=3.0, thinking=1.0)")]
    fn new(py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        read_keywords(py, options, core::Pace::from_json).map(Self)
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

impl ToPython for core::Countdown {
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

impl ToPython for core::Pace {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Pace(self.clone()))?.into_any())
    }
}

impl ToPython for core::SeatStatus {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, SeatStatus(self.clone()))?.into_any())
    }
}

impl ToPython for core::Doubt {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Doubt(self.clone()))?.into_any())
    }
}

impl ToPython for core::RoomStatus {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, RoomStatus(self.clone()))?.into_any())
    }
}

impl ToPython for core::Updates {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Updates(self.clone()))?.into_any())
    }
}

impl ToPython for core::Opinion {
    #[allow(clippy::clone_on_copy)]
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, Opinion(self.clone()))?.into_any())
    }
}

pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Rules>()?;
    module.add_class::<Placement>()?;
    module.add_class::<Ballot>()?;
    module.add_class::<Pace>()?;
    module.add_class::<SeatStatus>()?;
    module.add_class::<Doubt>()?;
    module.add_class::<RoomStatus>()?;
    module.add_class::<Updates>()?;
    module.add_class::<Opinion>()?;
    Ok(())
}
