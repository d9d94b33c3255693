//! The best textbook solutions of Stone Games II to V, VIII and IX: twins for input that is too
//! large for minimax, and baselines for the benchmarks.

use super::naive::sum;

fn prefix_sums(stones: &[i32]) -> Vec<i64> {
    let mut sums = vec![0; stones.len() + 1];
    for (index, &stone) in stones.iter().enumerate() {
        sums[index + 1] = sums[index] + i64::from(stone);
    }
    sums
}

/// The cubic recurrence, over only the positions that can arise.
pub fn ii(stones: &[i32]) -> i64 {
    let (len, sums) = (stones.len(), prefix_sums(stones));
    let width = len / 2 + 2;
    let mut margins = vec![0; (len + 1) * width];
    for taken in (0..len).rev() {
        let mut beyond_most = 0;
        for most in 1..=taken / 2 + 1 {
            // Once every move is allowed, a larger most changes nothing.
            if 2 * (most - 1) < len - taken {
                let margin = |count: usize| {
                    sums[taken + count] - margins[(taken + count) * width + most.max(count)]
                };
                beyond_most = (1..=(2 * most).min(len - taken)).map(margin).max().unwrap();
            }
            margins[taken * width + most] = beyond_most - sums[taken];
        }
    }
    margins[1]
}

/// The three latest margins, rolled along.
pub fn iii(stones: &[i32]) -> i64 {
    let (mut margins, mut later) = ([0; 3], [0; 2]);
    for &stone in stones.iter().rev() {
        let stone = i64::from(stone);
        let longer = (later[0] - margins[1]).max(later[0] + later[1] - margins[2]);
        margins = [stone + longer.max(-margins[0]), margins[0], margins[1]];
        later = [stone, later[0]];
    }
    margins[0]
}

/// Whether the mover wins each pile, by a sieve from the losing ones.
pub fn iv(pile: usize) -> Vec<bool> {
    let mut wins = vec![false; pile + 1];
    for losing in 0..=pile {
        if !wins[losing] {
            (1..=(pile - losing).isqrt()).for_each(|root| wins[losing + root * root] = true);
        }
    }
    wins
}

/// The quadratic table, with running maxima of the parts from each start and to each end.
pub fn v(stones: &[i32]) -> i64 {
    let (len, sums) = (stones.len(), prefix_sums(stones));
    let (mut from_start, mut to_end) = (vec![0; len + 1], vec![0; (len + 1) * (len + 1)]);
    let mut score = 0;
    for start in (0..len).rev() {
        let mut split = start;
        from_start[start] = 0;
        for end in start + 1..=len {
            while split + 1 < end && 2 * sums[split + 1] <= sums[start] + sums[end] {
                split += 1;
            }
            let tie = split > start && 2 * sums[split] == sums[start] + sums[end];
            let mut right = split + 1;
            while tie && right > start + 1 && sums[right - 1] == sums[split] {
                right -= 1;
            }
            score = from_start[split].max(to_end[right * (len + 1) + end]);
            let with_sum = sums[end] - sums[start] + score;
            from_start[end] = from_start[end - 1].max(with_sum);
            to_end[start * (len + 1) + end] = to_end[(start + 1) * (len + 1) + end].max(with_sum);
        }
    }
    score
}

/// One pass for the sum, and one back.
pub fn viii(stones: &[i32]) -> i64 {
    let [_, _, rest @ ..] = stones else { return 0 };
    let mut prefix = sum(stones);
    rest.iter().rev().fold(prefix, |margin, &stone| {
        prefix -= i64::from(stone);
        margin.max(prefix - margin)
    })
}

/// Whether Alice wins, from the counts of the residues.
pub fn ix(stones: &[i32]) -> bool {
    let mut counts = [0_usize; 3];
    stones.iter().for_each(|stone| counts[stone.rem_euclid(3) as usize] += 1);
    if counts[0] % 2 == 0 {
        counts[1].min(counts[2]) > 0
    } else {
        counts[1].abs_diff(counts[2]) > 2
    }
}

/// Whether the mover wins each heap up to `largest`, by trying moves until one wins.
pub fn nim_by_moves(moves: &[usize], largest: usize) -> Vec<bool> {
    let mut wins = vec![false; largest + 1];
    for heap in 0..=largest {
        wins[heap] =
            moves.iter().take_while(|&&count| count <= heap).any(|count| !wins[heap - count]);
    }
    wins
}

/// The same, by marking the heaps that are a move above each losing one.
pub fn nim_by_losses(moves: &[usize], largest: usize) -> Vec<bool> {
    let mut wins = vec![false; largest + 1];
    for heap in 0..=largest {
        if !wins[heap] {
            moves
                .iter()
                .take_while(|&&count| heap + count <= largest)
                .for_each(|count| wins[heap + count] = true);
        }
    }
    wins
}

/// The nim-value of each heap up to `largest`.
pub fn nim_values(moves: &[usize], largest: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..=largest {
        let mut is_reached = vec![false; moves.len() + 1];
        for count in moves.iter().take_while(|&&count| count <= heap) {
            is_reached[values[heap - count] as usize] = true;
        }
        values.push(is_reached.iter().position(|&is_reached| !is_reached).unwrap() as u32);
    }
    values
}

/// A row whose rising `moves` take from either end, and score what they take or else the rest.
pub fn row_from_ends(stones: &[i32], moves: &[usize], scores_rest: bool) -> i64 {
    let (n, sums) = (stones.len(), prefix_sums(stones));
    let mut dp = vec![vec![0; n + 1]; n + 1];
    for start in (0..n).rev() {
        for end in start + 1..=n {
            let worth = |from: usize, to: usize| {
                let rest = sums[to] - sums[from];
                (if scores_rest { rest } else { sums[end] - sums[start] - rest }) - dp[from][to]
            };
            let counts = moves.iter().take_while(|&&count| count <= end - start);
            let best =
                counts.map(|&count| worth(start + count, end).max(worth(start, end - count))).max();
            dp[start][end] = best.unwrap_or(0);
        }
    }
    dp[0][n]
}

/// The same, where they take only from the front.
pub fn row_from_front(stones: &[i32], moves: &[usize], scores_rest: bool) -> i64 {
    let (n, sums) = (stones.len(), prefix_sums(stones));
    let mut dp = vec![0; n + 1];
    for start in (0..n).rev() {
        let gain =
            |next: usize| if scores_rest { sums[n] - sums[next] } else { sums[next] - sums[start] };
        let nexts = moves.iter().map(|count| start + count).take_while(|&next| next <= n);
        dp[start] = nexts.map(|next| gain(next) - dp[next]).max().unwrap_or(0);
    }
    dp[0]
}
