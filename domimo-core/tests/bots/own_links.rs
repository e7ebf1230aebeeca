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
        b"# mes liens\rc\x99te;phare\rrayon;phare;faible",
        b"c\x93te,phare,strong\r\nrayon,phare,loose",
        "Card,Clue,Note,Weight\nphare,côte,revoir,strong\nphare,rayon,,weak".as_bytes(),
        ";côte;phare\n;rayon;phare;loose".as_bytes(),
        "Mes liens;;\n;;\nmot;carte;force\ncôte;phare\nmot;carte;force\nrayon;phare;faible"
            .as_bytes(),
        &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(rows_of(file), ["côte/phare/strong", "rayon/phare/loose"]);
    }
    assert_eq!(rows_of(b"mot,carte,strong\n"), ["mot/carte/strong"]);
    assert_eq!(rows_of(b"tour,fort\nsiege,fort"), ["tour/fort/strong", "siege/fort/strong"]);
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
    for missing_column in ["card,strength\nb,strong", "a,strong\nc,loose", "a\nb,c"] {
        assert!(fault(missing_column).1.starts_with("Line 1: A link needs a word and a card"));
    }
    assert_eq!(fault("\r\n").1, "The file is empty.");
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
fn an_unsaid_phrase_is_found_inside_others_and_its_article_does_not_count() {
    let words = ["vin rouge", "vin", "lettre au Père Noël", "l'arc-en-ciel bleu", "père", "Noël"];
    let own = Links::empty(Language::FRENCH).with_rows(words.map(|word| (word, "zork", Strong)));
    let links = own.unwrap().without(["le vin", "père noel", "arc en ciel"]).unwrap();
    assert_eq!(links.suggest(&["zork"]), ["père", "Noël"]);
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

#[test]
fn the_spellings_of_a_word_share_their_links() {
    let rows = [("flavour", "zork", Strong), ("flavor", "grue", Strong)];
    for links in [Links::empty(Language::ENGLISH), Links::builtin("en").unwrap()] {
        let links = links.with_rows(rows).unwrap();
        assert_eq!(links.suggest(&["zork", "grue"]).len(), 1);
        assert_eq!(links.judge("flavours", &["zork", "grue"]), Ok(Verdict::Accept));
    }
    let pairs = [("en", "flavour", "flavor"), ("en", "grey", "gray"), ("fr", "clef", "clé")];
    for (language, one, other) in pairs {
        let links = Links::builtin(language).unwrap();
        let cards = links.suggest(&[one]);
        assert!(cards.len() > 20 && cards == links.suggest(&[other]));
        for line in cards.chunks(2) {
            assert_eq!(links.weigh(one, line), links.weigh(other, line));
        }
    }
}
