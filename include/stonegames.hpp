// stonegames.hpp: a thin C++17 layer over stonegames.h, which documents each call. MIT licence.
//
// Start with the classes rules and game: stonegames_rules_solve() is rules::solve(), and
// stonegames_game_play() is game::play(). Any contiguous container or braced list goes in, results
// come out as values, and a refused call throws stonegames::error.
//
// Under -fno-exceptions a refused call prints its cause and aborts, as the standard library does.
// To end some other way, define STONEGAMES_ON_ERROR(status) alike in every source file. The try_
// calls return a refusal instead, for input that comes from a player.

#ifndef STONEGAMES_HPP
#define STONEGAMES_HPP

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "stonegames.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define STONEGAMES_THROWS 1
#else
#define STONEGAMES_THROWS 0
#endif

namespace stonegames {

class error : public std::runtime_error {
  public:
    explicit error(stonegames_status status)
        : std::runtime_error(stonegames_status_message(status)), status_(status) {}
    stonegames_status status() const noexcept { return status_; }

  protected:
    error(stonegames_status status, const std::string &place, const std::string &limit = "")
        : std::runtime_error(place + stonegames_status_message(status) + limit), status_(status) {}

  private:
    stonegames_status status_;
};

// A saved game was refused. The line and the column count from 1.
class load_error : public error {
  public:
    load_error(stonegames_status status, size_t line, size_t column)
        : error(status,
                "line " + std::to_string(line) + ", column " + std::to_string(column) + ": "),
          line_(line),
          column_(column) {}
    size_t line() const noexcept { return line_; }
    size_t column() const noexcept { return column_; }

  private:
    size_t line_, column_;
};

// A set-up or a batch was refused. The places count from 0, and are STONEGAMES_NONE if they do not
// apply: see stonegames_setup_fault().
class setup_error : public error {
  public:
    setup_error(stonegames_status status, int64_t game, int64_t index, const std::string &limit)
        : error(status, place("game ", game) + place("index ", index), ": " + limit),
          game_(game),
          index_(index) {}
    int64_t game() const noexcept { return game_; }
    int64_t index() const noexcept { return index_; }

  private:
    static std::string place(const char *what, int64_t number) {
        return number == STONEGAMES_NONE ? "" : what + std::to_string(number) + ": ";
    }

    int64_t game_, index_;
};

// A word names no rules. The column counts from 1.
class rules_error : public error {
  public:
    rules_error(stonegames_status status, size_t column, const std::string &allowed)
        : error(status, "character " + std::to_string(column) + ": ", ": " + allowed),
          column_(column) {}
    size_t column() const noexcept { return column_; }

  private:
    size_t column_;
};

// A good set-up could not be solved: a game that you defined has a fault, or a heap of Nim met a
// bound. The position is the one to blame in your game, or else STONEGAMES_NONE.
class solve_error : public error {
  public:
    solve_error(stonegames_status status, int64_t position, const std::string &detail)
        : error(status, "", ": " + detail), position_(position) {}
    int64_t position() const noexcept { return position_; }

  private:
    int64_t position_;
};

// Borrows an argument for the length of one call. Do not keep one.
template <class T>
struct view {
    const T *data;
    size_t size;

    view(std::initializer_list<T> items) : data(std::data(items)), size(items.size()) {}
    template <class C, class = std::enable_if_t<std::is_convertible_v<
                           decltype(std::data(std::declval<const C &>())), const T *>>>
    view(const C &items) : data(std::data(items)), size(std::size(items)) {}
};

using node = stonegames_node;
using stone = stonegames_stone;
using wide_stone = stonegames_wide_stone;
using term = stonegames_term;
using piece = stonegames_piece;
using effect = stonegames_effect;
using facts = stonegames_facts;
using grade = stonegames_grade;
using rules_parameter = stonegames_parameter;

// Returns true to cancel. An exception also cancels, and is thrown on from the call.
using progress_fn = std::function<bool(uint64_t done, uint64_t total)>;

struct scores {
    int64_t first, second;
};

struct range {
    int64_t low, high;
};

struct limits {
    int64_t least, greatest, max_size;
};

struct table_size {
    size_t rows, columns;
};

struct state {
    const char *name;
    int64_t value;
};

struct labels {
    int32_t question, state, ending;
};

struct greed {
    const char *name, *rule;
};

struct parameter {
    const char *key, *meaning, *choices;
    int32_t takes_numbers;
};

struct scored_move {
    int64_t choice, margin;
};

struct suspect {
    int64_t commit;
    double chance;
};

struct fail_rates {
    double bad, good;
};

// Collects the moves from one position of a game that you define. `move` is your own number for a
// move, from 0, and `position` is where it leads.
class steps {
  public:
    steps(stonegames_step *room, size_t room_len) noexcept : room_(room), room_len_(room_len) {}
    steps(const steps &) = delete;
    steps &operator=(const steps &) = delete;

    void add(int32_t move, int64_t position, int64_t gain = 0) noexcept {
        push({position, 0, gain, move, 0});
    }
    // A move after which the same player moves again.
    void add_again(int32_t move, int64_t position, int64_t gain = 0) noexcept {
        push({position, 0, gain, move, STONEGAMES_STEP_AGAIN});
    }
    // A move that leaves two positions, which are then played side by side.
    void add_split(int32_t move, int64_t position, int64_t beside) noexcept {
        push({position, beside, 0, move, STONEGAMES_STEP_SPLITS});
    }
    size_t size() const noexcept { return count_; }

  private:
    // Moves that do not fit are still counted, so that the library can report too many.
    void push(const stonegames_step &step) noexcept {
        if (count_ < room_len_) room_[count_] = step;
        count_++;
    }

    stonegames_step *room_;
    size_t room_len_, count_ = 0;
};

// All that rules::define() needs besides the moves. See stonegames_definition.
struct definition {
    std::string name = "unnamed";
    int32_t measure = STONEGAMES_MEASURE_LEAD;
    size_t max_moves = 0;
    uint64_t positions = 0;
    uint64_t memory_limit = STONEGAMES_DEFAULT_MEMORY_LIMIT;
    bool last_move_loses = false;
    std::function<std::string(int64_t position, int32_t move)> word{};
    std::function<std::vector<int64_t>(size_t size, uint64_t seed)> deal{};
};

// A program may mix files built with and without exceptions, and each must keep its own functions.
#if !STONEGAMES_THROWS
inline namespace no_exceptions {
#endif

namespace detail {

struct deleter {
    void operator()(stonegames_rules *rules) const { stonegames_rules_free(rules); }
    void operator()(stonegames_game *game) const { stonegames_game_free(game); }
    void operator()(stonegames_plan *plan) const { stonegames_plan_free(plan); }
    void operator()(stonegames_bisect *bisect) const { stonegames_bisect_free(bisect); }
};

template <class E>
[[noreturn]] void refuse(const E &refusal) {
#if STONEGAMES_THROWS
    throw refusal;
#else
#ifdef STONEGAMES_ON_ERROR
    STONEGAMES_ON_ERROR(refusal.status());
#endif
    std::fprintf(stderr, "stonegames: %s\n", refusal.what());
    std::abort();
#endif
}

// Does the work, and returns what it threw.
template <class F>
std::exception_ptr attempt(F work) {
#if STONEGAMES_THROWS
    try {
        work();
    } catch (...) {
        return std::current_exception();
    }
#else
    work();
#endif
    return nullptr;
}

// No exception may pass through the library. One that a definition throws waits here, on the thread
// of the call that it cancelled, until that call has returned. This is a plain pointer because a
// thread-local with a destructor would keep a plug-in from being unloaded.
inline thread_local std::exception_ptr *parked_exception = nullptr;

// Gives the result of a definition's callback, or -1, which cancels, if it throws.
template <class F>
int64_t guarded(F callback) noexcept {
    int64_t result = -1;
    if (std::exception_ptr thrown = attempt([&] { result = callback(); })) {
        delete std::exchange(parked_exception, new (std::nothrow) std::exception_ptr(thrown));
    }
    return result;
}

// Gives a status back, unless a definition caused it by throwing. Then that exception goes on.
inline stonegames_status unless_thrown(stonegames_status status) {
    if (status == STONEGAMES_OK || !parked_exception) return status;
    std::unique_ptr<std::exception_ptr> thrown(std::exchange(parked_exception, nullptr));
    std::rethrow_exception(*thrown);
}

// These take the status of a call, and then its arguments. If the first of those is a set of rules
// or a game, the error also says what the rules know of the fault.

template <class... Args>
void expect_ok(stonegames_status status, Args...) {
    if (status != STONEGAMES_OK) refuse(error(status));
}

template <class... Args>
void expect_ok(stonegames_status status, const stonegames_rules *rules, Args...) {
    if (unless_thrown(status) == STONEGAMES_OK) return;
    stonegames_status cause = STONEGAMES_OK;
    int64_t position = STONEGAMES_NONE;
    char detail[STONEGAMES_TEXT_LEN] = "";
    stonegames_rules_last_fault(rules, &cause, &position, detail, sizeof detail);
    if (cause == status) refuse(solve_error(status, position, detail));
    refuse(error(status));
}

template <class... Args>
void expect_ok(stonegames_status status, const stonegames_game *game, Args...) {
    if (status == STONEGAMES_OK) return;
    stonegames_rules *handle = nullptr;
    stonegames_game_rules(game, &handle);
    std::unique_ptr<stonegames_rules, deleter> owner(handle);
    expect_ok(status, static_cast<const stonegames_rules *>(handle));
}

// These call a C function with `args`, and then with room for its result.

template <class T, class F, class... Args>
T value(F function, Args... args) {
    T result{};
    expect_ok(function(args..., &result), args...);
    return result;
}

template <class T, class F, class... Args>
T pair(F function, Args... args) {
    int64_t first = 0, second = 0;
    expect_ok(function(args..., &first, &second), args...);
    return {first, second};
}

template <class T, class F, class... Args>
std::vector<T> array(size_t len, F function, Args... args) {
    std::vector<T> result;
    if (len > result.max_size()) expect_ok(STONEGAMES_ERR_OUT_OF_MEMORY);
    if (attempt([&] { result.resize(len); })) expect_ok(STONEGAMES_ERR_OUT_OF_MEMORY);
    expect_ok(function(args..., result.data(), len), args...);
    return result;
}

// For a call that fills two arrays, the first of int64_t.
template <class T, class Second, class F, class Handle>
std::vector<T> zipped(size_t len, F function, Handle handle) {
    std::vector<int64_t> firsts(len);
    auto seconds = array<Second>(len, function, handle, firsts.data(), len);
    std::vector<T> result(len);
    for (size_t i = 0; i < len; i++) result[i] = {firsts[i], seconds[i]};
    return result;
}

template <class F, class... Args>
std::string text(size_t len, F function, Args... args) {
    return array<char>(len, function, args...).data();
}

// As expect_ok(), but says where a set-up or a batch is at fault.
inline void check_setup(stonegames_status status, const stonegames_rules *rules,
                        view<int64_t> numbers, view<size_t> offsets = {}) {
    if (unless_thrown(status) == STONEGAMES_OK) return;
    int64_t game = 0, index = 0;
    char limit[STONEGAMES_TEXT_LEN] = "";
    stonegames_rules_setup_fault(rules, numbers.data, numbers.size, offsets.data, offsets.size,
                                 &game, &index, limit, sizeof limit);
    if (*limit) refuse(setup_error(status, game, index, limit));
    expect_ok(status, rules);
}

// Stands between the library and a progress_fn, since no exception may pass through the library.
struct listener {
    const progress_fn &progress;
    std::exception_ptr thrown{};

    static int32_t report(void *context, uint64_t done, uint64_t total) {
        auto &self = *static_cast<listener *>(context);
        bool cancel = true;
        self.thrown = attempt([&] { cancel = self.progress && self.progress(done, total); });
        return cancel;
    }
    template <class... Args>
    void finish(stonegames_status status, Args... args) const {
        if (thrown) std::rethrow_exception(thrown);
        expect_ok(status, args...);
    }
};

inline std::optional<int64_t> unless_none(int64_t number) {
    return number == STONEGAMES_NONE ? std::nullopt : std::optional<int64_t>(number);
}

inline size_t games(view<size_t> offsets) { return offsets.size ? offsets.size - 1 : 0; }

// The context of a defined game's callbacks. The library owns it, and ends it with release().
template <class Moves>
struct callbacks {
    definition defined;
    Moves list_moves;

    static int64_t moves(void *context, int64_t position, stonegames_step *room, size_t room_len) {
        return guarded([&] {
            steps found(room, room_len);
            static_cast<callbacks *>(context)->list_moves(position, found);
            return static_cast<int64_t>(found.size());
        });
    }
    static int32_t word(void *context, int64_t position, int32_t move, char *text, size_t len) {
        return static_cast<int32_t>(guarded([&] {
            std::string phrase = static_cast<callbacks *>(context)->defined.word(position, move);
            text[phrase.copy(text, len - 1)] = '\0';
            return 0;
        }));
    }
    static int64_t deal(void *context, size_t size, uint64_t seed, int64_t *room, size_t room_len) {
        return guarded([&] {
            auto positions = static_cast<callbacks *>(context)->defined.deal(size, seed);
            for (size_t i = 0; i < positions.size() && i < room_len; i++) room[i] = positions[i];
            return static_cast<int64_t>(positions.size());
        });
    }
    static void release(void *context) { delete static_cast<callbacks *>(context); }
};

}  // namespace detail

inline const char *version() { return stonegames_version(); }

// These take STONEGAMES_LEVEL_* and STONEGAMES_LABEL_*, and give nullptr past the last.
inline const char *level_name(int32_t level) { return stonegames_level_name(level); }
inline const char *label_text(int32_t label) { return stonegames_label_text(label); }

// ==== A set of rules =========================================================================

class game;

// Copies share one handle. Start a game with game(rules, numbers), game::deal(), game::challenge()
// or game::load(). A call that takes a set-up throws setup_error if it refuses it.
class rules {
  public:
    explicit rules(std::string_view word) {
        auto read = try_read(word);
        if (auto *refusal = std::get_if<rules_error>(&read)) detail::refuse(*refusal);
        *this = *std::get_if<rules>(&read);
    }
    // A kind's default rules.
    explicit rules(int32_t kind) {
        if (!stonegames_kind_name(kind)) detail::expect_ok(STONEGAMES_ERR_UNKNOWN_KIND);
        *this = rules(stonegames_kind_name(kind));
    }
    static std::variant<rules, rules_error> try_read(std::string_view word) {
        stonegames_rules *handle = nullptr;
        stonegames_status status = stonegames_rules_new(word.data(), word.size(), &handle);
        if (status == STONEGAMES_OK) return rules(handle);
        size_t column = 0;
        char allowed[STONEGAMES_TEXT_LEN] = "";
        stonegames_rules_fault(word.data(), word.size(), &column, allowed, sizeof allowed);
        return rules_error(status, column, allowed);
    }

    // A game of your own. moves(int64_t position, steps &) adds each move from that position:
    //
    //     auto race = rules::define({"Race", STONEGAMES_MEASURE_WIN, 2}, [](int64_t n, steps &to) {
    //         for (int take = 1; take <= 2 && take <= n; take++) to.add(take, n - take);
    //     });
    //
    // The functions are kept until the last of these rules and their games has gone. If one throws,
    // the call that needed it throws the same exception, and the rules stay usable.
    template <class Moves>
    static rules define(definition defined, Moves moves) {
        using callbacks = detail::callbacks<Moves>;
        std::unique_ptr<callbacks> context(new callbacks{std::move(defined), std::move(moves)});
        const definition &kept = context->defined;
        stonegames_definition raw{};
        raw.size = sizeof raw;
        raw.name = kept.name.c_str();
        raw.measure = kept.measure;
        raw.max_moves = kept.max_moves;
        raw.positions = kept.positions;
        raw.memory_limit = kept.memory_limit;
        raw.last_move_loses = kept.last_move_loses;
        raw.context = context.get();
        raw.moves = callbacks::moves;
        if (kept.word) raw.word = callbacks::word;
        if (kept.deal) raw.deal = callbacks::deal;
        raw.release = callbacks::release;
        auto *handle = detail::value<stonegames_rules *>(stonegames_rules_define, &raw);
        context.release();
        return rules(handle);
    }

    // These rules with some settings changed, as in vary("handicap=fair").
    rules vary(std::string_view changes) const {
        return rules(detail::value<stonegames_rules *>(stonegames_rules_vary, get(), changes.data(),
                                                       changes.size()));
    }

    // The texts that these give last as long as the rules, or any copy of them.
    stonegames::facts facts() const noexcept { return facts_; }
    int32_t kind() const noexcept { return facts_.kind; }
    const char *word() const noexcept { return facts_.word; }
    const char *prose() const noexcept { return facts_.prose; }
    std::vector<rules_parameter> parameters() const {
        std::vector<rules_parameter> all(static_cast<size_t>(facts_.parameters));
        for (size_t i = 0; i < all.size(); i++) {
            all[i].size = sizeof all[i];
            detail::expect_ok(stonegames_rules_parameter(get(), i, &all[i]));
        }
        return all;
    }

    int64_t solve(view<int64_t> numbers) const {
        int64_t margin = 0;
        detail::check_setup(stonegames_rules_solve(get(), numbers.data, numbers.size, &margin),
                            get(), numbers);
        return margin;
    }
    std::vector<int64_t> solve_batch(view<int64_t> numbers, view<size_t> offsets) const {
        return batch(stonegames_rules_solve_batch, numbers, offsets);
    }
    // A game that has no move gets STONEGAMES_NONE.
    std::vector<int64_t> best_move_batch(view<int64_t> numbers, view<size_t> offsets) const {
        return batch(stonegames_rules_best_move_batch, numbers, offsets);
    }
    void interrupt() const { detail::expect_ok(stonegames_rules_interrupt(get())); }

    std::string result_text(int64_t margin, int32_t you = STONEGAMES_NONE) const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_rules_result_text, get(), margin, you);
    }
    std::string loss_text(int64_t loss) const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_rules_loss_text, get(), loss);
    }
    std::string explanation(view<int64_t> numbers) const {
        return detail::text(STONEGAMES_LESSON_LEN, stonegames_rules_explanation, get(),
                            numbers.data, numbers.size);
    }

    const stonegames_rules *get() const noexcept { return handle_.get(); }

  private:
    friend class game;
    explicit rules(stonegames_rules *handle) : handle_(handle, detail::deleter()) {
        facts_.size = sizeof facts_;
        detail::expect_ok(stonegames_rules_facts(handle, &facts_));
    }
    template <class F>
    std::vector<int64_t> batch(F function, view<int64_t> numbers, view<size_t> offsets) const {
        return detail::array<int64_t>(detail::games(offsets), [&](int64_t *results, size_t len) {
            stonegames_status status = function(get(), numbers.data, numbers.size, offsets.data,
                                                offsets.size, results, len);
            detail::check_setup(status, get(), numbers, offsets);
            return status;
        });
    }

    std::shared_ptr<stonegames_rules> handle_;
    stonegames::facts facts_{};
};

// ==== Short cuts to a kind's default rules ===================================================

namespace detail {

inline void check_setup(stonegames_status status, int32_t kind, view<int64_t> numbers,
                        view<size_t> offsets = {}) {
    if (status != STONEGAMES_OK) check_setup(status, rules(kind).get(), numbers, offsets);
}

}  // namespace detail

// These take STONEGAMES_GAME_*, and give nullptr past the last.
inline const char *kind_name(int32_t kind) { return stonegames_kind_name(kind); }
inline const char *kind_title(int32_t kind) { return stonegames_kind_title(kind); }
inline const char *kind_rules(int32_t kind) { return stonegames_kind_rules(kind); }
inline const char *kind_player_name(int32_t kind, int32_t player) {
    return stonegames_kind_player_name(kind, player);
}

inline bool kind_is_alone(int32_t kind) {
    return detail::value<int32_t>(stonegames_kind_is_alone, kind) != 0;
}
inline int32_t kind_measure(int32_t kind) {
    return detail::value<int32_t>(stonegames_kind_measure, kind);
}
inline int32_t kind_layout(int32_t kind) {
    return detail::value<int32_t>(stonegames_kind_layout, kind);
}
inline greed kind_greed(int32_t kind) {
    greed found{};
    detail::expect_ok(stonegames_kind_greed(kind, &found.name, &found.rule));
    return found;
}
inline std::vector<parameter> kind_parameters(int32_t kind) {
    for (std::vector<parameter> all;;) {
        parameter next{};
        stonegames_status status = stonegames_kind_parameter(
            kind, all.size(), &next.key, &next.meaning, &next.choices, &next.takes_numbers);
        if (status == STONEGAMES_ERR_BAD_RANGE) return all;
        detail::expect_ok(status);
        all.push_back(next);
    }
}
inline std::string kind_loss_text(int32_t kind, int64_t loss) {
    return detail::text(STONEGAMES_TEXT_LEN, stonegames_kind_loss_text, kind, loss);
}
inline int32_t kind_shape(int32_t kind) {
    return detail::value<int32_t>(stonegames_kind_shape, kind);
}
inline limits kind_limits(int32_t kind) {
    limits found{};
    detail::expect_ok(stonegames_kind_limits(kind, &found.least, &found.greatest, &found.max_size));
    return found;
}
inline std::string kind_result_text(int32_t kind, int64_t margin, int32_t you = STONEGAMES_NONE) {
    return detail::text(STONEGAMES_TEXT_LEN, stonegames_kind_result_text, kind, margin, you);
}

// These two, and game's constructor, throw setup_error for a set-up that they refuse.
inline int64_t solve(int32_t kind, view<int64_t> numbers) {
    int64_t margin = 0;
    detail::check_setup(stonegames_solve(kind, numbers.data, numbers.size, &margin), kind, numbers);
    return margin;
}
inline std::vector<int64_t> solve_batch(int32_t kind, view<int64_t> numbers, view<size_t> offsets) {
    return detail::array<int64_t>(detail::games(offsets), [&](int64_t *margins, size_t len) {
        stonegames_status status = stonegames_solve_batch(kind, numbers.data, numbers.size,
                                                          offsets.data, offsets.size, margins, len);
        detail::check_setup(status, kind, numbers, offsets);
        return status;
    });
}

// ==== Tables and lessons =====================================================================

inline table_size table_shape(int32_t kind, view<int64_t> numbers) {
    table_size size{};
    detail::check_setup(
        stonegames_table_shape(kind, numbers.data, numbers.size, &size.rows, &size.columns), kind,
        numbers);
    return size;
}

// A filled table. Its cells lie row by row.
class table : public table_size {
  public:
    std::vector<int64_t> cells;
    int64_t first_row = 0, first_column = 0;
    bool is_triangle = false;

    table(int32_t kind, view<int64_t> numbers) : table(rules(kind), numbers) {}
    table(const rules &by, view<int64_t> numbers)
        : table_size{}, rules_(by), numbers_(numbers.data, numbers.data + numbers.size) {
        int32_t triangle = 0;
        stonegames_status status =
            stonegames_rules_table_shape(by.get(), numbers.data, numbers.size, &rows, &columns,
                                         &first_row, &first_column, &triangle);
        detail::check_setup(status, by.get(), numbers);
        is_triangle = triangle != 0;
        cells = detail::array<int64_t>(rows * columns, stonegames_rules_table, by.get(),
                                       numbers.data, numbers.size);
    }
    std::vector<term> terms(size_t cell) const {
        view<int64_t> setup = numbers_;
        auto len = detail::value<size_t>(stonegames_rules_table_terms_len, rules_.get(), setup.data,
                                         setup.size, cell);
        return detail::array<term>(len, stonegames_rules_table_terms, rules_.get(), setup.data,
                                   setup.size, cells.data(), cells.size(), cell);
    }
    std::string text() const {
        view<int64_t> setup = numbers_;
        auto len = detail::value<size_t>(stonegames_rules_table_text_len, rules_.get(), setup.data,
                                         setup.size);
        return detail::text(len, stonegames_rules_table_text, rules_.get(), setup.data, setup.size);
    }

  private:
    rules rules_;
    std::vector<int64_t> numbers_;
};

inline std::string explanation(int32_t kind, view<int64_t> numbers) {
    size_t len = 0;
    detail::check_setup(stonegames_explanation_len(kind, numbers.data, numbers.size, &len), kind,
                        numbers);
    return detail::text(len, stonegames_explanation, kind, numbers.data, numbers.size);
}
inline int64_t margin_against_greedy(int32_t kind, view<int64_t> numbers) {
    int64_t margin = 0;
    detail::check_setup(stonegames_margin_against_greedy(kind, numbers.data, numbers.size, &margin),
                        kind, numbers);
    return margin;
}

// ==== The guessing game ======================================================================

inline int64_t guess_cost(int64_t low, int64_t high) {
    return detail::value<int64_t>(stonegames_guess_cost, low, high);
}
inline int64_t guess_move(int64_t low, int64_t high) {
    return detail::value<int64_t>(stonegames_guess_move, low, high);
}
inline std::vector<int64_t> guess_costs(size_t count) {
    return detail::array<int64_t>(count, stonegames_guess_costs);
}
inline std::vector<int64_t> guess_cost_batch(view<int64_t> lows, view<int64_t> highs) {
    return detail::array<int64_t>(lows.size, stonegames_guess_cost_batch, lows.data, lows.size,
                                  highs.data, highs.size);
}
inline std::vector<node> guess_tree(int64_t low, int64_t high) {
    // For a bad range, the library says what is wrong before it asks for room.
    bool fits = low >= 1 && high >= low && high - low < STONEGAMES_MAX_GUESS_TREE_LEN;
    size_t len = fits ? static_cast<size_t>(high - low + 1) : 0;
    return detail::array<node>(len, stonegames_guess_tree, low, high);
}
inline std::vector<int64_t> guess_review(int64_t low, int64_t high, view<int64_t> moves) {
    return detail::array<int64_t>(moves.size, stonegames_guess_review, low, high, moves.data,
                                  moves.size);
}
inline size_t guess_first_illegal(int64_t low, int64_t high, view<int64_t> moves) {
    return detail::value<size_t>(stonegames_guess_first_illegal, low, high, moves.data, moves.size);
}

// ==== Stone Game VI ==========================================================================

inline int64_t vi_margin(view<int32_t> alice, view<int32_t> bob) {
    return detail::value<int64_t>(stonegames_vi_margin, alice.data, alice.size, bob.data, bob.size);
}
inline int64_t vi_margin_int64(view<int64_t> alice, view<int64_t> bob) {
    return detail::value<int64_t>(stonegames_vi_margin_int64, alice.data, alice.size, bob.data,
                                  bob.size);
}
inline int32_t vi_winner(view<int32_t> alice, view<int32_t> bob) {
    return detail::value<int32_t>(stonegames_vi_winner, alice.data, alice.size, bob.data, bob.size);
}
inline scores vi_scores(view<int32_t> alice, view<int32_t> bob) {
    return detail::pair<scores>(stonegames_vi_scores, alice.data, alice.size, bob.data, bob.size);
}
inline std::vector<size_t> vi_line(view<int32_t> alice, view<int32_t> bob) {
    return detail::array<size_t>(alice.size, stonegames_vi_line, alice.data, alice.size, bob.data,
                                 bob.size);
}
inline std::vector<int64_t> vi_review(view<int32_t> alice, view<int32_t> bob, view<size_t> picks) {
    return detail::array<int64_t>(picks.size, stonegames_vi_review, alice.data, alice.size,
                                  bob.data, bob.size, picks.data, picks.size);
}
inline size_t vi_first_illegal(size_t stones_len, view<size_t> picks) {
    return detail::value<size_t>(stonegames_vi_first_illegal, stones_len, picks.data, picks.size);
}
inline std::vector<int64_t> vi_margin_batch(view<int32_t> alice, view<int32_t> bob,
                                            view<size_t> offsets) {
    return detail::array<int64_t>(detail::games(offsets), stonegames_vi_margin_batch, alice.data,
                                  alice.size, bob.data, bob.size, offsets.data, offsets.size);
}

// ==== The other games ========================================================================

#define STONEGAMES_VALUE(type, name)                                             \
    inline type name(view<int32_t> stones) {                                     \
        return detail::value<type>(stonegames_##name, stones.data, stones.size); \
    }

#define STONEGAMES_ROW_GAME(game)                                                                 \
    STONEGAMES_VALUE(int64_t, game##_margin)                                                      \
    inline scores game##_scores(view<int32_t> stones) {                                           \
        return detail::pair<scores>(stonegames_##game##_scores, stones.data, stones.size);        \
    }                                                                                             \
    inline std::vector<uint8_t> game##_line(view<int32_t> stones) {                               \
        return detail::array<uint8_t>(stones.size, stonegames_##game##_line, stones.data,         \
                                      stones.size);                                               \
    }                                                                                             \
    inline std::vector<int64_t> game##_review(view<int32_t> stones, view<uint8_t> sides) {        \
        return detail::array<int64_t>(sides.size, stonegames_##game##_review, stones.data,        \
                                      stones.size, sides.data, sides.size);                       \
    }                                                                                             \
    inline size_t game##_first_illegal(size_t stones_len, view<uint8_t> sides) {                  \
        return detail::value<size_t>(stonegames_##game##_first_illegal, stones_len, sides.data,   \
                                     sides.size);                                                 \
    }                                                                                             \
    inline std::vector<int64_t> game##_margin_batch(view<int32_t> stones, view<size_t> offsets) { \
        return detail::array<int64_t>(detail::games(offsets), stonegames_##game##_margin_batch,   \
                                      stones.data, stones.size, offsets.data, offsets.size);      \
    }

STONEGAMES_ROW_GAME(vii)   // vii_margin(), vii_scores(), vii_line() and so on
STONEGAMES_ROW_GAME(ends)  // ends_margin() and so on
STONEGAMES_VALUE(int64_t, ii_margin)
STONEGAMES_VALUE(int64_t, iii_margin)
STONEGAMES_VALUE(int64_t, v_score)
STONEGAMES_VALUE(int64_t, viii_margin)
STONEGAMES_VALUE(int32_t, ix_winner)
STONEGAMES_VALUE(int64_t, ring_margin)

#undef STONEGAMES_ROW_GAME
#undef STONEGAMES_VALUE

inline std::vector<int64_t> ring_openings(view<int32_t> stones) {
    return detail::array<int64_t>(stones.size, stonegames_ring_openings, stones.data, stones.size);
}
inline int32_t iv_winner(int64_t pile) {
    return detail::value<int32_t>(stonegames_iv_winner, pile);
}

// ==== A game in progress =====================================================================

// Copying a game clones it.
class game {
  public:
    game(const stonegames::rules &by, view<int64_t> numbers) {
        stonegames_game *handle = nullptr;
        detail::check_setup(stonegames_rules_start(by.get(), numbers.data, numbers.size, &handle),
                            by.get(), numbers);
        handle_.reset(handle);
    }
    static game deal(const stonegames::rules &by, size_t size, uint64_t seed) {
        return make(stonegames_rules_deal, by.get(), size, seed);
    }
    static game puzzle(const stonegames::rules &by, size_t size, uint64_t seed) {
        return make(stonegames_rules_puzzle, by.get(), size, seed);
    }
    static game challenge(const stonegames::rules &by, size_t size, int32_t difficulty,
                          uint64_t seed) {
        return make(stonegames_rules_challenge, by.get(), size, difficulty, seed);
    }

    // Short cuts to a kind's default rules.
    game(int32_t kind, view<int64_t> numbers) {
        stonegames_game *handle = nullptr;
        detail::check_setup(stonegames_game_new(kind, numbers.data, numbers.size, &handle), kind,
                            numbers);
        handle_.reset(handle);
    }
    static game deal(int32_t kind, size_t size, uint64_t seed) {
        return make(stonegames_game_deal, kind, size, seed);
    }
    static game puzzle(int32_t kind, size_t size, uint64_t seed) {
        return make(stonegames_game_puzzle, kind, size, seed);
    }
    static game guess(int64_t low, int64_t high) {
        return make(stonegames_game_new_guess, low, high);
    }
    static game vi(view<int32_t> alice, view<int32_t> bob) {
        return make(stonegames_game_new_vi, alice.data, alice.size, bob.data, bob.size);
    }
    static game vii(view<int32_t> stones) { return on(stonegames_game_new_vii, stones); }
    static game ends(view<int32_t> stones) { return on(stonegames_game_new_ends, stones); }
    static game ii(view<int32_t> stones) { return on(stonegames_game_new_ii, stones); }
    static game iii(view<int32_t> stones) { return on(stonegames_game_new_iii, stones); }
    static game v(view<int32_t> stones) { return on(stonegames_game_new_v, stones); }
    static game viii(view<int32_t> stones) { return on(stonegames_game_new_viii, stones); }
    static game ix(view<int32_t> stones) { return on(stonegames_game_new_ix, stones); }
    static game ring(view<int32_t> stones) { return on(stonegames_game_new_ring, stones); }
    static game iv(int64_t pile) { return make(stonegames_game_new_iv, pile); }

    static game load(std::string_view text) { return expect_loaded(try_load(text)); }
    static std::variant<game, load_error> try_load(std::string_view text) {
        stonegames_game *handle = nullptr;
        stonegames_status status = stonegames_game_load(text.data(), text.size(), &handle);
        if (status == STONEGAMES_OK) return game(handle);
        size_t line = 0, column = 0;  // They stay 0 if memory has run out.
        stonegames_game_load_fault(text.data(), text.size(), &line, &column);
        return load_error(status, line, column);
    }
    // These load a game that was saved under these rules, as a game of your own has to be loaded.
    static game load(const stonegames::rules &by, std::string_view text) {
        return expect_loaded(try_load(by, text));
    }
    static std::variant<game, load_error> try_load(const stonegames::rules &by,
                                                   std::string_view text) {
        stonegames_game *handle = nullptr;
        stonegames_status status =
            stonegames_rules_load(by.get(), text.data(), text.size(), &handle);
        if (detail::unless_thrown(status) == STONEGAMES_OK) return game(handle);
        size_t line = 0, column = 0;
        stonegames_rules_load_fault(by.get(), text.data(), text.size(), &line, &column);
        return load_error(status, line, column);
    }
    std::string save() const {
        size_t len = detail::value<size_t>(stonegames_game_save_len, get());
        return detail::text(len, stonegames_game_save, get());
    }

    game(const game &other) : game(make(stonegames_game_clone, other.get())) {}
    game &operator=(const game &other) { return *this = game(other); }
    game(game &&) noexcept = default;
    game &operator=(game &&) noexcept = default;

    void play(int64_t choice) { detail::expect_ok(try_play(choice), get()); }
    [[nodiscard]] stonegames_status try_play(int64_t choice) {
        return detail::unless_thrown(stonegames_game_play(handle_.get(), choice));
    }
    void undo() { detail::expect_ok(stonegames_game_undo(handle_.get()), get()); }

    int32_t kind() const { return detail::value<int32_t>(stonegames_game_kind, get()); }
    stonegames::rules rules() const {
        return stonegames::rules(detail::value<stonegames_rules *>(stonegames_game_rules, get()));
    }
    std::vector<int64_t> setup() const {
        size_t len = detail::value<size_t>(stonegames_game_setup_len, get());
        return detail::array<int64_t>(len, stonegames_game_setup, get());
    }
    stonegames::range setup_range() const {
        return detail::pair<stonegames::range>(stonegames_game_setup_range, get());
    }
    int64_t setup_pile() const { return detail::value<int64_t>(stonegames_game_setup_pile, get()); }
    std::vector<stone> setup_stones() const {
        size_t len = detail::value<size_t>(stonegames_game_setup_stones_len, get());
        return detail::array<stone>(len, stonegames_game_setup_stones, get());
    }

    int32_t move_kind() const { return detail::value<int32_t>(stonegames_game_move_kind, get()); }
    int32_t turn() const { return detail::value<int32_t>(stonegames_game_turn, get()); }
    bool is_over() const { return detail::value<int32_t>(stonegames_game_is_over, get()) != 0; }
    stonegames::scores scores() const {
        return detail::pair<stonegames::scores>(stonegames_game_scores, get());
    }
    stonegames::range range() const {
        return detail::pair<stonegames::range>(stonegames_game_range, get());
    }
    int64_t pile() const { return detail::value<int64_t>(stonegames_game_pile, get()); }
    size_t stones_len() const { return detail::value<size_t>(stonegames_game_stones_len, get()); }
    std::vector<stone> stones() const {
        return detail::array<stone>(stones_len(), stonegames_game_stones, get());
    }
    std::vector<wide_stone> wide_stones() const {
        return detail::array<wide_stone>(stones_len(), stonegames_game_wide_stones, get());
    }
    std::optional<stonegames::state> state() const {
        stonegames::state found{};
        detail::expect_ok(stonegames_game_state(get(), &found.name, &found.value));
        return found.name ? std::optional(found) : std::nullopt;
    }
    std::optional<int64_t> cell() const {
        return detail::unless_none(detail::value<int64_t>(stonegames_game_cell, get()));
    }
    size_t history_len() const { return detail::value<size_t>(stonegames_game_history_len, get()); }
    std::vector<int64_t> history() const {
        return detail::array<int64_t>(history_len(), stonegames_game_history, get());
    }
    std::optional<int64_t> last_move() const {
        return detail::unless_none(detail::value<int64_t>(stonegames_game_last_move, get()));
    }
    size_t legal_moves_len() const {
        return detail::value<size_t>(stonegames_game_legal_moves_len, get());
    }
    std::vector<int64_t> legal_moves() const {
        return detail::array<int64_t>(legal_moves_len(), stonegames_game_legal_moves, get());
    }
    int64_t best_move() const { return detail::value<int64_t>(stonegames_game_best_move, get()); }
    int64_t move_at_level(int32_t level, uint64_t seed) const {
        return detail::value<int64_t>(stonegames_game_move_at_level, get(), level, seed);
    }
    int64_t move_at_strength(int32_t strength, uint64_t seed) const {
        return detail::value<int64_t>(stonegames_game_move_at_strength, get(), strength, seed);
    }
    int64_t move_within(int64_t max_loss, uint64_t seed) const {
        return detail::value<int64_t>(stonegames_game_move_within, get(), max_loss, seed);
    }
    int64_t margin() const { return detail::value<int64_t>(stonegames_game_margin, get()); }
    int64_t move_margin(int64_t choice) const {
        return detail::value<int64_t>(stonegames_game_move_margin, get(), choice);
    }
    std::vector<scored_move> scored_moves() const {
        return detail::zipped<scored_move, int64_t>(legal_moves_len(), stonegames_game_scored_moves,
                                                    get());
    }
    std::vector<int64_t> review() const {
        return detail::array<int64_t>(history_len(), stonegames_game_review, get());
    }
    std::vector<grade> grades() const {
        return detail::array<grade>(history_len(), stonegames_game_grades, get());
    }

    size_t pieces_len() const { return detail::value<size_t>(stonegames_game_pieces_len, get()); }
    std::vector<piece> pieces() const {
        return detail::array<piece>(pieces_len(), stonegames_game_pieces, get());
    }
    // Empty where pointing makes no move.
    std::optional<int64_t> move_at(int64_t piece_number, int64_t amount = 1) const {
        int64_t choice = STONEGAMES_NONE;
        detail::unless_thrown(stonegames_game_move_at(get(), piece_number, amount, &choice));
        return detail::unless_none(choice);
    }
    effect move_effect(int64_t choice) const {
        effect found{};
        found.size = sizeof found;
        detail::expect_ok(stonegames_game_move_effect(get(), choice, &found), get());
        return found;
    }
    stonegames::labels labels() const {
        stonegames::labels found{};
        detail::expect_ok(
            stonegames_game_labels(get(), &found.question, &found.state, &found.ending), get());
        return found;
    }
    struct lesson;
    lesson greedy_line() const;

    std::string move_text(int64_t choice) const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_game_move_text, get(), choice);
    }
    std::string move_key(int64_t choice) const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_game_move_key, get(), choice);
    }
    std::string move_sentence(int64_t choice, int32_t you = STONEGAMES_NONE) const {
        return detail::text(2 * STONEGAMES_TEXT_LEN, stonegames_game_move_sentence, get(), choice,
                            you);
    }
    std::string end_reason() const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_game_end_reason, get());
    }
    std::string move_prompt() const {
        return detail::text(STONEGAMES_TEXT_LEN, stonegames_game_move_prompt, get());
    }
    int64_t parse_move(std::string_view text) const {
        return detail::value<int64_t>(stonegames_game_parse_move, get(), text.data(), text.size());
    }
    [[nodiscard]] stonegames_status try_parse_move(std::string_view text, int64_t &choice) const {
        return detail::unless_thrown(
            stonegames_game_parse_move(get(), text.data(), text.size(), &choice));
    }
    std::string board_text() const {
        size_t len = detail::value<size_t>(stonegames_game_board_text_len, get());
        return detail::text(len, stonegames_game_board_text, get());
    }

    void prepare(const progress_fn &progress = {}) const {
        detail::listener listener{progress};
        listener.finish(stonegames_game_prepare(get(), listener.report, &listener), get());
    }
    uint64_t prepare_bytes() const {
        return detail::value<uint64_t>(stonegames_game_prepare_bytes, get());
    }
    void interrupt() const { detail::expect_ok(stonegames_game_interrupt(get())); }

    const stonegames_game *get() const noexcept { return handle_.get(); }

  private:
    explicit game(stonegames_game *handle) : handle_(handle) {}
    template <class F, class... Args>
    static game make(F function, Args... args) {
        return game(detail::value<stonegames_game *>(function, args...));
    }
    static game expect_loaded(std::variant<game, load_error> loaded) {
        if (auto *refusal = std::get_if<load_error>(&loaded)) detail::refuse(*refusal);
        return std::move(*std::get_if<game>(&loaded));
    }
    template <class F>
    static game on(F function, view<int32_t> stones) {
        return make(function, stones.data, stones.size);
    }

    std::unique_ptr<stonegames_game, detail::deleter> handle_;
};

struct game::lesson {
    game line;
    std::optional<int64_t> mistake;
    std::string verdict;
};

inline game::lesson game::greedy_line() const {
    stonegames_game *line = nullptr;
    int64_t mistake = 0;
    char verdict[STONEGAMES_LESSON_LEN];
    detail::expect_ok(stonegames_game_greedy_line(get(), &line, &mistake, verdict, sizeof verdict),
                      get());
    return {game(line), detail::unless_none(mistake), verdict};
}

// ==== Searches with your own prices ==========================================================

inline int64_t search_cost(view<int64_t> prices, int32_t kind) {
    return detail::value<int64_t>(stonegames_search_cost, prices.data, prices.size, kind);
}

struct plan_options {
    int32_t objective = STONEGAMES_OBJECTIVE_WORST_CASE;
    std::vector<double> weights{};
    std::vector<int64_t> fail_prices{};
    std::vector<uint8_t> skip{};
    progress_fn progress{};
};

class plan {
  public:
    plan(view<int64_t> prices, int32_t kind, const plan_options &options = {})
        : range_{0, static_cast<int64_t>(prices.size) - (kind == STONEGAMES_THREE_WAY)} {
        detail::listener listener{options.progress};
        stonegames_plan_options raw{};
        raw.size = sizeof raw;
        raw.objective = options.objective;
        raw.weights = options.weights.data();
        raw.weights_len = options.weights.size();
        raw.fail_prices = options.fail_prices.data();
        raw.fail_prices_len = options.fail_prices.size();
        raw.skip = options.skip.data();
        raw.skip_len = options.skip.size();
        raw.progress = listener.report;
        raw.context = &listener;

        stonegames_plan *handle = nullptr;
        stonegames_status status =
            stonegames_plan_new(prices.data, prices.size, kind, &raw, &handle);
        handle_.reset(handle);
        listener.finish(status);
    }

    // All the answers: the range at the start of a search.
    stonegames::range range() const noexcept { return range_; }
    std::optional<int64_t> next(int64_t low, int64_t high) const {
        return detail::unless_none(detail::value<int64_t>(stonegames_plan_next, get(), low, high));
    }
    int64_t cost(int64_t low, int64_t high) const {
        return detail::value<int64_t>(stonegames_plan_cost, get(), low, high);
    }
    double expected_cost(int64_t low, int64_t high) const {
        return detail::value<double>(stonegames_plan_expected_cost, get(), low, high);
    }
    int64_t halving_cost(int64_t low, int64_t high) const {
        return detail::value<int64_t>(stonegames_plan_halving_cost, get(), low, high);
    }
    double halving_expected_cost(int64_t low, int64_t high) const {
        return detail::value<double>(stonegames_plan_halving_expected_cost, get(), low, high);
    }
    std::vector<node> tree() const {
        size_t len = detail::value<size_t>(stonegames_plan_tree_len, get());
        return detail::array<node>(len, stonegames_plan_tree, get());
    }

    const stonegames_plan *get() const noexcept { return handle_.get(); }

  private:
    stonegames::range range_;
    std::unique_ptr<stonegames_plan, detail::deleter> handle_;
};

// ==== Bisecting a history ====================================================================

struct bisect_options {
    double miss_rate = 0;
    double confidence = 0.99;
    std::vector<double> weights{};
    bool learn_rates = false;
};

// Copying a bisect clones it.
class bisect {
  public:
    bisect(view<size_t> parents, view<size_t> offsets, view<int64_t> prices,
           const bisect_options &options = {}) {
        stonegames_bisect_options raw{};
        raw.size = sizeof raw;
        raw.miss_rate = options.miss_rate;
        raw.confidence = options.confidence;
        raw.weights = options.weights.data();
        raw.weights_len = options.weights.size();
        raw.learn_rates = options.learn_rates;
        handle_.reset(detail::value<stonegames_bisect *>(stonegames_bisect_new, parents.data,
                                                         parents.size, offsets.data, offsets.size,
                                                         prices.data, prices.size, &raw));
    }

    bisect(const bisect &other)
        : handle_(detail::value<stonegames_bisect *>(stonegames_bisect_clone, other.get())) {}
    bisect &operator=(const bisect &other) { return *this = bisect(other); }
    bisect(bisect &&) noexcept = default;
    bisect &operator=(bisect &&) noexcept = default;

    void record(int64_t commit, int32_t outcome) { detail::expect_ok(try_record(commit, outcome)); }
    [[nodiscard]] stonegames_status try_record(int64_t commit, int32_t outcome) noexcept {
        return stonegames_bisect_record(handle_.get(), commit, outcome);
    }
    void set_price(int64_t commit, int64_t price) {
        detail::expect_ok(stonegames_bisect_set_price(handle_.get(), commit, price));
    }
    void set_prices(view<int64_t> prices) {
        detail::expect_ok(stonegames_bisect_set_prices(handle_.get(), prices.data, prices.size));
    }

    std::optional<int64_t> next() const {
        return detail::unless_none(detail::value<int64_t>(stonegames_bisect_next, get()));
    }
    std::optional<int64_t> tiebreaker() const {
        return detail::unless_none(detail::value<int64_t>(stonegames_bisect_tiebreaker, get()));
    }
    int32_t state() const { return detail::value<int32_t>(stonegames_bisect_state, get()); }
    bool has_given_up() const {
        return detail::value<int32_t>(stonegames_bisect_has_given_up, get()) != 0;
    }
    stonegames::fail_rates fail_rates() const {
        stonegames::fail_rates rates{};
        detail::expect_ok(stonegames_bisect_fail_rates(get(), &rates.bad, &rates.good));
        return rates;
    }
    suspect culprit() const {
        suspect likeliest{};
        detail::expect_ok(stonegames_bisect_culprit(get(), &likeliest.commit, &likeliest.chance));
        return likeliest;
    }
    size_t suspects_len() const {
        return detail::value<size_t>(stonegames_bisect_suspects_len, get());
    }
    std::vector<suspect> suspects() const {
        return detail::zipped<suspect, double>(suspects_len(), stonegames_bisect_suspects, get());
    }
    double expected_cost() const {
        return detail::value<double>(stonegames_bisect_expected_cost, get());
    }
    double fail_chance(int64_t commit) const {
        return detail::value<double>(stonegames_bisect_fail_chance, get(), commit);
    }
    bool is_exact() const { return detail::value<int32_t>(stonegames_bisect_is_exact, get()) != 0; }

    const stonegames_bisect *get() const noexcept { return handle_.get(); }

  private:
    std::unique_ptr<stonegames_bisect, detail::deleter> handle_;
};

#if !STONEGAMES_THROWS
}  // namespace no_exceptions
#endif

}  // namespace stonegames

#undef STONEGAMES_THROWS

#endif
