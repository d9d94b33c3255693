// Finds the first bad commit when some builds are cached. The prices are made up.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "stonegames.h"

enum { COMMITS = 200, FIRST_BAD = 137, CACHED_EVERY = 9, CACHED_MINUTES = 2, BUILD_MINUTES = 60 };

static void must(stonegames_status status) {
    if (status != STONEGAMES_OK) {
        fprintf(stderr, "bisect: %s\n", stonegames_status_message(status));
        exit(1);
    }
}

int main(void) {
    int64_t minutes[COMMITS];
    for (int i = 0; i < COMMITS; i++)
        minutes[i] = i % CACHED_EVERY ? BUILD_MINUTES : CACHED_MINUTES;

    stonegames_plan *plan;
    must(stonegames_plan_new(minutes, COMMITS, STONEGAMES_PASS_FAIL, NULL, &plan));

    // The first bad commit is in low..high, where COMMITS means that all are good.
    int64_t low = 0, high = COMMITS, planned, halving, commit, paid = 0;
    must(stonegames_plan_cost(plan, low, high, &planned));
    must(stonegames_plan_halving_cost(plan, low, high, &halving));
    printf("At worst %" PRId64 " minutes, against %" PRId64 " for halving.\n", planned, halving);

    for (;;) {
        must(stonegames_plan_next(plan, low, high, &commit));
        if (commit == STONEGAMES_NONE) break;
        int fails = commit >= FIRST_BAD;  // Your build and test go here.
        if (fails) {
            high = commit;
        } else {
            low = commit + 1;
        }
        paid += minutes[commit];
        printf("  commit %3" PRId64 ": %2" PRId64 " minutes, %s\n", commit, minutes[commit],
               fails ? "bad" : "good");
    }
    printf("The first bad commit is %" PRId64 ", found in %" PRId64 " minutes.\n", low, paid);
    stonegames_plan_free(plan);
    return 0;
}
