//! `play`: a game at the terminal.

mod board;
mod session;
mod typed;

use crate::error::{Error, Result};
use crate::read::{self, Shape, Source};
use crate::review;
use crate::style::{self, BAD, BOLD, DIM, paint};
use crate::value::game_parser;
use clap::ValueEnum;
use fastrand::Rng;
use session::Session;
use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use stonegames::{Game, GameKind, Player, Setup};

/// Play a game, with hints, undo and a review
#[derive(clap::Args)]
#[command(after_help = "Examples:
  stonegames play
  stonegames play vii 5 3 1 4 2 --level easy
  stonegames play guess 1 100 --second
  stonegames play --resume vii-1.txt

In a game, type help.")]
pub struct Args {
    /// Without one, a menu
    #[arg(value_parser = game_parser(), ignore_case = true)]
    game: Option<GameKind>,
    /// Your own stones, or a file of them; without either, they are dealt
    #[arg(value_hint = clap::ValueHint::FilePath)]
    stones: Vec<OsString>,
    /// How well the opponent plays [default: perfect]
    #[arg(short, long, visible_alias = "opponent", ignore_case = true)]
    level: Option<Level>,
    /// Move second; in the guessing game, hide the number
    #[arg(long, conflicts_with = "resume")]
    second: bool,
    /// How many stones to deal, or how large a pile or range
    #[arg(short = 'n', long, conflicts_with_all = ["stones", "resume"], value_parser = clap::value_parser!(u16).range(2..=1000))]
    size: Option<u16>,
    /// Repeat a deal, and the opponent's choices
    #[arg(short, long)]
    seed: Option<u64>,
    /// Go on with a saved game, as the player whose turn it is
    #[arg(short, long, value_name = "FILE", conflicts_with = "game")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    reading: read::Options,
}

#[derive(ValueEnum, Clone, Copy)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

impl Level {
    fn name(self) -> &'static str {
        ["easy", "medium", "perfect"][self as usize]
    }

    /// How much the opponent may give away with its next move.
    fn max_loss(self, setup: Setup, kind: GameKind, rng: &mut Rng) -> i64 {
        let typical = match setup {
            Setup::Range { high, .. } => high / 2,
            Setup::Stones(stones) | Setup::Values { alice: stones, .. } if kind != GameKind::Ix => {
                let total: i64 = stones.iter().map(|&stone| i64::from(stone).abs()).sum();
                total / stones.len().max(1) as i64
            }
            _ => 0,
        };
        // Where a game is only won or lost, every mistake loses 2.
        match self {
            Self::Easy => (3 * typical).max(2),
            Self::Medium if rng.bool() => typical.max(2),
            _ => 0,
        }
    }
}

pub fn run(mut args: Args) -> Result<()> {
    let mut out = style::stdout();
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut rng = Rng::with_seed(seed);
    if args.game.is_none() && args.resume.is_none() && menu(&mut out, &mut args)?.is_none() {
        return Ok(());
    }
    if args.stones.iter().any(|word| word == "-")
        || args.resume.as_ref().is_some_and(|path| path == "-")
    {
        return Err(Error::new("standard input is for your moves; give a file or the numbers"));
    }
    let game = match (args.game, &args.resume) {
        (Some(kind), _) if args.stones.is_empty() => deal(kind, args.size, &mut rng)?,
        (Some(kind), _) => {
            let games = Source::open(&args.stones)?.games(kind, args.reading)?;
            if games.len() != 1 {
                return Err(Error::new(format!("the input holds {} games; give one", games.len())));
            }
            Game::new(kind, games.get(0))?
        }
        (None, file) => review::load(file.as_ref().expect("the menu has named a game otherwise"))?,
    };
    let (kind, level) = (game.kind(), args.level.unwrap_or(Level::Perfect));
    if args.second && is_solitaire(kind) {
        return Err(Error::new(format!("{} has no second player", kind.title())));
    }
    let human = match args.second {
        true => Player::Second,
        false if game.is_over() => Player::First,
        false => game.turn(),
    };
    let side = if human == Player::First { "first" } else { "second" };
    let against = if is_solitaire(kind) {
        String::new()
    } else {
        format!(": you move {side}, and I play at the {} level", level.name())
    };
    writeln!(out, "{}{against}", paint(BOLD, kind.title()))?;
    typed::write_rules(&mut out, kind)?;
    let dealt = args.stones.is_empty() && args.resume.is_none();
    let repeat = if dealt { format!(" This deal is --seed {seed}.") } else { String::new() };
    writeln!(
        out,
        "{}",
        paint(DIM, format!("Type hint, undo, save or quit, or ? for help.{repeat}"))
    )?;
    Session { out, game, human, level, rng, file: args.resume, undone: Vec::new() }.run()
}

fn is_solitaire(kind: GameKind) -> bool {
    kind == GameKind::V
}

/// Some deals are over at once under best play, so this tries for one that lasts.
fn deal(kind: GameKind, size: Option<u16>, rng: &mut Rng) -> Result<Game> {
    for _ in 0..50 {
        let mut game = any_deal(kind, size, rng)?;
        while !game.is_over() && game.history().len() < 3 {
            game.play(game.best_move()?)?;
        }
        if !game.is_over() {
            return Ok(Game::new(kind, game.setup())?);
        }
    }
    any_deal(kind, size, rng)
}

fn any_deal(kind: GameKind, size: Option<u16>, rng: &mut Rng) -> Result<Game> {
    let values = if matches!(kind, GameKind::Iii | GameKind::Viii) { -12..=10 } else { 1..=20 };
    let mut row = || (0..size.unwrap_or(8)).map(|_| rng.i32(values.clone())).collect::<Vec<_>>();
    let (alice, bob) = (&row(), &row());
    let setup = match Shape::of(kind) {
        Shape::Range => Setup::Range { low: 1, high: size.unwrap_or(20).into() },
        Shape::Pile => Setup::Pile(size.unwrap_or(rng.u16(20..=60)).into()),
        Shape::Stones => Setup::Stones(alice),
        Shape::Values => Setup::Values { alice, bob },
    };
    Ok(Game::new(kind, setup)?)
}

/// Asks for what the arguments left out. Returns nothing if the player leaves.
fn menu(out: &mut impl Write, args: &mut Args) -> Result<Option<()>> {
    for (index, kind) in GameKind::ALL.iter().enumerate() {
        let number = format!("{:>3}.", index + 1);
        writeln!(out, "{} {:<6} {}", paint(DIM, number), paint(BOLD, kind.name()), kind.title())?;
    }
    let game = |word: &str| {
        let numbered = || GameKind::ALL.get(word.parse::<usize>().ok()?.checked_sub(1)?).copied();
        GameKind::from_name(word).or_else(numbered)
    };
    let Some(kind) = choose(out, "Which game", game)? else { return Ok(None) };
    args.game = Some(kind);
    if args.level.is_none() && !is_solitaire(kind) {
        let level = |word: &str| {
            Level::value_variants().iter().copied().rfind(|level| level.name().starts_with(word))
        };
        args.level = choose(out, "Opponent: easy, medium or perfect (e, m or p)", level)?;
        args.level.map_or(Ok(None), |_| Ok(writeln!(out).map(Some)?))
    } else {
        Ok(writeln!(out).map(Some)?)
    }
}

fn choose<T>(
    out: &mut impl Write,
    question: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    while let Some(word) = ask(out, question)?.map(|line| line.to_lowercase()) {
        match parse(&word) {
            None if typed::order(&word) == Some(typed::Order::Quit) => break,
            None => writeln!(out, "{}", paint(BAD, "Type one of those, or quit."))?,
            chosen => return Ok(chosen),
        }
    }
    Ok(None)
}

/// The player's next line, trimmed, or nothing at the end of the input.
fn ask(out: &mut impl Write, question: &str) -> Result<Option<String>> {
    const LONGEST: u64 = 4096;
    write!(out, "{question}> ")?;
    out.flush()?;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let len = input.by_ref().take(LONGEST).read_until(b'\n', &mut line)?;
    if len as u64 == LONGEST && !line.ends_with(b"\n") {
        return Err(Error::new(format!("a line of input is past the limit of {LONGEST} bytes")));
    }
    if len == 0 || !input.is_terminal() {
        // No terminal has echoed the end of the line.
        writeln!(out)?;
    }
    Ok((len > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}
