use domimo_core::Level::{Expert, Hard};
use domimo_core::Mode::{Speed, Strategy};
use domimo_core::{
    Bot, Command, Deck, Game, Language, Links, Mode, Seat, Setup, Simulation, Strength, View,
};

use crate::unheard_of_deck;

fn share_against_hard_bots(mode: Mode, players: u32, games: u32) -> f64 {
    let bots = (0..players).map(|seat| Bot::new(if seat == 0 { Expert } else { Hard }, 0));
    let simulation = Simulation::new(Setup::new(mode, players, 1), bots).unwrap();
    simulation.run(0..games.into()).unwrap().by_entrant[0].wins() / f64::from(games)
}

fn openings(bot: &Bot) -> Vec<Option<Command>> {
    let view = |seed| Game::new(&Setup::new(Strategy, 2, seed)).unwrap().view(Seat(0)).unwrap();
    (0..5).map(|seed| bot.decide(&view(seed))).collect()
}

#[test]
fn it_beats_three_hard_bots() {
    assert!(share_against_hard_bots(Strategy, 4, 40) >= 0.45);
    assert!(share_against_hard_bots(Speed, 4, 200) >= 0.25);
}

#[test]
fn its_move_depends_on_the_view_and_not_on_the_hidden_cards() {
    let bot = Bot::new(Expert, 3).with_deck(Deck::default());
    let view = Game::new(&Setup::new(Strategy, 3, 1)).unwrap().view(Seat(0)).unwrap();
    let elsewhere = Game::imagine(&view, None, 9).unwrap().view(Seat(0)).unwrap();
    let command = bot.decide(&view);
    assert_eq!(view.check(command.as_ref().unwrap()), Ok(()));
    assert_eq!(bot.decide(&elsewhere), command);
    assert_eq!(bot.decide(&View::from_json(&view.to_json()).unwrap()), command);
}

#[test]
fn it_draws_from_the_games_deck_and_ignores_any_other() {
    let told = |deck| openings(&Bot::new(Expert, 0).with_deck(deck));
    let untold = openings(&Bot::new(Expert, 0));
    assert_ne!(told(Deck::default()), untold);
    assert_eq!(told(Deck::builtin("en").unwrap()), untold);
}

#[test]
fn its_last_card_leaves_it_the_best_lead_that_any_hint_would() {
    let (links, hard) = (Links::builtin("fr").unwrap(), Bot::new(Hard, 0));
    for seed in 0..30 {
        let mut game = Game::new(&Setup::new(Strategy, 3, seed)).unwrap();
        game.play_out(&vec![hard.clone(); 3]).unwrap();
        while game.view(Seat(2)).unwrap().hand().is_empty() {
            game.undo().unwrap();
        }
        let lead_after = |command: Command| {
            let mut game = game.clone();
            game.apply(Seat(2), &command).unwrap();
            let scores = game.view(None).unwrap().scores();
            scores[2] - scores[0].max(scores[1])
        };
        let view = game.view(Seat(2)).unwrap();
        let best = links.hints(&view).iter().map(|hint| lead_after(hint.command())).max();
        let found = lead_after(Bot::new(Expert, seed).decide(&view).unwrap());
        assert!(best.is_none_or(|best| best == found), "seed {seed}");
    }
}

#[test]
fn it_plays_every_card_at_any_table() {
    let few_words = Links::empty(Language::FRENCH)
        .with_rows(Deck::default().themes().iter().map(|theme| ("mer", theme, Strength::Loose)))
        .unwrap();
    for (players, hand, cards, deck, links) in [
        (8, 8, 8, Deck::default(), None),
        (2, 1, 9, Deck::default(), None),
        (2, 4, 4, Deck::default(), Some(few_words)),
        (2, 4, 4, unheard_of_deck("de"), None),
    ] {
        let mut setup = Setup::new(Strategy, players, 1);
        (setup.deck, setup.rules.hand_size, setup.rules.cards_per_player) =
            (deck, hand, Some(cards));
        let mut bots = vec![Bot::new(Hard, 0); players as usize];
        bots[0] = links.into_iter().fold(Bot::new(Expert, 0), Bot::with_links);
        let mut game = Game::new(&setup).unwrap();
        game.play_out(&bots).unwrap();
        assert_eq!(game.view(None).unwrap().next_placement().0, players * cards);
    }
}
