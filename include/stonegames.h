// stonegames.h: exact solvers for turn-taking games. It has the Stone Games, Nim, the priced guessing
// game, games that you define, and searches whose probes have prices. MIT licence. Generated from
// src/ffi by `make header`.
//
//     #include <stdio.h>
//     #include <stonegames.h>
//
//     int main(void) {
//         const int64_t stones[] = {5, 3, 1, 4, 2};
//         int64_t margin;
//         stonegames_rules *rules = NULL;
//         stonegames_status status = stonegames_rules_new("vii", 3, &rules);
//         if (status == STONEGAMES_OK) status = stonegames_rules_solve(rules, stones, 5, &margin);
//         stonegames_rules_free(rules);
//         if (status != STONEGAMES_OK) {
//             puts(stonegames_status_message(status));
//             return 1;
//         }
//         printf("Alice wins by %lld\n", (long long)margin);  // Alice wins by 6
//     }
//
// There is one way in: make a set of rules, and solve set-ups or start games from it. An app needs
// about fifteen calls, and they serve every game.
//
//   Rules   stonegames_rules_new, _rules_define, _rules_facts, _rules_free
//   Start   stonegames_rules_start, _rules_deal, _rules_challenge; stonegames_game_free
//   Draw    stonegames_game_pieces_len, _pieces, _turn, _scores, _labels
//   Move    stonegames_game_move_at, _move_effect, _play, _undo
//   Think   stonegames_game_best_move, _move_at_strength, _grades
//
// Sections, each with its own types and constants. The short cuts need no handle, or read one form
// of game. A program that calls only one game's solver links only that.
//
//   The way in:  Statuses; Rules; Solving; Starting a game; Playing a game; Drawing a game;
//                Looking at a game; A game in words; Saving a game; A game of your own; Slow hints;
//                Tables and lessons
//   Short cuts:  Short cuts by kind; Short cuts to the facts of a kind;
//                Short cuts for one form of game; Short cuts for the guessing game;
//                Short cuts for Stone Game VI; Short cuts for Stone Game VII;
//                Short cuts for the ends game; Short cuts for the other Stone Games;
//                Short cuts for the ring; Short cuts that start a game by name
//   Searches:    Searches with your own prices; Bisects
//   Reference:   Versions; Limits; Reasons for a refusal
//
// These conventions hold for every call.
//
// Status    A call returns STONEGAMES_OK or the reason for refusing. A refused call writes no
//           output and changes no handle. The library never aborts and never prints. Any call
//           that allocates can be STONEGAMES_ERR_OUT_OF_MEMORY.
// Arrays    An array is a pointer and a length in elements. (NULL, 0) is an empty array. An output
//           may be uninitialised, and may be longer than needed: the rest is left alone. One that is
//           too short is STONEGAMES_ERR_SHORT_BUFFER.
// Pointers  Each must be valid for its length and left alone during the call. None is kept after
//           it, but for the callbacks and context of a definition. NULL, a misaligned pointer and
//           an output that overlaps another argument are refused. Limits on lengths are checked
//           before an array is read.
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

// ==== Statuses ===============================================================================

// STONEGAMES_OK, or one of STONEGAMES_ERR_*. Later versions may add more.
typedef int32_t stonegames_status;

// Returns a sentence that says what a status means, for any number. The text is static: do not
// free it.
STONEGAMES_API
const char *stonegames_status_message(stonegames_status status);

// The status of a call that succeeded.
#define STONEGAMES_OK 0

// ==== Rules ==================================================================================
//
// Everything starts from a set of rules. One word names it: a kind of game, and then :key=value
// for each parameter that is not its default. stonegames_kind_name() lists the kinds.
//
//   vii                         Stone Game VII
//   nim                         take any number from one heap, and the last move wins
//   nim:take=1,3,4:last=loses   take one of those, and whoever makes the last move loses
//   row                         take any number of stones from either end, and score their sum
//   row:take=1..2:from=front    take one or two, and only from the front
//   row:take=1:score=rest       take one from either end, and score the sum of the rest
//   vii:handicap=6              the second player starts with 6 points, in any game of two scores
//   vii:handicap=fair           with as many as make best play a draw. A game's rules hold the number

// A set of rules: a kind of game with a setting for each of its parameters, or a game of your own. Any
// threads may share it. The caller owns it until stonegames_rules_free(), and its games outlive it.
typedef struct stonegames_rules stonegames_rules;

// Makes rules from a word such as "vii" or "nim:take=1..3", which ends at text_len or at a NUL.
// The caller frees them with stonegames_rules_free(). They keep what they solve, for all their
// games and threads. A word that names no rules is STONEGAMES_ERR_BAD_RULES, and
// stonegames_rules_fault() says why.
STONEGAMES_API
stonegames_status stonegames_rules_new(const char *text, size_t text_len, stonegames_rules **rules);

// Says why stonegames_rules_new() refuses a word. column is the character at fault, from 1, and
// allowed says what may stand there. For a good word they are 0 and empty. Either way the status
// is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_rules_fault(const char *text, size_t text_len, size_t *column,
                                         char *allowed, size_t allowed_len);

// Makes new rules from these, with some settings changed. changes is key=value, or several of
// those parted by colons, such as "handicap=fair". It ends at changes_len or at a NUL. This is how
// a game of your own gets a handicap. If nothing else changes, both rules share what they solve.
// With no changes at all, the new handle differs only in being interrupted apart from this one. The
// caller frees it with stonegames_rules_free(). An unknown key or value is STONEGAMES_ERR_BAD_RULES.
STONEGAMES_API
stonegames_status stonegames_rules_vary(const stonegames_rules *rules,
                                        const char *changes, size_t changes_len,
                                        stonegames_rules **varied);

// Frees a handle on some rules. NULL is fine. Games that were started from it go on working.
STONEGAMES_API
void stonegames_rules_free(stonegames_rules *rules);

// All that there is to know of a set of rules before a game starts. Set size to
// sizeof(stonegames_facts): later versions may add fields. The texts last as long as the rules' handle.
typedef struct stonegames_facts {
    // sizeof(stonegames_facts), which the caller sets.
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
    // The least number that a set-up may hold.
    int64_t least;
    // The greatest number that a set-up may hold.
    int64_t greatest;
    // The most stones in a set-up, or numbers in a range.
    int64_t max_size;
    // The word of these rules, in the one spelling that equal rules have: "nim:take=1..3".
    const char *word;
    // The game's name for people: "Stone Game VII".
    const char *title;
    // The rules in a few sentences, which say who wins.
    const char *prose;
    // What the first player is called: "Alice", or "Guesser".
    const char *first_player;
    // What the second player is called: "Bob", or "Chooser".
    const char *second_player;
    // What to call STONEGAMES_LEVEL_GREEDY, such as "Plain halving".
    const char *greed_name;
    // The rule that STONEGAMES_LEVEL_GREEDY follows, in a sentence or two.
    const char *greed_rule;
} stonegames_facts;

// Fills in the facts of these rules. Set facts->size first, or it fails with
// STONEGAMES_ERR_BAD_OPTIONS.
STONEGAMES_API
stonegames_status stonegames_rules_facts(const stonegames_rules *rules, stonegames_facts *facts);

// Something that a word of rules may set. Set size to sizeof(stonegames_parameter): later versions may
// add fields. The texts last as long as the rules' handle.
typedef struct stonegames_parameter {
    // sizeof(stonegames_parameter), which the caller sets.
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

// Fills in one of the parameters of these rules, with its setting. Set parameter->size first.
// index counts from 0, and past the last parameter it is STONEGAMES_ERR_BAD_RANGE.
STONEGAMES_API
stonegames_status stonegames_rules_parameter(const stonegames_rules *rules, size_t index,
                                             stonegames_parameter *parameter);

// Gives three of the facts of stonegames_rules_facts() without a struct: the kind, the word and
// the prose. The texts belong to the rules, and last as long as their handle.
STONEGAMES_API
stonegames_status stonegames_rules_describe(const stonegames_rules *rules, int32_t *kind,
                                            const char **word, const char **prose);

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
#define STONEGAMES_GAME_NIM 11

// The row game: take stones from a row. Its rules say how many, from where, and what they score.
#define STONEGAMES_GAME_ROW 12

// A set-up that is {low, high}.
#define STONEGAMES_SHAPE_RANGE 0

// A set-up that is {pile}.
#define STONEGAMES_SHAPE_PILE 1

// A set-up that is the stones.
#define STONEGAMES_SHAPE_STONES 2

// A set-up that is all of Alice's values, and then all of Bob's.
#define STONEGAMES_SHAPE_VALUES 3

// A set-up that is one position of a game of your own, or several side by side.
#define STONEGAMES_SHAPE_POSITIONS 4

// A margin that is the first player's score minus the second's. The higher score wins.
#define STONEGAMES_MEASURE_LEAD 0

// A margin that is minus what the first player pays.
#define STONEGAMES_MEASURE_COST 1

// A margin that is what the only player scores.
#define STONEGAMES_MEASURE_SCORE 2

// A margin that is 1 if the first player wins, and -1 if the second does.
#define STONEGAMES_MEASURE_WIN 3

// ==== Solving ================================================================================
//
// A set-up is what a game starts from, as one array of numbers. It is {low, high} for the guessing
// game, {pile} for Stone Game IV, all of Alice's values and then all of Bob's for VI, the heaps
// for Nim, the positions for a game of your own, and the stones for the rest.
//
// Unless the moves of Nim's largest heap are one range, its sizes are solved in rising order until
// their values repeat: up to 2^28 sizes for one heap and 2^24 for several, or fewer after about
// two seconds' work. Without a repeat by then, a larger heap is STONEGAMES_ERR_NO_PERIOD, unless
// its values fall into a few long runs.

// Gives the margin of a set-up under perfect play: 6 for the rules "vii" and {5, 3, 1, 4, 2}. A
// solver that takes linear time reads the numbers where they lie, without a copy. If the set-up is
// refused, stonegames_rules_setup_fault() says why.
STONEGAMES_API
stonegames_status stonegames_rules_solve(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         int64_t *margin);

// Gives the margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but
// not including, offsets[i + 1]. Offsets start at 0, never fall, and end at numbers_len, or it
// fails with STONEGAMES_ERR_BAD_OFFSETS. Every game is checked before any is solved.
STONEGAMES_API
stonegames_status stonegames_rules_solve_batch(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *margins, size_t margins_len);

// Gives a best first move for each game of a batch, or STONEGAMES_NONE for a game that has no
// move. Game i has the numbers from offsets[i] up to, but not including, offsets[i + 1]. It takes
// little longer than the margins do, and far less than a handle for each game. Of several best
// moves, it need not give the one that stonegames_game_best_move() would.
STONEGAMES_API
stonegames_status stonegames_rules_best_move_batch(const stonegames_rules *rules,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   const size_t *offsets, size_t offsets_len,
                                                   int64_t *moves, size_t moves_len);

// Stops every solve and batch of these rules that is under way, with STONEGAMES_ERR_CANCELLED, where they
// are rules of Stone Game IV, Nim, the row game or a game of your own. Later calls run as usual. Call it
// from another thread or a signal handler. A game has its own call, stonegames_game_interrupt().
STONEGAMES_API
stonegames_status stonegames_rules_interrupt(const stonegames_rules *rules);

// Says why these rules refuse a batch, or with no offsets, one set-up. The text is a sentence with
// the limit: "at most 10000 stones, not 10001". game is the game at fault in a batch, and index
// the number at fault within its game. Each is STONEGAMES_NONE if no one is to blame. If nothing
// is wrong, the text is empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN chars
// are enough.
STONEGAMES_API
stonegames_status stonegames_rules_setup_fault(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *game, int64_t *index,
                                               char *text, size_t text_len);

// Says why offsets that should cut len items into games are STONEGAMES_ERR_BAD_OFFSETS, for any
// call that takes a batch. game is the game at fault, and the text is a sentence with the limit.
// If nothing is wrong, they are STONEGAMES_NONE and empty. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_offsets_fault(size_t len, const size_t *offsets, size_t offsets_len,
                                           int64_t *game, char *text, size_t text_len);

// Says more about the latest call that failed while solving, under these rules or in any game of
// theirs, on any thread. cause is the status that it returned. The text is a sentence that names
// the bound which a heap of Nim met, or what is wrong with a game of your own. position is the
// position of that game which is to blame, or STONEGAMES_NONE. If no call has failed so, cause is
// STONEGAMES_OK and the text is empty. STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_rules_last_fault(const stonegames_rules *rules, int32_t *cause,
                                              int64_t *position, char *text, size_t text_len);

// ==== Starting a game ========================================================================
//
// One handle plays any game, for either side, on its own copy of the set-up.

// A game in progress. The caller owns it until stonegames_game_free(). Calls that take it as const
// may run on many threads at once, but not alongside play, undo or free. One of them solves what
// is needed, and the others wait for it.
typedef struct stonegames_game stonegames_game;

// Starts a game from a set-up, which is one array of numbers in the form that the rules' shape
// gives. The caller frees it with stonegames_game_free(). If the set-up is refused,
// stonegames_rules_setup_fault() says why. Under handicap=fair this solves the set-up, and the
// game's own rules hold the number.
STONEGAMES_API
stonegames_status stonegames_rules_start(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         stonegames_game **game);

// Starts a game on a set-up that is drawn from a seed. size counts its stones, its heaps or the
// numbers in its range, and 0 asks for the usual size. A seed gives the same game on every
// platform and in every later version. The caller frees it with stonegames_game_free(). A size
// past the rules' limit is STONEGAMES_ERR_TOO_LARGE.
STONEGAMES_API
stonegames_status stonegames_rules_deal(const stonegames_rules *rules, size_t size, uint64_t seed,
                                        stonegames_game **game);

// Deals a challenge: a whole game for the first player to play against STONEGAMES_LEVEL_PERFECT.
// It is met by ending on the margin that it starts with, which takes a best move at every turn. In
// a game that has a winner that margin is a win, or under handicap=fair a draw. The caller frees
// it with stonegames_game_free().
//
// difficulty is from 1 to STONEGAMES_MAX_DIFFICULTY. From 3 on, no simple habit meets it: greed,
// its opposite, the lowest move or the highest. With a size of 0, the size grows with the
// difficulty. A seed gives the same challenge on every platform. A size that has none is
// STONEGAMES_ERR_NO_PUZZLE.
STONEGAMES_API
stonegames_status stonegames_rules_challenge(const stonegames_rules *rules, size_t size,
                                             int32_t difficulty, uint64_t seed,
                                             stonegames_game **game);

// Deals a puzzle of one move: a game that is not lost, with exactly one best first move, which is
// not the greedy one. A size of 0 asks for the usual size. Within a few seconds it finds one, the
// same on every platform, or gives up with STONEGAMES_ERR_NO_PUZZLE. The caller frees it with
// stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_rules_puzzle(const stonegames_rules *rules, size_t size, uint64_t seed,
                                          stonegames_game **game);

// Makes an independent copy of a game, with its history. The caller frees it with
// stonegames_game_free(). Both share their tables, whichever of them solves one.
STONEGAMES_API
stonegames_status stonegames_game_clone(const stonegames_game *game, stonegames_game **clone);

// Makes a new handle on the rules of a game. The caller frees it with stonegames_rules_free().
STONEGAMES_API
stonegames_status stonegames_game_rules(const stonegames_game *game, stonegames_rules **rules);

// Frees a game. NULL is fine.
STONEGAMES_API
void stonegames_game_free(stonegames_game *game);

// ==== Playing a game =========================================================================
//
// A move is an int64_t. An app need not read it, since it gets moves from pointing, from typed
// text and from hints. For one that does, stonegames_game_move_kind() says which of these is next:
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
// game's margin is minus its cost. In a game that is only won or lost, the winner scores 1 when it
// ends. In V the first player makes every move.

// Makes a move for the player whose turn it is. A move that the rules forbid is
// STONEGAMES_ERR_ILLEGAL_MOVE, an answer that belies earlier ones STONEGAMES_ERR_CONTRADICTION,
// and any move after the end STONEGAMES_ERR_GAME_OVER. The game is then as it was.
STONEGAMES_API
stonegames_status stonegames_game_play(stonegames_game *game, int64_t choice);

// Takes back the last move of a game. Before the first move it is STONEGAMES_ERR_NOTHING_TO_UNDO.
STONEGAMES_API
stonegames_status stonegames_game_undo(stonegames_game *game);

// Gives an optimal move for the player whose turn it is. It depends on the position alone. Once
// the game has ended, it is STONEGAMES_ERR_GAME_OVER.
STONEGAMES_API
stonegames_status stonegames_game_best_move(const stonegames_game *game, int64_t *choice);

// Gives the move of an opponent whose strength goes from 0, which plays at random, to
// STONEGAMES_MAX_STRENGTH, which is perfect. It draws a legal move at random. The stronger it is
// and the more that move loses, the likelier it is to make the best one instead. The same seed at
// the same point of a game gives the same move, and one seed serves a whole game. Any other
// strength is STONEGAMES_ERR_BAD_STRENGTH.
STONEGAMES_API
stonegames_status stonegames_game_move_at_strength(const stonegames_game *game, int32_t strength,
                                                   uint64_t seed, int64_t *choice);

// Gives the move of an opponent at one of STONEGAMES_LEVEL_*. The same seed at the same point of a
// game gives the same move, and one seed serves a whole game. Easy and medium score every legal
// move, or a sample of guesses or of a large heap's moves. They measure mistakes in typical
// amounts: the mean size of the values, or half of the greatest number. They never lose on the
// spot while a safe move exists.
STONEGAMES_API
stonegames_status stonegames_game_move_at_level(const stonegames_game *game, int32_t level,
                                                uint64_t seed, int64_t *choice);

// Returns the name of one of STONEGAMES_LEVEL_*, such as "easy", or NULL for any other number. The
// text is static: do not free it.
STONEGAMES_API
const char *stonegames_level_name(int32_t level);

// Gives a move that loses at most max_loss in margin, picked at random from the seed. A negative
// max_loss is STONEGAMES_ERR_NEGATIVE_LOSS.
STONEGAMES_API
stonegames_status stonegames_game_move_within(const stonegames_game *game, int64_t max_loss,
                                              uint64_t seed, int64_t *choice);

// Gives the margin on which the game ends if both play perfectly from here, counting the scores so
// far. Once the game is over, that is its result.
STONEGAMES_API
stonegames_status stonegames_game_margin(const stonegames_game *game, int64_t *margin);

// Gives the margin on which the game ends if this move is made and both then play perfectly. The
// first player wants it high, and the second low. It refuses a move as stonegames_game_play()
// would.
STONEGAMES_API
stonegames_status stonegames_game_move_margin(const stonegames_game *game, int64_t choice,
                                              int64_t *margin);

// Gives the number of legal moves, which is 0 once the game is over. It is
// STONEGAMES_ERR_NOT_LISTED for guesses, which are the game's whole range, and for more than a
// million moves of Nim.
STONEGAMES_API
stonegames_status stonegames_game_legal_moves_len(const stonegames_game *game, size_t *len);

// Lists the legal moves in rising order. moves needs room for stonegames_game_legal_moves_len() of
// them. Both sides are legal for the last stone of a row.
STONEGAMES_API
stonegames_status stonegames_game_legal_moves(const stonegames_game *game,
                                              int64_t *moves, size_t moves_len);

// Lists every legal move, and beside it the margin on which the game ends if that move is made and
// both then play perfectly. Each array needs room for stonegames_game_legal_moves_len() items.
STONEGAMES_API
stonegames_status stonegames_game_scored_moves(const stonegames_game *game,
                                               int64_t *moves, size_t moves_len,
                                               int64_t *margins, size_t margins_len);

// Says how to read the number of the next move, as one of STONEGAMES_MOVE_*. Once the game is
// over, it says what that would have been.
STONEGAMES_API
stonegames_status stonegames_game_move_kind(const stonegames_game *game, int32_t *kind);

// What one move of a game was worth.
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

// Grades each move of a game so far, with its player, its loss and a better move. grades needs
// room for stonegames_game_history_len() of them.
STONEGAMES_API
stonegames_status stonegames_game_grades(const stonegames_game *game,
                                         stonegames_grade *grades, size_t grades_len);

// Gives what each move of a game so far cost its own player in margin, which is 0 for a best move.
// losses needs room for stonegames_game_history_len() of them. stonegames_game_grades() also finds
// better moves.
STONEGAMES_API
stonegames_status stonegames_game_review(const stonegames_game *game,
                                         int64_t *losses, size_t losses_len);

// Follows the game's obvious rule, which its facts give. On a tie it makes the lowest move.
#define STONEGAMES_LEVEL_GREEDY 0

// Any move may lose three typical amounts, or throw away a win.
#define STONEGAMES_LEVEL_EASY 1

// Half of its moves, at random, may lose one typical amount, or throw away a win.
#define STONEGAMES_LEVEL_MEDIUM 2

// Makes the best move.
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
#define STONEGAMES_MOVE_HEAP 7

// Any other move. The rules of its game say what its number stands for.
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
// These calls let an app draw any game and take its moves by pointing, without knowing which game
// it is. The layout in the rules' facts says how the pieces lie. None of these calls solves
// anything.

// Gives the number of a game's pieces, with those that have gone. Only a split in a game of your
// own changes it.
STONEGAMES_API
stonegames_status stonegames_game_pieces_len(const stonegames_game *game, size_t *len);

// A stone, a heap or a range.
typedef struct stonegames_piece {
    // Its place, from 0. It never changes.
    int64_t number;
    // A stone's present value to the first player, a heap's size, or a range's least number.
    int64_t first_value;
    // A stone's present value to the second player, a heap's size, or a range's greatest number.
    int64_t second_value;
    // The player whose move took it, or STONEGAMES_NONE while it is there.
    int32_t taker;
} stonegames_piece;

// Lists a game's pieces in the order in which they lie, with those that have gone. pieces needs
// room for stonegames_game_pieces_len() of them.
STONEGAMES_API
stonegames_status stonegames_game_pieces(const stonegames_game *game,
                                         stonegames_piece *pieces, size_t pieces_len);

// Gives the move that pointing at a piece makes, or STONEGAMES_ERR_ILLEGAL_MOVE if it makes none.
// amount is how many stones to take from a heap, or which number of a range, from 1. Where several
// moves point at one stone, it is which of them, from 1. For a stone with one move it is not read.
STONEGAMES_API
stonegames_status stonegames_game_move_at(const stonegames_game *game, int64_t piece,
                                          int64_t amount, int64_t *choice);

// What a move does at once. Set size to sizeof(stonegames_effect): later versions may add fields.
typedef struct stonegames_effect {
    // sizeof(stonegames_effect), which the caller sets.
    size_t size;
    // One of STONEGAMES_LABEL_*, such as STONEGAMES_LABEL_TAKE.
    int32_t verb;
    // 1 if no move is left after it, otherwise 0.
    int32_t ends_game;
    // What the mover scores.
    int64_t gain;
    // The number of the piece to point at, as stonegames_game_move_at() takes it.
    int64_t piece;
    // The amount to point with, as stonegames_game_move_at() takes it.
    int64_t amount;
    // The first value of that piece afterwards. No other piece that stays changes its values. A stone
    // that goes returns to the values that it was dealt, as the merged stone of Stone Game VIII does.
    int64_t first_value;
    // The second value of the piece that is pointed at, afterwards.
    int64_t second_value;
    // The number of the first piece that goes.
    int64_t first_taken;
    // How many pieces go, side by side from first_taken on.
    int64_t taken_len;
} stonegames_effect;

// Fills in what a legal move would do, without making it. Set effect->size first, or it fails with
// STONEGAMES_ERR_BAD_OPTIONS. It takes constant time, and refuses a move as stonegames_game_play()
// would.
STONEGAMES_API
stonegames_status stonegames_game_move_effect(const stonegames_game *game, int64_t choice,
                                              stonegames_effect *effect);

// Gives three of STONEGAMES_LABEL_*: what the mover is asked, what stonegames_game_state() stands
// for, and why the game has ended. Each is STONEGAMES_NONE where there is none.
STONEGAMES_API
stonegames_status stonegames_game_labels(const stonegames_game *game, int32_t *question,
                                         int32_t *state, int32_t *ending);

// Returns the English of one of STONEGAMES_LABEL_*, or NULL for any other number. The text is
// static: do not free it. Labels count up from 0, so a translation is an array. Later versions may
// add more, for which this text can stand in.
STONEGAMES_API
const char *stonegames_label_text(int32_t label);

// The verb "take".
#define STONEGAMES_LABEL_TAKE 0

// The verb "remove".
#define STONEGAMES_LABEL_REMOVE 1

// The verb "merge".
#define STONEGAMES_LABEL_MERGE 2

// The verb "split".
#define STONEGAMES_LABEL_SPLIT 3

// The verb "keep".
#define STONEGAMES_LABEL_KEEP 4

// The verb "guess".
#define STONEGAMES_LABEL_GUESS 5

// The verb "say lower".
#define STONEGAMES_LABEL_SAY_LOWER 6

// The verb "say higher".
#define STONEGAMES_LABEL_SAY_HIGHER 7

// The verb "say correct".
#define STONEGAMES_LABEL_SAY_CORRECT 8

// The question "your guess".
#define STONEGAMES_LABEL_ASK_GUESS 9

// The question "lower, higher or correct".
#define STONEGAMES_LABEL_ASK_ANSWER 10

// The question "left or right".
#define STONEGAMES_LABEL_ASK_SIDE 11

// The question "which stone".
#define STONEGAMES_LABEL_ASK_STONE 12

// The question "take how many".
#define STONEGAMES_LABEL_ASK_TAKE 13

// The question "merge how many".
#define STONEGAMES_LABEL_ASK_MERGE 14

// The question "split after which stone".
#define STONEGAMES_LABEL_ASK_SPLIT 15

// The question "the parts weigh the same. Keep the left or right".
#define STONEGAMES_LABEL_ASK_KEEP 16

// The question "take how many from which heap".
#define STONEGAMES_LABEL_ASK_HEAP 17

// The ending "no move is left".
#define STONEGAMES_LABEL_END_NO_MOVE 18

// The ending "the pile is empty, and whoever cannot move loses".
#define STONEGAMES_LABEL_END_EMPTY_PILE 19

// The ending "the last move made the total divisible by 3, which loses".
#define STONEGAMES_LABEL_END_DIVISIBLE 20

// The ending "the stones have run out, and then the second player wins".
#define STONEGAMES_LABEL_END_OUT_OF_STONES 21

// The ending "no move is left, and whoever moved last wins".
#define STONEGAMES_LABEL_END_LAST_MOVE_WINS 22

// The ending "no move is left, and whoever moved last loses".
#define STONEGAMES_LABEL_END_LAST_MOVE_LOSES 23

// The state "pending guess".
#define STONEGAMES_LABEL_STATE_PENDING_GUESS 24

// The state "most taken at once".
#define STONEGAMES_LABEL_STATE_MOST_TAKEN 25

// The state "pending split".
#define STONEGAMES_LABEL_STATE_PENDING_SPLIT 26

// The state "total removed".
#define STONEGAMES_LABEL_STATE_TOTAL_REMOVED 27

// The state "gap".
#define STONEGAMES_LABEL_STATE_GAP 28

// The verb "play".
#define STONEGAMES_LABEL_PLAY 29

// The question "which move".
#define STONEGAMES_LABEL_ASK_MOVE 30

// The question "take how many from which end".
#define STONEGAMES_LABEL_ASK_END 31

// Stones in a row.
#define STONEGAMES_LAYOUT_ROW 0

// Stones in a circle.
#define STONEGAMES_LAYOUT_RING 1

// Heaps side by side. One that is empty stays.
#define STONEGAMES_LAYOUT_HEAPS 2

// One piece: the numbers that are still possible.
#define STONEGAMES_LAYOUT_RANGE 3

// The present positions of a game of your own. A piece's values are its position, and the amount that
// points at a move is your number for that move.
#define STONEGAMES_LAYOUT_POSITIONS 4

// ==== Looking at a game ======================================================================

// Says who moves next: STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND. Once the game is over,
// it says who would have.
STONEGAMES_API
stonegames_status stonegames_game_turn(const stonegames_game *game, int32_t *player);

// Gives 1 if a game has no move left, and otherwise 0.
STONEGAMES_API
stonegames_status stonegames_game_is_over(const stonegames_game *game, int32_t *over);

// Gives both players' scores so far, with any handicap. Some can outgrow int64_t, as those of VII
// and VIII can. That is STONEGAMES_ERR_OVERFLOW here, but it never stops a move.
STONEGAMES_API
stonegames_status stonegames_game_scores(const stonegames_game *game, int64_t *first,
                                         int64_t *second);

// Gives what else the rules remember of earlier moves. With the turn, the scores and the pieces,
// it makes the whole position. name is static. Where there is nothing, it is NULL and value is 0.
//
//   "pending guess"        the guess to answer
//   "most taken at once"   M in Stone Game II
//   "pending split"        in V, the stones in the left part of a split that ties
//   "total removed"        in IX
//   "gap"                  the index of the first stone taken from the ring
STONEGAMES_API
stonegames_status stonegames_game_state(const stonegames_game *game, const char **name,
                                        int64_t *value);

// Gives the number of moves that have been played in a game.
STONEGAMES_API
stonegames_status stonegames_game_history_len(const stonegames_game *game, size_t *len);

// Lists the moves that have been played, in order. moves needs room for
// stonegames_game_history_len() of them.
STONEGAMES_API
stonegames_status stonegames_game_history(const stonegames_game *game,
                                          int64_t *moves, size_t moves_len);

// Gives the last move that was played, or STONEGAMES_NONE before the first, in constant time. To
// redo a move, keep this before the undo, and play it later.
STONEGAMES_API
stonegames_status stonegames_game_last_move(const stonegames_game *game, int64_t *choice);

// Gives the count of numbers in the set-up that a game started from.
STONEGAMES_API
stonegames_status stonegames_game_setup_len(const stonegames_game *game, size_t *len);

// Gives the set-up that a game started from, as stonegames_rules_start() takes it. numbers needs
// room for stonegames_game_setup_len() of them.
STONEGAMES_API
stonegames_status stonegames_game_setup(const stonegames_game *game,
                                        int64_t *numbers, size_t numbers_len);

// ==== A game in words ========================================================================
//
// Texts are ASCII, unless a game of your own words them otherwise, and end in a NUL. In them,
// stones are numbered from 1. These calls solve nothing. A text that does not fit is
// STONEGAMES_ERR_SHORT_BUFFER.

// Writes a legal move as a phrase: "take 5 from the left". STONEGAMES_TEXT_LEN chars are enough.
// It refuses a move as stonegames_game_play() would.
STONEGAMES_API
stonegames_status stonegames_game_move_text(const stonegames_game *game, int64_t choice,
                                            char *text, size_t text_len);

// Writes a legal move as a sentence with no full stop: "Alice removes 2 from the right and scores
// 13". The player `you` is called "You" and the other "I", or with STONEGAMES_NONE both go by
// their names. Twice STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_game_move_sentence(const stonegames_game *game, int64_t choice,
                                                int32_t you, char *text, size_t text_len);

// Writes what a person types for a legal move: "left". stonegames_game_parse_move() reads it back.
// STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_game_move_key(const stonegames_game *game, int64_t choice,
                                           char *text, size_t text_len);

// Writes a question that asks for the next move: "Take how many (1 to 3)". STONEGAMES_TEXT_LEN
// chars are enough. Once the game has ended, it is STONEGAMES_ERR_GAME_OVER.
STONEGAMES_API
stonegames_status stonegames_game_move_prompt(const stonegames_game *game,
                                              char *text, size_t text_len);

// Reads the move that a person has typed: its key, a word's first letter, or one of <, > and =.
// The text ends at text_len or at a NUL. Case and the white space round it do not matter, and
// commas may group digits. Any other text is STONEGAMES_ERR_NOT_A_MOVE, and it refuses a move as
// stonegames_game_play() would.
STONEGAMES_API
stonegames_status stonegames_game_parse_move(const stonegames_game *game,
                                             const char *text, size_t text_len, int64_t *choice);

// Writes why a game has ended: "no move is left". Until it has, the text is empty.
// STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_game_end_reason(const stonegames_game *game,
                                             char *text, size_t text_len);

// Writes how a game of these rules ends with this margin: "Alice wins by 6", or "a draw". The
// player `you` is called "You" and the other "I", or with STONEGAMES_NONE both go by their names.
// STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_rules_result_text(const stonegames_rules *rules, int64_t margin,
                                               int32_t you, char *text, size_t text_len);

// Writes what a mistake with this loss does under these rules: "loses 4", or "loses the win".
// STONEGAMES_TEXT_LEN chars are enough.
STONEGAMES_API
stonegames_status stonegames_rules_loss_text(const stonegames_rules *rules, int64_t loss,
                                             char *text, size_t text_len);

// Gives the number of chars that stonegames_game_board_text() writes, with its NUL.
STONEGAMES_API
stonegames_status stonegames_game_board_text_len(const stonegames_game *game, size_t *len);

// Writes the whole position as lines that fit 80 columns. It needs
// stonegames_game_board_text_len() chars. The text is for people, and its layout may change.
STONEGAMES_API
stonegames_status stonegames_game_board_text(const stonegames_game *game,
                                             char *text, size_t text_len);

// ==== Saving a game ==========================================================================
//
// A saved game is a few lines of ASCII that hold its rules, its set-up and its moves. Every later
// version loads it.

// Gives the number of chars that stonegames_game_save() writes, with its NUL.
STONEGAMES_API
stonegames_status stonegames_game_save_len(const stonegames_game *game, size_t *len);

// Writes a game as a short text, which stonegames_game_load() reads in this and every later
// version. It needs stonegames_game_save_len() chars.
STONEGAMES_API
stonegames_status stonegames_game_save(const stonegames_game *game, char *text, size_t text_len);

// Restores a game from the text that stonegames_game_save() wrote, in near-linear time. The caller
// frees it with stonegames_game_free(). The NUL is optional, and white space may have changed. Any
// other damage is refused: with STONEGAMES_ERR_NOT_A_SAVE or one of STONEGAMES_ERR_SAVE_*, or as
// the set-up or the move itself would be. A game of your own is STONEGAMES_ERR_OTHER_RULES here,
// and loads with stonegames_rules_load().
STONEGAMES_API
stonegames_status stonegames_game_load(const char *text, size_t text_len, stonegames_game **game);

// Says where stonegames_game_load() finds fault with a text, as a line and a character in it, both
// from 1. Both are 0 if the text loads. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_game_load_fault(const char *text, size_t text_len, size_t *line,
                                             size_t *column);

// Restores a game that was saved under these rules, and shares what they have solved with it. This
// is how a game of your own is loaded. The game keeps its own handicap, and the caller frees it
// with stonegames_game_free(). A save with any other rules, or of a definition with another name,
// is STONEGAMES_ERR_OTHER_RULES. Damage is refused as by stonegames_game_load().
STONEGAMES_API
stonegames_status stonegames_rules_load(const stonegames_rules *rules,
                                        const char *text, size_t text_len, stonegames_game **game);

// Says where stonegames_rules_load() finds fault with a text, as a line and a character in it,
// both from 1. Both are 0 if the text loads. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_rules_load_fault(const stonegames_rules *rules,
                                              const char *text, size_t text_len, size_t *line,
                                              size_t *column);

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
typedef int64_t (*stonegames_moves_fn)(void *context, int64_t position, struct stonegames_step *steps, size_t steps_len);

// Writes a move as a phrase that starts with its verb, such as "knock down pins 3 and 4", in UTF-8 and
// with a NUL. number is the move's own, from its stonegames_step. Return a negative number to cancel,
// and anything else if all is well, as snprintf() does.
typedef int32_t (*stonegames_word_fn)(void *context, int64_t position, int32_t number, char *text, size_t text_len);

// Writes a set-up that depends only on size and seed, and returns how many positions it has. A size of
// 0 asks for the usual one. If they are more than positions_len, return their count anyway: it is then
// called again with enough room. A negative number cancels.
typedef int64_t (*stonegames_deal_fn)(void *context, size_t size, uint64_t seed, int64_t *positions, size_t positions_len);

// Frees a definition's context. It is called once, by whichever call frees the last rules or game that
// use the definition. It is not called if stonegames_rules_define() fails.
typedef void (*stonegames_release_fn)(void *context);

// A game of your own. Set size to sizeof(stonegames_definition), and then max_moves and moves. Any other
// field that is 0 has its default.
typedef struct stonegames_definition {
    // sizeof(stonegames_definition), which the caller sets.
    size_t size;
    // The game's title, which its saved games hold too: up to 64 bytes of UTF-8. The default is "unnamed".
    const char *name;
    // STONEGAMES_MEASURE_LEAD, where the higher score wins, or STONEGAMES_MEASURE_WIN, where a player who
    // cannot move loses.
    int32_t measure;
    // The most moves that any position has. steps_len is at least this.
    size_t max_moves;
    // Lists the moves from a position. It is the one callback that is needed.
    stonegames_moves_fn moves;
    // Passed to every callback.
    void *context;
    // 0, or a promise that every position is below this. An array then replaces the hash table, which
    // is several times faster: it takes 2 bits a position in a game that is won, and otherwise 4 bytes.
    uint64_t positions;
    // The most bytes that solving may take. The default is STONEGAMES_DEFAULT_MEMORY_LIMIT.
    uint64_t memory_limit;
    // Puts a move into words. Without it, a move reads "play move 7".
    stonegames_word_fn word;
    // Draws a set-up from a seed. Without it, deals, puzzles and challenges are STONEGAMES_ERR_NO_DEAL.
    stonegames_deal_fn deal;
    // Frees the context once nothing uses it. It may be NULL.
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
STONEGAMES_API
stonegames_status stonegames_rules_define(const stonegames_definition *definition,
                                          stonegames_rules **rules);

// The flag of a step after which the same player moves again.
#define STONEGAMES_STEP_AGAIN 1

// The flag of a step that leaves two positions, to be played side by side.
#define STONEGAMES_STEP_SPLITS 2

// The most bytes that solving a game of your own may take, unless its definition says otherwise: 1 GiB.
#define STONEGAMES_DEFAULT_MEMORY_LIMIT 1073741824

// ==== Slow hints =============================================================================
//
// A game solves nothing until it has to, so the first hint of a large one can take seconds.

// Hears how many of a solve's steps are done: at its start, at its end, and many times a second in
// between, on the calling thread. Return 0 to go on, or anything else to cancel. It must not throw
// or longjmp.
typedef int32_t (*stonegames_progress_fn)(void *context, uint64_t done, uint64_t total);

// Does the slow work of a game's hints now, for this position and all later ones. The ring has
// more to do once it is opened, and so may a game of your own that is won, after any move.
// progress is called about every millisecond, and may be NULL. If it cancels, the status is
// STONEGAMES_ERR_CANCELLED and the game is as it was. If it asks this game or another of the same
// rules for a hint, that call does the work itself.
STONEGAMES_API
stonegames_status stonegames_game_prepare(const stonegames_game *game,
                                          stonegames_progress_fn progress, void *context);

// Gives the most memory that stonegames_game_prepare() would take now, in bytes. It is 0 if there
// is nothing to do.
STONEGAMES_API
stonegames_status stonegames_game_prepare_bytes(const stonegames_game *game, uint64_t *bytes);

// Stops the slow work of every call on this game that is under way, with STONEGAMES_ERR_CANCELLED.
// Later calls run as usual. Call it from another thread or a signal handler. Like every const
// call, it must not overlap a play, an undo or a free of that game.
STONEGAMES_API
stonegames_status stonegames_game_interrupt(const stonegames_game *game);

// ==== Tables and lessons =====================================================================
//
// A table is what a textbook fills in for a set-up of n stones or numbers. Its cells lie row by
// row, and count from 0. They leave out any handicap.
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

// Says how the table of a set-up lies, without filling it. It has rows * columns cells. The
// textbook calls cell 0 dp[first_row][first_column], or with one row dp[first_column]. is_triangle
// is 1 if the cells below the diagonal stand for no position. More than STONEGAMES_MAX_TABLE_CELLS
// is STONEGAMES_ERR_TOO_LARGE. VI, IX and games of your own have no table, which is
// STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_rules_table_shape(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               size_t *rows, size_t *columns, int64_t *first_row,
                                               int64_t *first_column, int32_t *is_triangle);

// Fills in the table that a textbook does for a set-up, row by row. cells needs room for
// rows * columns, as stonegames_rules_table_shape() gives them. Most tables take time linear in
// their cells.
STONEGAMES_API
stonegames_status stonegames_rules_table(const stonegames_rules *rules,
                                         const int64_t *numbers, size_t numbers_len,
                                         int64_t *cells, size_t cells_len);

// Gives the number of chars that stonegames_rules_table_text() writes, with its NUL.
STONEGAMES_API
stonegames_status stonegames_rules_table_text_len(const stonegames_rules *rules,
                                                  const int64_t *numbers, size_t numbers_len,
                                                  size_t *len);

// Writes the table of a set-up as lines of text, under the textbook's indices. It needs
// stonegames_rules_table_text_len() chars. A table of more than 21 rows or 101 columns is only
// given its size. The text is for people, and its layout may change.
STONEGAMES_API
stonegames_status stonegames_rules_table_text(const stonegames_rules *rules,
                                              const int64_t *numbers, size_t numbers_len,
                                              char *text, size_t text_len);

// Gives the number of moves from one cell of a set-up's table. A cell that stands for no position
// is STONEGAMES_ERR_BAD_RANGE.
STONEGAMES_API
stonegames_status stonegames_rules_table_terms_len(const stonegames_rules *rules,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   size_t cell, size_t *len);

// One move from a cell of a table. The cell holds the value of its best move, or in Nim the least
// number that is the value of none.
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

// Lists what one cell of a table is made from: each move from there, and the sum that it gives.
// cells is the table that stonegames_rules_table() filled, or empty to leave each value at 0.
// terms needs room for stonegames_rules_table_terms_len() of them.
STONEGAMES_API
stonegames_status stonegames_rules_table_terms(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               const int64_t *cells, size_t cells_len, size_t cell,
                                               stonegames_term *terms, size_t terms_len);

// Gives the cell of a game's present position, in the table of its set-up. For an empty row, an
// unbroken ring and several heaps it is STONEGAMES_NONE. A game without a table is
// STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_cell(const stonegames_game *game, int64_t *cell);

// Writes a lesson on a set-up, in lines that fit 80 columns: the recurrence that fills its table,
// or what else decides it. STONEGAMES_LESSON_LEN chars are enough. The wording may change.
STONEGAMES_API
stonegames_status stonegames_rules_explanation(const stonegames_rules *rules,
                                               const int64_t *numbers, size_t numbers_len,
                                               char *text, size_t text_len);

// Makes a new game with this one's set-up, played to its end by the greedy rule in its rules'
// facts. The caller frees line with stonegames_game_free(). mistake is the index of its first move
// that is not a best one, or STONEGAMES_NONE. The verdict says so for a learner, with whose move
// it is and a better one. STONEGAMES_LESSON_LEN chars are enough. More than
// STONEGAMES_MAX_GREEDY_LINE pieces, or twice as many moves, is STONEGAMES_ERR_TOO_LARGE.
STONEGAMES_API
stonegames_status stonegames_game_greedy_line(const stonegames_game *game, stonegames_game **line,
                                              int64_t *mistake, char *verdict, size_t verdict_len);

// ==== Short cuts by kind =====================================================================
//
// Each of these takes one of STONEGAMES_GAME_* in place of a handle, and uses that kind's default
// rules. Any other number is STONEGAMES_ERR_UNKNOWN_KIND. With no handle, nothing is kept from one
// call to the next.

// Gives the margin of a set-up under perfect play: 6 for STONEGAMES_GAME_VII and {5, 3, 1, 4, 2}.
// It is a short cut for stonegames_rules_solve() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_solve(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                   int64_t *margin);

// Gives the margins of offsets_len - 1 games. Game i has the numbers from offsets[i] up to, but
// not including, offsets[i + 1]. It is a short cut for stonegames_rules_solve_batch() on a kind's
// default rules.
STONEGAMES_API
stonegames_status stonegames_solve_batch(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const size_t *offsets, size_t offsets_len,
                                         int64_t *margins, size_t margins_len);

// Says why a batch is refused, or with no offsets, one set-up. It is a short cut for
// stonegames_rules_setup_fault() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_setup_fault(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const size_t *offsets, size_t offsets_len, int64_t *game,
                                         int64_t *index, char *text, size_t text_len);

// Starts a game from a set-up. The caller frees it with stonegames_game_free(). It is a short cut
// for stonegames_rules_start() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_game_new(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                      stonegames_game **game);

// Starts a game of this size, or of the usual one for 0, that is drawn from a seed. The caller
// frees it with stonegames_game_free(). It is a short cut for stonegames_rules_deal() on a kind's
// default rules.
STONEGAMES_API
stonegames_status stonegames_game_deal(int32_t kind, size_t size, uint64_t seed,
                                       stonegames_game **game);

// Deals a puzzle of one move. The caller frees it with stonegames_game_free(). It is a short cut
// for stonegames_rules_puzzle() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_game_puzzle(int32_t kind, size_t size, uint64_t seed,
                                         stonegames_game **game);

// Says which kind a game is: one of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
// It leaves out the settings, which stonegames_game_rules() has.
STONEGAMES_API
stonegames_status stonegames_game_kind(const stonegames_game *game, int32_t *kind);

// Writes how a game ends with this margin: "Alice wins by 6". It is a short cut for
// stonegames_rules_result_text() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_kind_result_text(int32_t kind, int64_t margin, int32_t you,
                                              char *text, size_t text_len);

// Writes what a mistake with this loss does: "loses 4". It is a short cut for
// stonegames_rules_loss_text() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_kind_loss_text(int32_t kind, int64_t loss,
                                            char *text, size_t text_len);

// Gives the rows and columns of a set-up's table, without filling it. It is a short cut for part
// of stonegames_rules_table_shape() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_table_shape(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         size_t *rows, size_t *columns);

// Says how to label a set-up's table: the textbook calls cell 0 dp[first_row][first_column], and
// is_triangle is 1 if the cells below the diagonal stand for no position. It is a short cut for
// part of stonegames_rules_table_shape() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_table_axes(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                        int64_t *first_row, int64_t *first_column,
                                        int32_t *is_triangle);

// Fills in the table that a textbook does for a set-up, row by row. It is a short cut for
// stonegames_rules_table() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_table(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                   int64_t *cells, size_t cells_len);

// Gives the number of moves from one cell of a set-up's table. It is a short cut for
// stonegames_rules_table_terms_len() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_table_terms_len(int32_t kind,
                                             const int64_t *numbers, size_t numbers_len,
                                             size_t cell, size_t *len);

// Lists what one cell of a table is made from. cells is the filled table. It is a short cut for
// stonegames_rules_table_terms() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_table_terms(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         const int64_t *cells, size_t cells_len, size_t cell,
                                         stonegames_term *terms, size_t terms_len);

// Gives the number of chars that stonegames_explanation() writes, with its NUL.
STONEGAMES_API
stonegames_status stonegames_explanation_len(int32_t kind,
                                             const int64_t *numbers, size_t numbers_len,
                                             size_t *len);

// Writes a lesson on a set-up, in lines that fit 80 columns. It is a short cut for
// stonegames_rules_explanation() on a kind's default rules.
STONEGAMES_API
stonegames_status stonegames_explanation(int32_t kind, const int64_t *numbers, size_t numbers_len,
                                         char *text, size_t text_len);

// Gives the best margin that the first player can reach if the second plays at
// STONEGAMES_LEVEL_GREEDY. It takes quadratic time, for at most STONEGAMES_MAX_GREEDY_STONES. Any
// kind but the ends game and the ring is STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_margin_against_greedy(int32_t kind,
                                                   const int64_t *numbers, size_t numbers_len,
                                                   int64_t *margin);

// ==== Short cuts to the facts of a kind ======================================================
//
// kind is one of STONEGAMES_GAME_*. Later versions may add more, and a new game gets no calls of
// its own. These calls tell of a kind's default rules, where stonegames_rules_facts() tells of
// any. An unknown kind gives NULL, or STONEGAMES_ERR_UNKNOWN_KIND.

// Returns the word for a kind of game, such as "vii", or NULL past the last kind. Kinds count up
// from 0, so a loop over this lists them all. The text is static: do not free it.
STONEGAMES_API
const char *stonegames_kind_name(int32_t kind);

// Returns a kind's name for people, such as "Stone Game VII", or NULL for an unknown kind. The
// text is static: do not free it.
STONEGAMES_API
const char *stonegames_kind_title(int32_t kind);

// Returns a kind's default rules in a few sentences, which say who wins, or NULL for an unknown
// kind. The text is static: do not free it.
STONEGAMES_API
const char *stonegames_kind_rules(int32_t kind);

// Returns what a kind calls STONEGAMES_PLAYER_FIRST or STONEGAMES_PLAYER_SECOND, such as "Alice"
// or "Guesser". It is NULL for an unknown kind or player. The text is static: do not free it.
STONEGAMES_API
const char *stonegames_kind_player_name(int32_t kind, int32_t player);

// Gives 1 if the first player makes every move in this kind of game, and otherwise 0.
STONEGAMES_API
stonegames_status stonegames_kind_is_alone(int32_t kind, int32_t *alone);

// Says what a margin stands for in this kind of game, as one of STONEGAMES_MEASURE_*.
STONEGAMES_API
stonegames_status stonegames_kind_measure(int32_t kind, int32_t *measure);

// Says what form a set-up has in this kind of game, as one of STONEGAMES_SHAPE_*.
STONEGAMES_API
stonegames_status stonegames_kind_shape(int32_t kind, int32_t *shape);

// Says how the pieces lie in this kind of game, as one of STONEGAMES_LAYOUT_*.
STONEGAMES_API
stonegames_status stonegames_kind_layout(int32_t kind, int32_t *layout);

// Gives a kind's name for STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and that level's rule
// in a sentence or two. The texts are static: do not free them.
STONEGAMES_API
stonegames_status stonegames_kind_greed(int32_t kind, const char **name, const char **rule);

// Describes one of the parameters that a word may set for this kind, from 0. Past the last it is
// STONEGAMES_ERR_BAD_RANGE. meaning labels a field in a form. choices are the words that it may
// be, parted by spaces, with the default first. If takes_numbers is 1, it may also be a list such
// as 1,3,5..8. The texts are static. stonegames_rules_parameter() tells more.
STONEGAMES_API
stonegames_status stonegames_kind_parameter(int32_t kind, size_t index, const char **key,
                                            const char **meaning, const char **choices,
                                            int32_t *takes_numbers);

// Gives the limits of a set-up under a kind's default rules. Each of its numbers is in
// least..greatest, and its size is at most max_size. A size counts the stones, or the numbers in a
// range.
STONEGAMES_API
stonegames_status stonegames_kind_limits(int32_t kind, int64_t *least, int64_t *greatest,
                                         int64_t *max_size);

// ==== Short cuts for one form of game ========================================================
//
// Each of these reads one form of position or set-up, where stonegames_game_pieces() and
// stonegames_game_setup() read any.

// Gives the numbers that are still possible in the guessing game, or the indices of a row's stones
// that remain, as low..high. IV, VI, IX, the ring, Nim and games of your own are
// STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_range(const stonegames_game *game, int64_t *low, int64_t *high);

// Gives the number of stones that are left in the pile of Stone Game IV. Any other game is
// STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_pile(const stonegames_game *game, int64_t *pile);

// Gives the number of stones that remain. The guessing game, Stone Game IV and games of your own
// have no stones to list, which is STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_stones_len(const stonegames_game *game, size_t *len);

// A stone whose values may be sums of many.
typedef struct stonegames_wide_stone {
    // Its index in the arrays that the game was created from.
    int64_t index;
    // Its value to the first player.
    int64_t first_value;
    // Its value to the second player. It differs only in Stone Game VI.
    int64_t second_value;
} stonegames_wide_stone;

// Lists the stones that remain, by rising index. stones needs room for
// stonegames_game_stones_len() of them. In Stone Game VIII the merged stone has the index of its
// last part.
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

// Lists the stones that remain, by rising index, with values of 32 bits. stones needs room for
// stonegames_game_stones_len() of them. A merged stone of Stone Game VIII that does not fit is
// STONEGAMES_ERR_OVERFLOW.
STONEGAMES_API
stonegames_status stonegames_game_stones(const stonegames_game *game,
                                         stonegames_stone *stones, size_t stones_len);

// Gives the range that a guessing game started from. Any other game is STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_setup_range(const stonegames_game *game, int64_t *low,
                                              int64_t *high);

// Gives the pile that Stone Game IV started from. Any other game is STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_setup_pile(const stonegames_game *game, int64_t *pile);

// Gives the number of stones that a game started from. A game without stones to list is
// STONEGAMES_ERR_WRONG_GAME.
STONEGAMES_API
stonegames_status stonegames_game_setup_stones_len(const stonegames_game *game, size_t *len);

// Lists the stones that a game started from, by rising index. stones needs room for
// stonegames_game_setup_stones_len() of them.
STONEGAMES_API
stonegames_status stonegames_game_setup_stones(const stonegames_game *game,
                                               stonegames_stone *stones, size_t stones_len);

// ==== Short cuts for the guessing game =======================================================
//
// A number is hidden in low..high. A wrong guess costs its own value and is answered "lower" or
// "higher". The right guess is free. low is at least 1, and high at most STONEGAMES_MAX_NUMBER.
// high == low - 1 is the empty range.

// Gives the least budget that always finds a number in low..high: 16 for 1..10, and 0 for an empty
// range. It uses no heap, and takes milliseconds at most. A low below 1 is
// STONEGAMES_ERR_BAD_RANGE, and a high past STONEGAMES_MAX_NUMBER is STONEGAMES_ERR_TOO_LARGE.
STONEGAMES_API
stonegames_status stonegames_guess_cost(int64_t low, int64_t high, int64_t *cost);

// Gives a first guess that finds a number in low..high on the least budget. An empty range has
// none, which is STONEGAMES_ERR_EMPTY_RANGE.
STONEGAMES_API
stonegames_status stonegames_guess_move(int64_t low, int64_t high, int64_t *guess);

// Fills costs[i] with the least budget that always finds a number in 1..i+1, at nanoseconds an
// entry. It uses no heap.
STONEGAMES_API
stonegames_status stonegames_guess_costs(int64_t *costs, size_t costs_len);

// Fills costs[i] with the least budget that always finds a number in lows[i]..highs[i]. All ranges
// are checked before any is solved.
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

// Gives the whole strategy for guessing in low..high, as high - low + 1 nodes. Each node holds the
// best guess and the cost of its own range. If that guess is right, the game ends there. It needs
// as much heap as the nodes take. More than STONEGAMES_MAX_GUESS_TREE_LEN is
// STONEGAMES_ERR_TOO_LARGE.
STONEGAMES_API
stonegames_status stonegames_guess_tree(int64_t low, int64_t high,
                                        stonegames_node *nodes, size_t nodes_len);

// Gives what each move of a guessing game cost its own player. Guesses alternate with the answers
// STONEGAMES_LOWER, STONEGAMES_HIGHER and STONEGAMES_CORRECT, and the game need not be finished.
// If a move is refused, stonegames_guess_first_illegal() finds it.
STONEGAMES_API
stonegames_status stonegames_guess_review(int64_t low, int64_t high,
                                          const int64_t *moves, size_t moves_len,
                                          int64_t *losses, size_t losses_len);

// Gives the index of the first move that stonegames_guess_review() refuses, or moves_len if all
// are legal. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_guess_first_illegal(int64_t low, int64_t high,
                                                 const int64_t *moves, size_t moves_len,
                                                 size_t *index);

// ==== Short cuts for Stone Game VI ===========================================================
//
// Alice, first, and Bob take any stone in turn. Stone i is worth alice[i] to her and bob[i] to
// him. The two arrays have the same length, at most STONEGAMES_MAX_STONES.

// Gives the margin of Stone Game VI under perfect play, in linear time. It uses no heap if the
// spans of the two arrays add up to less than 2^18, and otherwise at most 16 bytes a stone. Arrays
// of different lengths are STONEGAMES_ERR_LENGTH_MISMATCH.
STONEGAMES_API
stonegames_status stonegames_vi_margin(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int64_t *margin);

// Gives the margin of Stone Game VI for values that lie in 64-bit arrays, without a copy. A value
// that does not fit int32_t is STONEGAMES_ERR_STONE_TOO_WIDE.
STONEGAMES_API
stonegames_status stonegames_vi_margin_int64(const int64_t *alice, size_t alice_len,
                                             const int64_t *bob, size_t bob_len, int64_t *margin);

// Says who wins Stone Game VI under perfect play: 1 for Alice, 0 for a draw, and -1 for Bob.
// Unless the game is close, one pass over the stones decides it, which is many times faster than
// finding the margin.
STONEGAMES_API
stonegames_status stonegames_vi_winner(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int32_t *winner);

// Gives both scores of Stone Game VI along stonegames_vi_line(). Another optimal line can give
// other scores with the same margin.
STONEGAMES_API
stonegames_status stonegames_vi_scores(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len, int64_t *first,
                                       int64_t *second);

// Gives a whole game of Stone Game VI in which every move is optimal, as the stones' indices in
// order of play. picks needs room for every stone. It uses no heap.
STONEGAMES_API
stonegames_status stonegames_vi_line(const int32_t *alice, size_t alice_len,
                                     const int32_t *bob, size_t bob_len,
                                     size_t *picks, size_t picks_len);

// Gives what each pick in a game of Stone Game VI cost its own player in margin, in O(n log n)
// time. The game need not be finished. If a pick is refused, stonegames_vi_first_illegal() finds
// it.
STONEGAMES_API
stonegames_status stonegames_vi_review(const int32_t *alice, size_t alice_len,
                                       const int32_t *bob, size_t bob_len,
                                       const size_t *picks, size_t picks_len,
                                       int64_t *losses, size_t losses_len);

// Gives the index of the first pick that stonegames_vi_review() refuses, or picks_len if all are
// legal. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_vi_first_illegal(size_t stones_len,
                                              const size_t *picks, size_t picks_len, size_t *index);

// Gives the margins of offsets_len - 1 games of Stone Game VI. Game i has the stones from
// offsets[i] up to, but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at
// alice_len, or it fails with STONEGAMES_ERR_BAD_OFFSETS.
STONEGAMES_API
stonegames_status stonegames_vi_margin_batch(const int32_t *alice, size_t alice_len,
                                             const int32_t *bob, size_t bob_len,
                                             const size_t *offsets, size_t offsets_len,
                                             int64_t *margins, size_t margins_len);

// ==== Short cuts for Stone Game VII ==========================================================
//
// The players remove the leftmost or the rightmost stone in turn, and score the sum of the stones
// that remain. A row has at most STONEGAMES_MAX_STONES stones. A side is STONEGAMES_LEFT or
// STONEGAMES_RIGHT. Margins, scores and lines take linear time and no heap.

// Gives the margin of Stone Game VII under perfect play: 6 for {5, 3, 1, 4, 2}. It takes linear
// time, and uses no heap.
STONEGAMES_API
stonegames_status stonegames_vii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Gives both scores of Stone Game VII along stonegames_vii_line(). Unlike the margin, they can
// outgrow int64_t, which is STONEGAMES_ERR_OVERFLOW.
STONEGAMES_API
stonegames_status stonegames_vii_scores(const int32_t *stones, size_t stones_len, int64_t *first,
                                        int64_t *second);

// Gives a whole game of Stone Game VII in which every move is optimal. sides needs room for every
// stone, and gets STONEGAMES_LEFT or STONEGAMES_RIGHT for each.
STONEGAMES_API
stonegames_status stonegames_vii_line(const int32_t *stones, size_t stones_len,
                                      uint8_t *sides, size_t sides_len);

// Gives what each move in a game of Stone Game VII cost its own player in margin, in O(n log n)
// time. The game need not be finished. If a move is refused, stonegames_vii_first_illegal() finds
// it.
STONEGAMES_API
stonegames_status stonegames_vii_review(const int32_t *stones, size_t stones_len,
                                        const uint8_t *sides, size_t sides_len,
                                        int64_t *losses, size_t losses_len);

// Gives the index of the first move that stonegames_vii_review() refuses, or sides_len if all are
// legal. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_vii_first_illegal(size_t stones_len,
                                               const uint8_t *sides, size_t sides_len,
                                               size_t *index);

// Gives the margins of offsets_len - 1 games of Stone Game VII. Game i has the stones from
// offsets[i] up to, but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at
// stones_len, or it fails with STONEGAMES_ERR_BAD_OFFSETS.
STONEGAMES_API
stonegames_status stonegames_vii_margin_batch(const int32_t *stones, size_t stones_len,
                                              const size_t *offsets, size_t offsets_len,
                                              int64_t *margins, size_t margins_len);

// ==== Short cuts for the ends game ===========================================================
//
// The same as Stone Game VII, but a player scores the stone taken.

// Gives the margin of the ends game under perfect play: 3 for {4, 5, 1, 3}. It takes linear time,
// and uses no heap.
STONEGAMES_API
stonegames_status stonegames_ends_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Gives both scores of the ends game under perfect play. They always fit.
STONEGAMES_API
stonegames_status stonegames_ends_scores(const int32_t *stones, size_t stones_len, int64_t *first,
                                         int64_t *second);

// Gives a whole ends game in which every move is optimal. sides needs room for every stone, and
// gets STONEGAMES_LEFT or STONEGAMES_RIGHT for each.
STONEGAMES_API
stonegames_status stonegames_ends_line(const int32_t *stones, size_t stones_len,
                                       uint8_t *sides, size_t sides_len);

// Gives what each move in an ends game cost its own player in margin, in O(n log n) time. The game
// need not be finished. If a move is refused, stonegames_ends_first_illegal() finds it.
STONEGAMES_API
stonegames_status stonegames_ends_review(const int32_t *stones, size_t stones_len,
                                         const uint8_t *sides, size_t sides_len,
                                         int64_t *losses, size_t losses_len);

// Gives the index of the first move that stonegames_ends_review() refuses, or sides_len if all are
// legal. Either way the status is STONEGAMES_OK.
STONEGAMES_API
stonegames_status stonegames_ends_first_illegal(size_t stones_len,
                                                const uint8_t *sides, size_t sides_len,
                                                size_t *index);

// Gives the margins of offsets_len - 1 ends games. Game i has the stones from offsets[i] up to,
// but not including, offsets[i + 1]. Offsets start at 0, never fall, and end at stones_len, or it
// fails with STONEGAMES_ERR_BAD_OFFSETS.
STONEGAMES_API
stonegames_status stonegames_ends_margin_batch(const int32_t *stones, size_t stones_len,
                                               const size_t *offsets, size_t offsets_len,
                                               int64_t *margins, size_t margins_len);

// ==== Short cuts for the other Stone Games ===================================================
//
// Each call gives the result of perfect play. Alice moves first, and an empty game is legal. For a
// line, hints or a review, start a game in progress.

// Gives the margin of Stone Game II, where a move takes the first x stones and scores their sum. x
// is from 1 to 2M, where M starts at 1 and becomes max(M, x). It takes quadratic time and 1.5*n*n
// bytes. More than STONEGAMES_MAX_II_STONES is STONEGAMES_ERR_TOO_LARGE.
STONEGAMES_API
stonegames_status stonegames_ii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Gives the margin of Stone Game III, where a move takes the first 1, 2 or 3 stones and scores
// their sum. It takes linear time, and uses no heap.
STONEGAMES_API
stonegames_status stonegames_iii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Says who wins Stone Game IV, where a move removes a positive square number from one pile, and
// whoever cannot move loses. The winner is 1 for Alice and -1 for Bob. The pile is from 0 to
// STONEGAMES_MAX_PILE. It stops at the first winning move. A pile that has none takes O(n^1.5)
// time, and at most two bits a stone.
STONEGAMES_API
stonegames_status stonegames_iv_winner(int64_t pile, int32_t *winner);

// Gives the best score in Stone Game V, where Alice alone splits the row in two. The heavier part
// goes, and she scores the other and goes on with it. On a tie she chooses, and it ends at one
// stone. At worst it takes quadratic time and 4*n*n bytes, for at most STONEGAMES_MAX_V_STONES
// stones. A stone below zero is STONEGAMES_ERR_NEGATIVE_STONE.
STONEGAMES_API
stonegames_status stonegames_v_score(const int32_t *stones, size_t stones_len, int64_t *score);

// Gives the margin of Stone Game VIII, where a move replaces the first two or more stones by one
// that is worth their sum, and scores that sum. It takes linear time, and uses no heap.
STONEGAMES_API
stonegames_status stonegames_viii_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Says who wins Stone Game IX, where a move removes any stone, and whoever makes the total removed
// divisible by 3 loses. If the stones run out otherwise, Bob wins. The winner is 1 for Alice and
// -1 for Bob. It takes linear time, and uses no heap.
STONEGAMES_API
stonegames_status stonegames_ix_winner(const int32_t *stones, size_t stones_len, int32_t *winner);

// ==== Short cuts for the ring ================================================================
//
// Winkler's pizza game. Stones lie on a circle. Alice takes any, and after that the mover takes a
// neighbour of the gap. A player scores the stones taken. Both calls take O(n log n) time, and at
// most 72 bytes a stone.

// Gives the margin of the ring under perfect play: 6 for {1, 5, 2, 4}. It takes O(n log n) time.
STONEGAMES_API
stonegames_status stonegames_ring_margin(const int32_t *stones, size_t stones_len, int64_t *margin);

// Fills margins[i] with the margin of the ring if Alice opens with stone i. All of them take O(n
// log n) time.
STONEGAMES_API
stonegames_status stonegames_ring_openings(const int32_t *stones, size_t stones_len,
                                           int64_t *margins, size_t margins_len);

// ==== Short cuts that start a game by name ===================================================
//
// Each of these starts one game from its own form of set-up, as stonegames_rules_start() would.

// Starts a guessing game over low..high. The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_guess(int64_t low, int64_t high, stonegames_game **game);

// Starts Stone Game II. The first hint solves every position, as stonegames_ii_margin() does. The
// caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_ii(const int32_t *stones, size_t stones_len,
                                         stonegames_game **game);

// Starts Stone Game III. That and its first hint take linear time, and then each move and hint
// constant time. The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_iii(const int32_t *stones, size_t stones_len,
                                          stonegames_game **game);

// Starts Stone Game IV. A margin costs what stonegames_iv_winner() does, and the first hint solves
// every pile up to the present one. The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_iv(int64_t pile, stonegames_game **game);

// Starts Stone Game V. A margin, a best move and a review cost about what stonegames_v_score()
// does. Scoring every move solves every position once, in quadratic time and at most 4*n*n bytes.
// The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_v(const int32_t *stones, size_t stones_len,
                                        stonegames_game **game);

// Starts Stone Game VI. It sorts the stones once, and then each move, hint and undo takes O(log n)
// time. The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_vi(const int32_t *alice, size_t alice_len,
                                         const int32_t *bob, size_t bob_len,
                                         stonegames_game **game);

// Starts Stone Game VII. Moves and undos take constant time, and so do hints along the best line
// after one linear solve. A game that keeps leaving that line takes up to 100 bytes a stone, if it
// can. Hints and margins along any run of k moves, or of k undos, then take O(n + k log n) in all.
// The caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_vii(const int32_t *stones, size_t stones_len,
                                          stonegames_game **game);

// Starts Stone Game VIII. It takes linear time, and then each move and hint constant time. The
// caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_viii(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// Starts Stone Game IX. It takes linear time, and then each move and hint constant time. The
// caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_ix(const int32_t *stones, size_t stones_len,
                                         stonegames_game **game);

// Starts the ends game. Its moves and hints cost what those of stonegames_game_new_vii() do. The
// caller frees the game with stonegames_game_free().
STONEGAMES_API
stonegames_status stonegames_game_new_ends(const int32_t *stones, size_t stones_len,
                                           stonegames_game **game);

// Starts a game on a ring. The first hint solves every opening, and the rest is an ends game. The
// caller frees the game with stonegames_game_free().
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

// Gives the least worst-case cost of a search, for at most STONEGAMES_MAX_PROBES prices. kind is
// STONEGAMES_THREE_WAY or STONEGAMES_PASS_FAIL. Time and memory are close to linear for most
// prices. At worst it takes quadratic time and 5*n*n bytes. A price below zero is
// STONEGAMES_ERR_NEGATIVE_PRICE.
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

// Solves a search for every range of answers. The caller frees the plan with
// stonegames_plan_free(). options may be NULL. With fail prices or STONEGAMES_OBJECTIVE_EXPECTED
// it takes cubic time and 8*n*n bytes, for at most STONEGAMES_MAX_CUBIC_PROBES prices. Otherwise
// it costs what stonegames_search_cost() does. A least worst case that does not fit int64_t is
// STONEGAMES_ERR_OVERFLOW.
STONEGAMES_API
stonegames_status stonegames_plan_new(const int64_t *prices, size_t prices_len, int32_t kind,
                                      const stonegames_plan_options *options,
                                      stonegames_plan **plan);

// Frees a plan. NULL is fine.
STONEGAMES_API
void stonegames_plan_free(stonegames_plan *plan);

// Gives the probe to make when the answer is in low..high, however you learnt that. It is
// STONEGAMES_NONE once a pass/fail search has ended, and for an empty three-way range. A three-way
// search ends by probing its last candidate, for free. A range past the plan's answers is
// STONEGAMES_ERR_BAD_RANGE.
STONEGAMES_API
stonegames_status stonegames_plan_next(const stonegames_plan *plan, int64_t low, int64_t high,
                                       int64_t *probe);

// Gives the most that following a plan can still cost, when the answer is in low..high.
STONEGAMES_API
stonegames_status stonegames_plan_cost(const stonegames_plan *plan, int64_t low, int64_t high,
                                       int64_t *cost);

// Gives what following a plan still costs on average, when the answer is in low..high, or 0 if
// that range has no weight. The relative error is below 1e-11, but a weight below 1e-300 of the
// largest may count as 0.
STONEGAMES_API
stonegames_status stonegames_plan_expected_cost(const stonegames_plan *plan, int64_t low,
                                                int64_t high, double *cost);

// Gives the most that plain halving can cost at a plan's prices, when the answer is in low..high.
// Halving probes (low + high) / 2, or the nearest probe that can be made.
STONEGAMES_API
stonegames_status stonegames_plan_halving_cost(const stonegames_plan *plan, int64_t low,
                                               int64_t high, int64_t *cost);

// Gives what plain halving costs on average at a plan's prices and weights, when the answer is in
// low..high.
STONEGAMES_API
stonegames_status stonegames_plan_halving_expected_cost(const stonegames_plan *plan, int64_t low,
                                                        int64_t high, double *cost);

// Gives the number of nodes in a plan's tree: n for a three-way search, and at most 2n + 1 for
// pass/fail.
STONEGAMES_API
stonegames_status stonegames_plan_tree_len(const stonegames_plan *plan, size_t *len);

// Gives a whole plan as a tree. nodes needs room for stonegames_plan_tree_len() of them. They hold
// worst-case costs, which in a plan for the expected cost can be STONEGAMES_ERR_OVERFLOW.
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
    // first looks like a test that does not depend on the commit.
    int32_t learn_rates;
} stonegames_bisect_options;

// A bisect in progress. The caller owns it until stonegames_bisect_free().
typedef struct stonegames_bisect stonegames_bisect;

// Starts a bisect, which the caller frees with stonegames_bisect_free(). Commit i costs prices[i] to
// test, which is not negative. Its parents are parents[offsets[i]] .. parents[offsets[i + 1] - 1],
// and each is below i. So there is one offset more than there are prices. The last commit is known
// to be bad, and all others are its ancestors. Parents that are known to be good are left out.
// options may be NULL. A history that breaks those rules is STONEGAMES_ERR_PARENT_ORDER or
// STONEGAMES_ERR_NOT_ANCESTOR.
STONEGAMES_API
stonegames_status stonegames_bisect_new(const size_t *parents, size_t parents_len,
                                        const size_t *offsets, size_t offsets_len,
                                        const int64_t *prices, size_t prices_len,
                                        const stonegames_bisect_options *options,
                                        stonegames_bisect **bisect);

// Makes an independent copy of a bisect, with every outcome so far. The caller frees it with
// stonegames_bisect_free().
STONEGAMES_API
stonegames_status stonegames_bisect_clone(const stonegames_bisect *bisect,
                                          stonegames_bisect **clone);

// Frees a bisect. NULL is fine.
STONEGAMES_API
void stonegames_bisect_free(stonegames_bisect *bisect);

// Gives the suspect that a bisect should test next, or STONEGAMES_NONE once the search has ended.
STONEGAMES_API
stonegames_status stonegames_bisect_next(const stonegames_bisect *bisect, int64_t *commit);

// Once skips hide the culprit, gives a commit outside the suspects whose test would tell some of
// them apart. It is STONEGAMES_NONE if there is no such commit, or in any other state.
STONEGAMES_API
stonegames_status stonegames_bisect_tiebreaker(const stonegames_bisect *bisect, int64_t *commit);

// Takes in a test of any commit, as one of STONEGAMES_OUTCOME_*. An outcome that would leave no
// suspect is STONEGAMES_ERR_CONTRADICTION.
STONEGAMES_API
stonegames_status stonegames_bisect_record(stonegames_bisect *bisect, int64_t commit,
                                           int32_t outcome);

// Changes the price of testing one commit, as when its build has been cached.
STONEGAMES_API
stonegames_status stonegames_bisect_set_price(stonegames_bisect *bisect, int64_t commit,
                                              int64_t price);

// Changes the price of testing every commit. There has to be one price for each.
STONEGAMES_API
stonegames_status stonegames_bisect_set_prices(stonegames_bisect *bisect,
                                               const int64_t *prices, size_t prices_len);

// Says whether a bisect goes on, and if not, how it ended, as one of STONEGAMES_BISECT_*.
STONEGAMES_API
stonegames_status stonegames_bisect_state(const stonegames_bisect *bisect, int32_t *state);

// Gives 1 if a bisect with learn_rates has ended because the test does not seem to depend on the
// commit, or fails more on good commits, and otherwise 0. Its state is then
// STONEGAMES_BISECT_HIDDEN.
STONEGAMES_API
stonegames_status stonegames_bisect_has_given_up(const stonegames_bisect *bisect,
                                                 int32_t *given_up);

// Gives how often the test fails on a bad commit, and on a good one. With learn_rates those are as
// learnt so far, and without it they are 1 - miss_rate and 0.
STONEGAMES_API
stonegames_status stonegames_bisect_fail_rates(const stonegames_bisect *bisect, double *bad,
                                               double *good);

// Gives the likeliest suspect, and its chance to be the culprit. Among equals it is the newest.
STONEGAMES_API
stonegames_status stonegames_bisect_culprit(const stonegames_bisect *bisect, int64_t *commit,
                                            double *chance);

// Gives the number of commits that may still be the culprit. With a miss rate, a pass rules
// nothing out, and with learn_rates no result does.
STONEGAMES_API
stonegames_status stonegames_bisect_suspects_len(const stonegames_bisect *bisect, size_t *len);

// Lists the suspects and their chances: the likeliest first, and the newest first among equals.
// Each array needs room for stonegames_bisect_suspects_len() items.
STONEGAMES_API
stonegames_status stonegames_bisect_suspects(const stonegames_bisect *bisect,
                                             int64_t *commits, size_t commits_len,
                                             double *chances, size_t chances_len);

// Gives the chance that a test of one commit fails, which need not be a suspect.
STONEGAMES_API
stonegames_status stonegames_bisect_fail_chance(const stonegames_bisect *bisect, int64_t commit,
                                                double *chance);

// Estimates the mean price that a bisect has still to pay, if no more commits are skipped.
STONEGAMES_API
stonegames_status stonegames_bisect_expected_cost(const stonegames_bisect *bisect, double *cost);

// Gives 1 if a bisect's next commit is the best of the suspects and its expected cost is the true
// mean, and otherwise 0. It is 1 when the test is not flaky, no suspect was skipped, and the
// suspects are at most 16 or a line of at most 1,000.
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

// ==== Versions ===============================================================================

// Returns the library's version, in the form of STONEGAMES_VERSION. The text is static: do not
// free it.
STONEGAMES_API
const char *stonegames_version(void);

// Returns the library's version as a number, to compare with STONEGAMES_VERSION_NUMBER.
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
#define STONEGAMES_MAX_ROW_STONES_FROM_ENDS 10000

// The highest difficulty of a challenge. The lowest is 1.
#define STONEGAMES_MAX_DIFFICULTY 5

// The strength that plays perfectly. The lowest, 0, plays at random.
#define STONEGAMES_MAX_STRENGTH 100

// The largest pile in Stone Game IV: 10^8.
#define STONEGAMES_MAX_PILE 100000000

// The largest number in the guessing game: 10^17.
#define STONEGAMES_MAX_NUMBER 100000000000000000

// The most numbers in a range whose tree can be exported.
#define STONEGAMES_MAX_GUESS_TREE_LEN 10000000

// The most cells in a table: 5,000 by 5,000.
#define STONEGAMES_MAX_TABLE_CELLS 25000000

// The most stones against a greedy player.
#define STONEGAMES_MAX_GREEDY_STONES 50000

// The most pieces in a greedy line.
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
#define STONEGAMES_TEXT_LEN 256

// Chars that are enough for an explanation or a verdict, with the NUL.
#define STONEGAMES_LESSON_LEN 4096

// ==== Reasons for a refusal ==================================================================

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
#define STONEGAMES_ERR_BAD_SETUP 39

// A stone does not fit a signed 32-bit integer.
#define STONEGAMES_ERR_STONE_TOO_WIDE 40

// The text is not a move.
#define STONEGAMES_ERR_NOT_A_MOVE 41

// No puzzle or challenge of this size was found: try another size, or 0 for one that suits the
// game.
#define STONEGAMES_ERR_NO_PUZZLE 42

// The level is unknown: it is from 0 to 3.
#define STONEGAMES_ERR_UNKNOWN_LEVEL 43

// The player is unknown: it is 0 or 1, or -1 for neither.
#define STONEGAMES_ERR_UNKNOWN_PLAYER 44

// A bisect that learns its rates takes no miss rate.
#define STONEGAMES_ERR_RATE_CONFLICT 45

// The word names no rules: it is a game, and then :key=value for each parameter.
#define STONEGAMES_ERR_BAD_RULES 46

// The heap is too large for these moves, whose values do not repeat soon enough.
#define STONEGAMES_ERR_NO_PERIOD 47

// A definition needs its function for moves, a max_moves from 1 to 2^31 - 1, and the measure LEAD
// or WIN, and only with WIN may the last move lose.
#define STONEGAMES_ERR_BAD_DEFINITION 48

// A definition's name is 1 to 64 bytes of UTF-8, with no control character.
#define STONEGAMES_ERR_BAD_NAME 49

// The defined game has a loop: a position leads back to itself.
#define STONEGAMES_ERR_LOOP 50

// Two moves from one position have the same number.
#define STONEGAMES_ERR_DUPLICATE_MOVE 51

// A position has more moves than its definition declares.
#define STONEGAMES_ERR_TOO_MANY_MOVES 52

// A position, or one that its move leads to, is negative or past the promised bound.
#define STONEGAMES_ERR_BAD_POSITION 53

// A move has a negative number or an unknown flag.
#define STONEGAMES_ERR_BAD_STEP 54

// Positions can be played side by side only where turns alternate and the last move wins.
#define STONEGAMES_ERR_BAD_SUM 55

// A definition's callback used its own rules.
#define STONEGAMES_ERR_REENTERED 56

// Solving the defined game takes more than its limit on memory.
#define STONEGAMES_ERR_MEMORY_LIMIT 57

// The definition has no function that deals a game.
#define STONEGAMES_ERR_NO_DEAL 58

// The game was saved under other rules: a defined game loads only against its own.
#define STONEGAMES_ERR_OTHER_RULES 59

// The difficulty is from 1 to 5.
#define STONEGAMES_ERR_BAD_DIFFICULTY 60

// The strength is from 0 to 100.
#define STONEGAMES_ERR_BAD_STRENGTH 61

#ifdef __cplusplus
}
#endif

#endif
