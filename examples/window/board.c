#include "board.h"

#include "app.h"

// A cell is the square that holds one disc, with a margin. All sizes are in pixels.
enum { MIN_RING_CELL = 30, MIN_CELL = 38, MAX_CELL = 76, HEAP_CELL = 46, CELL_MARGIN = 3 };
enum { CAPTION_HEIGHT = 20, CAPTION_WIDTH = 60, HEAP_INDENT = 150 };
// A heap or a range that is larger than this is not searched for moves.
enum { MAX_AMOUNT = 100000 };

static const double PI = 3.14159265358979;

// Cells that run from left to right, and then on to the next line.
typedef struct Grid {
    SDL_Point corner;
    int cell, line_height, columns;
} Grid;

// A grid for `count` cells, with its lines in the middle of the area. Returns false if too many.
static bool fit_grid(Grid *grid, SDL_Rect area, int count, int cell, int line_height) {
    int columns = area.w / cell;
    int height = (count + columns - 1) / columns * line_height;
    *grid = (Grid){{area.x, area.y + (area.h - height) / 2}, cell, line_height, columns};
    return height <= area.h;
}

static SDL_Point cell_centre(const Grid *grid, int index) {
    int x = index % grid->columns * grid->cell, y = index / grid->columns * grid->line_height;
    return (SDL_Point){grid->corner.x + x + grid->cell / 2, grid->corner.y + y + grid->cell / 2};
}

static Target target(const stonegames_game *game, int64_t piece, int64_t amount) {
    Target found = {piece, amount, STONEGAMES_NONE};
    // Where pointing makes no move, the call is refused, and leaves the choice alone.
    stonegames_game_move_at(game, piece, amount, &found.choice);
    return found;
}

bool has_two_moves(const Disc *disc) { return disc->left.choice != disc->right.choice; }

// ==== Stones =================================================================================

static void add_stone(Board *board, const stonegames_game *game, stonegames_piece stone, int cell,
                      SDL_Point centre, SDL_Point caption) {
    Disc disc = {
        .centre = centre,
        .radius = cell / 2 - CELL_MARGIN,
        .left = target(game, stone.number, 1),
        .right = target(game, stone.number, 2),
        .value = stone.first_value,
        .second_value = stone.second_value,
        .shows_value = true,
        .taker = stone.taker,
    };
    if (!has_two_moves(&disc)) disc.right = disc.left;
    board->discs[board->discs_len++] = disc;
    board->captions[board->captions_len++] = (Caption){caption, stone.number + 1};
}

static bool lay_out_row(Board *board, const stonegames_game *game, const stonegames_piece *stones,
                        int len, SDL_Rect area) {
    int cell = SDL_clamp(area.w / len, MIN_CELL, MAX_CELL);
    Grid grid;
    if (!fit_grid(&grid, area, len, cell, cell + CAPTION_HEIGHT)) return false;
    grid.corner.x += (area.w - SDL_min(len, grid.columns) * cell) / 2;
    for (int i = 0; i < len; i++) {
        SDL_Point centre = cell_centre(&grid, i);
        SDL_Point caption = {centre.x, centre.y + (cell + CAPTION_HEIGHT) / 2};
        add_stone(board, game, stones[i], cell, centre, caption);
    }
    return true;
}

// The point at this distance from the middle of an area, some part of a turn clockwise from the
// top.
static SDL_Point on_circle(SDL_Rect area, int distance, double turn) {
    return (SDL_Point){area.x + area.w / 2 + (int)(distance * SDL_sin(2 * PI * turn)),
                       area.y + area.h / 2 - (int)(distance * SDL_cos(2 * PI * turn))};
}

static bool lay_out_ring(Board *board, const stonegames_game *game, const stonegames_piece *stones,
                         int len, SDL_Rect area) {
    // This is the largest cell of which `len` fit round the inside of the area's circle.
    int cell = SDL_min((int)(PI * area.h / (len + PI)), MAX_CELL);
    if (cell < MIN_RING_CELL) return false;
    int distance = (area.h - cell) / 2;
    for (int i = 0; i < len; i++) {
        double turn = (double)i / len;
        SDL_Point caption = on_circle(area, distance - (cell + CAPTION_HEIGHT) / 2, turn);
        add_stone(board, game, stones[i], cell, on_circle(area, distance, turn), caption);
    }
    return true;
}

// ==== Heaps and ranges =======================================================================

static void add_amount(Board *board, Target target, int64_t value) {
    board->discs[board->discs_len++] = (Disc){
        .left = target,
        .right = target,
        .value = value,
        .second_value = value,
        .taker = STONEGAMES_NONE,
        .shows_value = target.choice != STONEGAMES_NONE,
    };
}

// Gives the discs from `first` on their places in a grid.
static void place_discs(Board *board, int first, const Grid *grid) {
    for (int i = first; i < board->discs_len; i++) {
        board->discs[i].centre = cell_centre(grid, i - first);
        board->discs[i].radius = grid->cell / 2 - CELL_MARGIN;
    }
}

// Pointing at a stone takes it and all that follow, and it shows how many those are. Of a heap that
// is too large to draw, only the stones that make a move are shown.
static bool lay_out_heap(Board *board, const stonegames_game *game, stonegames_piece heap,
                         SDL_Rect area) {
    int64_t size = heap.first_value;
    int cell = SDL_min(HEAP_CELL, area.h), first = board->discs_len;
    if (size > MAX_AMOUNT || cell < MIN_CELL) return false;
    SDL_Point caption = {area.x + CAPTION_WIDTH / 2, area.y + area.h / 2};
    board->captions[board->captions_len++] = (Caption){caption, size};
    area.x += CAPTION_WIDTH;
    area.w -= CAPTION_WIDTH;

    Grid grid;
    bool all_fit = fit_grid(&grid, area, (int)size, cell, cell);
    for (int64_t amount = size; amount >= 1; amount--) {
        Target stone = target(game, heap.number, amount);
        if (!all_fit && stone.choice == STONEGAMES_NONE) continue;
        if (board->discs_len == MAX_DISCS) return false;
        add_amount(board, stone, amount);
    }
    if (!fit_grid(&grid, area, board->discs_len - first, cell, cell)) return false;
    place_discs(board, first, &grid);
    return true;
}

static bool lay_out_heaps(Board *board, const stonegames_game *game, const stonegames_piece *heaps,
                          int len, SDL_Rect area) {
    for (int i = 0; i < len; i++) {
        int height = area.h / len;
        SDL_Rect band = {area.x + HEAP_INDENT, area.y + i * height, area.w - HEAP_INDENT, height};
        if (!lay_out_heap(board, game, heaps[i], band)) return false;
    }
    return true;
}

static bool lay_out_range(Board *board, const stonegames_game *game, stonegames_piece range,
                          SDL_Rect area) {
    int64_t count = range.second_value - range.first_value + 1;
    Grid grid;
    if (count > MAX_DISCS || !fit_grid(&grid, area, (int)count, HEAP_CELL, HEAP_CELL)) return false;
    grid.corner.x += (area.w - SDL_min((int)count, grid.columns) * HEAP_CELL) / 2;
    for (int i = 0; i < count; i++) {
        add_amount(board, target(game, range.number, i + 1), range.first_value + i);
        board->discs[i].shows_value = true;
    }
    place_discs(board, 0, &grid);
    return true;
}

// ==== Any game ===============================================================================

static bool lay_out(Board *board, const stonegames_game *game, SDL_Rect area) {
    stonegames_piece pieces[MAX_PIECES];
    size_t len;
    must(stonegames_game_pieces_len(game, &len));
    if (len == 0) return true;
    if (len > MAX_PIECES) return false;
    must(stonegames_game_pieces(game, pieces, MAX_PIECES));
    switch (board->layout) {
        case STONEGAMES_LAYOUT_RING:
            return lay_out_ring(board, game, pieces, (int)len, area);
        case STONEGAMES_LAYOUT_HEAPS:
            return lay_out_heaps(board, game, pieces, (int)len, area);
        case STONEGAMES_LAYOUT_RANGE:
            return lay_out_range(board, game, pieces[0], area);
        default:
            return lay_out_row(board, game, pieces, (int)len, area);
    }
}

bool board_lay_out(Board *board, const stonegames_game *game, int32_t layout, SDL_Rect area) {
    *board = (Board){.layout = layout};
    if (lay_out(board, game, area)) return true;
    *board = (Board){.layout = layout};
    return false;
}

int64_t board_move_at(const Board *board, SDL_Point point) {
    for (int i = 0; i < board->discs_len; i++) {
        const Disc *disc = &board->discs[i];
        int dx = point.x - disc->centre.x, dy = point.y - disc->centre.y;
        if (dx * dx + dy * dy > disc->radius * disc->radius) continue;
        return dx < 0 ? disc->left.choice : disc->right.choice;
    }
    return STONEGAMES_NONE;
}
