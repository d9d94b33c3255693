// Search costs, plans and their options.

#include <math.h>

#include "check.h"

static const int64_t PRICES[] = {8, 24, 12, 6};

static stonegames_status new_plan(const stonegames_plan_options *options, stonegames_plan **plan) {
    return stonegames_plan_new(ALL(PRICES), STONEGAMES_PASS_FAIL, options, plan);
}

static void test_plan(void) {
    const int64_t guesses[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    stonegames_plan *plan;
    stonegames_node nodes[9];
    int64_t cost, probe;
    double mean;
    size_t len;
    OK(stonegames_search_cost(ALL(guesses), STONEGAMES_THREE_WAY, &cost));
    CHECK(cost == 16);
    OK(stonegames_search_cost(NULL, 0, STONEGAMES_THREE_WAY, &cost));
    CHECK(cost == 0);

    OK(new_plan(NULL, &plan));
    OK(stonegames_plan_cost(plan, 0, 4, &cost));
    OK(stonegames_plan_next(plan, 0, 4, &probe));
    OK(stonegames_plan_tree_len(plan, &len));
    OK(stonegames_plan_tree(plan, ALL(nodes)));
    CHECK(cost == 42 && len == 9 && nodes[0].cost == 42 && nodes[0].probe == probe);
    OK(stonegames_plan_next(plan, 2, 2, &probe));
    CHECK(probe == STONEGAMES_NONE);
    OK(stonegames_plan_halving_cost(plan, 0, 4, &cost));
    OK(stonegames_plan_halving_expected_cost(plan, 0, 4, &mean));
    CHECK(cost == 44 && fabs(mean - 32) < 1e-9);
    REFUSED(stonegames_plan_next(plan, 0, 5, &probe), BAD_RANGE);
    REFUSED(stonegames_plan_cost(plan, 3, 2, &cost), BAD_RANGE);
    REFUSED(stonegames_plan_tree(plan, nodes, 8), SHORT_BUFFER);
    stonegames_plan_free(plan);
    stonegames_plan_free(NULL);
}

static int32_t count_down(void *calls_left, uint64_t done, uint64_t total) {
    CHECK(done <= total);
    return --*(int *)calls_left == 0;
}

static void test_options(void) {
    const double weights[] = {0, 0, 0, 1, 1};
    const int64_t fail_prices[] = {1, 1, 1, 2};
    const uint8_t skip[] = {0, 255, 0, 0};
    int calls_left = 100;
    stonegames_plan_options options = {
        sizeof options, STONEGAMES_OBJECTIVE_EXPECTED,
        ALL(weights),   ALL(fail_prices),
        ALL(skip),      count_down,
        &calls_left,
    };
    stonegames_plan *plan;
    int64_t probe;
    double mean;
    OK(new_plan(&options, &plan));
    CHECK(calls_left == 98);
    // Probe 3 splits the two likely answers. After it fails, probe 2 has to pass.
    OK(stonegames_plan_expected_cost(plan, 0, 4, &mean));
    CHECK(fabs(mean - (6 + 2 + 12) / 2.0) < 1e-9);
    OK(stonegames_plan_next(plan, 1, 2, &probe));
    CHECK(probe == STONEGAMES_NONE);
    stonegames_plan_free(plan);

    plan = NULL;
    calls_left = 1;
    REFUSED(new_plan(&options, &plan), CANCELLED);
    REFUSED(stonegames_plan_new(ALL(PRICES), STONEGAMES_THREE_WAY, &options, &plan),
            PASS_FAIL_ONLY);
    REFUSED(stonegames_plan_new(PRICES, STONEGAMES_MAX_CUBIC_PROBES + 1, 1, &options, &plan),
            TOO_LARGE);
    options.weights = (double[]){1, 1, NAN, 1, 1};
    REFUSED(new_plan(&options, &plan), BAD_WEIGHTS);
    options.weights_len = 4;
    REFUSED(new_plan(&options, &plan), LENGTH_MISMATCH);
    options.objective = 2;
    REFUSED(new_plan(&options, &plan), UNKNOWN_OBJECTIVE);
    options.size = 0;
    REFUSED(new_plan(&options, &plan), BAD_OPTIONS);
    CHECK(plan == NULL);
}

static void test_options_from_a_later_header(void) {
    struct {
        stonegames_plan_options known;
        int64_t added;
    } later = {.known.size = sizeof later};
    stonegames_plan *plan;
    OK(new_plan(&later.known, &plan));
    stonegames_plan_free(plan);
    later.added = 1;
    REFUSED(new_plan(&later.known, &plan), BAD_OPTIONS);
}

void test_searches(void) {
    test_plan();
    test_options();
    test_options_from_a_later_header();
    test_bisects();
}
