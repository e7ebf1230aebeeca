//! Hints.

use domimo_core::Hint;

use crate::boundary::{borrow, count, free, give, guard, item, put};
use crate::card::domimo_card;
use crate::constants::Constant;
use crate::generated::commands::domimo_command;
use crate::links::domimo_links;
use crate::sized::{Growable, fill};
use crate::status::domimo_status;
use crate::store::{Store, Stored};
use crate::view::domimo_view;

/// A list of hints, best first.
pub struct domimo_hints {
    hints: Stored<Vec<domimo_hint>>,
}

/// A complete legal move.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_hint {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_STRENGTH_*: strong if the word is strong for every card.
    pub strength: u32,
    /// The card to lay.
    pub card: *const domimo_card,
    /// The command that plays it, with the cell and the word.
    pub command: *const domimo_command,
}

unsafe impl Growable for domimo_hint {}

fn describe(hint: &Hint, store: &mut Store) -> domimo_hint {
    let command = domimo_command::new(&hint.command(), store);
    domimo_hint {
        size: domimo_hint::SIZE,
        strength: hint.strength().to_c(),
        card: store.card(hint.card()),
        command: store.one(command),
    }
}

/// For each card in hand and each cell that have a link, the move with the best word; none if the
/// viewer may not place now.
/// Memory: free them with domimo_hints_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_links_hints(
    links: *const domimo_links,
    view: *const domimo_view,
    out_hints: *mut *mut domimo_hints,
) -> domimo_status {
    guard(|| unsafe {
        let found = borrow(links)?.links.hints(&borrow(view)?.view);
        let hints = Stored::new(|store| found.iter().map(|hint| describe(hint, store)).collect());
        give(out_hints, domimo_hints { hints })
    })
}

/// The number of hints in the list.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_hints_count(
    hints: *const domimo_hints,
    out_count: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_count, count(borrow(hints)?.hints.value.len())) })
}

/// Reads the hint at an index.
/// Memory: borrowed from `hints`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_hints_get(
    hints: *const domimo_hints,
    index: u32,
    out_hint: *mut domimo_hint,
) -> domimo_status {
    guard(|| unsafe { fill(out_hint, item(&borrow(hints)?.hints.value, index)?) })
}

/// Frees a list of hints.
/// Memory: ends what was borrowed from it, commands included. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_hints_free(hints: *mut domimo_hints) {
    unsafe { free(hints) }
}
