// Defined games against the memos that a C++ programmer would write. `make bench-defined` runs it.
//
// Each game lists its moves to a visitor. The baselines inline that, and stop at the first winning move.
// The library gets the same moves through its C callback.

#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <unordered_map>
#include <vector>

#include "stonegames.h"

// A visitor takes a move's number, where it leads and what it gains, and returns true to stop.

// LeetCode 464 with 20 numbers and a total of 150. A position is the set of used numbers.
struct CanIWin {
    static constexpr const char *name = "LeetCode 464: 20, 150";
    static constexpr bool is_won = true;
    static constexpr int64_t start = 0, bound = 1 << 20, max_moves = 20;
    int sums[2][1024] = {};

    CanIWin() {
        for (int set = 0; set < 1024; set++) {
            for (int bit = 0; bit < 10; bit++) {
                sums[0][set] += (set >> bit & 1) * (bit + 1);
                sums[1][set] += (set >> bit & 1) * (bit + 11);
            }
        }
    }

    template <class Visit>
    void moves(int64_t used, Visit visit) const {
        if (sums[0][used & 1023] + sums[1][used >> 10] >= 150) return;
        for (int64_t free = ~used & (bound - 1); free; free &= free - 1) {
            if (visit(__builtin_ctzll(free), used | (free & -free), 0)) return;
        }
    }
};

// Stone Game VII on 1,000 stones. A position is start * 1024 + end.
struct Vii {
    static constexpr const char *name = "VII, 1,000 stones";
    static constexpr bool is_won = false;
    static constexpr int64_t start = 1000, bound = 1 << 20, max_moves = 2;
    int64_t sums[1001] = {};

    Vii() {
        for (int i = 0; i < 1000; i++) sums[i + 1] = sums[i] + 1 + i * 7919 % 1000;
    }

    template <class Visit>
    void moves(int64_t position, Visit visit) const {
        int64_t start = position >> 10, end = position & 1023;
        if (start == end) return;
        visit(0, position + 1024, sums[end] - sums[start + 1]);
        visit(1, position - 1, sums[end - 1] - sums[start]);
    }
};

// Chomp on 11 rows of 12. A position has four bits for the length of each row.
struct Chomp {
    static constexpr const char *name = "Chomp, 11 by 12";
    static constexpr bool is_won = true;
    static constexpr int64_t start = 0xccccccccccc, bound = 0, max_moves = 132;

    template <class Visit>
    void moves(int64_t position, Visit visit) const {
        for (int row = 0; row < 11; row++) {
            for (int64_t kept = row == 0; kept < (position >> 4 * row & 15); kept++) {
                int64_t next = position;
                for (int later = row; later < 11 && (position >> 4 * later & 15) > kept; later++) {
                    next -= ((position >> 4 * later & 15) - kept) << 4 * later;
                }
                if (visit(row * 12 + int(kept), next, 0)) return;
            }
        }
    }
};

// Wythoff's game on heaps of 309 and 500. A position is the first * 512 + the second.
struct Wythoff {
    static constexpr const char *name = "Wythoff: 309, 500";
    static constexpr bool is_won = true;
    static constexpr int64_t start = 309 * 512 + 500, bound = 310 * 512, max_moves = 1200;

    template <class Visit>
    void moves(int64_t position, Visit visit) const {
        int64_t first = position >> 9, second = position & 511;
        int number = 0;
        for (auto [most, stride] : {std::pair{first, 512}, {second, 1}, {std::min(first, second), 513}}) {
            for (int64_t count = 1; count <= most; count++) {
                if (visit(number++, position - count * stride, 0)) return;
            }
        }
    }
};

template <class Game, class Recurse>
int64_t best_margin(const Game &game, int64_t position, Recurse margin) {
    constexpr int64_t none = std::numeric_limits<int64_t>::min();
    int64_t best = none;
    game.moves(position, [&](int, int64_t next, int64_t gain) {
        best = std::max(best, gain - margin(next));
        return Game::is_won && best > 0;
    });
    return best != none ? best : Game::is_won ? -1 : 0;
}

template <class Game>
int64_t by_map(const Game &game, int64_t position, std::unordered_map<int64_t, int64_t> &memo) {
    if (auto found = memo.find(position); found != memo.end()) return found->second;
    int64_t best = best_margin(game, position, [&](int64_t next) { return by_map(game, next, memo); });
    return memo[position] = best;
}

template <class Game, class Cell>
int64_t by_array(const Game &game, int64_t position, std::vector<Cell> &memo) {
    if (memo[position] != std::numeric_limits<Cell>::min()) return memo[position];
    int64_t best = best_margin(game, position, [&](int64_t next) { return by_array(game, next, memo); });
    return memo[position] = Cell(best);
}

static size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

struct Footprint {
    size_t positions, bytes;
};

template <class Game>
int64_t by_library(const Game &game, int64_t bound, Footprint &footprint) {
    struct Context {
        const Game &game;
        size_t calls;
    } context{game, 0};
    stonegames_definition definition{};
    definition.size = sizeof definition;
    definition.measure = Game::is_won ? STONEGAMES_MEASURE_WIN : STONEGAMES_MEASURE_LEAD;
    definition.max_moves = Game::max_moves;
    definition.positions = uint64_t(bound);
    definition.context = &context;
    definition.moves = [](void *data, int64_t position, stonegames_step *steps, size_t) -> int64_t {
        auto *context = static_cast<Context *>(data);
        stonegames_step *end = steps;
        context->calls++;
        context->game.moves(position, [&](int number, int64_t next, int64_t gain) {
            *end++ = {next, 0, gain, number, 0};
            return false;
        });
        return end - steps;
    };
    stonegames_rules *rules;
    int64_t start = Game::start, margin;
    size_t before = heap_bytes();
    if (stonegames_rules_define(&definition, &rules) || stonegames_rules_solve(rules, &start, 1, &margin)) std::abort();
    footprint = {context.calls, heap_bytes() - before};
    stonegames_rules_free(rules);
    return margin;
}

// Lowers `best` to the CPU time of one run, in milliseconds, which has to give the expected margin.
template <class Work>
void time_once(double &best, int64_t expected, Work work) {
    std::clock_t start = std::clock();
    if (work() != expected) std::abort();
    best = std::min(best, 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC);
}

template <class Game>
void race() {
    using Cell = std::conditional_t<Game::is_won, int8_t, int32_t>;
    const Game game;
    auto with_map = [&] {
        std::unordered_map<int64_t, int64_t> memo;
        return by_map(game, Game::start, memo);
    };
    auto with_array = [&] {
        std::vector<Cell> memo(Game::bound, std::numeric_limits<Cell>::min());
        return by_array(game, Game::start, memo);
    };
    const int64_t expected = with_map();
    double map = 1e9, array = 1e9, hashed = 1e9, bounded = 1e9;
    Footprint in_table, in_array;
    for (int round = 0; round < 5; round++) {
        time_once(map, expected, with_map);
        time_once(hashed, expected, [&] { return by_library(game, 0, in_table); });
        if (Game::bound == 0) continue;
        time_once(array, expected, with_array);
        time_once(bounded, expected, [&] { return by_library(game, Game::bound, in_array); });
    }
    std::printf("| %s | no | %.1f ms | %.1f ms | %.1f× | | %.1f bytes a position solved |\n", Game::name, hashed, map,
                map / hashed, double(in_table.bytes) / double(in_table.positions));
    if (Game::bound == 0) return;
    std::printf("| %s | yes | %.1f ms | %.1f ms | %.1f× | %.1f ms | %.1f bits a position allowed |\n", Game::name,
                bounded, map, map / bounded, array, 8.0 * double(in_array.bytes) / double(Game::bound));
}

int main() {
    std::puts("| Game | Bounded | Time | A memo in a hash map | Faster by | A memo in an array | Our memory |");
    std::puts("| --- | --- | --- | --- | --- | --- | --- |");
    race<CanIWin>();
    race<Vii>();
    race<Chomp>();
    race<Wythoff>();
}
