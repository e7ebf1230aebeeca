use domimo_core::{Deck, same_family};

use crate::check;

#[track_caller]
fn related(language: &str, table: &str) {
    check(same_family, true, language, table);
}

#[track_caller]
fn unrelated(language: &str, table: &str) {
    check(same_family, false, language, table);
}

#[test]
fn suffixes_prefixes_and_changed_stems() {
    related(
        "fr",
        "dent: dentiste, dentaire, édenté
         porter: transport, apporter, portable
         faim: affamé
         mer: marin, maritime, amerrir
         soleil: ensoleillé, solaire, parasol
         or: doré, dorure",
    );
    related(
        "en",
        "happy: unhappy, happiness
         child: childhood
         strong: strength
         decide: decision, undecided",
    );
}

#[test]
fn regular_inflections() {
    related(
        "fr",
        "manger: mange, mangeons, mangeais, mangées, mangerions, mangèrent, mangeâmes
         lever: lève, lèverai
         céder: cède
         appeler: appelle, appellerons
         jeter: jette
         nettoyer: nettoie, nettoieront
         placer: plaçons
         finir: finis, finissons, finirent
         oser: ose
         vert: verte, vertes
         dur: dure
         heureux: heureuse
         actif: active
         amer: amère
         normal: normaux",
    );
    related(
        "en",
        "hope: hoping, hoped
         hop: hopping, hopped
         carry: carried, carries
         die: dying
         panic: panicked
         big: bigger, biggest
         happy: happier
         ski: skied, skiing",
    );
    unrelated("en", "hop: hoping\nstar: staring\ncar: caring, cared\nsafe: saves");
}

#[test]
fn irregular_inflections() {
    related(
        "fr",
        "boire: buvons, bu, boivent
         buvons: boisson
         aller: va, irons
         œil: yeux
         beau: belle, belles",
    );
    related("en", "goose: geese\neat: ate, eaten\ngo: went, going\nleaf: leaves\nleave: leaves");
}

#[test]
fn a_card_is_a_dictionary_word_but_an_announcement_may_be_a_verb_form() {
    related("fr", "boire: bois\nlire: lit\nêtre: été\nfermer: ferme\nvenir: vins\nvin: vins");
    unrelated("fr", "bois: boire, buvons\nlit: lire\nété: être\nferme: fermer\nlire: lits");
    related("en", "see: saw\nleave: left");
    unrelated("en", "saw: see\nleft: leave\nsee: saws");
}

#[test]
fn look_alikes_are_allowed() {
    unrelated(
        "fr",
        "rat: râteau, ration, rater
         cor: corbeau, corde, corps
         chat: château, achat, châtaigne
         mer: mère, merci, amer
         or: orage, oreille, orange
         vent: ventre, vente
         cours: cour
         mois: moi
         robe: robot, Robin
         cabine: cabinet",
    );
    unrelated(
        "en",
        "ham: hammer
         arm: army
         car: carpet, carrot, cart
         corn: corner
         moth: mother
         wind: window
         new: news
         ease: disease",
    );
}

#[test]
fn a_meaning_that_has_drifted_makes_another_family() {
    unrelated("fr", "affreux: affres\nprouver: éprouver\nfouler: défouler\nvain: vanité");
    unrelated(
        "en",
        "hard: hardly
         author: authority
         organ: organism, organize
         event: eventually
         self: herself
         ever: forever",
    );
    related("en", "authorize: authority\neventual: eventually\nreal: really\ncarry: carriage");
}

#[test]
fn accents_tell_words_apart_only_when_typed_right() {
    unrelated(
        "fr",
        "côte: côté, cote\ntâche: tache\nmur: mûr\nmaïs: mais\nmarché: marche\nsel: sale",
    );
    related("fr", "pêcheur: peche\npéché: peche\nforêt: foret\nboîte: boite\nsel: salé\nthé: the");
}

#[test]
fn compounds_go_with_their_parts_but_not_with_each_other() {
    related(
        "en",
        "rain: rainbow, raincoat
         rainbow: rain, rainy, rainbows, a big rainbow, rain bow
         snow: snowmen
         tea: teapot
         sun: sunflower
         tooth: toothbrush
         foot: football
         bow: rainbow
         man: snowman, firemen
         homework: home, work
         play: playground
         week: weekend",
    );
    unrelated("en", "rainbow: raincoat\nfootball: snowball\nbutter: butterfly");
    unrelated("en", "snowman: fireman\nsuitable: swimsuit\nman: mango\npan: panda");
}

#[test]
fn any_word_of_a_phrase_counts() {
    related(
        "fr",
        "dent: brosse à dents
         brosse à dents: dentiste, brosser
         eau: château d’eau, l'eau
         île: presqu'île
         grand-mère: mère, grandmère
         chauve-souris: chauvesouris",
    );
    related("en", "dog: hot dog, the dog's bowl\nfairy tale: fairies, fairytale, folktale");
}

#[test]
fn function_words_count_only_when_there_is_nothing_else() {
    unrelated(
        "fr",
        "salle de bain: pomme de terre, de
         le chat: le chien
         sel et poivre: noir et blanc
         dé: jeu de cartes, de
         le: le chien",
    );
    related(
        "fr",
        "de: de, de la\nor: pièce d'or\nthé: tasse de thé\ndé: jeu de dés\nson: mur du son",
    );
    unrelated("en", "cup of tea: bag of flour\nthe cat: the dog\ncat's eye: dog's life");
}

#[test]
fn unknown_words_are_traced_to_known_ones() {
    related(
        "fr",
        "chat: minichat, chatesque
         banane: bananisation
         laver: inlavable
         danse: redanser, redansaient
         dinosaure: dinosauresques",
    );
    related(
        "en",
        "cat: uncatlike, catflap
         dog: dogsitter, doglessness
         sit: dogsitter
         paint: unpaintable
         snowglobe: snow, globe",
    );
    unrelated("en", "snowglobe: snowman");
}

#[test]
fn unknown_words_share_a_long_stem() {
    related("fr", "zorglub: zorglubs, zorglubiste, zorgluber\nzorgluber: zorglubons, zorglubage");
    related("en", "zorglub: zorglubs, zorglubism");
    unrelated("fr", "zorglub: zorglab, zorg\nzor: zoriste\nchat: mot123");
}

#[test]
fn other_languages_compare_whole_words() {
    related("de", "Straße: STRASSE, die strasse");
    unrelated("de", "Hund: Hunde\ndent: dentiste");
    unrelated("es", "año: ano");
}

#[test]
fn no_built_in_card_forbids_another() {
    for name in ["fr", "en"] {
        let deck = Deck::builtin(name).unwrap();
        let texts: Vec<_> = deck.cards().iter().chain(deck.themes()).map(|c| c.text()).collect();
        assert_eq!(texts.len(), 168);
        for card in &texts {
            let forbids = |other: &&&str| same_family(card, other, deck.language());
            assert_eq!(texts.iter().filter(forbids).collect::<Vec<_>>(), [card]);
        }
    }
}
