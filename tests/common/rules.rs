//! A naive twin of every game: its moves straight from the rules, and minimax over them.

use std::collections::HashMap;

/// All that decides how a game goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The index of each stone that remains, and its value to each player.
    pub stones: Vec<(i64, [i64; 2])>,
    /// The numbers that are still possible. Stone Game IV's pile is `high`.
    pub low: i64,
    pub high: i64,
    /// The guess to answer, the split that tied, the most taken at once or the total removed.
    pub memory: Option<i64>,
    pub ended: bool,
    pub turn: usize,
}

/// A move, what it scores, and where it leads.
type Step = (i64, i64, Position);

/// Every legal move of the game with this name, in any order.
pub fn steps(game: &str, at: &Position) -> Vec<Step> {
    if at.ended {
        return vec![];
    }
    let (len, passed) = (at.stones.len(), Position { turn: 1 - at.turn, ..at.clone() });
    let sum = |stones: &[(i64, [i64; 2])]| stones.iter().map(|stone| stone.1[0]).sum::<i64>();
    let take = |choice: i64, place: usize| {
        let mut next = passed.clone();
        (choice, next.stones.remove(place).1[at.turn], next)
    };
    let take_first = |count: usize| {
        let next = Position { stones: at.stones[count..].to_vec(), ..passed.clone() };
        (count as i64, sum(&at.stones[..count]), next)
    };
    let take_any = || (0..len).map(|place| take(at.stones[place].0, place));
    let take_end = || (0..2 * len.min(1)).map(|side| take(side as i64, side * (len - 1)));
    let list = game.split(':').find_map(|part| part.strip_prefix("take="));
    let is_allowed = |count: &i64| {
        list.is_none_or(|list| list.split(',').any(|item| item.parse() == Ok(*count)))
    };
    match (game, at.memory) {
        ("guess", None) => (at.low..=at.high)
            .map(|guess| (guess, 0, Position { memory: Some(guess), ..passed.clone() }))
            .collect(),
        ("guess", Some(guess)) => [(at.low, guess - 1), (guess + 1, at.high), (guess, guess)]
            .into_iter()
            .zip(0..)
            .filter(|((low, high), _)| low <= high)
            .map(|((low, high), answer)| {
                let next =
                    Position { low, high, memory: None, ended: answer == 2, ..passed.clone() };
                (answer, if next.ended { 0 } else { guess }, next)
            })
            .collect(),
        ("ends", _) => take_end().collect(),
        ("ii", most) => (1..=len.min(2 * most.unwrap_or(1) as usize))
            .map(take_first)
            .map(|(count, gain, next)| {
                (count, gain, Position { memory: most.max(Some(count)), ..next })
            })
            .collect(),
        ("iii", _) => (1..=len.min(3)).map(take_first).collect(),
        ("iv", _) => (1..)
            .map(|root| root * root)
            .take_while(|&square| square <= at.high)
            .map(|square| (square, 0, Position { high: at.high - square, ..passed.clone() }))
            .collect(),
        ("v", tie) => {
            let keep = |choice, part: &[_]| {
                (choice, sum(part), Position { stones: part.to_vec(), memory: None, ..at.clone() })
            };
            if let Some(split) = tie {
                let (left, right) = at.stones.split_at(split as usize);
                return vec![keep(0, left), keep(1, right)];
            }
            let split = |split: i64| match at.stones.split_at(split as usize) {
                (left, right) if sum(left) < sum(right) => keep(split, left),
                (left, right) if sum(left) > sum(right) => keep(split, right),
                _ => (split, 0, Position { memory: Some(split), ..at.clone() }),
            };
            (1..len as i64).map(split).collect()
        }
        ("vi", _) | ("ring", None) => take_any()
            .map(|(choice, gain, next)| {
                (choice, gain, Position { memory: (game == "ring").then_some(choice), ..next })
            })
            .collect(),
        ("vii", _) => take_end().map(|(side, _, next)| (side, sum(&next.stones), next)).collect(),
        ("viii", _) => (2..=len)
            .map(take_first)
            .map(|(count, gain, mut next)| {
                next.stones.insert(0, (at.stones[count as usize - 1].0, [gain; 2]));
                (count, gain, next)
            })
            .collect(),
        ("ix", total) => take_any()
            .map(|(choice, stone, next)| {
                let total = total.unwrap_or(0) + stone;
                (choice, 0, Position { memory: Some(total), ended: total % 3 == 0, ..next })
            })
            .collect(),
        ("ring", Some(opening)) => {
            let after_gap = at.stones.iter().position(|stone| stone.0 > opening).unwrap_or(0);
            let neighbours = |place: &usize| *place == after_gap || (place + 1) % len == after_gap;
            (0..len).filter(neighbours).map(|place| take(at.stones[place].0, place)).collect()
        }
        _ if game.starts_with("row") => {
            let sides = if game.contains("from=front") { 0..1 } else { 0..2 };
            let take = |(count, side): (i64, i64)| {
                let cut = if side == 0 { count as usize } else { len - count as usize };
                let (left, right) = at.stones.split_at(cut);
                let (taken, rest) = if side == 0 { (left, right) } else { (right, left) };
                let choice = if sides.end == 1 { count } else { 2 * (count - 1) + side };
                let gain = sum(if game.contains("score=rest") { rest } else { taken });
                (choice, gain, Position { stones: rest.to_vec(), ..passed.clone() })
            };
            let counts = (1..=len as i64).filter(is_allowed);
            counts
                .flat_map(|count| sides.clone().map(move |side| (count, side)))
                .map(take)
                .collect()
        }
        _ if game.starts_with("nim") => {
            let counts = |heap: usize| {
                (1..=at.stones[heap].1[0]).filter(is_allowed).map(move |count| (heap, count))
            };
            let take = |(heap, count): (usize, i64)| {
                let mut next = passed.clone();
                next.stones[heap].1 = [at.stones[heap].1[0] - count; 2];
                (heap as i64 * (1 << 32) + count, 0, next)
            };
            (0..len).flat_map(counts).map(take).collect()
        }
        _ => panic!("{game} needs a twin in tests/common/rules.rs"),
    }
}

/// The greedy level's move, in a game that is not over.
pub fn greedy(game: &str, at: &Position) -> i64 {
    let appeal = |(choice, gain, next): &Step| match game {
        "guess" if at.turn == 0 => -(2 * choice - at.low - at.high).abs(),
        "iv" => *choice,
        "ix" => i64::from(!next.ended),
        "v" if next.memory.is_some() => at.stones.iter().map(|stone| stone.1[0]).sum::<i64>() / 2,
        _ if game.starts_with("nim") => choice % (1 << 32),
        _ => *gain,
    };
    steps(game, at).iter().max_by_key(|step| (appeal(step), -step.0)).unwrap().0
}

/// The first player's best margin from here on, if the second is greedy.
pub fn margin_against_greedy(game: &str, at: &Position) -> i64 {
    let is_open = |(choice, ..): &Step| at.turn == 0 || *choice == greedy(game, at);
    let margin = |(_, gain, next): Step| sign(at.turn) * gain + margin_against_greedy(game, &next);
    steps(game, at).into_iter().filter(is_open).map(margin).max().unwrap_or(0)
}

/// Who has won a game without points, once no move is left.
pub fn winner(game: &str, at: &Position) -> Option<usize> {
    match game {
        "iv" => Some(1 - at.turn),
        "ix" => Some(if at.ended { at.turn } else { 1 }),
        _ if game.ends_with("last=loses") => Some(at.turn),
        _ if game.starts_with("nim") => Some(1 - at.turn),
        _ => None,
    }
}

/// 1 for the player who wants the margin high, and -1 for the other.
pub fn sign(player: usize) -> i64 {
    [1, -1][player]
}

/// Plays out every game, and remembers each position.
pub struct Minimax {
    pub game: &'static str,
    known: HashMap<Position, i64>,
}

impl Minimax {
    pub fn new(game: &'static str) -> Self {
        Self { game, known: HashMap::new() }
    }

    /// The first player's score minus the second's, from here on.
    pub fn margin(&mut self, at: &Position) -> i64 {
        if let Some(&margin) = self.known.get(at) {
            return margin;
        }
        let (game, mover) = (self.game, sign(at.turn));
        let best =
            steps(game, at).iter().map(|(_, gain, next)| gain + mover * self.margin(next)).max();
        let margin = best.map_or(winner(game, at).map_or(0, sign), |best| mover * best);
        self.known.insert(at.clone(), margin);
        margin
    }
}

impl Position {
    pub fn new(first: &[i32], second: &[i32]) -> Self {
        let values = first.iter().zip(second).map(|(&a, &b)| [a.into(), b.into()]);
        Self { stones: (0..).zip(values).collect(), ..Self::default() }
    }
}

/// The margin of a game on one row of stones.
pub fn margin(game: &'static str, stones: &[i32]) -> i64 {
    Minimax::new(game).margin(&Position::new(stones, stones))
}
