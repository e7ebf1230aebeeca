use domimo_core::Mode::{Speed, Strategy};
use domimo_core::{Cell, Deck, EventKind, Language, Links, Messages, Strength};

use crate::*;

#[test]
fn a_bot_takes_its_delay_times_the_scale() {
    for (pace, scale) in [("{}", 1.0), (r#"{"thinking": 0.25}"#, 0.25)] {
        let mut room = room(Strategy, "hp", pace);
        let delay = Bot::new(Level::Hard, 0).delay(&room.game().view(Seat(0)).unwrap());
        assert_eq!(time_of_next(&mut room, "card_placed"), delay * scale);
    }
}

#[test]
fn a_bot_goes_on_thinking_while_others_move() {
    let mut room = room(Speed, "ppr", "{}");
    let delay = Bot::new(Level::Random, 2).delay(&room.game().view(Seat(2)).unwrap());
    for tenths in [1.0, 5.0, 9.0] {
        lay(&mut room, 1, delay * tenths / 10.0).unwrap();
    }
    assert_eq!(time_of_next(&mut room, "card_placed"), delay);
}

#[test]
fn a_bot_waives_when_it_has_judged() {
    let mut room = room(Strategy, "ppr", r#"{"objection": 100}"#);
    lay(&mut room, 0, 0.0).unwrap();
    let delay = Bot::new(Level::Random, 2).delay(&room.game().view(Seat(2)).unwrap());
    assert_eq!(code(lay(&mut room, 1, delay - 0.001)), "too_early");
    lay(&mut room, 1, delay).unwrap();
}

#[test]
fn a_bot_judges_the_cards_of_the_last_moment_before_time_is_called() {
    let mut speed = room(Speed, "hpp", "{}");
    (0..3).for_each(|_| lay(&mut speed, 1, 119.9).unwrap());
    assert_eq!(time_of_next(&mut speed, "round_ended"), 120.0);
    assert_eq!(table(&speed).scores(), [0, -4, -4]);

    let mut strategy = room(Strategy, "pph", r#"{"objection": null, "turn": 0.5}"#);
    lay(&mut strategy, 0, 0.0).unwrap();
    assert_eq!(time_of_next(&mut strategy, "challenged"), 0.5);
}

#[test]
fn the_time_that_a_bot_takes_tells_nothing_of_its_hand() {
    let delay_with = |card| {
        let mut setup = Setup::new(Strategy, 2, 0);
        setup.deck = Deck::new(Language::FRENCH, ["verre", "volcan"], ["sucre"]).unwrap();
        setup.rules.hand_size = 1;
        let views = (0..).map(|seed| {
            setup.seed = seed;
            Game::new(&setup).unwrap().view(Seat(0)).unwrap()
        });
        let view = views.take(64).find(|view| view.hand()[0].text() == card).unwrap();
        Bot::new(Level::Hard, 0).delay(&view)
    };
    assert_eq!(delay_with("verre"), delay_with("volcan"));
}

#[test]
fn a_bot_waits_for_a_persons_objection() {
    let mut room = room(Strategy, "prp", r#"{"objection": 100}"#);
    lay(&mut room, 0, 0.0).unwrap();
    room.advance(50.0).unwrap();
    assert_eq!(count(&room, "card_placed"), 1);
    room.send(Seat(2), &waive(0), 50.0).unwrap();
    assert_eq!(count(&room, "card_placed"), 2);
}

/// Seat 0 lays "verre" by "sucre" with the word "sirop", before a bot who knows these links.
fn judged_by(cards: &[&str], pace: &str) -> Room {
    let mut setup = Setup::new(Strategy, 2, 0);
    setup.deck = Deck::new(Language::FRENCH, ["verre", "volcan"], ["sucre"]).unwrap();
    (setup.shuffle, setup.rules.hand_size) = (false, 1);
    let rows = cards.iter().map(|&card| ("sirop", card, Strength::Strong));
    let rows = rows.chain(["verre", "sucre"].map(|card| ("cristal", card, Strength::Strong)));
    let links = Links::empty(Language::FRENCH).with_rows(rows).unwrap();
    let seats =
        [Occupant::person("Ana"), Occupant::bot("Bo", Bot::new(Level::Hard, 0).with_links(links))];
    let mut room =
        Room::new(Game::new(&setup).unwrap(), seats, Pace::from_json(pace).unwrap()).unwrap();
    let card = room.game().view(Seat(0)).unwrap().hand()[0].id();
    room.send(Seat(0), &Command::place_card(card, Cell::new(1, 0), "sirop"), 0.0).unwrap();
    room
}

#[test]
fn nothing_tells_whether_a_bot_will_object() {
    let (mut content, mut doubtful) =
        (judged_by(&["verre", "sucre"], "{}"), judged_by(&["sucre"], "{}"));
    let time = content.next_time().unwrap();
    for room in [&mut content, &mut doubtful] {
        room.advance(time - 0.001).unwrap();
    }
    assert_eq!(content.next_time(), doubtful.next_time());
    assert_eq!(content.updates(Seat(0), 0), doubtful.updates(Seat(0), 0));
    for room in [&mut content, &mut doubtful] {
        room.advance(time).unwrap();
    }
    assert_eq!([count(&content, "challenged"), count(&doubtful, "challenged")], [0, 1]);
}

#[test]
fn a_bot_that_has_objected_says_why() {
    let mut room = judged_by(&["sucre"], r#"{"thinking": 1000}"#);
    assert_eq!(time_of_next(&mut room, "challenged"), 5.0);
    let status = room.status(None).unwrap();
    let [doubt] = &*status.doubts else { panic!("{status:?}") };
    let event = room.game().events(None, doubt.seq).unwrap().next().unwrap();
    assert!(matches!(event.kind(), EventKind::Challenged { player: Seat(1), .. }));
    let messages =
        Messages::new(&Language::ENGLISH).with_names(status.seats.iter().map(|seat| &seat.name));
    assert_eq!(messages.doubt(doubt), "Bo does not see how “sirop” goes with verre.");
    room.undo(5.0).unwrap();
    assert!(room.status(None).unwrap().doubts.is_empty());
}

#[test]
fn a_stuck_bot_keeps_it_to_itself() {
    let clueless = Bot::new(Level::Hard, 1).with_links(Links::empty(Language::FRENCH));
    let seats = ["Ana".into(), "Bo".into(), Occupant::from(clueless)];
    let game = Game::new(&Setup::new(Speed, 3, 7)).unwrap();
    let mut room = Room::new(game, seats, Pace::default()).unwrap();
    let mut before = room.updates(None, 0).unwrap();
    room.advance(100.0).unwrap();
    before.status.now = 100.0;
    assert_eq!(room.updates(None, 0).unwrap(), before);
    room.send(Seat(1), &Command::pass_turn(), 100.0).unwrap();
    assert_eq!(table(&room).round(), 1);
}

#[test]
fn a_bot_stands_in_from_the_end_of_an_absence_until_the_return() {
    let mut room = room(Strategy, "pp", r#"{"turn": null}"#);
    room.leave(Seat(0), 1.0).unwrap();
    room.rejoin(Seat(0), 30.0).unwrap();
    assert_eq!(room.next_time(), None);
    room.leave(Seat(0), 40.0).unwrap();
    room.leave(Seat(0), 50.0).unwrap();
    let away = seat_status(&room, 0);
    assert_eq!((away.away, away.stand_in_at, away.level), (true, Some(70.0), None));

    let delay = Bot::new(Level::Medium, 0).delay(&room.game().view(Seat(0)).unwrap());
    assert_eq!(code(lay(&mut room, 0, 70.0)), "not_allowed");
    assert_eq!(seat_status(&room, 0).level, Some(Level::Medium));
    let mut back = room.clone();
    assert_eq!(time_of_next(&mut room, "card_placed"), 70.0 + delay);

    back.rejoin(Seat(0), 71.0).unwrap();
    assert_eq!(back.next_time(), None);
    lay(&mut back, 0, 500.0).unwrap();
}

#[test]
fn a_bots_seat_is_its_own() {
    let mut room = room(Strategy, "mp", "{}");
    assert_eq!(code(lay(&mut room, 0, 0.0)), "not_allowed");
    assert_eq!(code(room.leave(Seat(0), 0.0)), "not_allowed");
    assert_eq!(code(room.rejoin(Seat(2), 0.0)), "unknown_player");
}
