//! The rules, the protocol and the limits, tested through the public API.

mod deals;
mod errors;
mod forgeries;
mod held_views;
mod imagined;
mod json_input;
mod limits;
mod lone_views;
mod manual;
mod model;
mod mutations;
mod properties;
mod random;
mod records;
mod scenarios;
mod support;
