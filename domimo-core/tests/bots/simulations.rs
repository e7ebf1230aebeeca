use domimo_core::Level::{Easy, Hard, Medium, Random};
use domimo_core::{
    Bot, CardDraft, Cell, Command, Deck, Entrant, Error, EventKind, Game, Guests, Level, Links,
    Mode, Pace, PlacementId, Room, Seat, Setup, Simulation, Strength, Tally, View,
};

use crate::unheard_of_deck;

const MODES: [Mode; 2] = [Mode::Speed, Mode::Strategy];

fn among(mode: Mode, levels: [Level; 4]) -> Simulation {
    Simulation::new(Setup::new(mode, 4, 1), levels.map(|level| Bot::new(level, 0))).unwrap()
}

#[test]
fn each_level_wins_35_percent_against_three_of_the_level_below() {
    for mode in MODES {
        for (better, worse) in [(Medium, Easy), (Hard, Medium)] {
            let tally = among(mode, [better, worse, worse, worse]).run(0..600).unwrap();
            let share = tally.by_entrant[0].wins() / 600.0;
            assert!(share >= 0.35, "{mode}: {better} wins {share}");
        }
    }
}

#[test]
fn ranges_add_up_exactly() {
    for mode in MODES {
        let simulation = among(mode, [Hard, Easy, Random, Medium]);
        let mut merged = Tally::default();
        for range in [13..30, 0..13, 30..30] {
            merged.merge(&simulation.run(range).unwrap());
        }
        assert_eq!(merged, simulation.run(0..30).unwrap());
        assert_ne!(simulation.run(0..30).unwrap(), simulation.run(1..31).unwrap());
    }
}

#[test]
fn a_tally_agrees_with_the_games_that_it_counts() {
    for mode in MODES {
        let simulation = among(mode, [Hard, Easy, Easy, Medium]);
        for index in 0..12 {
            let (game, tally) =
                (simulation.game(index).unwrap(), simulation.run(index..index + 1).unwrap());
            let view = Game::load(&game.save()).unwrap().view(None).unwrap();
            let count = |names: &[&str]| {
                game.events(None, 0).unwrap().filter(|e| names.contains(&e.kind().name())).count()
                    as u64
            };
            assert_eq!((tally.games, tally.rounds), (1, u64::from(view.rounds())));
            assert_eq!(tally.commands, u64::from(view.step()));
            assert_eq!(tally.placements, count(&["card_placed"]));
            assert_eq!(tally.challenges, count(&["challenged"]));
            assert_eq!(tally.refusals, count(&["card_returned", "theme_replaced"]));
            assert_eq!(tally.timeouts, game.save().matches("\"timeout\"").count() as u64);
            assert_eq!(
                tally.refusals,
                tally.by_line_length.iter().map(|line| line.refused).sum::<u64>()
            );
            assert_eq!(
                tally.placements,
                tally.by_line_length[2..].iter().map(|line| line.placed).sum::<u64>()
            );

            let stuck: u64 = tally.by_card.iter().map(|card| card.stuck()).sum();
            let penalties = -view.scores().iter().sum::<i32>();
            assert_eq!(stuck, if mode == Mode::Speed { penalties as u64 } else { tally.refusals });
            let by_theme = tally.by_theme.iter().flat_map(|theme| &theme.stuck);
            assert_eq!(by_theme.map(|(&cards, n)| u64::from(cards) * n).sum::<u64>(), stuck);
            let mut scores = view.scores();
            scores.sort_unstable();
            assert_eq!(tally.margins, [(scores[3].abs_diff(scores[2]), 1)].into());
            for (seat, score) in view.scores().into_iter().enumerate() {
                let won = view.winners().contains(&Seat(seat as u32));
                let share = if won { 1.0 / view.winners().len() as f64 } else { 0.0 };
                assert_eq!(tally.by_seat[seat].wins(), share);
                assert_eq!(tally.by_seat[seat].scores, [(score, 1)].into());
                assert_eq!(tally.by_seat[(seat + index as usize) % 4], tally.by_entrant[seat]);
            }
        }
    }
}

#[test]
fn shuffled_packets_bring_every_colour_with_enough_cards_into_play() {
    let (usual, mut setup) = (Deck::default(), Setup::new(Mode::Strategy, 2, 1));
    let colours = ["red", "blue", "green", "grey"].into_iter().flat_map(|colour| [colour; 4]);
    let cards = usual.cards().iter().zip(colours.take(15));
    let cards = cards.map(|(card, colour)| {
        let mut draft = CardDraft::from(card.text());
        draft.packet = Some(colour.into());
        draft
    });
    setup.deck = Deck::new(usual.language().clone(), cards, ["jardin"]).unwrap();
    let simulation = Simulation::new(setup, [Medium; 2].map(|level| Bot::new(level, 0))).unwrap();
    let hands = |shuffle| {
        let tally = simulation.clone().with_shuffled_packets(shuffle).run(0..90).unwrap();
        Vec::from_iter(tally.by_packet.iter().map(|packet| packet.cards.drawn / 4))
    };
    assert_eq!(hands(false), [90, 90, 0, 0]);
    let shuffled = hands(true);
    assert!(shuffled[..3].iter().all(|hands| (45..75).contains(hands)), "{shuffled:?}");
    assert_eq!(shuffled[3], 0);
}

#[test]
fn without_rotation_entrants_keep_their_seats() {
    let simulation = among(Mode::Strategy, [Hard, Easy, Easy, Easy]).with_rotation(false);
    let tally = simulation.run(0..20).unwrap();
    assert_eq!(tally.by_entrant, tally.by_seat);
}

#[test]
fn every_bluff_meets_an_objection_before_the_next_move() {
    let (simulation, links) = (among(Mode::Strategy, [Easy; 4]), Links::builtin("fr").unwrap());
    let mut bluffs = 0;
    for index in 0..20 {
        let events: Vec<_> = simulation.game(index).unwrap().events(None, 0).unwrap().collect();
        for event in &events {
            let EventKind::CardPlaced(laid) = event.kind() else { continue };
            let cards = [laid.linked(), std::slice::from_ref(laid.card())].concat();
            let is_bluff = links.judge(laid.word(), &cards).unwrap().name() == "reject";
            let is_refused = events.iter().any(|event| {
                matches!(*event.kind(), EventKind::ThemeReplaced { placement, .. } if placement == laid.id())
            });
            assert_eq!(is_bluff, is_refused);
            bluffs += usize::from(is_bluff);
        }
    }
    assert!(bluffs > 0);
}

#[test]
fn a_round_of_endless_refusals_is_timed_out() {
    let tally = among(Mode::Speed, [Hard, Random, Random, Random]).run(0..4).unwrap();
    assert_eq!(tally.timeouts, 4);
    assert!(tally.placements < 4 * 4 * 66);
}

#[test]
fn a_deck_without_links_is_for_random_bots_until_it_has_rows() {
    for language in ["fr", "de"] {
        let mut setup = Setup::new(Mode::Strategy, 2, 1);
        setup.deck = unheard_of_deck(language);
        let simulate = |bot: Bot| Simulation::new(setup.clone(), [bot.clone(), bot])?.run(0..3);
        assert_eq!(simulate(Bot::new(Random, 0)).unwrap().placements, 24);

        let error = simulate(Bot::new(Easy, 0)).unwrap_err();
        assert_eq!(error.code(), "invalid_setup");
        assert!(error.to_string().contains("41 of this deck's cards and themes (zork0, "));

        let empty = Links::empty(setup.deck.language().clone());
        let rows =
            empty.missing(&setup.deck).into_iter().map(|card| ("chose", card, Strength::Loose));
        let bot = Bot::new(Hard, 0).with_links(empty.with_rows(rows).unwrap());
        assert_eq!(simulate(bot).unwrap().placements, 24);
    }
}

#[test]
fn entrants_must_match_a_valid_table() {
    let code = |players, bots| {
        let bots = vec![Bot::new(Easy, 0); bots];
        Simulation::new(Setup::new(Mode::Speed, players, 1), bots).unwrap_err().code().to_owned()
    };
    assert_eq!([code(4, 3), code(2, 2), code(0, 0)], ["invalid_setup"; 3]);
}

struct Guest<F>(F, f64);

impl<F: FnMut(&View) -> Option<Command>> Guests for Guest<F> {
    type Error = Error;

    fn decide(&mut self, entrant: usize, view: &View) -> Result<Option<Command>, Error> {
        assert_eq!(entrant, 1);
        Ok(self.0(view))
    }

    fn delay(&mut self, _: usize, _: &View) -> Result<Option<f64>, Error> {
        Ok(Some(self.1))
    }
}

fn with_guest(mode: Mode, guest: &mut impl Guests<Error = Error>) -> Result<Tally, Error> {
    let bot = Entrant::from(Bot::new(Hard, 0));
    Simulation::new(Setup::new(mode, 3, 1), [bot.clone(), Entrant::Guest, bot])?
        .run_with(0..9, guest)
}

#[test]
fn a_guest_is_paced_by_its_own_delay() {
    let play = |view: &View| Bot::new(Hard, 0).decide(view);
    let wins =
        |delay| with_guest(Mode::Speed, &mut Guest(play, delay)).unwrap().by_entrant[1].wins();
    assert!([0.0, -1.0].into_iter().all(|delay| wins(delay) > 8.0));
    assert!([100.0, f64::INFINITY, f64::NAN].into_iter().all(|delay| wins(delay) < 1.0));
}

#[test]
fn a_silent_guest_forfeits_and_an_illegal_command_stops_the_run() {
    let tally = with_guest(Mode::Strategy, &mut ()).unwrap();
    assert_eq!(tally.by_entrant[1].scores, [(0, 9)].into());
    assert!(tally.timeouts >= 9 * 4);
    let error = with_guest(Mode::Strategy, &mut Guest(|_: &View| Some(Command::timeout()), 0.0));
    assert_eq!(error.unwrap_err().code(), "not_allowed");
}

#[test]
fn bots_play_a_game_out_from_wherever_it_stands() {
    let bots = [Hard, Easy, Random, Medium].map(|level| Bot::new(level, 1));
    for mode in MODES {
        let mut game = Game::new(&Setup::new(mode, 4, 1)).unwrap();
        game.play_out(&bots).unwrap();
        assert!(game.view(None).unwrap().next_placement().0 >= 16);
        while game.undo().is_ok() {
            let view = game.view(Seat(1)).unwrap();
            let ending = || {
                let mut imagined = Game::imagine(&view, None, 5).unwrap();
                imagined.play_out(&bots).unwrap();
                imagined.view(None).unwrap()
            };
            assert!(!ending().winners().is_empty());
            assert_eq!(ending(), ending());
        }
        let refusal = game.play_out(&bots[1..]).unwrap_err();
        assert_eq!(refusal.to_string(), "bots: There are 4 seats and 3 players.");
    }
}

#[test]
fn bots_play_a_game_out_as_they_would_in_a_room() {
    let bots = [(Hard, 1), (Easy, 2), (Random, 3), (Medium, 4)].map(|(l, seed)| Bot::new(l, seed));
    let pace = Pace::from_json(r#"{"turn": null, "vote": null, "round": null}"#).unwrap();
    for (mode, seed) in MODES.into_iter().cycle().zip(0..20) {
        let mut game = Game::new(&Setup::new(mode, 4, seed)).unwrap();
        let mut room = Room::new(game.clone(), bots.clone(), pace).unwrap();
        room.advance(1e6).unwrap();
        game.play_out(&bots).unwrap();
        assert!(game.events(None, 0).unwrap().eq(room.game().events(None, 0).unwrap()));
    }
}

#[test]
fn a_long_round_that_bots_take_over_is_not_cut_short() {
    let mut game = Game::new(&Setup::new(Mode::Speed, 3, 1)).unwrap();
    let card = game.view(Seat(1)).unwrap().hand()[0].id();
    for junk in 0..100 {
        game.apply(Seat(1), &Command::place_card(card, Cell::new(1, 0), junk.to_string())).unwrap();
        game.apply(Seat(0), &Command::challenge(PlacementId(junk))).unwrap();
    }
    let since = game.view(None).unwrap().next_seq();
    game.play_out(&[Hard; 3].map(|level| Bot::new(level, 1))).unwrap();
    assert_eq!(game.events(None, since).unwrap().next().unwrap().kind().name(), "card_placed");
}
