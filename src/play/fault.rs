//! Why a set-up, a batch or a solve is refused, and where.

use super::{Facts, Layout, Shape};
use crate::{Error, batch};
use std::fmt;
use std::sync::RwLock;

/// Why a set-up, a batch or a solve is refused, and where. It displays as a sentence with the limit.
///
/// ```
/// use stonegames::{Error, GameKind};
///
/// let fault = GameKind::V.fault(&[4, -1]).unwrap();
/// assert_eq!((fault.error, fault.index), (Error::NegativeStone, Some(1)));
/// assert_eq!(fault.to_string(), "a stone is at least 0, not -1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    /// The cause.
    pub error: Error,
    /// In a batch, the game at fault.
    pub game: Option<usize>,
    /// The number at fault, counted within its game. Of too many, it is the first past the limit.
    pub index: Option<usize>,
    /// In a game that you defined, the position at fault.
    pub position: Option<i64>,
    /// Each `{}` in it stands for the next of the `numbers`.
    sentence: &'static str,
    numbers: [i128; 2],
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.sentence.split("{}");
        formatter.write_str(parts.next().unwrap_or_default())?;
        self.numbers
            .iter()
            .zip(parts)
            .try_for_each(|(number, part)| write!(formatter, "{number}{part}"))
    }
}

impl std::error::Error for Fault {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}

impl From<batch::BadOffset> for Fault {
    fn from(bad: batch::BadOffset) -> Self {
        let numbers = [bad.limit as i128, bad.found as i128];
        Self { game: Some(bad.game), ..Self::new(Error::BadOffsets, bad.rule, numbers) }
    }
}

type Checked = Result<(), Fault>;

impl Fault {
    /// What is wrong with the offsets of a batch of `len` items, if anything, whatever its game.
    ///
    /// ```
    /// let fault = stonegames::Fault::in_offsets(3, &[0, 2, 1, 3]).unwrap();
    /// assert_eq!(fault.to_string(), "an offset is at least the one before, 2, not 1");
    /// ```
    pub fn in_offsets(len: usize, offsets: &[usize]) -> Option<Self> {
        batch::check_offsets(len, offsets).err().map(Self::from)
    }

    pub(crate) fn new(error: Error, sentence: &'static str, numbers: [impl Into<i128>; 2]) -> Self {
        Self {
            error,
            game: None,
            index: None,
            position: None,
            sentence,
            numbers: numbers.map(Into::into),
        }
    }

    fn at(index: usize, error: Error, sentence: &'static str, limit: i64, found: i64) -> Self {
        Self { index: Some(index), ..Self::new(error, sentence, [limit, found]) }
    }
}

/// The latest fault of a set of rules, which any of its threads may replace.
#[derive(Default)]
pub(crate) struct LastFault(RwLock<Option<Fault>>);

impl LastFault {
    pub(crate) fn get(&self) -> Option<Fault> {
        *self.0.read().expect("nothing panics under this lock")
    }

    /// Keeps a fault, and gives its error.
    #[cold]
    pub(crate) fn keep(&self, fault: Fault) -> Error {
        *self.0.write().expect("nothing panics under this lock") = Some(fault);
        fault.error
    }
}

impl Facts {
    /// Checks how many numbers a set-up has, without reading one.
    pub(crate) fn check_len(&self, len: usize) -> Checked {
        let wrong = |sentence| Err(Fault::new(Error::BadSetup, sentence, [len as i128, 0]));
        let stones = match self.shape {
            Shape::Range if len != 2 => return wrong("a range is 2 numbers, low and high, not {}"),
            Shape::Pile if len != 1 => return wrong("a pile is 1 number, not {}"),
            Shape::Range | Shape::Pile => return Ok(()),
            Shape::Values if len % 2 == 1 => {
                return wrong("two values a stone make an even count, not {}");
            }
            Shape::Values => len / 2,
            Shape::Positions if len != 1 && !self.has_sums => {
                return wrong("unless the last move wins, a set-up is 1 position, not {}");
            }
            Shape::Stones | Shape::Positions => len,
        };
        if stones as u64 <= self.max_size as u64 {
            return Ok(());
        }
        let numbers = [self.max_size.into(), stones as i128];
        let fault = Fault::new(Error::TooLarge, "at most {} stones, not {}", numbers);
        Err(Fault { index: Some(self.max_size as usize), ..fault })
    }

    pub(crate) fn check(&self, numbers: &[i64]) -> Checked {
        use Error::{BadRange, NegativeStone, StoneTooWide, TooLarge};
        self.check_len(numbers.len())?;
        let (least, most) = (*self.values.start(), *self.values.end());
        let [too_small, too_large] = match self.layout {
            Layout::Heaps => ["a heap is at least {}, not {}", "a heap is at most {}, not {}"],
            _ => ["a stone is at least {}, not {}", "a stone is at most {}, not {}"],
        };
        Err(match (self.shape, numbers) {
            (Shape::Range, &[low, _]) if low < least => {
                Fault::at(0, BadRange, "low is at least {}, not {}", least, low)
            }
            (Shape::Range, &[low, high]) if high < low - 1 => Fault::at(
                1,
                BadRange,
                "high is at least low - 1, which is {}, not {}",
                low - 1,
                high,
            ),
            (Shape::Range, &[_, high]) if high > most => {
                Fault::at(1, TooLarge, "high is at most {}, not {}", most, high)
            }
            (Shape::Pile, &[pile]) if pile < least => {
                Fault::at(0, NegativeStone, "a pile is at least {}, not {}", least, pile)
            }
            (Shape::Pile, &[pile]) if pile > most => {
                Fault::at(0, TooLarge, "a pile is at most {}, not {}", most, pile)
            }
            (Shape::Range | Shape::Pile, _) => return Ok(()),
            _ => match numbers.iter().enumerate().find(|(_, stone)| !self.values.contains(stone)) {
                Some((index, &position)) if self.shape == Shape::Positions => {
                    let (error, sentence) =
                        (Error::BadPosition { position }, "a position is from 0 to {}, not {}");
                    Fault {
                        position: Some(position),
                        ..Fault::at(index, error, sentence, most, position)
                    }
                }
                Some((index, &stone)) if stone < least => {
                    let error = if least == 0 { NegativeStone } else { StoneTooWide };
                    Fault::at(index, error, too_small, least, stone)
                }
                Some((index, &stone)) => Fault::at(index, StoneTooWide, too_large, most, stone),
                None => return Ok(()),
            },
        })
    }

    pub(crate) fn check_batch(&self, numbers: &[i64], offsets: &[usize]) -> Checked {
        batch::check_offsets(numbers.len(), offsets)?;
        batch::ranges(offsets).enumerate().try_for_each(|(game, range)| {
            self.check(&numbers[range]).map_err(|fault| Fault { game: Some(game), ..fault })
        })
    }
}
