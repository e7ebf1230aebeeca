//! Random setups, and random commands that are mostly legal.

use domimo_core::{
    Actor, Card, CardDraft, CardId, Cell, Command, Deck, FamilyScope, Game, Language, Majority,
    Mode, Phase, PlacementId, Seat, Setup, View, WordMemory,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::public;

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn config(cases: u32) -> Config {
    let fixed = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    proptest::test_runner::contextualize_config(fixed)
}

/// Cards and words are numbers, on which every language agrees.
pub fn text_of(card: u32) -> String {
    (1000 + u64::from(card)).to_string()
}

prop_compose! {
    pub fn setups()(
        players in prop_oneof![2..=4_u32, 2..=8_u32],
        hand_size in prop_oneof![4 => 1..=3_u32, 1 => 1..=8_u32],
        (extra_draws, spare, themes, first) in (0..4_u32, 0..10_u32, 1..4_u32, 0..8_u32),
        language in prop::sample::select(&["fr", "en", "de"][..]),
        seed: u64,
        [is_speed, shuffle, has_colours, referee_plays, covered_score]: [bool; 5],
        [of_players, for_game, whole_table, is_spoken] in
            [prop::bool::weighted(0.3); 4],
        [theme, colour_shift] in
            [prop::option::weighted(0.3, 0..8_u32), prop::option::weighted(0.5, 0..8)],
    ) -> Setup {
        let size = players * (hand_size + extra_draws) + spare;
        let draft = |id: u32| {
            let mut draft = CardDraft::from(text_of(id));
            draft.key = id.is_multiple_of(3).then(|| format!("{id}.png"));
            draft.packet = (has_colours && id < size).then(|| format!("n° {}", id % players));
            draft
        };
        let mode = if is_speed { Mode::Speed } else { Mode::Strategy };
        let mut setup = Setup::new(mode, players, seed);
        let (cards, themes) = ((0..size).map(draft), (size..size + themes).map(draft));
        setup.deck = Deck::new(Language::new(language), cards, themes).unwrap();
        (setup.first, setup.shuffle) = (Seat(first % players), shuffle);
        setup.first_theme = theme.map(|theme| text_of(size + theme % setup.deck.themes().len() as u32));
        if let Some(shift) = colour_shift.filter(|_| has_colours) {
            let colour = |seat| format!("n° {}", (players + shift - seat) % players);
            setup.first_packets = (0..players).map(colour).collect();
        }
        let rules = &mut setup.rules;
        rules.hand_size = hand_size;
        rules.cards_per_player = (extra_draws > 0).then_some(hand_size + extra_draws);
        rules.referee_plays = referee_plays || players == 2;
        rules.covered_cards_score = covered_score;
        rules.majority = if of_players { Majority::Players } else { Majority::Opponents };
        rules.word_memory = if for_game { WordMemory::Game } else { WordMemory::Round };
        rules.family_scope = if whole_table { FamilyScope::Table } else { FamilyScope::Linked };
        rules.check_words = !is_spoken;
        setup
    }
}

/// The random choices behind one command, which depends on where the game stands.
#[derive(Clone, Copy, Debug)]
pub struct Dice(pub u128);

pub fn rolls(most: usize) -> impl Strategy<Value = Vec<Dice>> {
    prop::collection::vec(any::<u128>().prop_map(Dice), 0..=most)
}

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u128;
        let number = self.0 % bound;
        self.0 /= bound;
        number as usize
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// `sensible` most of the time, otherwise any number under `bound`.
    fn mostly(&mut self, sensible: Option<u32>, bound: u32) -> u32 {
        sensible.filter(|_| self.below(10) > 0).unwrap_or_else(|| self.below(bound as usize) as u32)
    }

    pub fn command(mut self, game: &Game) -> (Actor, Command) {
        let table = public(game);
        let (players, next) = (table.players(), table.next_placement().0);
        let anyone = self.below(players as usize) as u32;
        let lead = table.referee().or(table.turn()).map(|seat| seat.0);
        let (seat, command) = match (table.phase(), self.below(24)) {
            (_, 0) => (None, Command::timeout()),
            (_, 1) => {
                (None, Command::timeout_guarded(self.below(table.timer() as usize + 2) as u32))
            }
            (_, 2) | (Phase::Closing, 12..) => {
                (self.pick([None, lead, Some(anyone)]).flatten(), Command::end_round())
            }
            (_, 3) | (Phase::Voting, 6..) => {
                let placement = PlacementId(self.mostly(next.checked_sub(1), next + 1));
                (Some(anyone), Command::vote(placement, self.below(5) < 2))
            }
            (_, 4) | (Phase::Playing | Phase::Closing, 5..10) => {
                let open = self.pick(table.challengeable()).map(|laid| laid.id().0);
                let judge = table.referee().filter(|_| self.below(3) > 0);
                let placement = PlacementId(self.mostly(open, next + 1));
                (Some(judge.map_or(anyone, |seat| seat.0)), Command::challenge(placement))
            }
            _ => {
                let seat = table.turn().unwrap_or(Seat(anyone));
                (Some(seat.0), self.placement(&game.view(seat).unwrap()))
            }
        };
        let stranger = self.pick([None, Some(anyone), Some(players)]).flatten();
        (if self.below(10) == 0 { stranger } else { seat }.map(Seat).into(), command)
    }

    fn placement(&mut self, view: &View) -> Command {
        let held = self.pick(view.hand()).map(|card| card.id().0);
        let card = CardId(self.mostly(held, 40));
        let open = self.pick(view.cells());
        let near = Cell::new(self.below(7) as i32 - 3, self.below(7) as i32 - 3);
        let cell = open.filter(|_| self.below(8) > 0).map_or(near, |open| open.cell());
        let shown = view.board().iter().map(|laid| laid.card()).chain([view.theme()]);
        let word = match self.below(20) {
            0 => String::new(),
            1 => "?".into(),
            2 => text_of(card.0),
            3 | 4 => self.pick(shown).unwrap().text().into(),
            5 => (5000 + self.below(view.step() as usize + 1)).to_string(),
            _ => (5000 + view.step()).to_string(),
        };
        let linked = open.into_iter().flat_map(|open| open.linked().map(Card::id));
        match self.below(12) {
            0 => Command::place_card_guarded(card, cell, word, linked.skip(1)),
            1 | 2 => Command::place_card_guarded(card, cell, word, linked),
            _ => Command::place_card(card, cell, word),
        }
    }
}

/// The game after every command that it accepts.
pub fn played(setup: &Setup, rolls: &[Dice]) -> Game {
    let mut game = Game::new(setup).unwrap();
    for dice in rolls {
        let (actor, command) = dice.command(&game);
        _ = game.apply(actor, &command);
    }
    game
}
