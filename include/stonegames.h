// stonegames.h: exact solvers for the priced guessing game, Stone Games VI and VII, the ends game,
// and searches whose probes have prices. MIT licence. Generated from src/ffi by `make header`.
//
// These conventions hold for every call.
//
// Status    A call returns STONEGAMES_OK or the reason for refusing. A refused call writes no
//           output and changes no handle. The library never aborts and never prints.
// Arrays    An array is a pointer and a length in elements. (NULL, 0) is an empty array. An output
//           may be uninitialised, and may be longer than needed: the rest is left alone.
// Pointers  Each must be valid for its length and left alone during the call. None is kept after
//           it. NULL, a misaligned pointer and an output that overlaps another argument are
//           refused. Limits on lengths are checked before an array is read.
// Margins   A margin is the first player's score minus the second's. A loss is what one move cost
//           its own player in margin, against perfect play from there on: 0 if it was optimal.
// Ties      Results are the same on every CPU. Which of several optimal moves you get is
//           deterministic, but a later version may choose another.
// Threads   There is no set-up call and no shared state. Any number of threads may call at once,
//           also on one handle if all take it as const. A stack of 128 KiB is enough.
// Versions  Later versions only add. Functions, structs and numbers keep their meaning.

#ifndef STONEGAMES_H
#define STONEGAMES_H

#include <stddef.h>
#include <stdint.h>

// On Windows, define STONEGAMES_DLL for slightly faster calls into the DLL.
#if defined(_WIN32) && defined(STONEGAMES_DLL)
#define STONEGAMES_API __declspec(dllimport)
#else
#define STONEGAMES_API
#endif

// The version of this header. stonegames_version() has the library's.
#define STONEGAMES_VERSION "0.1.0"
#define STONEGAMES_VERSION_MAJOR 0
#define STONEGAMES_VERSION_MINOR 1
#define STONEGAMES_VERSION_PATCH 0
#define STONEGAMES_VERSION_NUMBER 1000 // major * 1000000 + minor * 1000 + patch

// ==== Statuses ===============================================================================

// The call succeeded.
#define STONEGAMES_OK 0

// A pointer is NULL, and is not an empty array.
#define STONEGAMES_ERR_NULL_POINTER 1

// A pointer is not aligned for its type.
#define STONEGAMES_ERR_MISALIGNED 2

// An output overlaps an input or another output.
#define STONEGAMES_ERR_OVERLAP 3

// Two inputs whose lengths must agree do not.
#define STONEGAMES_ERR_LENGTH_MISMATCH 4

// An output array is too short.
#define STONEGAMES_ERR_SHORT_BUFFER 5

// A length or a range is past its limit.
#define STONEGAMES_ERR_TOO_LARGE 6

// A range ends before it starts, starts too low, or goes past a plan's answers.
#define STONEGAMES_ERR_BAD_RANGE 7

// An empty range has no best guess.
#define STONEGAMES_ERR_EMPTY_RANGE 8

// The exact result does not fit int64_t.
#define STONEGAMES_ERR_OVERFLOW 9

// An allocation failed.
#define STONEGAMES_ERR_OUT_OF_MEMORY 10

// A bug in the library. Please report it.
#define STONEGAMES_ERR_INTERNAL 11

// The move is not one of the legal moves.
#define STONEGAMES_ERR_ILLEGAL_MOVE 12

// The game had ended before this move.
#define STONEGAMES_ERR_GAME_OVER 13

// The chooser's answer contradicts earlier ones.
#define STONEGAMES_ERR_CONTRADICTION 14

// No move has been played.
#define STONEGAMES_ERR_NOTHING_TO_UNDO 15

// The legal guesses are a range, which is never listed.
#define STONEGAMES_ERR_NOT_LISTED 16

// The call does not apply to this kind of game.
#define STONEGAMES_ERR_WRONG_GAME 17

// A batch's offsets do not rise from 0 to the number of stones.
#define STONEGAMES_ERR_BAD_OFFSETS 18

// A price is below zero.
#define STONEGAMES_ERR_NEGATIVE_PRICE 19

// The kind of search is unknown.
#define STONEGAMES_ERR_UNKNOWN_KIND 20

// The objective of a plan is unknown.
#define STONEGAMES_ERR_UNKNOWN_OBJECTIVE 21

// A weight is negative or not finite, or all are zero.
#define STONEGAMES_ERR_BAD_WEIGHTS 22

// The size of an options struct is wrong, or it sets a field that this version lacks.
#define STONEGAMES_ERR_BAD_OPTIONS 23

// An option of pass/fail searches was set for a three-way search.
#define STONEGAMES_ERR_PASS_FAIL_ONLY 24

// The progress callback stopped the solve.
#define STONEGAMES_ERR_CANCELLED 25

// ==== Limits =================================================================================

// The most stones in one game: 2^31 - 1.
#define STONEGAMES_MAX_STONES 2147483647

// The largest number in the guessing game: 10^17.
#define STONEGAMES_MAX_NUMBER 100000000000000000

// The most numbers in a range whose tree can be exported.
#define STONEGAMES_MAX_GUESS_TREE_LEN 10000000

// The most probes in a search for the worst case with one price a probe.
#define STONEGAMES_MAX_PROBES 30000

// The most probes in a search for the expected cost, or with fail prices.
#define STONEGAMES_MAX_CUBIC_PROBES 10000

// ==== Enumerations ===========================================================================

// The player who moves first: Alice, or the guesser.
#define STONEGAMES_PLAYER_FIRST 0

// The player who moves second: Bob, or the chooser.
#define STONEGAMES_PLAYER_SECOND 1

// The side of a row with the lowest index.
#define STONEGAMES_LEFT 0

// The side of a row with the highest index.
#define STONEGAMES_RIGHT 1

// The answer that the number is lower than the guess.
#define STONEGAMES_LOWER 0

// The answer that the number is higher than the guess.
#define STONEGAMES_HIGHER 1

// The answer that the guess is right.
#define STONEGAMES_CORRECT 2

// The kind of search whose probes say lower, higher or found.
#define STONEGAMES_THREE_WAY 0

// The kind of search whose probes pass up to some point and fail from there on.
#define STONEGAMES_PASS_FAIL 1

// The objective of least cost for the dearest answer.
#define STONEGAMES_OBJECTIVE_WORST_CASE 0

// The objective of least mean cost.
#define STONEGAMES_OBJECTIVE_EXPECTED 1

// In place of a probe or a node: there is none.
#define STONEGAMES_NONE -1

// ==== Types ==================================================================================

// A game in progress. The caller owns it until stonegames_game_free(). Calls that take it as const
// may run on many threads at once, but not alongside play, undo or free.
typedef struct stonegames_game stonegames_game;

// A solved search. The caller owns it until stonegames_plan_free(). It never changes, so any
// number of threads may use it at once.
typedef struct stonegames_plan stonegames_plan;

// STONEGAMES_OK, or one of STONEGAMES_ERR_*. Later versions may add more.
typedef int32_t stonegames_status;

// One step of a strategy. A tree is an array of them: the root is first, and every child comes
// after its parent.
typedef struct stonegames_node {
    // The least answer that is still possible.
    int64_t low;
    // The greatest answer that is still possible.
    int64_t high;
    // What to guess or probe. It is -1 where a pass/fail search has ended.
    int64_t probe;
    // The most that is still to pay from here.
    int64_t cost;
    // The index of the next node after "lower" or a fail, or -1.
    int64_t lower;
    // The index of the next node after "higher" or a pass, or -1.
    int64_t higher;
} stonegames_node;

// A stone that has not been taken.
typedef struct stonegames_stone {
    // Its index in the arrays that the game was created from.
    int64_t index;
    // Its value to the first player.
    int32_t first_value;
    // Its value to the second player. It differs only in Stone Game VI.
    int32_t second_value;
} stonegames_stone;

// Hears how many of a solve's steps are done: at its start, at its end, and many times a second in
// between, on the calling thread. Return 0 to go on, or anything else to cancel. It must not throw
// or longjmp.
typedef int32_t (*stonegames_progress_fn)(void *context, uint64_t done, uint64_t total);

// How to solve a plan. Zero the struct, set size, and then set what you need. All but progress are
// for pass/fail searches only. An empty array means the default.
typedef struct stonegames_plan_options {
    // sizeof(stonegames_plan_options), so that later versions can add fields.
    size_t size;
    // STONEGAMES_OBJECTIVE_WORST_CASE or STONEGAMES_OBJECTIVE_EXPECTED.
    int32_t objective;
    // How likely each of the n + 1 answers is, in any unit. By default all are alike.
    const double *weights;
    size_t weights_len;
    // What each probe costs when it fails. The main prices then apply to passes.
    const int64_t *fail_prices;
    size_t fail_prices_len;
    // Not 0 for each probe that cannot be made. A search ends once only such probes are left.
    const uint8_t *skip;
    size_t skip_len;
    // May be NULL.
    stonegames_progress_fn progress;
    // Passed to progress.
    void *context;
} stonegames_plan_options;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// ==== Messages and versions ==================================================================

// A sentence that names the cause, for any number. It is static: do not free it.
STONEGAMES_API
const char *stonegames_status_message(stonegames_status status);

// The library's version, such as "0.1.0". It is static: do not free it.
STONEGAMES_API
const char *stonegames_version(void);

// The same as a number, to compare with STONEGAMES_VERSION_NUMBER.
STONEGAMES_API
int32_t stonegames_version_number(void);

// ==== The guessing game ======================================================================
//
// A number is hidden in low..high. A wrong guess costs its own value and is answered "lower" or
// "higher". The right guess is free. low is at least 1, and high at most STONEGAMES_MAX_NUMBER.
// high == low - 1 is the empty range.

// The least budget that always finds the number: 16 for 1..10, and 0 for an empty range. It uses
// no heap, and takes milliseconds at most.
STONEGAMES_API
stonegames_status stonegames_guess_cost(int64_t low, int64_t high, int64_t *cost);

// A first guess that achieves that cost. An empty range has none.
STONEGAMES_API
stonegames_status stonegames_guess_move(int64_t low, int64_t high, int64_t *guess);

// Fills costs[i] with the cost of 1..i+1, at nanoseconds an entry. It uses no heap.
STONEGAMES_API
stonegames_status stonegames_guess_costs(int64_t *costs, size_t costs_len);

// Fills costs[i] with the cost of lows[i]..highs[i]. All ranges are checked first.
STONEGAMES_API
stonegames_status stonegames_guess_cost_batch(const int64_t *lows, size_t lows_len,
                                              const int64_t *highs, size_t highs_len,
                                              int64_t *costs, size_t costs_len);

// The whole strategy, as high - low + 1 nodes: at most STONEGAMES_MAX_GUESS_TREE_LEN. Each node
// holds the best guess and the cost of its own range. If that guess is right, the game ends there.
// It needs as much heap as the nodes take.
STONEGAMES_API
stonegames_status stonegames_guess_tree(int64_t low, int64_t high,
                                        stonegames_node *nodes, size_t nodes_len);

// The loss of each move of a finished or unfinished game. Guesses alternate with the answers
// STONEGAMES_LOWER, STONEGAMES_HIGHER and STONEGAMES_CORRECT.
STONEGAMES_API
stonegames_status stonegames_guess_review(int64_t low, int64_t high,
                                          const int64_t *moves, size_t moves_len,
                                          int64_t *losses, size_t losses_len);

// The index of the first move that the review refuses, or moves_len if all are legal. Either way
// the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_guess_first_illegal(int64_t low, int64_t high,
                                                 const int64_t *moves, size_t moves_len,
                                                 size_t *index);

// ==== Stone Game VI ==========================================================================
//
// Alice, first, and Bob take any stone in turn. Stone i is worth alice[i] to her and bob[i] to
// him. The two arrays have the same length, at most STONEGAMES_MAX_STONES.

// The margin under perfect play, in linear time. It uses no heap if the spans of the two arrays
// add up to less than 2^18, and otherwise at most 16 bytes a stone.
STONEGAMES_API
stonegames_status stonegames_vi_margin(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int64_t *margin);

// 1 if Alice wins, 0 for a draw, and -1 if Bob wins.
STONEGAMES_API
stonegames_status stonegames_vi_winner(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int32_t *winner);

// Both scores along stonegames_vi_line(). Another optimal line can give other scores with the same
// margin.
STONEGAMES_API
stonegames_status stonegames_vi_scores(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int64_t *first,
                                       int64_t *second);

// A whole game in which every move is optimal: the stones' indices in order of play. It uses no
// heap.
STONEGAMES_API
stonegames_status stonegames_vi_line(const int32_t *alice, size_t alice_len,
                                     const int32_t *bob, size_t bob_len,
                                     size_t *picks, size_t picks_len);

// The loss of each pick of a finished or unfinished game, in O(n log n) time.
STONEGAMES_API
stonegames_status stonegames_vi_review(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len,
                                       const size_t *picks, size_t picks_len,
                                       int64_t *losses, size_t losses_len);

// The index of the first move that the review refuses, or picks_len if all are legal. Either way
// the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_vi_first_illegal(size_t stones_len,
                                              const size_t *picks, size_t picks_len, size_t *index);

// The margins of offsets_len - 1 games. Game i has the stones from offsets[i] up to, but not
// including, offsets[i + 1]. Offsets start at 0, never fall, and end at alice_len. All are checked
// first.
STONEGAMES_API
stonegames_status stonegames_vi_margin_batch(const int32_t *alice, size_t alice_len,
                                             const int32_t *bob, size_t bob_len,
                                             const size_t *offsets, size_t offsets_len,
                                             int64_t *margins, size_t margins_len);

// ==== Stone Game VII =========================================================================
//
// The players remove the leftmost or the rightmost stone in turn, and score the sum of the stones
// that remain. A row has at most STONEGAMES_MAX_STONES stones. A side is STONEGAMES_LEFT or
// STONEGAMES_RIGHT. Margins, scores and lines take linear time and no heap.

// The margin under perfect play: 6 for {5, 3, 1, 4, 2}.
STONEGAMES_API
stonegames_status stonegames_vii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Both scores along stonegames_vii_line(). Unlike the margin, they can overflow.
STONEGAMES_API
stonegames_status stonegames_vii_scores(const int32_t *stones, size_t stones_len, int64_t *first,
                                        int64_t *second);

// A whole game in which every move is optimal: one side for each stone, the last included.
STONEGAMES_API
stonegames_status stonegames_vii_line(const int32_t *stones, size_t stones_len,
                                      uint8_t *sides, size_t sides_len);

// The loss of each move of a finished or unfinished game, in O(n log n) time.
STONEGAMES_API
stonegames_status stonegames_vii_review(const int32_t *stones, size_t stones_len,
                                        const uint8_t *sides, size_t sides_len,
                                        int64_t *losses, size_t losses_len);

// The index of the first move that the review refuses, or sides_len if all are legal. Either way
// the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_vii_first_illegal(size_t stones_len,
                                               const uint8_t *sides, size_t sides_len,
                                               size_t *index);

// The margins of offsets_len - 1 games. Game i has the stones from offsets[i] up to, but not
// including, offsets[i + 1]. Offsets start at 0, never fall, and end at stones_len. All are
// checked first.
STONEGAMES_API
stonegames_status stonegames_vii_margin_batch(const int32_t *stones, size_t stones_len,
                                              const size_t *offsets, size_t offsets_len,
                                              int64_t *margins, size_t margins_len);

// ==== The ends game ==========================================================================
//
// The same as Stone Game VII, but a player scores the stone taken.

// The margin under perfect play: 3 for {4, 5, 1, 3}.
STONEGAMES_API
stonegames_status stonegames_ends_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Both scores under perfect play. They always fit.
STONEGAMES_API
stonegames_status stonegames_ends_scores(const int32_t *stones, size_t stones_len, int64_t *first,
                                         int64_t *second);

// As stonegames_vii_line().
STONEGAMES_API
stonegames_status stonegames_ends_line(const int32_t *stones, size_t stones_len,
                                       uint8_t *sides, size_t sides_len);

// As stonegames_vii_review().
STONEGAMES_API
stonegames_status stonegames_ends_review(const int32_t *stones, size_t stones_len,
                                         const uint8_t *sides, size_t sides_len,
                                         int64_t *losses, size_t losses_len);

// As stonegames_vii_first_illegal().
STONEGAMES_API
stonegames_status stonegames_ends_first_illegal(size_t stones_len,
                                                const uint8_t *sides, size_t sides_len,
                                                size_t *index);

// As stonegames_vii_margin_batch().
STONEGAMES_API
stonegames_status stonegames_ends_margin_batch(const int32_t *stones, size_t stones_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *margins, size_t margins_len);

// ==== A game in progress =====================================================================
//
// One handle plays any of the four games, for either side. A move is an int64_t:
//
//   guessing game      the guesser's number, then the chooser's STONEGAMES_LOWER,
//                      STONEGAMES_HIGHER or STONEGAMES_CORRECT
//   Stone Game VI      a stone's index
//   VII and ends       STONEGAMES_LEFT or STONEGAMES_RIGHT
//
// The guesser moves first and scores nothing. The chooser scores what the guesser pays, so that
// game's margin is minus its cost. To restore a game, play its history into a new one.

// Starts a guessing game over low..high.
STONEGAMES_API
stonegames_status stonegames_game_new_guess(int64_t low, int64_t high, stonegames_game **game);

// Starts Stone Game VI on a copy of the values. It sorts them once, and then each move, hint and
// undo takes O(log n) time.
STONEGAMES_API
stonegames_status stonegames_game_new_vi(const int32_t *alice, size_t alice_len,
                                         const int32_t *bob, size_t bob_len,
                                         stonegames_game **game);

// Starts Stone Game VII on a copy of the stones. Moves and undos take constant time. The first
// hint solves the row in linear time, and later ones take constant time for as long as the game
// stays on that line. Any other move, or an undo to before it, costs the next hint one more solve.
STONEGAMES_API
stonegames_status stonegames_game_new_vii(const int32_t *stones, size_t stones_len,
                                          stonegames_game **game);

// Starts the ends game, as stonegames_game_new_vii().
STONEGAMES_API
stonegames_status stonegames_game_new_ends(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// An independent copy, history included.
STONEGAMES_API
stonegames_status stonegames_game_clone(const stonegames_game *game, stonegames_game **clone);

// Frees a game. NULL is fine.
STONEGAMES_API
void stonegames_game_free(stonegames_game *game);

// STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: who moves next, or would if the game were
// not over.
STONEGAMES_API
stonegames_status stonegames_game_turn(const stonegames_game *game, int32_t *player);

// 1 if no move is left, otherwise 0.
STONEGAMES_API
stonegames_status stonegames_game_is_over(const stonegames_game *game, int32_t *over);

// The scores so far. Stone Game VII's, and a foolish guesser's bill, can overflow. That refuses
// the calls which report them, but never a move.
STONEGAMES_API
stonegames_status stonegames_game_scores(const stonegames_game *game, int64_t *first,
                                         int64_t *second);

// The numbers that are still possible, or the indices of a row's stones that remain, as low..high.
// Stone Game VI has no range.
STONEGAMES_API
stonegames_status stonegames_game_range(const stonegames_game *game, int64_t *low, int64_t *high);

// How many stones remain. The guessing game has no stones.
STONEGAMES_API
stonegames_status stonegames_game_stones_len(const stonegames_game *game, size_t *len);

// Those stones, by rising index.
STONEGAMES_API
stonegames_status stonegames_game_stones(const stonegames_game *game,
                                         stonegames_stone *stones, size_t stones_len);

// How many moves have been played.
STONEGAMES_API
stonegames_status stonegames_game_history_len(const stonegames_game *game, size_t *len);

// Those moves, in order.
STONEGAMES_API
stonegames_status stonegames_game_history(const stonegames_game *game,
                                          int64_t *moves, size_t moves_len);

// How many moves are legal: 0 once the game is over. On the guesser's turn this call and those
// that list moves give STONEGAMES_ERR_NOT_LISTED: the legal guesses are the game's range.
STONEGAMES_API
stonegames_status stonegames_game_legal_moves_len(const stonegames_game *game, size_t *len);

// Those moves, in rising order. Both sides are legal for the last stone of a row.
STONEGAMES_API
stonegames_status stonegames_game_legal_moves(const stonegames_game *game,
                                              int64_t *moves, size_t moves_len);

// Makes a move for the player whose turn it is.
STONEGAMES_API
stonegames_status stonegames_game_play(stonegames_game *game, int64_t choice);

// Takes back the last move.
STONEGAMES_API
stonegames_status stonegames_game_undo(stonegames_game *game);

// An optimal move. It depends on the position alone.
STONEGAMES_API
stonegames_status stonegames_game_best_move(const stonegames_game *game, int64_t *choice);

// The final margin under perfect play from here, counting the scores so far.
STONEGAMES_API
stonegames_status stonegames_game_margin(const stonegames_game *game, int64_t *margin);

// What that margin would be after this move. The first player wants it high, and the second low.
// In a row game, any move but the hint takes a linear solve.
STONEGAMES_API
stonegames_status stonegames_game_move_margin(const stonegames_game *game, int64_t choice,
                                              int64_t *margin);

// Every legal move and its margin, in linear time.
STONEGAMES_API
stonegames_status stonegames_game_scored_moves(const stonegames_game *game,
                                               int64_t *moves, size_t moves_len,
                                               int64_t *margins, size_t margins_len);

// The loss of each move in the history.
STONEGAMES_API
stonegames_status stonegames_game_review(const stonegames_game *game,
                                         int64_t *losses, size_t losses_len);

// ==== Searches with your own prices ==========================================================
//
// Probe k of n costs prices[k] >= 0. The answer is what the search looks for.
//
//   STONEGAMES_THREE_WAY   The answer is one of 0..n-1. Probe k says lower, higher or found.
//                          The probe that finds it is free.
//   STONEGAMES_PASS_FAIL   The answer is the first probe that fails, or n if none does. After a
//                          fail at k it is <= k, and after a pass > k. Every probe is paid.

// The least worst-case cost, for at most STONEGAMES_MAX_PROBES prices. It takes quadratic time and
// 5*n*n bytes.
STONEGAMES_API
stonegames_status stonegames_search_cost(const int64_t *prices, size_t prices_len, int32_t kind,
                                         int64_t *cost);

// Solves a search for every range of answers. options may be NULL. With fail prices or
// STONEGAMES_OBJECTIVE_EXPECTED it takes cubic time and 8*n*n bytes, for at most
// STONEGAMES_MAX_CUBIC_PROBES prices. Otherwise it is as stonegames_search_cost(). A least worst
// case has to fit int64_t.
STONEGAMES_API
stonegames_status stonegames_plan_new(const int64_t *prices, size_t prices_len, int32_t kind,
                                      const stonegames_plan_options *options,
                                      stonegames_plan **plan);

// Frees a plan. NULL is fine.
STONEGAMES_API
void stonegames_plan_free(stonegames_plan *plan);

// The probe to make when the answer is in low..high, however you learnt that. It is
// STONEGAMES_NONE once a pass/fail search has ended, and for an empty three-way range. A three-way
// search ends by probing its last candidate, for free.
STONEGAMES_API
stonegames_status stonegames_plan_next(const stonegames_plan *plan, int64_t low, int64_t high,
                                       int64_t *probe);

// The most that following the plan can still cost from low..high.
STONEGAMES_API
stonegames_status stonegames_plan_cost(const stonegames_plan *plan, int64_t low, int64_t high,
                                       int64_t *cost);

// What following the plan still costs on average, or 0 if low..high has no weight. The relative
// error is below 1e-11, but a weight below 1e-300 of the largest may count as 0.
STONEGAMES_API
stonegames_status stonegames_plan_expected_cost(const stonegames_plan *plan, int64_t low,
                                                int64_t high, double *cost);

// As stonegames_plan_cost(), for plain halving. That probes (low + high) / 2, or the nearest probe
// that can be made.
STONEGAMES_API
stonegames_status stonegames_plan_halving_cost(const stonegames_plan *plan, int64_t low,
                                               int64_t high, int64_t *cost);

// As stonegames_plan_expected_cost(), for plain halving.
STONEGAMES_API
stonegames_status stonegames_plan_halving_expected_cost(const stonegames_plan *plan, int64_t low,
                                                        int64_t high, double *cost);

// How many nodes the plan's tree has: n for a three-way search, and at most 2n + 1 for pass/fail.
STONEGAMES_API
stonegames_status stonegames_plan_tree_len(const stonegames_plan *plan, size_t *len);

// The whole plan as a tree. Its nodes hold worst-case costs, which can overflow in a plan for the
// expected cost.
STONEGAMES_API
stonegames_status stonegames_plan_tree(const stonegames_plan *plan,
                                       stonegames_node *nodes, size_t nodes_len);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* STONEGAMES_H */
