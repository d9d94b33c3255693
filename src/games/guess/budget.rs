//! What a given budget can win, and the search for the least one that wins a whole range.
//!
//! Ranges are within the limit and budgets are at most the cost of halving, so every product
//! here is below `57 * 10^17 < 2^63`.

use super::narrow;

/// Paid guesses on the longest path of plain halving.
fn halving_depth(low: i64, high: i64) -> i64 {
    i64::from((high - low + 1).ilog2())
}

/// The least `start >= low` such that `start..=high` can be won on `budget`.
fn leftmost(low: i64, mut high: i64, mut budget: i64) -> i64 {
    while low < high && budget < halving_depth(low, high) * high {
        let depth = budget / high + 1;
        let width = narrow::widest(depth as usize, 0, depth * high - budget);
        if width > high - low {
            break;
        }
        // One more number would take a deeper tree. If its paths cannot fit, the width is exact.
        if (depth + 1) * (high - width) > budget {
            return high - width + 1;
        }
        let Some(guess) = first_guess(low, high, budget) else {
            return high;
        };
        (high, budget) = (guess - 1, budget - guess);
    }
    low
}

/// A budget that wins `low..=high` also wins it with a first guess no smaller than this.
///
/// Halving is affordable below any smaller guess, so the guess that follows it can go first.
pub(super) fn worth_trying(low: i64, high: i64, budget: i64) -> i64 {
    (budget - high) / (halving_depth(low, high) + 1) + 1
}

/// The first of `guess..high` that leaves enough of `budget >= high - 1` to win its higher side.
pub(super) fn next_affordable(mut guess: i64, high: i64, budget: i64) -> i64 {
    let depth = budget / high + 1;
    loop {
        // From here on no path can have more than `depth` guesses, so the heap-shaped tree is best.
        if (depth + 1) * guess > budget && depth <= halving_depth(1, high) + 1 {
            let first = high - narrow::widest(depth as usize - 1, 1, depth * high - budget);
            if first >= guess {
                return first;
            }
        }
        let next = leftmost(guess + 1, high, budget - guess) - 1;
        if next == guess {
            return guess;
        }
        guess = next;
    }
}

/// The smallest affordable guess worth trying. If any first guess wins on this budget, this one
/// does: it leaves the lower side the fewest numbers and the most money.
fn first_guess(low: i64, high: i64, budget: i64) -> Option<i64> {
    let start = worth_trying(low, high, budget).clamp(low, high - 1);
    (budget >= high - 1).then(|| next_affordable(start, high, budget))
}

/// A budget that is short for `low..=high`, and one that is enough.
fn bracket(low: i64, high: i64) -> (i64, i64) {
    if low >= high {
        return (-1, 0);
    }
    // The heap-shaped tree always works, and only a deeper tree could beat it.
    let depth = halving_depth(low, high);
    let heap = depth * high - narrow::saving(high - low + 1, 0);
    (heap.min((depth + 1) * low).max(high - 1) - 1, heap.max((depth - 1) * high))
}

/// The least budget that wins `low..=high`.
pub(super) fn least(low: i64, high: i64) -> i64 {
    let (short, enough) = bracket(low, high);
    bisect(low, high, short, enough)
}

/// [`least`], in fewer steps the closer that `estimate` is.
pub(super) fn least_near(low: i64, high: i64, estimate: i64) -> i64 {
    let (mut short, mut enough) = bracket(low, high);
    let (mut budget, mut step) = (estimate, 1_i64);
    while short < budget && budget < enough {
        if leftmost(low, high, budget) == low {
            (enough, budget) = (budget, budget - step);
        } else {
            (short, budget) = (budget, budget.saturating_add(step));
        }
        step = step.saturating_mul(4);
    }
    bisect(low, high, short, enough)
}

/// The least budget that wins `low..=high`, above `short` and at most `enough`.
fn bisect(low: i64, mut high: i64, mut short: i64, mut enough: i64) -> i64 {
    let mut paid = 0;
    while enough - short > 1 {
        let middle = short.midpoint(enough);
        if leftmost(low, high, middle) == low {
            enough = middle;
        } else {
            short = middle;
        }
        // Once the same guess is best across the bracket, only its lower side is in question.
        // Peeling it off costs two more searches, which pays on long paths only.
        while high - low > 1 << 20 && short >= high {
            // One start for both, or a guess between their two starts could be missed.
            let start = worth_trying(low, high, short).clamp(low, high - 1);
            let guess = next_affordable(start, high, short);
            if guess != next_affordable(start, high, enough) {
                break;
            }
            (high, paid) = (guess - 1, paid + guess);
            (short, enough) = (short - guess, enough - guess);
        }
    }
    paid + enough
}

/// The least budget's first guess, for a range that is not empty.
pub(super) fn best_guess(low: i64, high: i64) -> i64 {
    if low == high {
        return low;
    }
    first_guess(low, high, least(low, high)).expect("the least budget affords a guess")
}
