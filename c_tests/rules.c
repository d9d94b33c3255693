// Rules with parameters, and a position as data.

#include "check.h"

static stonegames_rules *rules_of(const char *word) {
    stonegames_rules *rules;
    OK(stonegames_rules_new(word, strlen(word) + 1, &rules));
    return rules;
}

static void test_words(void) {
    const char *word, *prose, *key, *meaning, *choices;
    char allowed[STONEGAMES_TEXT_LEN];
    size_t column;
    int32_t kind, takes_numbers;
    stonegames_rules *rules = rules_of("nim:last=loses:take=3,1,2");
    OK(stonegames_rules_describe(rules, &kind, &word, &prose));
    CHECK(kind == STONEGAMES_GAME_NIM && strcmp(word, "nim:take=1..3:last=loses") == 0);
    CHECK(strstr(prose, "1 to 3 stones") && strstr(prose, "loses"));
    stonegames_rules_free(rules);
    stonegames_rules_free(NULL);

    REFUSED(stonegames_rules_new(ALL("nim:last=\xff"), &rules), BAD_RULES);
    REFUSED(stonegames_rules_new(NULL, 0, &rules), BAD_RULES);
    OK(stonegames_rules_fault(ALL("nim:last=\xff"), &column, ALL(allowed)));
    CHECK(column == 10 && strcmp(allowed, "last is wins or loses") == 0);
    OK(stonegames_rules_fault(ALL("vii"), &column, ALL(allowed)));
    CHECK(column == 0 && !*allowed);

    OK(stonegames_kind_parameter(kind, 1, &key, &meaning, &choices, &takes_numbers));
    CHECK(strcmp(key, "last") == 0 && strcmp(choices, "wins loses") == 0 && !takes_numbers);
    REFUSED(stonegames_kind_parameter(kind, 2, &key, &meaning, &choices, &takes_numbers),
            BAD_RANGE);
}

static void test_facts(void) {
    char text[STONEGAMES_TEXT_LEN];
    int32_t cause, is_triangle;
    int64_t game, index, first_row, first_column;
    size_t rows, columns;
    stonegames_facts facts = {0};
    stonegames_parameter take = {.size = sizeof take}, last = take;
    stonegames_rules *rules = rules_of("nim:take=3,1,2");
    REFUSED(stonegames_rules_facts(rules, &facts), BAD_OPTIONS);
    facts.size = sizeof facts;
    OK(stonegames_rules_facts(rules, &facts));
    CHECK(facts.kind == STONEGAMES_GAME_NIM && facts.layout == STONEGAMES_LAYOUT_HEAPS);
    CHECK(facts.measure == STONEGAMES_MEASURE_WIN && facts.parameters == 2 && facts.least == 0);
    CHECK(strcmp(facts.word, "nim:take=1..3") == 0 && strstr(facts.prose, "1 to 3 stones"));
    OK(stonegames_rules_parameter(rules, 0, &take));
    OK(stonegames_rules_parameter(rules, 1, &last));
    CHECK(strcmp(take.setting, "1..3") == 0 && strcmp(last.setting, "wins") == 0);
    REFUSED(stonegames_rules_parameter(rules, 2, &last), BAD_RANGE);

    OK(stonegames_rules_result_text(rules, -1, STONEGAMES_NONE, ALL(text)));
    CHECK(strcmp(text, "Bob wins") == 0);
    OK(stonegames_rules_loss_text(rules, 2, ALL(text)));
    CHECK(strcmp(text, "loses the win") == 0);
    OK(stonegames_rules_setup_fault(rules, (int64_t[]){3, -1}, 2, NULL, 0, &game, &index,
                                    ALL(text)));
    CHECK(index == 1 && strcmp(text, "a heap is at least 0, not -1") == 0);
    OK(stonegames_rules_last_fault(rules, &cause, &index, ALL(text)));
    CHECK(cause == STONEGAMES_OK && index == STONEGAMES_NONE && !*text);
    OK(stonegames_rules_table_shape(rules, (int64_t[]){3, 8}, 2, &rows, &columns, &first_row,
                                    &first_column, &is_triangle));
    CHECK(rows == 1 && columns == 9 && first_column == 0 && !is_triangle);
    OK(stonegames_rules_table_text_len(rules, (int64_t[]){4}, 1, &rows));
    OK(stonegames_rules_table_text(rules, (int64_t[]){4}, 1, text, rows));
    CHECK(strcmp(text, "    0  1  2  3  4\ndp  0  1  2  3  0\n") == 0);
    stonegames_rules_free(rules);
}

static void test_solving(void) {
    const int64_t heaps[] = {4, 6, 2000000000};
    int64_t margins[2], cells[7];
    char text[STONEGAMES_LESSON_LEN];
    size_t len;
    stonegames_term terms[3];
    stonegames_rules *rules = rules_of("nim:take=1,3,4");
    OK(stonegames_rules_interrupt(rules));
    OK(stonegames_rules_solve_batch(rules, ALL(heaps), (size_t[]){0, 2, 3}, 3, ALL(margins)));
    HOLDS(int64_t, margins, -1, 1);
    OK(stonegames_rules_solve(rules, ALL(heaps), margins));
    CHECK(margins[0] == 1);
    REFUSED(stonegames_rules_solve(rules, (int64_t[]){-1}, 1, margins), NEGATIVE_STONE);
    OK(stonegames_rules_table(rules, heaps, 2, ALL(cells)));
    HOLDS(int64_t, cells, 0, 1, 0, 1, 2, 3, 2);
    OK(stonegames_rules_table_terms_len(rules, heaps, 2, 5, &len));
    OK(stonegames_rules_table_terms(rules, heaps, 2, ALL(cells), 5, ALL(terms)));
    CHECK(len == 3 && terms[0].first_cell == 4 && terms[0].value == 2);
    OK(stonegames_rules_table_terms(rules, heaps, 2, NULL, 0, 5, ALL(terms)));
    CHECK(terms[2].first_cell == 1 && terms[2].value == 0);
    stonegames_rules_free(rules);
    rules = rules_of("nim:take=1..3");
    OK(stonegames_rules_explanation(rules, ALL(heaps), ALL(text)));
    CHECK(strstr(text, "repeat every 4") != NULL);
    stonegames_rules_free(rules);
}

void test_a_heap_past_the_bound(void) {
    stonegames_rules *rules = rules_of("nim:take=1,300000000");
    int64_t margin;
    REFUSED(stonegames_rules_solve(rules, (int64_t[]){2000000000, 1}, 2, &margin), NO_PERIOD);
    stonegames_rules_free(rules);
}

static void test_a_game_outlives_its_rules(void) {
    stonegames_rules *rules = rules_of("nim:take=2,5");
    stonegames_game *game, *other;
    int64_t choice;
    OK(stonegames_rules_start(rules, (int64_t[]){1, 5}, 2, &game));
    stonegames_rules_free(rules);
    OK(stonegames_game_best_move(game, &choice));
    CHECK(choice == ((int64_t)1 << 32) + 5);
    OK(stonegames_game_rules(game, &rules));
    stonegames_game_free(game);
    OK(stonegames_rules_deal(rules, 0, 1, &game));
    OK(stonegames_rules_puzzle(rules, 0, 1, &other));
    stonegames_game_free(game);
    stonegames_game_free(other);
    stonegames_rules_free(rules);
}

static void test_pieces(void) {
    stonegames_game *game;
    stonegames_piece pieces[4];
    struct {
        stonegames_effect known;
        int64_t later;
    } effect = {.known.size = 8, .later = 7};
    int32_t layout, question, state, ending;
    int64_t choice;
    size_t len;
    OK(stonegames_kind_layout(STONEGAMES_GAME_RING, &layout));
    CHECK(layout == STONEGAMES_LAYOUT_RING);
    OK(stonegames_game_new_viii((int32_t[]){5, 3, 1, 4}, 4, &game));
    REFUSED(stonegames_game_move_at(game, 0, 1, &choice), ILLEGAL_MOVE);
    OK(stonegames_game_move_at(game, 2, 1, &choice));
    REFUSED(stonegames_game_move_effect(game, choice, &effect.known), BAD_OPTIONS);
    effect.known.size = sizeof effect;
    OK(stonegames_game_move_effect(game, choice, &effect.known));
    CHECK(effect.known.size == sizeof effect.known && effect.later == 7);
    CHECK(effect.known.verb == STONEGAMES_LABEL_MERGE && !effect.known.ends_game);
    CHECK(effect.known.gain == 9 && effect.known.piece == 2 && effect.known.first_value == 9);
    CHECK(effect.known.first_taken == 0 && effect.known.taken_len == 2);
    OK(stonegames_game_play(game, choice));
    OK(stonegames_game_pieces_len(game, &len));
    REFUSED(stonegames_game_pieces(game, pieces, 3), SHORT_BUFFER);
    OK(stonegames_game_pieces(game, ALL(pieces)));
    CHECK(len == 4 && pieces[1].taker == STONEGAMES_PLAYER_FIRST && pieces[1].first_value == 3);
    CHECK(pieces[2].number == 2 && pieces[2].taker == STONEGAMES_NONE &&
          pieces[2].second_value == 9);
    OK(stonegames_game_labels(game, &question, &state, &ending));
    CHECK(question == STONEGAMES_LABEL_ASK_MERGE && state == STONEGAMES_NONE && ending == state);
    CHECK(strcmp(stonegames_label_text(question), "merge how many") == 0 &&
          !stonegames_label_text(-1));
    stonegames_game_free(game);
}

static void test_greed(void) {
    stonegames_game *game, *line;
    const char *name, *rule;
    char text[STONEGAMES_LESSON_LEN];
    int64_t mistake;
    OK(stonegames_kind_greed(STONEGAMES_GAME_GUESS, &name, &rule));
    CHECK(strcmp(name, "Plain halving") == 0 && strstr(rule, "middle"));
    OK(stonegames_game_new_ends((int32_t[]){4, 9, 1, 3}, 4, &game));
    REFUSED(stonegames_game_greedy_line(game, &line, &mistake, text, 10), SHORT_BUFFER);
    OK(stonegames_game_greedy_line(game, &line, &mistake, ALL(text)));
    CHECK(mistake == 0 && strstr(text, "Alice takes 4 from the left; it is better"));
    OK(stonegames_kind_loss_text(STONEGAMES_GAME_NIM, 2, ALL(text)));
    CHECK(strcmp(text, "loses the win") == 0);
    stonegames_game_free(line);
    stonegames_game_free(game);
}

void test_rules(void) {
    test_words();
    test_facts();
    test_solving();
    test_a_game_outlives_its_rules();
    test_pieces();
    test_greed();
}
