//! Finding the words that are directly linked with several cards.

use smallvec::SmallVec;

use super::lists::Link;
use super::word::{Tone, Weights};
use super::{Associates, Graph, Vocabulary, Word};

/// The words that evoke every card of a line, ready to be tried with one more card.
pub(crate) struct Shortlist<'a> {
    graph: &'a Graph,
    vocabulary: Vocabulary,
    line: SmallVec<[&'a Associates; 8]>,
    starts_with_theme: bool,
    /// The words of a line of two cards or more.
    common: SmallVec<[Link; 64]>,
}

/// A word that evokes a line and a card.
#[derive(Clone, Copy)]
pub(crate) struct Candidate<'a> {
    pub(crate) word: &'a Word,
    /// For how many of the cards the link is only loose.
    pub(crate) loose_links: usize,
}

impl Candidate<'_> {
    /// Lower is better. A vague word is a last resort; of the others, the strongest come first,
    /// then those that everybody knows, then those that go with the least else.
    #[inline]
    pub(crate) fn rank(&self) -> impl Ord + Copy + use<> {
        (self.is_vague(), self.loose_links, self.word.tone, self.word.breadth)
    }

    pub(crate) fn is_vague(&self) -> bool {
        self.word.tone == Tone::Vague
    }
}

impl<'a> Shortlist<'a> {
    /// For a line that has no card yet.
    #[inline]
    pub(crate) fn new(graph: &'a Graph, vocabulary: Vocabulary) -> Self {
        let (line, common) = (SmallVec::new(), SmallVec::new());
        Self { graph, vocabulary, line, starts_with_theme: false, common }
    }

    pub(crate) fn of(graph: &'a Graph, line: &[&'a Associates], vocabulary: Vocabulary) -> Self {
        let mut words = Self::new(graph, vocabulary);
        line.iter().for_each(|card| words.add(card, false));
        words
    }

    /// Lengthens the line by a card, or by the theme.
    #[inline]
    pub(crate) fn add(&mut self, card: &'a Associates, is_theme: bool) {
        match self.line[..] {
            [] => self.starts_with_theme = is_theme,
            [first] => {
                let (listed, other) = self.pair(first, card);
                match other {
                    Some(other) => linked(listed, other).for_each(|link| self.common.push(link)),
                    None => self.common.extend_from_slice(listed),
                }
            }
            _ => {
                let (weights, common, mut kept) = (card.weights(), &mut *self.common, 0);
                for at in 0..common.len() {
                    common[kept] = common[at];
                    kept += usize::from(weights.of(common[at].end()) > 0);
                }
                self.common.truncate(kept);
            }
        }
        self.line.push(card);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.line.len() > 1 && self.common.is_empty()
    }

    /// The words that also evoke `card`, in no useful order.
    #[inline]
    pub(crate) fn evoking(&self, card: &'a Associates) -> impl Iterator<Item = Candidate<'a>> {
        let own = card.weights();
        let (listed, other) = match self.line[..] {
            [] => (card.within(self.vocabulary, &self.graph.words), None),
            [only] => self.pair(only, card),
            _ => (&*self.common, None),
        };
        linked(listed, other.unwrap_or(own)).map(move |link| {
            let is_loose =
                |card: Weights<'_>| usize::from(card.of(link.end()) < Link::STRONG_WEIGHT);
            let in_line: usize = self.line.iter().map(|card| is_loose(card.weights())).sum();
            Candidate { word: &self.graph.words[link.end()], loose_links: in_line + is_loose(own) }
        })
    }

    /// The words of the line's first card and another: a list, and what it has yet to be held to.
    #[inline]
    fn pair(
        &self,
        first: &'a Associates,
        card: &'a Associates,
    ) -> (&'a [Link], Option<Weights<'a>>) {
        let afresh = || {
            let (fewer, more) =
                if card.count() < first.count() { (card, first) } else { (first, card) };
            (fewer.within(self.vocabulary, &self.graph.words), more.weights())
        };
        let find = || {
            let (listed, other) = afresh();
            linked(listed, other).collect()
        };
        if self.starts_with_theme
            && let Some(kept) = card.pairs().get(first, self.vocabulary, find)
        {
            return (kept, None);
        }
        let (listed, other) = afresh();
        (listed, Some(other))
    }
}

#[inline]
fn linked<'a>(words: &'a [Link], card: Weights<'a>) -> impl Iterator<Item = Link> {
    words.iter().copied().filter(move |link| card.of(link.end()) > 0)
}
