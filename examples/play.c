// Plays every game in a terminal, and names none: a menu, the board, hints, levels and saving.
// `play FILE` goes on with a saved game. Any call can refuse, and then it has changed nothing.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "stonegames.h"

// Room for a board or a saved game. The calls that end in _len give the exact size of each.
enum { LONG_TEXT_LEN = 1 << 16 };

static void must(stonegames_status status) {
    if (status == STONEGAMES_OK) return;
    fprintf(stderr, "play: %s\n", stonegames_status_message(status));
    exit(1);
}

static void ask(const char *question, char answer[STONEGAMES_TEXT_LEN]) {
    printf("%s> ", question);
    fflush(stdout);
    if (!fgets(answer, STONEGAMES_TEXT_LEN, stdin)) exit(0);
    answer[strcspn(answer, "\r\n")] = '\0';
}

// Lists name(0), name(1) and so on until one is NULL, and returns the number that is chosen.
static int32_t menu(const char *question, const char *(*name)(int32_t)) {
    int32_t count = 0;
    for (; name(count); count++) printf("%3d. %s\n", count + 1, name(count));
    for (;;) {
        char answer[STONEGAMES_TEXT_LEN];
        ask(question, answer);
        long chosen = strtol(answer, NULL, 10);
        if (chosen >= 1 && chosen <= count) return (int32_t)chosen - 1;
    }
}

static stonegames_facts facts_of(const stonegames_rules *rules) {
    stonegames_facts facts = {.size = sizeof facts};
    must(stonegames_rules_facts(rules, &facts));
    return facts;
}

static stonegames_game *deal(uint64_t seed) {
    const char *word = stonegames_kind_name(menu("Which game", stonegames_kind_title));
    stonegames_rules *rules;
    must(stonegames_rules_new(word, strlen(word), &rules));
    if (facts_of(rules).measure == STONEGAMES_MEASURE_LEAD) {
        const char change[] = "handicap=fair";
        stonegames_rules *fair;
        must(stonegames_rules_vary(rules, change, sizeof change, &fair));
        stonegames_rules_free(rules);
        rules = fair;
        printf("This is a fair game: best play on both sides ends in a draw.\n");
    }
    stonegames_game *game;
    must(stonegames_rules_deal(rules, 0, seed, &game));
    stonegames_rules_free(rules);
    return game;
}

static stonegames_game *load(const char *path) {
    char text[LONG_TEXT_LEN];
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(1);
    }
    size_t len = fread(text, 1, sizeof text, file);
    fclose(file);
    stonegames_game *game;
    must(stonegames_game_load(text, len, &game));
    return game;
}

static void save(const stonegames_game *game, const char *path) {
    char text[LONG_TEXT_LEN];
    must(stonegames_game_save(game, text, sizeof text));
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        return;
    }
    int is_written = fputs(text, file) != EOF;
    if (fclose(file) == EOF || !is_written) perror(path);
}

static int is_over(const stonegames_game *game) {
    int32_t over;
    must(stonegames_game_is_over(game, &over));
    return over;
}

// Shows the board, and takes the player's orders until one is a legal move.
static int64_t ask_for_move(const stonegames_game *game) {
    char board[LONG_TEXT_LEN], prompt[STONEGAMES_TEXT_LEN];
    must(stonegames_game_board_text(game, board, sizeof board));
    must(stonegames_game_move_prompt(game, prompt, sizeof prompt));
    printf("\n%s", board);
    for (;;) {
        char line[STONEGAMES_TEXT_LEN];
        int64_t choice;
        ask(prompt, line);
        if (strcmp(line, "hint") == 0) {
            char key[STONEGAMES_TEXT_LEN];
            must(stonegames_game_best_move(game, &choice));
            must(stonegames_game_move_key(game, choice, key, sizeof key));
            printf("Type %s\n", key);
        } else if (strncmp(line, "save ", 5) == 0) {
            save(game, line + 5);
        } else {
            stonegames_status status =
                stonegames_game_parse_move(game, line, strlen(line), &choice);
            if (status == STONEGAMES_OK) return choice;
            printf("Sorry: %s.\n", stonegames_status_message(status));
        }
    }
}

int main(int argc, char **argv) {
    uint64_t seed = (uint64_t)time(NULL);
    stonegames_game *game = argc > 1 ? load(argv[1]) : deal(seed);
    int32_t level = menu("Which opponent", stonegames_level_name);

    stonegames_rules *rules;
    int32_t you;
    must(stonegames_game_rules(game, &rules));
    must(stonegames_game_turn(game, &you));
    stonegames_facts facts = facts_of(rules);
    printf("%s\nYou are %s. Type a move, hint, or save FILE.\n", facts.prose,
           you == STONEGAMES_PLAYER_FIRST ? facts.first_player : facts.second_player);

    char text[2 * STONEGAMES_TEXT_LEN];
    while (!is_over(game)) {
        int32_t turn;
        int64_t choice;
        must(stonegames_game_turn(game, &turn));
        if (turn == you) {
            choice = ask_for_move(game);
        } else {
            must(stonegames_game_move_at_level(game, level, seed, &choice));
        }
        must(stonegames_game_move_sentence(game, choice, you, text, sizeof text));
        printf("%s.\n", text);
        must(stonegames_game_play(game, choice));
    }

    int64_t margin;
    must(stonegames_game_margin(game, &margin));
    must(stonegames_rules_result_text(rules, margin, you, text, sizeof text));
    printf("Game over: %s.\n", text);
    stonegames_game_free(game);
    stonegames_rules_free(rules);
    return 0;
}
