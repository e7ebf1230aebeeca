#include "calls.h"

#include "handle.h"

#define HANDLE(index) call->in[index].handle
#define TEXT(index) call->in[index].text.data, call->in[index].text.length
#define TEXTS(index) call->in[index].texts, call->in[index].count
#define UINT(index) (uint32_t)call->in[index].number
#define INT(index) (int32_t)call->in[index].number
#define SECONDS(index) call->in[index].seconds
#define ERROR &call->error

// The macros below chain on a local `status`: each does nothing after a failure.
#define THEN(expression) (status = status ? status : (expression))

// Makes the result the text that `expression` writes to BUFFER. Most texts fit at the first try.
#define BUFFER buffer, capacity, &length
#define WRITE(expression)                                                   \
  do {                                                                      \
    char small[8192], *buffer = small;                                      \
    uint32_t capacity = sizeof small, length = 0;                           \
    if (THEN(expression) == DOMIMO_SHORT_BUFFER) {                          \
      domimo_error_free(call->error);                                       \
      call->error = NULL, buffer = NULL, capacity = 0, status = DOMIMO_OK;  \
      THEN(expression);                                                     \
      buffer = engine.mem_alloc(capacity = length + 1);                     \
      THEN(expression);                                                     \
    }                                                                       \
    if (!status) call->result = variant_text((domimo_str){buffer, length}); \
    if (buffer != small) engine.mem_free(buffer);                           \
  } while (0)

// The shapes of a method that is one call to the library, which stores any answer in `out`.
#define GIVES_NOTHING(name, expression) \
  static domimo_status name(Call *call) { return (expression); }
#define GIVES_HANDLE(name, type, kind, expression) \
  static domimo_status name(Call *call) {          \
    type *out = NULL;                              \
    domimo_status status = (expression);           \
    call->result = handle_wrap(kind, out);         \
    return status;                                 \
  }
#define GIVES_VALUE(name, type, convert, expression) \
  static domimo_status name(Call *call) {            \
    type out = 0;                                    \
    domimo_status status = (expression);             \
    call->result = convert(out);                     \
    return status;                                   \
  }
#define GIVES_TEXT(name, expression)      \
  static domimo_status name(Call *call) { \
    domimo_status status = DOMIMO_OK;     \
    WRITE(expression);                    \
    return status;                        \
  }

static Variant variant_float(double value) {
  return variant_from(GDEXTENSION_VARIANT_TYPE_FLOAT, &value);
}

static Variant variant_seed(uint64_t seed) { return variant_int((int64_t)seed); }

static Variant variant_array(void) { return variant_empty(GDEXTENSION_VARIANT_TYPE_ARRAY); }

// Moves the call's result to the end of `array`.
static void collect(Variant *array, Call *call) {
  variant_append(array, call->result);
  call->result = (Variant){0};
}

domimo_status write_error(Call *call, const domimo_error *error) {
  domimo_status status = DOMIMO_OK;
  WRITE(domimo_error_to_json(error, BUFFER));
  return status;
}

// Makes the result an array of the events' JSON, and frees them.
static domimo_status write_events(Call *call, domimo_status status, domimo_events *events) {
  uint32_t count = 0;
  THEN(domimo_events_count(events, &count));
  Variant array = variant_array();
  for (uint32_t index = 0; index < count; index++) {
    WRITE(domimo_events_to_json(events, index, BUFFER));
    collect(&array, call);
  }
  call->result = array;
  domimo_events_free(events);
  return status;
}

// Makes the result the command's JSON, if there is a command, and frees it.
static domimo_status write_command(Call *call, domimo_status status, domimo_command *command) {
  if (command) WRITE(domimo_command_to_json(command, BUFFER));
  domimo_command_free(command);
  return status;
}

static domimo_status version(Call *call) {
  call->result = variant_int(domimo_version());
  return DOMIMO_OK;
}

GIVES_VALUE(same_word, uint32_t, variant_bool, domimo_same_word(TEXT(0), TEXT(1), TEXT(2), &out))
GIVES_VALUE(same_family, uint32_t, variant_bool,
            domimo_same_family(TEXT(0), TEXT(1), TEXT(2), &out))

// Records: each is read by the library, then written back in full.

static domimo_status read_error(Call *call) {
  domimo_error *error = NULL;
  domimo_status status = domimo_error_from_json(TEXT(0), &error, ERROR);
  THEN(write_error(call, error));
  domimo_error_free(error);
  return status;
}

static domimo_status read_command(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_command_from_json(TEXT(0), &command, ERROR);
  return write_command(call, status, command);
}

static domimo_status read_event(Call *call) {
  domimo_events *events = NULL;
  domimo_status status = domimo_events_from_json(TEXT(0), &events, ERROR);
  WRITE(domimo_events_to_json(events, 0, BUFFER));
  domimo_events_free(events);
  return status;
}

static domimo_status read_setup(Call *call) {
  domimo_setup *setup = NULL;
  domimo_status status = domimo_setup_from_json(TEXT(0), &setup, ERROR);
  WRITE(domimo_setup_to_json(setup, BUFFER));
  domimo_setup_free(setup);
  return status;
}

// Decks

GIVES_HANDLE(deck_builtin, domimo_deck, DECK, domimo_deck_builtin(TEXT(0), &out, ERROR))
GIVES_HANDLE(deck_from_json, domimo_deck, DECK, domimo_deck_from_json(TEXT(0), &out, ERROR))
GIVES_HANDLE(deck_parse, domimo_deck, DECK,
             domimo_deck_parse_with((const uint8_t *)TEXT(0), TEXT(1), TEXTS(2), TEXT(3), &out,
                                    ERROR))
GIVES_TEXT(deck_to_json, domimo_deck_to_json(HANDLE(0), BUFFER))
GIVES_HANDLE(deck_report, domimo_deck_report, REPORT, domimo_deck_report_new(HANDLE(0), &out))
GIVES_TEXT(report_to_json, domimo_deck_report_to_json(HANDLE(0), BUFFER))
GIVES_TEXT(report_to_text, domimo_deck_report_to_text(HANDLE(0), TEXT(1), BUFFER))

static domimo_status deck_packet_names(Call *call) {
  domimo_deck_info info = {.size = sizeof info};
  domimo_status status = domimo_deck_read(HANDLE(0), &info);
  call->result = variant_array();
  for (uint32_t index = 0; index < info.packet_name_count; index++) {
    variant_append(&call->result, variant_text(info.packet_names[index]));
  }
  return status;
}

// The mode and the rules come in a setup, since that is where the library reads them.
static domimo_status report_max_players(Call *call) {
  domimo_setup *setup = NULL;
  uint32_t players = 0;
  domimo_status status = domimo_setup_from_json(TEXT(1), &setup, ERROR);
  THEN(domimo_deck_report_max_players(HANDLE(0), setup->mode, setup->rules, &players));
  domimo_setup_free(setup);
  call->result = variant_int(players);
  return status;
}

// Games

static domimo_status game_new(Call *call) {
  domimo_setup *read = NULL;
  domimo_status status = domimo_setup_from_json(TEXT(1), &read, ERROR);
  if (status) return status;
  domimo_setup setup = *read;
  if (HANDLE(0)) setup.deck = HANDLE(0);
  domimo_game *game = NULL;
  status = domimo_game_new(&setup, &game, ERROR);
  domimo_setup_free(read);
  call->result = handle_wrap(GAME, game);
  return status;
}

static domimo_status game_apply(Call *call) {
  domimo_command *command = NULL;
  domimo_events *events = NULL;
  domimo_status status = domimo_command_from_json(TEXT(2), &command, ERROR);
  THEN(domimo_game_apply(HANDLE(0), UINT(1), command, &events, ERROR));
  domimo_command_free(command);
  return write_events(call, status, events);
}

static domimo_status game_check(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_command_from_json(TEXT(2), &command, ERROR);
  THEN(domimo_game_check(HANDLE(0), UINT(1), command, ERROR));
  domimo_command_free(command);
  return status;
}

static domimo_status game_events(Call *call) {
  domimo_events *events = NULL;
  domimo_status status = domimo_game_events(HANDLE(0), UINT(1), UINT(2), &events, ERROR);
  return write_events(call, status, events);
}

static domimo_status game_play_out(Call *call) {
  const Argument *seats = &call->in[1];
  return domimo_game_play_out(HANDLE(0), (const domimo_bot *const *)seats->list, seats->count, ERROR);
}

GIVES_NOTHING(game_undo, domimo_game_undo(HANDLE(0), ERROR))
GIVES_HANDLE(game_imagine, domimo_game, GAME,
             domimo_game_imagine(HANDLE(0), HANDLE(1), (uint64_t)call->in[2].number, &out, ERROR))
GIVES_HANDLE(game_load, domimo_game, GAME, domimo_game_load(TEXT(0), &out, ERROR))
GIVES_HANDLE(game_load_sharing, domimo_game, GAME,
             domimo_game_load_sharing(HANDLE(0), TEXT(1), &out, ERROR))
GIVES_HANDLE(game_clone, domimo_game, GAME, domimo_game_clone(HANDLE(0), &out))
GIVES_HANDLE(game_deck, domimo_deck, DECK, domimo_game_deck(HANDLE(0), &out))
GIVES_HANDLE(game_view, domimo_view, VIEW, domimo_game_view(HANDLE(0), UINT(1), &out, ERROR))
GIVES_VALUE(game_is_finished, uint32_t, variant_bool, domimo_game_is_finished(HANDLE(0), &out))
GIVES_VALUE(game_seed, uint64_t, variant_seed, domimo_game_seed(HANDLE(0), &out))
GIVES_TEXT(game_save, domimo_game_try_save(HANDLE(0), BUFFER, ERROR))

// Rooms

static domimo_status room_new(Call *call) {
  const Argument *names = &call->in[1], *bots = &call->in[2];
  if (bots->count != names->count) return DOMIMO_OUT_OF_RANGE;
  domimo_occupant *seats = engine.mem_alloc((names->count + 1) * sizeof *seats);
  for (uint32_t seat = 0; seat < names->count; seat++) {
    seats[seat] = (domimo_occupant){names->texts[seat], bots->list[seat]};
  }
  domimo_pace pace = {.size = sizeof pace};
  domimo_room_setup setup = {.size = sizeof setup,
                             .seat_count = names->count,
                             .seats = seats,
                             .pace = &pace,
                             .stand_in = HANDLE(3)};
  domimo_room *room = NULL;
  domimo_status status = domimo_pace_from_json(TEXT(4), &pace, ERROR);
  THEN(domimo_room_new(HANDLE(0), &setup, &room, ERROR));
  engine.mem_free(seats);
  call->result = handle_wrap(ROOM, room);
  return status;
}

static domimo_status room_send(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_command_from_json(TEXT(3), &command, ERROR);
  THEN(domimo_room_send(HANDLE(0), UINT(1), command, SECONDS(2), ERROR));
  domimo_command_free(command);
  return status;
}

static domimo_status room_check(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_command_from_json(TEXT(2), &command, ERROR);
  THEN(domimo_room_check(HANDLE(0), UINT(1), command, ERROR));
  domimo_command_free(command);
  return status;
}

// Makes the result an array of a room's status as JSON and then its times, whose last digit Godot
// would misread from text. Frees the status.
static domimo_status write_status(Call *call, domimo_status status, domimo_room_status *record) {
  if (status) return status;
  call->result = variant_array();
  variant_append(&call->result, variant_text(record->json));
  variant_append(&call->result, variant_float(record->now));
  variant_append(&call->result, variant_float(record->deadline));
  for (uint32_t seat = 0; seat < record->seat_count; seat++) {
    variant_append(&call->result, variant_float(record->seats[seat]->ready_at));
    variant_append(&call->result, variant_float(record->seats[seat]->stand_in_at));
  }
  domimo_room_status_free(record);
  return status;
}

static domimo_status room_status(Call *call) {
  domimo_room_status *record = NULL;
  domimo_status status = domimo_room_get_status(HANDLE(0), UINT(1), &record, ERROR);
  return write_status(call, status, record);
}

static domimo_status read_status(Call *call) {
  domimo_room_status *record = NULL;
  domimo_status status = domimo_room_status_from_json(TEXT(0), &record, ERROR);
  return write_status(call, status, record);
}

static domimo_status updates_status(Call *call) {
  domimo_room_status *record = NULL;
  domimo_status status = domimo_updates_status(HANDLE(0), &record);
  return write_status(call, status, record);
}

static domimo_status updates_events(Call *call) {
  domimo_events *events = NULL;
  domimo_status status = domimo_updates_events(HANDLE(0), &events);
  return write_events(call, status, events);
}

GIVES_NOTHING(room_advance, domimo_room_advance(HANDLE(0), SECONDS(1), ERROR))
GIVES_NOTHING(room_leave, domimo_room_leave(HANDLE(0), UINT(1), SECONDS(2), ERROR))
GIVES_NOTHING(room_rejoin, domimo_room_rejoin(HANDLE(0), UINT(1), SECONDS(2), ERROR))
GIVES_NOTHING(room_undo, domimo_room_undo(HANDLE(0), SECONDS(1), ERROR))
GIVES_NOTHING(room_rematch, domimo_room_rematch(HANDLE(0), SECONDS(1), ERROR))
GIVES_HANDLE(room_load, domimo_room, ROOM,
             domimo_room_load(TEXT(2), HANDLE(0), (const domimo_links *const *)call->in[1].list,
                              call->in[1].count, &out, ERROR))
GIVES_HANDLE(room_clone, domimo_room, ROOM, domimo_room_clone(HANDLE(0), &out))
GIVES_HANDLE(room_game, domimo_game, GAME, domimo_room_game(HANDLE(0), &out))
GIVES_HANDLE(room_view, domimo_view, VIEW, domimo_room_view(HANDLE(0), UINT(1), &out, ERROR))
GIVES_HANDLE(room_replay, domimo_view, VIEW,
             domimo_room_replay(HANDLE(0), UINT(1), UINT(2), &out, ERROR))
GIVES_HANDLE(room_updates, domimo_updates, UPDATES,
             domimo_room_updates(HANDLE(0), UINT(1), UINT(2), &out, ERROR))
GIVES_VALUE(room_next_time, double, variant_float, domimo_room_next_time(HANDLE(0), &out))
GIVES_VALUE(room_now, double, variant_float, domimo_room_now(HANDLE(0), &out))
GIVES_VALUE(room_revision, uint32_t, variant_int, domimo_room_revision(HANDLE(0), &out))
GIVES_TEXT(room_save, domimo_room_save(HANDLE(0), BUFFER))
GIVES_HANDLE(updates_from_json, domimo_updates, UPDATES,
             domimo_updates_from_json(TEXT(0), &out, ERROR))
GIVES_HANDLE(updates_view, domimo_view, VIEW, domimo_updates_view(HANDLE(0), &out))
GIVES_HANDLE(updates_follow, domimo_view, VIEW,
             domimo_updates_follow(HANDLE(0), HANDLE(1), &out, ERROR))
GIVES_VALUE(updates_cursor, uint32_t, variant_int, domimo_updates_cursor(HANDLE(0), &out))
GIVES_TEXT(updates_to_json, domimo_updates_to_json(HANDLE(0), BUFFER))

// Views

static domimo_status view_check(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_command_from_json(TEXT(1), &command, ERROR);
  THEN(domimo_view_check(HANDLE(0), command, ERROR));
  domimo_command_free(command);
  return status;
}

static domimo_status view_check_word(Call *call) {
  return domimo_view_check_word(HANDLE(0), UINT(1), INT(2), INT(3), TEXT(4), ERROR);
}

static domimo_status view_after(Call *call) {
  domimo_events *events = NULL;
  domimo_view *view = NULL;
  domimo_status status = domimo_events_from_json(TEXT(1), &events, ERROR);
  THEN(domimo_view_after(HANDLE(0), events, 0, &view, ERROR));
  domimo_events_free(events);
  call->result = handle_wrap(VIEW, view);
  return status;
}

GIVES_HANDLE(view_from_json, domimo_view, VIEW, domimo_view_from_json(TEXT(0), &out, ERROR))
GIVES_VALUE(view_equals, uint32_t, variant_bool, domimo_view_equals(HANDLE(0), HANDLE(1), &out))
GIVES_TEXT(view_to_json, domimo_view_to_json(HANDLE(0), BUFFER))
GIVES_TEXT(view_to_text, domimo_view_to_text(HANDLE(0), TEXT(1), BUFFER))
GIVES_TEXT(view_to_svg, domimo_view_to_svg(HANDLE(0), BUFFER))

// Messages

static domimo_status messages_error(Call *call) {
  domimo_error *error = NULL;
  domimo_status status = domimo_error_from_json(TEXT(1), &error, ERROR);
  WRITE(domimo_messages_error(HANDLE(0), error, BUFFER));
  domimo_error_free(error);
  return status;
}

static domimo_status messages_event(Call *call) {
  domimo_events *events = NULL;
  domimo_status status = domimo_events_from_json(TEXT(1), &events, ERROR);
  WRITE(domimo_messages_event(HANDLE(0), events, 0, BUFFER));
  domimo_events_free(events);
  return status;
}

GIVES_HANDLE(messages_new, domimo_messages, MESSAGES,
             domimo_messages_new(TEXT(0), TEXTS(1), TEXT(2), &out, ERROR))
GIVES_TEXT(messages_catalogue, domimo_messages_catalogue(HANDLE(0), BUFFER))
GIVES_TEXT(messages_player, domimo_messages_player(HANDLE(0), UINT(1), BUFFER))
GIVES_TEXT(messages_doubt, domimo_messages_doubt(HANDLE(0), TEXT(1), BUFFER))
GIVES_TEXT(messages_report, domimo_messages_report(HANDLE(0), HANDLE(1), BUFFER))
GIVES_TEXT(messages_to_text, domimo_messages_to_text(HANDLE(0), HANDLE(1), BUFFER))
GIVES_TEXT(messages_to_svg, domimo_messages_to_svg(HANDLE(0), HANDLE(1), BUFFER))

// Links and bots

static domimo_status links_with_rows(Call *call) {
  const Argument *words = &call->in[1], *cards = &call->in[2], *strengths = &call->in[3];
  if (cards->count != words->count || strengths->count != words->count) return DOMIMO_OUT_OF_RANGE;
  domimo_links *links = NULL;
  domimo_status status = domimo_links_with_rows(HANDLE(0), words->texts, cards->texts,
                                                strengths->numbers, words->count, &links, ERROR);
  call->result = handle_wrap(LINKS, links);
  return status;
}

static domimo_status links_suggest(Call *call) {
  domimo_words *words = NULL;
  uint32_t count = 0;
  domimo_status status = domimo_links_suggest(HANDLE(0), TEXTS(1), &words);
  THEN(domimo_words_count(words, &count));
  call->result = variant_array();
  domimo_str word;
  for (uint32_t index = 0; index < count && !THEN(domimo_words_get(words, index, &word)); index++) {
    variant_append(&call->result, variant_text(word));
  }
  domimo_words_free(words);
  return status;
}

// Makes the result the opinion's JSON, if there is an opinion, and frees it.
static domimo_status write_opinion(Call *call, domimo_status status, domimo_opinion *opinion) {
  if (opinion) call->result = variant_text(opinion->json);
  domimo_opinion_free(opinion);
  return status;
}

static domimo_status links_weigh(Call *call) {
  domimo_opinion *opinion = NULL;
  domimo_status status = domimo_links_weigh(HANDLE(0), TEXT(1), TEXTS(2), &opinion, ERROR);
  return write_opinion(call, status, opinion);
}

typedef domimo_status CardFinder(const domimo_links *links, const domimo_deck *deck, uint32_t *ids,
                                 uint32_t capacity, uint32_t *count);

static domimo_status write_card_ids(Call *call, CardFinder *find) {
  uint32_t capacity = 2 * DOMIMO_MAX_CARDS, count = 0;
  uint32_t *ids = engine.mem_alloc(capacity * sizeof *ids);
  domimo_status status = find(HANDLE(0), HANDLE(1), ids, capacity, &count);
  call->result = variant_array();
  for (uint32_t index = 0; index < count; index++) {
    variant_append(&call->result, variant_int(ids[index]));
  }
  engine.mem_free(ids);
  return status;
}

static domimo_status links_missing(Call *call) {
  return write_card_ids(call, domimo_links_missing);
}

static domimo_status links_thin(Call *call) { return write_card_ids(call, domimo_links_thin); }

// An array that alternates each hint's command and its strength.
static domimo_status links_hints(Call *call) {
  domimo_hints *hints = NULL;
  uint32_t count = 0;
  domimo_status status = domimo_links_hints(HANDLE(0), HANDLE(1), &hints);
  THEN(domimo_hints_count(hints, &count));
  Variant array = variant_array();
  for (uint32_t index = 0; index < count; index++) {
    domimo_hint hint = {.size = sizeof hint};
    THEN(domimo_hints_get(hints, index, &hint));
    WRITE(domimo_command_to_json(hint.command, BUFFER));
    collect(&array, call);
    variant_append(&array, variant_int(hint.strength));
  }
  call->result = array;
  domimo_hints_free(hints);
  return status;
}

GIVES_HANDLE(links_builtin, domimo_links, LINKS, domimo_links_builtin(TEXT(0), &out, ERROR))
GIVES_HANDLE(links_empty, domimo_links, LINKS, domimo_links_empty(TEXT(0), &out))
GIVES_HANDLE(links_with_file, domimo_links, LINKS,
             domimo_links_with_file(HANDLE(0), (const uint8_t *)TEXT(1), &out, ERROR))
GIVES_HANDLE(links_without, domimo_links, LINKS,
             domimo_links_without(HANDLE(0), TEXTS(1), &out, ERROR))
GIVES_TEXT(links_language, domimo_links_language(HANDLE(0), BUFFER))
GIVES_VALUE(links_judge, uint32_t, variant_int,
            domimo_links_judge(HANDLE(0), TEXT(1), TEXTS(2), &out, ERROR))
GIVES_TEXT(links_best_word,
           domimo_links_best_word(HANDLE(0), HANDLE(1), UINT(2), INT(3), INT(4), BUFFER, ERROR))

static domimo_status bot_new(Call *call) {
  domimo_bot_setup setup = {.size = sizeof setup,
                            .level = UINT(0),
                            .seed = (uint64_t)call->in[1].number,
                            .links = HANDLE(2),
                            .strict = UINT(3)};
  domimo_bot *bot = NULL;
  domimo_status status = domimo_bot_new(&setup, &bot, ERROR);
  call->result = handle_wrap(BOT, bot);
  return status;
}

static domimo_status bot_decide(Call *call) {
  domimo_command *command = NULL;
  domimo_status status = domimo_bot_decide(HANDLE(0), HANDLE(1), &command);
  return write_command(call, status, command);
}

static domimo_status bot_opinion(Call *call) {
  domimo_opinion *opinion = NULL;
  domimo_status status = domimo_bot_opinion(HANDLE(0), HANDLE(1), &opinion);
  return write_opinion(call, status, opinion);
}

GIVES_HANDLE(bot_with_leniency, domimo_bot, BOT, domimo_bot_with_leniency(HANDLE(0), UINT(1), &out))
GIVES_HANDLE(bot_with_deck, domimo_bot, BOT, domimo_bot_with_deck(HANDLE(0), HANDLE(1), &out))
GIVES_VALUE(bot_delay, double, variant_float, domimo_bot_delay(HANDLE(0), HANDLE(1), &out))

#define METHOD(name, ...)        \
  {                              \
    #name, name, { __VA_ARGS__ } \
  }

const Method METHODS[] = {
    METHOD(version, NULL),
    METHOD(same_word, "s:a", "s:b", "s:language"),
    METHOD(same_family, "s:card", "s:announcement", "s:language"),
    METHOD(read_error, "s:error"),
    METHOD(read_command, "s:command"),
    METHOD(read_event, "s:event"),
    METHOD(read_setup, "s:setup"),
    METHOD(read_status, "s:status"),
    METHOD(deck_builtin, "s:name"),
    METHOD(deck_from_json, "s:deck"),
    METHOD(deck_parse, "s:data", "s:language", "S:themes", "s:encoding"),
    METHOD(deck_to_json, "D:deck"),
    METHOD(deck_packet_names, "D:deck"),
    METHOD(deck_report, "D:deck"),
    METHOD(report_to_json, "R:report"),
    METHOD(report_to_text, "R:report", "s:language"),
    METHOD(report_max_players, "R:report", "s:setup"),
    METHOD(game_new, "d:deck", "s:setup"),
    METHOD(game_load, "s:save"),
    METHOD(game_load_sharing, "D:deck", "s:save"),
    METHOD(game_imagine, "V:view", "d:deck", "q:seed"),
    METHOD(game_play_out, "G:game", "A:bots"),
    METHOD(game_clone, "G:game"),
    METHOD(game_apply, "G:game", "p:actor", "s:command"),
    METHOD(game_check, "G:game", "p:actor", "s:command"),
    METHOD(game_undo, "G:game"),
    METHOD(game_view, "G:game", "p:viewer"),
    METHOD(game_events, "G:game", "p:viewer", "n:since"),
    METHOD(game_is_finished, "G:game"),
    METHOD(game_seed, "G:game"),
    METHOD(game_deck, "G:game"),
    METHOD(game_save, "G:game"),
    METHOD(room_new, "G:game", "S:seats", "a:seats", "b:stand_in", "s:pace"),
    METHOD(room_load, "d:deck", "T:links", "s:save"),
    METHOD(room_clone, "O:room"),
    METHOD(room_send, "O:room", "p:actor", "f:now", "s:command"),
    METHOD(room_check, "O:room", "p:actor", "s:command"),
    METHOD(room_advance, "O:room", "f:now"),
    METHOD(room_leave, "O:room", "n:seat", "f:now"),
    METHOD(room_rejoin, "O:room", "n:seat", "f:now"),
    METHOD(room_undo, "O:room", "f:now"),
    METHOD(room_rematch, "O:room", "f:now"),
    METHOD(room_next_time, "O:room"),
    METHOD(room_now, "O:room"),
    METHOD(room_revision, "O:room"),
    METHOD(room_game, "O:room"),
    METHOD(room_view, "O:room", "p:viewer"),
    METHOD(room_replay, "O:room", "p:viewer", "n:step"),
    METHOD(room_status, "O:room", "p:viewer"),
    METHOD(room_updates, "O:room", "p:viewer", "n:cursor"),
    METHOD(room_save, "O:room"),
    METHOD(updates_from_json, "s:updates"),
    METHOD(updates_cursor, "U:updates"),
    METHOD(updates_view, "U:updates"),
    METHOD(updates_events, "U:updates"),
    METHOD(updates_status, "U:updates"),
    METHOD(updates_follow, "U:updates", "v:view"),
    METHOD(updates_to_json, "U:updates"),
    METHOD(view_from_json, "s:view"),
    METHOD(view_check, "V:view", "s:command"),
    METHOD(view_check_word, "V:view", "n:card", "i:x", "i:y", "s:word"),
    METHOD(view_after, "V:view", "s:event"),
    METHOD(view_equals, "V:view", "V:other"),
    METHOD(view_to_json, "V:view"),
    METHOD(view_to_text, "V:view", "s:language"),
    METHOD(view_to_svg, "V:view"),
    METHOD(messages_new, "s:language", "S:names", "s:catalogue"),
    METHOD(messages_catalogue, "M:messages"),
    METHOD(messages_player, "M:messages", "n:seat"),
    METHOD(messages_error, "M:messages", "s:error"),
    METHOD(messages_event, "M:messages", "s:event"),
    METHOD(messages_doubt, "M:messages", "s:doubt"),
    METHOD(messages_report, "M:messages", "R:report"),
    METHOD(messages_to_text, "M:messages", "V:view"),
    METHOD(messages_to_svg, "M:messages", "V:view"),
    METHOD(links_builtin, "s:name"),
    METHOD(links_empty, "s:language"),
    METHOD(links_with_rows, "L:links", "S:rows", "S:rows", "N:rows"),
    METHOD(links_with_file, "L:links", "s:data"),
    METHOD(links_without, "L:links", "S:words"),
    METHOD(links_weigh, "L:links", "s:word", "S:cards"),
    METHOD(links_thin, "L:links", "D:deck"),
    METHOD(links_language, "L:links"),
    METHOD(links_suggest, "L:links", "S:cards"),
    METHOD(links_judge, "L:links", "s:word", "S:cards"),
    METHOD(links_best_word, "L:links", "V:view", "n:card", "i:x", "i:y"),
    METHOD(links_missing, "L:links", "D:deck"),
    METHOD(links_hints, "L:links", "V:view"),
    METHOD(bot_new, "n:level", "q:seed", "l:links", "n:strict"),
    METHOD(bot_decide, "B:bot", "V:view"),
    METHOD(bot_with_leniency, "B:bot", "n:lenient"),
    METHOD(bot_with_deck, "B:bot", "D:deck"),
    METHOD(bot_opinion, "B:bot", "V:view"),
    METHOD(bot_delay, "B:bot", "V:view"),
    {NULL, NULL, {NULL}},
};
