use domimo_core::Mode::{Speed, Strategy};
use domimo_core::{Actor, Countdown, Phase};

use crate::*;

fn countdown(room: &Room) -> Option<(Countdown, f64)> {
    let status = room.status(None).unwrap();
    status.countdown.zip(status.deadline)
}

#[test]
fn a_turn_is_timed_from_the_end_of_the_pause() {
    let mut room = room(Strategy, "ppp", "{}");
    assert_eq!(countdown(&room), Some((Countdown::Turn, 60.0)));
    lay(&mut room, 0, 10.0).unwrap();
    assert_eq!(countdown(&room), Some((Countdown::Objection, 15.0)));
    assert_eq!(time_of_next(&mut room, "card_forfeited"), 75.0);
    assert_eq!(time_of_next(&mut room, "card_forfeited"), 135.0);
}

#[test]
fn a_ballot_has_one_clock_for_all_its_votes() {
    let mut room = room(Strategy, "ppppp", "{}");
    lay(&mut room, 0, 0.0).unwrap();
    room.send(Seat(1), &challenge(0), 2.0).unwrap();
    room.send(Seat(2), &Command::vote(PlacementId(0), true), 9.0).unwrap();
    let awaited = [0, 1, 2, 3, 4].map(|seat| seat_status(&room, seat).to_vote.is_some());
    assert_eq!(awaited, [false, false, false, true, true]);
    assert_eq!(time_of_next(&mut room, "link_upheld"), 22.0);
    assert_eq!(countdown(&room), Some((Countdown::Turn, 82.0)));
}

#[test]
fn a_speed_round_is_timed_whatever_is_laid() {
    let mut room = room(Speed, "ppp", "{}");
    lay(&mut room, 1, 100.0).unwrap();
    assert_eq!(time_of_next(&mut room, "round_ended"), 120.0);
    assert_eq!(time_of_next(&mut room, "round_ended"), 240.0);
}

#[test]
fn the_round_clock_waits_for_the_referee_to_judge_the_last_card() {
    let mut room = one_card_each(Speed, "ppp", "{}");
    lay(&mut room, 1, 119.0).unwrap();
    room.send(Seat(0), &challenge(0), 123.0).unwrap();
    assert_eq!((table(&room).round(), table(&room).scores()), (1, vec![0, -1, -1]));
}

#[test]
fn clocks_that_are_off_never_ring() {
    let off = r#"{"turn": null, "objection": null, "vote": null, "round": null, "absence": null}"#;
    for (mode, first) in [(Strategy, 0), (Speed, 1)] {
        let mut room = room(mode, "ppp", off);
        room.leave(Seat(2), 0.0).unwrap();
        lay(&mut room, first, 1.0).unwrap();
        lay(&mut room, first + 1, 1.0).unwrap();
        assert_eq!((room.next_time(), countdown(&room)), (None, None));
        play_out(&mut crate::room(mode, "emh", off));
    }
}

#[test]
fn a_bad_time_changes_nothing() {
    let mut room = room(Strategy, "pmm", "{}");
    room.advance(5.0).unwrap();
    let (save, command) = (room.save(), junk(&room, 0));
    for now in [4.999, -1.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let verdicts = [
            room.advance(now),
            room.send(Seat(0), &command, now),
            room.leave(Seat(0), now),
            room.rejoin(Seat(0), now),
            room.undo(now),
            room.rematch(now),
        ];
        for error in verdicts.map(Result::unwrap_err) {
            assert_eq!(
                (error.code(), error.detail().unwrap().field()),
                ("invalid_input", Some("now"))
            );
        }
        assert_eq!(room.save(), save);
    }
    room.advance(f64::MAX).unwrap();
    assert!(room.game().is_finished());
}

#[test]
fn a_bad_room_is_refused_by_its_field() {
    let game = || Game::new(&Setup::new(Strategy, 2, 7)).unwrap();
    let field = |seats: &[&str], change: fn(&mut Pace)| {
        let mut pace = Pace::default();
        change(&mut pace);
        let error = Room::new(game(), seats.iter().copied(), pace).unwrap_err();
        assert_eq!(error.code(), "invalid_setup");
        error.detail().unwrap().field().unwrap().to_owned()
    };
    assert_eq!(field(&["Ana"], |_| ()), "seats");
    assert_eq!(field(&["Ana", "B\u{1b}o"], |_| ()), "seats[1]");
    assert_eq!(field(&[&"é".repeat(65), "Bo"], |_| ()), "seats[0]");
    assert_eq!(field(&["", ""], |pace| pace.vote = Some(-1.0)), "pace.vote");
    assert_eq!(field(&["", ""], |pace| pace.thinking = f64::NAN), "pace.thinking");
    assert_eq!(code(Pace::from_json(r#"{"turns": 1}"#)), "invalid_input");
}

#[test]
fn a_timer_from_before_an_undo_is_stale() {
    let mut room = room(Strategy, "ppp", r#"{"objection": null}"#);
    lay(&mut room, 0, 1.0).unwrap();
    let late = Command::timeout_guarded(table(&room).timer());
    room.undo(2.0).unwrap();
    lay(&mut room, 0, 50.0).unwrap();
    assert_eq!(code(room.send(Actor::Host, &late, 61.0)), "stale");
    assert_eq!(time_of_next(&mut room, "card_forfeited"), 110.0);
}

#[test]
fn a_finished_game_can_be_undone_to_its_start() {
    let hasty =
        ["thinking", "objection", "turn", "round"].map(|wait| format!(r#"{{"{wait}": 0}}"#));
    let paces = hasty.iter().map(String::as_str).chain(["{}"]);
    for (mode, pace) in paces.flat_map(|pace| [(Strategy, pace), (Speed, pace)]) {
        let mut room = room(mode, "pem", pace);
        play_out(&mut room);
        for step in (0..table(&room).step()).rev() {
            room.undo(room.now()).unwrap();
            room = Room::load(&room.save()).unwrap();
            assert_eq!(table(&room).step(), step, "{pace}");
        }
        assert_eq!(code(room.undo(room.now())), "nothing_to_undo");
        play_out(&mut room);
    }
}

#[test]
fn a_returned_card_costs_its_player_a_wait() {
    let mut room = room(Speed, "ppp", "{}");
    lay(&mut room, 1, 1.0).unwrap();
    room.send(Seat(0), &challenge(0), 2.0).unwrap();
    assert_eq!(seat_status(&room, 1).ready_at, Some(5.0));
    assert!(matches!(lay(&mut room, 1, 3.5), Err(Error::TooEarly { wait_ms: 1500, .. })));
    lay(&mut room, 2, 3.5).unwrap();
    lay(&mut room, 1, 5.0).unwrap();
}

#[test]
fn no_seat_can_use_up_the_placements() {
    let mut room = room(Speed, "ppp", r#"{"penalty": null, "round": null}"#);
    for placement in 0..16 {
        lay(&mut room, 1, 0.0).unwrap();
        room.send(Seat(0), &challenge(placement), 0.0).unwrap();
    }
    assert_eq!(code(lay(&mut room, 1, 0.0)), "limit_exceeded");
    assert!(!seat_status(&room, 1).to_place);
    lay(&mut room, 2, 0.0).unwrap();
    room.undo(0.0).unwrap();
    assert_eq!(code(lay(&mut room, 1, 0.0)), "limit_exceeded");
    for _ in 0..2 {
        room.send(Actor::Host, &Command::timeout(), 0.0).unwrap();
    }
    lay(&mut room, 1, 0.0).unwrap();
}

#[test]
fn a_speed_round_ends_when_all_have_passed_on_one_table() {
    let mut room = room(Speed, "ppp", "{}");
    assert_eq!(code(room.send(Seat(0), &Command::pass_turn(), 0.0)), "not_allowed");
    room.send(Seat(1), &Command::pass_turn(), 1.0).unwrap();
    assert!(seat_status(&room, 1).passed);
    lay(&mut room, 2, 2.0).unwrap();
    room.send(Seat(2), &Command::pass_turn(), 3.0).unwrap();
    assert_eq!(countdown(&room), Some((Countdown::Round, 120.0)));
    room.send(Seat(1), &Command::pass_turn(), 4.0).unwrap();
    assert_eq!(
        (table(&room).phase(), seat_status(&room, 0).to_judge),
        (Phase::Playing, Some(PlacementId(0)))
    );
    assert_eq!(time_of_next(&mut room, "round_ended"), 9.0);
}

#[test]
fn a_strategy_pass_costs_a_card() {
    let mut room = room(Strategy, "ppp", "{}");
    assert_eq!(code(room.send(Seat(1), &Command::pass_turn(), 0.0)), "not_your_turn");
    room.send(Seat(0), &Command::pass_turn(), 1.0).unwrap();
    assert_eq!(table(&room).hand_sizes(), [3, 4, 4]);
}
