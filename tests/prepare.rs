//! Slow work: its progress, stopping it, its memory, and doing it only once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Barrier, mpsc};
use std::thread;
use stonegames::{Error, Game, GameKind};

thread_local!(static ALLOCATED: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size() as u64);
        // SAFETY: the caller's promise is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise is the same.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The bytes that this thread allocates for `work`.
fn allocated<T>(work: impl FnOnce() -> stonegames::Result<T>) -> u64 {
    let before = ALLOCATED.get();
    work().unwrap();
    ALLOCATED.get() - before
}

/// One of each game that puts work off.
fn slow_games() -> impl Iterator<Item = Game> {
    use GameKind::*;
    [(Ii, 2000), (Iv, 4_000_000), (V, 1500), (Vii, 100_000), (Ends, 70_000), (Ring, 100_000)]
        .into_iter()
        .map(|(kind, size)| Game::deal(kind, size, 1).unwrap())
}

#[test]
fn progress_rises_to_its_total_within_the_bytes_announced() {
    for game in slow_games() {
        let (bytes, mut heard) = (game.prepare_bytes(), Vec::with_capacity(10_000));
        let used = allocated(|| {
            game.prepare(|done, total| {
                heard.push((done, total));
                Continue(())
            })
        });
        assert!(bytes / 2 < used && used <= bytes, "{game:?}: {used} of {bytes}");
        let total = heard[0].1;
        assert_eq!((heard[0].0, heard.last()), (0, Some(&(total, total))), "{game:?}");
        let is_steady = |pair: &[(u64, u64)]| (1..total / 4).contains(&(pair[1].0 - pair[0].0));
        assert!(heard.windows(2).all(is_steady), "{game:?}: {heard:?}");
        assert_eq!((game.prepare_bytes(), allocated(|| game.prepare(|_, _| Continue(())))), (0, 0));
    }
}

#[test]
fn cancelling_leaves_the_game_as_it_was() {
    for (game, fresh) in slow_games().zip(slow_games()) {
        let bytes = game.prepare_bytes();
        for share in [0, 1, 2] {
            let stop =
                |done, total| if 2 * done >= share * total { Break(()) } else { Continue(()) };
            assert_eq!(game.prepare(stop), Err(Error::Cancelled), "{game:?}");
            assert_eq!(game.prepare_bytes(), bytes, "{game:?}");
        }
        let interrupt = |_, _| {
            game.interrupt();
            Continue(())
        };
        assert_eq!(game.prepare(interrupt), Err(Error::Cancelled), "{game:?}");
        assert_eq!((game.best_move(), game.margin()), (fresh.best_move(), fresh.margin()));
    }
}

#[test]
fn a_wait_for_another_thread_can_be_cancelled() {
    let game = &Game::deal(GameKind::V, 1500, 1).unwrap();
    let (resume, paused) = mpsc::channel::<()>();
    let has_begun = &Barrier::new(2);
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut first = Some(paused);
            game.prepare(|done, _| {
                if let Some(paused) = first.take_if(|_| done > 0) {
                    has_begun.wait();
                    paused.recv().unwrap_err();
                }
                Continue(())
            })
        });
        has_begun.wait();
        let mut calls = 0..3;
        let waited = game.prepare(|_, _| calls.next().map_or(Break(()), |_| Continue(())));
        drop(resume);
        assert_eq!(waited, Err(Error::Cancelled));
    });
}

#[test]
fn an_interrupt_stops_a_hint_and_a_review() {
    let mut guessing = Game::guess(1, 1 << 56).unwrap();
    (1..100_000).flat_map(|guess| [guess, 1]).for_each(|choice| guessing.play(choice).unwrap());
    let pile = Game::iv(100_000_000).unwrap();
    thread::scope(|scope| {
        let (hint, review) = (scope.spawn(|| pile.best_move()), scope.spawn(|| guessing.review()));
        while !(hint.is_finished() && review.is_finished()) {
            pile.interrupt();
            guessing.interrupt();
        }
        assert_eq!(hint.join().unwrap(), Err(Error::Cancelled));
        assert_eq!(review.join().unwrap(), Err(Error::Cancelled));
    });
}

#[test]
fn a_row_of_many_blocks_can_be_cancelled_while_they_are_laid_out() {
    let rising = Vec::from_iter(0..200_000);
    let (game, mut heard) = (Game::ends(&rising).unwrap(), Vec::new());
    game.prepare(|done, _| {
        heard.push(done);
        Continue(())
    })
    .unwrap();
    assert!(heard.windows(2).filter(|pair| pair[0] == pair[1]).count() > 6);
    assert_eq!(game.move_margin(0), stonegames::ends::margin(&rising[1..]).map(|reply| -reply));
}

#[test]
fn many_threads_make_one_solve() {
    for (game, alone) in slow_games().zip(slow_games()) {
        let start = Barrier::new(8);
        let hint = || {
            start.wait();
            allocated(|| game.best_move())
        };
        let all: u64 = thread::scope(|scope| {
            [(); 8].map(|()| scope.spawn(hint)).map(|thread| thread.join().unwrap()).iter().sum()
        });
        let once = allocated(|| alone.best_move());
        assert!(all <= 2 * once, "{game:?}: {all}, and alone {once}");
    }
}

#[test]
fn clones_and_reviews_share_what_is_solved() {
    for mut game in slow_games().take(3) {
        let table = game.prepare_bytes();
        game.play(1).unwrap();
        game.review().unwrap();
        assert!(allocated(|| game.review()) < table / 20, "{game:?}");
        game.undo().unwrap();
        game.prepare(|_, _| Continue(())).unwrap();
        assert!(allocated(|| game.try_clone()?.best_move()) < table / 10, "{game:?}");
    }
}

#[test]
fn what_a_clone_solves_serves_the_original() {
    for game in slow_games() {
        let (clone, prepare) =
            (game.try_clone().unwrap(), |game: &Game| game.prepare(|_, _| Continue(())));
        let (first, second) = (allocated(|| prepare(&clone)), allocated(|| prepare(&game)));
        // A row keeps its own place in the tables that it shares.
        let is_row = game.move_kind() == stonegames::MoveKind::Side;
        assert!(
            if is_row { second < first * 2 / 3 } else { second == 0 },
            "{game:?}: {first}, {second}"
        );
    }
}

#[test]
fn a_question_costs_what_it_needs() {
    let mut pile = Game::iv(100_000_000).unwrap();
    assert!(allocated(|| pile.margin()) < 1000);
    pile.play(100_000_000).unwrap();
    assert!(allocated(|| pile.margin().and(pile.review())) < 1000);

    let mut row = Game::deal(GameKind::V, 4000, 1).unwrap();
    let play_out = || {
        while !row.is_over() {
            row.margin().and(row.play(row.best_move()?))?;
        }
        row.review()
    };
    assert!(allocated(play_out) < 10_000);
}

/// Whichever thread ends last frees the tables, since no clone is left behind.
#[test]
fn clones_solve_and_are_dropped_on_threads_of_their_own() {
    let games = || {
        let rules = "nim:take=2,5,97,331,997".parse::<stonegames::Rules>();
        slow_games().chain([rules.unwrap().start(&[400_000, 7]).unwrap()])
    };
    let reply = |mut game: Game| game.play(game.best_move()?).and_then(|()| game.margin());
    for (game, alone) in games().zip(games()) {
        let clones = [(); 4].map(|()| game.try_clone().unwrap());
        drop(game);
        let threads = clones.map(|clone| thread::spawn(move || reply(clone)));
        assert_eq!(threads.map(|thread| thread.join().unwrap()), [Ok(reply(alone).unwrap()); 4]);
    }
}

#[test]
fn a_callback_may_ask_for_a_hint_on_any_thread() {
    let nim: stonegames::Rules = "nim:take=1,5,64,999,200000".parse().unwrap();
    for (index, game) in slow_games().chain([nim.start(&[400_000, 7]).unwrap()]).enumerate() {
        let (other, mut hint) = (game.try_clone().unwrap(), None);
        let ask = || (other.scored_moves(), game.best_move());
        let prepared = game.prepare(|done, _| {
            if done > 0 && hint.is_none() {
                let elsewhere = || thread::scope(|scope| scope.spawn(ask).join().unwrap());
                hint = Some(if index % 2 == 0 { ask() } else { elsewhere() });
            }
            Continue(())
        });
        assert_eq!((prepared, hint), (Ok(()), Some(ask())), "{game:?}");
    }
}
