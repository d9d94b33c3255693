//! What a learner asks of any game: its table, why it goes as it does, and how greed fares.

use super::GameKind;
use crate::{Result, Table, TableShape};

/// The table that a textbook fills in for a set-up, which is as for [`solve`](super::solve). It
/// takes time linear in the cells, of which there are at most
/// [`MAX_TABLE_CELLS`](crate::MAX_TABLE_CELLS). [`explanation`] says what a cell stands for. Stone
/// Games VI and IX have none, which is [`WrongGame`](crate::Error::WrongGame).
///
/// ```
/// let table = stonegames::table(stonegames::GameKind::Guess, &[1, 4])?;
/// assert_eq!(table.cells()[..4], [0, 1, 2, 4]);
/// assert!(table.terms(3)?.iter().map(|term| term.value).eq([4, 5, 4, 6]));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn table(kind: GameKind, numbers: &[i64]) -> Result<Table> {
    kind.for_one_call().table(numbers)
}

/// How the cells of a [`table`] would lie, without filling it.
pub fn table_shape(kind: GameKind, numbers: &[i64]) -> Result<TableShape> {
    kind.for_one_call().table_shape(numbers)
}

/// For a learner, in lines that fit 80 columns: the recurrence that fills the game's [`table`], or
/// what else decides this set-up.
///
/// ```
/// let text = stonegames::explanation(stonegames::GameKind::Ix, &[5, 1, 2, 4, 3])?;
/// assert!(text.contains("residue 2: 2"));
/// # Ok::<(), stonegames::Error>(())
/// ```
pub fn explanation(kind: GameKind, numbers: &[i64]) -> Result<String> {
    kind.for_one_call().explanation(numbers)
}

/// The best margin that the first player can reach if the second is
/// [greedy](crate::Level::Greedy), in the ends game or on the ring. It takes O(n²) time, for at
/// most [`MAX_GREEDY_STONES`](crate::MAX_GREEDY_STONES).
///
/// ```
/// use stonegames::{GameKind, margin_against_greedy};
///
/// assert_eq!(margin_against_greedy(GameKind::Ends, &[3, 2, 10, 4]), Ok(7));
/// ```
pub fn margin_against_greedy(kind: GameKind, numbers: &[i64]) -> Result<i64> {
    kind.for_one_call().margin_against_greedy(numbers)
}
