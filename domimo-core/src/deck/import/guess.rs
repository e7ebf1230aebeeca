//! Text that is not Unicode and names no encoding: Excel's CSV, CSV (Macintosh) or CSV (MS-DOS).
//!
//! The one test is [`plausibility`]. A file that it gets wrong needs its encoding named, not a
//! better test.

use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::{MACINTOSH, WINDOWS_1252};

use super::encoding::Encoding;
use crate::{Language, words};

const FRENCH: &str = "àâçéèêëîïôœûÉ";

/// The languages that the three code pages can write, and the letters that mark them out.
const WESTERN: [(&str, &str); 4] = [
    ("af br en fo fr ga gd id is la ms nl oc sq sw", ""),
    ("ca co it", "àèìòù"),
    ("da de fi lb nb nn no sv", "äåæöøüß"),
    ("es eu gl pt", "áãíñóõú"),
];

/// The most plausible text, unless two tie with no known word, and its code page if that is unusual.
pub(super) fn decode(data: &[u8], language: &Language) -> Option<(String, Option<&'static str>)> {
    let pages = [
        (Encoding::Web(WINDOWS_1252), None),
        (Encoding::Dos, Some("MS-DOS 850")),
        (Encoding::Web(MACINTOSH), Some("Mac OS Roman")),
    ];
    let mut readings = Vec::from_iter(pages.into_iter().filter_map(|(page, name)| {
        let text = decode_around_utf8(data, page);
        Some((plausibility(&text, name.is_none(), language)?, text, name))
    }));
    let best = (0..readings.len()).max_by_key(|&reading| readings[reading].0)?;
    let (best @ (known, ..), text, name) = readings.remove(best);
    (known > 0 || readings.iter().all(|(score, ..)| *score < best)).then_some((text, name))
}

/// Keeps any UTF-8 that another editor has added. One character alone may be UTF-8 by chance: the
/// end of `« thé »` would be Chinese.
fn decode_around_utf8(data: &[u8], page: Encoding) -> String {
    let is_usual = |c| matches!(c, '\0'..='ſ' | '\u{300}'..='\u{327}' | '\u{2000}'..='\u{27bf}' | '\u{fe00}'..);
    String::from_iter(data.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid();
        let is_meant =
            valid.chars().filter(|c| !c.is_ascii()).count() > 1 || valid.chars().all(is_usual);
        let start = if is_meant { valid.into() } else { page.decode(valid.as_bytes()) };
        [start, page.decode(chunk.invalid())]
    }))
}

/// Ranks a reading by its accented words that the lexicon has, then by its code page, then by its
/// letters. `None` if it is garbled, or is in an unusual code page with little to show for it.
fn plausibility(text: &str, is_usual: bool, language: &Language) -> Option<(usize, bool, usize)> {
    let is_it = |code: &str| code.eq_ignore_ascii_case(language.code());
    let (_, own) = WESTERN.iter().find(|(codes, _)| codes.split(' ').any(is_it))?;
    let accented = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_ascii());
    let known = accented().filter(|word| words::is_known(word, language)).count();
    let letters = || accented().flat_map(str::chars).filter(|c| !c.is_ascii());
    let likely = letters().filter(|&c| FRENCH.contains(c) || own.contains(c)).count();
    let is_likely = is_usual || 2 * likely > letters().count() || 2 * known > accented().count();
    // Another page read as Windows-1252 shows punctuation in its words, and hardly these letters.
    let is_trusted = !is_usual || text.contains(|c| ('ä'..='ü').contains(&c));
    let mut others = text.match_indices(|c: char| !c.is_ascii());
    let is_garbled = others.any(|(at, _)| is_odd(text.split_at(at), is_trusted, language));
    let score = (known, is_usual, likely + letters().filter(|&c| own.contains(c)).count());
    (is_likely && !is_garbled).then_some(score)
}

/// Whether no Western word has the first character of `rest` between such neighbours.
fn is_odd((before, rest): (&str, &str), is_trusted: bool, language: &Language) -> bool {
    let is_accented = |c: char| ('\u{80}'..='ſ').contains(&c) && c.is_alphabetic();
    let [c, next] = [0, 1].map(|index| rest.chars().nth(index).unwrap_or(' '));
    let previous = before.chars().next_back().unwrap_or(' ');
    let is_inside = previous.is_alphabetic() && next.is_lowercase();
    let is_symbol = "‚ƒ‡ˆ‰˜Žž¤¦¨¬¯±¶¸÷\u{f8ff}".contains(c) || ('∀'..='◿').contains(&c);
    let next_word = || rest.split(|c: char| !c.is_alphabetic()).nth(1).unwrap_or_default();
    match c {
        _ if c.is_control() || "™”".contains(c) && next.is_alphabetic() => true,
        _ if is_symbol => previous.is_alphabetic() || next.is_alphabetic(),
        _ if c.is_uppercase() && is_accented(c) && (previous.is_lowercase() || is_inside) => true,
        _ if rest.chars().take(4).filter(|&c| is_accented(c)).count() == 4 => true,
        'û' => "aeiou".contains(next),
        _ if is_trusted => false,
        '•' | '¢' | '¡' | '§' => previous.is_alphabetic(),
        '“' | '„' | '†' | '‹' | '›' | '€' | '£' => is_inside,
        // As in `pi–ata`, but not `arc–en–ciel` or `ost–west`.
        '–' | '—' if is_inside && next_word().len() < 4 => {
            next_word().len() < 2 || !words::is_known(next_word(), language)
        }
        _ => c == 'š' && is_inside && !"aeiou".contains([previous, next]),
    }
}
