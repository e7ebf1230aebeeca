//! Who acts, and who looks.

use domimo_core::{Actor, Detail, Seat};
use pyo3::prelude::*;
use serde_json::json;

use crate::argument::{Given, Number, plain};
use crate::error::{invalid_input, raise_with_data};

/// The type of `HOST`, the actor that owns the clock. It sees what a spectator sees.
#[pyclass(module = "domimo", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Host;

#[pymethods]
impl Host {
    fn __repr__(&self) -> &'static str {
        "domimo.HOST"
    }

    fn __reduce__(&self) -> &'static str {
        "HOST"
    }
}

/// `None` is refused: it is what a failed look-up of a client's seat gives, and must not get the
/// host's rights.
#[inline]
pub fn actor(value: &Bound<'_, PyAny>) -> PyResult<Actor> {
    if let Some(seat) = plain(Some(value)) {
        Ok(Actor::Seat(seat))
    } else if value.is_instance_of::<Host>() {
        Ok(Actor::Host)
    } else {
        unusual_seat(value, "actor").map(Actor::from)
    }
}

#[inline]
pub fn viewer(value: Given<'_, '_>) -> PyResult<Option<Seat>> {
    let Some(value) = value else { return Ok(None) };
    if let Some(seat) = plain(Some(value)) {
        Ok(Some(seat))
    } else if value.is_instance_of::<Host>() {
        Ok(None)
    } else {
        unusual_seat(value, "viewer").map(Some)
    }
}

pub fn seat(value: &Bound<'_, PyAny>, field: &str) -> PyResult<Seat> {
    plain(Some(value)).map_or_else(|| unusual_seat(value, field), Ok)
}

#[cold]
fn unusual_seat(value: &Bound<'_, PyAny>, field: &str) -> PyResult<Seat> {
    let seat = Number::of(value)?.and_then(Number::whole);
    let seat = seat.ok_or_else(|| invalid_input(field, "expected_seat", &[]))?;
    seat.try_into().map(Seat).map_err(|_| {
        let player = seat.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let detail = Detail::from_key("no_such_seat", &[("seat", &seat)]);
        raise_with_data("unknown_player", detail, json!({ "player": player }))
    })
}
