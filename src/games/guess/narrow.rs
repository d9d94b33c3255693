//! The closed form for a range that is narrow beside its distance from zero.
//!
//! A path of `depth` paid guesses in a range that ends at `high` costs `depth * high` less its
//! *saving*, the sum of `high - guess`. Among trees of the least depth, the one to beat is heap
//! shaped, and its dearest path is the rightmost of the deepest. Each bit of the width, from the
//! top, sends that path to the lower or the higher side of a guess.
//!
//! `above` counts guesses, already made, that lie just below the range: each saves one more for
//! every number in it.

use std::hint::select_unpredictable;

/// No range within the limit needs a deeper tree than this.
const MAX_DEPTH: usize = super::MAX_NUMBER.ilog2() as usize;

/// What is known of the paths with some number of guesses to go, and some `above`.
#[derive(Clone, Copy)]
struct Paths {
    /// The largest saving over all widths.
    best: i64,
    /// How much of that is given up by going to the higher side next.
    forgone: i64,
}

/// Where [`PATHS`] has these. The two never add up to more than `MAX_DEPTH + 1`.
const fn cell(depth: usize, above: usize) -> usize {
    depth * (2 * MAX_DEPTH + 5 - depth) / 2 + above
}

static PATHS: [Paths; cell(MAX_DEPTH + 1, 0)] = {
    let mut paths = [Paths { best: 0, forgone: 0 }; _];
    let mut depth = 0;
    while depth <= MAX_DEPTH {
        let mut above = 0;
        while depth + above <= MAX_DEPTH + 1 {
            paths[cell(depth, above)] = if depth == 0 {
                Paths { best: above as i64, forgone: 0 }
            } else {
                let next = paths[cell(depth - 1, above + 1)];
                let higher = going_higher(depth, above) + next.best;
                let lower = going_lower(depth, above) + paths[cell(depth - 1, above)].best;
                // `widest` relies on this: once going higher gives up nothing, it never does again.
                assert!(lower > higher || next.forgone == 0);
                let best = if higher > lower { higher } else { lower };
                Paths { best, forgone: best - higher }
            };
            above += 1;
        }
        depth += 1;
    }
    paths
};

/// What is saved by a step to the higher side, past a full lower side of `2^depth - 1` numbers.
const fn going_higher(depth: usize, above: usize) -> i64 {
    (above as i64) << depth
}

/// What is saved by a step to the lower side, past a higher side that is one level shallower.
const fn going_lower(depth: usize, above: usize) -> i64 {
    (((depth + above) as i64) << (depth - 1)) - 1
}

/// The widest range whose paths of `depth` paid guesses all save at least `need`.
pub(super) fn widest(mut depth: usize, mut above: usize, need: i64) -> i64 {
    let Paths { best, mut forgone } = PATHS[cell(depth, above)];
    let (mut spare, mut width) = (best - need, 1);
    if spare < 0 {
        return (1 << depth) - 1;
    }
    // The path goes higher wherever it can spare the saving.
    while forgone > 0 {
        let higher = spare >= forgone;
        depth -= 1;
        // Reading both ways ahead keeps the table's latency out of the loop.
        let next = &PATHS[cell(depth, above)..][..2];
        spare = select_unpredictable(higher, spare - forgone, spare);
        forgone = select_unpredictable(higher, next[1].forgone, next[0].forgone);
        (above, width) = (above + usize::from(higher), 2 * width + i64::from(higher));
    }
    ((width + 1) << depth) - 1
}

/// The most that a tree of least depth over `width` numbers saves on its dearest deepest path.
///
/// A tree for a wider range serves too, and may save more, so this is a maximum over widths.
pub(super) fn saving(width: i64, above: usize) -> i64 {
    let (mut saved, mut above, mut best_wider) = (0, above, 0);
    for level in (1..=width.ilog2() as usize).rev() {
        let higher = saved + going_higher(level, above);
        if (width >> (level - 1)) & 1 == 1 {
            saved = higher;
            above += 1;
        } else {
            best_wider = best_wider.max(higher + PATHS[cell(level - 1, above + 1)].best);
            saved += going_lower(level, above);
        }
    }
    best_wider.max(saved + above as i64)
}
