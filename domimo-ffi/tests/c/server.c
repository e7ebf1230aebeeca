// What crosses a network as JSON.

#include "check.h"

static char json[1 << 14];
static uint32_t length;

static void commands(void) {
    const char *const sent[] = {
        "{\"type\":\"place_card\",\"card\":12,\"x\":-1,\"y\":2,\"word\":\"été\"}",
        "{\"type\":\"place_card\",\"card\":1,\"x\":1,\"y\":0,\"word\":\"nez\",\"linked\":[144,3]}",
        "{\"type\":\"place_card\",\"card\":1,\"x\":1,\"y\":0,\"word\":\"\",\"linked\":[]}",
        "{\"type\":\"challenge\",\"placement\":3}",
        "{\"type\":\"vote\",\"placement\":3,\"accept\":true}",
        "{\"type\":\"vote\",\"placement\":4,\"accept\":false}",
        "{\"type\":\"end_round\"}",
        "{\"type\":\"timeout\"}",
        "{\"type\":\"timeout\",\"timer\":0}",
        "{\"type\":\"timeout\",\"timer\":9}"};
    for (uint32_t i = 0; i < COUNT(sent); i++) {
        domimo_command *command;
        OK(domimo_command_from_json(TEXT(sent[i]), &command, NULL));
        OK(domimo_command_to_json(command, json, sizeof json, &length));
        CHECK(!strcmp(json, sent[i]));
        domimo_command_free(command);
    }
}

static void choices(void) {
    const domimo_str colours[] = {DOMIMO_STR("vert"), DOMIMO_STR("doré")};
    domimo_setup setup = {.size = sizeof setup, .mode = DOMIMO_MODE_STRATEGY, .players = 2,
                          .first_theme = DOMIMO_STR("corps humain"), .first_packets = colours,
                          .first_packet_count = 2}, *read;
    OK(domimo_setup_to_json(&setup, json, sizeof json, &length));
    OK(domimo_setup_from_json(json, length, &read, NULL));
    CHECK(read->size == sizeof setup && is(read->first_theme, "corps humain"));
    CHECK(read->first_packet_count == 2 && is(read->first_packets[1], "doré"));
    domimo_setup_free(read);
    setup.first_packets = NULL;
    FAILS(DOMIMO_NULL_POINTER, domimo_setup_to_json(&setup, json, sizeof json, &length));
}

static void setups(void) {
    domimo_rules rules = {.size = sizeof rules};
    OK(domimo_rules_default(&rules));
    rules.cards_per_player = 6;
    domimo_setup setup = {.size = sizeof setup, .mode = DOMIMO_MODE_STRATEGY, .players = 5,
                          .seed = UINT64_MAX, .first = 2, .rules = &rules}, *read;
    OK(domimo_setup_to_json(&setup, json, sizeof json, &length));
    CHECK(strstr(json, "\"seed\":\"18446744073709551615\"") && strstr(json, "\"shuffle\":true"));
    OK(domimo_setup_from_json(json, length, &read, NULL));
    CHECK(read->mode == setup.mode && read->players == 5 && read->seed == UINT64_MAX);
    CHECK(read->first == 2 && !read->no_shuffle && !memcmp(read->rules, &rules, sizeof rules));
    domimo_setup_free(read);

    OK(domimo_setup_from_json_seeded(json, length, 8, &read, NULL));
    CHECK(read->seed == UINT64_MAX);
    domimo_setup_free(read);
    const char *unseeded = "{\"mode\": \"speed\", \"players\": 3}";
    FAILS(DOMIMO_INVALID_INPUT, domimo_setup_from_json(TEXT(unseeded), &read, NULL));
    OK(domimo_setup_from_json_seeded(TEXT(unseeded), 8, &read, NULL));
    CHECK(read->seed == 8);
    domimo_setup_free(read);
}

static void lone_view(void) {
    domimo_game *game = small_game();
    domimo_view *own = view_of(game, 0), *other = view_of(game, 1), *client;
    domimo_events *events;
    domimo_error *error, *received;
    OK(domimo_view_to_json(own, json, sizeof json, &length));
    OK(domimo_view_from_json(json, length, &client, NULL));
    CHECK(same_views(client, own) && !same_views(client, other));
    OK(domimo_game_events(game, 0, 0, &events, NULL));
    FAILS(DOMIMO_INVALID_INPUT, domimo_view_after(client, events, 0, &client, NULL));

    OK(domimo_view_check_word(client, 1, 1, 0, TEXT("bouche"), NULL));
    FAILS(DOMIMO_SAME_FAMILY, domimo_view_check_word(client, 1, 1, 0, TEXT("dentiste"), &error));
    OK(domimo_error_to_json(error, json, sizeof json, &length));
    OK(domimo_error_from_json(json, length, &received, NULL));
    domimo_error_info info = detail_of(received);
    CHECK(info.status == DOMIMO_SAME_FAMILY && is(info.word, "dentiste"));
    CHECK(info.card_id == 1 && is(info.card->text, "dent"));
    CHECK(strstr(info.message_fr.data, "famille"));

    OK(domimo_view_to_text(client, TEXT("fr"), json, sizeof json, &length));
    CHECK(strstr(json, "parfum") && !strstr(json, "brosse") && !strstr(json, "<svg"));
    OK(domimo_view_to_svg(client, json, sizeof json, &length));
    CHECK(strstr(json, "parfum") && strstr(json, "<svg"));
    domimo_error_free(received);
    domimo_error_free(error);
    domimo_events_free(events);
    domimo_view_free(client);
    domimo_view_free(other);
    domimo_view_free(own);
    domimo_game_free(game);
}

static void draws_are_secret(void) {
    domimo_game *game = small_game();
    domimo_events *events;
    domimo_event event = {.size = sizeof event};
    OK(domimo_game_events(game, 1, 1, &events, NULL));
    OK(domimo_events_get(events, 0, &event));
    CHECK(event.seq == 1 && event.player == 0 && event.count == 2 && !event.cards);
    OK(domimo_events_get(events, 1, &event));
    CHECK(event.player == 1 && event.card_count == 2 && is(event.cards[1]->text, "mer"));
    domimo_events_free(events);
    domimo_game_free(game);
}

static void later_releases(void) {
    const char *chat = "{\"seq\":4,\"type\":\"chat\",\"text\":\"bravo\"}";
    domimo_events *events;
    domimo_event event = {.size = sizeof event};
    OK(domimo_events_from_json(TEXT(chat), &events, NULL));
    OK(domimo_events_get(events, 0, &event));
    CHECK(event.type == DOMIMO_EVENT_UNKNOWN && event.seq == 4 && is(event.name, "chat"));
    OK(domimo_events_to_json(events, 0, json, sizeof json, &length));
    CHECK(!strcmp(json, chat));
    domimo_events_free(events);

    domimo_error *error;
    OK(domimo_error_from_json(TEXT("{\"code\": \"ok\", \"message\": \"No.\"}"), &error, NULL));
    domimo_error_info info = detail_of(error);
    CHECK(info.status == DOMIMO_UNKNOWN_ERROR && is(info.code, "ok") && is(info.message, "No."));
    domimo_error_free(error);
}

static void bad_saves(void) {
    domimo_game *game;
    domimo_error *error;
    FAILS(DOMIMO_INVALID_SAVE, domimo_game_load(TEXT("{\"format\": 1}"), &game, NULL));
    FAILS(DOMIMO_UNSUPPORTED_VERSION, domimo_game_load(TEXT("{\"format\": 9}"), &game, &error));
    CHECK(detail_of(error).format == 9);
    domimo_error_free(error);

    char *huge = calloc(DOMIMO_MAX_INPUT_BYTES + 1, 1);
    FAILS(DOMIMO_LIMIT_EXCEEDED, domimo_game_load(huge, DOMIMO_MAX_INPUT_BYTES + 1, &game, &error));
    CHECK(detail_of(error).limit == DOMIMO_MAX_INPUT_BYTES);
    domimo_error_free(error);
    free(huge);
}

int main(void) {
    commands();
    setups();
    choices();
    lone_view();
    draws_are_secret();
    later_releases();
    bad_saves();
    return 0;
}
