//! Rooms driven with random times, races and departures.

use domimo_core::{Actor, Updates};
use proptest::prelude::*;

use crate::*;

#[derive(Clone, Copy, Debug)]
enum Action {
    Lay,
    Challenge,
    Waive,
    Vote(bool),
    Pass,
    EndRound,
    Leave,
    Rejoin,
    Undo,
    Rematch,
    Timeout,
}

/// A wait, which is often 0 so that seats race; an action; and a seat.
type Call = (f64, Action, u32);

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let wait = prop_oneof![4 => Just(0.0), 4 => 0.0..4.0, 1 => 0.0..90.0];
    let action = prop_oneof![
        12 => Just(Action::Lay),
        4 => Just(Action::Challenge),
        4 => Just(Action::Waive),
        2 => any::<bool>().prop_map(Action::Vote),
        6 => prop::sample::select(vec![
            Action::Pass, Action::EndRound, Action::Leave, Action::Rejoin, Action::Undo,
            Action::Rematch, Action::Timeout,
        ]),
    ];
    prop::collection::vec((wait, action, 0..8_u32), 0..120)
}

fn rooms() -> impl Strategy<Value = Room> {
    let wait =
        |most| prop_oneof![1 => Just(None), 1 => Just(Some(0.0)), 6 => (0.0..most).prop_map(Some)];
    let pace = (wait(60.0), wait(8.0), wait(20.0), wait(120.0), wait(20.0), wait(5.0), wait(2.0));
    let mode = prop::sample::select(vec![Mode::Speed, Mode::Strategy]);
    let seats =
        prop::collection::vec(prop::sample::select(Vec::from_iter("ppppremh".chars())), 3..6);
    (mode, seats, any::<(u64, bool)>(), 1..4_u32, pace).prop_map(
        |(mode, seats, (seed, referee_plays), hand_size, waits)| {
            let mut setup = Setup::new(mode, seats.len() as u32, seed);
            (setup.rules.hand_size, setup.rules.referee_plays) = (hand_size, referee_plays);
            let (mut pace, thinking) = (Pace::default(), waits.6);
            (pace.turn, pace.objection, pace.vote, pace.round, pace.absence, pace.penalty, _) =
                waits;
            pace.thinking = thinking.unwrap_or(1.0);
            room_for(&setup, &String::from_iter(seats), &pace.to_json())
        },
    )
}

fn command(room: &Room, action: Action, seat: Seat) -> Option<Command> {
    let view = room.game().view(seat).unwrap();
    let latest = PlacementId(view.next_placement().0.saturating_sub(1));
    Some(match action {
        Action::Lay if !view.hand().is_empty() && view.cells().len() > 0 => junk(room, seat.0),
        Action::Challenge => Command::challenge(latest),
        Action::Waive => Command::waive(latest),
        Action::Vote(accept) => Command::vote(latest, accept),
        Action::Pass => Command::pass_turn(),
        Action::EndRound => Command::end_round(),
        _ => return None,
    })
}

/// Makes a call at `now`, with a command chosen on `seen`, which is the room at that time.
fn act(room: &mut Room, seen: &Room, (_, action, seat): Call, now: f64) -> Result<()> {
    let seat = Seat(seat % table(room).players());
    match (action, command(seen, action, seat)) {
        (_, Some(command)) => room.send(seat, &command, now),
        (Action::Leave, _) => room.leave(seat, now),
        (Action::Rejoin, _) => room.rejoin(seat, now),
        (Action::Undo, _) => room.undo(now),
        (Action::Rematch, _) => room.rematch(now),
        (Action::Timeout, _) => room.send(Actor::Host, &Command::timeout(), now),
        _ => room.advance(now),
    }
}

fn at(room: &Room, now: f64) -> Room {
    let mut later = room.clone();
    later.advance(now).unwrap();
    later
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn the_same_calls_give_the_same_room(mut lazy in rooms(), calls in calls(), frame in 0.05..3.0) {
        let (mut framed, mut reloaded, mut now) = (lazy.clone(), lazy.clone(), 0.0);
        for (number, call) in calls.into_iter().enumerate() {
            now += call.0;
            while framed.now() + frame < now {
                framed.advance(framed.now() + frame).unwrap();
            }
            if number % 4 == 0 {
                reloaded = Room::load(&reloaded.save()).unwrap();
                prop_assert_eq!(reloaded.next_time(), lazy.next_time());
            }
            let seen = at(&lazy, now);
            let verdict = act(&mut lazy, &seen, call, now);
            for other in [&mut framed, &mut reloaded] {
                prop_assert_eq!(&act(other, &seen, call, now), &verdict);
                prop_assert_eq!(other.updates(Seat(0), 1), lazy.updates(Seat(0), 1));
            }
        }
        prop_assert_eq!(framed.save(), lazy.save());
        prop_assert_eq!(reloaded.save(), lazy.save());
    }

    #[test]
    fn status_foretells_each_verdict(mut room in rooms(), calls in calls()) {
        for call @ (wait, action, seat) in calls {
            let (seen, seat) = (at(&room, room.now() + wait), Seat(seat % table(&room).players()));
            let verdict = act(&mut room, &seen, call, seen.now());
            prop_assert!(room.next_time().is_none_or(|time| time >= room.now()));
            if verdict.is_err() {
                prop_assert_eq!(room.save(), seen.save());
            }
            let Some(command) = command(&seen, action, seat) else { continue };
            prop_assert_eq!(&seen.check(seat, &command), &verdict);
            let status = seat_status(&seen, seat.0);
            let is_awaited = match action {
                Action::Lay => status.to_place,
                Action::EndRound => status.to_end,
                Action::Vote(_) => status.to_vote.is_some(),
                _ => continue,
            };
            match (is_awaited, status.level, status.ready_at) {
                (true, None, None) => prop_assert_eq!(verdict, Ok(())),
                (true, None, Some(_)) => prop_assert_eq!(code(verdict), "too_early"),
                (_, Some(_), _) => prop_assert!(verdict.is_err()),
                (false, None, _) => prop_assert!(verdict.is_err_and(|error| error.code() != "too_early")),
            }
        }
    }

    #[test]
    fn a_client_keeps_up_from_json_alone(mut room in rooms(), calls in calls(), every in 1..9_usize) {
        let viewer = (every % 3 > 0).then_some(Seat(1));
        let mut held = room.updates(viewer, 0).unwrap();
        let mut view = held.follow(None).unwrap();
        for (number, call) in calls.into_iter().enumerate() {
            let seen = at(&room, room.now() + call.0);
            _ = act(&mut room, &seen, call, seen.now());
            if number % every == 0 && room.revision() != held.status.revision {
                held = Updates::from_json(&room.updates(viewer, held.cursor).unwrap().to_json()).unwrap();
                view = held.follow(Some(&view)).unwrap();
            }
            if number % every == 0 {
                held.status.now = room.now();
                prop_assert_eq!(&view, &room.game().view(viewer).unwrap());
                prop_assert_eq!(&held.status, &room.status(viewer).unwrap());
            }
        }
    }

    #[test]
    fn stand_ins_finish_any_game(mut room in rooms(), calls in calls()) {
        prop_assume!(room.status(None).unwrap().pace.absence.is_some());
        for call in calls {
            let seen = at(&room, room.now() + call.0);
            _ = act(&mut room, &seen, call, seen.now());
        }
        for seat in (0..table(&room).players()).map(Seat) {
            _ = room.leave(seat, room.now());
        }
        play_out(&mut room);
    }
}
