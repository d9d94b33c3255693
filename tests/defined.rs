//! Games that the caller defines: against a plain search, against our own solvers, and when they are faulty.

use fastrand::Rng;
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;
use stonegames::defined::{Declaration, Definition, Step, Steps};
use stonegames::{Error, Game, GameKind, Level, Measure, Player, Result, Rules, solve};

const WON: Declaration = Declaration::won("test", 8);
const SCORED: Declaration = Declaration::scored("test", 8);

/// Rules from a function that returns the moves.
fn define(
    declared: Declaration,
    moves: impl Fn(i64) -> Vec<Step> + Send + Sync + 'static,
) -> Rules {
    Rules::define(declared, move |position, steps: &mut Steps| steps.extend(moves(position)))
        .unwrap()
}

/// Take one or two from a heap.
fn one_or_two(heap: i64) -> Vec<Step> {
    (1..=heap.min(2)).map(|count| Step::new(count as i32, heap - count)).collect()
}

/// Each position's moves lead to lower ones, and have scattered numbers in no order.
fn random_graph(rng: &mut Rng, len: i64, flags: u32, most_gain: i64) -> Vec<Vec<Step>> {
    let moves = |position: i64| {
        let count = if position == 0 { 0 } else { rng.usize(..5) };
        let mut numbers = rng.choose_multiple(0..20, count);
        rng.shuffle(&mut numbers);
        let step = |number| {
            let step = Step::new(number, rng.i64(..position).rem_euclid(position));
            let beside = rng.i64(0..position - step.position);
            Step {
                beside,
                gain: rng.i64(-most_gain..=most_gain),
                flags: flags * rng.u32(..2),
                ..step
            }
        };
        numbers.into_iter().map(step).collect()
    };
    (0..len).map(moves).collect()
}

/// Plays out every game of some positions side by side. It knows nothing of nim-values.
struct Twin {
    graph: Vec<Vec<Step>>,
    declared: Declaration<'static>,
    known: HashMap<Vec<i64>, i64>,
}

impl Twin {
    /// Each move with the margin that it gives its mover, in rising order.
    fn scored(&mut self, positions: &[i64]) -> Vec<(i64, i64)> {
        let mut scored = Vec::new();
        for (index, &position) in positions.iter().enumerate() {
            for step in self.graph[position as usize].clone() {
                let mut next = positions.to_vec();
                next[index] = step.position;
                next.extend((step.flags == 2).then_some(step.beside));
                let gain = if self.declared.measure == Measure::Lead { step.gain } else { 0 };
                let margin = gain + self.margin(&next) * if step.flags == 1 { 1 } else { -1 };
                scored.push(((index as i64) << 32 | i64::from(step.r#move), margin));
            }
        }
        scored.sort();
        scored
    }

    fn margin(&mut self, positions: &[i64]) -> i64 {
        let mut key = Vec::from_iter(positions.iter().copied().filter(|&position| position > 0));
        key.sort();
        if let Some(&margin) = self.known.get(&key) {
            return margin;
        }
        let stuck = match (self.declared.measure, self.declared.last_move_loses) {
            (Measure::Lead, _) => 0,
            (_, loses) => 2 * i64::from(loses) - 1,
        };
        let margin = self.scored(&key).iter().map(|scored| scored.1).max().unwrap_or(stuck);
        self.known.insert(key, margin);
        margin
    }
}

/// Plays at random, and checks all that the game says on the way.
fn play_against_twin(rng: &mut Rng, rules: &Rules, twin: &mut Twin, start: &[i64]) {
    assert_eq!(rules.solve(start), Ok(twin.margin(start)), "{:?} {start:?}", twin.graph);
    let (mut game, mut losses) = (rules.start(start).unwrap(), Vec::new());
    while !game.is_over() {
        let positions = Vec::from_iter(game.pieces().unwrap().iter().map(|piece| piece.values[0]));
        let (scores, sign) =
            (game.scores().unwrap(), if game.turn() == Player::First { 1 } else { -1 });
        let in_all = |margin: i64| scores.first - scores.second + sign * margin;
        let (scored, best) = (twin.scored(&positions), twin.margin(&positions));
        assert_eq!(game.margin(), Ok(in_all(best)));
        assert_eq!(
            game.scored_moves().unwrap(),
            Vec::from_iter(scored.iter().map(|&(c, m)| (c, in_all(m))))
        );
        assert_eq!(game.best_move(), Ok(scored.iter().find(|scored| scored.1 == best).unwrap().0));
        for &level in Level::ALL {
            assert!(game.move_margin(game.move_at_level(level, 1).unwrap()).is_ok());
        }
        let (choice, margin) = *rng.choice(&scored).unwrap();
        for words in [game.move_key(choice), game.move_text(choice)] {
            assert_eq!(game.parse_move(&words.unwrap()), Ok(choice));
        }
        let effect = game.move_effect(choice).unwrap();
        assert_eq!(game.move_at(effect.piece, effect.amount), Ok(choice));
        game.play(choice).unwrap();
        assert_eq!((game.is_over(), game.margin()), (effect.ends_game, Ok(in_all(margin))));
        losses.push(best - margin);
    }
    let scores = game.scores().unwrap();
    assert_eq!((game.review(), game.margin()), (Ok(losses), Ok(scores.first - scores.second)));
    assert_eq!(rules.load(game.save().unwrap()).unwrap().pieces(), game.pieces());
    assert_eq!(game.restarted().unwrap().board_text(), rules.start(start).unwrap().board_text());
}

#[test]
fn random_games_match_a_plain_search() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let (declared, flags, len) = match round % 5 {
            0 => (SCORED, 1, 40),
            1 => (WON, 1, 40),
            2 => (WON.where_the_last_move_loses(), 1, 40),
            3 => (WON, 2, 9),
            _ => (WON, 0, 12),
        };
        let declared = if rng.bool() { declared.below(len as u64) } else { declared };
        let most_gain = rng.choice([9, 1 << 27, 1 << 31, 1 << 50]).unwrap();
        let graph = random_graph(&mut rng, len, flags, most_gain);
        let twin = &mut Twin { graph: graph.clone(), declared, known: HashMap::new() };
        let rules = define(declared, move |position| graph[position as usize].clone());
        for parts in 0..4 {
            let start =
                Vec::from_iter((0..if flags == 1 { 1 } else { parts }).map(|_| rng.i64(0..len)));
            play_against_twin(&mut rng, &rules, twin, &start);
        }
    }
}

#[test]
fn three_of_our_own_games_agree_with_their_solvers() {
    let mut rng = Rng::with_seed(2);
    let stones = Vec::from_iter((0..200).map(|_| rng.i64(-1000..1000)));
    let row = stones.clone();
    let vii = define(SCORED, move |position| {
        let (start, end) = (position >> 8, position & 255);
        let step = |side, start: i64, end: i64| {
            Step::new(side, start << 8 | end)
                .scoring(row[start as usize..end as usize].iter().sum())
        };
        if start == end { vec![] } else { vec![step(0, start + 1, end), step(1, start, end - 1)] }
    });
    let iv = define(Declaration::won("iv", 100).below(10_000), |pile| {
        (1..=pile.isqrt()).map(|root| Step::new((root * root) as i32, pile - root * root)).collect()
    });
    let nim = define(Declaration::won("nim", 200), |heap| {
        (1..=heap).map(|count| Step::new(count as i32, heap - count)).collect()
    });
    for len in 0..=200 {
        assert_eq!(vii.solve(&[len]), solve(GameKind::Vii, &stones[..len as usize]));
        assert_eq!(iv.solve(&[len * 49]), solve(GameKind::Iv, &[len * 49]));
        let heaps = [len, len / 2, rng.choice([len ^ (len / 2), 7]).unwrap().min(200)];
        assert_eq!(nim.solve(&heaps), solve(GameKind::Nim, &heaps));
    }
}

#[test]
fn each_fault_has_its_own_cause_and_names_the_position() {
    let (position, step) = (5, Step::new(0, 4));
    for (declared, steps, cause, detail) in [
        (WON, vec![Step::new(0, 5)], Error::Loop { position }, "reached again"),
        (SCORED, vec![step, Step::new(1, 3), step], Error::DuplicateMove { position }, "number 0"),
        (SCORED, vec![step; 9], Error::TooManyMoves { position }, "9 moves"),
        (SCORED.below(10), vec![Step::new(0, 10)], Error::BadPosition { position }, "to 10"),
        (WON, vec![step.splitting(-3)], Error::BadPosition { position }, "to -3"),
        (WON, vec![Step::new(-1, 4)], Error::BadStep { position }, "number -1"),
        (WON, vec![Step { flags: 4, ..step }], Error::BadStep { position }, "flags 4"),
        (SCORED, vec![step.splitting(1)], Error::BadSum { position }, "split"),
        (
            WON.where_the_last_move_loses(),
            vec![step.splitting(1)],
            Error::BadSum { position },
            "split",
        ),
        (WON, vec![step.splitting(1).again()], Error::BadSum { position }, "split"),
        (SCORED, vec![step.scoring(i64::MAX).again()], Error::Overflow, "64 bits"),
    ] {
        let rules = define(declared, move |at| match at {
            0 => vec![],
            5 => steps.clone(),
            _ => vec![Step::new(0, at - 1).scoring(1).again()],
        });
        assert_eq!(rules.solve(&[9]), Err(cause));
        let fault = rules.last_fault().unwrap();
        let text = fault.to_string();
        assert_eq!((fault.error, fault.position), (cause, Some(5)));
        assert!(text.contains("position 5") && text.contains(detail), "{text}");
        assert!(rules.solve(&[4]).is_ok());
    }
}

#[test]
fn a_loop_of_any_length_is_found() {
    for (lead_in, len) in [(0, 1), (3, 2), (1000, 7), (5, 1000)] {
        let next = move |at: i64| if at + 1 == lead_in + len { lead_in } else { at + 1 };
        for (declared, start) in
            [(SCORED, &[0][..]), (WON, &[0]), (WON, &[0, 1]), (WON.within(70_000), &[0])]
        {
            let refusal = define(declared, move |at| vec![Step::new(0, next(at))]).solve(start);
            assert!(
                matches!(refusal, Err(Error::Loop { position }) if position >= lead_in),
                "{refusal:?}"
            );
        }
    }
}

#[test]
fn a_bad_declaration_or_set_up_is_refused() {
    let refusal = |declared| Rules::define(declared, |_, _: &mut Steps| {}).err();
    for name in ["", "two\nlines", "long".repeat(17).leak()] {
        assert_eq!(refusal(Declaration::won(name, 1)), Some(Error::BadName));
    }
    for declared in [Declaration::won("idle", 0), SCORED.where_the_last_move_loses()] {
        assert_eq!(refusal(declared), Some(Error::BadDefinition));
    }
    assert_eq!(define(SCORED, one_or_two).solve(&[1, 2]), Err(Error::BadSetup));
    assert_eq!(
        define(WON.below(5), one_or_two).solve(&[1, 5]),
        Err(Error::BadPosition { position: 5 })
    );
    let again = define(WON, |at| one_or_two(at).into_iter().map(Step::again).collect());
    assert_eq!(again.solve(&[3, 0]), Err(Error::BadSum { position: 3 }));
    assert_eq!(again.start(&[3, 0]).err(), Some(Error::BadSum { position: 3 }));
    assert_eq!(again.deal(0, 1).err(), Some(Error::NoDeal));
}

#[test]
fn an_endless_game_stops_at_the_limit_on_memory() {
    // Below 2^40 a position is a heap. From there on, the game goes up for ever or fans out.
    for fan in [false, true] {
        let rules = define(SCORED.within(1 << 20), move |at| match at {
            ..0x100_0000_0000 => one_or_two(at),
            _ if fan && at >> 60 > 0 => vec![],
            _ if fan => vec![Step::new(0, 2 * at), Step::new(1, 2 * at + 1)],
            _ => vec![Step::new(0, at + 1)],
        });
        assert!(matches!(rules.solve(&[1 << 40]), Err(Error::MemoryLimit { .. })));
        assert!(rules.last_fault().unwrap().to_string().contains("1048576 bytes"));
        assert_eq!(rules.solve(&[1000]), Ok(0));
    }
}

#[test]
fn what_is_kept_never_stops_a_search_that_would_fit() {
    let countdown = |at: i64| if at % 500_000 == 0 { vec![] } else { vec![Step::new(0, at - 100)] };
    let rules = define(WON.within(1 << 20), countdown);
    for start in (1..100).map(|index| 500_000 * index - 100) {
        assert_eq!(rules.solve(&[start]), Ok(1));
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_line_of_ten_million_moves_fits_a_small_stack() {
    let solve = || {
        let line = |at, steps: &mut Steps| {
            steps.extend((at > 0).then(|| Step::new(0, at - 1).scoring(at)))
        };
        assert_eq!(Rules::define(SCORED, line).unwrap().solve(&[10_000_000]), Ok(5_000_000));
        assert_eq!(Rules::define(WON, line).unwrap().solve(&[10_000_000, 3]), Ok(1));
    };
    thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap().join().unwrap();
}

#[test]
fn a_callback_that_cancels_panics_or_uses_its_rules_leaves_them_usable() {
    let (own, fault) = (Arc::new(OnceLock::<Rules>::new()), Arc::new(AtomicUsize::new(0)));
    let (seen, chosen) = (Arc::downgrade(&own), fault.clone());
    let moves = move |at, steps: &mut Steps| match if at == 5 { chosen.swap(0, Relaxed) } else { 0 }
    {
        0 => steps.extend(one_or_two(at)),
        1 => steps.cancel(),
        2 => panic!("the definition's own bug"),
        _ => {
            let inner = seen.upgrade().unwrap().get().unwrap().solve(&[1]);
            assert_eq!(inner, Err(Error::Reentered { position: 5 }));
            steps.extend(one_or_two(at));
        }
    };
    let rules = own.get_or_init(|| Rules::define(WON, moves).unwrap());
    fault.store(1, Relaxed);
    assert_eq!(
        (rules.solve(&[9]), rules.last_fault().unwrap().position),
        (Err(Error::Cancelled), Some(5))
    );
    fault.store(2, Relaxed);
    assert!(std::panic::catch_unwind(|| rules.solve(&[9])).is_err());
    fault.store(3, Relaxed);
    assert_eq!(rules.solve(&[9]), Ok(-1));
    assert_eq!(rules.last_fault().unwrap().error, Error::Reentered { position: 5 });
}

#[test]
fn threads_share_what_is_solved_and_never_call_at_once() {
    let (calls, inside) = (Arc::new(AtomicUsize::new(0)), AtomicUsize::new(0));
    let counted = calls.clone();
    let rules = &define(SCORED, move |at| {
        assert_eq!(inside.fetch_add(1, Relaxed), 0);
        counted.fetch_add(1, Relaxed);
        let steps = one_or_two(at).into_iter().map(|step| step.scoring(1)).collect();
        inside.fetch_sub(1, Relaxed);
        steps
    });
    thread::scope(|scope| {
        for start in [60_000, 60_001, 60_002, 30_001] {
            scope.spawn(move || assert_eq!(rules.solve(&[start]), Ok((start % 3).min(1))));
        }
    });
    let before = calls.load(Relaxed);
    assert_eq!(rules.solve_batch(&[59_999, 6], &[0, 1, 2]), Ok(vec![1, 0]));
    assert_eq!(
        (rules.best_move_batch(&[59_999, 6], &[0, 1, 2]).unwrap()[0], before < 220_000),
        (2, true)
    );
    assert!(calls.load(Relaxed) <= before + 2);
}

#[test]
fn a_search_can_be_prepared_cancelled_and_interrupted() {
    let rules = define(WON, one_or_two);
    let game = rules.start(&[100_000]).unwrap();
    assert_eq!(
        game.prepare(|done, _| if done > 0 { Break(()) } else { Continue(()) }),
        Err(Error::Cancelled)
    );
    let interrupt = |done, _| {
        (done > 0).then(|| game.interrupt());
        Continue(())
    };
    assert_eq!(game.prepare(interrupt), Err(Error::Cancelled));
    let mut hint = None;
    let ask = |done, _| {
        hint = (done > 0).then(|| rules.start(&[50_000]).unwrap().best_move());
        Continue(())
    };
    assert_eq!((game.prepare(ask), hint, game.prepare_bytes()), (Ok(()), Some(Ok(2)), 0));
}

/// Kayles, with its own words and deals.
struct Kayles;

impl Definition for Kayles {
    fn moves(&self, pins: i64, steps: &mut Steps) {
        for number in 0..2 * pins - 1 {
            let (left, width) = (number / 2, 1 + number % 2);
            steps.push(Step::new(number as i32, left).splitting(pins - left - width));
        }
    }

    fn move_text(&self, _: i64, number: i32) -> Result<Option<String>> {
        Ok(Some(format!("push over {} from pin {}", 1 + number % 2, 1 + number / 2)))
    }

    fn deal(&self, size: usize, seed: u64) -> Result<Vec<i64>> {
        Ok((0..size.max(2)).map(|row| 1 + (seed >> (4 * row) & 7) as i64).collect())
    }
}

#[test]
fn a_definition_may_word_and_deal_and_its_saves_load_against_it() {
    let rules = Rules::define(Declaration::won("Dudeney's Kayles", 100), Kayles).unwrap();
    assert_eq!((rules.title(), rules.kind()), ("Dudeney's Kayles", GameKind::Defined));
    assert_eq!(rules.deal(3, 7).unwrap().save(), rules.deal(3, 7).unwrap().save());
    assert_eq!(rules.challenge(0, 4, 7).unwrap().margin(), Ok(1));
    assert_eq!(rules.puzzle(4, 7).unwrap().margin(), Ok(1));

    // Never change this file or these values.
    let sample = std::fs::read_to_string("tests/saves/defined/1-kayles.txt").unwrap();
    let game = rules.load(&sample).unwrap();
    assert_eq!(
        game.board_text().unwrap(),
        "Part 1: position 1\nPart 2: position 3\nPart 3: position 2\nTo move: Bob\n"
    );
    let said = game.move_sentence(1 << 32 | 1, rules.names()).unwrap();
    assert_eq!(said, "Bob pushes over 2 from pin 1 in part 2");
    assert_eq!(Game::load(&sample).unwrap_err().error, Error::OtherRules);
    assert_eq!(define(WON, one_or_two).load(&sample).unwrap_err().error, Error::OtherRules);
}

#[test]
fn a_scored_definition_takes_a_handicap() {
    let rules =
        define(SCORED, |at| one_or_two(at).into_iter().map(|step| step.scoring(at)).collect());
    let game = rules.vary("handicap=fair").unwrap().start(&[4]).unwrap();
    assert_eq!((game.margin(), game.scores().unwrap().second), (Ok(0), rules.solve(&[4]).unwrap()));
    assert_eq!(rules.load(game.save().unwrap()).unwrap().rules(), game.rules());
    assert!(define(WON, one_or_two).vary("handicap=1").is_err());
}
