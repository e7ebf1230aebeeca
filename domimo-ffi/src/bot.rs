//! Bots.

use std::ptr;

use domimo_core::{Bot, Level};

use crate::boundary::{borrow, free, give, guard, put, report};
use crate::command::give_command;
use crate::constants::Constant;
use crate::deck::domimo_deck;
use crate::error::domimo_error;
use crate::generated::commands::domimo_command;
use crate::generated::records::domimo_opinion;
use crate::links::{domimo_links, give_opinion};
use crate::sized::{Growable, read};
use crate::status::domimo_status;
use crate::view::domimo_view;

/// A player that sees only views and remembers nothing: the same view gets the same answer.
pub struct domimo_bot {
    pub(crate) bot: Bot,
}

/// What makes a bot. Set `level`; any other field may be left at zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_bot_setup {
    /// The size of this struct.
    pub size: u32,
    /// A DOMIMO_LEVEL_*.
    pub level: u32,
    /// What makes it differ from another bot of its level.
    pub seed: u64,
    /// A game's own table; NULL for the built-in one of each view's language.
    pub links: *const domimo_links,
    /// A flag: it refuses a link with a card that it does not know, instead of judging by the others.
    pub strict: u32,
}

unsafe impl Growable for domimo_bot_setup {}

/// Makes a bot.
/// Memory: free it with domimo_bot_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_new(
    setup: *const domimo_bot_setup,
    out_bot: *mut *mut domimo_bot,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let domimo_bot_setup { level, seed, links, strict, .. } = read(setup)?;
            let mut bot =
                Bot::new(Level::from_c(level, "level")?, seed).with_strictness(strict != 0);
            if let Some(own) = links.as_ref() {
                bot = bot.with_links(own.links.clone());
            }
            give(out_bot, domimo_bot { bot })
        })
    }
}

/// The same bot, lenient or not. A lenient bot believes a word that it does not know; by default
/// it objects.
/// Memory: free it with domimo_bot_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_with_leniency(
    bot: *const domimo_bot,
    lenient: u32,
    out_bot: *mut *mut domimo_bot,
) -> domimo_status {
    guard(|| unsafe {
        give(out_bot, domimo_bot { bot: borrow(bot)?.bot.clone().with_leniency(lenient != 0) })
    })
}

/// The same bot, told which deck is played. An expert draws the cards that it cannot see from that
/// deck, instead of from its links' everyday words.
/// Memory: free it with domimo_bot_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_with_deck(
    bot: *const domimo_bot,
    deck: *const domimo_deck,
    out_bot: *mut *mut domimo_bot,
) -> domimo_status {
    guard(|| unsafe {
        let bot = borrow(bot)?.bot.clone().with_deck(borrow(deck)?.deck.clone());
        give(out_bot, domimo_bot { bot })
    })
}

/// What the bot makes of the link that it objects to in this view, or else of the last one that is
/// on the ballot or open to objection; NULL if there is none.
/// Memory: free it with domimo_opinion_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_opinion(
    bot: *const domimo_bot,
    view: *const domimo_view,
    out_opinion: *mut *mut domimo_opinion,
) -> domimo_status {
    guard(|| unsafe {
        match borrow(bot)?.bot.opinion(&borrow(view)?.view) {
            Some(opinion) => give_opinion(out_opinion, &opinion),
            None => put(out_opinion, ptr::null_mut()),
        }
    })
}

/// A command that the game would accept from the viewer now, or NULL if the bot has nothing to say.
/// Memory: free it with domimo_command_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_decide(
    bot: *const domimo_bot,
    view: *const domimo_view,
    out_command: *mut *mut domimo_command,
) -> domimo_status {
    guard(|| unsafe {
        match borrow(bot)?.bot.decide(&borrow(view)?.view) {
            Some(command) => give_command(out_command, &command),
            None => put(out_command, ptr::null_mut()),
        }
    })
}

/// The seconds that the bot would think before acting on this view.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_delay(
    bot: *const domimo_bot,
    view: *const domimo_view,
    out_seconds: *mut f64,
) -> domimo_status {
    guard(|| unsafe { put(out_seconds, borrow(bot)?.bot.delay(&borrow(view)?.view)) })
}

/// Frees a bot.
/// Memory: its commands go on. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_bot_free(bot: *mut domimo_bot) {
    unsafe { free(bot) }
}
