//! Decks, and the deals that every release must repeat.

use std::collections::{BTreeMap, BTreeSet};

use domimo_core::{Card, CardId, Deck, Error, Game, Language, Mode, Seat, Setup, View};
use serde_json::{Value, json};

use crate::model::sorted;
use crate::support::{assert_refused, patched, public, setup, start, to_value};

fn deck(json: Value) -> Result<Deck, Error> {
    Deck::from_json(&json.to_string())
}

/// Packets of 5, 5 and 4 cards, mixed.
fn coloured_deck() -> Value {
    let card =
        |id: usize| json!({"text": id.to_string(), "packet": (["doré", "bleu", "vert"][id % 3])});
    json!({"cards": Vec::from_iter((0..14).map(card)), "themes": ["mer", "ciel", "été", "nuit"]})
}

/// FNV-1a, which unlike the standard hasher never changes.
fn digest(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// A failure here is never mended by updating the test: a revised deck gets a new name.
#[test]
fn the_builtin_decks_never_change() {
    let digests = ["fr", "en"].map(|name| digest(&Deck::builtin(name).unwrap().to_json()));
    assert_eq!(digests, [0xfd0c_5254_7ace_e539, 0xdfd0_b300_0f36_6274], "{digests:x?}");
    let large =
        ["large-fr", "large-en"].map(|name| digest(&Deck::builtin(name).unwrap().to_json()));
    assert_eq!(large, [0xa775_4371_c748_3dbe, 0x1a0f_7c7a_93cd_1446], "{large:x?}");
}

/// Nor here: a seed's deal is a promise.
#[test]
fn the_deal_of_a_seed_never_changes() {
    let mut deals = String::new();
    for (seed, players, deck) in [
        (0, 3, json!("fr")),
        (7, 4, json!("fr")),
        (1 << 32, 5, json!("en")),
        (u64::MAX, 8, json!("fr")),
        (7, 2, coloured_deck()),
    ] {
        let setup = json!({"mode": "strategy", "players": players, "seed": seed, "deck": deck});
        let save = to_value(&start(&setup).unwrap());
        deals += &format!("seed {seed}, {players} players\n  themes {}\n", save["themes"]);
        for packet in save["packets"].as_array().unwrap() {
            deals += &format!("  packet {packet}\n");
        }
    }
    assert_eq!(deals, include_str!("expected/deals.txt"));
}

/// The shuffle draws a number again where it would be biased, which is rare: seed 22 does so on this
/// deck, and seed 103 nearly does. The hands come from a separate implementation of ChaCha8.
#[test]
fn a_biased_draw_is_made_again() {
    let deck = Deck::new(Language::new("de"), vec!["x"; 10_000], ["y"]).unwrap();
    for (seed, hand) in [(22, [7565, 1481, 7393, 4909]), (103, [8757, 6245, 6609, 9759])] {
        let mut setup = Setup::new(Mode::Strategy, 2, seed);
        setup.deck = deck.clone();
        let view = Game::new(&setup).unwrap().view(Seat(0)).unwrap();
        assert_eq!(Vec::from_iter(view.hand().iter().map(|card| card.id().0)), hand);
    }
}

#[test]
fn a_deal_depends_on_neither_mode_language_nor_first_seat() {
    let order = |setup| {
        let save = to_value(&Game::new(&setup).unwrap());
        [save["packets"].clone(), save["themes"].clone()]
    };
    let mut other = Setup::new(Mode::Strategy, 5, 7);
    (other.deck, other.first, other.rules.hand_size) = (Deck::builtin("en").unwrap(), Seat(3), 2);
    assert_eq!(order(other), order(Setup::new(Mode::Speed, 5, 7)));
}

#[test]
fn a_shuffle_gives_every_order_about_as_often() {
    let mut setup = Setup::new(Mode::Strategy, 3, 0);
    setup.deck = Deck::new(Language::FRENCH, ["1", "2", "3"], ["4"]).unwrap();
    setup.rules.hand_size = 1;
    let mut counts = BTreeMap::new();
    for seed in 0..1200 {
        setup.seed = seed;
        let game = Game::new(&setup).unwrap();
        let order = [0, 1].map(|seat| game.view(Seat(seat)).unwrap().hand()[0].id());
        *counts.entry(order).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn the_builtin_decks_share_their_ids_and_hold_the_rulebooks_cards() {
    let [french, english] = ["fr", "en"].map(|name| Deck::builtin(name).unwrap());
    for deck in [&french, &english] {
        let all = || deck.cards().iter().chain(deck.themes());
        assert_eq!((deck.cards().len(), deck.themes().len()), (144, 24));
        assert!(all().map(Card::id).eq((0..168).map(CardId)));
        assert_eq!(BTreeSet::from_iter(all().map(Card::text)).len(), 168);
        assert_eq!(Deck::from_json(&deck.to_json()).as_ref(), Ok(deck));
    }
    for (text, translation) in [
        ("brosse", "brush"),
        ("parfum", "perfume"),
        ("plastique", "plastic"),
        ("corps humain", "human body"),
    ] {
        let mut all = french.cards().iter().chain(french.themes());
        let id = all.find(|card| card.text() == text).unwrap().id();
        assert_eq!(english.card(id).unwrap().text(), translation);
    }
    assert_eq!(french.card(CardId(168)), None);
}

#[test]
fn a_deck_without_themes_takes_its_languages() {
    for (language, builtin) in [(json!(null), "fr"), (json!("en"), "en"), (json!("fr-CA"), "fr")] {
        let deck = deck(json!({"language": language, "cards": ["a", "b"], "themes": []})).unwrap();
        let builtin = Deck::builtin(builtin).unwrap();
        assert!(deck.themes().iter().map(Card::text).eq(builtin.themes().iter().map(Card::text)));
        assert_eq!(deck.themes()[0].id(), CardId(2));
    }
    assert_refused(deck(json!({"language": "de", "cards": ["a"]})), "invalid_deck", "theme");
}

#[test]
fn a_card_keeps_its_family_and_key_and_is_trimmed() {
    let sea = json!({"text": " mer ", "family": [" marin"], "key": " sea.png"});
    let changes = json!({"/deck/cards/0": sea, "/deck/themes/0": {"text": "été", "key": "sun"}});
    let game = start(&patched(&setup("strategy", 3, json!({})), &changes)).unwrap();
    let view = to_value(&game.view(Seat(0)).unwrap());
    assert_eq!(
        view["hand"][0],
        json!({"id": 0, "text": "mer", "family": ["marin"], "key": " sea.png"})
    );
    assert_eq!(view["hand"][1], json!({"id": 1, "text": "tigre"}));
    assert_eq!(view["theme"], json!({"id": 12, "text": "été", "key": "sun"}));
    assert_eq!(Deck::from_json(&game.deck().to_json()).as_ref(), Ok(game.deck()));
}

#[test]
fn a_faulty_deck_says_where() {
    let red = json!({"text": "a", "packet": "rouge"});
    for (faulty, cause) in [
        (json!({"cards": []}), "no cards"),
        (json!({"cards": ["a", " "]}), "cards[1]"),
        (json!({"cards": ["a"], "themes": ["b\tc"]}), "themes[0]"),
        (json!({"cards": [{"text": "a", "family": ["b", ""]}]}), "cards[0].family[1]"),
        (json!({"cards": [red, "b"]}), "cards[1]: Either every card"),
        (json!({"cards": ["b", red]}), "cards[1]: Either every card"),
        (json!({"cards": [red], "themes": [red]}), "themes[0]"),
        (json!({"language": "", "cards": ["a"], "themes": ["b"]}), "language"),
    ] {
        assert_refused(deck(faulty), "invalid_deck", cause);
    }
}

#[test]
fn named_packets_are_shuffled_each_on_its_own() {
    let setup = json!({"mode": "strategy", "players": 2, "seed": 1, "deck": coloured_deck()});
    let game = start(&setup).unwrap();
    assert_eq!(public(&game).packet_names(), ["doré", "bleu", "vert"]);
    let packets: Vec<Vec<u32>> = serde_json::from_value(to_value(&game)["packets"].take()).unwrap();
    assert!(packets.iter().all(|packet| !packet.is_sorted()));
    let cards: Vec<_> = packets.into_iter().map(sorted).collect();
    assert_eq!(cards, [[0, 3, 6, 9, 12], [1, 4, 7, 10, 13]]);

    let with = |changes| start(&patched(&setup, &changes));
    assert!(with(json!({"/rules": {"hand_size": 5}})).is_ok());
    assert_refused(with(json!({"/players": 4})), "invalid_setup", "needs 4 packets");
    let short = with(json!({"/players": 3, "/rules": {"cards_per_player": 5}}));
    assert_refused(short, "invalid_setup", r#"needs 5 cards in each packet, and "vert" has 4"#);
}

#[test]
fn too_few_cards_says_how_many_are_needed() {
    assert_refused(start(&setup("speed", 4, json!({}))), "invalid_setup", "needs 16 cards");
    let long = setup("strategy", 2, json!({"cards_per_player": 7}));
    assert_refused(start(&long), "invalid_setup", "needs 14 cards");
}

#[test]
fn a_first_theme_changes_nothing_else_in_the_deal() {
    let setup = json!({"mode": "speed", "players": 3, "seed": 1, "deck": coloured_deck()});
    let mut dealt = to_value(&start(&setup).unwrap());
    let chosen = to_value(&start(&patched(&setup, &json!({"/first_theme": "été"}))).unwrap());
    dealt["themes"].as_array_mut().unwrap().sort_by_key(|theme| theme != 16);
    assert_eq!(chosen, patched(&dealt, &json!({"/format": 2, "/first_theme": "été"})));
}

#[test]
fn a_choice_that_the_deck_does_not_offer_is_named() {
    let setup = json!({"mode": "strategy", "players": 2, "seed": 1, "deck": coloured_deck()});
    for (changes, cause) in [
        (json!({"/first_theme": "3"}), r#"first_theme: "3" is not one of: mer, ciel, été, nuit."#),
        (
            json!({"/first_packets": ["vert", "or"]}),
            r#"[1]: "or" is not one of: doré, bleu, vert."#,
        ),
        (json!({"/first_packets": ["vert", "vert"]}), "first_packets[1]: Two seats"),
        (json!({"/first_packets": ["vert"]}), "each of the 2 seats, not 1"),
        (json!({"/first_packets": ["vert", "bleu"], "/deck": "fr"}), "no printed colours"),
    ] {
        assert_refused(start(&patched(&setup, &changes)), "invalid_setup", cause);
    }
}

#[test]
fn saves_and_views_hold_the_chosen_colours_and_no_others() {
    let setup = json!({"mode": "strategy", "players": 2, "seed": 1, "deck": coloured_deck()});
    let with = |colours| start(&patched(&setup, &json!({"/first_packets": colours}))).unwrap();
    assert_eq!(with(["doré", "bleu"]).save(), start(&setup).unwrap().save());
    let game = with(["vert", "doré"]);
    let save = to_value(&game);
    assert_eq!(save["format"], 2);
    let load = |changes| Game::load(&patched(&save, &changes).to_string());
    assert_refused(load(json!({"/first_packets": ["doré", "vert"]})), "invalid_save", "packets");
    assert_refused(
        load(json!({"/first_packets": ["or", "vert"]})),
        "invalid_save",
        "first_packets",
    );
    let second_theme = game.deck().card(CardId(save["themes"][1].as_u64().unwrap() as u32));
    assert_refused(
        load(json!({"/first_theme": second_theme.unwrap().text()})),
        "invalid_save",
        "themes",
    );
    assert_refused(load(json!({"/format": 3})), "unsupported_version", "format 3");
    for packets in [json!([2, 2]), json!([3, 0]), json!([2])] {
        let view = patched(&to_value(&public(&game)), &json!({"/packets": packets}));
        assert_refused(View::from_json(&view.to_string()), "invalid_input", "packets");
    }
}
