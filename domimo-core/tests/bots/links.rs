use domimo_core::Strength::{Loose, Strong};
use domimo_core::Verdict::{Accept, Reject, Unknown};
use domimo_core::{
    CardId, Cell, Command, Deck, Game, Language, Links, Mode, Seat, Setup, same_family,
};

use crate::{staged, unheard_of_deck};

const NO_CARDS: [&str; 0] = [];

fn french() -> Links {
    Links::builtin("fr").unwrap()
}

#[test]
fn the_rulebooks_examples_come_first_in_both_languages() {
    assert_eq!(french().suggest(&["parfum", "corps humain"])[0], "nez");
    assert_eq!(french().suggest(&["brosse", "parfum", "plastique"])[0], "dentifrice");
    let english = Links::builtin("en").unwrap();
    assert_eq!(english.suggest(&["perfume", "human body"])[0], "nose");
    assert_eq!(english.suggest(&["brush", "perfume", "plastic"])[0], "toothpaste");
}

#[test]
fn nearly_every_pair_and_a_quarter_of_triples_have_a_link() {
    for name in ["fr", "en"] {
        let (deck, links) = (Deck::builtin(name).unwrap(), Links::builtin(name).unwrap());
        assert_eq!(links.missing(&deck), []);
        let cards: Vec<_> = deck.cards().iter().chain(deck.themes()).collect();
        let (mut pairs, mut linked_pairs, mut linked_triples) = (0, 0, 0);
        for (index, &first) in cards.iter().enumerate() {
            for &second in &cards[..index] {
                let others = cards.iter().filter(|&&card| card != first && card != second);
                let third = *others.cycle().nth(pairs * 37 % 166).unwrap();
                pairs += 1;
                linked_pairs += usize::from(!links.suggest(&[first, second]).is_empty());
                linked_triples += usize::from(!links.suggest(&[first, second, third]).is_empty());
            }
        }
        assert!(linked_pairs * 100 >= pairs * 95, "{name}: {linked_pairs} of {pairs} pairs");
        assert!(linked_triples * 100 >= pairs * 25, "{name}: {linked_triples} of {pairs} triples");
    }
}

#[test]
fn a_word_of_the_family_is_a_link_but_never_a_suggestion() {
    let links = french();
    assert_eq!(links.judge("dentiste", &["dent"]), Ok(Accept));
    let words = links.suggest(&["dent"]);
    assert!(words.contains(&"sourire"));
    assert!(!words.iter().any(|word| same_family("dent", word, &Language::FRENCH)));
}

#[test]
fn judging_forgives_case_accents_articles_and_plurals() {
    let links = french();
    assert_eq!(links.judge(" Les TROMPES ", &["Elephants"]), Ok(Accept));
    assert_eq!(links.judge("nez", &["PARFUMS", "Corps-humain"]), Ok(Accept));
    assert_eq!(links.suggest(&["GATEAUX"]), links.suggest(&["gâteau"]));
}

#[test]
fn unknown_is_only_for_what_the_table_never_heard_of() {
    let links = french();
    assert_eq!(links.judge("dentifrice", &["brosse", "volcan"]), Ok(Reject));
    assert_eq!(links.judge("zork", &["parfum"]), Ok(Unknown));
    assert_eq!(links.judge("", &["parfum"]), Ok(Unknown));
    assert_eq!(links.judge("dentifrice", &["volcan", "zork"]), Ok(Unknown));
    assert_eq!(links.judge("nez", &NO_CARDS).unwrap_err().code(), "invalid_input");
    assert!(links.suggest(&NO_CARDS).is_empty());
    assert!(links.suggest(&["parfum", "zork"]).is_empty());
    assert_eq!(Links::builtin("de").unwrap_err().code(), "invalid_input");
}

#[test]
fn suggestions_rank_by_strength_and_then_by_narrowness() {
    let rows = [
        ("loose", "Hund", Loose),
        ("loose", "Katze", Loose),
        ("half", "Hund", Strong),
        ("half", "Katze", Loose),
        ("broad", "Hund", Strong),
        ("broad", "Katze", Strong),
        ("broad", "Maus", Strong),
        ("narrow", "Hund", Strong),
        ("narrow", "Katze", Loose),
        ("NARROW", "katze", Strong),
    ];
    let links = Links::empty(Language::new("de")).with_rows(rows).unwrap();
    assert_eq!(links.suggest(&["Hund", "Katze"]), ["narrow", "broad", "half", "loose"]);
}

#[test]
fn a_games_own_rows_join_the_table_and_leave_the_original_alone() {
    let deck = Deck::new(Language::FRENCH, ["Zapins", "parfum", "zithare"], ["forêt"]).unwrap();
    let missing =
        |links: &Links| Vec::from_iter(links.missing(&deck).iter().map(|card| card.id().0));
    let links = french().with_rows([("nez", "zapin", Loose), ("zork", "parfum", Strong)]).unwrap();
    assert_eq!((missing(&french()), missing(&links)), (vec![0, 2], vec![2]));
    assert_eq!(links.suggest(&["zapin", "parfum"]), ["nez"]);
    assert_eq!(links.judge("zork", &["parfum"]), Ok(Accept));
    assert_eq!(french().judge("zork", &["parfum"]), Ok(Unknown));
    assert_eq!(links.suggest(&["mer", "soleil"]), french().suggest(&["mer", "soleil"]));
    assert_eq!(missing(&Links::builtin("en").unwrap()), [0, 1, 2, 3]);
}

#[test]
fn a_bad_row_is_refused_by_its_number() {
    let error = french().with_rows([("nez", "sapin", Loose), ("?", "sapin", Loose)]).unwrap_err();
    assert_eq!(error.code(), "invalid_input");
    assert_eq!(error.to_string(), "rows[1]: The text \"?\" has no letter or digit.");
}

#[test]
fn a_table_too_large_to_index_is_refused() {
    let rows = (0..24_000).map(|number| (format!("w{number}"), format!("c{number}"), Loose));
    let error = Links::empty(Language::new("de")).with_rows(rows).unwrap_err();
    assert_eq!(error.code(), "limit_exceeded");
}

#[test]
fn hints_are_legal_accepted_and_only_for_who_may_place() {
    let links = french();
    for mode in [Mode::Speed, Mode::Strategy] {
        let mut setup = Setup::new(mode, 3, 5);
        setup.first = Seat(if mode == Mode::Speed { 0 } else { 1 });
        let game = Game::new(&setup).unwrap();
        let view = game.view(Seat(1)).unwrap();
        let hints = links.hints(&view);
        assert!(hints.len() > 4);
        for hint in hints {
            assert_eq!(game.check(Seat(1), &hint.command()), Ok(()));
            assert_eq!(links.judge(hint.word(), &[hint.card(), view.theme()]), Ok(Accept));
        }
        assert_eq!(links.hints(&game.view(Seat(0)).unwrap()), []);
        assert_eq!(links.hints(&game.view(None).unwrap()), []);
    }
}

#[test]
fn the_best_hint_scores_most_and_skips_used_words() {
    let mut game = staged(Mode::Strategy, 2, &["parfum", "clown"]);
    let first = french().hints(&game.view(Seat(0)).unwrap()).remove(0);
    assert_eq!((first.card().text(), first.word(), first.strength()), ("parfum", "nez", Strong));
    game.apply(Seat(0), &Command::place_card(CardId(0), Cell::new(1, 0), "nez")).unwrap();

    let links = french().with_rows(["parfum", "clown", "corps humain"].map(|c| ("zork", c, Loose)));
    let hints = links.unwrap().hints(&game.view(Seat(1)).unwrap());
    assert_eq!(hints[0].cell(), Cell::new(2, 0));
    assert!(hints.iter().all(|hint| hint.word() != "nez"));
}

#[test]
fn best_word_links_or_else_bluffs() {
    let (links, cell) = (french(), Cell::new(0, 1));
    let view = staged(Mode::Strategy, 2, &["parfum", "clown"]).view(Seat(0)).unwrap();
    assert_eq!(links.best_word(&view, CardId(0), cell).unwrap(), "nez");
    assert_eq!(links.best_word(&view, CardId(1), cell).unwrap_err().code(), "card_not_in_hand");
    assert_eq!(links.best_word(&view, CardId(0), Cell::new(1, 1)).unwrap_err().code(), "off_axis");

    let rows = [("odeur", "parfum", Loose), ("os", "corps humain", Strong)];
    let sparse = Links::empty(Language::FRENCH).with_rows(rows).unwrap();
    assert_eq!(sparse.best_word(&view, CardId(0), cell).unwrap(), "odeur");

    let mut setup = Setup::new(Mode::Strategy, 2, 0);
    setup.deck = unheard_of_deck("de");
    let view = Game::new(&setup).unwrap().view(Seat(0)).unwrap();
    assert_eq!(links.best_word(&view, view.hand()[0].id(), cell).unwrap(), "1");
}
