//! One input of a problem, within its constraints.

use crate::error::{Error, Result};
use crate::problem::{About, BETWEEN_GAMES, Form, Input, Problem, Promise};
use crate::words::joined;
use std::path::Path;
use stonegames::{Rules, Setup, Shape};

/// Where an input holds many games, this one comes first, so that a program has to start afresh.
const OPENING_GAME: [i32; 4] = [3, 2, 10, 4];

/// The numbers of an input: one array, or in VI two that are equally long. Where a solution takes
/// plain numbers, they are the one array.
#[derive(Clone, Debug, PartialEq)]
pub struct Case(pub Vec<Vec<i32>>);

impl Case {
    /// The cases in a file, which has the judge's own form.
    pub fn read(problem: &Problem, file: &Path) -> Result<Vec<Self>> {
        // With ./ before it, no name can be taken for numbers.
        let mut cases = Vec::new();
        for input in problem.read(&[Path::new(".").join(file).into()])? {
            match input {
                Input::Numbers(_, numbers) if !problem.is_one_heap() => {
                    cases.push(Self(vec![numbers]))
                }
                _ => cases.extend(input.games()?.map(Self::of)),
            }
        }
        let (name, limits) = (problem.name, constraints(problem));
        let checked = |(index, case): (usize, Self)| {
            let fits = case.numbers(problem).all(|value| problem.values.contains(value));
            let is_input = fits && case.clone().mended(problem).as_ref() == Some(&case);
            let cause = format!("case {} is no input of {name}, which has {limits}", index + 1);
            if is_input { Ok(case) } else { Err(Error::file(file, cause)) }
        };
        cases.into_iter().enumerate().map(checked).collect()
    }

    pub fn of(setup: Setup) -> Self {
        let number = |number| i32::try_from(number).unwrap_or(i32::MAX);
        Self(match setup {
            Setup::Range { low: 1, high: size } | Setup::Pile(size) => vec![vec![number(size)]],
            Setup::Values { alice, bob } => vec![alice.into(), bob.into()],
            Setup::Stones(stones) => vec![stones.into()],
            _ => vec![vec![]],
        })
    }

    fn numbers(&self, problem: &Problem) -> impl Iterator<Item = &i32> {
        self.0
            .iter()
            .flatten()
            .filter(|&&number| number != BETWEEN_GAMES || problem.form != Form::CountedGames)
    }

    pub fn len(&self) -> usize {
        self.0[0].len()
    }

    pub fn games(&self, problem: &Problem) -> Result<(Rules, Vec<Setup<'_>>)> {
        let rules = problem.rules_for(&self.0[0])?;
        if problem.fixed_rules().is_none() {
            return Ok((rules, problem.games_in(&self.0[0])?));
        }
        let game = match problem.shape() {
            Shape::Range => Setup::Range { low: 1, high: self.0[0][0].into() },
            Shape::Pile => Setup::Pile(self.0[0][0].into()),
            Shape::Values => Setup::Values { alice: &self.0[0], bob: &self.0[1] },
            _ => Setup::Stones(&self.0[0]),
        };
        Ok((rules, vec![game]))
    }

    pub fn input(&self, problem: &Problem) -> String {
        let counted = |stones: &[i32], after_count, between| {
            format!("{}{after_count}{}\n", stones.len(), joined(stones, between))
        };
        let lines = |array: &Vec<i32>| match problem.form {
            _ if !problem.shape().has_stones() => joined(array, "\n") + "\n",
            Form::LeetCode(_) => format!("[{}]\n", joined(array, ",")),
            Form::CountAndRow => counted(array, "\n", " "),
            Form::CountAndColumn => counted(array, "\n", "\n"),
            Form::GamesUntilZero { after_count } => {
                counted(&OPENING_GAME, after_count, " ") + &counted(array, after_count, " ") + "0\n"
            }
            Form::CountedGames => {
                let rows =
                    array.split(|&heap| heap == BETWEEN_GAMES).map(|row| counted(row, "\n", " "));
                format!("{}\n{}", rows.clone().count(), String::from_iter(rows))
            }
            Form::Lines(lines) => problem.nim_text(lines, array),
        };
        self.0.iter().map(lines).collect()
    }

    pub fn answer(&self, problem: &Problem) -> Result<String> {
        let (rules, games) = self.games(problem)?;
        let has_opening = matches!(problem.form, Form::GamesUntilZero { .. });
        let opening = has_opening.then_some(Setup::Stones(&OPENING_GAME));
        let answers = opening.into_iter().chain(games).zip(1..);
        let answers = answers.map(|(game, number)| problem.answer(&rules, game, number, None));
        Ok(answers.collect::<Result<Vec<_>>>()?.join(problem.separator()))
    }

    /// What follows `stonegames explain GAME` in a shell.
    pub fn as_arguments(&self) -> String {
        match &self.0[..] {
            [alice, bob] => format!("'[{}]' '[{}]'", joined(alice, ","), joined(bob, ",")),
            _ => joined(&self.0[0], " "),
        }
    }

    /// The nearest case that meets the constraints, given values that are within them.
    pub fn mended(mut self, problem: &Problem) -> Option<Self> {
        let stones = &mut self.0[0];
        if let About::Defined(game) = problem.game {
            for (number, argument) in stones.iter_mut().zip(game.arguments) {
                *number = (*number).clamp(*argument.constraint.start(), *argument.constraint.end());
            }
        }
        if let Promise::EvenWithOddTotal | Promise::EvenWithTotalUpTo(_) = problem.promise {
            stones.truncate(stones.len() / 2 * 2);
        }
        let (len, total) =
            (stones.len() as i64, stones.iter().copied().map(i64::from).sum::<i64>());
        match problem.promise {
            Promise::EvenWithOddTotal if total % 2 == 0 => {
                let stone = stones.iter_mut().max()?;
                *stone += if *stone > 1 { -1 } else { 1 };
            }
            Promise::EvenWithTotalUpTo(most) if total > most => {
                // Every stone keeps 1, and its share of what else the total allows.
                for stone in stones {
                    *stone = 1 + (i64::from(*stone - 1) * (most - len) / (total - len)) as i32;
                }
            }
            Promise::Distinct => spread(stones, *problem.values.end()),
            Promise::RisingMoves | Promise::MovesWithOne => {
                let largest = *stones.iter().max()?;
                let (heap, moves) = stones.split_last_mut()?;
                *heap = largest.max(moves.len() as i32);
                spread(moves, *heap);
                match problem.promise {
                    Promise::RisingMoves => moves.sort(),
                    _ => *moves.iter_mut().min()? = 1,
                }
            }
            Promise::TwoMoves => {
                // Any two numbers wrap round into 1 < K < L < 10.
                let [low, high] = stones.first_chunk_mut()?;
                *low = 2 + (*low - 2).max(0) % 7;
                *high = *low + 1 + (*high - *low - 1).max(0) % (9 - *low);
            }
            _ if problem.form == Form::CountedGames => {
                let games = stones.split(|&heap| heap < 1).filter(|game| !game.is_empty());
                *stones = Vec::from_iter(games).join(&BETWEEN_GAMES);
            }
            _ => {}
        }
        problem.len.contains(&(self.numbers(problem).count() / self.0.len())).then_some(self)
    }
}

/// Makes the numbers all different and at most `most`, and keeps their order.
fn spread(numbers: &mut [i32], most: i32) {
    let (len, mut least) = (numbers.len() as i32, i32::MIN);
    let mut rising = Vec::from_iter(numbers);
    rising.sort();
    for (number, above) in rising.into_iter().zip((0..len).rev()) {
        *number = (*number).max(least).min(most - above);
        least = *number + 1;
    }
}

/// What an input may have, in words.
pub fn constraints(problem: &Problem) -> String {
    if let About::Defined(game) = problem.game {
        let each = game.arguments.iter().map(|argument| {
            let (least, most) = argument.constraint.clone().into_inner();
            format!("{} from {least} to {most}", argument.name)
        });
        return Vec::from_iter(each).join(", and ");
    }
    let values = format!("from {} to {}", problem.values.start(), problem.values.end());
    let row = format!("{} to {} stones {values}", problem.len.start(), problem.len.end());
    let heap = format!("a heap {values}, and up to 100 moves no larger");
    match problem.promise {
        _ if !problem.shape().has_stones() => format!("one number {values}"),
        _ if problem.form == Form::CountedGames => row.replace("stones", "heaps in all,"),
        Promise::Nothing => row,
        Promise::EvenWithOddTotal => row + ", an even count and an odd total",
        Promise::EvenWithTotalUpTo(most) => {
            format!("{row}, an even count and a total of at most {most}")
        }
        Promise::Distinct => row + ", all different",
        Promise::RisingMoves => heap + " that rise",
        Promise::MovesWithOne => heap + " that differ, one of them 1",
        Promise::TwoMoves => format!("4 to 49 heaps {values}, and 1 < K < L < 10"),
    }
}
