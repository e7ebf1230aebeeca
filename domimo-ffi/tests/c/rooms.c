// A room through the C ABI: a pause, a client that has only JSON, a stand-in, a match and a save.

#include "check.h"

static char text[1 << 16];
static uint32_t length;

static domimo_room_status *status_of(const domimo_room *room) {
    domimo_room_status *status;
    OK(domimo_room_get_status(room, DOMIMO_SPECTATOR, &status, NULL));
    return status;
}

static domimo_room *room_with(const domimo_bot *bot, const domimo_pace *pace) {
    const domimo_occupant seats[] = {{DOMIMO_STR("Zoé"), NULL}, {DOMIMO_STR("Bo"), bot}};
    const domimo_room_setup setup = {.size = sizeof setup, .seats = seats, .seat_count = 2, .pace = pace};
    domimo_game *game = small_game();
    domimo_room *room;
    OK(domimo_room_new(game, &setup, &room, NULL));
    domimo_game_free(game);
    return room;
}

static void paces_have_defaults_and_can_be_turned_off(void) {
    domimo_pace pace = {.size = sizeof pace};
    OK(domimo_pace_from_json(TEXT("{\"turn\": null, \"vote\": 7.5}"), &pace, NULL));
    CHECK(pace.turn == -1 && pace.vote == 7.5 && pace.objection == 5 && pace.thinking == 1);
    domimo_room *room = room_with(NULL, &pace);
    domimo_room_status *status = status_of(room);
    double time;
    OK(domimo_room_next_time(room, &time));
    CHECK(time == -1 && status->countdown == 0 && status->deadline == -1 && status->pace->vote == 7.5);
    CHECK(is(status->seats[0]->name, "Zoé") && status->seats[0]->to_place && !status->seats[0]->level);
    domimo_room_status_free(status);
    domimo_room_free(room);
}

static void a_quick_move_is_too_early(void) {
    const domimo_setup deal = {.size = sizeof deal, .mode = DOMIMO_MODE_STRATEGY, .players = 3};
    const domimo_occupant seats[3] = {{DOMIMO_STR("Ana"), NULL}};
    const domimo_room_setup setup = {.size = sizeof setup, .seats = seats, .seat_count = 3};
    const domimo_command pass = {.size = sizeof pass, .type = DOMIMO_COMMAND_PASS_TURN};
    const domimo_command waive = {.size = sizeof waive, .type = DOMIMO_COMMAND_WAIVE, .placement = 0};
    domimo_game *game;
    domimo_room *room;
    domimo_error *error;
    OK(domimo_game_new(&deal, &game, NULL));
    OK(domimo_room_new(game, &setup, &room, NULL));
    domimo_view *view = view_of(game, 0);
    domimo_command first = place(info_of(view).hand[0]->id, 1, 0, "zzyzx");

    OK(domimo_room_send(room, 0, &first, 1, NULL));
    FAILS(DOMIMO_TOO_EARLY, domimo_room_send(room, 1, &pass, 2, &error));
    CHECK(detail_of(error).wait_ms == 4000);
    domimo_room_status *status = status_of(room);
    CHECK(status->countdown == DOMIMO_COUNTDOWN_OBJECTION && status->seats[1]->ready_at == 6);
    CHECK(status->seats[2]->to_judge == 0 && status->seats[0]->to_judge == DOMIMO_NONE);
    FAILS(DOMIMO_INVALID_INPUT, domimo_room_advance(room, 1.5, NULL));
    OK(domimo_room_send(room, 2, &waive, 2, NULL));
    OK(domimo_room_send(room, 1, &pass, 2, NULL));
    domimo_room_status_free(status);
    domimo_error_free(error);
    domimo_view_free(view);
    domimo_room_free(room);
    domimo_game_free(game);
}

static void catch_up(const domimo_room *room, domimo_view **view, uint32_t *cursor) {
    domimo_updates *sent, *received;
    domimo_view *next, *truth;
    OK(domimo_room_updates(room, 0, *cursor, &sent, NULL));
    OK(domimo_updates_to_json(sent, text, sizeof text, &length));
    OK(domimo_updates_from_json(text, length, &received, NULL));
    OK(domimo_updates_follow(received, *view, &next, NULL));
    OK(domimo_updates_cursor(received, cursor));
    OK(domimo_room_view(room, 0, &truth, NULL));
    CHECK(same_views(next, truth));
    domimo_view_free(truth);
    domimo_view_free(*view);
    domimo_updates_free(received);
    domimo_updates_free(sent);
    *view = next;
}

static void a_client_follows_a_match_that_is_saved_as_it_goes(void) {
    const domimo_bot_setup setup = {.size = sizeof setup, .level = DOMIMO_LEVEL_RANDOM};
    domimo_bot *bot;
    OK(domimo_bot_new(&setup, &bot, NULL));
    domimo_room *room = room_with(bot, NULL);
    domimo_bot_free(bot);
    domimo_view *view = NULL;
    uint32_t cursor = 0;
    double time;

    OK(domimo_room_leave(room, 0, 0, NULL));
    for (uint32_t game = 1; game <= 2; game++) {
        for (OK(domimo_room_next_time(room, &time)); time >= 0; OK(domimo_room_next_time(room, &time))) {
            OK(domimo_room_advance(room, time, NULL));
            catch_up(room, &view, &cursor);
            OK(domimo_room_save(room, text, sizeof text, &length));
            domimo_room_free(room);
            OK(domimo_room_load(text, length, NULL, NULL, 0, &room, NULL));
        }
        domimo_room_status *status = status_of(room);
        CHECK(status->games_played == game && status->leader_count > 0);
        CHECK(status->seats[0]->away && status->seats[0]->level == DOMIMO_LEVEL_MEDIUM);
        OK(domimo_room_rematch(room, status->now, NULL));
        domimo_room_status_free(status);
    }
    domimo_view_free(view);
    domimo_room_free(room);
}

int main(void) {
    paces_have_defaults_and_can_be_turned_off();
    a_quick_move_is_too_early();
    a_client_follows_a_match_that_is_saved_as_it_goes();
    return 0;
}
