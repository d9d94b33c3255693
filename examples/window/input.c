#include "input.h"

#include "view.h"

enum { STRENGTH_STEP = 25 };

// The review opens on your first mistake, or on the first move if you made none.
static void open_review(App *app) {
    app_review_move(app, 0);
    for (size_t i = 0; i < app->review.len; i++) {
        if (app->review.grades[i].player == YOU && app->review.grades[i].loss > 0) {
            app_review_move(app, i);
            return;
        }
    }
}

static void press(App *app, Button button) {
    Settings *settings = &app->settings;
    switch (button) {
        case BUTTON_HINT:
            app->shows_hint = !app->shows_hint;
            break;
        case BUTTON_UNDO:
            app_undo(app);
            break;
        case BUTTON_REVIEW:
            if (app_is_reviewing(app)) {
                app_close_review(app);
            } else {
                open_review(app);
            }
            break;
        case BUTTON_NEW_GAME:
            app_deal(app);
            break;
        case BUTTON_NEXT_GAME:
            app_start_next_kind(app);
            break;
        case BUTTON_CHALLENGE:
            settings->difficulty = (settings->difficulty + 1) % (STONEGAMES_MAX_DIFFICULTY + 1);
            app_deal(app);
            break;
        case BUTTON_STRENGTH:
            settings->strength += STRENGTH_STEP;
            if (settings->strength > STONEGAMES_MAX_STRENGTH) settings->strength = 0;
            break;
        case BUTTON_FAIR:
            settings->is_fair = !settings->is_fair;
            // Only an ordinary game of two scores has a handicap to change.
            if (settings->difficulty == 0 && app_facts(app).measure == STONEGAMES_MEASURE_LEAD) {
                app_deal(app);
            }
            break;
        case BUTTON_LANGUAGE:
            settings->language = (settings->language + 1) % LANGUAGES;
            break;
        case BUTTONS:
            break;
    }
}

void on_click(App *app, SDL_Point point) {
    if (app_waits_for(app, YOU)) {
        Board board;
        lay_out_shown_board(&board, app);
        int64_t choice = board_move_at(&board, point);
        if (choice != STONEGAMES_NONE) app_play(app, choice);
    }
    for (size_t move = 0; move < app->review.len; move++) {
        SDL_Rect box = grade_box(&app->review, move);
        if (SDL_PointInRect(&point, &box)) app_review_move(app, move);
    }
    for (Button button = 0; button < BUTTONS; button++) {
        SDL_Rect box = button_box(button);
        if (SDL_PointInRect(&point, &box)) press(app, button);
    }
}

void on_key(App *app, SDL_Keycode key) {
    if (app_is_reviewing(app)) {
        size_t at = app->review.at;
        if (key == SDLK_LEFT && at > 0) app_review_move(app, at - 1);
        if (key == SDLK_RIGHT) app_review_move(app, at + 1);
    }
    for (Button button = 0; button < BUTTONS; button++) {
        if (key == button_key(button)) press(app, button);
    }
}
