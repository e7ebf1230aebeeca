//! What one seat, or a spectator, knows.

use std::borrow::Cow;

use domimo_core::{self as core, Phase};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::argument::{self, Given};
use crate::card::Card;
use crate::cell::Cell;
use crate::command::{Command, read_arguments};
use crate::convert::ToPython;
use crate::deck::Deck;
use crate::error::{OrRaise, expected};
use crate::event::Event;
use crate::generated::records::{Ballot, Placement, Rules};
use crate::json;
use crate::record::{self, Record, json_methods};

/// An immutable snapshot of a game for one viewer, holding nothing that they may not know.
///
/// It needs no game behind it: a thin client reads one with `from_dict`, tries commands with
/// `check` and follows events with `after`.
#[pyclass(module = "domimo", frozen, eq)]
pub struct View {
    pub view: core::View,
    /// The game's deck, only for the objects that it keeps for its cards.
    deck: Option<Py<Deck>>,
}

impl View {
    /// A typed view, its dict or its JSON text.
    pub fn argument<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, core::View>> {
        match value.cast::<Self>() {
            Ok(view) => Ok(Cow::Borrowed(&view.get().view)),
            Err(_) => {
                core::View::from_json(&json::text_or_dumps(value)?).or_raise().map(Cow::Owned)
            }
        }
    }

    pub fn of_game(view: core::View, deck: Py<Deck>) -> Self {
        Self { view, deck: Some(deck) }
    }
}

impl From<core::View> for View {
    fn from(view: core::View) -> Self {
        Self { view, deck: None }
    }
}

impl ToPython for core::View {
    fn to_python(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        Ok(Py::new(py, View::from(self.clone()))?.into_any())
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view
    }
}

impl Record for View {
    fn write(&self) -> String {
        self.view.to_json()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        Bound::new(py, Self::from(core::View::from_json(text).or_raise()?))
    }
}

json_methods!(View);

#[pymethods]
impl View {
    /// Raises what the game would raise for the viewer, or for the host if this is a spectator's.
    fn check(&self, command: &Bound<'_, PyAny>) -> PyResult<()> {
        self.view.check(&*Command::argument(command)?).or_raise()
    }

    /// Judges only the word, for a card in hand and a cell, whatever the turn: feedback for a
    /// player who is typing. Returns `None` or raises.
    #[pyo3(signature = (card, x, y, word))]
    fn check_word<'py>(
        &self,
        py: Python<'py>,
        card: Given<'_, 'py>,
        x: Given<'_, 'py>,
        y: Given<'_, 'py>,
        word: Given<'_, 'py>,
    ) -> PyResult<()> {
        let known = [("card", card), ("x", x), ("y", y), ("word", word)];
        match read_arguments(py, "place_card", &known, None)? {
            core::Command::PlaceCard { card, cell, word, .. } => {
                self.view.check_word(card, cell, &word).or_raise()
            }
            _ => Err(expected("", "(card, x, y, word)")),
        }
    }

    /// The view that follows the next event, given typed, as a dict or as JSON text.
    ///
    /// Raises `invalid_input` if the event is not the next one or cannot happen here; the client
    /// should then ask for a fresh view.
    fn after(&self, event: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.view.after(&*Event::argument(event)?).or_raise().map(Self::from)
    }

    /// The table drawn as text, labelled in French if `language` is French, otherwise in English.
    #[pyo3(signature = (language=None), text_signature = "($self, language='en')")]
    fn to_text(&self, language: Given<'_, '_>) -> PyResult<String> {
        let language = language.map(|tag| argument::language(Some(tag))).transpose()?;
        Ok(self.view.to_text(&language.unwrap_or(core::Language::ENGLISH)))
    }

    /// The table drawn as SVG, which is how a notebook shows a view.
    fn to_svg(&self) -> String {
        self.view.to_svg()
    }

    fn _repr_svg_(&self) -> String {
        self.view.to_svg()
    }

    fn __str__(&self) -> String {
        self.view.to_string()
    }

    #[classattr]
    fn __match_args__(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        record::names(py, &["mode", "phase"])
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let shown = ["mode", "phase", "viewer", "round", "step", "referee", "turn", "scores"];
        record::describe(slf, &shown)
    }
}

#[pymethods]
impl View {
    /// What the game is waiting for: `"playing"`, `"voting"`, `"closing"` or `"finished"`.
    #[getter]
    fn phase<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        match self.view.phase() {
            Phase::Playing => intern!(py, Phase::Playing.name()).clone(),
            other => PyString::intern(py, other.name()),
        }
    }

    /// Every cell where a card may go; empty unless the phase is `"playing"`.
    #[getter]
    fn cells<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(slf.py(), slf.get().view.cells().map(|open| Cell::of(slf, open.cell())))
    }

    /// The viewer's cards, in order; empty for a spectator.
    #[getter]
    fn hand<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        match &self.deck {
            Some(deck) => deck.get().objects(py, self.view.hand()),
            None => PyList::new(py, Card::all(self.view.hand())),
        }
    }

    /// `"speed"` or `"strategy"`.
    #[getter]
    fn mode(&self) -> &'static str {
        self.view.mode().name()
    }

    /// The number of seats.
    #[getter]
    fn players(&self) -> u32 {
        self.view.players()
    }

    /// The house rules, with `cards_per_player` filled in.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.view.rules())
    }

    /// The tag of the deck's language.
    #[getter]
    fn language(&self) -> &str {
        self.view.language().tag()
    }

    /// Whose view this is; `None` for a spectator.
    #[getter]
    fn viewer(&self) -> Option<u32> {
        self.view.viewer().map(|seat| seat.0)
    }

    /// The current round, from 0; the last one when the game is finished.
    #[getter]
    fn round(&self) -> u32 {
        self.view.round()
    }

    /// The number of rounds.
    #[getter]
    fn rounds(&self) -> u32 {
        self.view.rounds()
    }

    /// The number of commands accepted so far.
    #[getter]
    fn step(&self) -> u32 {
        self.view.step()
    }

    /// The number of events so far, and so the `seq` of the next one.
    #[getter]
    fn next_seq(&self) -> u32 {
        self.view.next_seq()
    }

    /// The number that the next placement will get.
    #[getter]
    fn next_placement(&self) -> u32 {
        self.view.next_placement().0
    }

    /// Goes up by one whenever a host should restart its clock.
    #[getter]
    fn timer(&self) -> u32 {
        self.view.timer()
    }

    /// The round's referee in speed mode, otherwise `None`.
    #[getter]
    fn referee(&self) -> Option<u32> {
        self.view.referee().map(|seat| seat.0)
    }

    /// The seat to move in a strategy game that is not finished, otherwise `None`.
    #[getter]
    fn turn(&self) -> Option<u32> {
        self.view.turn().map(|seat| seat.0)
    }

    /// The card at (0, 0).
    #[getter]
    fn theme(&self) -> Card {
        self.view.theme().into()
    }

    /// The placements on the table, oldest first.
    #[getter]
    fn board(&self) -> Vec<Placement> {
        self.view.board().iter().cloned().map(Placement).collect()
    }

    /// By seat, the number of cards in hand.
    #[getter]
    fn hand_sizes(&self) -> &[u32] {
        self.view.hand_sizes()
    }

    /// By seat, the number of the packet held.
    #[getter]
    fn packets(&self) -> Vec<usize> {
        self.view.packets()
    }

    /// By packet number, the printed colours; empty if the deck has none.
    #[getter]
    fn packet_names(&self) -> &[String] {
        self.view.packet_names()
    }

    /// By seat: in speed mode the rounds ended so far, in strategy mode the table as it stands.
    #[getter]
    fn scores(&self) -> Vec<i32> {
        self.view.scores()
    }

    /// The announcements still remembered, oldest first.
    #[getter]
    fn used_words(&self) -> Vec<&str> {
        self.view.used_words().collect()
    }

    /// The numbers of the placements that someone may challenge now, oldest first.
    #[getter]
    fn challengeable(&self) -> Vec<u32> {
        self.view.challengeable().iter().map(|laid| laid.id().0).collect()
    }

    /// The open ballot in the phase `"voting"`, otherwise `None`.
    #[getter]
    fn ballot(&self) -> Option<Ballot> {
        self.view.ballot().cloned().map(Ballot)
    }

    /// The seats that won, ascending; empty until the game is finished.
    #[getter]
    fn winners(&self) -> Vec<u32> {
        self.view.winners().iter().map(|seat| seat.0).collect()
    }
}
