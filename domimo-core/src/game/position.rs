use alloc::sync::Arc;
use alloc::vec::Vec;

use super::deal::Deal;
use crate::modes::{self, Dealer, Move};
use crate::table::{BySeat, Hand, Table};
use crate::{Event, EventKind, Seat};

/// Where a game stands: the public table, which views share, and the secrets.
#[derive(Clone)]
pub(super) struct Position {
    pub(super) table: Arc<Table>,
    pub(super) hands: Vec<Hand>,
    /// By pile, how many cards it has given.
    pub(super) drawn: BySeat<u32>,
}

impl Position {
    pub(super) fn dealt(deal: &Deal, log: &mut Vec<Event>) -> Self {
        if let Some(origin) = &deal.origin {
            return origin.clone();
        }
        let (language, names) = (deal.deck.language().clone(), deal.deck.shared_packet_names());
        let mut table = Table::new(deal.settings, language, names, deal.theme(0));
        table.colours = deal.choices.colours;
        let mut position = Self {
            table: Arc::new(table),
            hands: deal.settings.seats().map(|_| Hand::default()).collect(),
            drawn: BySeat::default(),
        };
        modes::start(&mut position.change(deal, log), deal.first);
        position
    }

    pub(super) fn play(&mut self, deal: &Deal, log: &mut Vec<Event>, accepted: &Move) {
        let first_event = log.len();
        let mut change = self.change(deal, log);
        let before = clock_key(change.table);
        modes::play(&mut change, accepted);
        let table = change.table;
        table.clock.step += 1;
        table.clock.timer += u32::from(clock_key(table) != before);
        log[first_event..].iter_mut().for_each(|event| event.clock = Some(table.clock));
    }

    fn change<'a, 'b>(&'a mut self, deal: &'b Deal, log: &'b mut Vec<Event>) -> Change<'a, 'b> {
        let Self { table, hands, drawn } = self;
        Change { table: Arc::make_mut(table), hands, drawn, deal, log }
    }
}

/// A host restarts its clock when this changes: at a new round, and in strategy mode at a new turn
/// or phase.
fn clock_key(table: &Table) -> impl PartialEq + use<> {
    (table.round, table.turn.map(|turn| (turn, table.phase)))
}

struct Change<'a, 'b> {
    table: &'a mut Table,
    hands: &'a mut [Hand],
    drawn: &'a mut BySeat<u32>,
    deal: &'b Deal,
    log: &'b mut Vec<Event>,
}

impl Dealer for Change<'_, '_> {
    fn table(&self) -> &Table {
        self.table
    }

    fn hand(&self, player: Seat) -> &Hand {
        &self.hands[player.index()]
    }

    fn announce(&mut self, kind: EventKind) {
        let seq = self.table.next_seq;
        self.table.follow(&kind);
        for (owner, hand) in (0..).map(Seat).zip(&mut *self.hands) {
            hand.follow(owner, &kind);
        }
        self.log.push(Event { seq, clock: Some(self.table.clock), kind });
    }

    fn start_round(&mut self, round: u32, referee: Option<Seat>) {
        self.announce(EventKind::RoundStarted { round, referee, theme: self.deal.theme(round) });
    }

    fn draw(&mut self, player: Seat, count: u32) {
        let pile = self.table.pile(player);
        let first = self.drawn[pile];
        self.drawn[pile] += count;
        let cards = (first..first + count).map(|drawn| self.deal.card(pile, drawn)).collect();
        self.announce(EventKind::CardsDrawn { player, count, cards: Some(cards) });
    }

    fn drawn(&self, player: Seat) -> u32 {
        self.drawn[self.table.pile(player)]
    }
}
