#include "canvas.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_MARGIN = 20, MAX_TEXT_LEN = 1000 };

bool canvas_open_fonts(Canvas *canvas, const char *path) {
    const int points[TEXT_SIZES] = {[SMALL] = 12, [NORMAL] = 16, [LARGE] = 22};
    for (int size = 0; size < TEXT_SIZES; size++) {
        canvas->fonts[size] = TTF_OpenFont(path, points[size]);
        if (!canvas->fonts[size]) return false;
        TTF_SetFontWrappedAlign(canvas->fonts[size], TTF_WRAPPED_ALIGN_CENTER);
    }
    return true;
}

void canvas_close_fonts(Canvas *canvas) {
    for (int size = 0; size < TEXT_SIZES; size++) TTF_CloseFont(canvas->fonts[size]);
}

static SDL_Color channels(Uint32 colour) {
    return (SDL_Color){(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff, 0xff};
}

// Puts a picture on the canvas, and frees it. NULL draws nothing.
static void stamp(Canvas *canvas, SDL_Surface *picture, SDL_Point centre) {
    if (!picture) return;
    SDL_Rect place = {centre.x - picture->w / 2, centre.y - picture->h / 2, 0, 0};
    SDL_BlitSurface(picture, NULL, canvas->surface, &place);
    SDL_FreeSurface(picture);
}

void draw_box(Canvas *canvas, SDL_Rect box, Uint32 colour) {
    SDL_Color rgb = channels(colour);
    SDL_FillRect(canvas->surface, &box, SDL_MapRGB(canvas->surface->format, rgb.r, rgb.g, rgb.b));
}

void draw_circle(Canvas *canvas, SDL_Point centre, int radius, Part part, Uint32 colour) {
    int side = 2 * radius;
    SDL_Surface *circle =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!circle) return;
    int first_x = part == RIGHT_HALF ? radius : 0, end_x = part == LEFT_HALF ? radius : side;
    for (int y = 0; y < side; y++) {
        Uint32 *line = (Uint32 *)((Uint8 *)circle->pixels + y * circle->pitch);
        for (int x = first_x; x < end_x; x++) {
            // The outermost pixel fades out, which makes the edge smooth.
            double dx = x + 0.5 - radius, dy = y + 0.5 - radius;
            double depth = radius - SDL_sqrt(dx * dx + dy * dy);
            Uint32 opacity = (Uint32)(0xff * SDL_clamp(depth, 0, 1));
            line[x] = opacity << 24 | colour;
        }
    }
    stamp(canvas, circle, centre);
}

void draw_text(Canvas *canvas, SDL_Point centre, TextSize size, Uint32 colour, const char *format,
               ...) {
    char text[MAX_TEXT_LEN];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);

    Uint32 width = canvas->surface->w - 2 * TEXT_MARGIN;
    TTF_Font *font = canvas->fonts[size];
    stamp(canvas, TTF_RenderUTF8_Blended_Wrapped(font, text, channels(colour), width), centre);
}
