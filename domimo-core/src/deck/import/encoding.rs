//! From a file's bytes to text whose lines end in `\n`.

use alloc::borrow::Cow;
use alloc::string::String;

use super::code_page::{self, WINDOWS};
use super::{fault, line_after, note};
use crate::error::{Excerpt, detail};
use crate::{DeckNote, Error, Language, Result};

/// How files that are not plain text begin.
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", ".xlsx, .ods, .numbers, .docx, .zip"),
    (b"\xD0\xCF\x11\xE0", ".xls, .doc"),
    (b"%PDF-", ".pdf"),
    (b"{\\rtf", ".rtf"),
    (b"ID;P", ".slk"),
    (b"\x1F\x8B", ".gz"),
    (b"\x89PNG", ".png"),
    (b"\xFF\xD8\xFF", ".jpg"),
    (b"<?xml", ".xml"),
    (b"<!DOCTYPE", ".html"),
    (b"<html", ".html"),
    (b"<table", ".html"),
];

/// The text, and a note if its encoding was an unusual guess.
pub(super) fn decode<'a>(
    data: &'a [u8],
    language: &Language,
) -> Result<(Cow<'a, str>, Option<DeckNote>)> {
    check_signature(data)?;
    let (text, note) = match Wide::detect(data) {
        Some(wide) => (wide.decode(data).into(), None),
        None => decode_narrow(data, language)?,
    };
    let text = with_plain_lines(text);
    check_signature(text.trim_start().as_bytes())?;
    check_intact(&text)?;
    Ok((text, note))
}

fn check_signature(data: &[u8]) -> Result<()> {
    let is_start = |start: &[u8]| match data.split_at_checked(start.len()) {
        // A header may well begin with the columns ID and Paquet.
        Some((b"ID;P", rest)) => rest.starts_with(b"WXL") || rest.starts_with(b"CALC"),
        Some((head, _)) if start[0] == b'<' => head.eq_ignore_ascii_case(start),
        head => head.is_some_and(|(head, _)| head == start),
    };
    let Some((_, formats)) = SIGNATURES.iter().find(|(start, _)| is_start(start)) else {
        return Ok(());
    };
    let detail = detail!(file_not_csv, formats);
    Err(detail.invalid_deck())
}

/// UTF-16 or UTF-32.
#[derive(Clone, Copy)]
struct Wide {
    unit_size: usize,
    is_big_endian: bool,
}

impl Wide {
    fn detect(data: &[u8]) -> Option<Self> {
        let all = [(4, false), (4, true), (2, false), (2, true)]
            .map(|(unit_size, is_big_endian)| Self { unit_size, is_big_endian });
        let marked = all.into_iter().find(|wide| wide.units(data).next() == Some(0xFEFF));
        marked.or_else(|| all.into_iter().find(|wide| wide.fits(&data[..data.len().min(4096)])))
    }

    /// Without a byte-order mark, most characters must be Latin, or most line ends whole units.
    fn fits(self, start: &[u8]) -> bool {
        let count = |wanted: fn(u32) -> bool| self.units(start).filter(|&u| wanted(u)).count();
        let line_end_bytes = start.iter().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
        count(|unit| unit > 0x10_FFFF) == 0
            && (2 * count(|unit| (1..256).contains(&unit)) > count(|_| true)
                || 2 * count(|unit| matches!(unit, 0x0A | 0x0D)) > line_end_bytes.max(2))
    }

    fn units(self, data: &[u8]) -> impl Iterator<Item = u32> {
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        data.chunks_exact(self.unit_size).map(move |bytes| {
            if self.is_big_endian {
                bytes.iter().fold(0, append)
            } else {
                bytes.iter().rfold(0, append)
            }
        })
    }

    /// What is broken becomes U+FFFD, for [`check_intact`] to find.
    fn decode(self, data: &[u8]) -> String {
        let or_lost = |c: Option<char>| c.unwrap_or(char::REPLACEMENT_CHARACTER);
        let mut text: String = if self.unit_size == 2 {
            let units = self.units(data).map(|unit| unit as u16);
            char::decode_utf16(units).map(|c| or_lost(c.ok())).collect()
        } else {
            self.units(data).map(|unit| or_lost(char::from_u32(unit))).collect()
        };
        if !matches!(data.chunks_exact(self.unit_size).remainder(), [] | [0]) {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

fn decode_narrow<'a>(
    data: &'a [u8],
    language: &Language,
) -> Result<(Cow<'a, str>, Option<DeckNote>)> {
    let valid = data.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    if valid.len() == data.len() {
        return Ok((valid.into(), None));
    }
    let line = line_after(&with_plain_lines(valid.into()));
    let Some((text, page)) = code_page::decode(data, language) else {
        if data.contains(&0) {
            return Err(not_text());
        }
        let detail = detail!(file_not_western);
        return Err(fault(line, detail));
    };
    let name = page.name;
    let note = (name != WINDOWS.name).then(|| {
        let detail = detail!(file_encoding_guessed, name);
        note("encoding_guessed", line, detail)
    });
    Ok((text.into(), note))
}

/// Drops the marks that may begin and end a file, and gives every line the same ending.
fn with_plain_lines(text: Cow<'_, str>) -> Cow<'_, str> {
    const OTHER_ENDINGS: [char; 5] = ['\r', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];
    let inner = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1A']);
    if inner.len() == text.len() && !inner.contains(OTHER_ENDINGS) {
        return text;
    }
    let mut plain = String::with_capacity(inner.len());
    let mut characters = inner.chars().peekable();
    while let Some(c) = characters.next() {
        if c != '\r' || characters.peek() != Some(&'\n') {
            plain.push(if OTHER_ENDINGS.contains(&c) { '\n' } else { c });
        }
    }
    plain.into()
}

/// Refuses text that an earlier program, or the decoding, has damaged.
fn check_intact(text: &str) -> Result<()> {
    if let Some(index) = text.find('\0') {
        return Err(not_text().at_line(line_after(&text[..index])));
    }
    let is_damage = |&(index, found): &(usize, &str)| {
        found == "\u{fffd}" || is_misread_utf8(&text[..index], &text[index..])
    };
    let Some((index, _)) =
        text.match_indices(['\u{fffd}', 'Â', 'Ã', 'Å', 'â', 'ï']).find(is_damage)
    else {
        return Ok(());
    };
    let word = text[..index].trim_end_matches(char::is_alphabetic).len();
    let word = Excerpt(text[word..].split(['\n', '\t', ' ', ';', ',', '"']).next().unwrap_or(""));
    let detail = detail!(file_damaged_character, word);
    Err(fault(line_after(&text[..index]), detail))
}

/// Whether `rest` begins with one character's UTF-8 shown as Windows-1252, like `Ã©` for `é`.
fn is_misread_utf8(before: &str, rest: &str) -> bool {
    let mut characters = rest.chars();
    let (first, second) = (characters.next(), characters.next().unwrap_or(' '));
    // The Portuguese `«IRMÃ»` is sound.
    if before.ends_with(char::is_uppercase) && "\u{a0}»”’…".contains(second) {
        return false;
    }
    match first {
        Some('Â' | 'Ã') => !second.is_ascii() && matches!(WINDOWS.byte(second), Some(..0xC0)),
        Some('Å') => matches!(second, '’' | '“'),
        Some('â') => second == '€',
        _ => rest.starts_with("ï»¿"),
    }
}

fn not_text() -> Error {
    detail!(file_not_text).invalid_deck()
}
