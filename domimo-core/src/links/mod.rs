//! Which words evoke which cards.

mod builtin;
mod generated;
mod index;
mod numbers;
mod search;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::error::detail;
use crate::shared::Shared;
use crate::words::{self, Family, WordKey};
use crate::{Card, CardDraft, Deck, Error, Language, Result};

pub(crate) use index::{Column, Index, Vocabulary, Word};
pub(crate) use search::{Candidate, Columns, Shortlist};

pub use generated::{Strength, Verdict};

/// A table of link words, from which hints and bots draw. Words and cards are matched by their
/// text, whatever its case, accents or plural. Cloning a table is cheap.
///
/// ```
/// use domimo_core::{Links, Verdict};
///
/// let links = Links::builtin("fr")?;
/// assert!(links.suggest(&["parfum", "corps humain"]).contains(&"nez"));
/// assert_eq!(links.judge("Dentifrice", &["brosse", "parfum", "plastique"])?, Verdict::Accept);
/// # Ok::<(), domimo_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Links(Shared<Index>);

impl Links {
    /// The model-labelled table for the built-in deck `"fr"` or `"en"`.
    ///
    /// # Errors
    ///
    /// `invalid_input` for any other name.
    pub fn builtin(name: &str) -> Result<Self> {
        Ok(Self(Shared::Builtin(Index::builtin(Deck::builtin(name)?.language()))))
    }

    /// A table with no rows, to be given a game's own.
    pub fn empty(language: Language) -> Self {
        Self(Shared::new(index::Builder::new(language).finish()))
    }

    /// This table with more `(word, card, strength)` rows. Where rows disagree, strong wins.
    ///
    /// # Errors
    ///
    /// `invalid_input` if a word or a card is not a valid announcement, and `limit_exceeded` past
    /// [`MAX_LINK_PAIRS`](crate::limits::MAX_LINK_PAIRS).
    pub fn with_rows(
        &self,
        rows: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>, Strength)>,
    ) -> Result<Self> {
        let mut table = index::Builder::from(&*self.0);
        for (row, (word, card, strength)) in rows.into_iter().enumerate() {
            let locate = |error: Error| error.at_index(row).at_field("rows");
            let word = table.word(&checked(word.as_ref()).map_err(locate)?);
            let card = table.card(&checked(card.as_ref()).map_err(locate)?);
            table.link(word, card, strength);
            table.check_size()?;
        }
        Ok(Self(Shared::new(table.finish())))
    }

    /// The language of the words.
    pub fn language(&self) -> &Language {
        self.0.language()
    }

    /// The words that evoke all of `cards` and are of none of their families. The best come first:
    /// those that are strong for the most cards, then those that evoke the fewest others.
    pub fn suggest(&self, cards: &[impl AsRef<str>]) -> Vec<&str> {
        let Some(columns) = self.0.columns(self.keys(cards)) else { return Vec::new() };
        let Some((last, others)) = columns.split_last() else { return Vec::new() };
        let family = |card: &_| Family::new(AsRef::as_ref(card), &[], self.language());
        let families: Vec<Family> = cards.iter().map(family).collect();
        let mut found: Vec<Candidate<'_>> = Shortlist::new(&self.0, others, Vocabulary::Full)
            .evoking(last)
            .filter(|found| !families.iter().any(|family| family.forbids(&found.word.analysed)))
            .collect();
        found.sort_by_key(|found| (columns.len() - found.strong_links) as u64);
        found.iter().map(|found| &*found.word.text).collect()
    }

    /// Whether `word` evokes all of `cards`. This is the link's merit alone: whether the word is
    /// allowed is for the rules to say.
    ///
    /// # Errors
    ///
    /// `invalid_input` if there is no card.
    pub fn judge(&self, word: &str, cards: &[impl AsRef<str>]) -> Result<Verdict> {
        if cards.is_empty() {
            let detail = detail!(nothing_to_judge);
            return Err(detail.invalid_input());
        }
        let Ok(word) = words::validate(word) else { return Ok(Verdict::Unknown) };
        Ok(self.0.judge(WordKey::new(word, self.language()), self.keys(cards)))
    }

    /// The cards and themes of a deck that no word evokes: all of them in another language.
    pub fn missing(&self, deck: &Deck) -> Vec<Card> {
        self.index_for(deck.language()).missing(deck)
    }

    /// The table as a game in `language` can use it: not at all if its words follow other rules.
    pub(crate) fn index_for(&self, language: &Language) -> &Index {
        if language.is_same_as(self.language()) { &self.0 } else { Index::empty() }
    }

    fn keys(&self, cards: &[impl AsRef<str>]) -> impl Iterator<Item = WordKey> {
        cards.iter().map(|card| WordKey::new(card.as_ref(), self.language()))
    }
}

fn checked(text: &str) -> Result<String> {
    let draft = CardDraft::from(text).checked();
    draft.map(|draft| draft.text).map_err(|error| error.into_detail().invalid_input())
}

impl fmt::Debug for Links {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Links({}, {} words)", self.language(), self.0.words().len())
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
