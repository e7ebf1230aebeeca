//! Reads JSON one value at a time, straight from its text.
//!
//! Derived readers would take an array for an object, refuse `3.0`, word their errors in English
//! only and change with the `serde_json` features that an embedder turns on. A tree of values would
//! take tens of times the input's size. So `serde_json` only splits the text, and this module gives
//! the pieces their types.

mod fields;
mod number;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::error::{detail, write_printable};
use crate::limits::MAX_INPUT_BYTES;
use crate::{Error, Result};

pub(crate) use fields::Fields;

const MAX_DEPTH: usize = 64;

/// The text of one well-formed JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        check_size(text.len())?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        check_depth(text)?;
        let value: &RawValue = serde_json::from_str(text).map_err(malformed)?;
        Ok(Self(value.get()))
    }

    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    pub(crate) fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    pub(crate) fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(crate) fn boolean(self) -> Result<bool> {
        self.0.parse().map_err(|_| detail!(expected_flag).invalid_input())
    }

    pub(crate) fn string(self) -> Result<String> {
        if !self.is_string() {
            return Err(detail!(expected_string).invalid_input());
        }
        serde_json::from_str(self.0).map_err(malformed)
    }

    /// A string, with anything unprintable spelled out.
    pub(crate) fn printable(self) -> Result<String> {
        let mut text = String::new();
        _ = write_printable(&mut text, self.string()?.chars());
        Ok(text)
    }

    /// One of an enum's names.
    pub(crate) fn name<T: FromStr<Err = Error>>(self) -> Result<T> {
        self.string()?.parse()
    }

    /// A list of at most `limit` items.
    pub(crate) fn list<T>(
        self,
        limit: usize,
        mut read: impl FnMut(Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let items = self.items(limit)?.into_iter().enumerate();
        items.map(|(index, item)| read(item).map_err(|error| error.at_index(index))).collect()
    }

    fn items(self, limit: usize) -> Result<Vec<Self>> {
        if !self.is_list() {
            return Err(detail!(expected_list).invalid_input());
        }
        serde_json::Deserializer::from_str(self.0)
            .deserialize_seq(Items { limit })
            .map_err(malformed)?
            .ok_or_else(|| too_many(limit))
    }
}

struct Items {
    limit: usize,
}

impl<'a> Visitor<'a> for Items {
    type Value = Option<Vec<Json<'a>>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element::<&RawValue>()? {
            if items.len() == self.limit {
                return IgnoredAny.visit_seq(list).map(|_| None);
            }
            items.push(Json(item.get()));
        }
        Ok(Some(items))
    }
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the library's types have string keys")
}

/// JSON that the library has written or read, for [`write()`] to copy.
#[cfg(feature = "bots")]
pub(crate) fn verbatim(text: String) -> impl Serialize {
    RawValue::from_string(text).expect("it is well-formed")
}

/// The most bytes that a string takes in JSON, with its quotes and a comma.
pub(crate) fn string_size(text: &str) -> usize {
    let escaped = |byte| match byte {
        0..0x20 => 6,
        b'"' | b'\\' => 2,
        _ => 1,
    };
    text.bytes().map(escaped).sum::<usize>() + 3
}

/// Serialises text that was read as JSON earlier, whatever the format now asked for. The
/// `to_json` methods go round this, which keeps `serde_json::Value` out of the C library.
pub(crate) fn pass_on<S: serde::Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
    let value: serde_json::Value = serde_json::from_str(text).map_err(serde::ser::Error::custom)?;
    value.serialize(to)
}

/// Implements `Deserialize` through a type's `from_json`, so that both refuse the same input.
macro_rules! deserialize_as_json {
    ($type:ty) => {
        $crate::json::deserialize_as_json!($type, from_json);
    };
    ($type:ty, $reader:ident) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = $crate::json::write(&serde_json::Value::deserialize(from)?);
                Self::$reader(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use deserialize_as_json;

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_INPUT_BYTES {
        return Ok(());
    }
    let mib = MAX_INPUT_BYTES >> 20;
    let detail = detail!(input_too_large, mib);
    Err(detail.limit_exceeded(MAX_INPUT_BYTES))
}

fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            let detail = detail!(json_too_deep, most = MAX_DEPTH);
            return Err(detail.invalid_input());
        }
    }
    Ok(())
}

fn malformed(error: serde_json::Error) -> Error {
    let (line, column, whole) = (error.line(), error.column(), error.to_string());
    let cause = whole.split(" at line ").next().unwrap_or_default();
    detail!(malformed_json, cause, line, column).invalid_input()
}

pub(crate) fn too_many(limit: usize) -> Error {
    detail!(too_many_items, limit).limit_exceeded(limit)
}
