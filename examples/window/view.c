#include "view.h"

#include <stdio.h>

// The middle of each line of the window, from the top, and the area of the board between them.
enum { TITLE_Y = 26, RULES_Y = 70, TERMS_Y = 114, SCORES_Y = 524, STATUS_Y = 558, DETAIL_Y = 592 };
static const SDL_Rect BOARD_AREA = {20, 140, WINDOW_WIDTH - 40, 360};
enum { BUTTONS_Y = 622, BUTTON_HEIGHT = 38, BUTTON_GAP = 8, BUTTONS_IN_FIRST_LINE = 5 };
enum { GRADE_SIDE = 28, RING_WIDTH = 4, NOTCH_LENGTH = 6, SMALL_DISC_RADIUS = 24 };

typedef struct Text {
    char chars[STONEGAMES_TEXT_LEN];
} Text;

// ==== Where things are =======================================================================

SDL_Rect button_box(Button button) {
    int line = (int)button < BUTTONS_IN_FIRST_LINE ? 0 : 1;
    int count = line == 0 ? BUTTONS_IN_FIRST_LINE : BUTTONS - BUTTONS_IN_FIRST_LINE;
    int column = button - line * BUTTONS_IN_FIRST_LINE;
    int pitch = (BOARD_AREA.w + BUTTON_GAP) / count;
    return (SDL_Rect){BOARD_AREA.x + column * pitch,
                      BUTTONS_Y + line * (BUTTON_HEIGHT + BUTTON_GAP), pitch - BUTTON_GAP,
                      BUTTON_HEIGHT};
}

SDL_Keycode button_key(Button button) {
    const SDL_Keycode keys[BUTTONS] = {
        [BUTTON_HINT] = SDLK_h,     [BUTTON_UNDO] = SDLK_u,        [BUTTON_REVIEW] = SDLK_r,
        [BUTTON_NEW_GAME] = SDLK_n, [BUTTON_NEXT_GAME] = SDLK_TAB, [BUTTON_CHALLENGE] = SDLK_c,
        [BUTTON_STRENGTH] = SDLK_s, [BUTTON_FAIR] = SDLK_f,        [BUTTON_LANGUAGE] = SDLK_l,
    };
    return keys[button];
}

SDL_Rect grade_box(const Review *review, size_t move) {
    int len = (int)review->len, pitch = SDL_min(GRADE_SIDE + 6, BOARD_AREA.w / len);
    int left = (WINDOW_WIDTH - len * pitch) / 2;
    return (SDL_Rect){left + (int)move * pitch, DETAIL_Y - GRADE_SIDE / 2, pitch * 5 / 6,
                      GRADE_SIDE};
}

static const stonegames_game *shown_game(const App *app) {
    return app_is_reviewing(app) ? app->review.position : app->game;
}

bool lay_out_shown_board(Board *board, const App *app) {
    return board_lay_out(board, shown_game(app), app_facts(app).layout, BOARD_AREA);
}

static SDL_Point line_at(int y) { return (SDL_Point){WINDOW_WIDTH / 2, y}; }

static SDL_Point middle_of(SDL_Rect box) {
    return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2};
}

// ==== Words ==================================================================================

// A label as the start of a sentence.
static Text capitalised(const App *app, int32_t label) {
    Text text;
    snprintf(text.chars, sizeof text.chars, "%s", label_in(app->settings.language, label));
    text.chars[0] = (char)SDL_toupper((unsigned char)text.chars[0]);
    return text;
}

// An app that speaks only English can leave this to stonegames_rules_result_text().
static Text result(const App *app, int64_t margin) {
    const Words *words = words_in(app->settings.language);
    int32_t measure = app_facts(app).measure;
    const char *format;
    if (measure == STONEGAMES_MEASURE_COST) {
        format = words->you_pay;
    } else if (measure == STONEGAMES_MEASURE_SCORE) {
        format = words->you_score;
    } else if (measure == STONEGAMES_MEASURE_WIN) {
        format = margin > 0 ? words->you_win : words->you_lose;
    } else if (margin == 0) {
        format = words->draw;
    } else {
        format = margin > 0 ? words->you_win_by : words->you_lose_by;
    }
    Text text;
    snprintf(text.chars, sizeof text.chars, format, (long long)(margin < 0 ? -margin : margin));
    return text;
}

// ==== The board ==============================================================================

// What a move does. For STONEGAMES_NONE it is an effect that touches no piece.
static stonegames_effect effect_of(const stonegames_game *game, int64_t choice) {
    stonegames_effect effect = {.size = sizeof effect, .piece = STONEGAMES_NONE};
    if (choice != STONEGAMES_NONE) must(stonegames_game_move_effect(game, choice, &effect));
    return effect;
}

// Whether a move points at this disc, or takes it away.
static bool is_touched(const Board *board, const Disc *disc, const stonegames_effect *move) {
    int64_t piece = disc->left.piece, amount = disc->left.amount;
    switch (board->layout) {
        case STONEGAMES_LAYOUT_HEAPS:
            return piece == move->piece && amount <= move->amount;
        case STONEGAMES_LAYOUT_RANGE:
            return piece == move->piece && amount == move->amount;
        default:
            return piece == move->piece ||
                   (piece >= move->first_taken && piece < move->first_taken + move->taken_len);
    }
}

static bool points_at(const stonegames_effect *move, Target target) {
    return move->piece == target.piece && move->amount == target.amount;
}

static void draw_ring_for(Canvas *canvas, const Disc *disc, const stonegames_effect *best) {
    bool is_left = points_at(best, disc->left), is_right = points_at(best, disc->right);
    if (!is_left && !is_right) return;
    Part part = is_left && is_right ? WHOLE : is_left ? LEFT_HALF : RIGHT_HALF;
    draw_circle(canvas, disc->centre, disc->radius + RING_WIDTH, part, BEST);
}

static void draw_disc(Canvas *canvas, const Disc *disc, bool is_picked) {
    Uint32 colour = is_picked ? PICKED : STONE;
    if (disc->taker == YOU) colour = TAKEN_BY_YOU;
    if (disc->taker == COMPUTER) colour = TAKEN_BY_COMPUTER;
    SDL_Point centre = disc->centre;
    draw_circle(canvas, centre, disc->radius, WHOLE, colour);

    if (has_two_moves(disc)) {
        int top = centre.y - disc->radius, bottom = centre.y + disc->radius;
        draw_box(canvas, (SDL_Rect){centre.x - 1, top, 2, NOTCH_LENGTH}, FELT);
        draw_box(canvas, (SDL_Rect){centre.x - 1, bottom - NOTCH_LENGTH, 2, NOTCH_LENGTH}, FELT);
    }
    // A stone that the players value differently has your value above the computer's.
    const char *face = disc->value == disc->second_value ? "%lld" : "%lld\n%lld";
    if (disc->shows_value) {
        draw_text(canvas, centre, disc->radius < SMALL_DISC_RADIUS ? SMALL : NORMAL, INK, face,
                  (long long)disc->value, (long long)disc->second_value);
    }
}

// `picked` is shown in yellow, and `best` with a green ring. Each is a move or STONEGAMES_NONE.
static void draw_board(Canvas *canvas, const Board *board, const stonegames_game *game,
                       int64_t picked, int64_t best) {
    stonegames_effect picked_effect = effect_of(game, picked), best_effect = effect_of(game, best);
    for (int i = 0; i < board->discs_len; i++) {
        const Disc *disc = &board->discs[i];
        draw_ring_for(canvas, disc, &best_effect);
        draw_disc(canvas, disc, is_touched(board, disc, &picked_effect));
    }
    bool are_sizes = board->layout == STONEGAMES_LAYOUT_HEAPS;
    for (int i = 0; i < board->captions_len; i++) {
        const Caption *caption = &board->captions[i];
        draw_text(canvas, caption->centre, are_sizes ? NORMAL : SMALL, are_sizes ? PICKED : FAINT,
                  "%lld", (long long)caption->number);
    }
}

// ==== Round the board ========================================================================

static void draw_heading(Canvas *canvas, const App *app) {
    const Words *words = words_in(app->settings.language);
    const Settings *settings = &app->settings;
    stonegames_facts facts = app_facts(app);
    draw_text(canvas, line_at(TITLE_Y), LARGE, PICKED, "%s", facts.title);
    draw_text(canvas, line_at(RULES_Y), NORMAL, STONE, words->rules, facts.prose);

    SDL_Point terms = line_at(TERMS_Y);
    if (settings->difficulty > 0) {
        Text goal = result(app, app->goal);
        draw_text(canvas, terms, NORMAL, FAINT, words->challenge, settings->difficulty, goal.chars);
    } else if (app->found_no_challenge) {
        draw_text(canvas, terms, NORMAL, MISTAKE, "%s", words->no_challenge);
    } else if (settings->is_fair && facts.measure == STONEGAMES_MEASURE_LEAD) {
        draw_text(canvas, terms, NORMAL, FAINT, words->fair_game, (long long)app->head_start);
    } else if (!facts.is_alone) {
        draw_text(canvas, terms, NORMAL, FAINT, words->opponent, settings->strength);
    }
}

static void draw_scores(Canvas *canvas, const App *app) {
    const Words *words = words_in(app->settings.language);
    int64_t yours, computers;
    must(stonegames_game_scores(shown_game(app), &yours, &computers));
    SDL_Point place = line_at(SCORES_Y);
    int32_t measure = app_facts(app).measure;
    if (measure == STONEGAMES_MEASURE_LEAD) {
        draw_text(canvas, place, LARGE, STONE, words->scores, (long long)yours,
                  (long long)computers);
    } else if (app_is_over(app) && !app_is_reviewing(app)) {
        return;  // The result says it all.
    } else if (measure == STONEGAMES_MEASURE_SCORE) {
        draw_text(canvas, place, LARGE, STONE, words->your_score, (long long)yours);
    } else if (measure == STONEGAMES_MEASURE_COST) {
        draw_text(canvas, place, LARGE, STONE, words->your_bill, (long long)computers);
    }
}

// What else the rules remember of earlier moves, if anything.
static void draw_state(Canvas *canvas, const App *app) {
    int32_t question, state, ending;
    must(stonegames_game_labels(shown_game(app), &question, &state, &ending));
    if (state == STONEGAMES_NONE) return;
    const char *name;
    int64_t value;
    must(stonegames_game_state(shown_game(app), &name, &value));
    // A gap is given as its stone's index, and the captions count from 1.
    if (state == STONEGAMES_LABEL_STATE_GAP) value += 1;
    Text label = capitalised(app, state);
    SDL_Point place = {WINDOW_WIDTH * 5 / 6, SCORES_Y};
    draw_text(canvas, place, NORMAL, STONE, "%s: %lld", label.chars, (long long)value);
}

// Says what the game is waiting for, or what the move under the mouse would do, or who has won.
static void draw_status(Canvas *canvas, const App *app, int64_t pointed) {
    const Words *words = words_in(app->settings.language);
    SDL_Point place = line_at(STATUS_Y);
    int32_t question, state, ending;
    must(stonegames_game_labels(app->game, &question, &state, &ending));
    if (app_gave_challenge_away(app)) {
        draw_text(canvas, place, NORMAL, MISTAKE, "%s", words->challenge_given_away);
    } else if (app_is_over(app)) {
        Text outcome = result(app, app_margin(app)), reason = capitalised(app, ending);
        draw_text(canvas, place, LARGE, PICKED, "%s", outcome.chars);
        const char *praise = app->settings.difficulty > 0 ? words->challenge_met : "";
        draw_text(canvas, line_at(DETAIL_Y), NORMAL, STONE, "%s. %s", reason.chars, praise);
    } else if (app_waits_for(app, COMPUTER)) {
        draw_text(canvas, place, NORMAL, FAINT, "%s", words->thinking);
    } else if (pointed != STONEGAMES_NONE) {
        stonegames_effect effect = effect_of(app->game, pointed);
        Text verb = capitalised(app, effect.verb);
        const char *format = effect.gain == 0 ? "%s" : "%s (%+lld)";
        draw_text(canvas, place, NORMAL, PICKED, format, verb.chars, (long long)effect.gain);
    } else {
        Text prompt = capitalised(app, question);
        draw_text(canvas, place, NORMAL, STONE, "%s?", prompt.chars);
    }
}

// How to read this board, where that is not obvious.
static const char *advice_on(const Board *board, const Words *words) {
    for (int i = 0; i < board->discs_len; i++) {
        const Disc *disc = &board->discs[i];
        if (has_two_moves(disc)) return words->two_moves;
        if (disc->value != disc->second_value) return words->two_values;
    }
    return "";
}

static void draw_play(Canvas *canvas, const App *app, const Board *board, SDL_Point mouse) {
    int64_t pointed = STONEGAMES_NONE, hint = STONEGAMES_NONE;
    if (app_waits_for(app, YOU)) {
        pointed = board_move_at(board, mouse);
        if (app->shows_hint) must(stonegames_game_best_move(app->game, &hint));
        const char *advice = advice_on(board, words_in(app->settings.language));
        draw_text(canvas, line_at(DETAIL_Y), NORMAL, FAINT, "%s", advice);
    }
    draw_board(canvas, board, app->game, pointed, hint);
    draw_status(canvas, app, pointed);
}

// Shows one move on the board as it stood, with its grade, above a box for each move of the game.
static void draw_review(Canvas *canvas, const App *app, const Board *board) {
    const Words *words = words_in(app->settings.language);
    const Review *review = &app->review;
    stonegames_grade grade = review->grades[review->at];
    draw_board(canvas, board, review->position, grade.choice, grade.better);

    Text move, verdict;
    int32_t verb = effect_of(review->position, grade.choice).verb;
    snprintf(move.chars, sizeof move.chars,
             grade.player == YOU ? words->your_move : words->computers_move, review->at + 1,
             label_in(app->settings.language, verb));
    bool has_points = app_facts(app).measure != STONEGAMES_MEASURE_WIN;
    const char *loses = has_points ? words->loses : words->loses_the_win;
    snprintf(verdict.chars, sizeof verdict.chars, grade.loss > 0 ? loses : words->is_best,
             (long long)grade.loss);
    draw_text(canvas, line_at(STATUS_Y), NORMAL, STONE, "%s %s", move.chars, verdict.chars);

    for (size_t i = 0; i < review->len; i++) {
        SDL_Rect box = grade_box(review, i);
        SDL_Rect frame = {box.x - 3, box.y - 3, box.w + 6, box.h + 6};
        if (i == review->at) draw_box(canvas, frame, PICKED);
        draw_box(canvas, box, review->grades[i].loss > 0 ? MISTAKE : FAINT);
        draw_text(canvas, middle_of(box), SMALL, INK, "%zu", i + 1);
    }
}

static void draw_buttons(Canvas *canvas, const App *app, SDL_Point mouse) {
    const Words *words = words_in(app->settings.language);
    const Settings *settings = &app->settings;
    bool may_try_again = app_gave_challenge_away(app);
    Text challenge, strength;
    snprintf(challenge.chars, sizeof challenge.chars,
             settings->difficulty > 0 ? words->difficulty : words->no_difficulty,
             settings->difficulty);
    snprintf(strength.chars, sizeof strength.chars, words->strength, settings->strength);

    const char *titles[BUTTONS] = {
        [BUTTON_HINT] = words->hint,
        [BUTTON_UNDO] = may_try_again ? words->try_again : words->undo,
        [BUTTON_REVIEW] = words->review,
        [BUTTON_NEW_GAME] = words->new_game,
        [BUTTON_NEXT_GAME] = words->next_game,
        [BUTTON_CHALLENGE] = challenge.chars,
        [BUTTON_STRENGTH] = strength.chars,
        [BUTTON_FAIR] = settings->is_fair ? words->fair : words->not_fair,
        [BUTTON_LANGUAGE] = words->other_language,
    };
    const bool is_lit[BUTTONS] = {
        [BUTTON_HINT] = app->shows_hint,
        [BUTTON_UNDO] = may_try_again,
        [BUTTON_REVIEW] = app_is_reviewing(app),
    };
    for (Button button = 0; button < BUTTONS; button++) {
        SDL_Rect box = button_box(button);
        Uint32 ink = SDL_PointInRect(&mouse, &box) ? PICKED : STONE;
        draw_box(canvas, box, is_lit[button] ? STONE : PANEL);
        draw_text(canvas, middle_of(box), NORMAL, is_lit[button] ? INK : ink, "%s (%s)",
                  titles[button], SDL_GetKeyName(button_key(button)));
    }
}

void draw_app(Canvas *canvas, const App *app, SDL_Point mouse) {
    draw_box(canvas, (SDL_Rect){0, 0, WINDOW_WIDTH, WINDOW_HEIGHT}, FELT);
    draw_heading(canvas, app);

    Board board;
    if (!lay_out_shown_board(&board, app)) {
        const char *apology = words_in(app->settings.language)->too_large;
        draw_text(canvas, middle_of(BOARD_AREA), LARGE, MISTAKE, "%s", apology);
    } else if (app_is_reviewing(app)) {
        draw_review(canvas, app, &board);
    } else {
        draw_play(canvas, app, &board, mouse);
    }
    draw_scores(canvas, app);
    draw_state(canvas, app);
    draw_buttons(canvas, app, mouse);
}
