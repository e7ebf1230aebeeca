use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Json, malformed, too_many};
use crate::Result;
use crate::error::{Excerpt, detail};

const MAX_FIELDS: usize = 256;

/// The fields of an object that have not been read yet.
pub(crate) struct Fields<'a> {
    unread: Vec<(String, Json<'a>)>,
}

impl<'a> Json<'a> {
    /// Reads an object and refuses, by name, any field that is not one of `known`.
    pub(crate) fn strict_fields(self, known: &[&str]) -> Result<Fields<'a>> {
        let fields = self.fields()?;
        fields.allow_only(known)?;
        Ok(fields)
    }

    /// Reads an object, whose unread fields are ignored.
    pub(crate) fn fields(self) -> Result<Fields<'a>> {
        if !self.is_object() {
            return Err(detail!(expected_object).invalid_input());
        }
        let unread = serde_json::Deserializer::from_str(self.0)
            .deserialize_map(Entries)
            .map_err(malformed)?
            .ok_or_else(|| too_many(MAX_FIELDS))?;
        for (index, (name, _)) in unread.iter().enumerate() {
            if unread[..index].iter().any(|(earlier, _)| earlier == name) {
                let name = Excerpt(name);
                let detail = detail!(field_twice, name);
                return Err(detail.invalid_input());
            }
        }
        Ok(Fields { unread })
    }
}

impl<'a> Fields<'a> {
    pub(crate) fn allow_only(&self, known: &[&str]) -> Result<()> {
        let Some((name, _)) = self.unread.iter().find(|(name, _)| !known.contains(&&**name)) else {
            return Ok(());
        };
        let name = Excerpt(name);
        let detail = match known.join(", ") {
            known if known.is_empty() => {
                detail!(unknown_field, name)
            }
            known => detail!(unknown_field_among, name, known),
        };
        Err(detail.invalid_input())
    }

    /// A field that may be left out or `null`.
    pub(crate) fn optional<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Json<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.take(name).map(read).transpose().map_err(|error| error.at_field(name))
    }

    pub(crate) fn required<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Json<'a>) -> Result<T>,
    ) -> Result<T> {
        self.optional(name, read)?.ok_or_else(|| missing(name))
    }

    /// A field that may be left out, and whose `null` is a value of its own.
    #[cfg(feature = "bots")]
    pub(crate) fn nullable<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Json<'a>) -> Result<T>,
    ) -> Result<Option<Option<T>>> {
        let is_given = self.unread.iter().any(|(field, _)| field == name);
        is_given.then(|| self.optional(name, read)).transpose()
    }

    fn take(&mut self, name: &str) -> Option<Json<'a>> {
        let index = self.unread.iter().position(|(field, _)| field == name)?;
        Some(self.unread.remove(index).1).filter(|value| value.0 != "null")
    }
}

#[cold]
fn missing(name: &str) -> crate::Error {
    detail!(missing_field, name).invalid_input()
}

struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Option<Vec<(String, Json<'a>)>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((name, value)) = object.next_entry::<String, &RawValue>()? {
            if entries.len() == MAX_FIELDS {
                return IgnoredAny.visit_map(object).map(|_| None);
            }
            entries.push((name, Json(value.get())));
        }
        Ok(Some(entries))
    }
}
