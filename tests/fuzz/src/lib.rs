//! What must hold for any bytes given to each reader. `run` fuzzes these functions, and the
//! ordinary tests replay their seeds and every input in `findings/`.

mod c_calls;
mod c_rooms;
mod c_support;
mod exercise;
mod recordings;
mod rooms;

use std::fmt::Debug;

use domimo_core::{
    Actor, Ballot, Bot, Card, Command, Deck, DeckReport, Error, Event, Game, Language, Level,
    Links, Messages, Mode, Opinion, ParseOptions, Placement, Result, Rules, Setup, View,
    same_family, same_word,
};

pub use c_calls::c_calls;
pub use c_rooms::c_rooms;
pub use recordings::seeds;
pub use rooms::{room, updates};

/// Every target, by name.
pub const TARGETS: [(&str, Target); 15] = [
    ("setup", setup),
    ("command", command),
    ("view", view),
    ("event", event),
    ("save", save),
    ("record", record),
    ("room", room),
    ("updates", updates),
    ("deck_file", deck_file),
    ("deck_options", deck_options),
    ("links_file", links_file),
    ("catalogue", catalogue),
    ("words", words),
    ("c_calls", c_calls),
    ("c_rooms", c_rooms),
];

pub type Target = fn(&[u8]);

pub fn setup(data: &[u8]) {
    let Some(setup) = round_trip(data, Setup::from_json, Setup::to_json) else { return };
    if let Some(game) = accepted(Game::new(&setup)) {
        exercise::game(game);
    }
}

/// Sends the command from every actor at some stages of the recorded games.
pub fn command(data: &[u8]) {
    let Some(command) = round_trip(data, Command::from_json, Command::to_json) else { return };
    for game in recordings::stages().iter().skip(data.len() % 7).step_by(7) {
        for viewer in exercise::viewers(game) {
            let verdict = game.view(viewer).unwrap().check(&command);
            assert_eq!(game.check(Actor::from(viewer), &command), verdict);
            if verdict.is_ok() {
                let mut game = game.clone();
                game.apply(Actor::from(viewer), &command).unwrap();
                exercise::view(&game.view(viewer).unwrap());
            }
        }
    }
}

pub fn view(data: &[u8]) {
    if let Some(view) = read(data, View::from_json) {
        exercise::view(&view);
    }
}

/// One event a line, followed by each recorded view that waits for the first. An error travels
/// with events, so its reader gets the same input.
pub fn event(data: &[u8]) {
    if let Some(error) = read(data, Error::from_json) {
        exercise::error(&error);
    }
    let lines = data.split(|&byte| byte == b'\n');
    let events: Vec<Event> = lines.map_while(|line| read(line, Event::from_json)).collect();
    let Some(first) = events.first() else { return };
    assert_eq!(Event::from_json(&first.to_json()).as_ref(), Ok(first));
    for view in recordings::views().iter().filter(|view| view.next_seq() == first.seq()) {
        let follow = |view: &View, event| accepted(view.after(event));
        let mut events = events.iter();
        let followed =
            std::iter::successors(Some(view.clone()), |view| follow(view, events.next()?));
        followed.skip(1).last().iter().for_each(exercise::view);
    }
}

pub fn save(data: &[u8]) {
    if let Some(game) = read(data, Game::load) {
        exercise::game(game);
    }
}

/// The small records that bindings pass on their own.
pub fn record(data: &[u8]) {
    round_trip(data, Card::from_json, to_json);
    round_trip(data, Placement::from_json, to_json);
    round_trip(data, Ballot::from_json, to_json);
    round_trip(data, Opinion::from_json, Opinion::to_json);
    let deck = recordings::stages()[0].deck();
    if let Some(report) = read(data, |text| DeckReport::from_json(text, deck)) {
        assert!(!report.message(&Language::FRENCH).contains('\u{1b}'));
    }
    if let Some(rules) = read(data, Rules::from_json) {
        let mut setup = Setup::new(Mode::Speed, 3, 0);
        setup.rules = rules;
        accepted(Game::new(&setup)).into_iter().for_each(exercise::game);
    }
}

pub fn deck_file(data: &[u8]) {
    accepted(Deck::parse(data, Language::FRENCH)).iter().for_each(exercise::deck);
}

/// A line of options, such as an encoding, and then a deck file.
pub fn deck_options(data: &[u8]) {
    let mut parts = data.splitn(2, |&byte| byte == b'\n');
    let Some(options) = parts.next().and_then(|line| read(line, ParseOptions::from_json)) else {
        return;
    };
    let file = parts.next().unwrap_or_default();
    accepted(Deck::parse_with(file, Language::ENGLISH, options)).iter().for_each(exercise::deck);
}

pub fn links_file(data: &[u8]) {
    let Some(links) = accepted(Links::empty(Language::FRENCH).with_file(data)) else { return };
    for (word, card, _) in links.rows().iter().take(8) {
        assert!((0.0..=1.0).contains(&links.weigh(word, &[card]).unwrap().score));
        let suggested = links.suggest(&[card]);
        assert!(suggested.iter().all(|word| !same_family(card, word, links.language())));
    }
    let view = &recordings::views()[0];
    if let Some(command) = Bot::new(Level::Hard, 0).with_links(links).decide(view) {
        assert_eq!(view.check(&command), Ok(()));
    }
}

pub fn catalogue(data: &[u8]) {
    let french = Messages::new(&Language::FRENCH).with_names(["Ana", "", "<b>"]);
    let Some(messages) = read(data, |text| french.clone().with_catalogue(text)) else { return };
    let written = messages.catalogue();
    assert_eq!(french.with_catalogue(&written).unwrap().catalogue(), written);
    for game in recordings::stages().iter().skip(data.len() % 7).step_by(7) {
        exercise::messages(&messages, game);
    }
}

/// Two texts, a line each.
pub fn words(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let (a, b) = text.split_once('\n').unwrap_or((&text, "mer"));
    for language in [Language::FRENCH, Language::ENGLISH, Language::new("el")] {
        assert!(same_word(a, a, &language));
        assert_eq!(same_word(a, b, &language), same_word(b, a, &language));
        let related = same_family(a, b, &language);
        if let Some(deck) = accepted(Deck::new(language, [a, a], [a])) {
            exercise::announcement(deck, b, related);
        }
    }
    let links = Links::builtin("fr").unwrap();
    links.judge(a, &[b]).unwrap();
    assert!(links.suggest(&[a]).iter().all(|word| !same_family(a, word, links.language())));
}

fn read<T>(data: &[u8], reader: impl FnOnce(&str) -> Result<T>) -> Option<T> {
    accepted(reader(std::str::from_utf8(data).ok()?))
}

/// Whatever is read must be written as JSON that reads the same.
fn round_trip<T: Debug + PartialEq>(
    data: &[u8],
    reader: fn(&str) -> Result<T>,
    writer: fn(&T) -> String,
) -> Option<T> {
    let value = read(data, reader)?;
    assert_eq!(reader(&writer(&value)).as_ref(), Ok(&value));
    Some(value)
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn accepted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(exercise::error).ok()
}
