//! The cost of `1..=n` for every `n`, at a few instructions an entry.
//!
//! A first guess costs the dearer of its two sides. The lower side's cost is already in the table.
//! The higher side's cost rises with its width like a staircase, and the best guess is on one of
//! the two steps where the costs cross. That no other guess does better takes one exact search to
//! show, but then holds for many `n` in a row.

use super::{budget, narrow};

/// A first guess with `width` numbers above it, searched by a heap-shaped tree.
#[derive(Clone, Copy)]
struct Step {
    width: i64,
    /// Paid guesses on the deepest path, the first included.
    depth: i64,
    saving: i64,
}

impl Step {
    /// The cheapest step that is wider than `width`.
    fn above(width: i64) -> Self {
        let depth = (width + 1).ilog2();
        let saving = narrow::saving(width + 1, 1);
        let width = narrow::widest(depth as usize, 1, saving);
        Self { width, depth: i64::from(depth) + 1, saving }
    }

    /// The cost if the answer is "higher". It needs `saving < n`, or a shallower path is dearer.
    fn higher_cost(self, n: i64) -> i64 {
        self.depth * n - self.saving
    }

    /// The cost if the answer is "lower".
    fn lower_cost(self, n: i64, costs: &[i64]) -> i64 {
        let guess = n - self.width;
        guess + if guess > 1 { costs[guess as usize - 2] } else { 0 }
    }
}

/// The last `n` up to which no guess below `near`'s is cheaper than `far`, or 0 if that is in
/// doubt.
///
/// A cheaper strategy for a later `n`, shifted down to this one, would save `far.depth` a step
/// on every path that matters. So it is enough that no such guess is affordable here.
fn last_proved(near: Step, far: Step, n: i64, costs: &[i64]) -> i64 {
    if far.width >= n || near.saving.max(far.saving) >= n {
        return 0;
    }
    let run = n / 32;
    let start = budget::worth_trying(1, n + run, costs[n as usize - 2] - 1) - run;
    let holds = (1..n).contains(&start)
        && budget::next_affordable(start, n, far.higher_cost(n) - 1) >= n - near.width;
    if holds { n + run } else { 0 }
}

pub(super) fn fill(costs: &mut [i64]) {
    let mut near = Step::above(0);
    let mut far = Step::above(near.width);
    let mut proved_to = 0;
    for index in 0..costs.len() {
        let n = index as i64 + 1;
        while far.width < n && far.lower_cost(n, costs) > far.higher_cost(n) {
            (near, far, proved_to) = (far, Step::above(far.width), 0);
        }
        if n > proved_to {
            proved_to = last_proved(near, far, n, costs);
        }
        costs[index] = if n <= proved_to && near.higher_cost(n) <= near.lower_cost(n, costs) {
            near.lower_cost(n, costs).min(far.higher_cost(n))
        } else {
            budget::least(1, n)
        };
    }
}
