//! Every listed game, played through the handle against its naive twin.

mod common;

use common::rules::{self, Minimax, Position, sign};
use common::shapes;
use fastrand::Rng;
use std::collections::HashSet;
use stonegames::guess::MAX_NUMBER;
use stonegames::{
    Answer, Error, Game, GameKind, Layout, Level, Move, MoveKind, Rules, Setup, Side,
};

/// A game as the twin sees it.
#[derive(Clone, Debug, Default)]
struct State {
    at: Position,
    scores: [i64; 2],
    history: Vec<i64>,
}

impl State {
    /// Each legal move and where it leads, in rising order.
    fn next(&self, twin: &Minimax) -> Vec<(i64, Self)> {
        let step = |(choice, gain, at)| {
            let mut next = Self { at, history: [&self.history[..], &[choice]].concat(), ..*self };
            next.scores[self.at.turn] += gain;
            (choice, next)
        };
        let mut next = Vec::from_iter(rules::steps(twin.game, &self.at).into_iter().map(step));
        next.sort_by_key(|next| next.0);
        next
    }

    fn margin(&self, twin: &mut Minimax) -> i64 {
        self.scores[0] - self.scores[1] + twin.margin(&self.at)
    }
}

/// Every kind, and some other rules.
fn every_word() -> impl Iterator<Item = &'static str> {
    let others = [
        "nim:last=loses",
        "nim:take=2,3",
        "nim:take=1,3,4:last=loses",
        "row:take=1,2",
        "row:take=2,3,5:score=rest",
        "row:take=2,3:from=front",
        "row:take=1:score=rest",
    ];
    GameKind::ALL.iter().map(|kind| kind.name()).chain(others)
}

/// Starts a game from whichever form of set-up it takes, about as large as `stones`.
fn deal(rng: &mut Rng, word: &'static str, stones: &[i32]) -> (Game, State, Minimax) {
    let rules: Rules = word.parse().unwrap();
    // Every stone of a heap can be a move.
    let heaps = Vec::from_iter(stones.iter().take(3).map(|stone| stone.rem_euclid(6)));
    let stones = if rules.facts().layout == Layout::Heaps && rules.facts().shape.has_stones() {
        &heaps
    } else {
        stones
    };
    let (len, low) = (stones.len() as i64, rng.choice([1, 3, 50, MAX_NUMBER - 20]).unwrap());
    let (other, pile) = (shapes::any_row(rng, stones.len()), rng.i64(len..=3 * len));
    let unsigned = Vec::from_iter(stones.iter().map(|stone| stone.saturating_abs()));
    let setups = [
        (Setup::Stones(stones), Position::new(stones, stones)),
        (Setup::Stones(&unsigned), Position::new(&unsigned, &unsigned)),
        (Setup::Values { alice: stones, bob: &other }, Position::new(stones, &other)),
        (Setup::Pile(pile), Position { high: pile, ..Position::default() }),
        (
            Setup::Range { low, high: low + len - 1 },
            Position { low, high: low + len - 1, ..Position::default() },
        ),
    ];
    let started =
        setups.into_iter().find_map(|(setup, at)| Some((rules.game(setup).ok()?, setup, at)));
    let (game, setup, at) = started.unwrap();
    assert_eq!((game.rules(), game.setup()), (&rules, setup));
    let numbers = Vec::from_iter(setup.numbers());
    assert_eq!(rules.start(&numbers).unwrap().setup(), setup);
    assert_eq!(rules.solve(&numbers), game.try_clone().unwrap().margin());
    (game, State { at, ..State::default() }, Minimax::new(word))
}

/// Minimax is exponential where any stone may be taken.
fn most_stones(word: &str) -> usize {
    if matches!(word, "vi" | "ix") { 9 } else { 18 }
}

/// Checks everything that needs no solving.
fn check_position(game: &Game, state: &State, twin: &Minimax) {
    let legal = Vec::from_iter(state.next(twin).iter().map(|next| next.0));
    let (mut scores, at) = (state.scores, &state.at);
    if let Some(winner) = rules::winner(twin.game, at).filter(|_| legal.is_empty()) {
        scores[winner] += 1;
    }
    assert_eq!((game.turn() as usize, game.is_over()), (at.turn, legal.is_empty()), "{state:?}");
    assert_eq!(game.scores().map(|scores| [scores.first, scores.second]), Ok(scores));
    assert_eq!(
        (game.history(), game.last_move()),
        (&state.history[..], state.history.last().copied())
    );
    match game.setup() {
        Setup::Range { .. } => {
            assert_eq!((game.range(), game.stones()), (Ok(at.low..=at.high), Err(Error::WrongGame)))
        }
        Setup::Pile(_) => {
            assert_eq!((game.pile(), game.stones_len()), (Ok(at.high), Err(Error::WrongGame)))
        }
        _ => {
            assert_eq!(
                (game.stones_len(), game.pile()),
                (Ok(at.stones.len()), Err(Error::WrongGame))
            );
            let wide = game.wide_stones().unwrap().into_iter();
            let wide = wide.map(|stone| (stone.index, [stone.first_value, stone.second_value]));
            assert_eq!(Vec::from_iter(wide), at.stones);
            let fits = at.stones.iter().all(|stone| i32::try_from(stone.1[0]).is_ok());
            let stones = game.stones().map(|stones| {
                stones
                    .iter()
                    .map(|stone| {
                        (stone.index, [stone.first_value, stone.second_value].map(i64::from))
                    })
                    .collect()
            });
            assert_eq!(stones, if fits { Ok(at.stones.clone()) } else { Err(Error::Overflow) });
            match game.move_kind() {
                MoveKind::Stone | MoveKind::Heap => assert_eq!(game.range(), Err(Error::WrongGame)),
                _ => assert!(game.range().unwrap().eq(at.stones.iter().map(|stone| stone.0))),
            }
        }
    }
    match at.memory {
        Some(memory) => assert_eq!(game.state().map(|state| state.value), Some(memory)),
        None => assert_eq!(game.state(), Game::new(game.kind(), game.setup()).unwrap().state()),
    }
    for &choice in &legal {
        assert_eq!(game.parse_move(&game.move_key(choice).unwrap()), Ok(choice));
    }
    let phrases = HashSet::<String>::from_iter(legal.iter().map(|&choice| {
        let (phrase, effect) = (game.move_text(choice).unwrap(), game.move_effect(choice).unwrap());
        assert!(phrase.starts_with(effect.verb.text()), "{phrase}");
        phrase
    }));
    // A long row is cut short in a phrase, so two of its splits can read alike.
    assert!(phrases.len() == legal.len() || at.stones.len() > 10, "{phrases:?}");
    if game.move_kind() == MoveKind::Guess && !game.is_over() {
        return assert_eq!(game.legal_moves(), Err(Error::NotListed));
    }
    assert_eq!((game.legal_moves_len(), game.legal_moves()), (Ok(legal.len()), Ok(legal)));
}

/// The number and the values of each piece that has not gone.
fn present(game: &Game, at: &Position) -> Vec<(i64, [i64; 2])> {
    match game.setup() {
        Setup::Range { .. } => vec![(0, [at.low, at.high])],
        Setup::Pile(_) => vec![(0, [at.high; 2])],
        _ => at.stones.clone(),
    }
}

/// Checks the pieces, what each move does to them, and the way back from a piece to a move.
fn check_pieces(game: &Game, states: &[State], twin: &Minimax) {
    let (pieces, state) = (game.pieces().unwrap(), states.last().unwrap());
    let (now, next) = (present(game, &state.at), state.next(twin));
    assert!(pieces.iter().map(|piece| piece.number).eq(0..game.pieces_len() as i64));
    assert_eq!(pieces.len(), present(game, &states[0].at).len());
    for piece in &pieces {
        let has_it =
            |state: &&State| present(game, &state.at).iter().any(|there| there.0 == piece.number);
        let taker = (!has_it(&state)).then(|| states.iter().rfind(has_it).unwrap().at.turn);
        assert_eq!(piece.taker.map(|player| player as usize), taker, "{game:?}");
        assert!(taker.is_some() || now.contains(&(piece.number, piece.values)), "{game:?}");
    }
    assert_eq!(
        (game.question().is_none(), game.ending().is_some()),
        (game.is_over(), game.is_over())
    );
    for (choice, after) in &next {
        let (effect, mover) = (game.move_effect(*choice).unwrap(), state.at.turn);
        let kept = now.iter().filter(|piece| !effect.taken.contains(&piece.0));
        let changed = kept.map(|&(number, values)| {
            (number, if number == effect.piece { effect.values } else { values })
        });
        assert_eq!(Vec::from_iter(changed), present(game, &after.at), "{game:?} {effect:?}");
        assert_eq!(effect.gain.unwrap_or(0), after.scores[mover] - state.scores[mover]);
        assert_eq!(effect.ends_game, after.next(twin).is_empty());
        assert!(game.move_text(*choice).unwrap().starts_with(effect.verb.text()));
        // The last stone of a row is at both sides.
        let back = game.move_at(effect.piece, effect.amount).unwrap();
        assert!(back == *choice || game.move_effect(back) == Ok(effect), "{game:?} {choice}");
    }
    for piece in (-1..=pieces.len() as i64).chain([i64::MIN, 1 << 32]) {
        for amount in [i64::MIN, 0, 1, 2, 7, 1 << 32 | 1, i64::MAX] {
            if let Ok(choice) = game.move_at(piece, amount) {
                assert!(
                    next.iter().any(|next| next.0 == choice)
                        && now.iter().any(|there| there.0 == piece)
                );
                assert!(
                    game.rules().facts().layout != Layout::Heaps
                        || game.move_effect(choice).unwrap().amount == amount
                );
            }
        }
    }
}

fn check_advice(rng: &mut Rng, game: &Game, state: &State, twin: &mut Minimax) {
    let scored =
        Vec::from_iter(state.next(twin).iter().map(|(choice, next)| (*choice, next.margin(twin))));
    scored.iter().for_each(|&(choice, margin)| {
        assert_eq!(game.move_margin(choice), Ok(margin), "{game:?} {state:?}")
    });
    let best = state.margin(twin);
    assert_eq!(game.margin(), Ok(best), "{game:?} {state:?}");
    assert_eq!(game.scored_moves(), game.legal_moves().map(|_| scored.clone()));
    let restored = Game::load(game.save().unwrap()).unwrap();
    assert_eq!(
        (restored.rules(), restored.setup(), restored.history()),
        (game.rules(), game.setup(), game.history())
    );
    assert_eq!(restored.best_move(), game.best_move());

    let Some(&(_, other)) = rng.choice(&scored) else {
        let over = Err(Error::GameOver { index: state.history.len() });
        return assert_eq!((game.best_move(), game.move_within(0, 0)), (over, over));
    };
    assert!(scored.contains(&(game.best_move().unwrap(), best)), "{game:?} {state:?}");
    let (max_loss, seed) = (((best - other).abs() - rng.i64(0..2)).max(0), rng.u64(..));
    let weaker = game.move_within(max_loss, seed).unwrap();
    assert!((best - game.move_margin(weaker).unwrap()).abs() <= max_loss);
    assert_eq!(restored.move_within(max_loss, seed), Ok(weaker));
    check_levels(game, state, twin, seed);
}

fn check_levels(game: &Game, state: &State, twin: &mut Minimax, seed: u64) {
    assert_eq!(game.move_at_level(Level::Perfect, seed), game.best_move());
    assert_eq!(game.move_at_level(Level::Greedy, seed), Ok(rules::greedy(twin.game, &state.at)));
    let mut safe = state.next(twin);
    safe.retain(|(_, next)| {
        !next.next(twin).is_empty() || sign(state.at.turn) * next.margin(twin) >= 0
    });
    for level in [Level::Easy, Level::Medium] {
        let choice = game.move_at_level(level, seed).unwrap();
        assert!(game.move_margin(choice).is_ok());
        assert!(safe.is_empty() || safe.iter().any(|safe| safe.0 == choice), "{game:?} {state:?}");
    }
}

fn try_illegal_move(rng: &mut Rng, game: &mut Game, state: &State, twin: &Minimax) {
    let (next, index) = (state.next(twin), state.history.len());
    let (earlier, near) = (rng.choice(&state.history).copied().unwrap_or(-1), rng.i64(0..20));
    let choice =
        rng.choice([i64::MIN, -1, 0, 1, near, near, 256, 1 << 32, i64::MAX, earlier]).unwrap();
    let error = match game.move_kind() {
        _ if next.iter().any(|next| next.0 == choice) => return,
        _ if next.is_empty() => Error::GameOver { index },
        MoveKind::Answer if (0..2).contains(&choice) => Error::Contradiction { index },
        _ => Error::IllegalMove { index },
    };
    assert_eq!((game.move_margin(choice), game.play(choice)), (Err(error), Err(error)));
    assert_eq!((game.move_text(choice), game.move_key(choice)), (Err(error), Err(error)));
}

#[test]
fn random_sequences_match_the_twin() {
    let mut rng = Rng::with_seed(1);
    for (round, word) in (0..200).flat_map(|round| every_word().map(move |word| (round, word))) {
        let stones = shapes::any_row(&mut rng, round % (most_stones(word) + 1));
        let (mut game, start, mut twin) = deal(&mut rng, word, &stones);
        let (mut states, twin) = (vec![start], &mut twin);
        for _ in 0..70 {
            let state = states.last().unwrap();
            match rng.u8(..10) {
                action @ 0..5 if !game.is_over() => {
                    let mut next = state.next(twin);
                    if action < 2 {
                        next.retain(|next| Ok(next.0) == game.best_move());
                    }
                    let (choice, next) = rng.choice(next).unwrap();
                    game.make(game.to_move(choice).unwrap()).unwrap();
                    states.push(next);
                }
                0..7 => {
                    assert_eq!(
                        game.undo(),
                        state.history.last().copied().ok_or(Error::NothingToUndo)
                    );
                    states.truncate(state.history.len().max(1));
                }
                7 if rng.bool() => {
                    game.prepare(|_, _| std::ops::ControlFlow::Continue(())).unwrap()
                }
                7 => game = game.try_clone().unwrap(),
                _ => try_illegal_move(&mut rng, &mut game, state, twin),
            }
            check_position(&game, states.last().unwrap(), twin);
            check_pieces(&game, &states, twin);
            // Not every time, so that moves also meet a board that has not been solved.
            if rng.bool() {
                check_advice(&mut rng, &game, states.last().unwrap(), twin);
            }
        }
        let loss =
            |pair: &[State]| sign(pair[0].at.turn) * (pair[0].margin(twin) - pair[1].margin(twin));
        assert_eq!(game.review(), Ok(states.windows(2).map(loss).collect()));
    }
}

/// The least that the library's player gets, as `player`, over every opponent.
fn least_result(game: &mut Game, state: &State, twin: &Minimax, player: usize) -> i64 {
    let announced = sign(player) * game.margin().unwrap();
    let mut next = state.next(twin);
    let end =
        state.scores[0] - state.scores[1] + rules::winner(twin.game, &state.at).map_or(0, sign);
    next.retain(|next| state.at.turn != player || Ok(next.0) == game.best_move());
    let results = next.iter().map(|(choice, next)| {
        game.play(*choice).unwrap();
        let result = least_result(game, next, twin, player);
        game.undo().unwrap();
        result
    });
    assert_eq!(results.min().unwrap_or(sign(player) * end), announced, "{state:?}");
    announced
}

#[test]
fn no_opponent_holds_the_library_below_what_it_announced() {
    let mut rng = Rng::with_seed(2);
    let rows = (0..=6).flat_map(|len| shapes::every(&[-1, 0, 1], len));
    let random = Vec::from_iter((0..60).map(|_| shapes::any_row(&mut rng, 9)));
    for stones in rows.chain(random) {
        for word in every_word() {
            let (mut game, state, twin) = deal(&mut rng, word, &stones);
            let [first, second] =
                [0, 1].map(|player| least_result(&mut game, &state, &twin, player));
            assert_eq!(first, -second);
        }
    }
}

#[test]
fn a_weaker_opponent_uses_all_of_its_leeway() {
    let picks = |game: &Game, max_loss| {
        let mut picks =
            Vec::from_iter((0..200).map(|seed| game.move_within(max_loss, seed).unwrap()));
        picks.sort();
        picks.dedup();
        picks
    };
    let (row, guessing) = (Game::vii(&[5, 3, 1, 4, 2]).unwrap(), Game::guess(1, 10).unwrap());
    assert_eq!((picks(&row, 2), picks(&row, 3)), (vec![1], vec![0, 1]));
    assert_eq!(
        (picks(&guessing, 0), picks(&guessing, i64::MAX)),
        (vec![7], Vec::from_iter(1..=10))
    );
    assert_eq!(row.move_within(-1, 0), Err(Error::NegativeLoss));
}

#[test]
fn a_typed_move_of_the_wrong_kind_is_illegal() {
    let mut game = Game::guess(1, 10).unwrap();
    assert_eq!(game.make(Answer::Higher), Err(Error::IllegalMove { index: 0 }));
    game.make(Move::Guess(5)).unwrap();
    assert_eq!(game.make(Side::Right), Err(Error::IllegalMove { index: 1 }));
    assert_eq!(game.hint(), Ok(Answer::Higher.into()));
    assert_eq!(Game::new(GameKind::Iv, Setup::Stones(&[1])).err(), Some(Error::WrongGame));
}

#[test]
fn games_are_numbered_in_order_and_can_cross_threads() {
    fn shareable<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    shareable::<Game>();
    shareable::<Rules>();
    for (number, &kind) in GameKind::ALL.iter().enumerate() {
        assert_eq!((kind as usize, GameKind::from_name(kind.name())), (number, Some(kind)));
    }
}

#[test]
fn play_goes_on_when_the_scores_overflow() {
    let mut game = Game::vii(&vec![i32::MIN; 140_000]).unwrap();
    while !game.is_over() {
        game.play(game.best_move().unwrap()).unwrap();
    }
    assert_eq!(game.scores(), Err(Error::Overflow));
    assert_eq!(game.margin(), Ok(70_000 * i64::from(i32::MIN)));
}
