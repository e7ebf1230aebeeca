use smallvec::SmallVec;

use crate::{Card, CardId, Error, EventKind, Result, Seat};

/// One seat's cards, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand(SmallVec<[Card; 4]>);

impl Hand {
    pub(crate) fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(crate) fn find(&self, card: CardId) -> Result<&Card> {
        self.0.iter().find(|held| held.id() == card).ok_or(Error::CardNotInHand { card })
    }

    /// Follows an event as the hand of `owner`. Every event is listed, so a new one stops the build.
    #[inline]
    pub(crate) fn follow(&mut self, owner: Seat, event: &EventKind) {
        match event {
            EventKind::RoundStarted { .. } => self.0.clear(),
            EventKind::CardsDrawn { player, cards: Some(cards), .. } if *player == owner => {
                self.0.extend(cards.iter().cloned());
            }
            EventKind::CardReturned { player, card, .. } if *player == owner => {
                self.0.push(card.clone());
            }
            EventKind::CardPlaced(laid) if laid.player() == owner => self.remove(laid.card()),
            EventKind::CardForfeited { player, card } if *player == owner => self.remove(card),
            EventKind::CardsDrawn { .. }
            | EventKind::CardReturned { .. }
            | EventKind::CardPlaced(_)
            | EventKind::CardForfeited { .. }
            | EventKind::Challenged { .. }
            | EventKind::VoteCast { .. }
            | EventKind::LinkUpheld { .. }
            | EventKind::ThemeReplaced { .. }
            | EventKind::TurnStarted { .. }
            | EventKind::RoundClosing {}
            | EventKind::RoundResumed {}
            | EventKind::RoundEnded { .. }
            | EventKind::GameEnded { .. }
            | EventKind::Unknown { .. } => {}
        }
    }

    fn remove(&mut self, card: &Card) {
        self.0.retain(|held| held.id() != card.id());
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}
