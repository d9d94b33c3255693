// Draws every game and plays it by clicks, and names none of them. See README.md.
//
//     window [RULES [FONT]]

#include <stdio.h>
#include <time.h>

#include "input.h"
#include "storage.h"
#include "view.h"

// The computer waits this long before it moves, so that you can follow the game.
enum { PAUSE_MS = 500 };

// Draws the app and acts on events, until the window is closed. Every change is saved.
static void run(App *app, SDL_Window *window, Canvas *canvas, const char *save_path) {
    SDL_Point mouse = {0, 0};
    Uint64 reply_time = SDL_GetTicks64() + PAUSE_MS;
    for (;;) {
        canvas->surface = SDL_GetWindowSurface(window);
        // While the mouse is still moving, a picture would be out of date at once.
        if (canvas->surface && !SDL_HasEvent(SDL_MOUSEMOTION)) {
            draw_app(canvas, app, mouse);
            SDL_UpdateWindowSurface(window);
        }

        bool computer_is_next = app_waits_for(app, COMPUTER);
        Uint64 now = SDL_GetTicks64();
        SDL_Event event = {0};
        if (!computer_is_next) {
            SDL_WaitEvent(&event);
        } else if (now < reply_time) {
            SDL_WaitEventTimeout(&event, (int)(reply_time - now));
        }

        if (event.type == SDL_QUIT) return;
        if (event.type == SDL_MOUSEMOTION) mouse = (SDL_Point){event.motion.x, event.motion.y};

        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
            on_click(app, (SDL_Point){event.button.x, event.button.y});
        } else if (event.type == SDL_KEYDOWN) {
            on_key(app, event.key.keysym.sym);
        } else if (computer_is_next && now >= reply_time) {
            app_play_for_computer(app);
        } else {
            continue;
        }
        storage_save(app, save_path);
        reply_time = SDL_GetTicks64() + PAUSE_MS;
    }
}

static int report_sdl_error(void) {
    fprintf(stderr, "window: %s\n", SDL_GetError());
    return 1;
}

int main(int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    const char *font = argc > 2 ? argv[2] : USUAL_FONT;

    Canvas canvas;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) return report_sdl_error();
    if (!canvas_open_fonts(&canvas, font)) return report_sdl_error();
    char *folder = SDL_GetPrefPath("stonegames", "window");
    if (!folder) return report_sdl_error();
    char save_path[FILENAME_MAX];
    snprintf(save_path, sizeof save_path, "%ssaved.txt", folder);
    SDL_free(folder);

    App app = app_new((uint64_t)time(NULL));
    bool is_resumed = storage_resume(&app, save_path);
    if (!*word && !is_resumed) word = stonegames_kind_name(0);
    if (*word && !app_start(&app, word)) return 1;

    SDL_Window *window = SDL_CreateWindow("stonegames", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    if (!window) return report_sdl_error();
    run(&app, window, &canvas, save_path);
    storage_save(&app, save_path);

    app_free(&app);
    canvas_close_fonts(&canvas);
    SDL_DestroyWindow(window);
    TTF_Quit();
    SDL_Quit();
    return 0;
}
