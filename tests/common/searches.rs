//! Naive twins of the search planner and of the bisect. Ranges are of probes: `start..end`.

use fastrand::Rng;
use std::collections::HashMap;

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

/// The parents of each commit.
#[derive(Clone, Debug)]
pub struct History(pub Vec<Vec<usize>>);

impl History {
    pub fn line(len: usize) -> Self {
        Self((0..len).map(|commit| commit.checked_sub(1).into_iter().collect()).collect())
    }

    /// A main line that merges topics of one to five commits, so that a quarter are merges.
    pub fn topics(rng: &mut Rng, len: usize) -> Self {
        let (mut parents, mut main) = (vec![vec![]], vec![0]);
        while parents.len() < len {
            let mut tip = main[rng.usize(main.len().saturating_sub(100)..main.len())];
            for _ in 0..rng.usize(1..=5).min(len - parents.len() - 1) {
                parents.push(vec![tip]);
                tip = parents.len() - 1;
            }
            parents.push(vec![main[main.len() - 1], tip]);
            main.push(parents.len() - 1);
        }
        Self(parents)
    }

    /// Up to three parents each, from anywhere. The last commit merges every loose end.
    pub fn tangle(rng: &mut Rng, len: usize) -> Self {
        let mut parents = vec![vec![]];
        for commit in 1..len {
            parents.push((0..rng.usize(..4)).map(|_| rng.usize(..commit)).collect());
        }
        let mut loose = vec![true; len - 1];
        parents.iter().flatten().for_each(|&parent| loose[parent] = false);
        parents[len - 1].extend((0..len - 1).filter(|&commit| loose[commit]));
        Self(parents)
    }

    /// All the parents in one array, and each commit's offset in it.
    pub fn flat(&self) -> (Vec<usize>, Vec<usize>) {
        let mut offsets = vec![0];
        self.0.iter().for_each(|parents| offsets.push(offsets[offsets.len() - 1] + parents.len()));
        (self.0.concat(), offsets)
    }

    /// Which commits have the bug that `culprit` brought in.
    pub fn bad(&self, culprit: usize) -> Vec<bool> {
        let mut bad = Vec::new();
        for (commit, parents) in self.0.iter().enumerate() {
            bad.push(commit == culprit || parents.iter().any(|&parent| bad[parent]));
        }
        bad
    }

    /// [`bad`](Self::bad) for each culprit.
    pub fn every_bug(&self) -> Vec<Vec<bool>> {
        (0..self.0.len()).map(|culprit| self.bad(culprit)).collect()
    }
}

/// A bisect with a test that never misses, by the table of which culprit makes which commit fail.
pub struct Hunt<'a> {
    pub bugs: Vec<Vec<bool>>,
    pub prices: &'a [i64],
    pub weights: &'a [f64],
}

impl Hunt<'_> {
    /// The least mean price of any strategy that tests suspects.
    pub fn optimum(&self) -> f64 {
        self.mean(|suspects| suspects.to_vec())
    }

    /// The mean price of always testing the suspect with the most bits for its price.
    pub fn greedy(&self) -> f64 {
        self.mean(|suspects| {
            let worth = |&tested: &usize| {
                let q = self.weight(&self.split(suspects, tested).0) / self.weight(suspects);
                let bits = if q < 1.0 { -q * q.log2() - (1.0 - q) * (1.0 - q).log2() } else { 0.0 };
                bits / self.prices[tested] as f64
            };
            let worths = suspects.iter().rev().map(|tested| (worth(tested), *tested));
            vec![worths.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1]
        })
    }

    fn mean(&self, choices: impl Fn(&[usize]) -> Vec<usize>) -> f64 {
        let all = Vec::from_iter(0..self.bugs.len());
        self.least(&all, &choices, &mut HashMap::new()) / self.weight(&all)
    }

    fn least(
        &self,
        suspects: &[usize],
        choices: &impl Fn(&[usize]) -> Vec<usize>,
        known: &mut HashMap<Vec<usize>, f64>,
    ) -> f64 {
        if let Some(&cost) = known.get(suspects).or((suspects.len() == 1).then_some(&0.0)) {
            return cost;
        }
        let mut least = f64::INFINITY;
        for tested in choices(suspects) {
            let (fails, passes) = self.split(suspects, tested);
            if !passes.is_empty() {
                let rest = self.least(&fails, choices, known) + self.least(&passes, choices, known);
                least = least.min(self.prices[tested] as f64 * self.weight(suspects) + rest);
            }
        }
        known.insert(suspects.to_vec(), least);
        least
    }

    fn split(&self, suspects: &[usize], tested: usize) -> (Vec<usize>, Vec<usize>) {
        suspects.iter().partition(|&&culprit| self.bugs[culprit][tested])
    }

    fn weight(&self, suspects: &[usize]) -> f64 {
        suspects.iter().map(|&suspect| self.weights[suspect]).sum()
    }
}
