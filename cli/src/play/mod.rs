//! `play`: a game at the terminal.

mod hints;
mod menu;
mod opponent;
mod orders;
mod prompt;
mod saving;
mod session;
mod start;

use crate::error::{Error, Result};
use crate::named::{self, Subject};
use crate::source::Reading;
use crate::style::{self, BOLD, DIM, paint};
use crate::words;
use opponent::Opponent;
use session::{Challenge, Session};
use start::Origin;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use stonegames::{Level, MAX_DIFFICULTY, MAX_STRENGTH, Names, Player};

/// The hardest that even a few stones can offer.
const USUAL_DIFFICULTY: u32 = 2;

/// Play a game, with hints, undo and a review
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames play
  stonegames play vii 5 3 1 4 2 --level easy
  stonegames play row:take=1..2 --strength 70
  stonegames play guess 1 100 --second
  stonegames play ring --puzzle --difficulty 4
  stonegames play nim:take=1..3:last=loses 21
  stonegames play --resume vii-1.txt

A dealt game of two scores has the handicap that makes it fair, unless you name one, as in
vii:handicap=0. In a game, type help.")]
pub struct Args {
    /// Without one, a menu
    #[arg(value_name = "GAME or PROBLEM", value_parser = named::subject(), ignore_case = true)]
    subject: Option<Subject>,
    /// Your own stones, or a file of them; without either, they are dealt
    #[arg(value_hint = clap::ValueHint::FilePath)]
    stones: Vec<OsString>,
    /// How well the opponent plays [default: perfect]
    #[arg(short, long, visible_alias = "opponent", value_parser = named::level(), ignore_case = true)]
    level: Option<Level>,
    /// How well it plays, from 0 for at random to 100 for perfectly
    #[arg(long, conflicts_with = "level", value_parser = clap::value_parser!(u32).range(0..=MAX_STRENGTH.into()))]
    strength: Option<u32>,
    /// Move second; in the guessing game, hide the number
    #[arg(long, conflicts_with = "resume")]
    second: bool,
    /// How many stones to deal, or how large a pile or range
    #[arg(short = 'n', long, conflicts_with_all = ["stones", "resume"], value_parser = clap::value_parser!(u16).range(2..=1000))]
    size: Option<u16>,
    /// Play a challenge: a whole game, in which each of your moves has to be a best one
    #[arg(short, long, visible_alias = "challenge", conflicts_with_all = ["stones", "second"])]
    puzzle: bool,
    /// Deal a challenge this hard, from 1 to 5 [default with --puzzle: 2]
    #[arg(short, long, conflicts_with_all = ["stones", "resume", "second"], value_parser = clap::value_parser!(u32).range(1..=MAX_DIFFICULTY.into()))]
    difficulty: Option<u32>,
    /// Repeat a deal, and the opponent's choices
    #[arg(short, long)]
    seed: Option<u64>,
    /// Go on with a saved game, as the player whose turn it is
    #[arg(short, long, value_name = "FILE", conflicts_with = "subject")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    /// The difficulty, if a challenge is asked for.
    fn challenge_difficulty(&self) -> Option<u32> {
        self.difficulty.or(self.puzzle.then_some(USUAL_DIFFICULTY))
    }
}

pub fn run(mut args: Args) -> Result<()> {
    let mut out = style::stdout();
    let mut opponent = args.level.map(Opponent::Level).or(args.strength.map(Opponent::Strength));
    if args.subject.is_none() && args.resume.is_none() {
        if !menu::fill_in(&mut out, &mut args, &mut opponent)? {
            return Ok(());
        }
        writeln!(out)?;
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (game, origin) = style::with_progress("Dealing", 1, |_| start::game(&args, seed))?;
    let rules = game.rules();
    let human = match args.second {
        true if rules.facts().is_alone => {
            return Err(Error::new(format!("{} has no second player", rules.title())));
        }
        true => Player::Second,
        false if game.is_over() => Player::First,
        false => game.turn(),
    };
    let opponent = opponent.unwrap_or(Opponent::PERFECT);
    let difficulty = args.challenge_difficulty();
    let goal = difficulty.map(|_| words::outcome(rules, game.margin()?, Names::you(human)));
    let goal = goal.transpose().map_err(|error| error.under(rules))?;

    write!(out, "{}", paint(BOLD, rules.title()))?;
    if !rules.facts().is_alone {
        let side = if human == Player::First { "first" } else { "second" };
        write!(out, ": you move {side}, and I play at {}", opponent.description())?;
    }
    writeln!(out)?;
    words::write_wrapped(&mut out, rules.prose())?;
    if let Origin::DealtFair(plain) = &origin {
        writeln!(out, "This game is fair: with best play it is a draw.")?;
        writeln!(out, "{}", paint(DIM, format!("For no handicap, play {plain}:handicap=0.")))?;
    }
    if let Some(goal) = goal {
        writeln!(out, "{}", paint(BOLD, "The challenge is to make a best move at every turn."))?;
        writeln!(out, "That gives this result: {goal}.")?;
    }
    writeln!(out, "{}", paint(DIM, "Type hint, undo, save or quit, or ? for help."))?;
    let repeat = match (origin, difficulty) {
        (Origin::Given, _) => None,
        (_, None) => Some(format!("This deal is --seed {seed}.")),
        (_, Some(hard)) => Some(format!("This challenge is --difficulty {hard} --seed {seed}.")),
    };
    repeat.map_or(Ok(()), |repeat| writeln!(out, "{}", paint(DIM, repeat)))?;

    let challenge = difficulty.map(|_| Challenge::default());
    let (file, undone) = (args.resume, Vec::new());
    Session { out, game, human, opponent, seed, challenge, file, undone }.run()
}
