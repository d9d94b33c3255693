// Turns clicks and keys into changes to the app.

#ifndef INPUT_H
#define INPUT_H

#include <SDL.h>

#include "app.h"

void on_click(App *app, SDL_Point point);
void on_key(App *app, SDL_Keycode key);

#endif
