//! The players in sentences, and a game's result as one.

use super::Measure;
use crate::Player;
use std::fmt::{self, Display};

/// What to call the two players. "You" and "I" get their own grammar.
///
/// ```
/// use stonegames::{GameKind, Names, Player};
///
/// let kind = GameKind::Vii;
/// assert_eq!(kind.result_text(6, kind.names())?, "Alice wins by 6");
/// assert_eq!(kind.result_text(6, Names::you(Player::Second))?, "I win by 6");
/// # Ok::<(), stonegames::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Names<'a>([&'a str; 2]);

impl<'a> Names<'a> {
    /// The first player's name, and the second's.
    pub const fn new(first: &'a str, second: &'a str) -> Self {
        Self([first, second])
    }

    /// "You" for this player, and "I" for the other.
    pub fn you(player: Player) -> Self {
        Self(if player == Player::First { ["You", "I"] } else { ["I", "You"] })
    }

    /// A player's name, as it starts a sentence.
    pub fn name(self, player: Player) -> &'a str {
        self.0[player as usize]
    }

    /// The names for the middle of a sentence, where "You" has no capital.
    pub fn mid_sentence(self) -> Self {
        Self(self.0.map(|name| if name == "You" { "you" } else { name }))
    }

    /// A player's name, as it follows "to".
    pub(super) fn object(self, player: Player) -> &'a str {
        match self.name(player) {
            "You" => "you",
            "I" => "me",
            name => name,
        }
    }

    /// Both players, with the one who is spoken to first.
    pub(super) fn in_order(self) -> [Player; 2] {
        let first = if self.name(Player::Second) == "You" { Player::Second } else { Player::First };
        [first, first.other()]
    }

    /// A verb, with any words after it, as it follows this player's name.
    pub(super) fn conjugate(self, player: Player, verb: &str) -> impl Display {
        let (verb, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| verb.ends_with(ending));
        let (prefix, stem, ending) = match (self.name(player), verb.strip_suffix('y')) {
            // A caller may word a move as "e2-e4", which has no verb.
            ("You" | "you" | "I", _) if !is_word(verb) => ("play ", verb, ""),
            _ if !is_word(verb) => ("plays ", verb, ""),
            ("You" | "you" | "I", _) => ("", verb, ""),
            (_, Some(stem)) if !stem.ends_with(['a', 'e', 'o', 'u']) => ("", stem, "ies"),
            _ if ends_in(&["s", "x", "z", "o", "ch", "sh"]) => ("", verb, "es"),
            _ => ("", verb, "s"),
        };
        fmt::from_fn(move |out| write!(out, "{prefix}{stem}{ending}{rest}"))
    }

    /// How a game with this final margin ends.
    pub(crate) fn result(self, measure: Measure, margin: i64) -> impl Display {
        let winner = if margin > 0 { Player::First } else { Player::Second };
        fmt::from_fn(move |out| {
            let mut say = |player, verb| {
                write!(out, "{} {}", self.name(player), self.conjugate(player, verb))
            };
            match measure {
                Measure::Lead if margin == 0 => out.write_str("a draw"),
                Measure::Lead => {
                    say(winner, "win").and(write!(out, " by {}", margin.unsigned_abs()))
                }
                Measure::Cost => {
                    say(Player::First, "pay").and(write!(out, " {}", margin.unsigned_abs()))
                }
                Measure::Score => say(Player::First, "score").and(write!(out, " {margin}")),
                Measure::Win => say(winner, "win"),
            }
        })
    }
}

fn is_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_lowercase())
}

impl Measure {
    /// What a mistake with this loss does.
    pub(crate) fn harm(self, loss: i64) -> impl Display {
        fmt::from_fn(move |out| match self {
            Self::Win if loss > 0 => out.write_str("loses the win"),
            _ => write!(out, "loses {loss}"),
        })
    }
}
