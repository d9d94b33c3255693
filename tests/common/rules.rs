//! A naive twin of the game handle: the rules of all four games behind one interface.

use super::naive::{self, GuessTable, Row};

pub const LOWER: i64 = 0;
pub const HIGHER: i64 = 1;
pub const CORRECT: i64 = 2;

#[derive(Clone, Debug)]
pub enum Board {
    Guess { low: i64, high: i64, guess: Option<i64>, found: bool },
    Row(Row),
    Vi,
}

#[derive(Clone, Debug)]
pub struct State {
    pub board: Board,
    /// The index of each stone that remains, and its value to each player.
    pub stones: Vec<(i64, [i32; 2])>,
    pub scores: [i64; 2],
    pub history: Vec<i64>,
}

impl State {
    pub fn new(board: Board, first: &[i32], second: &[i32]) -> Self {
        let stones = (0..).zip(first.iter().zip(second).map(|(&a, &b)| [a, b])).collect();
        Self { board, stones, scores: [0; 2], history: Vec::new() }
    }

    pub fn guess(low: i64, high: i64) -> Self {
        Self::new(Board::Guess { low, high, guess: None, found: false }, &[], &[])
    }

    pub fn turn(&self) -> usize {
        self.history.len() % 2
    }

    /// 1 for the player who wants the margin high, and -1 for the other.
    pub fn sign(&self) -> i64 {
        [1, -1][self.turn()]
    }

    fn values(&self, player: usize) -> Vec<i32> {
        self.stones.iter().map(|stone| stone.1[player]).collect()
    }

    pub fn legal_moves(&self) -> Vec<i64> {
        match self.board {
            Board::Guess { found: true, .. } => vec![],
            Board::Guess { low, high, guess: None, .. } => (low..=high).collect(),
            Board::Guess { low, high, guess: Some(guess), .. } => {
                let answers = [(LOWER, guess > low), (HIGHER, guess < high), (CORRECT, true)];
                answers.iter().filter(|answer| answer.1).map(|answer| answer.0).collect()
            }
            Board::Row(_) if self.stones.is_empty() => vec![],
            Board::Row(_) => vec![0, 1],
            Board::Vi => self.stones.iter().map(|stone| stone.0).collect(),
        }
    }

    pub fn after(&self, choice: i64) -> Self {
        let mut next = self.clone();
        next.scores[self.turn()] += match &mut next.board {
            Board::Guess { low, high, guess, found } => match guess.take() {
                None => {
                    *guess = Some(choice);
                    0
                }
                Some(guess) => {
                    *found = choice == CORRECT;
                    (*low, *high) =
                        [(*low, guess - 1), (guess + 1, *high), (guess, guess)][choice as usize];
                    if *found { 0 } else { guess }
                }
            },
            Board::Row(row) => {
                let stone = next.stones.remove(if choice == 0 { 0 } else { self.stones.len() - 1 });
                row.gain(stone.1[0], naive::sum(&self.values(0)))
            }
            Board::Vi => {
                let position = self.stones.iter().position(|stone| stone.0 == choice).unwrap();
                next.stones.remove(position).1[self.turn()].into()
            }
        };
        next.history.push(choice);
        next
    }

    /// The final margin under perfect play, from the textbook solutions.
    pub fn margin(&self) -> i64 {
        let (mine, theirs) = (self.values(self.turn()), self.values(1 - self.turn()));
        let to_come = match self.board {
            Board::Guess { guess: Some(_), .. } => {
                return self
                    .legal_moves()
                    .iter()
                    .map(|&answer| self.after(answer).margin())
                    .min()
                    .unwrap();
            }
            Board::Guess { low, high, .. } => {
                let count = (high - low + 1) as usize;
                -GuessTable::new(low, count).cubic().cost(0, count)
            }
            Board::Row(row) => row.table(&mine)[0][mine.len()],
            Board::Vi => naive::vi_sort(&mine, &theirs),
        };
        self.scores[0] - self.scores[1] + self.sign() * to_come
    }
}
