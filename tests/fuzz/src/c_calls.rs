//! Sequences of C calls, on handles that are live or NULL, with any numbers and text.

use std::ffi::c_char;
use std::ptr::null_mut;

use domimo_abi::bot::*;
use domimo_abi::command::*;
use domimo_abi::deck::*;
use domimo_abi::error::*;
use domimo_abi::event::*;
use domimo_abi::game::*;
use domimo_abi::generated::{commands::*, events::*, records::*, rules::*};
use domimo_abi::hints::*;
use domimo_abi::links::*;
use domimo_abi::setup::*;
use domimo_abi::status::*;
use domimo_abi::view::*;
use domimo_abi::view_parts::*;

use crate::c_support::{Input, Slot, check_outcome, sized};

pub fn c_calls(data: &[u8]) {
    let input = &mut Input(data);
    let mut game = Slot(null_mut(), domimo_game_free);
    let mut view = Slot(null_mut(), domimo_view_free);
    let mut events = Slot(null_mut(), domimo_events_free);
    let mut command = Slot(null_mut(), domimo_command_free);
    let mut deck = Slot(null_mut(), domimo_deck_free);
    let mut bot = Slot(null_mut(), domimo_bot_free);
    let mut links = Slot(null_mut(), domimo_links_free);
    let mut hints = Slot(null_mut(), domimo_hints_free);
    let mut buffer = vec![0_u8; 1 << 16];
    let mut length = 0;

    while !input.0.is_empty() {
        let mut failure = Slot(null_mut(), domimo_error_free);
        let error = &raw mut failure.0;
        let (call, n) = (input.byte() % 32, input.number());
        let capacity = if n == 4 { 7 } else { buffer.len() as u32 };
        let (text, written) =
            (buffer.as_mut_ptr().cast::<c_char>(), length.min(buffer.len() as u32));
        let status = unsafe {
            match call {
                0 => {
                    let mut rules = sized!(domimo_rules);
                    domimo_rules_default(&mut rules);
                    (rules.hand_size, rules.referee_plays) = (input.number(), input.number());
                    let mut setup = sized!(domimo_setup);
                    (setup.mode, setup.players, setup.first) = (n, input.number(), input.number());
                    (setup.deck, setup.rules) = (deck.0, &rules);
                    game.fill(|out| domimo_game_new(&setup, out, error))
                }
                1 => {
                    let linked = [input.number(), input.number()];
                    let mut typed = sized!(domimo_command);
                    (typed.r#type, typed.card) = (input.number(), input.byte().into());
                    (typed.x, typed.y) = (input.number() as i32, input.number() as i32);
                    (typed.placement, typed.guarded, typed.word) =
                        (linked[0], linked[1], input.text());
                    (typed.linked, typed.linked_count) = (linked.as_ptr(), n % 3);
                    events.fill(|out| domimo_game_apply(game.0, n, &typed, out, error))
                }
                2..=4 => {
                    view.fill(|out| domimo_game_view(game.0, n, out, null_mut()));
                    command.fill(|out| domimo_bot_decide(bot.0, view.0, out));
                    events.fill(|out| domimo_game_apply(game.0, n, command.0, out, error))
                }
                5 => {
                    let mut setup = sized!(domimo_bot_setup);
                    (setup.level, setup.links, setup.strict) = (n, links.0, input.number());
                    bot.fill(|out| domimo_bot_new(&setup, out, error))
                }
                6 => view.fill(|out| domimo_game_view(game.0, n, out, error)),
                7 => events.fill(|out| domimo_game_events(game.0, n, input.number(), out, error)),
                8 => domimo_game_undo(game.0, error),
                9 => {
                    let original = game.0;
                    game.fill(|out| domimo_game_clone(original, out))
                }
                10 => domimo_game_save(game.0, text, capacity, &mut length),
                11 => game.fill(|out| domimo_game_load(text, written, out, error)),
                12 => domimo_view_to_json(view.0, text, capacity, &mut length),
                13 => view.fill(|out| domimo_view_from_json(text, written, out, error)),
                14 => domimo_events_to_json(events.0, n, text, capacity, &mut length),
                15 => events.fill(|out| domimo_events_from_json(text, written, out, error)),
                16 => domimo_command_to_json(command.0, text, capacity, &mut length),
                17 => command.fill(|out| domimo_command_from_json(text, written, out, error)),
                18 => {
                    let before = view.0;
                    view.fill(|out| domimo_view_after(before, events.0, n, out, error))
                }
                19 => domimo_view_check(view.0, command.0, error),
                20 => {
                    let (card, word) = (input.byte().into(), input.text());
                    domimo_view_check_word(view.0, card, n as i32, 0, word.data, word.length, error)
                }
                21 => {
                    let mut info = sized!(domimo_view_info);
                    info.size -= n % 5 * 8;
                    domimo_view_read(view.0, &mut info)
                }
                22 => domimo_view_cell(view.0, n, &mut sized!(domimo_cell)),
                23 => domimo_view_placement(view.0, n, &mut sized!(domimo_placement)),
                24 => domimo_events_get(events.0, n, &mut sized!(domimo_event)),
                25 => {
                    let (file, fr) = (input.text(), c"fr".as_ptr());
                    deck.fill(|out| {
                        domimo_deck_parse(file.data.cast(), file.length, fr, 2, out, error)
                    })
                }
                26 => links.fill(|out| domimo_links_builtin(c"fr".as_ptr(), n % 3, out, error)),
                27 => hints.fill(|out| domimo_links_hints(links.0, view.0, out)),
                28 => {
                    let mut hint = sized!(domimo_hint);
                    domimo_hints_get(hints.0, n, &mut hint);
                    events.fill(|out| {
                        domimo_game_apply(game.0, input.number(), hint.command, out, error)
                    })
                }
                29 => domimo_view_to_svg(view.0, text, capacity, &mut length),
                30 => {
                    buffer[usize::from(u16::from_le_bytes([input.byte(), n as u8]))] = input.byte();
                    DOMIMO_OK
                }
                _ => match n % 5 {
                    0 => game.clear(),
                    1 => view.clear(),
                    2 => events.clear(),
                    3 => deck.clear(),
                    _ => links.clear(),
                },
            }
        };
        check_outcome(call, status, &failure);
    }
}
