//! The links between words.

use domimo_core::{self as core, CardId, Strength};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::argument::{self, Given};
use crate::card::Card;
use crate::deck::Deck;
use crate::error::{OrRaise, invalid_input};
use crate::generated::records::Opinion;
use crate::hint::Hint;
use crate::record;
use crate::view::View;

type Row = (String, String, Strength);

/// A graph of associations between words, from which hints and bots draw.
///
/// It starts from the model-labelled links between the everyday words of `"fr"` or `"en"`, or with
/// `builtin=False` from nothing, in any language. `rows` and `without` are as in the methods
/// `with_rows` and `without`.
#[pyclass(module = "domimo", frozen, eq)]
pub struct Links {
    pub links: core::Links,
}

impl Links {
    /// What they were made from, which is all that a pickle holds.
    fn recipe(&self) -> (&str, &[Row], bool, &[String]) {
        (self.language(), self.links.rows(), self.links.includes_builtin(), self.links.unsaid())
    }
}

impl From<core::Links> for Links {
    fn from(links: core::Links) -> Self {
        Self { links }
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
        signature = (language=None, rows=None, *, builtin=None, without=None),
        text_signature = "(language='fr', rows=None, *, builtin=True, without=None)"
    )]
    fn new(
        language: Given<'_, '_>,
        rows: Given<'_, '_>,
        builtin: Given<'_, '_>,
        without: Given<'_, '_>,
    ) -> PyResult<Self> {
        let language = argument::language(language)?;
        let builtin = builtin.map_or(Ok(true), |flag| argument::boolean(flag, "builtin"))?;
        let mut links = if builtin {
            core::Links::builtin(language.tag()).or_raise()?
        } else {
            core::Links::empty(language)
        };
        if let Some(rows) = rows.map(read_rows).transpose()?.filter(|rows| !rows.is_empty()) {
            links = links.with_rows(rows).or_raise()?;
        }
        match without {
            Some(words) => Self::from(links).without(words),
            None => Ok(links.into()),
        }
    }

    /// These links with more `(word, card, strength)` rows, where a strength is `"strong"` or
    /// `"loose"`. Where rows disagree, strong wins.
    fn with_rows(&self, rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.links.with_rows(read_rows(rows)?).or_raise().map(Self::from)
    }

    /// These links with the rows of a spreadsheet's bytes: a word, a card and a strength, in that
    /// order unless a header names them.
    fn with_file(&self, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let data =
            argument::bytes(data)?.ok_or_else(|| invalid_input("data", "expected_bytes", &[]))?;
        self.links.with_file(&data).or_raise().map(Self::from)
    }

    /// These links with words that hints and bots never say, in any form or inside a phrase.
    fn without(&self, words: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.links.without(argument::list(words, "words", card_text)?).or_raise().map(Self::from)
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

    /// The verdict of `weigh`: `"accept"`, `"reject"` or `"unknown"`.
    fn judge(&self, word: &Bound<'_, PyAny>, cards: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        let verdict = self.links.judge(argument::string(word, "word")?, &read_cards(cards)?);
        Ok(verdict.or_raise()?.name())
    }

    /// How well the word goes with all the cards. Whether it is allowed is for the rules to say.
    fn weigh(&self, word: &Bound<'_, PyAny>, cards: &Bound<'_, PyAny>) -> PyResult<Opinion> {
        let opinion = self.links.weigh(argument::string(word, "word")?, &read_cards(cards)?);
        opinion.or_raise().map(Opinion)
    }

    /// The cards and themes of a deck that are known, but have fewer than 20 words.
    fn thin(&self, deck: &Bound<'_, PyAny>) -> PyResult<Vec<Card>> {
        Ok(Card::all(&self.links.thin(&Deck::argument(deck)?.get().deck)))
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
        let (_, rows, builtin, unsaid) = self.recipe();
        let rows = rows.iter().map(|(word, card, strength)| (word, card, strength.name()));
        let keywords = [("builtin", builtin)].into_py_dict(py)?;
        if !unsaid.is_empty() {
            keywords.set_item("without", unsaid)?;
        }
        record::reduce_to_call::<Self>((self.language(), Vec::from_iter(rows)), keywords)
    }

    fn __hash__(&self) -> u64 {
        record::hash(self.recipe())
    }

    fn __repr__(&self) -> String {
        let base = if self.links.includes_builtin() { "built-in" } else { "empty" };
        format!("<Links {}: {base} + {} rows>", self.language(), self.links.rows().len())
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
