// The C++ layer: every call once, and its handling of containers, ownership and exceptions.

#include <array>
#include <memory>
#include <string>

#include "check.h"
#include "stonegames.hpp"

namespace sg = stonegames;
using Numbers = std::vector<int64_t>;

template <class F>
static stonegames_status thrown(F work) {
    try {
        work();
    } catch (const sg::error &error) {
        CHECK(std::string(error.what()) == stonegames_status_message(error.status()));
        return error.status();
    }
    return STONEGAMES_OK;
}

static void test_calls() {
    const int32_t plain[] = {5, 3, 1, 4, 2};
    const std::array<int32_t, 3> alice{2, 4, 3};
    const std::vector<int32_t> bob{1, 6, 7}, empty;
    static_assert(!std::is_convertible_v<Numbers, sg::view<int32_t>>);

    CHECK(std::string(sg::version()) == STONEGAMES_VERSION);
    CHECK(sg::guess_cost(1, 10) == 16 && sg::guess_move(1, 10) == 7);
    CHECK(sg::guess_costs(4) == Numbers({0, 1, 2, 4}));
    CHECK(sg::guess_cost_batch({1, 1}, {4, 10}) == Numbers({4, 16}));
    CHECK(sg::guess_tree(1, 10).size() == 10 && sg::guess_tree(1, 0).empty());
    CHECK(sg::guess_review(1, 10, {5}) == Numbers({5}) &&
          sg::guess_first_illegal(1, 10, {5, 9}) == 1);

    CHECK(sg::vi_margin_int64({2, 4, 3}, {1, 6, 7}) == -1);
    CHECK(sg::vi_margin(alice, bob) == -1 && sg::vi_winner({1, 3}, {2, 1}) == 1);
    CHECK(sg::vi_scores(alice, bob).second == 7 && sg::vi_line(alice, bob)[0] == 1);
    CHECK(sg::vi_review({1, 3}, {2, 1}, {0}) == Numbers({1}) &&
          sg::vi_first_illegal(2, {0, 0}) == 1);
    CHECK(sg::vi_margin_batch(alice, bob, {0, 0, 3}) == Numbers({0, -1}));

    CHECK(sg::vii_margin(plain) == 6 && sg::vii_margin(empty) == 0 && sg::vii_margin({}) == 0);
    CHECK(sg::vii_scores(plain).first == 18 && sg::vii_line({5, 1})[0] == STONEGAMES_RIGHT);
    CHECK(sg::vii_review(plain, {0}) == Numbers({3}) && sg::vii_first_illegal(5, {0, 2}) == 1);
    CHECK(sg::vii_margin_batch(plain, {0, 5}) == Numbers({6}));
    CHECK(sg::ends_margin(plain) == 1 && sg::ends_scores(plain).first == 8);
    CHECK(sg::ends_line({5, 1})[0] == STONEGAMES_LEFT &&
          sg::ends_review({1, 5}, {0}) == Numbers({8}));
    CHECK(sg::ends_first_illegal(1, {0, 0}) == 1 &&
          sg::ends_margin_batch(plain, {0, 5}) == Numbers({1}));

    REFUSED(thrown([&] { sg::vi_margin(alice, empty); }), LENGTH_MISMATCH);
    REFUSED(thrown([] { sg::guess_tree(1, INT64_MAX); }), TOO_LARGE);
    REFUSED(thrown([] { sg::guess_tree(INT64_MIN, 1); }), BAD_RANGE);
    REFUSED(thrown([] { sg::guess_costs(SIZE_MAX); }), OUT_OF_MEMORY);
}

static void test_game_class() {
    auto game = sg::game::vii({5, 3, 1, 4, 2});
    auto copy = game;
    game.play(STONEGAMES_LEFT);
    CHECK(game.margin() == 3 && copy.margin() == 6 && copy.best_move() == STONEGAMES_RIGHT);
    CHECK(game.turn() == STONEGAMES_PLAYER_SECOND && !game.is_over() && game.scores().first == 10);
    CHECK(game.range().low == 1 && game.stones().at(3).first_value == 2);
    CHECK(game.history() == Numbers({0}) && game.review() == Numbers({3}));
    copy = game;
    game.undo();
    CHECK(copy.history_len() == 1 && game.move_margin(STONEGAMES_LEFT) == 3);
    CHECK(game.legal_moves() == Numbers({0, 1}) && game.scored_moves().at(1).margin == 6);
    REFUSED(thrown([&] { game.undo(); }), NOTHING_TO_UNDO);

    game = sg::game::guess(1, 10);
    CHECK(game.margin() == -16 && sg::game::ends({1, 5}).margin() == 4);
    CHECK(sg::game::vi({1, 3}, {2, 1}).best_move() == 1);
}

static void test_further_games() {
    const std::vector<int32_t> ii{2, 7, 9, 4, 4}, v{6, 2, 3, 4, 5, 5}, viii{-1, 2, -3, 4, -5};
    CHECK(sg::ii_margin(ii) == -6 && sg::game::ii(ii).margin() == -6);
    CHECK(sg::iii_margin({1, 2, 3, 7}) == -1 && sg::game::iii({1, 2, 3, -9}).margin() == 15);
    CHECK(sg::iv_winner(2) == -1 && sg::game::iv(4).best_move() == 4);
    CHECK(sg::v_score(v) == 18 && sg::game::v(v).move_kind() == STONEGAMES_MOVE_SPLIT);
    CHECK(sg::viii_margin(viii) == 5 && sg::game::viii(viii).margin() == 5);
    CHECK(sg::ix_winner({2, 1}) == 1 && sg::game::ix({2}).margin() == -1);
    CHECK(sg::ring_margin({1, 2, 4}) == 3 && sg::game::ring({1, 2, 4}).best_move() == 2);
    CHECK(sg::ring_openings({1, 2, 4}) == Numbers({-1, -1, 3}));
    REFUSED(thrown([] { sg::v_score({-1}); }), NEGATIVE_STONE);
}

static void test_saving() {
    auto game = sg::game::iv(10);
    CHECK(!game.last_move());
    game.play(4);
    auto loaded = sg::game::load(game.save());
    CHECK(loaded.setup_pile() == 10 && loaded.pile() == 6 && loaded.last_move() == 4);
    CHECK(loaded.move_margin(loaded.move_within(0, 7)) == loaded.margin());
    CHECK(loaded.kind() == STONEGAMES_GAME_IV && std::string(sg::kind_name(loaded.kind())) == "iv");
    CHECK(strlen(sg::kind_rules(loaded.kind())) > strlen(sg::kind_title(loaded.kind())));
    CHECK(sg::game::guess(3, 9).setup_range().high == 9);
    CHECK(sg::game::vi({1, 3}, {2, 1}).setup_stones().at(0).second_value == 2);
    try {
        sg::game::load("\n  chess");
        CHECK(false);
    } catch (const sg::load_error &error) {
        REFUSED(error.status(), NOT_A_SAVE);
        CHECK(error.line() == 2 && error.column() == 3);
        CHECK(std::string(error.what()).find("line 2, column 3: ") == 0);
    }
}

static void test_any_game() {
    const int32_t ix = STONEGAMES_GAME_IX, v = STONEGAMES_GAME_V;
    CHECK(sg::solve(v, {6, 2, 3, 4, 5, 5}) == 18);
    CHECK(sg::solve_batch(ix, {2, 1, 2}, {0, 2, 3}) == Numbers({1, -1}));
    CHECK(sg::kind_is_alone(v) && sg::kind_limits(v).max_size == STONEGAMES_MAX_V_STONES);
    CHECK(sg::kind_shape(v) == STONEGAMES_SHAPE_STONES);
    CHECK(sg::kind_measure(ix) == STONEGAMES_MEASURE_WIN && !sg::level_name(4));
    CHECK(sg::kind_result_text(ix, -1) == sg::kind_player_name(ix, 1) + std::string(" wins"));

    sg::game game(ix, {2, 3, 2, 3, 1});
    int64_t choice = game.parse_move("5");
    CHECK(game.move_key(choice) == "5" && game.move_text(choice) == "take stone 5, the 1");
    CHECK(game.move_sentence(choice, 0) == "You take stone 5, the 1");
    CHECK(game.move_prompt() == "Which stone (1 to 5)");
    REFUSED(game.try_parse_move("left", choice), NOT_A_MOVE);
    game.play(choice);
    CHECK(game.state()->value == 1 && game.wide_stones().size() == 4 && game.setup().size() == 5);
    CHECK(game.board_text().find("Total removed: 1") != std::string::npos);

    game = sg::game::puzzle(v, 0, 1);
    CHECK(!game.state() && game.move_at_level(STONEGAMES_LEVEL_GREEDY, 0) != game.best_move());
    game = sg::game::deal(v, 1001, 1);
    REFUSED(thrown([&] { game.prepare([](uint64_t, uint64_t) { return true; }); }), CANCELLED);
    game.interrupt();
    game.prepare();
    CHECK(game.prepare_bytes() == 0);
    try {
        sg::solve_batch(v, {1, 2, -3}, {0, 1, 3});
        CHECK(false);
    } catch (const sg::setup_error &error) {
        CHECK(error.game() == 1 && error.index() == 1);
        CHECK(std::string(error.what()).find("at least 0, not -3") != std::string::npos);
    }
}

static void test_table_class() {
    sg::table table(STONEGAMES_GAME_GUESS, {1, 4});
    CHECK(table.rows == 4 && table.first_row == 1 && table.is_triangle && table.cells.at(3) == 4);
    CHECK(table.terms(3).at(1).value == 5);
    CHECK(sg::game(STONEGAMES_GAME_GUESS, {1, 4}).cell() == 3);
    CHECK(sg::game(STONEGAMES_GAME_ENDS, {}).end_reason() == "no move is left");
    CHECK(sg::explanation(STONEGAMES_GAME_ENDS, {1, 2}).find("877") != std::string::npos);
    CHECK(sg::margin_against_greedy(STONEGAMES_GAME_ENDS, {3, 2, 10, 4}) == 7);
    REFUSED(thrown([] { sg::table_shape(STONEGAMES_GAME_IX, {1}); }), WRONG_GAME);
}

static void test_plans() {
    const Numbers prices{8, 24, 12, 6};
    sg::plan plan(prices, STONEGAMES_PASS_FAIL);
    auto [low, high] = plan.range();
    CHECK(sg::search_cost(prices, STONEGAMES_PASS_FAIL) == 42 && plan.cost(low, high) == 42);
    CHECK(plan.halving_cost(low, high) == 44 && plan.halving_expected_cost(low, high) == 32);
    CHECK(plan.next(low, high) == plan.tree().at(0).probe && !plan.next(1, 1));

    sg::plan_options options{
        STONEGAMES_OBJECTIVE_EXPECTED, {0, 0, 0, 1, 1}, {1, 1, 1, 2}, {0, 1, 0, 0}};
    plan = sg::plan(prices, STONEGAMES_PASS_FAIL, options);
    CHECK(plan.expected_cost(low, high) == 10 && !plan.next(1, 2));

    auto solve = [&] { plan = sg::plan(prices, STONEGAMES_PASS_FAIL, options); };
    options.progress = [](uint64_t, uint64_t) { return true; };
    REFUSED(thrown(solve), CANCELLED);
    options.progress = [](uint64_t, uint64_t) -> bool { throw sg::error(-7); };
    CHECK(thrown(solve) == -7);
}

static void test_bisect_class() {
    // Commit 2 merges the siblings 0 and 1.
    sg::bisect search({0, 1}, {0, 0, 0, 2}, {60, 2, 60});
    CHECK(search.next() == 1 && search.suspects_len() == 3);
    search.set_price(1, 600);
    CHECK(search.next() == 0);
    search.set_prices({60, 2, 60});
    auto earlier = search;
    search.record(1, STONEGAMES_OUTCOME_PASS);
    CHECK(earlier.suspects_len() == 3);
    CHECK(search.is_exact() && search.expected_cost() == 60 && search.fail_chance(0) == 0.5);
    CHECK(search.suspects().at(1).chance == 0.5);
    REFUSED(search.try_record(1, STONEGAMES_OUTCOME_FAIL), CONTRADICTION);
    search.record(0, STONEGAMES_OUTCOME_FAIL);
    auto [commit, chance] = search.culprit();
    CHECK(!search.next() && search.state() == STONEGAMES_BISECT_FOUND && commit == 0 &&
          chance == 1);

    sg::bisect flaky({0}, {0, 0, 1}, {1, 1}, {0.5, 0.9, {3, 1}});
    CHECK(flaky.fail_chance(0) == 0.375 && flaky.fail_rates().bad == 0.5 && !flaky.tiebreaker());
    sg::bisect learning({0}, {0, 0, 1}, {1, 1}, {0, 0.99, {}, true});
    while (auto next = learning.next()) learning.record(*next, STONEGAMES_OUTCOME_PASS);
    CHECK(learning.has_given_up() && learning.fail_rates().good > 0);
    REFUSED(thrown([] { sg::bisect({1}, {0, 0, 1}, {1, 1}); }), PARENT_ORDER);
}

static void test_rules_class() {
    sg::game game(sg::rules("nim:take=3,1,4"), {4, 7});
    const sg::rules rules = game.rules();
    CHECK(rules.word() == std::string("nim:take=1,3,4") && rules.kind() == STONEGAMES_GAME_NIM);
    CHECK(rules.solve({7}) == -1 && rules.solve_batch({7, 8}, {0, 1, 2}) == Numbers({-1, 1}));
    CHECK(sg::table(rules, {5}).terms(5).size() == 3 && rules.explanation({5}).size() > 100);
    CHECK(sg::game::deal(rules, 5, 1).pieces_len() == 5 &&
          sg::game::puzzle(rules, 0, 1).margin() == 1);
    rules.interrupt();
    CHECK(std::get<sg::rules_error>(sg::rules::try_read("nim:take=0")).column() == 10);
    REFUSED(thrown([] { sg::rules unknown(99); }), UNKNOWN_KIND);
    CHECK(sg::kind_parameters(rules.kind()).size() == 2 && sg::kind_parameters(0).empty());

    CHECK(sg::kind_layout(game.kind()) == STONEGAMES_LAYOUT_HEAPS && !game.move_at(1, 2));
    CHECK(game.move_effect(*game.move_at(1, 3)).first_value == 4 &&
          game.pieces()[1].first_value == 7);
    CHECK(game.labels().question == STONEGAMES_LABEL_ASK_HEAP &&
          sg::label_text(0) == std::string("take"));
    const auto lesson = sg::game::ends({4, 9, 1, 3}).greedy_line();
    CHECK(lesson.line.is_over() && lesson.mistake == 0);
    CHECK(lesson.verdict.find(sg::kind_greed(STONEGAMES_GAME_ENDS).name) == 0);
    CHECK(lesson.verdict.find(sg::kind_loss_text(STONEGAMES_GAME_ENDS, 10)) != std::string::npos);
}

// The exception of this type that the work has to throw.
template <class E, class F>
static E caught(F work) {
    try {
        work();
    } catch (const E &exception) {
        return exception;
    }
    CHECK(false);
    abort();
}

static bool says(const std::exception &exception, const char *part) {
    return strstr(exception.what(), part) != nullptr;
}

static void test_asking_the_rules() {
    const sg::rules front("row:take=1..2:from=front"), ends("row:take=1..2");
    CHECK(front.facts().measure == STONEGAMES_MEASURE_LEAD && front.facts().word == front.word());
    CHECK(front.facts().max_size > ends.facts().max_size);
    CHECK(front.parameters().at(0).setting == std::string("1,2"));
    CHECK(front.parameters().back().takes_amount);
    CHECK(sg::table(front, {1, 2, 3}).rows == 1 && sg::table(ends, {1, 2, 3}).is_triangle);
    CHECK(sg::table(front, {700, 20, 3}).text().find("717") != std::string::npos);
    CHECK(front.best_move_batch({1, 2, 9, -9, -9}, {0, 2, 2, 5}) == Numbers({2, -1, 1}));
    CHECK(front.result_text(4, 0) == "You win by 4" && front.loss_text(4) == "loses 4");

    auto refusal =
        caught<sg::setup_error>([&] { ends.best_move_batch({1, 1LL << 40}, {0, 1, 2}); });
    CHECK(refusal.game() == 1 && refusal.index() == 0);
}

static void test_worthwhile_games() {
    const sg::rules vii("vii"), fair = vii.vary("handicap=fair");
    sg::game even(fair, {5, 3, 1, 4, 2});
    CHECK(even.margin() == 0 && even.rules().word() == std::string("vii:handicap=6"));
    CHECK(sg::game::load(vii, even.save()).scores().second == 6);
    REFUSED(thrown([&] { vii.vary("take=2"); }), BAD_RULES);

    even.play(STONEGAMES_LEFT);
    even.play(even.move_at_strength(STONEGAMES_MAX_STRENGTH, 1));
    const auto grades = even.grades();
    CHECK(grades.size() == 2 && grades[0].loss == 3 && grades[0].better == STONEGAMES_RIGHT);
    CHECK(grades[1].loss == 0 && grades[1].player == STONEGAMES_PLAYER_SECOND);
    REFUSED(thrown([&] { even.move_at_strength(101, 1); }), BAD_STRENGTH);

    const auto challenge = sg::game::challenge(vii, 12, 3, 1);
    CHECK(challenge.pieces_len() == 12 && challenge.margin() > 0);
    REFUSED(thrown([&] { sg::game::challenge(vii, 8, 6, 1); }), BAD_DIFFICULTY);
}

static void kayles(int64_t pins, sg::steps &steps) {
    for (int32_t count = 1; count <= 2; count++) {
        for (int32_t left = 0; left + count <= pins; left++) {
            steps.add_split(2 * left + count - 1, left, pins - left - count);
        }
    }
}

static void test_defining() {
    sg::definition definition{"Kayles", STONEGAMES_MEASURE_WIN, 40};
    definition.word = [](int64_t, int32_t move) { return "bowl " + std::to_string(move); };
    definition.deal = [](size_t size, uint64_t) { return Numbers(size, 3); };
    const auto rules = sg::rules::define(definition, kayles);
    // Rows of 1 and of 4 pins have the same nim-value.
    CHECK(rules.solve({1, 4}) == -1 && rules.solve({2, 4}) == 1);
    CHECK(rules.kind() == STONEGAMES_NONE && rules.facts().title == std::string("Kayles"));
    CHECK(sg::game::deal(rules, 100, 1).setup() == Numbers(100, 3));

    sg::game game(rules, {5});
    CHECK(game.move_text(4) == "bowl 4");
    game.play(4);
    CHECK(game.pieces_len() == 2 && sg::game::load(rules, game.save()).margin() == 1);
    auto other = sg::game::try_load(sg::rules("nim"), game.save());
    REFUSED(std::get<sg::load_error>(other).status(), OTHER_RULES);
    CHECK(caught<sg::setup_error>([&] { rules.solve({3, -1}); }).index() == 1);
    REFUSED(thrown([] { sg::rules::define({}, kayles); }), BAD_DEFINITION);

    // Every move scores its position, and one from an even position earns another turn.
    const auto scored =
        sg::rules::define({"Run", STONEGAMES_MEASURE_LEAD, 1}, [](auto n, auto &to) {
            if (n % 2 == 1) to.add(0, n - 1, n);
            if (n % 2 == 0 && n > 0) to.add_again(0, n - 1, n);
        });
    CHECK(scored.solve({4}) == 4 + 3 - 2 - 1 && scored.vary("handicap=1").solve({4}) == 3);
}

static void test_a_game_keeps_its_definition() {
    auto owned = std::make_shared<int>(1);
    const std::weak_ptr<int> watcher = owned;
    {
        auto moves = [take = std::move(owned)](int64_t pile, sg::steps &steps) {
            if (pile > 0) steps.add(0, pile - *take);
        };
        sg::definition definition{"Ones", STONEGAMES_MEASURE_WIN, 1};
        definition.last_move_loses = true;
        const sg::game game(sg::rules::define(definition, std::move(moves)), {4});
        CHECK(game.margin() == 1 && !watcher.expired());
    }
    CHECK(watcher.expired());
}

static void test_exceptions_in_a_definition() {
    struct mishap {
        int64_t position;
    };
    int64_t unlucky = 3;
    sg::definition definition{"Ones", STONEGAMES_MEASURE_WIN, 1};
    definition.word = [](int64_t position, int32_t) -> std::string { throw mishap{position}; };
    definition.deal = [](size_t, uint64_t) -> Numbers { throw mishap{-1}; };
    const auto rules = sg::rules::define(definition, [&](int64_t pile, sg::steps &steps) {
        if (pile == unlucky) throw mishap{pile};
        if (pile > 0) steps.add(0, pile - 1);
    });
    CHECK(caught<mishap>([&] { rules.solve({9}); }).position == 3);
    CHECK(caught<mishap>([&] { sg::game::deal(rules, 0, 1); }).position == -1);
    sg::game game(rules, {4});
    CHECK(caught<mishap>([&] { game.best_move(); }).position == 3);
    CHECK(caught<mishap>([&] { game.prepare(); }).position == 3);
    CHECK(caught<mishap>([&] { (void)game.try_play(0); }).position == 3);

    unlucky = -1;
    CHECK(caught<mishap>([&] { game.move_text(0); }).position == 4);
    CHECK(rules.solve({9}) == 1 && game.margin() == -1 && game.history().empty());
    REFUSED(thrown([&] { game.undo(); }), NOTHING_TO_UNDO);
}

static void test_faults_in_a_definition() {
    const auto rules = sg::rules::define({"Bad", STONEGAMES_MEASURE_LEAD, 1}, [](auto n, auto &to) {
        if (n > 0) to.add(0, n == 70 ? 70 : n - 1, 1);
        if (n == 50) to.add(1, 0);
    });
    const auto loop = caught<sg::solve_error>([&] { sg::game(rules, {72}).margin(); });
    REFUSED(loop.status(), LOOP);
    CHECK(loop.position() == 70 && says(loop, "70"));
    const auto crowd = caught<sg::solve_error>([&] { rules.solve_batch({3, 60}, {0, 1, 2}); });
    REFUSED(crowd.status(), TOO_MANY_MOVES);
    CHECK(crowd.position() == 50 && rules.solve({49}) == 1);
}

int main() {
    test_asking_the_rules();
    test_worthwhile_games();
    test_defining();
    test_a_game_keeps_its_definition();
    test_exceptions_in_a_definition();
    test_faults_in_a_definition();
    test_rules_class();
    test_calls();
    test_game_class();
    test_further_games();
    test_saving();
    test_any_game();
    test_table_class();
    test_plans();
    test_bisect_class();
}
