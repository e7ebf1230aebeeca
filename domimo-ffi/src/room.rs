//! Rooms.

use std::ffi::c_char;

use domimo_core::{Occupant, Pace, Room, Seat};

use crate::bot::domimo_bot;
use crate::boundary::{Outcome, borrow, borrow_mut, free, give, guard, list, put, report};
use crate::command::read_command;
use crate::constants::{to_actor, to_viewer};
use crate::deck::domimo_deck;
use crate::error::domimo_error;
use crate::game::domimo_game;
use crate::generated::commands::domimo_command;
use crate::generated::records::{domimo_pace, domimo_room_status};
use crate::links::domimo_links;
use crate::sized::{Growable, fill, read};
use crate::status::domimo_status;
use crate::store::Store;
use crate::text::{copy_text, domimo_str, read_text};
use crate::updates::{domimo_updates, give_status};
use crate::view::domimo_view;

/// A game with its clocks, bots and stand-ins. It reads no clock: `now` is the seconds since it was
/// made, never going back, and every call that takes `now` first does all that was due.
pub struct domimo_room {
    room: Room,
}

/// Who has a seat. This struct will never grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_occupant {
    /// A name of up to 64 characters, which may be empty.
    pub name: domimo_str,
    /// The bot that plays the seat; NULL for a person.
    pub bot: *const domimo_bot,
}

/// What makes a room. Set `seats` and `seat_count`; any other field may be left at zero.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct domimo_room_setup {
    /// The size of this struct.
    pub size: u32,
    /// The length of `seats`, which is the game's number of players.
    pub seat_count: u32,
    /// By seat, who has it.
    pub seats: *const domimo_occupant,
    /// How long the room waits; NULL for the defaults.
    pub pace: *const domimo_pace,
    /// The bot that plays for people who have left; NULL for a medium one.
    pub stand_in: *const domimo_bot,
}

unsafe impl Growable for domimo_room_setup {}

impl domimo_occupant {
    unsafe fn read(&self) -> Outcome<Occupant> {
        let name = unsafe { self.name.read() }?;
        Ok(match unsafe { self.bot.as_ref() } {
            Some(own) => Occupant::bot(name, own.bot.clone()),
            None => Occupant::person(name),
        })
    }
}

/// The usual pace.
/// Memory: the caller's struct. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_pace_default(out_pace: *mut domimo_pace) -> domimo_status {
    guard(|| unsafe { fill(out_pace, &domimo_pace::defaults()) })
}

/// Reads an object such as {"turn": 30, "round": null}. A field that is left out has its default.
/// Memory: the caller's struct. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_pace_from_json(
    json: *const c_char,
    json_length: u32,
    out_pace: *mut domimo_pace,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let pace = Pace::from_json(read_text(json, json_length)?)?;
            fill(out_pace, &domimo_pace::new(&pace, &mut Store::default()))
        })
    }
}

/// Makes a room around a copy of a game, which may be under way. The time is 0.
/// Memory: free it with domimo_room_free. It needs neither the game nor the bots. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_new(
    game: *const domimo_game,
    setup: *const domimo_room_setup,
    out_room: *mut *mut domimo_room,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let domimo_room_setup { seats, seat_count, pace, stand_in, .. } = read(setup)?;
            let seats = list(seats, seat_count)?.iter().map(|seat| seat.read());
            let seats = seats.collect::<Outcome<Vec<_>>>()?;
            let pace = if pace.is_null() { Pace::default() } else { read(pace)?.to_core() };
            let mut room = Room::new(borrow(game)?.game.clone(), seats, pace)?;
            if let Some(own) = stand_in.as_ref() {
                room = room.with_stand_in(own.bot.clone());
            }
            give(out_room, domimo_room { room })
        })
    }
}

/// Copies a room.
/// Memory: free the copy with domimo_room_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_clone(
    room: *const domimo_room,
    out_room: *mut *mut domimo_room,
) -> domimo_status {
    guard(|| unsafe { give(out_room, domimo_room { room: borrow(room)?.room.clone() }) })
}

/// Plays a command for a person's seat or DOMIMO_HOST. It fails as domimo_game_apply would, or with
/// DOMIMO_TOO_EARLY. domimo_room_updates tells what came of it.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_send(
    room: *mut domimo_room,
    actor: u32,
    command: *const domimo_command,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            Ok(borrow_mut(room)?.room.send(to_actor(actor), &read_command(command)?, now)?)
        })
    }
}

/// The verdict of domimo_room_send at the room's present time, without playing the command.
/// Memory: only `out_error`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_check(
    room: *const domimo_room,
    actor: u32,
    command: *const domimo_command,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            Ok(borrow(room)?.room.check(to_actor(actor), &read_command(command)?)?)
        })
    }
}

/// Lets bots and clocks do all that is due by `now`, each at its own exact time.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_advance(
    room: *mut domimo_room,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(room)?.room.advance(now)?)) }
}

/// A person has gone. After the pace's `absence`, a bot plays their seat.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_leave(
    room: *mut domimo_room,
    seat: u32,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(room)?.room.leave(Seat(seat), now)?)) }
}

/// A person is back, and plays their seat again.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_rejoin(
    room: *mut domimo_room,
    seat: u32,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(room)?.room.rejoin(Seat(seat), now)?)) }
}

/// Takes back the game's last command. Every client's next updates hold a fresh view.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_undo(
    room: *mut domimo_room,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(room)?.room.undo(now)?)) }
}

/// Once the game is finished, deals the next with the next seat first, and keeps the totals.
/// Memory: only `out_error`. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_rematch(
    room: *mut domimo_room,
    now: f64,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe { report(out_error, || Ok(borrow_mut(room)?.room.rematch(now)?)) }
}

/// When to call domimo_room_advance, or -1 if nothing is due, as at the end.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_next_time(
    room: *const domimo_room,
    out_time: *mut f64,
) -> domimo_status {
    guard(|| unsafe { put(out_time, borrow(room)?.room.next_time().unwrap_or(-1.0)) })
}

/// The latest time that the room has been given. After a load, count on from it.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_now(
    room: *const domimo_room,
    out_time: *mut f64,
) -> domimo_status {
    guard(|| unsafe { put(out_time, borrow(room)?.room.now()) })
}

/// A number that changes whenever there is something new to show, to poll each frame.
/// Memory: none. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_revision(
    room: *const domimo_room,
    out_revision: *mut u32,
) -> domimo_status {
    guard(|| unsafe { put(out_revision, borrow(room)?.room.revision()) })
}

/// A copy of the game as it stands, secrets included.
/// Memory: free it with domimo_game_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_game(
    room: *const domimo_room,
    out_game: *mut *mut domimo_game,
) -> domimo_status {
    guard(|| unsafe { give(out_game, domimo_game { game: borrow(room)?.room.game().clone() }) })
}

/// What a seat or DOMIMO_SPECTATOR may know of the game now.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_view(
    room: *const domimo_room,
    viewer: u32,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_view, domimo_view::new(borrow(room)?.room.game().view(to_viewer(viewer))?))
        })
    }
}

/// A viewer's view as it was after `step` commands of this game.
/// Memory: free it with domimo_view_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_replay(
    room: *const domimo_room,
    viewer: u32,
    step: u32,
    out_view: *mut *mut domimo_view,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give(out_view, domimo_view::new(borrow(room)?.room.replay(to_viewer(viewer), step)?))
        })
    }
}

/// Names, who is awaited and for what, deadlines, who is away and the totals.
/// Memory: free it with domimo_room_status_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_get_status(
    room: *const domimo_room,
    viewer: u32,
    out_status: *mut *mut domimo_room_status,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            give_status(out_status, &borrow(room)?.room.status(to_viewer(viewer))?)
        })
    }
}

/// What to send a seat or DOMIMO_SPECTATOR. `cursor` is that of its last updates, or 0.
/// Memory: free them with domimo_updates_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_updates(
    room: *const domimo_room,
    viewer: u32,
    cursor: u32,
    out_updates: *mut *mut domimo_updates,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let updates = borrow(room)?.room.updates(to_viewer(viewer), cursor)?;
            give(out_updates, domimo_updates { updates })
        })
    }
}

/// Writes the whole room as JSON, secrets included, but for its bots' own tables of links.
/// Memory: the caller's buffer. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_save(
    room: *const domimo_room,
    buffer: *mut c_char,
    capacity: u32,
    out_length: *mut u32,
) -> domimo_status {
    guard(|| unsafe { copy_text(&borrow(room)?.room.save(), buffer, capacity, out_length) })
}

/// Opens a save, at the time at which it was made. `links` are the tables of its bots that are not
/// built in: each once, by seat and then the stand-in's. Usually there are none. If `deck` is
/// not NULL and is the save's, the room shares it.
/// Memory: free the room with domimo_room_free. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_load(
    save: *const c_char,
    save_length: u32,
    deck: *const domimo_deck,
    links: *const *const domimo_links,
    links_count: u32,
    out_room: *mut *mut domimo_room,
    out_error: *mut *mut domimo_error,
) -> domimo_status {
    unsafe {
        report(out_error, || {
            let links = list(links, links_count)?.iter().map(|&own| Ok(borrow(own)?.links.clone()));
            let links = links.collect::<Outcome<Vec<_>>>()?;
            let deck = deck.as_ref().map(|known| &known.deck);
            let room = Room::load_sharing(read_text(save, save_length)?, deck, &links)?;
            give(out_room, domimo_room { room })
        })
    }
}

/// Frees a room.
/// Memory: what it gave goes on. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn domimo_room_free(room: *mut domimo_room) {
    unsafe { free(room) }
}
