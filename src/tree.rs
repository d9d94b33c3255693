//! Decision trees as flat arrays, for the guessing game and for search plans.

use crate::{Result, memory};

/// What a probe can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Lower, higher or found. The probe that finds the answer is free.
    ThreeWay,
    /// Probes pass up to some point and fail from there on.
    PassFail,
}

/// In place of a probe or a child: there is none.
pub const NONE: i64 = -1;

/// One step of a strategy. A tree is an array of them: the root is first, and every child comes
/// after its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Node {
    /// The least answer that is still possible.
    pub low: i64,
    /// The greatest answer that is still possible.
    pub high: i64,
    /// What to guess or probe. It is -1 where a pass/fail search has ended.
    pub probe: i64,
    /// The most that is still to pay from here.
    pub cost: i64,
    /// The index of the next node after "lower" or a fail, or -1.
    pub lower: i64,
    /// The index of the next node after "higher" or a pass, or -1.
    pub higher: i64,
}

/// The most nodes in a tree over `low..=high`.
fn capacity(kind: Kind, low: i64, high: i64) -> usize {
    let answers = (high - low + 1) as usize;
    if kind == Kind::PassFail { 2 * answers - 1 } else { answers }
}

/// Grows the tree in which `choose(low, high)` picks each probe. Costs are left at 0.
pub(crate) fn grow(
    kind: Kind,
    low: i64,
    high: i64,
    choose: impl Fn(i64, i64) -> Option<i64>,
) -> Result<Vec<Node>> {
    let add = |nodes: &mut Vec<Node>, low, high| {
        if low > high {
            return NONE;
        }
        let probe = choose(low, high).unwrap_or(NONE);
        nodes.push(Node { low, high, probe, cost: 0, lower: NONE, higher: NONE });
        nodes.len() as i64 - 1
    };
    // The array is its own queue, since a tree can be too deep for recursion on a small stack.
    let mut nodes = memory::with_capacity(capacity(kind, low, high))?;
    add(&mut nodes, low, high);
    let mut next = 0;
    while let Some(&Node { low, high, probe, .. }) = nodes.get(next) {
        if probe != NONE {
            let last_lower = if kind == Kind::PassFail { probe } else { probe - 1 };
            nodes[next].lower = add(&mut nodes, low, last_lower);
            nodes[next].higher = add(&mut nodes, probe + 1, high);
        }
        next += 1;
    }
    Ok(nodes)
}
