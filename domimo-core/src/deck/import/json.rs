//! JSON files, whose faults are given a line like any other file's.

use serde::de::IgnoredAny;

use super::Builder;
use super::text::line_after;
use crate::deck::json::read_drafts;
use crate::json::Json;
use crate::limits::MAX_CARDS;
use crate::{CardDraft, Error, Language, Result};

/// Whether the text is JSON, even broken, rather than a list that begins with `[rire] jaune`.
pub(super) fn is_meant(text: &str) -> bool {
    let is_comment = |line: &str| {
        line.starts_with(['#', '`']) || line.starts_with("//") || line.starts_with("/*")
    };
    let mut lines = text.trim_start().lines().map(str::trim).take(100);
    let first = lines.find(|line| !line.is_empty() && !is_comment(line)).unwrap_or_default();
    let Some(rest) = first.strip_prefix(['[', '{']) else { return false };
    rest.split_once([']', '}'])
        .is_none_or(|(inside, _)| inside.trim().is_empty() || inside.contains(['"', ':', ',']))
}

pub(super) fn read(text: &str, language: Language) -> Result<Builder> {
    let json = Json::parse(text).map_err(|error| {
        let cause = serde_json::from_str::<IgnoredAny>(text).err();
        as_deck_error(error).at_line(cause.map_or(1, |cause| cause.line() as u32))
    })?;
    let drafts = if json.is_list() {
        let cards = json.list(MAX_CARDS, CardDraft::read).map_err(|error| error.at_field("cards"));
        cards.map(|cards| (language, cards, [].into()))
    } else {
        read_drafts(json, language)
    };
    let deck = drafts.and_then(|(tag, cards, themes)| Builder::with_drafts(tag, cards, themes));
    deck.map_err(|error| {
        let error = as_deck_error(error);
        let (Error::InvalidDeck(detail) | Error::LimitExceeded { detail, .. }) = &error else {
            return error;
        };
        let faulty = follow(json, detail.field().unwrap_or_default()).text();
        error.at_line(line_after(&text[..faulty.as_ptr().addr() - text.as_ptr().addr()]))
    })
}

fn as_deck_error(error: Error) -> Error {
    match error {
        Error::InvalidInput(detail) => detail.invalid_deck(),
        other => other,
    }
}

/// The value nearest to a path such as `cards[3].text`.
fn follow<'a>(root: Json<'a>, path: &str) -> Json<'a> {
    path.split(['.', '[', ']']).fold(root, |json, step| {
        let child = match step.parse::<usize>() {
            Ok(index) => json.list(MAX_CARDS, Ok).ok().and_then(|list| list.get(index).copied()),
            Err(_) => json.fields().and_then(|mut fields| fields.required(step, Ok)).ok(),
        };
        child.unwrap_or(json)
    })
}
