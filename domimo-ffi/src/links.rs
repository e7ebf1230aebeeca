//! The links between words.

use std::ffi::c_char;

use domimo_core::{Card, CardId, Cell, Links, Opinion, Strength};

use crate::boundary::{
    Outcome, borrow, copy_out, count, free, give, guard, item, list, put, report,
};
use crate::constants::Constant;
use crate::deck::domimo_deck;
use crate::error::domimo_error;
use crate::generated::records::domimo_opinion;
use crate::status::domimo_status;
use crate::store::Stored;
use crate::text::{copy_text, domimo_str, read_language, read_text, read_texts};
use crate::view::domimo_view;

/// Which words evoke which cards, matched by their text. Hints and bots draw on it.
pub struct domimo_links {
    pub(crate) links: Links,
}

/// A list of words.
pub struct domimo_words {
    words: Stored<Vec<domimo_str>>,
}

/// The model-labelled links between the everyday words of "fr" or "en".
/// Memory: free it with domimo_links_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_builtin(
    name: *const c_char,
    name_length: u32,
    out_links: *mut *mut domimo_links,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_links, domimo_links { links: Links::builtin(read_text(name, name_length)?)? })
        })
    }
}

/// A table with no rows, to be given a game's own.
/// Memory: free it with domimo_links_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_empty(
    language: *const c_char,
    language_length: u32,
    out_links: *mut *mut domimo_links,
) -> domimo_status {
    guard(|| unsafe {
        let links = Links::empty(read_language(language, language_length)?);
        give(out_links, domimo_links { links })
    })
}

/// A new table with these rows added: words[i] evokes cards[i] with the DOMIMO_STRENGTH_* in
/// strengths[i]. It copies the table, so add many rows at once.
/// Memory: free it with domimo_links_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_with_rows(
    links: *const domimo_links,
    words: *const domimo_str,
    cards: *const domimo_str,
    strengths: *const u32,
    row_count: u32,
    out_links: *mut *mut domimo_links,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let texts = list(words, row_count)?.iter().zip(list(cards, row_count)?);
            let rows = texts.zip(list(strengths, row_count)?).map(|((word, card), &strength)| {
                Ok((word.read()?, card.read()?, Strength::from_c(strength, "strengths")?))
            });
            let links = borrow(links)?.links.with_rows(rows.collect::<Outcome<Vec<_>>>()?)?;
            give(out_links, domimo_links { links })
        })
    }
}

/// A new table with the rows of a spreadsheet's bytes added: a word, a card and a strength.
/// Memory: free it with domimo_links_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_with_file(
    links: *const domimo_links,
    data: *const u8,
    data_length: u32,
    out_links: *mut *mut domimo_links,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let links = borrow(links)?.links.with_file(list(data, data_length)?)?;
            give(out_links, domimo_links { links })
        })
    }
}

/// A new table whose hints and bots never say these words, in any form or inside a phrase.
/// Memory: free it with domimo_links_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_without(
    links: *const domimo_links,
    words: *const domimo_str,
    word_count: u32,
    out_links: *mut *mut domimo_links,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let links = borrow(links)?.links.without(read_texts(words, word_count)?)?;
            give(out_links, domimo_links { links })
        })
    }
}

/// Writes the tag of a table's language.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_language(
    links: *const domimo_links,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        copy_text(borrow(links)?.links.language().tag(), buffer, capacity, out_length)
    })
}

/// The words that evoke all of the cards' texts and are of none of their families, best first.
/// Memory: free them with domimo_words_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_suggest(
    links: *const domimo_links,
    cards: *const domimo_str,
    card_count: u32,
    out_words: *mut *mut domimo_words,
) -> domimo_status {
    guard(|| unsafe {
        let found = borrow(links)?.links.suggest(&read_texts(cards, card_count)?);
        let words = Stored::new(|store| found.iter().map(|word| store.text(word)).collect());
        give(out_words, domimo_words { words })
    })
}

/// A DOMIMO_VERDICT_* on whether a word evokes one card's text or more. This is the link's merit
/// alone: whether the word is allowed is for domimo_view_check_word to say.
/// Memory: only `out_error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_judge(
    links: *const domimo_links,
    word: *const c_char,
    word_length: u32,
    cards: *const domimo_str,
    card_count: u32,
    out_verdict: *mut u32,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let (word, cards) = (read_text(word, word_length)?, read_texts(cards, card_count)?);
            put(out_verdict, borrow(links)?.links.judge(word, &cards)?.to_c())
        })
    }
}

/// The verdict of domimo_links_judge, with a score and the card that fits least.
/// Memory: free it with domimo_opinion_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_weigh(
    links: *const domimo_links,
    word: *const c_char,
    word_length: u32,
    cards: *const domimo_str,
    card_count: u32,
    out_opinion: *mut *mut domimo_opinion,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let (word, cards) = (read_text(word, word_length)?, read_texts(cards, card_count)?);
            give_opinion(out_opinion, &borrow(links)?.links.weigh(word, &cards)?)
        })
    }
}

pub(crate) unsafe fn give_opinion(out: *mut *mut domimo_opinion, opinion: &Opinion) -> Outcome {
    unsafe { give(out.cast(), Stored::new(|store| domimo_opinion::new(opinion, store))) }
}

/// Frees an opinion.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_opinion_free(opinion: *mut domimo_opinion) {
    unsafe { free(opinion.cast::<Stored<domimo_opinion>>()) }
}

/// Writes a word that the rules allow for a card in hand and a cell: the best link, or if there is
/// none, the nearest bluff.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_best_word(
    links: *const domimo_links,
    view: *const domimo_view,
    card: u32,
    x: i32,
    y: i32,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let (links, view) = (&borrow(links)?.links, &borrow(view)?.view);
            let word = links.best_word(view, CardId(card), Cell::new(x, y))?;
            copy_text(&word, buffer, capacity, out_length)
        })
    }
}

/// Writes the ids of a deck's cards and themes that no word evokes. With NULL `ids` and a capacity
/// of 0, it only counts them.
/// Memory: the caller's array. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_missing(
    links: *const domimo_links,
    deck: *const domimo_deck,
    ids: *mut u32,
    capacity: u32,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        let missing = borrow(links)?.links.missing(&borrow(deck)?.deck);
        copy_ids(&missing, ids, capacity, out_count)
    })
}

/// As domimo_links_missing, for those that are known but have fewer than 20 words.
/// Memory: the caller's array. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_thin(
    links: *const domimo_links,
    deck: *const domimo_deck,
    ids: *mut u32,
    capacity: u32,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe {
        copy_ids(&borrow(links)?.links.thin(&borrow(deck)?.deck), ids, capacity, out_count)
    })
}

unsafe fn copy_ids(cards: &[Card], ids: *mut u32, capacity: u32, out_count: *mut u32) -> Outcome {
    let found = Vec::from_iter(cards.iter().map(|card| card.id().0));
    unsafe { copy_out(&found, count(found.len()), ids, capacity, out_count) }
}

/// Frees a table.
/// Memory: bots that use it go on. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_free(links: *mut domimo_links) {
    unsafe { free(links) }
}

/// The number of words in the list.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_words_count(
    words: *const domimo_words,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_count, count(borrow(words)?.words.value.len())) })
}

/// Reads the word at an index.
/// Memory: borrowed from `words`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_words_get(
    words: *const domimo_words,
    index: u32,
    out_word: *mut domimo_str,
) -> domimo_status {
    guard(|| unsafe { put(out_word, *item(&borrow(words)?.words.value, index)?) })
}

/// Frees a list of words.
/// Memory: ends what was borrowed from it. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_words_free(words: *mut domimo_words) {
    unsafe { free(words) }
}
