// Defines a game that the library does not know, and plays it with hints and a review.
//
// In Kayles, pins stand in a row. A move knocks down one pin, or two neighbours, which may leave
// two shorter rows. Whoever knocks down the last pin wins.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "stonegames.h"

enum { PINS = 12, STRENGTH = 70, YOU = STONEGAMES_PLAYER_FIRST };

// ==== The game ===============================================================================
//
// A position is the length of one row. The library plays several rows side by side.

// Our number for the move that knocks down `count` pins, and leaves `before` on their left.
static int32_t move_number(int32_t before, int32_t count) { return 2 * before + count - 1; }

static int64_t list_moves(void *context, int64_t pins, stonegames_step *steps, size_t steps_len) {
    (void)context;
    (void)steps_len;  // It is at least max_moves.
    int64_t len = 0;
    for (int32_t count = 1; count <= 2; count++) {
        for (int32_t before = 0; before + count <= pins; before++) {
            int64_t after = pins - before - count;
            stonegames_step step = {.move = move_number(before, count), .position = before + after};
            if (before > 0 && after > 0) {
                step.position = before;
                step.beside = after;
                step.flags = STONEGAMES_STEP_SPLITS;
            }
            steps[len++] = step;
        }
    }
    return len;
}

static int32_t word_move(void *context, int64_t pins, int32_t number, char *text, size_t text_len) {
    (void)context;
    (void)pins;
    int pin = number / 2 + 1;
    if (number % 2 == 0) return snprintf(text, text_len, "knock down pin %d", pin);
    return snprintf(text, text_len, "knock down pins %d and %d", pin, pin + 1);
}

static const stonegames_definition KAYLES = {
    .size = sizeof KAYLES,
    .name = "Kayles",
    .measure = STONEGAMES_MEASURE_WIN,
    .max_moves = 2 * PINS,
    .positions = PINS + 1,
    .moves = list_moves,
    .word = word_move,
};

// ==== Playing it =============================================================================

static void must(stonegames_status status) {
    if (status == STONEGAMES_OK) return;
    fprintf(stderr, "kayles: %s\n", stonegames_status_message(status));
    exit(1);
}

static int is_over(const stonegames_game *game) {
    int32_t over;
    must(stonegames_game_is_over(game, &over));
    return over;
}

// Each piece is a row, which the library calls a part of the game. Its value is its position.
static void draw(const stonegames_game *game) {
    stonegames_piece rows[PINS];
    size_t len;
    must(stonegames_game_pieces_len(game, &len));
    must(stonegames_game_pieces(game, rows, PINS));
    printf("\n");
    for (size_t row = 0; row < len; row++) {
        if (rows[row].first_value == 0) continue;
        printf("Part %zu:", row + 1);
        for (int pin = 1; pin <= rows[row].first_value; pin++) printf(" (%d)", pin);
        printf("\n");
    }
}

static void give_hint(const stonegames_game *game) {
    int64_t best;
    stonegames_effect effect = {.size = sizeof effect};
    must(stonegames_game_best_move(game, &best));
    must(stonegames_game_move_effect(game, best, &effect));
    int number = (int)effect.amount;
    printf("Type %d %d %d\n", (int)effect.piece + 1, number / 2 + 1, number % 2 + 1);
}

static int64_t ask_for_move(const stonegames_game *game) {
    for (;;) {
        char line[STONEGAMES_TEXT_LEN];
        printf("Part, first pin and how many, or hint> ");
        fflush(stdout);
        if (!fgets(line, sizeof line, stdin)) exit(0);
        if (strncmp(line, "hint", 4) == 0) {
            give_hint(game);
            continue;
        }
        int row, pin, count;
        int64_t choice;
        if (sscanf(line, "%4d %4d %4d", &row, &pin, &count) != 3 || count < 1 || count > 2) {
            printf("Give three numbers. \"1 5 2\" knocks down pins 5 and 6 of part 1.\n");
        } else if (stonegames_game_move_at(game, row - 1, move_number(pin - 1, count), &choice)) {
            printf("Those pins are not standing.\n");
        } else {
            return choice;
        }
    }
}

// Lists the mistakes of a game. A move is worded from the position before it, so this replays the
// game on `replay`, which is a copy from its start.
static void review(const stonegames_game *game, stonegames_game *replay) {
    stonegames_grade grades[PINS];
    size_t len, mistakes = 0;
    must(stonegames_game_history_len(game, &len));
    must(stonegames_game_grades(game, grades, PINS));
    for (size_t i = 0; i < len; i++) {
        if (grades[i].loss > 0) {
            char better[STONEGAMES_TEXT_LEN];
            must(stonegames_game_move_text(replay, grades[i].better, better, sizeof better));
            printf("%s lost the win at move %zu. It was better to %s.\n",
                   grades[i].player == YOU ? "You" : "I", i + 1, better);
            mistakes++;
        }
        must(stonegames_game_play(replay, grades[i].choice));
    }
    if (mistakes == 0) printf("Neither of us made a mistake.\n");
}

int main(void) {
    stonegames_rules *rules;
    stonegames_game *game, *replay;
    const int64_t start = PINS;
    must(stonegames_rules_define(&KAYLES, &rules));
    must(stonegames_rules_start(rules, &start, 1, &game));
    must(stonegames_game_clone(game, &replay));
    printf("Knock down one pin, or two neighbours. Whoever knocks down the last pin wins.\n");

    char text[2 * STONEGAMES_TEXT_LEN];
    uint64_t seed = (uint64_t)time(NULL);
    while (!is_over(game)) {
        int32_t turn;
        int64_t choice;
        must(stonegames_game_turn(game, &turn));
        if (turn == YOU) {
            draw(game);
            choice = ask_for_move(game);
        } else {
            must(stonegames_game_move_at_strength(game, STRENGTH, seed, &choice));
        }
        must(stonegames_game_move_sentence(game, choice, YOU, text, sizeof text));
        printf("%s.\n", text);
        must(stonegames_game_play(game, choice));
    }

    int64_t margin;
    must(stonegames_game_margin(game, &margin));
    must(stonegames_rules_result_text(rules, margin, YOU, text, sizeof text));
    printf("\nGame over: %s.\n", text);
    review(game, replay);

    stonegames_game_free(replay);
    stonegames_game_free(game);
    stonegames_rules_free(rules);
    return 0;
}
