//! Deals that are worth playing: challenges, which are whole games, and puzzles, which are one move.
//!
//! Both come from one search, which deals game after game and tests each. Its limits are counted and not
//! timed, so a seed gives the same result on every platform.

use super::{Dice, Game, Layout, Level, MAX_STRENGTH, Measure, Rules, Shape};
use crate::error::require;
use crate::{Error, Player, Result, memory};

/// The highest difficulty of a challenge. The lowest is 1.
pub const MAX_DIFFICULTY: u32 = 5;

/// A search gives up after this many deals, or this many steps of solving.
const MAX_DEALS: usize = 2000;
const MAX_STEPS: u64 = 200_000_000;
/// What it charges for a piece that is dealt, for a move that is scored, and for a guess,
/// which takes a solve of its own.
const STEPS_A_PIECE: u64 = 1000;
const STEPS_A_MOVE: u64 = 20;
const STEPS_A_GUESS: u64 = 1000;
/// A short range starts anywhere up to here.
const LOWEST_STARTS: usize = 80;
/// A range with more guesses than this is not scored.
const MAX_GUESSES: i64 = 200_000;

/// How each difficulty picks its challenge: it puts so many deals in order from the easiest, and takes the
/// one at its rank. More deals would make the hardest harder, but a small game would then repeat itself.
const PICKS: [Pick; MAX_DIFFICULTY as usize] = [
    Pick { rank: 0, deals: 8 },
    Pick { rank: 5, deals: 12 },
    Pick { rank: 7, deals: 12 },
    Pick { rank: 13, deals: 16 },
    Pick { rank: 23, deals: 24 },
];

/// If so many deals bring no candidate, and the size is left open, it grows.
const PATIENCE: usize = 150;

/// From this difficulty on, no habit may meet a challenge, and chance only as often as it calls four tosses
/// of a coin. A row of the usual size gives the first player just four choices of an end.
const HABIT_PROOF: u32 = 3;
const MAX_LUCK: f64 = 1.0 / 16.0;

/// A deal's ease is the chance that a model player meets it, as so many perfect games show. That player has
/// this strength, and also makes this share of its moves at random, as a person slips.
const MODEL_STRENGTH: u32 = 70;
const SLIPS: f64 = 0.15;
const SAMPLED_GAMES: usize = 4;
/// Deals that are less easy than this are all as hard.
const HOPELESS: f64 = 1e-6;

struct Pick {
    rank: usize,
    deals: usize,
}

/// A way to play without thinking.
#[derive(Clone, Copy)]
enum Habit {
    Greed,
    /// The least gain, or the fewest stones.
    Modesty,
    LowestMove,
    HighestMove,
}

/// The chances of meeting a challenge.
#[derive(Default)]
struct Odds {
    /// For the model player.
    ease: f64,
    /// For one who plays at random.
    luck: f64,
}

struct Search<'a> {
    rules: &'a Rules,
    dice: Dice,
    deals: usize,
    steps: u64,
}

impl Rules {
    /// A whole game for the first player to play against a perfect opponent. It is met by ending on the
    /// margin that it starts with, which takes a best move at every turn. In a game that has a winner that
    /// margin is a win, or under `handicap=fair` a draw.
    ///
    /// `difficulty` is from 1 to 5. From 3 on, none of the simple habits meets it: greed, its opposite, the
    /// lowest move or the highest. With a `size` of 0, the size grows with the difficulty. A seed gives the
    /// same challenge on every platform. A size that has none is [`NoPuzzle`](Error::NoPuzzle).
    ///
    /// ```
    /// use stonegames::{GameKind, Rules};
    ///
    /// assert!(Rules::from(GameKind::Ring).challenge(0, 3, 7)?.margin()? > 0);
    /// # Ok::<(), stonegames::Error>(())
    /// ```
    pub fn challenge(&self, size: usize, difficulty: u32, seed: u64) -> Result<Game> {
        require((1..=MAX_DIFFICULTY).contains(&difficulty), Error::BadDifficulty)?;
        // Each difficulty has deals of its own, so that one seed can serve them all.
        let mut search = Search::new(self, size, Dice(seed).next() ^ u64::from(difficulty) << 32)?;
        let (least, most) = self.facts().challenge_sizes.clone().into_inner();
        let [mut smallest, mut largest] = [difficulty - 1, difficulty + 1]
            .map(|sixths| least + (most - least) * sixths as i32 / (MAX_DIFFICULTY as i32 + 1));

        let pick = &PICKS[difficulty as usize - 1];
        let mut candidates = memory::with_capacity::<(f64, Game)>(pick.deals)?;
        let mut grown_at = 0;
        while candidates.len() < pick.deals && search.may_deal() {
            if candidates.is_empty() && search.deals >= grown_at + PATIENCE {
                (smallest, largest, grown_at) =
                    (largest + 1, largest + largest / 4 + 1, search.deals);
            }
            let drawn =
                i64::from(search.dice.roll(&(smallest..=largest))).min(self.facts().max_size);
            let size = if size == 0 { drawn as usize } else { size };
            let Some(game) = search.next_deal(size)? else { continue };
            if let Some(ease) = search.ease_as_challenge(&game, difficulty)? {
                let rank = candidates.partition_point(|easier| easier.0 >= ease);
                candidates.insert(rank, (ease, game));
            }
        }
        require(!candidates.is_empty(), Error::NoPuzzle)?;
        Ok(candidates.swap_remove(pick.rank * candidates.len() / pick.deals).1)
    }

    /// A [deal](Self::deal) that the first player does not lose, with exactly one best first move, which is
    /// not the [greedy](Level::Greedy) one. Within a few seconds it finds one, or gives up with
    /// [`NoPuzzle`](Error::NoPuzzle).
    pub fn puzzle(&self, size: usize, seed: u64) -> Result<Game> {
        let mut search = Search::new(self, size, seed)?;
        while search.may_deal() {
            if let Some(game) = search.next_deal(size)?
                && search.is_puzzle(&game)?
            {
                return Ok(game);
            }
        }
        Err(Error::NoPuzzle)
    }
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, size: usize, seed: u64) -> Result<Self> {
        require(size as u64 <= rules.facts().max_size as u64, Error::TooLarge)?;
        Ok(Self { rules, dice: Dice(seed), deals: 0, steps: 0 })
    }

    fn charge(&mut self, steps: u64, each: u64) {
        self.steps = self.steps.saturating_add(steps.saturating_mul(each));
    }

    fn is_spent(&self) -> bool {
        self.steps > MAX_STEPS
    }

    fn may_deal(&self) -> bool {
        self.deals < MAX_DEALS && !self.is_spent()
    }

    /// The next deal, if it has a move and is not lost.
    fn next_deal(&mut self, size: usize) -> Result<Option<Game>> {
        // A pile or a range is one piece, whatever its size.
        let is_one_piece = matches!(self.rules.facts().shape, Shape::Pile | Shape::Range);
        self.charge(if is_one_piece { 1 } else { size as u64 }, STEPS_A_PIECE);
        self.deals += 1;
        if self.is_spent() {
            return Ok(None);
        }
        // A range has nothing random in it but where it starts.
        let low = self.dice.roll(&(1..=size.clamp(LOWEST_STARTS, i32::MAX as usize) as i32));
        let game = self.rules.any_deal(size, low.into(), &mut self.dice)?;
        self.charge(game.board.likely_steps(), 1);
        let is_lost = game.has_winner() && game.margin()? < 0;
        Ok((!game.is_over() && !is_lost).then_some(game))
    }

    /// The legal moves in rising order, or none if they are too many to look at.
    fn moves(&mut self, game: &Game) -> Result<Vec<i64>> {
        let moves = match (game.legal_moves(), game.facts().layout) {
            (Err(Error::NotListed), Layout::Range) if game.setup().size() <= MAX_GUESSES => {
                self.charge(game.range()?.count() as u64, STEPS_A_GUESS);
                memory::collect(game.range()?.count(), game.range()?)?
            }
            (Err(Error::NotListed), _) => Vec::new(),
            (listed, _) => listed?,
        };
        self.charge(moves.len() as u64, STEPS_A_MOVE);
        Ok(moves)
    }

    /// Each of those moves, with what it loses.
    fn losses(&mut self, game: &Game) -> Result<Vec<(i64, u64)>> {
        let (moves, best) = (self.moves(game)?, game.margin()?);
        let scored = if game.legal_moves_len().is_ok() {
            game.scored_moves()?
        } else {
            memory::try_collect(
                moves.iter().map(|&choice| Ok((choice, game.move_margin(choice)?))),
            )?
        };
        memory::collect(
            scored.len(),
            scored.iter().map(|&(choice, margin)| (choice, best.abs_diff(margin))),
        )
    }

    fn is_puzzle(&mut self, game: &Game) -> Result<bool> {
        let greed_errs =
            game.move_margin(game.move_at_level(Level::Greedy, 0)?)? != game.margin()?;
        Ok(greed_errs && self.losses(game)?.iter().filter(|&&(_, loss)| loss == 0).count() == 1)
    }

    /// How easy a deal is, if it will do as a challenge.
    fn ease_as_challenge(&mut self, game: &Game, difficulty: u32) -> Result<Option<f64>> {
        if game.has_winner() && !self.rules.is_fair() && game.margin()? == 0 {
            return Ok(None);
        }
        let habits = [Habit::Greed, Habit::Modesty, Habit::LowestMove, Habit::HighestMove];
        for habit in habits.into_iter().filter(|_| difficulty >= HABIT_PROOF) {
            if self.is_met_by(game, habit)? {
                return Ok(None);
            }
        }
        let mut total = Odds::default();
        for _ in 0..SAMPLED_GAMES {
            let odds = self.odds_along_one_game(game)?;
            (total.ease, total.luck) = (total.ease + odds.ease, total.luck + odds.luck);
        }
        // A game in which no mistake can be made is no challenge at all.
        let luck = total.luck / SAMPLED_GAMES as f64;
        let will_do = if difficulty >= HABIT_PROOF { luck <= MAX_LUCK } else { luck < 1.0 };
        Ok(will_do.then_some(total.ease))
    }

    /// Plays a copy of a game against the perfect opponent, for as long as `choose` gives the first player
    /// a move. Says whether it came to its end.
    fn play_out(
        &mut self,
        game: &Game,
        choose: &mut dyn FnMut(&mut Self, &Game) -> Result<Option<i64>>,
    ) -> Result<bool> {
        let mut game = game.try_clone()?;
        while !game.is_over() {
            let choice = if game.turn() == Player::First {
                choose(self, &game)?
            } else {
                Some(game.best_move()?)
            };
            let Some(choice) = choice else { return Ok(false) };
            game.play(choice)?;
        }
        Ok(true)
    }

    /// A habit that cannot be followed to its first mistake counts as meeting the challenge.
    fn is_met_by(&mut self, game: &Game, habit: Habit) -> Result<bool> {
        let mut has_erred = false;
        self.play_out(game, &mut |search, game| {
            let moves = search.moves(game)?;
            let (Some(&lowest), Some(&highest), false) =
                (moves.first(), moves.last(), search.is_spent())
            else {
                return Ok(None);
            };
            let choice = match habit {
                Habit::Greed => game.move_at_level(Level::Greedy, 0)?,
                Habit::Modesty => {
                    let size = |&choice| {
                        game.move_effect(choice).map(|it| (it.gain.unwrap_or(0), it.amount, choice))
                    };
                    memory::try_collect(moves.iter().map(size))?
                        .iter()
                        .min()
                        .map_or(lowest, |least| least.2)
                }
                Habit::LowestMove => lowest,
                Habit::HighestMove => highest,
            };
            has_erred = game.move_margin(choice)? != game.margin()?;
            Ok((!has_erred).then_some(choice))
        })?;
        Ok(!has_erred)
    }

    /// Plays best moves, and multiplies each turn's chance of finding one. As the model player does, it
    /// mostly makes the one that a hint gives, and otherwise any.
    fn odds_along_one_game(&mut self, game: &Game) -> Result<Odds> {
        let mut odds = Odds { ease: 1.0, luck: 1.0 };
        self.play_out(game, &mut |search, game| {
            let mut losses = search.losses(game)?;
            if losses.is_empty() || odds.ease < HOPELESS || search.is_spent() {
                return Ok(None);
            }
            let count = losses.len() as f64;
            let mistakes = losses.iter().filter(|&&(_, loss)| loss > 0);
            let overlooked: f64 =
                mistakes.map(|&(_, loss)| game.chance_to_overlook(loss, MODEL_STRENGTH)).sum();
            losses.retain(|&(_, loss)| loss == 0);
            let luck = losses.len() as f64 / count;
            odds.ease *= SLIPS * luck + (1.0 - SLIPS) * (1.0 - overlooked / count);
            odds.luck *= luck;
            if search.dice.fraction() < f64::from(MODEL_STRENGTH) / f64::from(MAX_STRENGTH) {
                return game.best_move().map(Some);
            }
            let pick = search.dice.next().checked_rem(losses.len() as u64);
            Ok(pick.map(|pick| losses[pick as usize].0))
        })?;
        Ok(odds)
    }
}

impl Game {
    fn has_winner(&self) -> bool {
        matches!(self.facts().measure, Measure::Lead | Measure::Win)
    }
}
