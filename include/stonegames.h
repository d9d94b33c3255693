// stonegames.h: exact solvers for the priced guessing game, the Stone Games, the ring, Nim, and
// searches whose probes have prices. MIT licence. Generated from src/ffi by `make header`.
//
//     #include <stdio.h>
//     #include <stonegames.h>
//
//     int main(void) {
//         const int64_t stones[] = {5, 3, 1, 4, 2};
//         int64_t margin;
//         stonegames_status status = stonegames_solve(STONEGAMES_GAME_VII, stones, 5, &margin);
//         if (status != STONEGAMES_OK) return puts(stonegames_status_message(status)), 1;
//         printf("Alice wins by %lld\n", (long long)margin);  // Alice wins by 6
//     }
//
// An app needs about fifteen calls, and they serve every game. A new game gets no calls of its own.
//
//   Start   stonegames_rules_new, _rules_deal, _rules_start, _rules_free; stonegames_game_free
//   Draw    stonegames_kind_layout; stonegames_game_pieces_len, _pieces, _turn, _scores, _labels
//   Move    stonegames_game_move_at, _move_effect, _play, _undo
//   Think   stonegames_game_best_move, _move_at_level
//
// Sections, each with its own types and constants. What came after 0.1.0 is marked "New in".
//
//   Every game:  Solving any game; Starting a game; Your own rules; Playing a game; Drawing a game;
//                Looking at a game; A game in words; Saving a game; Slow hints; Tables and lessons;
//                A game of your own; The list of games
//   One game:    The guessing game; Stone Game VI; Stone Game VII; The ends game;
//                The other Stone Games; The ring; Starting a game by name
//   Searches:    Searches with your own prices; Bisects
//   Reference:   Messages and versions; Limits; Statuses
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
// Fork      A child may use the library, and every handle that no other thread was using at the
//           fork. One that was in use may be locked for ever, with its clones and its rules: do
//           not use or free those in the child.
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
#define STONEGAMES_VERSION "0.1.3"
#define STONEGAMES_VERSION_MAJOR 0
#define STONEGAMES_VERSION_MINOR 1
#define STONEGAMES_VERSION_PATCH 3
#define STONEGAMES_VERSION_NUMBER 1003 // major * 1000000 + minor * 1000 + patch

#ifdef __cplusplus
extern "C" {
#endif

// ==== Solving any game =======================================================================
//
// kind is STONEGAMES_GAME_ and one of GUESS, ENDS, RING, NIM, or II to IX. A set-up is one array of
// numbers: {low, high} for the guessing game, {pile} for Stone Game IV, all of Alice's values and then
// all of Bob's for VI, and the stones for the rest.

// STONEGAMES_OK, or one of STONEGAMES_ERR_*. Later versions may add more.
typedef int32_t stonegames_status;

// The margin under perfect play: 6 for STONEGAMES_GAME_VII and {5, 3, 1, 4, 2}. It is the game's own
// solver. One that takes linear time reads the numbers where they lie, without a copy.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_solve(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                   int64_t *margin);

// The margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but not
// including, offsets[i + 1]. Offsets start at 0, never fall, and end at numbers_len. Every game is
// checked before any is solved.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_solve_batch(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const size_t *offsets, size_t offsets_len,
                                         int64_t *margins, size_t margins_len);

// Why a batch is refused, or with no offsets, one set-up. The text is a sentence with the limit: "at
// most 10000 stones, not 10001". game is the game at fault in a batch, and index the number at
// fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing is wrong, the text
// is empty. Either way the status is STONEGAMES_OK.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_setup_fault(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const size_t *offsets, size_t offsets_len, int64_t *game,
                                         int64_t *index, char *text, size_t text_len);

// A kind of game with a setting for each of its parameters. It never changes, so any threads may
// share it. The caller owns it until stonegames_rules_free(), and its games outlive it.
// New in 0.1.2.
typedef struct stonegames_rules stonegames_rules;

// Why these rules refuse a batch, or with no offsets, one set-up. The text is a sentence with the
// limit: "at most 10000 stones, not 10001". game is the game at fault in a batch, and index the number
// at fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing is wrong, the
// text is empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_setup_fault(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *game, int64_t *index,
                                               char *text, size_t text_len);

// More about the latest call that had a good set-up and still could not solve it, under these rules or
// in any game of theirs, on any thread. cause is the status that it returned. The text is a sentence
// that names the bound which a heap of Nim met, or what is wrong with a game that you defined. position
// is the position of that game which is to blame, or STONEGAMES_NONE. If no call has failed so, cause
// is STONEGAMES_OK and the text is empty. STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_last_fault(const stonegames_rules *rules, int32_t *cause,
                                              int64_t *position, char *text, size_t text_len);

// As stonegames_setup_fault(), for the offsets alone, of any call that cuts len items into games.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_offsets_fault(size_t len, const size_t *offsets, size_t offsets_len,
                                           int64_t *game, char *text, size_t text_len);

// ==== Starting a game ========================================================================
//
// One handle plays any of the games, for either side, on its own copy of the stones. A move is an
// int64_t, and stonegames_game_move_kind() says which of these is next:
//
//   guessing game       the guesser's number, then the chooser's STONEGAMES_LOWER,
//                       STONEGAMES_HIGHER or STONEGAMES_CORRECT
//   II, III, IV, VIII   how many stones to take. In VIII the merged stone counts as one.
//   V                   how many stones go in the left part. If the parts tie, the next move is
//                       the one to keep: STONEGAMES_LEFT or STONEGAMES_RIGHT.
//   VI, IX, the ring    a stone's index
//   VII, ends           STONEGAMES_LEFT or STONEGAMES_RIGHT
//   Nim                 a heap's index * 2^32 + how many stones to take
//   the row game        from the front, how many stones to take. From both ends, 2 * (that count - 1)
//                       + STONEGAMES_LEFT or STONEGAMES_RIGHT
//
// The guesser moves first and scores nothing. The chooser scores what the guesser pays, so that
// game's margin is minus its cost. In IV, IX and Nim the winner scores 1 when the game ends. In V the
// first player makes every move.

// A game in progress. The caller owns it until stonegames_game_free(). Calls that take it as const
// may run on many threads at once, but not alongside play, undo or free. One of them solves what
// is needed, and the others wait for it.
typedef struct stonegames_game stonegames_game;

// Starts any game, from a set-up as stonegames_solve() takes it.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_new(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                      stonegames_game **game);

// Deals a game of this size, or of the usual one for 0. A seed gives the same game on every platform
// and in every later version.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_deal(int32_t kind, size_t size, uint64_t seed,
                                       stonegames_game **game);

// Deals a game that is not lost, with exactly one best first move, which is not the greedy one. Within
// a few seconds it finds one, the same on every platform, or gives up with STONEGAMES_ERR_NO_PUZZLE.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_puzzle(int32_t kind, size_t size, uint64_t seed,
                                         stonegames_game **game);

// An independent copy, history included. Tables are shared, whichever copy solves them.
STONEGAMES_API
stonegames_status stonegames_game_clone(const stonegames_game *game, stonegames_game **clone);

// Frees a game. NULL is fine.
STONEGAMES_API
void stonegames_game_free(stonegames_game *game);

// ==== Your own rules =========================================================================
//
// One word names a set of rules: a kind's name, and then :key=value for each parameter that is not
// its default.
//
//   nim                         take any number from one heap, and the last move wins
//   nim:take=1,3,4:last=loses   take one of those, and whoever makes the last move loses
//   row                         take any number of stones from either end, and score their sum
//   row:take=1..2:from=front    take one or two, and only from the front
//   row:take=1:score=rest       take one from either end, and score the sum of the rest
//   vii:handicap=6              the second player starts with 6 points, in any game of two scores
//   vii:handicap=fair           with as many as make best play a draw. A game's rules hold the number
//
// A handle keeps what it has solved, for all its games. Unless the moves of Nim's largest heap are one
// range, it solves heaps in rising order until their values repeat: up to 2^28 sizes for one heap and
// 2^24 for several, or fewer after about two seconds' work. Without a repeat by then, a larger heap is
// STONEGAMES_ERR_NO_PERIOD, unless its values fall into a few long runs.

// Reads a word, which ends at text_len or at a NUL.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_new(const char *text, size_t text_len, stonegames_rules **rules);

// Why a word is STONEGAMES_ERR_BAD_RULES: the character at fault, from 1, and what is allowed there.
// For a good word they are 0 and empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN
// chars are enough.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_fault(const char *text, size_t text_len, size_t *column,
                                         char *allowed, size_t allowed_len);

// Makes new rules from these, with some settings changed. changes is key=value, or several of those
// parted by colons, and ends at changes_len or at a NUL: "handicap=fair". It is how a game of your own
// gets a handicap. If nothing else changes, both rules share what they solve. The caller frees varied.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_vary(const stonegames_rules *rules,
                                        const char *changes, size_t changes_len,
                                        stonegames_rules **varied);

// A new handle on the rules of a game.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_rules(const stonegames_game *game, stonegames_rules **rules);

// Frees a handle. NULL is fine.
// New in 0.1.2.
STONEGAMES_API
void stonegames_rules_free(stonegames_rules *rules);

// All that there is to know of a set of rules before a game starts. Set size to
// sizeof(stonegames_facts): later versions may add fields. The texts last as long as the rules' handle.
// New in 0.1.3.
typedef struct stonegames_facts {
    size_t size;
    // One of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
    int32_t kind;
    // The form of a set-up: one of STONEGAMES_SHAPE_*.
    int32_t shape;
    // What a margin stands for: one of STONEGAMES_MEASURE_*.
    int32_t measure;
    // How the pieces lie: one of STONEGAMES_LAYOUT_*.
    int32_t layout;
    // 1 if the first player makes every move, otherwise 0.
    int32_t is_alone;
    // How many parameters stonegames_rules_parameter() tells of.
    int32_t parameters;
    // Each number of a set-up is in least..greatest.
    int64_t least;
    int64_t greatest;
    // The most stones in a set-up, or numbers in a range.
    int64_t max_size;
    // The word of these rules, in the one spelling that equal rules have: "nim:take=1..3".
    const char *word;
    // The game's name for people: "Stone Game VII".
    const char *title;
    // The rules in a few sentences, which say who wins.
    const char *prose;
    // What the players are called: "Alice" and "Bob", or "Guesser" and "Chooser".
    const char *first_player;
    const char *second_player;
    // What to call STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and its rule in a sentence or two.
    const char *greed_name;
    const char *greed_rule;
} stonegames_facts;

// Fills in the facts of these rules. Set facts->size first.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_facts(const stonegames_rules *rules, stonegames_facts *facts);

// Something that a word of rules may set. Set size to sizeof(stonegames_parameter): later versions may
// add fields. The texts last as long as the rules' handle.
// New in 0.1.3.
typedef struct stonegames_parameter {
    size_t size;
    // What comes before its = in a word: "take".
    const char *key;
    // A label for its field in a form: "A move takes".
    const char *meaning;
    // The words that it may be, parted by spaces, with the default first.
    const char *choices;
    // What it is in these rules, spelled as in their word: "1..3", or the default.
    const char *setting;
    // 1 if it may also be a list such as 1,3,5..8, otherwise 0.
    int32_t takes_numbers;
    // 1 if it may also be any one whole number, otherwise 0.
    int32_t takes_amount;
} stonegames_parameter;

// Fills in one of the parameters of these rules, with its setting. Set parameter->size first. index
// counts from 0, and past the last parameter it is STONEGAMES_ERR_BAD_RANGE.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_parameter(const stonegames_rules *rules, size_t index,
                                             stonegames_parameter *parameter);

// Their kind; their word, in the one spelling that equal rules have; and a few sentences that say
// them. The texts last as long as the handle.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_describe(const stonegames_rules *rules, int32_t *kind,
                                            const char **word, const char **prose);

// As stonegames_solve().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_solve(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         int64_t *margin);

// As stonegames_solve_batch().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_solve_batch(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *margins, size_t margins_len);

// A best first move for each game of a batch, or STONEGAMES_NONE for a game that has no move. The batch
// is as for stonegames_rules_solve_batch(). It takes little longer than the margins do, and far less than
// a handle for each game. Of several best moves, it need not be the one that stonegames_game_best_move()
// picks.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_best_move_batch(const stonegames_rules *rules,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   const size_t *offsets, size_t offsets_len,
                                                   int64_t *moves, size_t moves_len);

// Stops every solve and batch of these rules that is under way, with STONEGAMES_ERR_CANCELLED, where they
// are rules of Stone Game IV, Nim, the row game or a game of your own. Later calls run as usual. Call it
// from another thread or a signal handler. A game has its own call, stonegames_game_interrupt().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_interrupt(const stonegames_rules *rules);

// As stonegames_game_new().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_start(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         stonegames_game **game);

// As stonegames_game_deal().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_deal(const stonegames_rules *rules, size_t size, uint64_t seed,
                                        stonegames_game **game);

// Deals a challenge: a whole game for the first player to play against STONEGAMES_LEVEL_PERFECT. It is met
// by ending on the margin that it starts with, which takes a best move at every turn. In a game that has a
// winner that margin is a win, or under handicap=fair a draw. The caller frees the game.
//
// difficulty is from 1 to STONEGAMES_MAX_DIFFICULTY. From 3 on, no simple habit meets it: greed, its
// opposite, the lowest move or the highest. With a size of 0, the size grows with the difficulty. A seed
// gives the same challenge on every platform. A size that has none is STONEGAMES_ERR_NO_PUZZLE.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_challenge(const stonegames_rules *rules, size_t size,
                                             int32_t difficulty, uint64_t seed,
                                             stonegames_game **game);

// As stonegames_game_puzzle().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_puzzle(const stonegames_rules *rules, size_t size, uint64_t seed,
                                          stonegames_game **game);

// How the table of a set-up lies, without filling it. It has rows * columns cells, and at most
// STONEGAMES_MAX_TABLE_CELLS. The textbook calls cell 0 dp[first_row][first_column], or with one row
// dp[first_column]. is_triangle is 1 if the cells below the diagonal stand for no position.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_table_shape(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               size_t *rows, size_t *columns, int64_t *first_row,
                                               int64_t *first_column, int32_t *is_triangle);

// As stonegames_table().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_table(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         int64_t *cells, size_t cells_len);

// How many chars stonegames_rules_table_text() takes, with its NUL.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_table_text_len(const stonegames_rules *rules,
                                                  const int64_t *numbers, size_t numbers_len,
                                                  size_t *len);

// The table of a set-up as lines of text, under the textbook's indices. A table of more than 21 rows or
// 101 columns is only given its size. It is for people, and its layout may change.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_table_text(const stonegames_rules *rules,
                                              const int64_t *numbers, size_t numbers_len,
                                              char *text, size_t text_len);

// As stonegames_table_terms_len().
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_table_terms_len(const stonegames_rules *rules,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   size_t cell, size_t *len);

// One move from a cell of a table. The cell holds the value of its best move, or in Nim the least
// number that is the value of none.
// New in 0.1.1.
typedef struct stonegames_term {
    // What the move scores or costs at once.
    int64_t gain;
    // -1 if the opponent gets the cell that it leads to, and otherwise 1.
    int64_t sign;
    // The index of that cell, or -1 if nothing is left.
    int64_t first_cell;
    // A second one, or -1. A guess can lead to two cells, and then the greater counts.
    int64_t second_cell;
    // `gain + sign * cell`.
    int64_t value;
} stonegames_term;

// As stonegames_table_terms(). With no cells, it leaves each value at 0 for the caller to work out.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_table_terms(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const int64_t *cells, size_t cells_len, size_t cell,
                                               stonegames_term *terms, size_t terms_len);

// As stonegames_explanation(). STONEGAMES_LESSON_LEN chars are enough.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_rules_explanation(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               char *text, size_t text_len);

// ==== Playing a game =========================================================================

// What the next move is, or would be if the game were not over: one of STONEGAMES_MOVE_*.
STONEGAMES_API
stonegames_status stonegames_game_move_kind(const stonegames_game *game, int32_t *kind);

// How many moves are legal: 0 once the game is over. This call and those that list moves give
// STONEGAMES_ERR_NOT_LISTED for guesses, which are the game's range, and for over a million moves of Nim.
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

// The move of an opponent at one of STONEGAMES_LEVEL_*. The same seed at the same point of a game
// gives the same move, and one seed serves a whole game. Easy and medium score every legal move, or
// a sample of guesses or of a large heap's. Their typical amount is the mean size of the values, or
// half of the greatest number. They never lose on the spot while a safe move exists.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_move_at_level(const stonegames_game *game, int32_t level,
                                                uint64_t seed, int64_t *choice);

// The name of one of STONEGAMES_LEVEL_*, such as "easy", or NULL for any other number. It is static.
// New in 0.1.1.
STONEGAMES_API
const char *stonegames_level_name(int32_t level);

// The move of an opponent whose strength goes from 0, which plays at random, to STONEGAMES_MAX_STRENGTH,
// which is perfect. It draws a legal move at random, and the stronger it is and the more that move loses,
// the likelier it is to make the best one instead. The same seed at the same point of a game gives the
// same move, and one seed serves a whole game.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_game_move_at_strength(const stonegames_game *game, int32_t strength,
                                                   uint64_t seed, int64_t *choice);

// For a level of your own: a move that loses at most max_loss, which must not be negative.
STONEGAMES_API
stonegames_status stonegames_game_move_within(const stonegames_game *game, int64_t max_loss,
                                              uint64_t seed, int64_t *choice);

// The final margin under perfect play from here, counting the scores so far.
STONEGAMES_API
stonegames_status stonegames_game_margin(const stonegames_game *game, int64_t *margin);

// What that margin would be after this move. The first player wants it high, and the second low.
STONEGAMES_API
stonegames_status stonegames_game_move_margin(const stonegames_game *game, int64_t choice,
                                              int64_t *margin);

// Every legal move and its margin.
STONEGAMES_API
stonegames_status stonegames_game_scored_moves(const stonegames_game *game,
                                               int64_t *moves, size_t moves_len,
                                               int64_t *margins, size_t margins_len);

// The loss of each move in the history.
STONEGAMES_API
stonegames_status stonegames_game_review(const stonegames_game *game,
                                         int64_t *losses, size_t losses_len);

// What one move of a game was worth.
// New in 0.1.3.
typedef struct stonegames_grade {
    // The move.
    int64_t choice;
    // What it cost its player in margin: 0 if it was a best move.
    int64_t loss;
    // A best move in its place, or STONEGAMES_NONE if it was one.
    int64_t better;
    // Who made it: STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND.
    int32_t player;
} stonegames_grade;

// Grades each move of a game so far. grades needs room for stonegames_game_history_len() of them.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_game_grades(const stonegames_game *game,
                                         stonegames_grade *grades, size_t grades_len);

// Follows the game's obvious rule, which stonegames_kind_greed() gives. On a tie it makes the lowest move.
// New in 0.1.1.
#define STONEGAMES_LEVEL_GREEDY 0

// Any move may lose three typical amounts, or throw away a win.
// New in 0.1.1.
#define STONEGAMES_LEVEL_EASY 1

// Half of its moves, at random, may lose one typical amount, or throw away a win.
// New in 0.1.1.
#define STONEGAMES_LEVEL_MEDIUM 2

// Makes the best move.
// New in 0.1.1.
#define STONEGAMES_LEVEL_PERFECT 3

// A move that is a guess.
#define STONEGAMES_MOVE_GUESS 0

// A move that is the answer to a guess.
#define STONEGAMES_MOVE_ANSWER 1

// A move that is the side of a row to take from.
#define STONEGAMES_MOVE_SIDE 2

// A move that is a stone's index.
#define STONEGAMES_MOVE_STONE 3

// A move that is how many stones to take.
#define STONEGAMES_MOVE_COUNT 4

// A move that is how many stones go in the left part.
#define STONEGAMES_MOVE_SPLIT 5

// A move that is the side to keep after a split that ties.
#define STONEGAMES_MOVE_KEEP 6

// A move that is a heap and how many stones to take from it.
// New in 0.1.2.
#define STONEGAMES_MOVE_HEAP 7

// Any other move. The rules of its game say what its number stands for.
// New in 0.1.3.
#define STONEGAMES_MOVE_OTHER 8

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

// In place of a move, a player, an index, a cell, a probe, a commit or a node: there is none.
#define STONEGAMES_NONE -1

// ==== Drawing a game =========================================================================
//
// These calls let an app draw any game and take its moves by pointing, without knowing which it is.
// stonegames_kind_layout() says how the pieces lie. None of them solves anything.

// How many pieces there are. Only a split in a game of your own changes that.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_pieces_len(const stonegames_game *game, size_t *len);

// A stone, a heap or a range.
// New in 0.1.2.
typedef struct stonegames_piece {
    // Its place, from 0. It never changes.
    int64_t number;
    // A stone's present value to the first player, a heap's size, or a range's least number.
    int64_t first_value;
    // The same to the second player, or a range's greatest number.
    int64_t second_value;
    // The player whose move took it, or STONEGAMES_NONE while it is there.
    int32_t taker;
} stonegames_piece;

// Those pieces in the order in which they lie, with the ones that have gone.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_pieces(const stonegames_game *game,
                                         stonegames_piece *pieces, size_t pieces_len);

// The move that pointing at a piece makes, or STONEGAMES_ERR_ILLEGAL_MOVE if it makes none. amount is
// how many stones to take from a heap, or which number of a range, from 1. Where several moves point
// at one stone, it is which of them, from 1. For a stone with one move it is not read.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_move_at(const stonegames_game *game, int64_t piece,
                                          int64_t amount, int64_t *choice);

// What a move does at once. Set size to sizeof(stonegames_effect): later versions may add fields.
// New in 0.1.2.
typedef struct stonegames_effect {
    size_t size;
    // One of STONEGAMES_LABEL_*, such as STONEGAMES_LABEL_TAKE.
    int32_t verb;
    // 1 if no move is left after it, otherwise 0.
    int32_t ends_game;
    // What the mover scores.
    int64_t gain;
    // Where to point, as stonegames_game_move_at() takes them.
    int64_t piece;
    int64_t amount;
    // That piece's values afterwards. No other piece that stays changes its values. A stone
    // that goes returns to the values that it was dealt, as the merged stone of Stone Game VIII does.
    int64_t first_value;
    int64_t second_value;
    // The pieces that go: taken_len of them, from the number first_taken on.
    int64_t first_taken;
    int64_t taken_len;
} stonegames_effect;

// What a legal move does, in constant time. Set effect->size first.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_move_effect(const stonegames_game *game, int64_t choice,
                                              stonegames_effect *effect);

// As STONEGAMES_LABEL_*: what the mover is asked, what stonegames_game_state() stands for, and why
// the game has ended. Each is STONEGAMES_NONE where there is none.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_labels(const stonegames_game *game, int32_t *question,
                                         int32_t *state, int32_t *ending);

// A label's English, or NULL for any other number. It is static. Labels count up from 0, so a
// translation is an array. Later versions may add more, for which this text can stand in.
// New in 0.1.2.
STONEGAMES_API
const char *stonegames_label_text(int32_t label);

// The verb "take".
// New in 0.1.2.
#define STONEGAMES_LABEL_TAKE 0

// The verb "remove".
// New in 0.1.2.
#define STONEGAMES_LABEL_REMOVE 1

// The verb "merge".
// New in 0.1.2.
#define STONEGAMES_LABEL_MERGE 2

// The verb "split".
// New in 0.1.2.
#define STONEGAMES_LABEL_SPLIT 3

// The verb "keep".
// New in 0.1.2.
#define STONEGAMES_LABEL_KEEP 4

// The verb "guess".
// New in 0.1.2.
#define STONEGAMES_LABEL_GUESS 5

// The verb "say lower".
// New in 0.1.2.
#define STONEGAMES_LABEL_SAY_LOWER 6

// The verb "say higher".
// New in 0.1.2.
#define STONEGAMES_LABEL_SAY_HIGHER 7

// The verb "say correct".
// New in 0.1.2.
#define STONEGAMES_LABEL_SAY_CORRECT 8

// The question "your guess".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_GUESS 9

// The question "lower, higher or correct".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_ANSWER 10

// The question "left or right".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_SIDE 11

// The question "which stone".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_STONE 12

// The question "take how many".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_TAKE 13

// The question "merge how many".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_MERGE 14

// The question "split after which stone".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_SPLIT 15

// The question "the parts weigh the same. Keep the left or right".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_KEEP 16

// The question "take how many from which heap".
// New in 0.1.2.
#define STONEGAMES_LABEL_ASK_HEAP 17

// The ending "no move is left".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_NO_MOVE 18

// The ending "the pile is empty, and whoever cannot move loses".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_EMPTY_PILE 19

// The ending "the last move made the total divisible by 3, which loses".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_DIVISIBLE 20

// The ending "the stones have run out, and then the second player wins".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_OUT_OF_STONES 21

// The ending "no move is left, and whoever moved last wins".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_LAST_MOVE_WINS 22

// The ending "no move is left, and whoever moved last loses".
// New in 0.1.2.
#define STONEGAMES_LABEL_END_LAST_MOVE_LOSES 23

// The state "pending guess".
// New in 0.1.2.
#define STONEGAMES_LABEL_STATE_PENDING_GUESS 24

// The state "most taken at once".
// New in 0.1.2.
#define STONEGAMES_LABEL_STATE_MOST_TAKEN 25

// The state "pending split".
// New in 0.1.2.
#define STONEGAMES_LABEL_STATE_PENDING_SPLIT 26

// The state "total removed".
// New in 0.1.2.
#define STONEGAMES_LABEL_STATE_TOTAL_REMOVED 27

// The state "gap".
// New in 0.1.2.
#define STONEGAMES_LABEL_STATE_GAP 28

// The verb "play".
// New in 0.1.3.
#define STONEGAMES_LABEL_PLAY 29

// The question "which move".
// New in 0.1.3.
#define STONEGAMES_LABEL_ASK_MOVE 30

// The question "take how many from which end".
// New in 0.1.3.
#define STONEGAMES_LABEL_ASK_END 31

// Stones in a row.
// New in 0.1.2.
#define STONEGAMES_LAYOUT_ROW 0

// Stones in a circle.
// New in 0.1.2.
#define STONEGAMES_LAYOUT_RING 1

// Heaps side by side. One that is empty stays.
// New in 0.1.2.
#define STONEGAMES_LAYOUT_HEAPS 2

// One piece: the numbers that are still possible.
// New in 0.1.2.
#define STONEGAMES_LAYOUT_RANGE 3

// The present positions of a game of your own. A piece's values are its position, and the amount that
// points at a move is your number for that move.
// New in 0.1.3.
#define STONEGAMES_LAYOUT_POSITIONS 4

// ==== Looking at a game ======================================================================
//
// A question that does not apply to a game gives STONEGAMES_ERR_WRONG_GAME.

// Which game it is: one of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
STONEGAMES_API
stonegames_status stonegames_game_kind(const stonegames_game *game, int32_t *kind);

// STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: who moves next, or would if the game were
// not over.
STONEGAMES_API
stonegames_status stonegames_game_turn(const stonegames_game *game, int32_t *player);

// 1 if no move is left, otherwise 0.
STONEGAMES_API
stonegames_status stonegames_game_is_over(const stonegames_game *game, int32_t *over);

// The scores so far. Those of VII and VIII, and a foolish guesser's bill, can overflow. That
// refuses the calls which report them, but never a move.
STONEGAMES_API
stonegames_status stonegames_game_scores(const stonegames_game *game, int64_t *first,
                                         int64_t *second);

// The numbers that are still possible, or the indices of a row's stones that remain, as low..high.
// IV, VI, IX, the ring and Nim have no range.
STONEGAMES_API
stonegames_status stonegames_game_range(const stonegames_game *game, int64_t *low, int64_t *high);

// How many stones are left in the pile of Stone Game IV.
STONEGAMES_API
stonegames_status stonegames_game_pile(const stonegames_game *game, int64_t *pile);

// How many stones remain. The guessing game and Stone Game IV have no stones to list.
STONEGAMES_API
stonegames_status stonegames_game_stones_len(const stonegames_game *game, size_t *len);

// A stone whose values may be sums of many.
// New in 0.1.1.
typedef struct stonegames_wide_stone {
    // Its index in the arrays that the game was created from.
    int64_t index;
    // Its value to the first player.
    int64_t first_value;
    // Its value to the second player. It differs only in Stone Game VI.
    int64_t second_value;
} stonegames_wide_stone;

// Those stones, by rising index. In Stone Game VIII the merged stone has the index of its last part.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_wide_stones(const stonegames_game *game,
                                              stonegames_wide_stone *stones, size_t stones_len);

// A stone, and what it is worth.
typedef struct stonegames_stone {
    // Its index in the arrays that the game was created from.
    int64_t index;
    // Its value to the first player.
    int32_t first_value;
    // Its value to the second player. It differs only in Stone Game VI.
    int32_t second_value;
} stonegames_stone;

// The same in 32 bits, which a merged stone can overflow.
STONEGAMES_API
stonegames_status stonegames_game_stones(const stonegames_game *game,
                                         stonegames_stone *stones, size_t stones_len);

// What else the rules remember of earlier moves. With the turn, the scores and the stones, range or
// pile, it makes the whole position. name is static. Where there is nothing, it is NULL and value 0.
//
//   "pending guess"        the guess to answer
//   "most taken at once"   M in Stone Game II
//   "pending split"        in V, the stones in the left part of a split that ties
//   "total removed"        in IX
//   "gap"                  the index of the first stone taken from the ring
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_state(const stonegames_game *game, const char **name,
                                        int64_t *value);

// How many moves have been played.
STONEGAMES_API
stonegames_status stonegames_game_history_len(const stonegames_game *game, size_t *len);

// Those moves, in order.
STONEGAMES_API
stonegames_status stonegames_game_history(const stonegames_game *game,
                                          int64_t *moves, size_t moves_len);

// The last of them, or STONEGAMES_NONE, in constant time. Keep it before an undo, to redo it.
STONEGAMES_API
stonegames_status stonegames_game_last_move(const stonegames_game *game, int64_t *choice);

// How many numbers the game started from.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_setup_len(const stonegames_game *game, size_t *len);

// Those numbers, as stonegames_game_new() takes them.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_setup(const stonegames_game *game,
                                        int64_t *numbers, size_t numbers_len);

// The range that a guessing game started from.
STONEGAMES_API
stonegames_status stonegames_game_setup_range(const stonegames_game *game, int64_t *low,
                                              int64_t *high);

// The pile that Stone Game IV started from.
STONEGAMES_API
stonegames_status stonegames_game_setup_pile(const stonegames_game *game, int64_t *pile);

// How many stones any other game started from.
STONEGAMES_API
stonegames_status stonegames_game_setup_stones_len(const stonegames_game *game, size_t *len);

// Those stones, by rising index.
STONEGAMES_API
stonegames_status stonegames_game_setup_stones(const stonegames_game *game,
                                               stonegames_stone *stones, size_t stones_len);

// ==== A game in words ========================================================================
//
// Texts are ASCII, unless a game of your own words them otherwise, and end in a NUL. In them, stones are numbered from 1. These calls solve nothing,
// and refuse a move as stonegames_game_play() would. Where one takes `you`, that player is "You" and
// the other "I". With STONEGAMES_NONE, both go by their names.

// A legal move as a phrase: "take 5 from the left". STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_move_text(const stonegames_game *game, int64_t choice,
                                            char *text, size_t text_len);

// What a person types for it: "left". STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_move_key(const stonegames_game *game, int64_t choice,
                                           char *text, size_t text_len);

// It as a sentence with no full stop: "Alice removes 2 from the right and scores 13". Twice
// STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_move_sentence(const stonegames_game *game, int64_t choice,
                                                int32_t you, char *text, size_t text_len);

// Asks for the next move: "Take how many (1 to 3)". STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_move_prompt(const stonegames_game *game,
                                              char *text, size_t text_len);

// The legal move that a person has typed: its key, a word's first letter, or one of <, > and =. The
// text ends at text_len or at a NUL. Case and the white space round it do not matter, and commas may
// group digits. Anything else is STONEGAMES_ERR_NOT_A_MOVE.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_parse_move(const stonegames_game *game,
                                             const char *text, size_t text_len, int64_t *choice);

// Why the game has ended: "no move is left". Until it has, the text is empty. STONEGAMES_TEXT_LEN chars
// are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_end_reason(const stonegames_game *game,
                                             char *text, size_t text_len);

// How a game with this final margin ends: "Alice wins by 6", or "a draw". STONEGAMES_TEXT_LEN chars
// are enough.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_kind_result_text(int32_t kind, int64_t margin, int32_t you,
                                              char *text, size_t text_len);

// What a mistake with this loss does: "loses 4", or "loses the win". STONEGAMES_TEXT_LEN chars are
// enough.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_kind_loss_text(int32_t kind, int64_t loss,
                                            char *text, size_t text_len);

// How a game of these rules ends with this final margin: "Alice wins by 6", or "a draw".
// STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_result_text(const stonegames_rules *rules, int64_t margin,
                                               int32_t you, char *text, size_t text_len);

// What a mistake with this loss does under these rules: "loses 4", or "loses the win".
// STONEGAMES_TEXT_LEN chars are enough.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_loss_text(const stonegames_rules *rules, int64_t loss,
                                             char *text, size_t text_len);

// How many chars the whole position takes as text, with its NUL.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_board_text_len(const stonegames_game *game, size_t *len);

// That text, as lines that fit 80 columns. It is for people, and its layout may change.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_board_text(const stonegames_game *game,
                                             char *text, size_t text_len);

// ==== Saving a game ==========================================================================
//
// A saved game is a few lines of ASCII that hold its kind, its set-up and its moves. Every later
// version loads it.

// How many chars the text takes, with its final NUL.
STONEGAMES_API
stonegames_status stonegames_game_save_len(const stonegames_game *game, size_t *len);

// That text, and the NUL.
STONEGAMES_API
stonegames_status stonegames_game_save(const stonegames_game *game, char *text, size_t text_len);

// Restores a game in near-linear time. The NUL is optional, and white space may have changed. Any
// other damage is refused: with one of STONEGAMES_ERR_NOT_A_SAVE and STONEGAMES_ERR_SAVE_*, or as
// the set-up or the move itself would be.
STONEGAMES_API
stonegames_status stonegames_game_load(const char *text, size_t text_len, stonegames_game **game);

// Where the load finds fault, as a line and a character in it, both from 1. Both are 0 if the text
// loads. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_game_load_fault(const char *text, size_t text_len, size_t *line,
                                             size_t *column);

// Restores a game that was saved under these rules, as stonegames_game_load() does, and shares what they
// have solved with it. This is how a game of your own is loaded. The game keeps its own handicap. A save
// with any other rules, or of a definition with another name, is STONEGAMES_ERR_OTHER_RULES.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_load(const stonegames_rules *rules,
                                        const char *text, size_t text_len, stonegames_game **game);

// Where stonegames_rules_load() finds fault, as a line and a character in it, both from 1. Both are 0 if
// the text loads. Either way the status is STONEGAMES_OK.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_load_fault(const stonegames_rules *rules,
                                              const char *text, size_t text_len, size_t *line,
                                              size_t *column);

// ==== Slow hints =============================================================================
//
// A game solves nothing until it has to, so the first hint of a large one can take seconds.

// Hears how many of a solve's steps are done: at its start, at its end, and many times a second in
// between, on the calling thread. Return 0 to go on, or anything else to cancel. It must not throw
// or longjmp.
typedef int32_t (*stonegames_progress_fn)(void *context, uint64_t done, uint64_t total);

// Does that work now, for this position and all later ones. Only the ring has more to do, once it is
// opened. progress is called about every millisecond, and may be NULL. If it cancels, the game is as
// it was. If it asks this game or another of the same rules for a hint, that call does the work itself.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_prepare(const stonegames_game *game,
                                          stonegames_progress_fn progress, void *context);

// The most memory that this would take now, in bytes: 0 if there is nothing to do.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_prepare_bytes(const stonegames_game *game, uint64_t *bytes);

// Stops that work in every call on this game that is under way, with STONEGAMES_ERR_CANCELLED. Later
// calls run as usual. Call it from another thread or a signal handler. Like every const call, it
// must not overlap a play, an undo or a free of that game.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_interrupt(const stonegames_game *game);

// ==== Tables and lessons =====================================================================
//
// A table is what a textbook fills in for a set-up of n stones or numbers. Its cells lie row by row,
// and count from 0.
//
//   Game       Rows, columns  The cell in row i and column j
//   guess      n, n           the cost of the numbers i..j
//   ends, VII  n, n           the mover's margin on the stones i..j
//   V          n, n           the score of the stones i..j
//   ring       n, n           the mover's margin on the arc from stone i round to stone j
//   II         n + 1, n       the mover's margin after i stones, if the most taken at once is j + 1
//   III        1, n + 1       the mover's margin after j stones
//   IV         1, n + 1       1 if the mover wins a pile of j, and otherwise -1
//   VIII       1, n           the mover's margin once the stones 0..j are one
//   Nim        1, m + 1       the nim-value of a heap of j, where the largest has m
//   row        as in ends, or from the front as in III
//
// VI and IX have no table, which is STONEGAMES_ERR_WRONG_GAME.

// The size of a table, without filling it. It has at most STONEGAMES_MAX_TABLE_CELLS cells.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_table_shape(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         size_t *rows, size_t *columns);

// Fills rows * columns cells, in time linear in them. IV's sieve takes O(n sqrt n).
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_table(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                   int64_t *cells, size_t cells_len);

// How to label a table: the textbook calls cell 0 dp[first_row][first_column], or with one row
// dp[first_column]. is_triangle is 1 if the cells below the diagonal stand for no position, and are 0.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_table_axes(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                        int64_t *first_row, int64_t *first_column,
                                        int32_t *is_triangle);

// How many moves there are from a cell. One that stands for no position is STONEGAMES_ERR_BAD_RANGE.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_table_terms_len(int32_t kind,
                                             const int64_t *numbers, size_t numbers_len,
                                             size_t cell, size_t *len);

// What a cell is made from: the sum that each of those moves gives. cells is the filled table.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_table_terms(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const int64_t *cells, size_t cells_len, size_t cell,
                                         stonegames_term *terms, size_t terms_len);

// The cell of a game's present position, in the table of its set-up. For an empty row, an unbroken
// ring and several heaps it is STONEGAMES_NONE.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_game_cell(const stonegames_game *game, int64_t *cell);

// How many chars stonegames_explanation() takes, with its NUL.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_explanation_len(int32_t kind,
                                             const int64_t *numbers, size_t numbers_len,
                                             size_t *len);

// For a learner, in lines that fit 80 columns: the recurrence that fills the game's table, or what
// else decides this set-up. The wording may change.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_explanation(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         char *text, size_t text_len);

// The best margin that the first player can reach if the second plays at STONEGAMES_LEVEL_GREEDY, in
// the ends game or on the ring. It takes O(n^2) time, for at most STONEGAMES_MAX_GREEDY_STONES.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_margin_against_greedy(int32_t kind,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   int64_t *margin);

// A new game with this one's set-up, played to its end by the rule that stonegames_kind_greed() gives.
// mistake is the index of its first move that is not a best one, or STONEGAMES_NONE. The verdict says
// so for a learner, with whose move it is and a better one. STONEGAMES_LESSON_LEN chars are enough.
// The limit is STONEGAMES_MAX_GREEDY_LINE pieces, and twice as many moves.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_game_greedy_line(const stonegames_game *game, stonegames_game **line,
                                              int64_t *mistake, char *verdict, size_t verdict_len);

// ==== A game of your own =====================================================================
//
// You write one function, which lists the moves from a position, and get a set of rules like any other.
// A position is any int64_t that is not negative, and what it stands for is up to you.
//
// A set-up is one position. Where the last move wins, it may be several that are played side by side: a
// turn is then a move in any one of them, and a move may split its position in two. Such sums are solved
// by nim-values, which need turns to alternate. Any other mixture is STONEGAMES_ERR_BAD_SUM.
//
// A game's pieces are its present positions, which your app draws as it likes. The second part of a split
// is added last. A move is its position's index * 2^32 + your number for it, so with one position it is
// just your number.
//
// A fault in a definition is reported when a search meets it, and stonegames_rules_last_fault() then
// names the position. The rules stay usable. A game that is won is searched only until a winning move is
// found, so a fault elsewhere in it can go unseen.

// One move from a position of a game that you define. Write every field.
// New in 0.1.3.
typedef struct stonegames_step {
    // Where the move leads.
    int64_t position;
    // With STONEGAMES_STEP_SPLITS, a second position, which is played beside the first.
    int64_t beside;
    // What the mover scores. A game that is won does not read it.
    int64_t gain;
    // Your number for the move, from 0. No two moves from one position may have the same.
    int32_t move;
    // 0, or STONEGAMES_STEP_AGAIN if the same player moves next, or STONEGAMES_STEP_SPLITS.
    uint32_t flags;
} stonegames_step;

// Writes the moves from a position into steps, in any order, and returns how many there are. 0 ends the
// game, and a negative number makes the call that asked fail with STONEGAMES_ERR_CANCELLED. It must
// give the same moves every time, and write no more than steps_len of them.
// New in 0.1.3.
typedef int64_t (*stonegames_moves_fn)(void *context, int64_t position, struct stonegames_step *steps, size_t steps_len);

// Writes a move as a phrase that starts with its verb, such as "knock down pins 3 and 4", in UTF-8 and
// with a NUL. number is the move's own, from its stonegames_step. Return a negative number to cancel,
// and anything else if all is well, as snprintf() does.
// New in 0.1.3.
typedef int32_t (*stonegames_word_fn)(void *context, int64_t position, int32_t number, char *text, size_t text_len);

// Writes a set-up that depends only on size and seed, and returns how many positions it has. A size of
// 0 asks for the usual one. If they are more than positions_len, return their count anyway: it is then
// called again with enough room. A negative number cancels.
// New in 0.1.3.
typedef int64_t (*stonegames_deal_fn)(void *context, size_t size, uint64_t seed, int64_t *positions, size_t positions_len);

// Frees a definition's context. It is called once, by whichever call frees the last rules or game that
// use the definition. It is not called if stonegames_rules_define() fails.
// New in 0.1.3.
typedef void (*stonegames_release_fn)(void *context);

// A game of your own. Set size to sizeof(stonegames_definition), and then max_moves and moves. Any other
// field that is 0 has its default.
// New in 0.1.3.
typedef struct stonegames_definition {
    size_t size;
    // The game's title, which its saved games hold too: up to 64 bytes of UTF-8. The default is "unnamed".
    const char *name;
    // STONEGAMES_MEASURE_LEAD, where the higher score wins, or STONEGAMES_MEASURE_WIN, where a player who
    // cannot move loses.
    int32_t measure;
    // The most moves that any position has. steps_len is at least this.
    size_t max_moves;
    stonegames_moves_fn moves;
    // Every callback gets this.
    void *context;
    // 0, or a promise that every position is below this. An array then replaces the hash table, which
    // is several times faster: it takes 2 bits a position in a game that is won, and otherwise 4 bytes.
    uint64_t positions;
    // The most bytes that solving may take. The default is STONEGAMES_DEFAULT_MEMORY_LIMIT.
    uint64_t memory_limit;
    // Without it, a move reads "play move 7".
    stonegames_word_fn word;
    // Without it, deals, puzzles and challenges are STONEGAMES_ERR_NO_DEAL.
    stonegames_deal_fn deal;
    stonegames_release_fn release;
    // In a game that is won, 1 if a player who cannot move wins instead.
    int32_t last_move_loses;
} stonegames_definition;

// Makes rules from a definition, which it copies. The caller frees them with stonegames_rules_free().
// They keep what they solve, for all their games and threads.
//
// The callbacks run on the thread of whichever call needs them, and never on two threads at once. They
// must give the same result every time, and must not throw or longjmp. One that uses its own rules, or a
// game of them, gets STONEGAMES_ERR_REENTERED. It must not wait for another thread that uses them.
// New in 0.1.3.
STONEGAMES_API
stonegames_status stonegames_rules_define(const stonegames_definition *definition,
                                          stonegames_rules **rules);

// The flag of a step after which the same player moves again.
// New in 0.1.3.
#define STONEGAMES_STEP_AGAIN 1

// The flag of a step that leaves two positions, to be played side by side.
// New in 0.1.3.
#define STONEGAMES_STEP_SPLITS 2

// The most bytes that solving a game of your own may take, unless its definition says otherwise: 1 GiB.
// New in 0.1.3.
#define STONEGAMES_DEFAULT_MEMORY_LIMIT 1073741824

// ==== The list of games ======================================================================
//
// kind is one of STONEGAMES_GAME_*, which count up from 0. Later versions may add more, and a new game
// gets no calls of its own. Any other number gives NULL, or STONEGAMES_ERR_UNKNOWN_KIND. These calls
// tell of a kind's default rules, where stonegames_rules_facts() tells of any. The texts are static.

// A game's short name, as in its calls and its saved games: "vii".
STONEGAMES_API
const char *stonegames_kind_name(int32_t kind);

// Its name for people: "Stone Game VII".
STONEGAMES_API
const char *stonegames_kind_title(int32_t kind);

// Its rules in a few sentences, which say who wins.
STONEGAMES_API
const char *stonegames_kind_rules(int32_t kind);

// What it calls STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND: "Alice", or "Guesser".
// New in 0.1.1.
STONEGAMES_API
const char *stonegames_kind_player_name(int32_t kind, int32_t player);

// 1 if the first player makes every move, otherwise 0.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_kind_is_alone(int32_t kind, int32_t *alone);

// What its margin stands for: one of STONEGAMES_MEASURE_*.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_kind_measure(int32_t kind, int32_t *measure);

// The form of its set-up: one of STONEGAMES_SHAPE_*.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_kind_shape(int32_t kind, int32_t *shape);

// How its pieces lie: one of STONEGAMES_LAYOUT_*.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_kind_layout(int32_t kind, int32_t *layout);

// What to call its STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and that rule in a sentence or two.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_kind_greed(int32_t kind, const char **name, const char **rule);

// One of the parameters that its rules may set, from 0. Past the last is STONEGAMES_ERR_BAD_RANGE.
// meaning labels a field in a form. choices are the words that it may be, parted by spaces, with the
// default first. If takes_numbers is 1, it may also be a list such as 1,3,5..8.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_kind_parameter(int32_t kind, size_t index, const char **key,
                                            const char **meaning, const char **choices,
                                            int32_t *takes_numbers);

// Each number of its set-up is in least..greatest, and its size is at most max_size. A size counts
// the stones, or the numbers in a range.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_kind_limits(int32_t kind, int64_t *least, int64_t *greatest,
                                         int64_t *max_size);

// The priced guessing game: find a number, and pay for each wrong guess.
#define STONEGAMES_GAME_GUESS 0

// The ends game: take the stone at either end of a row, and score it.
#define STONEGAMES_GAME_ENDS 1

// Stone Game II: take from the front, up to twice the most taken at once.
#define STONEGAMES_GAME_II 2

// Stone Game III: take one, two or three stones from the front.
#define STONEGAMES_GAME_III 3

// Stone Game IV: remove a square number from a pile. Who cannot move loses.
#define STONEGAMES_GAME_IV 4

// Stone Game V: alone, split a row, and score the lighter part.
#define STONEGAMES_GAME_V 5

// Stone Game VI: take any stone. Each player values it differently.
#define STONEGAMES_GAME_VI 6

// Stone Game VII: remove the stone at either end, and score what remains.
#define STONEGAMES_GAME_VII 7

// Stone Game VIII: merge stones from the front, and score their sum.
#define STONEGAMES_GAME_VIII 8

// Stone Game IX: remove any stone, but never make the total divisible by 3.
#define STONEGAMES_GAME_IX 9

// The ring, or pizza game: take any stone, and then always one beside the gap.
#define STONEGAMES_GAME_RING 10

// Nim: take from one of several heaps. Its rules say how many, and whether the last move wins.
// New in 0.1.2.
#define STONEGAMES_GAME_NIM 11

// The row game: take stones from a row. Its rules say how many, from where, and what they score.
// New in 0.1.3.
#define STONEGAMES_GAME_ROW 12

// A set-up that is {low, high}.
// New in 0.1.1.
#define STONEGAMES_SHAPE_RANGE 0

// A set-up that is {pile}.
// New in 0.1.1.
#define STONEGAMES_SHAPE_PILE 1

// A set-up that is the stones.
// New in 0.1.1.
#define STONEGAMES_SHAPE_STONES 2

// A set-up that is all of Alice's values, and then all of Bob's.
// New in 0.1.1.
#define STONEGAMES_SHAPE_VALUES 3

// A set-up that is one position of a game of your own, or several side by side.
// New in 0.1.3.
#define STONEGAMES_SHAPE_POSITIONS 4

// A margin that is the first player's score minus the second's. The higher score wins.
// New in 0.1.1.
#define STONEGAMES_MEASURE_LEAD 0

// A margin that is minus what the first player pays.
// New in 0.1.1.
#define STONEGAMES_MEASURE_COST 1

// A margin that is what the only player scores.
// New in 0.1.1.
#define STONEGAMES_MEASURE_SCORE 2

// A margin that is 1 if the first player wins, and -1 if the second does.
// New in 0.1.1.
#define STONEGAMES_MEASURE_WIN 3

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

// The same for values that lie in 64-bit arrays, without a copy. Each still has to fit int32_t.
// New in 0.1.2.
STONEGAMES_API
stonegames_status stonegames_vi_margin_int64(const int64_t *alice, size_t alice_len,
                                             const int64_t *bob, size_t bob_len, int64_t *margin);

// 1 if Alice wins, 0 for a draw, and -1 if Bob wins. Unless the game is close, one pass over the
// stones decides it, which is several times faster than finding the margin.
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

// ==== The other Stone Games ==================================================================
//
// Each call gives the result of perfect play. Alice moves first, and an empty game is legal. For a
// line, hints or a review, start a game in progress.

// Stone Game II. Take the first x stones, 1 <= x <= 2M, and score their sum. M starts at 1 and
// becomes max(M, x). It takes quadratic time and 1.5*n*n bytes, for at most
// STONEGAMES_MAX_II_STONES stones.
STONEGAMES_API
stonegames_status stonegames_ii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Stone Game III. Take the first 1, 2 or 3 stones, and score their sum. Linear time, no heap.
STONEGAMES_API
stonegames_status stonegames_iii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Stone Game IV. Remove a positive square number from one pile. Who cannot move loses. The winner
// is 1 for Alice and -1 for Bob. The pile is from 0 to STONEGAMES_MAX_PILE. It stops at the first
// winning move. A pile that has none takes O(n^1.5) time, and at most two bits a stone.
STONEGAMES_API
stonegames_status stonegames_iv_winner(int64_t pile, int32_t *winner);

// Stone Game V. Alice alone splits the row in two. The heavier part goes, and she scores the other
// and goes on with it. On a tie she chooses. It ends at one stone. At worst it takes quadratic time
// and 4*n*n bytes, for at most STONEGAMES_MAX_V_STONES stones. None may be negative.
STONEGAMES_API
stonegames_status stonegames_v_score(const int32_t *stones, size_t stones_len, int64_t *score);

// Stone Game VIII. While two or more remain, replace the first x >= 2 stones by one worth their
// sum, and score that sum. Linear time, no heap.
STONEGAMES_API
stonegames_status stonegames_viii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Stone Game IX. Remove any stone. Who makes the total removed divisible by 3 loses. If the stones
// run out otherwise, Bob wins. The winner is 1 for Alice and -1 for Bob. Linear time, no heap.
STONEGAMES_API
stonegames_status stonegames_ix_winner(const int32_t *stones, size_t stones_len, int32_t *winner);

// ==== The ring ===============================================================================
//
// Winkler's pizza game. Stones lie on a circle. Alice takes any, and after that the mover takes a
// neighbour of the gap. A player scores the stones taken. Both calls take O(n log n) time, and at
// most 72 bytes a stone.

// The margin under perfect play: 6 for {1, 5, 2, 4}.
STONEGAMES_API
stonegames_status stonegames_ring_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Fills margins[i] with the margin if Alice opens with stone i.
STONEGAMES_API
stonegames_status stonegames_ring_openings(const int32_t *stones, size_t stones_len,
                                           int64_t *margins, size_t margins_len);

// ==== Starting a game by name ================================================================
//
// These take a game's own set-up, and say what its hints cost. stonegames_game_new() is the same.

// Starts a guessing game over low..high.
STONEGAMES_API
stonegames_status stonegames_game_new_guess(int64_t low, int64_t high, stonegames_game **game);

// Starts Stone Game II. The first hint solves every position, as stonegames_ii_margin() does.
STONEGAMES_API
stonegames_status stonegames_game_new_ii(const int32_t *stones, size_t stones_len,
                                         stonegames_game **game);

// Starts Stone Game III. That and the first hint take linear time, and then each
// move and hint constant time.
STONEGAMES_API
stonegames_status stonegames_game_new_iii(const int32_t *stones, size_t stones_len,
                                          stonegames_game **game);

// Starts Stone Game IV. A margin costs what stonegames_iv_winner() does, and the first hint solves
// every pile up to the present one.
STONEGAMES_API
stonegames_status stonegames_game_new_iv(int64_t pile, stonegames_game **game);

// Starts Stone Game V. A margin, a best move and a review cost about what stonegames_v_score() does.
// Scoring every move solves every position once, in quadratic time and at most 4*n*n bytes.
STONEGAMES_API
stonegames_status stonegames_game_new_v(const int32_t *stones, size_t stones_len,
                                        stonegames_game **game);

// Starts Stone Game VI. It sorts the stones once, and then each move, hint and undo takes
// O(log n) time.
STONEGAMES_API
stonegames_status stonegames_game_new_vi(const int32_t *alice, size_t alice_len,
                                         const int32_t *bob, size_t bob_len,
                                         stonegames_game **game);

// Starts Stone Game VII. Moves and undos take constant time, and so do hints along the best line
// after one linear solve. A game that keeps leaving that line takes up to 100 bytes a stone, if it
// can. Hints and margins along any run of k moves, or of k undos, then take O(n + k log n) in all.
STONEGAMES_API
stonegames_status stonegames_game_new_vii(const int32_t *stones, size_t stones_len,
                                          stonegames_game **game);

// Starts Stone Game VIII. It takes linear time, and then each move and hint constant time.
STONEGAMES_API
stonegames_status stonegames_game_new_viii(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// Starts Stone Game IX. It takes linear time, and then each move and hint constant time.
STONEGAMES_API
stonegames_status stonegames_game_new_ix(const int32_t *stones, size_t stones_len,
                                         stonegames_game **game);

// Starts the ends game, as stonegames_game_new_vii().
STONEGAMES_API
stonegames_status stonegames_game_new_ends(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// Starts a game on a ring. The first hint solves every opening, and the rest is an ends game.
STONEGAMES_API
stonegames_status stonegames_game_new_ring(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// ==== Searches with your own prices ==========================================================
//
// Probe k of n costs prices[k] >= 0. The answer is what the search looks for.
//
//   STONEGAMES_THREE_WAY   The answer is one of 0..n-1. Probe k says lower, higher or found.
//                          The probe that finds it is free.
//   STONEGAMES_PASS_FAIL   The answer is the first probe that fails, or n if none does. After a
//                          fail at k it is <= k, and after a pass > k. Every probe is paid.

// The least worst-case cost, for at most STONEGAMES_MAX_PROBES prices. Time and memory are close to
// linear for most prices. At worst it takes quadratic time and 5*n*n bytes.
STONEGAMES_API
stonegames_status stonegames_search_cost(const int64_t *prices, size_t prices_len, int32_t kind,
                                         int64_t *cost);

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

// A solved search. The caller owns it until stonegames_plan_free(). It never changes, so any
// number of threads may use it at once.
typedef struct stonegames_plan stonegames_plan;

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

// The kind of search whose probes say lower, higher or found.
#define STONEGAMES_THREE_WAY 0

// The kind of search whose probes pass up to some point and fail from there on.
#define STONEGAMES_PASS_FAIL 1

// The objective of least cost for the dearest answer.
#define STONEGAMES_OBJECTIVE_WORST_CASE 0

// The objective of least mean cost.
#define STONEGAMES_OBJECTIVE_EXPECTED 1

// ==== Bisects ================================================================================
//
// A bisect looks for the culprit, the one commit that brought a bug in, at a low mean price. A
// commit is bad if it is the culprit or descends from it. A suspect is a commit that no test has
// ruled out as the culprit. Recording a skip and setting one price take constant time. Most other
// calls take at least linear time, but what they work out is kept until the next change.

// How to set up a bisect. Zero the struct, set size, and then set what you need.
typedef struct stonegames_bisect_options {
    // sizeof(stonegames_bisect_options), so that later versions can add fields.
    size_t size;
    // The chance that a bad commit passes: at least 0, and below 1. A good commit never fails.
    double miss_rate;
    // With a flaky test, the chance at which a suspect is named: at most 0.999999. 0 means 0.99.
    double confidence;
    // How likely each commit is to be the culprit, in any unit. By default all are alike. Only
    // tests clear a commit, so a weight counts as at least 1e-9 of the largest.
    const double *weights;
    size_t weights_len;
    // Not 0 if bad and good commits each fail at an unknown rate, which the bisect learns. No result
    // then rules a commit out, and any commit may be suggested. miss_rate must be 0. Start the
    // history with a known good commit of weight 0, if there is one: without it, a culprit that comes
    // first looks like a test that does not depend on the commit. New in 0.1.1.
    int32_t learn_rates;
} stonegames_bisect_options;

// A bisect in progress. The caller owns it until stonegames_bisect_free().
typedef struct stonegames_bisect stonegames_bisect;

// Starts a bisect. Commit i costs prices[i] >= 0 to test, and has the parents
// parents[offsets[i]] .. parents[offsets[i + 1] - 1], each below i. So there is one offset more
// than there are prices. The last commit is known to be bad, and all others are its ancestors.
// Parents that are known to be good are left out. options may be NULL.
STONEGAMES_API
stonegames_status stonegames_bisect_new(const size_t *parents, size_t parents_len,
                                        const size_t *offsets, size_t offsets_len,
                                        const int64_t *prices, size_t prices_len,
                                        const stonegames_bisect_options *options,
                                        stonegames_bisect **bisect);

// An independent copy, with every outcome so far.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_bisect_clone(const stonegames_bisect *bisect,
                                          stonegames_bisect **clone);

// Frees a bisect. NULL is fine.
STONEGAMES_API
void stonegames_bisect_free(stonegames_bisect *bisect);

// The suspect to test, or STONEGAMES_NONE once the search has ended.
STONEGAMES_API
stonegames_status stonegames_bisect_next(const stonegames_bisect *bisect, int64_t *commit);

// Once skips hide the culprit, a commit outside the suspects whose test would tell some of them
// apart. STONEGAMES_NONE if there is no such commit, or in any other state.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_bisect_tiebreaker(const stonegames_bisect *bisect, int64_t *commit);

// Takes in a test of any commit, as one of STONEGAMES_OUTCOME_*. An outcome that would leave no
// suspect is STONEGAMES_ERR_CONTRADICTION.
STONEGAMES_API
stonegames_status stonegames_bisect_record(stonegames_bisect *bisect, int64_t commit,
                                           int32_t outcome);

// Changes one price, as when a build has been cached.
STONEGAMES_API
stonegames_status stonegames_bisect_set_price(stonegames_bisect *bisect, int64_t commit,
                                              int64_t price);

// Changes every commit's price.
STONEGAMES_API
stonegames_status stonegames_bisect_set_prices(stonegames_bisect *bisect,
                                               const int64_t *prices, size_t prices_len);

// Whether the search goes on, and if not, how it ended: one of STONEGAMES_BISECT_*.
STONEGAMES_API
stonegames_status stonegames_bisect_state(const stonegames_bisect *bisect, int32_t *state);

// 1 if a search with learn_rates has ended because the test does not seem to depend on the commit,
// or fails more on good commits, and else 0. Its state is then STONEGAMES_BISECT_HIDDEN.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_bisect_has_given_up(const stonegames_bisect *bisect,
                                                 int32_t *given_up);

// How often the test fails on a bad commit, and on a good one: as learnt so far, or without
// learn_rates, 1 - miss_rate and 0.
// New in 0.1.1.
STONEGAMES_API
stonegames_status stonegames_bisect_fail_rates(const stonegames_bisect *bisect, double *bad,
                                               double *good);

// The likeliest suspect, and its chance to be the culprit. Among equals it is the newest.
STONEGAMES_API
stonegames_status stonegames_bisect_culprit(const stonegames_bisect *bisect, int64_t *commit,
                                            double *chance);

// How many suspects there are. With a miss rate, a pass rules nothing out, and with learn_rates no
// result does.
STONEGAMES_API
stonegames_status stonegames_bisect_suspects_len(const stonegames_bisect *bisect, size_t *len);

// The suspects and their chances: the likeliest first, and the newest first among equals.
STONEGAMES_API
stonegames_status stonegames_bisect_suspects(const stonegames_bisect *bisect,
                                             int64_t *commits, size_t commits_len,
                                             double *chances, size_t chances_len);

// The chance that a test of any commit fails.
STONEGAMES_API
stonegames_status stonegames_bisect_fail_chance(const stonegames_bisect *bisect, int64_t commit,
                                                double *chance);

// An estimate of the mean price still to pay, if no more commits are skipped.
STONEGAMES_API
stonegames_status stonegames_bisect_expected_cost(const stonegames_bisect *bisect, double *cost);

// 1 if the next commit is the best of the suspects and the expected cost is the true mean, or else
// 0. It is 1 when the test is not flaky, no suspect was skipped, and the suspects are at most 16
// or a line of at most 1,000.
STONEGAMES_API
stonegames_status stonegames_bisect_is_exact(const stonegames_bisect *bisect, int32_t *exact);

// The outcome that the bug did not show.
#define STONEGAMES_OUTCOME_PASS 0

// The outcome that the bug showed.
#define STONEGAMES_OUTCOME_FAIL 1

// The outcome that a commit cannot be tested. A later pass or fail there lifts it.
#define STONEGAMES_OUTCOME_SKIP 2

// The bisect has a commit to test.
#define STONEGAMES_BISECT_SEARCHING 0

// One suspect is left, or with a flaky test, one has reached the confidence.
#define STONEGAMES_BISECT_FOUND 1

// Skips hide the culprit among the suspects, or with a flaky test, among the likeliest of them.
// A search that has given up ends so too: see stonegames_bisect_has_given_up().
#define STONEGAMES_BISECT_HIDDEN 2

// ==== Messages and versions ==================================================================

// A sentence that names the cause, for any number. It is static: do not free it.
STONEGAMES_API
const char *stonegames_status_message(stonegames_status status);

// The library's version, in the form of STONEGAMES_VERSION. It is static: do not free it.
STONEGAMES_API
const char *stonegames_version(void);

// The same as a number, to compare with STONEGAMES_VERSION_NUMBER.
STONEGAMES_API
int32_t stonegames_version_number(void);

// ==== Limits =================================================================================

// The most stones in one game: 2^31 - 1.
#define STONEGAMES_MAX_STONES 2147483647

// The most stones in Stone Game II.
#define STONEGAMES_MAX_II_STONES 10000

// The most stones in Stone Game V.
#define STONEGAMES_MAX_V_STONES 10000

// The most stones in a row game that takes from both ends, unless each move takes just one.
// New in 0.1.3.
#define STONEGAMES_MAX_ROW_STONES_FROM_ENDS 10000

// The highest difficulty of a challenge. The lowest is 1.
// New in 0.1.3.
#define STONEGAMES_MAX_DIFFICULTY 5

// The strength that plays perfectly. The lowest, 0, plays at random.
// New in 0.1.3.
#define STONEGAMES_MAX_STRENGTH 100

// The largest pile in Stone Game IV: 10^8.
#define STONEGAMES_MAX_PILE 100000000

// The largest number in the guessing game: 10^17.
#define STONEGAMES_MAX_NUMBER 100000000000000000

// The most numbers in a range whose tree can be exported.
#define STONEGAMES_MAX_GUESS_TREE_LEN 10000000

// The most cells in a table: 5,000 by 5,000.
// New in 0.1.1.
#define STONEGAMES_MAX_TABLE_CELLS 25000000

// The most stones against a greedy player.
// New in 0.1.1.
#define STONEGAMES_MAX_GREEDY_STONES 50000

// The most pieces in a greedy line.
// New in 0.1.2.
#define STONEGAMES_MAX_GREEDY_LINE 10000

// The most probes in a search for the worst case with one price a probe.
#define STONEGAMES_MAX_PROBES 30000

// The most probes in a search for the expected cost, or with fail prices.
#define STONEGAMES_MAX_CUBIC_PROBES 10000

// The most commits in a bisect.
#define STONEGAMES_MAX_COMMITS 4000000

// The most parents that the commits of a bisect have in all.
#define STONEGAMES_MAX_PARENTS 16000000

// Chars that are enough for a move's text, key or prompt, a result, or a fault, with the NUL.
// New in 0.1.1.
#define STONEGAMES_TEXT_LEN 256

// Chars that are enough for an explanation or a verdict, with the NUL.
// New in 0.1.2.
#define STONEGAMES_LESSON_LEN 4096

// ==== Statuses ===============================================================================

// The call succeeded.
#define STONEGAMES_OK 0

// A required pointer is NULL.
#define STONEGAMES_ERR_NULL_POINTER 1

// A pointer is misaligned for its type.
#define STONEGAMES_ERR_MISALIGNED 2

// An output overlaps another argument.
#define STONEGAMES_ERR_OVERLAP 3

// The lengths of two input arrays do not match.
#define STONEGAMES_ERR_LENGTH_MISMATCH 4

// An output buffer is too short.
#define STONEGAMES_ERR_SHORT_BUFFER 5

// A length or a range is past the limit.
#define STONEGAMES_ERR_TOO_LARGE 6

// The range is out of bounds or ends before it starts.
#define STONEGAMES_ERR_BAD_RANGE 7

// An empty range has no best guess.
#define STONEGAMES_ERR_EMPTY_RANGE 8

// The result overflows its type: 64 bits, or 32 for the values of a listed stone.
#define STONEGAMES_ERR_OVERFLOW 9

// Out of memory: an allocation failed.
#define STONEGAMES_ERR_OUT_OF_MEMORY 10

// Internal error: this is a bug in stonegames.
#define STONEGAMES_ERR_INTERNAL 11

// The move is illegal in this position.
#define STONEGAMES_ERR_ILLEGAL_MOVE 12

// The game is already over.
#define STONEGAMES_ERR_GAME_OVER 13

// The answer contradicts earlier answers.
#define STONEGAMES_ERR_CONTRADICTION 14

// There is no move to undo.
#define STONEGAMES_ERR_NOTHING_TO_UNDO 15

// Legal guesses are a range and are never listed, nor are too many moves.
#define STONEGAMES_ERR_NOT_LISTED 16

// The call does not apply to this kind of game.
#define STONEGAMES_ERR_WRONG_GAME 17

// Offsets must start at 0, never fall, and end at the count of stones or parents.
#define STONEGAMES_ERR_BAD_OFFSETS 18

// A price is negative.
#define STONEGAMES_ERR_NEGATIVE_PRICE 19

// The kind of game or the kind of search is unknown.
#define STONEGAMES_ERR_UNKNOWN_KIND 20

// The objective is unknown.
#define STONEGAMES_ERR_UNKNOWN_OBJECTIVE 21

// Weights must be finite, not negative, and not all zero.
#define STONEGAMES_ERR_BAD_WEIGHTS 22

// A struct's size field is not the size of that struct, or the struct sets a field that this
// version lacks.
#define STONEGAMES_ERR_BAD_OPTIONS 23

// An option that is set applies to pass/fail searches only.
#define STONEGAMES_ERR_PASS_FAIL_ONLY 24

// A callback cancelled the solve, or an interrupt did.
#define STONEGAMES_ERR_CANCELLED 25

// A stone or a pile is negative, which this game does not allow.
#define STONEGAMES_ERR_NEGATIVE_STONE 26

// The loss allowed is negative.
#define STONEGAMES_ERR_NEGATIVE_LOSS 27

// The text is not a saved game, which starts with the word stonegames.
#define STONEGAMES_ERR_NOT_A_SAVE 28

// The game was saved in a newer format than this version reads.
#define STONEGAMES_ERR_SAVE_TOO_NEW 29

// The saved game is cut off.
#define STONEGAMES_ERR_SAVE_CUT_OFF 30

// The saved game has an unexpected word, or a number that does not fit.
#define STONEGAMES_ERR_SAVE_SYNTAX 31

// The saved game was changed: it does not match its checksum.
#define STONEGAMES_ERR_SAVE_CHECKSUM 32

// A parent must come before its child.
#define STONEGAMES_ERR_PARENT_ORDER 33

// A commit is no ancestor of the last one.
#define STONEGAMES_ERR_NOT_ANCESTOR 34

// The miss rate must be in [0, 1), and the confidence in (0, 0.999999].
#define STONEGAMES_ERR_BAD_RATE 35

// The commit is not in the history.
#define STONEGAMES_ERR_UNKNOWN_COMMIT 36

// The outcome is unknown: it is 0 for a pass, 1 for a fail, or 2 for a skip.
#define STONEGAMES_ERR_UNKNOWN_OUTCOME 37

// A history needs at least one commit, the bad one.
#define STONEGAMES_ERR_NO_COMMITS 38

// The set-up has the wrong count of numbers for this game.
// New in 0.1.1.
#define STONEGAMES_ERR_BAD_SETUP 39

// A stone does not fit a signed 32-bit integer.
// New in 0.1.1.
#define STONEGAMES_ERR_STONE_TOO_WIDE 40

// The text is not a move.
// New in 0.1.1.
#define STONEGAMES_ERR_NOT_A_MOVE 41

// No puzzle or challenge of this size was found: try another size, or 0 for one that suits the
// game.
// New in 0.1.1.
#define STONEGAMES_ERR_NO_PUZZLE 42

// The level is unknown: it is from 0 to 3.
// New in 0.1.1.
#define STONEGAMES_ERR_UNKNOWN_LEVEL 43

// The player is unknown: it is 0 or 1, or -1 for neither.
// New in 0.1.1.
#define STONEGAMES_ERR_UNKNOWN_PLAYER 44

// A bisect that learns its rates takes no miss rate.
// New in 0.1.1.
#define STONEGAMES_ERR_RATE_CONFLICT 45

// The word names no rules: it is a game, and then :key=value for each parameter.
// New in 0.1.2.
#define STONEGAMES_ERR_BAD_RULES 46

// The heap is too large for these moves, whose values do not repeat soon enough.
// New in 0.1.2.
#define STONEGAMES_ERR_NO_PERIOD 47

// A definition needs its function for moves, a max_moves from 1 to 2^31 - 1, and the measure LEAD
// or WIN, and only with WIN may the last move lose.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_DEFINITION 48

// A definition's name is 1 to 64 bytes of UTF-8, with no control character.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_NAME 49

// The defined game has a loop: a position leads back to itself.
// New in 0.1.3.
#define STONEGAMES_ERR_LOOP 50

// Two moves from one position have the same number.
// New in 0.1.3.
#define STONEGAMES_ERR_DUPLICATE_MOVE 51

// A position has more moves than its definition declares.
// New in 0.1.3.
#define STONEGAMES_ERR_TOO_MANY_MOVES 52

// A position, or one that its move leads to, is negative or past the promised bound.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_POSITION 53

// A move has a negative number or an unknown flag.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_STEP 54

// Positions can be played side by side only where turns alternate and the last move wins.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_SUM 55

// A definition's callback used its own rules.
// New in 0.1.3.
#define STONEGAMES_ERR_REENTERED 56

// Solving the defined game takes more than its limit on memory.
// New in 0.1.3.
#define STONEGAMES_ERR_MEMORY_LIMIT 57

// The definition has no function that deals a game.
// New in 0.1.3.
#define STONEGAMES_ERR_NO_DEAL 58

// The game was saved under other rules: a defined game loads only against its own.
// New in 0.1.3.
#define STONEGAMES_ERR_OTHER_RULES 59

// The difficulty is from 1 to 5.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_DIFFICULTY 60

// The strength is from 0 to 100.
// New in 0.1.3.
#define STONEGAMES_ERR_BAD_STRENGTH 61

#ifdef __cplusplus
}
#endif

#endif
