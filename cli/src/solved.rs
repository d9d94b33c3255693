//! Solving every game of an input before any is printed, so that a refusal leaves no part of a result.

use crate::error::{Error, Result};
use crate::problem::Input;
use crate::style;
use stonegames::{Rules, Setup, Shape};

/// One game, with its value.
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub rules: &'a Rules,
    pub setup: Setup<'a>,
    /// Its place among the games of all the inputs, from 0.
    pub index: usize,
    pub margin: i64,
    /// The points that the second player starts with, if the rules have a handicap.
    pub handicap: Option<i64>,
}

/// The values of all the games in some inputs.
pub struct Values<'a> {
    inputs: &'a [Input<'a>],
    /// For each input, those of its games.
    margins: Vec<Vec<i64>>,
    /// Likewise, but empty for an input whose rules have no handicap.
    handicaps: Vec<Vec<i64>>,
}

impl<'a> Values<'a> {
    pub fn of(inputs: &'a [Input<'a>]) -> Result<Self> {
        let mut values = Self { inputs, margins: Vec::new(), handicaps: Vec::new() };
        for input in inputs {
            let rules = input.rules()?;
            values.margins.push(margins(&rules, input.games()?)?);
            values.handicaps.push(match rules.setting("handicap") {
                None | Some("0") => Vec::new(),
                // A fair one has its number only once the game has started.
                Some(_) => each(&rules, input.games()?, |setup, _| {
                    Ok(rules.game(setup)?.scores()?.second)
                })?,
            });
        }
        Ok(values)
    }

    pub fn count(&self) -> usize {
        self.margins.iter().map(Vec::len).sum()
    }

    /// Prints every game, or none. `prepare` does all of the work that can be refused, and `write`
    /// prints what it gives.
    pub fn write_each<T>(
        &self,
        prepare: impl Fn(Solved) -> Result<T>,
        mut write: impl FnMut(Solved, T) -> Result<()>,
    ) -> Result<()> {
        // The first game is prepared before anything is printed. The others are tried now and
        // prepared again in their turn, since their tables may not fit the memory all at once.
        self.for_each(|game| if game.index == 0 { Ok(()) } else { prepare(game).map(drop) })?;
        self.for_each(|game| write(game, prepare(game)?))
    }

    fn for_each(&self, mut visit: impl FnMut(Solved) -> Result<()>) -> Result<()> {
        let mut index = 0;
        for ((input, margins), handicaps) in
            self.inputs.iter().zip(&self.margins).zip(&self.handicaps)
        {
            let (rules, mut handicaps) = (&input.rules()?, handicaps.iter().copied());
            for (setup, &margin) in input.games()?.zip(margins) {
                let game = Solved { rules, setup, index, margin, handicap: handicaps.next() };
                visit(game).map_err(|error| error.under(rules))?;
                index += 1;
            }
        }
        Ok(())
    }
}

/// The margin of each game. Piles go as one batch, in which a single sieve serves them all.
pub fn margins<'a>(
    rules: &Rules,
    games: impl ExactSizeIterator<Item = Setup<'a>>,
) -> Result<Vec<i64>> {
    if rules.facts().shape != Shape::Pile {
        return each(rules, games, |setup, _| Ok(rules.solve_setup(setup)?));
    }
    let piles = collect(games.map(Setup::size))?;
    Ok(rules.solve_batch(&piles, &collect(0..piles.len() + 1)?)?)
}

/// `Iterator::collect` would abort if memory ran out.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut collected = Vec::new();
    collected.try_reserve_exact(items.len())?;
    collected.extend(items);
    Ok(collected)
}

/// Calls `solve` on each game and its index, with a progress bar.
pub fn each<'a, T>(
    rules: &Rules,
    games: impl ExactSizeIterator<Item = Setup<'a>>,
    mut solve: impl FnMut(Setup, usize) -> Result<T>,
) -> Result<Vec<T>> {
    let count = games.len();
    let solved = style::with_progress("Solving", count, |bar| {
        let mut results = Vec::new();
        results.try_reserve_exact(count)?;
        for setup in games {
            results.push(solve(setup, results.len())?);
            if results.len().is_multiple_of(count.div_ceil(1000)) {
                bar.set_position(results.len() as u64);
            }
        }
        Ok(results)
    });
    solved.map_err(|error: Error| error.under(rules))
}
