//! Rows with moves of their own, the winner of VI, and best moves in a batch.

use crate::baselines;
use crate::common::shapes::{self, INT32, Shape};
use crate::common::{naive, textbook};
use crate::harness::{Floor, compare, timed};
use fastrand::Rng;
use std::hint::black_box;
use stonegames::{GameKind, Player, Rules, Setup, iii, vi};

fn margin(word: &str, stones: &[i32]) -> i64 {
    word.parse::<Rules>().unwrap().solve_setup(Setup::Stones(black_box(stones))).unwrap()
}

/// The textbook's table for taking up to `MOST` from either end, with that number known to the compiler.
fn with_a_table<const MOST: usize>(stones: &[i32]) -> i64 {
    let width = stones.len() + 1;
    let mut gets = vec![0; width * width];
    for start in (0..stones.len()).rev() {
        let mut sum = 0;
        for end in start + 1..width {
            sum += i64::from(stones[end - 1]);
            let mut left = i64::MAX;
            for count in (1..MOST + 1).take_while(|&count| count <= end - start) {
                left = left
                    .min(gets[start * width + end - count])
                    .min(gets[(start + count) * width + end]);
            }
            gets[start * width + end] = sum - left;
        }
    }
    2 * gets[width - 1] - naive::sum(stones)
}

/// The quadratic table for taking any number from either end, with the least of each row and column.
fn with_running_minima(stones: &[i32]) -> i64 {
    let n = stones.len();
    let (mut by_start, mut by_end, mut gets) = (vec![0; n + 1], vec![0; n + 1], 0);
    for start in (0..n).rev() {
        let mut sum = 0;
        for end in start + 1..=n {
            sum += i64::from(stones[end - 1]);
            gets = sum - i64::min(by_start[start], by_end[end]);
            (by_start[start], by_end[end]) = (by_start[start].min(gets), by_end[end].min(gets));
        }
    }
    2 * gets - naive::sum(stones)
}

pub fn rows() {
    let mut rng = Rng::with_seed(21);
    for (size, values) in [("up to 1,000", -1000..=1000), ("of any int32", INT32)] {
        let stones = &shapes::row(&mut rng, Shape::Random, 1000, values);
        let tables: [fn(&[i32]) -> i64; 2] = [with_a_table::<3>, with_a_table::<50>];
        for ((most, floor), table) in [(3, 10.0), (50, 20.0)].into_iter().zip(tables) {
            let (word, moves) = (format!("row:take=1..{most}"), Vec::from_iter(1..=most));
            let expected = textbook::row_from_ends(stones, &moves, false);
            compare(
                timed(format!("`{word}`, 1,000 stones {size}"), expected, || margin(&word, stones)),
                timed("the table", expected, || table(black_box(stones))),
                Floor::Faster(floor),
            );
        }
        let expected = textbook::row_from_ends(stones, &Vec::from_iter(1..=1000), false);
        compare(
            timed(format!("`row`, 1,000 stones {size}"), expected, || margin("row", stones)),
            timed("running minima", expected, || with_running_minima(black_box(stones))),
            Floor::Faster(4.0),
        );
    }

    let stones = &shapes::row(&mut rng, Shape::Random, 10_000_000, -1000..=1000);
    for (low, high) in [
        (1, 2),
        (1, 4),
        (1, 7),
        (2, 5),
        (1, 50),
        (30, 1000),
        (1, 1_000_000),
        (1, i32::MAX as usize),
    ] {
        let word = format!("row:take={low}..{high}:from=front");
        compare(
            timed(format!("`{word}`, 10^7 stones"), with_a_queue(stones, low, high), || {
                margin(&word, stones)
            }),
            timed("Stone Game III", textbook::iii(stones), || {
                iii::margin(black_box(stones)).unwrap()
            }),
            Floor::Within(4.0),
        );
    }
}

/// Taking `low..=high` from the front, by the textbook's queue of rising minima. It only checks answers.
fn with_a_queue(stones: &[i32], low: usize, high: usize) -> i64 {
    let (mut sum, mut worths) = (0, vec![0]);
    let mut queue = std::collections::VecDeque::<usize>::new();
    for (len, &stone) in (1_usize..).zip(stones.iter().rev()) {
        sum += i64::from(stone);
        if let Some(newest) = len.checked_sub(low) {
            while queue.pop_back_if(|last| worths[*last] >= worths[newest]).is_some() {}
            queue.push_back(newest);
        }
        queue.pop_front_if(|first| len - *first > high);
        worths.push(queue.front().map_or(sum, |&best| 2 * sum - worths[best]));
    }
    worths[stones.len()] - sum
}

pub fn winners() {
    let mut rng = Rng::with_seed(22);
    let winner = |margin: i64| {
        (margin != 0).then_some(if margin > 0 { Player::First } else { Player::Second })
    };
    for (power, most, is_close) in (4..=7).flat_map(|power| {
        [(power, 1_000_000_000, false), (power, 1_000_000_000, true), (power, 100, false)]
    }) {
        let [alice, other] =
            &[(); 2].map(|()| shapes::row(&mut rng, Shape::Random, 10_usize.pow(power), 1..=most));
        // With the same values in another order, neither player is ahead before the keys are sorted.
        let shuffled = &mut alice.clone();
        rng.shuffle(shuffled);
        let bob = if is_close { &*shuffled } else { other };
        let (expected, kind) =
            (naive::vi_sort(alice, bob), if is_close { "close" } else { "random" });
        let ours = || {
            timed(
                format!("VI's winner, 10^{power} {kind} stones up to {most}"),
                winner(expected),
                || vi::winner(black_box(alice), bob).unwrap(),
            )
        };
        let is_easy = !is_close && most > 100;
        compare(
            ours(),
            timed("its margin", expected, || vi::margin(black_box(alice), bob).unwrap()),
            if is_easy { Floor::Faster(4.0) } else { Floor::Within(1.15) },
        );
        if is_easy {
            let read = || baselines::read_both(black_box(alice), bob);
            compare(
                ours(),
                timed("read", (naive::sum(alice) + naive::sum(bob)) as i32, read),
                Floor::None,
            );
        }
    }
}

pub fn best_moves() {
    const GAMES: u64 = 20_000;
    let others = ["row:take=1..2", "row:take=1..4:from=front", "nim:take=1,3,4"]
        .map(|word| word.parse().unwrap());
    for rules in GameKind::ALL.iter().map(|&kind| Rules::from(kind)).chain(others) {
        let games = Vec::from_iter((0..GAMES).map(|seed| rules.deal(20, seed).unwrap()));
        let numbers = &Vec::from_iter(games.iter().flat_map(|game| game.setup().numbers()));
        let offsets = &Vec::from_iter((0..=numbers.len()).step_by(numbers.len() / games.len()));
        let margins = Vec::from_iter(games.iter().map(|game| game.margin().unwrap()));
        let moves = rules.best_move_batch(numbers, offsets).unwrap();
        assert!(
            games
                .iter()
                .zip(&moves)
                .all(|(game, &choice)| game.move_margin(choice) == game.margin())
        );
        compare(
            timed(format!("A best move of `{rules}` in a batch"), moves, || {
                rules.best_move_batch(numbers, offsets).unwrap()
            })
            .per(games.len()),
            timed("its margin", margins, || rules.solve_batch(numbers, offsets).unwrap())
                .per(games.len()),
            Floor::Within(4.0),
        );
    }
}
