// Assertions for the C tests. A failure names its line and exits.

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "stonegames.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A pointer and its length.
#define ALL(array) (array), COUNT(array)

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) check_status((call), STONEGAMES_OK, #call, __FILE__, __LINE__)
#define REFUSED(call, name) check_status((call), STONEGAMES_ERR_##name, #call, __FILE__, __LINE__)

// The array starts with these values.
#define HOLDS(type, array, ...) \
    CHECK(memcmp((array), (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})) == 0)

static inline void check(int holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
        exit(1);
    }
}

static inline void check_status(stonegames_status got, stonegames_status wanted, const char *text,
                                const char *file, int line) {
    if (got != wanted) {
        fprintf(stderr, "got \"%s\", wanted \"%s\"\n", stonegames_status_message(got),
                stonegames_status_message(wanted));
    }
    check(got == wanted, text, file, line);
}

// Seeded values across `bits` bits, from 1 to 31.
static inline void fill_random(int32_t *values, size_t len, uint64_t seed, int bits) {
    for (size_t i = 0; i < len; i++) {
        seed = seed * 6364136223846793005u + 1442695040888963407u;
        values[i] = (int32_t)(seed >> (64 - bits)) - (1 << (bits - 1));
    }
}

void test_solvers(void);
void test_games(void);
void test_kinds(void);
void test_lessons(void);
void test_rules(void);
void test_a_heap_past_the_bound(void);
void test_defined(void);
void test_other_games(void);
void test_searches(void);
void test_bisects(void);
void test_refusals(void);

#endif
