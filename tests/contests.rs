//! What makes a game worth playing: handicaps, challenges, a dial for strength, and grades.

use std::collections::HashSet;
use stonegames::{Error, Game, GameKind, Level, Measure, MoveKind, Player, Rules};

fn rules(word: &str) -> Rules {
    word.parse().unwrap()
}

fn every_game() -> impl Iterator<Item = Rules> {
    let others =
        ["nim:take=1,3,4:last=loses", "row:take=1..2", "row:take=2,3:from=front:score=rest"];
    GameKind::ALL.iter().map(|&kind| kind.into()).chain(others.map(rules))
}

fn numbers(game: &Game) -> Vec<i64> {
    game.setup().numbers().collect()
}

fn moves(game: &Game) -> Vec<i64> {
    if game.move_kind() == MoveKind::Guess {
        game.range().unwrap().collect()
    } else {
        game.legal_moves().unwrap()
    }
}

#[test]
fn every_game_of_two_scores_counts_its_handicap() {
    for plain in every_game() {
        let Ok(given) = plain.vary("handicap=-7") else {
            assert_ne!(plain.facts().measure, Measure::Lead);
            continue;
        };
        assert_eq!(
            (plain.facts().measure, &given),
            (Measure::Lead, &rules(&format!("{plain}:handicap=-7")))
        );
        assert_eq!(given.vary("handicap=0").unwrap(), plain);
        let (fair, dealt) = (given.vary("handicap=fair").unwrap(), plain.deal(0, 3).unwrap());
        let (stones, margin) = (numbers(&dealt), dealt.margin().unwrap());
        assert_eq!((given.solve(&stones), fair.solve(&stones)), (Ok(margin + 7), Ok(0)));
        assert_eq!(given.solve_batch(&stones, &[0, stones.len()]), Ok(vec![margin + 7]));
        assert!(
            given.prose().ends_with("-7 points.")
                && given.explanation(&stones).unwrap().contains("minus -7")
        );

        let mut game = fair.deal(0, 3).unwrap();
        assert_eq!((numbers(&game), game.scores().unwrap().second), (stones, margin));
        assert_eq!(game.rules().setting("handicap"), Some(&*margin.to_string()));
        while !game.is_over() {
            game.play(game.best_move().unwrap()).unwrap();
        }
        let scores = Game::load(game.save().unwrap()).unwrap().scores().unwrap();
        assert_eq!(scores.first, scores.second, "{plain}");
    }
}

#[test]
fn a_handicap_is_one_plain_number_and_never_wraps() {
    for value in ["", "+1", "01", "-0", "1..2", "Fair", "9223372036854775808"] {
        let fault = format!("vii:handicap={value}").parse::<Rules>().unwrap_err();
        assert_eq!((fault.column, fault.allowed.contains("whole number")), (14, true), "{value}");
    }
    let rules = rules("ends:handicap=-9223372036854775807");
    assert_eq!(
        (rules.solve(&[5]), rules.start(&[5]).unwrap().margin()),
        (Err(Error::Overflow), Err(Error::Overflow))
    );
}

/// Whether a first player who moves so ends on the margin that the game starts with.
fn meets(challenge: &Game, choose: impl Fn(&Game) -> i64) -> bool {
    let mut game = challenge.try_clone().unwrap();
    while !game.is_over() && game.margin() == challenge.margin() {
        game.play(if game.turn() == Player::First {
            choose(&game)
        } else {
            game.best_move().unwrap()
        })
        .unwrap();
    }
    game.margin() == challenge.margin()
}

fn check_challenges(seeds: u64, tries: u64) {
    for rules in every_game() {
        let met_by_strength = [1, 2, 3, 4, 5].map(|difficulty| {
            let place = format!("{rules} at {difficulty}");
            let games = Vec::from_iter(
                (0..seeds).map(|seed| rules.challenge(0, difficulty, seed).expect(&place)),
            );
            let has_winner = matches!(rules.facts().measure, Measure::Lead | Measure::Win);
            assert!(games.iter().all(|game| !has_winner || game.margin().unwrap() > 0), "{place}");
            assert!(
                2 * HashSet::<_>::from_iter(games.iter().map(numbers)).len() >= games.len(),
                "{place}"
            );
            let met_by = |choose: &dyn Fn(&Game, u64) -> i64| {
                let attempts =
                    games.iter().flat_map(|game| std::iter::repeat_n(game, tries as usize));
                (0..)
                    .zip(attempts)
                    .filter(|&(seed, game)| meets(game, |game| choose(game, seed)))
                    .count()
            };
            if difficulty >= 3 {
                let gain =
                    |game: &Game, choice| game.move_effect(choice).unwrap().gain.unwrap_or(0);
                assert_eq!(
                    met_by(&|game, _| game.move_at_level(Level::Greedy, 0).unwrap()),
                    0,
                    "{place}"
                );
                assert_eq!(met_by(&|game, _| moves(game)[0]), 0, "{place}");
                assert_eq!(met_by(&|game, _| *moves(game).last().unwrap()), 0, "{place}");
                let modest =
                    met_by(&|game, _| *moves(game).iter().min_by_key(|&&c| gain(game, c)).unwrap());
                let lucky = met_by(&|game, seed| game.move_at_strength(0, seed).unwrap());
                assert!(
                    10 * modest.max(lucky) as u64 <= seeds * tries,
                    "{place}: {modest}, {lucky}"
                );
            }
            met_by(&|game, seed| game.move_at_strength(65, seed).unwrap())
        });
        let stride = if seeds < 200 { 2 } else { 1 };
        let falls =
            met_by_strength.iter().step_by(stride).is_sorted_by(|easier, harder| easier > harder);
        assert!(falls, "{rules}: {met_by_strength:?}");
    }
}

#[test]
fn challenges_defeat_habits_and_grow_harder() {
    check_challenges(20, 10);
}

#[test]
#[ignore = "slow: CI runs it"]
fn two_hundred_challenges_grow_harder_at_each_step() {
    check_challenges(200, 4);
}

#[test]
fn a_challenge_keeps_its_size_and_its_handicap() {
    assert_eq!(rules("vi").challenge(9, 5, 1).unwrap().setup().size(), 9);
    assert_eq!(rules("vii:handicap=fair").challenge(0, 3, 1).unwrap().margin(), Ok(0));
    assert!(rules("ends:handicap=20").challenge(0, 3, 1).unwrap().margin().unwrap() > 0);
    assert_eq!(rules("ends").challenge(1, 1, 1).err(), Some(Error::NoPuzzle));
    for difficulty in [0, 6] {
        assert_eq!(rules("ends").challenge(0, difficulty, 1).err(), Some(Error::BadDifficulty));
    }
}

#[test]
fn no_puzzle_is_lost() {
    for rules in every_game().filter(|rules| rules.facts().measure != Measure::Cost) {
        assert!(
            (0..30).all(|seed| rules.puzzle(0, seed).unwrap().margin().unwrap() >= 0),
            "{rules}"
        );
    }
}

#[test]
fn mistakes_grow_rarer_and_smaller_with_strength() {
    for rules in every_game() {
        let games = Vec::from_iter((0..20).map(|seed| rules.puzzle(0, seed).unwrap()));
        let losses_at = |strength| {
            let tries = (0..).zip(games.iter().cycle().take(1000));
            let loss = |(seed, game): (u64, &Game)| {
                let choice = game.move_at_strength(strength, seed).unwrap();
                game.margin().unwrap() - game.move_margin(choice).unwrap()
            };
            Vec::from_iter(tries.map(loss).filter(|&loss| loss > 0))
        };
        let losses = [0, 25, 50, 75, 100].map(losses_at);
        let counts = losses.each_ref().map(Vec::len);
        assert!(
            counts.is_sorted_by(|weaker, stronger| weaker > stronger) && counts[4] == 0,
            "{rules} {counts:?}"
        );
        let mean = |losses: &[i64]| losses.iter().sum::<i64>() as f64 / losses.len() as f64;
        assert!(
            rules.facts().measure == Measure::Win || mean(&losses[3]) < mean(&losses[0]),
            "{rules}"
        );
        let drawn = HashSet::<_>::from_iter(
            (0..1000).map(|seed| games[0].move_at_strength(0, seed).unwrap()),
        );
        assert_eq!(drawn, HashSet::from_iter(moves(&games[0])), "{rules}");
        assert_eq!(games[0].move_at_strength(101, 0), Err(Error::BadStrength));
    }
}

#[test]
fn a_grade_has_the_player_the_loss_and_a_better_move() {
    for (rules, seed) in
        every_game().flat_map(|rules| (0..10).map(move |seed| (rules.clone(), seed)))
    {
        let (mut game, mut expected) = (rules.deal(0, seed).unwrap(), Vec::new());
        while !game.is_over() {
            let choice = game.move_at_strength(30, seed).unwrap();
            let loss = (game.margin().unwrap() - game.move_margin(choice).unwrap()).abs();
            expected.push((
                choice,
                game.turn(),
                loss,
                (loss > 0).then(|| game.best_move().unwrap()),
            ));
            game.play(choice).unwrap();
        }
        let grades = game.grades().unwrap().into_iter();
        assert_eq!(
            Vec::from_iter(grades.map(|it| (it.choice, it.player, it.loss, it.better))),
            expected
        );
    }
}

#[test]
fn a_batch_has_a_best_move_for_each_game() {
    for rules in every_game() {
        let deal = |seed| rules.deal(1 + seed as usize % 23, seed).unwrap();
        let mut games = Vec::from_iter((0..600).map(deal));
        let empty =
            [&[][..], &[0], &[1, 0]].into_iter().find_map(|numbers| rules.start(numbers).ok());
        games.insert(7, empty.unwrap());
        let (mut all, mut offsets) = (vec![], vec![0]);
        for game in &games {
            all.extend(numbers(game));
            offsets.push(all.len());
        }
        for (game, choice) in games.iter().zip(rules.best_move_batch(&all, &offsets).unwrap()) {
            let is_best = if game.is_over() {
                choice == -1
            } else {
                game.move_margin(choice) == game.margin()
            };
            assert!(is_best, "{rules} {:?} {choice}", numbers(game));
        }
    }
}
