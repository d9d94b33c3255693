//! A game of your own: you list the moves from a position, and the library does the rest.
//!
//! ```
//! use stonegames::Rules;
//! use stonegames::defined::{Declaration, Step, Steps};
//!
//! // Kayles: knock down one pin of a row, or two that stand side by side. The last move wins.
//! let kayles = Rules::define(Declaration::won("Kayles", 200), |pins: i64, steps: &mut Steps| {
//!     for (left, width) in (0..pins).flat_map(|left| [(left, 1), (left, 2)]) {
//!         if left + width <= pins {
//!             let number = (2 * left + width - 1) as i32;
//!             steps.push(Step::new(number, left).splitting(pins - left - width));
//!         }
//!     }
//! })?;
//! assert_eq!((kayles.solve(&[5])?, kayles.solve(&[1, 4])?), (1, -1));
//! assert_eq!(kayles.start(&[5])?.move_text(4)?, "play move 4");
//! # Ok::<(), stonegames::Error>(())
//! ```
//!
//! A set-up is one position. Where the last move wins, it may be several that are played side by side,
//! and a move may split one in two. Those are solved by nim-values, for which turns have to alternate.
//!
//! A fault in a definition is reported when a search meets it, and
//! [`Rules::last_fault`](crate::Rules::last_fault) then says more. A game that is won is searched only
//! until a winning move is found, so a fault elsewhere in it can go unseen.

mod board;
mod definition;
mod listing;
mod map;
mod search;
mod table;

pub use definition::{DEFAULT_MEMORY_LIMIT, Declaration, Definition, MAX_PHRASE_LEN, Step, Steps};

use crate::error::require;
use crate::memory::{self, CText, Shared};
use crate::play::{AnyBoard, Deal, RuleSet, Words, boxed};
use crate::progress::Meter;
use crate::{Error, Facts, Fault, Greed, Layout, Measure, Result, Rules, Setup, Shape};
use listing::Solver;
use std::fmt::{self, Display};

/// How the word of every defined game starts.
pub(super) const WORD: &str = "defined:name=";

const MAX_NAME_LEN: usize = 64;

const SCORED: Facts = Facts {
    shape: Shape::Positions,
    values: 0..=i64::MAX,
    layout: Layout::Positions,
    challenge_sizes: 0..=0,
    ..Facts::USUAL
};

/// Rules of this kind come only from a definition. This one stands for the kind, and has none.
pub(super) static USUAL: Defined = Defined { facts: SCORED, game: None };

pub(super) struct Defined {
    facts: Facts,
    game: Option<Named>,
}

struct Named {
    solver: Shared<Solver>,
    word: CText,
    title: CText,
}

impl Rules {
    /// The rules of a game of your own. See [`defined`](crate::defined).
    pub fn define(declaration: Declaration, definition: impl Definition) -> Result<Self> {
        define(declaration, memory::boxed(definition)?)
    }
}

fn define(declared: Declaration, definition: Box<dyn Definition>) -> Result<Rules> {
    let Declaration { name, measure, max_moves, last_move_loses, .. } = declared;
    let is_name = (1..=MAX_NAME_LEN).contains(&name.len()) && !name.contains(char::is_control);
    require(is_name, Error::BadName)?;
    let is_measure = measure == Measure::Win || (measure == Measure::Lead && !last_move_loses);
    require(is_measure && (1..=i32::MAX as usize).contains(&max_moves), Error::BadDefinition)?;

    let solver = Solver::new(declared, definition)?;
    let mut facts = Facts { values: 0..=solver.greatest_position(), ..SCORED };
    if solver.is_won() {
        let greed = Greed::by(c"Greedy play makes the move with the lowest number.");
        facts = Facts { measure, greed, parameters: &[], has_sums: solver.has_sums(), ..facts };
    }
    let (word, title) = (CText::new(format_args!("{WORD}{}", escaped(name)))?, CText::new(name)?);
    let game = Some(Named { solver: Shared::new(solver)?, word, title });
    Rules::made_of(&USUAL, memory::boxed(Defined { facts, game })?)
}

/// A name as one word of ASCII, with `%XX` for each byte that could end it.
fn escaped(name: &str) -> impl Display {
    fmt::from_fn(move |out| {
        name.bytes().try_for_each(|byte| match byte {
            b'-' | b'_' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                char::from(byte).fmt(out)
            }
            _ => write!(out, "%{byte:02X}"),
        })
    })
}

impl Defined {
    fn solver(&self) -> Result<&Shared<Solver>> {
        self.game.as_ref().map(|game| &game.solver).ok_or(Error::BadDefinition)
    }

    fn checked<'a>(&self, setup: Setup<'a>) -> Result<&'a [i64]> {
        let Setup::Positions(positions) = setup else { return Err(Error::WrongGame) };
        self.facts.check(positions).map_err(|fault| {
            self.solver().map_or(fault.error, |solver| solver.last_fault.keep(fault))
        })?;
        Ok(positions)
    }
}

impl RuleSet for Defined {
    fn words(&self) -> Words<'_> {
        let prose = match self.facts.measure {
            Measure::Win if self.facts.has_sums => {
                c"Make one of the moves. A player who cannot move loses."
            }
            Measure::Win => c"Make one of the moves. A player who cannot move wins.",
            _ => c"Make one of the moves, and score what it gains. The higher score wins.",
        };
        match &self.game {
            Some(Named { word, title, .. }) => {
                Words { name: word.get(), title: title.get(), prose }
            }
            None => Words { name: c"defined", title: c"A game of your own", prose },
        }
    }

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn board(&self, setup: Setup) -> Result<Box<dyn AnyBoard>> {
        boxed(board::DefinedBoard::new(self.solver()?.clone(), self.checked(setup)?)?)
    }

    fn solve(&self, setup: Setup, meter: &mut Meter) -> Result<i64> {
        self.solver()?.margin_of_all(self.checked(setup)?, meter)
    }

    fn deal(&self, deal: &mut Deal) -> Result<Box<dyn AnyBoard>> {
        self.board(Setup::Positions(&self.solver()?.deal(deal.size, deal.dice.next())?))
    }

    fn write_insight(&self, _: &[i64], out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self.facts.measure {
            Measure::Win if self.facts.has_sums => {
                "A position wins if some move leaves the other player one that loses. Several\n\
                side by side lose if the xor of their nim-values is 0.\n"
            }
            Measure::Win => {
                "A position wins if some move leaves the other player one that loses.\n"
            }
            _ => {
                "A position's margin is that of its best move: what the move gains, less the\n\
                margin that it leaves to the other player.\n"
            }
        })
    }

    fn last_fault(&self) -> Option<Fault> {
        self.game.as_ref()?.solver.last_fault.get()
    }
}
