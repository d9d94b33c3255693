//! The closed form for a range that is narrow beside its distance from zero.
//!
//! A path of `depth` paid guesses in a range that ends at `high` costs `depth * high` less its
//! *saving*, the sum of `high - guess`. Among trees of the least depth, the one to beat is heap
//! shaped, and its dearest path is the rightmost of the deepest. Each bit of the width, from the
//! top, sends that path to the lower or the higher side of a guess.
//!
//! `above` counts guesses, already made, that lie just below the range: each saves one more for
//! every number in it.

/// No range within the limit needs a deeper tree than this.
const MAX_DEPTH: usize = super::MAX_NUMBER.ilog2() as usize;

/// `BEST[depth][above]` is the largest saving over all widths of that depth.
static BEST: [[i64; MAX_DEPTH + 2]; MAX_DEPTH + 1] = {
    let mut best = [[0; MAX_DEPTH + 2]; MAX_DEPTH + 1];
    let mut depth = 0;
    while depth <= MAX_DEPTH {
        let mut above = 0;
        while depth + above <= MAX_DEPTH + 1 {
            best[depth][above] = if depth == 0 {
                above as i64
            } else {
                let higher = going_higher(depth, above) + best[depth - 1][above + 1];
                let lower = going_lower(depth, above) + best[depth - 1][above];
                if higher > lower { higher } else { lower }
            };
            above += 1;
        }
        depth += 1;
    }
    best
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
pub(super) fn widest(depth: usize, above: usize, need: i64) -> i64 {
    if BEST[depth][above] < need {
        return (1 << depth) - 1;
    }
    let (mut width, mut above, mut need) = (1, above, need);
    for level in (1..=depth).rev() {
        let rest = need - going_higher(level, above);
        let higher = BEST[level - 1][above + 1] >= rest;
        need = if higher { rest } else { need - going_lower(level, above) };
        above += usize::from(higher);
        width = 2 * width + i64::from(higher);
    }
    width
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
            best_wider = best_wider.max(higher + BEST[level - 1][above + 1]);
            saved += going_lower(level, above);
        }
    }
    best_wider.max(saved + above as i64)
}
