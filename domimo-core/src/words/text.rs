//! Cutting a text into words, and folding away how they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Language;
use super::lexicon::Lexicon;
use super::spelling::Spelling;
use super::twins;

/// A run of letters and digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// `None` unless it is all Latin letters, and short enough.
    pub spelling: Option<Spelling>,
    pub gap: Gap,
}

/// What comes before a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    Apostrophe,
    Space,
    /// Anything else, such as a hyphen.
    Tight,
}

impl Gap {
    #[inline]
    fn of(text: &str) -> Self {
        match text {
            "" | " " => Self::Space,
            _ if text.ends_with(is_apostrophe) => Self::Apostrophe,
            _ if text.contains(char::is_whitespace) => Self::Space,
            _ => Self::Tight,
        }
    }
}

impl Token<'_> {
    /// How many letters it has, if they are as few as an article's or a preposition's. A Chinese or
    /// Korean character stands for more than a letter.
    pub fn short_length(self) -> Option<usize> {
        let is_letter =
            |c: char| !c.is_numeric() && (c < '\u{1100}' || c.is_lowercase() || c.is_uppercase());
        let is_seen = |&c: &char| c.is_ascii() || !is_combining_mark(c);
        let length = self.text.chars().filter(is_seen).take(4).count();
        (length <= 3 && self.text.chars().all(is_letter)).then_some(length)
    }

    /// For a Greek word, the place of its accent, from 1, or 0 if it has none.
    #[inline]
    pub fn greek_stress(self) -> Option<u8> {
        let is_greek = |c| matches!(c, 'Ά'..='ώ' | '\u{1F00}'..='\u{1FFF}');
        if self.text.is_ascii() || self.spelling.is_some() || !self.text.contains(is_greek) {
            return None;
        }
        let parts = self.text.nfd().filter(|&c| c == '\u{301}' || c.is_alphabetic());
        Some(parts.take(64).position(|c| c == '\u{301}').unwrap_or(0) as u8)
    }
}

/// The words of a text. Punctuation, symbols and emoji part them as spaces do.
#[inline]
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Tokens { rest: text }
}

struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let (gap, word) = self.rest.split_at(self.rest.find(starts_word)?);
        let letters = Spelling::of_ascii_start(word);
        let count = letters.len as usize;
        let ascii = count + word.bytes().skip(count).take_while(u8::is_ascii_alphanumeric).count();
        let (mut spelling, mut length) = ((count == ascii).then_some(letters), ascii);
        if word.as_bytes().get(length).is_some_and(|byte| !byte.is_ascii()) {
            (spelling, length) = read_on(word, spelling, length);
        }
        let text;
        (text, self.rest) = word.split_at(length);
        Some(Token { text, spelling, gap: Gap::of(gap) })
    }
}

/// The spelling and length of the word that starts a text, given those of its ASCII beginning.
fn read_on(text: &str, mut spelling: Option<Spelling>, start: usize) -> (Option<Spelling>, usize) {
    let mut length = start;
    for c in text[start..].chars() {
        if is_plain_letter(c) || continues_word(c) {
            spelling = spelling.and_then(|spelling| spelling.followed_by(c));
        } else if !is_invisible(c) {
            break;
        }
        length += c.len_utf8();
    }
    (spelling.or_else(|| spell_unmixed(&text[..length])), length)
}

#[cold]
fn spell_unmixed(word: &str) -> Option<Spelling> {
    let unmixed = (!word.is_ascii()).then(|| twins::unmixed(word))??;
    let mut letters = unmixed.chars().filter(|&c| !is_invisible(c));
    letters.try_fold(Spelling::default(), Spelling::followed_by)
}

/// Gives the characters of a word with case and encoding folded away, and in French and English
/// Latin accents and ligatures too.
#[inline]
pub(super) fn fold(word: &str, language: &Language, mut emit: impl FnMut(char)) {
    if word.is_ascii() && !language.has_dotless_i() {
        word.bytes().for_each(|b| emit(b.to_ascii_lowercase().into()));
    } else {
        fold_unicode(word, language, &mut emit);
    }
}

fn fold_unicode(word: &str, language: &Language, emit: &mut dyn FnMut(char)) {
    let drops_accents = Lexicon::of(language).is_some();
    let unmixed = twins::unmixed(word);
    let word = unmixed.as_deref().unwrap_or(word);
    let mut chars = word.chars().filter(|&c| !is_invisible(c)).nfkd().peekable();
    let mut base = ' ';
    while let Some(c) = chars.next() {
        let mut emit_base = |c| {
            base = c;
            emit(c);
        };
        if is_folded(c) {
            emit_base(c);
        } else if drops_accents && let Some(latin) = Spelling::default().followed_by(c) {
            latin.chars().for_each(emit_base);
        } else if c == 'I' && language.has_dotless_i() && chars.peek() != Some(&'\u{307}') {
            emit_base('ı');
        } else if c == 'ı' {
            emit_base(c);
        } else if c == '\u{345}' || !is_combining_mark(c) {
            // Going through the capital unites σ and ς, and ß, ẞ and ss.
            let capitals = c.to_lowercase().flat_map(char::to_uppercase);
            capitals.flat_map(char::to_lowercase).for_each(emit_base);
        } else {
            let is_lost_in_capitals =
                matches!((base, c), ('i', '\u{307}') | ('α'..='ω', '\u{301}'));
            if !(is_lost_in_capitals || drops_accents && base.is_ascii()) {
                emit(c);
            }
        }
    }
}

/// The usual characters that case folding leaves alone.
fn is_folded(c: char) -> bool {
    matches!(c, 'a'..='z' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я' | '\u{4E00}'..='\u{9FFF}')
}

/// The usual letters, told without a look at Unicode's tables.
#[inline]
fn is_plain_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
        || matches!(c, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ſ' | 'Σ'..='ώ' | 'Ѐ'..='џ' | '\u{4E00}'..='\u{9FFF}')
}

#[inline]
fn starts_word(c: char) -> bool {
    is_plain_letter(c) || continues_word(c) && !is_combining_mark(c)
}

#[inline]
fn continues_word(c: char) -> bool {
    !c.is_ascii()
        && !is_apostrophe(c)
        && !is_invisible(c)
        && (c.is_alphanumeric() || is_combining_mark(c))
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '′' | '＇')
}

/// Soft hyphens, zero-width characters, direction marks, fillers and variation selectors.
#[inline]
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{115F}'
            | '\u{1160}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{20E3}'
            | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{FFA0}'
            | '\u{E0000}'..='\u{E0FFF}'
    )
}
