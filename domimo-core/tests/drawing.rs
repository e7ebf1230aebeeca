//! A view as text and as SVG.

use domimo_core::{Actor, Cell, Command, Deck, Game, Language, Mode, Seat, Setup, View};
use unicode_width::UnicodeWidthStr;

fn game(mode: Mode, players: u32, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = Setup::new(mode, players, 0);
    setup.shuffle = false;
    setup.rules.check_words = false;
    change(&mut setup);
    Game::new(&setup).unwrap()
}

fn place(game: &mut Game, seat: u32, (x, y): (i32, i32), word: &str) {
    let card = game.view(Seat(seat)).unwrap().hand()[0].id();
    game.apply(Seat(seat), &Command::place_card(card, Cell::new(x, y), word)).unwrap();
}

fn send(game: &mut Game, actor: impl Into<Actor>, json: &str) {
    game.apply(actor, &Command::from_json(json).unwrap()).unwrap();
}

fn challenge(game: &mut Game, seat: u32, placement: i32) {
    send(game, Seat(seat), &format!(r#"{{"type": "challenge", "placement": {placement}}}"#));
}

fn assert_fits(view: &View) {
    for language in [Language::ENGLISH, Language::FRENCH] {
        let text = view.to_text(&language);
        assert!(text.lines().all(|line| line.width() <= 100), "{text}");
    }
}

#[test]
fn a_speed_board_shows_cards_open_cells_and_the_hand() {
    let mut game = game(Mode::Speed, 3, |_| {});
    place(&mut game, 1, (1, 0), "été");
    place(&mut game, 2, (1, 1), "東京");
    let expected = "\
Speed · round 1/3 · playing

y\\x  -1     0         1      2
 -1         +         +
        ╔ theme ═╗╭ P2 #0 ─╮
  0  +  ║ maison ║│ citron │ +
        ║        ║│ “été”  │
        ╚════════╝╰────────╯
                  ╭ P3 #1 ─╮
  1         +     │ cadeau │ +
                  │ “東京” │
                  ╰────────╯
  2                   +

P1    0 pts · 0 cards · referee
P2    0 pts · 3 cards · you
P3    0 pts · 3 cards
Hand  [49] fraise  [50] carotte  [51] tomate";
    assert_eq!(game.view(Seat(1)).unwrap().to_string(), expected);
}

#[test]
fn a_strategy_board_shows_piles_and_the_ballot_in_french() {
    let mut game = game(Mode::Strategy, 4, |_| {});
    place(&mut game, 0, (-1, 0), "caché");
    place(&mut game, 1, (-1, 0), "");
    challenge(&mut game, 3, 1);
    let expected = "\
Stratégie · vote en cours

y\\x    -1        0
    ┏ J2 #1 ┓╔ thème ═╗
  0 ┃ herbe ┃║ maison ║
    ┗━ ×2 ━━┛╚════════╝

J1     0 pt · 3 cartes
J2     1 pt · 3 cartes
J3     0 pt · 4 cartes · suivant
J4     0 pt · 4 cartes
Vote sur #1 · pour\u{a0}: – · contre\u{a0}: J4";
    assert_eq!(game.view(None).unwrap().to_text(&Language::FRENCH), expected);
}

#[test]
fn a_finished_game_names_its_winners() {
    let mut game = game(Mode::Strategy, 2, |setup| setup.deck = Deck::builtin("en").unwrap());
    place(&mut game, 0, (0, 1), "home");
    while !game.is_finished() {
        send(&mut game, Actor::Host, r#"{"type": "timeout"}"#);
    }
    let view = game.view(None).unwrap();
    assert!(view.to_string().ends_with("\nWinner: P1"));
    assert!(view.to_svg().contains(">Winner: P1</text>"));
}

#[test]
fn a_long_row_of_long_texts_is_cut_into_aligned_strips() {
    let texts = ["東".repeat(64), "e\u{301}".repeat(64), "a b-".repeat(16), "👩‍💻 x".repeat(9)];
    let mut game = game(Mode::Strategy, 8, |setup| {
        let cards = texts.iter().cycle().take(512).cloned();
        setup.deck = Deck::new(Language::FRENCH, cards, ["maison"]).unwrap();
        setup.rules.cards_per_player = Some(64);
    });
    for turn in 0..512 {
        let cell = if turn % 2 == 0 { (turn / 2 + 1, 0) } else { (0, -turn / 2 - 1) };
        place(&mut game, turn as u32 % 8, cell, &texts[turn as usize / 2 % 4]);
        if turn == 7 {
            assert_fits(&game.view(Seat(0)).unwrap());
        }
    }
    let view = game.view(None).unwrap();
    assert_fits(&view);
    let text = view.to_string();
    assert_eq!(text.matches('╭').count(), 512);
    let lines = Vec::from_iter(text.lines());
    for pair in lines.windows(2).filter(|pair| pair[0].ends_with('│')) {
        assert_eq!(pair[0].width(), pair[1].width(), "{pair:#?}");
    }
    assert!(text.len() < 300_000 && view.to_svg().len() < 600_000);
}

#[test]
fn cards_far_apart_are_drawn_close_together() {
    let mut game = game(Mode::Speed, 3, |_| {});
    for step in 0..4000 {
        place(&mut game, 1, (step / 2 + 1, (step + 1) / 2), "");
        if step > 0 {
            challenge(&mut game, 0, step - 1);
        }
    }
    let view = game.view(None).unwrap();
    let (text, svg) = (view.to_string(), view.to_svg());
    for drawing in [&text, &svg] {
        assert!(["2000", "⋯", "⋮", "#3999"].iter().all(|part| drawing.contains(part)), "{drawing}");
    }
    assert!(text.lines().count() < 25 && svg.len() < 10_000);
}

#[test]
fn users_text_stays_text() {
    let mut game = game(Mode::Strategy, 2, |setup| {
        let card = |packet| format!(r#"{{"text": "<b>&\uffff", "packet": "{packet}"}}"#);
        let cards = [card("<i>\\u001b[2J"), card("\\n")].map(|card| vec![card; 4].join(","));
        let deck = format!(r#"{{"cards": [{}], "themes": ["</svg>"]}}"#, cards.join(","));
        setup.deck = Deck::from_json(&deck).unwrap();
    });
    place(&mut game, 0, (1, 0), "<script>");
    let view = game.view(Seat(0)).unwrap();
    assert!(!view.to_string().contains(|c: char| c.is_control() && c != '\n'));
    let svg = view.to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let drawn = ["svg", "title", "rect", "path", "text"];
    let mut elements = document.descendants().filter(roxmltree::Node::is_element);
    assert!(elements.all(|element| drawn.contains(&element.tag_name().name())));
    let texts = Vec::from_iter(document.descendants().filter_map(|node| node.text()));
    assert!(["</svg>", "«<script>»", "<b>&\u{fffd}"].iter().all(|text| texts.contains(text)));
}

#[test]
fn each_player_has_a_colour() {
    let svg = game(Mode::Speed, 8, |_| {}).view(None).unwrap().to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let is_name = |node: &roxmltree::Node| node.text().is_some_and(|text| text.starts_with('J'));
    let names = document.root_element().children().filter(is_name);
    let badges = names.filter_map(|name| name.prev_sibling_element()?.attribute("fill"));
    assert_eq!(std::collections::BTreeSet::from_iter(badges).len(), 8);
}
