// Solutions to CSES 1097, right and wrong. The argument picks one.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int64_t stones[5000], best[5000];

static int64_t greedy(int count) {
    int64_t total = 0;
    for (int left = 0, right = count - 1, turn = 0; left <= right; turn++) {
        int64_t stone = stones[left] >= stones[right] ? stones[left++] : stones[right--];
        if (turn % 2 == 0) total += stone;
    }
    return total;
}

static int64_t exact(int count) {
    int64_t total = 0;
    for (int left = count - 1; left >= 0; left--) {
        total += best[left] = stones[left];
        for (int right = left + 1; right < count; right++) {
            int64_t by_left = stones[left] - best[right], by_right = stones[right] - best[right - 1];
            best[right] = by_left > by_right ? by_left : by_right;
        }
    }
    return (total + best[count - 1]) / 2;
}

int main(int argc, char **argv) {
    int count;
    if (argc != 2 || scanf("%d", &count) != 1) return 2;
    for (int i = 0; i < count; i++) {
        long long stone;
        if (scanf("%lld", &stone) != 1) return 2;
        stones[i] = stone;
    }
    int64_t answer = strcmp(argv[1], "greedy") == 0 ? greedy(count) : exact(count);
    if (strcmp(argv[1], "narrow") == 0) answer = (int32_t)answer;
    if (strcmp(argv[1], "crash") == 0 && count > 3) {
        fputs("too many stones\n", stderr);
        abort();
    }
    printf("%lld\n", (long long)answer);
    return 0;
}
