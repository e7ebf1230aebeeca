//! Which words evoke which cards.

mod ban;
mod bits;
mod builtin;
#[cfg(feature = "import")]
mod file;
mod generated;
mod graph;
mod judge;
mod lists;
mod meaning;
mod packing;
mod pairs;
mod search;
mod word;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::error::detail;
use crate::shared::Shared;
use crate::words::{self, Family, WordIndex, WordKey};
use crate::{Card, CardDraft, Deck, Error, Language, Result};

pub(crate) use graph::Graph;
pub(crate) use judge::{Judgement, Line};
pub(crate) use search::{Candidate, Shortlist};
pub(crate) use word::{Associates, Vocabulary, Word};

pub use generated::{Opinion, Strength, Verdict};

/// A graph of associations between words, from which hints and bots draw. Any word in it can be a
/// card or an announcement, whatever its case, accents or plural. Cloning it is cheap.
///
/// ```
/// use domimo_core::{Links, Verdict};
///
/// let links = Links::builtin("fr")?;
/// assert!(links.suggest(&["parfum", "corps humain"]).contains(&"nez"));
/// assert_eq!(links.judge("Dentifrice", &["brosse", "parfum", "plastique"])?, Verdict::Accept);
/// assert_eq!(links.weigh("sirop", &["verre", "volcan"])?.weakest.as_deref(), Some("volcan"));
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Links(Shared<Graph>);

impl Links {
    /// The model-labelled links between the everyday words of French or English. `name` is a
    /// language's tag, such as `"fr"` or `"en-GB"`, or the name of a built-in deck.
    ///
    /// # Errors
    ///
    /// `invalid_input` for any other name.
    pub fn builtin(name: &str) -> Result<Self> {
        let graph = match Graph::builtin(&Language::new(name)) {
            None => Graph::builtin(Deck::builtin(name)?.language()),
            found => found,
        };
        Ok(Self(Shared::Builtin(graph.unwrap_or(Graph::blank()))))
    }

    /// No links at all, to be given a game's own.
    pub fn empty(language: Language) -> Self {
        Self(Shared::new(Graph::empty(language)))
    }

    /// These links with more `(word, card, strength)` rows. Where rows disagree, strong wins.
    ///
    /// # Errors
    ///
    /// `invalid_input` if a word or a card is not a valid announcement, and `limit_exceeded` past
    /// [`MAX_LINK_PAIRS`](crate::limits::MAX_LINK_PAIRS).
    pub fn with_rows(
        &self,
        rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>, Strength)>,
    ) -> Result<Self> {
        let mut all = self.0.rows.clone();
        for (row, (word, card, strength)) in rows.into_iter().enumerate() {
            let locate = |error: Error| error.at_index(row).at_field("rows");
            let word = checked(word.as_ref()).map_err(locate)?;
            all.push((word, checked(card.as_ref()).map_err(locate)?, strength));
        }
        Ok(Self(Shared::new(self.0.remade(all, self.0.unsaid.clone())?)))
    }

    /// These links with the rows of a spreadsheet: a word, a card and a strength, in that order
    /// unless a header names them. A blank strength is strong. It is read as a deck file is.
    ///
    /// # Errors
    ///
    /// As [`Links::with_rows`], with the line of the fault.
    #[cfg(feature = "import")]
    pub fn with_file(&self, data: &[u8]) -> Result<Self> {
        self.with_rows(file::read_rows(data, self.language())?)
    }

    /// These links with words that hints and bots never say, in any form or inside a phrase. They
    /// are still understood when a player says them.
    ///
    /// # Errors
    ///
    /// `invalid_input` if a word is not a valid announcement.
    pub fn without(&self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let mut unsaid = self.0.unsaid.clone();
        for (index, word) in words.into_iter().enumerate() {
            let locate = |error: Error| error.at_index(index).at_field("words");
            unsaid.push(checked(word.as_ref()).map_err(locate)?);
        }
        Ok(Self(Shared::new(self.0.remade(self.0.rows.clone(), unsaid)?)))
    }

    /// The language of the words.
    pub fn language(&self) -> &Language {
        &self.0.language
    }

    /// Whether they began as [`Links::builtin`], and not as [`Links::empty`].
    pub fn includes_builtin(&self) -> bool {
        self.0.is_builtin()
    }

    /// The rows added since, from lists and from files.
    pub fn rows(&self) -> &[(String, String, Strength)] {
        &self.0.rows
    }

    /// The words given to [`Links::without`].
    pub fn unsaid(&self) -> &[String] {
        &self.0.unsaid
    }

    /// The words that are directly linked with all of `cards`, and of none of their families. The
    /// strongest and most specific come first, and vague ones last.
    pub fn suggest(&self, cards: &[impl AsRef<str>]) -> Vec<&str> {
        let (graph, language) = (&*self.0, self.language());
        let known: Option<Vec<&Associates>> = self.line(cards).into_iter().collect();
        let Some((last, others)) = known.as_deref().and_then(<[_]>::split_last) else {
            return Vec::new();
        };
        let family = |card: &_| Family::new(AsRef::as_ref(card), &[], language);
        let families: Vec<Family> = cards.iter().map(family).collect();
        let is_allowed = |word: &Word| {
            let announcement = word.announcement(language);
            graph.may_say(word) && !families.iter().any(|family| family.forbids(announcement))
        };
        let shortlist = Shortlist::of(graph, others, Vocabulary::Full);
        let mut found = Vec::from_iter(shortlist.evoking(last).filter(|one| is_allowed(one.word)));
        found.sort_by_key(Candidate::rank);
        let (mut seen, mut count) = (WordIndex::default(), 0);
        found.retain(|one| {
            seen.add(one.word.key) == count && {
                count += 1;
                true
            }
        });
        found.iter().map(|one| one.word.text()).collect()
    }

    /// The verdict of [`Links::weigh`].
    ///
    /// # Errors
    ///
    /// `invalid_input` if there is no card.
    pub fn judge(&self, word: &str, cards: &[impl AsRef<str>]) -> Result<Verdict> {
        Ok(self.weigh(word, cards)?.verdict)
    }

    /// How well `word` goes with all of `cards`. This is the link's merit alone: whether the word
    /// is allowed is for the rules to say.
    ///
    /// # Errors
    ///
    /// `invalid_input` if there is no card.
    pub fn weigh(&self, word: &str, cards: &[impl AsRef<str>]) -> Result<Opinion> {
        if cards.is_empty() {
            return Err(detail!(nothing_to_judge).invalid_input());
        }
        let word = words::validate(word).unwrap_or_default();
        let judgement = self.0.judge(word, WordKey::new(word, self.language()), &self.line(cards));
        Ok(judgement.opinion(|position| cards[position].as_ref()))
    }

    /// The cards and themes of a deck that no word evokes: all of them in another language.
    pub fn missing(&self, deck: &Deck) -> Vec<Card> {
        self.graph_for(deck.language()).missing(deck)
    }

    /// The cards and themes of a deck that are known, but have fewer than 20 words.
    pub fn thin(&self, deck: &Deck) -> Vec<Card> {
        self.graph_for(deck.language()).thin(deck)
    }

    /// The graph as a game in `language` can use it: not at all if its words follow other rules.
    pub(crate) fn graph_for(&self, language: &Language) -> &Graph {
        if language.is_same_as(self.language()) { &self.0 } else { Graph::blank() }
    }

    fn line(&self, cards: &[impl AsRef<str>]) -> Line<'_> {
        cards.iter().map(|card| self.0.card_by_text(card.as_ref())).collect()
    }
}

fn checked(text: &str) -> Result<String> {
    let draft = CardDraft::from(text).checked();
    draft.map(|draft| draft.text).map_err(|error| error.into_detail().invalid_input())
}

impl fmt::Debug for Links {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Links({}, {} words)", self.language(), self.0.words.len())
    }
}

/// How a room's save names a table.
impl Links {
    pub(crate) fn is_builtin(&self) -> bool {
        matches!(self.0, Shared::Builtin(_))
    }

    /// Whether the two are one table in memory.
    pub fn is_clone_of(&self, other: &Self) -> bool {
        core::ptr::eq(&*self.0, &*other.0)
    }
}
