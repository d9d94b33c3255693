// Finds the first bad commit in a history with merges, when some builds are cached. The history and
// its prices are made up.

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
    // In each four commits, the second and third are siblings, and the fourth merges them.
    size_t parents[2 * COMMITS], offsets[COMMITS + 1] = {0}, links = 0;
    int64_t minutes[COMMITS];
    int bad[COMMITS];
    for (size_t i = 0; i < COMMITS; i++) {
        if (i % 4 >= 2) parents[links++] = i - 2;
        if (i % 4 != 2 && i > 0) parents[links++] = i - 1;
        offsets[i + 1] = links;
        minutes[i] = i % CACHED_EVERY ? BUILD_MINUTES : CACHED_MINUTES;
        bad[i] = i == FIRST_BAD;
        for (size_t link = offsets[i]; link < links; link++) bad[i] |= bad[parents[link]];
    }

    stonegames_bisect *bisect;
    double expected, chance;
    must(stonegames_bisect_new(parents, links, offsets, COMMITS + 1, minutes, COMMITS, NULL,
                               &bisect));
    must(stonegames_bisect_expected_cost(bisect, &expected));
    printf("About %.0f minutes on average.\n", expected);

    int64_t commit, paid = 0;
    for (;;) {
        must(stonegames_bisect_next(bisect, &commit));
        if (commit == STONEGAMES_NONE) break;
        int fails = bad[commit];  // Your build and test go here.
        must(stonegames_bisect_record(bisect, commit,
                                      fails ? STONEGAMES_OUTCOME_FAIL : STONEGAMES_OUTCOME_PASS));
        paid += minutes[commit];
        printf("  commit %3" PRId64 ": %2" PRId64 " minutes, %s\n", commit, minutes[commit],
               fails ? "bad" : "good");
    }
    must(stonegames_bisect_culprit(bisect, &commit, &chance));
    printf("The first bad commit is %" PRId64 ", found in %" PRId64 " minutes.\n", commit, paid);
    stonegames_bisect_free(bisect);
    return 0;
}
