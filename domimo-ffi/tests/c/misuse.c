// Calls every function with each of its arguments spoiled in turn, in each way that it can be.

#include <stddef.h>

#include "check.h"

enum fault { NO_FAULT, NULL_POINTER, BAD_UTF8, BAD_INDEX, SHORT_BUFFER, SMALLER, LARGER, FAULTS };

static const domimo_status EXPECTED[FAULTS] = {
    DOMIMO_OK,           DOMIMO_NULL_POINTER, DOMIMO_INVALID_UTF8, DOMIMO_OUT_OF_RANGE,
    DOMIMO_SHORT_BUFFER, DOMIMO_INVALID_SIZE, DOMIMO_OK};

// Every output, so that one comparison shows that a failure wrote none.
static struct {
    domimo_error *error; domimo_deck *deck; domimo_deck_builder *builder; domimo_deck_report *report;
    domimo_setup *setup; domimo_command *command; domimo_game *game; domimo_view *view;
    domimo_events *events; domimo_links *links; domimo_words *words; domimo_hints *hints;
    domimo_bot *bot; domimo_messages *messages; domimo_opinion *opinion;
    domimo_room *room; domimo_room_status *room_status; domimo_updates *updates; domimo_pace pace;
    domimo_error_info error_info; domimo_deck_info deck_info; domimo_deck_note note; domimo_rules rules;
    domimo_view_info view_info; domimo_placement placement; domimo_cell cell; domimo_event event;
    domimo_hint hint; domimo_str text;
    uint32_t number, ids[8]; uint64_t seed; double seconds; char buffer[1 << 15];
} out, untouched;

static int fault, victim, struck, wants_error, takes_error;
static domimo_error *reported;
static void *resized;

static int strike(int argument, int kind) {
    return argument == victim && kind == fault && (struck = 1);
}

// A copy on the heap, where valgrind sees any access past its new size.
static void *resize(const void *original, uint32_t size, uint32_t new_size) {
    resized = calloc(1, new_size);
    memcpy(resized, original, size < new_size ? size : new_size);
    return memcpy(resized, &new_size, sizeof new_size);
}

static domimo_error **error_slot(void) {
    takes_error = 1;
    return wants_error ? &reported : NULL;
}

// The size in its first release of a struct that has grown since.
#define IS_A(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define first_size(value)                                               \
    (IS_A(value, domimo_rules)   ? offsetof(domimo_rules, rounds)       \
     : IS_A(value, domimo_setup) ? offsetof(domimo_setup, first_theme)  \
     : IS_A(value, domimo_error_info) ? offsetof(domimo_error_info, wait_ms) \
                                 : sizeof value)

// Argument n is a pointer, a text, a list of one text, a struct with a size, an index or a buffer.
#define P(n, pointer) (strike(n, NULL_POINTER) ? NULL : (pointer))
#define T(n, text) P(n, strike(n, BAD_UTF8) ? "\xC3(" : (text)), DOMIMO_NUL_TERMINATED
#define L(n, text) P(n, &((domimo_str){strike(n, BAD_UTF8) ? "\xFF" : text, DOMIMO_NUL_TERMINATED}))
#define S(n, value)                                                            \
    P(n, strike(n, SMALLER)  ? resize(&value, sizeof value, first_size(value) - 4) \
         : strike(n, LARGER) ? resize(&value, sizeof value, sizeof value + 24) \
                             : &value)
#define I(n, count) (strike(n, BAD_INDEX) ? (count) : (count) - 1)
#define B(n) \
    P(n, out.buffer), strike(n, SHORT_BUFFER) ? 2 : sizeof out.buffer, P(n + 1, &out.number)
#define E error_slot()

// Between calls, these are mostly NULL: freeing that must be harmless.
static void free_outputs(void) {
    domimo_error_free(out.error);
    domimo_deck_free(out.deck);
    domimo_deck_builder_free(out.builder);
    domimo_deck_report_free(out.report);
    domimo_setup_free(out.setup);
    domimo_command_free(out.command);
    domimo_game_free(out.game);
    domimo_view_free(out.view);
    domimo_events_free(out.events);
    domimo_links_free(out.links);
    domimo_words_free(out.words);
    domimo_opinion_free(out.opinion);
    domimo_hints_free(out.hints);
    domimo_bot_free(out.bot);
    domimo_messages_free(out.messages);
    domimo_room_free(out.room);
    domimo_room_status_free(out.room_status);
    domimo_updates_free(out.updates);
    memcpy(&out, &untouched, sizeof out);
}

// Returns whether an argument was spoiled.
static int judge(domimo_status status, const char *call, int line) {
    int was_struck = struck;
    check_status(struck ? EXPECTED[fault] : DOMIMO_OK, status, call, __FILE__, line);
    check(status == DOMIMO_OK || !memcmp(&out, &untouched, sizeof out), call, __FILE__, line);
    check(!reported == (status == DOMIMO_OK || !wants_error || !takes_error), call, __FILE__, line);
    if (reported) {
        domimo_error_info info = detail_of(reported);
        CHECK(info.status == status && is(info.code, domimo_status_code(status)));
        CHECK(info.message.length && strcmp(info.message.data, info.message_fr.data));
    }
    domimo_error_free(reported);
    free(resized);
    free_outputs();
    reported = resized = NULL;
    struck = takes_error = 0;
    return was_struck;
}

// The text of the call tells which arguments it has, and of what kinds.
static int spoils(const char *call) {
    static const char *const macros[FAULTS] = {"", "PTLSB", "TL", "I", "B", "S", "S"};
    if (fault == NO_FAULT) return victim == 1;
    for (const char *at = call; (at = strpbrk(at, macros[fault])); at++) {
        int argument = at[1] == '(' ? at[2] - '0' : -2;
        if (argument == victim) return 1;
        if (*at == 'B' && fault == NULL_POINTER && argument + 1 == victim) return 1;
    }
    return 0;
}

#define SPOIL(call)                                                                \
    for (fault = NO_FAULT; fault < FAULTS; fault++)                                \
        for (victim = 1; victim <= 6; victim++)                                    \
            for (wants_error = 0; wants_error <= 1 && spoils(#call); wants_error++) \
    CHECK(judge(call, #call, __LINE__) == (fault != NO_FAULT))

static void spoil_decks(void) {
    domimo_deck_builder *builder;
    domimo_deck *deck;
    domimo_deck_report *report;
    domimo_card card = {.size = sizeof card, .text = DOMIMO_STR("mer")};
    domimo_rules rules = {.size = sizeof rules};
    uint32_t notes;
    OK(domimo_rules_default(&rules));
    OK(domimo_deck_builder_new(TEXT("fr"), &builder));

    SPOIL(domimo_deck_builder_new(T(1, "fr"), P(2, &out.builder)));
    SPOIL(domimo_deck_builder_add_card(P(1, builder), S(2, card)));
    SPOIL(domimo_deck_builder_add_theme(P(1, builder), S(2, card)));
    SPOIL(domimo_deck_builder_build(P(1, builder), P(2, &out.deck), E));
    OK(domimo_deck_builder_build(builder, &deck, NULL));
    SPOIL(domimo_deck_builtin(T(1, "en"), P(2, &out.deck), E));
    SPOIL(domimo_deck_from_json(T(1, "{\"cards\": [\"mer\"]}"), P(2, &out.deck), E));
    SPOIL(domimo_deck_parse_with(P(1, (const uint8_t *)"mer"), 3, T(2, "fr"), P(3, (&(domimo_str){TEXT("nuit")})), 1,
                                 T(4, "utf-8"), P(5, &out.deck), E));
    SPOIL(domimo_deck_parse(P(1, (const uint8_t *)"mer"), 3, T(2, "fr"), P(3, &out.deck), E));
    SPOIL(domimo_deck_to_json(P(1, deck), B(2)));
    SPOIL(domimo_deck_read(P(1, deck), S(2, out.deck_info)));
    SPOIL(domimo_deck_report_new(P(1, deck), P(2, &out.report)));

    OK(domimo_deck_report_new(deck, &report));
    OK(domimo_deck_report_count(report, &notes));
    SPOIL(domimo_deck_report_count(P(1, report), P(2, &out.number)));
    SPOIL(domimo_deck_report_get(P(1, report), I(2, notes), S(3, out.note)));
    SPOIL(domimo_deck_report_max_players(P(1, report), DOMIMO_MODE_SPEED, &rules, P(2, &out.number)));
    SPOIL(domimo_deck_report_to_text(P(1, report), T(2, "fr"), B(3)));
    SPOIL(domimo_deck_report_to_json(P(1, report), B(2)));
    domimo_deck_report_free(report);
    domimo_deck_free(deck);
    domimo_deck_builder_free(builder);
}

static void spoil_records(const domimo_deck *deck) {
    domimo_rules rules = {.size = sizeof rules};
    OK(domimo_rules_default(&rules));
    rules.hand_size = 1;
    domimo_setup setup = {.size = sizeof setup, .mode = DOMIMO_MODE_SPEED, .players = 3,
                          .deck = deck, .rules = &rules};
    domimo_command command = place(0, 1, 0, "nez");
    domimo_error *error;
    OK(domimo_error_from_json(TEXT("{\"code\": \"game_over\"}"), &error, NULL));

    SPOIL(domimo_rules_default(S(1, out.rules)));
    SPOIL(domimo_setup_from_json(T(1, "{\"mode\": \"speed\", \"players\": 3, \"seed\": 1}"),
                                 P(2, &out.setup), E));
    SPOIL(domimo_setup_from_json_seeded(T(1, "{\"mode\": \"speed\", \"players\": 3}"), 1,
                                        P(2, &out.setup), E));
    SPOIL(domimo_setup_to_json(S(1, setup), B(2)));
    SPOIL(domimo_game_new(S(1, setup), P(2, &out.game), E));
    SPOIL(domimo_command_from_json(T(1, "{\"type\": \"end_round\"}"), P(2, &out.command), E));
    SPOIL(domimo_command_to_json(S(1, command), B(2)));
    SPOIL(domimo_error_from_json(T(1, "{\"code\": \"game_over\"}"), P(2, &out.error), E));
    SPOIL(domimo_error_read(P(1, error), S(2, out.error_info)));
    SPOIL(domimo_error_to_json(P(1, error), B(2)));
    SPOIL(domimo_same_word(T(1, "mer"), T(2, "mers"), T(3, "fr"), P(4, &out.number)));
    SPOIL(domimo_same_family(T(1, "mer"), T(2, "marin"), T(3, "fr"), P(4, &out.number)));
    domimo_error_free(error);
}

// A new game for each call that changes one. It frees the last, and with -1 does no more.
static domimo_game *spare_game(int moves) {
    static domimo_game *spare;
    domimo_command command = place(0, 1, 0, "nez");
    domimo_game_free(spare);
    spare = moves < 0 ? NULL : small_game();
    if (moves > 0) OK(domimo_game_apply(spare, 0, &command, NULL, NULL));
    return spare;
}

static void spoil_games(const domimo_game *game) {
    domimo_command command = place(0, 1, 0, "nez");
    char *save = save_of(game);
    domimo_deck *deck;
    OK(domimo_game_deck(game, &deck));
    SPOIL(domimo_game_clone(P(1, game), P(2, &out.game)));
    SPOIL(domimo_game_apply(P(1, spare_game(0)), 0, S(2, command), &out.events, E));
    SPOIL(domimo_game_undo(P(1, spare_game(1)), E));
    SPOIL(domimo_game_check(P(1, game), 0, S(2, command), E));
    SPOIL(domimo_game_view(P(1, game), 0, P(2, &out.view), E));
    SPOIL(domimo_game_events(P(1, game), 0, 0, P(2, &out.events), E));
    SPOIL(domimo_game_is_finished(P(1, game), P(2, &out.number)));
    SPOIL(domimo_game_seed(P(1, game), P(2, &out.seed)));
    SPOIL(domimo_game_deck(P(1, game), P(2, &out.deck)));
    SPOIL(domimo_game_save(P(1, game), B(2)));
    SPOIL(domimo_game_try_save(P(1, game), B(2), E));
    SPOIL(domimo_game_load(T(1, save), P(2, &out.game), E));
    SPOIL(domimo_game_load_sharing(P(1, deck), T(2, save), P(3, &out.game), E));
    spare_game(-1);
    domimo_deck_free(deck);
    free(save);
}

static void spoil_views(void) {
    static char json[4096];
    domimo_game *game = small_game();
    domimo_view *before = view_of(game, 1);
    domimo_command first = place(0, 1, 0, "nez"), command = place(2, -1, 0, "cheveu");
    domimo_events *events, *event;
    uint32_t length, count;
    OK(domimo_game_apply(game, 0, &first, &events, NULL));
    OK(domimo_events_count(events, &count));
    OK(domimo_events_to_json(events, 0, json, sizeof json, &length));
    OK(domimo_events_from_json(json, length, &event, NULL));
    domimo_view *view = view_of(game, 1);
    domimo_view_info info = info_of(view);

    SPOIL(domimo_events_count(P(1, events), P(2, &out.number)));
    SPOIL(domimo_events_get(P(1, events), I(2, count), S(3, out.event)));
    SPOIL(domimo_events_from_json(T(1, json), P(2, &out.events), E));
    SPOIL(domimo_events_to_json(P(1, events), I(2, count), B(3)));
    OK(domimo_view_to_json(view, json, sizeof json, &length));
    SPOIL(domimo_view_read(P(1, view), S(2, out.view_info)));
    SPOIL(domimo_view_placement(P(1, view), I(2, info.board_count), S(3, out.placement)));
    SPOIL(domimo_view_cell(P(1, view), I(2, info.cell_count), S(3, out.cell)));
    SPOIL(domimo_view_used_word(P(1, view), I(2, info.used_word_count), P(3, &out.text)));
    SPOIL(domimo_view_check(P(1, view), S(2, command), E));
    SPOIL(domimo_view_check_word(P(1, view), 2, -1, 0, T(2, "cheveu"), E));
    SPOIL(domimo_view_after(P(1, before), P(2, event), I(3, 1), P(4, &out.view), E));
    SPOIL(domimo_view_equals(P(1, view), P(2, before), P(3, &out.number)));
    SPOIL(domimo_view_from_json(T(1, json), P(2, &out.view), E));
    SPOIL(domimo_view_to_json(P(1, view), B(2)));
    SPOIL(domimo_view_to_text(P(1, view), T(2, "fr"), B(3)));
    SPOIL(domimo_view_to_svg(P(1, view), B(2)));
    domimo_events_free(event);
    domimo_events_free(events);
    domimo_view_free(view);
    domimo_view_free(before);
    domimo_game_free(game);
}

static void spoil_bots(const domimo_view *view, const domimo_deck *deck) {
    const domimo_str noses[] = {DOMIMO_STR("nez"), DOMIMO_STR("nez")};
    const domimo_str cards[] = {DOMIMO_STR("parfum"), DOMIMO_STR("corps humain")};
    const uint32_t strengths[] = {DOMIMO_STRENGTH_STRONG, DOMIMO_STRENGTH_STRONG};
    domimo_links *empty, *links;
    domimo_words *words;
    domimo_hints *hints;
    domimo_bot *bot;
    uint32_t hint_count;
    OK(domimo_links_empty(TEXT("fr"), &empty));
    OK(domimo_links_with_rows(empty, noses, cards, strengths, 2, &links, NULL));
    OK(domimo_links_suggest(links, cards, 2, &words));
    OK(domimo_links_hints(links, view, &hints));
    OK(domimo_hints_count(hints, &hint_count));
    domimo_bot_setup setup = {.size = sizeof setup, .level = DOMIMO_LEVEL_HARD, .links = links};
    OK(domimo_bot_new(&setup, &bot, NULL));

    SPOIL(domimo_links_builtin(T(1, "fr"), P(2, &out.links), E));
    SPOIL(domimo_links_empty(T(1, "fr"), P(2, &out.links)));
    SPOIL(domimo_links_with_rows(P(1, links), L(2, "sel"), L(3, "mer"), P(4, strengths), 1,
                                 P(5, &out.links), E));
    SPOIL(domimo_links_language(P(1, links), B(2)));
    SPOIL(domimo_links_suggest(P(1, links), L(2, "parfum"), 1, P(3, &out.words)));
    SPOIL(domimo_links_judge(P(1, links), T(2, "nez"), L(3, "parfum"), 1, P(4, &out.number), E));
    SPOIL(domimo_links_weigh(P(1, links), T(2, "nez"), L(3, "parfum"), 1, P(4, &out.opinion), E));
    SPOIL(domimo_links_with_file(P(1, links), P(2, (const uint8_t *)"sel,mer"), 7, P(3, &out.links), E));
    SPOIL(domimo_links_without(P(1, links), L(2, "nez"), 1, P(3, &out.links), E));
    SPOIL(domimo_links_thin(P(1, links), P(2, deck), P(3, out.ids), 8, P(4, &out.number)));
    SPOIL(domimo_links_best_word(P(1, links), P(2, view), 0, 1, 0, B(3), E));
    SPOIL(domimo_links_missing(P(1, links), P(2, deck), P(3, out.ids), 8, P(4, &out.number)));
    SPOIL(domimo_links_hints(P(1, links), P(2, view), P(3, &out.hints)));
    SPOIL(domimo_words_count(P(1, words), P(2, &out.number)));
    SPOIL(domimo_words_get(P(1, words), I(2, 1), P(3, &out.text)));
    SPOIL(domimo_hints_count(P(1, hints), P(2, &out.number)));
    SPOIL(domimo_hints_get(P(1, hints), I(2, hint_count), S(3, out.hint)));
    SPOIL(domimo_bot_new(S(1, setup), P(2, &out.bot), E));
    SPOIL(domimo_bot_decide(P(1, bot), P(2, view), P(3, &out.command)));
    SPOIL(domimo_bot_with_leniency(P(1, bot), 1, P(2, &out.bot)));
    SPOIL(domimo_bot_with_deck(P(1, bot), P(2, deck), P(3, &out.bot)));
    SPOIL(domimo_bot_opinion(P(1, bot), P(2, view), P(3, &out.opinion)));
    SPOIL(domimo_bot_delay(P(1, bot), P(2, view), P(3, &out.seconds)));
    SPOIL(domimo_game_imagine(P(1, view), deck, 1, P(2, &out.game), E));
    SPOIL(domimo_game_play_out(P(1, spare_game(0)), P(2, ((const domimo_bot *[]){bot, P(3, bot)})), 2, E));
    spare_game(-1);
    domimo_bot_free(bot);
    domimo_hints_free(hints);
    domimo_words_free(words);
    domimo_links_free(links);
    domimo_links_free(empty);
}

static void spoil_messages(const domimo_game *game, const domimo_view *view, const domimo_deck *deck) {
    domimo_messages *messages;
    domimo_events *events;
    domimo_error *error;
    domimo_deck_report *report;
    uint32_t count;
    OK(domimo_messages_new(TEXT("fr"), NULL, 0, NULL, 0, &messages, NULL));
    OK(domimo_game_events(game, 0, 0, &events, NULL));
    OK(domimo_events_count(events, &count));
    OK(domimo_error_from_json(TEXT("{\"code\": \"game_over\"}"), &error, NULL));
    OK(domimo_deck_report_new(deck, &report));

    SPOIL(domimo_messages_new(T(1, "fr"), L(2, "Ana"), 1, T(3, "you = tú"), P(4, &out.messages), E));
    SPOIL(domimo_messages_catalogue(P(1, messages), B(2)));
    SPOIL(domimo_messages_player(P(1, messages), 0, B(2)));
    SPOIL(domimo_messages_error(P(1, messages), P(2, error), B(3)));
    SPOIL(domimo_messages_event(P(1, messages), P(2, events), I(3, count), B(4)));
    SPOIL(domimo_messages_doubt(P(1, messages), T(2, "{\"seq\": 9, \"player\": 1, \"placement\": 0, \"word\": \"nez\"}"), B(3)));
    SPOIL(domimo_messages_report(P(1, messages), P(2, report), B(3)));
    SPOIL(domimo_messages_to_text(P(1, messages), P(2, view), B(3)));
    SPOIL(domimo_messages_to_svg(P(1, messages), P(2, view), B(3)));
    domimo_deck_report_free(report);
    domimo_error_free(error);
    domimo_events_free(events);
    domimo_messages_free(messages);
}

// The room is made afresh for each attempt, since a call that succeeds changes it.
static domimo_room *scratch;

static domimo_room *copy_of(const domimo_room *room) {
    domimo_room_free(scratch);
    OK(domimo_room_clone(room, &scratch));
    return scratch;
}

static void spoil_rooms(void) {
    static char save[1 << 15], json[1 << 15];
    const domimo_setup game_setup = {.size = sizeof game_setup, .mode = DOMIMO_MODE_STRATEGY, .players = 2};
    const domimo_occupant seats[] = {{DOMIMO_STR("Ana"), NULL}, {DOMIMO_STR("Bo"), NULL}};
    const domimo_room_setup setup = {.size = sizeof setup, .seats = seats, .seat_count = 2};
    const domimo_command pass = {.size = sizeof pass, .type = DOMIMO_COMMAND_PASS_TURN};
    domimo_game *game;
    domimo_room *room;
    domimo_updates *updates;
    domimo_room_status *status;
    domimo_links *links;
    uint32_t length;
    OK(domimo_game_new(&game_setup, &game, NULL));
    OK(domimo_room_new(game, &setup, &room, NULL));
    OK(domimo_room_updates(room, 0, 0, &updates, NULL));
    OK(domimo_updates_status(updates, &status));
    OK(domimo_updates_to_json(updates, json, sizeof json, &length));
    OK(domimo_room_save(room, save, sizeof save, &length));
    OK(domimo_links_empty(TEXT("fr"), &links));
    const domimo_links *own = links;

    SPOIL(domimo_pace_default(S(1, out.pace)));
    SPOIL(domimo_pace_from_json(T(1, "{}"), S(2, out.pace), E));
    SPOIL(domimo_room_new(P(1, game), S(2, setup), P(3, &out.room), E));
    SPOIL(domimo_room_clone(P(1, room), P(2, &out.room)));
    SPOIL(domimo_room_send(P(1, copy_of(room)), 0, S(2, pass), 1, E));
    SPOIL(domimo_room_check(P(1, room), 0, S(2, pass), E));
    SPOIL(domimo_room_advance(P(1, room), 0, E));
    SPOIL(domimo_room_leave(P(1, room), 0, 0, E));
    SPOIL(domimo_room_rejoin(P(1, room), 0, 0, E));
    SPOIL(domimo_room_undo(P(1, copy_of(room)), 61, E));
    SPOIL(domimo_room_rematch(P(1, copy_of(room)), 1000, E));
    SPOIL(domimo_room_next_time(P(1, room), P(2, &out.seconds)));
    SPOIL(domimo_room_now(P(1, room), P(2, &out.seconds)));
    SPOIL(domimo_room_revision(P(1, room), P(2, &out.number)));
    SPOIL(domimo_room_game(P(1, room), P(2, &out.game)));
    SPOIL(domimo_room_view(P(1, room), 0, P(2, &out.view), E));
    SPOIL(domimo_room_replay(P(1, room), 0, 0, P(2, &out.view), E));
    SPOIL(domimo_room_get_status(P(1, room), 0, P(2, &out.room_status), E));
    SPOIL(domimo_room_updates(P(1, room), 0, 0, P(2, &out.updates), E));
    SPOIL(domimo_room_save(P(1, room), B(2)));
    SPOIL(domimo_room_load(T(1, save), NULL, P(2, &own), 1, P(3, &out.room), E));
    SPOIL(domimo_room_status_from_json(T(1, status->json.data), P(2, &out.room_status), E));
    SPOIL(domimo_updates_cursor(P(1, updates), P(2, &out.number)));
    SPOIL(domimo_updates_view(P(1, updates), P(2, &out.view)));
    SPOIL(domimo_updates_events(P(1, updates), P(2, &out.events)));
    SPOIL(domimo_updates_status(P(1, updates), P(2, &out.room_status)));
    SPOIL(domimo_updates_follow(P(1, updates), NULL, P(2, &out.view), E));
    SPOIL(domimo_updates_to_json(P(1, updates), B(2)));
    SPOIL(domimo_updates_from_json(T(1, json), P(2, &out.updates), E));
    domimo_links_free(links);
    domimo_room_status_free(status);
    domimo_updates_free(updates);
    domimo_room_free(scratch);
    domimo_room_free(room);
    domimo_game_free(game);
}

int main(void) {
#define SIZE(field) untouched.field.size = sizeof untouched.field
    SIZE(error_info), SIZE(deck_info), SIZE(note), SIZE(rules), SIZE(view_info);
    SIZE(placement), SIZE(cell), SIZE(event), SIZE(hint), SIZE(pace);
    untouched.number = 12345;
    memset(untouched.buffer, '#', sizeof untouched.buffer);
    free_outputs();

    domimo_game *game = small_game();
    domimo_view *view = view_of(game, 0);
    domimo_deck *deck;
    OK(domimo_game_deck(game, &deck));
    spoil_decks();
    spoil_records(deck);
    spoil_games(game);
    spoil_views();
    spoil_messages(game, view, deck);
    spoil_bots(view, deck);
    spoil_rooms();
    domimo_deck_free(deck);
    domimo_view_free(view);
    domimo_game_free(game);
    return 0;
}
