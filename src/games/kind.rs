//! Short cuts to a kind's default rules, and the calls that need the list of kinds.

use super::GameKind;
use crate::error::require;
use crate::memory::utf8;
use crate::play::save;
use crate::{Error, Facts, Fault, Game, LoadError, Names, Result, Rules, RulesError, Setup};
use std::fmt;

/// The [margin](Game::margin) of a new game, by the game's own fastest way. Its set-up is one
/// array, in the layout that its [`Shape`](crate::Shape) gives.
///
/// ```
/// use stonegames::{GameKind, solve};
///
/// assert_eq!(solve(GameKind::Vii, &[5, 3, 1, 4, 2]), Ok(6));
/// assert_eq!(solve(GameKind::Guess, &[1, 10]), Ok(-16));
/// ```
pub fn solve(kind: GameKind, numbers: &[i64]) -> Result<i64> {
    kind.for_one_call().solve(numbers)
}

/// [`solve`] for many games. Game `i` has the numbers `offsets[i]..offsets[i + 1]`. All are checked
/// before any is solved.
///
/// ```
/// use stonegames::{GameKind, solve_batch};
///
/// assert_eq!(solve_batch(GameKind::Iii, &[1, 2, 3, 7, 5], &[0, 4, 5]), Ok(vec![-1, 5]));
/// ```
pub fn solve_batch(kind: GameKind, numbers: &[i64], offsets: &[usize]) -> Result<Vec<i64>> {
    kind.for_one_call().solve_batch(numbers, offsets)
}

impl GameKind {
    /// Its default rules, for a call that has no handle to keep anything in.
    pub(crate) fn for_one_call(self) -> Rules {
        Rules::for_one_call(self.usual())
    }

    /// The game with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The short name that its module and its saved games have, such as `vii`.
    pub fn name(self) -> &'static str {
        utf8(self.usual().words().name)
    }

    /// Its name for people, such as "Stone Game VII".
    pub fn title(self) -> &'static str {
        utf8(self.usual().words().title)
    }

    /// Its rules in a few sentences, which say who wins.
    pub fn rules(self) -> &'static str {
        utf8(self.usual().words().prose)
    }

    /// The shape and the limits of its set-up, and what its margin stands for.
    pub fn facts(self) -> &'static Facts {
        self.usual().facts()
    }

    /// What its players are called.
    pub fn names(self) -> Names<'static> {
        self.for_one_call().names()
    }

    /// How a game with this final margin ends: "Alice wins by 6", or "a draw".
    pub fn result_text(self, margin: i64, names: Names) -> Result<String> {
        self.for_one_call().result_text(margin, names)
    }

    /// What a mistake with this [loss](Game::review) does: "loses 4", or "loses the win".
    pub fn loss_text(self, loss: i64) -> Result<String> {
        self.for_one_call().loss_text(loss)
    }

    /// [`solve`] for stones that are 32 bits wide already.
    pub fn solve(self, setup: Setup) -> Result<i64> {
        self.for_one_call().solve_setup(setup)
    }

    /// What is wrong with this set-up, if anything.
    pub fn fault(self, numbers: &[i64]) -> Option<Fault> {
        self.for_one_call().fault(numbers)
    }

    /// What is wrong with this batch, if anything.
    pub fn batch_fault(self, numbers: &[i64], offsets: &[usize]) -> Option<Fault> {
        self.for_one_call().batch_fault(numbers, offsets)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl Game {
    /// Starts any game. A set-up of the wrong form is [`WrongGame`](Error::WrongGame).
    pub fn new(kind: GameKind, setup: Setup) -> Result<Self> {
        Rules::of(kind.usual())?.game(setup)
    }

    /// Starts any game from one array, as [`solve`] takes it and [`Setup::numbers`] gives it.
    pub fn from_numbers(kind: GameKind, numbers: &[i64]) -> Result<Self> {
        Rules::of(kind.usual())?.start(numbers)
    }

    /// A new game of this [size](Setup::size), or of the usual one for 0. A seed gives the same
    /// game on every platform and in every later version.
    ///
    /// ```
    /// use stonegames::{Game, GameKind};
    ///
    /// assert_eq!(Game::deal(GameKind::Ring, 12, 7)?.stones_len(), Ok(12));
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn deal(kind: GameKind, size: usize, seed: u64) -> Result<Self> {
        Rules::of(kind.usual())?.deal(size, seed)
    }

    /// A [deal](Self::deal) that is not lost, with exactly one best first move, which is not the
    /// [greedy](crate::Level::Greedy) one. Within a few seconds it finds one, or gives up with
    /// [`NoPuzzle`](Error::NoPuzzle).
    pub fn puzzle(kind: GameKind, size: usize, seed: u64) -> Result<Self> {
        Rules::of(kind.usual())?.puzzle(size, seed)
    }

    /// Reads what [`save`](Self::save) wrote, in near-linear time. White space may have changed.
    /// Any other damage is refused. A game that you defined loads with [`Rules::load`].
    pub fn load(text: impl AsRef<[u8]>) -> std::result::Result<Self, LoadError> {
        save::load(text.as_ref(), &|word| {
            require(!word.starts_with(super::defined::WORD), Error::OtherRules)?;
            Ok(word.parse()?)
        })
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        self.rules().kind()
    }
}

impl Rules {
    /// Which game they are rules of.
    pub fn kind(&self) -> GameKind {
        let is_this = |kind: &&GameKind| kind.usual().words().name == self.usual.words().name;
        GameKind::ALL.iter().find(is_this).copied().unwrap_or(GameKind::Defined)
    }
}

/// A kind's default rules, the same as its name would give. If memory has run out, they keep nothing.
impl From<GameKind> for Rules {
    fn from(kind: GameKind) -> Self {
        Self::of(kind.usual()).unwrap_or(kind.for_one_call())
    }
}

impl std::str::FromStr for Rules {
    type Err = RulesError;

    fn from_str(word: &str) -> std::result::Result<Self, RulesError> {
        Self::read(word, GameKind::ALL.iter().map(|kind| kind.usual()))
    }
}
