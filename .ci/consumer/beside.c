// Calls stonegames and another Rust library in one program.

#include <stdbool.h>

#include "../../c_tests/check.h"

bool other_catches_a_panic(void);

int main(void) {
    stonegames_game *game;
    int64_t margin;
    OK(stonegames_game_new_guess(1, 10, &game));
    CHECK(other_catches_a_panic());
    OK(stonegames_game_margin(game, &margin));
    CHECK(margin == -16);
    stonegames_game_free(game);
    return 0;
}
