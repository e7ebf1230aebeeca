//! What holds in every game, whatever is sent to it.

use std::collections::BTreeSet;

use domimo_core::{
    Actor, Card, CardId, Cell, Command, Event, EventKind, Game, Phase, Placement, Seat, View,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::model::{Model, sorted};
use crate::random::{config, played, rolls, setups};
use crate::support::{public, to_value, viewers};

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn a_game_does_what_the_plain_model_does(setup in setups(), rolls in rolls(160)) {
        let mut game = Game::new(&setup)?;
        let mut model = Model::new(&setup, &game);
        prop_assert_eq!(summary(&game), model.summary());
        for dice in rolls {
            let (actor, command) = dice.command(&game);
            let objections = model.objections(actor, &command);
            if let Err(error) = game.apply(actor, &command) {
                prop_assert!(objections.contains(&error.code()), "{command:?}: {error:?}");
                continue;
            }
            prop_assert!(objections.is_empty(), "{actor:?} {command:?}: {objections:?}");
            model.play(actor, &command);
            prop_assert_eq!(summary(&game), model.summary());
            let view = public(&game);
            for open in view.cells() {
                prop_assert_eq!(Ok(sorted(ids(open.linked()))), model.line(open.cell()));
                prop_assert!(view.linked(open.cell()).eq(open.linked()));
            }
            prop_assert_eq!(view.linked(Cell::new(0, 0)).len(), 0);
        }
    }

    #[test]
    fn cards_are_conserved(setup in setups(), rolls in rolls(120)) {
        let game = played(&setup, &rolls);
        let table = public(&game);
        for seat in viewers(&game).flatten() {
            let (mut drawn, mut found) = (Vec::new(), ids(game.view(seat)?.hand()));
            for event in game.events(seat, 0)? {
                match event.kind() {
                    EventKind::RoundStarted { .. } => drawn.clear(),
                    EventKind::CardsDrawn { cards: Some(cards), .. } => drawn.extend(ids(cards)),
                    EventKind::ThemeReplaced { player, card, .. }
                    | EventKind::CardForfeited { player, card, .. } if *player == seat => {
                        found.push(card.id().0);
                    }
                    _ => {}
                }
            }
            let own = table.board().iter().filter(|laid| laid.player() == seat);
            found.extend(ids(own.map(Placement::card)));
            prop_assert_eq!(sorted(drawn), sorted(found));
        }
        let hands = viewers(&game).flat_map(|viewer| ids(game.view(viewer).unwrap().hand()));
        let laid = table.board().iter().map(Placement::card).chain([table.theme()]);
        prop_assert!(sorted(hands.chain(ids(laid))).is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn check_agrees_with_apply_and_refusals_change_nothing(setup in setups(), rolls in rolls(80)) {
        let mut game = Game::new(&setup)?;
        let mut unbothered = game.clone();
        for dice in rolls {
            let (actor, command) = dice.command(&game);
            let verdict = game.check(actor, &command);
            prop_assert_eq!(&game.apply(actor, &command).map(drop), &verdict);
            if verdict.is_ok() {
                unbothered.apply(actor, &command)?;
            }
            prop_assert!(views(&game) == views(&unbothered));
        }
        prop_assert!(everything(&game) == everything(&unbothered));
    }

    #[test]
    fn the_listed_cells_are_exactly_the_legal_ones(setup in setups(), rolls in rolls(80)) {
        let game = played(&setup, &rolls);
        let mut listed: Vec<_> = public(&game).cells().map(|open| open.cell()).collect();
        listed.sort();
        let reach = listed.iter().map(|cell| cell.distance() as i32 + 2).max().unwrap_or(3);
        let views = views(&game);
        let is_legal = |&cell: &Cell| {
            views.iter().any(|view| {
                let place = |card: &Card| view.check(&Command::place_card(card.id(), cell, "7"));
                view.hand().first().is_some_and(|card| place(card).is_ok())
            })
        };
        let square = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| Cell::new(x, y)));
        prop_assert_eq!(Vec::from_iter(square.filter(is_legal)), listed);
    }

    #[test]
    fn a_loaded_game_is_the_same_game(setup in setups(), before in rolls(80), after in rolls(20)) {
        let mut game = played(&setup, &before);
        let mut loaded = Game::load(&game.save())?;
        prop_assert!(everything(&loaded) == everything(&game));
        prop_assert_eq!((loaded.seed(), loaded.deck()), (setup.seed, &setup.deck));
        for dice in after {
            let (actor, command) = dice.command(&game);
            let events = game.apply(actor, &command).map(Vec::from_iter);
            prop_assert_eq!(loaded.apply(actor, &command).map(Vec::from_iter), events);
        }
    }

    /// The twin has another seed, and other cards wherever the viewer has not seen one.
    #[test]
    fn nothing_hidden_reaches_a_viewer(setup in setups(), rolls in rolls(40), viewer in 0..9_u32) {
        let game = played(&setup, &rolls);
        let viewer = Some(Seat(viewer)).filter(|seat| seat.0 < setup.players);
        let mut twin = to_value(&game);
        let seen = rightly_seen(&game, viewer);
        twin["seed"] = json!((!setup.seed).to_string());
        rotate_unseen(&mut twin["themes"], &seen);
        for packet in twin["packets"].as_array_mut().unwrap() {
            rotate_unseen(packet, &seen);
        }
        let twin = Game::load(&twin.to_string())?;
        prop_assert_eq!(shown_to(&game, viewer), shown_to(&twin, viewer));
    }

    #[test]
    fn the_host_alone_or_the_seats_alone_can_finish(setup in setups(), rolls in rolls(60)) {
        let start = played(&setup, &rolls);
        let cards = setup.players * setup.rules.cards_per_player.unwrap_or(setup.rules.hand_size);
        let mut game = start.clone();
        for _ in 0..cards + 2 {
            _ = game.apply(Actor::Host, &Command::timeout());
        }
        prop_assert!(game.is_finished());

        let mut game = start;
        for _ in 0..setup.players * (cards + 2) {
            let progress = viewers(&game).flatten().find_map(|seat| {
                Some((seat, way_forward(&game.view(seat).unwrap())?))
            });
            let Some((seat, command)) = progress else { break };
            game.apply(seat, &command)?;
        }
        prop_assert_eq!(public(&game).phase(), Phase::Finished);
        prop_assert!(!public(&game).winners().is_empty());
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn a_lone_view_gives_the_games_verdict(setup in setups(), rolls in rolls(60)) {
        let mut game = Game::new(&setup)?;
        for dice in rolls {
            let (actor, command) = dice.command(&game);
            let command = Command::from_json(&command.to_json())?;
            let Ok(view) = game.view(actor.seat()) else { continue };
            let lone = View::from_json(&view.to_json())?;
            let verdict = game.apply(actor, &command).map(drop);
            prop_assert_eq!(&lone.check(&command), &verdict);
            let is_on_word = verdict.as_ref().err().is_none_or(|error| {
                matches!(error.code(), "invalid_word" | "same_family" | "word_already_used")
            });
            if is_on_word && let Command::PlaceCard { card, cell, word, .. } = command {
                prop_assert_eq!(lone.check_word(card, cell, &word), verdict);
            }
        }
    }

    #[test]
    fn a_view_that_follows_events_equals_the_games(setup in setups(), rolls in rolls(80)) {
        let mut game = Game::new(&setup)?;
        let mut clients = views(&game);
        for dice in rolls {
            let (actor, command) = dice.command(&game);
            let since = clients[0].next_seq();
            let Ok(returned) = game.apply(actor, &command).map(Vec::from_iter) else { continue };
            prop_assert_eq!(returned, Vec::from_iter(game.events(actor.seat(), since)?));
            for client in &mut clients {
                for event in game.events(client.viewer(), since)? {
                    let sent = Event::from_json(&event.to_json())?;
                    let typed = client.after(&event)?;
                    *client = client.after(&sent)?;
                    prop_assert_eq!((&sent, &*client), (&event, &typed));
                }
                prop_assert_eq!(&*client, &game.view(client.viewer())?);
            }
        }
    }

    #[test]
    fn any_followed_view_crosses_json(setup in setups(), rolls in rolls(60), viewer in 0..9_u32) {
        let viewer = Some(Seat(viewer)).filter(|seat| seat.0 < setup.players);
        let (game, mut client) = (played(&setup, &rolls), Game::new(&setup)?.view(viewer)?);
        for event in game.events(viewer, client.next_seq())? {
            let next = client.after(&event)?;
            client = View::from_json(&next.to_json())?;
            prop_assert_eq!(&client, &next);
        }
        prop_assert_eq!(client, game.view(viewer)?);
    }

    #[test]
    fn undo_walks_back_through_the_same_positions(setup in setups(), rolls in rolls(200)) {
        let mut game = Game::new(&setup)?;
        let mut history = Vec::new();
        for dice in rolls {
            let (before, (actor, command)) = (views(&game), dice.command(&game));
            let Ok(events) = game.apply(actor, &command).map(Vec::from_iter) else { continue };
            game.undo()?;
            prop_assert!(views(&game) == before);
            prop_assert_eq!(Vec::from_iter(game.apply(actor, &command)?), events);
            history.push(before);
        }
        for before in history.into_iter().rev() {
            game.undo()?;
            prop_assert!(views(&game) == before);
        }
        prop_assert!(everything(&game) == everything(&Game::new(&setup)?));
    }
}

fn ids<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Vec<u32> {
    cards.into_iter().map(|card| card.id().0).collect()
}

fn views(game: &Game) -> Vec<View> {
    viewers(game).map(|viewer| game.view(viewer).unwrap()).collect()
}

pub fn everything(game: &Game) -> (String, Vec<View>, Vec<Event>) {
    let events = viewers(game).flat_map(|viewer| game.events(viewer, 0).unwrap());
    (game.save(), views(game), events.collect())
}

/// The game in the form of [`Model::summary`].
fn summary(game: &Game) -> Value {
    let view = public(game);
    let laid = |laid: &Placement| {
        let (card, linked) = (laid.card().id(), sorted(ids(laid.linked())));
        json!([laid.id(), laid.player(), card, laid.cell(), laid.word(), laid.is_covered(), linked])
    };
    json!({
        "phase": view.phase(), "round": view.round(), "step": view.step(), "timer": view.timer(),
        "referee": view.referee(), "turn": view.turn(), "theme": view.theme().id(),
        "board": Vec::from_iter(view.board().iter().map(laid)),
        "hands": Vec::from_iter(views(game)[1..].iter().map(|view| ids(view.hand()))),
        "hand_sizes": view.hand_sizes(), "packets": view.packets(), "scores": view.scores(),
        "winners": view.winners(), "used_words": Vec::from_iter(view.used_words()),
        "challengeable": Vec::from_iter(view.challengeable().iter().map(Placement::id)),
        "ballot": view.ballot(),
    })
}

/// The cards that have been face up, and those that the viewer has drawn.
fn rightly_seen(game: &Game, viewer: Option<Seat>) -> BTreeSet<u32> {
    let seen = game.events(viewer, 0).unwrap().flat_map(|event| match event.kind() {
        EventKind::RoundStarted { theme: card, .. } | EventKind::CardForfeited { card, .. } => {
            ids([card])
        }
        EventKind::CardPlaced(laid) => ids([laid.card()]),
        EventKind::CardsDrawn { player, cards, .. } if Some(*player) == viewer => {
            ids(cards.as_ref().unwrap())
        }
        _ => Vec::new(),
    });
    seen.collect()
}

fn rotate_unseen(pile: &mut Value, seen: &BTreeSet<u32>) {
    let pile = pile.as_array_mut().unwrap();
    let is_unseen = |&index: &usize| !seen.contains(&(pile[index].as_u64().unwrap() as u32));
    let unseen: Vec<_> = (0..pile.len()).filter(is_unseen).collect();
    unseen.windows(2).for_each(|pair| pile.swap(pair[0], pair[1]));
}

/// All that a viewer can get out of a game: as JSON, in a log line, or by trying every card.
fn shown_to(game: &Game, viewer: Option<Seat>) -> Vec<String> {
    let (view, events) = (game.view(viewer).unwrap(), game.events(viewer, 0).unwrap());
    let cell = view.cells().next().map_or(Cell::new(1, 0), |open| open.cell());
    let tries = game.deck().cards().iter().flat_map(|card| {
        let own = view.hand().first().map_or(CardId(0), Card::id);
        [Command::place_card(card.id(), cell, "7"), Command::place_card(own, cell, card.text())]
    });
    let verdicts = tries.map(|command| format!("{:?}", game.check(viewer, &command)));
    let whole = [view.to_json(), format!("{game:?} {view:?} {events:?}")];
    whole.into_iter().chain(events.map(|event| event.to_json())).chain(verdicts).collect()
}

/// A command other than a challenge that the view's seat may send.
fn way_forward(view: &View) -> Option<Command> {
    let word = (9000 + view.step()).to_string();
    let place = view.hand().first().zip(view.cells().next());
    let place = place.map(|(card, open)| Command::place_card(card.id(), open.cell(), word));
    let vote = view.ballot().map(|ballot| Command::vote(ballot.placement(), false));
    let commands = [place, vote, Some(Command::end_round())];
    commands.into_iter().flatten().find(|command| view.check(command).is_ok())
}
