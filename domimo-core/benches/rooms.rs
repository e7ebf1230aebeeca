//! Ten thousand live rooms: the memory of each, and what an idle `advance` costs.

#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use domimo_core::{Bot, Game, Level, Mode, Pace, Room, Setup};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

const ROOMS: u64 = 10_000;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

/// Four medium bots, `seconds` into their game.
fn room(mode: Mode, seed: u64, seconds: f64) -> Room {
    let game = Game::new(&Setup::new(mode, 4, seed)).unwrap();
    let bots = [0, 1, 2, 3].map(|seed| Bot::new(Level::Medium, seed));
    let mut room = Room::new(game, bots, Pace::default()).unwrap();
    room.advance(seconds).unwrap();
    room
}

fn measured(mode: Mode, seconds: f64, label: &str) -> Vec<Room> {
    let region = Region::new(ALLOCATOR);
    let rooms = Vec::from_iter((0..ROOMS).map(|seed| room(mode, seed, seconds)));
    let change = region.change();
    let each = (change.bytes_allocated - change.bytes_deallocated) as f64 / ROOMS as f64;
    println!("{mode}, {label}: {:.1} kB a room", each / 1000.0);
    rooms
}

fn rooms(criterion: &mut Criterion) {
    for mode in [Mode::Strategy, Mode::Speed] {
        // The deck and the links are built once, on first use.
        room(mode, 0, f64::MAX);
        measured(mode, f64::MAX, "finished");
        let mut rooms = measured(mode, 90.0, "after 90 s");

        let mut group = criterion.benchmark_group(format!("{mode} rooms"));
        group.bench_function("whole game", |timer| {
            timer.iter(|| room(mode, black_box(7), f64::MAX))
        });
        group.throughput(Throughput::Elements(ROOMS));
        group.bench_function("idle advance of all", |timer| {
            timer.iter(|| rooms.iter_mut().try_for_each(|room| room.advance(black_box(90.0))));
        });
        group.finish();
    }
}

criterion_group!(benches, rooms);
criterion_main!(benches);
