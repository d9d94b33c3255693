// Keeps the game and the settings in a file between runs. README.md describes that file.

#ifndef STORAGE_H
#define STORAGE_H

#include "app.h"

// Replaces the file. If that fails, it says why and leaves the old one.
void storage_save(const App *app, const char *path);

// Goes on with the game in the file, if there is one. A file that cannot be understood is reported,
// and moved aside so that the next save does not destroy it.
bool storage_resume(App *app, const char *path);

#endif
