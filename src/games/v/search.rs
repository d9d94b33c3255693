//! Stone Game V by branch and bound.
//!
//! Each part that is kept is at most half of the one before, so a row can score no more than its
//! sum. That rules out all but the splits near the balance, and few parts are ever looked at. The
//! halving also keeps the recursion within 45 levels.

struct Search {
    best: i64,
    steps_left: usize,
}

impl Search {
    /// Tries the part with these prefix sums, having `scored` so far.
    fn explore(&mut self, sums: &[i64], scored: i64) -> Option<()> {
        self.best = self.best.max(scored);
        let (before, after) = (sums[0], sums[sums.len() - 1]);
        // Splits before `left` can keep their left part, and those from `right` on their right.
        let mut left = sums.partition_point(|&sum| 2 * sum <= before + after);
        let mut right = sums.partition_point(|&sum| 2 * sum < before + after);
        loop {
            // The heaviest part that is still untried goes next.
            let (left_sum, right_sum) = (sums[left - 1] - before, after - sums[right]);
            let kept = left_sum.max(right_sum);
            if scored + 2 * kept <= self.best {
                return Some(());
            }
            self.steps_left = self.steps_left.checked_sub(1)?;
            if left_sum >= right_sum {
                self.explore(&sums[..left], scored + kept)?;
                left -= 1;
            } else {
                self.explore(&sums[right..], scored + kept)?;
                right += 1;
            }
        }
    }
}

/// The score, unless it takes more than `steps` parts to find.
pub(super) fn score(sums: &[i64], steps: usize) -> Option<i64> {
    let mut search = Search { best: 0, steps_left: steps };
    search.explore(sums, 0).map(|()| search.best)
}
