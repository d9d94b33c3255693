// Play any of the four games against a perfect opponent: `make play`, or `play SEED` for a deal
// that you can repeat. Every rule comes from the library.

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "stonegames.h"

enum { GUESS = 1, VI, VII, ENDS };
enum { STONES = 8, HIGHEST = 20, MAX_MOVES = 2 * HIGHEST };

static const char *const ANSWERS[] = {"lower", "higher", "correct"};
static const char *const SIDES[] = {"left", "right"};

static stonegames_game *game;
static int kind;
static int32_t human;

static void must(stonegames_status status) {
    if (status != STONEGAMES_OK) {
        fprintf(stderr, "play: %s\n", stonegames_status_message(status));
        exit(1);
    }
}

static int32_t turn(void) {
    int32_t player;
    must(stonegames_game_turn(game, &player));
    return player;
}

// ---- Input ----

// The next line, trimmed and in lower case. "quit" and the end of input end the program.
static const char *ask(const char *prompt) {
    static char line[64];
    size_t len = 0;
    int c;
    printf("%s> ", prompt);
    fflush(stdout);
    while ((c = getchar()) != EOF && c != '\n') {
        if (len < sizeof line - 1 && (len > 0 || !isspace(c))) line[len++] = (char)tolower(c);
    }
    while (len > 0 && isspace((unsigned char)line[len - 1])) len--;
    line[len] = '\0';
    if ((c == EOF && len == 0) || strcmp(line, "quit") == 0 || strcmp(line, "q") == 0) {
        puts("\nGoodbye.");
        stonegames_game_free(game);
        exit(0);
    }
    return line;
}

// The number that was typed, or -1.
static int64_t number(const char *text) {
    char *end;
    int64_t value = strtoll(text, &end, 10);
    return end != text && *end == '\0' && value >= 0 ? value : -1;
}

// The index of the word that starts with `text`, or -1.
static int64_t word(const char *text, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (*text != '\0' && strncmp(text, words[i], strlen(text)) == 0) return i;
    }
    return -1;
}

static int choose(const char *prompt, int count) {
    for (;;) {
        int64_t choice = number(ask(prompt));
        if (choice >= 1 && choice <= count) return (int)choice;
        printf("Type a number from 1 to %d.\n", count);
    }
}

static int64_t parse_move(const char *text) {
    if (kind == GUESS)
        return human == STONEGAMES_PLAYER_FIRST ? number(text) : word(text, ANSWERS, 3);
    return kind == VI ? number(text) - 1 : word(text, SIDES, 2);
}

// ---- Output ----

static const char *describe(int32_t player, int64_t move) {
    static char text[40];
    if (kind == GUESS && player == STONEGAMES_PLAYER_FIRST) {
        snprintf(text, sizeof text, "guess %" PRId64, move);
    } else if (kind == GUESS) {
        snprintf(text, sizeof text, "answer %s", ANSWERS[move]);
    } else if (kind == VI) {
        snprintf(text, sizeof text, "take stone %" PRId64, move + 1);
    } else {
        snprintf(text, sizeof text, "take %s", SIDES[move]);
    }
    return text;
}

static void show_scores(void) {
    int64_t scores[2];
    must(stonegames_game_scores(game, &scores[0], &scores[1]));
    if (kind == GUESS) {
        printf("%s paid %" PRId64 ".\n", human == STONEGAMES_PLAYER_FIRST ? "You have" : "I have",
               scores[1]);
    } else {
        printf("Score: you %" PRId64 ", me %" PRId64 ".\n", scores[human], scores[1 - human]);
    }
}

static void show_margin(int64_t margin) {
    int64_t lead = human == STONEGAMES_PLAYER_FIRST ? margin : -margin;
    if (kind == GUESS) {
        printf("the guesses cost %" PRId64 " in all.\n", -margin);
    } else if (lead == 0) {
        puts("it is a draw.");
    } else {
        printf("you %s by %" PRId64 ".\n", lead > 0 ? "win" : "lose", lead > 0 ? lead : -lead);
    }
}

static void show_board(void) {
    stonegames_stone stones[STONES];
    int64_t low, high;
    size_t count;
    putchar('\n');
    show_scores();
    if (kind == GUESS) {
        must(stonegames_game_range(game, &low, &high));
        printf("The number is in %" PRId64 "..%" PRId64 ".\n", low, high);
        return;
    }
    must(stonegames_game_stones_len(game, &count));
    must(stonegames_game_stones(game, stones, STONES));
    for (int row = 0; row < (kind == VI ? 3 : 1); row++) {
        printf("%-13s", kind != VI ? "Stones:"
                        : row == 0 ? "Stone:"
                        : row == 1 ? "Worth to you:"
                                   : "Worth to me:");
        for (size_t i = 0; i < count; i++) {
            int32_t worth = (row == 1) == (human == STONEGAMES_PLAYER_FIRST)
                                ? stones[i].first_value
                                : stones[i].second_value;
            printf("%4d", kind == VI && row == 0 ? (int)stones[i].index + 1 : worth);
        }
        putchar('\n');
    }
}

static void show_review(void) {
    int64_t moves[MAX_MOVES], losses[MAX_MOVES], margin, lost = 0;
    size_t count;
    must(stonegames_game_history_len(game, &count));
    must(stonegames_game_history(game, moves, MAX_MOVES));
    must(stonegames_game_review(game, losses, MAX_MOVES));
    must(stonegames_game_margin(game, &margin));
    printf("\nGame over: ");
    show_margin(margin);
    if (kind != GUESS) show_scores();
    puts("\nReview");
    for (size_t i = 0; i < count; i++) {
        int32_t player = (int32_t)(i % 2);
        printf("%3zu. %-3s %s", i + 1, player == human ? "You" : "I", describe(player, moves[i]));
        if (losses[i] > 0) printf(": a mistake that cost %" PRId64, losses[i]);
        putchar('\n');
        lost += losses[i];
    }
    if (lost == 0) {
        puts("You played perfectly.");
    } else {
        printf("Perfect play would have done better by %" PRId64 ".\n", lost);
    }
}

// ---- The game ----

static void start(uint64_t seed) {
    int32_t values[2][STONES];
    for (int i = 0; i < 2 * STONES; i++) {
        seed = seed * 6364136223846793005u + 1442695040888963407u;
        values[i % 2][i / 2] = (int32_t)(1 + (seed >> 33) % 20);
    }
    puts(
        "1. Guessing game: find a number. Each wrong guess costs its own value.\n"
        "2. Stone Game VI: take any stone. Each is worth something different to each of us.\n"
        "3. Stone Game VII: remove a stone from either end, and score all that remain.\n"
        "4. Ends: take a stone from either end, and score it.");
    kind = choose("Game", 4);
    puts(kind == GUESS
             ? "1. You guess, and pay as little as you can.\n"
               "2. You answer, and make me pay. Change your number if you like, but never lie."
             : "1. You move first.\n2. You move second.");
    human = choose("Side", 2) == 1 ? STONEGAMES_PLAYER_FIRST : STONEGAMES_PLAYER_SECOND;
    puts("Instead of a move you can type hint, auto (play the hint), undo or quit.");
    must(kind == GUESS ? stonegames_game_new_guess(1, HIGHEST, &game)
         : kind == VI  ? stonegames_game_new_vi(values[0], STONES, values[1], STONES, &game)
         : kind == VII ? stonegames_game_new_vii(values[0], STONES, &game)
                       : stonegames_game_new_ends(values[0], STONES, &game));
}

static void play_best(void) {
    int64_t move;
    must(stonegames_game_best_move(game, &move));
    printf("%s %s.\n", turn() == human ? "You" : "I", describe(turn(), move));
    must(stonegames_game_play(game, move));
}

static void hint(void) {
    int64_t move, margin;
    must(stonegames_game_best_move(game, &move));
    must(stonegames_game_margin(game, &margin));
    printf("Best: %s. With perfect play, ", describe(human, move));
    show_margin(margin);
}

// Takes back the opponent's reply and the player's move.
static int undo(void) {
    size_t played;
    must(stonegames_game_history_len(game, &played));
    puts(played < 2 ? "Nothing to undo." : "Taken back.");
    for (int i = 0; i < 2 && played >= 2; i++) must(stonegames_game_undo(game));
    return played >= 2;
}

static void explain(stonegames_status status) {
    int64_t low, high;
    if (status == STONEGAMES_ERR_CONTRADICTION) {
        puts("That contradicts your earlier answers.");
    } else if (kind == GUESS && human == STONEGAMES_PLAYER_FIRST) {
        must(stonegames_game_range(game, &low, &high));
        printf("Type a number from %" PRId64 " to %" PRId64 ".\n", low, high);
    } else {
        puts(kind == GUESS ? "Type lower, higher or correct."
             : kind == VI  ? "Type the number of a stone that is still on the board."
                           : "Type left or right.");
    }
}

static void human_turn(void) {
    char prompt[64];
    int64_t moves[MAX_MOVES];
    size_t played;
    strcpy(prompt, kind == GUESS ? "Your guess" : kind == VI ? "Which stone" : "left or right");
    if (kind == GUESS && human == STONEGAMES_PLAYER_SECOND) {
        must(stonegames_game_history_len(game, &played));
        must(stonegames_game_history(game, moves, MAX_MOVES));
        snprintf(prompt, sizeof prompt, "Is it %" PRId64 "? lower, higher or correct",
                 moves[played - 1]);
    }
    show_board();
    for (;;) {
        const char *text = ask(prompt);
        if (strcmp(text, "hint") == 0) {
            hint();
        } else if (strcmp(text, "undo") == 0) {
            if (undo()) return;
        } else if (strcmp(text, "auto") == 0) {
            play_best();
            return;
        } else {
            stonegames_status status = stonegames_game_play(game, parse_move(text));
            if (status == STONEGAMES_OK) return;
            explain(status);
        }
    }
}

int main(int argc, char **argv) {
    int32_t over = 0;
    start(argc > 1 ? strtoull(argv[1], NULL, 10) : (uint64_t)time(NULL));
    while (!over) {
        if (turn() == human) {
            human_turn();
        } else {
            play_best();
        }
        must(stonegames_game_is_over(game, &over));
    }
    show_review();
    stonegames_game_free(game);
    return 0;
}
