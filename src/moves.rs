//! Moves as types, for callers who would rather not pass numbers.

use std::fmt;

/// The words for the moves that are no numbers, by their number.
pub(crate) const SIDES: [&str; 2] = ["left", "right"];
pub(crate) const ANSWERS: [&str; 3] = ["lower", "higher", "correct"];

/// An end of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Side {
    /// The end with the lowest index.
    Left = 0,
    /// The end with the highest index.
    Right = 1,
}

impl Side {
    pub(crate) fn from_move(choice: i64) -> Option<Self> {
        [Self::Left, Self::Right].into_iter().find(|&side| side as i64 == choice)
    }
}

/// What the chooser says to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The number is lower than the guess.
    Lower = 0,
    /// The number is higher than the guess.
    Higher = 1,
    /// The guess is right.
    Correct = 2,
}

/// A move of any game. As an `i64` it is the number that it holds.
///
/// ```
/// use stonegames::{Move, Side};
///
/// assert_eq!(Move::from(Side::Right).to_string(), "take right");
/// assert_eq!(i64::from(Move::Count(3)), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The guesser names a number.
    Guess(i64),
    /// The chooser answers.
    Answer(Answer),
    /// Takes the stone at one end, in Stone Game VII and the ends game.
    Side(Side),
    /// Takes the stone with this index, in Stone Games VI and IX and the ring.
    Stone(usize),
    /// Takes this many stones, in Stone Games II, III, IV and VIII.
    Count(usize),
    /// Splits the row of Stone Game V, with this many stones in the left part.
    Split(usize),
    /// Goes on with one part, after a split that ties.
    Keep(Side),
    /// Takes stones from one heap. As a number it is `heap * 2^32 + count`.
    Heap {
        /// The heap's index.
        heap: u32,
        /// How many stones.
        count: u32,
    },
    /// Any other move, whose number its own rules explain.
    Other(i64),
}

/// Which [`Move`] a position asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// A [`Move::Guess`].
    Guess = 0,
    /// A [`Move::Answer`].
    Answer = 1,
    /// A [`Move::Side`].
    Side = 2,
    /// A [`Move::Stone`].
    Stone = 3,
    /// A [`Move::Count`].
    Count = 4,
    /// A [`Move::Split`].
    Split = 5,
    /// A [`Move::Keep`].
    Keep = 6,
    /// A [`Move::Heap`].
    Heap = 7,
    /// A [`Move::Other`].
    Other = 8,
}

impl MoveKind {
    pub(crate) fn read(self, choice: i64) -> Option<Move> {
        let (number, side) = (usize::try_from(choice).ok(), Side::from_move(choice));
        Some(match self {
            Self::Guess => Move::Guess(choice),
            Self::Other => Move::Other(choice),
            Self::Answer => {
                Move::Answer(*[Answer::Lower, Answer::Higher, Answer::Correct].get(number?)?)
            }
            Self::Side => Move::Side(side?),
            Self::Stone => Move::Stone(number?),
            Self::Count => Move::Count(number?),
            Self::Split => Move::Split(number?),
            Self::Keep => Move::Keep(side?),
            Self::Heap => {
                Move::Heap { heap: (choice >> 32).try_into().ok()?, count: choice as u32 }
            }
        })
    }
}

impl From<Side> for Move {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

impl From<Answer> for Move {
    fn from(answer: Answer) -> Self {
        Self::Answer(answer)
    }
}

impl From<Move> for i64 {
    /// A number too large for an `i64` becomes `i64::MAX`, which no game accepts.
    fn from(choice: Move) -> Self {
        match choice {
            Move::Guess(number) | Move::Other(number) => number,
            Move::Answer(answer) => answer as Self,
            Move::Side(side) | Move::Keep(side) => side as Self,
            Move::Stone(number) | Move::Count(number) | Move::Split(number) => {
                number.try_into().unwrap_or(Self::MAX)
            }
            Move::Heap { heap, count } => {
                Self::from(heap).saturating_mul(1 << 32) | Self::from(count)
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Guess(guess) => write!(formatter, "guess {guess}"),
            Self::Answer(answer) => write!(formatter, "answer {}", ANSWERS[answer as usize]),
            Self::Side(side) => write!(formatter, "take {}", SIDES[side as usize]),
            Self::Stone(index) => write!(formatter, "take stone {index}"),
            Self::Count(count) => write!(formatter, "take {count}"),
            Self::Split(count) => write!(formatter, "split after {count}"),
            Self::Keep(side) => write!(formatter, "keep {}", SIDES[side as usize]),
            Self::Heap { heap, count } => write!(formatter, "take {count} from heap {heap}"),
            Self::Other(number) => write!(formatter, "play {number}"),
        }
    }
}
