use super::{assert_cards, assert_refused, file_notes};

#[test]
fn a_list_is_the_same_however_it_is_laid_out() {
    let files = [
        "chat\nsalle de bain\nété",
        "\n\n  chat \n\n\tsalle  de\u{a0}bain\t\n\u{200b}e\u{301}te\u{301}\u{a0}\n\n",
        "\"chat\"\n\"salle de bain\"\n \"été\" \n",
        "chat;;\nsalle de bain;;\n;;\nété\n",
        "chat,\nsalle de bain, \nété,,\n",
        ";chat\n;salle de bain\n;été\n",
        "sep=;\nchat\nsalle de bain\nété",
        "- chat\n- salle de bain\n- été",
        "1. chat\n2. salle de bain\n3. été",
        "# Animaux\nchat\n# Le reste\nsalle de bain\nété",
        "MOTS\nchat\nsalle de bain\nété",
        "\"Texte\";;\nchat;;\nsalle de bain;;\nété;;",
        "Mon jeu\nmot\nchat\nsalle de bain\nété",
        "Animaux\n\nWord\nchat\nsalle de bain\nété",
        "Mon jeu;2024\nAuteur : Léa;\n;\ncarte;\nchat;\nsalle de bain;\nété;",
        "Domimo, version 2\ncartes\nchat\nsalle de bain\nété",
    ];
    for file in files {
        assert_cards(file, &["chat", "salle de bain", "été"]);
    }
}

#[test]
fn a_list_may_be_on_one_line() {
    let cards = ["pomme", "lune", "carte", "vent", "salle de bain", "feu", "chat", "chien"];
    for above in ["", "\n\n", "text\n", "Mon jeu\nmots\n", "# Pour dessiner\n"] {
        for (between, end) in [(", ", ""), (",", ",\r\n"), (" ; ", "\n\n"), ("\t", ""), (" | ", "")]
        {
            assert_cards(&format!("{above}{}{end}", cards.join(between)), &cards);
        }
    }
    assert_cards("\"oui, mais\", \"chat\", loup", &["oui, mais", "chat", "loup"]);
    assert_cards("oui, mais; non, merci; loup", &["oui, mais", "non, merci", "loup"]);
    assert_cards(&"chat,".repeat(3000), &["chat"; 3000]);
    assert_eq!(file_notes("Ma liste\nchat, chien, loup"), ["lines_ignored 1"]);
    assert_refused("\nchat, ?, loup", 2, "no letter");
    assert_refused("mot;type;notes", None, "no cards");
}

#[test]
fn cards_keep_their_punctuation() {
    assert_cards("chat\noui, mais\n1,5 litre\nloup", &["chat", "oui, mais", "1,5 litre", "loup"]);
    assert_cards("mot\noui, mais\nnon, merci", &["oui, mais", "non, merci"]);
    assert_cards("oui, mais;\nnon,merci;", &["oui, mais", "non,merci"]);
    assert_cards("sep=;\noui,mais", &["oui,mais"]);
    assert_cards("\"oui, mais\"\n\"a;b\"\n\"12\"\" maxi\"", &["oui, mais", "a;b", "12\" maxi"]);
    assert_cards("\"Titanic\" le film\nécran 27\"", &["\"Titanic\" le film", "écran 27\""]);
    assert_cards("chat\ncarte, plan\nloup", &["chat", "carte, plan", "loup"]);
    assert_cards("#metoo\n1. FC Köln", &["#metoo", "1. FC Köln"]);
}

#[test]
fn only_the_first_name_is_a_header() {
    assert_cards("carte\ncarte\nmot", &["carte", "mot"]);
    assert_cards("chat\ncarte\nchien", &["chat", "carte", "chien"]);
    assert_cards("Chat\n\nCarte\n\nChien", &["Chat", "Carte", "Chien"]);
    assert_cards("salle de bain;\ncarte;\nchien;", &["salle de bain", "carte", "chien"]);
    assert_cards("famille\ncouleur\ncarte postale", &["famille", "couleur", "carte postale"]);
}

#[test]
fn the_report_says_what_was_assumed() {
    assert_eq!(file_notes("chat\nchien"), [""; 0]);
    assert_eq!(file_notes("\ncarte\nchat"), ["header_assumed 2"]);
    assert_eq!(file_notes("Mon jeu\nmot\nchat"), ["lines_ignored 1", "header_assumed 2"]);
    assert_eq!(file_notes("chat\ncarte\nchien"), ["possible_header 2"]);
    assert_eq!(file_notes("Ma liste\nchat\nchien"), ["possible_header 1"]);
    assert_eq!(file_notes("thème\nété"), ["possible_header 1"]);
    assert_eq!(file_notes("mot\nchat\nmot\nloup"), ["header_assumed 1", "possible_header 3"]);
    assert_eq!(file_notes("Cartes\nmot\nloup"), ["header_assumed 1", "possible_header 2"]);
}

#[test]
fn columns_need_a_header() {
    let files = [
        ("chat;rouge\nchien;bleu", 1),
        ("chat\trouge\nchien\tbleu", 1),
        ("chat,rouge\nchien,bleu", 1),
        ("chat, rouge\nchien, bleu", 1),
        ("chat, chien", 1),
        ("pomme, lune, table, vent,\nmer, feu, chat, chien", 1),
        ("text\npomme, lune, table, vent\nmer, feu, chat, chien", 2),
        ("Animaux\nchat, chien, loup, ours", 2),
        ("\"chat\",\"rouge\"", 1),
        ("chat\nchien\nloup,ours", 3),
        ("mot\nchat\nchien;bleu", 3),
        ("chat;\n;maison", 2),
        ("chat;carte\nchien;carte\nmaison;thème", 1),
        ("carte;chat\ncarte;chien\nthème;maison", 1),
        ("chat;rouge\ncarte;bleu\nchien;vert", 1),
        ("nom;type\nchat;carte\nchien;carte", 1),
    ];
    for (file, line) in files {
        assert_refused(file, line, "no header names them");
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    assert_refused("Animaux\nmot\nchat", 2, "a card, or a header");
    assert_refused("mon jeu\nmot\nchat", 2, "a card, or a header");
    assert_refused("Cartes\nchat\n\nThèmes\nmaison", 4, "looks like a heading");
    assert_refused("mot    type\nchat   carte", 1, "several columns in one cell");
    assert_refused("\"mot,type\"\n\"chat,carte\"", 1, "several columns in one cell");
}

#[test]
fn a_bad_card_has_its_line() {
    assert_refused("chat\r\n\r\n???\r\n", 3, "no letter");
    assert_refused(format!("sep=;\rchat\r{}", "a".repeat(65)), 3, "longer than 64");
}
