//! Recorded games: the exact JSON that they give today, and saves that must open for good.

use domimo_core::{Deck, Event, Game, Mode, Seat, Setup, View};
use serde_json::{Value, json};

use crate::support::{
    assert_expected, assert_refused, challenge, end_round, files, game, patched, place, public,
    timeout, to_value, viewers, vote,
};

/// Between them, the two games have every type of event.
pub fn speed_game() -> Game {
    let moves = [
        place(1, 4, (1, 0), "été"),
        place(2, 9, (2, 0), " Salle de bain "),
        place(1, 5, (2, -1), "rouge"),
        challenge(0, 0),
        place(1, 4, (0, 1), "bleu"),
        end_round(0),
        timeout(),
        place(1, 9, (-1, 0), "été"),
        timeout(),
    ];
    game("speed", json!({"hand_size": 2}), &moves)
}

pub fn strategy_game() -> Game {
    let moves = [
        place(0, 0, (1, 0), "été"),
        challenge(1, 0),
        vote(2, 0, true),
        place(1, 4, (1, 0), "rouge"),
        challenge(0, 1),
        vote(2, 1, false),
        timeout(),
        place(0, 1, (2, 0), "bleu"),
        place(1, 5, (1, 0), "jaune"),
        place(2, 9, (0, -1), "gris"),
        end_round(0),
    ];
    game("strategy", json!({"hand_size": 1, "cards_per_player": 2}), &moves)
}

#[test]
fn recorded_games_give_the_same_json() {
    for (name, mut game) in [("speed", speed_game()), ("strategy", strategy_game())] {
        let mut lines: Vec<_> = game.events(Seat(1), 0).unwrap().map(|e| e.to_json()).collect();
        lines.extend([game.save(), public(&game).to_json()]);
        (0..6).for_each(|_| game.undo().unwrap());
        lines.push(game.view(Seat(2)).unwrap().to_json());
        assert_expected(&format!("{name}_game.jsonl"), &(lines.join("\n") + "\n"));
    }
}

#[test]
fn events_are_numbered_and_named_alike_for_everyone() {
    for game in [speed_game(), strategy_game()] {
        let count = public(&game).next_seq();
        for viewer in viewers(&game) {
            let events = |since| game.events(viewer, since).unwrap();
            assert!(events(0).map(|event| event.seq()).eq(0..count));
            assert!(events(0).all(|event| to_value(&event)["type"] == event.kind().name()));
            assert_eq!((events(2).len(), events(count).len()), (count as usize - 2, 0));
            assert_eq!((events(1).nth(2), events(u32::MAX).next()), (events(3).next(), None));
        }
        assert_refused(game.events(Seat(3), 0), "unknown_player", "3");
    }
}

#[test]
fn a_view_is_a_snapshot() {
    let mut game = strategy_game();
    let (view, text) = (public(&game), public(&game).to_json());
    game.undo().unwrap();
    game.undo().unwrap();
    let (earlier, earlier_text) = (public(&game), public(&game).to_json());
    game.apply(None, &timeout().1).unwrap();
    assert_eq!((view.to_json(), earlier.to_json()), (text, earlier_text));
}

#[test]
fn debug_prints_show_what_is_public() {
    let game = game("strategy", json!({}), &[place(0, 0, (1, 0), "été")]);
    let view = public(&game);
    let events = game.events(None, 0).unwrap();
    for print in [format!("{game:?}"), format!("{:?}", view.board()), format!("{events:?}")] {
        assert!(print.contains("vélo") && print.contains("été") && !print.contains("tigre"));
    }
    assert!(format!("{:?}", view.cells().next()).contains("maison"));
    assert!(format!("{view:?}").contains(r#"used_words: ["été"]"#));
}

/// Whether `now` has all that `then` had. Later releases may add fields.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => then.iter().all(|(k, v)| includes(&now[k], v)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn committed_saves_open_whole() {
    let (saves, records) = (files("tests/saves", ".json"), files("tests/saves", ".jsonl"));
    assert_eq!(saves.len(), records.len());
    for ((name, save), (_, record)) in saves.iter().zip(&records) {
        let mut game = Game::load(save).unwrap();
        assert_eq!(game.is_finished(), name.ends_with("finished"));
        assert_eq!(record.lines().count(), viewers(&game).count());
        for (viewer, line) in viewers(&game).zip(record.lines()) {
            let then: Value = serde_json::from_str(line).unwrap();
            let view = game.view(viewer).unwrap();
            let events = Vec::from_iter(game.events(viewer, 0).unwrap());
            assert!(
                includes(&json!({"view": view, "events": events}), &then),
                "{name}: {viewer:?}"
            );
            assert_eq!(serde_json::from_value::<View>(then["view"].clone()).unwrap(), view);
            assert_eq!(
                serde_json::from_value::<Vec<Event>>(then["events"].clone()).unwrap(),
                events
            );
        }
        while game.undo().is_ok() {}
        assert_eq!(public(&game).step(), 0);
    }
}

fn load(changes: Value) -> Result<Game, domimo_core::Error> {
    Game::load(&patched(&to_value(&strategy_game()), &changes).to_string())
}

#[test]
fn loading_does_not_judge_words_again() {
    let game =
        load(json!({"/commands/0/command/word": "vélo", "/commands/3/command/word": "vélo"}));
    let view = public(&game.unwrap());
    assert_eq!(Vec::from_iter(view.used_words()), ["vélo", "vélo", "bleu", "jaune", "gris"]);
}

#[test]
fn loading_follows_the_dealt_order_and_not_the_seed() {
    let game = load(json!({"/seed": "99"})).unwrap();
    assert_eq!((game.seed(), public(&game)), (99, public(&strategy_game())));
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    for (changes, cause) in [
        (json!({"/format": 0}), "format"),
        (json!({"/format": null}), "format"),
        (json!({"/players": 9}), "players"),
        (json!({"/players": 2}), "packets"),
        (json!({"/first": 3}), "first"),
        (json!({"/first": 1}), "commands[0]"),
        (json!({"/rules/hand_size": 0}), "hand_size"),
        (json!({"/deck": "fr"}), "deck"),
        (json!({"/deck/cards/3": ""}), "deck.cards[3]"),
        (json!({"/packets/0": [0]}), "packets"),
        (json!({"/packets/0/3": 4}), "packets"),
        (json!({"/packets/0/3": 12}), "packets"),
        (json!({"/themes": [12]}), "themes"),
        (json!({"/themes": [12, 12]}), "themes"),
        (json!({"/themes": [12, 11]}), "themes"),
        (json!({"/themes": [12, 14]}), "themes"),
        (json!({"/commands/0/command/word": ""}), "commands[0]"),
        (json!({"/commands/0/command/word": "a\nb"}), "commands[0]"),
        (json!({"/commands/3/command/x": 3}), "commands[3]"),
        (json!({"/commands/2/player": 1}), "commands[2]"),
        (json!({"/commands/6/player": 1}), "commands[6]"),
    ] {
        assert_refused(load(changes), "invalid_save", cause);
    }
    assert!(load(json!({"/packets/0": [0, 1]})).is_ok());
    assert_refused(Game::load(r#"{"format": 2, "deal": []}"#), "unsupported_version", "format 2");

    let card = |id: usize| json!({"text": id.to_string(), "packet": (id / 4).to_string()});
    let coloured = Value::from_iter((0..12).map(card));
    assert!(load(json!({"/deck/cards": coloured})).is_ok());
    let swapped = json!({"/deck/cards": coloured, "/packets/0/3": 7, "/packets/1/3": 3});
    assert_refused(load(swapped), "invalid_save", "packets");
}

#[test]
fn loaded_games_share_a_deck_that_equals_their_own() {
    let is_shared = |game: &Game, deck: &Deck| std::ptr::eq(game.deck().cards(), deck.cards());
    let save = |deck: &Deck| {
        let mut setup = Setup::new(Mode::Strategy, 2, 7);
        setup.deck = deck.clone();
        Game::new(&setup).unwrap().save()
    };
    for name in ["fr", "en"] {
        let builtin = Deck::builtin(name).unwrap();
        let game = Game::load(&save(&builtin)).unwrap();
        assert!(is_shared(&game, &builtin));
        assert_eq!(game.deck().builtin_name().as_deref(), Some(name));
    }

    let french = to_value(&Deck::default());
    let cards = french["cards"].as_array().unwrap().iter().zip(["red", "blue"].iter().cycle());
    let coloured = Vec::from_iter(cards.map(|(text, name)| json!({"text": text, "packet": name})));
    let with = |field: &str, value| json!({"/cards/0": {"text": french["cards"][0], field: value}});
    for change in [
        json!({"/language": "fr-CA"}),
        json!({"/cards/143": "ornithorynque"}),
        json!({"/themes": ["mer"]}),
        json!({"/cards": coloured}),
        with("key", json!("0.png")),
        with("family", json!(["iode"])),
    ] {
        let own = Deck::from_json(&patched(&french, &change).to_string()).unwrap();
        assert_eq!(own.builtin_name(), None);
        assert!(is_shared(&Game::load_sharing(&save(&own), &own).unwrap(), &own), "{change}");
        assert_eq!(Game::load_sharing(&save(&own), &Deck::default()).unwrap().deck(), &own);
        let builtin = Game::load_sharing(&save(&Deck::default()), &own).unwrap();
        assert!(is_shared(&builtin, &Deck::default()), "{change}");
    }
}
