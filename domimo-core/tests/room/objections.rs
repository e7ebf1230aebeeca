use domimo_core::Mode::{Speed, Strategy};
use domimo_core::{Actor, CardId, Cell, Phase};

use crate::*;

#[test]
fn the_next_move_waits_for_objections() {
    let mut room = room(Strategy, "ppp", "{}");
    lay(&mut room, 0, 10.0).unwrap();
    assert_eq!(seat_status(&room, 1).ready_at, Some(15.0));
    assert_eq!(code(room.check(Seat(1), &junk(&room, 1))), "too_early");
    assert_eq!(code(room.send(Seat(1), &Command::pass_turn(), 11.0)), "too_early");
    let refusal = lay(&mut room, 1, 14.9995).unwrap_err();
    assert!(matches!(refusal, Error::TooEarly { wait_ms: 1, .. }));
    assert_eq!(refusal.to_string(), "Not yet: wait 1 s at most.");
    assert_eq!(Error::from_json(&refusal.to_json()), Ok(refusal));
    lay(&mut room, 1, 15.0).unwrap();
}

#[test]
fn the_games_refusal_comes_before_too_early() {
    let mut room = room(Strategy, "ppp", "{}");
    lay(&mut room, 0, 0.0).unwrap();
    assert_eq!(code(lay(&mut room, 2, 1.0)), "not_your_turn");
    let absent = Command::place_card(CardId(9999), Cell::new(0, 1), "mot");
    assert_eq!(code(room.send(Seat(1), &absent, 1.0)), "card_not_in_hand");
    assert_eq!(code(room.send(Seat(3), &absent, 1.0)), "unknown_player");
}

#[test]
fn the_pause_ends_once_every_opponent_has_waived() {
    let mut room = room(Strategy, "pppp", "{}");
    lay(&mut room, 0, 0.0).unwrap();
    assert_eq!(code(room.send(Seat(0), &waive(0), 0.0)), "not_allowed");
    assert_eq!(code(room.send(Actor::Host, &waive(0), 0.0)), "not_allowed");
    assert_eq!(code(room.send(Seat(2), &waive(1), 0.0)), "not_challengeable");
    room.send(Seat(2), &waive(0), 1.0).unwrap();
    assert_eq!(code(lay(&mut room, 1, 1.0)), "too_early");
    room.send(Seat(3), &waive(0), 2.0).unwrap();
    assert_eq!(seat_status(&room, 1).ready_at, None);
    lay(&mut room, 1, 2.0).unwrap();
    assert_eq!(seat_status(&room, 3).to_judge, Some(PlacementId(1)));
}

#[test]
fn challenges_at_the_same_moment_both_count() {
    let mut room = room(Strategy, "pppp", "{}");
    lay(&mut room, 0, 0.0).unwrap();
    room.send(Seat(1), &challenge(0), 1.0).unwrap();
    assert_eq!(code(room.send(Seat(1), &challenge(0), 1.0)), "already_voted");
    assert_eq!(code(room.send(Seat(2), &challenge(5), 1.0)), "wrong_phase");
    room.send(Seat(3), &waive(0), 1.0).unwrap();
    assert_eq!(table(&room).ballot().unwrap().accept(), [Seat(3)]);
    room.send(Seat(2), &challenge(0), 1.0).unwrap();
    assert_eq!(count(&room, "theme_replaced"), 1);
}

#[test]
fn the_room_ends_a_closing_round_after_the_pause() {
    let mut room = one_card_each(Strategy, "ppp", "{}");
    for seat in 0..3 {
        lay(&mut room, seat, f64::from(seat) * 10.0).unwrap();
    }
    assert!(seat_status(&room, 0).to_end);
    assert_eq!(code(room.send(Seat(0), &Command::end_round(), 21.0)), "too_early");
    let mut waived = room.clone();
    assert_eq!(time_of_next(&mut room, "game_ended"), 25.0);
    assert_eq!(room.next_time(), None);
    assert_eq!(code(room.send(Seat(0), &waive(2), 26.0)), "game_over");

    waived.send(Seat(0), &waive(2), 22.0).unwrap();
    waived.send(Seat(1), &waive(2), 22.0).unwrap();
    assert!(waived.game().is_finished());
}

#[test]
fn without_a_pause_a_person_ends_the_round() {
    let mut room = one_card_each(Speed, "ppp", r#"{"objection": null}"#);
    lay(&mut room, 1, 1.0).unwrap();
    room.advance(100.0).unwrap();
    assert_eq!(table(&room).phase(), Phase::Closing);
    room.send(Seat(0), &Command::end_round(), 100.0).unwrap();
    assert_eq!(table(&room).round(), 1);
}

#[test]
fn a_game_alone_takes_no_command_of_a_rooms() {
    let game = Game::new(&Setup::new(Strategy, 2, 7)).unwrap();
    for command in [waive(0), Command::pass_turn()] {
        assert_eq!(Command::from_json(&command.to_json()).as_ref(), Ok(&command));
        assert_eq!(code(game.check(Seat(0), &command)), "invalid_input");
    }
}
