//! Naive twins of the search planner. Ranges are of probes: `start..end`.

/// A search, with every option spelled out.
#[derive(Clone, Debug)]
pub struct Search {
    pub three_way: bool,
    pub pass: Vec<i64>,
    pub fail: Vec<i64>,
    pub skip: Vec<bool>,
    pub weights: Vec<f64>,
}

impl Search {
    pub fn plain(prices: &[i64], three_way: bool) -> Self {
        let (skip, weights) =
            (vec![false; prices.len()], vec![1.0; prices.len() + usize::from(!three_way)]);
        Self { three_way, pass: prices.to_vec(), fail: prices.to_vec(), skip, weights }
    }

    /// Every decision tree, each as the bill for every answer in order.
    pub fn every_tree(&self, start: usize, end: usize) -> Vec<Vec<i128>> {
        let mut trees = Vec::new();
        for probe in (start..end).filter(|&probe| !self.skip[probe]) {
            for lower in self.every_tree(start, probe) {
                for higher in self.every_tree(probe + 1, end) {
                    let lower = lower.iter().map(|bill| bill + i128::from(self.fail[probe]));
                    let higher = higher.iter().map(|bill| bill + i128::from(self.pass[probe]));
                    trees.push(lower.chain(self.three_way.then_some(0)).chain(higher).collect());
                }
            }
        }
        if trees.is_empty() {
            vec![vec![0; end - start + usize::from(!self.three_way)]]
        } else {
            trees
        }
    }

    /// The mean of the bills for the answers from `low` on.
    pub fn mean(&self, low: usize, bills: &[i128]) -> f64 {
        let weights = &self.weights[low..low + bills.len()];
        let total: f64 =
            bills.iter().zip(weights).map(|(&bill, weight)| bill as f64 * weight).sum();
        if total > 0.0 { total / weights.iter().sum::<f64>() } else { 0.0 }
    }

    /// The least worst case, by the cubic table.
    pub fn worst_case(&self) -> i64 {
        self.table(|lower: i64, higher, start, probe, end| {
            let found = self.three_way && end - start == 1;
            if found { 0 } else { (self.fail[probe] + lower).max(self.pass[probe] + higher) }
        })
    }

    /// The least expected cost of a pass/fail search, by the cubic table.
    pub fn expected(&self) -> f64 {
        let mut below = vec![0.0];
        self.weights.iter().for_each(|weight| below.push(below[below.len() - 1] + weight));
        let total = self.table(|lower: f64, higher, start, probe, end| {
            let failing = self.fail[probe] as f64 * (below[probe + 1] - below[start]);
            let passing = self.pass[probe] as f64 * (below[end + 1] - below[probe + 1]);
            failing + passing + lower + higher
        });
        total / below[below.len() - 1]
    }

    /// Fills the table. `via` prices one probe in a range, from the costs of its two sides.
    fn table<T: Copy + Default + PartialOrd>(
        &self,
        via: impl Fn(T, T, usize, usize, usize) -> T,
    ) -> T {
        let count = self.pass.len();
        let mut cells = vec![T::default(); (count + 1) * (count + 1)];
        for end in 1..=count {
            for start in (0..end).rev() {
                let table = |start, end| cells[end * (count + 1) + start];
                let costs = (start..end).filter(|&probe| !self.skip[probe]).map(|probe| {
                    via(table(start, probe), table(probe + 1, end), start, probe, end)
                });
                cells[end * (count + 1) + start] =
                    costs.reduce(|a, b| if b < a { b } else { a }).unwrap_or_default();
            }
        }
        cells[count * (count + 1)]
    }
}
