//! Arguments that name one of the library's games or levels, with lists for help and completions.

use crate::problem::Problem;
use clap::ValueEnum;
use clap::builder::{EnumValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use std::ffi::OsStr;
use stonegames::{GameKind, Level, Rules};

/// Takes a word with parameters, such as `nim:take=1..3`, beside the names that a parser lists.
#[derive(Clone)]
struct OrRules<P: TypedValueParser>(P, fn(Rules) -> P::Value);

impl<P: TypedValueParser> TypedValueParser for OrRules<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        let Some(word) = value.to_str().filter(|word| word.contains(':')) else {
            return self.0.parse_ref(command, argument, value);
        };
        word.to_ascii_lowercase().parse().map(self.1).map_err(|fault| {
            clap::Error::raw(ErrorKind::InvalidValue, format!("in the rules `{word}`, {fault}\n"))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

/// A game's name, and for help its title and any parameters.
fn listed(kind: &GameKind) -> PossibleValue {
    let settings = kind.facts().parameters.iter().map(|parameter| {
        let numbers = parameter.takes_numbers.then_some("1,3,5..8");
        let values = Vec::from_iter(parameter.choices().chain(numbers));
        format!(" [:{}={}]", parameter.key(), values.join("|"))
    });
    PossibleValue::new(kind.name()).help(kind.title().to_owned() + &String::from_iter(settings))
}

pub fn game() -> impl TypedValueParser<Value = Rules> {
    let names = PossibleValuesParser::new(GameKind::ALL.iter().map(listed));
    OrRules(names.try_map(|name| name.to_lowercase().parse::<Rules>()), |rules| rules)
}

/// Rules that are read from a word keep what they solve, for all the games of an input.
fn rules_of(kind: GameKind) -> Rules {
    kind.name().parse().unwrap_or(kind.into())
}

/// A game, or a judge's problem and the game that it is about.
pub fn game_or_problem() -> impl TypedValueParser<Value = (Rules, Option<Problem>)> {
    let problems = Problem::value_variants().iter().filter_map(Problem::to_possible_value);
    let names = PossibleValuesParser::new(GameKind::ALL.iter().map(listed).chain(problems));
    let named = names.try_map(|name| match name.to_lowercase().parse() {
        Ok(rules) => Ok((rules, None)),
        Err(_) => Problem::from_str(&name, true).map(|one| (rules_of(one.kind), Some(one))),
    });
    OrRules(named, |rules| (rules, None))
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
    ) -> Result<Problem, clap::Error> {
        let word = value.to_string_lossy().to_lowercase();
        let game = word.split(':').next().unwrap_or_default();
        let fitting = Problem::value_variants().iter().filter(|one| one.kind.name() == game);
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
