//! How hard the challenges of each difficulty are, how varied, and how long they take to deal.

use crate::harness::duration;
use std::collections::HashSet;
use std::time::Instant;
use stonegames::{Game, GameKind, Player, Rules};

const SEEDS: u64 = 200;
const TRIES: u64 = 5;

/// How often a first player meets these challenges, in percent. It has this strength, but makes `slips` of
/// every hundred moves at random.
fn met(challenges: &[Game], strength: u32, slips: u32) -> u64 {
    let meets = |&(seed, challenge): &(u64, &Game)| {
        let mut game = challenge.try_clone().unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        while !game.is_over() {
            let strength = if rng.u32(..100) < slips { 0 } else { strength };
            let strength = if game.turn() == Player::First { strength } else { 100 };
            game.play(game.move_at_strength(strength, seed).unwrap()).unwrap();
        }
        game.margin() == challenge.margin()
    };
    let tries = (0..SEEDS * TRIES).zip(challenges.iter().cycle());
    100 * tries.filter(meets).count() as u64 / (SEEDS * TRIES)
}

pub fn challenges() {
    println!(
        "\n| Game | Met at strength 70, in % | Met with one move in five at random, in % | Met by chance, in % | Fewest different | Slowest |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for &kind in GameKind::ALL {
        let (mut slowest, mut fewest, mut rates) = (0.0, usize::MAX, [vec![], vec![], vec![]]);
        for difficulty in 1..=5 {
            let deal = |seed| {
                // Other work on the machine can only add to a time.
                let tries = [(); 2].map(|()| {
                    let start = Instant::now();
                    (Rules::from(kind).challenge(0, difficulty, seed).unwrap(), start.elapsed())
                });
                slowest = tries[0].1.min(tries[1].1).as_secs_f64().max(slowest);
                tries.into_iter().next().unwrap().0
            };
            let games = Vec::from_iter((0..SEEDS).map(deal));
            fewest = fewest.min(HashSet::<_>::from_iter(games.iter().map(Game::setup)).len());
            for (rates, (strength, slips)) in rates.iter_mut().zip([(70, 0), (100, 20), (0, 0)]) {
                rates.push(met(&games, strength, slips).to_string());
            }
        }
        let [skilled, careless, lucky] = rates.map(|rates| rates.join(", "));
        println!(
            "| {kind} | {skilled} | {careless} | {lucky} | {fewest} | {} |",
            duration(slowest)
        );
    }
}
