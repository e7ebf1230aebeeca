//! How setups, decks and commands are read, and what readers pass on from later releases.

use domimo_core::{
    CardId, Cell, Command, Deck, Error, Event, EventKind, FamilyScope, Game, Language, Majority,
    Mode, PlacementId, Rules, Seat, Setup, View, WordMemory,
};
use serde_json::{Value, json};

use crate::support::{assert_refused, game, patched, place, public, to_value};

fn seed(text: &str) -> Result<u64, Error> {
    let setup = format!(r#"{{"mode": "speed", "players": 3, "seed": {text}}}"#);
    Setup::from_json(&setup).map(|setup| setup.seed)
}

fn setup_with(changes: Value) -> Result<Setup, Error> {
    let plain = json!({"mode": "speed", "players": 4, "seed": 7, "rules": {}});
    Setup::from_json(&patched(&plain, &changes).to_string())
}

/// The same JSON as Godot writes it.
fn with_floats(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(with_floats).collect(),
        Value::Object(fields) => fields.iter().map(|(k, v)| (k.clone(), with_floats(v))).collect(),
        other => other.clone(),
    }
}

type Reader = fn(&str) -> Result<String, Error>;

/// Each reader, writing back what it read, with a text that it accepts.
fn readers() -> [(Reader, String); 7] {
    let game = game("strategy", json!({}), &[place(0, 1, (-1, 0), "été")]);
    let (actor, refused) = place(1, 4, (-2, 3), "hiver");
    [
        (|text| Ok(Setup::from_json(text)?.to_json()), Setup::new(Mode::Speed, 3, 1).to_json()),
        (|text| Ok(Deck::from_json(text)?.to_json()), game.deck().to_json()),
        (|text| Ok(Command::from_json(text)?.to_json()), refused.to_json()),
        (|text| Ok(View::from_json(text)?.to_json()), game.view(Seat(1)).unwrap().to_json()),
        (
            |text| Ok(Event::from_json(text)?.to_json()),
            game.events(None, 5).unwrap().next().unwrap().to_json(),
        ),
        (
            |text| Ok(Error::from_json(text)?.to_json()),
            game.check(actor, &refused).unwrap_err().to_json(),
        ),
        (|text| Ok(Game::load(text)?.save()), game.save()),
    ]
}

#[test]
fn every_reader_takes_floats_a_bom_and_any_layout() {
    for (read, text) in readers() {
        let floats = with_floats(&serde_json::from_str(&text).unwrap());
        let resaved = format!("\u{feff}{floats:#}\n").replace('\n', "\r\n");
        assert_eq!(read(&resaved), Ok(text));
    }
}

#[test]
fn every_reader_refuses_what_is_not_one_object() {
    for (read, text) in readers() {
        let code = if text.contains(r#""format""#) { "invalid_save" } else { "invalid_input" };
        let fields: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
        let name = fields.keys().next().unwrap();
        let repeated = format!(r#"{{"{name}": null, {}"#, &text[1..]);
        assert_refused(read(&repeated), code, &format!("\"{name}\" is given twice"));
        assert_refused(read(&Value::from_iter(fields.into_values()).to_string()), code, "object");
        assert_refused(read("null"), code, "object");
        assert_refused(read(""), code, "Malformed");
        assert_refused(read(&text[..text.len() - 1]), code, "Malformed");
        assert_refused(read(&format!("{text} {{}}")), code, "Malformed");
        assert_refused(read(&"[".repeat(100_000)), code, "nested");
        assert_refused(read(&r#"{"a":"#.repeat(100_000)), code, "nested");
    }
}

#[test]
fn every_reader_stops_past_16_mib() {
    let padding = " ".repeat(16 << 20);
    for (read, text) in readers() {
        let too_long = [&text, &padding[text.len() - 1..]].concat();
        assert_refused(read(&too_long), "limit_exceeded", "16 MiB");
    }
    let longest = ["?", &padding[1..]].concat();
    assert_refused(Command::from_json(&longest), "invalid_input", "Malformed");
}

#[test]
fn nesting_counts_only_open_brackets_outside_strings() {
    let event = |extra: String| Event::from_json(&format!(r#"{{"seq":0,"type":"x","a":{extra}}}"#));
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(event(nested(63)).is_ok());
    assert_refused(event(nested(64)), "invalid_input", "64 levels");
    assert!(event(json!(vec![[0]; 100]).to_string()).is_ok());
    assert!(event(json!(format!("\"{}", "[".repeat(100))).to_string()).is_ok());
}

#[test]
fn a_number_is_read_exactly_or_refused() {
    let max = u64::MAX;
    for (text, value) in [
        ("3.0", 3),
        ("0.3e1", 3),
        ("3E+2", 300),
        ("300e-2", 3),
        ("-0.0", 0),
        ("0e999", 0),
        ("9007199254740992.0", 1 << 53),
        ("9007199254740993", (1 << 53) + 1),
        ("18446744073709551615", max),
        (r#""18446744073709551615""#, max),
    ] {
        assert_eq!(seed(text), Ok(value), "{text}");
    }
    for text in ["9007199254740993.0", "9007199254740994.0", "1e19", "1e999", "-1e99999999999"] {
        assert_refused(seed(text), "invalid_input", "2^53");
    }
    for text in ["3.5", "1e-1", "1.0000000000000000001", "true", "[3]", r#""""#, r#""0x10""#] {
        assert_refused(seed(text), "invalid_input", "seed: Expected a whole number");
    }
    for text in ["-1", r#""-1""#, "18446744073709551616", &"9".repeat(200)] {
        assert_refused(seed(text), "invalid_setup", "out of range");
    }
}

#[test]
fn a_setup_has_the_contracts_defaults_and_null_is_absent() {
    let setup = setup_with(json!({})).unwrap();
    assert_eq!(setup, Setup::new(Mode::Speed, 4, 7));
    assert_eq!((setup.first, setup.shuffle), (Seat(0), true));
    assert_eq!(setup.deck, Deck::builtin("fr").unwrap());
    let rules = json!({
        "hand_size": 4, "cards_per_player": 4, "referee_plays": false, "covered_cards_score": false,
        "majority": "opponents", "word_memory": "round", "family_scope": "linked",
        "check_words": true,
    });
    assert_eq!(to_value(&public(&Game::new(&setup).unwrap()))["rules"], rules);

    let nulls = json!({"/deck": null, "/first": null, "/shuffle": null, "/rules": null});
    assert_eq!(setup_with(nulls).as_ref(), Ok(&setup));
    for option in rules.as_object().unwrap().keys() {
        assert_eq!(setup_with(json!({"/rules": {option: null}})).as_ref(), Ok(&setup));
    }
    for field in ["mode", "players", "seed"] {
        let missing = setup_with(json!({format!("/{field}"): null}));
        assert_refused(missing, "invalid_input", &format!("\"{field}\" is missing"));
    }
}

#[test]
fn a_setup_crosses_json_and_serde_whole() {
    let mut setup = Setup::new(Mode::Strategy, 5, u64::MAX);
    (setup.first, setup.shuffle, setup.deck) = (Seat(3), false, Deck::builtin("en").unwrap());
    setup.rules = Rules::from_json(r#"{"hand_size": 2, "majority": "players"}"#).unwrap();
    assert_eq!((setup.rules.hand_size, setup.rules.majority), (2, Majority::Players));
    (setup.rules.word_memory, setup.rules.family_scope) = (WordMemory::Game, FamilyScope::Table);
    assert_eq!(Setup::from_json(&setup.to_json()).as_ref(), Ok(&setup));
    assert_eq!(serde_json::from_value::<Setup>(to_value(&setup)).unwrap(), setup);
    assert!(serde_json::from_value::<Rules>(json!({"jokers": 2})).is_err());
}

#[test]
fn a_faulty_setup_or_deck_names_its_field() {
    let input = "invalid_input";
    for (changes, code, cause) in [
        (json!({"/player": 3}), input, r#"Unknown field "player""#),
        (json!({"/rules/jokers": null}), input, r#"rules: Unknown field "jokers""#),
        (json!({"/rules": [4]}), input, "rules: Expected an object"),
        (json!({"/rules/majority": "all"}), input, r#"rules.majority: "all" is not one of"#),
        (json!({"/mode": "Speed"}), input, "speed, strategy"),
        (json!({"/players": "4"}), input, "players: Expected a whole number"),
        (json!({"/shuffle": 1}), input, "shuffle: Expected true or false"),
        (json!({"/deck": "de"}), input, r#"deck: "de" is not one of: fr, large-fr, en"#),
        (json!({"/deck": ["mer"]}), input, "deck: Expected an object"),
        (json!({"/deck": {"cards": ["mer"], "name": 1}}), input, r#"deck: Unknown field "name""#),
        (json!({"/deck": {"cards": "mer"}}), input, "deck.cards: Expected a list"),
        (json!({"/deck": {"cards": ["mer", 3]}}), input, "deck.cards[1]: Expected a text"),
        (json!({"/deck": {"cards": [{"text": "a", "id": 0}]}}), input, r#"Unknown field "id""#),
        (
            json!({"/deck": {"cards": [{"text": 1}]}}),
            input,
            "deck.cards[0].text: Expected a string",
        ),
        (json!({"/players": -3}), "invalid_setup", "players: -3"),
        (json!({"/first": 1_u64 << 32}), "invalid_setup", "first: 4294967296"),
        (json!({"/rules/hand_size": -1}), "invalid_setup", "rules.hand_size: -1"),
    ] {
        assert_refused(setup_with(changes), code, cause);
    }
}

#[test]
fn commands_have_the_contracts_form() {
    let (card, cell, three) = (CardId(12), Cell::new(1, 0), PlacementId(3));
    let place = json!({"type": "place_card", "card": 12, "x": 1, "y": 0, "word": "nez"});
    let guarded = Command::place_card_guarded(card, cell, "nez", [CardId(144)]);
    for (command, text) in [
        (guarded, patched(&place, &json!({"/linked": [144]}))),
        (Command::place_card(card, cell, "nez"), place.clone()),
        (Command::challenge(three), json!({"type": "challenge", "placement": 3})),
        (Command::vote(three, false), json!({"type": "vote", "placement": 3, "accept": false})),
        (Command::end_round(), json!({"type": "end_round"})),
        (Command::timeout(), json!({"type": "timeout"})),
        (Command::timeout_guarded(5), json!({"type": "timeout", "timer": 5})),
    ] {
        assert_eq!(to_value(&command), text);
        assert_eq!(Command::from_json(&text.to_string()), Ok(command));
        let with_actor = patched(&text, &json!({"/player": 0})).to_string();
        assert_refused(Command::from_json(&with_actor), "invalid_input", r#"field "player""#);
    }

    let read = |changes| Command::from_json(&patched(&place, &changes).to_string());
    assert_eq!(
        read(json!({"/word": null, "/linked": null})),
        Ok(Command::place_card(card, cell, ""))
    );
    let corner = Command::place_card(card, Cell::new(i32::MIN, i32::MAX), "nez");
    assert_eq!(read(json!({"/x": i32::MIN, "/y": i32::MAX})), Ok(corner));
    for (changes, cause) in [
        (json!({"/x": 1_u64 << 31}), "x: 2147483648 is out of range"),
        (json!({"/y": i64::MIN}), "y: -9223372036854775808 is out of range"),
        (json!({"/y": null}), r#""y" is missing"#),
        (json!({"/card": -1}), "card: -1"),
        (json!({"/linked": [1, "2"]}), "linked[1]"),
        (json!({"/type": "pass"}), r#"type: "pass" is not one of"#),
        (json!({"/type": "timeout"}), "Unknown field"),
    ] {
        assert_refused(read(changes), "invalid_input", cause);
    }
    let lone_surrogate = place.to_string().replace("nez", r"\ud800");
    assert_refused(Command::from_json(&lone_surrogate), "invalid_input", "word");
}

#[test]
fn views_events_and_errors_ignore_unknown_fields() {
    let later = json!({"/later": {"a": [1.5, null]}});
    for (read, text) in &readers()[3..6] {
        let whole = patched(&serde_json::from_str(text).unwrap(), &later);
        assert_eq!(read(&whole.to_string()).as_ref(), Ok(text));
    }
    let view = game("speed", json!({}), &[place(1, 4, (1, 0), "été")]).view(Seat(1)).unwrap();
    let inside = json!({
        "/rules/jokers": 2, "/theme/art": "", "/hand/0/packet": 1, "/board/0/at": 9,
        "/cells/0/hot": true,
    });
    assert_eq!(View::from_json(&patched(&to_value(&view), &inside).to_string()), Ok(view));
}

#[test]
fn an_unknown_event_is_passed_on_and_only_counted() {
    let view = public(&game("speed", json!({}), &[]));
    let text = r#"{"seq": 3, "type": "confetti", "player": "all"}"#;
    let event = Event::from_json(text).unwrap();
    assert!(matches!(event.kind(), EventKind::Unknown { .. }));
    assert_eq!((event.seq(), event.kind().name(), &*event.to_json()), (3, "confetti", text));
    assert_eq!(to_value(&event), serde_json::from_str::<Value>(text).unwrap());
    let counted = patched(&to_value(&view), &json!({"/next_seq": 4}));
    assert_eq!(to_value(&view.after(&event).unwrap()), counted);

    let timed = Event::from_json(r#"{"seq": 3, "type": "pause", "step": 2, "timer": 1}"#).unwrap();
    let view = view.after(&timed).unwrap();
    assert_eq!((view.step(), view.timer()), (2, 1));
}

#[test]
fn an_unknown_error_is_passed_on() {
    let text = r#"{"code": "too_rude", "message": "Be nice.", "message_fr": "Du calme.", "n": 1}"#;
    let error = Error::from_json(text).unwrap();
    assert_eq!(
        (error.code(), &*error.to_string(), &*error.to_json()),
        ("too_rude", "Be nice.", text)
    );
    assert_eq!(error.message(&Language::FRENCH), "Du calme.");
    assert_eq!(to_value(&error)["n"], 1);

    let new_reason = Error::from_json(r#"{"code": "not_allowed", "reason": "muted"}"#).unwrap();
    assert_eq!(
        (new_reason.code(), &to_value(&new_reason)["reason"]),
        ("not_allowed", &json!("muted"))
    );
    assert_refused(Error::from_json(r#"{"message": "?"}"#), "invalid_input", "code");
}
