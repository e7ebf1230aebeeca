//! Whatever a reader accepts must be fit for every use.

use domimo_core::{
    Actor, Bot, CardId, Cell, Command, Deck, Error, Game, Language, Level, Messages, Mode, Seat,
    Setup, View,
};

pub fn viewers(game: &Game) -> impl Iterator<Item = Option<Seat>> + use<> {
    let players = game.view(None).unwrap().players();
    (0..players).map(|seat| Some(Seat(seat))).chain([None])
}

pub fn error(error: &Error) {
    for language in [Language::FRENCH, Language::ENGLISH] {
        let message = error.message(&language);
        assert!(!message.chars().any(char::is_control), "{message:?}");
    }
    assert_eq!(Error::from_json(&error.to_json()).unwrap().code(), error.code());
}

pub fn view(view: &View) {
    assert_eq!(View::from_json(&view.to_json()).as_ref(), Ok(view));
    assert!(!view.to_string().contains('\u{1b}'));
    assert!(view.to_svg().starts_with("<svg"));
    for level in [Level::Random, Level::Hard] {
        if let Some(command) = Bot::new(level, 0).decide(view) {
            assert_eq!(view.check(&command), Ok(()));
        }
    }
}

pub fn game(mut game: Game) {
    let save = game.save();
    assert_eq!(Game::load(&save).unwrap().save(), save);
    view(&game.view(Seat(1)).unwrap());
    let mut timeouts = 0;
    while !game.is_finished() {
        game.apply(Actor::Host, &Command::timeout()).unwrap();
        timeouts += 1;
    }
    (0..timeouts).for_each(|_| game.undo().unwrap());
    assert_eq!(game.save(), save);
}

pub fn deck(deck: &Deck) {
    assert_eq!(Deck::parse(deck.to_json().as_bytes(), Language::ENGLISH).as_ref(), Ok(deck));
    assert!(deck.report().to_json().starts_with('{'));
}

/// No sentence commands a terminal, and none adds an element to a drawing.
pub fn messages(messages: &Messages, game: &Game) {
    let view = game.view(Seat(1)).unwrap();
    let refusals = [game.check(Seat(0), &Command::end_round()), Game::load("{}").map(drop)];
    let refusals =
        refusals.iter().filter_map(|verdict| Some(messages.error(verdict.as_ref().err()?)));
    let events = game.events(None, 0).unwrap().map(|event| messages.event(&event));
    let pages = [messages.to_text(&view), messages.report(&game.deck().report())];
    for text in refusals.chain(events).chain(pages) {
        assert!(!text.chars().any(|letter| letter.is_control() && letter != '\n'), "{text:?}");
    }
    assert!(!messages.to_svg(&view).contains("<b>"));
}

/// In a game on two cards and a theme with one text, a word is refused exactly if it is `related`.
pub fn announcement(deck: Deck, word: &str, related: bool) {
    let mut setup = Setup::new(Mode::Strategy, 2, 0);
    (setup.deck, setup.shuffle, setup.rules.hand_size) = (deck, false, 1);
    let command = Command::place_card(CardId(0), Cell::new(1, 0), word);
    match Game::new(&setup).unwrap().check(Seat(0), &command) {
        Ok(()) => assert!(!related),
        Err(refusal) => {
            assert!(refusal.code() == "invalid_word" || related, "{refusal}");
            error(&refusal);
        }
    }
}
