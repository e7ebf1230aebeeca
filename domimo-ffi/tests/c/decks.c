// Decks: built card by card, read from files, and reported on.

#include "check.h"

static domimo_deck_info contents(const domimo_deck *deck) {
    domimo_deck_info info = {.size = sizeof info};
    OK(domimo_deck_read(deck, &info));
    return info;
}

static void card_by_card(void) {
    const domimo_str family[] = {DOMIMO_STR("Welle"), DOMIMO_STR("Küste")};
    domimo_card sea = {.size = sizeof sea, .text = DOMIMO_STR(" Meer "), .key = {"a\0b", 3},
                       .packet = DOMIMO_STR("blau"), .family = family, .family_count = 2};
    domimo_card sun = {.size = sizeof sun, .text = DOMIMO_STR("Sonne"),
                       .packet = DOMIMO_STR("rot")};
    domimo_card theme = {.size = sizeof theme, .text = DOMIMO_STR("Sommer")};
    domimo_deck_builder *builder;
    domimo_deck *deck;
    domimo_error *error;
    OK(domimo_deck_builder_new(TEXT("de"), &builder));
    OK(domimo_deck_builder_add_card(builder, &sea));
    OK(domimo_deck_builder_add_card(builder, &sun));
    FAILS(DOMIMO_INVALID_DECK, domimo_deck_builder_build(builder, &deck, NULL));
    OK(domimo_deck_builder_add_theme(builder, &theme));

    domimo_card spoiled[] = {sea, sea, sea, sea, sea};
    const domimo_str bad = DOMIMO_STR("\xE9t\xE9");
    spoiled[0].text = spoiled[1].key = spoiled[2].packet = bad;
    spoiled[3].family = &bad, spoiled[3].family_count = 1, spoiled[4].family = NULL;
    for (uint32_t i = 0; i < COUNT(spoiled); i++) {
        FAILS(i < 4 ? DOMIMO_INVALID_UTF8 : DOMIMO_NULL_POINTER,
              domimo_deck_builder_add_card(builder, &spoiled[i]));
    }
    OK(domimo_deck_builder_build(builder, &deck, NULL));

    domimo_deck_info info = contents(deck);
    const domimo_card *card = info.cards[0];
    CHECK(is(info.language, "de") && info.card_count == 2 && info.theme_count == 1);
    CHECK(info.packet_name_count == 2 && is(info.packet_names[1], "rot"));
    CHECK(is(card->text, "Meer") && is(card->packet, "blau"));
    CHECK(card->key.length == 3 && !memcmp(card->key.data, "a\0b", 4));
    CHECK(card->family_count == 2 && is(card->family[1], "Küste"));
    CHECK(info.themes[0]->id == 2 && !info.themes[0]->key.data && !info.themes[0]->packet.data);

    char json[512];
    uint32_t length;
    domimo_deck *copy;
    OK(domimo_deck_to_json(deck, json, sizeof json, &length));
    OK(domimo_deck_from_json(json, length, &copy, NULL));
    CHECK(is(contents(copy).cards[1]->packet, "rot"));
    domimo_deck_free(copy);

    sun.text = (domimo_str)DOMIMO_STR("?!");
    OK(domimo_deck_builder_add_card(builder, &sun));
    FAILS(DOMIMO_INVALID_DECK, domimo_deck_builder_build(builder, &copy, &error));
    CHECK(is(detail_of(error).field, "cards[2]"));
    domimo_error_free(error);
    domimo_deck_builder_free(builder);
    domimo_deck_free(deck);
}

static domimo_status parse(const char *file, domimo_deck **deck, domimo_error **error) {
    uint32_t length = (uint32_t)strlen(file);
    return domimo_deck_parse((const uint8_t *)file, length, TEXT("fr"), deck, error);
}

static void files(void) {
    domimo_deck *deck;
    domimo_error *error;
    OK(parse("Mot;Type\r\nmer;carte\r\n\xE9t\xE9;th\xE8me\r\n", &deck, NULL));
    CHECK(contents(deck).card_count == 1 && is(contents(deck).themes[0]->text, "été"));
    domimo_deck_free(deck);
    FAILS(DOMIMO_INVALID_DECK, parse("mer\nlune\n?!\n", &deck, &error));
    CHECK(detail_of(error).line == 3);
    domimo_error_free(error);
    const uint8_t german[] = "B\x8Ar";
    const domimo_str themes[] = {{TEXT("Haus")}};
    OK(domimo_deck_parse_with(german, 3, TEXT("de"), themes, 1, TEXT("macintosh"), &deck, NULL));
    CHECK(is(contents(deck).cards[0]->text, "Bär") && is(contents(deck).themes[0]->text, "Haus"));
    domimo_deck_free(deck);
    FAILS(DOMIMO_INVALID_DECK, domimo_deck_parse_with(german, 1, TEXT("de"), NULL, 0, NULL, 0, &deck, NULL));
    FAILS(DOMIMO_INVALID_INPUT, domimo_deck_parse_with(german, 3, TEXT("de"), themes, 1, TEXT("?"), &deck, NULL));
    FAILS(DOMIMO_INVALID_INPUT, domimo_deck_builtin(TEXT("de"), &deck, NULL));
}

static void reports(void) {
    domimo_deck *deck;
    domimo_deck_report *report;
    domimo_deck_note note = {.size = sizeof note};
    domimo_rules rules = {.size = sizeof rules};
    uint32_t count, players, length;
    char english[1024], french[1024];
    OK(parse("mot\ndent\nmer\ndentiste\nlune\npain\nvélo\nloup\nneige\n", &deck, NULL));
    OK(domimo_deck_report_new(deck, &report));
    domimo_deck_free(deck);

    OK(domimo_deck_report_count(report, &count));
    CHECK(count == 2);
    OK(domimo_deck_report_get(report, 0, &note));
    CHECK(is(note.code, "header_assumed") && note.line == 1 && note.card_count == 0);
    OK(domimo_deck_report_get(report, 1, &note));
    CHECK(is(note.code, "same_family") && note.line == DOMIMO_NONE);
    CHECK(note.card_count == 2 && is(note.cards[1]->text, "dentiste"));
    OK(domimo_deck_report_to_text(report, TEXT("en"), english, sizeof english, &length));
    OK(domimo_deck_report_to_text(report, TEXT("fr"), french, sizeof french, &length));
    CHECK(strstr(english, note.message.data) && strstr(french, note.message_fr.data));
    CHECK(strstr(french, "cartes") && !strstr(english, "cartes"));
    OK(domimo_deck_report_to_json(report, english, sizeof english, &length));
    CHECK(strstr(english, "\"code\":\"same_family\""));

    OK(domimo_deck_report_max_players(report, DOMIMO_MODE_STRATEGY, NULL, &players));
    CHECK(players == 2);
    OK(domimo_rules_default(&rules));
    rules.hand_size = 2;
    OK(domimo_deck_report_max_players(report, DOMIMO_MODE_SPEED, &rules, &players));
    CHECK(players == 4);
    FAILS(DOMIMO_INVALID_INPUT, domimo_deck_report_max_players(report, 0, NULL, &players));
    domimo_deck_report_free(report);
}

int main(void) {
    card_by_card();
    files();
    reports();
    return 0;
}
