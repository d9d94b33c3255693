//! `review`: what each move of a game gave away.

use crate::error::{Error, Result};
use crate::style::{self, BAD, BOLD, DIM, GOOD, paint};
use crate::text::Text;
use crate::words::{self, plural};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use stonegames::{Game, Grade, Measure, Names, Player};

/// Grade a saved game, move by move
#[derive(clap::Args)]
#[command(after_help = "Example:\n  stonegames review game.txt")]
pub struct Args {
    /// A game saved by `play` or by the library, or - for standard input
    file: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let game = load(&args.file)?;
    let (rules, names) = (game.rules(), game.rules().names());
    let review = Review::of(&game).map_err(|error| error.under(rules))?;
    let outcome = words::outcome(rules, game.margin()?, names)?;
    let mut out = BufWriter::new(style::stdout());
    writeln!(out, "{}", paint(BOLD, rules.title()))?;
    review.write(&mut out, names)?;
    let lead = if game.is_over() { "Result:" } else { "Unfinished. With best play from here:" };
    writeln!(out, "{lead} {outcome}.")?;
    Ok(out.flush()?)
}

pub fn load(path: &Path) -> Result<Game> {
    let text = Text::read(path)?;
    Game::load(&text.body).map_err(|at| Error::at(&text.name, at.line, at.column, at.error))
}

/// A graded game. Writing it solves nothing more.
pub struct Review {
    /// The game before its first move.
    start: Game,
    margin_at_start: i64,
    grades: Vec<Grade>,
}

impl Review {
    pub fn of(game: &Game) -> Result<Self> {
        let start = game.restarted()?;
        Ok(Self { margin_at_start: start.margin()?, grades: game.grades()?, start })
    }

    pub fn has_mistake_by(&self, player: Player) -> bool {
        self.grades.iter().any(|grade| grade.player == player && grade.loss > 0)
    }

    pub fn write(self, out: &mut impl Write, names: Names) -> Result<()> {
        let Self { start: mut game, margin_at_start, grades } = self;
        let rules = game.rules().clone();
        // A move has words only in the position where it is made, so the game follows along.
        for (number, grade) in (1_usize..).zip(&grades) {
            let verdict = match grade.better {
                None => paint(GOOD, "best").to_string(),
                Some(better) => {
                    let harm = paint(BAD, rules.loss_text(grade.loss)?);
                    format!("{harm}\n       better: {}", game.move_text(better)?)
                }
            };
            let said = words::play(&mut game, grade.choice, names)?;
            writeln!(out, "{} {said:<45}  {verdict}", paint(DIM, format_args!("{number:>3}.")))?;
        }
        for player in [Player::First, Player::Second] {
            if let Some(record) = record_of(player, &grades, rules.facts().measure) {
                writeln!(out, "{} {record}.", names.name(player))?;
            }
        }
        let at_start = words::outcome(&rules, margin_at_start, names)?;
        Ok(writeln!(out, "With best play from the start: {at_start}.")?)
    }
}

/// How well a player did, such as "lost 3 in 1 mistake". One who made no move has no record.
fn record_of(player: Player, grades: &[Grade], measure: Measure) -> Option<String> {
    let losses = || grades.iter().filter(|grade| grade.player == player).map(|grade| grade.loss);
    losses().next()?;
    let mistakes = losses().filter(|&loss| loss > 0).count();
    Some(if mistakes == 0 {
        "played perfectly".into()
    } else if measure == Measure::Win {
        format!("made {}", plural(mistakes, "mistake"))
    } else {
        let lost: i128 = losses().map(i128::from).sum();
        format!("lost {lost} in {}", plural(mistakes, "mistake"))
    })
}
