use domimo_core::Strength::{Loose, Strong};
use domimo_core::{Language, Links, Verdict};

fn rows_of(file: &[u8]) -> Vec<String> {
    let links = Links::empty(Language::FRENCH).with_file(file).unwrap();
    links.rows().iter().map(|(word, card, strength)| format!("{word}/{card}/{strength}")).collect()
}

#[test]
fn a_spreadsheet_is_read_however_it_was_saved() {
    let utf16 = "\u{FEFF}côte\tphare\tstrong\r\nrayon\tphare\tloose\r\n".encode_utf16();
    for file in [
        "côte,phare,strong\nrayon,phare,loose".as_bytes(),
        "\u{FEFF}word,card,strength\r\n\"côte\", phare ,Strong\r\n,,\r\nrayon,phare,LOOSE\r\n"
            .as_bytes(),
        "Carte;Force;Mot;Note\nphare;;côte;revoir\nphare;faible;rayon;".as_bytes(),
        b"mot;carte;force\nc\xF4te;phare;forte\nrayon;phare;faible\n",
        &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(rows_of(file), ["côte/phare/strong", "rayon/phare/loose"]);
    }
    assert_eq!(rows_of(b"mot,carte,strong\n"), ["mot/carte/strong"]);
}

#[test]
fn a_fault_in_a_spreadsheet_is_named_with_its_line() {
    let fault = |file: &str| {
        let error = Links::empty(Language::FRENCH).with_file(file.as_bytes()).unwrap_err();
        assert_eq!(error.code(), "invalid_input");
        (error.detail().unwrap().line(), error.to_string())
    };
    let (line, message) = fault("a,b,strong\n\nc,d,stronk\n");
    assert!(line == Some(3) && message.contains("\"stronk\""), "{message}");
    let (line, message) = fault("a,b,strong\nc,,loose\n");
    assert!(line == Some(2) && message.contains("a word and a card"), "{message}");
}

#[test]
fn unsaid_words_are_understood_but_never_suggested() {
    let words = ["vin", "vin rouge", "vinaigre", "jus de raisin", "jus"];
    let own = Links::empty(Language::FRENCH).with_rows(words.map(|word| (word, "verre", Strong)));
    let links = own.unwrap().without(["VINS", "jus de raisin"]).unwrap();
    let links = links.with_rows([("vin chaud", "verre", Loose)]).unwrap();
    assert_eq!(links.suggest(&["verre"]), ["vinaigre", "jus"]);
    assert_eq!(links.judge("vin", &["verre"]), Ok(Verdict::Accept));
    assert_eq!(links.without([" "]).unwrap_err().code(), "invalid_input");
}

#[test]
fn links_serve_their_own_language_in_any_region() {
    for tag in ["fr-CA", "FR", "fr_FR"] {
        assert!(Links::builtin(tag).unwrap().suggest(&["parfum"]).contains(&"nez"));
    }
    let german =
        Links::empty(Language::new("de")).with_rows([("Strand", "Hotel", Strong)]).unwrap();
    let missing = |tag| {
        let deck = domimo_core::Deck::new(Language::new(tag), ["Hotel"], ["Strand"]).unwrap();
        german.missing(&deck).len()
    };
    assert_eq!((missing("de-AT"), missing("es")), (0, 2));
}
