// The app's state, and all that a player can do to it. Nothing here draws, or knows of SDL.

#ifndef APP_H
#define APP_H

#include <stdbool.h>
#include <stonegames.h>

#include "words.h"

enum { YOU = STONEGAMES_PLAYER_FIRST, COMPUTER = STONEGAMES_PLAYER_SECOND };

typedef struct Settings {
    int strength;    // Of the computer, outside a challenge.
    int difficulty;  // Of the challenge, or 0 for an ordinary game.
    bool is_fair;    // Whether a game of two scores is dealt with a fair handicap.
    Language language;
} Settings;

// A look back at the moves so far, one at a time. While it is closed, every field is 0.
typedef struct Review {
    stonegames_grade *grades;
    size_t len;
    size_t at;                  // The move that is shown.
    stonegames_game *position;  // The game as it stood before that move.
} Review;

typedef struct App {
    Settings settings;
    stonegames_rules *rules;  // As they were chosen. A fair game has its own, with the handicap.
    stonegames_game *game;
    int64_t goal;        // The margin that best play gives from the start.
    int64_t head_start;  // The points that the computer started with.
    uint64_t seed;       // Each deal takes the next.
    bool shows_hint;
    bool found_no_challenge;  // So an ordinary game was dealt in its place.
    Review review;
} App;

// Ends the program if a call was refused. It is for calls that only a bug or a lack of memory
// fails.
void must(stonegames_status status);

// Makes an app that has no game yet. Go on with app_start() or app_resume().
App app_new(uint64_t seed);
void app_free(App *app);

// Deals a game of the rules that a word names. A bad word is reported, and changes nothing.
bool app_start(App *app, const char *word);
// Goes on with a game. The app takes over both handles.
void app_resume(App *app, stonegames_rules *rules, stonegames_game *game);
void app_deal(App *app);
void app_start_next_kind(App *app);

void app_play(App *app, int64_t choice);
void app_play_for_computer(App *app);
// Takes back your last move, and the computer's replies to it.
void app_undo(App *app);

// Opens the review on this move, counted from 0. If there is no such move, nothing happens.
void app_review_move(App *app, size_t at);
void app_close_review(App *app);

stonegames_facts app_facts(const App *app);
int64_t app_margin(const App *app);
size_t app_moves_played(const App *app);
bool app_is_over(const App *app);
bool app_is_reviewing(const App *app);
// Whether a move has put the challenge's goal out of reach. The game then waits for an undo.
bool app_gave_challenge_away(const App *app);
// Whether this player, YOU or COMPUTER, may move now.
bool app_waits_for(const App *app, int32_t player);

#endif
