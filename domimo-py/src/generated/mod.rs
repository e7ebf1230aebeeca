//! What `domimo-core/protocol/generate` writes.

pub mod commands;
pub mod events;
pub mod records;
