//! Decks.

use std::ffi::c_char;
use std::ptr;

use domimo_core::{Card, CardDraft, Deck, ParseOptions};

use crate::boundary::{borrow, count, free, give, guard, list, report};
use crate::card::domimo_card;
use crate::error::domimo_error;
use crate::sized::{Growable, fill};
use crate::status::domimo_status;
use crate::store::{Lazy, Store};
use crate::text::{copy_text, domimo_str, read_language, read_text, read_texts};

/// Cards and themes, checked once. Any number of games can share a deck.
pub struct domimo_deck {
    pub(crate) deck: Deck,
    info: Lazy<domimo_deck_info>,
}

impl domimo_deck {
    pub(crate) fn new(deck: Deck) -> Self {
        Self { deck, info: Lazy::new() }
    }
}

/// What a deck holds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_deck_info {
    /// The size of this struct.
    pub size: u32,
    /// The number of `cards`.
    pub card_count: u32,
    /// The number of `themes`.
    pub theme_count: u32,
    /// The number of `packet_names`; 0 unless the deck names its colours.
    pub packet_name_count: u32,
    /// The cards, by id.
    pub cards: *const *const domimo_card,
    /// The themes, whose ids follow the cards'.
    pub themes: *const *const domimo_card,
    /// The printed colours, by packet number.
    pub packet_names: *const domimo_str,
    /// The language's tag, such as "fr".
    pub language: domimo_str,
}

unsafe impl Growable for domimo_deck_info {}

fn describe(deck: &Deck, store: &Store) -> domimo_deck_info {
    let copy = |card: &Card| {
        let packet = deck.packet_of(card.id()).map(|number| &*deck.packet_names()[number]);
        store.card_of_packet(card, packet)
    };
    domimo_deck_info {
        size: domimo_deck_info::SIZE,
        card_count: count(deck.cards().len()),
        theme_count: count(deck.themes().len()),
        packet_name_count: count(deck.packet_names().len()),
        cards: store.list(deck.cards().iter().map(copy)),
        themes: store.list(deck.themes().iter().map(copy)),
        packet_names: store.texts(deck.packet_names()),
        language: store.text(deck.language().tag()),
    }
}

/// The built-in deck "fr" or "en".
/// Memory: free it with domimo_deck_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_builtin(
    name: *const c_char,
    name_length: u32,
    out_deck: *mut *mut domimo_deck,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_deck, domimo_deck::new(Deck::builtin(read_text(name, name_length)?)?))
        })
    }
}

/// Reads {"language", "cards", "themes"}.
/// Memory: free it with domimo_deck_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_from_json(
    json: *const c_char,
    json_length: u32,
    out_deck: *mut *mut domimo_deck,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_deck, domimo_deck::new(Deck::from_json(read_text(json, json_length)?)?))
        })
    }
}

/// Reads the bytes of a deck file: JSON, one card a line, or a spreadsheet's CSV or TSV, in any
/// usual encoding. `language` is for a file that does not name its own.
/// Memory: free it with domimo_deck_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_parse(
    data: *const u8,
    data_length: u32,
    language: *const c_char,
    language_length: u32,
    out_deck: *mut *mut domimo_deck,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    let (no_themes, no_encoding) = (ptr::null(), ptr::null());
    unsafe {
        domimo_deck_parse_with(
            data,
            data_length,
            language,
            language_length,
            no_themes,
            0,
            no_encoding,
            0,
            out_deck,
            out_error,
        )
    }
}

/// domimo_deck_parse, with `themes` to add after any that the file has. `encoding` is a WHATWG
/// label such as "macintosh", or "ibm850"; if its length is 0, the encoding is detected.
/// Memory: free it with domimo_deck_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_parse_with(
    data: *const u8,
    data_length: u32,
    language: *const c_char,
    language_length: u32,
    themes: *const domimo_str,
    theme_count: u32,
    encoding: *const c_char,
    encoding_length: u32,
    out_deck: *mut *mut domimo_deck,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let language = read_language(language, language_length)?;
            let mut options = ParseOptions::default();
            options
                .themes
                .extend(read_texts(themes, theme_count)?.into_iter().map(CardDraft::from));
            if encoding_length > 0 {
                options.encoding = Some(read_text(encoding, encoding_length)?.into());
            }
            let deck = Deck::parse_with(list(data, data_length)?, language, options)?;
            give(out_deck, domimo_deck::new(deck))
        })
    }
}

/// Writes a deck as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_to_json(
    deck: *const domimo_deck,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(deck)?.deck.to_json(), buffer, capacity, out_length) })
}

/// Reads a deck's language, cards and themes.
/// Memory: borrowed from `deck`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_read(
    deck: *const domimo_deck,
    out_info: *mut domimo_deck_info,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_deck { deck, info } = borrow(deck)?;
        fill(out_info, info.get(|store| describe(deck, store)))
    })
}

/// Frees a deck. Games dealt from it go on.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_free(deck: *mut domimo_deck) {
    unsafe { free(deck) }
}
