// Games of these sizes are solved at once, so every call is made on the window's own thread. For
// large boards, run stonegames_game_prepare() on another thread first.

#include "app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void must(stonegames_status status) {
    if (status == STONEGAMES_OK) return;
    fprintf(stderr, "window: %s\n", stonegames_status_message(status));
    exit(1);
}

App app_new(uint64_t seed) {
    Settings usual = {.strength = 50, .difficulty = 0, .is_fair = true, .language = ENGLISH};
    return (App){.settings = usual, .seed = seed};
}

void app_free(App *app) {
    app_close_review(app);
    stonegames_game_free(app->game);
    stonegames_rules_free(app->rules);
}

// ==== Questions ==============================================================================

stonegames_facts app_facts(const App *app) {
    stonegames_facts facts = {.size = sizeof facts};
    must(stonegames_rules_facts(app->rules, &facts));
    return facts;
}

int64_t app_margin(const App *app) {
    int64_t margin;
    must(stonegames_game_margin(app->game, &margin));
    return margin;
}

size_t app_moves_played(const App *app) {
    size_t len;
    must(stonegames_game_history_len(app->game, &len));
    return len;
}

bool app_is_over(const App *app) {
    int32_t is_over;
    must(stonegames_game_is_over(app->game, &is_over));
    return is_over;
}

bool app_is_reviewing(const App *app) { return app->review.position != NULL; }

bool app_gave_challenge_away(const App *app) {
    return app->settings.difficulty > 0 && app_margin(app) < app->goal;
}

static int32_t turn(const App *app) {
    int32_t player;
    must(stonegames_game_turn(app->game, &player));
    return player;
}

bool app_waits_for(const App *app, int32_t player) {
    if (app_is_over(app) || app_is_reviewing(app) || app_gave_challenge_away(app)) return false;
    return turn(app) == player;
}

// A copy of the game as it stood after this many moves. The caller frees it.
static stonegames_game *position_after(const App *app, size_t moves) {
    stonegames_game *position;
    must(stonegames_game_clone(app->game, &position));
    for (size_t played = app_moves_played(app); played > moves; played--) {
        must(stonegames_game_undo(position));
    }
    return position;
}

// ==== Starting a game ========================================================================

static void set_game(App *app, stonegames_game *game) {
    app_close_review(app);
    stonegames_game_free(app->game);
    app->game = game;

    stonegames_game *start = position_after(app, 0);
    int64_t your_score;
    must(stonegames_game_margin(start, &app->goal));
    must(stonegames_game_scores(start, &your_score, &app->head_start));
    stonegames_game_free(start);
}

static stonegames_game *deal_ordinary_game(const App *app) {
    bool is_fair = app->settings.is_fair && app_facts(app).measure == STONEGAMES_MEASURE_LEAD;
    const char change[] = "handicap=fair";
    stonegames_rules *fair = NULL;
    if (is_fair) must(stonegames_rules_vary(app->rules, change, sizeof change, &fair));

    stonegames_game *game;
    must(stonegames_rules_deal(is_fair ? fair : app->rules, 0, app->seed, &game));
    stonegames_rules_free(fair);
    return game;
}

// Gives NULL if the rules allow no challenge, as where every move is forced.
static stonegames_game *deal_challenge(const App *app) {
    stonegames_game *game = NULL;
    stonegames_status status =
        stonegames_rules_challenge(app->rules, 0, app->settings.difficulty, app->seed, &game);
    if (status != STONEGAMES_ERR_NO_PUZZLE) must(status);
    return game;
}

void app_deal(App *app) {
    app->seed++;
    bool wants_challenge = app->settings.difficulty > 0;
    stonegames_game *game = wants_challenge ? deal_challenge(app) : NULL;
    app->found_no_challenge = wants_challenge && !game;
    if (!game) {
        app->settings.difficulty = 0;
        game = deal_ordinary_game(app);
    }
    set_game(app, game);
}

bool app_start(App *app, const char *word) {
    stonegames_rules *rules;
    if (stonegames_rules_new(word, strlen(word), &rules) != STONEGAMES_OK) {
        size_t column;
        char allowed[STONEGAMES_TEXT_LEN];
        must(stonegames_rules_fault(word, strlen(word), &column, allowed, sizeof allowed));
        fprintf(stderr, "window: character %zu of \"%s\": %s\n", column, word, allowed);
        return false;
    }
    // A handicap that was asked for is not replaced by a fair one.
    if (strstr(word, ":handicap=")) app->settings.is_fair = false;
    stonegames_rules_free(app->rules);
    app->rules = rules;
    app_deal(app);
    return true;
}

void app_resume(App *app, stonegames_rules *rules, stonegames_game *game) {
    stonegames_rules_free(app->rules);
    app->rules = rules;
    set_game(app, game);
}

void app_start_next_kind(App *app) {
    const char *next = stonegames_kind_name(app_facts(app).kind + 1);
    app_start(app, next ? next : stonegames_kind_name(0));
}

// ==== Moving =================================================================================

void app_play(App *app, int64_t choice) { must(stonegames_game_play(app->game, choice)); }

void app_play_for_computer(App *app) {
    int strength = app->settings.difficulty > 0 ? STONEGAMES_MAX_STRENGTH : app->settings.strength;
    int64_t choice;
    must(stonegames_game_move_at_strength(app->game, strength, app->seed, &choice));
    app_play(app, choice);
}

void app_undo(App *app) {
    app_close_review(app);
    while (app_moves_played(app) > 0) {
        must(stonegames_game_undo(app->game));
        if (turn(app) == YOU) return;
    }
}

// ==== The review =============================================================================

void app_review_move(App *app, size_t at) {
    size_t len = app_moves_played(app);
    if (at >= len) return;
    app_close_review(app);
    stonegames_grade *grades = malloc(len * sizeof *grades);
    must(grades ? stonegames_game_grades(app->game, grades, len) : STONEGAMES_ERR_OUT_OF_MEMORY);
    app->review = (Review){grades, len, at, position_after(app, at)};
}

void app_close_review(App *app) {
    free(app->review.grades);
    stonegames_game_free(app->review.position);
    app->review = (Review){0};
}
