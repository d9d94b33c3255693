// Runs the harness on many threads at once, each with a small stack.

#define _POSIX_C_SOURCE 200809L

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

#include "check.h"

enum { THREADS = 8, STACK_BYTES = 128 * 1024, STONES = 5000 };

static int32_t stones[STONES];
static stonegames_game *shared_game;
static stonegames_plan *shared_plan;

static void run(void) {
    int64_t margin, expected, cost;
    // The threads race to solve this game's line.
    OK(stonegames_game_margin(shared_game, &margin));
    OK(stonegames_vii_margin(ALL(stones), &expected));
    CHECK(margin == expected);
    OK(stonegames_plan_cost(shared_plan, 0, 4, &cost));
    CHECK(cost == 42);

    test_solvers();
    test_games();
    test_kinds();
    test_lessons();
    test_rules();
    test_defined();
    test_searches();
    test_refusals();
}

#ifdef _WIN32
static DWORD WINAPI start(void *unused) {
    (void)unused;
    run();
    return 0;
}

static void run_on_threads(void) {
    HANDLE threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] =
            CreateThread(NULL, STACK_BYTES, start, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        CHECK(threads[i] != NULL);
    }
    CHECK(WaitForMultipleObjects(THREADS, threads, TRUE, INFINITE) == WAIT_OBJECT_0);
    for (int i = 0; i < THREADS; i++) CloseHandle(threads[i]);
}
#else
static void *start(void *unused) {
    run();
    return unused;
}

static void run_on_threads(void) {
    pthread_attr_t small_stack;
    pthread_t threads[THREADS];
    CHECK(pthread_attr_init(&small_stack) == 0);
    CHECK(pthread_attr_setstacksize(&small_stack, STACK_BYTES) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], &small_stack, start, NULL) == 0);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    pthread_attr_destroy(&small_stack);
}
#endif

int main(void) {
    const int64_t prices[] = {8, 24, 12, 6};
    fill_random(ALL(stones), 1, 10);
    OK(stonegames_game_new_vii(ALL(stones), &shared_game));
    OK(stonegames_plan_new(ALL(prices), STONEGAMES_PASS_FAIL, NULL, &shared_plan));

    run_on_threads();
    test_a_heap_past_the_bound();  // Only once, since it is slow under Valgrind and emulation.

    stonegames_game_free(shared_game);
    stonegames_plan_free(shared_plan);
    return 0;
}
