//! Arguments that name a game, a judge's problem or a level, with lists for help and completions.

use crate::error::Result;
use crate::problem::{Input, Problem};
use crate::source::{self, Reading};
use clap::ValueEnum;
use clap::builder::{EnumValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use std::ffi::{OsStr, OsString};
use std::str::FromStr;
use stonegames::{GameKind, Level, Rules, RulesError};

/// What the first argument of `solve`, `explain` or `play` names.
#[derive(Clone)]
pub enum Subject {
    Game {
        rules: Rules,
        /// Whether the word gave a handicap. The rules cannot tell `handicap=0` from none.
        gives_handicap: bool,
    },
    Problem(Problem),
}

impl FromStr for Subject {
    type Err = RulesError;

    /// Reads a word of rules, such as `vii` or `nim:take=1..3`.
    fn from_str(word: &str) -> std::result::Result<Self, RulesError> {
        let word = word.to_ascii_lowercase();
        Ok(Self::Game { rules: word.parse()?, gives_handicap: word.contains(":handicap=") })
    }
}

impl Subject {
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Game { .. } => None,
            Self::Problem(problem) => Some(problem),
        }
    }

    /// The games in a file, on standard input or in the arguments.
    pub fn read(&self, arguments: &[OsString], reading: &Reading) -> Result<Vec<Input<'_>>> {
        // Typed stones need none of the counts that a judge's file has, and flags for reading say
        // that a file has some other form.
        let is_judges_form =
            source::is_file_or_standard_input(arguments) && *reading == Reading::default();
        let rules = match self {
            Self::Game { rules, .. } => rules.clone(),
            Self::Problem(problem) => match problem.fixed_rules() {
                Some(rules) if !is_judges_form => rules,
                _ => return problem.read(arguments),
            },
        };
        let games = reading.clone().games(arguments, &rules)?;
        Ok(vec![Input::Games(rules, games)])
    }
}

/// Takes a game's name, a word of rules with parameters, or a problem's name.
#[derive(Clone)]
struct SubjectParser(PossibleValuesParser);

impl TypedValueParser for SubjectParser {
    type Value = Subject;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Subject, clap::Error> {
        let word = match value.to_str() {
            Some(word) if word.contains(':') => word.to_owned(),
            _ => self.0.parse_ref(command, argument, value)?,
        };
        Problem::from_str(&word, true).map(Subject::Problem).or_else(|_| word.parse()).map_err(
            |fault| {
                let cause = format!("in the rules `{word}`, {fault}\n");
                clap::Error::raw(ErrorKind::InvalidValue, cause)
            },
        )
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

pub fn subject() -> impl TypedValueParser<Value = Subject> {
    let games = GameKind::ALL.iter().map(|&kind| listed(&kind.into()));
    let problems = Problem::value_variants().iter().filter_map(Problem::to_possible_value);
    SubjectParser(PossibleValuesParser::new(games.chain(problems)))
}

/// A game's name, and for help its title and any parameters.
fn listed(rules: &Rules) -> PossibleValue {
    let settings = rules.facts().parameters.iter().map(|parameter| {
        let numbers = parameter.takes_numbers.then_some("1,3,5..8");
        let amount = parameter.takes_amount.then_some("N");
        let values = Vec::from_iter(parameter.choices().chain(numbers).chain(amount));
        format!(" [:{}={}]", parameter.key(), values.join("|"))
    });
    let help = rules.title().to_owned() + &String::from_iter(settings);
    PossibleValue::new(rules.kind().name()).help(help)
}

/// Takes a judge's problem. Given a game instead, it names the problems that are about that game.
#[derive(Clone)]
struct ProblemParser(EnumValueParser<Problem>);

impl TypedValueParser for ProblemParser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Problem, clap::Error> {
        let word = value.to_string_lossy().to_lowercase();
        let game = word.split(':').next().unwrap_or_default();
        let kind = GameKind::from_name(game);
        let fitting = Problem::value_variants().iter().filter(|one| Some(one.game.kind()) == kind);
        let names = Vec::from_iter(fitting.map(|one| one.name)).join(", ");
        if names.is_empty() {
            return self.0.parse_ref(command, argument, value);
        }
        let cause = format!("{game} is a game, so name a judge's problem about it: {names}\n");
        Err(clap::Error::raw(ErrorKind::InvalidValue, cause))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

pub fn problem() -> impl TypedValueParser<Value = Problem> {
    ProblemParser(EnumValueParser::new())
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name()))
        .try_map(|name| level_starting(&name.to_lowercase()).ok_or("no such level"))
}

/// The strongest level whose name starts like this.
pub fn level_starting(start: &str) -> Option<Level> {
    Level::ALL.iter().copied().rfind(|level| level.name().starts_with(start))
}
