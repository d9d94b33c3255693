// Replaces glibc's allocator to count the library's allocations, and to fail each one in turn.

#include <errno.h>
#include <malloc.h>

#include "../check.h"

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

static long allowed = -1;  // Allocations until the one that fails. Negative for never.
static size_t live, peak;

static void *counted(void *block) {
    live += malloc_usable_size(block);
    if (live > peak) peak = live;
    return block;
}

void *malloc(size_t size) { return allowed-- == 0 ? NULL : counted(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) {
    return allowed-- == 0 ? NULL : counted(__libc_calloc(count, size));
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = allowed-- == 0 ? NULL : counted(__libc_memalign(alignment, size));
    return *block ? 0 : ENOMEM;
}

void *realloc(void *block, size_t size) {
    if (allowed-- == 0) return NULL;
    live -= malloc_usable_size(block);
    return counted(__libc_realloc(block, size));
}

void free(void *block) {
    live -= malloc_usable_size(block);
    __libc_free(block);
}

enum { LEN = 100000, FEW = 300 };

static int32_t narrow[LEN], middling[LEN], wide[LEN];
static union {
    int64_t numbers[LEN];
    size_t picks[LEN];
    uint8_t sides[LEN];
    char text[LEN];
    stonegames_node nodes[LEN / 6];
    stonegames_stone stones[LEN / 2];
    stonegames_piece pieces[2];
    stonegames_rules *rules;
    stonegames_game *game;
    stonegames_plan *plan;
    stonegames_bisect *bisect;
    double mean;
    int32_t winner;
} out, untouched;

// Until `call` succeeds, each failure must be a status that writes nothing and leaks nothing.
#define SURVIVES(call)                                    \
    for (long failing = 0;; failing++) {                  \
        size_t before = live;                             \
        memset(&out, 0, sizeof out);                      \
        allowed = failing;                                \
        stonegames_status status = (call);                \
        long spare = allowed;                             \
        allowed = -1;                                     \
        if (spare >= 0) {                                 \
            OK(status);                                   \
            CHECK(failing > 0);                           \
            break;                                        \
        }                                                 \
        REFUSED(status, OUT_OF_MEMORY);                   \
        CHECK(live == before || may_keep_memory);         \
        CHECK(memcmp(&out, &untouched, sizeof out) == 0); \
    }

#define USES_AT_MOST(bytes, call)      \
    do {                               \
        peak = live;                   \
        OK(call);                      \
        CHECK(peak - live <= (bytes)); \
    } while (0)

// A refused call may leave the handle with more room for its history, or with a solved table.
static int may_keep_memory;

static void test_heap_use(void) {
    USES_AT_MOST(0, stonegames_guess_cost(1, STONEGAMES_MAX_NUMBER, out.numbers));
    USES_AT_MOST(0, stonegames_guess_move(1, STONEGAMES_MAX_NUMBER, out.numbers));
    USES_AT_MOST(0, stonegames_guess_costs(ALL(out.numbers)));
    USES_AT_MOST(0, stonegames_vii_margin(ALL(wide), out.numbers));
    USES_AT_MOST(0, stonegames_vii_line(ALL(wide), ALL(out.sides)));
    USES_AT_MOST(0, stonegames_vii_scores(ALL(narrow), out.numbers, out.numbers + 1));
    USES_AT_MOST(0, stonegames_ends_margin(ALL(wide), out.numbers));
    USES_AT_MOST(0, stonegames_vi_margin(ALL(narrow), ALL(narrow), out.numbers));
    USES_AT_MOST(0, stonegames_vi_margin(ALL(middling), ALL(middling), out.numbers));
    USES_AT_MOST(0, stonegames_vi_line(ALL(wide), ALL(narrow), ALL(out.picks)));
    USES_AT_MOST(0, stonegames_iii_margin(ALL(wide), out.numbers));
    USES_AT_MOST(0, stonegames_viii_margin(ALL(wide), out.numbers));
    USES_AT_MOST(0, stonegames_ix_winner(ALL(wide), &out.winner));
    static int64_t numbers[LEN];
    for (size_t i = 0; i < LEN; i++) numbers[i] = middling[i];
    const int32_t linear[] = {STONEGAMES_GAME_ENDS, STONEGAMES_GAME_III,  STONEGAMES_GAME_VI,
                              STONEGAMES_GAME_VII,  STONEGAMES_GAME_VIII, STONEGAMES_GAME_IX};
    for (size_t i = 0; i < COUNT(linear); i++) {
        USES_AT_MOST(0, stonegames_solve(linear[i], ALL(numbers), out.numbers));
    }
    USES_AT_MOST(0, stonegames_vi_margin_int64(ALL(numbers), ALL(numbers), out.numbers));
    USES_AT_MOST(72 * LEN, stonegames_ring_margin(ALL(wide), out.numbers));
    USES_AT_MOST(100,
                 stonegames_vi_first_illegal(STONEGAMES_MAX_STONES, (size_t[]){0}, 1, out.picks));
    middling[0] = INT32_MAX;  // The worst case: one bucket holds all the other stones.
    for (size_t len = 257; len <= LEN; len += len / 4) {
        USES_AT_MOST(16 * len, stonegames_vi_margin(wide, len, wide, len, out.numbers));
        USES_AT_MOST(16 * len, stonegames_vi_margin(middling, len, narrow, len, out.numbers));
    }
}

static void test_solvers_without_memory(void) {
    const size_t picks[] = {2, 0}, offsets[] = {0, 5, FEW};
    const uint8_t sides[] = {0, 1};
    const int64_t moves[] = {5, STONEGAMES_LOWER}, lows[] = {1, 2}, highs[] = {9, 8};
    SURVIVES(stonegames_vi_margin(ALL(wide), ALL(wide), out.numbers));
    SURVIVES(stonegames_vi_scores(wide, FEW, wide, FEW, out.numbers, out.numbers + 1));
    SURVIVES(stonegames_vi_review(wide, FEW, wide, FEW, ALL(picks), ALL(out.numbers)));
    SURVIVES(stonegames_vi_first_illegal(FEW, ALL(picks), out.picks));
    SURVIVES(stonegames_vi_margin_batch(wide, FEW, wide, FEW, ALL(offsets), ALL(out.numbers)));
    SURVIVES(stonegames_vii_review(wide, FEW, ALL(sides), ALL(out.numbers)));
    SURVIVES(stonegames_ends_margin_batch(wide, FEW, ALL(offsets), ALL(out.numbers)));
    SURVIVES(stonegames_ii_margin(wide, FEW, out.numbers));
    SURVIVES(stonegames_iv_winner(FEW, &out.winner));
    SURVIVES(stonegames_ring_openings(wide, FEW, ALL(out.numbers)));
    SURVIVES(stonegames_guess_review(1, 9, ALL(moves), ALL(out.numbers)));
    SURVIVES(stonegames_guess_cost_batch(ALL(lows), ALL(highs), ALL(out.numbers)));
    SURVIVES(stonegames_guess_tree(1, FEW, ALL(out.nodes)));
    SURVIVES(stonegames_margin_against_greedy(STONEGAMES_GAME_RING, ALL(highs), out.numbers));
    for (int32_t kind = 0; stonegames_kind_name(kind); kind++) {
        const int64_t numbers[] = {2, 9};
        size_t len = kind == STONEGAMES_GAME_IV ? 1 : 2, rows, columns;
        if (stonegames_table_shape(kind, numbers, len, &rows, &columns) != STONEGAMES_OK) continue;
        SURVIVES(stonegames_table(kind, numbers, len, ALL(out.numbers)));
    }
}

static void test_game_without_memory(stonegames_game *game, int64_t opening) {
    size_t played;
    may_keep_memory = 1;
    SURVIVES(stonegames_game_play(game, opening));
    SURVIVES(stonegames_game_move_within(game, 1, 1, out.numbers));
    may_keep_memory = 0;
    OK(stonegames_game_history_len(game, &played));
    CHECK(played == 1);
    SURVIVES(stonegames_game_legal_moves(game, ALL(out.numbers)));
    SURVIVES(stonegames_game_scored_moves(game, out.numbers, FEW, out.numbers + FEW, FEW));
    SURVIVES(stonegames_game_review(game, ALL(out.numbers)));
    SURVIVES(stonegames_game_clone(game, &out.game));
    stonegames_game_free(out.game);
    static char text[30 * FEW];
    memset(text, 0, sizeof text);
    USES_AT_MOST(0, stonegames_game_save(game, ALL(text)));
    if (!strstr(text, "defined")) {
        SURVIVES(stonegames_game_load(ALL(text), &out.game));
        stonegames_game_free(out.game);
    }
    SURVIVES(stonegames_game_rules(game, &out.rules));
    stonegames_rules *rules = out.rules;
    SURVIVES(stonegames_rules_load(rules, ALL(text), &out.game));
    stonegames_game_free(out.game);
    stonegames_rules_free(rules);
    stonegames_game_free(game);
}

static void test_games_without_memory(void) {
    SURVIVES(stonegames_game_new_guess(1, 9, &out.game));
    test_game_without_memory(out.game, 5);
    SURVIVES(stonegames_game_new_vi(wide, FEW, wide, FEW, &out.game));
    test_game_without_memory(out.game, 5);
    SURVIVES(stonegames_game_new_vii(wide, FEW, &out.game));
    stonegames_game *game = out.game;
    SURVIVES(stonegames_game_best_move(game, out.numbers));
    SURVIVES(stonegames_game_stones(game, ALL(out.stones)));
    // Asking off the best line, again and again, sets up an advisor. Hints go on if it does not
    // fit.
    int64_t best, expected, margin;
    OK(stonegames_game_best_move(game, &best));
    OK(stonegames_game_move_margin(game, 1 - best, &expected));
    size_t without_advisor = live;
    for (long failing = 0; live == without_advisor; failing += allowed < 0) {
        CHECK(failing < 20);
        allowed = failing;
        OK(stonegames_game_move_margin(game, 1 - best, &margin));
        CHECK(margin == expected);
    }
    allowed = -1;
    test_game_without_memory(game, STONEGAMES_LEFT);

    stonegames_status (*const starts[])(const int32_t *, size_t, stonegames_game **) = {
        stonegames_game_new_ii,   stonegames_game_new_iii, stonegames_game_new_v,
        stonegames_game_new_viii, stonegames_game_new_ix,  stonegames_game_new_ring};
    int32_t positive[FEW];
    for (int32_t i = 0; i < FEW; i++) positive[i] = 3 * i + 1;
    for (size_t i = 0; i < COUNT(starts); i++) {
        SURVIVES(starts[i](ALL(positive), &out.game));
        test_game_without_memory(out.game, 2);
    }
    SURVIVES(stonegames_game_new_iv(FEW, &out.game));
    test_game_without_memory(out.game, 4);
}

static void test_kinds_without_memory(void) {
    for (int32_t kind = 0; stonegames_kind_name(kind); kind++) {
        int64_t numbers[16], choice;
        size_t offsets[2] = {0}, live_at_first = live;
        SURVIVES(stonegames_game_puzzle(kind, 0, 1, &out.game));
        stonegames_game_free(out.game);
        SURVIVES(stonegames_game_deal(kind, 0, 1, &out.game));
        stonegames_game *game = out.game;
        OK(stonegames_game_setup_len(game, &offsets[1]));
        USES_AT_MOST(0, stonegames_game_setup(game, ALL(numbers)));
        SURVIVES(stonegames_solve_batch(kind, numbers, offsets[1], ALL(offsets), out.numbers, 1));
        SURVIVES(stonegames_game_new(kind, numbers, offsets[1], &out.game));
        stonegames_game_free(out.game);
        uint64_t bytes;
        OK(stonegames_game_prepare_bytes(game, &bytes));
        may_keep_memory = 1;
        if (bytes > 0) SURVIVES(stonegames_game_prepare(game, NULL, NULL));
        may_keep_memory = 0;
        SURVIVES(stonegames_game_move_at_level(game, STONEGAMES_LEVEL_EASY, 1, out.numbers));
        choice = out.numbers[0];
        USES_AT_MOST(0, stonegames_game_move_sentence(game, choice, 0, ALL(out.text)));
        if (offsets[1] > 2) SURVIVES(stonegames_game_board_text(game, ALL(out.text)));
        stonegames_game_free(game);
        CHECK(live == live_at_first);
    }
}

static void test_rules_without_memory(void) {
    const int64_t heaps[] = {9, 5000};
    int64_t mistake;
    char verdict[STONEGAMES_LESSON_LEN];
    SURVIVES(stonegames_rules_new(ALL("nim:take=1,3..5,2000:last=loses"), &out.rules));
    stonegames_rules *rules = out.rules;
    may_keep_memory = 1;
    SURVIVES(stonegames_rules_solve(rules, heaps + 1, 1, out.numbers));
    SURVIVES(stonegames_rules_solve(rules, ALL(heaps), out.numbers));
    SURVIVES(stonegames_rules_explanation(rules, ALL(heaps), ALL(out.text)));
    may_keep_memory = 0;
    SURVIVES(stonegames_rules_start(rules, ALL(heaps), &out.game));
    stonegames_game *game = out.game;
    SURVIVES(stonegames_game_pieces(game, ALL(out.pieces)));
    SURVIVES(stonegames_game_greedy_line(game, &out.game, &mistake, ALL(verdict)));
    stonegames_game_free(out.game);
    test_game_without_memory(game, 3);
    stonegames_rules_free(rules);
}

static int64_t kayles(void *context, int64_t pins, stonegames_step *steps, size_t steps_len) {
    (void)context;
    CHECK(steps_len >= (size_t)(2 * pins));
    for (int32_t move = 0; move < 2 * pins - 1; move++) {
        int64_t left = move / 2, right = pins - left - 1 - move % 2;
        steps[move] = (stonegames_step){left, right, 0, move, STONEGAMES_STEP_SPLITS};
    }
    return pins ? 2 * pins - 1 : 0;
}

static void test_defined_games_without_memory(void) {
    const int64_t pins[] = {9, 4};
    stonegames_definition definition = {.size = sizeof definition,
                                        .measure = STONEGAMES_MEASURE_WIN,
                                        .max_moves = 20,
                                        .moves = kayles};
    for (; definition.positions <= 10; definition.positions += 10) {
        SURVIVES(stonegames_rules_define(&definition, &out.rules));
        stonegames_rules *rules = out.rules;
        SURVIVES(stonegames_rules_solve(rules, pins, 1, out.numbers));
        SURVIVES(stonegames_rules_start(rules, ALL(pins), &out.game));
        test_game_without_memory(out.game, 2);
        stonegames_rules_free(rules);
    }
}

static void test_rows_without_memory(void) {
    const int64_t stones[] = {4, -10, -20, 7, 3, 9, -1, 8, 2, 5, -6, 1};
    const char *words[] = {"row:take=1,3..6:handicap=fair", "row:take=1,3..6:from=front"};
    for (size_t i = 0; i < COUNT(words); i++) {
        SURVIVES(stonegames_rules_new(words[i], strlen(words[i]), &out.rules));
        stonegames_rules *rules = out.rules;
        SURVIVES(stonegames_rules_solve(rules, ALL(stones), out.numbers));
        SURVIVES(stonegames_rules_best_move_batch(rules, ALL(stones), (size_t[]){0, 12}, 2,
                                                  out.numbers, 1));
        SURVIVES(stonegames_rules_start(rules, ALL(stones), &out.game));
        test_game_without_memory(out.game, 1);
        stonegames_rules_free(rules);
    }
}

static void test_plans_without_memory(void) {
    const int64_t prices[] = {8, 24, 12, 6};
    const uint8_t skip[] = {0, 1, 0, 0};
    stonegames_plan_options options = {.size = sizeof options, .skip = skip, .skip_len = 4};
    SURVIVES(stonegames_search_cost(ALL(prices), STONEGAMES_THREE_WAY, out.numbers));
    // These are enough to be solved by budgets, and so without the table's 5*n*n bytes.
    static int64_t many[1000];
    for (size_t i = 0; i < 1000; i++) many[i] = i % 10 ? 60 : 2;
    SURVIVES(stonegames_search_cost(ALL(many), STONEGAMES_PASS_FAIL, out.numbers));
    USES_AT_MOST(500 * 1000, stonegames_search_cost(ALL(many), STONEGAMES_THREE_WAY, out.numbers));
    for (; options.objective <= STONEGAMES_OBJECTIVE_EXPECTED; options.objective++) {
        SURVIVES(stonegames_plan_new(ALL(prices), STONEGAMES_PASS_FAIL, &options, &out.plan));
        stonegames_plan *plan = out.plan;
        SURVIVES(stonegames_plan_tree(plan, ALL(out.nodes)));
        SURVIVES(stonegames_plan_halving_cost(plan, 0, 4, out.numbers));
        USES_AT_MOST(0, stonegames_plan_expected_cost(plan, 0, 4, &out.mean));
        stonegames_plan_free(plan);
    }
}

static void test_bisects_without_memory(void) {
    // One commit merges 17 roots, which is just too many suspects to be solved exactly.
    size_t parents[17], offsets[19] = {[18] = 17}, len;
    int64_t prices[18] = {0};
    for (size_t i = 0; i < 17; i++) prices[parents[i] = i] = (int64_t)i + 1;
    double chances[18];
    stonegames_bisect_options options = {.size = sizeof options};
    for (; options.miss_rate < 0.02; options.miss_rate += 0.01) {
        SURVIVES(
            stonegames_bisect_new(ALL(parents), ALL(offsets), ALL(prices), &options, &out.bisect));
        stonegames_bisect *bisect = out.bisect;
        SURVIVES(stonegames_bisect_next(bisect, out.numbers));
        SURVIVES(stonegames_bisect_suspects(bisect, ALL(out.numbers), ALL(chances)));
        SURVIVES(stonegames_bisect_fail_chance(bisect, 3, &out.mean));
        for (int64_t commit = 0; commit < 14; commit++) {
            SURVIVES(stonegames_bisect_record(bisect, commit, STONEGAMES_OUTCOME_PASS));
        }
        OK(stonegames_bisect_suspects_len(bisect, &len));
        CHECK(len == (options.miss_rate > 0 ? 18 : 4));
        SURVIVES(stonegames_bisect_next(bisect, out.numbers));
        OK(stonegames_bisect_record(bisect, 14, STONEGAMES_OUTCOME_SKIP));
        SURVIVES(stonegames_bisect_expected_cost(bisect, &out.mean));
        stonegames_bisect_free(bisect);
    }

    options = (stonegames_bisect_options){.size = sizeof options, .learn_rates = 1};
    SURVIVES(stonegames_bisect_new(ALL(parents), ALL(offsets), ALL(prices), &options, &out.bisect));
    stonegames_bisect *bisect = out.bisect;
    SURVIVES(stonegames_bisect_record(bisect, 3, STONEGAMES_OUTCOME_FAIL));
    SURVIVES(stonegames_bisect_next(bisect, out.numbers));
    SURVIVES(stonegames_bisect_clone(bisect, &out.bisect));
    stonegames_bisect_free(out.bisect);
    for (int64_t commit = 0; commit < 18; commit++) {
        OK(stonegames_bisect_record(bisect, commit, STONEGAMES_OUTCOME_SKIP));
    }
    SURVIVES(stonegames_bisect_tiebreaker(bisect, out.numbers));
    stonegames_bisect_free(bisect);
}

int main(void) {
    size_t at_start = live;
    fill_random(ALL(narrow), 1, 7);
    fill_random(ALL(middling), 2, 17);
    fill_random(ALL(wide), 3, 31);
    test_heap_use();
    test_solvers_without_memory();
    test_games_without_memory();
    test_kinds_without_memory();
    test_rules_without_memory();
    test_defined_games_without_memory();
    test_rows_without_memory();
    test_plans_without_memory();
    test_bisects_without_memory();
    CHECK(live == at_start);
    return 0;
}
