//! A setup from Python keywords. Ordinary ones are taken as they are, and the core reads any
//! others as JSON.

use domimo_core::{self as core, Setup};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Given, plain, plain_or};
use crate::deck::Deck;
use crate::error::OrRaise;
use crate::generated::records::Rules;
use crate::json;

/// A setup as Python keywords, none of them checked yet.
#[derive(Clone, Copy)]
pub struct Keywords<'a, 'py> {
    pub mode: Given<'a, 'py>,
    pub players: Given<'a, 'py>,
    pub seed: Given<'a, 'py>,
    pub deck: Given<'a, 'py>,
    pub first: Given<'a, 'py>,
    pub shuffle: Given<'a, 'py>,
    pub rules: Given<'a, 'py>,
    pub unknown: Option<&'a Bound<'py, PyDict>>,
}

impl<'py> Keywords<'_, 'py> {
    /// The setup, with a seed drawn if there was none, and its deck's Python object.
    pub fn read(self, py: Python<'py>) -> PyResult<(Setup, Py<Deck>)> {
        let drawn = self.seed.is_none().then(|| draw_seed(py)).transpose()?;
        let builtin = plain(self.deck).and_then(|name| core::Deck::builtin(name).ok());
        let ready = match (self.deck, builtin) {
            (None, _) => Some(Deck::default(py)?),
            (_, Some(builtin)) => Some(Deck::object(py, builtin)?),
            (Some(deck), None) => deck.cast::<Deck>().ok().map(|deck| deck.clone().unbind()),
        };
        let deck = self.deck.filter(|_| ready.is_none());
        let rest = Keywords { seed: self.seed.or(drawn.as_ref()), deck, ..self };
        let mut setup = rest.ordinary().map_or_else(|| rest.through_json(py), Ok)?;
        let deck = ready.map_or_else(|| Deck::object(py, setup.deck.clone()), Ok)?;
        setup.deck = deck.get().deck.clone();
        Ok((setup, deck))
    }

    fn ordinary(self) -> Option<Setup> {
        if self.deck.is_some() || self.unknown.is_some() {
            return None;
        }
        let mode = plain::<&str>(self.mode)?.parse().ok()?;
        let mut setup = Setup::new(mode, plain(self.players)?, plain(self.seed)?);
        setup.first = plain_or(self.first, setup.first)?;
        setup.shuffle = plain_or(self.shuffle, setup.shuffle)?;
        if let Some(rules) = self.rules {
            setup.rules = rules.cast::<Rules>().ok()?.get().0;
        }
        Some(setup)
    }

    fn through_json(self, py: Python<'py>) -> PyResult<Setup> {
        let known = [
            ("mode", self.mode),
            ("players", self.players),
            ("seed", self.seed),
            ("deck", self.deck),
            ("first", self.first),
            ("shuffle", self.shuffle),
            ("rules", self.rules),
        ];
        Setup::from_json(&json::dumps_arguments(py, &known, self.unknown)?).or_raise()
    }
}

/// From the system, so that neither `random.seed` nor a fork makes a deal predictable.
pub fn draw_seed(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let bytes = py.import("os")?.call_method1("urandom", (8,))?.extract()?;
    Ok(u64::from_le_bytes(bytes).into_pyobject(py)?.into_any())
}
