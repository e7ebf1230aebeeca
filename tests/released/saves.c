// deal [RULES]: prints the save of a game, with these house rules as JSON or else with a struct.
// load SAVE: prints the code that opening it gives.

#include "check.h"

static domimo_game *deal_from_struct(void) {
    // On the heap and followed by junk, as the memory after an older caller's struct may be.
    domimo_rules *rules = memset(malloc(sizeof *rules + 64), 0xAB, sizeof *rules + 64);
    rules->size = sizeof *rules;
    OK(domimo_rules_default(rules));
    rules->hand_size = 2;
    domimo_setup setup = {.size = sizeof setup, .mode = DOMIMO_MODE_SPEED, .players = 3, .rules = rules};
    domimo_game *game;
    OK(domimo_game_new(&setup, &game, NULL));
    free(rules);
    return game;
}

static domimo_game *deal_from_json(const char *rules) {
    char json[256];
    snprintf(json, sizeof json, "{\"mode\": \"speed\", \"players\": 3, \"seed\": 1, \"rules\": %s}", rules);
    domimo_setup *setup;
    domimo_game *game;
    OK(domimo_setup_from_json(TEXT(json), &setup, NULL));
    OK(domimo_game_new(setup, &game, NULL));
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
