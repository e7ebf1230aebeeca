//! What people call the columns and the kinds of card, in French and in English.

use alloc::string::String;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::rows::is_blank;

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ColumnKind {
    Text,
    Kind,
    Packet,
    Family,
    Key,
    Theme,
}

/// Names as [`fold`] gives them.
const NAMES: [(ColumnKind, &str); 6] = [
    (ColumnKind::Text, "text,texte,mot,carte,word,card,card text,texte de la carte"),
    (ColumnKind::Kind, "kind,type,type de carte,card type,card kind"),
    (ColumnKind::Packet, "packet,paquet,couleur,colour,color,pack,couleur du paquet"),
    (ColumnKind::Family, "family,familie,famille,famille de mot,meme famille,word family"),
    (ColumnKind::Key, "key,cle,clef"),
    (ColumnKind::Theme, "theme,carte theme,theme card"),
];

/// No name is longer, even with a remark in brackets.
const MAX_NAME_BYTES: usize = 100;

impl ColumnKind {
    /// The role of a column with this heading, which may be decorated: `Mot (fr) :`.
    pub(super) fn of_heading(heading: &str) -> Option<Self> {
        let name = heading.split(['(', '[']).next().unwrap_or(heading);
        Self::named(name.trim_matches(|c| is_blank(c) || matches!(c, ':' | '*' | '#')))
    }

    /// The role that has exactly this name, whatever its case, accents and number.
    pub(super) fn named(name: &str) -> Option<Self> {
        if name.len() > MAX_NAME_BYTES {
            return None;
        }
        let name = fold(name);
        let found = NAMES.iter().find(|(_, names)| names.split(',').any(|known| known == name));
        found.map(|&(role, _)| role)
    }
}

/// Whether a `kind` cell says card or theme.
pub(super) fn is_kind(text: &str) -> bool {
    matches!(ColumnKind::named(text), Some(ColumnKind::Text | ColumnKind::Theme))
}

/// The words in lower case, with no accent and no final *s*, one space apart.
fn fold(name: &str) -> String {
    let letters = name.nfkd().filter(|&c| !is_combining_mark(c));
    let letters = String::from_iter(letters.map(|c| c.to_ascii_lowercase()));
    let mut folded = String::new();
    for word in letters.split(|c| is_blank(c) || c == '_' || c == '-').filter(|w| !w.is_empty()) {
        if !folded.is_empty() {
            folded.push(' ');
        }
        folded.push_str(word.strip_suffix('s').unwrap_or(word));
    }
    folded
}
