//! The bots' search, offered to people.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::speaker::{Said, Speaker, place};
use super::tactics::Values;
use super::{Dice, Level, SeatView};
use crate::links::Vocabulary;
use crate::{Card, CardId, Cell, Command, Links, Result, Strength, View};

/// A complete legal move, with a word that is directly linked with every card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    card: Card,
    cell: Cell,
    word: String,
    strength: Strength,
    command: Command,
}

impl Hint {
    /// The card to lay.
    pub fn card(&self) -> &Card {
        &self.card
    }

    /// Where to lay it.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What to announce.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Strong if the word is strong for every card.
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// The command that plays the move.
    pub fn command(&self) -> Command {
        self.command.clone()
    }
}

impl Links {
    /// For each card in hand and each cell that have a link, the move with the best word; none if
    /// the viewer may not place now. The best come first: the most valuable in strategy mode, then
    /// the most convincing. Moves whose only word is vague come last.
    pub fn hints(&self, view: &View) -> Vec<Hint> {
        let Some(seat_view) = SeatView::of(view).filter(|seat_view| seat_view.may_place()) else {
            return Vec::new();
        };
        let (speaker, cards) = (self.speaker(view), Vec::from_iter(view.hand()));
        let (values, mut hints) = (Values::new(Level::Hard, seat_view), Vec::new());
        for open in view.cells() {
            let (cell, linked) = (open.cell(), open.linked().len());
            let value = values.of(cell);
            speaker.find_link(cell, &cards, |card, found| {
                let loose_links = found.loose_links;
                let strength = if loose_links == 0 { Strength::Strong } else { Strength::Loose };
                let word = String::from(found.word.text());
                let command = place(seat_view.table, card, cell, word.clone());
                let hint = Hint { card: card.clone(), cell, word, strength, command };
                hints.push(((found.is_vague(), Reverse(value), loose_links, linked), hint));
                None::<()>
            });
        }
        hints.sort_by_key(|&(rank, _)| rank);
        hints.into_iter().map(|(_, hint)| hint).collect()
    }

    /// A word that the rules allow for a card in hand and a cell: the best link, or if there is
    /// none, the nearest bluff.
    ///
    /// # Errors
    ///
    /// `card_not_in_hand`, or the reason why no card may go on `cell`.
    pub fn best_word(&self, view: &View, card: CardId, cell: Cell) -> Result<String> {
        let card = view.hand.find(card)?;
        view.table.line(cell)?;
        let speaker = self.speaker(view);
        let link = speaker.find_link(cell, &[card], |_, found| Some(Said::Known(found.word)));
        let bluff =
            || Some(speaker.nearest(card, cell, &mut Dice::new(0, card.id().0.into()))?.word);
        Ok(link.or_else(bluff).map(Said::into_text).unwrap_or_default())
    }

    fn speaker<'t>(&self, view: &'t View) -> Speaker<'_, 't> {
        Speaker::new(self.graph_for(view.language()), Vocabulary::Full, &view.table)
    }
}
