use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use super::Error;
use crate::Language;
use crate::catalogue::keys::KEYS;
use crate::catalogue::{Catalogue, Sentence, say};
use crate::words::is_control;

/// What is wrong with an input, and where. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail(pub(super) Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Parts {
    pub(super) field: String,
    pub(super) line: Option<u32>,
    pub(super) english: String,
    pub(super) french: String,
}

/// A [`Detail`] from a key of the catalogue and its values.
macro_rules! detail {
    ($($sentence:tt)+) => {
        $crate::Detail::said($crate::catalogue::sentence!($($sentence)+))
    };
}

pub(crate) use detail;

impl Detail {
    /// A cause worded in both languages, for a binding that refuses input of its own.
    pub fn new(english: impl Into<String>, french: impl Into<String>) -> Self {
        let (english, french) = (english.into(), french.into());
        Self(Box::new(Parts { field: String::new(), line: None, english, french }))
    }

    /// A cause from the library's catalogue, by its key. An unknown key stands for itself.
    pub fn from_key(key: &str, values: &[(&str, &dyn fmt::Display)]) -> Self {
        match KEYS.iter().position(|known| *known == key) {
            Some(number) => Self::said(Sentence { number, values }),
            None => Self::new(key, key),
        }
    }

    /// The same cause, about the value at this path of an input.
    #[must_use]
    pub fn with_field(mut self, field: &str) -> Self {
        self.0.field = field.into();
        self
    }

    #[cold]
    pub(crate) fn said(sentence: Sentence<'_>) -> Self {
        Self::in_each_language(&|catalogue| catalogue.say(sentence))
    }

    pub(crate) fn in_each_language(word: &dyn Fn(&Catalogue) -> String) -> Self {
        Self::new(word(&Catalogue::english()), word(&Catalogue::of(&Language::FRENCH)))
    }

    /// The path to the faulty value in a JSON input, such as `deck.cards[3].text`.
    pub fn field(&self) -> Option<&str> {
        Some(&*self.0.field).filter(|field| !field.is_empty())
    }

    /// The faulty line of a deck file, from 1.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    #[cfg(feature = "import")]
    pub(crate) fn at_line(mut self, line: u32) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn invalid_input(self) -> Error {
        Error::InvalidInput(self)
    }

    pub(crate) fn invalid_setup(self) -> Error {
        Error::InvalidSetup(self)
    }

    pub(crate) fn invalid_deck(self) -> Error {
        Error::InvalidDeck(self)
    }

    pub(crate) fn invalid_save(self) -> Error {
        Error::InvalidSave(self)
    }

    pub(crate) fn limit_exceeded(self, limit: usize) -> Error {
        Error::LimitExceeded { limit, detail: self }
    }

    pub(super) fn nest_in(&mut self, parent: fmt::Arguments<'_>) {
        let field = &self.0.field;
        let dot = if field.is_empty() || field.starts_with('[') { "" } else { "." };
        self.0.field = format!("{parent}{dot}{field}");
    }

    pub(crate) fn worded(&self, catalogue: &Catalogue) -> String {
        let Parts { english, french, .. } = &*self.0;
        let built_in = if catalogue.extends(&Language::FRENCH) { french } else { english };
        let is_kept = [Language::ENGLISH, Language::FRENCH]
            .iter()
            .any(|kept| *catalogue == Catalogue::of(kept));
        let translated = if is_kept { None } else { catalogue.translate(english) };
        self.placed(translated.as_ref().unwrap_or(built_in), catalogue)
    }

    /// The cause, after its line and its field.
    pub(super) fn placed(&self, cause: &str, catalogue: &Catalogue) -> String {
        match (self.line(), self.field()) {
            (Some(line), Some(field)) => say!(catalogue, at_line_and_field, line, field, cause),
            (Some(line), None) => say!(catalogue, at_line, line, cause),
            (None, Some(field)) => say!(catalogue, at_field, field, cause),
            (None, None) => cause.into(),
        }
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&Catalogue::english()))
    }
}

/// Unchecked text made fit for a message: cut short, with anything unprintable spelled out.
pub(crate) struct Excerpt<'a>(pub(crate) &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.chars();
        write_printable(f, characters.by_ref().take(64))?;
        characters.next().map_or(Ok(()), |_| f.write_char('…'))
    }
}

pub(crate) fn write_printable(
    to: &mut impl Write,
    mut text: impl Iterator<Item = char>,
) -> fmt::Result {
    text.try_for_each(|character| {
        if is_control(character) {
            write!(to, "{}", character.escape_default())
        } else {
            to.write_char(character)
        }
    })
}
