//! Measures the built-in links, the judge and the bots. Run it from the repository's root:
//!
//! `cargo run --release -p domimo-core --example measure_links -- judge [FILE…]`
//! `cargo run --release -p domimo-core --example measure_links -- decks|levels|cheats`

mod decks;
mod games;
mod judge;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const LANGUAGES: [&str; 2] = ["fr", "en"];

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match arguments.split_first().map(|(part, files)| (part.as_str(), files)) {
        Some(("judge", files)) => judge::report(files),
        Some(("decks", [])) => decks::report(),
        Some(("levels", [])) => games::levels(),
        Some(("cheats", [])) => games::cheats(),
        _ => Err("Say what to measure: judge [FILE…], decks, levels or cheats.".into()),
    }
}

/// The share of `outcomes` that are true, in percent.
fn percent(outcomes: impl IntoIterator<Item = bool>) -> f64 {
    let (yes, all) =
        outcomes.into_iter().fold((0, 0), |(yes, all), one| (yes + u32::from(one), all + 1));
    100.0 * f64::from(yes) / f64::from(all)
}
