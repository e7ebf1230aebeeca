use alloc::boxed::Box;
use alloc::string::{String, ToString};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::detail::Parts;
use super::{Detail, Error, Result};
use crate::Language;
use crate::catalogue::Catalogue;
use crate::json::{self, Fields, Json};

impl Error {
    /// The error as a JSON object: its `code`, its data, `message` and `message_fr`.
    pub fn to_json(&self) -> String {
        match self {
            Self::Unknown { json, .. } => json.clone(),
            known => known.fields_as_json(),
        }
    }

    pub(super) fn fields_as_json(&self) -> String {
        json::write(&KnownError(self))
    }

    /// Reads what [`Error::to_json`] wrote, in this release or a later one. What this release
    /// cannot give a type to becomes [`Error::Unknown`], with its code and messages.
    ///
    /// # Errors
    ///
    /// `invalid_input` unless the text is a JSON object with a `code`.
    pub fn from_json(text: &str) -> Result<Self> {
        let json = Json::parse(text)?;
        let mut fields = json.fields()?;
        let code = fields.required("code", Json::printable)?;
        let detail = Detail::read(&mut fields, &code)?;
        Ok(match Self::read(&code, &mut fields, &detail) {
            Ok(Some(known)) => known,
            _ => Self::Unknown { code, detail, json: json.text().into() },
        })
    }
}

impl Detail {
    pub(crate) fn read(fields: &mut Fields<'_>, code: &str) -> Result<Self> {
        let english = fields.optional("message", Json::printable)?.unwrap_or_else(|| code.into());
        let french =
            fields.optional("message_fr", Json::printable)?.unwrap_or_else(|| english.clone());
        let mut detail = Self(Box::new(Parts {
            field: fields.optional("field", Json::printable)?.unwrap_or_default(),
            line: fields.optional("line", Json::integer)?,
            english: String::new(),
            french: String::new(),
        }));
        let [english_place, french_place] = [Language::ENGLISH, Language::FRENCH]
            .map(|language| detail.placed("", &Catalogue::of(&language)));
        detail.0.english = english.strip_prefix(&english_place).unwrap_or(&english).into();
        detail.0.french = french.strip_prefix(&french_place).unwrap_or(&french).into();
        Ok(detail)
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Unknown { json, .. } => json::pass_on(json, to),
            known => KnownError(known).serialize(to),
        }
    }
}

struct KnownError<'a>(&'a Error);

impl Serialize for KnownError<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self(error) = *self;
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("code", error.code())?;
        error.write_data(&mut object)?;
        error.detail().map_or(Ok(()), |detail| write_place(detail, &mut object))?;
        object.serialize_entry("message", &error.to_string())?;
        object.serialize_entry("message_fr", &error.message(&Language::FRENCH))?;
        object.end()
    }
}

fn write_place<M: SerializeMap>(detail: &Detail, object: &mut M) -> Result<(), M::Error> {
    detail.field().map_or(Ok(()), |field| object.serialize_entry("field", field))?;
    detail.line().map_or(Ok(()), |line| object.serialize_entry("line", &line))
}

json::deserialize_as_json!(Error);
