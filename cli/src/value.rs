//! A game's value and a line of its play, for people and as JSON. `solve` and `explain` share them.

use crate::error::Result;
use crate::solved::Solved;
use crate::style::{BOLD, paint};
use crate::words::{self, plural};
use serde_json::json;
use std::io::{self, Write};
use stonegames::{Game, Measure, Names, Player, Rules, Setup};

/// Scripts read these names, so JSON has them in every game.
const JSON_PLAYERS: Names = Names::new("Alice", "Bob");

/// The number that people quote for a game with this margin.
pub fn quoted(rules: &Rules, margin: i64) -> i64 {
    if rules.facts().measure == Measure::Cost { -margin } else { margin }
}

/// What a game's value is called, and the value.
fn labelled(Solved { rules, margin, .. }: Solved) -> (&'static str, serde_json::Value) {
    let label = match rules.facts().measure {
        Measure::Win => {
            let winner = if margin > 0 { Player::First } else { Player::Second };
            return ("winner", JSON_PLAYERS.name(winner).into());
        }
        Measure::Cost => "cost",
        Measure::Score => "score",
        _ => "margin",
    };
    (label, quoted(rules, margin).into())
}

/// The value alone: a number, or the winner's name.
pub fn bare(game: Solved) -> String {
    let value = labelled(game).1;
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A line such as "margin 6 (Alice wins by 6)".
pub fn write(out: &mut impl Write, game: Solved) -> Result<()> {
    let names = game.rules.names();
    write!(out, "{} {}", labelled(game).0, paint(BOLD, bare(game)))?;
    if game.rules.facts().measure == Measure::Lead {
        write!(out, " ({}", game.rules.result_text(game.margin, names)?)?;
        if let Some(points) = game.handicap {
            write!(
                out,
                "; {} starts with {}",
                names.name(Player::Second),
                plural(points, "point")
            )?;
        }
        write!(out, ")")?;
    } else if let Setup::Range { low, high } = game.setup {
        write!(out, " (to find a number in {low}..{high})")?;
    }
    Ok(writeln!(out)?)
}

/// Opens a JSON object with the game and its value.
pub fn open_json(out: &mut impl Write, game: Solved) -> Result<()> {
    let (label, value) = labelled(game);
    write!(out, r#"{{"game":"{}","{label}":{value}"#, game.rules)?;
    Ok(game.handicap.map_or(Ok(()), |points| write!(out, r#","handicap":{points}"#))?)
}

/// Plays a game out, as the JSON keys `line` and `totals`. It is written in pieces, since a line can
/// have millions of moves.
pub fn write_json_line(
    out: &mut impl Write,
    mut game: Game,
    choose: impl Fn(&Game) -> stonegames::Result<i64>,
) -> Result<()> {
    let names = game.rules().names();
    write!(out, r#""line":["#)?;
    while !game.is_over() {
        let (choice, player) = (choose(&game)?, JSON_PLAYERS.name(game.turn()));
        write!(out, "{}", if game.history().is_empty() { "" } else { "," })?;
        let text = words::play(&mut game, choice, names)?;
        let step = json!({"player": player, "move": choice, "text": text});
        serde_json::to_writer(&mut *out, &step).map_err(io::Error::from)?;
    }
    let totals =
        game.scores().ok().map(|scores| json!({"Alice": scores.first, "Bob": scores.second}));
    Ok(write!(out, r#"],"totals":{}"#, json!(totals))?)
}
