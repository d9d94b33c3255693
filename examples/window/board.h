// Where the pieces of any game lie in the window, and which move pointing at each one makes.

#ifndef BOARD_H
#define BOARD_H

#include <SDL.h>
#include <stdbool.h>
#include <stonegames.h>

enum { MAX_PIECES = 200, MAX_DISCS = 400 };

// One place to point at. piece and amount are as stonegames_game_move_at() takes them.
typedef struct Target {
    int64_t piece, amount;
    int64_t choice;  // Or STONEGAMES_NONE.
} Target;

// A stone, one stone of a heap, or one number of a range.
typedef struct Disc {
    SDL_Point centre;
    int radius;
    // What its left half and its right half do. They differ where two moves point at one stone.
    Target left, right;
    int64_t value, second_value;
    bool shows_value;
    int32_t taker;  // Or STONEGAMES_NONE.
} Disc;

// A number that stands beside a piece: a stone's place from 1, or the size of a heap.
typedef struct Caption {
    SDL_Point centre;
    int64_t number;
} Caption;

typedef struct Board {
    int32_t layout;  // One of STONEGAMES_LAYOUT_*.
    Disc discs[MAX_DISCS];
    int discs_len;
    Caption captions[MAX_PIECES];
    int captions_len;
} Board;

// Lays a game out in an area. Returns false, and leaves the board empty, if it does not fit.
bool board_lay_out(Board *board, const stonegames_game *game, int32_t layout, SDL_Rect area);

// The move that a click at this point makes, or STONEGAMES_NONE.
int64_t board_move_at(const Board *board, SDL_Point point);

bool has_two_moves(const Disc *disc);

#endif
