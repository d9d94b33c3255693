// The app's texts in each language.

#ifndef WORDS_H
#define WORDS_H

#include <stdint.h>

typedef enum Language { ENGLISH, GERMAN, LANGUAGES } Language;

// Many of these are formats for printf. A score or a margin is a long long.
typedef struct Words {
    // Above the board.
    const char *rules, *opponent, *fair_game, *challenge, *no_challenge;
    // Below it.
    const char *scores, *your_score, *your_bill, *thinking, *two_moves, *two_values, *too_large;
    const char *challenge_met, *challenge_given_away;
    // Results.
    const char *you_win, *you_lose, *you_win_by, *you_lose_by, *draw, *you_pay, *you_score;
    // The review.
    const char *your_move, *computers_move, *is_best, *loses, *loses_the_win;
    // Buttons.
    const char *hint, *undo, *try_again, *review, *new_game, *next_game;
    const char *difficulty, *no_difficulty, *strength, *fair, *not_fair, *other_language;
} Words;

const Words *words_in(Language language);

// The text of one of STONEGAMES_LABEL_*.
const char *label_in(Language language, int32_t label);

#endif
