use domimo_core::Mode::{Speed, Strategy};
use domimo_core::Updates;

use crate::*;

#[test]
fn a_client_gets_a_view_and_then_events() {
    let mut room = room(Strategy, "ppp", "{}");
    let first = room.updates(Seat(1), 0).unwrap();
    assert!(first.view.is_some() && first.events.is_empty());
    assert_eq!(room.updates(Seat(1), first.cursor).unwrap().view, None);
    lay(&mut room, 0, 1.0).unwrap();
    let next = room.updates(Seat(1), first.cursor).unwrap();
    assert_eq!((next.view.is_some(), next.events.len()), (false, 2));
    assert_eq!(next.follow(first.view.as_ref()), room.game().view(Seat(1)));
    assert_eq!(code(next.follow(None)), "invalid_input");
    assert!(room.updates(Seat(1), next.cursor + 1).unwrap().view.is_some());
    assert_eq!(code(room.updates(Seat(3), 0)), "unknown_player");
}

#[test]
fn a_client_that_missed_an_undo_gets_a_fresh_view() {
    let mut room = room(Strategy, "ppp", r#"{"objection": null}"#);
    lay(&mut room, 0, 1.0).unwrap();
    let cursor = room.updates(Seat(2), 0).unwrap().cursor;
    room.undo(2.0).unwrap();
    room.send(Seat(0), &Command::pass_turn(), 3.0).unwrap();
    lay(&mut room, 1, 4.0).unwrap();
    assert_eq!(room.updates(Seat(2), cursor).unwrap().view, room.game().view(Seat(2)).ok());
}

#[test]
fn a_client_that_is_far_behind_gets_a_fresh_view() {
    let mut setup = Setup::new(Speed, 8, 7);
    setup.rules.hand_size = 8;
    let mut room = room_for(&setup, "rrrrrrrr", "{}");
    let cursor = room.updates(None, 0).unwrap().cursor;
    let start = table(&room).next_seq();
    play_out(&mut room);
    let missed = table(&room).next_seq() - start;
    assert!(room.updates(None, cursor + missed - 257).unwrap().view.is_some());
    assert_eq!(room.updates(None, cursor + missed - 256).unwrap().events.len(), 256);
}

#[test]
fn updates_hold_no_other_hand_and_no_seed() {
    let mut setup = Setup::new(Strategy, 3, 987_654_321);
    setup.rules.cards_per_player = Some(8);
    let mut room = room_for(&setup, "pmm", "{}");
    let cursor = room.updates(Seat(0), 0).unwrap().cursor;
    room.advance(200.0).unwrap();
    let hidden = [1, 2].map(|seat| room.game().view(Seat(seat)).unwrap().hand().to_vec()).concat();
    assert!(!hidden.is_empty());
    for (viewer, cursor) in [(Some(Seat(0)), cursor), (Some(Seat(0)), 0), (None, cursor), (None, 0)]
    {
        let sent = room.updates(viewer, cursor).unwrap().to_json();
        assert!(!sent.contains("987654321") && !sent.contains("seed"));
        assert!(hidden.iter().all(|card| !sent.contains(&format!("\"text\":\"{card}\""))));
        assert_eq!(Updates::from_json(&sent).unwrap().to_json(), sent);
    }
}

#[test]
fn a_replay_gives_each_view_that_a_viewer_had() {
    let mut room = room(Speed, "mmmm", "{}");
    let mut seen = Vec::new();
    while let Some(time) = room.next_time() {
        seen.push(room.game().view(Seat(2)).unwrap());
        room.advance(time).unwrap();
    }
    assert!(table(&room).step() > 32);
    for view in seen {
        assert_eq!(room.replay(Seat(2), view.step()), Ok(view));
    }
    let last = table(&room).step();
    assert_eq!(room.replay(None, last), Ok(table(&room)));
    assert_eq!(code(room.replay(None, last + 1)), "invalid_input");
}

#[test]
fn updates_pass_on_an_event_of_a_later_release_as_it_came() {
    let room = room(Strategy, "ppp", "{}");
    let sent = room.updates(Seat(1), 0).unwrap().to_json();
    for value in ["1e999", "1", "123456789012345678901234567890", r#""\ud800""#] {
        let events = format!(r#""events":[{{"type":"later","seq":9,"extra":{value}}}]"#);
        let later = sent.replace(r#""events":[]"#, &events);
        let read = Updates::from_json(&later).unwrap();
        assert_eq!((read.events.len(), read.to_json()), (1, later));
    }
}
