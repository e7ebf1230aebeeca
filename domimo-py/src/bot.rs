//! Bots.

use domimo_core::{self as core, Level};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString, PyTuple};

use crate::argument::{self, Given};
use crate::command::Command;
use crate::deck::Deck;
use crate::error::expected;
use crate::generated::commands;
use crate::generated::records::Opinion;
use crate::links::Links;
use crate::record::{self, fields};
use crate::view::View;

/// A player that sees only a view, and always answers the same view in the same way.
///
/// `level` is `"random"`, `"easy"`, `"medium"`, `"hard"` or `"expert"`. Without `links` it uses the
/// built-in ones of each view's language. It objects to a word that it does not know, unless it is
/// `lenient`. It gives the benefit of the doubt about a card that it does not know, unless it is
/// `strict`. An expert draws the cards that it cannot see from `deck`, or else from everyday words.
#[pyclass(module = "domimo", frozen, eq)]
pub struct Bot {
    pub bot: core::Bot,
    /// Its own table, or `None`.
    #[pyo3(get)]
    pub links: Option<Py<Links>>,
    /// The deck that it was told of, or `None`.
    #[pyo3(get)]
    deck: Option<Py<Deck>>,
}

impl Bot {
    /// A bot, or the name of a level.
    pub fn argument(value: &Bound<'_, PyAny>, field: &str) -> PyResult<core::Bot> {
        match value.cast::<Self>() {
            Ok(bot) => Ok(bot.get().bot.clone()),
            Err(_) if value.is_instance_of::<PyString>() => {
                argument::name(value, field).map(|level| core::Bot::new(level, 0))
            }
            Err(_) => Err(expected(field, "domimo.Bot")),
        }
    }

    fn settings(&self) -> (Level, u64, bool, bool) {
        (self.bot.level(), self.bot.seed(), self.bot.is_strict(), self.bot.is_lenient())
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        self.settings() == other.settings()
            && self.bot.deck() == other.bot.deck()
            && self.links.as_ref().map(Py::get) == other.links.as_ref().map(Py::get)
    }
}

/// A number or its decimal string, as in a setup.
pub fn read_seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    let digits = argument::plain::<&str>(Some(seed)).filter(|text| !text.starts_with('+'));
    digits.and_then(|text| text.parse().ok()).map_or_else(|| argument::integer(seed, "seed"), Ok)
}

fields!(Bot: level, seed, links, strict, lenient, deck);

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(
        signature = (level=None, seed=None, *, links=None, strict=None, lenient=None, deck=None),
        text_signature = "(level='medium', seed=0, *, links=None, strict=False, lenient=False, deck=None)"
    )]
    fn new(
        level: Given<'_, '_>,
        seed: Given<'_, '_>,
        links: Given<'_, '_>,
        strict: Given<'_, '_>,
        lenient: Given<'_, '_>,
        deck: Given<'_, '_>,
    ) -> PyResult<Self> {
        let level = level.map_or(Ok(Level::Medium), |level| argument::name(level, "level"))?;
        let seed = seed.map_or(Ok(0), read_seed)?;
        let strict = strict.map_or(Ok(false), |strict| argument::boolean(strict, "strict"))?;
        let lenient = lenient.map_or(Ok(false), |flag| argument::boolean(flag, "lenient"))?;
        let links = links.map(Bound::cast::<Links>).transpose();
        let links = links.map_err(|_| expected("links", "domimo.Links"))?;
        let mut bot = core::Bot::new(level, seed).with_strictness(strict).with_leniency(lenient);
        if let Some(links) = links {
            bot = bot.with_links(links.get().links.clone());
        }
        let deck = deck.map(Deck::argument).transpose()?;
        if let Some(deck) = &deck {
            bot = bot.with_deck(deck.get().deck.clone());
        }
        Ok(Self { bot, links: links.map(|links| links.clone().unbind()), deck })
    }

    /// A command that the game would accept from the viewer now, or `None` if the bot has nothing
    /// to say.
    fn decide<'py>(&self, view: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, Command>>> {
        let command = self.bot.decide(&*View::argument(view)?);
        command.map(|command| commands::wrap(view.py(), command)).transpose()
    }

    /// What it makes of the link that it objects to in this view, or else of the last one that is
    /// on the ballot or open to objection; `None` if there is none.
    fn opinion(&self, view: &Bound<'_, PyAny>) -> PyResult<Option<Opinion>> {
        Ok(self.bot.opinion(&*View::argument(view)?).map(Opinion))
    }

    /// The seconds that the bot would think before acting on this view.
    fn delay(&self, view: &Bound<'_, PyAny>) -> PyResult<f64> {
        Ok(self.bot.delay(&*View::argument(view)?))
    }

    /// How well it plays.
    #[getter]
    fn level(&self) -> &'static str {
        self.bot.level().name()
    }

    /// What makes it differ from another bot of its level.
    #[getter]
    fn seed(&self) -> u64 {
        self.bot.seed()
    }

    /// Whether it believes a word that it does not know.
    #[getter]
    fn lenient(&self) -> bool {
        self.bot.is_lenient()
    }

    /// Whether it refuses a link with a card that it does not know.
    #[getter]
    fn strict(&self) -> bool {
        self.bot.is_strict()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let keywords = [("strict", self.strict()), ("lenient", self.lenient())].into_py_dict(py)?;
        keywords.set_item("links", &self.links)?;
        keywords.set_item("deck", &self.deck)?;
        record::reduce_to_call::<Self>((self.level(), self.seed()), keywords)
    }

    fn __hash__(&self) -> u64 {
        record::hash(self.settings())
    }
}
