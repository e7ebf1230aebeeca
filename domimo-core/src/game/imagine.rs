//! A game that fits a view, with the hidden cards drawn at random.

use alloc::vec::Vec;

use super::Game;
use super::choices::Choices;
use super::deal::{Deal, Shuffler};
use super::position::Position;
use crate::error::{Excerpt, detail};
use crate::table::{BySeat, Hand};
use crate::{Card, CardId, Deck, Error, Mode, Placement, Result, Seat, View};

impl Game {
    /// A game that shows `view` to its viewer, for a search. The other hands, the packets and the
    /// later themes are drawn by `seed` from the cards of the deck that the view does not show. The
    /// deck is by default the built-in one of the view's language.
    ///
    /// The game has no past: its events and [`Game::undo`] start here, and it cannot be
    /// [saved](Game::try_save).
    ///
    /// ```
    /// use domimo_core::{Game, Mode, Seat, Setup};
    ///
    /// let view = Game::new(&Setup::new(Mode::Strategy, 3, 7))?.view(Seat(0))?;
    /// assert_eq!(Game::imagine(&view, None, 1)?.view(Seat(0))?, view);
    /// # Ok::<(), domimo_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `invalid_input` if the view is not of a game on this deck, or has followed only some of a
    /// command's events.
    pub fn imagine(view: &View, deck: Option<&Deck>, seed: u64) -> Result<Self> {
        let deck = deck.cloned().or_else(|| Deck::builtin_for(view.language()));
        let deck = deck.ok_or_else(another_deck)?;
        view.check_deck(&deck)?;
        Self::imagine_ahead(view, &deck, seed, u32::MAX)
    }

    /// The same with the hidden cards from any deck, to be played for no more than `turns` a seat.
    pub(crate) fn imagine_ahead(view: &View, deck: &Deck, seed: u64, turns: u32) -> Result<Self> {
        let table = &*view.table;
        let draws = table
            .draws_left()
            .ok_or_else(|| detail!(view_between_events).invalid_input().at_field("view"))?;

        let mut shuffler = Shuffler::seeded(seed);
        let mut unseen = Unseen::new(view, deck, &mut shuffler);
        let hands = table.settings.seats().map(|seat| unseen.hand(seat));
        let hands = hands.collect::<Result<Vec<Hand>>>()?;
        let mut packets = alloc::vec![Vec::new(); hands.len()];
        let mut drawn = BySeat::default();
        for (seat, hand) in table.settings.seats().zip(&hands) {
            let (pile, draws) = (table.pile(seat), draws[seat.index()]);
            (packets[pile], drawn[pile]) = match view.mode() {
                Mode::Speed => (unseen.looping_packet(seat, hand)?, 0),
                Mode::Strategy => (
                    unseen.take(seat, draws.min(turns) as usize)?,
                    table.settings.cards_per_round() - draws,
                ),
            };
        }
        let origin = Position { table: view.table.clone(), hands, drawn };
        Ok(Self::start(Deal {
            settings: table.settings,
            seed,
            first: Seat(0),
            choices: Choices::default(),
            themes: themes(view, deck, &mut shuffler),
            deck: deck.clone(),
            packets,
            origin: Some(origin),
        }))
    }
}

/// The cards that may be hidden, in the order in which they are handed out.
struct Unseen<'a> {
    view: &'a View,
    deck: &'a Deck,
    cards: Vec<CardId>,
}

impl<'a> Unseen<'a> {
    /// A card that was linked and is no longer on the board has left a strategy game. In speed
    /// mode it went back to a hand, and so comes first.
    fn new(view: &'a View, deck: &'a Deck, shuffler: &mut Shuffler) -> Self {
        let shown = sorted_ids(in_play(view).chain([view.theme()]));
        let linked = sorted_ids(view.board().iter().flat_map(Placement::linked));
        let hidden =
            deck.cards().iter().map(Card::id).filter(|id| shown.binary_search(id).is_err());
        let (mut cards, mut rest): (Vec<_>, Vec<_>) =
            hidden.partition(|id| linked.binary_search(id).is_ok());
        if view.mode() == Mode::Strategy {
            cards.clear();
        }
        shuffler.shuffle(&mut cards);
        shuffler.shuffle(&mut rest);
        cards.append(&mut rest);
        Self { view, deck, cards }
    }

    fn hand(&mut self, seat: Seat) -> Result<Hand> {
        if self.view.viewer() == Some(seat) {
            return Ok(self.view.hand.clone());
        }
        let ids = self.take(seat, self.view.hand_sizes()[seat.index()] as usize)?;
        Ok(ids.into_iter().filter_map(|id| self.deck.card(id)).cloned().collect())
    }

    /// A speed packet as its next holder will find it, with this round's cards at the bottom.
    fn looping_packet(&mut self, seat: Seat, hand: &Hand) -> Result<Vec<CardId>> {
        let laid = self.view.board().iter().filter(|laid| laid.player() == seat);
        let used = Vec::from_iter(laid.map(Placement::card).chain(hand.cards()).map(Card::id));
        let size = match self.deck.packet_names() {
            [] => self.deck.cards().len() / self.view.players() as usize,
            _ => used.len() + self.cards.iter().filter(|&&id| self.fits(seat, id)).count(),
        };
        let size = size.max(self.view.rules().hand_size as usize);
        Ok([self.take(seat, size.saturating_sub(used.len()))?, used].concat())
    }

    fn take(&mut self, seat: Seat, count: usize) -> Result<Vec<CardId>> {
        let mut cards = core::mem::take(&mut self.cards);
        let taken = Vec::from_iter(cards.extract_if(.., |id| self.fits(seat, *id)).take(count));
        self.cards = cards;
        if taken.len() < count {
            return Err(detail!(too_few_unseen).invalid_input().at_field("deck"));
        }
        Ok(taken)
    }

    fn fits(&self, seat: Seat, card: CardId) -> bool {
        self.deck.packet_of(card).is_none_or(|colour| colour == self.view.table.packet(seat))
    }
}

/// The deck's themes, with the view's in its round's place.
fn themes(view: &View, deck: &Deck, shuffler: &mut Shuffler) -> Vec<CardId> {
    let mut themes = Vec::from_iter(deck.themes().iter().map(Card::id));
    shuffler.shuffle(&mut themes);
    if let Some(current) = themes.iter().position(|&id| id == view.theme().id()) {
        let place = view.round() as usize % themes.len();
        themes.swap(current, place);
    }
    themes
}

impl View {
    pub(crate) fn check_deck(&self, deck: &Deck) -> Result<()> {
        let is_card = |card: &&Card| deck.cards().get(card.id().0 as usize) == Some(card);
        let theme = Some(self.theme()).filter(|&theme| deck.card(theme.id()) != Some(theme));
        if let Some(stranger) = theme.or_else(|| in_play(self).find(|card| !is_card(card))) {
            let detail = detail!(card_not_in_deck, card = Excerpt(stranger.text()));
            return Err(detail.invalid_input().at_field("deck"));
        }
        if (deck.language(), deck.packet_names()) != (self.language(), self.packet_names()) {
            return Err(another_deck());
        }
        Ok(())
    }
}

fn another_deck() -> Error {
    detail!(view_of_another_deck).invalid_input().at_field("deck")
}

fn in_play(view: &View) -> impl Iterator<Item = &Card> {
    view.board().iter().map(Placement::card).chain(view.hand())
}

fn sorted_ids<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<CardId> {
    let mut ids = Vec::from_iter(cards.map(Card::id));
    ids.sort_unstable();
    ids
}
