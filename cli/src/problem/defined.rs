//! The judges' games that the library does not have. Each is defined as any program would define
//! its own, by a function that lists the moves from a position.

use std::ops::RangeInclusive;
use stonegames::defined::{Declaration, Definition, Step, Steps};
use stonegames::{Result, Rules, Setup};
use stonegames_reader::text::quote;

/// The rules hold a game's arguments, so every game starts at position 0.
pub const START: Setup = Setup::Positions(&[0]);

pub struct DefinedGame {
    /// Its rules, for a learner.
    pub prose: &'static str,
    pub arguments: &'static [Argument],
    /// The rules for a value of each argument.
    pub define: fn(&[i32]) -> Result<Rules>,
}

/// A number that LeetCode passes to a solution.
pub struct Argument {
    pub name: &'static str,
    /// What the problem says it may be.
    pub constraint: RangeInclusive<i32>,
    /// The greatest that is answered, which is past the constraint.
    limit: i32,
}

pub static CAN_I_WIN: DefinedGame = DefinedGame {
    prose: "Each player in turn adds a number that has not been used, and whoever reaches the \
        total wins. If all the numbers together fall short of it, Alice has no way to win, which \
        counts as a loss.",
    arguments: &[
        Argument { name: "maxChoosableInteger", constraint: 1..=20, limit: 24 },
        Argument { name: "desiredTotal", constraint: 0..=300, limit: i32::MAX },
    ],
    define: |arguments| CanIWin { greatest: arguments[0], total: arguments[1] }.rules(),
};

pub static DIVISOR_GAME: DefinedGame = DefinedGame {
    prose: "Each player in turn subtracts from n one of its divisors other than n itself, and \
        whoever cannot do so loses.",
    arguments: &[Argument { name: "n", constraint: 1..=1000, limit: 10_000 }],
    define: |arguments| DivisorGame { start: arguments[0].into() }.rules(),
};

/// A position has a bit for each number that has been used, and a move is the number that it adds.
struct CanIWin {
    greatest: i32,
    total: i32,
}

impl CanIWin {
    fn rules(self) -> Result<Rules> {
        let name = format!("Can I Win with 1..{} and a total of {}", self.greatest, self.total);
        let declaration = Declaration::won(&name, self.greatest as usize);
        Rules::define(declaration.below(1 << self.greatest), self)
    }

    fn bit(number: i32) -> i64 {
        1 << (number - 1)
    }

    fn sum(&self, used: i64) -> i32 {
        (1..=self.greatest).filter(|&number| used & Self::bit(number) != 0).sum()
    }
}

impl Definition for CanIWin {
    fn moves(&self, used: i64, steps: &mut Steps) {
        // Even a total of 0 has to be reached by a move, so the first player wins it.
        let is_reached = used != 0 && self.sum(used) >= self.total;
        let is_out_of_reach = self.greatest * (self.greatest + 1) / 2 < self.total;
        if is_reached || is_out_of_reach {
            return;
        }
        // The search stops at a winning move, which a large number is likeliest to be.
        let unused = (1..=self.greatest).rev().filter(|&number| used & Self::bit(number) == 0);
        steps.extend(unused.map(|number| Step::new(number, used | Self::bit(number))));
    }

    fn move_text(&self, used: i64, number: i32) -> Result<Option<String>> {
        Ok(Some(format!("add {number}, making {}", self.sum(used) + number)))
    }
}

/// A position is how much has been subtracted from the start, and a move is its divisor.
struct DivisorGame {
    start: i64,
}

impl DivisorGame {
    fn rules(self) -> Result<Rules> {
        let name = format!("The divisor game from {}", self.start);
        // Divisors come in pairs, and one of each pair is at most the square root.
        let declaration = Declaration::won(&name, 2 * self.start.isqrt() as usize);
        Rules::define(declaration.below(self.start as u64), self)
    }
}

impl Definition for DivisorGame {
    fn moves(&self, subtracted: i64, steps: &mut Steps) {
        let n = self.start - subtracted;
        for small in (1..=n.isqrt()).filter(|small| n % small == 0) {
            let large = (small * small < n).then_some(n / small);
            let divisors = [small].into_iter().chain(large).filter(|&divisor| divisor < n);
            steps.extend(divisors.map(|divisor| Step::new(divisor as i32, subtracted + divisor)));
        }
    }

    fn move_text(&self, subtracted: i64, divisor: i32) -> Result<Option<String>> {
        let left = self.start - subtracted - i64::from(divisor);
        Ok(Some(format!("subtract {divisor}, leaving {left}")))
    }
}

impl DefinedGame {
    /// The arguments of each case in a text. They come in order, each with or without `name =`. A
    /// failure has the slice of the text that is at fault, and the cause.
    pub(super) fn read_cases<'a>(
        &self,
        text: &'a str,
    ) -> std::result::Result<Vec<Vec<i32>>, (&'a str, String)> {
        // In a lone number, a comma is more likely to mark thousands.
        let is_separator =
            |c: char| c.is_whitespace() || c == '=' || c == ',' && self.arguments.len() > 1;
        let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
        let (end, mut cases) = (&text[text.trim_end().len()..], Vec::new());
        while cases.is_empty() || words.peek().is_some() {
            let mut case = Vec::new();
            for Argument { name, constraint, limit } in self.arguments {
                words.next_if_eq(name);
                let word = words.next().ok_or_else(|| (end, format!("{name} is missing")))?;
                let least = constraint.start();
                let number = word.parse().ok().filter(|number| (least..=limit).contains(&number));
                let cause = || format!("{name} is from {least} to {limit}, not {}", quote(word));
                case.push(number.ok_or_else(|| (word, cause()))?);
            }
            cases.push(case);
        }
        Ok(cases)
    }
}
