//! Setups and house rules.

use std::ffi::c_char;
use std::mem::offset_of;
use std::sync::Arc;

use domimo_core::{Rules, Seat, Setup};

use crate::boundary::{Outcome, count, free, give, guard, report};
use crate::constants::Constant;
use crate::deck::domimo_deck;
use crate::error::domimo_error;
use crate::generated::rules::domimo_rules;
use crate::sized::{Growable, fill, read};
use crate::status::domimo_status;
use crate::store::Stored;
use crate::text::{copy_text, domimo_str, read_text, read_texts};

/// Reads house rules, of which NULL means the default ones.
pub(crate) unsafe fn read_rules(given: *const domimo_rules) -> Outcome<Rules> {
    if given.is_null() { Ok(Rules::default()) } else { unsafe { read(given) }?.to_rules() }
}

/// What to play. Set `mode`, `players` and `seed`; any other field left at zero has its default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_setup {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_MODE_*.
    pub mode: u32,
    /// 2 to 8; at least 3 in speed mode, unless the referee plays.
    pub players: u32,
    /// The first referee, or the first seat to move.
    pub first: u32,
    /// Decides the deal. The library has no randomness of its own.
    pub seed: u64,
    /// The cards; NULL for the built-in French deck.
    pub deck: *const domimo_deck,
    /// House rules; NULL for the rulebook's game.
    pub rules: *const domimo_rules,
    /// A flag: deals in the deck's order, as "shuffle": false does in JSON.
    pub no_shuffle: u32,
    /// Ignored.
    pub padding: u32,
    /// The text of the theme to start on; `data` is NULL to leave it to the deal.
    pub first_theme: domimo_str,
    /// By seat, the printed colour of the packet that it starts with.
    pub first_packets: *const domimo_str,
    /// The length of `first_packets`; 0 for the deck's colours in order.
    pub first_packet_count: u32,
}

unsafe impl Growable for domimo_setup {
    const FIRST_SIZE: usize = offset_of!(Self, padding).next_multiple_of(align_of::<Self>());
}

pub(crate) unsafe fn read_setup(given: *const domimo_setup) -> Outcome<Setup> {
    let given = unsafe { read(given) }?;
    let mut setup = Setup::new(Constant::from_c(given.mode, "mode")?, given.players, given.seed);
    if let Some(deck) = unsafe { given.deck.as_ref() } {
        setup.deck = deck.deck.clone();
    }
    setup.first = Seat(given.first);
    setup.shuffle = given.no_shuffle == 0;
    setup.rules = unsafe { read_rules(given.rules) }?;
    setup.first_theme = unsafe { given.first_theme.read_optional() }?.map(String::from);
    let colours = unsafe { read_texts(given.first_packets, given.first_packet_count) }?;
    setup.first_packets = colours.into_iter().map(String::from).collect();
    Ok(setup)
}

/// A setup that the library allocated, with the deck that it points to. Moving a `Box` would void
/// that pointer, and moving an `Arc` does not.
#[repr(C)]
struct OwnedSetup {
    setup: Stored<domimo_setup>,
    deck: Arc<domimo_deck>,
}

unsafe fn give_setup(out: *mut *mut domimo_setup, given: Setup) -> Outcome {
    // An older caller's copy of the struct keeps this size, but has none of the later fields.
    let is_plain = given.first_theme.is_none() && given.first_packets.is_empty();
    let size = if is_plain { count(domimo_setup::FIRST_SIZE) } else { domimo_setup::SIZE };
    let deck = Arc::new(domimo_deck::new(given.deck));
    let setup = Stored::new(|store| domimo_setup {
        size,
        mode: given.mode.to_c(),
        players: given.players,
        first: given.first.0,
        seed: given.seed,
        deck: Arc::as_ptr(&deck),
        rules: store.one(domimo_rules::new(&given.rules)),
        no_shuffle: (!given.shuffle).into(),
        padding: 0,
        first_theme: given.first_theme.map_or(domimo_str::ABSENT, |theme| store.text(&theme)),
        first_packets: store.texts(&given.first_packets),
        first_packet_count: count(given.first_packets.len()),
    });
    unsafe { give(out.cast(), OwnedSetup { setup, deck }) }
}

/// The rulebook's rules.
/// Memory: the caller's struct. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_rules_default(out_rules: *mut domimo_rules) -> domimo_status {
    guard(|| unsafe { fill(out_rules, &domimo_rules::new(&Rules::default())) })
}

/// Reads a setup that has at least a mode, players and a seed. `deck` and `rules` are never NULL.
/// `size` covers the fields in use: to add `first_theme` or `first_packets`, set it to `sizeof`.
/// Memory: free it with domimo_setup_free, which frees its deck too. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_setup_from_json(
    json: *const c_char,
    json_length: u32,
    out_setup: *mut *mut domimo_setup,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give_setup(out_setup, Setup::from_json(read_text(json, json_length)?)?)
        })
    }
}

/// Like domimo_setup_from_json, but a setup that has no seed takes `seed`.
/// Memory: free it with domimo_setup_free, which frees its deck too. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_setup_from_json_seeded(
    json: *const c_char,
    json_length: u32,
    seed: u64,
    out_setup: *mut *mut domimo_setup,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give_setup(out_setup, Setup::from_json_seeded(read_text(json, json_length)?, seed)?)
        })
    }
}

/// Writes a setup as JSON, with its cards written out.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_setup_to_json(
    setup: *const domimo_setup,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&read_setup(setup)?.to_json(), buffer, capacity, out_length) })
}

/// Frees a setup that the library stored in an `out_setup`, and no other.
/// Memory: ends the deck and the rules that it came with. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_setup_free(setup: *mut domimo_setup) {
    unsafe { free(setup.cast::<OwnedSetup>()) }
}
