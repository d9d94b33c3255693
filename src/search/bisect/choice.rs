//! Picks the next test: exactly where it can, by playing ahead among a few thousand suspects, and
//! otherwise by the greedy rule.

use super::forecast::Forecast;
use super::suspects::Suspects;
use super::{exact, greedy};
use crate::Result;

/// The most tests that are played out, and the most suspects in all of them together.
const RIVALS: usize = 16;
const PLAYED_SUSPECTS: usize = 16_384;

/// The suspect to test, while the search goes on.
pub(super) fn next(suspects: &Suspects) -> Result<usize> {
    if exact::applies(suspects) {
        return Ok(exact::solve(suspects)?.suspect);
    }
    let affordable = (PLAYED_SUSPECTS / suspects.len()).clamp(1, RIVALS);
    let count = if suspects.is_predictable() { affordable } else { 1 };
    let rivals = greedy::best(suspects, count)?;
    let (mut best, mut least) = (rivals[0].suspect, f64::INFINITY);
    if rivals.len() > 1 {
        // The greedy choice is played first, so whatever beats it beats the greedy rule.
        let mut forecast = Forecast::thorough(64 * PLAYED_SUSPECTS);
        for rival in rivals {
            let cost = forecast.cost(suspects, rival.suspect)?;
            if forecast.has_guessed() {
                break;
            }
            if cost < least {
                (best, least) = (rival.suspect, cost);
            }
        }
    }
    Ok(best)
}

/// The mean price still to pay, while the search goes on.
pub(super) fn expected_cost(suspects: &Suspects) -> Result<f64> {
    if exact::applies(suspects) {
        return Ok(exact::solve(suspects)?.cost);
    }
    Forecast::quick(suspects).cost(suspects, next(suspects)?)
}
