//! Finding the word for a card and a cell.

use alloc::string::{String, ToString};

use super::{Decision, Dice};
use crate::links::{Candidate, Columns, Index, Shortlist, Vocabulary, Word};
use crate::table::Table;
use crate::words::Announcement;
use crate::{Card, Cell, Command, Mode};

/// The words that a player knows, and the table on which they must be allowed.
pub(super) struct Speaker<'w, 't> {
    pub(super) index: &'w Index,
    vocabulary: Vocabulary,
    table: &'t Table,
}

/// A legal move.
pub(super) struct Play<'w, 't> {
    pub(super) card: &'t Card,
    pub(super) cell: Cell,
    pub(super) word: Said<'w>,
}

pub(super) enum Said<'w> {
    FromTable(&'w Word),
    Invented(String),
}

impl<'w, 't> Speaker<'w, 't> {
    pub(super) fn new(index: &'w Index, vocabulary: Vocabulary, table: &'t Table) -> Self {
        Self { index, vocabulary, table }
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
        let columns = self.index.columns(line.iter().map(|card| card.word_key()))?;
        let shortlist = Shortlist::new(self.index, &columns, self.vocabulary);
        if shortlist.is_empty() {
            return None;
        }
        cards.iter().find_map(|&card| {
            let mut best: Option<Candidate<'w>> = None;
            for candidate in shortlist.evoking(self.index.column(card.word_key())?) {
                if best.is_none_or(|best| candidate.strong_links > best.strong_links)
                    && self.table.allows_word(card, &line, &candidate.word.analysed)
                {
                    best = Some(candidate);
                    if candidate.strong_links > line.len() {
                        break;
                    }
                }
            }
            visit(card, best?)
        })
    }

    /// An allowed word that evokes the card and as much of the line as it can, or else any word.
    pub(super) fn nearest(
        &self,
        card: &'t Card,
        cell: Cell,
        dice: &mut Dice,
    ) -> Option<Play<'w, 't>> {
        let line = self.table.line(cell).ok()?;
        let mut word = None;
        if let Some(own) = self.index.column(card.word_key()) {
            let allowed = |evoked: &Columns<'w>| {
                let shortlist = Shortlist::new(self.index, evoked, self.vocabulary);
                let mut words = shortlist.evoking(own).map(|candidate| candidate.word);
                words.find(|word| self.table.allows_word(card, &line, &word.analysed))
            };
            let mut evoked = Columns::new();
            for column in line.iter().filter_map(|card| self.index.column(card.word_key())) {
                evoked.push(column);
                match allowed(&evoked) {
                    Some(nearer) => word = Some(nearer),
                    None => _ = evoked.pop(),
                }
            }
            word = word.or_else(|| allowed(&evoked));
        }
        match word {
            Some(word) => Some(Play { card, cell, word: Said::FromTable(word) }),
            None => self.any(card, cell, dice),
        }
    }

    /// Any allowed word of the table, or a number if it has none.
    pub(super) fn any(&self, card: &'t Card, cell: Cell, dice: &mut Dice) -> Option<Play<'w, 't>> {
        let line = self.table.line(cell).ok()?;
        let allows = |word: &Announcement| self.table.allows_word(card, &line, word);
        let word = match dice.round(self.index.words()).find(|word| allows(&word.analysed)) {
            Some(word) => Said::FromTable(word),
            None => {
                let mut numbers = (self.table.next_placement.0 + 1..).map(|n| n.to_string());
                Said::Invented(
                    numbers.find(|n| allows(&Announcement::new(n, &self.table.language)))?,
                )
            }
        };
        Some(Play { card, cell, word })
    }
}

impl<'w> Play<'w, '_> {
    pub(super) fn into_decision(self, table: &Table) -> Decision<'w> {
        let analysed = match self.word {
            Said::FromTable(word) => Some(&word.analysed),
            Said::Invented(_) => None,
        };
        (place(table, self.card, self.cell, self.word.into_text()), analysed)
    }
}

impl Said<'_> {
    pub(super) fn into_text(self) -> String {
        match self {
            Self::FromTable(word) => word.text.as_str().into(),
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
