//! What `domimo-core/protocol/generate` writes. Constants keep this order in the header.

pub mod statuses;

pub mod errors;

pub mod enums;

pub mod rules;

pub mod commands;

pub mod events;

pub mod records;
