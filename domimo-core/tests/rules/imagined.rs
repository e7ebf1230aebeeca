//! Games imagined from a view.

use std::collections::BTreeSet;

use domimo_core::{Actor, Card, Command, Deck, Game, Mode, Phase, Placement, Seat, Setup, View};
use proptest::prelude::*;
use serde_json::json;

use crate::random::{config, played, rolls, setups};
use crate::support::{
    assert_refused, challenge, game, place, public, timeout, to_value, viewers, vote,
};

fn hand(game: &Game, seat: u32) -> Vec<u32> {
    game.view(Seat(seat)).unwrap().hand().iter().map(|card| card.id().0).collect()
}

/// The counters after each timeout that it takes to finish, which tell how many cards were left.
fn timed_out(mut game: Game) -> Vec<(u32, Vec<u32>)> {
    let next = || {
        game.apply(Actor::Host, &Command::timeout()).ok()?;
        Some((public(&game).next_seq(), public(&game).hand_sizes().into()))
    };
    std::iter::from_fn(next).collect()
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn every_view_can_be_imagined(setup in setups(), rolls in rolls(100), seed: u64) {
        let mut game = Game::new(&setup)?;
        let (mut forfeits, mut lapsed_ballots) = (0, 0);
        for mut dice in rolls {
            let viewer = dice.pick(viewers(&game)).unwrap();
            let view = game.view(viewer)?;
            let imagined = Game::imagine(&view, Some(&setup.deck), seed)?;
            prop_assert_eq!(imagined.view(viewer)?, view);
            let (imagined, real) = (timed_out(imagined), timed_out(game.clone()));
            let is_ambiguous = forfeits >= 2 && lapsed_ballots >= 3;
            prop_assert!(imagined == real || (is_ambiguous && imagined.len() > real.len()));

            let phase = public(&game).phase();
            let (actor, command) = dice.command(&game);
            if game.apply(actor, &command).is_ok() && command.name() == "timeout" {
                forfeits += u32::from(phase == Phase::Playing);
                lapsed_ballots += u32::from(phase == Phase::Voting);
            }
        }
    }

    #[test]
    fn play_goes_on_and_back(setup in setups(), before in rolls(40), after in rolls(120), viewer in 0..9_u32) {
        let viewer = Some(Seat(viewer)).filter(|seat| seat.0 < setup.players);
        let start = View::from_json(&played(&setup, &before).view(viewer)?.to_json())?;
        let mut game = Game::imagine(&start, Some(&setup.deck), 1)?;
        let views = |game: &Game| Vec::from_iter(viewers(game).map(|seat| game.view(seat).unwrap()));
        let (mut client, mut history) = (start.clone(), Vec::new());
        for dice in after {
            let (earlier, (actor, command)) = (views(&game), dice.command(&game));
            let Ok(_) = game.apply(actor, &command) else { continue };
            history.push(earlier);
            for event in game.events(viewer, client.next_seq())? {
                client = client.after(&event)?;
            }
            prop_assert_eq!(&client, &game.view(viewer)?);
            let seats = views(&game);
            let laid = client.board().iter().map(Placement::card).chain([client.theme()]);
            let cards = Vec::from_iter(seats.iter().flat_map(View::hand).chain(laid).map(Card::id));
            prop_assert_eq!(BTreeSet::from_iter(&cards).len(), cards.len());
            for (view, packet) in seats[1..].iter().zip(client.packets()) {
                let mut colours = view.hand().iter().filter_map(|card| setup.deck.packet_of(card.id()));
                prop_assert!(colours.all(|colour| colour == packet));
            }
        }
        prop_assert_eq!(game.events(None, 0)?.len() as u32, client.next_seq() - start.next_seq());
        for earlier in history.into_iter().rev() {
            game.undo()?;
            prop_assert!(views(&game) == earlier);
        }
        assert_refused(game.undo(), "nothing_to_undo", "");
        prop_assert_eq!(game.events(None, 0)?.len(), 0);
    }
}

#[test]
fn the_seed_alone_draws_the_hidden_cards_and_any_may_come() {
    let view = Game::new(&Setup::new(Mode::Strategy, 2, 7)).unwrap().view(Seat(0)).unwrap();
    let rival = |seed| hand(&Game::imagine(&view, None, seed).unwrap(), 1);
    assert_eq!(rival(1), rival(1));
    assert_eq!(BTreeSet::from_iter((0..500).flat_map(rival)).len(), 144 - 4);
}

#[test]
fn a_card_that_left_the_board_is_where_the_rules_sent_it() {
    let returned = [place(1, 4, (1, 0), "nez"), place(2, 8, (2, 0), "flacon"), challenge(0, 0)];
    let speed = game("speed", json!({}), &returned);
    let refused = |seat, card, word, id| {
        [
            place(seat, card, (1, 0), word),
            challenge((seat + 1) % 3, id),
            vote((seat + 2) % 3, id, false),
        ]
    };
    let moves =
        [&refused(0, 0, "roue", 0)[..], &[place(1, 4, (0, 1), "nez")], &refused(2, 8, "sac", 2)];
    let strategy = game("strategy", json!({}), &moves.concat());
    for seed in 0..20 {
        let held = |real: &Game| {
            let game = Game::imagine(&public(real), Some(real.deck()), seed).unwrap();
            Vec::from_iter((0..3).flat_map(|seat| hand(&game, seat)))
        };
        assert!(held(&speed).contains(&4));
        assert!(!held(&strategy).contains(&0));
    }
}

#[test]
fn an_imagined_game_cannot_be_saved() {
    let real = game("speed", json!({}), &[timeout()]);
    let imagined = Game::imagine(&public(&real), Some(real.deck()), 1).unwrap();
    assert_eq!(real.try_save(), Ok(real.save()));
    assert_refused(imagined.try_save(), "invalid_save", "imagined");
    assert_refused(Game::load(&imagined.save()), "invalid_save", "imagined");
    assert!(serde_json::to_string(&imagined).unwrap_err().to_string().contains("imagined"));
}

#[test]
#[cfg(feature = "bots")]
fn a_room_refuses_an_imagined_game() {
    use domimo_core::{Occupant, Pace, Room};
    let real = game("speed", json!({}), &[]);
    let imagined = Game::imagine(&public(&real), Some(real.deck()), 1).unwrap();
    let room = Room::new(imagined, ["Ana", "Bo", "Cy"].map(Occupant::person), Pace::default());
    assert_refused(room, "invalid_setup", "game: An imagined game");
}

#[test]
fn the_deck_must_be_the_views() {
    let real = game("strategy", json!({}), &[]);
    let view = real.view(Seat(0)).unwrap();
    assert_refused(
        Game::imagine(&view, None, 1),
        "invalid_input",
        r#"deck: The view's card "maison""#,
    );
    let mut deck = to_value(real.deck());
    deck["language"] = json!("de");
    let german = Deck::from_json(&deck.to_string()).unwrap();
    assert_refused(Game::imagine(&view, Some(&german), 1), "invalid_input", "language");
    let mut longer = to_value(&view);
    longer["rules"]["cards_per_player"] = json!(5);
    let longer = View::from_json(&longer.to_string()).unwrap();
    assert_refused(Game::imagine(&longer, Some(real.deck()), 1), "invalid_input", "too few");
}

#[test]
fn a_view_in_the_middle_of_a_command_is_refused() {
    for (mode, command, followed) in
        [("strategy", place(0, 0, (1, 0), "roue"), 1), ("speed", timeout(), 2)]
    {
        let before = public(&game(mode, json!({}), &[]));
        let after = game(mode, json!({}), &[command]);
        let events = after.events(None, before.next_seq()).unwrap().take(followed);
        let view = events.fold(before, |view, event| view.after(&event).unwrap());
        assert_refused(
            Game::imagine(&view, Some(after.deck()), 1),
            "invalid_input",
            "all the events",
        );
    }
}
