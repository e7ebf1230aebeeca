//! What a designer would want to know about a deck.

use std::ffi::c_char;

use domimo_core::{DeckNote, DeckReport, Language};

use crate::boundary::{borrow, count, free, give, guard, item, put};
use crate::card::domimo_card;
use crate::constants::{Constant, DOMIMO_NONE};
use crate::deck::domimo_deck;
use crate::generated::rules::domimo_rules;
use crate::setup::read_rules;
use crate::sized::{Growable, fill};
use crate::status::domimo_status;
use crate::store::{Lazy, Store};
use crate::text::{copy_text, domimo_str, read_language};

/// How many players a deck can seat, and a list of notes on what its designer may want to fix.
pub struct domimo_deck_report {
    pub(crate) report: DeckReport,
    notes: Lazy<Vec<domimo_deck_note>>,
}

/// One thing that a deck's designer may want to fix.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_deck_note {
    /// The size of this struct.
    pub size: u32,
    /// The line of the deck's file, from 1, or DOMIMO_NONE.
    pub line: u32,
    /// The stable code, such as "repeated_card", "same_family" or "header_assumed".
    pub code: domimo_str,
    /// A sentence for the designer, in English.
    pub message: domimo_str,
    /// The same in French.
    pub message_fr: domimo_str,
    /// The cards or themes concerned.
    pub cards: *const *const domimo_card,
    /// Their number.
    pub card_count: u32,
}

unsafe impl Growable for domimo_deck_note {}

fn describe(note: &DeckNote, store: &mut Store) -> domimo_deck_note {
    domimo_deck_note {
        size: domimo_deck_note::SIZE,
        line: note.line().unwrap_or(DOMIMO_NONE),
        code: store.text(note.code()),
        message: store.text(&note.message(&Language::ENGLISH)),
        message_fr: store.text(&note.message(&Language::FRENCH)),
        cards: store.cards(note.cards()),
        card_count: count(note.cards().len()),
    }
}

/// Looks a deck over. Nothing in the report makes a deck invalid.
/// Memory: free it with domimo_deck_report_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_new(
    deck: *const domimo_deck,
    out_report: *mut *mut domimo_deck_report,
) -> domimo_status {
    guard(|| unsafe {
        give(
            out_report,
            domimo_deck_report { report: borrow(deck)?.deck.report(), notes: Lazy::new() },
        )
    })
}

/// The number of notes in a report.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_count(
    report: *const domimo_deck_report,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_count, count(borrow(report)?.report.notes().len())) })
}

/// Reads the note at an index.
/// Memory: borrowed from `report`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_get(
    report: *const domimo_deck_report,
    index: u32,
    out_note: *mut domimo_deck_note,
) -> domimo_status {
    guard(|| unsafe {
        let domimo_deck_report { report, notes } = borrow(report)?;
        let notes =
            notes.get(|store| report.notes().iter().map(|note| describe(note, store)).collect());
        fill(out_note, item(notes, index)?)
    })
}

/// The most players that the deck can seat in a DOMIMO_MODE_*, or 0 if it is too small for any
/// game. `rules` may be NULL for the rulebook's.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_max_players(
    report: *const domimo_deck_report,
    mode: u32,
    rules: *const domimo_rules,
    out_players: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let (mode, rules) = (Constant::from_c(mode, "mode")?, read_rules(rules)?);
        put(out_players, borrow(report)?.report.max_players(mode, &rules))
    })
}

/// Writes a report for a person: in French for "fr", otherwise in English.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_to_text(
    report: *const domimo_deck_report,
    language: *const c_char,
    language_length: u32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let text = borrow(report)?.report.message(&read_language(language, language_length)?);
        copy_text(&text, buffer, capacity, out_length)
    })
}

/// Writes a report as JSON.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_to_json(
    report: *const domimo_deck_report,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(report)?.report.to_json(), buffer, capacity, out_length) })
}

/// Frees a report.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_deck_report_free(report: *mut domimo_deck_report) {
    unsafe { free(report) }
}
