// deal [FIELDS]: prints the save of a game, with these fields of a JSON setup or else with a struct.
// load SAVE: prints the code that opening it gives.

#include <stddef.h>

#include "check.h"

static domimo_game *deal_from_struct(void) {
    // On the heap and followed by junk, as the memory after an older caller's struct may be.
    domimo_rules *rules = memset(malloc(sizeof *rules + 64), 0xAB, sizeof *rules + 64);
    rules->size = sizeof *rules;
    OK(domimo_rules_default(rules));
    rules->hand_size = 2;
    domimo_setup given = {.size = sizeof given, .mode = DOMIMO_MODE_SPEED, .players = 3, .rules = rules};
    domimo_setup *setup = memset(malloc(sizeof given + 64), 0xAB, sizeof given + 64);
    memcpy(setup, &given, offsetof(domimo_setup, no_shuffle) + sizeof given.no_shuffle);
    domimo_game *game;
    OK(domimo_game_new(setup, &game, NULL));
    free(setup);
    free(rules);
    return game;
}

static domimo_game *deal_from_json(const char *fields) {
    char json[512];
    snprintf(json, sizeof json, "{\"mode\": \"speed\", \"players\": 3, \"seed\": 1, %s}", fields);
    domimo_setup *setup;
    domimo_game *game;
    OK(domimo_setup_from_json(TEXT(json), &setup, NULL));
    domimo_setup *copy = memset(malloc(sizeof *copy + 64), 0xAB, sizeof *copy + 64);
    *copy = *setup;
    OK(domimo_game_new(copy, &game, NULL));
    free(copy);
    domimo_setup_free(setup);
    return game;
}

int main(int count, char **arguments) {
    domimo_game *game = NULL;
    if (strcmp(arguments[1], "load") == 0) {
        puts(domimo_status_code(domimo_game_load(TEXT(arguments[2]), &game, NULL)));
    } else {
        domimo_command timeout = {.size = sizeof timeout, .type = DOMIMO_COMMAND_TIMEOUT};
        game = count > 2 ? deal_from_json(arguments[2]) : deal_from_struct();
        OK(domimo_game_apply(game, DOMIMO_HOST, &timeout, NULL, NULL));
        puts(save_of(game));
    }
    domimo_game_free(game);
    return 0;
}
