use domimo_core::{Deck, Language, ParseOptions};

use super::{SAMPLE, assert_refused, file_notes, read, texts};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| if c == 'œ' { 0x9C } else { u8::try_from(c).unwrap() }).collect()
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_deck() {
    let deck = read(SAMPLE);
    for original in [SAMPLE.into(), SAMPLE.replace(';', "\t"), deck.to_json()] {
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = original.replace('\n', ending);
            let marked = format!("\u{feff}{text}");
            let files = [
                windows_1252(&text),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
                format!("\u{feff}{marked}\x1A").into(),
                format!("{text}\0").into(),
                marked.into(),
            ];
            for file in files {
                assert_eq!(read(file), deck);
            }
        }
    }
}

#[test]
fn utf16_needs_no_mark_in_any_script() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            texts(read(utf16("кошка\nсобака\n東京\n", bytes)).cards()),
            ["кошка", "собака", "東京"]
        );
    }
}

#[test]
fn excels_other_code_pages_are_read_and_reported() {
    let macintosh = b"h\x99tel\r\x8El\x8Fve\rc\xCFur";
    assert_eq!(texts(read(macintosh).cards()), ["hôtel", "élève", "cœur"]);
    assert_eq!(texts(read(b"h\x99tel").cards()), ["hôtel"]);
    assert_eq!(texts(read(b"chat\r\n\x82l\x8Ave\r\nfor\x88t").cards()), ["chat", "élève", "forêt"]);
    assert_eq!(file_notes(macintosh), ["encoding_guessed 1"]);
    assert_eq!(file_notes(b"\xE9l\xE8ve"), [""; 0]);
}

#[test]
fn one_word_is_enough_to_tell_the_code_page() {
    let files: [(&[u8], &str); 21] = [
        (b"h\x93pital", "hôpital"),
        (b"c\x93te", "côte"),
        (b"go\x96t", "goût"),
        (b"\x83ne", "âne"),
        (b"\x8Cle", "île"),
        (b"brosse \x85 dents", "brosse à dents"),
        (b"Besan\x87on", "Besançon"),
        (b"ma\x95s", "maïs"),
        (b"pi\x96ata", "piñata"),
        (b"\x83cole", "École"),
        (b"\x83mile", "Émile"),
        (b"b\x89ton", "bâton"),
        (b"Hawa\x95", "Hawaï"),
        (b"No\x91l", "Noël"),
        (b"\xCFuf", "œuf"),
        (b"N\x94mes", "Nîmes"),
        (b"arc\x96en\x96ciel", "arc–en–ciel"),
        (b"Paris\x96Brest", "Paris–Brest"),
        (b"\x93 chat \x94", "“ chat ”"),
        (b"mais\x85", "mais…"),
        (b"\x8Akoda", "Škoda"),
    ];
    for (file, card) in files {
        assert_eq!(texts(read(file).cards()), [card]);
    }
    for doubtful in [&b"ma\x96ana"[..], b"canci\x97n", b"M\x9Fller", b"K\x9Aln"] {
        assert_refused(doubtful, 1, "CSV UTF-8");
    }
}

#[test]
fn the_decks_language_tells_the_code_page_or_leaves_it_in_doubt() {
    let card = |tag, file: &[u8]| {
        let mut options = ParseOptions::default();
        options.themes.push("a".into());
        let deck = Deck::parse_with(file, Language::new(tag), options);
        deck.map(|deck| deck.cards()[0].text().to_owned()).ok()
    };
    assert_eq!(card("de", b"B\x84r").unwrap(), "Bär");
    assert_eq!(card("de", b"K\x9Aln").unwrap(), "Köln");
    assert_eq!(card("es", b"ma\x96ana").unwrap(), "mañana");
    assert_eq!(card("it", b"caff\x8A").unwrap(), "caffè");
    assert_eq!(card("it", b"citt\x88").unwrap(), "città");
    assert_eq!(card("de", b"B\x8Ar").unwrap(), "Bär");
    assert_eq!(card("es", b"\x87rbol").unwrap(), "árbol");
    assert_eq!(card("en", b"a\x96z caf\xE9").unwrap(), "a–z café");
    assert_eq!(card("fr", b"Mo\x89t"), None);
}

#[test]
fn utf8_and_windows_1252_may_be_mixed() {
    let file =
        ["été\ncœur\nωμέγα\n".as_bytes(), b"for\xEAt\n\xAB\xA0th\xE9\xA0\xBB\nl\x92eau"].concat();
    assert_eq!(texts(read(file).cards()), ["été", "cœur", "ωμέγα", "forêt", "« thé »", "l’eau"]);
}

#[test]
fn other_legacy_encodings_are_refused() {
    assert_refused(b"chat\r\xEA\xEE\xF8\xEA\xE0\r", 2, "CSV UTF-8");
    let polish = Deck::parse(b"r\xEAka", Language::new("pl")).unwrap_err();
    assert!(polish.to_string().contains("CSV UTF-8"));
}

#[test]
fn damaged_text_is_refused() {
    assert_refused("chat\nÃ©tÃ©", 2, "\"Ã©tÃ©\" has a damaged character");
    assert_refused("mot;thÃ¨me\nchat;maison", 1, "damaged");
    assert_refused("chat\nchien\ncÅ“ur", 3, "damaged");
    assert_refused("lâ€™eau", 1, "damaged");
    assert_refused("ï»¿mot\nchat", 1, "damaged");
    assert_refused("chat\nfor\u{fffd}t", 2, "damaged");
    assert_refused(b"chat\ncaf\xC3", 2, "UTF-8");
    assert_refused(b"\xFF\xFEa\0\n\0b\0c", 2, "damaged");
    assert_eq!(texts(read("Âne\n«IRMÃ»\nSÃO\nÅre").cards()), ["Âne", "«IRMÃ»", "SÃO", "Åre"]);
}

#[test]
fn other_kinds_of_file_are_told_to_be_saved_as_csv() {
    assert_refused(b"PK\x03\x04\x14\0\x06\0", None, ".xlsx");
    let files: [&[u8]; 6] = [
        b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1",
        b"%PDF-1.7\nchat",
        b"{\\rtf1\\ansi chat}",
        b"\n<!doctype html>\n<p>chat</p>",
        b"<?xml version=\"1.0\"?>",
        b"\x7FELF\x02\x01\x01\0\xFF\x81\x90\0\x11",
    ];
    for file in files {
        assert_refused(file, None, "as CSV");
    }
    assert_refused("chat\nchi\0en\nloup\n", 2, "not a text file");
    assert_eq!(texts(read("ID;Paquet;Mot\n1;rouge;chat").cards()), ["chat"]);
}

#[test]
fn an_empty_file_has_no_cards() {
    for file in ["", "\u{feff}", " \r\n\n", ";;\n;;\n", "sep=;\n", "mot\n", "mot;type\n"] {
        assert_refused(file, None, "no cards");
    }
}
