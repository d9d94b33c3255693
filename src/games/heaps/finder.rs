//! Finds the first of many heaps whose nim-value has some bit, in logarithmic time.

use crate::{Result, memory};

/// A binary tree in an array. Node `i` holds the OR of nodes `2i` and `2i + 1`, and the second half
/// holds the values.
pub(super) struct Finder(Vec<u32>);

impl Finder {
    pub(super) fn new(values: impl ExactSizeIterator<Item = u32>) -> Result<Self> {
        let leaves = values.len().next_power_of_two();
        let mut nodes = memory::filled(0, 2 * leaves)?;
        nodes[leaves..].iter_mut().zip(values).for_each(|(leaf, value)| *leaf = value);
        for node in (1..leaves).rev() {
            nodes[node] = nodes[2 * node] | nodes[2 * node + 1];
        }
        Ok(Self(nodes))
    }

    pub(super) fn set(&mut self, heap: usize, value: u32) {
        let mut node = self.0.len() / 2 + heap;
        self.0[node] = value;
        while node > 1 {
            node /= 2;
            self.0[node] = self.0[2 * node] | self.0[2 * node + 1];
        }
    }

    pub(super) fn first_with(&self, bit: u32) -> Option<usize> {
        let (leaves, mut node) = (self.0.len() / 2, 1);
        while node < leaves {
            node = 2 * node + usize::from(self.0[2 * node] & bit == 0);
        }
        (self.0[node] & bit != 0).then_some(node - leaves)
    }
}
