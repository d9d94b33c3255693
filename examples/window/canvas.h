// Plain drawing with SDL. Nothing here knows of games. A colour is 0xRRGGBB.

#ifndef CANVAS_H
#define CANVAS_H

#include <SDL.h>
#include <SDL_ttf.h>
#include <stdbool.h>

// Where Debian and Ubuntu keep a font that has all the letters that we need.
#define USUAL_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

typedef enum TextSize { SMALL, NORMAL, LARGE, TEXT_SIZES } TextSize;
typedef enum Part { WHOLE, LEFT_HALF, RIGHT_HALF } Part;

typedef struct Canvas {
    SDL_Surface *surface;  // The caller sets this, and owns it.
    TTF_Font *fonts[TEXT_SIZES];
} Canvas;

// On failure, SDL_GetError() says why.
bool canvas_open_fonts(Canvas *canvas, const char *path);
void canvas_close_fonts(Canvas *canvas);

void draw_box(Canvas *canvas, SDL_Rect box, Uint32 colour);
void draw_circle(Canvas *canvas, SDL_Point centre, int radius, Part part, Uint32 colour);
// Draws text, formatted as by printf, round a centre. It wraps at the edges of the canvas.
void draw_text(Canvas *canvas, SDL_Point centre, TextSize size, Uint32 colour, const char *format,
               ...);

#endif
