// Links, hints and bots.

#include "check.h"

static const domimo_str PAIR[] = {DOMIMO_STR("parfum"), DOMIMO_STR("corps humain")};

// "nez" for the pair, and "sel" for "mer".
static domimo_links *own_links(void) {
    const domimo_str words[] = {DOMIMO_STR("nez"), DOMIMO_STR("nez"), DOMIMO_STR("sel")};
    const domimo_str cards[] = {PAIR[0], PAIR[1], DOMIMO_STR("mer")};
    const uint32_t strengths[] = {DOMIMO_STRENGTH_STRONG, DOMIMO_STRENGTH_LOOSE,
                                  DOMIMO_STRENGTH_STRONG};
    domimo_links *empty, *links;
    OK(domimo_links_empty(TEXT("fr-CA"), &empty));
    OK(domimo_links_with_rows(empty, words, cards, strengths, 3, &links, NULL));
    domimo_links_free(empty);
    return links;
}

static uint32_t verdict(const domimo_links *links, const char *word) {
    uint32_t answer;
    OK(domimo_links_judge(links, TEXT(word), PAIR, 2, &answer, NULL));
    return answer;
}

static void tables(const domimo_links *links, const domimo_game *game) {
    domimo_words *words;
    domimo_deck *deck;
    domimo_str word;
    uint32_t count, ids[2];
    char language[6];
    CHECK(verdict(links, "Nez") == DOMIMO_VERDICT_ACCEPT);
    CHECK(verdict(links, "sel") == DOMIMO_VERDICT_REJECT);
    CHECK(verdict(links, "narine") == DOMIMO_VERDICT_UNKNOWN);
    FAILS(DOMIMO_INVALID_INPUT, domimo_links_judge(links, TEXT("nez"), NULL, 0, &count, NULL));
    OK(domimo_links_language(links, language, sizeof language, &count));
    CHECK(!strcmp(language, "fr-CA"));

    OK(domimo_links_suggest(links, PAIR, 2, &words));
    OK(domimo_words_count(words, &count));
    OK(domimo_words_get(words, 0, &word));
    CHECK(count == 1 && is(word, "nez"));
    domimo_words_free(words);

    OK(domimo_game_deck(game, &deck));
    OK(domimo_links_missing(links, deck, NULL, 0, &count));
    CHECK(count == 2);
    FAILS(DOMIMO_SHORT_BUFFER, domimo_links_missing(links, deck, ids, 1, &count));
    OK(domimo_links_missing(links, deck, ids, 2, &count));
    CHECK(ids[0] == 1 && ids[1] == 2);
    domimo_deck_free(deck);
}

static void opinions(const domimo_links *links) {
    static const uint8_t FILE[] = "nez,zork,strong\nsel,zork,loose";
    const domimo_str cards[] = {{"zork", 4}, {"parfum", 6}}, unsaid = {"nez", 3};
    domimo_links *larger, *quieter;
    domimo_opinion *opinion;
    domimo_words *words;
    uint32_t count;
    OK(domimo_links_with_file(links, FILE, sizeof FILE - 1, &larger, NULL));
    OK(domimo_links_without(larger, &unsaid, 1, &quieter, NULL));
    OK(domimo_links_suggest(quieter, cards, 1, &words));
    OK(domimo_words_count(words, &count));
    CHECK(count == 1);
    OK(domimo_links_weigh(quieter, TEXT("nez"), cards, 2, &opinion, NULL));
    CHECK(opinion->verdict == DOMIMO_VERDICT_ACCEPT && opinion->score >= 0.5);
    CHECK(opinion->weakest.data != NULL);
    domimo_opinion_free(opinion);
    domimo_words_free(words);
    domimo_links_free(quieter);
    domimo_links_free(larger);
}

static void hints(const domimo_links *links, const domimo_game *game) {
    domimo_view *view = view_of(game, 0);
    domimo_hints *found;
    domimo_hint hint = {.size = sizeof hint};
    uint32_t count;
    char word[8];
    OK(domimo_links_best_word(links, view, 0, 0, 1, word, sizeof word, &count, NULL));
    CHECK(!strcmp(word, "nez"));
    FAILS(DOMIMO_OFF_AXIS, domimo_links_best_word(links, view, 0, 1, 1, NULL, 0, &count, NULL));
    OK(domimo_links_hints(links, view, &found));
    domimo_view_free(view);
    OK(domimo_hints_count(found, &count));
    CHECK(count == 4);
    for (uint32_t i = 0; i < count; i++) {
        OK(domimo_hints_get(found, i, &hint));
        CHECK(is(hint.card->text, "parfum") && is(hint.command->word, "nez"));
        CHECK(hint.strength == DOMIMO_STRENGTH_LOOSE);
        OK(domimo_game_check(game, 0, hint.command, NULL));
    }
    domimo_hints_free(found);
}

static uint32_t decision(const domimo_links *links, const domimo_game *game, uint32_t viewer,
                         uint32_t lenient) {
    domimo_bot_setup setup = {.size = sizeof setup, .level = DOMIMO_LEVEL_HARD, .links = links};
    domimo_view *view = view_of(game, viewer);
    domimo_bot *usual, *bot;
    domimo_command *command;
    double seconds;
    OK(domimo_bot_new(&setup, &usual, NULL));
    OK(domimo_bot_with_leniency(usual, lenient, &bot));
    domimo_bot_free(usual);
    OK(domimo_bot_decide(bot, view, &command));
    OK(domimo_bot_delay(bot, view, &seconds));
    domimo_bot_free(bot);
    domimo_view_free(view);
    if (!command) return DOMIMO_NONE;
    CHECK(seconds > 0);
    OK(domimo_game_check(game, viewer, command, NULL));
    uint32_t type = command->type;
    domimo_command_free(command);
    return type;
}

static void search(const domimo_game *game) {
    domimo_bot_setup setup = {.size = sizeof setup, .level = DOMIMO_LEVEL_EXPERT};
    domimo_view *view = view_of(game, 1);
    domimo_game *imagined;
    domimo_deck *deck;
    domimo_bot *bot, *told;
    uint32_t number;
    OK(domimo_game_deck(game, &deck));
    FAILS(DOMIMO_INVALID_INPUT, domimo_game_imagine(view, NULL, 1, &imagined, NULL));
    OK(domimo_game_imagine(view, deck, 1, &imagined, NULL));
    domimo_view *seen = view_of(imagined, 1);
    OK(domimo_view_equals(view, seen, &number));
    CHECK(number);
    FAILS(DOMIMO_NOTHING_TO_UNDO, domimo_game_undo(imagined, NULL));
    FAILS(DOMIMO_INVALID_SAVE, domimo_game_save(imagined, NULL, 0, &number));

    OK(domimo_bot_new(&setup, &bot, NULL));
    OK(domimo_bot_with_deck(bot, deck, &told));
    const domimo_bot *bots[] = {bot, told};
    FAILS(DOMIMO_INVALID_INPUT, domimo_game_play_out(imagined, bots, 1, NULL));
    OK(domimo_game_play_out(imagined, bots, 2, NULL));
    OK(domimo_game_is_finished(imagined, &number));
    CHECK(number);
    domimo_bot_free(bot);
    domimo_bot_free(told);
    domimo_game_free(imagined);
    domimo_deck_free(deck);
    domimo_view_free(seen);
    domimo_view_free(view);
}

int main(void) {
    domimo_links *links = own_links();
    domimo_game *game = small_game();
    tables(links, game);
    opinions(links);
    hints(links, game);

    domimo_command unheard_of = place(0, 1, 0, "narine");
    OK(domimo_game_apply(game, 0, &unheard_of, NULL, NULL));
    CHECK(decision(links, game, 1, 1) == DOMIMO_COMMAND_PLACE_CARD);
    CHECK(decision(links, game, 1, 0) == DOMIMO_COMMAND_CHALLENGE);
    CHECK(decision(links, game, DOMIMO_SPECTATOR, 0) == DOMIMO_NONE);
    search(game);
    domimo_game_free(game);
    domimo_links_free(links);
    return 0;
}
