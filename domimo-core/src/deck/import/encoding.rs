//! From a file's bytes to text.

use alloc::borrow::Cow;
use alloc::string::String;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::text::{check_signature, line_after, not_text, with_plain_lines};
use super::{fault, guess, note};
use crate::error::{Excerpt, detail};
use crate::{DeckNote, Language, Result};

#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Web(&'static encoding_rs::Encoding),
    Dos,
    Utf32(fn([u8; 4]) -> u32),
}

impl Encoding {
    pub(super) fn named(label: &str) -> Result<Self> {
        if ["ibm850", "cp850"].iter().any(|dos| dos.eq_ignore_ascii_case(label.trim())) {
            return Ok(Self::Dos);
        }
        let web = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let unknown = || detail!(unknown_encoding, label = Excerpt(label)).invalid_input();
        web.map(Self::Web).ok_or_else(|| unknown().at_field("encoding"))
    }

    /// What is broken becomes U+FFFD.
    pub(super) fn decode(self, data: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Web(encoding) => encoding.decode_without_bom_handling(data).0,
            Self::Dos => yore::code_pages::CP850.decode(data),
            Self::Utf32(number) => {
                let character = |unit: &[u8]| char::from_u32(number(unit.try_into().ok()?));
                String::from_iter(data.chunks(4).map(|unit| character(unit).unwrap_or('\u{fffd}')))
                    .into()
            }
        }
    }
}

/// UTF-32 and UTF-16, with the size of their units.
const WIDE: [(Encoding, usize); 4] = [
    (Encoding::Utf32(u32::from_le_bytes), 4),
    (Encoding::Utf32(u32::from_be_bytes), 4),
    (Encoding::Web(UTF_16LE), 2),
    (Encoding::Web(UTF_16BE), 2),
];

/// The text, and a note if its encoding was an unusual guess. A byte-order mark outranks `named`.
pub(super) fn decode<'a>(
    data: &'a [u8],
    named: Option<Encoding>,
    language: &Language,
) -> Result<(Cow<'a, str>, Option<DeckNote>)> {
    crate::json::check_size(data.len())?;
    check_signature(data)?;
    let start = &data[..data.len().min(4096)];
    let marked = WIDE.into_iter().find(|(wide, _)| wide.decode(start).starts_with('\u{feff}'));
    let unmarked = || WIDE.into_iter().find(|(wide, _)| named.is_none() && fits(*wide, start));
    if let Some((wide, unit)) = marked.or_else(unmarked) {
        let is_padded = data.len() % unit == 1 && data.ends_with(&[0]);
        return Ok((wide.decode(&data[..data.len() - usize::from(is_padded)]), None));
    }
    if let Some(named) = named.filter(|_| !data.starts_with("\u{feff}".as_bytes())) {
        return Ok((named.decode(data), None));
    }
    let valid = data.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if valid.len() == data.len() {
        return Ok((valid.into(), None));
    }
    let line = line_after(&with_plain_lines(valid));
    let Some((text, name)) = guess::decode(data, language) else {
        return Err(if data.contains(&0) { not_text() } else { fault!(line, file_not_western) });
    };
    Ok((text.into(), name.map(|name| note!("encoding_guessed", line, file_encoding_guessed, name))))
}

/// Without a byte-order mark, most characters must be Latin, or most line ends whole units.
fn fits(wide: Encoding, start: &[u8]) -> bool {
    let text = wide.decode(start);
    let count = |wanted: fn(&char) -> bool| {
        text.trim_end_matches('\u{fffd}').chars().filter(wanted).count()
    };
    let line_end_bytes = start.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    count(|&c| c == '\u{fffd}') == 0
        && (2 * count(|c| ('\u{1}'..='ÿ').contains(c)) > text.chars().count()
            || 2 * count(|c| matches!(c, '\n' | '\r')) > line_end_bytes.max(2))
}
