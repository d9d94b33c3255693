// A lesson in embedding: Stone Game VII against a perfect opponent. Type l or r for a move.
// The same calls play every other game; `stonegames play` is the full program.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "stonegames.h"

enum { COUNT = 5 };
static const int32_t STONES[COUNT] = {5, 3, 1, 4, 2};

// Every call returns a status, and a refused call changes nothing.
static void must(stonegames_status status) {
    if (status != STONEGAMES_OK) {
        fprintf(stderr, "play: %s\n", stonegames_status_message(status));
        exit(1);
    }
}

// The player's move, or STONEGAMES_NONE for any other key.
static int64_t ask(const stonegames_game *game) {
    int64_t low, high;
    char key;
    must(stonegames_game_range(game, &low, &high));
    for (int64_t i = low; i <= high; i++) printf("%" PRId32 " ", STONES[i]);
    printf("(l or r)> ");
    fflush(stdout);
    if (scanf(" %c", &key) != 1) exit(0);
    return key == 'l' ? STONEGAMES_LEFT : key == 'r' ? STONEGAMES_RIGHT : STONEGAMES_NONE;
}

int main(void) {
    stonegames_game *game;
    int64_t move, margin, losses[COUNT];
    int32_t turn, over = 0;
    must(stonegames_game_new_vii(STONES, COUNT, &game));
    while (!over) {
        must(stonegames_game_turn(game, &turn));
        if (turn == STONEGAMES_PLAYER_FIRST) {
            move = ask(game);
        } else {
            must(stonegames_game_best_move(game, &move));
            printf("I remove the %s stone.\n", move == STONEGAMES_LEFT ? "left" : "right");
        }
        // The library holds the rules, so a bad move needs no check of our own.
        stonegames_status status = stonegames_game_play(game, move);
        if (status != STONEGAMES_OK) puts(stonegames_status_message(status));
        must(stonegames_game_is_over(game, &over));
    }

    must(stonegames_game_margin(game, &margin));
    printf("Your margin is %" PRId64 ".\n", margin);
    must(stonegames_game_review(game, losses, COUNT));
    for (int i = 0; i < COUNT; i++) {
        if (losses[i] > 0) printf("Move %d lost %" PRId64 ".\n", i + 1, losses[i]);
    }
    stonegames_game_free(game);
    return 0;
}
