//! Tables of link words.

use domimo_core::{self as core, CardId, Strength};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::argument::{self, Given};
use crate::card::Card;
use crate::deck::Deck;
use crate::error::{OrRaise, invalid_input};
use crate::hint::Hint;
use crate::record;
use crate::view::View;

type Row = (String, String, Strength);

/// A table of link words, from which hints and bots draw.
///
/// It starts from the model-labelled table of the built-in deck `"fr"` or `"en"`, or with
/// `builtin=False` from nothing, in any language. `rows` adds a game's own `(word, card, strength)`,
/// where a card is matched by its text and a strength is `"strong"` or `"loose"`.
#[pyclass(module = "domimo", frozen, eq)]
pub struct Links {
    pub links: core::Links,
    /// What the table was made from, which is all that a pickle holds.
    builtin: bool,
    rows: Vec<Row>,
}

impl Links {
    fn adding(&self, rows: Vec<Row>) -> PyResult<Self> {
        let added = rows.iter().map(|(word, card, strength)| (word, card, *strength));
        let links = self.links.with_rows(added).or_raise()?;
        Ok(Self { links, builtin: self.builtin, rows: [&self.rows[..], &rows].concat() })
    }

    fn recipe(&self) -> (&str, &[Row], bool) {
        (self.language(), &self.rows, self.builtin)
    }
}

impl PartialEq for Links {
    fn eq(&self, other: &Self) -> bool {
        self.recipe() == other.recipe()
    }
}

#[pymethods]
impl Links {
    #[new]
    #[pyo3(
        signature = (language=None, rows=None, *, builtin=None),
        text_signature = "(language='fr', rows=None, *, builtin=True)"
    )]
    fn new(language: Given<'_, '_>, rows: Given<'_, '_>, builtin: Given<'_, '_>) -> PyResult<Self> {
        let language = argument::language(language)?;
        let builtin = builtin.map_or(Ok(true), |flag| argument::boolean(flag, "builtin"))?;
        let links = if builtin {
            core::Links::builtin(language.tag()).or_raise()?
        } else {
            core::Links::empty(language)
        };
        let table = Self { links, builtin, rows: Vec::new() };
        match rows.map(read_rows).transpose()? {
            Some(rows) if !rows.is_empty() => table.adding(rows),
            _ => Ok(table),
        }
    }

    /// A new table with more `(word, card, strength)` rows. Where rows disagree, strong wins.
    fn with_rows(&self, rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.adding(read_rows(rows)?)
    }

    /// The tag of the words' language.
    #[getter]
    fn language(&self) -> &str {
        self.links.language().tag()
    }

    /// The words that evoke all the cards and are of none of their families, best first.
    fn suggest(&self, cards: &Bound<'_, PyAny>) -> PyResult<Vec<&str>> {
        Ok(self.links.suggest(&read_cards(cards)?))
    }

    /// Whether the word evokes all the cards: `"accept"`, `"reject"`, or `"unknown"` for a word or
    /// a card that the table has never heard of. Whether the word is allowed is for the rules.
    fn judge(&self, word: &Bound<'_, PyAny>, cards: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        let verdict = self.links.judge(argument::string(word, "word")?, &read_cards(cards)?);
        Ok(verdict.or_raise()?.name())
    }

    /// The cards and themes of a deck that no word evokes.
    fn missing(&self, deck: &Bound<'_, PyAny>) -> PyResult<Vec<Card>> {
        Ok(Card::all(&self.links.missing(&Deck::argument(deck)?.get().deck)))
    }

    /// Complete legal moves for the viewer, best first; none if they may not place now.
    fn hints(&self, view: &Bound<'_, PyAny>) -> PyResult<Vec<Hint>> {
        Ok(self.links.hints(&*View::argument(view)?).iter().map(Hint::from).collect())
    }

    /// A word that the rules allow for a card in hand and a cell: the best link, or if there is
    /// none, the nearest bluff.
    fn best_word(
        &self,
        view: &Bound<'_, PyAny>,
        card: &Bound<'_, PyAny>,
        x: &Bound<'_, PyAny>,
        y: &Bound<'_, PyAny>,
    ) -> PyResult<String> {
        let card = CardId(argument::integer(card, "card")?);
        let cell = core::Cell::new(argument::integer(x, "x")?, argument::integer(y, "y")?);
        self.links.best_word(&*View::argument(view)?, card, cell).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rows = self.rows.iter().map(|(word, card, strength)| (word, card, strength.name()));
        let keywords = [("builtin", self.builtin)].into_py_dict(py)?;
        record::reduce_to_call::<Self>((self.language(), Vec::from_iter(rows)), keywords)
    }

    fn __hash__(&self) -> u64 {
        record::hash(self.recipe())
    }

    fn __repr__(&self) -> String {
        let base = if self.builtin { "built-in" } else { "empty" };
        format!("<Links {}: {base} + {} rows>", self.language(), self.rows.len())
    }
}

fn read_cards(cards: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    argument::list(cards, "cards", card_text)
}

fn card_text(card: &Bound<'_, PyAny>, field: &str) -> PyResult<String> {
    match card.cast::<Card>() {
        Ok(card) => Ok(card.get().0.text().into()),
        Err(_) => argument::string(card, field).map(String::from),
    }
}

fn read_rows(rows: &Bound<'_, PyAny>) -> PyResult<Vec<Row>> {
    argument::list(rows, "rows", |row, field| {
        let [word, card, strength] = &argument::list(row, field, |cell, _| Ok(cell.clone()))?[..]
        else {
            return Err(invalid_input(field, "expected_row", &[]));
        };
        let word = argument::string(word, field)?.into();
        Ok((word, card_text(card, field)?, argument::name(strength, field)?))
    })
}
