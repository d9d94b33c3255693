//! Games with the caller's own rules.

use super::args::call;
use super::outputs::free;
use super::start::stonegames_game;
use super::status::stonegames_status;
use super::types::{c_char, size_t};
use crate::{Error, Rules, RulesError, Term};

/// A kind of game with a setting for each of its parameters. It never changes, so any threads may
/// share it. The caller owns it until stonegames_rules_free(), and its games outlive it.
pub struct stonegames_rules(pub(super) Rules);

impl From<Rules> for stonegames_rules {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

/// A word ends at a NUL. A byte that is no UTF-8 is refused where it stands, as any other would be.
fn read_with(text: &[u8], read: impl FnOnce(&str) -> Read) -> Read {
    let text = text.split(|&byte| byte == 0).next().unwrap_or_default();
    let printable = text.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' });
    read(str::from_utf8(&crate::memory::collect(text.len(), printable)?).unwrap_or_default())
}

type Read = Result<Rules, RulesError>;

fn read(text: &[u8]) -> Read {
    read_with(text, str::parse)
}

/// ==== Your own rules =========================================================================
///
/// One word names a set of rules: a kind's name, and then :key=value for each parameter that is not
/// its default.
///
///   nim                         take any number from one heap, and the last move wins
///   nim:take=1,3,4:last=loses   take one of those, and whoever makes the last move loses
///   row                         take any number of stones from either end, and score their sum
///   row:take=1..2:from=front    take one or two, and only from the front
///   row:take=1:score=rest       take one from either end, and score the sum of the rest
///   vii:handicap=6              the second player starts with 6 points, in any game of two scores
///   vii:handicap=fair           with as many as make best play a draw. A game's rules hold the number
///
/// A handle keeps what it has solved, for all its games. Unless the moves of Nim's largest heap are one
/// range, it solves heaps in rising order until their values repeat: up to 2^28 sizes for one heap and
/// 2^24 for several, or fewer after about two seconds' work. Without a repeat by then, a larger heap is
/// STONEGAMES_ERR_NO_PERIOD, unless its values fall into a few long runs.
/// ---
/// Reads a word, which ends at text_len or at a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_new(
    text: *const c_char,
    text_len: size_t,
    rules: *mut *mut stonegames_rules,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(
        |text: input<text_len>, rules: output| rules.write_handle(read(text).map_err(Error::from)?)
    )
}

/// Why a word is STONEGAMES_ERR_BAD_RULES: the character at fault, from 1, and what is allowed there.
/// For a good word they are 0 and empty. Either way the status is STONEGAMES_OK. STONEGAMES_TEXT_LEN
/// chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_fault(
    text: *const c_char,
    text_len: size_t,
    column: *mut size_t,
    allowed: *mut c_char,
    allowed_len: size_t,
) -> stonegames_status {
    let text = text.cast::<u8>();
    call!(|text: input<text_len>, column: output, allowed: buffer<allowed_len>| match read(text) {
        Ok(_) => allowed.write_text(&"").and_then(|()| column.write(0)),
        Err(RulesError { error: Error::OutOfMemory, .. }) => Err(Error::OutOfMemory),
        Err(fault) => allowed.write_text(&fault.allowed).and_then(|()| column.write(fault.column)),
    })
}

/// Makes new rules from these, with some settings changed. changes is key=value, or several of those
/// parted by colons, and ends at changes_len or at a NUL: "handicap=fair". It is how a game of your own
/// gets a handicap. If nothing else changes, both rules share what they solve. The caller frees varied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_vary(
    rules: *const stonegames_rules,
    changes: *const c_char,
    changes_len: size_t,
    varied: *mut *mut stonegames_rules,
) -> stonegames_status {
    let changes = changes.cast::<u8>();
    call!(|rules: handle, changes: input<changes_len>, varied: output| {
        varied
            .write_handle(read_with(changes, |changes| rules.0.vary(changes)).map_err(Error::from)?)
    })
}

/// A new handle on the rules of a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_game_rules(
    game: *const stonegames_game,
    rules: *mut *mut stonegames_rules,
) -> stonegames_status {
    call!(|game: handle, rules: output| rules.write_handle(game.0.rules().clone()))
}

/// Frees a handle. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_free(rules: *mut stonegames_rules) {
    // SAFETY: the caller gives up a handle from `write_handle`, or passes NULL.
    unsafe { free(rules) }
}

/// All that there is to know of a set of rules before a game starts. Set size to
/// sizeof(stonegames_facts): later versions may add fields. The texts last as long as the rules' handle.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_facts {
    pub size: size_t,
    /// One of STONEGAMES_GAME_*, or STONEGAMES_NONE for a game of your own.
    pub kind: i32,
    /// The form of a set-up: one of STONEGAMES_SHAPE_*.
    pub shape: i32,
    /// What a margin stands for: one of STONEGAMES_MEASURE_*.
    pub measure: i32,
    /// How the pieces lie: one of STONEGAMES_LAYOUT_*.
    pub layout: i32,
    /// 1 if the first player makes every move, otherwise 0.
    pub is_alone: i32,
    /// How many parameters stonegames_rules_parameter() tells of.
    pub parameters: i32,
    /// Each number of a set-up is in least..greatest.
    pub least: i64,
    pub greatest: i64,
    /// The most stones in a set-up, or numbers in a range.
    pub max_size: i64,
    /// The word of these rules, in the one spelling that equal rules have: "nim:take=1..3".
    pub word: *const c_char,
    /// The game's name for people: "Stone Game VII".
    pub title: *const c_char,
    /// The rules in a few sentences, which say who wins.
    pub prose: *const c_char,
    /// What the players are called: "Alice" and "Bob", or "Guesser" and "Chooser".
    pub first_player: *const c_char,
    pub second_player: *const c_char,
    /// What to call STONEGAMES_LEVEL_GREEDY, such as "Plain halving", and its rule in a sentence or two.
    pub greed_name: *const c_char,
    pub greed_rule: *const c_char,
}

/// Fills in the facts of these rules. Set facts->size first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_facts(
    rules: *const stonegames_rules,
    facts: *mut stonegames_facts,
) -> stonegames_status {
    call!(|rules: handle, facts: sized_output| {
        let (known, words) = (rules.0.facts(), rules.0.set().words());
        facts.write(stonegames_facts {
            size: size_of::<stonegames_facts>(),
            kind: rules.0.kind() as i32,
            shape: known.shape as i32,
            measure: known.measure as i32,
            layout: known.layout as i32,
            is_alone: known.is_alone.into(),
            parameters: known.parameters.len() as i32,
            least: *known.values.start(),
            greatest: *known.values.end(),
            max_size: known.max_size,
            word: rules.0.c_word().as_ptr(),
            title: words.title.as_ptr(),
            prose: rules.0.c_prose().as_ptr(),
            first_player: known.players[0].as_ptr(),
            second_player: known.players[1].as_ptr(),
            greed_name: known.greed.name.as_ptr(),
            greed_rule: known.greed.rule.as_ptr(),
        })
    })
}

/// Something that a word of rules may set. Set size to sizeof(stonegames_parameter): later versions may
/// add fields. The texts last as long as the rules' handle.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct stonegames_parameter {
    pub size: size_t,
    /// What comes before its = in a word: "take".
    pub key: *const c_char,
    /// A label for its field in a form: "A move takes".
    pub meaning: *const c_char,
    /// The words that it may be, parted by spaces, with the default first.
    pub choices: *const c_char,
    /// What it is in these rules, spelled as in their word: "1..3", or the default.
    pub setting: *const c_char,
    /// 1 if it may also be a list such as 1,3,5..8, otherwise 0.
    pub takes_numbers: i32,
    /// 1 if it may also be any one whole number, otherwise 0.
    pub takes_amount: i32,
}

/// Fills in one of the parameters of these rules, with its setting. Set parameter->size first. index
/// counts from 0, and past the last parameter it is STONEGAMES_ERR_BAD_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_parameter(
    rules: *const stonegames_rules,
    index: size_t,
    parameter: *mut stonegames_parameter,
) -> stonegames_status {
    call!(|rules: handle, parameter: sized_output| {
        let known = rules.0.facts().parameters.get(index).ok_or(Error::BadRange)?;
        parameter.write(stonegames_parameter {
            size: size_of::<stonegames_parameter>(),
            key: known.key.as_ptr(),
            meaning: known.meaning.as_ptr(),
            choices: known.choices.as_ptr(),
            setting: rules.0.c_setting(index).as_ptr(),
            takes_numbers: known.takes_numbers.into(),
            takes_amount: known.takes_amount.into(),
        })
    })
}

/// Their kind; their word, in the one spelling that equal rules have; and a few sentences that say
/// them. The texts last as long as the handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_describe(
    rules: *const stonegames_rules,
    kind: *mut i32,
    word: *mut *const c_char,
    prose: *mut *const c_char,
) -> stonegames_status {
    call!(|rules: handle, kind: output, word: output, prose: output| {
        kind.write(rules.0.kind() as i32)?;
        word.write_with(prose, (rules.0.c_word().as_ptr(), rules.0.c_prose().as_ptr()))
    })
}

/// As stonegames_solve().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_solve(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    margin: *mut i64,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, margin: output| {
        margin.write(rules.0.solve(numbers)?)
    })
}

/// As stonegames_solve_batch().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_solve_batch(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    margins: *mut i64,
    margins_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: input<numbers_len>,
           offsets: input<offsets_len>,
           margins: buffer<margins_len>| {
        let margins = margins.first(offsets_len.saturating_sub(1))?;
        margins.copy(rules.0.solve_batch(numbers, offsets)?)
    })
}

/// A best first move for each game of a batch, or STONEGAMES_NONE for a game that has no move. The batch
/// is as for stonegames_rules_solve_batch(). It takes little longer than the margins do, and far less than
/// a handle for each game. Of several best moves, it need not be the one that stonegames_game_best_move()
/// picks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_best_move_batch(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    offsets: *const size_t,
    offsets_len: size_t,
    moves: *mut i64,
    moves_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: input<numbers_len>,
           offsets: input<offsets_len>,
           moves: buffer<moves_len>| {
        let moves = moves.first(offsets_len.saturating_sub(1))?;
        moves.copy(rules.0.best_move_batch(numbers, offsets)?)
    })
}

/// Stops every solve and batch of these rules that is under way, with STONEGAMES_ERR_CANCELLED, where they
/// are rules of Stone Game IV, Nim, the row game or a game of your own. Later calls run as usual. Call it
/// from another thread or a signal handler. A game has its own call, stonegames_game_interrupt().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_interrupt(
    rules: *const stonegames_rules,
) -> stonegames_status {
    call!(|rules: handle| {
        rules.0.interrupt();
        Ok(())
    })
}

/// As stonegames_game_new().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_start(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, game: output| {
        game.write_handle(rules.0.start(numbers)?)
    })
}

/// As stonegames_game_deal().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_deal(
    rules: *const stonegames_rules,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.deal(size, seed)?))
}

/// Deals a challenge: a whole game for the first player to play against STONEGAMES_LEVEL_PERFECT. It is met
/// by ending on the margin that it starts with, which takes a best move at every turn. In a game that has a
/// winner that margin is a win, or under handicap=fair a draw. The caller frees the game.
///
/// difficulty is from 1 to STONEGAMES_MAX_DIFFICULTY. From 3 on, no simple habit meets it: greed, its
/// opposite, the lowest move or the highest. With a size of 0, the size grows with the difficulty. A seed
/// gives the same challenge on every platform. A size that has none is STONEGAMES_ERR_NO_PUZZLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_challenge(
    rules: *const stonegames_rules,
    size: size_t,
    difficulty: i32,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.challenge(
        size,
        difficulty as u32,
        seed
    )?))
}

/// As stonegames_game_puzzle().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_puzzle(
    rules: *const stonegames_rules,
    size: size_t,
    seed: u64,
    game: *mut *mut stonegames_game,
) -> stonegames_status {
    call!(|rules: handle, game: output| game.write_handle(rules.0.puzzle(size, seed)?))
}

/// How the table of a set-up lies, without filling it. It has rows * columns cells, and at most
/// STONEGAMES_MAX_TABLE_CELLS. The textbook calls cell 0 dp[first_row][first_column], or with one row
/// dp[first_column]. is_triangle is 1 if the cells below the diagonal stand for no position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_shape(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    rows: *mut size_t,
    columns: *mut size_t,
    first_row: *mut i64,
    first_column: *mut i64,
    is_triangle: *mut i32,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: setup<numbers_len, rules>,
           rows: output,
           columns: output,
           first_row: output,
           first_column: output,
           is_triangle: output| {
        let shape = rules.0.table_shape(numbers)?;
        rows.write_with(columns, (shape.rows, shape.columns))?;
        first_row.write_with(first_column, (shape.first_row, shape.first_column))?;
        is_triangle.write(shape.is_triangle.into())
    })
}

/// As stonegames_table().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *mut i64,
    cells_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, cells: buffer<cells_len>| {
        let len = rules.0.table_shape(numbers)?.len();
        rules.0.fill_table(numbers, &mut cells.first(len)?)
    })
}

/// How many chars stonegames_rules_table_text() takes, with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_text_len(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, len: output| {
        len.write_text_len(&rules.0.table_text(numbers)?)
    })
}

/// The table of a set-up as lines of text, under the textbook's indices. A table of more than 21 rows or
/// 101 columns is only given its size. It is for people, and its layout may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_text(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, text: buffer<text_len>| {
        text.write_text(&rules.0.table_text(numbers)?)
    })
}

/// As stonegames_table_terms_len().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_terms_len(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cell: size_t,
    len: *mut size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, len: output| {
        len.write(rules.0.table_moves(numbers, cell)?.len())
    })
}

/// As stonegames_table_terms(). With no cells, it leaves each value at 0 for the caller to work out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_table_terms(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    cells: *const i64,
    cells_len: size_t,
    cell: size_t,
    terms: *mut Term,
    terms_len: size_t,
) -> stonegames_status {
    call!(|rules: handle,
           numbers: setup<numbers_len, rules>,
           cells: input<cells_len>,
           terms: buffer<terms_len>| {
        let found = match cells {
            [] => rules.0.table_moves(numbers, cell),
            _ => rules.0.terms(numbers, cells, cell),
        }?;
        terms.first(found.len())?.copy(found)
    })
}

/// As stonegames_explanation(). STONEGAMES_LESSON_LEN chars are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stonegames_rules_explanation(
    rules: *const stonegames_rules,
    numbers: *const i64,
    numbers_len: size_t,
    text: *mut c_char,
    text_len: size_t,
) -> stonegames_status {
    call!(|rules: handle, numbers: setup<numbers_len, rules>, text: buffer<text_len>| {
        text.write_text(&rules.0.explanation(numbers)?)
    })
}

impl super::args::HasFacts for &stonegames_rules {
    fn facts(&self) -> &crate::Facts {
        self.0.facts()
    }
}
