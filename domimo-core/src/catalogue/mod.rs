//! Everything that the library says comes from `data/*/messages.txt`, or from a game's own file.

pub(crate) mod keys;
pub(crate) mod template;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Display, Write};

use crate::Language;

static BUILT_IN: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A key's position in [`keys::KEYS`], with the values to put in.
#[derive(Clone, Copy)]
pub(crate) struct Sentence<'a> {
    pub(crate) number: usize,
    pub(crate) values: &'a [(&'a str, &'a dyn Display)],
}

/// A [`Sentence`] from a key and its values, given as in `format!`.
macro_rules! sentence {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::catalogue::Sentence {
            number: $crate::catalogue::keys::$key { $($name: ()),* }.number(),
            values: &[$((stringify!($name), &$crate::catalogue::sentence!(@ $name $($value)?))),*],
        }
    };
    (@ $name:ident) => { &$name };
    (@ $name:ident $value:expr) => { $value };
}

/// The text of a [`sentence`] in a catalogue.
macro_rules! say {
    ($catalogue:expr, $($sentence:tt)+) => {
        $catalogue.say($crate::catalogue::sentence!($($sentence)+))
    };
}

pub(crate) use {say, sentence};

/// One language's sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Catalogue {
    built_in: &'static [&'static str],
    /// By key, a game's own sentence. It is empty until a game gives one.
    own: Vec<Option<String>>,
}

impl Catalogue {
    /// The English catalogue serves a language that has none.
    pub(crate) fn of(language: &Language) -> Self {
        let number = language.data_number().or(Language::ENGLISH.data_number());
        Self { built_in: BUILT_IN[number.unwrap_or_default()], own: Vec::new() }
    }

    pub(crate) fn english() -> Self {
        Self::of(&Language::ENGLISH)
    }

    /// Whether the sentences that a game has not replaced are this language's.
    pub(crate) fn extends(&self, language: &Language) -> bool {
        self.built_in == Self::of(language).built_in
    }

    pub(crate) fn template(&self, number: usize) -> &str {
        self.own(number).unwrap_or(self.built_in[number])
    }

    pub(crate) fn own(&self, number: usize) -> Option<&str> {
        self.own.get(number)?.as_deref()
    }

    pub(crate) fn replace(&mut self, number: usize, template: &str) {
        self.own.resize(keys::KEYS.len(), None);
        self.own[number] = Some(template.into());
    }

    #[inline(never)]
    pub(crate) fn say(&self, sentence: Sentence<'_>) -> String {
        let mut text = String::new();
        for (run, name) in template::parts(self.template(sentence.number)) {
            text.push_str(run);
            if let Some((_, value)) = sentence.values.iter().find(|value| Some(value.0) == name) {
                _ = write!(text, "{value}");
            }
        }
        text
    }

    pub(crate) fn is_singular(&self, count: usize) -> bool {
        say!(self, singular_counts).split(' ').any(|singular| singular.parse() == Ok(count))
    }

    pub(crate) fn cards(&self, count: usize) -> String {
        if self.is_singular(count) { say!(self, card, count) } else { say!(self, cards, count) }
    }

    /// An English sentence of the library's, in this language. An error that has been through JSON
    /// has only its sentences left, so its key and values are found by matching the templates.
    pub(crate) fn translate(&self, english: &str) -> Option<String> {
        let templates = Self::english().built_in.iter().enumerate();
        let sentences = templates.filter(|(_, template)| template.ends_with('.'));
        let matches = sentences
            .filter_map(|(number, template)| Some((number, values_in(english, template)?)));
        let values_length =
            |values: &[(&str, &str)]| values.iter().map(|value| value.1.len()).sum::<usize>();
        let (number, values) = matches.min_by_key(|(_, values)| values_length(values))?;
        let values =
            Vec::from_iter(values.iter().map(|(name, value)| (*name, value as &dyn Display)));
        Some(self.say(Sentence { number, values: &values }))
    }
}

/// The values with which a template gives `text`, if any do.
fn values_in<'a>(mut text: &'a str, template: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let (mut values, mut open) = (Vec::new(), None);
    for (run, next) in template::parts(template) {
        let (value, rest) = match (open, next) {
            (None, _) => ("", text.strip_prefix(run)?),
            (Some(_), Some(_)) => text.split_once(run)?,
            (Some(_), None) => (text.strip_suffix(run)?, ""),
        };
        values.extend(open.map(|name| (name, value)));
        (text, open) = (rest, next);
    }
    text.is_empty().then_some(values)
}
