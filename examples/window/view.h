// Draws the app, and says where things are in its window.

#ifndef VIEW_H
#define VIEW_H

#include "app.h"
#include "board.h"
#include "canvas.h"

enum { WINDOW_WIDTH = 1000, WINDOW_HEIGHT = 720 };

enum Colour {
    FELT = 0x17493b,
    PANEL = 0x0f352a,
    STONE = 0xe8e2d4,
    FAINT = 0x9db8ad,
    INK = 0x22201c,
    BEST = 0x4cd97b,
    PICKED = 0xffd24a,
    MISTAKE = 0xff8a75,
    TAKEN_BY_YOU = 0xc98a6d,
    TAKEN_BY_COMPUTER = 0x7f9fd1,
};

typedef enum Button {
    BUTTON_HINT,
    BUTTON_UNDO,
    BUTTON_REVIEW,
    BUTTON_NEW_GAME,
    BUTTON_NEXT_GAME,
    BUTTON_CHALLENGE,
    BUTTON_STRENGTH,
    BUTTON_FAIR,
    BUTTON_LANGUAGE,
    BUTTONS
} Button;

SDL_Rect button_box(Button button);
SDL_Keycode button_key(Button button);
// The box that stands for one move of an open review.
SDL_Rect grade_box(const Review *review, size_t move);
// Lays out the position that is shown: the game's own, or the one under review.
bool lay_out_shown_board(Board *board, const App *app);

void draw_app(Canvas *canvas, const App *app, SDL_Point mouse);

#endif
