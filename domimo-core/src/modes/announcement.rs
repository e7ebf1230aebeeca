//! The rules on words, which both modes share.

use crate::table::Table;
use crate::words::{self, Announcement, WordKey};
use crate::{Card, Error, FamilyScope, Placement, Result, WordFlaw};

/// How closely to look at an announcement.
#[derive(Clone, Copy)]
pub(crate) enum WordCheck<'a> {
    /// Every rule.
    Full,
    /// Every rule, on a valid word that has been analysed before.
    Analysed(&'a Announcement),
    /// Its form alone. A save is replayed so, since word verdicts may have improved since.
    FormOnly,
}

impl<'a> From<Option<&'a Announcement>> for WordCheck<'a> {
    fn from(analysed: Option<&'a Announcement>) -> Self {
        analysed.map_or(Self::Full, Self::Analysed)
    }
}

impl Table {
    /// The announcement as it will be remembered, if it may link `card` to `line`.
    pub(crate) fn check_word<'w>(
        &self,
        card: &Card,
        line: &[&Card],
        word: &'w str,
        word_check: WordCheck<'_>,
    ) -> Result<(&'w str, WordKey)> {
        let (word, analysed) = match word_check {
            WordCheck::Analysed(announcement) => (word, announcement),
            WordCheck::Full => {
                let word = self.check_form(word)?;
                (word, &Announcement::new(word, &self.language))
            }
            WordCheck::FormOnly => {
                let word = self.check_form(word)?;
                return Ok((word, WordKey::new(word, &self.language)));
            }
        };
        if !self.settings.rules.check_words {
            return Ok((word, analysed.key()));
        }
        if let Some(card) = self.related_card(card, line, analysed) {
            let word = words::offending_word(word, card.forbidden(), &self.language).into();
            return Err(Error::SameFamily { word, card: card.clone() });
        }
        if let Some(earlier) = self.used_words.find(analysed.key()) {
            return Err(Error::WordAlreadyUsed { word: word.into(), earlier: earlier.into() });
        }
        Ok((word, analysed.key()))
    }

    /// Whether a valid word keeps to the rules on words, even where the game does not check them.
    #[cfg(feature = "bots")]
    pub(crate) fn allows_word(&self, card: &Card, line: &[&Card], word: &Announcement) -> bool {
        self.related_card(card, line, word).is_none() && self.used_words.find(word.key()).is_none()
    }

    fn check_form<'w>(&self, word: &'w str) -> Result<&'w str> {
        match words::validate(word) {
            Err(WordFlaw::Blank) if !self.settings.rules.check_words => Ok(""),
            verdict => verdict.map_err(|reason| Error::InvalidWord { reason }),
        }
    }

    fn related_card<'a>(
        &'a self,
        card: &'a Card,
        line: &[&'a Card],
        word: &Announcement,
    ) -> Option<&'a Card> {
        let forbids = |card: &&Card| card.forbidden().forbids(word);
        match self.settings.rules.family_scope {
            FamilyScope::Linked => [card].into_iter().chain(line.iter().copied()).find(forbids),
            FamilyScope::Table => {
                let showing = self.board.uncovered().map(Placement::card);
                [card, &self.board.theme].into_iter().chain(showing).find(forbids)
            }
        }
    }
}
