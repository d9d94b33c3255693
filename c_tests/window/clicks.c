// Plays the app in examples/window as a person would: it looks for the hint in the picture, and
// clicks there. Run it from the top of the checkout, with a folder for its files as the argument.
// If STONEGAMES_SHOTS is set, it leaves pictures there too.

#include "../../examples/window/input.h"
#include "../../examples/window/storage.h"
#include "../../examples/window/view.h"
#include "../check.h"

static App app;
static Canvas canvas;
static const char *folder;
static int clicks_on_halves;

static void look(SDL_Point mouse) { draw_app(&canvas, &app, mouse); }

static bool has_colour(int x, int y, Uint32 colour) {
    const Uint32 *pixels = canvas.surface->pixels;
    return (pixels[y * WINDOW_WIDTH + x] & 0xffffff) == colour;
}

// The smallest box round all the pixels of a colour. It is empty if there are none.
static SDL_Rect find_colour(Uint32 colour) {
    SDL_Rect box = {0};
    for (int y = 0; y < WINDOW_HEIGHT; y++) {
        for (int x = 0; x < WINDOW_WIDTH; x++) {
            if (has_colour(x, y, colour)) SDL_UnionRect(&box, &(SDL_Rect){x, y, 1, 1}, &box);
        }
    }
    return box;
}

static bool shows(Uint32 colour) {
    look((SDL_Point){0, 0});
    return find_colour(colour).w > 0;
}

static void take_picture(const char *when, SDL_Point mouse) {
    if (!getenv("STONEGAMES_SHOTS")) return;
    char path[FILENAME_MAX];
    snprintf(ALL(path), "%s/%s-%d-%s.bmp", folder, app_facts(&app).word, app.settings.difficulty,
             when);
    look(mouse);
    CHECK(SDL_SaveBMP(canvas.surface, path) == 0);
}

static SDL_Point middle(SDL_Rect box) { return (SDL_Point){box.x + box.w / 2, box.y + box.h / 2}; }

static void click_button(Button button) { on_click(&app, middle(button_box(button))); }

static void let_the_computer_reply(void) {
    while (app_waits_for(&app, COMPUTER)) app_play_for_computer(&app);
}

// Clicks inside the green ring, or half ring, which has to make a best move.
static void follow_hint(bool is_pictured) {
    CHECK(shows(BEST));
    SDL_Rect ring = find_colour(BEST);
    clicks_on_halves += ring.w < ring.h * 2 / 3;
    if (is_pictured) take_picture("middle", middle(ring));
    size_t played = app_moves_played(&app);
    int64_t margin = app_margin(&app);
    on_click(&app, middle(ring));
    CHECK(app_moves_played(&app) == played + 1 && app_margin(&app) == margin);
    let_the_computer_reply();
}

static int follow_hints_to_the_end(void) {
    int clicks = 0;
    for (; !app_is_over(&app); clicks++) follow_hint(clicks == 1);
    take_picture("end", (SDL_Point){0, 0});
    return clicks;
}

// Clicks on a move that loses something, if the board has one.
static bool make_mistake(void) {
    Board board;
    CHECK(lay_out_shown_board(&board, &app));
    for (int i = 0; i < 2 * board.discs_len; i++) {
        SDL_Point point = board.discs[i / 2].centre;
        point.x += i % 2 ? 5 : -5;
        int64_t choice = board_move_at(&board, point), margin;
        if (choice == STONEGAMES_NONE) continue;
        OK(stonegames_game_move_margin(app.game, choice, &margin));
        if (margin == app_margin(&app)) continue;
        on_click(&app, point);
        return true;
    }
    return false;
}

static void check_resuming(void) {
    char path[FILENAME_MAX], before[1000], after[1000];
    snprintf(ALL(path), "%s/saved.txt", folder);
    storage_save(&app, path);
    App resumed = app_new(0);
    CHECK(storage_resume(&resumed, path));
    OK(stonegames_game_save(app.game, ALL(before)));
    OK(stonegames_game_save(resumed.game, ALL(after)));
    CHECK(strcmp(before, after) == 0 && resumed.goal == app.goal);
    CHECK(resumed.settings.difficulty == app.settings.difficulty);
    CHECK(resumed.settings.language == app.settings.language);
    app_free(&resumed);
}

static void play_ordinary_game(void) {
    if (app_facts(&app).measure == STONEGAMES_MEASURE_LEAD) CHECK(app_margin(&app) == 0);
    int clicks = follow_hints_to_the_end();
    CHECK(clicks > 0 && app_margin(&app) >= app.goal);
    check_resuming();

    click_button(BUTTON_REVIEW);
    CHECK(app.review.len == app_moves_played(&app) && app.review.grades[0].loss == 0);
    for (size_t move = 0; move < app.review.len; move++) {
        on_click(&app, middle(grade_box(&app.review, move)));
        CHECK(app.review.at == move && shows(BEST) == (app.review.grades[move].loss > 0));
    }
    for (int i = 0; i < clicks; i++) {
        CHECK(app_moves_played(&app) > 0);
        on_key(&app, SDLK_u);
    }
    CHECK(app_moves_played(&app) == 0 && !app_is_reviewing(&app));
    printf("%s: %d clicks\n", app_facts(&app).word, clicks);
}

static void play_challenge(void) {
    CHECK(!shows(MISTAKE));
    // An easy challenge may offer no mistake on the line that the hints take.
    for (int turns = 0; !make_mistake(); turns++) {
        CHECK(turns < 100);
        follow_hint(false);
        if (app_is_over(&app)) click_button(BUTTON_NEW_GAME);
    }
    CHECK(shows(MISTAKE) && !app_waits_for(&app, YOU) && !app_waits_for(&app, COMPUTER));
    take_picture("given-away", (SDL_Point){0, 0});
    check_resuming();

    on_key(&app, SDLK_r);
    CHECK(app.review.at == app_moves_played(&app) - 1 && shows(BEST));
    take_picture("review", (SDL_Point){0, 0});
    click_button(BUTTON_UNDO);
    follow_hints_to_the_end();
    CHECK(app_margin(&app) == app.goal && !shows(MISTAKE));
}

// Goes once round all the games, in each language by turns.
static void with_every_game(void (*play)(void)) {
    CHECK(app_start(&app, stonegames_kind_name(0)));
    for (int32_t kind = 0; stonegames_kind_name(kind); kind++) {
        CHECK(app_facts(&app).kind == kind);
        play();
        click_button(BUTTON_LANGUAGE);
        on_key(&app, SDLK_TAB);
    }
}

static void test_other_rules(void) {
    const char *words[] = {"row:take=2..5", "row:take=1..2:from=front",
                           "nim:take=1,3,4:last=loses"};
    for (size_t i = 0; i < COUNT(words); i++) {
        CHECK(app_start(&app, words[i]));
        play_ordinary_game();
    }
    CHECK(app_start(&app, "vii:handicap=3") && app.head_start == 3);
    click_button(BUTTON_FAIR);
    CHECK(app.goal == 0);
}

static void test_strength(void) {
    bool erred[STONEGAMES_MAX_STRENGTH + 1] = {false};
    CHECK(app_start(&app, "vi"));
    for (int step = 0; step < 5; step++) {
        click_button(BUTTON_STRENGTH);
        click_button(BUTTON_NEW_GAME);
        follow_hints_to_the_end();
        erred[app.settings.strength] = app_margin(&app) > app.goal;
    }
    CHECK(erred[0] && !erred[STONEGAMES_MAX_STRENGTH] && app.settings.strength == 50);
}

// In this game, two moves point at every stone.
static void test_every_move_can_be_clicked(void) {
    CHECK(app_start(&app, "row"));
    Board board;
    int64_t moves[100];
    size_t len;
    CHECK(lay_out_shown_board(&board, &app));
    OK(stonegames_game_legal_moves_len(app.game, &len));
    OK(stonegames_game_legal_moves(app.game, ALL(moves)));
    for (size_t i = 0; i < len; i++) {
        int x = 0;
        while (board_move_at(&board, (SDL_Point){x, board.discs[0].centre.y}) != moves[i]) {
            CHECK(++x < WINDOW_WIDTH);
        }
    }
}

static void test_stored_files(void) {
    // The sample is copied, because a file that fails to load is moved.
    char path[FILENAME_MAX];
    size_t len;
    char *sample = SDL_LoadFile("c_tests/window/saved-1.txt", &len);
    snprintf(ALL(path), "%s/sample.txt", folder);
    CHECK(sample != NULL);
    const size_t lengths[] = {len, len - 5, 20};
    for (size_t i = 0; i < COUNT(lengths); i++) {
        FILE *file = fopen(path, "wb");
        CHECK(file && fwrite(sample, 1, lengths[i], file) == lengths[i] && fclose(file) == 0);
        CHECK(storage_resume(&app, path) == (lengths[i] == len));
        CHECK(app.settings.strength == 75 && app.settings.language == GERMAN);
        CHECK(app.head_start == 6 && app_moves_played(&app) == 1);
    }
    SDL_free(sample);
    snprintf(ALL(path), "%s/sample.txt.unreadable", folder);
    CHECK(remove(path) == 0);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && TTF_Init() == 0 && canvas_open_fonts(&canvas, USUAL_FONT));
    folder = argv[1];
    canvas.surface =
        SDL_CreateRGBSurfaceWithFormat(0, WINDOW_WIDTH, WINDOW_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    app = app_new(1);
    CHECK(app_start(&app, stonegames_kind_name(0)));
    on_key(&app, SDLK_h);

    with_every_game(play_ordinary_game);
    CHECK(clicks_on_halves > 0);
    test_other_rules();
    test_strength();
    test_every_move_can_be_clicked();

    click_button(BUTTON_CHALLENGE);
    with_every_game(play_challenge);
    while (app.settings.difficulty < STONEGAMES_MAX_DIFFICULTY) click_button(BUTTON_CHALLENGE);
    with_every_game(play_challenge);
    // Where every move is forced, there is no challenge.
    CHECK(app_start(&app, "nim:take=1") && app.settings.difficulty == 0 && shows(MISTAKE));

    test_stored_files();
    for (int32_t label = 0; stonegames_label_text(label); label++) {
        CHECK(strcmp(label_in(GERMAN, label), stonegames_label_text(label)) != 0);
    }
    app_free(&app);
    return 0;
}
