//! `stonegames bisect`: picks the commits of a `git bisect` by their prices. Each step starts
//! afresh from git's own state, so either tool can take the next one.

mod git;
mod history;
mod log;
mod prices;
mod report;
mod session;
mod step;
mod tester;

use crate::error::{Error, Result};
use crate::style::{self, paint};
use crate::text::Text;
use git::Summary;
use log::Rates;
use prices::Prices;
use session::Session;
use std::ffi::OsString;
use std::io::Write;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::process::ExitCode;
use step::{Search, Step};
use stonegames::search::{Bisect, BisectOptions, BisectState, Outcome};
use tester::Tester;

/// The exit statuses of `git bisect run`.
const HIDDEN: u8 = 2;
const BAD_MERGE_BASE: u8 = 3;

/// Find the first bad commit for the least build time, inside `git bisect`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  git bisect start BAD GOOD
  stonegames bisect run --prices cached.txt --default-price 60 -- make test
  stonegames bisect run --miss-rate 0.2 -- ./flaky-test.sh
  git bisect reset")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// A revision and its price on each line, in any one unit
    #[arg(long, global = true, value_name = "FILE")]
    prices: Option<PathBuf>,
    /// A shell command, run once a step, that reads commit ids and prints the lines of a price file
    #[arg(long, global = true, value_name = "COMMAND")]
    price_command: Option<String>,
    /// The price of every commit that is not listed
    #[arg(long, global = true, value_name = "PRICE", value_parser = clap::value_parser!(i64).range(0..), allow_negative_numbers = true)]
    default_price: Option<i64>,
    /// The chance that a bad commit passes, such as 0.2. It holds until the bisect ends
    #[arg(long, global = true, value_name = "CHANCE", allow_negative_numbers = true)]
    miss_rate: Option<f64>,
    /// With a miss rate, the chance at which a suspect is named [default: 0.99]
    #[arg(long, global = true, value_name = "CHANCE", allow_negative_numbers = true)]
    confidence: Option<f64>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Check out the best commit to test, and say why
    #[command(after_help = "Example:
  stonegames bisect next --prices cached.txt --default-price 60
  make test && git bisect good || git bisect bad")]
    Next {
        /// First record a pass of the current commit. With a miss rate, use this in place of `git bisect good`
        #[arg(long)]
        passed: bool,
    },
    /// Test commits with a command until the first bad one is found
    #[command(
        after_help = "The command runs at the top of the work tree. It exits with 0 for good, 125 to skip, and any other \
code up to 127 for bad. A higher code stops the run.

Example:
  stonegames bisect run --prices cached.txt --default-price 60 -- make test"
    )]
    Run {
        /// The test, and its arguments
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },
    /// Show the suspects, and what is still to pay
    Status {
        /// List every suspect, not only the ten likeliest
        #[arg(long)]
        all: bool,
    },
}

pub fn run(args: Args) -> Result<ExitCode> {
    let file = args.prices.as_deref().map(Text::read).transpose()?;
    let directory = session::enter()?;
    let mut session = Session::open(&directory)?;
    let prices = Prices::new(file.as_ref(), args.price_command, args.default_price)?;
    let rates = Rates {
        miss_rate: args.miss_rate.unwrap_or(session.log.rates.miss_rate),
        confidence: args.confidence.unwrap_or(session.log.rates.confidence),
    };
    // The library judges the rates, before they reach the log.
    let options = BisectOptions::new().miss_rate(rates.miss_rate).confidence(rates.confidence);
    Bisect::with_options(&[], &[0, 0], &[0], options)?;
    if rates != session.log.rates && !matches!(args.action, Action::Status { .. }) {
        session.log.add_rates(rates)?;
    }
    session.log.rates = rates;

    match args.action {
        Action::Status { all } => status(&session, &prices, if all { usize::MAX } else { 10 }),
        Action::Next { passed } => {
            if passed {
                let current = git::summary(&session.current()?)?;
                if current.id == session.bad && rates.miss_rate == 0.0 {
                    let cause = format!("{} is marked {}", current.short_id, session.bad_term);
                    return Err(Error::new(format!(
                        "{cause}; if the test can miss, pass --miss-rate"
                    )));
                }
                session.record(&current, Outcome::Pass)?;
                session = Session::open(&directory)?;
            }
            let end = advance(&mut session, &prices)?.break_value();
            if end.is_none() && rates.miss_rate > 0.0 {
                style::note(format!(
                    "if it passes, run `stonegames bisect next --passed`, not `git bisect {}`",
                    session.good_term
                ));
            }
            Ok(end.unwrap_or_default())
        }
        Action::Run { command } => {
            let mut tester = Tester::new(command);
            loop {
                let commit = match advance(&mut session, &prices)? {
                    Continue(commit) => commit,
                    Break(end) => return Ok(end),
                };
                let outcome = tester.test(&session, &commit.id)?;
                session.record(&commit, outcome)?;
                let verdict = match outcome {
                    Outcome::Pass => paint(style::GOOD, "passed"),
                    Outcome::Fail => paint(style::BAD, "failed"),
                    Outcome::Skip => paint(style::DIM, "skipped"),
                };
                writeln!(style::stdout(), "  {} {verdict}", commit.short_id)?;
                session = Session::open(&directory)?;
            }
        }
    }
}

/// Checks out the commit to test, or ends the bisect with an exit status.
fn advance(session: &mut Session, prices: &Prices) -> Result<ControlFlow<ExitCode, Summary>> {
    let (id, reason) = match Step::find(session, prices)? {
        Step::BadMergeBase => {
            return report::bad_merge_base(session).map(|()| Break(BAD_MERGE_BASE.into()));
        }
        Step::TestMergeBase(id) => (id, report::MERGE_BASE.to_owned()),
        Step::Search(search) => {
            session.accept_merge_bases()?;
            let Some((commit, price)) = search.next else {
                return conclude(session, &search).map(Break);
            };
            (search.id(commit).to_owned(), report::reason(&search, commit, price)?)
        }
    };
    let commit = git::summary(&id)?;
    session.check_out(&id)?;
    writeln!(style::stdout(), "Testing {}\n{reason}", report::title(&commit))?;
    Ok(Continue(commit))
}

/// Ends the log as git would. The culprit is the bad ref already: with equal weights, no suspect
/// is likelier than the newest.
fn conclude(session: &mut Session, search: &Search) -> Result<ExitCode> {
    let line = |kind: &str, Summary { id, subject, .. }: &Summary| {
        format!("# {kind} {} commit: [{id}] {subject}\n", session.bad_term)
    };
    if search.state == BisectState::Found {
        let culprit = git::summary(&session.bad)?;
        session.log.conclude(&line("first", &culprit))?;
        return report::culprit(session, search, &culprit).map(|()| ExitCode::SUCCESS);
    }
    let candidates = report::summaries(search, &search.suspects)?;
    let lines: String = candidates.iter().map(|commit| line("possible first", commit)).collect();
    session.log.conclude(&format!("# only skipped commits left to test\n{lines}"))?;
    report::candidates(session, search).map(|()| HIDDEN.into())
}

fn status(session: &Session, prices: &Prices, most: usize) -> Result<ExitCode> {
    let announce = |id: &str, reason: &str| -> Result<()> {
        Ok(writeln!(style::stdout(), "Next is {}\n{reason}", report::title(&git::summary(id)?))?)
    };
    match Step::find(session, prices)? {
        Step::BadMergeBase => report::bad_merge_base(session)?,
        Step::TestMergeBase(id) => announce(&id, report::MERGE_BASE)?,
        Step::Search(search) => match search.next {
            Some((commit, price)) => {
                announce(search.id(commit), &report::reason(&search, commit, price)?)?;
                report::suspects(&search, most)?;
            }
            None if search.state == BisectState::Hidden => report::candidates(session, &search)?,
            None => report::culprit(session, &search, &git::summary(&session.bad)?)?,
        },
    }
    Ok(ExitCode::SUCCESS)
}
