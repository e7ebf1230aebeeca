//! A whole game.

use std::sync::{Mutex, PoisonError};

use domimo_core::{self as core};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyType};

use crate::argument::{self, Given};
use crate::bot::{Bot, read_seed};
use crate::command::Command;
use crate::deck::Deck;
use crate::error::{OrRaise, as_invalid_save};
use crate::event::Event;
use crate::setup::{Keywords, draw_seed};
use crate::view::View;
use crate::{actor, json};

/// A game of Domimo. It takes commands and returns events, and does nothing by itself.
///
/// `mode` is `"speed"` or `"strategy"`. A `seed` is drawn if none is given. `deck` is `"fr"`,
/// `"en"`, a `Deck` or a deck's dict, and `rules` a `Rules` or its dict. `first` is the first
/// referee, or the first seat to move. `first_theme` is the text of the theme to start on, and
/// `first_packets` each seat's printed colour.
///
/// Threads may share a game: each call is atomic.
#[pyclass(module = "domimo", frozen, weakref)]
pub struct Game {
    game: Mutex<core::Game>,
    pub deck: Py<Deck>,
}

impl Game {
    pub fn wrap(py: Python<'_>, game: core::Game) -> PyResult<Self> {
        let deck = Deck::object(py, game.deck().clone())?;
        Ok(Self::on_deck(game, deck))
    }

    pub fn on_deck(game: core::Game, deck: Py<Deck>) -> Self {
        Self { game: Mutex::new(game), deck }
    }

    /// `action` must not touch Python, not even to allocate: a finaliser could then switch
    /// threads or call this game again, and deadlock.
    pub fn with<T>(&self, action: impl FnOnce(&mut core::Game) -> T) -> T {
        action(&mut self.game.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(
        signature = (
            mode=None, players=None, *, seed=None, deck=None, first=None, shuffle=None, rules=None,
            **unknown
        ),
        text_signature = "(mode, players, *, seed=None, deck='fr', first=0, shuffle=True, rules=None, first_theme=None, first_packets=None)"
    )]
    #[allow(clippy::too_many_arguments)]
    fn new<'py>(
        py: Python<'py>,
        mode: Given<'_, 'py>,
        players: Given<'_, 'py>,
        seed: Given<'_, 'py>,
        deck: Given<'_, 'py>,
        first: Given<'_, 'py>,
        shuffle: Given<'_, 'py>,
        rules: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Self> {
        let keywords = Keywords { mode, players, seed, deck, first, shuffle, rules, unknown };
        let (setup, deck) = keywords.read(py)?;
        Ok(Self { game: Mutex::new(core::Game::new(&setup).or_raise()?), deck })
    }

    /// A game that shows `view` to its viewer, for a search.
    ///
    /// The hidden cards are drawn from those of `deck` that the view does not show; by default, from
    /// the built-in deck of its language. A `seed` is drawn if none is given. The game has no past:
    /// its events and `undo` start here, and it cannot be saved or pickled.
    #[staticmethod]
    #[pyo3(signature = (view, deck=None, seed=None))]
    fn imagine(
        view: &Bound<'_, PyAny>,
        deck: Given<'_, '_>,
        seed: Given<'_, '_>,
    ) -> PyResult<Self> {
        let (py, view) = (view.py(), View::argument(view)?);
        let seed = seed.map_or_else(|| read_seed(&draw_seed(py)?), read_seed)?;
        let deck = deck.map(Deck::argument).transpose()?;
        let game = core::Game::imagine(&view, deck.as_ref().map(|deck| &deck.get().deck), seed)
            .or_raise()?;
        match deck {
            Some(deck) => Ok(Self { game: Mutex::new(game), deck }),
            None => Self::wrap(py, game),
        }
    }

    /// Has bots play the game from where it stands to its end. `bots` has a `Bot` or a level's name
    /// for each seat.
    fn play_out(&self, bots: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, bots) = (bots.py(), argument::list(bots, "bots", Bot::argument)?);
        py.detach(|| self.with(|game| game.play_out(&bots))).or_raise()
    }

    /// Plays a command for a seat or `HOST`, and returns the new events as the actor may see them.
    ///
    /// The command may be typed, a dict or JSON text. A refused one raises `DomimoError` and
    /// changes nothing.
    fn apply<'py>(
        &self,
        actor: &Bound<'py, PyAny>,
        command: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (py, actor, command) = (actor.py(), actor::actor(actor)?, Command::argument(command)?);
        Event::list(
            py,
            self.with(|game| game.apply(actor, &command).map(Vec::from_iter)).or_raise()?,
        )
    }

    /// Raises what `apply` would, and changes nothing.
    fn check(&self, actor: &Bound<'_, PyAny>, command: &Bound<'_, PyAny>) -> PyResult<()> {
        let (actor, command) = (actor::actor(actor)?, Command::argument(command)?);
        self.with(|game| game.check(actor, &command)).or_raise()
    }

    /// What a seat may know, or with `None` a spectator.
    #[pyo3(signature = (viewer=None))]
    fn view(&self, py: Python<'_>, viewer: Given<'_, '_>) -> PyResult<View> {
        let viewer = actor::viewer(viewer)?;
        Ok(View::of_game(self.with(|game| game.view(viewer)).or_raise()?, self.deck.clone_ref(py)))
    }

    /// The events whose `seq` is `since` or more, as a seat or with `None` a spectator sees them.
    #[pyo3(signature = (viewer=None, since=None), text_signature = "($self, viewer=None, since=0)")]
    fn events<'py>(
        &self,
        py: Python<'py>,
        viewer: Given<'_, 'py>,
        since: Given<'_, 'py>,
    ) -> PyResult<Bound<'py, PyList>> {
        let viewer = actor::viewer(viewer)?;
        let since: u128 = since.map_or(Ok(0), |since| argument::integer(since, "since"))?;
        let since = since.try_into().unwrap_or(u32::MAX);
        Event::list(
            py,
            self.with(|game| game.events(viewer, since).map(Vec::from_iter)).or_raise()?,
        )
    }

    /// Takes back the last accepted command. Earlier cursors and guards are then void, and clients
    /// need fresh views.
    fn undo(&self) -> PyResult<()> {
        self.with(core::Game::undo).or_raise()
    }

    /// The whole game as JSON text, secrets included. Every later release opens it.
    fn save(&self) -> PyResult<String> {
        self.with(|game| game.try_save()).or_raise()
    }

    /// Opens what `save` wrote, given as `str`, as UTF-8 `bytes` or parsed into a dict.
    ///
    /// If the save's deck equals `deck`, the game shares that one and keeps no copy of its own. A
    /// built-in deck is shared without asking.
    #[classmethod]
    #[pyo3(signature = (save, *, deck=None))]
    fn load(
        class: &Bound<'_, PyType>,
        save: &Bound<'_, PyAny>,
        deck: Given<'_, '_>,
    ) -> PyResult<Self> {
        let py = class.py();
        let text = json::text_or_dumps(save).map_err(|cause| as_invalid_save(py, cause))?;
        let Some(deck) = deck.map(Deck::argument).transpose()? else {
            return Self::wrap(py, core::Game::load(&text).or_raise()?);
        };
        let game = core::Game::load_sharing(&text, &deck.get().deck).or_raise()?;
        if *game.deck() == deck.get().deck {
            return Ok(Self { game: Mutex::new(game), deck });
        }
        Self::wrap(py, game)
    }

    /// The setup's seed. It gives every hand away, so keep it from the players.
    #[getter]
    fn seed(&self) -> u64 {
        self.with(|game| game.seed())
    }

    /// The deck, in its own order.
    #[getter]
    fn deck(&self) -> &Py<Deck> {
        &self.deck
    }

    /// Whether the game is over.
    #[getter]
    fn is_finished(&self) -> bool {
        self.with(|game| game.is_finished())
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        Self { game: Mutex::new(self.with(|game| game.clone())), deck: self.deck.clone_ref(py) }
    }

    #[pyo3(signature = (memo, /))]
    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__(memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save()?,)))
    }

    fn __repr__(&self) -> PyResult<String> {
        let view = self.with(|game| game.view(None)).or_raise()?;
        let (mode, players, phase, step) = (view.mode(), view.players(), view.phase(), view.step());
        Ok(format!("<Game {mode}, {players} players: {phase} at step {step}>"))
    }
}
