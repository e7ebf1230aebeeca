//! Sentences with names, catalogues of a game's own, and how languages are told apart.

use domimo_core::{
    Cell, Command, Deck, Error, Game, Language, Messages, Mode, PlacementId, Seat, Setup,
};

fn challenged_game() -> Game {
    let mut setup = Setup::new(Mode::Strategy, 2, 0);
    setup.deck = Deck::new(Language::FRENCH, ["parfum", "brosse"], ["corps humain"]).unwrap();
    (setup.shuffle, setup.rules.hand_size) = (false, 1);
    let mut game = Game::new(&setup).unwrap();
    let card = game.deck().cards()[0].id();
    game.apply(Seat(0), &Command::place_card(card, Cell::new(1, 0), "nez")).unwrap();
    game.apply(Seat(1), &Command::challenge(PlacementId(0))).unwrap();
    game
}

#[test]
fn every_event_has_a_sentence_that_keeps_hands_secret() {
    let messages = Messages::new(&Language::new("fr_FR")).with_names(["Ana", " "]);
    let game = challenged_game();
    let told = Vec::from_iter(game.events(Seat(1), 0).unwrap().map(|event| messages.event(&event)));
    let expected = [
        "Le thème est corps humain.",
        "Ana pioche 1 carte.",
        "Joueur 2 pioche 1 carte.",
        "Ana doit jouer.",
        "Ana pose parfum près de corps humain : « nez »",
        "Joueur 2 doit jouer.",
        "Joueur 2 conteste le lien.",
        "Refusé : parfum devient le thème.",
    ];
    assert_eq!(told, expected);
}

#[test]
fn names_and_sentences_stay_text() {
    let messages = Messages::new(&Language::ENGLISH).with_names(["<b>\u{1b}[2J{player}"]);
    let messages = messages.with_catalogue("strategy_mode = </title><script>").unwrap();
    assert_eq!(messages.player(Seat(0)), "<b>\\u{1b}[2J{player}");
    let view = challenged_game().view(None).unwrap();
    assert!(!messages.to_text(&view).contains('\u{1b}'));
    let svg = messages.to_svg(&view);
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert!(picture.descendants().all(|node| !["b", "script"].contains(&node.tag_name().name())));
}

#[test]
fn a_translation_reaches_errors_that_came_as_json() {
    let error =
        Setup::from_json(r#"{"mode": "speed", "players": 3, "seed": 1, "rules": {"x": 1}}"#);
    let error = Error::from_json(&error.unwrap_err().to_json()).unwrap();
    let own = "unknown_field_among = Feld {name} unbekannt.\nat_field = In {field}: {cause}";
    let german = Messages::new(&Language::new("de")).with_catalogue(own).unwrap();
    assert_eq!(german.error(&error), "In rules: Feld x unbekannt.");
}

/// Matching the English sentence must find the very entry that gave it.
#[test]
fn each_english_cause_translates_as_itself() {
    let english = Messages::new(&Language::ENGLISH).catalogue();
    let entries = english.lines().filter_map(|line| line.split_once(" = "));
    let causes =
        entries.skip_while(|entry| entry.0 != "game_over").filter(|entry| entry.1.ends_with('.'));
    for (key, sentence) in causes {
        let sentence = sentence.replace(['{', '}'], "");
        let error = Error::InvalidInput(domimo_core::Detail::new(sentence, ""));
        let own = Messages::new(&Language::ENGLISH).with_catalogue(&format!("{key} = found"));
        assert_eq!(own.unwrap().error(&error), "found", "{key}");
    }
}

#[test]
fn a_catalogue_reads_back_and_a_bad_line_is_named() {
    let french = Messages::new(&Language::FRENCH).catalogue();
    let copy = Messages::new(&Language::ENGLISH).with_catalogue(&french).unwrap();
    for ending in ["\r\n", "\r"] {
        let saved = format!("\u{feff}# mine\n{french}").replace('\n', ending);
        assert_eq!(Messages::new(&Language::ENGLISH).with_catalogue(&saved).as_ref(), Ok(&copy));
    }
    assert_eq!((copy.catalogue(), copy.untranslated()), (french, vec![]));

    let fault = |text| copy.clone().with_catalogue(text).unwrap_err().to_string();
    assert_eq!(fault("# mine\nyou"), "Line 2: Expected a key, an equals sign and a sentence.");
    assert_eq!(
        fault("challenged = {card}!"),
        "Line 1: This sentence cannot use \"card\". It may use: player."
    );
    assert_eq!(copy.clone().with_catalogue("from_a_later_release = {x}"), Ok(copy));
}

#[test]
fn built_in_decks_take_any_tag_of_their_language() {
    for tag in ["fr-CA", "FR", "fr_FR"] {
        assert_eq!(Deck::builtin(tag), Deck::builtin("fr"));
    }
    assert_eq!(Deck::builtin("de").unwrap_err().code(), "invalid_input");
}
