// The C++ layer under -fno-exceptions. The last refusal ends the program, through the handler.

#include "check.h"

[[noreturn]] void on_error(stonegames_status status);
#define STONEGAMES_ON_ERROR(status) on_error(status)
#include "stonegames.hpp"

namespace sg = stonegames;

static bool refusal_is_due = false;

void on_error(stonegames_status status) {
    CHECK(refusal_is_due);
    REFUSED(status, LENGTH_MISMATCH);
    exit(0);
}

int main() {
    auto game = sg::game::vii({5, 3, 1, 4, 2});
    REFUSED(game.try_play(2), ILLEGAL_MOVE);
    OK(game.try_play(STONEGAMES_LEFT));
    CHECK(game.margin() == 3 && game.history().size() == 1);
    CHECK(std::get<sg::game>(sg::game::try_load(game.save())).margin() == 3);
    REFUSED(std::get<sg::load_error>(sg::game::try_load("chess")).status(), NOT_A_SAVE);

    int reports = 0;
    sg::plan_options options;
    options.progress = [&](uint64_t, uint64_t) { return ++reports < 0; };
    CHECK(sg::plan({8, 24, 12, 6}, STONEGAMES_PASS_FAIL, options).cost(0, 4) == 42 && reports > 0);

    auto race =
        sg::rules::define({"Race", STONEGAMES_MEASURE_WIN, 2}, [](int64_t n, sg::steps &to) {
            for (int take = 1; take <= 2 && take <= n; take++) to.add(take, n - take);
        });
    CHECK(race.solve({9}) == -1 && sg::game(race, {10}).best_move() == 1);
    REFUSED(std::get<sg::load_error>(sg::game::try_load(race, game.save())).status(), OTHER_RULES);

    refusal_is_due = true;
    sg::vi_margin({1}, {1, 2});
    return 1;
}
