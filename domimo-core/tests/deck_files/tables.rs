use domimo_core::Deck;

use super::{assert_cards, assert_refused, file_notes, read, texts};

#[test]
fn a_table_is_the_same_however_it_is_laid_out() {
    let deck = Deck::from_json(
        r#"{"themes": [{"text": "été", "key": "e.png"}], "cards": [
            {"text": "mer", "family": ["marin", "marée"], "packet": "bleu", "key": "m.png"},
            {"text": "carte", "packet": "rouge"}]}"#,
    );
    let rows = [
        ["Mots", "TYPE", "couleur", "Familles", "cle\u{301}"],
        ["mer", "carte", "bleu", "marin / marée", "m.png"],
        ["été", "Thème", "", "", "e.png"],
        ["carte", "", "rouge", "", ""],
    ];
    let layouts: [fn(Vec<String>) -> Vec<String>; 6] = [
        |cells| cells,
        |cells| cells.into_iter().rev().collect(),
        |cells| cells.iter().map(|cell| format!(" {cell}\u{a0}")).collect(),
        |cells| [vec![String::new()], cells, vec![String::new(); 2]].concat(),
        |cells| cells.into_iter().flat_map(|cell| [cell, String::new()]).collect(),
        |cells| cells[..=cells.iter().rposition(|cell| !cell.is_empty()).unwrap()].into(),
    ];
    let preambles =
        ["", "sep=/\n", "\"sep=/\"//\n\n", "Cartes\n", "Mon jeu, v2; été\n//\n", "Auteur/Léa\n"];
    for delimiter in [";", ",", "\t", "|"] {
        for (layout, preamble) in layouts.iter().flat_map(|l| preambles.map(|p| (l, p))) {
            for separator in [",", ";", "|", "\n"] {
                let quote = |cell: &str| match cell.replace('/', separator) {
                    cell if cell.contains([',', ';', '|', '\n']) => format!("\"{cell}\""),
                    cell => cell,
                };
                let lines = rows.map(|row| layout(row.map(quote).into()).join(delimiter));
                let file = preamble.replace('/', delimiter) + &lines.join("\n\n");
                assert_eq!(Ok(read(&file)), deck, "{file:?}");
            }
        }
    }
}

#[test]
fn one_known_column_is_enough() {
    let files = [
        "id,Word (fr),notes\n1,chat,\"two\nlines\"\n2,carte,",
        ",text\n0,chat\n1,carte",
        "mot;notes\nchat\ncarte",
        "mot, notes\nchat, a\ncarte, b",
        "Cartes;;\nmot;notes;\nchat;a;\ncarte;b;",
        "Mon jeu, version 2\nmot,notes\nchat,a\ncarte,b",
        "n°;mot\n1;chat\nn°;mot\n2;carte\n3;\n",
        "| mot | notes |\n|---|:--|\n| chat | a |\n| carte | b |",
    ];
    for file in files {
        assert_cards(file, &["chat", "carte"]);
    }
}

#[test]
fn a_header_that_may_be_a_row_of_cards_is_reported() {
    for first in ["chat,carte,lune,table", "mot,chat,lune,table", "chat,carte,clé,table"] {
        let notes = file_notes(format!("{first}\nmer,feu,vent,pain\nloup,nuit,roi,sel"));
        assert_eq!(notes, ["header_assumed 1", "columns_ignored 1"]);
    }
    assert_eq!(file_notes("id,mot\n1,chat\n2,loup"), ["columns_ignored 1"]);
    assert_eq!(file_notes("mot,famille,notes\nmer,marin,bleu"), ["columns_ignored 1"]);
}

#[test]
fn a_repeated_header_is_skipped_but_cards_named_like_columns_are_not() {
    assert_cards("mot;type\nchat;carte\nWord;Kind\n# fin\nloup;carte", &["chat", "loup"]);
    assert_cards(
        "carte;type\ntype;carte\ncouleur;carte\ncarte;carte",
        &["type", "couleur", "carte"],
    );
    assert_refused("mot;couleur\nchat;rouge\ncouleur;mot\nbleu;loup", 3, "second header");
}

#[test]
fn a_theme_column_may_be_longer_or_shorter_than_the_cards() {
    let shorter = read("Thèmes;Cartes\nété;chat\n;loup");
    assert_eq!(
        (texts(shorter.cards()), texts(shorter.themes())),
        (vec!["chat", "loup"], vec!["été"])
    );
    let longer = read("carte;couleur;theme\nchat;rouge;été\n;;hiver");
    assert_eq!(
        (texts(longer.cards()), texts(longer.themes())),
        (vec!["chat"], vec!["été", "hiver"])
    );
}

#[test]
fn a_packet_is_the_same_in_any_case() {
    assert_eq!(read("mot;paquet\na;Doré\nb;bleu\nc;DORÉ ").packet_names(), ["Doré", "bleu"]);
}

#[test]
fn the_report_says_what_was_ignored() {
    let file = "Mon jeu\n\nmot;type;couleur;notes;;vide\nchat;;rouge;a;b\nété;thème;noir";
    assert_eq!(
        file_notes(file),
        ["lines_ignored 1", "columns_ignored 3", "theme_packet_ignored 5"]
    );
    let deck = read(file);
    assert_eq!(deck.report().notes()[1].to_string(), "Line 3: Columns ignored: notes, #5.");
    assert_eq!(deck.packet_names(), ["rouge"]);
    assert_eq!(Deck::from_json(&deck.to_json()), Ok(deck));
}

#[test]
fn an_unquoted_delimiter_is_not_taken_for_a_column() {
    let files = [
        "text,family\ndent,dentiste\nmer,marin,maritime",
        "text,family,,\ndent,dentiste,,\nmer,marin,maritime,",
        "text,family,key\ndent,dentiste,\nmer,marin,maritime,",
        "text,family,key\n\nmer,marin,maritime,",
        "mot;famille;clé\ndent;;d.png\nmer;marin;maritime;m.png",
        "text,notes\nchat,\noui, mais,",
        "mot;\nchat;\nmaison;thème",
    ];
    for file in files {
        assert_refused(file, 3, "has no column of its own");
    }
    assert_cards("text,family,key\na,b,c,\nd,e,f,\ng,h,i,", &["a", "d", "g"]);
}

#[test]
fn a_stray_quote_swallows_nothing() {
    assert_refused("mot;notes\nchat;\"a\nchien;b\n", 2, "quote opens here");
    assert_refused("mot;notes\nchat;\"a\nchien;\"b\"\n", 2, "quote opens here");
    assert_refused("mot;notes\n\"le \"grand\" bleu\";a", 2, "quote opens here");
    assert_refused("chat\n\"chien\nloup", 2, "quote opens here");
    assert_refused("mot;notes\n\"chat;a\nchien\";b", 2, "line break");
    assert_refused("mot;clé\nchat;\"a\nchien;b\"", 2, "several lines");
}

#[test]
fn a_wrong_table_is_refused_with_its_line_and_cause() {
    assert_refused("Titre\nmot;carte\nchat;chien", 2, "\"mot\" and \"carte\" mean the same");
    assert_refused("mot;type;notes\nchat;carte;\"a\nb\"\nloup;joker;", 4, "\"joker\" is neither");
    assert_refused("mot;couleur\nchat;rouge\n;bleu", 3, "has no text");
    assert_refused("mot;couleur\nchat;rouge\nloup;", 3, "every card names its packet");
    assert_refused("mot;famille\nmer;marin, ?", 2, "family[1]");
    assert_refused("mot;type\n!;thème\nchat;carte", 2, "no letter");
    assert_refused("mot;type\nchat;carte\nété,thème", 3, "several columns in one cell");
    assert_refused("mot,type;;\nchat,carte;;", 1, "several columns in one cell");
    assert_refused("chat;carte\nmot;type\nzèbre;carte", 1, "header is on line 2");
    assert_refused("âne;\nbleu;\nchat;\nloup;\nmot;famille\nzèbre;", 1, "header is on line 5");
}
