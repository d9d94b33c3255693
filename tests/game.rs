//! The game handle against a naive twin.

mod common;

use common::naive::Row;
use common::rules::{Board, State};
use common::shapes;
use fastrand::Rng;
use stonegames::guess::MAX_NUMBER;
use stonegames::{Error, Game, Stone};

fn stone_games(first: &[i32], second: &[i32]) -> [(Game, State); 3] {
    [
        (Game::vii(first).unwrap(), State::new(Board::Row(Row::Vii), first, first)),
        (Game::ends(first).unwrap(), State::new(Board::Row(Row::Ends), first, first)),
        (Game::vi(first, second).unwrap(), State::new(Board::Vi, first, second)),
    ]
}

fn guessing_game(low: i64, count: usize) -> (Game, State) {
    let high = low + count as i64 - 1;
    (Game::guess(low, high).unwrap(), State::guess(low, high))
}

/// Checks everything that needs no solving.
fn check_position(game: &Game, state: &State) {
    let (legal, scores) = (state.legal_moves(), game.scores().unwrap());
    assert_eq!((game.turn() as usize, game.is_over()), (state.turn(), legal.is_empty()));
    assert_eq!(([scores.first, scores.second], game.history()), (state.scores, &state.history[..]));
    if let Board::Guess { low, high, guess, .. } = state.board {
        assert_eq!((game.range(), game.stones()), (Ok(low..=high), Err(Error::WrongGame)));
        if guess.is_none() && !game.is_over() {
            return assert_eq!(game.legal_moves(), Err(Error::NotListed));
        }
    } else {
        let stones = state.stones.iter().map(|&(index, [first_value, second_value])| Stone {
            index,
            first_value,
            second_value,
        });
        assert_eq!((game.stones_len(), game.stones()), (Ok(stones.len()), Ok(stones.collect())));
        let indices = state.stones.iter().map(|stone| stone.0);
        match state.board {
            Board::Vi => assert_eq!(game.range(), Err(Error::WrongGame)),
            _ => assert!(game.range().unwrap().eq(indices)),
        }
    }
    assert_eq!((game.legal_moves_len(), game.legal_moves()), (Ok(legal.len()), Ok(legal)));
}

fn check_advice(game: &Game, state: &State, fresh: &Game) {
    let scored: Vec<_> =
        state.legal_moves().iter().map(|&choice| (choice, state.after(choice).margin())).collect();
    scored.iter().for_each(|&(choice, margin)| assert_eq!(game.move_margin(choice), Ok(margin)));
    assert_eq!(game.margin(), Ok(state.margin()), "{state:?}");
    assert_eq!(game.scored_moves(), game.legal_moves().map(|_| scored.clone()));
    match game.best_move() {
        Ok(best) => assert!(scored.contains(&(best, state.margin())), "{state:?}"),
        Err(error) => {
            assert!(scored.is_empty() && error == Error::GameOver { index: state.history.len() })
        }
    }
    let mut restored = fresh.try_clone().unwrap();
    game.history().iter().for_each(|&choice| restored.play(choice).unwrap());
    assert_eq!(restored.best_move(), game.best_move());
}

fn try_illegal_move(rng: &mut Rng, game: &mut Game, state: &State) {
    let (legal, index) = (state.legal_moves(), state.history.len());
    let earlier = rng.choice(&state.history).copied().unwrap_or(-1);
    let choice = rng.choice([i64::MIN, -1, 0, 1, 3, 256, 1 << 32, i64::MAX, earlier]).unwrap();
    let error = match state.board {
        _ if legal.contains(&choice) => return,
        _ if legal.is_empty() => Error::GameOver { index },
        Board::Guess { guess: Some(_), .. } if (0..2).contains(&choice) => {
            Error::Contradiction { index }
        }
        _ => Error::IllegalMove { index },
    };
    assert_eq!((game.move_margin(choice), game.play(choice)), (Err(error), Err(error)));
}

#[test]
fn random_sequences_match_the_twin() {
    let mut rng = Rng::with_seed(1);
    for round in 0..400 {
        let len = round % 19;
        let (first, second) = (shapes::any_row(&mut rng, len), shapes::any_row(&mut rng, len));
        let low = [1, 3, 50, MAX_NUMBER - 20][round % 4];
        for (mut game, start) in
            stone_games(&first, &second).into_iter().chain([guessing_game(low, len)])
        {
            let (fresh, mut states) = (game.try_clone().unwrap(), vec![start]);
            for _ in 0..100 {
                let state = states.last().unwrap();
                match rng.u8(..10) {
                    action @ 0..5 if !game.is_over() => {
                        let any = rng.choice(state.legal_moves()).unwrap();
                        let choice = if action < 2 { game.best_move().unwrap() } else { any };
                        game.play(choice).unwrap();
                        states.push(state.after(choice));
                    }
                    0..7 => {
                        assert_eq!(
                            game.undo(),
                            state.history.last().copied().ok_or(Error::NothingToUndo)
                        );
                        states.truncate(state.history.len().max(1));
                    }
                    7 => game = game.try_clone().unwrap(),
                    _ => try_illegal_move(&mut rng, &mut game, state),
                }
                check_position(&game, states.last().unwrap());
                // Not every time, so that moves also meet a board that has not been solved.
                if rng.bool() {
                    check_advice(&game, states.last().unwrap(), &fresh);
                }
            }
            let losses = states
                .windows(2)
                .map(|pair| pair[0].sign() * (pair[0].margin() - pair[1].margin()));
            assert_eq!(game.review(), Ok(losses.collect()));
        }
    }
}

/// The least that the library's player gets, as `player`, over every opponent.
fn least_result(game: &mut Game, state: &State, player: usize) -> i64 {
    let sign = [1, -1][player];
    if game.is_over() {
        return sign * (state.scores[0] - state.scores[1]);
    }
    let announced = sign * game.margin().unwrap();
    let choices =
        if state.turn() == player { vec![game.best_move().unwrap()] } else { state.legal_moves() };
    let results = choices.into_iter().map(|choice| {
        game.play(choice).unwrap();
        let result = least_result(game, &state.after(choice), player);
        game.undo().unwrap();
        result
    });
    assert_eq!(results.min(), Some(announced), "{state:?}");
    announced
}

#[test]
fn no_opponent_holds_the_library_below_what_it_announced() {
    let mut rng = Rng::with_seed(2);
    let rows = (0..=6).flat_map(|len| shapes::every(&[-1, 0, 2], len));
    let random: Vec<_> = (0..60).map(|_| shapes::any_row(&mut rng, 9)).collect();
    let stones =
        rows.chain(random).flat_map(|row| stone_games(&row, &shapes::any_row(&mut rng, row.len())));
    let guesses =
        (0..=12).flat_map(|count| [1, 2, 30, MAX_NUMBER - 11].map(|low| guessing_game(low, count)));
    for (mut game, state) in stones.chain(guesses) {
        assert_eq!(least_result(&mut game, &state, 0), -least_result(&mut game, &state, 1));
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
