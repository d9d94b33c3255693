//! Moves and results as a person would say them. Stones are numbered from 1.

use crate::error::Result;
use crate::style::{DIM, paint};
use crate::value::Value;
use std::io::Write;
use stonegames::{Game, GameKind, Move, MoveKind, Player, Setup};

/// What to call the first player and the second.
#[derive(Clone, Copy)]
pub struct Names(pub [&'static str; 2]);

pub const PLAYERS: Names = Names(["Alice", "Bob"]);

impl Names {
    pub fn name(self, player: Player) -> &'static str {
        self.0[player as usize]
    }

    /// "Alice takes 5" or "You take 5", from "take 5".
    pub fn say(self, player: Player, deed: &str) -> String {
        let (verb, rest) = deed.split_at(deed.find(' ').unwrap_or(deed.len()));
        format!("{} {}{rest}", self.name(player), self.conjugate(player, verb))
    }

    fn conjugate(self, player: Player, verb: &str) -> String {
        let ending = match self.name(player) {
            "You" | "I" => "",
            _ if verb.ends_with('s') => "es",
            _ => "s",
        };
        format!("{verb}{ending}")
    }

    pub fn result(self, value: Value) -> String {
        match value {
            Value::Margin(0) => "a draw".into(),
            Value::Margin(margin) => {
                let winner = if margin > 0 { Player::First } else { Player::Second };
                self.say(winner, &format!("win by {}", margin.unsigned_abs()))
            }
            Value::Cost(cost) => self.say(Player::First, &format!("pay {cost}")),
            Value::Score(score) => self.say(Player::First, &format!("score {score}")),
            Value::Winner(winner) => self.say(winner, "win"),
        }
    }

    /// The result in the middle of a sentence.
    pub fn outcome(self, kind: GameKind, margin: i64) -> String {
        self.result(Value::from_margin(kind, margin)).replace("You", "you")
    }
}

pub fn plural(count: impl TryInto<u8> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{count} {noun}{}", if matches!(count.try_into(), Ok(1)) { "" } else { "s" })
}

/// Numbers with spaces between them. A long list loses its middle.
pub fn list(numbers: &[i32]) -> String {
    if numbers.len() > 10 {
        return format!("{} ... {}", list(&numbers[..3]), list(&numbers[numbers.len() - 3..]));
    }
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

/// A legal move that is about to be played, such as "take 5 from the left". It takes constant time.
pub fn deed(game: &Game, choice: i64) -> Result<String> {
    let dealt = if let Setup::Stones(stones) = game.setup() { stones } else { &[] };
    let row = || -> Result<&[i32]> {
        let range = game.range()?;
        Ok(&dealt[*range.start() as usize..=*range.end() as usize])
    };
    Ok(match (game.to_move(choice)?, game.kind()) {
        (Move::Guess(guess), _) => format!("guess {guess}"),
        (Move::Answer(_), _) => format!("say {}", key(game, choice)?),
        (Move::Side(side), kind) => {
            let verb = if kind == GameKind::Vii { "remove" } else { "take" };
            let row = row()?;
            let stone = if side == stonegames::Side::Left { row[0] } else { row[row.len() - 1] };
            format!("{verb} {stone} from the {}", key(game, choice)?)
        }
        (Move::Stone(index), GameKind::Vi) => format!("take stone {}", index + 1),
        (Move::Stone(index), _) => format!("take stone {}, the {}", index + 1, dealt[index]),
        (Move::Count(count), GameKind::Iv) => {
            format!("take {count}, leaving {}", game.pile()? - choice)
        }
        (Move::Count(count), GameKind::Viii) => format!("merge the first {count} stones"),
        (Move::Count(count), _) => {
            format!("take {} ({})", plural(count, "stone"), list(&row()?[..count]))
        }
        (Move::Split(count), _) => {
            let (left, right) = row()?.split_at(count);
            format!("split {} | {}", list(left), list(right))
        }
        _ => format!("keep the {} part", key(game, choice)?),
    })
}

/// What a player types for a move.
pub fn key(game: &Game, choice: i64) -> Result<String> {
    Ok(match game.to_move(choice)? {
        Move::Answer(_) => ["lower", "higher", "correct"][choice as usize].into(),
        Move::Side(_) | Move::Keep(_) => ["left", "right"][choice as usize].into(),
        Move::Stone(index) => (index + 1).to_string(),
        _ => choice.to_string(),
    })
}

/// Plays a move, and returns it as a sentence with what it scored.
pub fn play(game: &mut Game, choice: i64, names: Names) -> Result<String> {
    let (mover, before) = (game.turn(), game.scores());
    let mut said = names.say(mover, &deed(game, choice)?);
    game.play(choice)?;
    // Scores can overflow where the margin does not, and are then left out.
    if let (Ok(before), Ok(after)) = (before, game.scores()) {
        let gain = (i128::from(after.first) + i128::from(after.second))
            - (i128::from(before.first) + i128::from(before.second));
        match game.kind() {
            GameKind::Guess if gain != 0 => said += &format!(", which costs {gain}"),
            GameKind::Guess | GameKind::Iv | GameKind::Ix | GameKind::Ends | GameKind::Ring => {}
            _ if game.move_kind() == MoveKind::Keep && !game.is_over() => {}
            _ => said += &format!(" and {} {gain}", names.conjugate(mover, "score")),
        }
    }
    Ok(said)
}

/// Prints best play from the start, or the first `most` moves of it.
pub fn write_line(out: &mut impl Write, kind: GameKind, setup: Setup, most: usize) -> Result<()> {
    let mut game = Game::new(kind, setup)?;
    for number in 1..=most {
        if game.is_over() {
            break;
        }
        let choice = game.best_move()?;
        let said = play(&mut game, choice, PLAYERS)?;
        writeln!(out, "{} {said}", paint(DIM, format_args!("{number:>3}.")))?;
    }
    if !game.is_over() {
        writeln!(out, "     ...")?;
    } else if let (Value::Margin(_), Ok(scores)) = (Value::from_margin(kind, 0), game.scores()) {
        writeln!(out, "     Alice {}, Bob {}", scores.first, scores.second)?;
    }
    Ok(())
}
