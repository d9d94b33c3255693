//! Seeded inputs within a problem's constraints.

use super::case::Case;
use super::patterns::{PATTERNS, patterned};
use crate::error::Result;
use crate::problem::{About, Asks, BETWEEN_GAMES, Form, Problem, Promise};
use fastrand::Rng;
use stonegames::Shape;

/// Past this many cases, the rest are all small.
pub const VARIED_CASES: usize = 100;
pub const MAX_SMALL_LEN: usize = 16;
const MAX_FEW_INPUTS: usize = 1000;

/// The sorts of case, in the order in which they are tried.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Sort {
    Known,
    Tiny,
    Small,
    Tricky,
    Largest,
}

impl Sort {
    pub fn name(self) -> &'static str {
        ["known", "tiny", "small", "tricky", "largest"][self as usize]
    }
}

/// How many inputs the problem has, if they are so few that each is to be tried. Its small cases
/// count through those inputs, so asking for that many gives them all.
pub fn few_inputs(problem: &Problem) -> Option<usize> {
    let inputs = match problem.game {
        About::Defined(game) => {
            game.arguments.iter().map(|one| one.constraint.size_hint().0).product()
        }
        _ => problem.values.size_hint().0,
    };
    (!problem.shape().has_stones() && inputs <= MAX_FEW_INPUTS).then_some(inputs)
}

/// `count` cases, in order of their sorts.
pub fn cases(problem: &Problem, count: usize, seed: u64) -> Result<Vec<(Sort, Case)>> {
    let (mut rng, varied) = (Rng::with_seed(seed), count.min(VARIED_CASES));
    let (tiny, largest) = (varied * 3 / 10, (varied * PATTERNS.len()).div_ceil(VARIED_CASES));
    let counts = [
        (Sort::Tiny, tiny),
        (Sort::Small, count - varied),
        (Sort::Tricky, varied - tiny - largest),
        (Sort::Largest, largest),
    ];
    // Of two or three possible answers, one is usually rare. So a case is drawn again, a few times,
    // if its answer is the same as the last one's.
    let has_few_answers = matches!(
        problem.asks,
        Asks::AliceWins | Asks::AliceDoesNotLose | Asks::WinnerName | Asks::Sign
    ) || problem.promise == Promise::RisingMoves;
    let (mut cases, mut last_answer) = (Vec::with_capacity(count), String::new());
    for (sort, number) in
        counts.into_iter().flat_map(|(sort, count)| (0..count).map(move |n| (sort, n)))
    {
        for attempt in 1.. {
            let Some(case) = draw(problem, sort, number, &mut rng).mended(problem) else {
                continue;
            };
            let answer = if has_few_answers { case.answer(problem)? } else { String::new() };
            if !has_few_answers || attempt >= 8 || answer != last_answer {
                last_answer = answer;
                cases.push((sort, case));
                break;
            }
        }
    }
    Ok(cases)
}

/// A case of this sort, where `number` says how many of that sort came before it.
fn draw(problem: &Problem, sort: Sort, number: usize, rng: &mut Rng) -> Case {
    let (least, most) = (*problem.values.start(), *problem.values.end());
    let (shortest, longest) = (*problem.len.start(), *problem.len.end());
    let shape = problem.shape();
    if problem.name == "leetcode-464" {
        return can_i_win(sort, number, rng);
    }
    if !shape.has_stones() {
        let step = number as i32 % (most - least + 1);
        return Case(vec![vec![match sort {
            // They grow by steps, so that a table runs out of time before it takes all memory.
            Sort::Tricky => rng.i32(least..=most.min(1 << (14 + number / 3))),
            Sort::Largest => most - rng.i32(0..=(4 * step).min(most - least)),
            _ => least + step,
        }]]);
    }
    let len = match sort {
        Sort::Known | Sort::Tiny => shortest + (number / 4).min(6),
        Sort::Tricky if number % 4 == 3 => rng.usize(shortest..=longest.min(300)),
        Sort::Small | Sort::Tricky => rng.usize(4..=MAX_SMALL_LEN),
        // Parity matters in most of these games.
        Sort::Largest => longest - usize::from(number > 4 && number % 2 == 1),
    };
    let arrays = if shape == Shape::Values { 2 } else { 1 };
    let array = |_| match sort {
        Sort::Known | Sort::Tiny => (0..len).map(|_| rng.i32(least.max(-9)..=9)).collect(),
        Sort::Small => scattered(number, len, least, most, rng),
        Sort::Tricky | Sort::Largest => {
            patterned(PATTERNS[number % PATTERNS.len()], len, least, most, rng)
        }
    };
    let mut arrays = Vec::from_iter((0..arrays).map(array));
    if problem.form == Form::CountedGames {
        arrays[0] = games(&mut arrays[0], most, rng);
    } else if let Form::Lines(_) = problem.form {
        // The last number is a heap, and its size sets the work, so no other is larger.
        let heap = match sort {
            Sort::Largest => most - number as i32 / 2,
            Sort::Tricky => rng.i32(1..=most >> (number % 12)),
            _ => rng.i32(1..=10 + number as i32 % 100),
        };
        arrays[0][len - 1] = heap;
        arrays[0].iter_mut().for_each(|number| *number = 1 + (*number - 1) % heap);
    }
    Case(arrays)
}

/// The greatest number and the total of Can I Win. A total that is drawn blindly is mostly out of
/// reach, so these go by the sum of all the numbers.
fn can_i_win(sort: Sort, number: usize, rng: &mut Rng) -> Case {
    let greatest = match sort {
        Sort::Known | Sort::Tiny => 1 + number as i32 / 6,
        Sort::Small => rng.i32(1..=12),
        Sort::Tricky => rng.i32(5..=16),
        Sort::Largest => 20 - number as i32 % 3,
    };
    let sum = greatest * (greatest + 1) / 2;
    let edges = [sum - 1, sum, sum + 1, 0, greatest, greatest + 1, 300];
    let total = match sort {
        Sort::Tricky | Sort::Largest if number.is_multiple_of(2) => edges[number / 2 % edges.len()],
        Sort::Largest => rng.i32(sum / 2..sum),
        _ => rng.i32(0..=sum + 2),
    };
    Case(vec![vec![greatest, total]])
}

/// Cuts heaps into games. A xor of 0 is rare by chance, so many get that, or miss it by one bit.
fn games(heaps: &mut [i32], most: i32, rng: &mut Rng) -> Vec<i32> {
    let longest = [usize::MAX, 1, 4, heaps.len()][rng.usize(..4)];
    let games = Vec::from_iter(heaps.chunk_by_mut(|_, _| rng.usize(..longest) > 0));
    let balanced = games.into_iter().map(|game| {
        let miss = i32::from(rng.u8(..3) == 0) << rng.u32(..=game[0].ilog2());
        let first = game[1..].iter().fold(miss, |xor, heap| xor ^ heap);
        game[0] = if rng.bool() && (1..=most).contains(&first) { first } else { game[0] };
        &*game
    });
    Vec::from_iter(balanced).join(&BETWEEN_GAMES)
}

/// The rows on which a rule that is nearly right goes wrong: uneven ones, and ones full of ties.
fn scattered(number: usize, len: usize, least: i32, most: i32, rng: &mut Rng) -> Vec<i32> {
    let of_any_magnitude = |rng: &mut Rng| {
        let bound = most >> rng.u32(..most.ilog2());
        rng.i32(least.max(-bound)..=bound)
    };
    let few = [(); 3].map(|()| of_any_magnitude(rng));
    let stone = |_| match number % 4 {
        0 => rng.i32(least..=most),
        1 => of_any_magnitude(rng),
        2 => few[rng.usize(..few.len())],
        _ if rng.u8(..4) == 0 => rng.i32(least.max(-100)..=100),
        _ => rng.i32(least.max(-3)..=4),
    };
    (0..len).map(stone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::ValueEnum;

    fn by_three_most_even_splits(stones: &[i32]) -> i32 {
        let sum = |part: &[i32]| part.iter().sum::<i32>();
        let mut splits = Vec::from_iter((1..stones.len()).map(|split| stones.split_at(split)));
        splits.sort_by_key(|(left, right)| (sum(left) - sum(right)).abs());
        let parts =
            splits.into_iter().take(3).flat_map(|(left, right)| [(left, right), (right, left)]);
        let kept = parts.filter(|(kept, other)| sum(kept) <= sum(other));
        kept.map(|(kept, _)| sum(kept) + by_three_most_even_splits(kept)).max().unwrap_or(0)
    }

    fn by_odd_and_even_places(stones: &[i32]) -> bool {
        let lead = |rest: &[i32]| rest.iter().fold(0, |lead, stone| stone - lead).abs();
        let last = stones.len() - 1;
        last % 2 == 1 || stones[0] >= lead(&stones[1..]) || stones[last] >= lead(&stones[..last])
    }

    fn largest(name: &str) -> Vec<Vec<i32>> {
        let cases = cases(&Problem::from_str(name, false).unwrap(), VARIED_CASES, 1).unwrap();
        cases.into_iter().filter(|at| at.0 == Sort::Largest).map(|at| at.1.0[0].clone()).collect()
    }

    #[test]
    fn a_minus_infinity_that_is_too_high_changes_a_winner() {
        let winner = |row: &[i32], floor: i32| {
            let mut leads = vec![0; row.len() + 1];
            for start in (0..row.len()).rev() {
                let ends = start + 1..=row.len().min(start + 3);
                let lead = |end| row[start..end].iter().sum::<i32>() - leads[end];
                leads[start] = ends.map(lead).fold(floor, i32::max);
            }
            leads[0].signum()
        };
        let rows = largest("leetcode-1406");
        for floor in [-10_000, -100_000, -1_000_000, -10_000_000] {
            assert!(rows.iter().any(|row| winner(row, floor) != winner(row, i32::MIN)), "{floor}");
        }
    }

    #[test]
    fn zeros_with_one_minus_one_come_at_both_parities() {
        for name in ["cses-1097", "leetcode-1406", "leetcode-1872"] {
            let mut rows = largest(name);
            rows.retain(|row| row.iter().filter(|&&stone| stone != 0).eq([&-1]));
            assert_eq!(Vec::from_iter(rows.iter().map(|row| row.len() % 2)), [1, 0], "{name}");
        }
    }

    #[test]
    fn a_row_of_v_leads_a_memo_to_nearly_every_part() {
        let parts = |row: &Vec<i32>| {
            let sums = Vec::from_iter((0..=row.len()).map(|end| row[..end].iter().sum::<i32>()));
            let mut is_reached = vec![vec![false; sums.len()]; sums.len()];
            is_reached[0][row.len()] = true;
            for (start, end) in
                (0..row.len()).flat_map(|i| (i..=row.len()).rev().map(move |j| (i, j)))
            {
                for split in start + 1..if is_reached[start][end] { end } else { 0 } {
                    let (left, right) = (sums[split] - sums[start], sums[end] - sums[split]);
                    is_reached[start][split] |= left <= right;
                    is_reached[split][end] |= right <= left;
                }
            }
            is_reached.concat().into_iter().filter(|&is| is).count()
        };
        assert!(largest("leetcode-1563").iter().rev().any(|row| parts(row) > 500 * 500 * 9 / 20));
    }

    #[test]
    fn on_every_seed_a_short_case_catches_a_subtle_fault() {
        let catches = |name, wrong: &dyn Fn(&[i32]) -> String, seed| {
            let problem = &Problem::from_str(name, false).unwrap();
            let mut cases = cases(problem, 10_100, seed).unwrap().into_iter();
            cases.any(|(_, case)| {
                case.len() <= 10 && wrong(&case.0[0]) != case.answer(problem).unwrap()
            })
        };
        for seed in 1..=10 {
            assert!(catches(
                "leetcode-1563",
                &|row| by_three_most_even_splits(row).to_string(),
                seed
            ));
            assert!(catches("leetcode-486", &|row| by_odd_and_even_places(row).to_string(), seed));
        }
    }
}
