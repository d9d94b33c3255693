//! What a judge asks about a game, and the answer in its words.

use super::Problem;
use crate::error::Result;
use crate::solved::Solved;
use crate::value;
use stonegames::{Level, Measure, Player, Rules, Setup, vi};
use stonegames_reader::text::printable;

#[derive(Clone, Copy, PartialEq)]
pub enum Asks {
    /// The margin, the cost or the score.
    Value,
    AliceTotal,
    AliceWins,
    AliceDoesNotLose,
    /// `Alice`, `Bob` or `Tie`.
    WinnerName,
    /// The first of these words if Alice wins, and the second if Bob does.
    Winner([&'static str; 2]),
    /// Who wins a heap of each size, from 1 to the one given.
    LetterForEachSize,
    /// 1 if Alice wins, 0 for a draw, and -1 if Bob wins.
    Sign,
    /// Both scores, when both players are greedy.
    GreedyTotals,
    AliceTotalAgainstGreedy,
    SentenceAgainstGreedy,
}

impl Problem {
    pub fn has_greedy_player(&self) -> bool {
        use Asks::*;
        matches!(self.asks, GreedyTotals | AliceTotalAgainstGreedy | SentenceAgainstGreedy)
    }

    /// What stands between two answers. Single letters share a line.
    pub fn separator(&self) -> &'static str {
        if matches!(self.asks, Asks::LetterForEachSize | Asks::Winner(["A", "B"])) {
            ""
        } else {
            "\n"
        }
    }

    /// The question and its answer for a game, for people.
    pub fn headline(&self, game: Solved) -> Result<String> {
        let answer = self.answer(game.rules, game.setup, game.index + 1, Some(game.margin))?;
        let question = match self.asks {
            Asks::Value => match game.rules.facts().measure {
                Measure::Cost => "for the cost",
                Measure::Score => "for the score",
                _ => "for the margin",
            },
            Asks::AliceTotal => "for Alice's total",
            Asks::AliceWins => "whether Alice wins",
            Asks::AliceDoesNotLose => "whether Alice wins or ties",
            Asks::WinnerName | Asks::Winner(_) => "who wins",
            Asks::LetterForEachSize => "which sizes of heap win",
            Asks::Sign => "for the sign of the margin",
            Asks::GreedyTotals => "for both totals, if both are greedy",
            Asks::AliceTotalAgainstGreedy => "for Alice's total against a greedy Bob",
            Asks::SentenceAgainstGreedy => "for the margin against a greedy Bob",
        };
        Ok(format!("{} asks {question}: {}", self.name, printable(&answer, 100)))
    }

    /// What the judge expects for game `number` of an input, from 1. Its `margin` may be known.
    pub fn answer(
        &self,
        rules: &Rules,
        setup: Setup,
        number: usize,
        margin: Option<i64>,
    ) -> Result<String> {
        let margin = || margin.map_or_else(|| rules.solve_setup(setup), Ok);
        let value = || margin().map(|margin| value::quoted(rules, margin));
        let against_greedy = || rules.margin_against_greedy(&Vec::from_iter(setup.numbers()));
        // Every stone is taken, so the two scores add up to the stones' total.
        let alice_total = |margin| setup.numbers().sum::<i64>().midpoint(margin).to_string();
        Ok(match self.asks {
            Asks::Value => value()?.to_string(),
            Asks::AliceTotal => alice_total(value()?),
            Asks::AliceWins => (value()? > 0).to_string(),
            Asks::AliceDoesNotLose => (value()? >= 0).to_string(),
            Asks::WinnerName => match value()? {
                1.. => "Alice".into(),
                0 => "Tie".into(),
                _ => "Bob".into(),
            },
            Asks::Winner([alice, bob]) => if value()? > 0 { alice } else { bob }.into(),
            Asks::LetterForEachSize => {
                let letter = |size| Ok(if rules.solve(&[size])? > 0 { 'W' } else { 'L' });
                (1..=setup.numbers().sum()).map(letter).collect::<Result<_>>()?
            }
            Asks::Sign => match setup {
                // The winner of VI is found much faster than its margin.
                Setup::Values { alice, bob } => match vi::winner(alice, bob)? {
                    Some(Player::First) => "1".into(),
                    None => "0".into(),
                    Some(Player::Second) => "-1".into(),
                },
                _ => value()?.signum().to_string(),
            },
            Asks::GreedyTotals => {
                let mut game = rules.game(setup)?;
                while !game.is_over() {
                    game.play(game.move_at_level(Level::Greedy, 0)?)?;
                }
                game.scores().map(|scores| format!("{} {}", scores.first, scores.second))?
            }
            Asks::AliceTotalAgainstGreedy => alice_total(against_greedy()?),
            Asks::SentenceAgainstGreedy => format!(
                "In game {number}, the greedy strategy might lose by as many as {} points.",
                against_greedy()?
            ),
        })
    }
}
