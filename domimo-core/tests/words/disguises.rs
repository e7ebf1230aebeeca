//! Words typed so as to slip past the rules, and honest ones that look the same.

use domimo_core::{same_family, same_word};

use crate::check;

#[test]
fn a_digit_hides_no_word() {
    let table = "parfum: parfum1, 2parfums, par1fum, parfumeur99, le parfum², x9parfum
                 lapin: 1apin, lap1n, Iapin\nchat: ch4t\nmoto: m0t0";
    check(same_family, true, "fr", table);
    check(same_family, true, "de", "Hund: Hund1, Hu2nd");
    check(same_family, false, "fr", "mot1: mot2\neau: h2o\nas: A5\nlion: Ion\nrat: râteau1");
}

#[test]
fn a_cut_hides_no_word() {
    let table = "lapin: la-pin, l'apin, l.a.p.i.n, l a p i n, un gros la_pin, la-pins
                 dent: den-tiste, den tiste, chez le den.tiste, super-den-tiste, den🦷tiste";
    check(same_family, true, "fr", table);
    check(same_family, true, "en", "apple: a-pple\nteach: tea-cher\nanger: an-gry");
    check(same_family, true, "de", "Hund: großer Hu-nd");
}

#[test]
fn words_that_follow_each_other_are_not_joined() {
    let table =
        "demain: coup de main\nlaver: la voir\nlune: l'une\ndose: dos-à-dos\narôme: voyage à Rome";
    check(same_family, false, "fr", table);
    check(
        same_family,
        false,
        "en",
        "carpet: my car pet\ntherapy: the rapist\nnotice: snow not ice",
    );
}

#[test]
fn a_letter_from_another_alphabet_makes_no_new_word() {
    let french = "parfum: p\u{430}rfum, \u{440}\u{430}rfums, PARFU\u{41C}, \u{3A1}ARFUM
                  île: \u{406}LE\nNoël: No\u{451}l";
    for rule in [same_word, same_family] {
        check(rule, true, "fr", french);
        check(rule, true, "de", "Haus: H\u{430}us");
        check(rule, true, "ru", "кошка: кoшкa, KОШКА");
        check(rule, true, "el", "νόμος: νόμoς");
        check(rule, false, "is", "þak: pak");
    }
    let table = "parfum: p\u{430}rfumerie, p\u{251}rfum, p\u{430}r-fum\ncoq: \u{441}\u{43E}\u{51B}";
    check(same_family, true, "fr", table);
}

#[test]
fn with_no_lexicon_a_phrases_short_words_do_not_count() {
    check(same_family, false, "es", "gafas de sol: casa de campo, de\nel gato: el perro");
    check(same_family, false, "de", "Haus der Kunst: Tag der Arbeit, der Hund");
    let spanish =
        "gafas de sol: sol, puesta de sol, sol naciente, gafas\nté verde: té\nsol: sol rojo";
    check(same_family, true, "es", spanish);
    check(same_family, true, "ja", "東京 タワー: 東京 駅");
}

#[test]
fn greek_accents_count_where_they_are_written() {
    for rule in [same_word, same_family] {
        check(rule, false, "el", "νόμος: νομός, ΝΟΜΌΣ\nποτέ: πότε\nπού: που\nη: ή");
        check(rule, true, "el", "νόμος: ΝΟΜΟΣ, Νόμος, νομος, νο\u{301}μος\nΝΟΜΟΣ: νομός\nπού: ΠΟΥ");
    }
    check(same_family, false, "el", "νόμος: μεγάλος νομός");
    check(same_family, true, "el", "νόμος: ΝΕΟΣ ΝΟΜΟΣ\nΝΟΜΟΣ: νέος νόμος");
}
