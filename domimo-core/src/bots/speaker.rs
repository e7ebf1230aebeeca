//! Finding the word for a card and a cell.

use alloc::string::{String, ToString};

use smallvec::SmallVec;

use super::{Decision, Dice};
use crate::links::{Associates, Candidate, Graph, Shortlist, Vocabulary, Word};
use crate::table::Table;
use crate::words::Announcement;
use crate::{Card, Cell, Command, Mode};

type KnownCards<'w> = SmallVec<[&'w Associates; 8]>;

/// The words that a player knows, and the table on which they must be allowed.
pub(super) struct Speaker<'w, 't> {
    pub(super) graph: &'w Graph,
    vocabulary: Vocabulary,
    table: &'t Table,
}

/// A legal move.
#[derive(Clone)]
pub(super) struct Play<'w, 't> {
    pub(super) card: &'t Card,
    pub(super) cell: Cell,
    pub(super) word: Said<'w>,
}

#[derive(Clone)]
pub(super) enum Said<'w> {
    Known(&'w Word),
    Invented(String),
}

impl<'w, 't> Speaker<'w, 't> {
    pub(super) fn new(graph: &'w Graph, vocabulary: Vocabulary, table: &'t Table) -> Self {
        Self { graph, vocabulary, table }
    }

    /// Shows `visit` each of `cards` that has a link on `cell`, with its best word, until `visit`
    /// gives an answer.
    pub(super) fn find_link<T>(
        &self,
        cell: Cell,
        cards: &[&'t Card],
        mut visit: impl FnMut(&'t Card, Candidate<'w>) -> Option<T>,
    ) -> Option<T> {
        let line = self.table.line(cell).ok()?;
        let mut shortlist = Shortlist::new(self.graph, self.vocabulary);
        for &card in &line {
            shortlist.add(self.graph.card(card)?, core::ptr::eq(card, &self.table.board.theme));
            if shortlist.is_empty() {
                return None;
            }
        }
        cards.iter().find_map(|&card| visit(card, self.best(&shortlist, card, &line)?))
    }

    /// An allowed word that evokes the card and as much of the line as it can, or else any word.
    pub(super) fn nearest(
        &self,
        card: &'t Card,
        cell: Cell,
        dice: &mut Dice,
    ) -> Option<Play<'w, 't>> {
        let line = self.table.line(cell).ok()?;
        let best = |evoked: &KnownCards<'w>| match self.graph.card(card) {
            Some(_) => self.best(&Shortlist::of(self.graph, evoked, self.vocabulary), card, &line),
            None => {
                let (last, others) = evoked.split_last()?;
                let shortlist = Shortlist::of(self.graph, others, self.vocabulary);
                self.best_allowed(shortlist.evoking(last), card, &line)
            }
        };
        let (mut evoked, mut nearest) = (KnownCards::new(), None);
        for known in line.iter().filter_map(|card| self.graph.card(card)) {
            evoked.push(known);
            match best(&evoked) {
                Some(nearer) => nearest = Some(nearer),
                None => _ = evoked.pop(),
            }
        }
        match nearest.or_else(|| best(&evoked)) {
            Some(found) => Some(Play { card, cell, word: Said::Known(found.word) }),
            None => self.any(card, cell, dice),
        }
    }

    /// Any allowed everyday word, or a number if there is none.
    pub(super) fn any(&self, card: &'t Card, cell: Cell, dice: &mut Dice) -> Option<Play<'w, 't>> {
        let line = self.table.line(cell).ok()?;
        let mut words = dice.round(self.graph.everyday()).map(|&number| self.graph.word(number));
        let word = match words.find(|word| self.may_say(word, card, &line)) {
            Some(word) => Said::Known(word),
            None => {
                let mut numbers = (self.table.next_placement.0 + 1..).map(|n| n.to_string());
                Said::Invented(numbers.find(|number| {
                    let number = Announcement::new(number, &self.table.language);
                    self.table.allows_word(card, &line, &number)
                })?)
            }
        };
        Some(Play { card, cell, word })
    }

    fn best(&self, words: &Shortlist<'w>, card: &Card, line: &[&Card]) -> Option<Candidate<'w>> {
        self.best_allowed(words.evoking(self.graph.card(card)?), card, line)
    }

    /// The rules are the costly test, and nearly always pass, so the best word is tried first.
    fn best_allowed(
        &self,
        candidates: impl Iterator<Item = Candidate<'w>>,
        card: &Card,
        line: &[&Card],
    ) -> Option<Candidate<'w>> {
        let mut found = SmallVec::<[Candidate<'w>; 32]>::new();
        candidates.for_each(|candidate| found.push(candidate));
        loop {
            let best = (0..found.len()).min_by_key(|&index| found[index].rank())?;
            let best = found.remove(best);
            if self.may_say(best.word, card, line) {
                return Some(best);
            }
        }
    }

    fn may_say(&self, word: &Word, card: &Card, line: &[&Card]) -> bool {
        self.graph.may_say(word)
            && self.table.allows_word(card, line, word.announcement(&self.graph.language))
    }
}

impl<'w> Play<'w, '_> {
    pub(super) fn into_decision(self, table: &Table) -> Decision<'w> {
        let analysed = match self.word {
            Said::Known(word) => Some(word.announcement(&table.language)),
            Said::Invented(_) => None,
        };
        (place(table, self.card, self.cell, self.word.into_text()), analysed)
    }
}

impl Said<'_> {
    pub(super) fn into_text(self) -> String {
        match self {
            Self::Known(word) => word.text().into(),
            Self::Invented(word) => word,
        }
    }
}

/// In speed mode the table may change while a player thinks, so the command is guarded.
pub(super) fn place(table: &Table, card: &Card, cell: Cell, word: String) -> Command {
    if table.settings.mode == Mode::Strategy {
        return Command::place_card(card.id(), cell, word);
    }
    let linked = table.line(cell).unwrap_or_default().into_iter().map(Card::id);
    Command::place_card_guarded(card.id(), cell, word, linked)
}
