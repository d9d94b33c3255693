//! One game between a person and the library.

use super::opponent::Opponent;
use super::orders::{self, Order};
use super::prompt::ask;
use super::{hints, saving};
use crate::error::{Error, Result};
use crate::review::Review;
use crate::style::{self, BAD, BOLD, GOOD, paint};
use crate::words::{self, plural};
use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use stonegames::{Game, Level, Measure, Names, Player};
use stonegames_reader::text::quote;

/// A longer row is shown with its middle left out.
const MAX_STONES_SHOWN: usize = 60;

/// In a challenge, a move that is not a best one is shown up at once, and is not played.
#[derive(Default)]
pub struct Challenge {
    mistakes: usize,
}

pub struct Session<W> {
    pub out: W,
    pub game: Game,
    pub human: Player,
    pub opponent: Opponent,
    pub seed: u64,
    pub challenge: Option<Challenge>,
    /// Where `save` writes unless it is given a name.
    pub file: Option<PathBuf>,
    /// The moves that were taken back, the earliest last.
    pub undone: Vec<i64>,
}

/// What comes after a line from the player.
enum Next {
    AskAgain,
    /// Any reply from the opponent, and then the position.
    ShowPosition,
    Leave,
}

impl<W: Write> Session<W> {
    fn names(&self) -> Names<'static> {
        Names::you(self.human)
    }

    /// Where the library refuses something, the player hears why and the game goes on, so that it
    /// can always be saved.
    pub fn run(&mut self) -> Result<()> {
        let mut next = Next::ShowPosition;
        loop {
            let step = match next {
                Next::ShowPosition => self.reply_and_show().map(|()| Next::AskAgain),
                Next::AskAgain => {
                    let question = self.question()?;
                    ask(&mut self.out, &question)?.map_or(Ok(Next::Leave), |line| self.obey(&line))
                }
                Next::Leave => return Ok(()),
            };
            next = match step {
                Err(refusal @ Error::Library(_)) => {
                    self.tell_of(refusal, "I cannot work that out")?;
                    Next::AskAgain
                }
                step => step?,
            };
        }
    }

    fn question(&self) -> Result<String> {
        Ok(match self.game.is_over() {
            true => "Undo, save, or Enter to leave".into(),
            false => self.game.move_prompt()?,
        })
    }

    fn complain(&mut self, complaint: impl Display) -> Result<Next> {
        writeln!(self.out, "{}", paint(BAD, complaint))?;
        Ok(Next::AskAgain)
    }

    fn tell_of(&mut self, refusal: Error, consequence: &str) -> Result<()> {
        writeln!(self.out, "{}", paint(BAD, format!("{consequence}.")))?;
        words::write_wrapped(&mut self.out, &format!("Why: {}.", refusal.under(self.game.rules())))
    }

    fn reply_and_show(&mut self) -> Result<()> {
        while !self.game.is_over() && self.game.turn() != self.human {
            let choice = self.opponents_move()?;
            self.play(choice)?;
        }
        if self.game.is_over() {
            return self.show_ending();
        }
        writeln!(self.out)?;
        for line in self.game.board_text_for(self.names(), MAX_STONES_SHOWN)?.lines() {
            writeln!(self.out, "  {line}")?;
        }
        Ok(())
    }

    /// A greedy move needs no solving, so it stands in where the position cannot be solved.
    fn opponents_move(&mut self) -> Result<i64> {
        self.opponent.choose(&self.game, self.seed).or_else(|refusal| {
            self.tell_of(refusal.into(), "I cannot solve this position, so I play greedily")?;
            Ok(self.game.move_at_level(Level::Greedy, self.seed)?)
        })
    }

    fn show_ending(&mut self) -> Result<()> {
        let (rules, names) = (self.game.rules(), self.names());
        let outcome = words::outcome(rules, self.game.margin()?, names)?;
        writeln!(self.out, "\n{}", paint(BOLD, format!("Game over: {outcome}.")))?;
        if let (Measure::Win, Some(reason)) = (rules.facts().measure, self.game.end_reason()) {
            writeln!(self.out, "Why: {reason}.")?;
        }
        let review = Review::of(&self.game)?;
        // A resumed game may have had a mistake before it became a challenge.
        if let Some(Challenge { mistakes }) = self.challenge
            && !review.has_mistake_by(self.human)
        {
            let praise = match mistakes {
                0 => "You met the challenge.".into(),
                _ => format!("You met the challenge, after {}.", plural(mistakes, "mistake")),
            };
            writeln!(self.out, "{}", paint(GOOD, praise))?;
        }
        writeln!(self.out, "\nReview")?;
        review.write(&mut self.out, names)?;
        Ok(writeln!(self.out)?)
    }

    /// Acts on a line, which is a move or an order.
    fn obey(&mut self, line: &str) -> Result<Next> {
        // A move can have several words, as "3 from heap 2" does.
        let (word, rest) = match line.split_once(char::is_whitespace) {
            Some((word, rest)) if !orders::is_move(&self.game, line) => (word, rest.trim()),
            _ => (line, ""),
        };
        let word = word.to_lowercase();
        let is_move = orders::is_move(&self.game, &word);
        match orders::order(&word).filter(|_| !is_move) {
            Some(order) if order == Order::Save || rest.is_empty() => self.carry_out(order, rest),
            _ if !rest.is_empty() => {
                self.complain("Type one move or word at a time; ? lists the words.")
            }
            _ if is_move => match self.game.parse_move(&word) {
                Ok(choice) => self.try_move(choice),
                Err(stonegames::Error::Contradiction { .. }) => {
                    self.complain("That contradicts your earlier answers.")
                }
                Err(_) => self.complain(format!("{} is not a legal move here.", quote(&word))),
            },
            _ if word.is_empty() && self.game.is_over() => Ok(Next::Leave),
            _ if word.is_empty() => Ok(Next::AskAgain),
            _ => self.complain(format!("{} is not a move. Type ? for help.", quote(&word))),
        }
    }

    /// `file_name` is what follows the order, which only `save` takes.
    fn carry_out(&mut self, order: Order, file_name: &str) -> Result<Next> {
        let names = self.names();
        match order {
            Order::Hint | Order::Auto if self.game.is_over() => self.complain("The game is over."),
            Order::Hint => hints::write(&mut self.out, &self.game, names).map(|()| Next::AskAgain),
            Order::Auto => self.try_move(self.game.best_move()?),
            Order::Undo => self.undo(),
            Order::Redo => self.redo(),
            Order::Board => Ok(Next::ShowPosition),
            Order::Save => self.save(file_name),
            Order::Help => orders::write_help(&mut self.out, &self.game).map(|()| Next::AskAgain),
            Order::Quit => Ok(Next::Leave),
        }
    }

    fn play(&mut self, choice: i64) -> Result<()> {
        let names = self.names();
        Ok(writeln!(self.out, "{}.", words::play(&mut self.game, choice, names)?)?)
    }

    /// Plays the player's move, unless it gives a challenge away.
    fn try_move(&mut self, choice: i64) -> Result<Next> {
        if let Some(challenge) = &mut self.challenge {
            let loss = self.game.margin()?.saturating_sub(self.game.move_margin(choice)?);
            if loss != 0 {
                challenge.mistakes += 1;
                let harm = self.game.rules().loss_text(loss.saturating_abs())?;
                return self
                    .complain(format!("That {harm}, and gives the challenge away. Try again."));
            }
        }
        self.undone.clear();
        self.play(choice).map(|()| Next::ShowPosition)
    }

    /// Goes back to the player's last turn, if there was one.
    fn undo(&mut self) -> Result<Next> {
        let undone_before = self.undone.len();
        while let Ok(choice) = self.game.undo() {
            self.undone.push(choice);
            if self.game.turn() == self.human {
                writeln!(self.out, "Taken back: {}.", self.game.move_text(choice)?)?;
                return Ok(Next::ShowPosition);
            }
        }
        // Only the opponent had moved, so its moves go back on the board.
        for choice in self.undone.drain(undone_before..).rev() {
            self.game.play(choice)?;
        }
        self.complain("There is nothing to undo.")
    }

    /// Plays the player's move again, and the same reply.
    fn redo(&mut self) -> Result<Next> {
        if self.undone.is_empty() {
            return self.complain("There is nothing to redo.");
        }
        while let Some(choice) = self.undone.pop() {
            self.play(choice)?;
            if self.game.turn() == self.human {
                break;
            }
        }
        Ok(Next::ShowPosition)
    }

    fn save(&mut self, name: &str) -> Result<Next> {
        let path = saving::path_for(&self.game, name, self.file.as_deref());
        if let Err(cause) = saving::write(&self.game, &path) {
            return self.complain(style::harmless(format!("Not saved: {cause}.")));
        }
        let name = style::harmless(path.display());
        let name = if name.contains(' ') { format!("\"{name}\"") } else { name };
        writeln!(self.out, "Saved. To come back to it: {}", self.command_to_reopen(&name))?;
        self.file = Some(path);
        Ok(Next::AskAgain)
    }

    /// A saved game does not hold the opponent or the challenge, so options do.
    fn command_to_reopen(&self, file: &str) -> String {
        if self.game.is_over() {
            return format!("stonegames review {file}");
        }
        let mut parts = vec![format!("stonegames play --resume {file}")];
        parts.extend(self.opponent.option());
        parts.extend(self.challenge.as_ref().map(|_| "--puzzle".to_owned()));
        parts.join(" ")
    }
}
