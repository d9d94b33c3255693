//! Who wins several heaps, from their nim-values.

/// All that matters of several heaps' values.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub xor: u32,
    /// How many are above 1.
    pub large: usize,
}

impl Tally {
    pub(crate) fn of(values: impl Iterator<Item = u32>) -> Self {
        values.fold(Self::default(), Self::with)
    }

    pub(crate) fn with(self, value: u32) -> Self {
        Self { xor: self.xor ^ value, large: self.large + usize::from(value > 1) }
    }

    pub(crate) fn without(self, value: u32) -> Self {
        Self { xor: self.xor ^ value, large: self.large - usize::from(value > 1) }
    }

    /// The value of one more heap, with which the mover would lose.
    pub(crate) fn fatal_value(self, last_loses: bool) -> u32 {
        self.xor ^ u32::from(last_loses && self.large == 0)
    }

    /// A mover who wins does so in any heap whose value has this bit, which is the top one of the xor. Where
    /// the last move loses, the xor may be 0. A 1 then has to go, or if all are 0, any heap can rise to 1.
    pub(crate) fn deciding_bit(self) -> u32 {
        1 << self.xor.max(1).ilog2()
    }

    /// 1 if the mover wins, and otherwise -1.
    pub(crate) fn margin(self, last_loses: bool) -> i64 {
        if self.fatal_value(last_loses) == 0 { -1 } else { 1 }
    }
}
