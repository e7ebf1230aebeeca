//! The native half of `domimo.simulate`. Tallies cross as JSON, and the package reads them.

use std::ops::Range;

use domimo_core::{self as core, Entrant, Tally};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument;
use crate::bot::Bot;
use crate::command::Command;
use crate::deck::Deck;
use crate::error::{OrRaise, raise};
use crate::game::Game;
use crate::generated::records::Rules;
use crate::setup::Keywords;
use crate::view::View;
use crate::workers;

/// A checked setup with its entrants. Among those, `None` stands for a Python player.
#[pyclass(name = "_Simulation", module = "domimo._native", frozen)]
pub struct Simulation {
    simulation: core::Simulation,
    setup: core::Setup,
    deck: Py<Deck>,
}

#[pymethods]
impl Simulation {
    #[new]
    fn new(
        setup: &Bound<'_, PyDict>,
        entrants: Vec<Option<Py<Bot>>>,
        rotate: &Bound<'_, PyAny>,
        shuffle_packets: bool,
    ) -> PyResult<Self> {
        let (mut setup, deck) = read_setup(setup)?;
        // A view's rules have their defaults filled in, so that equal settings compare equal.
        setup.rules = *core::Game::new(&setup).and_then(|game| game.view(None)).or_raise()?.rules();
        let entrants = entrants
            .iter()
            .map(|bot| bot.as_ref().map_or(Entrant::Guest, |bot| bot.get().bot.clone().into()));
        let simulation = core::Simulation::new(setup.clone(), entrants).or_raise()?;
        let simulation = simulation.with_rotation(argument::boolean(rotate, "rotate")?);
        let simulation = simulation.with_shuffled_packets(shuffle_packets);
        Ok(Self { simulation, setup, deck })
    }

    /// The setup's fields, with the defaults and the seed filled in.
    fn setup<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fields = PyDict::new(py);
        fields.set_item("mode", self.setup.mode.name())?;
        fields.set_item("players", self.setup.players)?;
        fields.set_item("seed", self.setup.seed)?;
        fields.set_item("deck", &self.deck)?;
        fields.set_item("first", self.setup.first.0)?;
        fields.set_item("shuffle", self.setup.shuffle)?;
        fields.set_item("rules", Rules(self.setup.rules))?;
        if let Some(theme) = &self.setup.first_theme {
            fields.set_item("first_theme", theme)?;
        }
        if !self.setup.first_packets.is_empty() {
            fields.set_item("first_packets", &self.setup.first_packets)?;
        }
        Ok(fields)
    }

    /// Plays among bots, telling `progress` now and then how many games are done.
    fn run(
        &self,
        py: Python<'_>,
        start: u64,
        stop: u64,
        threads: Option<usize>,
        progress: Py<PyAny>,
    ) -> PyResult<String> {
        let check_in = |done: u64| {
            Python::attach(|py| {
                py.check_signals()?;
                progress.call1(py, (done,)).map(drop)
            })
        };
        py.detach(|| Ok(workers::run(&self.simulation, start..stop, threads, check_in)?.to_json()))
    }

    /// Plays on this thread, calling `begin` with each game's number.
    fn run_with(
        &self,
        start: u64,
        stop: u64,
        guests: Bound<'_, PyAny>,
        begin: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        let mut guests = Guests { object: guests, deck: &self.deck };
        let mut total = self.tally(start..start, &mut guests)?;
        for index in start..stop {
            begin.py().check_signals()?;
            begin.call1((index,))?;
            total.merge(&self.tally(index..index + 1, &mut guests)?);
        }
        Ok(total.to_json())
    }

    /// One game, played to its end.
    fn game(&self, index: u64, guests: Bound<'_, PyAny>) -> PyResult<Game> {
        let py = guests.py();
        let mut guests = Guests { object: guests, deck: &self.deck };
        Game::wrap(py, self.simulation.game_with(index, &mut guests).map_err(|stop| stop.0)?)
    }
}

impl Simulation {
    fn tally(&self, games: Range<u64>, guests: &mut Guests<'_, '_>) -> PyResult<Tally> {
        self.simulation.run_with(games, guests).map_err(|stop| stop.0)
    }
}

/// The sum of two tallies of one simulation.
#[pyfunction(name = "_merge_tallies")]
pub fn merge_tallies(first: &str, second: &str) -> PyResult<String> {
    let read = |text| {
        serde_json::from_str::<Tally>(text)
            .map_err(|error| PyValueError::new_err(error.to_string()))
    };
    let mut total = read(first)?;
    total.merge(&read(second)?);
    Ok(total.to_json())
}

fn read_setup(fields: &Bound<'_, PyDict>) -> PyResult<(core::Setup, Py<Deck>)> {
    let rest = fields.copy()?;
    let take = |name| {
        let value = rest.call_method1("pop", (name, fields.py().None()))?;
        PyResult::Ok((!value.is_none()).then_some(value))
    };
    Keywords {
        mode: take("mode")?.as_ref(),
        players: take("players")?.as_ref(),
        seed: take("seed")?.as_ref(),
        deck: take("deck")?.as_ref(),
        first: take("first")?.as_ref(),
        shuffle: take("shuffle")?.as_ref(),
        rules: take("rules")?.as_ref(),
        unknown: (!rest.is_empty()).then_some(&rest),
    }
    .read(fields.py())
}

/// An object with `decide(entrant, view)` and `delay(entrant, view)`.
struct Guests<'a, 'py> {
    object: Bound<'py, PyAny>,
    deck: &'a Py<Deck>,
}

/// The exception that ends a run.
struct Stop(PyErr);

impl From<core::Error> for Stop {
    fn from(error: core::Error) -> Self {
        Self(raise(&error))
    }
}

impl<'py> Guests<'_, 'py> {
    fn ask(&self, method: &str, entrant: usize, view: &core::View) -> PyResult<Bound<'py, PyAny>> {
        let view = View::of_game(view.clone(), self.deck.clone_ref(self.object.py()));
        self.object.call_method1(method, (entrant, view))
    }
}

impl core::Guests for Guests<'_, '_> {
    type Error = Stop;

    fn decide(&mut self, entrant: usize, view: &core::View) -> Result<Option<core::Command>, Stop> {
        let answer = self.ask("decide", entrant, view).map_err(Stop)?;
        if answer.is_none() {
            return Ok(None);
        }
        Ok(Some(Command::argument(&answer).map_err(Stop)?.into_owned()))
    }

    fn delay(&mut self, entrant: usize, view: &core::View) -> Result<Option<f64>, Stop> {
        self.ask("delay", entrant, view).and_then(|answer| answer.extract()).map_err(Stop)
    }
}
