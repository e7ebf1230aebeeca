//! Refuses what is not sound text, and gives every line the same ending.

use alloc::string::String;

use encoding_rs::WINDOWS_1252;

use super::fault;
use crate::error::{Excerpt, detail};
use crate::{Error, Result};

/// How files that are not plain text begin.
const SIGNATURES: [(&[&[u8]], &str); 10] = [
    (&[b"PK\x03\x04"], ".xlsx, .ods, .numbers, .docx, .zip"),
    (&[b"\xD0\xCF\x11\xE0"], ".xls, .doc"),
    (&[b"%PDF-"], ".pdf"),
    (&[b"{\\rtf"], ".rtf"),
    (&[b"ID;PWXL", b"ID;PCALC"], ".slk"),
    (&[b"\x1F\x8B"], ".gz"),
    (&[b"\x89PNG"], ".png"),
    (&[b"\xFF\xD8\xFF"], ".jpg"),
    (&[b"<?xml"], ".xml"),
    (&[b"<!doctype", b"<html", b"<table"], ".html"),
];

/// The decoded text with plain lines, unless the decoding or an earlier program has damaged it.
pub(super) fn checked(decoded: &str) -> Result<String> {
    let text = with_plain_lines(decoded);
    check_signature(text.trim_start().as_bytes())?;
    if let Some(index) = text.find('\0') {
        return Err(not_text().at_line(line_after(&text[..index])));
    }
    let mut suspects = text.match_indices(['\u{fffd}', 'Â', 'Ã', 'Å', 'â', 'ï']);
    let Some((index, _)) = suspects.find(|&(at, _)| is_damaged(&text[..at], &text[at..])) else {
        return Ok(text);
    };
    let word = text[..index].trim_end_matches(char::is_alphabetic).len();
    let word = Excerpt(text[word..].split(['\n', '\t', ' ', ';', ',', '"']).next().unwrap_or(""));
    Err(fault!(line_after(&text[..index]), file_damaged_character, word))
}

pub(super) fn check_signature(data: &[u8]) -> Result<()> {
    let is_start = |start: &&[u8]| {
        data.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    let found = SIGNATURES.iter().find(|(starts, _)| starts.iter().any(is_start));
    found.map_or(Ok(()), |(_, formats)| Err(detail!(file_not_csv, formats).invalid_deck()))
}

/// Also drops the marks that may begin and end a file.
pub(super) fn with_plain_lines(text: &str) -> String {
    let inner = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1A']);
    inner.replace("\r\n", "\n").replace(['\r', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// Whether `rest` begins with a lost character, or with UTF-8 shown as Windows-1252: `Ã©` for `é`.
fn is_damaged(before: &str, rest: &str) -> bool {
    let [first, second] = [0, 1].map(|index| rest.chars().nth(index).unwrap_or(' '));
    match first {
        '\u{fffd}' => true,
        // The Portuguese `«IRMÃ»` is sound.
        _ if before.ends_with(char::is_uppercase) && "\u{a0}»”’…".contains(second) => false,
        'Â' | 'Ã' => {
            let continuations = core::array::from_fn::<u8, 64, _>(|index| 0x80 + index as u8);
            WINDOWS_1252.decode_without_bom_handling(&continuations).0.contains(second)
        }
        'Å' => matches!(second, '’' | '“'),
        'â' => second == '€',
        _ => rest.starts_with("ï»¿"),
    }
}

/// The line, from 1, of what comes after `before`.
pub(super) fn line_after(before: &str) -> u32 {
    before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1
}

pub(super) fn not_text() -> Error {
    detail!(file_not_text).invalid_deck()
}
