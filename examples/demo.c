// Solves three of the games, each at a small size and at a huge one. Run it with `make demo`.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "stonegames.h"

enum { MANY = 10000000 };

static int64_t result;
static clock_t started;

static void report(const char *question, stonegames_status status) {
    if (status != STONEGAMES_OK) {
        fprintf(stderr, "%s: %s\n", question, stonegames_status_message(status));
        exit(1);
    }
    double ms = 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
    printf("%-52s %19" PRId64 " %7.2f ms\n", question, result, ms);
    started = clock();
}

int main(void) {
    const int32_t alice[] = {2, 4, 3}, bob[] = {1, 6, 7}, row[] = {5, 3, 1, 4, 2};
    int32_t *many = malloc(2 * MANY * sizeof *many);
    if (many == NULL) return 1;
    for (size_t i = 0; i < 2 * MANY; i++) many[i] = 1 + rand() % 100;

    printf("stonegames %s\n", stonegames_version());
    started = clock();
    report("Guessing game: cost of 1..10", stonegames_guess_cost(1, 10, &result));
    report("Guessing game: cost of 1..10^17",
           stonegames_guess_cost(1, STONEGAMES_MAX_NUMBER, &result));
    report("Stone Game VI: margin of {2, 4, 3} / {1, 6, 7}",
           stonegames_vi_margin(alice, 3, bob, 3, &result));
    report("Stone Game VI: margin of 10 million random stones",
           stonegames_vi_margin(many, MANY, many + MANY, MANY, &result));
    report("Stone Game VII: margin of {5, 3, 1, 4, 2}", stonegames_vii_margin(row, 5, &result));
    report("Stone Game VII: margin of 10 million random stones",
           stonegames_vii_margin(many, MANY, &result));
    free(many);
    return 0;
}
