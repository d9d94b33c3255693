//! Reading a problem's input in its judge's form.

use super::{About, Asks, Part, Problem, defined};
use crate::error::{Error, Result};
use crate::{solved, source};
use std::ffi::OsString;
use stonegames::{Rules, Setup, Shape};
use stonegames_reader::{Edge, Games, Note, Options, Wanted, Way, read_inputs};

/// How a judge lays its input out.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One argument a line, for the function with one of these names.
    LeetCode(&'static [&'static str]),
    /// A count, and then the stones on one line.
    CountAndRow,
    /// A count, and then a line for each stone.
    CountAndColumn,
    /// Each game's count and its stones, until a count of 0.
    GamesUntilZero { after_count: &'static str },
    /// A count of games, and then each one's count and its heaps.
    CountedGames,
    /// What each line holds, in a problem that gives its own moves. Each heap is a game.
    Lines(&'static [&'static [Part]]),
}

/// One or more games that share their rules.
pub enum Input<'a> {
    Games(Rules, Games),
    /// The numbers of a problem that makes its rules from them: any moves and then the heaps of Nim,
    /// or the arguments of a defined game.
    Numbers(&'a Problem, Vec<i32>),
}

impl Input<'_> {
    pub fn rules(&self) -> Result<Rules> {
        match self {
            Self::Games(rules, _) => Ok(rules.clone()),
            Self::Numbers(problem, numbers) => problem.rules_for(numbers),
        }
    }

    pub fn games(&self) -> Result<Box<dyn ExactSizeIterator<Item = Setup<'_>> + '_>> {
        Ok(match self {
            Self::Games(_, games) => Box::new(games.iter()),
            Self::Numbers(problem, numbers) => Box::new(problem.games_in(numbers)?.into_iter()),
        })
    }
}

impl Problem {
    pub fn is_leetcode(&self) -> bool {
        matches!(self.form, Form::LeetCode(_))
    }

    /// Whether the whole input is one heap of Nim.
    pub fn is_one_heap(&self) -> bool {
        matches!(self.game, About::Nim { .. }) && self.len == (1..=1)
    }

    /// The shape of an input, as the judge gives it.
    pub fn shape(&self) -> Shape {
        match self.game {
            About::Library(kind) => Rules::from(kind).facts().shape,
            About::Nim { .. } if self.is_one_heap() => Shape::Pile,
            About::Nim { .. } => Shape::Stones,
            About::Defined(_) => Shape::Positions,
        }
    }

    /// Its rules, if its input is nothing but their set-up. Other problems have [`Input::Numbers`].
    pub fn fixed_rules(&self) -> Option<Rules> {
        match self.game {
            About::Library(kind) => Some(kind.into()),
            About::Nim { .. } | About::Defined(_) => None,
        }
    }

    /// The rules for an input with these numbers.
    pub fn rules_for(&self, numbers: &[i32]) -> Result<Rules> {
        match self.game {
            About::Library(kind) => Ok(kind.into()),
            About::Nim { moves } => self.nim_rules(moves, numbers),
            About::Defined(game) => Ok((game.define)(numbers)?),
        }
    }

    /// The games in an [`Input::Numbers`].
    pub fn games_in<'a>(&self, numbers: &'a [i32]) -> Result<Vec<Setup<'a>>> {
        match self.game {
            About::Defined(_) => Ok(vec![defined::START]),
            _ => self.nim_games(numbers),
        }
    }

    /// A defined game has no picture, and its saved games load only against its own rules.
    pub fn check_playable(&self) -> Result<()> {
        match self.game {
            About::Defined(_) => Err(Error::new(format!(
                "{} has no board to play on; solve, explain, judge and check take it",
                self.name
            ))),
            _ => Ok(()),
        }
    }

    pub fn rules_for_a_deal(&self) -> Result<Rules> {
        if let Form::Lines(_) = self.form {
            let cause = "takes its moves from its input, so give that as a file or as numbers";
            return Err(Error::new(format!("{} {cause}", self.name)));
        }
        self.rules_for(&[])
    }

    /// A file, standard input or the arguments. It has several inputs if its games may differ in
    /// their rules, as the examples on a page of Nim do.
    pub fn read(&self, arguments: &[OsString]) -> Result<Vec<Input<'_>>> {
        let rules = Rules::from(self.game.kind());
        let wanted = self.wanted(&rules);
        let inputs = match (self.game, self.form) {
            (About::Library(_), _) => {
                let games = source::games_in_fixed_form(arguments, wanted)?;
                return Ok(vec![Input::Games(rules, games)]);
            }
            (About::Nim { .. }, Form::LeetCode(_)) => {
                let piles = source::games_in_fixed_form(arguments, wanted)?;
                vec![solved::collect(piles.iter().map(|pile| pile.size() as i32))?]
            }
            (About::Nim { .. }, _) => read_with(arguments, wanted, |text| self.read_nim(text))?,
            (About::Defined(game), _) => {
                read_with(arguments, wanted, |text| game.read_cases(text))?.concat()
            }
        };
        Ok(inputs.into_iter().map(|numbers| Input::Numbers(self, numbers)).collect())
    }

    /// What the reader is to look for. The judge's own format settles every doubt.
    fn wanted(&self, rules: &Rules) -> Wanted {
        let shape = self.shape();
        let options = Options {
            count: match shape.has_stones() {
                true => (!self.is_leetcode()).then_some(true),
                false => Some(false),
            },
            // Commas part stones, but in a pile such as `1,500` they may mark thousands.
            thousands: shape.has_stones().then_some(false),
            by: (shape == Shape::Values).then_some(Way::Rows),
            kept: Edge::ALL.into(),
            ..Options::default()
        };
        let mut wanted = Wanted { shape, ..Wanted::new(rules, options) };
        if matches!(self.asks, Asks::AliceTotalAgainstGreedy | Asks::SentenceAgainstGreedy) {
            wanted.max_stones = stonegames::MAX_GREEDY_STONES;
        }
        wanted
    }
}

/// What `parse` makes of the text, or of each example if it is a problem's page.
fn read_with<T>(
    arguments: &[OsString],
    mut wanted: Wanted,
    parse: impl Fn(&str) -> std::result::Result<T, (&str, String)>,
) -> Result<Vec<T>> {
    let input = source::input(arguments, &mut wanted)?;
    read_inputs(&input.bytes, &wanted, parse)
        .map_err(|note| Error::note(&input.name, Note { readings: Vec::new(), ..note }))
}
