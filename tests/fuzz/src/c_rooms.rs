//! Sequences of C calls on a room, its updates and its messages.

use std::ffi::c_char;
use std::ptr::{null, null_mut};

use domimo_abi::bot::*;
use domimo_abi::error::*;
use domimo_abi::event::*;
use domimo_abi::game::*;
use domimo_abi::generated::commands::*;
use domimo_abi::messages::*;
use domimo_abi::room::*;
use domimo_abi::setup::*;
use domimo_abi::status::*;
use domimo_abi::updates::*;
use domimo_abi::view::*;

use crate::c_support::{Input, Slot, as_text, check_outcome, sized};

/// The bot and the game are freed before the room is used.
unsafe fn open(
    input: &mut Input<'_>,
    out: &mut *mut domimo_room,
    error: *mut *mut domimo_error,
) -> domimo_status {
    let mut game = Slot(null_mut(), domimo_game_free);
    let mut bot = Slot(null_mut(), domimo_bot_free);
    unsafe {
        let mut setup = sized!(domimo_setup);
        (setup.mode, setup.players) = (1 + input.number() % 2, 3);
        game.fill(|out| domimo_game_new(&setup, out, null_mut()));
        let mut setup = sized!(domimo_bot_setup);
        setup.level = input.number();
        bot.fill(|out| domimo_bot_new(&setup, out, null_mut()));
        let names = [input.text(), as_text(b"Bo"), as_text(b"")];
        let seats = [null(), bot.0, bot.0];
        let seats = [0, 1, 2].map(|seat| domimo_occupant { name: names[seat], bot: seats[seat] });
        let mut setup = sized!(domimo_room_setup);
        (setup.seats, setup.seat_count) = (seats.as_ptr(), 3);
        domimo_room_new(game.0, &setup, out, error)
    }
}

pub fn c_rooms(data: &[u8]) {
    let input = &mut Input(data);
    let mut room = Slot(null_mut(), domimo_room_free);
    let mut updates = Slot(null_mut(), domimo_updates_free);
    let mut status = Slot(null_mut(), domimo_room_status_free);
    let mut view = Slot(null_mut(), domimo_view_free);
    let mut events = Slot(null_mut(), domimo_events_free);
    let mut messages = Slot(null_mut(), domimo_messages_free);
    let mut buffer = vec![0_u8; 1 << 16];
    let (mut length, mut cursor, mut clock) = (0, 0, 0.0);

    while !input.0.is_empty() {
        let mut failure = Slot(null_mut(), domimo_error_free);
        let error = &raw mut failure.0;
        let (call, n) = (input.byte() % 20, input.number());
        let (text, capacity) = (buffer.as_mut_ptr().cast::<c_char>(), buffer.len() as u32);
        let written = length.min(capacity);
        clock += f64::from(n % 64);
        let now = if n == u32::MAX { f64::NAN } else { clock };
        let outcome = unsafe {
            match call {
                0 => room.fill(|out| open(input, out, error)),
                1 => {
                    let mut typed = sized!(domimo_command);
                    (typed.r#type, typed.placement) = ((input.byte() % 9).into(), input.number());
                    domimo_room_send(room.0, n, &typed, now, error)
                }
                2 => domimo_room_advance(room.0, now, error),
                3 => domimo_room_leave(room.0, n, now, error),
                4 => domimo_room_rejoin(room.0, n, now, error),
                5 => domimo_room_undo(room.0, now, error),
                6 => domimo_room_rematch(room.0, now, error),
                7 => domimo_room_save(room.0, text, capacity, &mut length),
                8 => {
                    room.fill(|out| domimo_room_load(text, written, null(), null(), 0, out, error))
                }
                9 => view.fill(|out| domimo_room_replay(room.0, n, input.number(), out, error)),
                10 => {
                    domimo_updates_cursor(updates.0, &mut cursor);
                    updates.fill(|out| domimo_room_updates(room.0, n, cursor, out, error))
                }
                11 => domimo_updates_to_json(updates.0, text, capacity, &mut length),
                12 => updates.fill(|out| domimo_updates_from_json(text, written, out, error)),
                13 => {
                    let before = view.0;
                    view.fill(|out| domimo_updates_follow(updates.0, before, out, error))
                }
                14 => status.fill(|out| domimo_updates_status(updates.0, out)),
                15 => events.fill(|out| domimo_updates_events(updates.0, out)),
                16 => {
                    let (name, own, fr) = (input.text(), input.text(), c"fr".as_ptr());
                    messages.fill(|out| {
                        domimo_messages_new(fr, 2, &name, 1, own.data, own.length, out, error)
                    })
                }
                17 => domimo_messages_event(messages.0, events.0, n, text, capacity, &mut length),
                18 => domimo_messages_to_svg(messages.0, view.0, text, capacity, &mut length),
                _ if n % 2 == 0 => room.clear(),
                _ => updates.clear(),
            }
        };
        check_outcome(call, outcome, &failure);
    }
}
