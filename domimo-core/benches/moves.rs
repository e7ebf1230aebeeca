//! What a move costs, word check included, and what a verdict does.

#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use domimo_core::{Actor, Bot, Command, Game, Level, Links, Mode, Seat, Setup};

/// The commands of a four-player game between medium bots.
fn record(setup: &Setup) -> Vec<(Actor, Command)> {
    let (mut game, bot) = (Game::new(setup).unwrap(), Bot::new(Level::Medium, 0));
    let mut commands = Vec::new();
    while !game.is_finished() {
        let mut seats = (0..4).map(|seat| Seat((seat + commands.len() as u32) % 4));
        let answer =
            seats.find_map(|seat| Some((seat.into(), bot.decide(&game.view(seat).ok()?)?)));
        let (actor, command) = answer.unwrap_or((Actor::Host, Command::timeout()));
        game.apply(actor, &command).unwrap();
        commands.push((actor, command));
    }
    commands
}

fn replay(setup: &Setup, commands: &[(Actor, Command)]) -> Game {
    let mut game = Game::new(setup).unwrap();
    for (actor, command) in commands {
        game.apply(*actor, command).unwrap();
    }
    game
}

fn moves(criterion: &mut Criterion) {
    for mode in [Mode::Strategy, Mode::Speed] {
        let setup = Setup::new(mode, 4, 7);
        let commands = record(&setup);
        let halfway = replay(&setup, &commands[..commands.len() / 2]);
        let (actor, command) = &commands[commands.len() / 2];
        let view = halfway.view(actor.seat()).unwrap();

        let mut group = criterion.benchmark_group(mode.name());
        group.bench_function("deal", |timer| timer.iter(|| Game::new(black_box(&setup))));
        group.bench_function("view", |timer| timer.iter(|| halfway.view(black_box(Seat(1)))));
        group.bench_function("check", |timer| timer.iter(|| view.check(black_box(command))));
        group.bench_function("undo", |timer| {
            timer.iter_batched_ref(|| halfway.clone(), Game::undo, BatchSize::SmallInput);
        });
        group.bench_function("hard bot", |timer| {
            timer.iter(|| Bot::new(Level::Hard, 0).decide(black_box(&view)));
        });
        // An opening, which has the longest games to imagine, and a move halfway.
        let opening = Game::new(&setup).unwrap().view(commands[0].0.seat()).unwrap();
        for (name, view) in [("expert bot, opening", &opening), ("expert bot", &view)] {
            group.bench_function(name, |timer| {
                timer.iter(|| Bot::new(Level::Expert, 0).decide(black_box(view)));
            });
        }
        group.throughput(Throughput::Elements(commands.len() as u64));
        group.bench_function("moves of a whole game", |timer| {
            timer.iter(|| replay(&setup, &commands))
        });
        group.finish();
    }
}

fn judging(criterion: &mut Criterion) {
    let links = Links::builtin("fr").unwrap();
    let mut group = criterion.benchmark_group("judge");
    for (kind, word) in
        [("linked", "sirop"), ("unlinked", "marteau"), ("typo", "limonnade"), ("unknown", "zqxurk")]
    {
        group.bench_function(kind, |timer| {
            timer.iter(|| links.weigh(black_box(word), &["verre", "sucre", "cuisine"]));
        });
    }
}

criterion_group!(benches, moves, judging);
criterion_main!(benches);
