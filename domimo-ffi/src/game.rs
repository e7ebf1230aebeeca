//! Games.

use std::ffi::c_char;
use std::ptr;

use domimo_core::Game;

use crate::bot::domimo_bot;
use crate::boundary::{Outcome, borrow, borrow_mut, free, give, guard, list, put, report};
use crate::command::read_command;
use crate::constants::{to_actor, to_viewer};
use crate::deck::domimo_deck;
use crate::error::domimo_error;
use crate::event::domimo_events;
use crate::generated::commands::domimo_command;
use crate::setup::{domimo_setup, read_setup};
use crate::status::domimo_status;
use crate::text::{copy_text, read_text};
use crate::view::domimo_view;

/// A game, secrets included. It takes commands, gives events and does nothing by itself.
pub struct domimo_game {
    pub(crate) game: Game,
}

/// Deals a game.
/// Memory: free it with domimo_game_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_new(
    setup: *const domimo_setup,
    out_game: *mut *mut domimo_game,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || give(out_game, domimo_game { game: Game::new(&read_setup(setup)?)? }))
    }
}

/// A game that shows `view` to its viewer, with the hidden cards drawn by `seed` from those of `deck`
/// that the view does not show. A NULL `deck` is the built-in one of the view's language. The game has
/// no past: its events and undo start here, and it cannot be saved.
/// Memory: free it with domimo_game_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_imagine(
    view: *const domimo_view,
    deck: *const domimo_deck,
    seed: u64,
    out_game: *mut *mut domimo_game,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let deck = deck.as_ref().map(|given| &given.deck);
            give(out_game, domimo_game { game: Game::imagine(&borrow(view)?.view, deck, seed)? })
        })
    }
}

/// Has a bot for each seat play the game from where it stands to its end. One bot may fill several.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_play_out(
    game: *mut domimo_game,
    bots: *const *const domimo_bot,
    bot_count: u32,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let bots = list(bots, bot_count)?.iter().map(|&bot| Ok(borrow(bot)?.bot.clone()));
            Ok(borrow_mut(game)?.game.play_out(&bots.collect::<Outcome<Vec<_>>>()?)?)
        })
    }
}

/// Copies a game, with its history.
/// Memory: free the copy with domimo_game_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_clone(
    game: *const domimo_game,
    out_game: *mut *mut domimo_game,
) -> domimo_status {
    guard(|| unsafe { give(out_game, domimo_game { game: borrow(game)?.game.clone() }) })
}

/// Plays a command for a seat or DOMIMO_HOST. Unless `out_events` is NULL, it gets the new events
/// as the actor may see them.
/// Memory: free the events with domimo_events_free. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_apply(
    game: *mut domimo_game,
    actor: u32,
    command: *const domimo_command,
    out_events: *mut *mut domimo_events,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let events = borrow_mut(game)?.game.apply(to_actor(actor), &read_command(command)?)?;
            if out_events.is_null() { Ok(()) } else { give(out_events, domimo_events::new(events)) }
        })
    }
}

/// The verdict of domimo_game_apply, without playing the command.
/// Memory: only `out_error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_check(
    game: *const domimo_game,
    actor: u32,
    command: *const domimo_command,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            Ok(borrow(game)?.game.check(to_actor(actor), &read_command(command)?)?)
        })
    }
}

/// Takes back the last accepted command. The log gets shorter, so earlier cursors and guards are
/// void, and clients need fresh views.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_undo(
    game: *mut domimo_game,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(game)?.game.undo()?)) }
}

/// What a seat or DOMIMO_SPECTATOR may know now.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_view(
    game: *const domimo_game,
    viewer: u32,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_view, domimo_view::new(borrow(game)?.game.view(to_viewer(viewer))?))
        })
    }
}

/// The events whose `seq` is `since` or more, as a seat or DOMIMO_SPECTATOR sees them.
/// Memory: free them with domimo_events_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_events(
    game: *const domimo_game,
    viewer: u32,
    since: u32,
    out_events: *mut *mut domimo_events,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let events = borrow(game)?.game.events(to_viewer(viewer), since)?;
            give(out_events, domimo_events::new(events))
        })
    }
}

/// Whether the game is over, as a flag.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_is_finished(
    game: *const domimo_game,
    out_finished: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_finished, borrow(game)?.game.is_finished().into()) })
}

/// The setup's seed. It gives every hand away, so keep it from the players.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_seed(
    game: *const domimo_game,
    out_seed: *mut u64,
) -> domimo_status {
    guard(|| unsafe { put(out_seed, borrow(game)?.game.seed()) })
}

/// The game's deck, in its own order.
/// Memory: free it with domimo_deck_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_deck(
    game: *const domimo_game,
    out_deck: *mut *mut domimo_deck,
) -> domimo_status {
    guard(|| unsafe { give(out_deck, domimo_deck::new(borrow(game)?.game.deck().clone())) })
}

/// Writes the whole game as JSON, secrets included. Every later release opens it. An imagined
/// game gives DOMIMO_INVALID_SAVE.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_save(
    game: *const domimo_game,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    unsafe { domimo_game_try_save(game, buffer, capacity, out_length, ptr::null_mut()) }
}

/// Like domimo_game_save, with an error that says why it failed.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_try_save(
    game: *const domimo_game,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            copy_text(&borrow(game)?.game.try_save()?, buffer, capacity, out_length)
        })
    }
}

/// Opens a save.
/// Memory: free the game with domimo_game_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_load(
    save: *const c_char,
    save_length: u32,
    out_game: *mut *mut domimo_game,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_game, domimo_game { game: Game::load(read_text(save, save_length)?)? })
        })
    }
}

/// Opens a save. If its deck equals `deck`, the game shares those cards and keeps no copy of its
/// own. A built-in deck is shared without asking.
/// Memory: free the game with domimo_game_free; it keeps its deck alive. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_load_sharing(
    deck: *const domimo_deck,
    save: *const c_char,
    save_length: u32,
    out_game: *mut *mut domimo_game,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let game = Game::load_sharing(read_text(save, save_length)?, &borrow(deck)?.deck)?;
            give(out_game, domimo_game { game })
        })
    }
}

/// Frees a game.
/// Memory: its views and events go on. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_game_free(game: *mut domimo_game) {
    unsafe { free(game) }
}
