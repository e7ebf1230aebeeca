//! Finding the words that are directly linked with several cards.

use smallvec::SmallVec;

use super::lists::Link;
use super::word::{Tone, Weights};
use super::{Associates, Graph, Vocabulary, Word};

/// The words that evoke every card of a line, ready to be tried with one more card.
pub(crate) struct Shortlist<'a> {
    graph: &'a Graph,
    vocabulary: Vocabulary,
    line: SmallVec<[Weights<'a>; 8]>,
    words: Words<'a>,
}

#[expect(clippy::large_enum_variant, reason = "a shortlist is made for every line, on the stack")]
enum Words<'a> {
    All,
    OfOneCard(&'a Associates),
    Common(SmallVec<[Link; 64]>),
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
    #[inline]
    pub(crate) fn new(graph: &'a Graph, line: &[&'a Associates], vocabulary: Vocabulary) -> Self {
        let weights: SmallVec<_> = line.iter().map(|card| card.weights()).collect();
        let words = match line.iter().enumerate().min_by_key(|(_, card)| card.count()) {
            None => Words::All,
            Some((_, only)) if line.len() == 1 => Words::OfOneCard(only),
            Some((fewest_at, fewest)) => {
                let mut others = (weights.iter().enumerate())
                    .filter_map(|(at, card): (_, &Weights<'_>)| (at != fewest_at).then_some(*card));
                let listed = fewest.within(vocabulary, &graph.words);
                let mut common = SmallVec::new();
                if let Some(card) = others.next() {
                    linked(listed, card).for_each(|link| common.push(link));
                }
                others.for_each(|card| common.retain(|link: &mut Link| card.of(link.end()) > 0));
                Words::Common(common)
            }
        };
        Self { graph, vocabulary, line: weights, words }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(&self.words, Words::Common(words) if words.is_empty())
    }

    /// The words that also evoke `card`, in no useful order.
    #[inline]
    pub(crate) fn evoking(&self, card: &'a Associates) -> impl Iterator<Item = Candidate<'a>> {
        let known = |card: &'a Associates| card.within(self.vocabulary, &self.graph.words);
        let (listed, other) = match &self.words {
            Words::All => (known(card), card),
            Words::OfOneCard(only) if card.count() < only.count() => (known(card), *only),
            Words::OfOneCard(only) => (known(only), card),
            Words::Common(words) => (&**words, card),
        };
        let own = card.weights();
        linked(listed, other.weights()).map(move |link| {
            let word = &self.graph.words[link.end()];
            let is_loose = |card: &&Weights<'_>| card.of(link.end()) < Link::STRONG_WEIGHT;
            let loose_links = self.line.iter().chain([&own]).filter(is_loose).count();
            Candidate { word, loose_links }
        })
    }
}

#[inline]
fn linked<'a>(words: &'a [Link], card: Weights<'a>) -> impl Iterator<Item = Link> {
    words.iter().copied().filter(move |link| card.of(link.end()) > 0)
}
