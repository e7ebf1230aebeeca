//! The rules written a second time, as plainly as possible, for random games to be held against.
//! It knows no language: a word is of a card's family only if it is the card's text.

use std::collections::VecDeque;

use domimo_core::{
    Actor, Cell, Command, FamilyScope, Game, Majority, Mode, Phase, Rules, Setup, WordMemory,
};
use serde_json::{Value, json};

use crate::random::text_of;
use crate::support::to_value;

const THEME: Cell = Cell::new(0, 0);

#[derive(Clone)]
struct Laid {
    id: u32,
    player: usize,
    card: u32,
    cell: Cell,
    word: String,
    linked: Vec<u32>,
}

#[derive(Clone, Default)]
struct Player {
    packet_number: usize,
    packet: VecDeque<u32>,
    drawn: Vec<u32>,
    hand: Vec<u32>,
}

pub struct Model {
    is_speed: bool,
    rules: Rules,
    themes: Vec<u32>,
    players: Vec<Player>,
    banked: Vec<i32>,
    round: usize,
    /// The referee, or the seat to move.
    lead: usize,
    theme: u32,
    board: Vec<Laid>,
    used: Vec<String>,
    placements: u32,
    is_last_open: bool,
    votes: Vec<(usize, bool)>,
    is_finished: bool,
    step: u32,
    timer: u32,
}

impl Model {
    /// Takes only the shuffled order from `game`.
    pub fn new(setup: &Setup, game: &Game) -> Self {
        let save = to_value(game);
        let packets: Vec<VecDeque<u32>> = serde_json::from_value(save["packets"].clone()).unwrap();
        let player = |(seat, packet): (usize, VecDeque<u32>)| {
            let colours = setup.deck.packet_names();
            let chosen = setup.first_packets.get(seat);
            let packet_number =
                colours.iter().position(|name| Some(name) == chosen).unwrap_or(seat);
            Player { packet_number, packet, ..Player::default() }
        };
        let mut model = Self {
            is_speed: setup.mode == Mode::Speed,
            rules: setup.rules,
            themes: serde_json::from_value(save["themes"].clone()).unwrap(),
            players: packets.into_iter().enumerate().map(player).collect(),
            banked: vec![0; setup.players as usize],
            round: 0,
            lead: setup.first.index(),
            theme: 0,
            board: Vec::new(),
            used: Vec::new(),
            placements: 0,
            is_last_open: false,
            votes: Vec::new(),
            is_finished: false,
            step: 0,
            timer: 0,
        };
        model.deal();
        model
    }

    /// Every code that the command may be refused with; none if it must be accepted.
    pub fn objections(&self, actor: Actor, command: &Command) -> Vec<&'static str> {
        let (phase, seat) = (self.phase(), actor.seat().map(|seat| seat.index()));
        if phase == Phase::Finished {
            return vec!["game_over"];
        }
        if seat.is_some_and(|seat| seat >= self.players.len()) {
            return vec!["unknown_player"];
        }
        let is_out_of_turn = !self.is_speed && seat.is_some_and(|seat| seat != self.lead);
        let checks = match (command, seat) {
            (&Command::PlaceCard { card, cell, ref word, ref linked, .. }, Some(seat)) => {
                let line = self.line(cell);
                let seen = linked.as_ref().map(|ids| sorted(ids.iter().map(|id| id.0)));
                let mut meant = line.clone().unwrap_or_default();
                if self.rules.family_scope == FamilyScope::Table {
                    meant = self.uncovered().map(|laid| laid.card).chain([self.theme]).collect();
                }
                meant.push(card.0);
                let judged = self.rules.check_words;
                vec![
                    ("wrong_phase", phase != Phase::Playing),
                    ("not_allowed", !self.is_dealt_in(seat)),
                    ("not_your_turn", is_out_of_turn),
                    ("card_not_in_hand", !self.players[seat].hand.contains(&card.0)),
                    (line.clone().err().unwrap_or_default(), line.is_err()),
                    ("stale", seen.is_some_and(|seen| Ok(seen) != line)),
                    ("invalid_word", word == "?" || judged && word.is_empty()),
                    ("same_family", judged && meant.iter().any(|&card| text_of(card) == *word)),
                    ("word_already_used", judged && self.used.contains(word)),
                ]
            }
            (Command::Challenge { placement, .. }, Some(seat)) => {
                let target = self.challengeable().iter().find(|laid| laid.id == placement.0);
                let may_not = |laid: &Laid| {
                    if self.is_speed {
                        seat != self.judge(laid.player)
                    } else {
                        seat == laid.player
                    }
                };
                vec![
                    ("wrong_phase", phase == Phase::Voting),
                    ("not_challengeable", target.is_none()),
                    ("not_allowed", target.is_some_and(may_not)),
                ]
            }
            (Command::Vote { placement, .. }, Some(seat)) => vec![
                ("wrong_phase", phase != Phase::Voting),
                ("not_challengeable", placement.0 + 1 != self.placements),
                ("not_allowed", self.board.last().is_some_and(|laid| laid.player == seat)),
                ("already_voted", self.votes.iter().any(|&(voter, _)| voter == seat)),
            ],
            (Command::EndRound { .. }, _) => {
                let closer = self.finisher().map(|finisher| self.judge(finisher));
                vec![
                    ("wrong_phase", phase != Phase::Closing),
                    ("not_allowed", self.is_speed && seat.is_some() && seat != closer),
                    ("not_your_turn", is_out_of_turn),
                ]
            }
            (Command::Timeout { timer, .. }, None) => {
                vec![("stale", timer.is_some_and(|timer| timer != self.timer))]
            }
            _ => vec![("not_allowed", true)],
        };
        checks.into_iter().filter_map(|(code, applies)| applies.then_some(code)).collect()
    }

    pub fn play(&mut self, actor: Actor, command: &Command) {
        let seat = actor.seat().map_or(0, |seat| seat.index());
        let (round, turn, phase) = (self.round, self.lead, self.phase());
        match *command {
            Command::PlaceCard { card, cell, ref word, .. } => self.place(seat, card.0, cell, word),
            Command::Challenge { placement, .. } if self.is_speed => {
                let index = self.board.iter().position(|laid| laid.id == placement.0).unwrap();
                let laid = self.board.remove(index);
                self.players[laid.player].hand.push(laid.card);
            }
            Command::Challenge { .. } => self.vote(seat, false),
            Command::Vote { accept, .. } => self.vote(seat, accept),
            _ if self.is_speed => self.end_speed_round(),
            _ if phase == Phase::Voting => self.votes.clear(),
            _ if phase == Phase::Playing => {
                self.players[turn].hand.remove(0);
                self.pass_turn(false);
            }
            _ => self.is_finished = true,
        }
        let has_moved_on = !self.is_speed && (turn, phase) != (self.lead, self.phase());
        self.timer += u32::from(round != self.round || has_moved_on);
        self.step += 1;
    }

    /// The fields of a view that change, with cards as ids.
    pub fn summary(&self) -> Value {
        let (phase, scores) = (self.phase(), self.scores());
        let seats = 0..scores.len();
        let wins = |&seat: &usize| self.is_finished && scores.iter().all(|&s| s <= scores[seat]);
        let voters = |side| Vec::from_iter(self.votes.iter().filter(|v| v.1 == side).map(|v| v.0));
        let laid = |laid: &Laid| {
            let Laid { id, player, card, cell, word, linked } = laid;
            json!([id, player, card, cell, word, self.is_covered(laid), linked])
        };
        json!({
            "phase": phase, "round": self.round, "step": self.step, "timer": self.timer,
            "referee": self.is_speed.then_some(self.lead),
            "turn": (!self.is_speed && !self.is_finished).then_some(self.lead),
            "theme": self.theme, "board": Vec::from_iter(self.board.iter().map(laid)),
            "hands": Vec::from_iter(self.players.iter().map(|player| &player.hand)),
            "hand_sizes": Vec::from_iter(self.players.iter().map(|player| player.hand.len())),
            "packets": Vec::from_iter(self.players.iter().map(|player| player.packet_number)),
            "scores": scores, "winners": Vec::from_iter(seats.filter(wins)),
            "used_words": self.used,
            "challengeable": Vec::from_iter(self.challengeable().iter().map(|laid| laid.id)),
            "ballot": (phase == Phase::Voting).then(|| json!({
                "placement": self.placements - 1, "accept": voters(true), "refuse": voters(false),
            })),
        })
    }

    /// The cards linked to a cell, by ascending id, or why no card may go there.
    pub fn line(&self, cell: Cell) -> Result<Vec<u32>, &'static str> {
        if cell == THEME || self.is_speed && self.card_at(cell).is_some() {
            return Err("cell_occupied");
        }
        let walk = |from: Cell, (dx, dy): (i32, i32)| {
            (1..).map_while(move |n| self.card_at(Cell::new(from.x + n * dx, from.y + n * dy)))
        };
        if self.is_speed {
            let ways = [(0, 1), (1, 0), (0, -1), (-1, 0)];
            let line = sorted(ways.into_iter().flat_map(|way| walk(cell, way)));
            return if line.is_empty() { Err("not_adjacent") } else { Ok(line) };
        }
        if cell.x * cell.y != 0 {
            return Err("off_axis");
        }
        let arm: Vec<_> = walk(THEME, (cell.x.signum(), cell.y.signum())).collect();
        if (cell.x + cell.y).abs() > arm.len() as i32 + 1 {
            return Err("not_adjacent");
        }
        let kept = arm.into_iter().filter(|&card| Some(card) != self.card_at(cell));
        Ok(sorted(kept.chain([self.theme])))
    }

    fn phase(&self) -> Phase {
        let are_all_empty = self.players.iter().all(|player| player.hand.is_empty());
        match () {
            () if self.is_finished => Phase::Finished,
            () if !self.votes.is_empty() => Phase::Voting,
            () if are_all_empty || self.is_speed && self.finisher().is_some() => Phase::Closing,
            () => Phase::Playing,
        }
    }

    fn deal(&mut self) {
        self.theme = self.themes[self.round % self.themes.len()];
        for seat in 0..self.players.len() {
            let count = if self.is_dealt_in(seat) { self.rules.hand_size } else { 0 };
            (0..count).for_each(|_| self.draw(seat));
        }
    }

    fn draw(&mut self, seat: usize) {
        let player = &mut self.players[seat];
        let card = player.packet.pop_front().unwrap();
        player.hand.push(card);
        player.drawn.push(card);
    }

    fn place(&mut self, player: usize, card: u32, cell: Cell, word: &str) {
        let (id, linked) = (self.placements, self.line(cell).unwrap());
        self.board.push(Laid { id, player, card, cell, word: word.into(), linked });
        self.players[player].hand.retain(|&held| held != card);
        self.used.extend((!word.is_empty()).then(|| word.to_owned()));
        self.placements += 1;
        if !self.is_speed {
            self.pass_turn(true);
        }
    }

    fn pass_turn(&mut self, has_placed: bool) {
        let allowance = self.rules.cards_per_player.unwrap_or(self.rules.hand_size);
        if self.players[self.lead].drawn.len() < allowance as usize {
            self.draw(self.lead);
        }
        (self.lead, self.is_last_open) = ((self.lead + 1) % self.players.len(), has_placed);
    }

    fn vote(&mut self, seat: usize, accept: bool) {
        self.votes.push((seat, accept));
        self.is_last_open = false;
        let opponents = self.players.len() - 1;
        let electorate = opponents + usize::from(self.rules.majority == Majority::Players);
        let refusals = self.votes.iter().filter(|(_, accept)| !accept).count();
        if 2 * refusals > electorate {
            self.theme = self.board.pop().unwrap().card;
            self.votes.clear();
        } else if 2 * (refusals + opponents - self.votes.len()) <= electorate {
            self.votes.clear();
        }
    }

    fn end_speed_round(&mut self) {
        for (score, player) in self.banked.iter_mut().zip(&self.players) {
            *score -= player.hand.len() as i32;
        }
        self.is_finished = self.round + 1 == self.players.len();
        if self.is_finished {
            return;
        }
        for player in &mut self.players {
            player.packet.extend(player.drawn.drain(..));
            player.hand.clear();
        }
        self.players.rotate_right(1);
        self.board.clear();
        if self.rules.word_memory == WordMemory::Round {
            self.used.clear();
        }
        (self.round, self.lead) = (self.round + 1, (self.lead + 1) % self.players.len());
        self.deal();
    }

    fn scores(&self) -> Vec<i32> {
        let mut scores = self.banked.clone();
        for laid in &self.board {
            if !self.is_speed && (self.rules.covered_cards_score || !self.is_covered(laid)) {
                scores[laid.player] += (laid.cell.x + laid.cell.y).abs();
            }
        }
        scores
    }

    fn challengeable(&self) -> &[Laid] {
        let open = if self.is_speed { self.board.len() } else { self.is_last_open.into() };
        if self.is_finished { &[] } else { &self.board[self.board.len() - open..] }
    }

    fn is_dealt_in(&self, seat: usize) -> bool {
        !self.is_speed || self.rules.referee_plays || seat != self.lead
    }

    fn finisher(&self) -> Option<usize> {
        let has_finished = |player: &Player| player.hand.is_empty() && !player.drawn.is_empty();
        self.players.iter().position(has_finished)
    }

    fn judge(&self, author: usize) -> usize {
        (self.lead + usize::from(author == self.lead)) % self.players.len()
    }

    fn is_covered(&self, laid: &Laid) -> bool {
        self.card_at(laid.cell) != Some(laid.card)
    }

    fn uncovered(&self) -> impl Iterator<Item = &Laid> {
        self.board.iter().filter(|laid| !self.is_covered(laid))
    }

    fn card_at(&self, cell: Cell) -> Option<u32> {
        let top = self.board.iter().rev().find(|laid| laid.cell == cell);
        if cell == THEME { Some(self.theme) } else { top.map(|laid| laid.card) }
    }
}

pub fn sorted(ids: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut ids = Vec::from_iter(ids);
    ids.sort_unstable();
    ids
}
