//! `domimo._native`: converts between Python's values and the core's, and holds no rule.

#![forbid(unsafe_code)]
#![allow(unexpected_cfgs, reason = "pyo3 registers methods with a macro that names newer targets")]

mod actor;
mod argument;
mod bot;
mod card;
mod cell;
mod command;
mod convert;
mod deck;
mod error;
mod event;
mod game;
mod generated;
mod hint;
mod json;
mod links;
mod messages;
mod record;
mod report;
mod room;
mod setup;
mod simulation;
mod subclass;
mod view;
mod words;
mod workers;

use pyo3::prelude::*;

/// The native part of the package domimo.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        actor::Host,
        bot::Bot,
        card::Card,
        cell::Cell,
        command::Command,
        deck::Deck,
        event::Event,
        game::Game,
        hint::Hint,
        links::Links,
        messages::Messages,
        record::{error_from_dict, error_from_json},
        report::{DeckNote, DeckReport, note_of_report, report_from_json},
        room::Room,
        simulation::{Simulation, merge_tallies},
        view::View,
        words::{same_family, same_word},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::generated::records::add_classes(module)?;
        crate::generated::commands::add_classes(module)?;
        crate::generated::events::add_classes(module)?;
        module.add("HOST", Host)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        // The package has the one list of public names.
        module.delattr("__all__")
    }
}
