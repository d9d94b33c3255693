//! Naive twins: each game solved straight from its rules, then by its textbook table.
//! Nothing here uses the library.

use std::collections::VecDeque;

// The guessing game

/// Tries every guess against every answer.
pub fn guess_search(low: i64, high: i64) -> i64 {
    if low >= high {
        return 0;
    }
    let cost = |guess| guess + guess_search(low, guess - 1).max(guess_search(guess + 1, high));
    (low..=high).map(cost).min().unwrap()
}

/// The cost of every range within `count` numbers from `low`.
#[derive(Debug, PartialEq)]
pub struct GuessTable {
    low: i64,
    count: usize,
    cells: Vec<i64>,
}

impl GuessTable {
    pub fn new(low: i64, count: usize) -> Self {
        Self { low, count, cells: vec![0; (count + 1) * (count + 1)] }
    }

    /// The cost of the numbers `low + i..low + j`.
    pub fn cost(&self, i: usize, j: usize) -> i64 {
        self.cells[j * (self.count + 1) + i]
    }

    /// Fills the table by trying every guess in every range.
    pub fn cubic(&mut self) -> &Self {
        for j in 2..=self.count {
            for i in (0..j - 1).rev() {
                let after =
                    |k: usize| self.low + k as i64 + self.cost(i, k).max(self.cost(k + 1, j));
                self.cells[j * (self.count + 1) + i] = (i..j).map(after).min().unwrap();
            }
        }
        self
    }

    /// Fills it in quadratic time. From the guess at which the lower side becomes the dearer one,
    /// later guesses only cost more. Before it, a sliding minimum has the best.
    pub fn quadratic(&mut self) -> &Self {
        let mut window: VecDeque<(usize, i64)> = VecDeque::new();
        for j in 2..=self.count {
            let mut crossing = j - 1;
            window.clear();
            for i in (0..j - 1).rev() {
                while self.cost(i, crossing - 1) > self.cost(crossing, j) {
                    crossing -= 1;
                }
                let higher = self.low + i as i64 + self.cost(i + 1, j);
                while window.back().is_some_and(|&(_, other)| other >= higher) {
                    window.pop_back();
                }
                window.push_back((i, higher));
                while window[0].0 >= crossing {
                    window.pop_front();
                }
                let lower = self.low + crossing as i64 + self.cost(i, crossing);
                self.cells[j * (self.count + 1) + i] = window[0].1.min(lower);
            }
        }
        self
    }
}

// Stone Game VII and the ends game

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Vii,
    Ends,
}

impl Row {
    /// What taking `stone` scores, from a row that adds up to `sum`.
    pub fn gain(self, stone: i32, sum: i64) -> i64 {
        match self {
            Row::Vii => sum - i64::from(stone),
            Row::Ends => i64::from(stone),
        }
    }

    /// Plays out every game.
    pub fn search(self, stones: &[i32]) -> i64 {
        let (Some((&left, tail)), Some((&right, head))) =
            (stones.split_first(), stones.split_last())
        else {
            return 0;
        };
        let sum = sum(stones);
        (self.gain(left, sum) - self.search(tail)).max(self.gain(right, sum) - self.search(head))
    }

    /// The same search, remembering each interval's margin.
    pub fn top_down(self, stones: &[i32]) -> i64 {
        fn margin(
            row: Row,
            stones: &[i32],
            i: usize,
            j: usize,
            sum: i64,
            known: &mut [Vec<Option<i64>>],
        ) -> i64 {
            if i == j {
                return 0;
            }
            if let Some(margin) = known[i][j] {
                return margin;
            }
            let (left, right) = (stones[i], stones[j - 1]);
            let left =
                row.gain(left, sum) - margin(row, stones, i + 1, j, sum - i64::from(left), known);
            let right =
                row.gain(right, sum) - margin(row, stones, i, j - 1, sum - i64::from(right), known);
            *known[i][j].insert(left.max(right))
        }
        let len = stones.len();
        margin(self, stones, 0, len, sum(stones), &mut vec![vec![None; len + 1]; len])
    }

    /// Bottom-up: `table[i][j]` is the margin of `stones[i..j]` for the player to move.
    pub fn table(self, stones: &[i32]) -> Vec<Vec<i64>> {
        let len = stones.len();
        let mut table = vec![vec![0; len + 1]; len + 1];
        for i in (0..len).rev() {
            let mut sum = 0;
            for j in i + 1..=len {
                sum += i64::from(stones[j - 1]);
                let left = self.gain(stones[i], sum) - table[i + 1][j];
                table[i][j] = left.max(self.gain(stones[j - 1], sum) - table[i][j - 1]);
            }
        }
        table
    }

    /// Each move's loss against the table. A side is 0 for left.
    pub fn losses(self, stones: &[i32], sides: &[u8]) -> Vec<i64> {
        let table = self.table(stones);
        let (mut i, mut j, mut sum) = (0, stones.len(), sum(stones));
        let loss = |&side: &u8| {
            let (best, stone) = (table[i][j], stones[if side == 0 { i } else { j - 1 }]);
            (i, j) = if side == 0 { (i + 1, j) } else { (i, j - 1) };
            let gain = self.gain(stone, sum);
            sum -= i64::from(stone);
            best - (gain - table[i][j])
        };
        sides.iter().map(loss).collect()
    }

    /// Both players' scores after these moves.
    pub fn scores(self, mut stones: &[i32], sides: impl IntoIterator<Item = u8>) -> [i128; 2] {
        let (mut scores, mut sum) = ([0; 2], sum(stones));
        for (turn, side) in sides.into_iter().enumerate() {
            let taken = if side == 0 { stones.split_off_first() } else { stones.split_off_last() };
            let stone = *taken.unwrap();
            scores[turn % 2] += i128::from(self.gain(stone, sum));
            sum -= i64::from(stone);
        }
        scores
    }

    /// The margin by the published fusion rule, on a stack: a twin for rows too long for a table.
    pub fn fusion(self, stones: &[i32]) -> i64 {
        let mut valley: Vec<i64> = Vec::new();
        for &stone in stones {
            let mut stone = if self == Row::Vii { -i64::from(stone) } else { i64::from(stone) };
            while let [.., before, peak] = valley[..]
                && before <= peak
                && peak >= stone
            {
                stone += before - peak;
                valley.truncate(valley.len() - 2);
            }
            valley.push(stone);
        }
        valley.sort();
        let ends = valley.iter().fold(0, |rest, stone| stone - rest);
        if self == Row::Vii { (sum(stones) + ends) / 2 } else { ends }
    }
}

pub fn sum(stones: &[i32]) -> i64 {
    stones.iter().map(|&stone| i64::from(stone)).sum()
}

// Stone Game VI

/// Plays out every game. The player to move values the stones as `mine`.
pub fn vi_search(mine: &[i32], theirs: &[i32]) -> i64 {
    let margin =
        |pick| i64::from(mine[pick]) - vi_search(&without(theirs, pick), &without(mine, pick));
    (0..mine.len()).map(margin).max().unwrap_or(0)
}

pub fn without(values: &[i32], index: usize) -> Vec<i32> {
    [&values[..index], &values[index + 1..]].concat()
}

/// `(-key, index)` pairs in the order of perfect play.
pub fn vi_pairs(mine: &[i32], theirs: &[i32]) -> Vec<(i64, usize)> {
    let keys = mine.iter().zip(theirs).map(|(&a, &b)| -(i64::from(a) + i64::from(b)));
    let mut pairs: Vec<_> = keys.zip(0..).collect();
    pairs.sort_unstable();
    pairs
}

/// The textbook solution: take the stones by falling key.
pub fn vi_sort(mine: &[i32], theirs: &[i32]) -> i64 {
    // Every second stone is worth its key to the mover, who starts from minus all of `theirs`.
    vi_pairs(mine, theirs).iter().step_by(2).map(|pair| -pair.0).sum::<i64>() - sum(theirs)
}
