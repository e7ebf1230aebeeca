use domimo_core::{CardDraft, Deck, Language, ParseOptions, Result};

use super::texts;

fn parse(file: &[u8], tag: &str, themes: &[&str], encoding: Option<&str>) -> Result<Deck> {
    let mut options = ParseOptions::default();
    options.themes = themes.iter().copied().map(CardDraft::from).collect();
    options.encoding = encoding.map(String::from);
    Deck::parse_with(file, Language::new(tag), options)
}

#[test]
fn themes_may_be_given_to_any_kind_of_file() {
    let files = [
        "Hund\nBär\nTür",
        "Hund, Bär, Tür",
        "text;key\nHund\nBär\nTür",
        r#"["Hund", "Bär", "Tür"]"#,
    ];
    for file in files.map(str::as_bytes) {
        let deck = parse(file, "de", &["Haus", "Wald"], None);
        assert_eq!(deck, Deck::new(Language::new("de"), ["Hund", "Bär", "Tür"], ["Haus", "Wald"]));
        let refusal = parse(file, "de", &[], None).unwrap_err();
        assert_eq!(refusal.code(), "invalid_deck");
        assert!(refusal.to_string().contains("\"themes\" (--theme"), "{refusal}");
    }
}

#[test]
fn given_themes_follow_the_files_own_and_replace_the_built_in_ones() {
    let deck = |file: &str| parse(file.as_bytes(), "fr", &["nuit"], None).unwrap();
    assert_eq!(texts(deck("chat").themes()), ["nuit"]);
    assert_eq!(texts(deck("mot;thème\nchat;été").themes()), ["été", "nuit"]);
    assert_eq!(texts(deck(r#"{"cards": ["chat"], "themes": ["été"]}"#).themes()), ["été", "nuit"]);
}

#[test]
fn a_named_encoding_is_not_guessed() {
    let files: [(&[u8], &str, &str); 10] = [
        (b"\x83mile", "macintosh", "Émile"),
        (b"B\x84r", " IBM850", "Bär"),
        (b"r\xEAka", "windows-1250", "ręka"),
        (b"\xEA\xEE\xF2", "cp1251", "кот"),
        (b"\x94\x4C", "Shift_JIS", "猫"),
        (b"pi\x96ata", "latin1", "pi–ata"),
        (b"\x2B\x73", "utf-16le", "猫"),
        (b"[\"B\x8Ar\"]", "macintosh", "Bär"),
        (b"\xEF\xBB\xBFB\xC3\xA4r", "ibm850", "Bär"),
        (b"\xFE\xFF\0B\0\xE4\0r", "macintosh", "Bär"),
    ];
    for (file, label, card) in files {
        let deck = parse(file, "xx", &["a"], Some(label)).unwrap();
        assert_eq!(texts(deck.cards()), [card]);
        assert!(deck.report().notes().iter().all(|note| note.code() != "encoding_guessed"));
    }
}

#[test]
fn a_wrong_option_is_named() {
    let refusal = |file: &[u8], themes: &[&str], label| {
        let error = parse(file, "fr", themes, label).unwrap_err();
        format!("{} {error}", error.code())
    };
    for label in ["klingon", "", "iso-2022-kr"] {
        assert!(
            refusal(b"chat", &[], Some(label)).starts_with("invalid_input encoding: The encoding")
        );
    }
    assert!(refusal(b"chat", &["nuit", "?"], None).starts_with("invalid_deck themes[1]: "));
    assert!(refusal(b"chat\n\xE9t\xE9", &[], Some("utf-8")).starts_with("invalid_deck Line 2: "));
    assert!(refusal("été".as_bytes(), &[], Some("windows-1252")).contains("damaged"));
}
