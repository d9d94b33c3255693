//! A handle on a set of rules. Every question about a game that has not started goes through it.

mod handicap;
mod parameter;
mod set;
mod word;

pub(crate) use handicap::HANDICAP;
use handicap::Handicap;
pub use parameter::Parameter;
pub(crate) use parameter::Setting;
pub(crate) use set::{RuleSet, Words};
pub use word::RulesError;

use super::{AnyBoard, Batch, Facts, Fault, Game, Names, Setup};
use crate::error::require;
use crate::memory::{self, CText, Shared, utf8};
use crate::progress::{Interrupts, Meter};
use crate::{Error, Result};
use std::ffi::CStr;
use std::fmt::{self, Display, Formatter};

/// The most stones for [`Rules::margin_against_greedy`].
pub const MAX_GREEDY_STONES: usize = 50_000;

/// A game with a setting for each of its [parameters](Facts::parameters).
///
/// One word names it: the kind, and then `:key=value` for each setting that is not the default. It
/// displays as that word, in the one spelling that equal rules have. It keeps what it has solved
/// for all its clones, games and threads.
///
/// ```
/// use stonegames::Rules;
///
/// let rules: Rules = "nim:last=loses:take=3,1,2".parse()?;
/// assert_eq!(rules.to_string(), "nim:take=1..3:last=loses");
/// assert_eq!(rules.solve(&[21])?, -1);
/// let game = rules.start(&[20])?;
/// assert_eq!(game.move_text(game.best_move()?)?, "take 3, leaving 17");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    /// The static rules of their kind.
    pub(crate) usual: &'static dyn RuleSet,
    /// Default rules that keep nothing have none, and so need no memory.
    held: Option<Shared<Held>>,
}

struct Held {
    /// What takes the place of the static rules.
    set: Option<Shared<Box<dyn RuleSet>>>,
    word: CText,
    handicap: Handicap,
    /// The prose, if a handicap adds to it.
    prose: Option<CText>,
    /// How each parameter's setting is spelled.
    settings: Vec<CText>,
    interrupts: Interrupts,
}

fn usual_settings(rules: &dyn RuleSet) -> Result<Vec<Setting>> {
    memory::collect(rules.facts().parameters.len(), std::iter::repeat_with(|| Setting::USUAL))
}

impl Rules {
    /// The static rules themselves, for one call that has no handle to keep anything in.
    pub(crate) const fn for_one_call(usual: &'static dyn RuleSet) -> Self {
        Self { usual, held: None }
    }

    /// A handle on the default rules of a kind.
    pub(crate) fn of(usual: &'static dyn RuleSet) -> Result<Self> {
        Self::with_settings(usual, &usual_settings(usual)?)
    }

    /// A handle on rules that no word can make.
    pub(crate) fn made_of(usual: &'static dyn RuleSet, set: Box<dyn RuleSet>) -> Result<Self> {
        let settings = usual_settings(&*set)?;
        Self::holding(usual, Some(Shared::new(set)?), &settings)
    }

    fn with_settings(usual: &'static dyn RuleSet, settings: &[Setting]) -> Result<Self> {
        let set = usual.with(settings)?.map(Shared::new).transpose()?;
        Self::holding(usual, set, settings)
    }

    fn holding(
        usual: &'static dyn RuleSet,
        set: Option<Shared<Box<dyn RuleSet>>>,
        settings: &[Setting],
    ) -> Result<Self> {
        if set.is_none() && settings.iter().all(|setting| *setting == Setting::USUAL) {
            return Ok(Self { usual, held: None });
        }
        let rules = set.as_ref().map_or(usual, |set| &***set);
        let word = CText::new(word::spelling(rules, settings))?;
        let handicap = Handicap::among(rules.facts().parameters, settings);
        let prose = (handicap != Handicap::NONE)
            .then(|| CText::new(format_args!("{} {}", utf8(rules.words().prose), handicap.prose())))
            .transpose()?;
        let pairs = rules.facts().parameters.iter().zip(settings);
        let settings =
            memory::try_collect(pairs.map(|(parameter, set)| CText::new(parameter.spelling(set))))?;
        let held = Held { set, word, handicap, prose, settings, interrupts: Interrupts::default() };
        Ok(Self { usual, held: Some(Shared::new(held)?) })
    }

    pub(crate) fn set(&self) -> &dyn RuleSet {
        self.held.as_ref().and_then(|held| held.set.as_ref()).map_or(self.usual, |set| &***set)
    }

    /// For a call that [`interrupt`](Self::interrupt) may stop.
    fn meter(&self) -> Meter<'_> {
        self.held.as_ref().map_or_else(Meter::default, |held| Meter::watching(&held.interrupts))
    }

    pub(crate) fn c_word(&self) -> &CStr {
        self.held.as_ref().map_or(self.usual.words().name, |held| held.word.get())
    }

    pub(crate) fn c_prose(&self) -> &CStr {
        let own = self.held.as_ref().and_then(|held| held.prose.as_ref());
        own.map_or(self.set().words().prose, CText::get)
    }

    fn handicap(&self) -> Handicap {
        self.held.as_ref().map_or(Handicap::NONE, |held| held.handicap)
    }

    /// Whether the handicap is whatever makes a set-up a draw.
    pub(super) fn is_fair(&self) -> bool {
        self.handicap() == Handicap::Fair
    }

    /// The setting of the parameter with this index, which must exist.
    pub(crate) fn c_setting(&self, index: usize) -> &CStr {
        let usual = self.facts().parameters[index].usual;
        self.held.as_ref().map_or(usual, |held| held.settings[index].get())
    }

    /// The game's name for people, such as "Stone Game VII".
    pub fn title(&self) -> &str {
        utf8(self.set().words().title)
    }

    /// These rules in a few sentences, which say who wins.
    pub fn prose(&self) -> &str {
        utf8(self.c_prose())
    }

    /// The shape and the limits of a set-up under these rules, and what its margin stands for.
    pub fn facts(&self) -> &Facts {
        self.set().facts()
    }

    /// What the parameter with this key is set to, as a word of rules would spell it.
    ///
    /// ```
    /// let rules: stonegames::Rules = "nim:take=3,2,1".parse()?;
    /// assert_eq!((rules.setting("take"), rules.setting("last")), (Some("1..3"), Some("wins")));
    /// # Ok::<(), stonegames::RulesError>(())
    /// ```
    pub fn setting(&self, key: &str) -> Option<&str> {
        let index = self.facts().parameters.iter().position(|parameter| parameter.key() == key)?;
        Some(utf8(self.c_setting(index)))
    }

    /// What the players are called.
    pub fn names(&self) -> Names<'static> {
        let [first, second] = self.facts().players;
        Names::new(utf8(first), utf8(second))
    }

    /// How a game with this final margin ends: "Alice wins by 6", or "a draw".
    pub fn result_text(&self, margin: i64, names: Names) -> Result<String> {
        memory::text(names.result(self.facts().measure, margin))
    }

    /// What a mistake with this [loss](Game::review) does: "loses 4", or "loses the win".
    pub fn loss_text(&self, loss: i64) -> Result<String> {
        memory::text(self.facts().measure.harm(loss))
    }

    /// The [margin](Game::margin) of a new game, by the game's own fastest way. Its set-up is one
    /// array, in the layout that its [`Shape`](crate::Shape) gives.
    pub fn solve(&self, numbers: &[i64]) -> Result<i64> {
        self.handicap().shift(self.set().solve_numbers(numbers, &mut self.meter())?)
    }

    /// [`solve`](Self::solve) for stones that are 32 bits wide already.
    pub fn solve_setup(&self, setup: Setup) -> Result<i64> {
        self.handicap().shift(self.set().solve(setup, &mut self.meter())?)
    }

    /// [`solve`](Self::solve) for many games. Game `i` has the numbers `offsets[i]..offsets[i + 1]`.
    /// All are checked before any is solved.
    pub fn solve_batch(&self, numbers: &[i64], offsets: &[usize]) -> Result<Vec<i64>> {
        let meter = &mut self.meter();
        let solve = &mut |batch: Batch| self.set().solve_batch(batch, meter);
        let (mut margins, handicap) =
            (self.facts().with_batch(numbers, offsets, solve)?, self.handicap());
        for margin in margins.iter_mut().take_while(|_| handicap != Handicap::NONE) {
            *margin = handicap.shift(*margin)?;
        }
        Ok(margins)
    }

    /// A best first move for each game of a [batch](Self::solve_batch), or [`NONE`](crate::NONE) for one that
    /// has no move. Of several best moves, it need not be the one that [`Game::best_move`] picks.
    ///
    /// ```
    /// let rules = stonegames::Rules::from(stonegames::GameKind::Iii);
    /// assert_eq!(rules.best_move_batch(&[1, 2, 3, 7, 5, -9], &[0, 4, 6, 6]), Ok(vec![3, 1, -1]));
    /// ```
    pub fn best_move_batch(&self, numbers: &[i64], offsets: &[usize]) -> Result<Vec<i64>> {
        let meter = &mut self.meter();
        self.facts().with_batch(numbers, offsets, &mut |batch| self.set().best_moves(batch, meter))
    }

    /// Stops the slow work of every [`solve`](Self::solve) or batch that is under way on another
    /// thread, where these rules keep what they solve or have settings of their own. Those calls are
    /// [cancelled](Error::Cancelled). A game has [its own](Game::interrupt).
    pub fn interrupt(&self) {
        self.held.iter().for_each(|held| held.interrupts.raise());
    }

    /// What is wrong with this set-up, if anything.
    pub fn fault(&self, numbers: &[i64]) -> Option<Fault> {
        self.facts().check(numbers).err()
    }

    /// What is wrong with this batch, if anything.
    pub fn batch_fault(&self, numbers: &[i64], offsets: &[usize]) -> Option<Fault> {
        self.facts().check_batch(numbers, offsets).err()
    }

    /// More about the latest solve that failed on a good set-up, in any game of these rules and on
    /// any thread. It names the bound behind a [`NoPeriod`](Error::NoPeriod), and the position at fault
    /// in a [defined](crate::defined) game.
    pub fn last_fault(&self) -> Option<Fault> {
        self.set().last_fault()
    }

    /// Starts a game from one array, as [`solve`](Self::solve) takes it and [`Setup::numbers`]
    /// gives it.
    pub fn start(&self, numbers: &[i64]) -> Result<Game> {
        self.facts().with_setup(numbers, &mut |setup| self.game(setup))
    }

    /// Starts a game. A set-up of the wrong form is [`WrongGame`](Error::WrongGame).
    ///
    /// Under `handicap=fair` this solves the set-up, and the game's own rules hold the number.
    pub fn game(&self, setup: Setup) -> Result<Game> {
        self.game_on(self.set().board(setup)?)
    }

    pub(super) fn game_on(&self, board: Box<dyn AnyBoard>) -> Result<Game> {
        match self.handicap() {
            Handicap::Points(points) => Ok(Game::start(self.clone(), board, points)),
            Handicap::Fair => {
                let margin = self.set().solve(board.setup(), &mut self.meter())?;
                self.vary(&memory::text(format_args!("handicap={margin}"))?)?.game_on(board)
            }
        }
    }

    /// For a learner, in lines that fit 80 columns: the recurrence that fills the
    /// [`table`](Self::table), or what else decides this set-up.
    pub fn explanation(&self, numbers: &[i64]) -> Result<String> {
        self.facts().check(numbers)?;
        let insight = self.set().insight(numbers)?;
        memory::text(fmt::from_fn(|out| {
            self.set().table().map_or(Ok(()), |table| table.write(out))?;
            write!(out, "{insight}{}", self.handicap().lesson())
        }))
    }

    /// The best margin that the first player can reach if the second is
    /// [greedy](crate::Level::Greedy), in the ends game or on the ring. It takes O(n²) time, for at
    /// most [`MAX_GREEDY_STONES`].
    pub fn margin_against_greedy(&self, numbers: &[i64]) -> Result<i64> {
        let solve = self.set().against_greedy()?;
        require(numbers.len() <= MAX_GREEDY_STONES, Error::TooLarge)?;
        self.facts().check(numbers)?;
        match self.handicap() {
            Handicap::Fair => {
                Handicap::Points(self.set().solve_numbers(numbers, &mut self.meter())?)
            }
            points => points,
        }
        .shift(solve(numbers)?)
    }
}

impl Display for Rules {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.pad(utf8(self.c_word()))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.c_word().fmt(formatter)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.c_word() == other.c_word()
    }
}

impl Eq for Rules {}
