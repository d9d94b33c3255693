// Games that the caller defines, and what makes any game a contest.

#include "check.h"

// What the faulty definition does at position 3.
typedef enum { SOUND, LOOPS, REPEATS, OVERRUNS, STRAYS, FLAGS, SPLITS, REENTERS, RISES } flaw;

typedef struct {
    flaw flaw;
    stonegames_rules *rules;
    int releases;
} context;

// Take one or two from a heap, and score that many.
static int64_t list_moves(void *data, int64_t heap, stonegames_step *steps, size_t steps_len) {
    context *game = data;
    int64_t count = heap < 2 ? heap : 2, margin;
    CHECK(steps_len >= 2);
    for (int32_t i = 0; i < count; i++) {
        steps[i] = (stonegames_step){.position = heap - 1 - i, .gain = i + 1, .move = i};
    }
    if (game->flaw == RISES && heap >= 3) steps[0].position = heap + 1;
    if (heap != 3) return count;
    if (game->flaw == LOOPS) steps[0].position = 3;
    if (game->flaw == REPEATS) steps[1].move = 0;
    if (game->flaw == STRAYS) steps[1].position = -1;
    if (game->flaw == FLAGS) steps[1].flags = 8;
    if (game->flaw == SPLITS) steps[1].flags = STONEGAMES_STEP_SPLITS;
    if (game->flaw == REENTERS) {
        REFUSED(stonegames_rules_solve(game->rules, &heap, 1, &margin), REENTERED);
        return -1;
    }
    return game->flaw == OVERRUNS ? 3 : count;
}

static int32_t word_move(void *data, int64_t heap, int32_t number, char *text, size_t text_len) {
    (void)data;
    return snprintf(text, text_len, "carry off %d of %d", (int)number + 1, (int)heap);
}

static int64_t deal_heaps(void *data, size_t size, uint64_t seed, int64_t *heaps, size_t len) {
    size_t count = size ? size : 2;
    (void)data;
    for (size_t i = 0; i < count && i < len; i++) heaps[i] = 4 + (int64_t)((seed >> i % 32) % 9);
    return (int64_t)count;
}

static void release(void *data) { ((context *)data)->releases++; }

static stonegames_definition definition_of(context *game) {
    return (stonegames_definition){.size = sizeof(stonegames_definition),
                                   .max_moves = 2,
                                   .moves = list_moves,
                                   .context = game,
                                   .release = release};
}

static void test_a_sound_definition(void) {
    char text[STONEGAMES_TEXT_LEN];
    int64_t margin;
    size_t line, column;
    context data = {SOUND, NULL, 0};
    stonegames_facts facts = {.size = sizeof facts};
    stonegames_game *game, *loaded;
    stonegames_definition definition = definition_of(&data);
    definition.name = "One or two";
    definition.measure = STONEGAMES_MEASURE_WIN;
    definition.word = word_move;
    definition.deal = deal_heaps;
    OK(stonegames_rules_define(&definition, &data.rules));
    OK(stonegames_rules_facts(data.rules, &facts));
    CHECK(facts.kind == STONEGAMES_NONE && strcmp(facts.title, "One or two") == 0);
    CHECK(facts.shape == STONEGAMES_SHAPE_POSITIONS && facts.layout == STONEGAMES_LAYOUT_POSITIONS);
    OK(stonegames_rules_solve(data.rules, (int64_t[]){4, 7}, 2, &margin));
    CHECK(margin == -1);

    OK(stonegames_rules_deal(data.rules, 100, 1, &game));
    OK(stonegames_game_pieces_len(game, &line));
    CHECK(line == 100);
    stonegames_game_free(game);

    OK(stonegames_rules_start(data.rules, (int64_t[]){5}, 1, &game));
    OK(stonegames_game_move_sentence(game, 1, STONEGAMES_NONE, ALL(text)));
    CHECK(strcmp(text, "Alice carries off 2 of 5") == 0);
    OK(stonegames_game_save(game, ALL(text)));
    REFUSED(stonegames_game_load(text, strlen(text), &loaded), OTHER_RULES);
    OK(stonegames_rules_load(data.rules, text, strlen(text), &loaded));
    OK(stonegames_rules_load_fault(data.rules, text, 20, &line, &column));
    CHECK(line == 2 && column == 6);

    // The games outlive the rules, and the last of them releases the context.
    stonegames_rules_free(data.rules);
    stonegames_game_free(game);
    OK(stonegames_game_best_move(loaded, &margin));
    CHECK(margin == 1 && data.releases == 0);
    stonegames_game_free(loaded);
    CHECK(data.releases == 1);
}

static stonegames_status solve_with(flaw flaw) {
    char text[STONEGAMES_TEXT_LEN];
    int32_t cause;
    int64_t margin, position;
    context data = {flaw, NULL, 0};
    stonegames_definition definition = definition_of(&data);
    definition.memory_limit = 1 << 16;
    OK(stonegames_rules_define(&definition, &data.rules));
    stonegames_status status = stonegames_rules_solve(data.rules, (int64_t[]){5}, 1, &margin);
    OK(stonegames_rules_last_fault(data.rules, &cause, &position, ALL(text)));
    CHECK(cause == status && (position == 3 || flaw == RISES));
    OK(stonegames_rules_solve(data.rules, (int64_t[]){2}, 1, &margin));
    CHECK(margin == 2);
    stonegames_rules_free(data.rules);
    return status;
}

static void test_faulty_definitions(void) {
    REFUSED(solve_with(LOOPS), LOOP);
    REFUSED(solve_with(REPEATS), DUPLICATE_MOVE);
    REFUSED(solve_with(OVERRUNS), TOO_MANY_MOVES);
    REFUSED(solve_with(STRAYS), BAD_POSITION);
    REFUSED(solve_with(FLAGS), BAD_STEP);
    REFUSED(solve_with(SPLITS), BAD_SUM);
    REFUSED(solve_with(REENTERS), CANCELLED);
    REFUSED(solve_with(RISES), MEMORY_LIMIT);

    context data = {SOUND, NULL, 0};
    stonegames_game *game;
    stonegames_definition definition = definition_of(&data);
    REFUSED(stonegames_rules_define(NULL, &data.rules), NULL_POINTER);
    definition.name = "\xff";
    REFUSED(stonegames_rules_define(&definition, &data.rules), BAD_NAME);
    definition.name = NULL;
    definition.max_moves = 0;
    REFUSED(stonegames_rules_define(&definition, &data.rules), BAD_DEFINITION);
    CHECK(data.releases == 0);
    definition.max_moves = 2;
    OK(stonegames_rules_define(&definition, &data.rules));
    REFUSED(stonegames_rules_deal(data.rules, 0, 1, &game), NO_DEAL);
    stonegames_rules_free(data.rules);
}

static void test_contests(void) {
    const int64_t stones[] = {4, 9, 1, 3, 7};
    int64_t first, second, moves[3];
    stonegames_grade grade;
    stonegames_game *game;
    stonegames_rules *ends, *fair;
    OK(stonegames_rules_new(ALL("row:take=1"), &ends));
    OK(stonegames_rules_best_move_batch(ends, ALL(stones), (size_t[]){0, 4, 4, 5}, 4, ALL(moves)));
    HOLDS(int64_t, moves, STONEGAMES_RIGHT, STONEGAMES_NONE, STONEGAMES_LEFT);

    REFUSED(stonegames_rules_vary(ends, ALL("handicap=even"), &fair), BAD_RULES);
    OK(stonegames_rules_vary(ends, ALL("handicap=fair"), &fair));
    OK(stonegames_rules_start(fair, stones, 4, &game));
    OK(stonegames_game_scores(game, &first, &second));
    CHECK(first == 0 && second == 7);
    REFUSED(stonegames_game_move_at_strength(game, -1, 1, moves), BAD_STRENGTH);
    OK(stonegames_game_move_at_strength(game, STONEGAMES_MAX_STRENGTH, 1, moves));
    OK(stonegames_game_play(game, STONEGAMES_LEFT));
    OK(stonegames_game_grades(game, &grade, 1));
    CHECK(grade.player == STONEGAMES_PLAYER_FIRST && grade.loss == 10 && grade.better == moves[0]);
    stonegames_game_free(game);

    // Every platform runs this, and has to deal the same challenge.
    int64_t dealt[32];
    REFUSED(stonegames_rules_challenge(ends, 0, 0, 7, &game), BAD_DIFFICULTY);
    OK(stonegames_rules_challenge(ends, 0, 4, 7, &game));
    OK(stonegames_game_setup(game, ALL(dealt)));
    HOLDS(int64_t, dealt, 10, 16, 18, 8, 16, 5, 16, 4, 18, 3, 5, 10, 5, 1, 15, 16, 11, 15);
    stonegames_game_free(game);
    stonegames_rules_free(fair);
    stonegames_rules_free(ends);
}

void test_defined(void) {
    test_a_sound_definition();
    test_faulty_definitions();
    test_contests();
}
