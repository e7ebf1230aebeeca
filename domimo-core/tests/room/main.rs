//! Rooms: clocks, bots, objections, clients, matches and saves.

#![cfg(feature = "bots")]

mod bots;
mod clients;
mod clocks;
mod matches;
mod objections;
mod properties;
mod saves;

use std::fmt::Debug;

use domimo_core::{
    Bot, Command, Error, Game, Level, Mode, Occupant, Pace, PlacementId, Result, Room, Seat,
    SeatStatus, Setup, View,
};

/// A seat for each letter: `p` is a person, and `r`, `e`, `m` and `h` are the levels of bot.
fn occupants(seats: &str) -> Vec<Occupant> {
    let occupant = |(letter, seed)| match letter {
        'r' => Bot::new(Level::Random, seed).into(),
        'e' => Bot::new(Level::Easy, seed).into(),
        'm' => Bot::new(Level::Medium, seed).into(),
        'h' => Bot::new(Level::Hard, seed).into(),
        _ => Occupant::person(format!("Person {seed}")),
    };
    seats.chars().zip(0..).map(occupant).collect()
}

fn room_for(setup: &Setup, seats: &str, pace: &str) -> Room {
    Room::new(Game::new(setup).unwrap(), occupants(seats), Pace::from_json(pace).unwrap()).unwrap()
}

fn room(mode: Mode, seats: &str, pace: &str) -> Room {
    room_for(&Setup::new(mode, seats.len() as u32, 7), seats, pace)
}

fn one_card_each(mode: Mode, seats: &str, pace: &str) -> Room {
    let mut setup = Setup::new(mode, seats.len() as u32, 7);
    setup.rules.hand_size = 1;
    room_for(&setup, seats, pace)
}

fn table(room: &Room) -> View {
    room.game().view(None).unwrap()
}

fn seat_status(room: &Room, seat: u32) -> SeatStatus {
    room.status(None).unwrap().seats[seat as usize].clone()
}

/// A legal placement whose word means nothing.
fn junk(room: &Room, seat: u32) -> Command {
    let view = room.game().view(Seat(seat)).unwrap();
    let cell = view.cells().next().unwrap().cell();
    Command::place_card(view.hand()[0].id(), cell, format!("zq{}", view.next_placement()))
}

fn lay(room: &mut Room, seat: u32, now: f64) -> Result<()> {
    room.advance(now)?;
    room.send(Seat(seat), &junk(room, seat), now)
}

fn challenge(placement: u32) -> Command {
    Command::challenge(PlacementId(placement))
}

fn waive(placement: u32) -> Command {
    Command::waive(PlacementId(placement))
}

fn code<T: Debug>(verdict: Result<T, Error>) -> String {
    verdict.unwrap_err().code().into()
}

fn count(room: &Room, name: &str) -> usize {
    room.game().events(None, 0).unwrap().filter(|event| event.kind().name() == name).count()
}

/// Advances until an event of this type, and gives its time.
fn time_of_next(room: &mut Room, name: &str) -> f64 {
    let before = count(room, name);
    while count(room, name) == before {
        room.advance(room.next_time().expect(name)).unwrap();
    }
    room.now()
}

fn play_out(room: &mut Room) {
    while let Some(time) = room.next_time() {
        room.advance(time).unwrap();
    }
    assert!(room.game().is_finished());
}
