//! Every way in which the library says no.

mod codes;
mod detail;
mod json;
mod wording;

use alloc::string::{String, ToString};
use core::fmt;

use crate::catalogue::Catalogue;
use crate::{Language, Restriction};

pub use codes::Error;
pub use detail::Detail;
pub(crate) use detail::{Excerpt, detail, write_printable};

/// The result of anything that the library can refuse.
pub type Result<T, E = Error> = core::result::Result<T, E>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(&Language::ENGLISH))
    }
}

impl Error {
    /// A sentence for a player, in `language` if the library speaks it and otherwise in English.
    /// [`Messages`](crate::Messages) also takes names and a game's own catalogue.
    pub fn message(&self, language: &Language) -> String {
        self.worded(&Catalogue::of(language), &|_| None)
    }

    /// An error with a code of a binding's own, which the library passes on as it does those of a
    /// later release.
    pub fn custom(code: &str, detail: Detail) -> Self {
        let mut error = Self::Unknown { code: code.into(), detail, json: String::new() };
        let written = error.fields_as_json();
        if let Self::Unknown { json, .. } = &mut error {
            *json = written;
        }
        error
    }

    pub(crate) fn unknown_name(name: &str, names: &[&str]) -> Self {
        detail!(unknown_name, name = Excerpt(name), names = names.join(", ")).invalid_input()
    }

    #[cold]
    pub(crate) fn at_field(self, name: &str) -> Self {
        self.locate(|detail| detail.nest_in(format_args!("{name}")))
    }

    #[cold]
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.locate(|detail| detail.nest_in(format_args!("[{index}]")))
    }

    pub(crate) fn at_line(self, line: u32) -> Self {
        self.locate(|detail| detail.0.line = Some(line))
    }

    fn locate(mut self, change: impl FnOnce(&mut Detail)) -> Self {
        self.detail_mut().map(change);
        self
    }

    /// The messages, to be given again under another code.
    #[cold]
    pub(crate) fn into_detail(self) -> Detail {
        match self {
            Self::InvalidInput(detail)
            | Self::InvalidSetup(detail)
            | Self::InvalidDeck(detail)
            | Self::InvalidSave(detail) => detail,
            other => Detail::new(other.to_string(), other.message(&Language::FRENCH)),
        }
    }
}

impl Restriction {
    pub(crate) fn refusal(self) -> Error {
        Error::NotAllowed { reason: self }
    }
}
