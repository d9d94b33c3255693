//! The game that the arguments of `play` ask for: typed, dealt or saved.

use super::Args;
use crate::error::{Error, Result};
use crate::named::Subject;
use crate::review;
use stonegames::{Game, Rules};

/// Where a game came from.
pub enum Origin {
    /// The player typed its stones, or saved it.
    Given,
    Dealt,
    /// It was dealt under these rules, and given the handicap that makes best play a draw.
    DealtFair(Rules),
}

pub fn game(args: &Args, seed: u64) -> Result<(Game, Origin)> {
    if args.stones.iter().any(|word| word == "-")
        || args.resume.as_ref().is_some_and(|path| path == "-")
    {
        return Err(Error::new("standard input is for your moves; give a file or the numbers"));
    }
    let Some(subject) = &args.subject else {
        let file = args.resume.as_ref().expect("the menu has named a game otherwise");
        return Ok((review::load(file)?, Origin::Given));
    };
    subject.problem().map_or(Ok(()), |problem| problem.check_playable())?;
    if args.stones.is_empty() {
        dealt(args, subject, seed)
    } else {
        Ok((typed(args, subject)?, Origin::Given))
    }
}

fn typed(args: &Args, subject: &Subject) -> Result<Game> {
    let inputs = subject.read(&args.stones, &args.reading)?;
    let counts = inputs.iter().map(|input| Ok(input.games()?.len()));
    match (counts.sum::<Result<usize>>()?, inputs[0].games()?.next()) {
        (1, Some(setup)) => Ok(inputs[0].rules()?.game(setup)?),
        (count, _) => Err(Error::new(format!("the input holds {count} games; give one"))),
    }
}

fn dealt(args: &Args, subject: &Subject, seed: u64) -> Result<(Game, Origin)> {
    // The library takes a size of 0 for the one that suits the game.
    let (rules, usual_size, gives_handicap) = match subject {
        Subject::Game { rules, gives_handicap } => (rules.clone(), 0, *gives_handicap),
        Subject::Problem(problem) => {
            (problem.rules_for_a_deal()?, usize::from(problem.is_one_heap()), false)
        }
    };
    let size = args.size.map_or(usual_size, usize::from);
    let takes_handicap = rules.setting("handicap").is_some();
    let dealt = if let Some(difficulty) = args.challenge_difficulty() {
        rules.challenge(size, difficulty, seed).map(|game| (game, Origin::Dealt))
    } else if takes_handicap && !gives_handicap {
        let fair = rules.vary("handicap=fair").map_err(stonegames::Error::from)?;
        fair.deal(size, seed).map(|game| (game, Origin::DealtFair(rules.clone())))
    } else {
        rules.deal(size, seed).map(|game| (game, Origin::Dealt))
    };
    dealt.map_err(|error| Error::from(error).under(&rules))
}
