//! Chance for a beatable opponent.

/// A random number for the move after `played` others, so that one seed serves a whole game.
/// This is the SplitMix64 generator of Steele, Lea and Flood.
pub(super) fn random(seed: u64, played: usize) -> u64 {
    let mix = |state: u64| {
        let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    mix(mix(seed) ^ played as u64)
}

/// One of the scored moves that fall at most `max_loss` short of the best, each as likely.
pub(crate) fn pick(mut scored: Vec<(i64, i64)>, max_loss: i64, random: u64) -> i64 {
    let best = scored.iter().fold(i64::MIN, |best, &(_, margin)| best.max(margin));
    scored.retain(|&(_, margin)| margin >= best.saturating_sub(max_loss));
    scored[(random % scored.len() as u64) as usize].0
}
