//! Decks.

use domimo_core::{self as core, CardId, ParseOptions};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};

use crate::argument::{self, Given};
use crate::card::Card;
use crate::error::{OrRaise, invalid_input};
use crate::json;
use crate::record::{Record, json_methods};
use crate::report::DeckReport;

/// Cards and themes, checked once and shared by any number of games.
///
/// A card is its text, a `Card`, or a dict with `text` and any of `family`, `key` and `packet`. A
/// French or English deck without themes takes the built-in ones.
#[pyclass(module = "domimo", frozen, eq)]
pub struct Deck {
    pub deck: core::Deck,
    /// By id, each card's Python object, so that reading a hand allocates none.
    objects: Box<[PyOnceLock<Py<Card>>]>,
}

impl From<core::Deck> for Deck {
    fn from(deck: core::Deck) -> Self {
        let objects = deck.cards().iter().chain(deck.themes()).map(|_| PyOnceLock::new()).collect();
        Self { deck, objects }
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.deck == other.deck
    }
}

impl Deck {
    pub fn default(py: Python<'_>) -> PyResult<Py<Self>> {
        static DEFAULT: PyOnceLock<Py<Deck>> = PyOnceLock::new();
        let deck = DEFAULT.get_or_try_init(py, || Self::object(py, core::Deck::default()))?;
        Ok(deck.clone_ref(py))
    }

    /// A built-in deck has one Python object, and any other gets a new one.
    pub fn object(py: Python<'_>, deck: core::Deck) -> PyResult<Py<Self>> {
        static BY_NAME: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let Some(name) = deck.builtin_name() else { return Py::new(py, Self::from(deck)) };
        let by_name = BY_NAME.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
        if let Some(object) = by_name.get_item(&name)? {
            return Ok(object.cast_into::<Self>()?.unbind());
        }
        let object = Py::new(py, Self::from(deck))?;
        by_name.set_item(name, &object)?;
        Ok(object)
    }

    /// A `Deck`, a built-in one's name or a deck's dict.
    pub fn argument(value: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        if let Ok(deck) = value.cast::<Self>() {
            Ok(deck.clone().unbind())
        } else if value.is_instance_of::<PyString>() {
            Self::builtin(value)
        } else {
            Self::read(value.py(), &json::dumps(value)?).map(Bound::unbind)
        }
    }

    /// The Python objects of some of this deck's own cards.
    pub fn objects<'py>(
        &self,
        py: Python<'py>,
        cards: &[core::Card],
    ) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, cards.iter().map(|card| Kept(&self.objects[card.id().0 as usize], card)))
    }
}

/// Converts to the object that is kept for a card, making it the first time.
struct Kept<'a>(&'a PyOnceLock<Py<Card>>, &'a core::Card);

impl<'py> IntoPyObject<'py> for Kept<'_> {
    type Target = Card;
    type Output = Bound<'py, Card>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(self.0.get_or_try_init(py, || Py::new(py, Card::from(self.1)))?.bind(py).clone())
    }
}

impl Record for Deck {
    fn write(&self) -> String {
        self.deck.to_json()
    }

    fn read<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, Self>> {
        Ok(Self::object(py, core::Deck::from_json(text).or_raise()?)?.into_bound(py))
    }
}

json_methods!(Deck);

#[pymethods]
impl Deck {
    #[new]
    #[pyo3(
        signature = (cards=None, themes=None, language=None, **unknown),
        text_signature = "(cards, themes=None, language='fr')"
    )]
    fn new<'py>(
        py: Python<'py>,
        cards: Given<'_, 'py>,
        themes: Given<'_, 'py>,
        language: Given<'_, 'py>,
        unknown: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Self> {
        let (cards, themes) = (cards.map(drafts).transpose()?, themes.map(drafts).transpose()?);
        let known =
            [("cards", cards.as_ref()), ("themes", themes.as_ref()), ("language", language)];
        core::Deck::from_json(&json::dumps_arguments(py, &known, unknown)?)
            .or_raise()
            .map(Self::from)
    }

    /// The built-in deck `"fr"` or `"en"`.
    #[staticmethod]
    pub fn builtin(name: &Bound<'_, PyAny>) -> PyResult<Py<Self>> {
        Self::object(name.py(), core::Deck::builtin(argument::string(name, "deck")?).or_raise()?)
    }

    /// Reads the bytes of a deck file: JSON, a list with one card a line, or a spreadsheet's CSV or
    /// TSV, in any usual encoding. `language` is for a deck that does not give its own.
    ///
    /// `themes` follow any that the file has. `encoding` is a WHATWG label such as `"macintosh"`, or
    /// `"ibm850"`.
    #[staticmethod]
    #[pyo3(
        signature = (data, language=None, *, themes=None, encoding=None),
        text_signature = "(data, language='fr', *, themes=None, encoding=None)"
    )]
    fn parse<'py>(
        data: &Bound<'py, PyAny>,
        language: Given<'_, 'py>,
        themes: Given<'_, 'py>,
        encoding: Given<'_, 'py>,
    ) -> PyResult<Self> {
        let themes = themes.map(drafts).transpose()?;
        let known = [("themes", themes.as_ref()), ("encoding", encoding)];
        let options = ParseOptions::from_json(&json::dumps_arguments(data.py(), &known, None)?);
        // A `str` may as well be a file's name, which would be read as a deck of one card.
        let data =
            argument::bytes(data)?.ok_or_else(|| invalid_input("data", "expected_bytes", &[]))?;
        let deck =
            core::Deck::parse_with(&data, argument::language(language)?, options.or_raise()?);
        deck.or_raise().map(Self::from)
    }

    /// Looks the deck over, for its designer. Nothing in the report makes a deck invalid.
    fn report(&self) -> DeckReport {
        DeckReport(self.deck.report())
    }

    /// The tag of the language whose rules judge the words.
    #[getter]
    fn language(&self) -> &str {
        self.deck.language().tag()
    }

    /// The cards, by id.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.objects(py, self.deck.cards())
    }

    /// The themes, whose ids follow the cards'.
    #[getter]
    fn themes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.objects(py, self.deck.themes())
    }

    /// The printed colours, by packet number; empty if the deck has none.
    #[getter]
    fn packet_names(&self) -> &[String] {
        self.deck.packet_names()
    }

    /// The card or theme with this id.
    fn card(&self, id: &Bound<'_, PyAny>) -> PyResult<Card> {
        let id = argument::integer(id, "id")?;
        let card = self.deck.card(CardId(id)).map(Card::from);
        card.ok_or_else(|| argument::out_of_range("id", id.into()))
    }

    fn __repr__(&self) -> String {
        let (cards, themes) = (self.deck.cards().len(), self.deck.themes().len());
        format!("<Deck {}: {cards} cards, {themes} themes>", self.language())
    }
}

/// The list with each `Card` of another deck stripped of its id, which is no part of a draft.
fn drafts<'py>(cards: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if !cards.is_instance_of::<PyList>() && !cards.is_instance_of::<PyTuple>() {
        return Ok(cards.clone());
    }
    let drafts = PyList::empty(cards.py());
    for item in cards.try_iter()? {
        let mut item = item?;
        if let Ok(card) = item.cast::<Card>() {
            item = json::loads(cards.py(), &card.get().write())?;
            item.del_item("id")?;
        }
        drafts.append(item)?;
    }
    Ok(drafts.into_any())
}
