//! Words that have two spellings.

use domimo_core::{same_family, same_word};

use crate::check;

#[track_caller]
fn one_word(language: &str, table: &str) {
    check(same_word, true, language, table);
    check(same_family, true, language, table);
    check(|a, b, language| same_family(b, a, language), true, language, table);
}

#[test]
fn british_and_american_spellings_are_one_word() {
    one_word(
        "en",
        "colour: color, colors, the Colours
         coloured: colored
         colourize: colorise
         watercolour: watercolor, water color
         neighbourhood: neighborhoods
         grey: gray
         greyer: grayer
         centre: center, centers
         centred: centered
         kilometres: kilometer
         manoeuvring: maneuvering
         organise: organize
         organisations: organization
         emphasising: emphasizing
         zorglubised: zorglubized
         analyse: analyze
         travelled: traveled
         traveller: travelers
         jewellery: jewelry
         fulfil: fulfill, fulfills
         defence: defense
         catalogue: catalog
         encyclopaedia: encyclopedia
         tyre: tires
         pyjamas: pajamas
         plough: plow
         camomile: chamomile
         hiccough: hiccups
         moustache: mustache",
    );
}

#[test]
fn old_and_new_french_spellings_are_one_word() {
    one_word(
        "fr",
        "clé: clef, les clefs
         porte-clés: porte-clefs
         oignon: ognon, ognons
         nénuphar: nénufar, nenufars
         cuillère: cuiller, cuillers, cuillere
         asseoir: assoir
         chariot: charriots
         relais: relai
         eczéma: exéma
         ruisselle: ruissèle
         ruissellement: ruissèlement
         étiquettera: étiquètera
         essaie: essaye
         paiera: payera
         céderai: cèderai
         maître: maitre
         connaît: connait
         événement: évènement
         ambiguë: ambigüe
         week-end: weekend
         saoul: soûl
         téléphérique: téléférique
         orang-outan: orangs-outangs
         leader: leadeurs
         naître: naitre
         plaît: plait
         tsar: tzar",
    );
}

#[test]
fn words_that_only_look_like_variants_stay_apart() {
    let english = "four: for\ntour: tor\nour: or\nfilled: filed\ntilling: tiling\nprize: prise
                   acre: acer\ntimbre: timber\nmourning: morning\nshoe: she\nadvice: advise";
    check(same_word, false, "en", english);
    let french =
        "rognon: roignon\npayé: paie\nruisselé: ruisselle\nficelé: ficelle\nnef: né\ncolle: cole";
    check(same_word, false, "fr", french);
    check(same_word, false, "de", "colour: color");
}

#[test]
fn a_family_holds_both_spellings() {
    let english = "colour: colorful, discolored\ncolor: colourless\ngrey: grayish\ncentre: centered
                   theater: movie theatre\norganize: organisation\nsize: downsized";
    check(same_family, true, "en", english);
    check(same_family, true, "fr", "clé: porte-clefs\nclef: clé de sol\noignon: soupe à l'ognon");
}
