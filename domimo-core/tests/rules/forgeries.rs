//! Views that no game could give, and events that cannot follow a view.

use domimo_core::{Error, Event, Game, Seat, View};
use serde_json::{Value, json};

use crate::records::{speed_game, strategy_game};
use crate::support::{patched, to_value};

/// A recorded game as seat 1 follows it. `expected/` lists the events.
struct Replay {
    /// By `seq`, the view that the event meets; the first view stands in for the deal's.
    views: Vec<View>,
    events: Vec<Value>,
}

impl Replay {
    fn new(mut game: Game) -> Self {
        let events = Vec::from_iter(game.events(Seat(1), 0).unwrap());
        while game.undo().is_ok() {}
        let first = game.view(Seat(1)).unwrap();
        let mut views = vec![first.clone(); first.next_seq() as usize + 1];
        for event in &events[first.next_seq() as usize..] {
            views.push(views[views.len() - 1].after(event).unwrap());
        }
        Self { views, events: events.iter().map(to_value).collect() }
    }

    /// Offers event `copied`, with changes, in place of event `seq`.
    fn offer(&self, seq: usize, copied: usize, changes: &Value) -> Result<View, Error> {
        let clock = &self.events[seq.min(self.events.len() - 1)];
        let numbers = json!({"/seq": seq, "/step": clock["step"], "/timer": clock["timer"]});
        let event = patched(&patched(&self.events[copied], &numbers), changes);
        self.views[seq].after(&Event::from_json(&event.to_string())?)
    }

    /// Reads the view that event `seq` meets, with changes. Unless they are changed, the fields
    /// that follow from the others are left out.
    fn read(&self, seq: usize, changes: &Value) -> Result<View, Error> {
        let derived = json!({"/cells": null, "/packets": null, "/winners": null, "/rounds": null});
        let view = patched(&patched(&to_value(&self.views[seq]), &derived), changes);
        View::from_json(&view.to_string())
    }

    /// No event may be left out, come twice or have another clock, whatever the numbers on it.
    fn refuses_any_other_order(&self) {
        for seq in self.views[0].next_seq() as usize..self.events.len() {
            let view = &self.views[seq];
            let is_first = self.events[seq]["step"] != view.step();
            let steps = view.step().saturating_sub(1)..view.step() + 3;
            let timers = view.timer().saturating_sub(1)..view.timer() + 3;
            for (step, timer) in steps.flat_map(|step| timers.clone().map(move |t| (step, t))) {
                let clock = json!({"/step": step, "/timer": timer});
                let is_true = self.events[seq]["step"] == step
                    && (view.timer()..=view.timer() + u32::from(is_first)).contains(&timer);
                assert_eq!(self.offer(seq, seq, &clock).is_ok(), is_true, "{seq} {clock}");
                for other in (0..self.events.len()).filter(|&other| other != seq) {
                    let Ok(next) = self.offer(seq, other, &clock) else { continue };
                    // The host's timeout upholds a link.
                    let starts_command = self.events[other]["type"] == "link_upheld"
                        || self.events[other]["step"] != self.events[other - 1]["step"];
                    if is_first {
                        assert!(starts_command && step == view.step() + 1, "{seq} {other} {clock}");
                    } else {
                        // A client cannot know what another seat has left to draw.
                        let is_draw = |seq: usize| self.events[seq]["type"] == "cards_drawn";
                        let is_same = next == self.views[seq + 1];
                        assert!(is_same || is_draw(seq) || is_draw(other), "{seq} {other} {clock}");
                    }
                }
            }
        }
    }

    /// Each case is the `seq` and `copied` of [`Self::offer`], and the changes.
    fn refuses_events(&self, cases: Value) {
        let cases: Vec<(usize, usize, Value)> = serde_json::from_value(cases).unwrap();
        for (seq, copied, changes) in cases {
            let code = self.offer(seq, copied, &changes).map_err(|error| error.code().to_owned());
            assert_eq!(code, Err("invalid_input".into()), "{seq} {copied} {changes}");
        }
    }

    /// Each case is the `seq` of [`Self::read`], the field that must be blamed, and the changes.
    fn refuses_views(&self, cases: Value) {
        let cases: Vec<(usize, String, Value)> = serde_json::from_value(cases).unwrap();
        for (seq, field, changes) in cases {
            assert_eq!(self.read(seq, &json!({})).as_ref(), Ok(&self.views[seq]));
            let Err(Error::InvalidInput(detail)) = self.read(seq, &changes) else {
                panic!("{seq} {changes} is not invalid_input");
            };
            assert_eq!(detail.field(), Some(&*field), "{seq} {changes}");
        }
    }
}

#[test]
fn forged_events_of_speed_mode() {
    let speed = Replay::new(speed_game());
    assert_eq!(speed.offer(3, 3, &json!({})).as_ref(), Ok(&speed.views[4]));
    let parfum = json!({"id": 4, "text": "parfum"});
    speed.refuses_events(json!([
        // Skipped, repeated, after the end, without its clock.
        [3, 3, {"/seq": 4}], [4, 4, {"/seq": 3}], [23, 22, {}], [3, 3, {"/step": null}],
        [3, 3, {"/timer": 2}],
        // round_started
        [13, 13, {"/round": 2}], [13, 13, {"/referee": 2}], [13, 13, {"/referee": null}],
        [22, 13, {"/round": 3, "/referee": 0}],
        // cards_drawn
        [14, 14, {"/player": 3}], [14, 14, {"/player": 8}], [14, 14, {"/count": 3}],
        [15, 14, {"/count": u32::MAX}], [19, 19, {"/cards": null}], [19, 19, {"/count": 1}],
        [19, 19, {"/cards/1/id": 8}], [14, 14, {"/cards": [parfum]}],
        // card_placed
        [3, 3, {"/card/text": "brosse"}], [3, 3, {"/player": 0}], [3, 3, {"/player": 8}],
        [3, 3, {"/placement": 1}], [3, 3, {"/x": 2}], [3, 3, {"/linked/0": parfum}],
        [3, 3, {"/word": "a\u{7}"}], [4, 4, {"/card": parfum}], [4, 4, {"/x": 1}],
        [7, 10, {"/player": 2, "/card/id": 8}], [20, 20, {"/placement": 3}],
        // challenged
        [7, 7, {"/player": 2}], [7, 7, {"/player": 8}], [7, 7, {"/placement": 3}],
        // card_returned
        [8, 8, {"/player": 2}], [8, 8, {"/x": 2}], [8, 8, {"/card/id": 6}],
        [8, 8, {"/placement": 1}],
        // round_closing, round_resumed
        [5, 6, {}], [7, 9, {}],
        // round_ended
        [12, 12, {"/round": 1}], [12, 12, {"/points/2": 0}], [12, 12, {"/scores/0": -1}],
        // game_ended
        [13, 22, {"/scores": [0, 0, -1], "/winners": [0, 1]}], [22, 22, {"/winners": [0]}],
        // Events of the other mode.
        [4, 7, {"/type": "turn_started"}], [4, 7, {"/type": "link_upheld"}],
        [4, 8, {"/type": "theme_replaced"}], [3, 8, {"/type": "card_forfeited"}],
    ]));
}

#[test]
fn forged_events_of_strategy_mode() {
    Replay::new(strategy_game()).refuses_events(json!([
        // card_placed
        [5, 5, {"/player": 2}], [5, 5, {"/y": 1}], [6, 5, {"/placement": 1, "/card/id": 1}],
        // turn_started
        [7, 7, {"/player": 2}], [7, 7, {"/player": 0}],
        // challenged
        [8, 8, {"/player": 0}], [8, 8, {"/player": 3}], [11, 8, {}],
        // vote_cast
        [8, 9, {}], [9, 9, {"/player": 0}], [9, 9, {"/player": 1}], [9, 9, {"/player": 3}],
        [9, 9, {"/placement": 1}],
        // link_upheld
        [8, 10, {}], [10, 10, {"/placement": 1}],
        // theme_replaced
        [14, 16, {}], [16, 16, {"/x": 2}], [16, 16, {"/player": 2}],
        // card_forfeited
        [16, 17, {}], [17, 17, {"/player": 0}], [11, 17, {"/player": 1}], [25, 17, {}],
        // round_closing, round_ended, game_ended
        [24, 26, {}], [27, 27, {"/points/0": 3}], [26, 28, {}], [28, 28, {"/scores/1": 2}],
        // Events of the other mode.
        [12, 16, {"/type": "card_returned"}], [27, 26, {"/type": "round_resumed"}],
        [5, 0, {"/round": 1}],
    ]));
}

#[test]
fn events_out_of_their_order() {
    Replay::new(speed_game()).refuses_any_other_order();
    Replay::new(strategy_game()).refuses_any_other_order();
}

#[test]
fn a_view_keeps_its_place_in_a_command_through_json() {
    for replay in [Replay::new(speed_game()), Replay::new(strategy_game())] {
        for view in &replay.views {
            assert_eq!(View::from_json(&view.to_json()).as_ref(), Ok(view));
        }
    }
}

#[test]
fn an_unknown_event_cannot_turn_the_clock_back() {
    let strategy = Replay::new(strategy_game());
    assert!(strategy.offer(12, 12, &json!({"/type": "confetti"})).is_ok());
    strategy.refuses_events(json!([
        [12, 12, {"/type": "confetti", "/step": 3}], [12, 12, {"/type": "confetti", "/timer": 0}],
    ]));
}

#[test]
fn implausible_views_of_speed_mode() {
    let speed = Replay::new(speed_game());
    let ballot = json!({"placement": 1, "accept": [], "refuse": [0]});
    speed.refuses_views(json!([
        [5, "players", {"/players": 2}], [5, "rules.hand_size", {"/rules/hand_size": 9}],
        [5, "language", {"/language": ""}], [5, "viewer", {"/viewer": 3}],
        [5, "referee", {"/referee": 3}], [5, "referee", {"/referee": null}],
        [5, "turn", {"/turn": 0}],
        [5, "round", {"/round": 3}], [5, "next_seq", {"/next_seq": 1_u32 << 31}],
        [5, "step", {"/step": 1_u32 << 31}], [5, "timer", {"/timer": 3}],
        [5, "next_placement", {"/next_placement": 10_001}],
        [5, "hand_sizes", {"/hand_sizes/2": 3}], [5, "hand_sizes", {"/hand_sizes": [0, 1]}],
        [5, "scores", {"/scores/0": 1}], [5, "scores", {"/scores/0": -65}],
        [5, "hand", {"/hand": []}], [5, "hand", {"/viewer": null}], [5, "hand", {"/hand/0/id": 9}],
        [5, "hand", {"/hand/0/id": 12}], [5, "theme", {"/theme/text": ""}],
        [5, "used_words[0]", {"/used_words/0": "?"}],
        [5, "board", {"/board/1/x": 1}], [5, "board", {"/board/1/x": 0}],
        [5, "board", {"/board/1/x": 3}],
        [5, "board", {"/board/1/player": 3}], [5, "board", {"/board/0/placement": 1}],
        [5, "board", {"/next_placement": 1}], [5, "board", {"/board/0/linked": []}],
        [5, "board", {"/board/0/covered": true}],
        [5, "ballot", {"/phase": "voting"}], [5, "ballot", {"/phase": "voting", "/ballot": ballot}],
        [5, "pending", {"/pending": {"type": "turn_started"}}],
        [5, "pending", {"/pending": {"type": "cards_drawn"}}],
        [5, "pending", {"/pending": {"type": "game_ended"}}],
        [8, "pending", {"/pending/placement": 7}], [8, "pending.type", {"/pending/type": "x"}],
        [22, "pending", {"/pending/type": "round_started"}],
        // Fields that follow from the others.
        [5, "challengeable", {"/challengeable": [1]}], [5, "rounds", {"/rounds": 4}],
        [5, "packets", {"/packets": [1, 2, 0]}], [5, "winners", {"/winners": [0]}],
        [5, "cells", {"/cells": []}],
    ]));
    assert!(speed.read(5, &json!({"/scores/0": -64, "/timer": 2, "/round": 2})).is_ok());
}

#[test]
fn implausible_views_of_strategy_mode() {
    Replay::new(strategy_game()).refuses_views(json!([
        [14, "referee", {"/referee": 0}], [14, "turn", {"/turn": null}], [14, "turn", {"/turn": 3}],
        [29, "turn", {"/turn": 0}], [14, "scores", {"/scores/0": 1}],
        [14, "board", {"/board/1/y": 1}], [14, "board", {"/board/0/covered": false}],
        [29, "board", {"/rules/cards_per_player": 1}],
        [14, "challengeable", {"/challengeable": [0]}],
        [15, "challengeable", {"/challengeable": [1]}],
        [15, "ballot", {"/phase": "playing"}], [15, "ballot", {"/ballot": null}],
        [15, "ballot", {"/board": []}], [15, "ballot", {"/ballot/placement": 0}],
        [15, "ballot", {"/ballot/refuse": []}], [15, "ballot", {"/ballot/accept": [0]}],
        [15, "ballot", {"/ballot/accept": [1]}], [15, "ballot", {"/ballot/accept": [3]}],
    ]));
}
