use domimo_core::Strength::{Loose, Strong};
use domimo_core::Verdict::{Accept, Reject, Unknown};
use domimo_core::{
    Bot, CardId, Cell, Command, Deck, Game, Language, Level, Links, Mode, Seat, Setup, Verdict,
};

fn judge(language: &str, word: &str, cards: &[&str]) -> Verdict {
    Links::builtin(language).unwrap().judge(word, cards).unwrap()
}

/// Seat 0 has just laid `card` by `theme`, with `word`.
fn after_announcing(word: &str, card: &str, theme: &str) -> Game {
    let others = Deck::builtin("fr").unwrap();
    let others = others.cards().iter().map(|other| other.text()).filter(|&other| other != card);
    let mut setup = Setup::new(Mode::Strategy, 2, 0);
    setup.deck = Deck::new(Language::FRENCH, [card].into_iter().chain(others), [theme]).unwrap();
    setup.shuffle = false;
    let mut game = Game::new(&setup).unwrap();
    game.apply(Seat(0), &Command::place_card(CardId(0), Cell::new(1, 0), word)).unwrap();
    game
}

fn objects(bot: &Bot, game: &Game) -> bool {
    bot.decide(&game.view(Seat(1)).unwrap()).unwrap().name() == "challenge"
}

#[test]
fn honest_announcements_hold_on_any_everyday_cards() {
    assert_eq!(judge("fr", "sirop", &["verre", "sucre"]), Accept);
    assert_eq!(judge("fr", "clavier", &["plastique", "ordinateur"]), Accept);
    assert_eq!(judge("fr", "Petit Prince", &["héros", "rose"]), Accept);
    assert_eq!(judge("en", "baker", &["hat", "bread"]), Accept);
    assert_eq!(judge("en", "sponge", &["fish", "cake"]), Accept);
    assert_eq!(judge("en", "magic", &["wizard", "rabbit"]), Accept);
}

#[test]
fn an_opinion_is_graded_and_names_the_weakest_card() {
    let links = Links::builtin("fr").unwrap();
    let weigh = |cards: &[&str]| links.weigh("sirop", cards).unwrap();
    let (good, half, bad) =
        (weigh(&["verre", "sucre"]), weigh(&["Volcan", "sucre"]), weigh(&["volcan", "marteau"]));
    assert_eq!((half.verdict, half.weakest.as_deref()), (Reject, Some("Volcan")));
    assert!(1.0 >= good.score && good.score >= 0.5 && 0.5 > half.score);
    assert!(half.score > bad.score && bad.score >= 0.0);

    let gibberish = links.weigh("zqxurk", &["sucre"]).unwrap();
    assert_eq!((gibberish.verdict, gibberish.score, gibberish.weakest), (Unknown, 0.0, None));
    assert_eq!(weigh(&["sucre", "zqxurk"]).weakest.as_deref(), Some("zqxurk"));
}

#[test]
fn shared_associates_make_up_for_a_missing_link() {
    let rows = ["lave", "cratère", "éruption", "magma", "Etna"].map(|word| (word, "zork", Strong));
    let links = Links::builtin("fr").unwrap().with_rows(rows).unwrap();
    assert!(!links.suggest(&["volcan"]).contains(&"zork"));
    assert_eq!(links.judge("zork", &["volcan"]), Ok(Accept));
    assert_eq!(links.judge("zork", &["fromage"]), Ok(Reject));
}

#[test]
fn forms_relatives_phrases_and_typos_are_understood() {
    for word in [
        "nageaient",
        "nageuse",
        "piscinne",
        "pisicne",
        "la picine",
        "picine",
        "piscine olympique bleue",
    ] {
        assert_eq!(judge("fr", word, &["eau", "sport"]), Accept, "{word}");
    }
    for word in ["swam", "swimmers", "swimmable", "swimning", "my swimming lesson"] {
        assert_eq!(judge("en", word, &["water", "sport"]), Accept, "{word}");
    }
    assert_eq!(judge("fr", "nageaient", &["marteau", "fromage"]), Reject);
    assert_eq!(judge("fr", "eau", &["nageaient"]), Accept);
}

#[test]
fn a_phrase_cannot_serve_each_card_with_another_word() {
    assert_eq!(judge("fr", "lave dentifrice", &["volcan", "brosse à dents"]), Reject);
    assert_eq!(judge("en", "lava cheddar", &["volcano", "cheese"]), Reject);
}

/// Of many pairs of unrelated cards, the percentage for which `announce` finds an accepted text.
fn percent_accepted(language: &str, announce: impl Fn(&Links, [&str; 2]) -> String) -> usize {
    let links = Links::builtin(language).unwrap();
    let deck = Deck::builtin(&format!("large-{language}")).unwrap();
    let cards = Vec::from_iter(deck.cards().iter().map(|card| card.text()));
    let pairs = (0..200).map(|number| [cards[number], cards[200 + number * 77 % 200]]);
    pairs.filter(|&pair| links.judge(&announce(&links, pair), &pair) == Ok(Accept)).count() / 2
}

#[test]
fn several_guesses_in_one_announcement_do_little_better_than_one() {
    for language in ["fr", "en"] {
        let guessing = |for_first, for_second| {
            percent_accepted(language, |links, [first, second]| {
                let words = |card| links.suggest(&[card]).into_iter();
                let words = |card| words(card).filter(|word| word.chars().all(char::is_alphabetic));
                let guesses = words(first).take(for_first).chain(words(second).take(for_second));
                Vec::from_iter(guesses).join(" ")
            })
        };
        let (one, two, four) = (guessing(1, 0), guessing(1, 1), guessing(2, 2));
        assert!(two.max(four) <= one + 5, "{language}: {one} {two} {four}");
    }
    for (language, text) in [
        ("fr", "blanc jouet jardin rouge"),
        ("en", "toy white ring red"),
        ("en", "cale"),
        ("fr", "bame"),
    ] {
        let percent = percent_accepted(language, |_, _| text.into());
        assert!(percent <= 20, "{text}: {percent}");
    }
}

#[test]
fn a_bot_objects_to_a_word_that_it_cannot_connect_unless_it_is_lenient() {
    let (bot, lenient) = (Bot::new(Level::Easy, 0), Bot::new(Level::Easy, 0).with_leniency(true));
    let gibberish = after_announcing("zqxurk", "parfum", "cuisine");
    assert!(objects(&bot, &gibberish) && !objects(&lenient, &gibberish));
    let rare = after_announcing("ornithorynque", "parfum", "cuisine");
    assert!(objects(&bot, &rare) && objects(&lenient, &rare));

    let half_right = after_announcing("lave", "volcan", "musique").view(Seat(1)).unwrap();
    assert_eq!(bot.opinion(&half_right).unwrap().weakest.as_deref(), Some("musique"));
}

#[test]
fn an_unknown_card_gets_the_doubt_but_does_not_excuse_the_others() {
    let (bot, strict) = (Bot::new(Level::Easy, 0), Bot::new(Level::Easy, 0).with_strictness(true));
    let fits_the_rest = after_announcing("casserole", "zork", "cuisine");
    assert!(!objects(&bot, &fits_the_rest) && objects(&strict, &fits_the_rest));
    assert!(objects(&bot, &after_announcing("astronaute", "zork", "cuisine")));
    assert!(objects(&bot, &after_announcing("zqxurk", "zork", "cuisine")));
}

#[test]
fn an_added_card_gets_the_doubt_until_it_has_twenty_words() {
    let with_words = |count| {
        let rows = (0..count).map(|number| (format!("w{number}"), "zork", Loose));
        Links::builtin("fr").unwrap().with_rows(rows).unwrap()
    };
    let game = after_announcing("casserole", "zork", "cuisine");
    let bot = |count| Bot::new(Level::Easy, 0).with_links(with_words(count));
    assert_eq!(with_words(19).judge("casserole", &["zork"]), Ok(Unknown));
    assert_eq!(with_words(20).judge("casserole", &["zork"]), Ok(Reject));
    assert!(!objects(&bot(19), &game) && objects(&bot(20), &game));
    assert_eq!(
        (with_words(19).thin(game.deck()).len(), with_words(20).thin(game.deck()).len()),
        (1, 0)
    );
}
