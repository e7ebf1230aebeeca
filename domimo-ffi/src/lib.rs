//! The C ABI of Domimo. It converts types and holds no rule.
//!
//! Items have their C names, and their comments become those of `include/domimo.h`.
//!
//! # Safety
//!
//! Every function has the same contract, which heads the header: a pointer is NULL or valid for
//! its type and stated length, a handle comes from this library and has not been freed, and an
//! exclusive call has its handle to itself.

#![allow(non_camel_case_types, clippy::missing_safety_doc, missing_debug_implementations)]

// Constants keep this order in the header, and so do functions.
pub mod version;

pub mod status;

pub mod codes;

pub mod constants;

pub mod generated;

pub mod text;

pub mod error;

pub mod card;

pub mod deck;

pub mod deck_builder;

pub mod deck_report;

pub mod setup;

pub mod command;

pub mod game;

pub mod view;

pub mod view_parts;

pub mod event;

pub mod words;

pub mod messages;

pub mod links;

pub mod hints;

pub mod bot;

pub mod room;

pub mod updates;

mod boundary;
mod sized;
mod store;
