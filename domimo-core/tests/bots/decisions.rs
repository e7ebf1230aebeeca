use domimo_core::Level::{Easy, Hard, Medium, Random};
use domimo_core::{
    Actor, Bot, CardId, Cell, Command, Deck, FamilyScope, Game, Language, Links, Majority, Mode,
    PlacementId, Seat, Setup, Strength, View, WordMemory,
};

use crate::{staged, unheard_of_deck};

const FIRST: PlacementId = PlacementId(0);

fn lay(game: &mut Game, seat: u32, card: u32, word: &str) {
    game.apply(Seat(seat), &Command::place_card(CardId(card), Cell::new(1, 0), word)).unwrap();
}

fn decide(bot: &Bot, game: &Game, seat: u32) -> Option<Command> {
    bot.decide(&game.view(Seat(seat)).unwrap())
}

#[test]
fn a_bot_lays_parfum_by_corps_humain_and_says_nez() {
    let game = staged(Mode::Strategy, 2, &["parfum", "volcan"]);
    let command = decide(&Bot::new(Hard, 1), &game, 0);
    assert!(matches!(command, Some(Command::PlaceCard { word, .. }) if word == "nez"));
    assert_eq!(decide(&Bot::new(Hard, 1), &game, 1), None);
    assert_eq!(Bot::new(Hard, 1).decide(&game.view(None).unwrap()), None);
}

#[test]
fn a_referee_judges_the_last_card_before_ending_the_round() {
    let (usual, lenient) = (Bot::new(Easy, 1), Bot::new(Easy, 1).with_leniency(true));
    let (challenge, end) = (Some(Command::challenge(FIRST)), Some(Command::end_round()));
    for (word, by_default, if_lenient) in
        [("nez", &end, &end), ("lave", &challenge, &challenge), ("zork", &challenge, &end)]
    {
        let mut game = staged(Mode::Speed, 3, &["chat", "parfum", "volcan"]);
        assert_eq!(decide(&usual, &game, 0), None);
        lay(&mut game, 1, 1, word);
        assert_eq!(&decide(&usual, &game, 0), by_default, "{word}");
        assert_eq!(&decide(&lenient, &game, 0), if_lenient, "{word}");
        assert_eq!(decide(&Bot::new(Random, 1), &game, 0), end);
        assert_eq!(decide(&usual, &game, 2), None);
    }
}

#[test]
fn opponents_object_and_vote_on_the_links_merit() {
    let bot = Bot::new(Medium, 1);
    for (word, accept) in [("nez", true), ("lave", false)] {
        let mut game = staged(Mode::Strategy, 4, &["parfum", "chat", "volcan", "lune"]);
        lay(&mut game, 0, 0, word);
        assert_eq!(decide(&bot, &game, 2), (!accept).then_some(Command::challenge(FIRST)));
        assert_eq!(decide(&bot, &game, 0), None);
        game.apply(Seat(3), &Command::challenge(FIRST)).unwrap();
        assert_eq!(decide(&bot, &game, 2), Some(Command::vote(FIRST, accept)));
        assert_eq!(decide(&Bot::new(Random, 1), &game, 2), Some(Command::vote(FIRST, true)));
        assert_eq!((decide(&bot, &game, 0), decide(&bot, &game, 3)), (None, None));
    }
}

#[test]
fn a_bot_with_no_link_bluffs_with_a_word_of_its_card() {
    let rows = [("odeur", "parfum", Strength::Loose), ("os", "corps humain", Strength::Strong)];
    let bot = Bot::new(Hard, 1).with_links(Links::empty(Language::FRENCH).with_rows(rows).unwrap());
    let command = decide(&bot, &staged(Mode::Strategy, 2, &["parfum", "volcan"]), 0);
    assert!(matches!(command, Some(Command::PlaceCard { word, .. }) if word == "odeur"));
}

#[test]
fn a_hard_bot_covers_a_rival_when_it_can_go_no_further() {
    let rows = [("os", "chat", Strength::Loose), ("os", "corps humain", Strength::Strong)];
    let links = Links::empty(Language::FRENCH).with_rows(rows).unwrap();
    let mut game = staged(Mode::Strategy, 2, &["parfum", "chat"]);
    lay(&mut game, 0, 0, "nez");
    for seed in 0..8 {
        let command =
            decide(&Bot::new(Hard, seed).with_links(links.clone()).with_leniency(true), &game, 1);
        assert_eq!(command, Some(Command::place_card(CardId(1), Cell::new(1, 0), "os")));
    }
}

#[test]
fn better_bots_think_faster_and_judging_is_faster_still() {
    let game = Game::new(&Setup::new(Mode::Speed, 4, 1)).unwrap();
    let total = |level, seat| {
        let view = game.view(Seat(seat)).unwrap();
        (0..200).map(|seed| Bot::new(level, seed).delay(&view)).sum::<f64>()
    };
    assert!([total(Easy, 0), total(Hard, 1), total(Medium, 1), total(Easy, 1)].is_sorted());
    assert!(total(Hard, 0) >= 200.0);
}

fn varied_setup(seed: u64) -> Setup {
    let bit = |place: u32| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (63 - place) & 1 == 1;
    let mode = if bit(0) { Mode::Speed } else { Mode::Strategy };
    let mut setup = Setup::new(mode, 3 + seed as u32 % 3, seed);
    setup.deck = match seed % 5 {
        0 => unheard_of_deck("de"),
        1 => unheard_of_deck("fr"),
        2 => Deck::builtin("en").unwrap(),
        _ => Deck::default(),
    };
    setup.rules.hand_size = 2;
    setup.rules.cards_per_player = bit(1).then_some(5);
    setup.rules.referee_plays = bit(2);
    setup.rules.check_words = bit(3);
    setup.rules.majority = if bit(4) { Majority::Players } else { Majority::Opponents };
    setup.rules.family_scope = if bit(5) { FamilyScope::Table } else { FamilyScope::Linked };
    setup.rules.word_memory = if bit(6) { WordMemory::Game } else { WordMemory::Round };
    setup
}

#[test]
fn decisions_are_legal_and_depend_on_the_view_alone() {
    for seed in 0..40 {
        let setup = varied_setup(seed);
        let mut game = Game::new(&setup).unwrap();
        for step in 0..120 {
            let mut chosen = (Actor::Host, Command::timeout());
            for seat in (0..setup.players).map(|seat| Seat((seat + step) % setup.players)) {
                let bot =
                    Bot::new([Random, Easy, Medium, Hard][(seat.index() + seed as usize) % 4], 7);
                let view = game.view(seat).unwrap();
                let lone = View::from_json(&view.to_json()).unwrap();
                assert_eq!(
                    (bot.decide(&view), bot.delay(&view)),
                    (bot.decide(&lone), bot.delay(&lone))
                );
                if let Some(command) = bot.decide(&view) {
                    assert_eq!(game.check(seat, &command), Ok(()), "seed {seed}: {command:?}");
                    chosen = (seat.into(), command);
                }
            }
            if game.is_finished() {
                break;
            }
            let stalls = chosen.0 == Actor::Host;
            assert!(!stalls || setup.mode == Mode::Speed, "seed {seed}: strategy bots always play");
            game.apply(chosen.0, &chosen.1).unwrap();
        }
    }
}
