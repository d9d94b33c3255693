#include "storage.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The same format writes these lines and reads them. The library's own saved game follows them.
#define SETTINGS_FORMAT "window 1\nstrength %d\ndifficulty %d\nfair %d\nlanguage %d\nrules "

static bool write_file(const App *app, const char *path) {
    size_t len;
    must(stonegames_game_save_len(app->game, &len));
    char *saved_game = malloc(len);
    must(saved_game ? stonegames_game_save(app->game, saved_game, len)
                    : STONEGAMES_ERR_OUT_OF_MEMORY);

    const Settings *settings = &app->settings;
    FILE *file = fopen(path, "wb");
    bool is_written = false;
    if (file) {
        is_written = fprintf(file, SETTINGS_FORMAT "%s\n%s", settings->strength,
                             settings->difficulty, settings->is_fair, (int)settings->language,
                             app_facts(app).word, saved_game) > 0;
        if (fclose(file) != 0) is_written = false;
    }
    free(saved_game);
    return is_written;
}

static bool move_file(const char *from, const char *to) {
#ifdef _WIN32
    remove(to);  // There, rename() does not replace a file.
#endif
    return rename(from, to) == 0;
}

void storage_save(const App *app, const char *path) {
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    if (!write_file(app, draft) || !move_file(draft, path)) perror(path);
}

// Returns NULL if the app has taken the game over, and otherwise what is wrong with the text.
static const char *resume_from(App *app, const char *text) {
    int strength, difficulty, is_fair, language, settings_len = 0;
    sscanf(text, SETTINGS_FORMAT "%n", &strength, &difficulty, &is_fair, &language, &settings_len);
    if (settings_len == 0) return "it does not start with the settings of version 1";
    if (strength < 0 || strength > STONEGAMES_MAX_STRENGTH || difficulty < 0 ||
        difficulty > STONEGAMES_MAX_DIFFICULTY || language < 0 || language >= LANGUAGES) {
        return "a setting is out of its range";
    }

    const char *word = text + settings_len;
    size_t word_len = strcspn(word, "\r\n");
    const char *saved_game = word + word_len;
    stonegames_rules *rules = NULL;
    stonegames_game *game;
    stonegames_status status = stonegames_rules_new(word, word_len, &rules);
    if (status == STONEGAMES_OK) {
        status = stonegames_rules_load(rules, saved_game, strlen(saved_game), &game);
    }
    if (status != STONEGAMES_OK) {
        stonegames_rules_free(rules);
        return stonegames_status_message(status);
    }
    app->settings = (Settings){strength, difficulty, is_fair, (Language)language};
    app_resume(app, rules, game);
    return NULL;
}

bool storage_resume(App *app, const char *path) {
    char *text = SDL_LoadFile(path, NULL);
    if (!text) return false;
    const char *fault = resume_from(app, text);
    SDL_free(text);
    if (!fault) return true;

    char aside[FILENAME_MAX];
    snprintf(aside, sizeof aside, "%s.unreadable", path);
    fprintf(stderr, "window: cannot resume %s, so it goes to %s: %s\n", path, aside, fault);
    if (!move_file(path, aside)) perror(aside);
    return false;
}
