//! A room's save, and what it sends to clients.

use std::sync::LazyLock;

use domimo_core::{
    Actor, Bot, Command, Doubt, Game, Language, Level, Messages, Occupant, Pace, Room, RoomStatus,
    Seat, SeatStatus, Updates,
};

use crate::{accepted, exercise, read, recordings, round_trip};

const PERSON: Seat = Seat(1);

pub fn room(data: &[u8]) {
    read(data, Room::load).into_iter().for_each(exercise_room);
}

/// Updates, or any record inside them.
pub fn updates(data: &[u8]) {
    round_trip(data, RoomStatus::from_json, RoomStatus::to_json);
    round_trip(data, SeatStatus::from_json, SeatStatus::to_json);
    if let Some(doubt) = round_trip(data, Doubt::from_json, Doubt::to_json) {
        assert!(!Messages::new(&Language::FRENCH).doubt(&doubt).contains(char::is_control));
    }
    if let Some(pace) = round_trip(data, Pace::from_json, Pace::to_json) {
        open(&recordings::stages()[0], pace).into_iter().for_each(exercise_room);
    }
    if let Some(updates) = round_trip(data, Updates::from_json, Updates::to_json) {
        let views = STAGES.iter().map(|room| room.game().view(PERSON).unwrap());
        let mut followed = views.filter_map(|view| accepted(updates.follow(Some(&view))));
        followed.next().iter().for_each(exercise::view);
    }
}

fn exercise_room(mut room: Room) {
    let save = room.save();
    assert_eq!(Room::load(&save).unwrap().save(), save);
    let first = room.updates(PERSON, 0).unwrap();
    for _ in 0..6 {
        room.advance(room.next_time().unwrap_or(room.now())).unwrap();
    }
    let sent = Updates::from_json(&room.updates(PERSON, first.cursor).unwrap().to_json()).unwrap();
    assert_eq!(sent.follow(first.view.as_ref()), room.game().view(PERSON));

    let now = room.now();
    accepted(room.send(PERSON, &Command::pass_turn(), now));
    accepted(room.rejoin(PERSON, now));
    accepted(room.send(Actor::Host, &Command::timeout(), now));
    accepted(room.rematch(now));
    accepted(room.undo(now));
    Room::load(&room.save()).unwrap();
}

fn open(game: &Game, pace: Pace) -> Option<Room> {
    let occupant = |seat| match seat {
        PERSON => Occupant::person("Ana"),
        Seat(0) => Occupant::bot("Bo", Bot::new(Level::Random, 0)),
        Seat(seed) => Occupant::bot("", Bot::new(Level::Hard, seed.into())),
    };
    accepted(Room::new(game.clone(), exercise::viewers(game).flatten().map(occupant), pace))
}

/// Rooms at each moment of a game, which their person leaves early.
static STAGES: LazyLock<Vec<Room>> = LazyLock::new(|| {
    let deals = recordings::stages().iter().filter(|game| game.view(None).unwrap().step() == 0);
    let mut stages = Vec::new();
    for game in deals {
        let mut room = open(game, Pace::default()).unwrap();
        stages.push(room.clone());
        room.leave(PERSON, 0.0).unwrap();
        while let Some(time) = room.next_time() {
            room.advance(time).unwrap();
            stages.push(room.clone());
        }
    }
    stages
});

pub fn saves() -> Vec<String> {
    STAGES.iter().map(Room::save).collect()
}

/// What the person is sent from one stage to the next, whole and in parts.
pub fn messages_sent() -> Vec<String> {
    let mut texts = vec![Pace::default().to_json()];
    let mut cursor = 0;
    for room in STAGES.iter() {
        let updates = room.updates(PERSON, cursor).unwrap();
        cursor = updates.cursor;
        let status = &updates.status;
        texts.extend([updates.to_json(), status.to_json(), status.seats[1].to_json()]);
        texts.extend(status.doubts.last().map(Doubt::to_json));
    }
    texts
}
