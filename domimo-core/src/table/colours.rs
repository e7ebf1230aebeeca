use super::BySeat;

/// The deck's number for each pile on the table. A pile is a packet in play, known by the seat that
/// started with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours(BySeat<u16>);

impl Colours {
    /// Each number is that of a packet, of which a deck has far fewer than 2^16.
    pub(crate) fn new(by_pile: &[usize]) -> Self {
        Self(core::array::from_fn(|pile| by_pile.get(pile).map_or(pile, |&number| number) as u16))
    }

    pub(crate) fn of(self, pile: usize) -> usize {
        self.0[pile].into()
    }
}

/// Seat `i` starts with packet `i`.
impl Default for Colours {
    fn default() -> Self {
        Self::new(&[])
    }
}
